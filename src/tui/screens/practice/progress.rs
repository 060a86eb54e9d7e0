//! Drawing what a bowler knows, what they confuse, and their practice day by day.

use jiff::civil::Date;

use crate::{
    practice::{Day, Mastery, Profile},
    rules::Pins,
    stats::LeaveRow,
    text::counted,
    tui::{
        theme::Theme,
        ui::*,
        widgets::{
            chart::{Bars, Reading},
            rack::Thumbnail,
        },
    },
};

/// The columns that a leave's picture and label take on the map.
const TILE: u16 = 12;

fn look(mastery: Mastery, theme: Theme) -> (&'static str, &'static str, Style) {
    match mastery {
        Mastery::Known => ("✓", "known", theme.good),
        Mastery::Weak => ("!", "weak", theme.correcting),
        Mastery::Unseen => ("○", "unseen", theme.faint),
    }
}

pub fn run_of_days(profile: &Profile, today: Date) -> String {
    match profile.days_in_a_row(today) {
        0 => String::new(),
        days => format!("{} in a row", counted(days, "day")),
    }
}

pub fn tick(ui: &Ui, is_right: bool) -> Span<'static> {
    if is_right { "✓".set_style(ui.theme.good) } else { "✗".set_style(ui.theme.bad) }
}

/// As pictures where there is room for a few rows of them, and otherwise as numbers.
pub fn render_map(ui: &Ui, map: &[(Pins, Mastery)], area: Rect, buf: &mut Buffer) {
    let key = [Mastery::Known, Mastery::Weak, Mastery::Unseen].map(|mastery| {
        let (sign, word, style) = look(mastery, ui.theme);
        format!(" {sign} {} {word} ", map.iter().filter(|(_, own)| *own == mastery).count())
            .set_style(style)
    });
    let inner = inside(
        ui.panel("Your leaves, the most frequent first").title_bottom(Line::from_iter(key)),
        area,
        buf,
    );
    let pictures = match inner.height {
        ..12 => 0,
        12..17 => 2,
        _ => 4,
    };
    let mut at = inner.as_position();
    for &(leave, mastery) in map {
        let (sign, _, style) = look(mastery, ui.theme);
        let label = format!("{sign}{leave}");
        let width = if pictures == 0 { columns(&label) + 2 } else { TILE.max(columns(&label) + 1) };
        if at.x + width > inner.right() + 1 {
            at = Position::new(inner.x, at.y + pictures + 1 + pictures / 4);
        }
        if at.y + pictures >= inner.bottom() {
            return;
        }
        // Above, since the triangle's point leaves more room below it.
        buf.set_stringn(at.x, at.y, label, (inner.right() - at.x).into(), style);
        let style = if mastery == Mastery::Unseen { PLAIN } else { style };
        Thumbnail::new(ui, leave, style).render(Rect::new(at.x, at.y + 1, 7, pictures), buf);
        at.x += width;
    }
}

/// The last days on which there was a drill.
pub fn render_days(ui: &Ui, profile: &Profile, area: Rect, buf: &mut Buffer) {
    let shown = usize::from((area.width / 2).saturating_sub(4)) / 5;
    let label = if profile.days.len() * 2 <= shown + 1 { "%-d %b" } else { "%-d" };
    let bars = |value: fn(Day) -> Option<f64>, digits: usize| -> Vec<Reading> {
        let bar = |(date, &day): (&Date, &Day)| Reading {
            label: date.strftime(label).to_string(),
            value: value(day),
            text: format!("{:.digits$}", value(day).unwrap_or(0.0)),
        };
        profile.days.iter().skip(profile.days.len().saturating_sub(shown)).map(bar).collect()
    };
    let [left, right] = horizontal![*=1, *=1].areas(area);
    let accuracy = bars(|day| day.accuracy().share().map(|share| share * 100.0), 0);
    Bars(ui, &accuracy).render(inside(ui.panel("% right, by day"), left, buf), buf);
    let seconds = bars(|day| day.mean_time().map(|time| time.as_secs_f64()), 1);
    Bars(ui, &seconds).render(inside(ui.panel("Seconds to answer"), right, buf), buf);
}

pub fn render(ui: &Ui, profile: &Profile, own: &[LeaveRow], area: Rect, buf: &mut Buffer) {
    let (theme, area) = (ui.theme, middle(area, 160, 46));
    let [map, foot] = vertical![*=1, ==(area.height / 3).max(10)].areas(area);
    let [confused, days] = horizontal![==(foot.width / 4).max(32), *=1].areas(foot);
    render_map(ui, &profile.map(own), map, buf);
    render_days(ui, profile, days, buf);
    let lines = profile.most_confused().into_iter().map(|((leave, taken_for), times)| {
        Line::from_iter([
            format!("{times:2}× ").set_style(theme.faint),
            leave.to_string().set_style(theme.strong),
            " seen as ".set_style(theme.faint),
            taken_for.to_string().into(),
        ])
    });
    let nothing = profile.confusions.is_empty().then(|| {
        Line::styled("Nothing yet. A leave that you take for another shows here.", theme.faint)
    });
    prose(lines.chain(nothing)).block(ui.panel("Most often confused")).render(confused, buf);
}
