//! Drawing a round's results: a summary, the cards that were missed, and the last days' charts.

use std::cmp::Ordering;

use jiff::civil::Date;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Text},
    widgets::Widget,
};

use super::{card::card_area, progress};
use crate::{
    practice::{DrillAnswer, MarkedAnswer, PracticeRound, Profile, RoundKind},
    tui::{
        commands::Command,
        theme::PLAIN,
        ui::{Ui, render_block, saturating_u16, wrapped_paragraph},
        widgets::{links::Links, rack::Thumbnail},
    },
};

const SUMMARY_WIDTH: u16 = 34;
/// The rows that the charts take, and the fewest that the page must have for them to be shown.
const CHARTS_HEIGHT: u16 = 12;
const LEAST_HEIGHT_FOR_CHARTS: u16 = 30;
/// The fewest columns for a miss, when misses stand side by side.
const MISS_WIDTH: u16 = 44;
/// The rows that a miss with pictures may take, from the roomiest.
const MISS_HEIGHTS: [u16; 3] = [5, 3, 2];
const THUMBNAIL_WIDTH: u16 = 9;

pub fn render(
    ui: &Ui,
    profile: &Profile,
    round: &PracticeRound,
    today: Date,
    screen: Rect,
    buf: &mut Buffer,
) {
    let area = card_area(screen);
    let charts_height = if area.height >= LEAST_HEIGHT_FOR_CHARTS { CHARTS_HEIGHT } else { 0 };
    let [top, charts] = vertical![*=1, ==charts_height].areas(area);
    let [summary, misses] = horizontal![==SUMMARY_WIDTH, *=1].areas(top);
    render_summary(ui, profile, round, today, summary, buf);
    render_misses(ui, round, misses, buf);
    progress::render_days(ui, profile, charts, buf);
}

fn render_summary(
    ui: &Ui,
    profile: &Profile,
    round: &PracticeRound,
    today: Date,
    area: Rect,
    buf: &mut Buffer,
) {
    let inner = render_block(ui.panel("This round"), area, buf);
    let [text, again_link, lane_link] = vertical![*=1, ==1, ==1].areas(inner);
    let accuracy = round.accuracy();
    let typical_time = round.median_time().unwrap_or_default();
    let level = profile.level;
    let (movement, level_style) = match level.number().cmp(&round.level.number()) {
        Ordering::Greater => ("Up to", ui.theme.good),
        Ordering::Equal => ("Still at", PLAIN),
        Ordering::Less => ("Back to", PLAIN),
    };
    let lines = [
        format!("{} of {} right", accuracy.made, accuracy.chances).set_style(ui.theme.strong),
        format!("{:.1} s for a typical card", typical_time.as_secs_f32()).into(),
        progress::describe_streak(profile, today).into(),
        "".into(),
        format!("{movement} level {}: {level}.", level.number()).set_style(level_style),
    ];
    wrapped_paragraph(lines).render(text, buf);

    let lane_label = match round.kind {
        RoundKind::Leave(leave) => format!("shoot the {leave} at the lane"),
        _ => "shoot spares at the lane".into(),
    };
    Links::new(ui).hint(Command::SameDrill, "another round like it").render(again_link, buf);
    Links::new(ui).hint(Command::ShootSpares, &lane_label).render(lane_link, buf);
}

/// Draws the missed cards in a grid, as large as lets them all be seen.
fn render_misses(ui: &Ui, round: &PracticeRound, area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel("Missed"), area, buf);
    let misses: Vec<_> = round.misses().collect();
    if misses.is_empty() {
        Line::styled("Nothing: a clean round.", ui.theme.good).render(inner, buf);
        return;
    }
    let column_count = usize::from(inner.width / MISS_WIDTH).max(1);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); column_count]).split(inner);
    let row_count = saturating_u16(misses.len().div_ceil(column_count));
    let row_height =
        MISS_HEIGHTS.into_iter().find(|height| height * row_count <= inner.height + 1).unwrap_or(1);
    // The roomier sizes end in a blank line.
    let height = if row_height > 2 { row_height - 1 } else { row_height };
    for (index, miss) in misses.into_iter().enumerate() {
        let column = columns[index % column_count];
        let y = inner.y + row_height * saturating_u16(index / column_count);
        render_miss(ui, miss, Rect { y, height, ..column }.intersection(column), buf);
    }
}

/// Draws the right answer, and beside it what was given.
fn render_miss(ui: &Ui, miss: &MarkedAnswer, area: Rect, buf: &mut Buffer) {
    let theme = ui.theme;
    let leave = miss.card.leave;
    let wanted = match miss.wanted {
        DrillAnswer::Pins(_) => format!("✓ {leave}"),
        answer => format!("✓ {leave}: {answer}"),
    };
    let wanted = wanted.set_style(theme.good);
    let given = format!("✗ {}", miss.given).set_style(theme.bad.not_bold());
    if area.height < 2 {
        Line::from_iter([wanted, "  ".into(), given]).render(area, buf);
        return;
    }
    let given_width = if matches!(miss.given, DrillAnswer::Pins(_)) { THUMBNAIL_WIDTH } else { 0 };
    let [wanted_picture, given_picture, text] =
        horizontal![==THUMBNAIL_WIDTH, ==given_width, *=1].areas(area);
    Thumbnail::new(ui, leave, theme.good).render(wanted_picture, buf);
    if let DrillAnswer::Pins(pins) = miss.given {
        Thumbnail::new(ui, pins, theme.bad).render(given_picture, buf);
    }
    Text::from_iter([wanted, given]).render(text, buf);
}
