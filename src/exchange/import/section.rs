//! A header and the rows under it, with the columns checked against what they really hold.

use super::{Table, TableRow, columns::Columns, dates::is_date, headers::Column, table::whole};
use crate::{
    rules::{Ball, FrameNumber, Game, Place},
    text::listed,
};

pub struct Section<'a> {
    pub table: &'a Table,
    pub header: &'a TableRow,
    pub rows: &'a [TableRow],
    pub columns: Columns,
}

/// Why a section gives no games.
pub enum Unusable {
    Standings,
    Unclear(String),
}

/// Splits a table wherever a header comes again, perhaps with other columns.
pub fn sections(table: &Table, header: usize, columns: Columns) -> Vec<Section<'_>> {
    let (mut sections, mut next) = (Vec::new(), Some((header, columns)));
    while let Some((header, columns)) = next.take() {
        let is_data = |cell: &str| cell.parse::<u16>().is_ok_and(|n| n > 12) || is_date(cell);
        let below = table.rows.iter().enumerate().skip(header + 1);
        next = below.filter(|(_, row)| !row.cells.iter().any(is_data)).find_map(|(at, row)| {
            let again = Columns::find(&row.cells)?;
            (again.count() >= columns.count().min(3)).then_some((at, again))
        });
        let rows = &table.rows[header + 1..next.as_ref().map_or(table.rows.len(), |next| next.0)];
        sections.push(Section { table, header: &table.rows[header], rows, columns });
    }
    sections
}

fn number(cell: &str) -> Option<u32> {
    whole(cell).parse().ok()
}

