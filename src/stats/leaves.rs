//! Each leave's record, and the pins that it costs.

use std::ops::Add;

use super::{
    Attempts, Counts, Figures, Filter, Rate,
    figures::{counted_seats, credits},
};
use crate::{
    rules::{Ball, FrameNumber, Game, LeaveKind, Mark, Pin, Pins, Rack, Scoring, Shot, Throw},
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
        stayed: u8,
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
        let place = shots[at].place();
        let standing = 10 - value(at) - value(at + 1);
        let after_strike = at > 0 && shots[at - 1].mark().is_strike();
        let opens_frame = place.ball == Ball::First;
        let pins = match scoring {
            Scoring::CurrentFrame => standing + value(at),
            _ if opens_frame => standing * (1 + u8::from(after_strike)) + value(at + 2),
            _ => standing,
        };
        let fill_ball = opens_frame && place.frame == FrameNumber::TENTH;
        Attempt::Missed {
            stayed: standing,
            pins,
            fill_ball: fill_ball && scoring.has_bonus_throws(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct LeaveRecord {
    left: u32,
    attempts: Attempts,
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
            own.attempts += other.attempts;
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
        if let Some(record) = self.of(first) {
            record.attempts.record(first, attempt);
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

/// A leave that was missed, and the pins that making it would have added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open {
    pub first: Shot,
    pub cost: u16,
}

/// In the order that they were bowled.
pub fn opens(game: &Game) -> Vec<Open> {
    let shots = game.all_shots();
    let counts = Counts::so_far([game]);
    let open = |at: usize| {
        let attempt = Attempt::at(&shots, at, game.scoring());
        let mut missed = Attempts::default();
        missed.record(shots[at], attempt);
        let is_known = shots[at..].iter().take(2).all(|shot| shot.mark() != Mark::Gap);
        let is_open = matches!(attempt, Attempt::Missed { .. }) && is_known;
        is_open.then(|| Open { first: shots[at], cost: counts.pins_lost(missed).round() as u16 })
    };
    (0..shots.len()).filter(|&at| shots[at].rack() == Rack::Full).filter_map(open).collect()
}

impl Figures {
    /// Makeables, then washouts, then splits, each with the most costly first.
    pub fn leaves(&self) -> Vec<LeaveRow> {
        let row = |pins: Pins| {
            let LeaveRecord { left, attempts } = self.leaves.get(pins);
            let rate = attempts.rate;
            let lost_a_game = self.counts.lost_a_game(attempts);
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

    /// The makeable leaves that have been missed, the most costly first.
    pub fn costly_leaves(&self) -> Vec<LeaveRow> {
        let mut rows = self.leaves();
        rows.retain(|row| row.kind == LeaveKind::Makeable && row.lost_a_game > 0.0);
        rows
    }

    pub fn rate_with(&self, leave: Pins) -> Rate {
        self.leaves.get(leave).attempts.rate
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

/// How often a leave was made in a series, of the times that it was thrown at.
pub fn rate_in(series: &Series, filter: &Filter, leave: Pins) -> Rate {
    let mut rate = Rate::default();
    let attempts = record_with(series, filter, leave).into_iter().filter_map(|(.., next)| next);
    for shot in attempts.filter(|shot| shot.rack() != Rack::Full) {
        rate.record(shot.mark() == Mark::Spare);
    }
    rate
}
