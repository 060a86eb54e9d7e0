//! Moving frames that were entered on the wrong row.

use std::{fmt, mem};

use crate::{
    rules::{Ball, FrameNumber, FrameThrows, Place, Throw},
    series::{Bag, EditError, Entry, Play, Seat, Series},
    text::Note,
};

/// Which way a run of frames moves through the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Each frame goes to the bowler before. Whatever stood before the run is replaced.
    Up,
    /// Each frame goes to the bowler after, which leaves a gap where the run began.
    Down,
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Shift::Up => "up",
            Shift::Down => "down",
        })
    }
}

/// A frame's throws, and what travels with them. A line does not: it is its bowler's own, whoever's
/// throws were entered beside it.
#[derive(Clone, Default)]
struct FrameContents {
    throws: FrameThrows,
    note: Option<Note>,
    /// The changes of ball that were made in the frame.
    ball_changes: Vec<(Ball, Bag)>,
}

impl FrameContents {
    /// Takes a frame's note and changes of ball out of `entry`, to go with its `throws`.
    fn take_from(entry: &mut Entry, frame: FrameNumber, throws: FrameThrows) -> FrameContents {
        let mut ball_changes = Vec::new();
        for ball in Ball::ALL {
            let place = Place { frame, ball };
            // The ball that a game starts with is its bowler's, and stays.
            if place != Place::START
                && let Some(bag) = entry.balls.remove(place)
            {
                ball_changes.push((ball, bag));
            }
        }
        FrameContents { throws, note: entry.notes.frames.remove(&frame), ball_changes }
    }

    fn is_empty(&self) -> bool {
        self.throws.is_empty()
    }
}

/// One row's game, taken apart into frames.
struct UnpackedRow {
    seat: Seat,
    /// The entry, without the notes and changes of ball that are in `frames`.
    entry: Entry,
    frames: [FrameContents; 10],
}

impl UnpackedRow {
    /// Fails if the row has no frames.
    fn new(series: &Series, seat: Seat) -> Result<UnpackedRow, EditError> {
        let game = series.game_with_frames(seat)?;
        let mut entry = series[seat].clone();
        let mut frames = <[FrameContents; 10]>::default();
        for (frame, throws) in FrameNumber::all().zip(game.throws_by_frame()) {
            if !throws.is_empty() {
                frames[frame.index()] = FrameContents::take_from(&mut entry, frame, throws);
            }
        }
        Ok(UnpackedRow { seat, entry, frames })
    }

    fn is_empty(&self) -> bool {
        self.frames.iter().all(FrameContents::is_empty)
    }

    /// Closes up the empty `frame`. The frames after it move back by one, and so do their lines.
    fn close_up(&mut self, frame: FrameNumber) {
        self.frames[frame.index()..].rotate_left(1);
        for (earlier, later) in
            FrameNumber::all().zip(FrameNumber::all().skip(1)).skip(frame.index())
        {
            for ball in Ball::ALL {
                if let Some(boards) = self.entry.lines.remove(Place { frame: later, ball }) {
                    self.entry.lines.insert(Place { frame: earlier, ball }, boards);
                }
            }
        }
    }

    /// Returns each frame's throws, without the gaps at the end of the game. The gaps in the
    /// frames before a late bowler came are kept.
    fn throws_without_trailing_gaps(&self) -> [FrameThrows; 10] {
        let mut throws_by_frame = self.frames.each_ref().map(|frame| frame.throws.clone());
        let frames_missed = self.entry.attendance.joined().map_or(0, FrameNumber::index);
        for throws in throws_by_frame[frames_missed..].iter_mut().rev() {
            if throws.iter().any(|&throw| throw != Throw::Gap) {
                break;
            }
            throws.clear();
        }
        throws_by_frame
    }

