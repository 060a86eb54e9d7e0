//! One step of a game: a throw meets a rack, and the next throw falls due.
//!
//! Reading a library takes millions of these steps. Inlined into one another, they branch on the
//! kind of throw once instead of four times.

use super::{
    Ball, Count, FrameNumber, LeaveKind, Mark, Pins, Place, Rack, Scoring, Throw, ThrowError,
};

/// A throw that is yet to be made: where it goes, and what stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Due {
    place: Place,
    rack: Rack,
}

/// A throw in its place in a game, with what follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    due: Due,
    throw: Throw,
    mark: Mark,
    count: Option<Count>,
}

impl Due {
    pub(crate) const START: Due = Due { place: Place::START, rack: Rack::Full };

    /// Its box on the scoresheet.
    pub const fn place(self) -> Place {
        self.place
    }

    /// What stands.
    pub const fn rack(self) -> Rack {
        self.rack
    }

    /// Makes `throw`, if it can happen here.
    #[inline(always)]
    pub(crate) fn shoot(self, throw: Throw, scoring: Scoring) -> Result<Shot, ThrowError> {
        Ok(self.replay(self.validate(throw)?, scoring))
    }

    /// Checks that `throw` can happen here, and returns its plainest spelling.
    #[inline(always)]
    fn validate(self, throw: Throw) -> Result<Throw, ThrowError> {
        let is_first_throw = self.rack == Rack::Full;
        let standing = self.most_standing();
        match throw {
            Throw::Strike if !is_first_throw => Err(ThrowError::StrikeOnSpareAttempt),
            Throw::Spare if is_first_throw => Err(ThrowError::SpareOnFirstThrow),
            Throw::Split(_) | Throw::Washout(_) if !is_first_throw => {
                Err(ThrowError::MarkOnSpareAttempt)
            }
            // A split or a washout has at least one pin down, and at least two standing.
            Throw::Split(count) | Throw::Washout(count) if !(1..=8).contains(&count.get()) => {
                Err(ThrowError::ImpossibleMark(count))
            }
            Throw::Count(Count::ZERO) => Ok(Throw::Miss),
            Throw::Count(count) if count == standing => Ok(self.rack.clearing_throw()),
            Throw::Count(count) if count > standing => {
                Err(ThrowError::TooManyPins { down: Count::TEN.saturating_sub(standing), count })
            }
            Throw::Left(left) => self.validate_leave(left),
            _ => Ok(throw),
        }
    }

    /// Checks that a throw can leave these pins, and returns its plainest spelling.
    #[inline(always)]
    fn validate_leave(self, left: Pins) -> Result<Throw, ThrowError> {
        if left.is_empty() {
            return Ok(self.rack.clearing_throw());
        }
        let Some(stood) = self.rack.pins() else {
            let before = self.most_standing();
            if left.count() > before {
                return Err(ThrowError::TooManyStanding { before, after: left.count() });
            }
            return Ok(Throw::Left(left));
        };
        let already_down = left - stood;
        // Nearly always there are none, and that is quicker to ask than to search for.
        if !already_down.is_empty()
            && let Some(pin) = already_down.iter().next()
        {
            return Err(ThrowError::AlreadyDown(pin));
        }
        if left == stood { Ok(Throw::Miss) } else { Ok(Throw::Left(left)) }
    }

    /// How many pins stand. After a gap, that could be all ten.
    #[inline(always)]
    fn most_standing(self) -> Count {
        self.rack.count().unwrap_or(Count::TEN)
    }

