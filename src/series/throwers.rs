//! Who makes each throw of a game.

use super::Changes;
use crate::{
    rules::{FrameNumber, Place},
    text::Name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Throwers {
    /// The slot's own bowler, until a substitute takes over.
    One { substitutes: Changes<Name> },
    /// Bowlers who take frames in turn. A substitute takes over the place in the order of whoever
    /// had that frame. The order is empty if nobody recorded who threw.
    Baker { order: Vec<Name>, substitutes: Changes<Name> },
}

impl Default for Throwers {
    fn default() -> Throwers {
        Throwers::One { substitutes: Changes::default() }
    }
}

impl Throwers {
    pub fn unknown_baker() -> Throwers {
        Throwers::Baker { order: Vec::new(), substitutes: Changes::default() }
    }

    /// A Baker game or, with nobody in `order`, an ordinary one.
    pub fn new(order: Vec<Name>, substitutes: Changes<Name>) -> Throwers {
        if order.is_empty() {
            Throwers::One { substitutes }
        } else {
            Throwers::Baker { order, substitutes }
        }
    }

    /// The Baker order and substitutes that explain who had each frame with the fewest names.
    pub fn baker_from_frames(frames: &[Name; 10]) -> Throwers {
        let with_order_of = |size: usize| {
            let mut substitutes = Changes::default();
            for frame in FrameNumber::all().skip(size) {
                let (earlier, name) = (&frames[..frame.index()], &frames[frame.index()]);
                if name.is(&frames[frame.index() - size]) {
                    continue;
                } else if earlier.iter().any(|other| other.is(name)) {
                    return None;
                }
                substitutes.insert(Place::first_in(frame), name.clone());
            }
            Some(Throwers::new(frames[..size].to_vec(), substitutes))
        };
        let explanations = (1..=frames.len()).rev().filter_map(with_order_of);
        explanations.min_by_key(|throwers| throwers.names().count()).unwrap_or_default()
    }

    pub fn substitutes(&self) -> &Changes<Name> {
        let (Throwers::One { substitutes } | Throwers::Baker { substitutes, .. }) = self;
        substitutes
    }

    pub fn substitutes_mut(&mut self) -> &mut Changes<Name> {
        let (Throwers::One { substitutes } | Throwers::Baker { substitutes, .. }) = self;
        substitutes
    }

    /// The order that a Baker game started with. Any other game has none.
    pub fn order(&self) -> &[Name] {
        match self {
            Throwers::One { .. } => &[],
            Throwers::Baker { order, .. } => order,
        }
    }

    /// The Baker order with the substitutes who had come in by the end of `frame`.
    pub fn order_in(&self, frame: FrameNumber) -> Vec<Name> {
        let mut order = self.order().to_vec();
        for (from, name) in self.substitutes().iter().filter(|(from, _)| from.frame <= frame) {
            if let Some(turn) = from.frame.index().checked_rem(order.len()) {
                order[turn] = name.clone();
            }
        }
        order
    }

    /// Who makes the throw at `place`, if not the slot's own bowler.
    pub fn at(&self, place: Place) -> Option<&Name> {
        match self {
            Throwers::One { substitutes } => substitutes.at(place),
            Throwers::Baker { order, .. } if order.is_empty() => None,
            Throwers::Baker { order, substitutes } => {
                let turn = |place: Place| place.frame.index() % order.len();
                let has_this_turn = |from: Place| from <= place && turn(from) == turn(place);
                let substitute = substitutes.iter().rfind(|&(from, _)| has_this_turn(from));
                Some(substitute.map_or(&order[turn(place)], |(_, name)| name))
            }
        }
    }

    /// The substitute who bowls from the first throw, and so owns the game.
    pub fn stand_in(&self) -> Option<&Name> {
        match self {
            Throwers::One { substitutes } => substitutes.at(Place::START),
            Throwers::Baker { .. } => None,
        }
    }

    /// The substitutes who took over after the game had started.
    pub fn takeovers(&self) -> impl Iterator<Item = &Name> {
        let later = self.substitutes().iter().filter(|&(from, _)| from != Place::START);
        later.map(|(_, name)| name)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.order().iter().chain(self.substitutes().values())
    }

    pub(super) fn names_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        let (order, substitutes) = match self {
            Throwers::One { substitutes } => (&mut [][..], substitutes),
            Throwers::Baker { order, substitutes } => (&mut order[..], substitutes),
        };
        order.iter_mut().chain(substitutes.values_mut())
    }

    /// Those who end this game start the next.
    pub(super) fn carried_on(&self) -> Throwers {
        match self {
            Throwers::One { substitutes } => {
                Throwers::One { substitutes: Changes::throughout(substitutes.last().cloned()) }
            }
            Throwers::Baker { .. } => Throwers::Baker {
                order: self.order_in(FrameNumber::TENTH),
                substitutes: Changes::default(),
            },
        }
    }
}
