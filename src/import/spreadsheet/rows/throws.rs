//! A game from a row's cells: one for each throw, or one for each frame.

use super::record::Record;
use crate::{
    import::{
        dates::is_date,
        fault::{FrameFault, ReadFault},
        spreadsheet::{
            cells::{UNCALCULATED_FORMULA, unformatted},
            columns::role::Role,
        },
    },
    rules::{Ball, Count, FrameNumber, Game, Pins, Place, Scoring, Shot, Throw},
};

/// A frame's throws may read as a short date, as `10-8-1` does, but never as one of this length.
const FULL_DATE_LENGTH: usize = "2026-03-17".len();

/// A frame's boxes in order. A blank one is `None`.
type FrameBoxes = Vec<Option<Throw>>;

/// The throws in a row as they are written, before they are checked against the rules.
pub struct RowThrows {
    /// These end with the last frame that has anything in it.
    frames: Vec<FrameBoxes>,
    leaves: Vec<StatedLeave>,
}

/// The pins that a row says were standing after a throw.
struct StatedLeave {
    place: Place,
    /// This is `None` if the cell cannot be read as pins.
    pins: Option<Pins>,
}

/// The game that a row's throws give.
pub struct BowledRow {
    pub game: Game,
    /// In these frames, a throw's pins disagree with its count, and only the count is kept.
    pub frames_with_wrong_pins: Vec<FrameNumber>,
}

impl RowThrows {
    /// Returns `None` if the row has no throws.
    pub fn read(record: &Record) -> Result<Option<RowThrows>, ReadFault> {
        let has_cell_for_each_throw = record.map.has_all_throws();
        if !has_cell_for_each_throw && !record.map.has_all_frames() {
            return Ok(None);
        }
        let mut frames = Vec::new();
        for frame in FrameNumber::all() {
            let mut boxes = if has_cell_for_each_throw {
                read_throw_cells(record, frame)?
            } else {
                read_frame_cell(record, frame)?
            };
            if frame == FrameNumber::TENTH {
                add_fill_balls(record, &mut boxes)?;
            }
            frames.push(boxes);
        }
        while frames.last().is_some_and(Vec::is_empty) {
            frames.pop();
        }
        if frames.is_empty() {
            return Ok(None);
        }
        let leaves = if has_cell_for_each_throw { read_leaves(record) } else { Vec::new() };
        Ok(Some(RowThrows { frames, leaves }))
    }

    pub fn are_all_misses(&self) -> bool {
        self.frames.iter().flatten().flatten().copied().all(is_miss)
    }

    /// Bowls the game. A throw that is missing before the last one is taken to be `for_blank`, and
    /// without that it is a fault.
    pub fn bowl(&self, scoring: Scoring, for_blank: Option<Throw>) -> Result<BowledRow, ReadFault> {
        let mut bowled = BowledRow { game: Game::new(scoring), frames_with_wrong_pins: Vec::new() };
        for (frame, boxes) in FrameNumber::all().zip(&self.frames) {
            self.bowl_frame(frame, boxes, for_blank, &mut bowled)
                .map_err(|fault| ReadFault::InFrame { frame, fault })?;
        }
        Ok(bowled)
    }

    fn bowl_frame(
        &self,
        frame: FrameNumber,
        boxes: &[Option<Throw>],
        for_blank: Option<Throw>,
        bowled: &mut BowledRow,
    ) -> Result<(), FrameFault> {
        for &written in boxes {
            // Where a throw is not known, the tenth frame may have earned more than it shows.
            let may_be_earned = is_due_in(&bowled.game, frame)
                || (frame == FrameNumber::TENTH && bowled.game.has_gap());
            if !may_be_earned {
                // Some sheets fill a box that was not earned with a zero.
                if written.is_none_or(is_miss) {
                    continue;
                }
                return Err(FrameFault::UnearnedThrow);
            }
            let throw = written.or(for_blank).ok_or(FrameFault::MissingThrow)?;
            self.throw_with_stated_leave(throw, frame, bowled)?;
        }
        let is_last_written = frame.index() + 1 == self.frames.len();
        while !is_last_written && is_due_in(&bowled.game, frame) {
            bowled.game.throw(for_blank.ok_or(FrameFault::MissingThrow)?)?;
        }
        Ok(())
    }

    /// Makes a throw, and records it by its pins if the row states some that agree with its count.
    fn throw_with_stated_leave(
        &self,
        throw: Throw,
        frame: FrameNumber,
        bowled: &mut BowledRow,
    ) -> Result<(), FrameFault> {
        let game_before = bowled.game;
        let shot = bowled.game.throw(throw)?;
        let leave = self.leaves.iter().find(|leave| leave.place == shot.place());
        // A foul scores nothing, whatever it knocked down.
        if let Some(leave) = leave
            && shot.throw() != Throw::Foul
        {
            match throw_by_pins(game_before, leave, shot) {
                Some(game_with_pins) => bowled.game = game_with_pins,
                None => bowled.frames_with_wrong_pins.push(frame),
            }
        }
        Ok(())
    }
}

