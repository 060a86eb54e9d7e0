//! Whom a command for one bowler is for.

use std::sync::Arc;

use super::{cursor::Cursor, scorer::Scorer};
use crate::{
    rules::Place,
    series::{Bag, Entry, Seat, Series},
    text::Name,
    tui::context::Context,
};

/// The game and the throw that a command for one bowler is aimed at. It is worked out once, here:
/// the selected throw, or else the next on the cursor's row, which between games is in the next.
#[derive(Clone)]
pub struct Subject {
    /// With that game started.
    pub series: Arc<Series>,
    pub seat: Seat,
    pub place: Place,
    pub is_selected: bool,
    /// Between games, the row's seat in the one that has just ended.
    pub just_ended: Option<Seat>,
}

impl Scorer {
    pub fn subject(&self, cx: &Context) -> Subject {
        let row = self.seat(cx);
        let series = cx.series();
        let seat = match self.cursor {
            Cursor::Throw(seat, _) => seat,
            Cursor::Turn => {
                series.next_throw(row.team).map_or(series.seat_in_play(row), |(seat, _)| seat)
            }
            Cursor::Row(_) => series.seat_in_play(row),
        };
        let just_ended = (seat.game != row.game).then_some(Seat { game: row.game, ..seat });
        let series = Arc::new(series.ready_for(seat).into_owned());
        let game = series[seat].game().copied().unwrap_or_default();
        let next_or_last = game.due().or(game.shots().last().map(|shot| shot.due()));
        let selected = self.cursor.selected().map(|(_, place)| place);
        let place = selected.or(next_or_last.map(|due| due.place())).unwrap_or(Place::START);
        Subject { series, seat, place, is_selected: selected.is_some(), just_ended }
    }
}

impl Subject {
    pub fn entry(&self) -> &Entry {
        &self.series[self.seat]
    }

    pub fn thrower(&self) -> &Name {
        self.series.thrower(self.seat, self.place)
    }

    /// `Ann, game 2`.
    pub fn title(&self) -> String {
        format!("{}, game {}", self.series.bowler(self.seat), self.seat.game)
    }

    /// The balls in use at its throw: those that the game names, or else the bowler's usual ones.
    pub fn balls(&self, cx: &Context) -> Bag {
        let named = self.entry().balls.at(self.place).filter(|bag| !bag.is_empty()).cloned();
        let usual = || self.entry().due().map(|_| cx.book.library().record(self.thrower()).bag);
        named.or_else(usual).unwrap_or_default()
    }
}
