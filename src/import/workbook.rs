//! The sheets of an .xlsx workbook, as tables of text.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use csv::StringRecord;

use super::{Batch, Refusal, Table, table::Budget};
use crate::limits;

fn damaged(error: impl Display) -> Refusal {
    Refusal::Unreadable(format!("it is not an .xlsx workbook, or is damaged: {error}"))
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        // Up to the year 9999.
        DataRef::DateTime(date) if (0.0..2_958_466.0).contains(&date.as_f64()) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        DataRef::DateTime(date) => date.as_f64().to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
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
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let (shown, hidden): (Vec<_>, Vec<_>) =
        sheets.partition(|sheet| sheet.visible == SheetVisible::Visible);
    for sheet in &hidden {
        batch.note(format!("sheet {}", sheet.name), "it is hidden, and is not read");
    }
    let names: Vec<_> = shown.iter().map(|sheet| sheet.name.clone()).collect();
    let mut tables = Vec::new();
    let mut budget = Budget::default();
    for name in &names {
        let mut table = Table {
            sheet: (names.len() > 1).then(|| name.clone()),
            counts_from_1904: workbook.has_1904_epoch(),
            ..Table::default()
        };
        for merged in workbook
            .merge_cells_by_sheet_name(name)
            .map_err(damaged)?
            .iter()
            .filter(|merged| merged.end.0 > merged.start.0)
        {
            table
                .merged
                .entry(merged.start.1 as usize)
                .or_default()
                .push(merged.start.0 as usize + 1..=merged.end.0 as usize + 1);
        }
        for ranges in table.merged.values_mut() {
            ranges.sort_by_key(|range| *range.start());
        }
        // Cell by cell, since a whole range is as large as its farthest corner.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let mut number = 0;
        let mut cells = StringRecord::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if *cell.get_value() == DataRef::Empty {
                continue;
            }
            if row as usize + 1 != number {
                table.push(number, &cells, &mut budget)?;
                cells.clear();
                number = row as usize + 1;
            }
            let blanks = (column as usize).saturating_sub(cells.len());
            let text = text(cell.get_value());
            let within_limits = limits::COLUMNS
                .check(cells.len() + blanks + 1)
                .and(limits::CELL.check_letters(&text));
            within_limits.map_err(Refusal::at(format_args!("sheet {name}, row {number}")))?;
            cells.extend(std::iter::repeat_n("", blanks));
            cells.push_field(&text);
        }
        table.push(number, &cells, &mut budget)?;
        tables.push(table);
    }
    Ok(tables)
}
