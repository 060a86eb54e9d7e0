//! Each leave's record, and the pins that it costs.

use std::ops::Add;

use super::{
    Figures, Filter, Rate,
    figures::{counted_seats, credits},
};
use crate::{
    rules::{Ball, FrameNumber, LeaveKind, Mark, Pin, Pins, Rack, Scoring, Shot, Throw},
    series::{Seat, Series},
};

/// What came of a first throw's leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    /// A strike, or the game's last throw.
    None,
    Made,
    /// Making it would have added `pins`, and perhaps a fill ball that was never thrown.
    Missed {
        pins: u8,
        fill_ball: bool,
    },
}

impl Attempt {
    /// Of the first throw at `shots[at]`.
    pub fn at(shots: &[Shot], at: usize, scoring: Scoring) -> Attempt {
        let Some(second) = shots.get(at + 1).filter(|next| next.rack() != Rack::Full) else {
            return Attempt::None;
        };
        if second.mark() == Mark::Spare {
            return Attempt::Made;
        }
        let value = |at: usize| shots.get(at).and_then(|shot| shot.value()).map_or(0, |v| v.get());
        let (place, standing) = (shots[at].place(), 10 - value(at) - value(at + 1));
        let after_strike = at > 0 && shots[at - 1].mark().is_strike();
        let opens_frame = place.ball == Ball::First;
        let pins = match scoring {
            Scoring::CurrentFrame => standing + value(at),
            _ if opens_frame => standing * (1 + u8::from(after_strike)) + value(at + 2),
            _ => standing,
        };
        let fill_ball = opens_frame && place.frame == FrameNumber::TENTH;
        Attempt::Missed { pins, fill_ball: fill_ball && scoring.has_bonus_throws() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct LeaveRecord {
    left: u32,
    rate: Rate,
    pins_lost: u32,
    fill_balls_lost: u32,
}

/// Each leave's record, and the number of first throws whose pins are known.
#[derive(Clone, Debug, Default)]
pub(super) struct LeaveTable {
    /// By the leave's bits, and no longer than needed: a league has many bowlers with only totals.
    records: Vec<LeaveRecord>,
    racks: u32,
}

impl Add for LeaveTable {
    type Output = LeaveTable;

    fn add(mut self, other: LeaveTable) -> LeaveTable {
        self.records.resize(self.records.len().max(other.records.len()), LeaveRecord::default());
        for (own, other) in self.records.iter_mut().zip(other.records) {
            own.left += other.left;
            own.rate = own.rate + other.rate;
            own.pins_lost += other.pins_lost;
            own.fill_balls_lost += other.fill_balls_lost;
        }
        LeaveTable { racks: self.racks + other.racks, ..self }
    }
}

/// The leave of a first throw, if it belongs in a per-leave table.
fn leave_of(shot: Shot) -> Option<Pins> {
    match (shot.rack(), shot.throw()) {
        (Rack::Full, Throw::Left(pins)) if !shot.mark().is_strike() => Some(pins),
        _ => None,
    }
}

impl LeaveTable {
    fn get(&self, leave: Pins) -> LeaveRecord {
        self.records.get(usize::from(leave.bits())).copied().unwrap_or_default()
    }

    fn of(&mut self, first: Shot) -> Option<&mut LeaveRecord> {
        let at = usize::from(leave_of(first)?.bits());
        if self.records.len() <= at {
            self.records.resize(at + 1, LeaveRecord::default());
        }
        self.records.get_mut(at)
    }

    pub fn record_leave(&mut self, first: Shot) {
        self.racks += u32::from(first.mark().is_strike() || leave_of(first).is_some());
        if let Some(record) = self.of(first) {
            record.left += 1;
        }
    }

    pub fn record_attempt(&mut self, first: Shot, attempt: Attempt) {
        let Some(record) = self.of(first) else { return };
        record.rate.record(attempt == Attempt::Made);
        if let Attempt::Missed { pins, fill_ball } = attempt {
            record.pins_lost += u32::from(pins);
            record.fill_balls_lost += u32::from(fill_ball);
        }
    }
}

/// One line of the leaves table.
#[derive(Clone, Copy, Debug)]
pub struct LeaveRow {
    pub pins: Pins,
    pub kind: LeaveKind,
    pub left: u32,
    pub rate: Rate,
    pub lost_a_game: f64,
}

impl Figures {
    /// Makeables, then washouts, then splits, each with the most costly first.
    pub fn leaves(&self) -> Vec<LeaveRow> {
        let fill_ball = self.first_balls.mean().unwrap_or(0.0);
        let row = |pins: Pins| {
            let LeaveRecord { left, rate, pins_lost, fill_balls_lost } = self.leaves.get(pins);
            let lost = f64::from(pins_lost) + f64::from(fill_balls_lost) * fill_ball;
            let lost_a_game = self.per_game(lost).unwrap_or(0.0);
            let came_up = left > 0 || rate.chances > 0;
            came_up.then_some(LeaveRow { pins, kind: pins.kind()?, left, rate, lost_a_game })
        };
        let mut rows: Vec<_> = Pins::leaves().filter_map(row).collect();
        rows.sort_by(|a, b| {
            let cost = b.lost_a_game.total_cmp(&a.lost_a_game);
            a.kind.cmp(&b.kind).then(cost).then(b.left.cmp(&a.left)).then(a.pins.cmp(&b.pins))
        });
        rows
    }

    pub fn rate_with(&self, leave: Pins) -> Rate {
        self.leaves.get(leave).rate
    }

    /// How often a pin stands, out of the first throws whose pins are known.
    pub fn stands(&self, pin: Pin) -> Rate {
        let leaves = Pins::leaves().filter(|leave| leave.contains(pin));
        let made = leaves.map(|leave| self.leaves.get(leave).left).sum();
        Rate { made, chances: self.leaves.racks }
    }
}

/// Each time that a leave was left in a series, as the figures count it: the seat, the first
/// throw, and the throw at the leave if there was one.
pub fn record_with(
    series: &Series,
    filter: &Filter,
    leave: Pins,
) -> Vec<(Seat, Shot, Option<Shot>)> {
    let mut times = Vec::new();
    for seat in counted_seats(series, filter) {
        let game = series[seat].game().filter(|game| game.is_finished());
        let Some((game, credited)) = game.zip(credits(series, seat, filter)) else { continue };
        let next = game.shots().skip(1).map(Some).chain([None]);
        let counts = |(first, attempt): &(Shot, Option<Shot>)| {
            let attempt = attempt.filter(|next| next.rack() != Rack::Full);
            leave_of(*first) == Some(leave) && credited(&attempt.unwrap_or(*first))
        };
        let left = game.shots().zip(next).filter(counts);
        times.extend(left.map(|(shot, next)| (seat, shot, next)));
    }
    times
}
