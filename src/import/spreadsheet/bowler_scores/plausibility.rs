//! Judging whether a section's games are believable, or show that its columns are misunderstood.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use super::section_games::{SectionGames, UnreadableRow};
use crate::{
    import::{
        batch::FoundGame,
        question::ColumnDoubt,
        spreadsheet::{
            cells::{TINY_SCORE, is_likely_score},
            columns::{mapping::MappedSection, role::Role},
        },
    },
    series::Play,
};

/// Fewer rows than this may be unreadable by chance.
const FEWEST_UNREADABLE_ROWS: usize = 4;
/// Throws that make a game vouch for the map, so this many rows must fail for each one that is read.
const FAILURES_FOR_EACH_DETAILED_ROW: usize = 4;
/// Fewer scores than this may count upward by chance.
const FEWEST_COUNTING_SCORES: usize = 4;
/// Fewer games than this may be the same as others by chance.
const FEWEST_REPEATED_GAMES: usize = 3;

/// Returns a section's lists of games, or the reason not to believe them. Naming the scores' column
/// vouches for them.
pub fn believable_games(
    mapped: &MappedSection,
    section_games: SectionGames,
) -> Result<Vec<Vec<FoundGame>>, ColumnDoubt> {
    if mapped.has_chosen(Role::is_game_data) {
        return Ok(section_games.game_lists);
    }
    if is_mostly_unreadable(mapped, &section_games)
        && let Some(UnreadableRow { place, fault }) = section_games.first_unreadable_row
    {
        return Err(ColumnDoubt::MostlyUnreadable { place, fault: Box::new(fault) });
    }
    let games: Vec<_> = section_games.game_lists.iter().flatten().collect();
    check_each_bowler(mapped, &games)?;
    Ok(section_games.game_lists)
}

fn is_mostly_unreadable(mapped: &MappedSection, section_games: &SectionGames) -> bool {
    let mut allowed = section_games.rows_with_games;
    if mapped.map.has_whole_games_of_throws() {
        allowed *= FAILURES_FOR_EACH_DETAILED_ROW;
    }
    section_games.unreadable_rows >= FEWEST_UNREADABLE_ROWS
        && section_games.unreadable_rows > allowed
}

fn check_each_bowler(mapped: &MappedSection, all_games: &[&FoundGame]) -> Result<(), ColumnDoubt> {
    let mut games_by_bowler = BTreeMap::<String, Vec<&FoundGame>>::new();
    for game in all_games {
        games_by_bowler.entry(game.bowler.key()).or_default().push(game);
    }
    let has_other_scores = has_other_column_of_scores(mapped);
    let is_section_unfinished = are_mostly_unfinished(all_games);
    for games in games_by_bowler.values() {
        let bowler = &games[0].bowler;
        let scores = scores_without_throws(games);
        if count_upward(&scores) && (scores[0] <= TINY_SCORE || has_other_scores) {
            return Err(ColumnDoubt::ScoresCountUpward(bowler.clone()));
        }
        let tiny_count = scores.iter().filter(|&&score| score <= TINY_SCORE).count();
        if tiny_count * 2 > games.len() {
            return Err(ColumnDoubt::TinyScores(bowler.clone()));
        }
        if !mapped.has_choices() && (is_section_unfinished || are_mostly_unfinished(games)) {
            return Err(ColumnDoubt::MostlyUnfinished(bowler.clone()));
        }
    }
    Ok(())
}

/// Tells whether a column that was not taken for the scores looks as if it has them.
fn has_other_column_of_scores(MappedSection { section, map, .. }: &MappedSection) -> bool {
    map.columns_where(|role| {
        matches!(role, Role::Unknown | Role::Total | Role::Pinfall | Role::Points)
    })
    .into_iter()
    .any(|column| section.is_mostly(column, is_likely_score))
}

fn scores_without_throws(games: &[&FoundGame]) -> Vec<u16> {
    let totals = games.iter().filter(|game| matches!(game.entry.play, Play::Total { .. }));
    totals.filter_map(|game| game.entry.bowled_score()).collect()
}

fn count_upward(scores: &[u16]) -> bool {
    scores.len() >= FEWEST_COUNTING_SCORES && scores.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

fn are_mostly_unfinished(games: &[&FoundGame]) -> bool {
    let unfinished = games.iter().filter(|game| game.entry.bowled_score().is_none()).count();
    unfinished > 1 && unfinished * 2 > games.len()
}

/// The games of a file's sections so far, such as a ranking would repeat.
#[derive(Default)]
pub struct EarlierGames(HashSet<GameFacts>);

/// What two games have in common if one is a copy of the other.
#[derive(PartialEq, Eq, Hash)]
struct GameFacts {
    bowler_key: String,
    date: Option<Date>,
    /// The game's throws or score in notation, which is the same under any scoring.
    notation: String,
}

impl GameFacts {
    fn new(game: &FoundGame) -> GameFacts {
        let notation = game.entry.play.to_string();
        GameFacts { bowler_key: game.bowler.key(), date: game.date, notation }
    }
}

impl EarlierGames {
    /// Adds a list of games, and tells whether at least four fifths of them had come before.
    pub fn add_and_check_repeated(&mut self, games: &[FoundGame]) -> bool {
        let facts: HashSet<_> = games.iter().map(GameFacts::new).collect();
        let repeated = facts.intersection(&self.0).count();
        let is_repeated = repeated >= FEWEST_REPEATED_GAMES && repeated * 5 >= facts.len() * 4;
        self.0.extend(facts);
        is_repeated
    }
}
