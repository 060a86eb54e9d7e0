//! The time, as it was when the event being handled happened.

use std::cell::OnceCell;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

/// The present time and the time zone. It stands still until `now` is set again.
pub struct Clock {
    pub now: Timestamp,
    /// The zone is looked up on first use. That takes a millisecond, which resuming a series can
    /// do without.
    zone: OnceCell<TimeZone>,
}

impl Clock {
    /// Makes a clock with the system's time and zone.
    pub fn system() -> Clock {
        Clock { now: Timestamp::now(), zone: OnceCell::new() }
    }

    /// Makes a clock that stands at `now`, in UTC.
    #[cfg(test)]
    pub fn at(now: Timestamp) -> Clock {
        Clock { now, zone: TimeZone::UTC.into() }
    }

    pub fn zone(&self) -> &TimeZone {
        self.zone.get_or_init(TimeZone::system)
    }

    /// The local date on which `instant` falls.
    pub fn day_of(&self, instant: Timestamp) -> Date {
        self.zone().to_datetime(instant).date()
    }

    pub fn today(&self) -> Date {
        self.day_of(self.now)
    }
}
