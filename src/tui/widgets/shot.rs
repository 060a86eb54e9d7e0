//! A leave from above, with the ball where it should arrive.

use super::rack::{FROM_ABOVE, Look, Rack, Shape};
use crate::{
    practice::{Aim, COLUMN_INCHES},
    rules::{Pin, Pins},
    series::Hand,
    tui::ui::*,
};

/// The shot that is advised.
pub struct ShotView<'a> {
    pub ui: &'a Ui<'a>,
    pub leave: Pins,
    pub hand: Hand,
}

impl Widget for ShotView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ShotView { ui, leave, hand } = self;
        let (aim, style) = (Aim::at(leave, hand), ui.theme.accent);
        // The ball takes a pin's room in front of the pins, and its path more.
        let shape = Shape::fitting(FROM_ABOVE, area.width, area.height * 3 / 4);
        let whole = middle(area, area.width, shape.height() + shape.pin().height + 2);
        let deck = Rect { height: shape.height(), ..whole };
        let spot = |pin| shape.spot(deck, pin);
        if let Aim::Thin { pin, far } = aim {
            let [from, to] = [pin, far].map(|pin| middle(spot(pin), 1, 1).as_position());
            dotted_line(from, to, style, buf);
        }
        let look = &|pin| if leave.contains(pin) { Look::Standing } else { Look::Vacant };
        Rack::new(ui, FROM_ABOVE, look).render(deck, buf);
        if leave.is_empty() {
            return;
        }

        let (pin, inches) = aim.arrival(hand);
        let pitch = f32::from(spot(Pin::TEN).x - spot(Pin::HEAD).x) / 3.0;
        let aside =
            (f32::from(inches) / f32::from(COLUMN_INCHES) - f32::from(pin.column())) * pitch;
        let ball = Rect {
            x: spot(pin).x.saturating_add_signed(aside.round() as i16).max(area.x),
            y: if leave.contains(pin) { spot(pin).bottom() } else { spot(pin).y },
            ..spot(pin)
        };
        for y in ball.bottom()..whole.bottom() {
            dot(middle(ball, 1, 1).x, y, buf, if y == ball.bottom() { '▲' } else { '┊' }, style);
        }
        shape.render_ball(ui, style, ball, buf);
    }
}

/// The way that a pin slides.
fn dotted_line(from: Position, to: Position, style: Style, buf: &mut Buffer) {
    let steps = from.x.abs_diff(to.x).max(1);
    for part in (0..steps).step_by(2).map(|step| f32::from(step) / f32::from(steps)) {
        let [x, y] = [(from.x, to.x), (from.y, to.y)].map(|(from, to)| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * part).round() as u16
        });
        dot(x, y, buf, if to.x < from.x { '‹' } else { '›' }, style);
    }
}
