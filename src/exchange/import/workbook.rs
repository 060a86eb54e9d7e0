//! The sheets of an .xlsx workbook, as tables of text.

use std::{fmt::Display, io::Cursor};

use calamine::{DataRef, Reader, Xlsx};
use csv::StringRecord;

use super::{Refusal, Table};

const MOST_UNPACKED: u128 = 500 << 20;
const MOST_CELLS: usize = 30_000_000;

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

pub fn sheets(bytes: &[u8]) -> Result<Vec<Table>, Refusal> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size() > Some(MOST_UNPACKED) {
        return Err(Refusal::TooLarge("500 MB unpacked"));
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_sheet = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
    let names: Vec<_> =
        workbook.sheets_metadata().iter().filter(is_sheet).map(|s| s.name.clone()).collect();
    let (mut tables, mut all_cells) = (Vec::new(), 0);
    for name in &names {
        let mut table = Table { sheet: (names.len() > 1).then(|| name.clone()), rows: Vec::new() };
        // Cell by cell, since a whole range is as large as its farthest corner.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let (mut number, mut cells) = (0, StringRecord::new());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if *cell.get_value() == DataRef::Empty {
                continue;
            }
            if row as usize + 1 != number {
                table.push(number, std::mem::take(&mut cells))?;
                number = row as usize + 1;
            }
            let blanks = (column as usize).saturating_sub(cells.len());
            all_cells += blanks + 1;
            if all_cells > MOST_CELLS {
                return Err(Refusal::TooLarge("30 million cells"));
            }
            cells.extend(std::iter::repeat_n("", blanks));
            cells.push_field(&text(cell.get_value()));
        }
        table.push(number, cells)?;
        tables.push(table);
    }
    Ok(tables)
}
