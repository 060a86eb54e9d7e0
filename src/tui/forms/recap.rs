//! A series' recap and its notes, as pages to read.

use crate::{
    forecast::in_a_sentence,
    present::sheet::{recap, remarks},
    series::{GameNumber, Series},
    stats::average_before,
    text::Name,
    tui::{context::Context, dialogs::Page},
};

/// A game's recap and, after more than one, the series'.
pub fn page(series: &Series, game: GameNumber, cx: &Context) -> Page {
    let usual = |bowler: &Name| average_before(cx.book.library().counted(), series, bowler);
    let told = |game| recap(series, game, in_a_sentence(series, game, &usual));
    let is_the_end = series.games_begun().last() == Some(game) && series.is_last_game(game);
    let lines = if series.games_begun().count() <= 1 {
        told(Some(game))
    } else if is_the_end {
        told(None)
    } else {
        [told(Some(game)), vec![String::new()], recap(series, None, None)].concat()
    };
    Page::to_copy("Recap", &lines)
}

pub fn notes(series: &Series) -> Page {
    let mut page = Page::new("Notes");
    page.heading(&series.heading());
    page.text(
        series
            .details
            .note
            .as_ref()
            .map_or("The series has no note of its own.", |note| note.as_str()),
    );
    for (seat, remarks) in series
        .seats()
        .map(|seat| (seat, remarks(series, seat)))
        .filter(|(_, remarks)| !remarks.is_empty())
    {
        page.heading(&format!("{}, game {}", series.bowler(seat), seat.game));
        for remark in &remarks {
            page.text(remark);
        }
    }
    page
}
