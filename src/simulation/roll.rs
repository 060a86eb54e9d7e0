//! One ball, from just short of the pins until nothing more is hit.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{BALL_RADIUS, HALF_LANE, LANE_LENGTH, PIN_RADIUS, Point};
use crate::rules::{Pin, Pins};

const BALL_POUNDS: f64 = 15.0;
const PIN_POUNDS: f64 = 3.5;
const REBOUND: f64 = 0.67;
/// A pin that has been hit topples, and so sweeps more of the deck.
const TOPPLED_RADIUS: f64 = 3.5;
/// 17 miles an hour.
const SPEED: f64 = 300.0;
/// The ball is followed from this far short of the head pin.
const RUN_UP: f64 = 24.0;
/// A pin that would take longer to reach another has come to rest.
const LONGEST: f64 = 0.6;
/// Discs that are pressed together would otherwise collide without end.
const MOST_COLLISIONS: usize = 60;
/// How finely the lane is searched for the lines that make a leave.
const STEP: f64 = 0.1;

/// The ball's straight path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub at_foul_line: f64,
    pub through: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// `None` for the ball.
    pub pin: Option<Pin>,
    pub centre: Point,
    velocity: Point,
}

/// The ball, and then the pins.
type Discs = ArrayVec<Disc, 11>;

/// How everything lay at the start, and just after each collision.
pub struct Roll(Vec<(f64, Discs)>);

impl Line {
    pub fn at(self, along: f64) -> Point {
        let part = (along + LANE_LENGTH) / (self.through.along + LANE_LENGTH);
        Point {
            across: self.at_foul_line + (self.through.across - self.at_foul_line) * part,
            along,
        }
    }

    pub fn aimed(self, across: f64) -> Line {
        Line { through: Point { across, ..self.through }, ..self }
    }

    /// The stretches across the lane that it could be aimed through, and make the leave.
    pub fn bands(self, leave: Pins) -> Vec<RangeInclusive<f64>> {
        let steps = (HALF_LANE / STEP) as i16;
        let makes =
            |&step: &i16| Roll::of(leave, self.aimed(f64::from(step) * STEP)).standing().is_empty();
        let made = Vec::from_iter((-steps..=steps).filter(makes));
        let band = |run: &[i16]| {
            (f64::from(run[0]) - 0.5) * STEP..=(f64::from(run[run.len() - 1]) + 0.5) * STEP
        };
        made.chunk_by(|one, next| one + 1 == *next).map(band).collect()
    }
}

impl Disc {
    pub fn is_moving(&self) -> bool {
        self.velocity != Point::default()
    }

    pub fn radius(&self) -> f64 {
        if self.pin.is_some() { PIN_RADIUS } else { BALL_RADIUS }
    }

    fn after(self, seconds: f64) -> Disc {
        Disc { centre: self.centre + self.velocity * seconds, ..self }
    }

    fn pounds(&self) -> f64 {
        if self.pin.is_some() { PIN_POUNDS } else { BALL_POUNDS }
    }

    /// How long until it meets a pin, if it will.
    fn meets(&self, pin: &Disc) -> Option<f64> {
        let (apart, closing) = (pin.centre - self.centre, self.velocity - pin.velocity);
        let approach = Some(apart.dot(closing)).filter(|&approach| approach > 1e-6)?;
        let radius = |disc: &Disc| if disc.is_moving() { TOPPLED_RADIUS } else { PIN_RADIUS };
        let reach =
            if self.pin.is_some() { radius(self) + radius(pin) } else { BALL_RADIUS + PIN_RADIUS };
        let room = approach * approach - closing.dot(closing) * (apart.dot(apart) - reach * reach);
        let seconds =
            (room >= 0.0).then(|| ((approach - room.sqrt()) / closing.dot(closing)).max(0.0))?;
        let is_in_the_gutter =
            self.pin.is_none() && self.after(seconds).centre.across.abs() > HALF_LANE;
        (!is_in_the_gutter).then_some(seconds)
    }

    fn rebound(self, other: Disc) -> (Disc, Disc) {
        let apart = other.centre - self.centre;
        let normal = apart * apart.length().recip();
        let closing = (self.velocity - other.velocity).dot(normal);
        let impulse =
            normal * ((1.0 + REBOUND) * closing / (self.pounds().recip() + other.pounds().recip()));
        (
            Disc { velocity: self.velocity - impulse * self.pounds().recip(), ..self },
            Disc { velocity: other.velocity + impulse * other.pounds().recip(), ..other },
        )
    }
}

/// How long until the next collision, and between which two.
fn next_collision(discs: &[Disc]) -> Option<(f64, usize, usize)> {
    let pairs = (0..discs.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
    let collisions =
        pairs.filter_map(|(one, other)| Some((discs[one].meets(&discs[other])?, one, other)));
    collisions.min_by(|a, b| a.0.total_cmp(&b.0))
}

impl Roll {
    pub fn of(leave: Pins, line: Line) -> Roll {
        let centre = line.at(-RUN_UP);
        let ball = Disc { pin: None, centre, velocity: line.at(SPEED - RUN_UP) - centre };
        let pins = leave.iter().map(|pin| Disc {
            pin: Some(pin),
            centre: Point::of(pin),
            velocity: Point::default(),
        });
        let next = |(now, discs): &(f64, Discs)| {
            let (wait, one, other) =
                next_collision(discs).filter(|(wait, ..)| now + wait < LONGEST)?;
            let mut discs: Discs = discs.iter().map(|disc| disc.after(wait)).collect();
            (discs[one], discs[other]) = discs[one].rebound(discs[other]);
            Some((now + wait, discs))
        };
        let start = (0.0, [ball].into_iter().chain(pins).collect());
        Roll(std::iter::successors(Some(start), next).take(MOST_COLLISIONS).collect())
    }

    /// The ball, and then the pins.
    pub fn at(&self, seconds: f64) -> impl Iterator<Item = Disc> {
        let latest = self.0.iter().rfind(|(when, _)| *when <= seconds);
        latest
            .into_iter()
            .flat_map(move |(when, discs)| discs.iter().map(move |disc| disc.after(seconds - when)))
    }

    /// When the ball first meets a pin, if it does.
    pub fn first_hit(&self) -> Option<f64> {
        self.0.get(1).map(|&(when, _)| when)
    }

    pub fn standing(&self) -> Pins {
        self.at(LONGEST).filter(|disc| !disc.is_moving()).filter_map(|disc| disc.pin).collect()
    }
}