impl Section<'_> {
    pub fn place(&self) -> String {
        self.table.place(self.header)
    }

    /// How many cells a row may have.
    pub fn width(&self) -> usize {
        self.columns.all().map(|(_, index)| index + 1).fold(self.header.cells.len(), usize::max)
    }

    /// The headers of the columns that are not read.
    pub fn unused(&self) -> Vec<&str> {
        let headers =
            self.columns.unused(self.width()).into_iter().map(|at| self.header.cell(Some(at)));
        headers.filter(|header| !header.is_empty()).collect()
    }

    /// Whether most of what is written in a column passes `test`.
    fn mostly(&self, index: Option<usize>, test: impl Fn(&str) -> bool) -> bool {
        let filled = self.rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        let filled = filled.take(1000);
        filled.clone().filter(|cell| test(cell)).count() * 2 > filled.count()
    }

    fn has(&self, column: Column) -> bool {
        self.columns.get(column).is_some()
    }

    /// Corrects for headers that mean different things in different sheets.
    pub fn settle(&mut self) -> Result<(), Unusable> {
        let unclear = |why: &str| Err(Unusable::Unclear(why.into()));
        if let Some(repeated) = &self.columns.repeated {
            return unclear(&format!("two columns are headed {repeated:?}: rename or remove one"));
        }
        self.settle_frames();
        self.settle_scores();
        self.settle_date();
        let columns = &self.columns;
        let detailed = columns.has_frames() || columns.has_throws();
        if !detailed && columns.has(|column| matches!(column, Column::Frame(_) | Column::Throw(_)))
        {
            unclear("some frames have a column and others do not: all ten are needed")
        } else if !columns.hold_games() && self.has(Column::WithHandicap) {
            unclear("its scores have handicap in them: add a column headed Scratch")
        } else if !columns.hold_games() {
            unclear("no column holds games: head one Score, Line or Game 1")
        } else if detailed || columns.has(|c| matches!(c, Column::Line | Column::Game(_))) {
            Ok(())
        } else {
            self.settle_lone_score()
        }
    }

    fn settle_frames(&mut self) {
        let frames: Vec<_> = FrameNumber::all()
            .filter_map(|frame| Some((frame, self.columns.get(Column::Frame(frame))?)))
            .collect();
        let header = |at| self.header.cell(Some(at));
        if frames.len() < 10 {
            // A few columns headed by bare numbers are games.
            let is_game = |at| {
                number(header(at)).is_some()
                    && !self.mostly(Some(at), |cell| number(cell).is_none())
            };
            if frames.iter().all(|&(_, at)| is_game(at)) {
                for (frame, _) in frames {
                    self.columns.reassign(Column::Frame(frame), Some(Column::Game(frame.get())));
                }
            }
        } else if frames
            .windows(2)
            .all(|two| two[1].1 == two[0].1 + 2 && header(two[0].1 + 1).is_empty())
        {
            // As on paper, each frame's header spans a cell for each throw.
            for (frame, at) in frames {
                let boxes = Ball::ALL.into_iter().zip(at..);
                for (ball, own) in boxes.filter(|&(_, own)| own == at || header(own).is_empty()) {
                    self.columns.assign(Column::Throw(Place { frame, ball }), own);
                }
            }
        }
    }

    fn settle_scores(&mut self) {
        let [line, game] =
            [Column::Line, Column::GameNumber].map(|column| self.columns.get(column));
        let detailed = self.columns.has_frames() || self.columns.has_throws();
        if self.mostly(line, |cell| cell.len() <= 3 && number(cell).is_some()) {
            self.columns.reassign(Column::Line, None);
        }
        if self.mostly(game, |cell| cell.len() > 9 && cell.parse::<Game>().is_ok()) {
            self.columns.reassign(Column::GameNumber, Some(Column::Line));
        } else if !self.has(Column::Score)
            && !detailed
            && self.mostly(game, |cell| (31..=300).contains(&number(cell).unwrap_or(0)))
            && !self.counts_up(game)
        {
            self.columns.reassign(Column::GameNumber, Some(Column::Score));
        }
        if self.has(Column::Handicap) && !detailed {
            self.columns.reassign(Column::Pinfall, Some(Column::Score));
        }
        self.columns.reassign(Column::Pinfall, Some(Column::Total));
        if self.has(Column::Game(2)) && !self.has(Column::Game(1)) {
            self.columns.reassign(Column::Score, Some(Column::Game(1)));
        }
        if self.columns.games().next().is_some() {
            self.columns.reassign(Column::Score, Some(Column::Series));
            self.columns.reassign(Column::Total, Some(Column::Series));
        } else if self.has(Column::Thrower(Place::START)) {
            self.columns.reassign(Column::RunningTotal(FrameNumber::TENTH), Some(Column::Score));
        }
    }

    /// Whether a column numbers the rows, as a running count of games does.
    fn counts_up(&self, index: Option<usize>) -> bool {
        let numbers: Vec<_> = self.rows.iter().filter_map(|row| number(row.cell(index))).collect();
        numbers.windows(2).filter(|two| two[0].abs_diff(two[1]) <= 1).count() * 2 > numbers.len()
    }

    /// Finds dates under a header that says something else.
    fn settle_date(&mut self) {
        if !self.rows.iter().any(|row| is_date(&self.columns.date(row))) {
            let dated = |&at: &usize| self.mostly(Some(at), |cell| cell.len() > 5 && is_date(cell));
            let found = self.columns.unused(self.width()).into_iter().find(dated);
            if let Some(at) = found {
                self.columns.assign(Column::Date, at);
            }
        }
    }

    /// With no throws to check it against, a score must not be a sum of something.
    fn settle_lone_score(&mut self) -> Result<(), Unusable> {
        let index = self.columns.get(Column::Score).or(self.columns.get(Column::Total));
        let header = self.header.cell(index);
        let others = self.columns.unused(self.width());
        let parts = |row: &TableRow| -> Vec<_> {
            let part = |&at: &usize| {
                Some((at, number(row.cell(Some(at))).filter(|n| (31..=300).contains(n))?))
            };
            others.iter().filter_map(part).collect()
        };
        let summed = self.rows.iter().take(1000).find_map(|row| {
            let parts = parts(row);
            let sum = parts.iter().map(|&(_, part)| part).sum();
            (parts.len() > 1 && number(row.cell(index)) == Some(sum)).then_some(parts)
        });
        if let Some(parts) = summed {
            let parts = listed(parts.iter().map(|&(at, _)| self.header.cell(Some(at))), ", ");
            return Err(Unusable::Unclear(format!(
                "{header} is the sum of {parts}: head games Game 1, Game 2 and so on, with a row for each bowler"
            )));
        }
        if !self.has(Column::Score) {
            if self.mostly(self.columns.get(Column::GamesBowled), |cell| number(cell) > Some(1)) {
                return Err(Unusable::Standings);
            } else if self.has(Column::Handicap) {
                return Err(Unusable::Unclear(format!(
                    "{header} may have handicap in it: if it has none, head it Scratch"
                )));
            }
            self.columns.reassign(Column::Total, Some(Column::Score));
        }
        Ok(())
    }
}
