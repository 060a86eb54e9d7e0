//! Moving frames that were entered for the wrong bowler.

use crate::{
    series::{Edit, Seat, Series, Shift},
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::Menu,
        screens::score::state::{Cursor, Scorer, Spot},
    },
};

/// Shifts the selected frame or else the last, with all that were bowled since, by one row.
pub fn shift_frames(scorer: &mut Scorer, shift: Shift, context: &mut Context) {
    let Some((from, place)) = throw_to_move(scorer, context) else { return };
    scorer.cursor = Cursor::Turn;
    context.edit_live_series(Edit::ShiftFrames { from, frame: place.frame, shift });
}

/// Asks where the selected frame, or else the last, should go.
pub fn open_move_menu(scorer: &Scorer, context: &mut Context) {
    let Some((from, place)) = throw_to_move(scorer, context) else { return };
    let frame = place.frame;
    let series = context.live_series();
    let mut menu = Menu::new(format!("Move {}'s frame {frame}", series.bowler(from)));
    menu.add_command(Command::ShiftDown, "With all since, one row down: a frame was missed");
    menu.add_command(Command::ShiftUp, "With all since, one row up, over the frame before");
    for to in rows_to_move_to(from, series) {
        menu.add_numbered_item(
            format!("To {}", series.bowler(to)),
            move |context: &mut Context| {
                context.edit_live_series(Edit::MoveFrame { from, frame, to });
                context.request(Request::RunCommand(Command::Cancel));
            },
        );
    }
    context.open_dialog(menu);
}

/// The selected throw, or else the latest. It warns if there is none.
fn throw_to_move(scorer: &Scorer, context: &mut Context) -> Option<Spot> {
    let spot = scorer.cursor.selected().or_else(|| scorer.latest_throw(context));
    if spot.is_none() {
        context.warn("There is no frame to move yet");
    }
    spot
}

/// The other rows that are scored frame by frame. From the game that is being bowled, those are in
/// whichever game each team has reached.
fn rows_to_move_to(from: Seat, series: &Series) -> Vec<Seat> {
    let is_current_game = from.game == series.seat_up(from.team).game;
    let mut rows = Vec::new();
    for team in series.team_ids() {
        let game = if is_current_game { series.seat_up(team).game } else { from.game };
        let lineup = series.lineup(team, game);
        rows.extend(lineup.filter(|&seat| seat != from && series[seat].game().is_some()));
    }
    rows
}
