//! A simulated spare shot, seen from above and drawn to scale.

mod deck;
mod projection;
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
use self::{deck::Deck, projection::DeckScale, whole_lane::WholeLane};
use crate::{practice, tui::ui::centered_rect};

/// The width of the narrow picture of the whole lane, which stands to the left of the deck.
const WHOLE_LANE_WIDTH: u16 = 7;
const CAPTION_HEIGHT: u16 = 1;

impl Widget for ShotView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = DeckScale::fitting(area.width, area.height.saturating_sub(CAPTION_HEIGHT));
        let has_room_for_lane = area.width > scale.min_size().width + WHOLE_LANE_WIDTH;
        let lane_width = if has_room_for_lane { WHOLE_LANE_WIDTH + 1 } else { 0 };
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
        if has_room_for_lane {
            WholeLane { view: &self }.render(Rect { width: WHOLE_LANE_WIDTH, ..lane_area }, buf);
        }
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
