//! The pin triangle, from a thumbnail to a screenful.

use crate::{
    rules::{Pin, Pins},
    text::Charset,
    tui::ui::*,
};

/// Each look has its own shape, so none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Standing,
    /// Standing, in a style of its own.
    Lit(Style),
    /// It falls with this throw: a ring from above, and otherwise a pin on its side.
    Fallen(Style),
    /// A dot: down already.
    Down,
}

/// A pin at one size: standing and fallen, in Unicode and then in ASCII.
pub struct Shape {
    standing: [&'static [&'static str]; 2],
    fallen: [&'static [&'static str]; 2],
    /// The row that has its number, and any that is its red neck.
    label: u16,
    neck: Option<u16>,
    /// From one column of pins to the next, and in half rows from one row to the next.
    pitch: (u16, u16),
}

const ONE_ROW: Shape = Shape {
    standing: [&["▐███▌"], &["[###]"]],
    fallen: [&["(   )"], &["(   )"]],
    label: 0,
    neck: None,
    pitch: (4, 2),
};

/// The largest first.
#[rustfmt::skip]
pub const UPRIGHT: &[Shape] = &[
    Shape {
        standing: [
            &["  ▗█▖  ", "  ▐█▌  ", "  ▐█▌  ", " ▗███▖ ", "▐█████▌", "▐█████▌", " ▜███▛ "],
            &["   _   ", "  ( )  ", "  )=(  ", " /   \\ ", "|     |", "|     |", " \\___/ "],
        ],
        fallen: [&["", "", "", "", "(     )═o"], &["", "", "", "", "(     )=o"]],
        label: 4, neck: Some(2), pitch: (8, 7),
    },
    Shape {
        standing: [
            &[" ▐█▌ ", "  █  ", " ▟█▙ ", "▐███▌", " ███ "],
            &[" ( ) ", " )=( ", "/   \\", "|   |", "\\___/"],
        ],
        fallen: [&["", "", "", "(   )═o"], &["", "", "", "(   )=o"]],
        label: 3, neck: Some(1), pitch: (5, 5),
    },
    Shape { pitch: (4, 4), ..ONE_ROW },
    ONE_ROW,
];

#[rustfmt::skip]
pub const FROM_ABOVE: &[Shape] = &[
    Shape {
        standing: [
            &["  ▄▄███▄▄  ", "▄█████████▄", "███████████", "▀█████████▀", "  ▀▀███▀▀  "],
            &["   #####   ", " ######### ", "###########", " ######### ", "   #####   "],
        ],
        fallen: [
            &["  ▄▄▀▀▀▄▄  ", "▄▀       ▀▄", "█         █", "▀▄       ▄▀", "  ▀▀▄▄▄▀▀  "],
            &["   .---.   ", " /       \\ ", "(         )", " \\       / ", "   '---'   "],
        ],
        label: 2, neck: None, pitch: (8, 8),
    },
    Shape {
        standing: [&[" ▄███▄ ", "▐█████▌", " ▀███▀ "], &[" ##### ", "#######", " ##### "]],
        fallen: [&[" ▄▀▀▀▄ ", "▐     ▌", " ▀▄▄▄▀ "], &[" .---. ", "(     )", " '---' "]],
        label: 1, neck: None, pitch: (4, 6),
    },
    Shape { pitch: (4, 4), ..ONE_ROW },
    ONE_ROW,
];

impl Shape {
    /// The largest that fits, or else the smallest.
    pub fn fitting(shapes: &[Shape], width: u16, height: u16) -> &Shape {
        shapes
            .iter()
            .find(|shape| shape.width() <= width && shape.height() <= height)
            .unwrap_or(&ONE_ROW)
    }

    pub fn pin(&self) -> Size {
        Size::new(columns(self.standing[0][0]), cells(self.standing[0].len()))
    }

    pub fn width(&self) -> u16 {
        6 * self.pitch.0 + self.pin().width
    }

    pub fn height(&self) -> u16 {
        3 * self.pitch.1 / 2 + self.pin().height
    }

    /// Where a pin goes, with the rack in the middle of `area`.
    pub fn spot(&self, area: Rect, pin: Pin) -> Rect {
        let whole = middle(area, self.width(), self.height());
        let x = whole.x + u16::from(pin.column()) * self.pitch.0;
        (Position::new(x, whole.y + u16::from(3 - pin.row()) * self.pitch.1 / 2), self.pin()).into()
    }
}

fn mirrored(symbol: char) -> char {
    let pairs = [['(', ')'], ['/', '\\']];
    let pair = pairs.into_iter().find(|pair| pair.contains(&symbol));
    pair.map_or(symbol, |[left, right]| if symbol == left { right } else { left })
}

