//! The night so far: a match and its odds, friends' games, or a lone bowler's figures.

mod footer;
mod friends;
mod solo;
mod teams;

use ratatui::{buffer::Buffer, layout::Rect};

pub use self::footer::sheet_footer;
use super::{review, scene::ScoreScene};
use crate::{
    present::sheet::winner,
    text::Charset,
    tui::{
        ui::{boxed, inset, inside},
        widgets::digits::Dots,
    },
};

const MIN_HEIGHT_FOR_CHEER: u16 = 6;
const MAX_CHEER_SCALE: u16 = 3;

/// Draws the summary. A cheer takes its place for a moment, and so does the review between games
/// of open play.
pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ScoreScene { ui, series, .. } = *scene;
    if let Some(cheer) = scene.cheer
        && let Some(letters) = large_cheer(scene, area)
    {
        let style = ui.theme.good;
        let inner = inside(boxed(style, cheer.bowler.as_str(), style), area, buf);
        let scale = letters.scale_in(inner).min(MAX_CHEER_SCALE);
        letters.render(ui, scale, style.not_bold(), inner, buf);
    } else if scene.is_between_games() && !series.is_match() {
        review::render(scene, area, buf);
    } else {
        render_night_so_far(scene, area, buf);
    }
}

/// The cheer's word in large letters, if they can be drawn in `area`.
fn large_cheer(scene: &ScoreScene, area: Rect) -> Option<Dots> {
    if scene.ui.charset != Charset::Unicode || area.height < MIN_HEIGHT_FOR_CHEER {
        return None;
    }
    Dots::name(&scene.cheer?.highlight.word())
        .filter(|letters| letters.scale_in(inset(area, 2)) > 0)
}

fn render_night_so_far(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let series = scene.series;
    let usual_title = if series.is_match() { "The match" } else { "Tonight" };
    let title = winner(series, scene.game()).unwrap_or_else(|| usual_title.into());
    let inner = inside(scene.ui.panel(&title), area, buf);
    if series.is_match() {
        teams::render(scene, inner, buf);
    } else if series.is_solo() {
        solo::render(scene, inner, buf);
    } else {
        friends::render(scene, inner, buf);
    }
}
