//! Rows that stand twice in a file, as when a night is pasted in again.

use std::collections::HashMap;

use super::record::Record;
use crate::import::{
    Batch,
    spreadsheet::{columns::headers::Role, section::Section},
};

/// The place of each row so far that has a date and a game number, under all that the row says.
#[derive(Default)]
pub struct EarlierRows(HashMap<String, String>);

impl EarlierRows {
    /// Tells whether the same row has come before, and reports it if so.
    ///
    /// The row must have a date and a game number, since without them equal games may both be real.
    pub fn report_if_repeated(
        &mut self,
        section: &Section,
        record: &Record,
        batch: &mut Batch,
    ) -> bool {
        let mut content = format!("{:?}", record.map.fixed);
        for column in 0..record.map.roles().len().max(record.row.cells.len()) {
            let cell = record.at(column);
            if !cell.is_empty() {
                content += &format!("{column}{cell:?}");
            }
        }
        // Where each bowler has a column, only the header says whose the scores are.
        for column in record.map.columns(|role| role == Role::OwnScores) {
            content += &format!("{:?}", section.heading(column));
        }
        if let Some(earlier) = self.0.get(&content) {
            batch.note(record.place(), format!("it repeats {earlier}, and counts once"));
            return true;
        }
        self.0.insert(content, record.place());
        false
    }
}
