//! Whom a command for one bowler is for.

use std::sync::Arc;

use super::{cursor::Cursor, scorer::Scorer};
use crate::{
    rules::Place,
    series::{Bag, Entry, Seat, Series},
    text::Name,
    tui::context::Context,
};

/// The game and the throw that a command for one bowler is aimed at.
///
/// It is worked out once, here. It is the selected throw, or else the next throw on the cursor's
/// row, which between games is in the next game.
#[derive(Clone)]
pub struct Subject {
    /// The live series, with the subject's game started.
    pub series: Arc<Series>,
    pub seat: Seat,
    pub place: Place,
    /// Whether the scorer selected this throw, as opposed to its being the next.
    pub is_selected: bool,
    /// Between games, the row's seat in the game that has just ended.
    pub just_ended: Option<Seat>,
}

impl Subject {
    pub fn at_cursor(scorer: &Scorer, context: &Context) -> Subject {
        let focus = scorer.focus(context);
        let live_series = context.live_series();
        let seat = match scorer.cursor {
            Cursor::Throw { seat, .. } => seat,
            Cursor::Row(_) => live_series.seat_in_play(focus),
            Cursor::Turn => match live_series.next_throw(focus.team) {
                Ok((seat, _)) => seat,
                Err(_) => live_series.seat_in_play(focus),
            },
        };
        let just_ended =
            if seat.game == focus.game { None } else { Some(Seat { game: focus.game, ..seat }) };
        let series = Arc::new(live_series.with_game_started(seat).into_owned());
        let place = match scorer.cursor.selected() {
            Some((_, place)) => place,
            None => next_or_last_place(&series[seat]),
        };
        Subject { series, seat, place, is_selected: scorer.is_correcting(), just_ended }
    }

    /// Between games, the same row at the last throw of the game that has just ended.
    pub fn in_game_just_ended(self) -> Subject {
        let seat = self.just_ended.unwrap_or(self.seat);
        let last_shot = self.series[seat].game().and_then(|game| game.shots().last());
        let place = last_shot.map_or(Place::START, |shot| shot.place());
        Subject { seat, place, just_ended: None, ..self }
    }

    pub fn entry(&self) -> &Entry {
        &self.series[self.seat]
    }

    /// Who makes the throw, which may be a substitute or one of a Baker team.
    pub fn thrower(&self) -> &Name {
        self.series.thrower(self.seat, self.place)
    }

    /// The bowler and the game, such as `Ann, game 2`.
    pub fn title(&self) -> String {
        format!("{}, game {}", self.series.bowler(self.seat), self.seat.game)
    }

    /// The balls in use at the throw. They are those that the game names or else, while the game
    /// goes on, the bowler's usual ones.
    pub fn balls(&self, context: &Context) -> Bag {
        let entry = self.entry();
        match entry.balls.at(self.place) {
            Some(named) if !named.is_empty() => named.clone(),
            _ if entry.due().is_some() => context.scorebook.library().record(self.thrower()).bag,
            _ => Bag::default(),
        }
    }
}

/// The place of the throw that is due or, in a finished game, of the last one.
fn next_or_last_place(entry: &Entry) -> Place {
    let game = entry.game().copied().unwrap_or_default();
    match game.due() {
        Some(due) => due.place(),
        None => game.shots().last().map_or(Place::START, |shot| shot.due().place()),
    }
}
