//! The Overview page: the plan, and the figures behind it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    miss_racks::{LEGEND, RACK_HEIGHT, RACK_WIDTH, render_miss_racks},
    panels::{
        HEAT_MAP_WIDTH, LEAST_PANEL_HEIGHT, WIDE_PAGE, render_figure_lines, render_heat_map,
        render_trend,
    },
    state::StatsScreen,
};
use crate::{
    coach::{ImprovementGoal, ImprovementPlan},
    rules::Pins,
    text::wrap,
    tui::{
        commands::Command,
        context::Context,
        theme::PLAIN,
        ui::{
            ClickTarget, Ui, render_block, rounded_block, saturating_u16, set_cell, visible_range,
            wrapped_paragraph,
        },
        widgets::{links::Links, rack::Thumbnail},
    },
};

/// The rows of a goal, with the blank one under it.
const GOAL_HEIGHT: u16 = RACK_HEIGHT + 1;
/// The smallest screen has room for so many goals.
const FEWEST_GOALS_IN_VIEW: u16 = 2;
const FIGURES_HEIGHT: u16 = 9;
/// A goal's text keeps so many columns, and racks of its misses may have the rest.
const LEAST_TEXT_WIDTH: u16 = 38;
const GAP_BEFORE_RACKS: u16 = 3;

impl StatsScreen {
    pub(super) fn render_overview(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let review = self.review();
        let figures = review.figures();
        let room_for_goals = area.height.saturating_sub(FIGURES_HEIGHT + 1) / GOAL_HEIGHT;
        let goals_in_view =
            saturating_u16(review.plan().goals.len()).min(room_for_goals).max(FEWEST_GOALS_IN_VIEW);
        let plan_height = goals_in_view * GOAL_HEIGHT + 1;
        let [plan_area, figures_area, rest] =
            vertical![==plan_height, ==FIGURES_HEIGHT, *=1].areas(area);

        let praise_width = (area.width / 4).max(30);
        let [goals_area, praise_area] = horizontal![*=1, ==praise_width].areas(plan_area);
        self.render_goals(context, ui, goals_area, buf);
        render_praise(ui, &review.plan().going_well, praise_area, buf);

        let scoring_width = (area.width * 2 / 5).clamp(40, 48);
        let [scoring_area, rates_area] = horizontal![==scoring_width, *=1].areas(figures_area);
        render_figure_lines(ui, "Scoring", &figures.scoring_lines(), scoring_area, buf);
        render_figure_lines(ui, "Rates", &figures.rate_lines(), rates_area, buf);

        if rest.height >= LEAST_PANEL_HEIGHT {
            let heat_map_width = if area.width >= WIDE_PAGE { HEAT_MAP_WIDTH } else { 0 };
            let [trend_area, heat_map_area] = horizontal![*=1, ==heat_map_width].areas(rest);
            let trend = review.trend(self.changes().leading_measure());
            render_trend(ui, &trend.title(), &trend, trend_area, buf);
            render_heat_map(ui, figures, heat_map_area, buf);
        }
    }

    fn render_goals(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let plan = self.review().plan();
        let goals = &plan.goals;
        let in_view = visible_range(goals.len(), self.selected, (area.height / GOAL_HEIGHT).into());
        let mut block = rounded_block(ui.theme.accent.not_bold(), "Work on these", ui.theme.strong);
        if in_view.len() < goals.len() {
            let position = format!(" {} of {} ", self.selected + 1, goals.len());
            block = block.title_top(position.set_style(ui.theme.faint).into_right_aligned_line());
        }
        let has_racks =
            goals[in_view.clone()].iter().any(|goal| racks_width(goal, block.inner(area)) > 0);
        if has_racks {
            let legend = format!(" Misses: {LEGEND} ").set_style(ui.theme.faint);
            block = block.title_bottom(legend.into_right_aligned_line());
        }
        let inner = render_block(block, area, buf);
        if goals.is_empty() {
            wrapped_paragraph([ImprovementPlan::why_no_goals(self.review().figures())])
                .render(inner, buf);
            return;
        }
        let mut links = Links::new(ui).hint(Command::DrillLeave, "practise this");
        if plan.spare_targets().next().is_some() {
            links = links.hint(Command::ShootPlan, "shoot the plan");
        }
        links.render_on_bottom_border(area, buf);
        for (row, index) in (0..).zip(in_view) {
            let goal_area = Rect { y: inner.y + row * GOAL_HEIGHT, height: RACK_HEIGHT, ..inner };
            self.render_goal(context, ui, index, goal_area.intersection(inner), buf);
        }
    }

    fn render_goal(&self, context: &Context, ui: &Ui, index: usize, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let plan = self.review().plan();
        let goal = &plan.goals[index];
        let is_selected = index == self.selected;
        let racks_width = racks_width(goal, area);
        let gap = if racks_width > 0 { GAP_BEFORE_RACKS } else { 1 };
        let [marker_area, rack_area, text_area, _, misses_area] =
            horizontal![==1, ==9, *=1, ==gap, ==racks_width].areas(area);
        ui.make_clickable(area, ClickTarget::Row(index));
        if is_selected {
            "▶".set_style(theme.accent).render(marker_area, buf);
        }
        let leave = goal.weakness.leave();
        Thumbnail::new(ui, leave.unwrap_or(Pins::ALL), PLAIN).render(rack_area, buf);
        render_miss_racks(ui, &goal.miss_patterns, misses_area, buf);

        let title = goal.title().set_style(if is_selected { theme.accent } else { theme.strong });
        let mut lines = vec![Line::from_iter([title, ": ".into(), goal.describe_worth().into()])];
        let mut extras = Vec::new();
        if let Some(habit) = leave.and_then(|leave| plan.habit_at(leave)) {
            extras.push(Line::from(habit.to_string()));
        }
        extras.push(Line::from(goal.progress.as_str()));
        if let Some(family) = goal.describe_family() {
            extras.push(Line::styled(family, theme.faint));
        } else if let Some(leave) = leave {
            extras.push(Line::styled(self.describe_aim(leave, context).join(" "), theme.faint));
        }
        // A sentence that would be cut short is left out.
        for extra in extras {
            lines.push(extra);
            if rows_needed(&lines, text_area.width) > usize::from(text_area.height) {
                lines.pop();
            }
        }
        wrapped_paragraph(lines).render(text_area, buf);
    }
}

/// Returns the columns that the racks of a goal's misses get, in a row as wide as `area`.
fn racks_width(goal: &ImprovementGoal, area: Rect) -> u16 {
    let room = area.width.saturating_sub(RACK_WIDTH + LEAST_TEXT_WIDTH + GAP_BEFORE_RACKS);
    (room / RACK_WIDTH).min(saturating_u16(goal.miss_patterns.len())) * RACK_WIDTH
}

fn rows_needed(lines: &[Line], width: u16) -> usize {
    lines.iter().map(|line| wrap(&line.to_string(), width.into()).len()).sum()
}

/// Draws each sentence with a tick, unless it does not fit whole.
fn render_praise(ui: &Ui, sentences: &[String], area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel("Going well"), area, buf);
    let [ticks_area, text_area] = horizontal![==2, *=1].areas(inner);
    let mut y = inner.y;
    for sentence in sentences {
        let lines = wrap(sentence, text_area.width.into());
        let height = saturating_u16(lines.len());
        if y + height <= inner.bottom() {
            set_cell(ticks_area.x, y, buf, '✓', ui.theme.good);
            Text::from_iter(lines).render(Rect { y, height, ..text_area }, buf);
        }
        y += height + 1;
    }
}
