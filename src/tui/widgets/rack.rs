//! The pin triangle, seen from above, from a thumbnail to a screenful.

use ratatui::{layout::Rect, style::Style};

use crate::{
    rules::{Pin, Pins},
    text::Charset,
    tui::{
        surface::{Cut, Surface, Target, span},
        theme::PLAIN,
    },
};

/// Each look has its own shape, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Solid.
    Standing,
    /// A ring: falls with this throw.
    Falling,
    /// A dot: down already.
    Down,
    /// Its number alone.
    Vacant,
    /// Solid, and a ring, in a style of their own.
    Lit(Style),
    Outlined(Style),
}

impl Look {
    pub fn of(pin: Pin, before: Pins, after: Pins) -> Look {
        match (before.contains(pin), after.contains(pin)) {
            (_, true) => Look::Standing,
            (true, false) => Look::Falling,
            (false, false) => Look::Down,
        }
    }
}

/// A pin at one size. Standing or falling, it has the same outline.
pub struct Size {
    solid: &'static [&'static str],
    ring: &'static [&'static str],
    /// The ring in ASCII.
    plain: &'static [&'static str],
    /// From one column of pins to the next, and from one row to the next.
    pitch: (u16, u16),
}

const SIZES: [Size; 4] = [
    Size {
        solid: &["  ▄▄███▄▄  ", "▄█████████▄", "███████████", "▀█████████▀", "  ▀▀███▀▀  "],
        ring: &["  ▄▄▀▀▀▄▄  ", "▄▀       ▀▄", "█         █", "▀▄       ▄▀", "  ▀▀▄▄▄▀▀  "],
        plain: &["   .---.   ", " /       \\ ", "(         )", " \\       / ", "   '---'   "],
        pitch: (8, 4),
    },
    Size {
        solid: &[" ▄███▄ ", "▐█████▌", " ▀███▀ "],
        ring: &[" ▄▀▀▀▄ ", "▐     ▌", " ▀▄▄▄▀ "],
        plain: &[" .---. ", "(     )", " '---' "],
        pitch: (4, 3),
    },
    Size { solid: &["(███)"], ring: &["(   )"], plain: &["(   )"], pitch: (4, 2) },
    Size { solid: &["(███)"], ring: &["(   )"], plain: &["(   )"], pitch: (4, 1) },
];

impl Size {
    /// The largest that fits, or else the smallest.
    pub fn fitting(columns: u16, rows: u16) -> &'static Size {
        let fits = |size: &&Size| size.width() <= columns && size.height() <= rows;
        SIZES.iter().find(fits).unwrap_or(&SIZES[SIZES.len() - 1])
    }

    pub fn pin(&self) -> (u16, u16) {
        (span(self.solid[0]), self.solid.len() as u16)
    }

    pub fn width(&self) -> u16 {
        6 * self.pitch.0 + self.pin().0
    }

    pub fn height(&self) -> u16 {
        3 * self.pitch.1 + self.pin().1
    }

    /// Where a pin goes, with the rack in the middle of `area`.
    pub fn spot(&self, area: Rect, pin: Pin) -> Rect {
        let (whole, (width, height)) = (area.middle(self.width(), self.height()), self.pin());
        Rect::new(
            whole.x + u16::from(pin.column()) * self.pitch.0,
            whole.y + u16::from(3 - pin.row()) * self.pitch.1,
            width,
            height,
        )
    }

    /// It has finger holes, so that it is no pin even without colour.
    pub fn draw_ball(&self, s: &mut Surface, spot: Rect, style: Style) {
        draw_shape(s, spot, self.solid, style);
        s.centred(spot.middle(3, 1), "˙.˙", style.reversed());
    }
}

fn draw_shape(s: &mut Surface, spot: Rect, shape: &[&str], style: Style) {
    for (y, row) in (spot.y..).zip(shape) {
        for (x, symbol) in (spot.x..).zip(row.chars()).filter(|&(_, symbol)| symbol != ' ') {
            s.symbol(x, y, symbol, style);
        }
    }
}

