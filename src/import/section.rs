//! Finding a table's headers, each with the rows under it.

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use csv::StringRecord;

use super::{
    Table, TableRow,
    dates::is_date,
    headers::{Role, classify},
    reading::Reading,
    table::{TITLE_ROWS, whole},
};
use crate::{store::ColumnChoice, text::fold};

/// How many rows are looked at to tell what a column holds.
pub const SAMPLE: usize = 500;
/// The days from 1900 to 1904, which is where some workbooks count from.
const LATER_EPOCH: u32 = 1462;

#[derive(Clone)]
pub struct Section<'a> {
    pub table: &'a Table,
    pub header: &'a TableRow,
    pub rows: &'a [TableRow],
    pub reading: Reading,
}

/// Why a row is taken for a header, the weakest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It names a bowler, a date or the like.
    Labels,
    /// It is the one word `Scores`, which may be a title.
    LoneWord,
    Games,
}

pub fn number(cell: &str) -> Option<u32> {
    whole(cell).parse().ok()
}

pub fn is_score(cell: &str) -> bool {
    number(cell).is_some_and(|pins| (31..=300).contains(&pins))
}

fn is_data(cell: &str) -> bool {
    cell.trim().parse::<u16>().is_ok_and(|number| number > 12) || is_date(cell)
}

pub fn evidence(cells: &StringRecord, choices: &[ColumnChoice]) -> Option<Evidence> {
    let chosen = |cell: &str| {
        choices
            .iter()
            .find(|choice| fold(&choice.column) == fold(cell.trim()) && number(cell).is_none())
    };
    let roles = cells.iter().filter_map(|cell| {
        chosen(cell).map(|choice| choice.role.into()).or_else(|| Some(classify(cell)?.0))
    });
    let reading = Reading::new(roles.collect(), Vec::new());
    let is_labelled = [Role::Date, Role::Bowler, Role::Team, Role::Week]
        .into_iter()
        .any(|role| reading.has(role));
    let may_hold_games = reading.holds_games()
        || reading.has(Role::Total)
        || reading.has(Role::Pinfall)
        || reading.has(Role::GameNumber) && reading.all().count() > 1;
    let filled = cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    match (may_hold_games, reading.roles().len()) {
        (true, 1) if filled == 1 => Some(Evidence::LoneWord),
        (true, 1) | (false, _) if cells.iter().any(is_data) => None,
        (true, _) => Some(Evidence::Games),
        (false, _) => (is_labelled && filled > 1).then_some(Evidence::Labels),
    }
}

/// The row near the top that is likeliest to be the header: by its words, or else by being nothing
/// but words above a row with a score.
pub fn first_header(table: &Table, choices: &[ColumnChoice]) -> Option<usize> {
    let top = &table.rows[..table.rows.len().min(TITLE_ROWS)];
    let stands_above_scores =
        |at: usize| top.get(at + 1).is_some_and(|below| below.cells.iter().any(is_score));
    let strength = |at: usize| match evidence(&top[at].cells, choices)? {
        Evidence::Labels if stands_above_scores(at) => Some(Evidence::Games),
        other => Some(other),
    };
    let by_words = (0..top.len())
        .rev()
        .filter_map(|at| Some((strength(at)?, at)))
        .max_by_key(|&(strength, _)| strength);
    let is_words = |row: &TableRow| {
        row.cells.len() > 1 && row.cells.iter().all(|cell| number(cell).is_none() && !is_date(cell))
    };
    by_words
        .map(|(_, at)| at)
        .or_else(|| (0..top.len()).find(|&at| is_words(&top[at]) && stands_above_scores(at)))
}

/// Splits a table wherever a header comes again, perhaps with other columns. Their readings are
/// still to be guessed.
pub fn sections<'a>(
    table: &'a Table,
    header: Option<usize>,
    choices: &[ColumnChoice],
) -> Vec<Section<'a>> {
    static NO_HEADER: LazyLock<TableRow> =
        LazyLock::new(|| TableRow { number: 1, cells: StringRecord::new() });
    let section = |header, rows| Section { table, header, rows, reading: Reading::default() };
    let Some(first) = header else { return vec![section(&NO_HEADER, &table.rows)] };
    let known = |row: &TableRow| row.cells.iter().filter(|cell| classify(cell).is_some()).count();
    let fewest = known(&table.rows[first]).min(3);
    let is_header = |row: &TableRow| {
        row.cells == table.rows[first].cells
            || !row.cells.iter().any(is_data)
                && evidence(&row.cells, choices).is_some()
                && known(row) >= fewest
    };
    table.rows[first..]
        .chunk_by(|_, next| !is_header(next))
        .map(|rows| section(&rows[0], &rows[1..]))
        .collect()
}

impl Section<'_> {
    pub fn place(&self) -> String {
        self.table.place(self.header)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.cell(Some(column))
    }

    /// What a flag calls a column: its header if that is its alone, or else its number.
    pub fn column_name(&self, column: usize) -> String {
        let alike = self
            .header
            .cells
            .iter()
            .filter(|cell| fold(cell.trim()) == fold(self.heading(column)))
            .count();
        if alike == 1 && !self.heading(column).is_empty() {
            self.heading(column).into()
        } else {
            (column + 1).to_string()
        }
    }

    /// What is written in a column, near the top.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows
            .iter()
            .take(SAMPLE)
            .map(move |row| row.cell(Some(column)))
            .filter(|cell| !cell.is_empty())
    }

    pub fn mostly(&self, column: Option<usize>, test: impl Fn(&str) -> bool) -> bool {
        column.is_some_and(|column| {
            self.sample(column).filter(|cell| test(cell)).count() * 2 > self.sample(column).count()
        })
    }

    /// Whether a column tells apart the rows of one day, as bowlers' names do and a centre's does not.
    pub fn has_several_a_day(&self, column: usize) -> bool {
        let mut first_of_the_day = HashMap::new();
        let mut rows =
            self.rows.iter().take(SAMPLE).map(|row| (self.date(row), row.cell(Some(column))));
        rows.any(|(date, cell)| {
            !cell.is_empty() && *first_of_the_day.entry(date).or_insert(cell) != cell
        })
    }

    /// A row's date as text, put together if it is spread over several columns.
    pub fn date<'r>(&'r self, row: &'r TableRow) -> Cow<'r, str> {
        match [Role::Year, Role::Month, Role::Date].map(|role| self.reading.cell(row, role)) {
            [year, month, day] if year.len() == 4 && (1..=2).contains(&day.len()) => {
                format!("{year}-{month}-{day}").into()
            }
            [year, _, date] if year.len() == 4 && !is_date(date) && !date.is_empty() => {
                format!("{date} {year}").into()
            }
            [.., serial]
                if self.table.counts_from_1904
                    && let Ok(days @ 10_000.0..100_000.0) = serial.parse::<f64>() =>
            {
                (days as u32 + LATER_EPOCH).to_string().into()
            }
            [.., date] => date.into(),
        }
    }
}
