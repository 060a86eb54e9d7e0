//! Finding the rows of a table that are headers, and splitting the table into sections at those.

use std::sync::LazyLock;

use csv::StringRecord;

use super::{
    cells::{is_likely_score, is_stand_in_score, whole_number},
    columns::{headers::role_of_header, map::ColumnMap, role::Role},
    section::TableSection,
    table::{RawRow, RawTable, TOP_ROWS},
};
use crate::{import::dates::is_date, store::ColumnChoice, text::fold_case};

/// This is the header of a section that has none.
static NO_HEADER: LazyLock<RawRow> =
    LazyLock::new(|| RawRow { number: 1, cells: StringRecord::new() });

/// How like a header a row is. The likelier is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HeaderLikeness {
    /// It has one known word, such as `Scores`, which may be a title.
    LoneWord,
    /// It has only unknown words, but stands above a row with a score.
    UnknownWords,
    /// It has several known headers, and no sign of games.
    KnownLabels,
    /// It has known headers, and they or the row below show that it heads games.
    HeadsGames,
}

/// Splits a table wherever a header comes again, perhaps with other columns. Whatever is above the
/// first is a section with no header.
pub fn split_into_sections<'a>(
    table: &'a RawTable,
    choices: &[ColumnChoice],
) -> Vec<TableSection<'a>> {
    let first_header_index = find_first_header(&table.rows, choices).unwrap_or(table.rows.len());
    let (rows_above, headed_rows) = table.rows.split_at(first_header_index);
    let mut sections = vec![TableSection { table, header: &NO_HEADER, rows: rows_above }];
    if let Some(first_header) = headed_rows.first() {
        // A later header needs three known roles, or two if the first has no more than that.
        let roles_needed = known_roles(first_header, choices).roles().len().clamp(2, 3);
        let chunks = headed_rows.chunk_by(|_, next| {
            let is_repeated_header = next.cells == first_header.cells;
            !is_repeated_header && !is_new_header(&table.rows, next, roles_needed, choices)
        });
        for chunk in chunks {
            sections.push(TableSection { table, header: &chunk[0], rows: &chunk[1..] });
        }
    }
    sections.retain(|section| !section.rows.is_empty());
    sections
}

/// Tells whether a table has a header that is surely no title: one with several cells, of which at
/// least one is known.
pub fn has_sure_header(table: &RawTable) -> bool {
    split_into_sections(table, &[]).iter().any(|section| {
        section.header.cells.len() > 1 && !known_roles(section.header, &[]).roles().is_empty()
    })
}

/// Returns the index of the row near the top that is most like a header. Of equals it is the first.
fn find_first_header(rows: &[RawRow], choices: &[ColumnChoice]) -> Option<usize> {
    let mut best_likeness = None;
    let mut best_index = None;
    for index in 0..rows.len().min(TOP_ROWS) {
        let likeness = header_likeness(rows, index, choices);
        if likeness > best_likeness {
            best_likeness = likeness;
            best_index = Some(index);
        }
    }
    best_index
}

/// Returns `None` for a row that cannot be a header.
fn header_likeness(
    rows: &[RawRow],
    index: usize,
    choices: &[ColumnChoice],
) -> Option<HeaderLikeness> {
    let row = &rows[index];
    if is_in_a_list_of_games(rows, row) {
        return None;
    }
    let known = known_roles(row, choices);
    let known_count = known.roles().len();
    if known_count >= 2 && known.has_whole_games_of_throws() {
        return Some(HeaderLikeness::HeadsGames);
    }

    let filled_count = row.filled_cells().count();
    let is_above_a_score =
        rows.get(index + 1).is_some_and(|below| below.cells.iter().any(is_likely_score));
    let names_games = known.holds_games()
        || known.has_any(|role| matches!(role, Role::Total | Role::Pinfall | Role::GameNumber));
    let has_several_for_games = known_count >= 2 && names_games;
    if has_figures(row) {
        // A summary may stand beside the headers.
        let starts_with_a_figure = row.cells.iter().take(2).any(is_figure);
        let is_mostly_known = known_count * 2 > filled_count;
        if has_several_for_games && is_above_a_score && !starts_with_a_figure && is_mostly_known {
            return Some(HeaderLikeness::HeadsGames);
        }
        return None;
    }

    let stands_over_scores = filled_count > 1 && is_above_a_score;
    match known_count {
        2.. if names_games => Some(HeaderLikeness::HeadsGames),
        1.. if stands_over_scores => Some(HeaderLikeness::HeadsGames),
        2.. => Some(HeaderLikeness::KnownLabels),
        1 if names_games => Some(HeaderLikeness::LoneWord),
        0 if stands_over_scores => Some(HeaderLikeness::UnknownWords),
        _ => None,
    }
}

