//! One step of a game: a throw meets a rack, and the next throw falls due.
//!
//! Reading a library takes millions of these steps. Inlined into one another, they branch on the
//! kind of throw once instead of four times.

use super::{Ball, Count, LeaveKind, Mark, Pins, Place, Rack, Scoring, Throw, ThrowError};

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

    /// The plainest spelling of `throw`, if it can happen here.
    #[inline(always)]
    fn admit(self, throw: Throw) -> Result<Throw, ThrowError> {
        let first = self.rack == Rack::Full;
        let standing = self.rack.count().unwrap_or(Count::TEN);
        match throw {
            Throw::Strike if !first => Err(ThrowError::StrikeOnSpareAttempt),
            Throw::Spare if first => Err(ThrowError::SpareOnFirstThrow),
            Throw::Split(_) | Throw::Washout(_) if !first => Err(ThrowError::MarkOnSpareAttempt),
            Throw::Split(count) | Throw::Washout(count) if !(1..=8).contains(&count.get()) => {
                Err(ThrowError::ImpossibleMark(count))
            }
            Throw::Count(Count::ZERO) => Ok(Throw::Miss),
            Throw::Count(count) if count == standing => Ok(self.rack.clearing_throw()),
            Throw::Count(count) if count > standing => {
                Err(ThrowError::TooManyPins { down: Count::TEN.less(standing), count })
            }
            Throw::Left(Pins::NONE) => Ok(self.rack.clearing_throw()),
            Throw::Left(left) => match self.rack.pins() {
                Some(stood) if left == stood => Ok(Throw::Miss),
                Some(stood) if (left - stood).is_empty() => Ok(throw),
                Some(stood) => {
                    let fallen = (left - stood).iter().next();
                    fallen.map_or(Ok(throw), |pin| Err(ThrowError::AlreadyDown(pin)))
                }
                None if left.count() > standing => {
                    Err(ThrowError::TooManyStanding { before: standing, after: left.count() })
                }
                None => Ok(throw),
            },
            _ => Ok(throw),
        }
    }

    /// Makes `throw`, if it can happen here.
    #[inline(always)]
    pub(crate) fn shoot(self, throw: Throw, scoring: Scoring) -> Result<Shot, ThrowError> {
        Ok(self.replay(self.admit(throw)?, scoring))
    }

    /// Makes a throw that has been admitted here before.
    #[inline(always)]
    pub(super) fn replay(self, throw: Throw, scoring: Scoring) -> Shot {
        let first = self.rack == Rack::Full;
        let fell = |count: Option<Count>, kind: Option<LeaveKind>| {
            let mark = match (count, kind) {
                (None, _) => Mark::Gap,
                (Some(Count::ZERO), _) => Mark::Miss,
                (Some(count), _) if !first => Mark::Count(count),
                (Some(count), _) if scoring.is_no_tap_strike(count) => Mark::NoTapStrike(count),
                (Some(count), Some(LeaveKind::Split)) => Mark::Split(count),
                (Some(count), Some(LeaveKind::Washout)) => Mark::Washout(count),
                (Some(count), _) => Mark::Count(count),
            };
            (mark, count)
        };
        let (mark, count) = match throw {
            Throw::Strike => (Mark::Strike, self.rack.count()),
            Throw::Spare => (Mark::Spare, self.rack.count()),
            Throw::Miss => (Mark::Miss, Some(Count::ZERO)),
            Throw::Foul => (Mark::Foul, Some(Count::ZERO)),
            Throw::Gap => (Mark::Gap, None),
            Throw::Count(count) => fell(Some(count), None),
            Throw::Split(count) => fell(Some(count), Some(LeaveKind::Split)),
            Throw::Washout(count) => fell(Some(count), Some(LeaveKind::Washout)),
            Throw::Left(left) => {
                fell(self.rack.count().map(|stood| stood.less(left.count())), left.kind())
            }
        };
        Shot { due: self, throw, mark, count }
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

    pub(crate) const fn due(self) -> Due {
        self.due
    }

    /// The throw that falls due next, given whether this one counts as clearing the rack.
    #[inline(always)]
    pub(super) fn following(self, cleared: bool, scoring: Scoring) -> Option<Due> {
        let Place { frame, ball } = self.place();
        let extra_throws = frame.next().is_none() && scoring.has_bonus_throws();
        // A second ball meets a full rack only after a strike in the tenth.
        let earned = cleared || self.rack() == Rack::Full;
        let ball = match ball {
            Ball::First if !cleared || extra_throws => Ball::Second,
            Ball::Second if earned && extra_throws => Ball::Third,
            _ => return Some(Due { place: Place::first_in(frame.next()?), rack: Rack::Full }),
        };
        let rack = match (self.standing(), self.count) {
            _ if cleared => Rack::Full,
            (Some(pins), _) => Rack::Pins(pins),
            (None, Some(count)) => Rack::Count(Count::TEN.less(count)),
            (None, None) => Rack::Unknown,
        };
        Some(Due { place: Place { frame, ball }, rack })
    }
}
