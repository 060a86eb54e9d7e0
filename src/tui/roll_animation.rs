//! The timing of the only animation, which is a simulated ball rolling into the pins.

use jiff::{SignedDuration, Timestamp};

const DURATION: SignedDuration = SignedDuration::from_millis(1200);
const FRAME_INTERVAL: SignedDuration = SignedDuration::from_millis(33);

/// The clock of a rolling ball. By default no ball is rolling.
#[derive(Clone, Copy, Default)]
pub struct RollAnimation {
    start: Option<Timestamp>,
}

impl RollAnimation {
    pub fn starting_at(start: Timestamp) -> RollAnimation {
        RollAnimation { start: Some(start) }
    }

    /// How far through the roll the ball is, from 0 to 1, or `None` if it is not rolling.
    pub fn progress(self, now: Timestamp) -> Option<f64> {
        let progress = now.duration_since(self.start?).div_duration_f64(DURATION);
        if (0.0..1.0).contains(&progress) { Some(progress) } else { None }
    }

    /// When to draw again, if the ball is rolling.
    pub fn next_frame(self, now: Timestamp) -> Option<Timestamp> {
        let is_rolling = self.progress(now).is_some();
        if is_rolling { now.checked_add(FRAME_INTERVAL).ok() } else { None }
    }
}
