//! Drawing a round's results.

use std::cmp::Ordering;

use jiff::civil::Date;
use ratatui::layout::Constraint;

use super::progress;
use crate::{
    practice::{Answer, Marked, Profile, Programme, Round},
    tui::{
        commands::Command,
        ui::*,
        widgets::{links::Links, rack::Thumbnail},
    },
};

pub fn render(
    ui: &Ui,
    profile: &Profile,
    round: &Round,
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let area = middle(area, 140, 42);
    let [top, days] = vertical![*=1, ==if area.height >= 30 { 12 } else { 0 }].areas(area);
    let [left, right] = horizontal![==34, *=1].areas(top);
    render_summary(ui, profile, round, today, left, buf);
    render_misses(ui, round, right, buf);
    progress::render_days(ui, profile, days, buf);
}

fn render_summary(
    ui: &Ui,
    profile: &Profile,
    round: &Round,
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = ui.theme;
    let [words, again, lane] =
        vertical![*=1, ==1, ==1].areas(inside(ui.panel("This round"), area, buf));
    let (accuracy, time) = (round.accuracy(), round.median_time().unwrap_or_default());
    let (way, style) = match profile.level.number().cmp(&round.level.number()) {
        Ordering::Greater => ("Up to", theme.good),
        Ordering::Equal => ("Still at", PLAIN),
        Ordering::Less => ("Back to", PLAIN),
    };
    prose([
        format!("{} of {} right", accuracy.made, accuracy.chances).set_style(theme.strong),
        format!("{:.1} s for a typical card", time.as_secs_f32()).into(),
        progress::run_of_days(profile, today).into(),
        "".into(),
        format!("{way} level {}: {}.", profile.level.number(), profile.level).set_style(style),
    ])
    .render(words, buf);
    let shoot = match round.programme {
        Programme::Leave(leave) => format!("shoot the {leave} at the lane"),
        _ => "shoot spares at the lane".into(),
    };
    Links::new(ui).hint(Command::SameDrill, "another round like it").render(again, buf);
    Links::new(ui).hint(Command::ShootSpares, &shoot).render(lane, buf);
}

/// As large as lets them all be seen.
fn render_misses(ui: &Ui, round: &Round, area: Rect, buf: &mut Buffer) {
    let (inner, misses) = (inside(ui.panel("Missed"), area, buf), Vec::from_iter(round.misses()));
    if misses.is_empty() {
        return Line::styled("Nothing: a clean round.", ui.theme.good).render(inner, buf);
    }
    let columns =
        Layout::horizontal(vec![Constraint::Fill(1); usize::from(inner.width / 44).max(1)])
            .split(inner);
    let rows = cells(misses.len().div_ceil(columns.len()));
    let height =
        [5, 3, 2].into_iter().find(|height| height * rows <= inner.height + 1).unwrap_or(1);
    for (at, miss) in misses.into_iter().enumerate() {
        let column = columns[at % columns.len()];
        let place = Rect {
            y: inner.y + height * cells(at / columns.len()),
            height: if height > 2 { height - 1 } else { height },
            ..column
        };
        render_miss(ui, miss, place.intersection(column), buf);
    }
}

/// The right answer, and beside it what was given.
fn render_miss(ui: &Ui, miss: &Marked, area: Rect, buf: &mut Buffer) {
    let (theme, leave) = (ui.theme, miss.card.leave);
    let right = match miss.wanted {
        Answer::Pins(_) => format!("✓ {leave}"),
        other => format!("✓ {leave}: {other}"),
    };
    let [right, wrong] =
        [right.set_style(theme.good), format!("✗ {}", miss.given).set_style(theme.bad.not_bold())];
    if area.height < 2 {
        return Line::from_iter([right, "  ".into(), wrong]).render(area, buf);
    }
    let said = if let Answer::Pins(pins) = miss.given { Some(pins) } else { None };
    let [picture, other, words] =
        horizontal![==9, ==if said.is_some() { 9 } else { 0 }, *=1].areas(area);
    Thumbnail::new(ui, leave, theme.good).render(picture, buf);
    said.map(|pins| Thumbnail::new(ui, pins, theme.bad)).render(other, buf);
    Text::from_iter([right, wrong]).render(words, buf);
}
