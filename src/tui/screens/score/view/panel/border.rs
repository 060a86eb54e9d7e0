//! What is written on the panel's borders: whose throw it is above, and the two lanes below.

use ratatui::{buffer::Buffer, layout::Rect, macros::horizontal, style::Styled, widgets::Widget};

use crate::{
    rules::Place,
    series::{Seat, Series, Side},
    text::{clip_to_width, display_width},
    tui::{
        commands::Command,
        screens::score::{state::Destination, view::scene::ScoreScene},
        theme::PLAIN,
        ui::bottom_border_of,
        widgets::links::Links,
    },
};

/// The columns that a box's corners, and the spaces round its title, take.
const TITLE_MARGIN: usize = 4;
/// The details are shortened before a name is cut to less than this.
const MIN_NAME_WIDTH: usize = 10;

/// Whose throw it is, in as many words as fit.
pub fn title(scene: &ScoreScene, destination: Destination, panel_width: u16) -> String {
    let series = scene.series;
    let seat = destination.seat;
    let Place { frame, ball } = destination.due.place();
    let prefix = if scene.is_correcting() { "CORRECTING " } else { "" };
    let is_in_another_game =
        seat.game != scene.focus.game || seat.game != series.seat_up(seat.team).game;
    let game = if is_in_another_game { format!(" · game {}", seat.game) } else { String::new() };
    // A team's lane is on its rule in the sheet.
    let shows_lane = !is_in_another_game && !scene.is_correcting() && !series.is_league();
    let lane = match series.lane_label(seat, frame) {
        Some(lane) if shows_lane => format!(" · {lane}"),
        _ => String::new(),
    };

    let thrower = destination.thrower(series);
    let room = usize::from(panel_width).saturating_sub(TITLE_MARGIN + prefix.len());
    let least_name_width = display_width(thrower.as_str()).min(MIN_NAME_WIDTH);
    let longest_first = [
        format!("{game} · frame {frame} · {ball}{lane}"),
        format!("{game} · frame {frame} ball {}{lane}", ball.number()),
    ];
    let detail = longest_first
        .into_iter()
        .find(|detail| room.saturating_sub(display_width(detail)) >= least_name_width)
        .unwrap_or_else(|| format!("{game} · frame {frame}"));
    let name = clip_to_width(thrower.as_str(), room.saturating_sub(display_width(&detail)));
    format!("{prefix}{name}{detail}")
}

/// Says on the panel's lower border who is next on each lane, with the one being entered lit.
pub fn render_lanes(scene: &ScoreScene, panel: Rect, buf: &mut Buffer) {
    let [left_half, right_half] = horizontal![*=1, *=1].areas(bottom_border_of(panel));
    let [next_on_left, next_on_right] = scene.facts.next_up;
    render_lane(scene, Side::Left, next_on_left, left_half, buf);
    render_lane(scene, Side::Right, next_on_right, right_half, buf);
}

fn render_lane(scene: &ScoreScene, side: Side, next: Option<Seat>, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let command = match side {
        Side::Left => Command::LeftLane,
        Side::Right => Command::RightLane,
    };
    let is_being_entered = !scene.is_correcting()
        && scene.destination.is_ok_and(|destination| Some(destination.seat) == next);
    let style = if is_being_entered { ui.theme.selected } else { PLAIN };
    let label = lane_label(scene.series, side, next).set_style(style);
    Links::new(ui).link(command, [" ".into(), ui.key_span(command), label]).render(area, buf);
}

/// The lane's number or else its side, and who throws on it next.
fn lane_label(series: &Series, side: Side, next: Option<Seat>) -> String {
    let lanes = next.and_then(|seat| series.get(seat)?.lanes).or(series.details().lanes);
    let lane = match lanes {
        Some(lanes) => format!("lane {}", lanes.on(side)),
        None => side.to_string(),
    };
    match next.and_then(|seat| series.next_throw_entered_at(seat).ok()) {
        Some(throw) => format!(" {lane} {} ", Destination::from(throw).thrower(series).as_str()),
        None => format!(" {lane} – "),
    }
}
