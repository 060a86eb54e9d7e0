//! The advised shot, rolled in the simulation.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::Aim;
use crate::{
    rules::Pins,
    series::Hand,
    simulation::{Board, Line, Point, Roll},
    text::counted,
};

/// The words of an aim cover this many boards to either side.
const LATITUDE: i8 = 2;
/// The ball is laid down this share of the way across from the pin's side of the lane...
const ACROSS_THE_LANE: f64 = 0.8;
/// ...and so many inches toward the bowling hand.
const TOWARD_THE_HAND: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpareShot {
    pub leave: Pins,
    /// Where the ball should arrive.
    pub advised: Board,
    line: Line,
}

impl SpareShot {
    /// Of the boards that the advice could mean, the one with the most room for error. So a freak
    /// carom from somewhere else is never the shot.
    pub fn at(leave: Pins, hand: Hand) -> SpareShot {
        let through: Point = Aim::at(leave, hand).arrival(hand);
        let outward = if hand == Hand::Right { 1 } else { -1 };
        let at_foul_line = TOWARD_THE_HAND * f64::from(outward) - ACROSS_THE_LANE * through.across;
        let shot = SpareShot {
            leave,
            advised: Board::nearest(through.across),
            line: Line { at_foul_line, through },
        };
        let left = |board: Board| shot.roll(board).standing().count().get();
        let faults = |&off: &i8| {
            let board = shot.advised.moved(off);
            (
                left(board),
                left(board.moved(-1)) + left(board.moved(1)),
                off.abs(),
                Reverse(off * outward),
            )
        };
        SpareShot {
            advised: shot.advised.moved((-LATITUDE..=LATITUDE).min_by_key(faults).unwrap_or(0)),
            ..shot
        }
    }

    pub fn line(&self, aim: Board) -> Line {
        self.line.aimed(aim.across())
    }

    pub fn roll(&self, aim: Board) -> Roll {
        Roll::of(self.leave, self.line(aim))
    }

    /// Where the ball makes it.
    pub fn bands(&self) -> Vec<RangeInclusive<f64>> {
        self.line.bands(self.leave)
    }

    /// Whether it takes as many pins as the advised shot does.
    pub fn is_good(&self, aim: Board) -> bool {
        let [own, advised] = [aim, self.advised].map(|board| self.roll(board).standing().count());
        own <= advised
    }

    /// What falls, and by how much it missed.
    pub fn outcome(&self, aim: Board) -> String {
        let standing = self.roll(aim).standing();
        let nearest =
            Board::all().filter(|&board| self.is_good(board)).map(|board| board.right_of(aim));
        match nearest.min_by_key(|boards| boards.abs()).unwrap_or(0) {
            _ if standing.is_empty() => "That makes it.".into(),
            0 => format!("That leaves the {standing}, as the advised shot does."),
            boards => format!(
                "That leaves the {standing}. The ball missed by {}, to the {}.",
                counted(boards.unsigned_abs(), "board"),
                if boards > 0 { "left" } else { "right" }
            ),
        }
    }
}

/// Over how many inches of the lane the ball makes a leave, to a tenth.
pub fn window(bands: &[RangeInclusive<f64>]) -> f64 {
    (10.0 * bands.iter().fold(0.0, |sum, band| sum + band.end() - band.start())).round() / 10.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::college;

    fn window_of(leave: Pins) -> f64 {
        window(&SpareShot::at(leave, Hand::Right).bands())
    }

    #[test]
    fn the_advised_shot_makes_every_leave_that_bowlers_fairly_often_make() {
        let is_fair =
            |&leave: &Pins| college(leave).1.made >= 2 && college(leave).1.share() >= Some(0.1);
        let both_ways = Pins::leaves()
            .filter(is_fair)
            .flat_map(|leave| [(leave, Hand::Right), (leave, Hand::Left)]);
        let missed = both_ways.filter(|&(leave, hand)| {
            let shot = SpareShot::at(leave, hand);
            !shot.roll(shot.advised).standing().is_empty()
        });
        assert_eq!(Vec::from_iter(missed.map(|(leave, hand)| format!("{leave} {hand}"))), [""; 0]);
    }

    #[test]
    fn a_left_handers_shot_is_the_mirror_image() {
        for leave in Pins::leaves() {
            let [right, left] = [(leave, Hand::Right), (leave.mirrored(), Hand::Left)]
                .map(|(leave, hand)| SpareShot::at(leave, hand).advised);
            assert_eq!(right.across(), -left.across(), "{leave}");
        }
    }

    #[test]
    fn windows_follow_the_real_rates() {
        let common = Pins::leaves().filter(|&leave| college(leave).1.chances >= 15);
        let pairs = Vec::from_iter(
            common.map(|leave| [window_of(leave), college(leave).1.share().unwrap()]),
        );
        let mean =
            |side: usize| pairs.iter().map(|pair| pair[side]).sum::<f64>() / pairs.len() as f64;
        let together = |a: usize, b: usize| {
            pairs.iter().map(|pair| (pair[a] - mean(a)) * (pair[b] - mean(b))).sum::<f64>()
        };
        let correlation = together(0, 1) / (together(0, 0) * together(1, 1)).sqrt();
        println!("{} leaves: r = {correlation:.2}", pairs.len());
        assert!(correlation > 0.88);
        let windows =
            ["5", "10", "3-10", "5-7", "7-10"].map(|leave| window_of(leave.parse().unwrap()));
        assert!(windows.is_sorted_by(|a, b| a > b) && windows[4] == 0.0, "{windows:?}");
    }

    #[test]
    fn a_miss_says_by_how_much() {
        let shot = SpareShot::at("5".parse().unwrap(), Hand::Right);
        assert_eq!(
            [6, 8, -7].map(|boards| shot.outcome(shot.advised.moved(boards))),
            [
                "That makes it.",
                "That leaves the 5. The ball missed by 2 boards, to the right.",
                "That leaves the 5. The ball missed by 1 board, to the left."
            ]
        );
    }
}
