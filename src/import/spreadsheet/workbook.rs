//! The sheets of an .xlsx, .xls or .ods workbook, as tables of text.

mod ods;

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Cursor, Read},
};

use calamine::{CellType, Data, Dimensions, Range, Reader, SheetType, SheetVisible, Sheets};
use csv::StringRecord;

use super::table::{Budget, Table};
use crate::{
    import::{Batch, Refusal},
    limits,
    text::counted,
};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A formula reads as this if the workbook has not saved its value.
pub const NO_VALUE: &str = "#FORMULA!";
/// A workbook stores a date as a number of days. Below this it would be before 1927.
const EARLIEST_DAY: f64 = 10_000.0;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

fn damaged(error: impl std::error::Error + Send + Sync + 'static) -> Refusal {
    Refusal::Workbook(error.into())
}

fn text(value: &Data) -> String {
    match value {
        // This is a score or a count in a cell that is formatted as a date.
        Data::DateTime(date) if date.as_f64() < EARLIEST_DAY && date.as_f64().fract() == 0.0 => {
            date.as_f64().to_string()
        }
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

/// Returns a table for each visible sheet.
pub fn sheets(bytes: &[u8], batch: &mut Batch) -> Result<Vec<Table>, Refusal> {
    if bytes.starts_with(ZIP) {
        check_size(bytes)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(&workbook, batch);
    let merges = merged_cells(&mut workbook, &names, bytes)?;

    let mut formulas = Formulas::default();
    let tables = read_tables(&mut workbook, &names, &merges, &mut formulas)?;
    if formulas.zero_or_blank == 0 {
        return Ok(tables);
    }
    if formulas.any_has_a_value {
        let remark = "saved as 0 or as blank, which is no game if it stands for a score";
        batch.mention(counted(formulas.zero_or_blank, "formula"), remark);
        return Ok(tables);
    }
    drop(tables);
    let mut formulas = Formulas { are_uncalculated: true, ..Formulas::default() };
    read_tables(&mut workbook, &names, &merges, &mut formulas)
}

fn visible_sheets(workbook: &Workbook, batch: &mut Batch) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        if sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        } else {
            batch.note(format!("sheet {}", sheet.name), "it is hidden, and is not read");
        }
    }
    names
}

/// Returns the merged cells under the name of each sheet.
fn merged_cells(
    workbook: &mut Workbook,
    names: &[String],
    bytes: &[u8],
) -> Result<HashMap<String, Vec<Dimensions>>, Refusal> {
    let mut merges = HashMap::new();
    for name in names {
        let of_sheet = match workbook {
            Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(name).map_err(damaged)?,
            Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(name).map_err(damaged)?,
            Sheets::Ods(_) => return ods::merged_cells(bytes),
            Sheets::Xlsb(_) => Vec::new(),
        };
        merges.insert(name.clone(), of_sheet);
    }
    Ok(merges)
}

fn read_tables(
    workbook: &mut Workbook,
    names: &[String],
    merges: &HashMap<String, Vec<Dimensions>>,
    formulas: &mut Formulas,
) -> Result<Vec<Table>, Refusal> {
    let counts_from_1904 = match workbook {
        Sheets::Xlsx(xlsx) => xlsx.has_1904_epoch(),
        Sheets::Xls(xls) => xls.has_1904_epoch(),
        _ => false,
    };
    let (mut tables, mut budget) = (Vec::new(), Budget::default());
    for name in names {
        let sheet = if names.len() > 1 { Some(name.clone()) } else { None };
        let table = Table { sheet, counts_from_1904, ..Table::default() };
        let mut filling =
            Filling { table, row: 0, cells: StringRecord::new(), budget: &mut budget };
        read_cells(workbook, name, formulas, &mut filling)?;
        tables.push(filling.finish(merges.get(name).cloned().unwrap_or_default())?);
    }
    Ok(tables)
}

fn read_cells(
    workbook: &mut Workbook,
    sheet: &str,
    formulas: &mut Formulas,
    filling: &mut Filling,
) -> Result<(), Refusal> {
    if let Sheets::Xlsx(xlsx) = workbook {
        // This goes cell by cell, since a whole range is as large as its farthest corner.
        let mut reader = xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            let value = Data::from(cell.value);
            let text = if cell.formula.is_some() { formulas.text(&value) } else { text(&value) };
            filling.put(cell.pos.0 as usize, cell.pos.1 as usize, &text)?;
        }
        return Ok(());
    }

    let values = workbook.worksheet_range(sheet).map_err(damaged)?;
    let mut cells = BTreeMap::new();
    for (position, value) in used_cells(&values) {
        cells.insert(position, text(value));
    }
    for (position, _) in used_cells(&workbook.worksheet_formula(sheet).map_err(damaged)?) {
        let value = values.get_value(position).unwrap_or(&Data::Empty);
        cells.insert(position, formulas.text(value));
    }
    for ((row, column), text) in cells {
        filling.put(row as usize, column as usize, &text)?;
    }
    Ok(())
}

/// Gives each cell that is not empty with its row and column in the sheet.
fn used_cells<T: CellType>(range: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, cell)| ((top + row as u32, left + column as u32), cell))
}

/// This keeps track of the values that were saved with a workbook's formulas.
///
/// A program that writes formulas without calculating them saves each as 0 or as blank. Those can
/// be real values too, so they are believed only if some other formula has a different one.
#[derive(Default)]
struct Formulas {
    /// This is set for a second reading, once the first has found no formula with a value.
    are_uncalculated: bool,
    any_has_a_value: bool,
    zero_or_blank: usize,
}

impl Formulas {
    /// Returns the text of a formula's cell.
    fn text(&mut self, saved_value: &Data) -> String {
        if self.are_uncalculated || *saved_value == Data::Empty {
            return NO_VALUE.into();
        }
        let text = text(saved_value);
        if text.is_empty() || text == "0" {
            self.zero_or_blank += 1;
        } else {
            self.any_has_a_value = true;
        }
        text
    }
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
        for Dimensions { start, end } in
            merges.into_iter().filter(|merge| merge.end.0 > merge.start.0)
        {
            let rows = start.0 as usize + 1..=end.0 as usize + 1;
            self.table.merged.entry(start.1 as usize).or_default().push(rows);
        }
        Ok(self.table)
    }
}
