//! The sheets of an .xlsx, .xls or .ods workbook, as tables of text.

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets};
use csv::StringRecord;

use super::{Batch, Refusal, Table, table::Budget};
use crate::limits;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// What a formula reads as, if the workbook has not saved its value.
const NO_VALUE: &str = "#FORMULA!";

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

fn damaged(error: impl std::error::Error + Send + Sync + 'static) -> Refusal {
    Refusal::Workbook(error.into())
}

fn text(value: &Data) -> String {
    match value {
        // Up to the year 9999.
        Data::DateTime(date) if (0.0..2_958_466.0).contains(&date.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let time = format!(" {hour:02}:{minute:02}:{second:02}");
            format!("{year:04}-{month:02}-{day:02}{}", time.trim_start_matches(" 00:00:00"))
        }
        other => other.to_string(),
    }
}

/// By unpacking it, since the sizes that an archive states can be false.
fn check_size(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let mut part = archive
            .by_index(index)
            .map_err(damaged)?
            .take((limits::UNPACKED_WORKBOOK.most - unpacked) as u64 + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize;
        unpacked += size;
        limits::UNPACKED_WORKBOOK.check(unpacked)?;
        // Only the sheets are read a cell at a time.
        if !part.get_ref().name().is_ok_and(|name| name.contains("worksheets/")) {
            limits::IMPORTED_TEXT.check(size)?;
        }
    }
    Ok(())
}

pub fn sheets(bytes: &[u8], batch: &mut Batch) -> Result<Vec<Table>, Refusal> {
    if bytes.starts_with(ZIP) {
        check_size(bytes)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    for hidden in sheets.extract_if(.., |sheet| sheet.visible != SheetVisible::Visible) {
        batch.note(format!("sheet {}", hidden.name), "it is hidden, and is not read");
    }
    let (mut tables, mut budget) = (Vec::new(), Budget::default());
    for name in sheets.iter().map(|sheet| &sheet.name) {
        let (merges, counts_from_1904) = match &mut workbook {
            Sheets::Xlsx(own) => {
                (own.merge_cells_by_sheet_name(name).map_err(damaged)?, own.has_1904_epoch())
            }
            Sheets::Xls(own) => {
                (own.merge_cells_by_sheet_name(name).map_err(damaged)?, own.has_1904_epoch())
            }
            _ => Default::default(),
        };
        let sheet = (sheets.len() > 1).then(|| name.clone());
        let table = Table { sheet, counts_from_1904, ..Table::default() };
        let mut filling =
            Filling { table, row: 0, cells: StringRecord::new(), budget: &mut budget };
        if let Sheets::Xlsx(xlsx) = &mut workbook {
            // Cell by cell, since a whole range is as large as its farthest corner.
            let mut reader = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
                let value = match (Data::from(cell.value), cell.formula) {
                    (Data::Empty, Some(_)) => NO_VALUE.into(),
                    (value, _) => text(&value),
                };
                filling.put(cell.pos.0 as usize, cell.pos.1 as usize, &value)?;
            }
        } else {
            let range = workbook.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                filling.put(top as usize + row, left as usize + column, &text(value))?;
            }
        }
        tables.push(filling.finish(merges)?);
    }
    Ok(tables)
}

/// A table that is being filled, a cell at a time in reading order.
struct Filling<'a> {
    table: Table,
    row: usize,
    cells: StringRecord,
    budget: &'a mut Budget,
}

impl Filling<'_> {
    fn end_row(&mut self) -> Result<(), Refusal> {
        self.table.push(self.row + 1, &std::mem::take(&mut self.cells), self.budget)
    }

    fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Refusal> {
        if text.is_empty() {
            return Ok(());
        } else if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        let within_limits = limits::COLUMNS
            .check(column.max(self.cells.len()) + 1)
            .and(limits::CELL.check_letters(text));
        within_limits.map_err(Refusal::at(format_args!("row {}", row + 1)))?;
        self.cells.extend(std::iter::repeat_n("", column.saturating_sub(self.cells.len())));
        self.cells.push_field(text);
        Ok(())
    }

    fn finish(mut self, mut merges: Vec<Dimensions>) -> Result<Table, Refusal> {
        self.end_row()?;
        merges.sort_by_key(|merge| merge.start);
        for Dimensions { start, end } in merges.into_iter().filter(|own| own.end.0 > own.start.0) {
            let rows = start.0 as usize + 1..=end.0 as usize + 1;
            self.table.merged.entry(start.1 as usize).or_default().push(rows);
        }
        Ok(self.table)
    }
}
