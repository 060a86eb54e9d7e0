//! Who makes each throw of a game.

use super::InGameChanges;
use crate::{
    rules::{FrameNumber, Place},
    text::Name,
};

/// Who makes the throws of one slot's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Throwers {
    /// The bowler whom the slot is named for throws, until a substitute takes over.
    One { substitutes: InGameChanges<Name> },
    /// Bowlers take frames in turn. A substitute takes over the place in the order of whoever had
    /// that frame. The order is empty if nobody recorded who threw.
    Baker { order: Vec<Name>, substitutes: InGameChanges<Name> },
}

impl Default for Throwers {
    fn default() -> Throwers {
        Throwers::One { substitutes: InGameChanges::default() }
    }
}

impl Throwers {
    /// Makes the throwers of a Baker game in which nobody recorded who threw.
    pub fn unknown_baker() -> Throwers {
        Throwers::Baker { order: Vec::new(), substitutes: InGameChanges::default() }
    }

    /// Makes the throwers of a Baker game or, with nobody in `order`, of an ordinary one.
    pub fn new(order: Vec<Name>, substitutes: InGameChanges<Name>) -> Throwers {
        if order.is_empty() {
            Throwers::One { substitutes }
        } else {
            Throwers::Baker { order, substitutes }
        }
    }

    /// Finds the Baker order and substitutes that explain who had each frame with the fewest
    /// names. Of two that need as many, it takes the longer order.
    pub fn baker_from_frames(frames: &[Name; 10]) -> Throwers {
        let order_sizes = (1..=frames.len()).rev();
        order_sizes
            .filter_map(|size| Throwers::baker_with_order_of(size, frames))
            .min_by_key(|throwers| throwers.names().count())
            .unwrap_or_default()
    }

    /// Explains who had each frame by an order of `size` bowlers, with a substitute wherever the
    /// order is broken. That fails if a substitute would be somebody who has bowled already.
    fn baker_with_order_of(size: usize, frames: &[Name; 10]) -> Option<Throwers> {
        let mut substitutes = InGameChanges::default();
        for frame in FrameNumber::all().skip(size) {
            let bowler = &frames[frame.index()];
            let expected = &frames[frame.index() - size];
            if bowler.is_same_as(expected) {
                continue;
            }
            if frames[..frame.index()].iter().any(|earlier| earlier.is_same_as(bowler)) {
                return None;
            }
            substitutes.insert(Place::first_in(frame), bowler.clone());
        }
        Some(Throwers::new(frames[..size].to_vec(), substitutes))
    }

    pub fn substitutes(&self) -> &InGameChanges<Name> {
        match self {
            Throwers::One { substitutes } | Throwers::Baker { substitutes, .. } => substitutes,
        }
    }

    pub fn substitutes_mut(&mut self) -> &mut InGameChanges<Name> {
        match self {
            Throwers::One { substitutes } | Throwers::Baker { substitutes, .. } => substitutes,
        }
    }

    /// Returns the order that a Baker game started with. Any other game has an empty one.
    pub fn order(&self) -> &[Name] {
        match self {
            Throwers::One { .. } => &[],
            Throwers::Baker { order, .. } => order,
        }
    }

    /// Returns the Baker order with the substitutes who had come in by the end of `frame`.
    pub fn order_in(&self, frame: FrameNumber) -> Vec<Name> {
        let mut order = self.order().to_vec();
        if order.is_empty() {
            return order;
        }
        for (from, substitute) in self.substitutes().iter() {
            if from.frame <= frame {
                let position = position_in_order(from, &order);
                order[position] = substitute.clone();
            }
        }
        order
    }

    /// Returns who makes the throw at `place`, unless it is the bowler whom the slot is named for.
    pub fn at(&self, place: Place) -> Option<&Name> {
        match self {
            Throwers::One { substitutes } => substitutes.at(place),
            Throwers::Baker { order, .. } if order.is_empty() => None,
            Throwers::Baker { order, substitutes } => {
                let position = position_in_order(place, order);
                let latest_substitute = substitutes.iter().rfind(|&(from, _)| {
                    from <= place && position_in_order(from, order) == position
                });
                match latest_substitute {
                    Some((_, substitute)) => Some(substitute),
                    None => Some(&order[position]),
                }
            }
        }
    }

    /// Returns the substitute who bowls from the first throw, and so owns the game.
    pub fn stand_in(&self) -> Option<&Name> {
        match self {
            Throwers::One { substitutes } => substitutes.at(Place::START),
            Throwers::Baker { .. } => None,
        }
    }

    /// Returns the substitutes who took over after the game had started.
    pub fn takeovers(&self) -> impl Iterator<Item = &Name> {
        self.substitutes().iter().filter(|&(from, _)| from != Place::START).map(|(_, name)| name)
    }

    /// Whether a substitute took over after the game had started.
    pub(in crate::series) fn has_takeover(&self) -> bool {
        self.takeovers().next().is_some()
    }

    /// Returns the names in the Baker order, and then those of the substitutes.
    pub fn names(&self) -> impl Iterator<Item = &Name> + Clone {
        self.order().iter().chain(self.substitutes().values())
    }

    /// Puts `to` wherever `from` stands.
    pub(super) fn respell(&mut self, from: &Name, to: &Name) {
        if let Throwers::Baker { order, .. } = self {
            replace_name(order.iter_mut(), from, to);
        }
        replace_name(self.substitutes_mut().values_mut(), from, to);
    }

    /// Returns the throwers of the next game, which is started by those who end this one.
    pub(super) fn for_next_game(&self) -> Throwers {
        match self {
            Throwers::One { substitutes } => Throwers::One {
                substitutes: InGameChanges::throughout(substitutes.last().cloned()),
            },
            Throwers::Baker { .. } => Throwers::Baker {
                order: self.order_in(FrameNumber::TENTH),
                substitutes: InGameChanges::default(),
            },
        }
    }
}

/// Returns which bowler of a Baker order has the frame of `place`. The order must not be empty.
fn position_in_order(place: Place, order: &[Name]) -> usize {
    place.frame.index() % order.len()
}

fn replace_name<'a>(names: impl Iterator<Item = &'a mut Name>, from: &Name, to: &Name) {
    for name in names {
        if name.is_same_as(from) {
            *name = to.clone();
        }
    }
}
