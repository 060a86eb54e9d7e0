//! Finding a table's headers, each with the rows under it.

use std::{collections::HashSet, sync::LazyLock};

use csv::StringRecord;

use super::{
    columns::{
        ColumnMap,
        headers::{Role, classify},
    },
    rows::games::is_stand_in_score,
    table::{TITLE_ROWS, Table, TableRow, is_score, number},
};
use crate::{import::dates::is_date, store::ColumnChoice, text::fold};

/// How many rows are looked at to tell what a column holds.
const SAMPLE: usize = 500;

#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub table: &'a Table,
    /// It has no cells if there is no header.
    pub header: &'a TableRow,
    pub rows: &'a [TableRow],
}

/// How like a header a row is. The likelier is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// One known word, such as `Scores`, which may be a title.
    LoneWord,
    /// Any words, above a row with a score.
    Words,
    Labels,
    Games,
}

/// Whether a row has a date or a number, other than headers that count `1`, `2`, `3`.
fn has_figures(cells: &StringRecord) -> bool {
    let numbers: Vec<_> = cells.iter().filter_map(|cell| number(cell.trim())).collect();
    let counts_columns =
        numbers.len() > 1 && numbers.iter().zip(1..).all(|(&number, position)| number == position);
    !numbers.is_empty() && !counts_columns
        || cells.iter().any(|cell| is_date(cell) || is_stand_in_score(cell.trim()))
}

/// Returns the column and the number of a row's cell such as `Game 2`, if it has exactly one.
fn lone_game_label(row: &TableRow) -> Option<(usize, u8)> {
    let mut labels = Vec::new();
    for (column, cell) in row.cells.iter().enumerate() {
        if let Some((Role::Score(Some(game)), _)) = classify(cell) {
            labels.push((column, game));
        }
    }
    if labels.len() == 1 { labels.pop() } else { None }
}

/// Tells whether a row is one of `Game 1`, `Game 2` and so on down the page. Such a row is no
/// header, whatever stands in the place of its score.
fn is_in_a_list_of_games(rows: &[TableRow], row: &TableRow) -> bool {
    let Some((column, game)) = lone_game_label(row) else { return false };
    let position = rows.partition_point(|other| other.number < row.number);
    let neighbours = rows.iter().take(position + 2).skip(position.saturating_sub(1));
    neighbours
        .filter_map(lone_game_label)
        .any(|(other_column, other_game)| other_column == column && other_game.abs_diff(game) == 1)
}

/// The roles of the headers that are known, or that the user has named.
fn known(cells: &StringRecord, choices: &[ColumnChoice]) -> ColumnMap {
    let role = |cell: &str| {
        let chosen = choices.iter().find(|choice| fold(&choice.column) == fold(cell.trim()));
        let chosen = chosen.filter(|_| number(cell.trim()).is_none());
        chosen.map(|choice| choice.role.into()).or_else(|| Some(classify(cell)?.0))
    };
    let all = ColumnMap::new(cells.iter().filter_map(role).collect());
    // Marks such as `7-2` and `F6` read as the headers of frames too, but never of all ten.
    let is_stray =
        |role: &Role| !all.is_detailed() && matches!(role, Role::Frame(_) | Role::Throw(_));
    ColumnMap::new(all.roles().iter().copied().filter(|role| !is_stray(role)).collect())
}

fn likeness(rows: &[TableRow], at: usize, choices: &[ColumnChoice]) -> Option<Likeness> {
    if is_in_a_list_of_games(rows, &rows[at]) {
        return None;
    }
    let cells = &rows[at].cells;
    let known = known(cells, choices);
    let filled = cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let is_above_a_score = rows.get(at + 1).is_some_and(|row| row.cells.iter().any(is_score));
    let holds_games = known.holds_games()
        || known.any(|role| matches!(role, Role::Total | Role::Pinfall | Role::GameNumber));
    match known.roles().len() {
        2.. if known.is_detailed() => Some(Likeness::Games),
        // A summary may stand beside the headers.
        2.. if holds_games && is_above_a_score && !cells.iter().take(2).any(is_figure) => {
            Some(Likeness::Games)
                .filter(|_| !has_figures(cells) || known.roles().len() * 2 > filled)
        }
        _ if has_figures(cells) => None,
        2.. if holds_games => Some(Likeness::Games),
        1.. if filled > 1 && is_above_a_score => Some(Likeness::Games),
        2.. => Some(Likeness::Labels),
        _ if filled > 1 && is_above_a_score => Some(Likeness::Words),
        1 => holds_games.then_some(Likeness::LoneWord),
        _ => None,
    }
}

fn is_figure(cell: &str) -> bool {
    is_score(cell.trim()) || is_stand_in_score(cell.trim()) || is_date(cell)
}

