//! Reading back pindeck's own CSV, which has a row for each game and an id for each series.

mod gathering;
mod row;

use std::collections::HashMap;

use self::{
    gathering::GatheredSeries,
    row::{ExportColumns, ExportedRow},
};
use super::table::{RawRow, RawTable};
use crate::{
    import::{
        Batch, Refusal,
        date_reader::{DateReader, WrittenDate},
        fault::ReadFault,
    },
    limits,
    series::{Series, SeriesId},
};

/// The limit on games allows for this many entries each, since some entries are sat out.
const ENTRIES_FOR_EACH_GAME: usize = 2;

/// Tells whether a row is the header of pindeck's own CSV.
pub fn is_header(row: &RawRow) -> bool {
    ExportColumns::from_header(row).is_some()
}

/// Adds the series in a table to the batch.
pub fn read(table: &RawTable, batch: &mut Batch) -> Result<(), Refusal> {
    let Some((columns, rows)) = split_at_header(table) else { return Ok(()) };
    batch.format = "pindeck CSV";
    let dates = rows.iter().map(|row| WrittenDate {
        place: table.place(row.number),
        text: columns.cell(row, "date").into(),
    });
    let date_reader = DateReader::infer_and_warn(dates, batch)?;

    let mut all_series = AllSeries::default();
    for raw_row in rows.iter().filter(|row| !is_header(row)) {
        let row = ExportedRow { columns: &columns, row: raw_row };
        if row.text("status").is_empty() && row.text("line").is_empty() {
            batch.report_non_game(table.place(raw_row.number), "not a game");
            continue;
        }
        match all_series.add_row(&row, &date_reader, batch) {
            Ok(()) => {
                for left_out in row.lines().filter_map(Result::err) {
                    batch.warn(table.place(raw_row.number), left_out);
                }
            }
            Err(fault) => batch.report_skipped_games(table.place(raw_row.number), 1, fault),
        }
        limits::IMPORTED_GAMES.check(all_series.series.len())?;
        limits::IMPORTED_GAMES.check(all_series.entry_count / ENTRIES_FOR_EACH_GAME)?;
    }
    for gathered in all_series.series {
        if gathered.has_teams() {
            batch.add_series(gathered.into_series())?;
        }
    }
    Ok(())
}

/// Returns the columns of a table's first header, and the rows below that.
fn split_at_header(table: &RawTable) -> Option<(ExportColumns, &[RawRow])> {
    for (index, row) in table.rows.iter().enumerate() {
        if let Some(columns) = ExportColumns::from_header(row) {
            return Some((columns, &table.rows[index + 1..]));
        }
    }
    None
}

/// A table's series so far, in the order of their first rows.
#[derive(Default)]
struct AllSeries {
    series: Vec<GatheredSeries>,
    indices: HashMap<SeriesId, usize>,
    /// This counts the entries that are sat out too, of which one row can bring hundreds.
    entry_count: usize,
}

impl AllSeries {
    /// Adds a series that has no games yet, and returns its index.
    fn start(&mut self, series: Series) -> usize {
        let index = self.series.len();
        self.indices.insert(series.id(), index);
        self.series.push(GatheredSeries::new(series));
        index
    }

    fn add_row(
        &mut self,
        row: &ExportedRow,
        date_reader: &DateReader,
        batch: &mut Batch,
    ) -> Result<(), ReadFault> {
        let id = row.required("series")?;
        let date = date_reader.read(row.text("date"))?;
        let index = match self.indices.get(&id) {
            Some(&index) => index,
            None => {
                let mut series = batch.new_series(date, Vec::new()).with_details(row.details()?);
                series.set_id(id);
                self.start(series)
            }
        };
        let gathered = &mut self.series[index];
        if gathered.date() != date {
            return Err(ReadFault::TwoDates(id));
        }
        let count_before = gathered.entry_count();
        gathered.add_row(row)?;
        self.entry_count += gathered.entry_count() - count_before;
        Ok(())
    }
}
