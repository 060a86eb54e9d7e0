//! The ball or a pin as a sliding disc, and how two discs collide.

use super::{BALL_RADIUS, HALF_LANE_WIDTH, LanePoint, PIN_RADIUS};
use crate::rules::Pin;

const BALL_POUNDS: f64 = 15.0;
const PIN_POUNDS: f64 = 3.5;
/// The share of their closing speed with which two discs part after a collision.
const RESTITUTION: f64 = 0.67;
/// A pin that has been hit topples, and so sweeps more of the deck.
const TOPPLED_RADIUS: f64 = 3.5;
/// Two discs that approach one another by no more than this are taken not to approach at all.
const NEGLIGIBLE_APPROACH: f64 = 1e-6;

/// The ball or a pin, at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Which pin it is, or `None` for the ball.
    pub pin: Option<Pin>,
    pub centre: LanePoint,
    /// How far it moves in a second.
    velocity: LanePoint,
}

impl Disc {
    pub(super) fn ball(centre: LanePoint, velocity: LanePoint) -> Disc {
        Disc { pin: None, centre, velocity }
    }

    pub(super) fn standing_pin(pin: Pin) -> Disc {
        Disc { pin: Some(pin), centre: LanePoint::of_pin(pin), velocity: LanePoint::default() }
    }

    pub fn is_moving(&self) -> bool {
        self.velocity != LanePoint::default()
    }

    /// The radius within which it meets a standing pin. A pin that has toppled reaches further.
    pub fn radius(&self) -> f64 {
        if self.is_ball() {
            BALL_RADIUS
        } else if self.is_moving() {
            TOPPLED_RADIUS
        } else {
            PIN_RADIUS
        }
    }

    fn is_ball(&self) -> bool {
        self.pin.is_none()
    }

    /// One over its weight, which is how readily a blow moves it.
    fn inverse_mass(&self) -> f64 {
        let pounds = if self.is_ball() { BALL_POUNDS } else { PIN_POUNDS };
        pounds.recip()
    }

    /// The disc so many seconds later, if it hits nothing.
    pub(super) fn after(self, seconds: f64) -> Disc {
        Disc { centre: self.centre + self.velocity * seconds, ..self }
    }

    /// How far its centre is from that of `pin` when the two touch.
    fn contact_distance(&self, pin: &Disc) -> f64 {
        if self.is_ball() { BALL_RADIUS + PIN_RADIUS } else { self.radius() + pin.radius() }
    }

    /// How many seconds pass until it hits `pin`, if it will.
    pub(super) fn time_to_hit(&self, pin: &Disc) -> Option<f64> {
        let offset = pin.centre - self.centre;
        let closing_velocity = self.velocity - pin.velocity;
        let approach = offset.dot(closing_velocity);
        if approach <= NEGLIGIBLE_APPROACH {
            return None;
        }

        // The time of contact is the earlier root of a quadratic. Without a root, the discs pass.
        let contact = self.contact_distance(pin);
        let speed_squared = closing_velocity.dot(closing_velocity);
        let discriminant =
            approach * approach - speed_squared * (offset.dot(offset) - contact * contact);
        if discriminant < 0.0 {
            return None;
        }
        let seconds = ((approach - discriminant.sqrt()) / speed_squared).max(0.0);

        let is_gutter_ball =
            self.is_ball() && self.after(seconds).centre.across.abs() > HALF_LANE_WIDTH;
        if is_gutter_ball { None } else { Some(seconds) }
    }

    /// This disc and `other`, which are touching, just after they have bounced off one another.
    pub(super) fn collide(self, other: Disc) -> (Disc, Disc) {
        let offset = other.centre - self.centre;
        let normal = offset * offset.length().recip();
        let closing_speed = (self.velocity - other.velocity).dot(normal);
        let inverse_masses = self.inverse_mass() + other.inverse_mass();
        let impulse = normal * ((1.0 + RESTITUTION) * closing_speed / inverse_masses);
        (
            Disc { velocity: self.velocity - impulse * self.inverse_mass(), ..self },
            Disc { velocity: other.velocity + impulse * other.inverse_mass(), ..other },
        )
    }
}