/// Returns the game after a throw that leaves the stated pins, if it has the same count as `shot`.
fn throw_by_pins(mut game: Game, leave: &StatedLeave, shot: Shot) -> Option<Game> {
    let shot_by_pins = game.throw(Throw::Left(leave.pins?)).ok()?;
    if shot_by_pins.count() == shot.count() { Some(game) } else { None }
}

fn is_due_in(game: &Game, frame: FrameNumber) -> bool {
    game.due().is_some_and(|due| due.place().frame == frame)
}

fn is_miss(throw: Throw) -> bool {
    matches!(throw, Throw::Miss | Throw::Count(Count::ZERO))
}

/// Reads a frame that has a cell for each throw.
fn read_throw_cells(record: &Record, frame: FrameNumber) -> Result<FrameBoxes, ReadFault> {
    let mut boxes = FrameBoxes::new();
    for ball in Ball::ALL {
        let cell = record.cell(Role::Throw(Place { frame, ball }));
        let throws = parse_throws(cell, frame)?;
        if throws.len() > 1 {
            return Err(ReadFault::InFrame { frame, fault: FrameFault::NotOneThrow(cell.into()) });
        }
        boxes.push(throws.first().copied());
    }
    // As on paper, a strike may stand in the second box.
    if let [None, Some(Throw::Strike), ..] = boxes[..] {
        boxes.remove(0);
    }
    while boxes.last() == Some(&None) {
        boxes.pop();
    }
    Ok(boxes)
}

/// Reads a frame that has all of its throws in one cell.
fn read_frame_cell(record: &Record, frame: FrameNumber) -> Result<FrameBoxes, ReadFault> {
    let cell = record.cell(Role::Frame(frame));
    let throws = parse_throws(cell, frame)?;
    if has_ambiguous_ten(cell) {
        return Err(ReadFault::InFrame { frame, fault: FrameFault::AmbiguousTen });
    }
    Ok(throws.into_iter().map(Some).collect())
}

/// A `10` is surely ten pins only if it is set apart from the frame's other throws. In square
/// brackets it is the 10 pin.
fn has_ambiguous_ten(cell: &str) -> bool {
    let separate_tens = cell.split([' ', ',', ';', '-']).filter(|word| *word == "10").count();
    let outside_brackets = cell.split('[').map(|part| part.rsplit(']').next().unwrap_or(part));
    let all_tens: usize = outside_brackets.map(|part| part.matches("10").count()).sum();
    cell == "10" || all_tens > separate_tens
}

/// Adds the tenth frame's extra throws, if they have columns of their own.
fn add_fill_balls(record: &Record, boxes: &mut FrameBoxes) -> Result<(), ReadFault> {
    for (role, column) in record.map.first_columns() {
        if matches!(role, Role::Fill(_)) {
            let throws = parse_throws(record.cell_in_column(column), FrameNumber::TENTH)?;
            boxes.extend(throws.into_iter().map(Some));
        }
    }
    Ok(())
}

fn read_leaves(record: &Record) -> Vec<StatedLeave> {
    let mut leaves = Vec::new();
    for frame in FrameNumber::all() {
        for ball in Ball::ALL {
            let place = Place { frame, ball };
            let cell = record.cell(Role::Standing(place));
            if !cell.is_empty() {
                let pins = cell.parse().or_else(|_| unformatted(cell).parse()).ok();
                leaves.push(StatedLeave { place, pins });
            }
        }
    }
    leaves
}

/// Reads the throws in one cell of a frame.
fn parse_throws(cell: &str, frame: FrameNumber) -> Result<Vec<Throw>, ReadFault> {
    if cell == UNCALCULATED_FORMULA {
        return Err(ReadFault::NoSavedValue);
    }
    // A comma may separate two throws, as in `9,0`, so it is not taken for a decimal mark.
    let text = if cell.contains(',') { cell } else { &unformatted(cell) };
    if text.len() >= FULL_DATE_LENGTH && is_date(text) {
        return Err(ReadFault::InFrame { frame, fault: FrameFault::TurnedIntoDate(text.into()) });
    }
    let text = if has_separating_dashes(text) { &text.replace('-', " ") } else { text };
    Throw::parse_all(text).map_err(|error| ReadFault::InFrame { frame, fault: error.into() })
}

/// `7-2` cannot be three throws, so its dash is no miss, and only separates.
fn has_separating_dashes(text: &str) -> bool {
    text.contains('-')
        && !text.starts_with('/')
        && text.split('-').all(|part| part == "/" || part.parse::<u8>().is_ok())
}
