//! A bowler's name in large letters.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    text::{Charset, Name},
    tui::{screens::score::view::scene::ScoreScene, ui::inset_sides, widgets::digits::DotText},
};

/// The rows that a large name takes.
pub const HEIGHT: u16 = 5;

/// Draws a name, lit if its bowler is up. It is shortened to fit, but not so that it could be
/// another bowler's.
pub fn render(scene: &ScoreScene, name: &Name, is_up: bool, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    if ui.charset != Charset::Unicode {
        return;
    }
    let bowlers = scene.facts.seats.iter().map(|&seat| scene.series.bowler(seat));
    let taken: Vec<_> =
        bowlers.filter(|other| !other.is_same_as(name)).flat_map(spellings).collect();
    let [whole, shorter @ ..] = spellings(name);
    let unambiguous = shorter.into_iter().filter(|spelling| !taken.contains(spelling));
    let longest_that_fits = std::iter::once(whole)
        .chain(unambiguous)
        .filter_map(|spelling| DotText::name(&spelling))
        .find(|letters| letters.largest_scale_in(inset_sides(area, 1)) >= 1);
    if let Some(letters) = longest_that_fits {
        let style = if is_up { ui.theme.accent.not_bold() } else { ui.theme.faint };
        letters.render(ui, 1, style, area, buf);
    }
}

/// Ever shorter ways to write a name: whole, its first word, its start, and its initials.
fn spellings(name: &Name) -> [String; 4] {
    let first_word = name.as_str().split(' ').next().unwrap_or_default();
    let start = first_word.chars().take(3).collect();
    let initials = name.as_str().split(' ').filter_map(|word| word.chars().next()).collect();
    [name.to_string(), first_word.into(), start, initials]
}
