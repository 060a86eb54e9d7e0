//! The clock of the one thing that moves: a simulated ball.

use jiff::{SignedDuration, Timestamp};

const LENGTH: SignedDuration = SignedDuration::from_millis(1200);
const FRAME: SignedDuration = SignedDuration::from_millis(33);

/// When the ball was let go, if it was.
#[derive(Clone, Copy, Default)]
pub struct Rolling(Option<Timestamp>);

impl Rolling {
    pub fn since(now: Timestamp) -> Rolling {
        Rolling(Some(now))
    }

    /// From 0 to 1, and `None` once it is over.
    pub fn progress(self, now: Timestamp) -> Option<f64> {
        Some(now.duration_since(self.0?).div_duration_f64(LENGTH))
            .filter(|part| (0.0..1.0).contains(part))
    }

    pub fn next_frame(self, now: Timestamp) -> Option<Timestamp> {
        self.progress(now).and_then(|_| now.checked_add(FRAME).ok())
    }
}
