//! Whole games: starting the next one, and pasting some in.

use crate::{
    scorebook::{Change, Transaction},
    series::{Edit, Seat},
    text::pluralize,
    tui::{
        commands::Command,
        context::Context,
        screens::score::state::{Cursor, LastKey, Scorer},
    },
};

/// Shows the next game, and starts it if need be. A game beyond those that are scheduled has to be
/// asked for twice running.
pub fn go_to_next_game(scorer: &mut Scorer, last_key: Option<LastKey>, context: &mut Context) {
    let series = context.live_series();
    let Seat { game, team, .. } = scorer.focus(context);
    let is_asked_again = matches!(last_key, Some(LastKey::AskedForExtraGame));
    if series.team(team).has_started(game.next()) {
        scorer.look_at(series.seat_up_in(team, game.next()), context);
    } else if !series.lineup(team, game).any(|seat| series.has_score(seat)) {
        context.warn("This game has not begun, so there is no next one yet.");
    } else if series.is_last_game(game) && !is_asked_again {
        scorer.last_key = Some(LastKey::AskedForExtraGame);
        let next_key = context.key_label(Command::NextGame);
        context
            .warn(format_args!("That was the last game. Press {next_key} again for an extra one."));
    } else {
        context.scorebook.set_live_team(team);
        context.edit_live_series(Edit::StartGame(team));
        scorer.cursor = Cursor::Turn;
        scorer.last_entered = None;
    }
}

/// Enters games that are written in notation on the row of `seat`, as one step. Returns whether
/// they went in, and says why if they did not.
pub fn paste_games(text: &str, seat: Seat, context: &mut Context) -> bool {
    let edits = match context.live_series().edits_for_paste(seat, text) {
        Ok(edits) => edits,
        Err(reason) => {
            context.warn(format_args!("Not pasted: {reason}"));
            return false;
        }
    };
    let description = format!("pasted {}", pluralize(edits.len(), "game"));
    let transaction =
        Transaction::scoring([Change::Series { id: context.live_series().id(), edits }]);
    match context.scorebook.commit(transaction.described_as(description)) {
        Ok(_) => true,
        Err(reason) => {
            context.warn(format_args!("Not pasted: {reason}"));
            false
        }
    }
}
