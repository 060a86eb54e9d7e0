//! A leave from above, with the ball where it should arrive.

use ratatui::{
    layout::{Position, Rect},
    style::Style,
};

use super::rack::{Look, RackView, Size, numbered};
use crate::{
    practice::{Aim, COLUMN_INCHES},
    rules::{Pin, Pins},
    series::Hand,
    tui::surface::{Cut, Surface},
};

pub struct ShotView {
    pub leave: Pins,
    pub aim: Aim,
    pub hand: Hand,
    pub ball: Style,
}

impl ShotView {
    /// The shot that is advised.
    pub fn of(leave: Pins, hand: Hand, s: &Surface) -> ShotView {
        ShotView { leave, aim: Aim::at(leave, hand), hand, ball: s.theme.accent }
    }

    /// The part of `area` for the pins. The ball takes a pin's room in front of them, and its path more.
    fn deck(area: Rect) -> Rect {
        let size = Size::fitting(area.width, area.height * 3 / 4);
        area.middle(area.width, size.height() + size.pin().1 + 2).cut_top(size.height())
    }

    pub fn view(&self, s: &mut Surface, area: Rect) {
        let deck = ShotView::deck(area);
        let size = Size::fitting(deck.width, deck.height);
        let bottom = area.bottom().min(deck.bottom() + size.pin().1 + 2);
        let spot = |pin| size.spot(deck, pin);
        let look = &|pin| if self.leave.contains(pin) { Look::Standing } else { Look::Vacant };
        let centre = |pin| spot(pin).middle(1, 1).as_position();
        if let Aim::Thin { pin, far } = self.aim {
            dotted_line(s, centre(pin), centre(far), self.ball);
        }
        RackView { look, label: &numbered, cursor: None }.view(s, deck);
        if self.leave.is_empty() {
            return;
        }

        let (pin, inches) = self.aim.arrival(self.hand);
        let pitch = f32::from(spot(Pin::TEN).x - spot(Pin::HEAD).x) / 3.0;
        let aside =
            (f32::from(inches) / f32::from(COLUMN_INCHES) - f32::from(pin.column())) * pitch;
        let ball = Rect {
            x: spot(pin).x.saturating_add_signed(aside.round() as i16).max(area.x),
            y: if self.leave.contains(pin) { spot(pin).bottom() } else { spot(pin).y },
            ..spot(pin)
        };
        for y in ball.bottom()..bottom {
            s.symbol(ball.middle(1, 1).x, y, if y == ball.bottom() { '▲' } else { '┊' }, self.ball);
        }
        size.draw_ball(s, ball, self.ball);
    }
}

/// The way that a pin slides.
fn dotted_line(s: &mut Surface, from: Position, to: Position, style: Style) {
    let steps = from.x.abs_diff(to.x).max(1);
    for step in (0..steps).step_by(2) {
        let along = |from: u16, to: u16| {
            (f32::from(from)
                + (f32::from(to) - f32::from(from)) * f32::from(step) / f32::from(steps))
            .round() as u16
        };
        s.symbol(
            along(from.x, to.x),
            along(from.y, to.y),
            if to.x < from.x { '‹' } else { '›' },
            style,
        );
    }
}