pub struct RackView<'a> {
    pub look: &'a dyn Fn(Pin) -> Look,
    pub label: &'a dyn Fn(Pin) -> String,
    pub cursor: Option<Pin>,
}

pub fn numbered(pin: Pin) -> String {
    pin.to_string()
}

pub fn unnumbered(_: Pin) -> String {
    String::new()
}

impl RackView<'_> {
    /// Draws the largest triangle that fits, in the middle of `area`.
    pub fn view(&self, s: &mut Surface, area: Rect) {
        let size = Size::fitting(area.width, area.height);
        for pin in Pins::ALL.iter() {
            let spot = size.spot(area, pin);
            self.draw_pin(s, pin, size, spot);
            // The target takes in the space round the pin, to suit a trackpad.
            let around = Rect::new(
                spot.x.saturating_sub(1),
                spot.y,
                spot.width + 2,
                size.pitch.1.max(spot.height),
            );
            s.target(around.intersection(area), Target::Pin(pin));
        }
    }

    fn draw_pin(&self, s: &mut Surface, pin: Pin, size: &Size, spot: Rect) {
        let theme = s.theme;
        let look = (self.look)(pin);
        let (shape, style, label_style) = match look {
            Look::Standing => (size.solid, theme.pin, theme.pin.reversed().bold()),
            Look::Falling if s.charset == Charset::Ascii => (size.plain, theme.faint, PLAIN),
            Look::Falling => (size.ring, theme.faint, PLAIN),
            Look::Lit(style) => (size.solid, style, style.reversed().bold()),
            Look::Outlined(style) if s.charset == Charset::Ascii => (size.plain, style, PLAIN),
            Look::Outlined(style) => (size.ring, style, PLAIN),
            Look::Down | Look::Vacant => (&[][..], PLAIN, theme.faint),
        };
        draw_shape(s, spot, shape, style);
        let middle = spot.middle(spot.width, 1);
        let label = if look == Look::Down { "·".into() } else { (self.label)(pin) };
        if let (Look::Standing, 4.., Some(red)) = (look, spot.height, theme.stripe.fg) {
            // From above, the red band on a pin's neck rings its head.
            let band = theme.pin.bg(red);
            let ring = spot.middle(7, 3);
            for (y, row) in (ring.y..).zip(["█▀▄▄▄▀█", " █████ ", "█▄▀▀▀▄█"])
            {
                for (x, symbol) in (ring.x..).zip(row.chars()) {
                    s.symbol(x, y, symbol, band);
                }
            }
        }
        if !label.is_empty() {
            let label = if shape.is_empty() { label } else { format!("{label:^3}") };
            s.centred(middle, &label, label_style);
            if look == Look::Standing && spot.height == 1 {
                // Without colour or reverse, the brackets alone would not tell it from a ring.
                let fill = (middle.x + 1..).zip(label.chars()).filter(|&(_, letter)| letter == ' ');
                for (x, _) in fill {
                    s.symbol(x, middle.y, '█', theme.pin);
                }
            }
        }
        if self.cursor == Some(pin) {
            s.symbol(spot.x.saturating_sub(1), middle.y, '▶', theme.accent);
        }
    }
}

/// A leave in seven columns, and two rows or four. Pins of `left` that are not in `stayed` were
/// picked up.
pub fn thumbnail(s: &mut Surface, area: Rect, left: Pins, stayed: Pins, style: Style) {
    let faint = s.theme.faint;
    let tall = area.height >= 4;
    for pin in Pins::ALL.iter() {
        let row = u16::from(3 - pin.row());
        let symbol = match (tall, left.contains(pin), row % 2 == 0) {
            (true, true, _) if stayed.contains(pin) => '●',
            (true, true, _) => '○',
            (true, false, _) => '·',
            (false, true, true) if s.charset == Charset::Ascii => 'O',
            (false, true, true) => '▀',
            (false, true, false) => '▄',
            (false, false, true) => '˙',
            (false, false, false) => '.',
        };
        let at = (area.x + u16::from(pin.column()), area.y + if tall { row } else { row / 2 });
        if area.contains(at.into()) {
            s.symbol(at.0, at.1, symbol, if left.contains(pin) { style } else { faint });
        }
    }
}
