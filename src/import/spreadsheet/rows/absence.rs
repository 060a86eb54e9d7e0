//! Telling whether a row marks its scores, or one of them, as not bowled.

use super::record::Record;
use crate::{
    import::{
        fault::ReadFault,
        spreadsheet::{
            cells::{ABSENCE_LETTERS, unformatted},
            columns::{headers::role_of_header, mapping::MappedSection, role::Role},
            labels::says_nobody,
            vocabulary::VOCABULARY,
        },
    },
    text::fold_for_search,
};

const TICKS: [&str; 3] = ["✓", "✔", "*"];

/// What a blank says in a column that marks who was present.
#[derive(Clone, Copy, PartialEq)]
pub enum BlankMeans {
    Absent,
    Present,
}

impl BlankMeans {
    /// A blank means absent in a column that has no other way of saying so.
    pub fn in_section(MappedSection { section, map, .. }: &MappedSection) -> BlankMeans {
        let has_only_ticks = map.column(Role::Present).is_some_and(|column| {
            section.has_cells(column) && section.sample(column).all(says_yes)
        });
        if has_only_ticks { BlankMeans::Absent } else { BlankMeans::Present }
    }
}

/// Tells whether all of a row's scores are marked as not bowled.
pub fn is_row_absent(record: &Record, blank_means: BlankMeans) -> Result<bool, ReadFault> {
    if marks_an_absence(record.cell(Role::Absent(None))) || has_absent_status(record) {
        return Ok(true);
    }
    denies_presence(record.cell(Role::Present), blank_means)
}

/// Tells whether one of the games that run across a row is marked as not bowled.
pub fn is_game_absent(record: &Record, game_number: u8) -> Result<bool, ReadFault> {
    if marks_an_absence(record.cell(Role::Absent(Some(game_number)))) {
        return Ok(true);
    }
    denies_presence(record.cell(Role::Present), BlankMeans::Present)
}

/// Reads a cell in a column of absences. Other words there, such as `sub`, are no absence.
fn marks_an_absence(cell: &str) -> bool {
    is_word_for_absent(cell) || says_yes(cell)
}

/// Reads a cell in a column that marks who was present.
fn denies_presence(cell: &str, blank_means: BlankMeans) -> Result<bool, ReadFault> {
    if is_word_for_absent(cell) {
        return Ok(true);
    }
    if is_word_for_present(cell) {
        return Ok(false);
    }
    match parse_yes_or_no(cell)? {
        Some(is_present) => Ok(!is_present),
        None => Ok(blank_means == BlankMeans::Absent),
    }
}

/// Tells whether a column of free text says something such as `Blind`.
fn has_absent_status(record: &Record) -> bool {
    record.map.roles().iter().enumerate().any(|(column, role)| {
        matches!(role, Role::Unknown | Role::GameType | Role::Note)
            && says_nobody(record.cell_in_column(column))
    })
}

fn is_word_for_absent(cell: &str) -> bool {
    let is_lone_letter = cell.strip_prefix(ABSENCE_LETTERS) == Some("");
    is_lone_letter || says_nobody(cell)
}

fn is_word_for_present(cell: &str) -> bool {
    if cell.is_empty() {
        return false;
    }
    cell.eq_ignore_ascii_case("p") || role_of_header(cell) == Some(Role::Present)
}

fn says_yes(cell: &str) -> bool {
    matches!(parse_yes_or_no(cell), Ok(Some(true)))
}

/// A blank gives `None`. A count other than 0 is a yes.
fn parse_yes_or_no(cell: &str) -> Result<Option<bool>, ReadFault> {
    let word = fold_for_search(&unformatted(cell));
    if word.is_empty() {
        Ok(None)
    } else if VOCABULARY.no.has(&word) {
        Ok(Some(false))
    } else if TICKS.contains(&word.as_str())
        || VOCABULARY.yes.has(&word)
        || word.parse::<u16>().is_ok()
    {
        Ok(Some(true))
    } else {
        Err(ReadFault::NotYesOrNo(cell.into()))
    }
}
