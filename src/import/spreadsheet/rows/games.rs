//! The games in one row of a spreadsheet, checked against the row's own total.

use super::{
    absence::is_game_absent,
    record::Record,
    score_cells::{parse_play, parse_score, several_scores_unless_frames},
    single_game::read_single_game,
    warning::RowWarning,
};
use crate::{
    import::{
        fault::ReadFault,
        spreadsheet::{
            cells::{ABSENCE_LETTERS, several_scores, unformatted},
            columns::role::Role,
            scoring_names::scoring_named_in,
            vocabulary::split_words,
        },
    },
    rules::{FrameNumber, Scoring},
    series::{Play, Score, parse_scoring},
};

/// No frame adds more than this to the running total.
const MOST_FOR_A_FRAME: u16 = 30;

/// The games in a row, and what the report should say about it.
#[derive(Default)]
pub struct RowGames {
    pub plays: Vec<NumberedPlay>,
    /// There is a fault for each score that the row's own total leaves out.
    pub left_out: Vec<ReadFault>,
    pub warnings: Vec<RowWarning>,
}

/// A game's throws or score.
#[derive(Clone, Copy)]
pub struct NumberedPlay {
    /// The game's number, if the row states one.
    pub number: Option<usize>,
    pub play: Play,
}

impl RowGames {
    fn is_empty(&self) -> bool {
        self.plays.is_empty() && self.left_out.is_empty() && self.warnings.is_empty()
    }

    /// Adds some games that follow one another.
    fn add_from(&mut self, first_number: usize, plays: Vec<Play>) {
        for (number, play) in (first_number..).zip(plays) {
            self.plays.push(NumberedPlay { number: Some(number), play });
        }
    }
}

/// Reads a row's games, whether it has one or several.
pub fn read_games(record: &Record) -> Result<RowGames, ReadFault> {
    let scoring = scoring_of(record)?;
    if let Some(score) = last_running_total(record) {
        return Ok(RowGames {
            plays: vec![NumberedPlay { number: None, play: Play::Total { score, scoring } }],
            left_out: Vec::new(),
            warnings: vec![RowWarning::OnlyRunningTotals(score)],
        });
    }
    let mut games = read_games_across(record, scoring)?;
    if games.is_empty()
        && let Some(play) = read_single_game(record, scoring, &mut games.warnings)?
    {
        games.plays.push(NumberedPlay { number: stated_game_number(record), play });
    }
    Ok(games)
}

/// Returns how many games a row would give if it could be read, which is at least one.
pub fn count_games(record: &Record) -> usize {
    let mut count = 0;
    for column in record.map.columns_where(Role::is_score) {
        let cell = record.cell_in_column(column);
        if let Some(scores) = several_scores_unless_frames(cell, Scoring::default()) {
            count += scores.len();
        } else if !matches!(parse_score(cell), Ok(None)) {
            count += 1;
        }
    }
    count.max(1)
}

/// Returns what a row's tenth frame has, if its frames hold running totals and not throws.
pub fn last_running_total(record: &Record) -> Option<Score> {
    let mut last_total: Option<Score> = None;
    for frame in FrameNumber::all() {
        let total: Score = unformatted(record.cell(Role::Frame(frame))).parse().ok()?;
        let follows_on = match last_total {
            Some(before) => before < total && total.get() - before.get() <= MOST_FOR_A_FRAME,
            None => total.get() <= MOST_FOR_A_FRAME,
        };
        if !follows_on {
            return None;
        }
        last_total = Some(total);
    }
    last_total
}

/// Returns the scoring that a row states, or that its format or its event has in its name.
fn scoring_of(record: &Record) -> Result<Scoring, ReadFault> {
    let stated = record.cell(Role::Scoring);
    if stated.is_empty() {
        let named = [Role::Format, Role::GameType, Role::Event]
            .into_iter()
            .find_map(|role| scoring_named_in(record.cell(role)));
        return Ok(named.unwrap_or_default());
    }
    match parse_scoring(stated) {
        Ok(scoring) => Ok(scoring),
        Err(error) => scoring_named_in(stated).ok_or(error.into()),
    }
}