    /// Makes a throw that has been validated here before.
    #[inline(always)]
    pub(super) fn replay(self, throw: Throw, scoring: Scoring) -> Shot {
        let (mark, count) = match throw {
            Throw::Strike => (Mark::Strike, self.rack.count()),
            Throw::Spare => (Mark::Spare, self.rack.count()),
            Throw::Miss => (Mark::Miss, Some(Count::ZERO)),
            Throw::Foul => (Mark::Foul, Some(Count::ZERO)),
            Throw::Gap => (Mark::Gap, None),
            Throw::Count(count) => (self.mark_for(count, None, scoring), Some(count)),
            Throw::Split(count) => {
                (self.mark_for(count, Some(LeaveKind::Split), scoring), Some(count))
            }
            Throw::Washout(count) => {
                (self.mark_for(count, Some(LeaveKind::Washout), scoring), Some(count))
            }
            Throw::Left(left) => match self.rack.count() {
                Some(stood) => {
                    let count = stood.saturating_sub(left.count());
                    (self.mark_for(count, left.kind(), scoring), Some(count))
                }
                // After a gap, the pins that are left do not tell how many this throw took.
                None => (Mark::Gap, None),
            },
        };
        Shot { due: self, throw, mark, count }
    }

    /// The mark for a throw that takes `count` pins and leaves the rest standing.
    #[inline(always)]
    fn mark_for(self, count: Count, leave_kind: Option<LeaveKind>, scoring: Scoring) -> Mark {
        if count == Count::ZERO {
            return Mark::Miss;
        }
        if self.rack != Rack::Full {
            return Mark::Count(count);
        }
        if scoring.is_no_tap_strike(count) {
            return Mark::NoTapStrike(count);
        }
        match leave_kind {
            Some(LeaveKind::Split) => Mark::Split(count),
            Some(LeaveKind::Washout) => Mark::Washout(count),
            Some(LeaveKind::Makeable) | None => Mark::Count(count),
        }
    }
}

impl Shot {
    /// Its box on the scoresheet.
    pub const fn place(self) -> Place {
        self.due.place
    }

    /// What stood before it.
    pub const fn rack(self) -> Rack {
        self.due.rack
    }

    /// The throw, as it is kept.
    pub const fn throw(self) -> Throw {
        self.throw
    }

    /// What the scoresheet shows.
    pub const fn mark(self) -> Mark {
        self.mark
    }

    /// The pins that it knocked down, if that is known. A foul is none.
    pub const fn count(self) -> Option<Count> {
        self.count
    }

    /// The pins that it scores: its count, or ten for a no-tap strike.
    pub const fn value(self) -> Option<Count> {
        if self.mark.is_strike() { Some(Count::TEN) } else { self.count }
    }

    /// The pins standing after it, if that is known.
    pub const fn standing(self) -> Option<Pins> {
        match self.throw {
            Throw::Strike | Throw::Spare => Some(Pins::NONE),
            Throw::Left(pins) => Some(pins),
            Throw::Miss | Throw::Foul => self.due.rack.pins(),
            _ => None,
        }
    }

    /// Its box and its rack, as they were before it was thrown.
    pub(crate) const fn due(self) -> Due {
        self.due
    }

    /// The throw that falls due next, given whether this one counts as clearing the rack.
    #[inline(always)]
    pub(super) fn next_due(self, cleared: bool, scoring: Scoring) -> Option<Due> {
        let Place { frame, ball } = self.place();
        let has_extra_throws = frame == FrameNumber::TENTH && scoring.has_bonus_throws();
        // A second ball meets a full rack only after a strike in the tenth.
        let earns_third_ball = cleared || self.rack() == Rack::Full;
        let next_ball = match ball {
            Ball::First if !cleared || has_extra_throws => Ball::Second,
            Ball::Second if earns_third_ball && has_extra_throws => Ball::Third,
            _ => return Some(Due { place: Place::first_in(frame.next()?), rack: Rack::Full }),
        };
        let rack = if cleared { Rack::Full } else { self.rack_left() };
        Some(Due { place: Place { frame, ball: next_ball }, rack })
    }

    /// What it leaves for a spare attempt, as exactly as that is known.
    #[inline(always)]
    fn rack_left(self) -> Rack {
        match (self.standing(), self.count) {
            (Some(pins), _) => Rack::Pins(pins),
            (None, Some(count)) => Rack::Count(Count::TEN.saturating_sub(count)),
            (None, None) => Rack::Unknown,
        }
    }
}
