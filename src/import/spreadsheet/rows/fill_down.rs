//! Filling in what is written once for several rows, such as a night's date or a merged name.

use super::record::Record;
use crate::import::spreadsheet::{
    columns::{map::ColumnMap, role::Role},
    section::TableSection,
    table::RawRow,
};

/// Fills a section's blanks, row by row from the top.
pub struct FillDown<'a> {
    section: TableSection<'a>,
    columns: Vec<FillableColumn>,
    record_above: Option<Record<'a>>,
}

/// A column whose blank may mean the same as the cell above it. It does inside a merged cell.
struct FillableColumn {
    column: usize,
    /// A column that is written once for several rows. Where that one is blank, this one's blank is
    /// filled too: a centre holds for as long as its date does.
    leader: Option<usize>,
}

impl<'a> FillDown<'a> {
    /// `rows` are the section's, without its summaries.
    pub fn new(section: TableSection<'a>, rows: &[&RawRow], map: &ColumnMap) -> FillDown<'a> {
        let mut columns = Vec::new();
        for (column, role) in map.roles().iter().enumerate() {
            let leader = match role {
                Role::Week | Role::Lanes | Role::Team if map.has(Role::Week) => Some(column),
                Role::Date
                | Role::Month
                | Role::Year
                | Role::Event
                | Role::Centre
                | Role::Pattern
                | Role::Lanes
                | Role::Team => map.column(Role::Date),
                Role::Bowler | Role::Surname => map.column(Role::Bowler),
                Role::Ball | Role::Present | Role::Absent(None) => None,
                _ => continue,
            };
            // Where a column has merged cells, those say how far each holds.
            let leader = leader.filter(|&leader| {
                !section.table.merges.contains_key(&leader) && is_written_once(rows, leader)
            });
            columns.push(FillableColumn { column, leader });
        }
        FillDown { section, columns, record_above: None }
    }

    /// Fills the blanks of the next row.
    pub fn fill(&mut self, record: &mut Record<'a>) {
        if let Some(above) = &self.record_above {
            self.fill_from(above, record);
        }
        self.record_above = Some(record.clone());
    }

    fn fill_from(&self, above: &Record<'a>, record: &mut Record<'a>) {
        let row = record.row;
        // A last row that stands apart is likelier to be an average without a label.
        let is_last = self.section.rows.last().is_some_and(|last| last.number == row.number);
        let stands_apart = is_last && row.number > above.row.number + 1;
        for &FillableColumn { column, leader } in &self.columns {
            if !row.cell(column).is_empty() {
                continue;
            }
            let continues_above =
                !stands_apart && leader.is_some_and(|leader| row.cell(leader).is_empty());
            if continues_above || self.section.table.is_merged(column, above.row, row) {
                record.fill_blank(column, above.cell_in_column(column));
            }
        }
    }
}

/// Tells whether a column is often blank and never repeats itself, as opposed to having a few holes.
fn is_written_once(rows: &[&RawRow], column: usize) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.cell(column)).collect();
    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    let is_two_fifths_blank = blanks * 5 >= cells.len() * 2;
    is_two_fifths_blank && cells.windows(2).all(|pair| pair[0].is_empty() || pair[0] != pair[1])
}
