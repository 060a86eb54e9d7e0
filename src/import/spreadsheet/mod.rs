//! Spreadsheets, from a file's tables to its games or to a question.
//!
//! `delimited` and `workbook` give tables of cells, which `header_rows` splits into sections.
//! `columns` works out what each column holds, `selection` which sections are to be read, and
//! `rows` reads one row. `bowler_scores`, `season_scores`, `schedule` and `exported_csv` each read
//! one kind of spreadsheet.

mod bowler_scores;
mod cells;
pub(super) mod columns;
pub(super) mod delimited;
mod exported_csv;
pub(super) mod header_rows;
mod labels;
mod rows;
pub(super) mod schedule;
pub(super) mod scoring_names;
pub(super) mod season_scores;
mod section;
mod selection;
pub(super) mod table;
pub(super) mod vocabulary;
pub(super) mod workbook;

use self::{
    columns::doubts::find_doubt, header_rows::split_into_sections,
    rows::data_rows::date_reader_for, table::RawTable,
};
use crate::import::{Batch, Refusal};

/// Adds the games in a file's tables to the batch.
pub fn read(tables: &[RawTable], batch: &mut Batch) -> Result<(), Refusal> {
    let mut all_sections = Vec::new();
    for table in tables {
        let sections = split_into_sections(table, &batch.options.column_choices);
        if sections.iter().any(|section| exported_csv::is_header(section.header)) {
            exported_csv::read(table, batch)?;
        } else {
            all_sections.extend(sections);
        }
    }

    let sections = selection::sections_to_read(all_sections, batch)?;
    let Some(first) = sections.first() else { return Ok(()) };
    batch.format = "a spreadsheet";
    batch.preview = first.preview();
    for mapped in &sections {
        if let Some(doubt) = find_doubt(mapped) {
            return Err(mapped.question(doubt));
        }
    }

    let date_reader = date_reader_for(&sections, batch)?;
    match batch.options.season.clone() {
        Some(season) => season_scores::read(&sections, &date_reader, &season, batch),
        None => bowler_scores::read(&sections, &date_reader, batch),
    }
}