/// Tells whether a row below the first header is the header of other columns.
fn is_new_header(
    rows: &[RawRow],
    row: &RawRow,
    roles_needed: usize,
    choices: &[ColumnChoice],
) -> bool {
    if has_figures(row) {
        return false;
    }
    let known = known_roles(row, choices);
    let heads_averages = known.has(Role::Bowler) && known.has(Role::Average);
    let has_enough_roles = known.first_columns().count() >= roles_needed;
    (has_enough_roles || heads_averages) && !is_in_a_list_of_games(rows, row)
}

/// Returns the roles of a row's cells that are known headers, or that the user has named. The
/// other cells are left out, so the columns of this map are not the row's.
fn known_roles(row: &RawRow, choices: &[ColumnChoice]) -> ColumnMap {
    let mut roles: Vec<_> =
        row.cells.iter().filter_map(|cell| role_of_cell(cell, choices)).collect();
    // Marks such as `7-2` and `F6` read as the headers of frames too, but never of all ten.
    if !ColumnMap::new(roles.clone()).has_whole_games_of_throws() {
        roles.retain(|role| !role.is_frame_or_throw());
    }
    ColumnMap::new(roles)
}

fn role_of_cell(cell: &str, choices: &[ColumnChoice]) -> Option<Role> {
    let text = cell.trim();
    let choice = choices.iter().find(|choice| fold_case(&choice.column) == fold_case(text));
    match choice {
        // A choice such as `score=2` may mean the second column, so it makes no header of a 2.
        Some(choice) if whole_number(text).is_none() => Some(choice.role.into()),
        _ => role_of_header(cell),
    }
}

/// Tells whether a row has a date or a number, other than headers that count `1`, `2`, `3`.
fn has_figures(row: &RawRow) -> bool {
    let numbers: Vec<_> = row.filled_cells().filter_map(whole_number).collect();
    let counts_columns =
        numbers.len() > 1 && numbers.iter().zip(1..).all(|(&number, position)| number == position);
    if !numbers.is_empty() && !counts_columns {
        return true;
    }
    row.cells.iter().any(|cell| is_date(cell) || is_stand_in_score(cell.trim()))
}

fn is_figure(cell: &str) -> bool {
    is_likely_score(cell.trim()) || is_stand_in_score(cell.trim()) || is_date(cell)
}

/// A cell such as `Game 2`.
struct GameLabel {
    column: usize,
    game: u8,
}

/// Returns a row's cell such as `Game 2`, if it has exactly one.
fn lone_game_label(row: &RawRow) -> Option<GameLabel> {
    let mut labels = Vec::new();
    for (column, cell) in row.cells.iter().enumerate() {
        if let Some(Role::Score(Some(game))) = role_of_header(cell) {
            labels.push(GameLabel { column, game });
        }
    }
    if labels.len() == 1 { labels.pop() } else { None }
}

/// Tells whether a row is one of `Game 1`, `Game 2` and so on down the page. Such a row is no
/// header, whatever stands in the place of its score.
fn is_in_a_list_of_games(rows: &[RawRow], row: &RawRow) -> bool {
    let Some(label) = lone_game_label(row) else { return false };
    let index = rows.partition_point(|other| other.number < row.number);
    let neighbours = rows.iter().take(index + 2).skip(index.saturating_sub(1));
    neighbours
        .filter_map(lone_game_label)
        .any(|other| other.column == label.column && other.game.abs_diff(label.game) == 1)
}
