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
    /// The names that they were renamed from, which a file to import may still use.
    pub formerly: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BowlerEdit {
    Hand(Hand),
    Bag(Bag),
    Owner(bool),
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
        Bowler { name, hand: Hand::Right, bag: Bag::default(), owner: false, formerly: Vec::new() }
    }

    pub fn edited(self, edit: BowlerEdit) -> Bowler {
        match edit {
            BowlerEdit::Hand(hand) => Bowler { hand, ..self },
            BowlerEdit::Bag(bag) => Bowler { bag, ..self },
            BowlerEdit::Owner(owner) => Bowler { owner, ..self },
        }
    }

    /// This record, filled in from that of a name that is this bowler's too.
    pub fn taking_in(self, other: Bowler) -> Bowler {
        let mut formerly = [self.formerly, other.formerly, vec![other.name]].concat();
        formerly.retain(|name| !name.is(&self.name) && !name.is_made_up());
        formerly.sort_by(Name::order);
        formerly.dedup_by(|a, b| a.is(b));
        Bowler {
            name: self.name,
            hand: if self.hand == Hand::default() { other.hand } else { self.hand },
            bag: if self.bag.is_empty() { other.bag } else { self.bag },
            owner: self.owner || other.owner,
            formerly,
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
