//! Whole games: starting the next one, and pasting some in.

use crate::{
    scorebook::{Change, Transaction},
    series::{Edit, Seat},
    text::counted,
    tui::{
        commands::Command,
        context::Context,
        screens::score::state::{Cursor, LastKey, Scorer},
    },
};

/// Shows the next game, and starts it if need be. A game beyond those that are scheduled has to be
/// asked for twice running.
pub fn go_to_next_game(scorer: &mut Scorer, last_key: Option<LastKey>, context: &mut Context) {
    let series = context.series();
    let Seat { game, team, .. } = scorer.focus(context);
    let is_asked_again = matches!(last_key, Some(LastKey::AskedForExtraGame));
    if series.team(team).has_started(game.next()) {
        scorer.look_at(series.up_in(team, game.next()), context);
    } else if !series.lineup(team, game).any(|seat| series.has_score(seat)) {
        context.warn("This game has not begun, so there is no next one yet.");
    } else if series.is_last_game(game) && !is_asked_again {
        scorer.last_key = Some(LastKey::AskedForExtraGame);
        let next_key = context.key(Command::NextGame);
        context
            .warn(format_args!("That was the last game. Press {next_key} again for an extra one."));
    } else {
        context.book.attend_to(team);
        context.edit(Edit::StartGame(team));
        scorer.cursor = Cursor::Turn;
        scorer.last_entered = None;
    }
}

/// Enters games that are written in notation on the row of `seat`, as one step. Returns whether
/// they went in, and says why if they did not.
pub fn paste_games(text: &str, seat: Seat, context: &mut Context) -> bool {
    let edits = match context.series().pasting(seat, text) {
        Ok(edits) => edits,
        Err(reason) => {
            context.warn(format_args!("Not pasted: {reason}"));
            return false;
        }
    };
    let description = format!("pasted {}", counted(edits.len(), "game"));
    let transaction = Transaction::scoring([Change::Series(context.series().id(), edits)]);
    match context.book.commit(transaction.described_as(description)) {
        Ok(_) => true,
        Err(reason) => {
            context.warn(format_args!("Not pasted: {reason}"));
            false
        }
    }
}
