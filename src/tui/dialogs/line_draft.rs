//! One line in the line dialog: what it was, and what it is being changed to.

use super::text_input::TextInput;
use crate::{
    series::{Boards, FeetBoard, Hand, Side, TargetBoard, ValueError},
    text::{Name, or_blank},
};

// Someone who has no line yet starts from the middle of the approach, and the second arrow.
const STARTING_FEET: f64 = 20.0;
const STARTING_TARGET: f64 = 10.0;

/// A line that the dialog offers to change.
#[derive(Clone)]
pub struct OfferedLine {
    /// Whose line it is, and what for.
    pub label: String,
    pub hand: Hand,
    pub boards: Option<Boards>,
    pub ball: Option<Name>,
    /// The balls to choose from.
    pub bag: Vec<Name>,
    /// Whether the line was noted just here, as opposed to carried on from earlier.
    pub is_removable: bool,
}

/// What is to become of an offered line.
pub enum LineChange {
    Set { boards: Option<Boards>, ball: Option<Name> },
    Remove,
}

/// An offered line, with the fields in which it is changed.
pub struct LineDraft {
    pub offered: OfferedLine,
    pub boards_input: TextInput,
    pub ball_input: TextInput,
}

impl LineDraft {
    pub fn new(offered: OfferedLine) -> LineDraft {
        let mut boards_input = TextInput::new(or_blank(offered.boards));
        boards_input.placeholder = "as in 20 10".into();
        let mut ball_input = TextInput::new(or_blank(offered.ball.as_ref()));
        ball_input.known_names = offered.bag.clone();
        LineDraft { offered, boards_input, ball_input }
    }

    /// Returns the line that is typed or, while that is none, the one that was offered.
    pub fn boards(&self) -> Option<Boards> {
        self.boards_input.text().parse().ok().or(self.offered.boards)
    }

    /// Returns what has been changed, if anything has.
    pub fn change(&self) -> Result<Option<LineChange>, ValueError> {
        let boards = match self.boards_input.text() {
            "" => self.offered.boards,
            text => Some(text.parse()?),
        };
        let ball = Name::new(self.ball_input.text());
        if boards == self.offered.boards && ball == self.offered.ball {
            return Ok(None);
        }
        Ok(Some(LineChange::Set { boards, ball }))
    }

    pub fn set_feet(&mut self, feet: FeetBoard) {
        self.set_boards(Boards { feet, ..self.boards_to_move() });
    }

    pub fn set_target(&mut self, target: TargetBoard) {
        self.set_boards(Boards { target, ..self.boards_to_move() });
    }

    pub fn nudge_feet(&mut self, toward: Side) {
        let feet = self.boards_to_move().feet.number() + self.one_board(toward);
        self.set_feet(FeetBoard::nearest(feet));
    }

    pub fn nudge_target(&mut self, toward: Side) {
        let target = self.boards_to_move().target.number() + self.one_board(toward);
        self.set_target(TargetBoard::nearest(target));
    }

    /// Boards are counted from the ball side, so a move away from that side is to a higher one.
    fn one_board(&self, toward: Side) -> f64 {
        match (self.offered.hand, toward) {
            (Hand::Right, Side::Left) | (Hand::Left, Side::Right) => 1.0,
            (Hand::Right, Side::Right) | (Hand::Left, Side::Left) => -1.0,
        }
    }

    fn boards_to_move(&self) -> Boards {
        self.boards().unwrap_or(Boards {
            feet: FeetBoard::nearest(STARTING_FEET),
            target: TargetBoard::nearest(STARTING_TARGET),
        })
    }

    fn set_boards(&mut self, boards: Boards) {
        self.boards_input.set_text(&boards.to_string());
        self.boards_input.select_all();
    }

    /// Says the move as a bowler would, such as `2 and 1 left`.
    pub fn describe_move(&self) -> Option<String> {
        let from = self.offered.boards?;
        let to = self.boards()?;
        let feet = to.feet.number() - from.feet.number();
        let target = to.target.number() - from.target.number();
        let (feet_side, target_side) = (self.side_of_move(feet), self.side_of_move(target));
        let (feet, target) = (feet.abs(), target.abs());
        let description = match (feet_side, target_side) {
            (None, None) => return None,
            (Some(side), None) => format!("feet {feet} {side}, same target"),
            (None, Some(side)) => format!("same feet, target {target} {side}"),
            (Some(side), Some(other)) if side == other => format!("{feet} and {target} {side}"),
            (Some(side), Some(other)) => format!("feet {feet} {side}, target {target} {other}"),
        };
        Some(description)
    }

    fn side_of_move(&self, boards: f64) -> Option<Side> {
        [Side::Left, Side::Right].into_iter().find(|&side| boards * self.one_board(side) > 0.0)
    }
}
