//! Moving frames that were entered on the wrong row.

use super::{EditError, Play, Seat, Series};
use crate::rules::{FrameNumber, Throw, Throws};

/// Which way a run of frames moves through the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Each frame goes to the bowler before. Whatever stood before the run is replaced.
    Up,
    /// Each frame goes to the bowler after, which leaves a gap where the run began.
    Down,
}

impl Series {
    /// Gives a frame to another row: as that bowler's next frame if they have not reached this
    /// one, and otherwise in exchange for theirs. Returns the frame that it became.
    pub fn move_frame(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        to: Seat,
    ) -> Result<FrameNumber, EditError> {
        let (source, target) = (self.frames_of(from)?, self.frames_of(to)?);
        let landing = target.due().map_or(frame, |due| due.place().frame.min(frame));
        let (mut ours, mut theirs) = (source.throws_by_frame(), target.throws_by_frame());
        std::mem::swap(&mut ours[frame.index()], &mut theirs[landing.index()]);
        // A frame too many on one row pushed that row's later frames along.
        if landing < frame && ours[frame.index()].is_empty() {
            ours[frame.index()..].rotate_left(1);
        }
        self.set_frames(from, ours);
        self.set_frames(to, theirs);
        Ok(landing)
    }

    /// Moves a frame, and all that the team has entered since, by one row.
    pub fn shift_frames(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        shift: Shift,
    ) -> Result<(), EditError> {
        let rows: Vec<_> = (self.lineup(from.team, from.game))
            .filter_map(|seat| Some((seat, self[seat].game()?.throws_by_frame())))
            .collect();
        let row = rows.iter().position(|&(seat, _)| seat == from).ok_or(EditError::NoRoom)?;
        let mut in_order: Vec<Throws> =
            (0..10).flat_map(|f| rows.iter().map(move |(_, frames)| frames[f].clone())).collect();
        let start = frame.index() * rows.len() + row;
        match shift {
            Shift::Down if in_order.pop().is_some_and(|last| last.is_empty()) => {
                in_order.insert(start, Throws::new());
            }
            Shift::Up if start > 0 => {
                in_order.remove(start - 1);
                in_order.push(Throws::new());
            }
            _ => return Err(EditError::NoRoom),
        }
        for (row, &(seat, _)) in rows.iter().enumerate() {
            self.set_frames(seat, std::array::from_fn(|f| in_order[f * rows.len() + row].clone()));
        }
        Ok(())
    }

    fn set_frames(&mut self, seat: Seat, mut frames: [Throws; 10]) {
        let unknown = |frame: &&mut Throws| frame.iter().all(|&throw| throw == Throw::Gap);
        let joined = self[seat].joined.map_or(0, FrameNumber::index);
        frames[joined..].iter_mut().rev().take_while(unknown).for_each(Throws::clear);
        if let Play::Bowled(game) = &mut self[seat].play {
            game.refit(game.scoring(), &frames);
        }
        self.turn_to(seat.team, seat.game);
    }
}
