//! Drawing spare shooting at the lane: the shot, the list of leaves, and the count of attempts.

use jiff::civil::Date;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Text},
    widgets::{Padding, Widget},
};

use super::{lane::Shooting, progress::tick_or_cross};
use crate::{
    practice::{Aim, LaneAttempt, Profile},
    present::{Cell, Table},
    rules::Pins,
    series::describe_leave,
    stats::{LeaveRow, Rate},
    tui::{
        commands::Command,
        context::Context,
        ui::{Ui, centered_rect, render_block, saturating_u16, wrapped_paragraph},
        widgets::{
            buttons::{Button, ButtonRow},
            chart::{Bars, LabelledBar},
            shot::ShotView,
            table::TableView,
        },
    },
};

/// The most room that the page uses.
const PAGE_WIDTH: u16 = 132;
const PAGE_HEIGHT: u16 = 34;
/// A page that is at least this wide has the large picture of the shot.
const WIDE_PAGE: u16 = 110;
const LARGE_SHOT_WIDTH: u16 = 68;
const SMALL_SHOT_WIDTH: u16 = 42;
/// The rows that the list's borders and heading take.
const LIST_FRAME_HEIGHT: u16 = 3;
/// The rows that are kept for the attempts, however long the list is.
const LEAST_ATTEMPTS_HEIGHT: u16 = 12;
const LEAST_CHART_HEIGHT: u16 = 4;
/// The columns that a day takes in the chart.
const DAY_WIDTH: u16 = 8;
/// Such as `7 Mar`.
const DATE_FORMAT: &str = "%-d %b";

pub fn render(
    ui: &Ui,
    shooting: &Shooting,
    profile: &Profile,
    game_leaves: &[LeaveRow],
    context: &Context,
    screen: Rect,
    buf: &mut Buffer,
) {
    let today = context.scorebook.clock.today();
    let list = shooting.list(profile, game_leaves);
    let Some(leave) = list.selected_leave() else { return };

    let area = centered_rect(screen, PAGE_WIDTH, PAGE_HEIGHT);
    let shot_width = if area.width >= WIDE_PAGE { LARGE_SHOT_WIDTH } else { SMALL_SHOT_WIDTH };
    let [shot_area, side] = horizontal![==shot_width, *=1].areas(area);
    let list_height = (saturating_u16(list.leaves.len()) + LIST_FRAME_HEIGHT)
        .min(side.height.saturating_sub(LEAST_ATTEMPTS_HEIGHT));
    let [list_area, attempts_area] = vertical![==list_height, *=1].areas(side);

    let picture =
        render_block(ui.panel(&describe_leave(leave)).padding(Padding::ZERO), shot_area, buf);
    let mut view = ShotView::advised(ui, leave, profile.hand);
    if let Some(line) = context.scorebook.library().record(&profile.bowler).spares.line_for(leave) {
        view.shot = view.shot.on_own_line(line.boards);
    }
    view.render(picture, buf);

    let table = leaves_table(&list.leaves, profile, game_leaves, today);
    let inner = render_block(ui.panel(list.title), list_area, buf);
    TableView::new(ui, &table).selecting(list.selected_row).render(inner, buf);

    render_attempts(ui, profile, leave, context, attempts_area, buf);
}

/// How often each leave was made: today, in all practice, and in games.
fn leaves_table(
    leaves: &[Pins],
    profile: &Profile,
    game_leaves: &[LeaveRow],
    today: Date,
) -> Table {
    Table::of(leaves)
        .text_column("Leave", |leave| leave)
        .figure_column("Today", |&leave| as_fraction(profile.lane.rate_on(leave, today)))
        .figure_column("Practice", |&leave| as_percent(profile.lane.rate(leave)))
        .figure_column("Games", |&leave| as_percent(rate_in_games(leave, game_leaves)))
        .build()
}

fn rate_in_games(leave: Pins, game_leaves: &[LeaveRow]) -> Rate {
    game_leaves.iter().find(|row| row.pins == leave).map(|row| row.rate).unwrap_or_default()
}

/// Such as `7/10`, or a dash if there was no attempt.
fn as_fraction(rate: Rate) -> String {
    if rate.chances == 0 { "–".into() } else { format!("{}/{}", rate.made, rate.chances) }
}

fn as_percent(rate: Rate) -> Option<Cell> {
    rate.share().map(|share| Cell::Percent { share, is_thin: false })
}

/// Draws where to aim at a leave, how the attempts at it have gone, and the buttons that count one.
fn render_attempts(
    ui: &Ui,
    profile: &Profile,
    leave: Pins,
    context: &Context,
    area: Rect,
    buf: &mut Buffer,
) {
    let today = context.scorebook.clock.today();
    let inner = render_block(ui.panel("At the lane"), area, buf);
    let [advice, chart, tally, buttons] = vertical![<=5, *=1, ==2, ==3].areas(inner);
    match context.scorebook.library().record(&profile.bowler).spares.line_for(leave) {
        Some(line) => wrapped_paragraph([line.instructions()]).render(advice, buf),
        None => wrapped_paragraph(Aim::at(leave, profile.hand).instructions(profile.hand))
            .render(advice, buf),
    }
    ButtonRow(ui, &[Button::new(Command::Made, "Made"), Button::new(Command::Missed, "Missed")])
        .render(buttons, buf);

    let ticks = latest_attempts(ui, profile.lane.attempts(leave, today), inner.width);
    Text::from_iter([ticks, todays_count(ui, profile, leave, today)]).render(tally, buf);
    render_chart(ui, profile, leave, chart, buf);
}

/// A tick or a cross for each of the last attempts, as many as fit in `width` columns.
fn latest_attempts(ui: &Ui, attempts: &[LaneAttempt], width: u16) -> Line<'static> {
    // Each takes two columns, with the space after it.
    let first_shown = attempts.len().saturating_sub(usize::from(width) / 2);
    let mut line = Line::default();
    for &attempt in &attempts[first_shown..] {
        line.push_span(tick_or_cross(ui, attempt == LaneAttempt::Made));
        line.push_span(" ");
    }
    line
}

/// Today's count at a leave, and that of the last day before.
fn todays_count(ui: &Ui, profile: &Profile, leave: Pins, today: Date) -> Line<'static> {
    let rate = profile.lane.rate_on(leave, today);
    let count = format!("{} of {} today", rate.made, rate.chances);
    let mut line = Line::from(count.set_style(ui.theme.strong));
    if let Some((date, rate)) = profile.lane.daily_rates(leave).rfind(|&(date, _)| date < today) {
        let last_time = format!("  {} on {}", as_fraction(rate), date.strftime(DATE_FORMAT));
        line.push_span(last_time.set_style(ui.theme.faint));
    }
    line
}

/// Draws a bar for each of the last days at a leave, once there are two to compare.
fn render_chart(ui: &Ui, profile: &Profile, leave: Pins, area: Rect, buf: &mut Buffer) {
    let mut bars = Vec::new();
    for (date, rate) in profile.lane.daily_rates(leave) {
        let label = date.strftime(DATE_FORMAT).to_string();
        bars.push(LabelledBar { label, value: rate.share(), text: as_fraction(rate) });
    }
    if bars.len() > 1 && area.height >= LEAST_CHART_HEIGHT {
        let first_shown = bars.len().saturating_sub(usize::from(area.width / DAY_WIDTH));
        Bars(ui, &bars[first_shown..]).render(area, buf);
    }
}
