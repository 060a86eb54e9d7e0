//! The advised shot, rolled in the simulation.

use std::ops::RangeInclusive;

use super::Aim;
use crate::{
    rules::Pins,
    series::{Boards, Hand},
    simulation::{ARROWS_DISTANCE, BallPath, Board, LANE_LENGTH, Roll},
    text::pluralize,
};

/// The advice for a shot could mean a board this far to either side of its exact point.
const BOARDS_OF_LATITUDE: i8 = 2;
/// The strike ball is laid down this many boards from the middle, toward the bowling hand.
const STRIKE_BOARDS_TOWARD_THE_HAND: i8 = 3;
const MIDDLE_BOARD_NUMBER: f64 = 20.0;

/// A shot at a leave, from the advised place on the foul line. It can be rolled at any board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpareShot {
    pub leave: Pins,
    /// The board on which the ball should arrive.
    pub advised: Board,
    pub hand: Hand,
    pub stance: Stance,
    path: BallPath,
}

/// Where the bowler is told to stand for a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    /// By the 3-6-9 system, so that the ball starts on one board in place of the strike ball's.
    Moved { from: Board, to: Board },
    /// On the bowler's own line.
    OwnLine(Boards),
}

/// A key that is least for the best board to advise. Its fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BoardFaults {
    pins_left: u8,
    pins_left_by_neighbours: u8,
    boards_from_advice: i8,
    /// Of two boards that are otherwise equal, the one nearer the bowling hand is better.
    boards_away_from_hand: i8,
}

impl SpareShot {
    /// Simulates a ball at each board that the advice could mean, and takes the one with the most
    /// room for error. So a freak carom from somewhere else is never the shot.
    pub fn best_for(leave: Pins, hand: Hand) -> SpareShot {
        let aim = Aim::at(leave, hand);
        let target = aim.arrival_point(hand);
        let strike_start =
            Board::default().moved_right(STRIKE_BOARDS_TOWARD_THE_HAND * rightward_sign_of(hand));
        let start = strike_start.moved_right(aim.boards_to_move_right(hand));
        let mut shot = SpareShot {
            leave,
            advised: Board::nearest(target.across),
            hand,
            stance: Stance::Moved { from: strike_start, to: start },
            path: BallPath { at_foul_line: start.inches_right_of_middle(), through: target },
        };
        let best_offset = (-BOARDS_OF_LATITUDE..=BOARDS_OF_LATITUDE)
            .min_by_key(|&boards_right| shot.faults_at_offset(boards_right, hand))
            .unwrap_or(0);
        shot.advised = shot.advised.moved_right(best_offset);
        shot
    }

    /// Judges the board that is so many to the right of the one advised so far.
    fn faults_at_offset(&self, boards_right: i8, hand: Hand) -> BoardFaults {
        let board = self.advised.moved_right(boards_right);
        let boards_toward_hand = boards_right * rightward_sign_of(hand);
        BoardFaults {
            pins_left: self.pins_left(board),
            pins_left_by_neighbours: self.pins_left(board.moved_right(-1))
                + self.pins_left(board.moved_right(1)),
            boards_from_advice: boards_right.abs(),
            boards_away_from_hand: -boards_toward_hand,
        }
    }

    /// The same shot, rolled over the target of the bowler's own line as nearly as the lane allows.
    pub fn on_own_line(mut self, line: Boards) -> SpareShot {
        let at_arrows = self.board_numbered(line.target.number()).inches_right_of_middle();
        let arrows_to_pins = LANE_LENGTH - ARROWS_DISTANCE + self.path.through.along;
        let slope = (self.advised.inches_right_of_middle() - at_arrows) / arrows_to_pins;
        let start = Board::nearest(at_arrows - slope * ARROWS_DISTANCE);
        self.path.at_foul_line = start.inches_right_of_middle();
        self.stance = Stance::OwnLine(line);
        self
    }

    /// The board nearest to a number. Bowlers count from the gutter on their bowling hand's side.
    pub fn board_numbered(&self, number: f64) -> Board {
        let boards_toward_hand = (MIDDLE_BOARD_NUMBER - number.round()) as i8;
        Board::default().moved_right(boards_toward_hand * rightward_sign_of(self.hand))
    }

    /// The ball's path when it is aimed at this board.
    pub fn path_to(&self, aim: Board) -> BallPath {
        self.path.aimed_at(aim.inches_right_of_middle())
    }

    /// Simulates a ball that is aimed at this board.
    pub fn roll(&self, aim: Board) -> Roll {
        Roll::simulate(self.leave, self.path_to(aim))
    }

    fn pins_left(&self, aim: Board) -> u8 {
        self.roll(aim).standing().count().get()
    }

    /// The stretches across the lane in which the ball makes the leave, in inches to the right of
    /// its middle.
    pub fn bands(&self) -> Vec<RangeInclusive<f64>> {
        self.path.bands_that_make(self.leave)
    }

