//! Reading a cell that should hold a game: its score, its throws, or several scores.

use crate::{
    import::{
        dates::is_date,
        fault::ReadFault,
        spreadsheet::{
            cells::{
                ABSENCE_LETTERS, SHORTEST_NOTATION, UNCALCULATED_FORMULA, several_scores,
                unformatted, whole_number,
            },
            vocabulary::VOCABULARY,
        },
    },
    rules::{Game, Scoring},
    series::{Play, Score},
};

/// More numbers of two digits than a usual series has games may be frames.
const GAMES_IN_A_USUAL_SERIES: usize = 3;

/// Reads a score. A game that the bowler did not bowl gives `None`.
pub fn parse_score(cell: &str) -> Result<Option<Score>, ReadFault> {
    let text = unformatted(cell);
    if text.is_empty() || VOCABULARY.not_bowled.has(&text.to_lowercase()) || is_given_score(&text) {
        return Ok(None);
    }
    if text == UNCALCULATED_FORMULA {
        return Err(ReadFault::NoSavedValue);
    }
    if is_written_as_a_date(&text) {
        return Err(ReadFault::DateForScore(text.into()));
    }
    text.parse().map(Some).map_err(ReadFault::Score)
}

/// Tells whether a score is marked as given for an absence or a vacancy: `a150`, `b140`, `v120`.
fn is_given_score(text: &str) -> bool {
    text.strip_prefix(ABSENCE_LETTERS).is_some_and(|pins| pins.parse::<Score>().is_ok())
}

/// A score of 161 in a cell that is formatted as a date is saved as `1900-06-09`, which would also
/// pass for throws. Throws that are set apart by spaces, as in `9- 8/ 72`, are no date.
fn is_written_as_a_date(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    whole_number(first_word).is_none() && is_date(first_word)
}

/// Reads a cell that has a game's score or its throws.
pub fn parse_play(cell: &str, scoring: Scoring) -> Result<Option<Play>, ReadFault> {
    match parse_score(cell) {
        Ok(score) => Ok(score.map(|score| Play::Total { score, scoring })),
        Err(ReadFault::Score(_)) if cell.len() >= SHORTEST_NOTATION => {
            Ok(Some(Play::Bowled(Game::parse(cell, scoring)?)))
        }
        Err(fault) => Err(fault),
    }
}

/// Returns the scores in a cell that could also hold throws, if it has several. A long run such as
/// `81 72 63 54` is frames.
pub fn several_scores_unless_frames(cell: &str, scoring: Scoring) -> Option<Vec<Score>> {
    let scores = several_scores(cell)?;
    let could_be_frames =
        scores.len() > GAMES_IN_A_USUAL_SERIES && scores.iter().all(|score| score.get() < 100);
    if could_be_frames && Game::parse(cell, scoring).is_ok() { None } else { Some(scores) }
}
