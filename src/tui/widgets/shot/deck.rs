//! The pin deck: its boards and gutters, the pins, and the ball.

use std::ops::RangeInclusive;

use ratatui::{
    symbols::Marker,
    widgets::canvas::{Canvas, Painter, Shape},
};

use super::{ShotView, Throw, colour};
use crate::{
    rules::Pins,
    simulation::{
        BALL_RADIUS, BOARD_WIDTH, Board, COLUMN, Disc, HALF_LANE, PIN_RADIUS, Point, ROW, Roll,
    },
    text::Charset,
    tui::ui::*,
};

/// The seconds of the simulation that are shown, in slow motion.
const SHOWN: f64 = 0.36;
/// At rest, the picture is of this many seconds before the first hit.
const JUST_BEFORE: f64 = 0.008;
/// A band of fewer inches is a freak, which a whole cell would flatter.
const NARROWEST_BAND: f64 = 0.45;
/// So many dots mark each disc's track.
const TRACK: u16 = 90;

/// The rows from one row of pins to the next. With one column more between columns of pins, each
/// pin is in the middle of a cell and an inch is about as long either way.
#[derive(Clone, Copy)]
pub struct Scale(u16);

impl Scale {
    pub fn fitting(width: u16, height: u16) -> Scale {
        let fits = |scale: &Scale| scale.least().width <= width && scale.least().height <= height;
        (2..=9).rev().map(Scale).find(fits).unwrap_or(Scale(2))
    }

    /// The pins and the edges of the gutters. A large picture has some lane too.
    pub fn least(self) -> Size {
        Size::new(8 * (self.0 + 1), if self.0 > 4 { 5 * self.0 } else { 4 * self.0 + 1 })
    }

    /// The whole gutters, and two feet of lane.
    pub fn most(self) -> Size {
        Size::new(10 * (self.0 + 1) + 1, 6 * self.0)
    }

    /// The inches that a cell covers.
    fn cell(self) -> Point {
        Point { across: COLUMN / f64::from(self.0 + 1), along: ROW / f64::from(self.0) }
    }
}

pub struct Deck<'a> {
    view: &'a ShotView<'a>,
    area: Rect,
    cell: Point,
    /// The cell of the head pin, from the top left of the area.
    head: (f64, f64),
    roll: Roll,
}

/// A filled circle, in quarters of cells. With no radius it is one Braille dot.
struct Blob<'a> {
    deck: &'a Deck<'a>,
    centre: Point,
    radius: f64,
    colour: Color,
}

impl Shape for Blob<'_> {
    fn draw(&self, painter: &mut Painter) {
        let Blob { deck, centre, radius, colour } = *self;
        let (width, height) = (usize::from(deck.area.width), usize::from(deck.area.height));
        if radius == 0.0 {
            let (x, y) = deck.place(centre);
            if (0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y) {
                painter.paint((2.0 * x) as usize, (4.0 * y) as usize, colour);
            }
            return;
        }
        let corner = Point { across: -radius, along: radius };
        let [(left, top), (right, foot)] =
            [centre + corner, centre - corner].map(|point| deck.place(point));
        let quarters = |from: f64, to: f64, cells: usize| {
            (2.0 * from) as usize..((2.0 * to).ceil() as usize).min(2 * cells)
        };
        for (x, y) in quarters(left, right, width)
            .flat_map(|x| quarters(top, foot, height).map(move |y| (x, y)))
        {
            if (deck.point((x as f64 + 0.5) / 2.0, (y as f64 + 0.5) / 2.0) - centre).length()
                <= radius
            {
                painter.paint(x, y, colour);
            }
        }
    }
}