/// Splits a table wherever a header comes again, perhaps with other columns. Whatever is above the
/// first is a section with no header.
pub fn sections<'a>(table: &'a Table, choices: &[ColumnChoice]) -> Vec<Section<'a>> {
    static NO_HEADER: LazyLock<TableRow> =
        LazyLock::new(|| TableRow { number: 1, cells: StringRecord::new() });
    let rows = &table.rows[..];
    let top = (0..rows.len().min(TITLE_ROWS)).rev();
    let likeliest = top.filter_map(|at| Some((likeness(rows, at, choices)?, at)));
    let first = likeliest.max_by_key(|&(likeness, _)| likeness).map_or(rows.len(), |(_, at)| at);
    let (above, headed) = rows.split_at(first);
    let fewest =
        headed.first().map_or(0, |row| known(&row.cells, choices).roles().len().clamp(2, 3));
    let is_header = |row: &TableRow| {
        let heads = |known: ColumnMap| {
            known.all().count() >= fewest || known.has(Role::Bowler) && known.has(Role::Average)
        };
        row.cells == headed[0].cells
            || !has_figures(&row.cells)
                && heads(known(&row.cells, choices))
                && !is_in_a_list_of_games(rows, row)
    };
    let headed = headed.chunk_by(|_, next| !is_header(next));
    let all = [(&*NO_HEADER, above)].into_iter().chain(headed.map(|rows| (&rows[0], &rows[1..])));
    all.filter(|(_, rows)| !rows.is_empty())
        .map(|(header, rows)| Section { table, header, rows })
        .collect()
}

impl<'a> Section<'a> {
    pub fn has_header(&self) -> bool {
        !self.header.cells.is_empty()
    }

    /// Whether its header is surely no title: it has several cells, of which one is known.
    pub fn is_headed(&self) -> bool {
        self.header.cells.len() > 1 && !known(&self.header.cells, &[]).roles().is_empty()
    }

    pub fn place(&self) -> String {
        self.table.place(if self.has_header() { self.header } else { &self.rows[0] })
    }

    /// The row above its header, if that has just one cell.
    pub fn title(&self) -> Option<&'a str> {
        let rows = &self.table.rows;
        let above = rows[..rows.partition_point(|row| row.number < self.header.number)].last()?;
        let mut cells = above.cells.iter().map(str::trim).filter(|cell| !cell.is_empty());
        cells.next().filter(|_| cells.next().is_none())
    }

    pub fn heading(&self, column: usize) -> &'a str {
        self.header.cell(Some(column))
    }

    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .take(SAMPLE)
            .map(|row| row.cells.len())
            .fold(self.header.cells.len(), usize::max)
    }

    fn headed(&self, text: &str) -> Vec<usize> {
        let text = fold(text);
        (0..self.header.cells.len()).filter(|&column| fold(self.heading(column)) == text).collect()
    }

    /// The columns that a flag names: by their header, or else by a number such as `3` or `#3`.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let headed = self.headed(name);
        let numbered = name.trim_start_matches('#').parse::<usize>().ok();
        let numbered = numbered.filter(|number| (1..=self.width()).contains(number));
        if headed.is_empty() { Vec::from_iter(numbered.map(|number| number - 1)) } else { headed }
    }

    /// A column's number, as a flag takes it.
    pub fn number_of(&self, column: usize) -> String {
        let number = (column + 1).to_string();
        if self.headed(&number).iter().all(|&headed| headed == column) {
            number
        } else {
            format!("#{number}")
        }
    }

    /// What a flag calls a column: its header if that is its alone, or else its number.
    pub fn name_of(&self, column: usize) -> String {
        match self.heading(column) {
            heading if !heading.is_empty() && self.headed(heading).len() == 1 => heading.into(),
            _ => self.number_of(column),
        }
    }

    /// What is written in a column, near the top.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let cells = self.rows.iter().take(SAMPLE).map(move |row| row.cell(Some(column)));
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.sample(column).filter(|cell| test(cell)).count() * 2 > self.sample(column).count()
    }

    /// Whether a column tells apart the rows of one day, as bowlers' names do and a centre's does not.
    pub fn varies_within_a_day(&self, column: usize, date: Option<usize>) -> bool {
        let rows = self.rows.iter().take(SAMPLE).filter(|row| !row.cell(Some(column)).is_empty());
        let pairs: HashSet<_> = rows.map(|row| (row.cell(date), row.cell(Some(column)))).collect();
        pairs.len() > pairs.iter().map(|&(day, _)| day).collect::<HashSet<_>>().len()
    }

    /// How many of its rows have what could be a score.
    pub fn rows_with_scores(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.iter().any(|cell| is_score(cell.trim()))).count()
    }
}
