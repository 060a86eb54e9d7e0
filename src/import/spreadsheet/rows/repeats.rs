//! Rows that stand twice in a file, as when a night is pasted in again.

use std::collections::{BTreeMap, HashMap, hash_map::Entry};

use super::record::Record;
use crate::import::{
    Batch,
    spreadsheet::{columns::role::Role, section::TableSection},
};

/// The rows so far that have a date and a game number.
#[derive(Default)]
pub struct EarlierRows<'a> {
    places: HashMap<RowContent<'a>, String>,
}

/// All that a row says.
#[derive(PartialEq, Eq, Hash)]
struct RowContent<'a> {
    /// What its sheet's name or its title says of it.
    fixed_values: &'a BTreeMap<Role, String>,
    /// Each cell that is not blank, after its column.
    cells: Vec<(usize, &'a str)>,
    /// Where each bowler has a column, only the header says whose the scores are.
    bowler_headings: Vec<&'a str>,
}

impl<'a> RowContent<'a> {
    fn new(section: &TableSection<'a>, record: &Record<'a>) -> RowContent<'a> {
        let width = record.map.roles().len().max(record.row.cells.len());
        let cells = (0..width).map(|column| (column, record.cell_in_column(column)));
        let bowler_columns = record.map.columns_of(Role::OwnScores).into_iter();
        RowContent {
            fixed_values: &record.map.fixed_values,
            cells: cells.filter(|(_, cell)| !cell.is_empty()).collect(),
            bowler_headings: bowler_columns.map(|column| section.heading(column)).collect(),
        }
    }
}

impl<'a> EarlierRows<'a> {
    /// Tells whether the same row has come before, and reports it if so.
    ///
    /// The row must have a date and a game number, since without them equal games may both be real.
    pub fn report_if_repeated(
        &mut self,
        section: &TableSection<'a>,
        record: &Record<'a>,
        batch: &mut Batch,
    ) -> bool {
        match self.places.entry(RowContent::new(section, record)) {
            Entry::Occupied(earlier) => {
                batch
                    .warn(record.place(), format!("it repeats {}, and counts once", earlier.get()));
                true
            }
            Entry::Vacant(first) => {
                first.insert(record.place());
                false
            }
        }
    }
}
