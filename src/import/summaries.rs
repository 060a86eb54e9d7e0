//! Telling rows of totals and averages from rows of games.

use std::collections::HashMap;

use super::{
    TableRow,
    dates::is_date,
    headers::Role,
    section::{Section, number},
    vocabulary::{KNOWN, words},
};
use crate::text::searchable;

/// The most bowlers that a team's total is looked for among.
const LARGEST_TEAM: usize = 8;

#[derive(PartialEq)]
enum Label {
    Summary,
    Extreme,
    Other,
}

fn label(cell: &str) -> Label {
    let cell = searchable(cell);
    let is_known = |word: &&str| {
        [&KNOWN.sums, &KNOWN.figures, &KNOWN.extremes].iter().any(|list| list.has(word))
    };
    match words(&cell)[..] {
        [] => Label::Other,
        [word] if KNOWN.extremes.has(word) => Label::Extreme,
        [.., word] | [word, "for" | "of" | "per" | "de", ..] if KNOWN.sums.has(word) => {
            Label::Summary
        }
        ref words if words.iter().all(is_known) => Label::Summary,
        _ => Label::Other,
    }
}

/// Judges rows from the top down.
#[derive(Default)]
pub struct Summaries {
    /// The numbers so far in each column of scores, from rows of games.
    above: HashMap<usize, Vec<u32>>,
    extremes: HashMap<usize, [u32; 2]>,
}

impl Summaries {
    pub fn is_summary(&mut self, row: &TableRow, section: &Section) -> bool {
        let reading = &section.reading;
        let is_dated = is_date(&section.date(row));
        let says = |role| label(row.cell(reading.get(role)));
        let columns =
            reading.all().filter(|(role, _)| matches!(role, Role::Score(_) | Role::Total));
        let scores: Vec<_> = columns
            .filter_map(|(_, column)| Some((column, number(row.cell(Some(column)))?)))
            .collect();
        let each = |test: &dyn Fn(usize, u32) -> bool| {
            !scores.is_empty() && scores.iter().all(|&(column, score)| test(column, score))
        };

        // A bowler called Max does not just repeat the highest scores.
        let repeats_extremes = || {
            each(&|column, score| {
                self.extremes.get(&column).is_some_and(|ends| ends.contains(&score))
            }) && reading.cell(row, Role::Line).is_empty()
        };
        let adds_up_those_above = |column, total| {
            let above = self.above.get(&column).into_iter().flatten().rev().take(LARGEST_TEAM);
            above
                .scan(0, |sum, score| {
                    *sum += score;
                    Some(*sum)
                })
                .skip(1)
                .any(|sum| sum == total)
        };
        let bowler = reading.cell(row, Role::Bowler);
        let is_the_teams = reading.has(Role::Bowler)
            && (bowler.is_empty()
                || bowler == reading.cell(row, Role::Team)
                || searchable(bowler).starts_with("team"));
        let is_a_teams_total = is_the_teams
            && scores
                .iter()
                .any(|&(column, score)| score > 300 && adds_up_those_above(column, score))
            || each(&|column, score| {
                score > 300 && (is_the_teams || adds_up_those_above(column, score))
            })
            || (is_the_teams || scores.len() > 1) && each(&adds_up_those_above);
        let first = row.cells.iter().position(|cell| !cell.trim().is_empty());
        let is_summary = says(Role::Bowler) == Label::Summary
            || !is_dated && says(Role::Bowler) == Label::Extreme && repeats_extremes()
            || is_a_teams_total
            || [Role::Date, Role::GameNumber, Role::Week]
                .into_iter()
                .any(|role| says(role) != Label::Other)
            || [Role::Event, Role::Centre, Role::Team]
                .into_iter()
                .any(|role| KNOWN.sums.has(&searchable(reading.cell(row, role))))
            || !is_dated
                && first != reading.get(Role::Bowler)
                && label(row.cell(first)) != Label::Other;
        if !is_summary {
            for (column, score) in scores {
                self.above.entry(column).or_default().push(score);
                let [low, high] = self.extremes.entry(column).or_insert([score; 2]);
                (*low, *high) = (score.min(*low), score.max(*high));
            }
        }
        is_summary
    }
}
