//! The cells of one row of pindeck's own CSV, read by the names of their columns.

use std::{collections::HashMap, error::Error, str::FromStr};

use crate::{
    import::{
        fault::ReadFault,
        spreadsheet::{cells::unformatted, table::RawRow},
    },
    present::export::csv::{COLUMNS, UNKNOWN_ORDER, unpack_items},
    rules::{Ball, FrameNumber, Game, Place, Scoring},
    series::{
        Attendance, Away, Bag, Boards, Details, Entry, InGameChanges, Notes, Play, Throwers,
        ValueError, parse_scoring,
    },
    text::{Name, Note},
};

/// A header that has all of these columns is pindeck's own.
const NEEDED_COLUMNS: [&str; 7] = ["series", "slot", "bowler", "game", "status", "score", "line"];

/// These columns have whole numbers, which a spreadsheet may have formatted.
const NUMBER_COLUMNS: [&str; 5] = ["game", "score", "average", "joined", "order"];

/// Where each of pindeck's columns is in a table.
pub struct ExportColumns(HashMap<&'static str, usize>);

impl ExportColumns {
    /// Returns `None` if the row is not pindeck's own header.
    pub fn from_header(header: &RawRow) -> Option<ExportColumns> {
        let mut columns = HashMap::new();
        for (index, cell) in header.cells.iter().enumerate() {
            let heading = cell.trim().to_lowercase().replace([' ', '-'], "_");
            if let Some(name) = COLUMNS.into_iter().find(|&name| name == heading) {
                columns.entry(name).or_insert(index);
            }
        }
        let is_ours = NEEDED_COLUMNS.iter().all(|name| columns.contains_key(name));
        if is_ours { Some(ExportColumns(columns)) } else { None }
    }

    /// Returns a row's cell in a column, which is empty if the table lacks that column.
    pub fn cell<'a>(&self, row: &'a RawRow, column: &str) -> &'a str {
        self.0.get(column).map_or("", |&index| row.cell(index))
    }
}

/// Why an item of the `boards` column was not read.
#[derive(Debug, thiserror::Error)]
pub enum LineLeftOut {
    #[error("the line {0:?} is left out: write it as in \"frame 7: 20/10\"")]
    WrongForm(String),
    #[error("the line {text:?} is left out: {error}")]
    WrongBoards { text: String, error: ValueError },
}

/// One row, which is one game.
pub struct ExportedRow<'a> {
    pub columns: &'a ExportColumns,
    pub row: &'a RawRow,
}