/// Reads a game's number from a cell such as `2` or `Game 2`.
fn stated_game_number(record: &Record) -> Option<usize> {
    split_words(record.cell(Role::GameNumber)).into_iter().find_map(|word| word.parse().ok())
}

/// Reads the columns `Game 1`, `Game 2` and so on, or several scores in one cell.
fn read_games_across(record: &Record, scoring: Scoring) -> Result<RowGames, ReadFault> {
    let mut games = RowGames::default();
    if let Some(scores) = several_scores(record.cell(Role::Score(None))) {
        games.add_from(1, plays_from_scores(scores, scoring));
    }
    // A cell with several games raises the numbers of the games after it.
    let mut extra_games = 0;
    for (number, column) in record.map.numbered_games() {
        let plays = plays_in_column(record, column, scoring)
            .map_err(|fault| ReadFault::InGame { number, fault: Box::new(fault) })?;
        let first_number = usize::from(number) + extra_games;
        extra_games += plays.len().saturating_sub(1);
        let is_marked_in_cell =
            plays.is_empty() && record.cell_in_column(column).starts_with(ABSENCE_LETTERS);
        if is_game_absent(record, number)? || is_marked_in_cell {
            games.warnings.push(RowWarning::NotBowled { game_number: number });
        } else {
            games.add_from(first_number, plays);
        }
    }
    // A game that was not bowled may have a score in the total, and none in its cell.
    let can_be_checked = !games.plays.is_empty() && games.warnings.is_empty();
    if can_be_checked && let Some(stated_total) = record.integer(Role::Series) {
        let handicap = record.integer(Role::Handicap).unwrap_or(0);
        check_series_total(&mut games, stated_total, handicap)?;
    }
    Ok(games)
}

/// Reads one of the cells that run across a row, which may have several games.
fn plays_in_column(
    record: &Record,
    column: usize,
    scoring: Scoring,
) -> Result<Vec<Play>, ReadFault> {
    let cell = record.cell_in_column(column);
    let Some(scores) = several_scores_unless_frames(cell, scoring) else {
        return Ok(Vec::from_iter(parse_play(cell, scoring)?));
    };
    if record.map.single_game_columns.contains(&column) {
        return Err(ReadFault::SeveralScores(cell.into()));
    }
    Ok(plays_from_scores(scores, scoring))
}

fn plays_from_scores(scores: Vec<Score>, scoring: Scoring) -> Vec<Play> {
    scores.into_iter().map(|score| Play::Total { score, scoring }).collect()
}

/// Checks that a row's games add up to its total, with or without its handicap.
///
/// Leagues leave an absentee's scores, which are all the same, out of the total. If that explains
/// the total, those scores are left out here too.
fn check_series_total(games: &mut RowGames, stated: i32, handicap: i32) -> Result<(), ReadFault> {
    let scores: Vec<_> = games.plays.iter().map(pinfall).collect();
    let pins: i32 = scores.iter().sum();
    let with_series_handicap = pins + handicap;
    let with_game_handicaps = pins + handicap * scores.len() as i32;
    if [pins, with_series_handicap, with_game_handicaps].contains(&stated) {
        return Ok(());
    }
    let absentees_score = scores.iter().find(|&&score| sum_without(&scores, score) == stated);
    let Some(&score) = absentees_score else { return Err(ReadFault::WrongSum { pins, stated }) };
    for _ in games.plays.extract_if(.., |game| pinfall(game) == score) {
        games.left_out.push(ReadFault::NotInTotal { score, stated });
    }
    Ok(())
}

/// An unfinished game counts for nothing.
fn pinfall(game: &NumberedPlay) -> i32 {
    game.play.bowled_score().map_or(0, i32::from)
}

fn sum_without(scores: &[i32], left_out: i32) -> i32 {
    scores.iter().filter(|&&score| score != left_out).sum()
}
