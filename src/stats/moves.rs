//! The moves that a bowler made in one night, and what they threw between them.

use crate::{
    rules::Shot,
    series::{Boards, Lane, Seat, Series, Side, ThrowOnLine},
    text::{Name, capitalize},
};

/// A bowler's lines on one lane, in the order that they were used.
#[derive(Clone, Debug, PartialEq)]
pub struct LaneMoves {
    /// This is `None` if the lane was not one of a pair.
    pub side: Option<Side>,
    /// This is `None` if the lane has no number, or if the bowler went on to another pair.
    pub lane: Option<Lane>,
    /// There is always at least one.
    pub stays: Vec<Stay>,
}

/// The first throws from one move to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Stay {
    pub boards: Boards,
    /// There is always at least one.
    pub throws: Vec<(Seat, Shot)>,
}

impl LaneMoves {
    /// Returns a bowler's moves on each lane, with the left lane first.
    pub fn of_night(series: &Series, bowler: &Name) -> Vec<LaneMoves> {
        LaneMoves::of_throws(series, &series.throws_on_lines(bowler))
    }

    /// Sorts some of one bowler's throws by their lanes, with the left lane first.
    pub(super) fn of_throws(series: &Series, throws: &[ThrowOnLine]) -> Vec<LaneMoves> {
        let mut lanes = Vec::new();
        for side in [Some(Side::Left), Some(Side::Right), None] {
            let mut moves = LaneMoves { side, lane: None, stays: Vec::new() };
            for throw in throws {
                if series.side_of_pair(throw.seat, throw.place.frame) == side {
                    moves.add_throw(series, throw);
                }
            }
            if !moves.stays.is_empty() {
                lanes.push(moves);
            }
        }
        lanes
    }

    fn add_throw(&mut self, series: &Series, throw: &ThrowOnLine) {
        let Some(shot) = shot_of(series, throw) else { return };
        let lane = series.lane(throw.seat, throw.place.frame);
        self.lane = if self.stays.is_empty() || self.lane == lane { lane } else { None };
        match self.stays.last_mut() {
            Some(stay) if stay.boards == throw.boards => stay.throws.push((throw.seat, shot)),
            _ => self.stays.push(Stay { boards: throw.boards, throws: vec![(throw.seat, shot)] }),
        }
    }

    pub fn began(&self) -> Option<Boards> {
        self.stays.first().map(|stay| stay.boards)
    }

    pub fn ended(&self) -> Option<Boards> {
        self.stays.last().map(|stay| stay.boards)
    }

    /// Names the lane, as `Lane 7` or else as `Left lane`.
    pub fn title(&self) -> String {
        match (self.lane, self.side) {
            (Some(lane), _) => format!("Lane {lane}"),
            (None, Some(side)) => capitalize(format_args!("{side} lane")),
            (None, None) => "One lane".into(),
        }
    }
}

pub(super) fn shot_of(series: &Series, throw: &ThrowOnLine) -> Option<Shot> {
    series[throw.seat].game()?.shots().find(|shot| shot.place() == throw.place)
}
