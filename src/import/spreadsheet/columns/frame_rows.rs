//! Recognising a table with a row for each frame or throw, which no answer about columns can read.

use super::{
    headers::Role,
    mapping::{Mapping, is_notation},
};
use crate::{
    import::spreadsheet::{
        rows::games::several_scores,
        section::Section,
        table::{is_score, number},
        vocabulary::{KNOWN, words},
    },
    text::searchable,
};

const MOST_THROWS_IN_A_GAME: u32 = 21;

pub fn has_a_row_for_each_frame_or_throw(mapping: &Mapping) -> bool {
    let Mapping { section, map, .. } = mapping;
    if map
        .get(Role::FrameNumber)
        .is_some_and(|column| section.mostly(column, |cell| number(cell).is_some()))
    {
        return true;
    }
    if map.is_detailed() {
        return false;
    }
    let columns = 0..section.width();
    // Running totals look like games, so beside them a header has to say which cells count pins.
    let pin_columns = if columns.clone().any(|column| section.mostly(column, is_a_game)) {
        map.columns(|role| role == Role::Pinfall || role.is_a_score())
    } else {
        columns.clone().collect()
    };
    let pin_columns: Vec<_> =
        pin_columns.into_iter().filter(|&column| section.mostly(column, is_one_throw)).collect();
    for column in columns {
        let is_unexplained =
            matches!(map.roles().get(column), None | Some(Role::Unknown | Role::Ignore));
        let has_pins_beside_it = pin_columns.iter().any(|&other| other != column);
        if has_pins_beside_it
            && (is_about_throws(section, column)
                || is_unexplained && counts_frames(section, column))
        {
            return true;
        }
    }
    false
}

fn is_a_game(cell: &str) -> bool {
    is_score(cell) || is_notation(cell) || several_scores(cell).is_some()
}

fn is_one_throw(cell: &str) -> bool {
    number(cell).is_some_and(|pins| pins <= 10) || matches!(cell, "X" | "x" | "/" | "-" | "F")
}

/// Tells whether a column has a header such as `Throw` or `Ball 1`, over counts of throws or pins.
fn is_about_throws(section: &Section, column: usize) -> bool {
    // Unknown words above small numbers are not taken for a header, and so are the first row.
    let top_row = if section.has_header() { section.header } else { &section.rows[0] };
    let heading = searchable(top_row.cell(Some(column)));
    let mut telling_words = words(&heading);
    telling_words.retain(|word| !KNOWN.neutral.has(word) && number(KNOWN.plainest(word)).is_none());
    matches!(telling_words[..], [word] if KNOWN.plainest(word) == "ball")
        && section.mostly(column, |cell| {
            is_one_throw(cell) || number(cell).is_some_and(|throw| throw <= MOST_THROWS_IN_A_GAME)
        })
}

/// Tells whether a column counts from 1 to 10 with some number repeated, which a ranking does not.
fn counts_frames(section: &Section, column: usize) -> bool {
    let (mut previous, mut reaches_ten, mut repeats) = (0, false, false);
    for cell in section.sample(column).skip_while(|cell| number(cell).is_none()) {
        let Some(frame @ 1..=12) = number(cell) else { return false };
        if frame == previous || frame == 1 && previous >= 10 {
            repeats = true;
        } else if frame != previous + 1 {
            return false;
        }
        reaches_ten |= frame == 10;
        previous = frame;
    }
    reaches_ten && repeats
}
