//! One ball, followed from just short of the pins until nothing more is hit.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{BallPath, Disc, HALF_LANE_WIDTH};
use crate::rules::{Pin, Pins};

/// The ball's speed in inches a second, which is 17 miles an hour.
const BALL_SPEED: f64 = 300.0;
/// The ball is followed from this many inches short of the head pin.
const RUN_UP: f64 = 24.0;
/// A roll ends after this many seconds. A pin that would take longer to reach another has come to rest.
const MAX_SECONDS: f64 = 0.6;
/// A roll keeps no more snapshots than this. Discs that are pressed together would otherwise collide
/// without end.
const MAX_SNAPSHOTS: usize = 60;
/// The lane is searched in steps of this many inches for the paths that make a leave.
const SEARCH_STEP: f64 = 0.1;

/// All that happens when one ball is rolled at a leave.
pub struct Roll {
    /// How everything lay at the start, and just after each collision.
    snapshots: Vec<Snapshot>,
}

/// Where everything is, and how it is moving, at one time.
struct Snapshot {
    seconds: f64,
    /// The ball is first, and the pins follow.
    discs: ArrayVec<Disc, 11>,
}

/// A moment at which the ball or a pin is knocked onto a new course.
#[derive(Clone, Copy)]
pub struct Bounce {
    pub seconds: f64,
    /// The disc, as it leaves.
    pub disc: Disc,
    /// The standing pin that it has just knocked down, if that is what it hit.
    pub felled: Option<Pin>,
}

/// A collision that is to come, between the discs at two indices.
struct Collision {
    seconds_from_now: f64,
    first: usize,
    second: usize,
}

impl Snapshot {
    fn at_start(leave: Pins, path: BallPath) -> Snapshot {
        let centre = path.point_at(-RUN_UP);
        let a_second_later = path.point_at(BALL_SPEED - RUN_UP);
        let mut discs = ArrayVec::new();
        discs.push(Disc::ball(centre, a_second_later - centre));
        discs.extend(leave.iter().map(Disc::standing_pin));
        Snapshot { seconds: 0.0, discs }
    }

    fn next_collision(&self) -> Option<Collision> {
        let mut soonest: Option<Collision> = None;
        for (second, pin) in self.discs.iter().enumerate() {
            for (first, disc) in self.discs[..second].iter().enumerate() {
                let Some(seconds_from_now) = disc.time_to_hit(pin) else { continue };
                let is_sooner = soonest.as_ref().is_none_or(|soonest| {
                    seconds_from_now.total_cmp(&soonest.seconds_from_now).is_lt()
                });
                if is_sooner {
                    soonest = Some(Collision { seconds_from_now, first, second });
                }
            }
        }
        soonest
    }

    /// Returns `None` if nothing more is hit before the roll ends.
    fn after_next_collision(&self) -> Option<Snapshot> {
        let Collision { seconds_from_now, first, second } = self.next_collision()?;
        let seconds = self.seconds + seconds_from_now;
        if seconds >= MAX_SECONDS {
            return None;
        }
        let mut discs: ArrayVec<Disc, 11> =
            self.discs.iter().map(|disc| disc.after(seconds_from_now)).collect();
        (discs[first], discs[second]) = discs[first].collide(discs[second]);
        Some(Snapshot { seconds, discs })
    }

    /// Where the discs are at a later time, if nothing is hit until then.
    fn discs_at(&self, seconds: f64) -> impl Iterator<Item = Disc> {
        self.discs.iter().map(move |disc| disc.after(seconds - self.seconds))
    }
}

impl Roll {
    /// Rolls a ball along `path` at the pins of `leave`.
    pub fn simulate(leave: Pins, path: BallPath) -> Roll {
        let start = Snapshot::at_start(leave, path);
        let snapshots = std::iter::successors(Some(start), Snapshot::after_next_collision);
        Roll { snapshots: snapshots.take(MAX_SNAPSHOTS).collect() }
    }

    /// The ball, and then the pins, as they are so many seconds into the roll.
    pub fn discs_at(&self, seconds: f64) -> impl Iterator<Item = Disc> {
        let latest = self.snapshots.iter().rfind(|snapshot| snapshot.seconds <= seconds);
        latest.into_iter().flat_map(move |snapshot| snapshot.discs_at(seconds))
    }

    /// When the ball first meets a pin, if it does.
    pub fn first_hit(&self) -> Option<f64> {
        self.snapshots.get(1).map(|snapshot| snapshot.seconds)
    }

    /// When the last collision happens. It is 0 if there is none.
    pub fn last_hit(&self) -> f64 {
        self.snapshots.last().map_or(0.0, |snapshot| snapshot.seconds)
    }

    /// Every change of course, in order of time. Each collision makes two.
    pub fn bounces(&self) -> Vec<Bounce> {
        let mut bounces = Vec::new();
        for (before, after) in self.snapshots.iter().zip(&self.snapshots[1..]) {
            let Some(Collision { first, second, .. }) = before.next_collision() else { continue };
            for (index, other_index) in [(first, second), (second, first)] {
                let other = before.discs[other_index];
                let felled = if other.is_moving() { None } else { other.pin };
                bounces.push(Bounce { seconds: after.seconds, disc: after.discs[index], felled });
            }
        }
        bounces
    }

    /// The pins that nothing hits.
    pub fn standing(&self) -> Pins {
        self.discs_at(MAX_SECONDS)
            .filter(|disc| !disc.is_moving())
            .filter_map(|disc| disc.pin)
            .collect()
    }
}

impl BallPath {
    /// The stretches across the lane through which this path could be aimed and take all of `leave`.
    pub fn bands_that_make(self, leave: Pins) -> Vec<RangeInclusive<f64>> {
        let last_step = (HALF_LANE_WIDTH / SEARCH_STEP) as i16;
        let mut making_steps = Vec::new();
        for step in -last_step..=last_step {
            let path = self.aimed_at(f64::from(step) * SEARCH_STEP);
            if Roll::simulate(leave, path).standing().is_empty() {
                making_steps.push(step);
            }
        }
        making_steps.chunk_by(|step, next| step + 1 == *next).map(band_around).collect()
    }
}

/// The stretch that some neighbouring steps of the search cover, with half a step at each end.
fn band_around(steps: &[i16]) -> RangeInclusive<f64> {
    let left = f64::from(steps[0]) - 0.5;
    let right = f64::from(steps[steps.len() - 1]) + 0.5;
    left * SEARCH_STEP..=right * SEARCH_STEP
}
