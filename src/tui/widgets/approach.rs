//! The rack as it is seen from the approach: upright pins in perspective.

use crate::{
    rules::{Pin, Pins},
    simulation::{HALF_LANE, Point, ROW},
    tui::{theme::Theme, ui::*},
};

/// A pin's radius in inches at heights from its base to its crown, 15 inches up.
const PROFILE: [(f32, f32); 13] = [
    (0.0, 1.1),
    (2.2, 1.95),
    (3.4, 2.3),
    (4.5, 2.4),
    (5.9, 2.3),
    (7.3, 1.8),
    (8.6, 1.15),
    (9.6, 0.8),
    (11.0, 0.8),
    (12.2, 1.2),
    (13.5, 1.35),
    (14.4, 1.15),
    (15.0, 0.6),
];
const BAND: std::ops::Range<f32> = 9.5..10.9;
/// The width and height of the picture, and how much of the lane shows before the head pin, in inches.
const SCENE: (f32, f32) = (45.0, 19.5);
const FOREGROUND: f32 = 1.3;
/// The eye is this high above the lane, and this far from the head pin. So each row stands less
/// than an inch higher than the one before, and only the crown of a sleeper shows.
const EYE: f32 = 66.0;
const DISTANCE: f32 = 732.0;
/// By the bits of the quarters that each fills, from the top left.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// A quarter of a cell. A cell has two colours: that of the last kind in it, and the commonest behind that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dot {
    Pit,
    Lane,
    /// Where a pin would stand.
    Spot,
    Pin,
    Band,
    Marked,
}

struct Scene {
    standing: Pins,
    marked: Pins,
    /// The inches across a cell, and up half of one.
    grain: f32,
}

fn radius(height: f32) -> Option<f32> {
    let between = PROFILE.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&height))?;
    let [(low, from), (high, to)] = [between[0], between[1]];
    Some(from + (to - from) * (height - low) / (high - low))
}

impl Scene {
    /// What is seen `across` from the lane's centre and `up` from the head pin's base.
    fn dot(&self, across: f32, up: f32) -> Dot {
        // On the grid, so that the pins of a row are alike and each is symmetrical.
        let snapped = |inches: f32| (inches / self.grain).round() * self.grain;
        // A pin's base, and how much smaller it looks than the head pin.
        let base = |pin: Pin| {
            let spot = Point::of(pin);
            let scale = DISTANCE / (DISTANCE + spot.along as f32);
            (snapped(spot.across as f32 * scale), snapped(EYE * (1.0 - scale)), scale)
        };
        let height_on = |pin: Pin, outline: f32| {
            let (middle, foot, scale) = base(pin);
            let height = (up - foot) / scale;
            let reach = radius(height).or(radius(height - outline))? * scale + outline;
            ((across - middle).abs() <= reach.max(self.grain / 2.0)).then_some(height)
        };
        let scale = 1.0 - up / EYE;
        let is_on_the_deck = DISTANCE / scale - DISTANCE < 3.8 * ROW as f32
            && across.abs() < HALF_LANE as f32 * scale;
        let is_on_a_spot = Pins::ALL.iter().map(base).any(|(middle, foot, _)| {
            (across - middle).abs() < 1.2 && (0.0..self.grain).contains(&(up - foot))
        });
        // Front to back. An edge parts each pin from those that it hides.
        for pin in self.standing.iter() {
            match height_on(pin, 0.0) {
                Some(_) if self.marked.contains(pin) => return Dot::Marked,
                Some(height) if BAND.contains(&height) => return Dot::Band,
                Some(_) => return Dot::Pin,
                None if height_on(pin, self.grain * 0.6).is_some()
                    && self
                        .standing
                        .iter()
                        .any(|other| other > pin && other.column() == pin.column()) =>
                {
                    break;
                }
                None => {}
            }
        }
        if is_on_a_spot {
            Dot::Spot
        } else if is_on_the_deck {
            Dot::Lane
        } else {
            Dot::Pit
        }
    }
}

fn colour(dot: Dot, theme: Theme) -> Option<Color> {
    match dot {
        Dot::Pit => theme.pit.fg,
        Dot::Lane => theme.lane.fg,
        Dot::Spot => theme.gutter.fg,
        Dot::Pin => theme.white.fg,
        Dot::Band => theme.stripe.fg,
        Dot::Marked => theme.accent.fg,
    }
    .filter(|&colour| colour != Color::Reset)
}

/// The pins of `marked` are picked out from the others that stand.
pub struct Approach<'a> {
    pub ui: &'a Ui<'a>,
    pub standing: Pins,
    pub marked: Pins,
}

impl Widget for Approach<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Approach { ui, standing, marked } = self;
        let grain = (SCENE.0 / f32::from(area.width.max(1)))
            .max(SCENE.1 / f32::from(2 * area.height.max(1)));
        let picture =
            middle(area, (SCENE.0 / grain) as u16 & !1, (SCENE.1 / grain / 2.0).ceil() as u16);
        let scene = Scene { standing, marked, grain };
        let theme = ui.theme;
        for cell in picture.positions() {
            let left = (f32::from(cell.x - picture.x) - f32::from(picture.width / 2)) * grain;
            let top = f32::from(picture.bottom() - cell.y) * 2.0 * grain
                - (FOREGROUND / grain).round() * grain;
            let dots = [(0.25, 0.5), (0.75, 0.5), (0.25, 1.5), (0.75, 1.5)]
                .map(|(right, down)| scene.dot(left + right * grain, top - down * grain));
            let shape = |is_filled: &dyn Fn(Dot) -> bool| {
                QUADRANTS[(0..4).filter(|&at| is_filled(dots[at])).map(|at| 1 << at).sum::<usize>()]
            };
            let front = dots.into_iter().fold(Dot::Pit, Dot::max);
            let is_behind = |dot: &Dot| {
                *dot < front && (*dot < Dot::Pin || dots.iter().all(|&own| own >= Dot::Pin))
            };
            let back = dots
                .into_iter()
                .filter(is_behind)
                .max_by_key(|&dot| (dots.iter().filter(|&&own| own == dot).count(), dot))
                .unwrap_or(front);
            let (symbol, style) = match colour(front, theme).zip(colour(back, theme)) {
                Some((_, paper)) if front == back && front < Dot::Pin => (' ', PLAIN.bg(paper)),
                Some((ink, paper)) => (
                    shape(&|dot| dot == front || dot >= Dot::Pin && back < Dot::Pin),
                    PLAIN.fg(ink).bg(paper),
                ),
                None if front == Dot::Marked => ('▒', PLAIN),
                None if front == Dot::Spot => ('▒', theme.faint),
                None if front == Dot::Lane => ('░', theme.faint),
                None => (shape(&|dot| dot == Dot::Pin), PLAIN),
            };
            dot(cell.x, cell.y, buf, symbol, style);
        }
    }
}
