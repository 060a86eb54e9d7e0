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
        self.set_frames([(from, ours), (to, theirs)]).map(|()| landing)
    }

    /// Moves a frame, and all that the team has entered since, by one row.
    pub fn shift_frames(
        &mut self,
        from: Seat,
        frame: FrameNumber,
        shift: Shift,
    ) -> Result<(), EditError> {
        let mut rows: Vec<_> = (self.lineup(from.team, from.game))
            .filter_map(|seat| Some((seat, self[seat].game()?.throws_by_frame())))
            .collect();
        // Each frame in order of play, without those that a bowler was away for.
        let present = |&(frame, row): &(usize, usize)| {
            self[rows[row].0].with_absences().is_some_and(|(_, missed)| !missed[frame])
        };
        let boxes: Vec<_> = (0..10)
            .flat_map(|frame| (0..rows.len()).map(move |row| (frame, row)))
            .filter(present)
            .collect();
        let start = boxes.iter().position(|&(at, row)| (at, rows[row].0) == (frame.index(), from));
        let mut in_order: Vec<Throws> =
            boxes.iter().map(|&(frame, row)| rows[row].1[frame].clone()).collect();
        match (shift, start) {
            (Shift::Down, Some(start)) if in_order.pop().is_some_and(|last| last.is_empty()) => {
                in_order.insert(start, Throws::new());
            }
            (Shift::Up, Some(start @ 1..)) => {
                in_order.remove(start - 1);
                in_order.push(Throws::new());
            }
            _ => return Err(EditError::NoRoom),
        }
        for ((frame, row), throws) in boxes.into_iter().zip(in_order) {
            rows[row].1[frame] = throws;
        }
        self.set_frames(rows)
    }

    /// Changes every row, or none if a throw would be lost.
    fn set_frames(
        &mut self,
        rows: impl IntoIterator<Item = (Seat, [Throws; 10])>,
    ) -> Result<(), EditError> {
        let mut games = Vec::new();
        for (seat, mut frames) in rows {
            let unknown = |frame: &&mut Throws| frame.iter().all(|&throw| throw == Throw::Gap);
            let joined = self[seat].joined.map_or(0, FrameNumber::index);
            frames[joined..].iter_mut().rev().take_while(unknown).for_each(Throws::clear);
            let mut game = self.frames_of(seat)?;
            if game.refit(game.scoring(), &frames).dropped > 0 {
                return Err(EditError::WouldNotFit);
            }
            games.push((seat, game));
        }
        for (seat, game) in games {
            self[seat].play = Play::Bowled(game);
            self.turn_to(seat.team, seat.game);
        }
        Ok(())
    }
}
