//! A row with one game: its throws, its score, or both. If it has both, they have to agree.

use super::{record::Record, score_cells::parse_score, throws::RowThrows, warning::RowWarning};
use crate::{
    import::{
        fault::ReadFault,
        spreadsheet::{
            cells::{TOTAL_LIMIT, UNCALCULATED_FORMULA, whole_number},
            columns::role::Role,
        },
    },
    rules::{Game, Scoring, Throw},
    series::{Play, Score},
};

/// What a row says that its game scored.
struct StatedScore<'a> {
    /// The cell under `Score`, or else under `Total`.
    text: &'a str,
    score: Option<Score>,
    /// The row's handicap, if the score is a total, which may have that in it.
    handicap: Option<i32>,
    total_less_handicap: Option<i32>,
}

impl<'a> StatedScore<'a> {
    fn read(record: &Record<'a>) -> Result<StatedScore<'a>, ReadFault> {
        let (text, handicap) = if record.map.has(Role::Score(None)) {
            (record.cell(Role::Score(None)), None)
        } else {
            (record.cell(Role::Total), record.integer(Role::Handicap))
        };
        let total_less_handicap =
            handicap.and_then(|handicap| Some(record.integer(Role::Total)? - handicap));
        let score = match parse_score(text) {
            Ok(score) => score,
            // Throws need no score beside them, so a missing one matters only if there are none.
            Err(ReadFault::NoSavedValue) => None,
            // With handicap in it, a total may be more than 300.
            Err(_) if total_less_handicap.is_some() => None,
            Err(fault) => return Err(fault),
        };
        Ok(StatedScore { text, score, handicap, total_less_handicap })
    }

    fn is_known(&self) -> bool {
        self.score.is_some() || self.total_less_handicap.is_some()
    }

    /// Tells whether the row states a game's score. An unfinished game's may be written with or
    /// without the frames that still wait for a bonus.
    fn fits(&self, game: &Game) -> bool {
        [game.score(), game.min_score()].into_iter().any(|pins| {
            self.score.map(Score::get) == Some(pins)
                || self.total_less_handicap == Some(pins.into())
        })
    }

    /// Returns the game that the score stands for, in a row that has no throws.
    fn as_play(&self, scoring: Scoring) -> Result<Option<Play>, ReadFault> {
        if self.text == UNCALCULATED_FORMULA {
            return Err(ReadFault::NoSavedValue);
        }
        let Some(score) = self.score else { return Ok(None) };
        if self.handicap.is_some_and(|handicap| handicap != 0) {
            return Err(ReadFault::MayHaveHandicap(self.text.into()));
        }
        Ok(Some(Play::Total { score, scoring }))
    }
}

/// Reads a row's one game. It returns `None` if no game was bowled.
pub fn read_single_game(
    record: &Record,
    scoring: Scoring,
    warnings: &mut Vec<RowWarning>,
) -> Result<Option<Play>, ReadFault> {
    let stated = StatedScore::read(record)?;
    let game = match RowThrows::read(record)? {
        Some(throws) => game_from_throws(record, &throws, scoring, &stated, warnings)?,
        None => game_from_line(record.cell(Role::Line).trim_start_matches('\''), scoring, &stated)?,
    };
    let Some(game) = game else { return stated.as_play(scoring) };
    if stated.is_known() && !stated.fits(&game) {
        return Err(ReadFault::WrongScore { scored: game.min_score(), stated: stated.text.into() });
    }
    Ok(Some(Play::Bowled(game)))
}

/// Bowls the throws in a row's cells. It returns `None` for a row that only looks filled in.
fn game_from_throws(
    record: &Record,
    throws: &RowThrows,
    scoring: Scoring,
    stated: &StatedScore,
    warnings: &mut Vec<RowWarning>,
) -> Result<Option<Game>, ReadFault> {
    let as_written = throws.bowl(scoring, None);
    // A sheet's unused rows may be filled with zeros or dashes. Ten frames of `--` are meant.
    let is_spelt_out_in_frames = !record.map.has_all_throws() && as_written.is_ok();
    if throws.are_all_misses() && !is_spelt_out_in_frames {
        return Ok(None);
    }
    let bowled = match as_written {
        Ok(bowled) => bowled,
        // A blank is a miss only where the file's own total says so.
        Err(fault) => match throws.bowl(scoring, Some(Throw::Miss)) {
            Ok(with_misses) if stated.fits(&with_misses.game) => with_misses,
            _ => return Err(fault),
        },
    };
    if !bowled.frames_with_wrong_pins.is_empty() {
        warnings.push(RowWarning::PinsDisagree(bowled.frames_with_wrong_pins));
    }
    Ok(Some(bowled.game))
}

/// Reads a cell of a `line` column.
///
/// A bare number such as `161` could be a total or three throws, and only the stated score can
/// tell. If it is the total, there is no game to return.
fn game_from_line(
    line: &str,
    scoring: Scoring,
    stated: &StatedScore,
) -> Result<Option<Game>, ReadFault> {
    match parse_score(line) {
        Ok(None) => Ok(None),
        Ok(total) if total == stated.score => Ok(None),
        Ok(Some(_)) => match Game::parse(line, scoring) {
            Ok(game) if stated.fits(&game) => Ok(Some(game)),
            _ => Err(ReadFault::TotalInLine(line.into())),
        },
        // A number that is too high for a game may be a series' total.
        Err(_) if whole_number(line).is_some_and(|total| total < TOTAL_LIMIT) => {
            Err(ReadFault::TotalInLine(line.into()))
        }
        Err(ReadFault::Score(_)) => Ok(Some(Game::parse(line, scoring)?)),
        Err(fault) => Err(fault),
    }
}
