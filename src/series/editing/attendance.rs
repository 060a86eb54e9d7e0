//! The edits for a bowler who is away, comes late or goes home.

use crate::{
    rules::{FrameNumber, Game},
    series::{Attendance, Away, EditError, Pace, Play, Seat, Series, Turn},
};

/// How a late bowler joins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The bowler bowls the missed frames at once, and keeps the turn meanwhile.
    CatchUp,
    /// The bowler starts at the team's current frame.
    FromHere,
}

impl Series {
    /// Marks a row as away for a game in which it has not bowled.
    pub(super) fn stand_down(&mut self, seat: Seat, away: Away) -> Result<(), EditError> {
        if self[seat].has_begun() {
            return Err(EditError::HasBowled(self.bowler(seat).clone()));
        }
        self.entry_mut(seat).attendance = Attendance::Throughout;
        self.set_play(seat, Play::Away(away));
        Ok(())
    }

    /// Stops a game in hand where it is. A bowler who has not thrown is away for all of it.
    pub(super) fn go_home(&mut self, seat: Seat) -> Result<(), EditError> {
        if self[seat].due().is_none() {
            return Err(EditError::NoThrowDue(self.bowler(seat).clone()));
        }
        if !self[seat].has_begun() {
            return self.stand_down(seat, self.away_after_going_home());
        }
        let entry = self.entry_mut(seat);
        entry.attendance = Attendance::WentHome { joined: entry.attendance.joined() };
        self.keep_turn_with_a_bowler(seat.team);
        Ok(())
    }

    /// Puts a bowler who was away, or has only a total, into this game.
    pub(super) fn arrive(&mut self, seat: Seat, arrival: Arrival) {
        let mut game = match self[seat].game() {
            Some(game) => *game,
            None => Game::new(self.scoring(seat)),
        };
        let mut joined = self[seat].attendance.joined();
        if arrival == Arrival::FromHere
            && let Some(frame) = self.frame_for_latecomer(seat)
            && game.due().is_some_and(|due| due.place().frame < frame)
        {
            joined = joined.max(Some(frame));
            game.skip_to(frame);
        }
        self.entry_mut(seat).attendance = Attendance::since(joined);
        self.set_play(seat, Play::Bowled(game));

        let team = self.team_mut(seat.team);
        let is_furthest_behind = team.natural_turn_in(seat.game).slot == seat.slot;
        if is_furthest_behind && !team.has_ended(seat.game) {
            let pace = match arrival {
                Arrival::CatchUp => Pace::CatchingUp,
                Arrival::FromHere => Pace::InOrder,
            };
            team.set_turn(Turn { game: seat.game, slot: seat.slot, pace });
        }
    }

    /// Returns the frame that the rest of the team is in.
    fn frame_for_latecomer(&self, seat: Seat) -> Option<FrameNumber> {
        let lineup = self.lineup(seat.team, seat.game);
        let others = lineup.clone().filter(|&other| other != seat);
        let earliest_due = others.clone().filter_map(|other| self[other].frame_due()).min();

        let mut later_in_order = lineup.skip_while(|&other| other != seat).skip(1);
        let is_anchor = later_in_order.all(|other| self[other].due().is_none());
        if !is_anchor {
            return earliest_due;
        }
        // An anchor is in time for a frame until the next has begun.
        let latest_thrown = others.filter_map(|other| self[other].last_frame_thrown()).max();
        [earliest_due, latest_thrown].into_iter().flatten().min()
    }
}
