//! A series' recap and its notes, as pages to read.

use crate::{
    forecast::recap_sentence,
    present::sheet::{recap, remarks},
    series::{GameNumber, Series},
    stats::games_before,
    text::Name,
    tui::{context::Context, dialogs::TextPage},
};

/// The recap of one game, followed by the series so far if more than one game has begun. For the
/// series' last game it is the recap of the whole series.
pub fn recap_page(series: &Series, game: GameNumber, context: &Context) -> TextPage {
    let is_only_game = series.games_begun().count() <= 1;
    let is_final_game = series.games_begun().last() == Some(game) && series.is_last_game(game);
    let lines = if is_only_game {
        recap_with_story(series, Some(game), context)
    } else if is_final_game {
        recap_with_story(series, None, context)
    } else {
        let mut lines = recap_with_story(series, Some(game), context);
        lines.push(String::new());
        lines.extend(recap(series, None, None));
        lines
    };
    TextPage::copyable("Recap", &lines)
}

/// The recap of one game or else of the whole series, with a sentence on how it went.
fn recap_with_story(series: &Series, game: Option<GameNumber>, context: &Context) -> Vec<String> {
    let library = context.scorebook.library();
    let story = recap_sentence(series, game, &|bowler: &Name| {
        games_before(library.counted(), series, bowler)
    });
    recap(series, game, story)
}

/// The series' own note, followed by the remarks on each game that has any.
pub fn notes_page(series: &Series) -> TextPage {
    let mut page = TextPage::new("Notes");
    page.add_heading(&series.heading());
    match &series.details().note {
        Some(note) => page.add_paragraph(note.as_str()),
        None => page.add_paragraph("The series has no note of its own."),
    }
    for seat in series.seats() {
        let game_remarks = remarks(series, seat);
        if game_remarks.is_empty() {
            continue;
        }
        page.add_heading(&format!("{}, game {}", series.bowler(seat), seat.game));
        for remark in &game_remarks {
            page.add_paragraph(remark);
        }
    }
    page
}
