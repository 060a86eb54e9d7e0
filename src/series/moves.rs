//! Moving frames that were entered on the wrong row.

use std::fmt;

use super::{Bag, EditError, Entry, Play, Seat, Series};
use crate::{
    rules::{Ball, FrameNumber, Place, Throw, Throws},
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
        f.pad(if *self == Shift::Up { "up" } else { "down" })
    }
}

/// A frame's throws, and what travels with them.
#[derive(Clone, Default)]
struct Parcel {
    throws: Throws,
    note: Option<Note>,
    /// The changes of ball made in the frame. The ball that a game starts with is its bowler's.
    balls: Vec<(Ball, Bag)>,
}

/// One row's game, taken apart into frames.
struct Unpacked {
    seat: Seat,
    /// Without what is in the parcels.
    rest: Entry,
    parcels: [Parcel; 10],
}

impl Unpacked {
    fn new(series: &Series, seat: Seat) -> Result<Unpacked, EditError> {
        let mut rest = series[seat].clone();
        let mut parcels = <[Parcel; 10]>::default();
        let thrown = FrameNumber::all().zip(series.frames_of(seat)?.throws_by_frame());
        for (frame, throws) in thrown.filter(|(_, throws)| !throws.is_empty()) {
            let places = Ball::ALL.map(|ball| Place { frame, ball });
            let changes = places.into_iter().filter(|&place| place != Place::START);
            let balls = changes.filter_map(|place| Some((place.ball, rest.balls.remove(place)?)));
            let balls = balls.collect();
            parcels[frame.index()] =
                Parcel { throws, note: rest.notes.frames.remove(&frame), balls };
        }
        Ok(Unpacked { seat, rest, parcels })
    }

    fn is_empty(&self) -> bool {
        self.parcels.iter().all(|parcel| parcel.throws.is_empty())
    }

    /// Fails if a throw would be lost.
    fn pack(self) -> Result<Entry, EditError> {
        let Unpacked { rest: mut entry, parcels, .. } = self;
        let mut frames = parcels.each_ref().map(|parcel| parcel.throws.clone());
        let unknown = |frame: &&mut Throws| frame.iter().all(|&throw| throw == Throw::Gap);
        let joined = entry.attendance.joined().map_or(0, FrameNumber::index);
        frames[joined..].iter_mut().rev().take_while(unknown).for_each(Throws::clear);
        if let Play::Bowled(game) = &mut entry.play
            && game.refit(game.scoring(), &frames).dropped > 0
        {
            return Err(EditError::WouldNotFit);
        }
        for (frame, Parcel { note, balls, .. }) in FrameNumber::all().zip(parcels) {
            entry.notes.frames.extend(note.map(|note| (frame, note)));
            for (ball, bag) in balls {
                entry.balls.insert(Place { frame, ball }, bag);
            }
        }
        Ok(entry)
    }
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
        let (mut ours, mut theirs) = (Unpacked::new(self, from)?, Unpacked::new(self, to)?);
        let landing = self.frames_of(to)?.due().map_or(frame, |due| due.place().frame.min(frame));
        std::mem::swap(&mut ours.parcels[frame.index()], &mut theirs.parcels[landing.index()]);
        // A frame too many on one row pushed that row's later frames along.
        if landing < frame && ours.parcels[frame.index()].throws.is_empty() {
            ours.parcels[frame.index()..].rotate_left(1);
        }
        // A ball named for a row's only frame was named for that frame.
        if ours.is_empty() && theirs.rest.balls.is_empty() {
            theirs.rest.balls = std::mem::take(&mut ours.rest.balls);
        }
        self.repack([ours, theirs]).map(|()| landing)
    }

    /// Moves a frame, and all that the team has entered since, by one row.
    pub(super) fn shift_frames(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        shift: Shift,
    ) -> Result<(), EditError> {
        let lineup = self.lineup(from.team, from.game);
        let mut rows: Vec<_> = lineup.filter_map(|seat| Unpacked::new(self, seat).ok()).collect();
        // Each frame in order of play, without those that a bowler was away for.
        let was_there = |&(frame, row): &(FrameNumber, usize)| {
            self[rows[row].seat].with_absences().is_some_and(|(_, missed)| !missed[frame.index()])
        };
        let every_row = |frame| (0..rows.len()).map(move |row| (frame, row));
        let boxes: Vec<_> = FrameNumber::all().flat_map(every_row).filter(was_there).collect();
        let start = boxes.iter().position(|&(at, row)| at == frame && rows[row].seat == from);
        let parcel =
            |&(frame, row): &(FrameNumber, usize)| rows[row].parcels[frame.index()].clone();
        let mut in_order: Vec<_> = boxes.iter().map(parcel).collect();
        let last_is_free = in_order.last().is_some_and(|last| last.throws.is_empty());
        match (shift, start) {
            (Shift::Down, Some(start)) if last_is_free => in_order[start..].rotate_right(1),
            (Shift::Up, Some(start @ 1..)) => {
                in_order.remove(start - 1);
                in_order.push(Parcel::default());
            }
            _ => return Err(EditError::NoRoom),
        }
        for ((frame, row), parcel) in boxes.into_iter().zip(in_order) {
            rows[row].parcels[frame.index()] = parcel;
        }
        self.repack(rows)
    }

    fn repack(&mut self, rows: impl IntoIterator<Item = Unpacked>) -> Result<(), EditError> {
        let mut seats = Vec::new();
        for row in rows {
            let seat = row.seat;
            *self.entry_mut(seat) = row.pack()?;
            seats.push(seat);
        }
        for seat in seats {
            self.turn_to(seat.team, seat.game);
        }
        Ok(())
    }
}
