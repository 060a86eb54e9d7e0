//! What the text of one cell looks like: a number, a score, several scores or a game's throws.

use std::borrow::Cow;

use crate::{rules::Game, series::Score};

/// A formula reads as this if the workbook has not saved its value.
pub const UNCALCULATED_FORMULA: &str = "#FORMULA!";

/// A score this low is more likely to be a count of something else.
pub const TINY_SCORE: u16 = 30;
const PERFECT_SCORE: u32 = 300;

/// Every score and every series' total is below this.
pub const TOTAL_LIMIT: u32 = 10_000;

/// A cell is taken for throws only if it has at least a character for each frame.
pub const SHORTEST_NOTATION: usize = 10;

/// These letters stand for absent, blind and vacant, alone or before a score as in `a150`.
pub const ABSENCE_LETTERS: [char; 6] = ['a', 'A', 'b', 'B', 'v', 'V'];

const SCORE_SEPARATORS: [char; 9] = [',', ';', '/', '-', '–', '+', '|', ' ', '\n'];

/// Returns a cell without what a spreadsheet makes of a whole number: `'150`, `150.00`, `1.5E+02`.
pub fn unformatted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_start_matches('\'');
    if cell.contains(['.', ',', 'E'])
        && !ends_in_thousands(cell)
        && let Ok(number) = cell.replace(',', ".").parse::<f32>()
        && number.fract() == 0.0
        && number.abs() < TOTAL_LIMIT as f32
    {
        return number.to_string().into();
    }
    cell.into()
}

/// Three digits after a point or a comma are thousands, and no fraction.
fn ends_in_thousands(cell: &str) -> bool {
    let Some((_, digits)) = cell.rsplit_once(['.', ',']) else { return false };
    digits.len() == 3 && digits.parse::<u16>().is_ok()
}

/// Reads a whole number, however a spreadsheet has formatted it.
pub fn whole_number(cell: &str) -> Option<u32> {
    unformatted(cell).parse().ok()
}

/// Tells whether a cell is a number of any kind, such as `7`, `7,5` or `75%`.
pub fn is_numeric(cell: &str) -> bool {
    cell.trim_end_matches('%').replace(',', ".").parse::<f64>().is_ok()
}

/// Tells whether a cell is a game's score, and too high to be taken for a count.
pub fn is_likely_score(cell: &str) -> bool {
    whole_number(cell).is_some_and(|pins| pins > TINY_SCORE.into() && pins <= PERFECT_SCORE)
}

/// Tells whether a cell has the score given for an absence or a vacancy, such as `a141`.
pub fn is_stand_in_score(cell: &str) -> bool {
    cell.strip_prefix(ABSENCE_LETTERS).is_some_and(is_likely_score)
}

/// Tells whether a cell has a game's throws.
pub fn is_notation(cell: &str) -> bool {
    cell.len() >= SHORTEST_NOTATION && cell.parse::<Game>().is_ok()
}

/// Returns the scores in a cell such as `221, 198, 240`, if it has more than one.
pub fn several_scores(cell: &str) -> Option<Vec<Score>> {
    let mut scores = Vec::new();
    for part in cell.split(SCORE_SEPARATORS).filter(|part| !part.is_empty()) {
        let score: Score = part.parse().ok()?;
        if score.get() <= TINY_SCORE || part.starts_with('0') {
            return None;
        }
        scores.push(score);
    }
    if scores.len() > 1 { Some(scores) } else { None }
}

pub fn has_several_scores(cell: &str) -> bool {
    several_scores(cell).is_some()
}
