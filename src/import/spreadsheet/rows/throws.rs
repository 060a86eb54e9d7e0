//! A game from a row's cells: one for each throw, or one for each frame.

use super::record::Record;
use crate::{
    import::{
        dates::is_date,
        fault::{Fault, FrameFault},
        spreadsheet::{columns::headers::Role, table::whole, workbook::NO_VALUE},
    },
    rules::{Ball, Count, FrameNumber, Game, Pins, Place, Scoring, Throw},
};

/// A frame's cells in order. A blank is `None`.
type FrameCells = Vec<Option<Throw>>;

pub struct RowThrows {
    frames: Vec<FrameCells>,
    /// The pins said to stand after each throw.
    standing: Vec<(Place, Option<Pins>)>,
}

fn read_cell(frame: FrameNumber, text: &str) -> Result<Vec<Throw>, Fault> {
    if text == NO_VALUE {
        return Err(Fault::NoSavedValue);
    }
    // A comma may separate two throws, as in `9,0`.
    let text = if text.contains(',') { text } else { &whole(text) };
    if text.len() >= 10 && is_date(text) {
        return Err(Fault::InFrame(frame, FrameFault::Date(text.into())));
    }
    // `7-2` cannot be three throws, so its dash only separates.
    let dashed =
        text.contains('-') && text.split('-').all(|part| part == "/" || part.parse::<u8>().is_ok());
    let text = if dashed && !text.starts_with('/') { &text.replace('-', " ") } else { text };
    Throw::parse_each(text).map_err(|reason| Fault::InFrame(frame, reason.into()))
}

impl RowThrows {
    /// `None` if the row has none.
    pub fn read(record: &Record) -> Result<Option<RowThrows>, Fault> {
        let cell = |role| record.cell(role);
        let mut throws = RowThrows { frames: Vec::new(), standing: Vec::new() };
        let (by_throw, by_frame) = (record.map.has_throws(), record.map.has_frames());
        if !by_throw && !by_frame {
            return Ok(None);
        }
        for frame in FrameNumber::all() {
            let mut cells = FrameCells::new();
            let balls = if by_throw { &Ball::ALL[..] } else { &[] };
            for place in balls.iter().map(|&ball| Place { frame, ball }) {
                let text = cell(Role::Throw(place));
                match read_cell(frame, text)?[..] {
                    [] => cells.push(None),
                    [throw] => cells.push(Some(throw)),
                    _ => return Err(Fault::InFrame(frame, FrameFault::NotOneThrow(text.into()))),
                }
                let standing = cell(Role::Standing(place));
                throws.standing.extend(
                    (!standing.is_empty()).then(|| {
                        (place, standing.parse().or_else(|_| whole(standing).parse()).ok())
                    }),
                );
            }
            if by_frame && !by_throw {
                let text = cell(Role::Frame(frame));
                cells.extend(read_cell(frame, text)?.into_iter().map(Some));
                let alone = text.split([' ', ',', ';', '-']).filter(|word| *word == "10").count();
                let unbracketed =
                    text.split('[').map(|part| part.rsplit(']').next().unwrap_or(part));
                let tens: usize = unbracketed.map(|part| part.matches("10").count()).sum();
                if text == "10" || tens > alone {
                    return Err(Fault::InFrame(frame, FrameFault::Ten));
                }
            }
            // As on paper, a strike may stand in the second box.
            if let [None, Some(Throw::Strike), ..] = cells[..] {
                cells.remove(0);
            }
            while cells.last() == Some(&None) {
                cells.pop();
            }
            for (role, at) in record.map.all().filter(|_| frame == FrameNumber::TENTH) {
                if let Role::Fill(_) = role {
                    cells.extend(read_cell(frame, record.at(at))?.into_iter().map(Some));
                }
            }
            throws.frames.push(cells);
        }
        while throws.frames.last().is_some_and(Vec::is_empty) {
            throws.frames.pop();
        }
        Ok((!throws.frames.is_empty()).then_some(throws))
    }

    pub fn all_miss(&self) -> bool {
        let mut throws = self.frames.iter().flatten().flatten();
        throws.all(|throw| matches!(*throw, Throw::Miss | Throw::Count(Count::ZERO)))
    }

    /// Bowls the game, with `blank` for a throw that is missing before the last one. Also returns
    /// the frames whose pins had to be dropped for disagreeing with the count.
    pub fn bowl(
        &self,
        scoring: Scoring,
        blank: Option<Throw>,
    ) -> Result<(Game, Vec<FrameNumber>), Fault> {
        let mut game = Game::new(scoring);
        let mut disagreed = Vec::new();
        let due_in = |game: &Game, frame| game.due().is_some_and(|due| due.place().frame == frame);
        for (frame, cells) in FrameNumber::all().zip(&self.frames) {
            let fail = |reason| Fault::InFrame(frame, reason);
            let missing = || blank.ok_or(fail(FrameFault::Missing));
            for &cell in cells {
                if !due_in(&game, frame) && (frame != FrameNumber::TENTH || !game.has_gap()) {
                    // Some sheets fill a box that was not earned with a zero.
                    match cell {
                        None | Some(Throw::Miss | Throw::Count(Count::ZERO)) => continue,
                        Some(_) => return Err(fail(FrameFault::Unearned)),
                    }
                }
                let before = game;
                let shot = game
                    .throw(cell.map_or_else(missing, Ok)?)
                    .map_err(|error| fail(error.into()))?;
                let Some(&(_, standing)) = self.standing.iter().find(|(at, _)| *at == shot.place())
                else {
                    continue;
                };
                let mut with_pins = before;
                match standing.map(|pins| with_pins.throw(Throw::Left(pins))) {
                    _ if shot.throw() == Throw::Foul => {}
                    Some(Ok(same)) if same.count() == shot.count() => game = with_pins,
                    _ => disagreed.push(frame),
                }
            }
            while frame.index() + 1 < self.frames.len() && due_in(&game, frame) {
                game.throw(missing()?).map_err(|error| fail(error.into()))?;
            }
        }
        Ok((game, disagreed))
    }
}