impl<'a> Deck<'a> {
    pub fn new(view: &'a ShotView, scale: Scale, area: Rect) -> Deck<'a> {
        let behind =
            if area.height > 4 * scale.0 + 3 { scale.0 / 2 + 1 } else { scale.0.div_ceil(4) };
        let head = (f64::from(area.width / 2) + 0.5, f64::from(3 * scale.0 + behind) + 0.5);
        Deck { view, area, cell: scale.cell(), head, roll: view.shot.roll(view.aim()) }
    }

    fn point(&self, x: f64, y: f64) -> Point {
        Point {
            across: (x - self.head.0) * self.cell.across,
            along: (self.head.1 - y) * self.cell.along,
        }
    }

    fn place(&self, point: Point) -> (f64, f64) {
        (self.head.0 + point.across / self.cell.across, self.head.1 - point.along / self.cell.along)
    }

    fn middle_of(&self, cell: Position) -> Point {
        self.point(f64::from(cell.x - self.area.x) + 0.5, f64::from(cell.y - self.area.y) + 0.5)
    }

    /// The ball and the pins: in flight, or else as the ball arrives.
    fn discs(&self) -> Vec<Disc> {
        let arriving = self.roll.first_hit().map_or(SHOWN / 3.0, |hit| hit - JUST_BEFORE);
        let discs = self.roll.at(self.view.ui.rolling.map_or(arriving, |part| part * SHOWN));
        let mut discs = Vec::from_iter(discs);
        if let (Throw::Aimed(board), [ball, ..]) = (self.view.throw, &mut discs[..]) {
            let foot = self.point(0.0, self.area.height.into()).along;
            ball.centre =
                self.view.shot.line(board).at((foot + BALL_RADIUS).min(-BALL_RADIUS - PIN_RADIUS));
        }
        discs.retain(|disc| disc.pin.is_some() || !self.view.shot.leave.is_empty());
        discs
    }

    /// Where the ball is headed, or where everything goes.
    fn tracks(&self) -> Vec<(Point, Color)> {
        let (view, theme) = (self.view, self.view.ui.theme);
        let steps = (0..TRACK).map(|step| f64::from(step) / f64::from(TRACK));
        if !view.tells() {
            let line = steps.map(|part| {
                (view.shot.line(view.aim()).at((6.0 * part - 2.5) * ROW), colour(theme.ball))
            });
            return line.filter(|_| !view.shot.leave.is_empty()).collect();
        }
        let so_far = steps.take_while(|&part| view.ui.rolling.is_none_or(|now| part <= now));
        let discs = so_far.flat_map(|part| self.roll.at(part * SHOWN)).filter(Disc::is_moving);
        discs
            .map(|disc| {
                (disc.centre, colour(if disc.pin.is_some() { theme.white } else { theme.ball }))
            })
            .collect()
    }

    fn style_of(&self, disc: &Disc) -> Style {
        let (view, theme) = (self.view, self.view.ui.theme);
        let is_over = matches!(view.throw, Throw::Rolled(_)) && view.ui.rolling.is_none();
        match disc.pin {
            None => theme.ball,
            Some(pin) if is_over && self.roll.standing().contains(pin) => theme.stripe,
            Some(_) => theme.white,
        }
    }

    /// What is under a point: its colour, and its symbols with colour and without.
    fn ground(&self, point: Point, bands: &[RangeInclusive<f64>]) -> (Style, [char; 2]) {
        let (theme, line) = (self.view.ui.theme, self.view.shot.line(self.view.aim()));
        // A band narrower than a cell still shows in one.
        let is_in = |band: &RangeInclusive<f64>| {
            let [from, to] =
                [band.start(), band.end()].map(|&end| line.aimed(end).at(point.along).across);
            to - from > NARROWEST_BAND
                && (point.across - from.midpoint(to)).abs()
                    <= (to - from).max(self.cell.across) / 2.0
        };
        // Where the boards are too narrow to draw, every fifth has its seam.
        let between_seams =
            BOARD_WIDTH * if self.cell.across < 0.6 * BOARD_WIDTH { 1.0 } else { 5.0 };
        let from_a_seam = (point.across.abs() % between_seams - between_seams / 2.0).abs();
        match point {
            _ if point.along > 3.0 * ROW + 2.0 * PIN_RADIUS => (theme.pit, [' '; 2]),
            _ if point.across.abs() > HALF_LANE => (theme.gutter, [' ', '│']),
            _ if point.along <= line.through.along + ROW / 2.0 && bands.iter().any(is_in) => {
                (theme.band, [' ', '▒'])
            }
            _ if from_a_seam < self.cell.across / 2.0 => (theme.lane, ['│', ' ']),
            _ => (theme.lane, [' '; 2]),
        }
    }

    pub fn render(&self, bands: &[RangeInclusive<f64>], buf: &mut Buffer) {
        let (ui, theme, discs) = (self.view.ui, self.view.ui.theme, self.discs());
        let canvas = Canvas::default().marker(Marker::Braille).paint(|canvas| {
            for (centre, colour) in self.tracks() {
                canvas.draw(&Blob { deck: self, centre, radius: 0.0, colour });
            }
            canvas.marker(Marker::Quadrant);
            for disc in discs.iter().filter(|_| ui.charset == Charset::Unicode) {
                canvas.draw(&Blob {
                    deck: self,
                    centre: disc.centre,
                    radius: disc.radius(),
                    colour: colour(self.style_of(disc)),
                });
            }
        });
        canvas.render(self.area, buf);

        let is_plain = colour(theme.lane) == Color::Reset;
        for cell in self.area.positions() {
            let point = self.middle_of(cell);
            let (ground, symbols) = self.ground(point, bands);
            let disc = discs.iter().find(|disc| (point - disc.centre).length() < disc.radius());
            let here = buf[cell].set_bg(colour(ground));
            match (disc, ui.charset) {
                (Some(disc), Charset::Ascii) => {
                    _ = here
                        .set_char(if disc.pin.is_some() { '#' } else { '@' })
                        .set_style(self.style_of(disc))
                }
                (Some(Disc { pin: None, .. }), _) if is_plain => _ = here.set_char('▓'),
                (None, Charset::Ascii) if here.symbol() != " " => _ = here.set_char('*'),
                _ if here.symbol() == " " => {
                    _ = here.set_char(symbols[usize::from(is_plain)]).set_style(if is_plain {
                        theme.faint
                    } else {
                        theme.board
                    })
                }
                _ => {}
            }
            ui.target((cell, Size::new(1, 1)).into(), Target::Board(Board::nearest(point.across)));
        }
        self.number_the_pins(&discs, buf);
    }

    /// A pin that is down has only its number, on its spot.
    fn number_the_pins(&self, discs: &[Disc], buf: &mut Buffer) {
        let (view, theme) = (self.view, self.view.ui.theme);
        let ball = discs.iter().find(|disc| disc.pin.is_none());
        for pin in Pins::ALL.iter() {
            let (x, y) = self.place(Point::of(pin));
            let label = pin.to_string();
            let spot =
                Rect::new(self.area.x + x as u16, self.area.y + y as u16, columns(&label), 1)
                    .intersection(self.area);
            match discs.iter().find(|disc| disc.pin == Some(pin)) {
                Some(disc) if !disc.is_moving() => {
                    let ink = self.style_of(disc);
                    label.set_style(ink.bg(colour(theme.pit)).reversed().bold()).render(spot, buf);
                }
                None if ball
                    .is_none_or(|ball| (ball.centre - Point::of(pin)).length() > BALL_RADIUS) =>
                {
                    let mark = if view.takes_pins { &label } else { "·" };
                    mark.set_style(Style::new().fg(colour(theme.gutter))).render(spot, buf);
                }
                _ => {}
            }
            if view.takes_pins {
                view.ui.target(
                    spot.outer(Margin::new(2, 1)).intersection(self.area),
                    Target::Pin(pin),
                );
            }
        }
    }
}
