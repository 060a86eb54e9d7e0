//! The time, as it was when the event being handled happened.

use std::cell::OnceCell;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

pub struct Clock {
    pub now: Timestamp,
    /// Finding the system's takes a millisecond, which resuming a series can do without.
    zone: OnceCell<TimeZone>,
}

impl Clock {
    pub fn system() -> Clock {
        Clock { now: Timestamp::now(), zone: OnceCell::new() }
    }

    #[cfg(test)]
    pub fn at(now: Timestamp) -> Clock {
        Clock { now, zone: TimeZone::UTC.into() }
    }

    pub fn zone(&self) -> &TimeZone {
        self.zone.get_or_init(TimeZone::system)
    }

    pub fn day_of(&self, instant: Timestamp) -> Date {
        self.zone().to_datetime(instant).date()
    }

    pub fn today(&self) -> Date {
        self.day_of(self.now)
    }
}
