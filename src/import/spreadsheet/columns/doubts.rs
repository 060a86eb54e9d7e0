//! The reasons not to rely on a column map, which show before any row is read.

use super::{mapping::MappedSection, role::Role};
use crate::{
    import::{
        dates::is_date,
        question::ColumnDoubt,
        spreadsheet::{
            cells::{is_likely_score, is_numeric, whole_number},
            labels::{LabelKind, label_kind},
            section::TableSection,
            vocabulary::{VOCABULARY, split_words},
        },
    },
    text::fold_for_search,
};

/// Returns the first reason to ask about a section's columns, if there is any.
pub fn find_doubt(mapped: &MappedSection) -> Option<ColumnDoubt> {
    doubt_about_frames(mapped)
        .or_else(|| doubt_about_missing_games(mapped))
        .or_else(|| doubt_about_repeated_role(mapped))
        .or_else(|| doubt_about_guessed_score(mapped))
        .or_else(|| doubt_about_extra_game(mapped))
        .or_else(|| doubt_about_bowlers(mapped))
        .or_else(|| doubt_about_dates(mapped))
}

fn doubt_about_frames(mapped: &MappedSection) -> Option<ColumnDoubt> {
    if has_cells_between_frames(mapped) {
        return Some(ColumnDoubt::CellsBetweenFrames);
    }
    let has_whole_game = mapped.map.has_all_frames() || mapped.map.has_all_throws();
    if mapped.map.has_any(Role::is_frame_or_throw) && !has_whole_game {
        return Some(ColumnDoubt::OnlySomeFrames);
    }
    None
}

/// A sheet that is made for printing draws its boxes with cells, which have no headers.
fn has_cells_between_frames(MappedSection { section, map, .. }: &MappedSection) -> bool {
    let frame_columns = map.columns_where(|role| matches!(role, Role::Frame(_)));
    let [first, .., last] = frame_columns[..] else { return false };
    (first..last).any(|column| {
        map.roles()[column] == Role::Unknown
            && section.heading(column).is_empty()
            && section.has_cells(column)
    })
}

fn doubt_about_missing_games(
    MappedSection { section, map, .. }: &MappedSection,
) -> Option<ColumnDoubt> {
    let has_total_and_handicap = map.has(Role::Total) && map.has(Role::Handicap);
    if map.holds_games() {
        None
    } else if !section.has_header() {
        Some(ColumnDoubt::NoHeader)
    } else if map.has(Role::WithHandicap) || has_total_and_handicap {
        Some(ColumnDoubt::MayHaveHandicap)
    } else {
        Some(ColumnDoubt::NoScores)
    }
}

fn doubt_about_repeated_role(mapped: &MappedSection) -> Option<ColumnDoubt> {
    let bowler_maps = mapped.bowler_maps();
    let map = bowler_maps.first()?;
    for (role, _) in map.first_columns() {
        let must_be_single = role.is_game_data() || matches!(role, Role::Bowler | Role::Date);
        if must_be_single && let [first, second, ..] = map.columns_of(role)[..] {
            return Some(ColumnDoubt::SameRoleTwice {
                first: mapped.section.column_name(first),
                second: mapped.section.column_name(second),
            });
        }
    }
    None
}

/// A guess at the scores' column stands only if no other column could have them.
fn doubt_about_guessed_score(mapped: &MappedSection) -> Option<ColumnDoubt> {
    let guessed = mapped.guessed_score_column?;
    let has_a_rival = (0..mapped.map.roles().len()).any(|column| could_be_scores(mapped, column));
    if has_a_rival {
        Some(ColumnDoubt::MayBeScores { column: mapped.section.column_name(guessed) })
    } else {
        None
    }
}

fn could_be_scores(MappedSection { section, map, .. }: &MappedSection, column: usize) -> bool {
    match map.roles()[column] {
        Role::Unknown | Role::Average | Role::GamesBowled => section.is_mostly(column, is_numeric),
        Role::Total if map.has(Role::Handicap) => false,
        Role::Total | Role::Pinfall | Role::Points => section.is_mostly(column, is_likely_score),
        _ => false,
    }
}

/// A column such as `Extra game` may have games, which would otherwise be lost.
fn doubt_about_extra_game(mapped: &MappedSection) -> Option<ColumnDoubt> {
    if mapped.has_choices() {
        return None;
    }
    let unknown_columns = mapped.map.columns_of(Role::Unknown);
    let column =
        unknown_columns.into_iter().find(|&column| could_be_extra_game(&mapped.section, column))?;
    Some(ColumnDoubt::MayBeScores { column: mapped.section.column_name(column) })
}

fn could_be_extra_game(section: &TableSection, column: usize) -> bool {
    let heading = fold_for_search(section.heading(column));
    split_words(&heading).contains(&"game")
        && label_kind(&heading) == LabelKind::Ordinary
        && section.is_mostly(column, is_likely_score)
}

fn doubt_about_bowlers(mapped: &MappedSection) -> Option<ColumnDoubt> {
    if mapped.map.names_bowlers() {
        return None;
    }
    let column = (0..mapped.map.roles().len())
        .filter(|column| !mapped.chosen_columns.contains(column))
        .find(|&column| could_be_bowlers(mapped, column))?;
    Some(ColumnDoubt::MayBeBowlers { column: mapped.section.column_name(column) })
}

fn could_be_bowlers(mapped: &MappedSection, column: usize) -> bool {
    let MappedSection { section, map, .. } = mapped;
    let date_column = map.column(Role::Date);
    match map.roles()[column] {
        Role::Team => section.varies_within_a_day(column, date_column),
        // The user has seen the table and passed this column by, so only real names raise a doubt.
        Role::Unknown if mapped.has_choices() => {
            has_several_names(section, column) && section.varies_within_a_day(column, date_column)
        }
        // Bowlers may go by numbers, such as those on their bibs.
        Role::Unknown if section.is_mostly(column, is_numeric) => {
            let is_before_the_games = !map.roles()[..column].iter().any(|role| role.is_game_data());
            is_before_the_games
                && !counts_rows(section, column)
                && section.varies_within_a_day(column, date_column)
        }
        Role::Unknown => {
            section.is_mostly(column, |cell| !is_date(cell) && !VOCABULARY.is_yes_or_no(cell))
        }
        _ => false,
    }
}

/// Tells whether a column is mostly names, and not all the same one.
fn has_several_names(section: &TableSection, column: usize) -> bool {
    let mut names = section.sample(column).filter(|cell| VOCABULARY.could_be_a_name(cell));
    let Some(first_name) = names.next() else { return false };
    names.any(|name| name != first_name)
        && section.is_mostly(column, |cell| VOCABULARY.could_be_a_name(cell))
}

fn counts_rows(section: &TableSection, column: usize) -> bool {
    section.sample(column).zip(1..).all(|(cell, position)| whole_number(cell) == Some(position))
}

fn doubt_about_dates(MappedSection { section, map, .. }: &MappedSection) -> Option<ColumnDoubt> {
    if map.has(Role::Date) {
        return None;
    }
    let unknown_columns = map.columns_of(Role::Unknown);
    let column =
        unknown_columns.into_iter().find(|&column| section.is_mostly(column, is_surely_a_date))?;
    Some(ColumnDoubt::UnexplainedDates { column: section.column_name(column) })
}

/// Any number of five digits reads as a spreadsheet's count of days, so a sure date is longer.
fn is_surely_a_date(cell: &str) -> bool {
    cell.len() > 5 && is_date(cell)
}
