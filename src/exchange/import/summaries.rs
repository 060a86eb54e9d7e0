//! Telling rows of totals and averages from rows of games.

use std::collections::HashMap;

use super::{
    TableRow,
    columns::Columns,
    dates::is_date,
    headers::{Column, among, words},
    table::whole,
};

const SUMS: &str = "total totals subtotal average averages avg summe gesamt schnitt";
const FIGURES: &str = "sum summary overall handicap hdcp hcp scratch points std stdev stddev deviation median series count games";
/// Alone, some of these are also people's names.
const EXTREMES: &str = "high highest low lowest best worst max maximum min minimum mean";
const FILLERS: &str = "grand season team game per of with w pins pinfall score scores won lost dev standard all events night week";

#[derive(PartialEq)]
enum Label {
    Summary,
    Extreme,
    Other,
}

fn label(cell: &str) -> Label {
    let cell = cell.to_lowercase();
    let known =
        |word: &&str| [SUMS, FIGURES, EXTREMES, FILLERS].iter().any(|list| among(list, word));
    match words(&cell)[..] {
        [] => Label::Other,
        [word] if among(EXTREMES, word) => Label::Extreme,
        [.., word] | [word, "for" | "of" | "per", ..] if among(SUMS, word) => Label::Summary,
        ref words if words.iter().all(known) => Label::Summary,
        _ => Label::Other,
    }
}

/// Judges rows from the top down.
#[derive(Default)]
pub struct Summaries {
    /// The lowest and highest number so far in each column of scores.
    extremes: HashMap<usize, [u16; 2]>,
}

impl Summaries {
    pub fn is_summary(&mut self, row: &TableRow, columns: &Columns) -> bool {
        let says = |column| label(columns.cell(row, column));
        let dated = is_date(&columns.date(row));
        let scores = columns.all().filter_map(|(column, at)| match column {
            Column::Score | Column::Total | Column::Game(_) => {
                Some((at, whole(row.cell(Some(at))).parse().ok()?))
            }
            _ => None,
        });
        let scores: Vec<(usize, u16)> = scores.collect();
        // A bowler called Max does not just repeat the highest scores.
        let repeats_extremes = || {
            scores.iter().all(|(at, score)| {
                self.extremes.get(at).is_some_and(|so_far| so_far.contains(score))
            }) && columns.cell(row, Column::Line).is_empty()
        };
        let first = row.cells.iter().position(|cell| !cell.trim().is_empty());
        let names_a_sum = |column| among(SUMS, &columns.cell(row, column).to_lowercase());
        let summary = says(Column::Bowler) == Label::Summary
            || !dated
                && !scores.is_empty()
                && says(Column::Bowler) == Label::Extreme
                && repeats_extremes()
            || [Column::Date, Column::GameNumber]
                .into_iter()
                .any(|column| says(column) != Label::Other)
            || [Column::Event, Column::Centre, Column::Team].into_iter().any(names_a_sum)
            || !dated
                && first != columns.get(Column::Bowler)
                && label(row.cell(first)) != Label::Other;
        if summary {
            return true;
        }
        for (at, score) in scores {
            let [low, high] = self.extremes.entry(at).or_insert([score; 2]);
            (*low, *high) = (score.min(*low), score.max(*high));
        }
        false
    }
}
