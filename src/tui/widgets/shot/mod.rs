//! A simulated spare shot, seen from above and drawn to scale.

mod deck;
mod projection;
mod tracks;
mod view;
mod whole_lane;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    text::Line,
    widgets::Widget,
};

pub use self::view::{ShotView, SimulatedThrow};
use self::{
    deck::Deck,
    projection::DeckScale,
    whole_lane::{NARROW_LANE_WIDTH, WIDE_LANE_WIDTH, WholeLane},
};
use crate::{practice, tui::ui::centered_rect};

/// The columns between the whole lane and the deck.
const GAP: u16 = 1;
const CAPTION_HEIGHT: u16 = 1;

impl Widget for ShotView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let height = area.height.saturating_sub(CAPTION_HEIGHT);
        let lane_width = width_for_lane(area.width, height);
        let scale = DeckScale::fitting(area.width - lane_width, height);
        let deck_size = scale.max_size();
        let used_area =
            centered_rect(area, deck_size.width + lane_width, deck_size.height + CAPTION_HEIGHT);
        let [pictures, caption_row] = vertical![*=1, ==CAPTION_HEIGHT].areas(used_area);
        let [lane_area, deck_area] = horizontal![==lane_width, *=1].areas(pictures);

        let bands = if self.shows_outcome() { self.shot.bands() } else { Vec::new() };
        let caption = if self.shows_outcome() {
            describe_margin(practice::window_in_inches(&bands))
        } else {
            "A simulation".into()
        };
        let caption_area = Rect { x: area.x, width: area.width, ..caption_row };
        Line::styled(caption, self.ui.theme.faint).centered().render(caption_area, buf);

        Deck::new(&self, scale, &bands, deck_area).render(buf);
        if lane_width > 0 {
            WholeLane { view: &self }.render(Rect { width: lane_width - GAP, ..lane_area }, buf);
        }
    }
}

/// The columns for the whole lane, which stands to the left of the deck, and for the gap after it.
/// The deck shrinks to make room for a narrow lane, but not for a wide one.
fn width_for_lane(width: u16, height: u16) -> u16 {
    let deck_width = DeckScale::fitting(width, height).min_size().width;
    if width >= deck_width + WIDE_LANE_WIDTH + GAP {
        WIDE_LANE_WIDTH + GAP
    } else if width >= DeckScale::SMALLEST.min_size().width + NARROW_LANE_WIDTH + GAP {
        NARROW_LANE_WIDTH + GAP
    } else {
        0
    }
}

/// Says over how many inches of the lane the ball makes the spare.
fn describe_margin(inches: f64) -> String {
    if inches == 0.0 {
        "Simulated: no ball makes it".into()
    } else {
        format!("Simulated: {inches:.1} inches of lane make it")
    }
}
