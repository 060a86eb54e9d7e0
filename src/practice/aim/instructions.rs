//! Telling a bowler where to hit a leave, and where to stand for it.

use std::fmt;

use super::{
    choosing::pocket_side,
    target::{Aim, columns_right_of},
};
use crate::{
    rules::Pin,
    series::{Hand, Side},
};

/// By the 3-6-9 system, the feet move this many boards for each column of pins.
const BOARDS_PER_COLUMN: i8 = 3;
/// The feet move this many boards further for a thin hit.
const BOARDS_FOR_A_THIN_HIT: i8 = 2;

/// A move of the feet from the strike line. A move to the left is negative.
struct FootMove {
    boards_right: i8,
}

impl Aim {
    /// Gives a sentence on where to hit, and one on where to stand.
    pub fn instructions(self, hand: Hand) -> [String; 2] {
        let head_pin_remark = match self.side_of_head_pin(hand) {
            Some(side) if side == pocket_side(hand) => ", on your pocket side",
            Some(_) => ", crossing over",
            None => "",
        };
        let where_to_hit = match self {
            Aim::Full(_) | Aim::Between { .. } => format!("Hit it {self}{head_pin_remark}."),
            Aim::Missing(_) => format!("Aim {self}, to fit the ball between."),
            Aim::Thin { far, .. } => {
                format!("Hit it {self}{head_pin_remark}, to slide it into the {far}.")
            }
            Aim::Half { .. } => {
                format!("Hit it {self}{head_pin_remark}. Any thinner leaves the pin behind it.")
            }
            Aim::Count(pins) => format!("Go for the count: take the {pins}."),
        };
        let basis = match self {
            Aim::Thin { .. } | Aim::Half { .. } => "As a first guess",
            _ => "By the 3-6-9 system",
        };
        [where_to_hit, format!("{basis}, {}.", self.foot_move(hand))]
    }

    /// How many boards to the right of the strike line the instructions put the feet.
    pub fn boards_to_move_right(self, hand: Hand) -> i8 {
        self.foot_move(hand).boards_right
    }

    /// The side of the head pin that the ball hits, or `None` if it hits it full or not at all.
    fn side_of_head_pin(self, hand: Hand) -> Option<Side> {
        let across = self.arrival_point(hand).across;
        if self.target_pin(hand) != Pin::HEAD || across == 0.0 {
            None
        } else if across < 0.0 {
            Some(Side::Left)
        } else {
            Some(Side::Right)
        }
    }

    /// By the 3-6-9 system, the bowler keeps the strike target and moves away from the pin's side.
    /// Crossing over counts as one column.
    fn foot_move(self, hand: Hand) -> FootMove {
        if let Aim::Count(pins) = self {
            return Aim::at(pins, hand).foot_move(hand);
        }
        let columns_to_the_left = match (self.side_of_head_pin(hand), hand) {
            (Some(Side::Left), Hand::Right) => 1,
            (Some(Side::Right), Hand::Left) => -1,
            _ => -columns_right_of(Pin::HEAD, self.target_pin(hand)),
        };
        let mut boards_right = BOARDS_PER_COLUMN * columns_to_the_left;
        if let Aim::Thin { pin, far } = self {
            boards_right += BOARDS_FOR_A_THIN_HIT * columns_right_of(pin, far).signum();
        }
        FootMove { boards_right }
    }
}

impl fmt::Display for FootMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.boards_right {
            0 => f.write_str("stay on your strike line"),
            boards @ 1.. => write!(f, "move your feet {boards} boards right"),
            boards => write!(f, "move your feet {} boards left", -boards),
        }
    }
}
