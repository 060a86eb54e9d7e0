//! A recap to read and copy.

use crate::{
    series::{GameNumber, Series},
    sheet::recap,
    tui::dialogs::Page,
};

/// A game's recap and, after more than one, the series'.
pub fn page(series: &Series, game: GameNumber) -> Page {
    let is_the_end = series.games_begun().last() == Some(game) && series.is_last_game(game);
    let lines = if series.games_begun().count() <= 1 {
        recap(series, Some(game))
    } else if is_the_end {
        recap(series, None)
    } else {
        [recap(series, Some(game)), vec![String::new()], recap(series, None)].concat()
    };
    Page::to_copy("Recap", &lines)
}
