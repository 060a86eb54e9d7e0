//! The rack as it is seen from the approach: upright pins in perspective.

use ratatui::layout::Rect;

use crate::{
    rules::{Pin, Pins},
    tui::{
        surface::{Cut, Surface},
        theme::PLAIN,
    },
};

/// A pin's radius in inches at heights from its base to its crown, 15 inches up.
const PROFILE: [(f32, f32); 10] = [
    (0.0, 1.2),
    (2.0, 1.9),
    (3.2, 2.3),
    (5.8, 2.3),
    (7.5, 1.6),
    (9.0, 0.85),
    (11.0, 0.85),
    (12.2, 1.25),
    (14.0, 1.25),
    (15.0, 0.6),
];
const BAND: std::ops::Range<f32> = 9.6..10.8;
/// The deck between the gutters, and the height of the picture, in inches.
const SCENE: (f32, f32) = (43.0, 22.5);
/// Each row back stands this much higher in the picture, and this much smaller.
const RISE: f32 = 2.2;
const SHRINK: f32 = 0.03;

/// Half a cell.
#[derive(Clone, Copy, PartialEq)]
enum Dot {
    Empty,
    Wood,
    Band,
    /// A gutter, or the spot that a pin stands on.
    Deck,
}

fn radius(height: f32) -> Option<f32> {
    let between = PROFILE.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&height))?;
    let [(low, from), (high, to)] = [between[0], between[1]];
    Some(from + (to - from) * (height - low) / (high - low))
}

/// What is seen `across` from the lane's centre and `up` from the head pin's base, where a dot is
/// `grain` inches square.
fn dot(standing: Pins, across: f32, up: f32, grain: f32) -> Dot {
    // On the grid, so that each pin is symmetrical.
    let centre = |pin: Pin| {
        ((f32::from(pin.column()) - 3.0) * 6.0 * (1.0 - SHRINK * 2.0) / grain).round() * grain
    };
    let shape = |pin: Pin, outline: f32| {
        let (row, centre) = (f32::from(pin.row()), centre(pin));
        let scale = 1.0 - SHRINK * row;
        let height = (up - RISE * row) / scale;
        let reach = radius(height).or(radius(height - outline))? * scale + outline;
        ((across - centre).abs() <= reach.max(grain / 2.0)).then_some(height)
    };
    // Front to back. A dark edge parts each pin from those that it hides.
    for pin in standing.iter() {
        match shape(pin, 0.0) {
            Some(height) if BAND.contains(&height) => return Dot::Band,
            Some(_) => return Dot::Wood,
            None if shape(pin, grain).is_some() => return Dot::Empty,
            None => {}
        }
    }
    let edge = SCENE.0 / 2.0 - grain / 2.0 - up.max(0.0) * 0.12;
    let gutter = up < 4.0 * RISE && (across.abs() - edge).abs() <= grain / 2.0;
    let spot = |pin: Pin| {
        (across - centre(pin)).abs() < grain * 1.5
            && (0.0..grain).contains(&(up - RISE * f32::from(pin.row())))
    };
    if gutter || Pins::ALL.iter().any(spot) { Dot::Deck } else { Dot::Empty }
}

pub fn view(s: &mut Surface, area: Rect, standing: Pins) {
    let grain =
        (SCENE.0 / f32::from(area.width.max(1))).max(SCENE.1 / f32::from(2 * area.height.max(1)));
    let picture = area.middle((SCENE.0 / grain) as u16 | 1, (SCENE.1 / grain / 2.0).ceil() as u16);
    let theme = s.theme;
    for cell in picture.positions() {
        let across = (f32::from(cell.x - picture.x) - f32::from(picture.width / 2)) * grain;
        let up = f32::from(picture.bottom() - cell.y) * 2.0 * grain;
        let [upper, lower] = [0.5, 1.5].map(|down| dot(standing, across, up - down * grain, grain));
        let style = |dot| match dot {
            Dot::Wood => theme.pin,
            Dot::Band => theme.stripe,
            Dot::Deck => theme.faint,
            Dot::Empty => PLAIN,
        };
        let (symbol, style) = match (upper, lower) {
            (Dot::Empty, Dot::Empty) => continue,
            (dot, Dot::Empty) => ('▀', style(dot)),
            (Dot::Empty, dot) => ('▄', style(dot)),
            (Dot::Band, _) | (_, Dot::Band) => ('█', theme.stripe),
            (Dot::Deck, dot) | (dot, _) => ('█', style(dot)),
        };
        s.symbol(cell.x, cell.y, symbol, style);
    }
}
