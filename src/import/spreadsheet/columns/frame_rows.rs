//! Recognising a table with a row for each frame or throw, which no answer about columns can read.

use super::{mapping::MappedSection, role::Role};
use crate::{
    import::spreadsheet::{
        cells::{has_several_scores, is_likely_score, is_notation, whole_number},
        section::TableSection,
        vocabulary::{VOCABULARY, split_words},
    },
    text::fold_for_search,
};

const MOST_THROWS_IN_A_GAME: u32 = 21;
const PINS_IN_A_RACK: u32 = 10;
const LAST_FRAME: u32 = 10;
/// Some tables count the fill balls as an eleventh and a twelfth frame.
const LAST_EXTRA_FRAME: u32 = 12;

pub fn has_a_row_for_each_frame_or_throw(mapped: &MappedSection) -> bool {
    let MappedSection { section, map, .. } = mapped;
    if let Some(column) = map.column(Role::FrameNumber)
        && section.is_mostly(column, |cell| whole_number(cell).is_some())
    {
        return true;
    }
    if map.has_whole_games_of_throws() {
        return false;
    }
    let pin_columns = columns_of_single_throws(mapped);
    (0..section.width()).any(|column| {
        let has_pins_beside_it = pin_columns.iter().any(|&other| other != column);
        has_pins_beside_it && labels_frames_or_throws(mapped, column)
    })
}

/// Returns the columns whose cells may each count the pins of one throw.
fn columns_of_single_throws(MappedSection { section, map, .. }: &MappedSection) -> Vec<usize> {
    let mut columns: Vec<_> = (0..section.width()).collect();
    // Running totals look like games, so beside them a header has to say which cells count pins.
    if columns.iter().any(|&column| section.is_mostly(column, looks_like_games)) {
        columns = map.columns_where(|role| role == Role::Pinfall || role.is_score());
    }
    columns.retain(|&column| section.is_mostly(column, is_one_throw));
    columns
}

fn looks_like_games(cell: &str) -> bool {
    is_likely_score(cell) || is_notation(cell) || has_several_scores(cell)
}

fn is_one_throw(cell: &str) -> bool {
    whole_number(cell).is_some_and(|pins| pins <= PINS_IN_A_RACK)
        || matches!(cell, "X" | "x" | "/" | "-" | "F")
}

/// Tells whether a column shows, by its header or its numbers, that each row is a frame or a throw.
fn labels_frames_or_throws(
    MappedSection { section, map, .. }: &MappedSection,
    column: usize,
) -> bool {
    if is_about_throws(section, column) {
        return true;
    }
    let is_unexplained =
        matches!(map.roles().get(column), None | Some(Role::Unknown | Role::Ignore));
    is_unexplained && counts_frames(section, column)
}

/// Tells whether a column has a header such as `Throw` or `Ball 1`, over counts of throws or pins.
fn is_about_throws(section: &TableSection, column: usize) -> bool {
    // Unknown words above small numbers are not taken for a header, so they end up as the first row.
    let heading = fold_for_search(section.top_row().cell(column));
    let mut words = split_words(&heading);
    words.retain(|word| {
        !VOCABULARY.neutral.has(word) && whole_number(VOCABULARY.usual_word(word)).is_none()
    });
    let says_ball = matches!(words[..], [word] if VOCABULARY.usual_word(word) == "ball");
    says_ball && section.is_mostly(column, |cell| is_one_throw(cell) || is_throw_number(cell))
}

fn is_throw_number(cell: &str) -> bool {
    whole_number(cell).is_some_and(|number| number <= MOST_THROWS_IN_A_GAME)
}

/// Tells whether a column counts from 1 to 10 with some number repeated, which a ranking does not.
fn counts_frames(section: &TableSection, column: usize) -> bool {
    let mut previous = 0;
    let mut reaches_last_frame = false;
    let mut repeats = false;
    for cell in section.sample(column).skip_while(|cell| whole_number(cell).is_none()) {
        let Some(frame @ 1..=LAST_EXTRA_FRAME) = whole_number(cell) else { return false };
        let starts_next_game = frame == 1 && previous >= LAST_FRAME;
        if frame == previous || starts_next_game {
            repeats = true;
        } else if frame != previous + 1 {
            return false;
        }
        reaches_last_frame |= frame == LAST_FRAME;
        previous = frame;
    }
    reaches_last_frame && repeats
}
