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
    panels::{
        HEAT_MAP_WIDTH, LEAST_PANEL_HEIGHT, WIDE_PAGE, render_figure_lines, render_heat_map,
        render_trend,
    },
    state::StatsScreen,
};
use crate::{
    coach::{ImprovementGoal, ImprovementPlan},
    practice::Aim,
    rules::Pins,
    text::wrap,
    tui::{
        commands::Command,
        theme::PLAIN,
        ui::{
            ClickTarget, Ui, render_block, rounded_block, saturating_u16, set_cell,
            wrapped_paragraph,
        },
        widgets::{links::Links, rack::Thumbnail},
    },
};

/// A goal whose text has so many columns also says how to aim at its leave.
const WIDTH_FOR_AIM: u16 = 58;

impl StatsScreen {
    pub(super) fn render_overview(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let review = self.review();
        let figures = review.figures();
        let [plan_area, figures_area, rest] = vertical![==11, ==9, *=1].areas(area);

        let [goals_area, praise_area] = horizontal![==62%, *=1].areas(plan_area);
        self.render_goals(ui, goals_area, buf);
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

    fn render_goals(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let goals = &self.review().plan().goals;
        let block = rounded_block(ui.theme.accent.not_bold(), "Work on these", ui.theme.strong);
        let inner = render_block(block, area, buf);
        if goals.is_empty() {
            wrapped_paragraph([ImprovementPlan::why_no_goals(self.review().figures())])
                .render(inner, buf);
            return;
        }
        Links::new(ui)
            .hint(Command::DrillLeave, "start practising")
            .render_on_bottom_border(area, buf);
        let goal_areas: [Rect; 2] = vertical![==4, ==4].spacing(1).areas(inner);
        for (index, (goal, goal_area)) in goals.iter().zip(goal_areas).enumerate() {
            self.render_goal(ui, index, goal, goal_area, buf);
        }
    }

    fn render_goal(
        &self,
        ui: &Ui,
        index: usize,
        goal: &ImprovementGoal,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let theme = ui.theme;
        let is_selected = index == self.selected;
        let [marker_area, rack_area, text_area] = horizontal![==1, ==9, *=1].areas(area);
        ui.make_clickable(area, ClickTarget::Row(index));
        if is_selected {
            "▶".set_style(theme.accent).render(marker_area, buf);
        }
        let pins = goal.weakness.leave().unwrap_or(Pins::ALL);
        Thumbnail::new(ui, pins, PLAIN).render(rack_area, buf);

        let title = goal.title().set_style(if is_selected { theme.accent } else { theme.strong });
        let mut lines = vec![
            Line::from_iter([title, ": ".into(), goal.describe_worth().into()]),
            Line::from(goal.progress.as_str()),
        ];
        if text_area.width >= WIDTH_FOR_AIM && pins != Pins::ALL {
            let hand = self.review().hand();
            lines.push(Line::styled(Aim::at(pins, hand).instructions(hand).join(" "), theme.faint));
        }
        wrapped_paragraph(lines).render(text_area, buf);
    }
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
