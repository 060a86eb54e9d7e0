//! What is known of a bowler apart from their games.

use std::fmt;

use crate::{
    rules::{Pins, Rack},
    text::{Name, listed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bowler {
    pub name: Name,
    pub hand: Hand,
    /// Copied into each game as it begins, so that a new ball never changes an old game.
    pub bag: Bag,
    /// Whether this is their laptop. Score, Stats and Practice open as its owner.
    pub owner: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Right,
    Left,
}

/// The balls that a bowler is using.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bag {
    pub strike: Option<Name>,
    /// Without one, spares are shot with the strike ball.
    pub spare: Option<Name>,
}

impl Bowler {
    pub fn new(name: Name) -> Bowler {
        Bowler { name, hand: Hand::Right, bag: Bag::default(), owner: false }
    }

    /// Each part is ours if we have changed it since `base`, or else theirs.
    pub fn together_with(self, theirs: Bowler, base: Option<&Bowler>) -> Bowler {
        let blank = Bowler::new(self.name.clone());
        let base = base.unwrap_or(&blank);
        Bowler {
            hand: if self.hand == base.hand { theirs.hand } else { self.hand },
            bag: if self.bag == base.bag { theirs.bag } else { self.bag },
            owner: if self.owner == base.owner { theirs.owner } else { self.owner },
            name: self.name,
        }
    }
}

impl Hand {
    pub const ALL: [Hand; 2] = [Hand::Right, Hand::Left];

    pub fn other(self) -> Hand {
        if self == Hand::Right { Hand::Left } else { Hand::Right }
    }

    /// A leave as a right-hander would have it, or the other way round.
    pub fn as_right_hander(self, leave: Pins) -> Pins {
        if self == Hand::Left { leave.mirrored() } else { leave }
    }
}

impl Bag {
    /// One ball for every throw.
    pub fn of(ball: Name) -> Bag {
        Bag { strike: Some(ball), spare: None }
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.strike.iter().chain(&self.spare)
    }

    /// The ball thrown at `rack`. All ten pins, even after a gutter ball, get the strike ball.
    pub fn ball_for(&self, rack: Rack) -> Option<&Name> {
        if rack.pins() == Some(Pins::ALL) {
            self.strike.as_ref()
        } else {
            self.spare.as_ref().or(self.strike.as_ref())
        }
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Hand::Right => "right-handed",
            Hand::Left => "left-handed",
        })
    }
}

/// `Red`, or `Red, spares with White`.
impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("unknown");
        }
        let strike = self.strike.iter().map(Name::to_string);
        let spare = self.spare.iter().map(|ball| format!("spares with {ball}"));
        f.write_str(&listed(strike.chain(spare), ", "))
    }
}
