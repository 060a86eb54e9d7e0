//! What an import asks when it is not sure. Asking writes nothing, and proposes no column.

use std::collections::{BTreeMap, HashSet};

use super::{
    columns::{headers::Role, mapping::Mapping},
    preview::Preview,
    section_games::Yield,
    table::{TINY, is_score},
};
use crate::{import::batch::Found, series::Play, text::Name};

/// Fewer games than this may be in sequence, or the same as others, by chance.
const TELLING: usize = 4;

#[derive(Clone, Debug)]
pub struct Question {
    pub place: String,
    pub unsure: Unsure,
    pub preview: Preview,
}

/// Columns are named as a flag would name them.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unsure {
    #[error("it has no header to say what its columns are")]
    NoHeader,
    #[error("no header says which column has the scores")]
    NoScores,
    #[error("its scores may have handicap in them")]
    Handicap,
    #[error("its numbered columns could be games, or some of the ten frames")]
    SomeFrames,
    #[error("its frames have cells between them, with no header")]
    BetweenFrames,
    #[error("columns {0} and {1} are headed as the same thing")]
    Twice(String, String),
    #[error("column {0} may be a game's score, or some other figure")]
    LooseWord(String),
    #[error("no header says which column has the bowlers, and column {0} has not been explained")]
    Bowler(String),
    #[error("column {0} has dates, and its header does not say of what")]
    Date(String),
    #[error("most of its rows cannot be read, such as {0}")]
    Unreadable(String),
    #[error("{0}'s scores are too small to be games")]
    Tiny(Name),
    #[error("{0}'s scores count upward, like row numbers")]
    Counting(Name),
    #[error("most of {0}'s games are unfinished")]
    Unfinished(Name),
    #[error("its games stand twice in the file. Name the scores' columns to take each once")]
    Repeated,
    #[error(
        "its title, {0}, says that these may be no scratch games. If they are, name the scores' columns"
    )]
    Titled(String),
    #[error(
        "its tables have titles such as {0}. If those are the bowlers, add --column bowler=title, and if not, --column ignore=title"
    )]
    TitlesMayBeBowlers(String),
}

/// Why a section's games are not believable. Naming the scores' column vouches for them.
pub fn unbelievable(mapping: &Mapping, read: &Yield) -> Option<Unsure> {
    if mapping.has_chosen(Role::is_of_a_game) {
        return None;
    }
    // Throws that make a game vouch for the map, so more of those rows must fail.
    let allowed = read.rows_read * if mapping.map.is_detailed() { 4 } else { 1 };
    if read.bad_rows >= TELLING && read.bad_rows > allowed {
        return read.first_fault.clone().map(Unsure::Unreadable);
    }
    let mut bowlers = BTreeMap::<_, Vec<&Found>>::new();
    for game in read.games.iter().flatten() {
        bowlers.entry(game.bowler.key()).or_default().push(game);
    }
    let has_a_rival = mapping
        .map
        .columns(|role| matches!(role, Role::Unknown | Role::Total | Role::Pinfall | Role::Points))
        .into_iter()
        .any(|column| mapping.section.mostly(column, is_score));
    let all_unfinished = are_unfinished(&read.games.iter().flatten().collect::<Vec<_>>());
    bowlers.values().find_map(|games| {
        let bowler = || games[0].bowler.clone();
        let totals = games.iter().filter(|game| matches!(game.entry.play, Play::Total(..)));
        let totals: Vec<_> = totals.filter_map(|game| game.entry.own_score()).collect();
        let counts = totals.len() >= TELLING && totals.windows(2).all(|two| two[0] + 1 == two[1]);
        if counts && (totals[0] <= TINY || has_a_rival) {
            Some(Unsure::Counting(bowler()))
        } else if totals.iter().filter(|&&score| score <= TINY).count() * 2 > games.len() {
            Some(Unsure::Tiny(bowler()))
        } else if (are_unfinished(games) || all_unfinished) && !mapping.has_chosen(|_| true) {
            Some(Unsure::Unfinished(bowler()))
        } else {
            None
        }
    })
}

fn are_unfinished(games: &[&Found]) -> bool {
    let unfinished = games.iter().filter(|game| game.entry.own_score().is_none()).count();
    unfinished > 1 && unfinished * 2 > games.len()
}

/// The games of a file's tables so far, such as a ranking would repeat.
#[derive(Default)]
pub struct Seen(HashSet<String>);

impl Seen {
    /// Whether most of these games were in an earlier table.
    pub fn repeats(&mut self, games: &[Found]) -> bool {
        let facts =
            |game: &Found| format!("{}|{:?}|{}", game.bowler.key(), game.date, game.entry.play);
        let facts: HashSet<_> = games.iter().map(facts).collect();
        let repeated = facts.intersection(&self.0).count();
        let is_repeated = repeated + 1 >= TELLING && repeated * 5 >= facts.len() * 4;
        self.0.extend(facts);
        is_repeated
    }
}
