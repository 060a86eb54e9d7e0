//! The dotted tracks that show where the ball and the pins went, and what hit each pin that fell.

use std::f64::consts::TAU;

use crate::{
    rules::Pin,
    simulation::{BALL_RADIUS, Bounce, Disc, LanePoint, PIN_RADIUS, Roll},
};

/// At least this many seconds of a roll are shown, in slow motion.
const LEAST_SECONDS_SHOWN: f64 = 0.36;
/// A roll is shown for this long after its last collision, so that the pin is seen to go.
const SECONDS_AFTER_LAST_HIT: f64 = 0.06;
const INCHES_BETWEEN_DOTS: f64 = 1.0;
const DOTS_AROUND_THE_BALL: u16 = 28;

/// One dot of a track.
pub struct TrackPoint {
    /// The pin that left it, or `None` for the ball.
    pub pin: Option<Pin>,
    pub point: LanePoint,
}

/// How much of a roll is shown. It takes in every collision.
pub fn seconds_shown(roll: &Roll) -> f64 {
    LEAST_SECONDS_SHOWN.max(roll.last_hit() + SECONDS_AFTER_LAST_HIT)
}

/// The tracks as they are so many seconds into a roll.
pub fn tracks(roll: &Roll, seconds: f64) -> Vec<TrackPoint> {
    let mut bounces = roll.bounces();
    bounces.retain(|bounce| bounce.seconds <= seconds);
    let mut dots = Vec::new();
    for (at_start, now) in roll.discs_at(0.0).zip(roll.discs_at(seconds)) {
        if now.is_moving() {
            let points = track_of(at_start, &bounces, now);
            dots.extend(points.into_iter().map(|point| TrackPoint { pin: now.pin, point }));
        }
    }
    dots
}

/// A line through a disc's centre would pass wide of the pins that it fells. So the ball is outlined
/// where it meets one, and the track of a toppled pin runs to the very point that it touches.
fn track_of(at_start: Disc, bounces: &[Bounce], now: Disc) -> Vec<LanePoint> {
    let mut points = Vec::new();
    let mut from = at_start.centre;
    for bounce in bounces.iter().filter(|bounce| bounce.disc.pin == now.pin) {
        let mut to = bounce.disc.centre;
        match (bounce.disc.pin, bounce.felled) {
            (None, Some(_)) => points.extend(outline_of_ball(to)),
            (Some(_), Some(felled)) => to = edge_of_pin(felled, to),
            (_, None) => {}
        }
        points.extend(dotted_line(from, to));
        from = to;
    }
    points.extend(dotted_line(from, now.centre));
    points
}

/// The point of a standing pin's edge that faces `toward`.
fn edge_of_pin(pin: Pin, toward: LanePoint) -> LanePoint {
    let spot = LanePoint::of_pin(pin);
    let offset = toward - spot;
    spot + offset * (PIN_RADIUS / offset.length())
}

/// Evenly spaced points, with one at each end.
pub fn dotted_line(from: LanePoint, to: LanePoint) -> impl Iterator<Item = LanePoint> {
    let gaps = (((to - from).length() / INCHES_BETWEEN_DOTS).ceil() as u16).max(1);
    (0..=gaps).map(move |index| from + (to - from) * (f64::from(index) / f64::from(gaps)))
}

fn outline_of_ball(centre: LanePoint) -> impl Iterator<Item = LanePoint> {
    (0..DOTS_AROUND_THE_BALL).map(move |index| {
        let (across, along) = (TAU * f64::from(index) / f64::from(DOTS_AROUND_THE_BALL)).sin_cos();
        centre + LanePoint { across, along } * BALL_RADIUS
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{practice::SpareShot, rules::Pins, series::Hand};

    #[test]
    fn the_track_of_something_else_touches_every_pin_that_falls() {
        for leave in Pins::leaves() {
            let shot = SpareShot::best_for(leave, Hand::Right);
            for boards_off in [-3, 0, 3] {
                let roll = shot.roll(shot.advised.moved_right(boards_off));
                let dots = tracks(&roll, seconds_shown(&roll));
                let standing = roll.standing();
                for pin in leave.iter().filter(|&pin| !standing.contains(pin)) {
                    let spot = LanePoint::of_pin(pin);
                    let is_touched = dots.iter().any(|dot| {
                        dot.pin != Some(pin) && (dot.point - spot).length() < PIN_RADIUS + 0.1
                    });
                    assert!(is_touched, "the {pin} of the {leave}, {boards_off} boards off");
                }
            }
        }
    }
}
