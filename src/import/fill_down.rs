//! Dates and names that are written once, or in a merged cell, for several rows.

use std::borrow::Cow;

use super::{TableRow, headers::Role, section::Section};
use crate::limits::{self, Excess};

/// Each group is filled together, wherever its first is blank.
const OUTING: [Role; 8] = [
    Role::Date,
    Role::Month,
    Role::Year,
    Role::Event,
    Role::Centre,
    Role::Pattern,
    Role::Lanes,
    Role::Team,
];
const PERSON: [Role; 2] = [Role::Bowler, Role::Surname];

/// Copies cells from one row into another's blanks, within the limits on what a file may hold.
#[derive(Default)]
struct Filler {
    cells: usize,
    text: usize,
}

impl Filler {
    fn fill(
        &mut self,
        row: &TableRow,
        from: &TableRow,
        columns: &[usize],
    ) -> Result<TableRow, Excess> {
        let cell = |column| match row.cell(Some(column)) {
            "" if columns.contains(&column) => from.cell(Some(column)),
            own => own,
        };
        let width = columns.iter().map(|column| column + 1).fold(row.cells.len(), usize::max);
        let cells: csv::StringRecord = (0..width).map(cell).collect();
        self.cells += width;
        self.text += cells.as_slice().len();
        limits::CELLS.check(2 * self.cells).and(limits::IMPORTED_TEXT.check(self.text))?;
        Ok(TableRow { number: row.number, cells })
    }
}

/// Whether a column is often blank and never repeats itself, as opposed to having a few holes.
fn is_written_once(rows: &[Cow<TableRow>], column: usize) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.cell(Some(column))).collect();
    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    blanks * 5 >= cells.len() * 2
        && cells.windows(2).all(|two| two[0].is_empty() || two[0] != two[1])
}

/// The section's rows, with each merged label in all the rows that it spans. A score stays in one.
pub fn unmerged<'a>(section: &Section<'a>) -> Result<Vec<Cow<'a, TableRow>>, Excess> {
    let mut rows = section.rows.iter().map(Cow::Borrowed).collect::<Vec<_>>();
    let mut filler = Filler::default();
    let labels = OUTING.into_iter().chain(PERSON).chain([
        Role::Week,
        Role::Ball,
        Role::Present,
        Role::Absent(None),
    ]);
    for (column, ranges) in labels
        .filter_map(|role| section.reading.get(role))
        .filter_map(|column| Some((column, section.table.merged.get(&column)?)))
    {
        for at in 1..rows.len() {
            let range =
                ranges[..ranges.partition_point(|range| *range.start() < rows[at].number)].last();
            if range.is_some_and(|range| {
                range.contains(&rows[at].number) && range.contains(&rows[at - 1].number)
            }) {
                rows[at] = Cow::Owned(filler.fill(&rows[at], &rows[at - 1], &[column])?);
            }
        }
    }
    Ok(rows)
}

/// Fills from the row above the blanks of what seems to be written once. Returns the columns that
/// it did so for. Where a column has merged cells, those have said how far each holds.
pub fn fill_down(rows: &mut [Cow<TableRow>], section: &Section) -> Result<Vec<usize>, Excess> {
    let reading = &section.reading;
    let mut filled = Vec::new();
    let mut filler = Filler::default();
    let in_a_league: &[&[Role]] =
        if reading.has(Role::Week) { &[&[Role::Week], &[Role::Lanes], &[Role::Team]] } else { &[] };
    for group in [&OUTING[..], &PERSON].iter().chain(in_a_league) {
        let Some(lead) = reading.get(group[0]).filter(|lead| {
            !section.table.merged.contains_key(lead) && is_written_once(rows, *lead)
        }) else {
            continue;
        };
        let columns: Vec<_> = group.iter().filter_map(|&role| reading.get(role)).collect();
        for at in 1..rows.len() {
            let (above, row) = (&rows[at - 1], &rows[at]);
            // A last row that stands apart is likelier to be an average without a label.
            let is_apart = at + 1 == rows.len() && row.number > above.number + 1;
            if row.cell(Some(lead)).is_empty() && !above.cell(Some(lead)).is_empty() && !is_apart {
                rows[at] = Cow::Owned(filler.fill(row, above, &columns)?);
                filled.push(lead);
            }
        }
    }
    filled.dedup();
    Ok(filled)
}
