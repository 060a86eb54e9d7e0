//! Remarks on bowlers who may be no bowlers, such as `To beat`, or a team's name beside its sum.
//!
//! Their games are imported all the same, since only a whole cell can call a row a summary.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::{
    rows::{
        labels::{Label, label},
        record::Record,
    },
    vocabulary::{KNOWN, words},
};
use crate::{
    import::{Batch, batch::Found},
    series::Play,
    text::{Name, searchable},
};

/// A sum is looked for among at most this many neighbouring rows.
const LARGEST_TEAM: usize = 8;

/// One bowler's games in one row.
pub struct NamedRow {
    place: String,
    bowler: Name,
    team: Option<Name>,
    date: Option<Date>,
    scores: Vec<u16>,
    has_throws: bool,
}

impl NamedRow {
    /// Returns `None` if there are no games.
    pub fn of(record: &Record, games: &[Found]) -> Option<NamedRow> {
        let first = games.first()?;
        Some(NamedRow {
            place: record.place(),
            bowler: first.bowler.clone(),
            team: first.team.clone(),
            date: first.date,
            scores: games.iter().filter_map(|game| game.entry.own_score()).collect(),
            has_throws: games.iter().any(|game| matches!(game.entry.play, Play::Bowled(_))),
        })
    }
}

/// Makes one remark on each doubtful name. `rows` are in the order of the file.
pub fn report(rows: &[NamedRow], batch: &mut Batch) {
    let mut positions_by_bowler = HashMap::<String, Vec<usize>>::new();
    let mut teams = HashSet::new();
    for (position, row) in rows.iter().enumerate() {
        positions_by_bowler.entry(row.bowler.key()).or_default().push(position);
        teams.extend(row.team.as_ref().map(Name::key));
    }
    let mut bowlers: Vec<_> = positions_by_bowler.into_values().collect();
    bowlers.sort();
    for positions in bowlers {
        // Throws show that somebody bowled them.
        if positions.iter().any(|&position| rows[position].has_throws) {
            continue;
        }
        let NamedRow { bowler, place, .. } = &rows[positions[0]];
        let sum_count = positions.iter().filter(|&&position| is_a_sum(rows, position)).count();
        let reason = if reads_as_a_label(bowler) {
            "it reads like a label"
        } else if teams.contains(&bowler.key()) {
            "it is also a team's name"
        } else if sum_count * 2 > positions.len() {
            "its scores are the sum of those next to it"
        } else {
            continue;
        };
        let remark = format!(
            "{bowler} is taken for a bowler, though {reason}: if it is none, undo the import and take it out of the file"
        );
        batch.note(place.clone(), remark);
    }
}

/// Tells whether a name says what a figure is. One word about bowling, as in `Tom Lane`, does not.
fn reads_as_a_label(name: &Name) -> bool {
    let folded = searchable(name.as_str());
    let words = words(&folded);
    let is_about_bowling =
        |word: &&str| word.chars().all(char::is_alphabetic) && !KNOWN.could_be_a_name(word);
    matches!(label(name.as_str()), Label::Summary | Label::PartlySummary)
        || words.iter().any(|word| LABEL_WORDS.contains(word))
        || !words.is_empty() && words.iter().all(is_about_bowling)
}

/// Words that label a figure, and are in nobody's name.
const LABEL_WORDS: [&str; 24] = [
    "beat",
    "need",
    "needed",
    "needs",
    "target",
    "goal",
    "par",
    "margin",
    "difference",
    "diff",
    "ahead",
    "behind",
    "opponent",
    "opponents",
    "opposition",
    "versus",
    "vs",
    "team",
    "record",
    "objetivo",
    "diferencia",
    "ziel",
    "differenz",
    "objectif",
];

fn is_a_sum(rows: &[NamedRow], position: usize) -> bool {
    let row = &rows[position];
    is_the_sum_of_the_first(row, rows[..position].iter().rev())
        || is_the_sum_of_the_first(row, rows[position + 1..].iter())
}

/// Tells whether the first two or more of `neighbours` add up to `row` in every game.
fn is_the_sum_of_the_first<'a>(
    row: &NamedRow,
    neighbours: impl Iterator<Item = &'a NamedRow>,
) -> bool {
    let mut sums = vec![0; row.scores.len()];
    for (count, neighbour) in (1..=LARGEST_TEAM).zip(neighbours) {
        if neighbour.date != row.date || neighbour.bowler.is(&row.bowler) {
            return false;
        }
        for (sum, score) in sums.iter_mut().zip(&neighbour.scores) {
            *sum += score;
        }
        if count > 1 && sums == row.scores {
            return true;
        }
    }
    false
}