    /// Puts the frames together into an entry again. It fails if a throw would be lost.
    fn pack(self) -> Result<Entry, EditError> {
        let throws_by_frame = self.throws_without_trailing_gaps();
        let mut entry = self.entry;
        if let Play::Bowled(game) = &mut entry.play {
            let upset = game.refit(game.scoring(), &throws_by_frame);
            if upset.dropped > 0 {
                return Err(EditError::WouldNotFit);
            }
        }
        for (frame, contents) in FrameNumber::all().zip(self.frames) {
            if let Some(note) = contents.note {
                entry.notes.frames.insert(frame, note);
            }
            for (ball, bag) in contents.ball_changes {
                entry.balls.insert(Place { frame, ball }, bag);
            }
        }
        Ok(entry)
    }
}

/// One frame's box on a team's scoresheet.
struct FrameBox {
    /// The index of its row among the unpacked rows.
    row: usize,
    frame: FrameNumber,
}

impl Series {
    /// Gives a frame to another row: as that bowler's next frame if they have not reached this
    /// one, and otherwise in exchange for theirs. Returns the frame that it became.
    pub(super) fn move_frame(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        to: Seat,
    ) -> Result<FrameNumber, EditError> {
        if to == from || self.get(to).is_none() {
            return Err(EditError::NoRoom);
        }
        let mut giver = UnpackedRow::new(self, from)?;
        let mut receiver = UnpackedRow::new(self, to)?;
        let new_frame = match self.game_with_frames(to)?.due() {
            Some(due) => due.place().frame.min(frame),
            None => frame,
        };
        mem::swap(&mut giver.frames[frame.index()], &mut receiver.frames[new_frame.index()]);

        // A frame too many on one row pushed that row's later frames along.
        if new_frame < frame && giver.frames[frame.index()].is_empty() {
            giver.close_up(frame);
        }
        // A ball named for a row's only frame was named for that frame.
        if giver.is_empty() && receiver.entry.balls.is_empty() {
            receiver.entry.balls = mem::take(&mut giver.entry.balls);
        }
        self.repack([giver, receiver])?;
        Ok(new_frame)
    }

    /// Moves a frame, and all that the team has entered since, by one row.
    pub(super) fn shift_frames(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        shift: Shift,
    ) -> Result<(), EditError> {
        let mut rows: Vec<UnpackedRow> = self
            .lineup(from.team, from.game)
            .filter_map(|seat| UnpackedRow::new(self, seat).ok())
            .collect();
        let boxes = self.boxes_in_order_of_play(&rows);
        let start = boxes
            .iter()
            .position(|frame_box| frame_box.frame == frame && rows[frame_box.row].seat == from)
            .ok_or(EditError::NoRoom)?;

        let mut contents: Vec<FrameContents> = boxes
            .iter()
            .map(|frame_box| rows[frame_box.row].frames[frame_box.frame.index()].clone())
            .collect();
        let is_last_box_free = contents.last().is_some_and(FrameContents::is_empty);
        match shift {
            Shift::Down if is_last_box_free => contents[start..].rotate_right(1),
            Shift::Up if start > 0 => {
                contents.remove(start - 1);
                contents.push(FrameContents::default());
            }
            Shift::Down | Shift::Up => return Err(EditError::NoRoom),
        }

        for (frame_box, moved) in boxes.into_iter().zip(contents) {
            rows[frame_box.row].frames[frame_box.frame.index()] = moved;
        }
        self.repack(rows)
    }

    /// Lists the rows' boxes as they are bowled, without those that a bowler was away for.
    fn boxes_in_order_of_play(&self, rows: &[UnpackedRow]) -> Vec<FrameBox> {
        let mut boxes = Vec::new();
        for frame in FrameNumber::all() {
            for (row, unpacked) in rows.iter().enumerate() {
                if let Some((_, missed)) = self[unpacked.seat].game_and_missed_frames()
                    && !missed[frame.index()]
                {
                    boxes.push(FrameBox { row, frame });
                }
            }
        }
        boxes
    }

    /// Puts the rows back, and then gives the turn to whoever is now furthest behind.
    fn repack(&mut self, rows: impl IntoIterator<Item = UnpackedRow>) -> Result<(), EditError> {
        let mut seats = Vec::new();
        for row in rows {
            let seat = row.seat;
            *self.entry_mut(seat) = row.pack()?;
            seats.push(seat);
        }
        for seat in seats {
            self.move_turn_to_game_unless_past(seat.team, seat.game);
        }
        Ok(())
    }
}