impl ExportedRow<'_> {
    /// Returns a cell without the `'` that keeps a spreadsheet from taking it for a formula.
    pub fn text(&self, column: &str) -> &str {
        let cell = self.columns.cell(self.row, column);
        cell.strip_prefix('\'').unwrap_or(cell)
    }

    /// Reads a cell that may be blank.
    pub fn optional<T>(&self, column: &'static str) -> Result<Option<T>, ReadFault>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        let text = self.text(column);
        if column.ends_with("lanes") {
            // A word before the numbers keeps a spreadsheet from taking them for a date.
            return parse_unless_blank(text.trim_start_matches(char::is_alphabetic), column);
        }
        if text.is_empty() || !NUMBER_COLUMNS.contains(&column) {
            return parse_unless_blank(text, column);
        }
        let number = unformatted(text);
        if number.parse::<u16>().is_err() {
            let fault = ReadFault::WrongForm { text: text.into(), example: "1, 2 or 3" };
            return Err(ReadFault::InColumn { column, error: Box::new(fault) });
        }
        parse_unless_blank(&number, column)
    }

    /// Reads a cell that must not be blank.
    pub fn required<T>(&self, column: &'static str) -> Result<T, ReadFault>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        self.optional(column)?.ok_or(ReadFault::Blank(column))
    }

    /// Reads a cell with a list of items such as `frame 7: Red`.
    fn changes<T: FromStr>(&self, column: &'static str) -> Result<InGameChanges<T>, ReadFault> {
        let example = "\"frame 7: text\"";
        unpack_items(self.text(column))
            .map(|text| parse_change(&text).ok_or(ReadFault::WrongForm { text, example }))
            .collect()
    }

    /// Reads each of the game's lines by itself, so that a wrong one costs nothing else.
    pub fn lines(&self) -> impl Iterator<Item = Result<(Place, Boards), LineLeftOut>> {
        unpack_items(self.text("boards")).map(|text| match parse_change::<String>(&text) {
            Some((place, boards)) => match boards.parse() {
                Ok(boards) => Ok((place, boards)),
                Err(error) => Err(LineLeftOut::WrongBoards { text, error }),
            },
            None => Err(LineLeftOut::WrongForm(text)),
        })
    }

    /// Reads what the row says of its whole series.
    pub fn details(&self) -> Result<Details, ReadFault> {
        Ok(Details {
            event: self.optional("event")?,
            centre: self.optional("centre")?,
            pattern: self.optional("pattern")?,
            lanes: self.optional("lanes")?,
            note: self.optional("series_note")?,
            uncounted: matches!(self.text("counts").to_lowercase().as_str(), "no" | "false"),
        })
    }

    /// Reads the row's game, and checks it against the row's score and status.
    pub fn entry(&self) -> Result<Entry, ReadFault> {
        let status = self.text("status").to_lowercase();
        let play = self.play(&status)?;
        let attendance = self.attendance(&status)?;
        let frame_notes = self.changes::<Note>("frame_notes")?;
        let entry = Entry {
            play,
            throwers: self.throwers()?,
            attendance,
            balls: self.balls()?,
            lanes: self.optional("game_lanes")?,
            lines: self.lines().flatten().collect(),
            pattern: self.optional("game_pattern")?,
            notes: Notes {
                game: self.optional("note")?,
                frames: frame_notes
                    .iter()
                    .map(|(place, note)| (place.frame, note.clone()))
                    .collect(),
            },
            source: None,
        };

        if let Some(stated) = self.optional::<u16>("score")?
            && let Some(scored) = entry.bowled_score()
            && scored != stated
        {
            return Err(ReadFault::WrongScore { scored, stated: stated.to_string() });
        }
        if status == "finished" && entry.bowled_score().is_none() && lacks_throws(&entry) {
            return Err(ReadFault::Unfinished);
        }
        Ok(entry)
    }

    fn play(&self, status: &str) -> Result<Play, ReadFault> {
        let scoring = match self.text("scoring") {
            "" => Scoring::default(),
            text => parse_scoring(text)?,
        };
        Ok(match status {
            "absent" => Play::Away(Away::Absent),
            "vacant" => Play::Away(Away::Vacant),
            "total" => Play::Total { score: self.required("score")?, scoring },
            _ => Play::Bowled(Game::parse(self.text("line"), scoring)?),
        })
    }

    fn attendance(&self, status: &str) -> Result<Attendance, ReadFault> {
        let joined = self.frame_joined()?;
        Ok(if status == "left" {
            Attendance::WentHome { joined }
        } else {
            Attendance::since(joined)
        })
    }

    /// Reads the frame in which a late bowler joined the game.
    fn frame_joined(&self) -> Result<Option<FrameNumber>, ReadFault> {
        let Some(number) = self.optional::<u8>("joined")? else { return Ok(None) };
        match FrameNumber::new(number) {
            Some(frame) => Ok(Some(frame)),
            None => {
                let example = "a frame from 1 to 10";
                Err(ReadFault::WrongForm { text: number.to_string(), example })
            }
        }
    }

    fn throwers(&self) -> Result<Throwers, ReadFault> {
        let baker_order = self.text("baker");
        if baker_order == UNKNOWN_ORDER {
            return Ok(Throwers::unknown_baker());
        }
        let order = unpack_items(baker_order).filter_map(|name| Name::new(&name)).collect();
        Ok(Throwers::new(order, self.changes("substitutes")?))
    }

    /// Puts the strike balls and the spare balls, which have a column each, together again.
    fn balls(&self) -> Result<InGameChanges<Bag>, ReadFault> {
        let strike_balls = self.changes::<Name>("balls")?;
        let mut spare_balls = self.changes::<Name>("spare_balls")?;
        let mut bags = InGameChanges::default();
        for (place, ball) in strike_balls.iter() {
            bags.insert(
                place,
                Bag { strike: Some(ball.clone()), spare: spare_balls.remove(place) },
            );
        }
        for (place, ball) in spare_balls.iter() {
            bags.insert(place, Bag { strike: None, spare: Some(ball.clone()) });
        }
        Ok(bags)
    }
}

fn lacks_throws(entry: &Entry) -> bool {
    entry.due().is_some() || entry.first_gap().is_some()
}

fn parse_unless_blank<T>(text: &str, column: &'static str) -> Result<Option<T>, ReadFault>
where
    T: FromStr<Err: Error + Send + Sync + 'static>,
{
    if text.is_empty() {
        return Ok(None);
    }
    match text.parse::<T>() {
        Ok(value) => Ok(Some(value)),
        Err(error) => Err(ReadFault::InColumn { column, error: Box::new(error) }),
    }
}

/// Reads an item such as `frame 7: Red`.
fn parse_change<T: FromStr>(text: &str) -> Option<(Place, T)> {
    let (_, after_first_word) = text.split_once(' ')?;
    let (place, value) = after_first_word.split_once(": ")?;
    Some((parse_place(place)?, value.parse().ok()?))
}

/// `7` is frame 7's first throw, and `7.2` its second.
fn parse_place(text: &str) -> Option<Place> {
    let (frame, ball) = text.split_once('.').unwrap_or((text, "1"));
    Some(Place {
        frame: FrameNumber::new(frame.parse().ok()?)?,
        ball: Ball::from_number(ball.parse().ok()?)?,
    })
}
