//! The box that the next throw goes into.

use super::cursor::Spot;
use crate::{
    rules::{Due, Pins, Rack, Shot, Throw},
    series::{EditError, Seat, Series},
    text::Name,
};

/// Where the next throw that is entered goes.
#[derive(Clone, Copy)]
pub struct Destination {
    pub seat: Seat,
    pub due: Due,
    /// In a correction, the throw that is in the box now.
    pub replaced: Option<Shot>,
}

/// What recording some marked pins would come to.
#[derive(Clone, Copy)]
pub struct ThrowPreview {
    pub shot: Shot,
    pub is_spare_attempt_next: bool,
}

impl From<(Seat, Due)> for Destination {
    fn from((seat, due): (Seat, Due)) -> Destination {
        Destination { seat, due, replaced: None }
    }
}

impl Destination {
    /// The destination for a box that holds a throw, or whose throw is due.
    pub fn for_spot((seat, place): Spot, series: &Series) -> Option<Destination> {
        let game = series.get(seat)?.game()?;
        let replaced = game.shot(place);
        let due = match replaced {
            Some(shot) => shot.due(),
            None => game.due().filter(|due| due.place() == place)?,
        };
        Some(Destination { seat, due, replaced })
    }

    pub fn spot(self) -> Spot {
        (self.seat, self.due.place())
    }

    /// Whether the throw is at a full rack.
    pub fn is_first_throw(self) -> bool {
        self.due.rack() == Rack::Full
    }

    /// The pins that can be marked. After a count or a gap that is any of them.
    pub fn standing(self) -> Pins {
        self.due.rack().pins().unwrap_or(Pins::ALL)
    }

    /// Who makes the throw, even in a game that is about to start.
    pub fn thrower(self, series: &Series) -> Name {
        series.with_game_started(self.seat).thrower(self.seat, self.due.place()).clone()
    }

    /// Works out what a throw that left these pins would be, without recording it.
    pub fn preview(self, left: Pins, series: &Series) -> Result<ThrowPreview, EditError> {
        let (shot, game) = series.preview_throw(self.seat, self.due.place(), Throw::Left(left))?;
        let is_spare_attempt_next = game.due().is_some_and(|due| due.rack() != Rack::Full);
        Ok(ThrowPreview { shot, is_spare_attempt_next })
    }
}
