//! The pin deck from above: its boards and gutters, the pins, and the ball.

use std::ops::RangeInclusive;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Rect},
    style::{Color, Style, Styled},
    symbols::Marker,
    widgets::{Widget, canvas::Canvas},
};

use super::{
    projection::{DeckScale, FilledCircle, PicturePoint, Projection, TrackDot},
    tracks::{dotted_line, seconds_shown, tracks},
    view::{ShotView, SimulatedThrow, colour_of},
};
use crate::{
    rules::{Pin, Pins},
    simulation::{
        BALL_RADIUS, BOARD_WIDTH, Board, Disc, HALF_LANE_WIDTH, LanePoint, PIN_RADIUS, ROW_SPACING,
        Roll,
    },
    text::Charset,
    tui::{
        theme::Theme,
        ui::{ClickTarget, width_in_cells},
    },
};

/// At rest, the picture shows the ball this long before it first hits a pin.
const SECONDS_BEFORE_HIT: f64 = 0.001;
/// A band narrower than this is a fluke, which a whole cell would flatter.
const NARROWEST_BAND_INCHES: f64 = 0.45;
/// The pit starts this many inches behind the head pin.
const PIT_START: f64 = 3.0 * ROW_SPACING + 2.0 * PIN_RADIUS;

/// What is under the ball and the pins at some point.
#[derive(Clone, Copy)]
enum Ground {
    Pit,
    Gutter,
    /// The part of the lane in which a ball makes the spare.
    Band,
    /// The line between two boards.
    Seam,
    Lane,
}

impl Ground {
    fn colour(self, theme: &Theme) -> Color {
        colour_of(match self {
            Ground::Pit => theme.pit,
            Ground::Gutter => theme.gutter,
            Ground::Band => theme.band,
            Ground::Seam | Ground::Lane => theme.lane,
        })
    }

    fn symbol_with_colour(self) -> char {
        match self {
            Ground::Seam => '│',
            Ground::Pit | Ground::Gutter | Ground::Band | Ground::Lane => ' ',
        }
    }

    fn symbol_without_colour(self) -> char {
        match self {
            Ground::Gutter => '│',
            Ground::Band => '▒',
            Ground::Pit | Ground::Seam | Ground::Lane => ' ',
        }
    }
}

/// One picture of the deck.
pub struct Deck<'a> {
    view: &'a ShotView<'a>,
    projection: Projection,
    roll: Roll,
    /// The aims that make the spare, in inches across the lane.
    bands: &'a [RangeInclusive<f64>],
}

