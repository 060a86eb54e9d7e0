//! Drawing what a bowler knows, what they confuse, and their practice day by day.

use jiff::civil::Date;
use ratatui::{layout::Rect, style::Style};

use crate::{
    practice::{Day, Mastery, Profile},
    rules::Pins,
    stats::LeaveRow,
    text::counted,
    tui::{
        surface::{Cut, Surface, span},
        theme::{PLAIN, Theme},
        widgets::{
            chart::{self, Bar},
            rack::thumbnail,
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

/// As pictures where there is room for a few rows of them, and otherwise as numbers.
pub fn draw_map(s: &mut Surface, area: Rect, map: &[(Pins, Mastery)]) {
    let theme = s.theme;
    let mut inside = s.panel(area, "Your leaves, the most frequent first").padded(1);
    let mut key = s.pen(area.padded(2).cut_bottom(1));
    for mastery in [Mastery::Known, Mastery::Weak, Mastery::Unseen] {
        let ((sign, word, style), count) =
            (look(mastery, theme), map.iter().filter(|(_, own)| *own == mastery).count());
        key.put(&format!(" {sign} {count} {word} "), style);
    }
    let pictures = match inside.height {
        ..12 => 0,
        12..17 => 2,
        _ => 4,
    };
    let mut row = Rect::default();
    for &(leave, mastery) in map {
        let (sign, _, style) = look(mastery, theme);
        let label = format!("{sign}{leave}");
        let width = if pictures == 0 { span(&label) + 2 } else { TILE.max(span(&label) + 1) };
        if row.width < width - 1 {
            row = inside.cut_top(pictures + 1);
            inside.cut_top(pictures / 4);
        }
        if row.height > pictures {
            let mut tile = row.cut_left(width);
            // Above, since the triangle's point leaves more room below it.
            s.line(&mut tile).put(&label, style);
            thumbnail(
                s,
                tile,
                leave,
                leave,
                if mastery == Mastery::Unseen { PLAIN } else { style },
            );
        }
    }
}

/// The last days on which there was a drill.
pub fn draw_days(s: &mut Surface, mut area: Rect, profile: &Profile) {
    let shown = usize::from((area.width / 2).saturating_sub(2)) / 5;
    let label = if profile.days.len() * 2 <= shown + 1 { "%-d %b" } else { "%-d" };
    let bars = |value: fn(Day) -> Option<f64>, digits: usize| -> Vec<Bar> {
        let bar = |(date, &day): (&Date, &Day)| Bar {
            label: date.strftime(label).to_string(),
            value: value(day),
            text: format!("{:.digits$}", value(day).unwrap_or(0.0)),
        };
        profile.days.iter().skip(profile.days.len().saturating_sub(shown)).map(bar).collect()
    };
    let inside = s.panel(area.cut_left(area.width / 2), "% right, by day");
    chart::bars(s, inside, &bars(|day| day.accuracy().share().map(|share| share * 100.0), 0));
    let inside = s.panel(area, "Seconds to answer");
    chart::bars(s, inside, &bars(|day| day.mean_time().map(|time| time.as_secs_f64()), 1));
}

pub fn draw(s: &mut Surface, area: Rect, profile: &Profile, own: &[LeaveRow]) {
    let theme = s.theme;
    let mut area = area.middle(160, 46);
    let mut foot = area.cut_bottom((area.height / 3).max(10));
    draw_map(s, area, &profile.map(own));
    let mut inside =
        s.panel(foot.cut_left((foot.width / 4).max(32)), "Most often confused").padded(1);
    if profile.confusions.is_empty() {
        s.paragraph(
            &mut inside,
            "Nothing yet. A leave that you take for another shows here.",
            theme.faint,
        );
    }
    for ((leave, taken_for), times) in
        profile.most_confused().into_iter().take(inside.height.into())
    {
        s.line(&mut inside)
            .figure(2, &times.to_string(), theme.faint)
            .put("× ", theme.faint)
            .put(&leave.to_string(), theme.strong)
            .put(" seen as ", theme.faint)
            .put(&taken_for.to_string(), PLAIN);
    }
    draw_days(s, foot, profile);
}
