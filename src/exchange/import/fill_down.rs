//! Dates and names that are written once, or in a merged cell, for several rows.

use std::borrow::Cow;

use super::{TableRow, columns::Columns, headers::Column};
use crate::limits::{self, Excess};

/// What goes with a date.
const OUTING: [Column; 8] = [
    Column::Date,
    Column::Month,
    Column::Year,
    Column::Event,
    Column::Centre,
    Column::Pattern,
    Column::Lanes,
    Column::Team,
];
const PERSON: [Column; 2] = [Column::Bowler, Column::Surname];

/// Whether a column is often blank and never repeats itself, as opposed to having a few holes.
fn is_written_once(rows: &[Cow<TableRow>], index: usize) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.cell(Some(index))).collect();
    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    blanks * 5 >= cells.len() * 2
        && cells.windows(2).all(|two| two[0].is_empty() || two[0] != two[1])
}

/// Fills such blanks from the row above, and returns the index of each column that it did so for.
pub fn fill_down(rows: &mut [Cow<TableRow>], columns: &Columns) -> Result<Vec<usize>, Excess> {
    let (mut filled, mut cells_filled, mut text_filled) = (Vec::new(), 0, 0);
    for group in [&OUTING[..], &PERSON, &[Column::Week], &[Column::Lanes], &[Column::Team]]
        .into_iter()
        .take(if columns.get(Column::Week).is_some() { 5 } else { 2 })
    {
        let Some(lead) = columns.get(group[0]).filter(|&lead| is_written_once(rows, lead)) else {
            continue;
        };
        let indices: Vec<_> = group.iter().filter_map(|&column| columns.get(column)).collect();
        for at in 1..rows.len() {
            let (above, row) = (&rows[at - 1], &rows[at]);
            // A last row that stands apart is likelier to be an average without a label.
            let apart = at + 1 == rows.len() && row.number > above.number + 1;
            if row.cell(Some(lead)).is_empty() && !above.cell(Some(lead)).is_empty() && !apart {
                let cell = |index| match row.cell(Some(index)) {
                    "" if indices.contains(&index) => above.cell(Some(index)),
                    own => own,
                };
                let width = indices.iter().map(|index| index + 1).fold(row.cells.len(), usize::max);
                let cells: csv::StringRecord = (0..width).map(cell).collect();
                (cells_filled, text_filled) =
                    (cells_filled + width, text_filled + cells.as_slice().len());
                limits::CELLS
                    .check(2 * cells_filled)
                    .and(limits::IMPORTED_TEXT.check(text_filled))?;
                rows[at] = Cow::Owned(TableRow { number: row.number, cells });
                filled.push(lead);
            }
        }
    }
    filled.dedup();
    Ok(filled)
}