impl<'a> Deck<'a> {
    pub fn new(
        view: &'a ShotView,
        scale: DeckScale,
        bands: &'a [RangeInclusive<f64>],
        area: Rect,
    ) -> Deck<'a> {
        let roll = view.shot.roll(view.aim());
        Deck { view, projection: Projection::new(scale, area), roll, bands }
    }

    pub fn render(&self, buf: &mut Buffer) {
        let discs = self.discs();
        self.render_tracks_and_discs(&discs, buf);
        for position in self.projection.area.positions() {
            let point = self.projection.centre_of_cell(position);
            self.finish_cell(&mut buf[position], point, &discs);
            let cell_area = Rect::new(position.x, position.y, 1, 1);
            self.view
                .ui
                .make_clickable(cell_area, ClickTarget::Board(Board::nearest(point.across)));
        }
        for pin in Pins::ALL.iter() {
            self.render_pin_number(pin, &discs, buf);
        }
    }

    /// The ball and the pins: where they are now if the ball is rolling, or else as it arrives.
    fn discs(&self) -> Vec<Disc> {
        let seconds = match (self.view.ui.roll_progress, self.roll.first_hit()) {
            (Some(progress), _) => progress * seconds_shown(&self.roll),
            (None, Some(first_hit)) => first_hit - SECONDS_BEFORE_HIT,
            (None, None) => seconds_shown(&self.roll) / 3.0,
        };
        let mut discs: Vec<Disc> = self.roll.discs_at(seconds).collect();

        // A ball that is only aimed waits at the bottom of the picture, clear of the head pin.
        if let SimulatedThrow::Aimed(board) = self.view.throw
            && let Some(ball) = discs.first_mut()
        {
            let bottom_left = PicturePoint { x: 0.0, y: self.projection.area.height.into() };
            let bottom_edge = self.projection.on_deck(bottom_left).along;
            let along = (bottom_edge + BALL_RADIUS).min(-BALL_RADIUS - PIN_RADIUS);
            ball.centre = self.view.shot.path_to(board).point_at(along);
        }
        if !self.view.has_ball() {
            discs.retain(|disc| disc.pin.is_some());
        }
        discs
    }

    /// The dots that show where everything goes or, before that is known, where the ball is headed.
    fn track_dots(&self) -> Vec<TrackDot<'_>> {
        if self.view.shows_outcome() {
            self.tracks_so_far()
        } else if self.view.has_ball() {
            self.line_of_aim()
        } else {
            Vec::new()
        }
    }

    /// The line runs for six rows of pins, from two and a half rows in front of the head pin.
    fn line_of_aim(&self) -> Vec<TrackDot<'_>> {
        let line = self.view.shot.path_to(self.view.aim());
        let colour = colour_of(self.view.ui.theme.ball);
        dotted_line(line.point_at(-2.5 * ROW_SPACING), line.point_at(3.5 * ROW_SPACING))
            .map(|point| TrackDot { projection: &self.projection, point, colour })
            .collect()
    }

    fn tracks_so_far(&self) -> Vec<TrackDot<'_>> {
        let theme = self.view.ui.theme;
        let progress = self.view.ui.roll_progress.unwrap_or(1.0);
        let mut dots = Vec::new();
        for dot in tracks(&self.roll, progress * seconds_shown(&self.roll)) {
            let colour = colour_of(if dot.pin.is_some() { theme.white } else { theme.ball });
            dots.push(TrackDot { projection: &self.projection, point: dot.point, colour });
        }
        dots
    }

    /// In ASCII the discs are left out here, and drawn a whole cell at a time afterwards.
    fn render_tracks_and_discs(&self, discs: &[Disc], buf: &mut Buffer) {
        let canvas = Canvas::default().marker(Marker::Braille).paint(|canvas| {
            for track_dot in self.track_dots() {
                canvas.draw(&track_dot);
            }
            canvas.marker(Marker::Quadrant);
            if self.view.ui.charset == Charset::Unicode {
                for disc in discs {
                    canvas.draw(&FilledCircle {
                        projection: &self.projection,
                        centre: disc.centre,
                        radius: disc.radius(),
                        colour: colour_of(self.disc_style(disc)),
                    });
                }
            }
        });
        canvas.render(self.projection.area, buf);
    }

    /// Once the user's ball has been rolled, the pins that it leaves standing are picked out.
    fn disc_style(&self, disc: &Disc) -> Style {
        let ui = self.view.ui;
        let is_roll_over =
            matches!(self.view.throw, SimulatedThrow::Rolled(_)) && ui.roll_progress.is_none();
        match disc.pin {
            None => ui.theme.ball,
            Some(pin) if is_roll_over && self.roll.standing().contains(pin) => ui.theme.stripe,
            Some(_) => ui.theme.white,
        }
    }

    /// Puts the ground behind what the canvas drew in a cell, whose centre is at `point`. Where the
    /// terminal has no colour or no Unicode, this also draws the discs and tracks with what it has.
    fn finish_cell(&self, cell: &mut Cell, point: LanePoint, discs: &[Disc]) {
        let theme = &self.view.ui.theme;
        let is_ascii = self.view.ui.charset == Charset::Ascii;
        let has_colour = self.view.has_colour();
        let is_blank = cell.symbol() == " ";
        let ground = self.ground_at(point);
        cell.set_bg(ground.colour(theme));

        match discs.iter().find(|disc| (point - disc.centre).length() < disc.radius()) {
            Some(disc) if is_ascii => {
                let symbol = if disc.pin.is_some() { '#' } else { '@' };
                cell.set_char(symbol).set_style(self.disc_style(disc));
            }
            Some(disc) if disc.pin.is_none() && !has_colour => {
                cell.set_char('▓');
            }
            None if is_ascii && !is_blank => {
                cell.set_char('*');
            }
            _ if is_blank && has_colour => {
                cell.set_char(ground.symbol_with_colour()).set_style(theme.board);
            }
            _ if is_blank => {
                cell.set_char(ground.symbol_without_colour()).set_style(theme.faint);
            }
            _ => {}
        }
    }

    fn ground_at(&self, point: LanePoint) -> Ground {
        if point.along > PIT_START {
            Ground::Pit
        } else if point.across.abs() > HALF_LANE_WIDTH {
            Ground::Gutter
        } else if self.is_in_a_band(point) {
            Ground::Band
        } else if self.is_on_a_seam(point) {
            Ground::Seam
        } else {
            Ground::Lane
        }
    }

    /// A band follows the ball's line, and ends just past the point that the ball is aimed through.
    fn is_in_a_band(&self, point: LanePoint) -> bool {
        let line = self.view.shot.path_to(self.view.aim());
        if point.along > line.through.along + ROW_SPACING / 2.0 {
            return false;
        }
        self.bands.iter().any(|band| {
            let start = line.aimed_at(*band.start()).point_at(point.along).across;
            let end = line.aimed_at(*band.end()).point_at(point.along).across;
            let width = end - start;
            // A band narrower than a cell still shows in one.
            let drawn_width = width.max(self.projection.cell_size.across);
            let distance_from_centre = (point.across - start.midpoint(end)).abs();
            width > NARROWEST_BAND_INCHES && distance_from_centre <= drawn_width / 2.0
        })
    }

    /// Where the boards are too narrow to draw, only every fifth has its seam.
    fn is_on_a_seam(&self, point: LanePoint) -> bool {
        let cell_width = self.projection.cell_size.across;
        let has_room_for_every_seam = cell_width < 0.6 * BOARD_WIDTH;
        let spacing = if has_room_for_every_seam { BOARD_WIDTH } else { 5.0 * BOARD_WIDTH };
        let distance_from_seam = (point.across.abs() % spacing - spacing / 2.0).abs();
        distance_from_seam < cell_width / 2.0
    }

    /// A standing pin has its number on it. A pin that is not in the leave has a mark on its spot,
    /// unless the ball is over that.
    fn render_pin_number(&self, pin: Pin, discs: &[Disc], buf: &mut Buffer) {
        let ui = self.view.ui;
        let area = self.projection.area;
        let number = pin.to_string();
        let PicturePoint { x, y } = self.projection.in_picture(LanePoint::of_pin(pin));
        let spot = Rect::new(area.x + x as u16, area.y + y as u16, width_in_cells(&number), 1)
            .intersection(area);
        let ball = discs.iter().find(|disc| disc.pin.is_none());
        let is_under_ball =
            ball.is_some_and(|ball| (ball.centre - LanePoint::of_pin(pin)).length() <= BALL_RADIUS);

        match discs.iter().find(|disc| disc.pin == Some(pin)) {
            Some(disc) if !disc.is_moving() => {
                let style = self.disc_style(disc).bg(colour_of(ui.theme.pit)).reversed().bold();
                number.set_style(style).render(spot, buf);
            }
            None if !is_under_ball => {
                let mark = if self.view.pins_are_clickable { number.as_str() } else { "·" };
                mark.set_style(Style::new().fg(colour_of(ui.theme.gutter))).render(spot, buf);
            }
            _ => {}
        }
        if self.view.pins_are_clickable {
            ui.make_clickable(
                spot.outer(Margin::new(2, 1)).intersection(area),
                ClickTarget::Pin(pin),
            );
        }
    }
}