/// Blanks outside the shape leave what is behind them.
fn stamp(rows: &[impl AsRef<str>], style: impl Fn(u16) -> Style, spot: Rect, buf: &mut Buffer) {
    for (down, row) in (0..).zip(rows.iter().map(AsRef::as_ref)) {
        let indent = cells(row.len() - row.trim_start().len());
        for (x, symbol) in (spot.x + indent..).zip(row.trim().chars()) {
            dot(x, spot.y + down, buf, symbol, style(down));
        }
    }
}

/// The largest triangle that fits, in the middle of its area.
pub struct Rack<'a> {
    pub ui: &'a Ui<'a>,
    pub shapes: &'static [Shape],
    pub look: &'a dyn Fn(Pin) -> Look,
    pub label: &'a dyn Fn(Pin) -> String,
    pub cursor: Option<Pin>,
}

impl<'a> Rack<'a> {
    pub fn new(ui: &'a Ui, shapes: &'static [Shape], look: &'a dyn Fn(Pin) -> Look) -> Rack<'a> {
        Rack { ui, shapes, look, label: &|pin| pin.to_string(), cursor: None }
    }

    pub fn unnumbered(self) -> Rack<'a> {
        Rack { label: &|_| String::new(), ..self }
    }

    fn pin(&self, pin: Pin, shape: &Shape, spot: Rect, buf: &mut Buffer) {
        let (theme, set) = (self.ui.theme, self.ui.charset as usize);
        let row = Rect { y: spot.y + shape.label, height: 1, ..spot };
        let label = format!("{:^3}", (self.label)(pin));
        let body = match (self.look)(pin) {
            Look::Standing => theme.pin,
            Look::Lit(style) => style,
            Look::Fallen(style) => {
                // Its head points inward, where there is room for it.
                let rows = shape.fallen[set];
                if pin.column() > 3 {
                    let overhang =
                        rows.iter().map(|row| columns(row)).max().unwrap_or(0) - spot.width;
                    let rows: Vec<String> =
                        rows.iter().map(|row| row.chars().rev().map(mirrored).collect()).collect();
                    stamp(&rows, |_| style, Rect { x: spot.x - overhang, ..spot }, buf);
                } else {
                    stamp(rows, |_| style, spot, buf);
                }
                return label.set_style(style).into_centered_line().render(row, buf);
            }
            Look::Down => return "·".set_style(theme.faint).into_centered_line().render(row, buf),
        };
        stamp(
            shape.standing[set],
            |down| if shape.neck == Some(down) { theme.stripe } else { body },
            spot,
            buf,
        );
        if !label.trim().is_empty() {
            let is_an_outline = self.ui.charset == Charset::Ascii && shape.neck.is_some();
            let style = if is_an_outline { body } else { body.reversed() };
            label.set_style(style.bold()).into_centered_line().render(row, buf);
        }
    }
}

impl Widget for Rack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shape = Shape::fitting(self.shapes, area.width, area.height);
        for pin in Pins::ALL.iter() {
            let spot = shape.spot(area, pin);
            self.pin(pin, shape, spot, buf);
            if self.cursor == Some(pin) {
                dot(spot.x.saturating_sub(1), spot.y + shape.label, buf, '▶', self.ui.theme.accent);
            }
            let around = Rect {
                height: (shape.pitch.1 / 2).max(spot.height),
                ..spot.outer(Margin::new(1, 0))
            };
            self.ui.target(around.intersection(area), Target::Pin(pin));
        }
        // A number is always its own pin's, whatever is near it.
        for pin in Pins::ALL.iter() {
            let spot = shape.spot(area, pin);
            self.ui.target(Rect { y: spot.y + shape.label, height: 1, ..spot }, Target::Pin(pin));
        }
    }
}

/// A leave in seven columns, and two rows or four.
pub struct Thumbnail<'a> {
    pub ui: &'a Ui<'a>,
    pub left: Pins,
    /// The others were picked up.
    pub stayed: Pins,
    pub style: Style,
}

impl<'a> Thumbnail<'a> {
    pub fn new(ui: &'a Ui, leave: Pins, style: Style) -> Thumbnail<'a> {
        Thumbnail { ui, left: leave, stayed: leave, style }
    }
}

impl Widget for Thumbnail<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Thumbnail { ui, left, stayed, style }, tall) = (self, area.height >= 4);
        for pin in Pins::ALL.iter() {
            let row = u16::from(3 - pin.row());
            let symbol = match (tall, left.contains(pin), row % 2 == 0) {
                (true, true, _) if stayed.contains(pin) => '●',
                (true, true, _) => '○',
                (true, false, _) => '·',
                (false, true, true) if ui.charset == Charset::Ascii => 'O',
                (false, true, true) => '▀',
                (false, true, false) => '▄',
                (false, false, true) => '˙',
                (false, false, false) => '.',
            };
            let spot = Rect::new(
                area.x + u16::from(pin.column()),
                area.y + if tall { row } else { row / 2 },
                1,
                1,
            );
            fill(
                spot.intersection(area),
                buf,
                symbol,
                if left.contains(pin) { style } else { ui.theme.faint },
            );
        }
    }
}
