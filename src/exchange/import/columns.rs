//! A header row, understood.

use std::{borrow::Cow, collections::BTreeMap};

use csv::StringRecord;

use super::{
    Table, TableRow,
    headers::{Column, classify},
    table::TITLE_ROWS,
};
use crate::rules::{Ball, FrameNumber, Place};

#[derive(Debug, Default)]
pub struct Columns {
    /// The rank of each column's header, and its index.
    at: BTreeMap<Column, (usize, usize)>,
    /// A header that stands twice.
    pub repeated: Option<String>,
}

impl Columns {
    /// `None` unless some column may hold games.
    pub fn find(cells: &StringRecord) -> Option<Columns> {
        let mut columns = Columns::default();
        for (index, header) in cells.iter().enumerate() {
            let Some((column, rank)) = classify(header) else { continue };
            let best = columns.at.entry(column).or_insert((rank, index));
            if best.0 == rank
                && best.1 != index
                && !matches!(
                    column,
                    Column::Note
                        | Column::Total
                        | Column::Series
                        | Column::Handicap
                        | Column::WithHandicap
                )
            {
                columns.repeated = Some(header.trim().into());
            }
            *best = (*best).min((rank, index));
        }
        // Some sheets count a throw under `Frame 1 Ball 1 Pins`, with no other column for it.
        if !columns.has(|column| matches!(column, Column::Throw(_))) {
            let counted = |(column, at)| match column {
                Column::Standing(place) => (Column::Throw(place), at),
                other => (other, at),
            };
            columns.at = columns.at.into_iter().map(counted).collect();
        }
        // These may hold games too, which only the rows below can tell.
        let has = |column| columns.get(column).is_some();
        let numbered = has(Column::GameNumber) && columns.at.len() > 1;
        let counts_from_one = FrameNumber::all().take(2).map(Column::Frame).all(has);
        let labelled = has(Column::Date) || has(Column::Bowler);
        let may_hold_games = numbered || labelled && (counts_from_one || has(Column::WithHandicap));
        (columns.hold_games() || may_hold_games).then_some(columns)
    }

    pub fn hold_games(&self) -> bool {
        self.has_throws()
            || self.has_frames()
            || self.has(|c| {
                matches!(
                    c,
                    Column::Score
                        | Column::Total
                        | Column::Pinfall
                        | Column::Line
                        | Column::Game(_)
                )
            })
    }

    pub fn cell<'a>(&self, row: &'a TableRow, column: Column) -> &'a str {
        row.cell(self.get(column))
    }

    /// A row's date as text, put together if it is spread over three columns.
    pub fn date<'a>(&self, row: &'a TableRow) -> Cow<'a, str> {
        match [Column::Year, Column::Month, Column::Date].map(|column| self.cell(row, column)) {
            [year, month, day] if year.len() == 4 && (1..=2).contains(&day.len()) => {
                format!("{year}-{month}-{day}").into()
            }
            [.., date] => date.into(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (Column, usize)> {
        self.at.iter().map(|(&column, &(_, index))| (column, index))
    }

    pub fn get(&self, column: Column) -> Option<usize> {
        self.at.get(&column).map(|&(_, index)| index)
    }

    pub fn has(&self, wanted: impl Fn(Column) -> bool) -> bool {
        self.at.keys().copied().any(wanted)
    }

    pub fn count(&self) -> usize {
        self.at.len()
    }

    pub fn assign(&mut self, column: Column, index: usize) {
        self.at.insert(column, (0, index));
    }

    /// The indices below `width` that hold nothing known.
    pub fn unused(&self, width: usize) -> Vec<usize> {
        (0..width).filter(|&index| self.all().all(|(_, used)| used != index)).collect()
    }

    pub fn has_throws(&self) -> bool {
        let both =
            |frame| [Ball::First, Ball::Second].map(|ball| Column::Throw(Place { frame, ball }));
        FrameNumber::all().flat_map(both).all(|column| self.at.contains_key(&column))
    }

    pub fn has_frames(&self) -> bool {
        FrameNumber::all().all(|frame| self.at.contains_key(&Column::Frame(frame)))
    }

    /// The totals that run across a row, each with its game number.
    pub fn games(&self) -> impl Iterator<Item = (usize, usize)> {
        self.all().filter_map(|(column, index)| match column {
            Column::Game(number) => Some((usize::from(number), index)),
            _ => None,
        })
    }

    /// Takes a column for something other than its header suggested.
    pub fn reassign(&mut self, from: Column, to: Option<Column>) {
        if let Some((at, to)) = self.at.remove(&from).zip(to) {
            self.at.entry(to).or_insert(at);
        }
    }
}

/// The row near the top that names the most columns, which a title such as `Scores` does not.
pub fn best_header(table: &Table) -> Option<(usize, Columns)> {
    let rows = table.rows.iter().take(TITLE_ROWS).enumerate();
    let mut headers = rows.filter_map(|(at, row)| Some((at, Columns::find(&row.cells)?)));
    let mut best = headers.next()?;
    for (at, columns) in headers {
        if best.1.at.len() == 1 && columns.at.len() > 1 {
            best = (at, columns);
        }
    }
    Some(best)
}
