//! Being away, coming late and going home.

use std::fmt;

use super::{EditError, Pace, Play, Seat, Series, Turn};
use crate::rules::{FrameNumber, Game};

/// Why a slot bowls no frame of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Away {
    /// Scores the bowler's average less a penalty, for the team only.
    Absent,
    /// Scores the league's vacancy score, for the team only.
    Vacant,
    /// Takes no part in this game, and scores nothing.
    Out,
}

/// How much of a game its bowler was there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    #[default]
    Throughout,
    /// From this frame on.
    Late(FrameNumber),
    WentHome {
        joined: Option<FrameNumber>,
    },
}

/// How a late bowler joins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Bowls the missed frames at once, keeping the turn.
    CatchUp,
    /// Starts at the team's current frame.
    FromHere,
}

impl Attendance {
    /// There to the end, from the frame `joined` or else from the start.
    pub fn since(joined: Option<FrameNumber>) -> Attendance {
        joined.map_or(Attendance::Throughout, Attendance::Late)
    }

    pub fn joined(self) -> Option<FrameNumber> {
        match self {
            Attendance::Throughout => None,
            Attendance::Late(frame) => Some(frame),
            Attendance::WentHome { joined } => joined,
        }
    }

    pub fn went_home(self) -> bool {
        matches!(self, Attendance::WentHome { .. })
    }
}

impl fmt::Display for Away {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Away::Absent => "absent",
            Away::Vacant => "vacant",
            Away::Out => "sitting out",
        })
    }
}

impl Series {
    /// What one who has gone home is in the games that are left.
    pub(super) fn away(&self) -> Away {
        if self.is_league() { Away::Absent } else { Away::Out }
    }

    pub(super) fn stand_down(&mut self, seat: Seat, away: Away) -> Result<(), EditError> {
        if self[seat].has_begun() {
            return Err(EditError::HasBowled(self.bowler(seat).clone()));
        }
        self.entry_mut(seat).attendance = Attendance::Throughout;
        self.set_play(seat, Play::Away(away));
        Ok(())
    }

    /// A game in hand stops where it is.
    pub(super) fn go_home(&mut self, seat: Seat) -> Result<(), EditError> {
        if self[seat].due().is_none() {
            return Err(EditError::NoThrowDue(self.bowler(seat).clone()));
        } else if !self[seat].has_begun() {
            return self.stand_down(seat, self.away());
        }
        let entry = self.entry_mut(seat);
        entry.attendance = Attendance::WentHome { joined: entry.attendance.joined() };
        self.keep_turn_with_a_bowler(seat.team);
        Ok(())
    }

    /// Puts a bowler who was away, or has only a total, into this game.
    pub(super) fn arrive(&mut self, seat: Seat, arrival: Arrival) {
        let mut game = self[seat].game().copied().unwrap_or(Game::new(self.scoring(seat)));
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
        if !team.has_ended(seat.game) && team.natural_turn_in(seat.game).slot == seat.slot {
            let pace = if arrival == Arrival::CatchUp { Pace::CatchingUp } else { Pace::InOrder };
            team.turn = Turn { game: seat.game, slot: seat.slot, pace };
        }
    }

    /// The frame that the others are in. An anchor is in time for it until the next has begun.
    fn frame_for_latecomer(&self, seat: Seat) -> Option<FrameNumber> {
        let lineup = self.lineup(seat.team, seat.game);
        let others = lineup.clone().filter(|&other| other != seat);
        let due = others.clone().filter_map(|other| Some(self[other].due()?.place().frame)).min();
        let mut after = lineup.skip_while(|&other| other != seat).skip(1);
        if after.any(|other| self[other].due().is_some()) {
            return due;
        }
        let thrown = others.filter_map(|other| self[other].game()?.shots().last());
        due.into_iter().chain(thrown.map(|shot| shot.place().frame).max()).min()
    }
}
