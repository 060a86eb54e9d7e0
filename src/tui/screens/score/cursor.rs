//! Where the scorer is looking. Moving the cursor changes nothing in the series.

use crate::{
    rules::{Due, Pins, Place, Rack, Shot, Throw},
    series::{EditError, Seat, Series},
    text::Name,
};

/// A box on the scoresheet.
pub type Spot = (Seat, Place);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cursor {
    /// With whoever is up.
    #[default]
    Turn,
    /// On another row, or in another game.
    Row(Seat),
    /// On a throw, to correct it.
    Throw(Seat, Place),
}

/// Where the next throw that is entered goes.
#[derive(Clone, Copy)]
pub struct Destination {
    pub seat: Seat,
    pub due: Due,
    /// The throw that it replaces.
    pub old: Option<Shot>,
}

impl Cursor {
    pub fn selected(self) -> Option<Spot> {
        if let Cursor::Throw(seat, place) = self { Some((seat, place)) } else { None }
    }

    pub fn selecting(spot: Option<Spot>) -> Cursor {
        spot.map_or(Cursor::Turn, |(seat, place)| Cursor::Throw(seat, place))
    }
}

impl From<(Seat, Due)> for Destination {
    fn from((seat, due): (Seat, Due)) -> Destination {
        Destination { seat, due, old: None }
    }
}

impl Destination {
    pub fn at((seat, place): Spot, series: &Series) -> Option<Destination> {
        let game = series.get(seat)?.game()?;
        let old = game.shot(place);
        let due = old.map(Shot::due).or(game.due().filter(|due| due.place() == place))?;
        Some(Destination { seat, due, old })
    }

    pub fn spot(self) -> Spot {
        (self.seat, self.due.place())
    }

    pub fn is_first_throw(self) -> bool {
        self.due.rack() == Rack::Full
    }

    /// The pins that can be marked. After a count or a gap that is any of them.
    pub fn standing(self) -> Pins {
        self.due.rack().pins().unwrap_or(Pins::ALL)
    }

    /// Who makes the throw, even in a game that is about to start.
    pub fn thrower(self, series: &Series) -> Name {
        series.ready_for(self.seat).thrower(self.seat, self.due.place()).clone()
    }

    /// What leaving these pins would be, and whether a spare attempt would follow.
    pub fn foresee(self, left: Pins, series: &Series) -> Result<(Shot, bool), EditError> {
        let (shot, game) = series.foresee(self.seat, self.due.place(), Throw::Left(left))?;
        Ok((shot, game.due().is_some_and(|due| due.rack() != Rack::Full)))
    }
}
