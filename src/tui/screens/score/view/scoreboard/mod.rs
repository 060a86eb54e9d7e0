//! The scores in digits that can be read from the approach.

mod bowlers;
mod large_name;
mod teams;

use ratatui::{buffer::Buffer, layout::Rect};

use super::scene::ScoreScene;

pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    if scene.series.is_match() {
        teams::render(scene, area, buf);
    } else {
        bowlers::render(scene, area, buf);
    }
}