    /// Whether a ball aimed at this board takes as many pins as the advised shot does.
    pub fn is_good(&self, aim: Board) -> bool {
        self.pins_left(aim) <= self.pins_left(self.advised)
    }

    /// Says what a ball aimed at this board leaves, and by how much it missed.
    pub fn describe_outcome(&self, aim: Board) -> String {
        let standing = self.roll(aim).standing();
        if standing.is_empty() {
            return "That makes it.".into();
        }
        let boards_to_move_right = Board::all()
            .filter(|&board| self.is_good(board))
            .map(|board| board.boards_right_of(aim))
            .min_by_key(|boards| boards.abs())
            .unwrap_or(0);
        if boards_to_move_right == 0 {
            return format!("That leaves the {standing}, as the advised shot does.");
        }
        let distance = pluralize(boards_to_move_right.unsigned_abs(), "board");
        let side = if boards_to_move_right > 0 { "left" } else { "right" };
        format!("That leaves the {standing}. The ball missed by {distance}, to the {side}.")
    }
}

/// Gives 1 for the right hand and -1 for the left, since distances across the lane run to the right.
fn rightward_sign_of(hand: Hand) -> i8 {
    if hand == Hand::Right { 1 } else { -1 }
}

/// Over how many inches of the lane these bands make a leave, to the nearest tenth.
pub fn window_in_inches(bands: &[RangeInclusive<f64>]) -> f64 {
    let inches = bands.iter().fold(0.0, |sum, band| sum + band.end() - band.start());
    (10.0 * inches).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::college_record;

    fn window_of(leave: Pins) -> f64 {
        window_in_inches(&SpareShot::best_for(leave, Hand::Right).bands())
    }

    #[test]
    fn the_advised_shot_makes_every_leave_that_bowlers_fairly_often_make() {
        let mut missed = Vec::new();
        for leave in Pins::leaves() {
            let (_, rate) = college_record(leave);
            if rate.made < 2 || rate.share() < Some(0.1) {
                continue;
            }
            for hand in [Hand::Right, Hand::Left] {
                let shot = SpareShot::best_for(leave, hand);
                if shot.pins_left(shot.advised) > 0 {
                    missed.push(format!("{leave} {hand}"));
                }
            }
        }
        assert!(missed.is_empty(), "{missed:?}");
    }

    #[test]
    fn a_left_handers_shot_is_the_mirror_image() {
        for leave in Pins::leaves() {
            let right_handed = SpareShot::best_for(leave, Hand::Right).advised;
            let left_handed = SpareShot::best_for(leave.mirrored(), Hand::Left).advised;
            assert_eq!(
                right_handed.inches_right_of_middle(),
                -left_handed.inches_right_of_middle(),
                "{leave}"
            );
        }
    }

    fn mean(values: &[f64]) -> f64 {
        values.iter().sum::<f64>() / values.len() as f64
    }

    fn covariance(first: &[f64], second: &[f64]) -> f64 {
        let products: Vec<_> =
            first.iter().zip(second).map(|(x, y)| (x - mean(first)) * (y - mean(second))).collect();
        mean(&products)
    }

    #[test]
    fn windows_follow_the_real_rates() {
        let mut windows = Vec::new();
        let mut shares_made = Vec::new();
        for leave in Pins::leaves() {
            let (_, rate) = college_record(leave);
            if rate.chances >= 15 {
                windows.push(window_of(leave));
                shares_made.push(rate.share().unwrap());
            }
        }
        let spreads = covariance(&windows, &windows) * covariance(&shares_made, &shares_made);
        let correlation = covariance(&windows, &shares_made) / spreads.sqrt();
        println!("{} leaves: r = {correlation:.2}", windows.len());
        assert!(correlation > 0.88);

        let easiest_first =
            ["5", "10", "3-10", "5-7", "7-10"].map(|leave| window_of(leave.parse().unwrap()));
        assert!(easiest_first.is_sorted_by(|easier, harder| easier > harder), "{easiest_first:?}");
        assert_eq!(easiest_first[4], 0.0);
    }

    #[test]
    fn a_ball_on_the_bowlers_own_line_crosses_their_target() {
        for (leave, hand, inches) in [("10", Hand::Right, 5.3), ("7", Hand::Left, -5.3)] {
            let line = "30/15".parse().unwrap();
            let shot = SpareShot::best_for(leave.parse().unwrap(), hand).on_own_line(line);
            let at_arrows = shot.path_to(shot.advised).point_at(ARROWS_DISTANCE - LANE_LENGTH);
            assert!((at_arrows.across - inches).abs() < 0.5, "{at_arrows:?}");
        }
    }

    #[test]
    fn a_miss_says_by_how_much() {
        let shot = SpareShot::best_for("5".parse().unwrap(), Hand::Right);
        assert_eq!(
            [6, 8, -7].map(|boards| shot.describe_outcome(shot.advised.moved_right(boards))),
            [
                "That makes it.",
                "That leaves the 5. The ball missed by 2 boards, to the right.",
                "That leaves the 5. The ball missed by 1 board, to the left."
            ]
        );
    }
}
