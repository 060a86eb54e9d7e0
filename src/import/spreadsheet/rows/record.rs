//! A row's cells by their roles, with what is written once for several rows filled in.

use std::borrow::Cow;

use crate::{
    import::{
        dates::{is_date, month_and_day},
        fault::Fault,
        spreadsheet::{
            columns::{ColumnMap, headers::Role},
            section::Section,
            table::{Table, TableRow},
        },
    },
    series::{Lane, Lanes, ValueError},
    text::Name,
};

/// The days from 1900 to 1904, which is where some workbooks count from.
const LATER_EPOCH: u32 = 1462;

#[derive(Clone)]
pub struct Record<'a> {
    pub table: &'a Table,
    pub row: &'a TableRow,
    pub map: &'a ColumnMap,
    /// The columns whose blanks are filled from above, and with what.
    filled: Vec<(usize, &'a str)>,
}

impl<'a> Record<'a> {
    pub fn new(section: &Section<'a>, row: &'a TableRow, map: &'a ColumnMap) -> Record<'a> {
        Record { table: section.table, row, map, filled: Vec::new() }
    }

    pub fn place(&self) -> String {
        self.table.place(self.row)
    }

    pub fn at(&self, column: usize) -> &'a str {
        let filled = self.filled.iter().find(|&&(own, _)| own == column);
        filled.map_or(self.row.cell(Some(column)), |&(_, cell)| cell)
    }

    pub fn cell(&self, role: Role) -> &'a str {
        let fixed = self.map.fixed.get(&role).map(String::as_str);
        fixed.or_else(|| Some(self.at(self.map.get(role)?))).unwrap_or_default()
    }

    /// The same row, as one of its bowlers' maps has it.
    pub fn under(&self, map: &'a ColumnMap) -> Record<'a> {
        Record { map, ..self.clone() }
    }

    /// `None` for a blank.
    pub fn name(&self, role: Role) -> Result<Option<Name>, Fault> {
        let cell = self.cell(role);
        // As in `#N/A` and `#DIV/0!`.
        let is_an_error = cell.strip_prefix('#').is_some_and(|rest| {
            rest.starts_with(char::is_uppercase) && rest.contains(['/', '!', '?'])
        });
        if is_an_error { Err(Fault::ErrorCell(cell.into())) } else { Ok(Name::new(cell)) }
    }

    pub fn bowler(&self) -> Result<Option<Name>, Fault> {
        let parts = [self.name(Role::Bowler)?, self.name(Role::Surname)?];
        Ok(Name::new(&crate::text::listed(parts.iter().flatten(), " ")))
    }

    /// As text, put together if it is spread over several columns.
    pub fn date(&self) -> Cow<'a, str> {
        match [Role::Year, Role::Month, Role::Date].map(|role| self.cell(role)) {
            [year, month, day] if year.len() == 4 && (1..=2).contains(&day.len()) => {
                format!("{year}-{month}-{day}").into()
            }
            [year, _, date] if year.len() == 4 && !is_date(date) && !date.is_empty() => {
                format!("{date} {year}").into()
            }
            [.., serial]
                if self.table.counts_from_1904
                    && let Ok(days @ 10_000.0..100_000.0) = serial.parse::<f64>() =>
            {
                (days as u32 + LATER_EPOCH).to_string().into()
            }
            [.., date] => date.into(),
        }
    }

    /// Spreadsheets turn the lanes `1-2` into `2-Jan`, which can only be lanes 1 and 2.
    pub fn lanes(&self) -> Result<Lanes, ValueError> {
        let cell = self.cell(Role::Lanes);
        cell.parse().or_else(|why: ValueError| {
            let (month, day) = month_and_day(cell).ok_or(why.clone())?;
            let lane = |number: i8| Lane::new(number.try_into().ok()?);
            let pair = lane(month.min(day)).zip(lane(month.max(day)));
            pair.filter(|_| month.abs_diff(day) == 1).map(|(a, b)| Lanes::pair(a, b)).ok_or(why)
        })
    }
}

/// Fills a section's blanks, row by row.
pub struct FillDown<'a> {
    section: Section<'a>,
    /// Each column of labels, and the column whose blank has it filled, if one is written once.
    labels: Vec<(usize, Option<usize>)>,
    above: Option<Record<'a>>,
}

/// Whether a column is often blank and never repeats itself, as opposed to having a few holes.
fn is_written_once(rows: &[&TableRow], column: usize) -> bool {
    let cells: Vec<_> = rows.iter().map(|row| row.cell(Some(column))).collect();
    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    blanks * 5 >= cells.len() * 2
        && cells.windows(2).all(|two| two[0].is_empty() || two[0] != two[1])
}

impl<'a> FillDown<'a> {
    /// `rows` are the section's, without its summaries.
    pub fn new(section: Section<'a>, rows: &[&TableRow], map: &ColumnMap) -> FillDown<'a> {
        use Role::*;
        let lead = |(column, role): (usize, &Role)| {
            let lead = match role {
                Week | Lanes | Team if map.has(Week) => Some(column),
                Date | Month | Year | Event | Centre | Pattern | Lanes | Team => map.get(Date),
                Bowler | Surname => map.get(Bowler),
                Ball | Present | Absent(None) => None,
                _ => return None,
            };
            // Where a column has merged cells, those say how far each holds.
            let is_filled = |&lead: &usize| {
                !section.table.merged.contains_key(&lead) && is_written_once(rows, lead)
            };
            Some((column, lead.filter(is_filled)))
        };
        let labels = map.roles().iter().enumerate().filter_map(lead).collect();
        FillDown { section, labels, above: None }
    }

    pub fn fill(&mut self, mut record: Record<'a>) -> Record<'a> {
        let (row, table) = (record.row, self.section.table);
        if let Some(above) = &self.above {
            // A last row that stands apart is likelier to be an average without a label.
            let is_last = self.section.rows.last().is_some_and(|last| last.number == row.number);
            let is_apart = is_last && row.number > above.row.number + 1;
            for &(column, lead) in &self.labels {
                let merges = table.merged.get(&column).map_or(&[][..], Vec::as_slice);
                let merge =
                    merges[..merges.partition_point(|own| *own.start() < row.number)].last();
                let is_merged = merge.is_some_and(|own| {
                    own.contains(&row.number) && own.contains(&above.row.number)
                });
                let follows = lead.is_some_and(|_| row.cell(lead).is_empty()) && !is_apart;
                if row.cell(Some(column)).is_empty() && (is_merged || follows) {
                    record.filled.push((column, above.at(column)));
                }
            }
        }
        self.above.insert(record).clone()
    }
}
