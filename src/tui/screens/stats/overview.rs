//! The plan, and the figures behind it.

use super::StatsScreen;
use crate::{
    coach::{Plan, Skill},
    practice::Aim,
    rules::{Pin, Pins},
    stats,
    text::{pad, wrap},
    tui::{
        commands::Command,
        ui::*,
        widgets::{
            chart,
            links::Links,
            rack::{FROM_ABOVE, Look, Rack, Thumbnail},
        },
    },
};

impl StatsScreen {
    pub(super) fn render_overview(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let [plan, figures, rest] = vertical![==11, ==9, *=1].areas(area);
        let [goals, well] = horizontal![==62%, *=1].areas(plan);
        let [scoring, rates] =
            horizontal![==(area.width * 2 / 5).clamp(40, 48), *=1].areas(figures);
        self.render_goals(ui, goals, buf);
        let inner = inside(ui.panel("Going well"), well, buf);
        let [ticks, words] = horizontal![==2, *=1].areas(inner);
        let mut y = inner.y;
        for praise in &self.plan().going_well {
            let lines = wrap(praise, words.width.into());
            let height = cells(lines.len());
            if y + height <= inner.bottom() {
                dot(ticks.x, y, buf, '✓', ui.theme.good);
                Text::from_iter(lines).render(Rect { y, height, ..words }, buf);
            }
            y += height + 1;
        }
        render_lines(ui, "Scoring", &self.figures.scoring_lines(), scoring, buf);
        render_lines(ui, "Rates", &self.figures.rate_lines(), rates, buf);
        if rest.height >= 6 {
            let [trend, heat] =
                horizontal![*=1, ==if area.width >= 110 { 40 } else { 0 }].areas(rest);
            let lead = self.changes().lead();
            self.render_trend(ui, lead, trend, buf);
            self.render_heat(ui, heat, buf);
        }
    }

    fn render_goals(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (theme, plan) = (ui.theme, self.plan());
        let inner =
            inside(boxed(theme.accent.not_bold(), "Work on these", theme.strong), area, buf);
        if plan.goals.is_empty() {
            return prose([Plan::without_goals(&self.figures)]).render(inner, buf);
        }
        Links::new(ui).hint(Command::DrillLeave, "start practising").render_below(area, buf);
        let parts: [Rect; 2] = vertical![==4, ==4].spacing(1).areas(inner);
        for ((index, goal), part) in plan.goals.iter().enumerate().zip(parts) {
            let [marker, picture, words] = horizontal![==1, ==9, *=1].areas(part);
            let is_selected = index == self.selected;
            ui.target(part, Target::Row(index));
            is_selected.then(|| "▶".set_style(theme.accent)).render(marker, buf);
            let pins = if let Skill::Leave(leave) = goal.skill { leave } else { Pins::ALL };
            Thumbnail::new(ui, pins, PLAIN).render(picture, buf);
            let title =
                goal.title().set_style(if is_selected { theme.accent } else { theme.strong });
            let worth = Line::from_iter([title, ": ".into(), goal.worth().into()]);
            let advice = (words.width >= 58 && pins != Pins::ALL)
                .then(|| Aim::at(pins, self.hand()).in_words(self.hand()).join(" "));
            let progress = goal.progress.as_str().into();
            prose(
                [worth, progress]
                    .into_iter()
                    .chain(advice.map(|words| Line::styled(words, theme.faint))),
            )
            .render(words, buf);
        }
    }

    pub(super) fn render_heat(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (theme, block) = (ui.theme, ui.panel("How often each pin stands"));
        let racks = self.figures.stands(Pin::HEAD).chances;
        if racks == 0 {
            return prose(["No pins were recorded.".set_style(theme.faint)])
                .block(block)
                .render(area, buf);
        }
        let foot =
            format!(" of {racks} first balls ").set_style(theme.faint).into_right_aligned_line();
        let inner = inside(block.title_bottom(foot).padding(Padding::ZERO), area, buf);
        let shares: Vec<_> =
            Pins::ALL.iter().map(|pin| self.figures.stands(pin).share().unwrap_or(0.0)).collect();
        let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let look = &|pin: Pin| match shares[pin.index()] / most {
            0.85.. => Look::Lit(theme.bad.not_bold()),
            0.55.. => Look::Lit(theme.chart),
            0.3.. => Look::Fallen(theme.chart),
            _ => Look::Fallen(theme.faint),
        };
        let label = &|pin: Pin| format!("{:.0}%", shares[pin.index()] * 100.0);
        Rack { label, ..Rack::new(ui, FROM_ABOVE, look) }.render(inner, buf);
    }
}

/// Figures in a box. A rate has a bar, if there is room.
pub fn render_lines(ui: &Ui, title: &str, lines: &[stats::Line], area: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    for (line, row) in lines.iter().zip(inside(ui.panel(title), area, buf).rows()) {
        let (label, whole) = if line.rate.is_some() { (12, 29) } else { (14, row.width) };
        let [words, bar] = horizontal![==whole, *=1].areas(row);
        Line::from_iter([
            pad(line.label, label).into(),
            format!("{:>4}", line.value).set_style(theme.strong),
            if line.thin { "* " } else { "  " }.set_style(theme.correcting),
            line.detail.as_str().set_style(theme.faint),
        ])
        .render(words, buf);
        if let Some(share) = line.rate.and_then(|rate| rate.share()) {
            chart::meter(ui, share, bar, buf);
        }
    }
}
