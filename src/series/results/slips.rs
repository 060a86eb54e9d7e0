//! What is probably a scorer's mistake. It is pointed out, and never refused.

use crate::{
    rules::{FrameNumber, Place},
    series::{GameNumber, Pace, Play, Seat, Series, TeamId},
    text::Name,
};

const FRAMES_IN_A_GAME: usize = 10;
/// A bowler this many frames ahead of a team-mate has probably been given their throws.
const BOWLERS_APART: usize = 2;
/// A team this many frames ahead of its opponents has probably been given their throws.
const TEAMS_APART: usize = 3;
/// A total this far from the bowler's average is over three standard deviations from it.
const FAR_FROM_AVERAGE: u16 = 100;
/// Without an average, a total under this has probably lost a digit.
const LOW_TOTAL: u16 = 31;

/// A sign that throws went on the wrong row, or were left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// One bowler has begun a frame, and a team-mate not even the one before it. `frame` is the
    /// one that the team-mate is due in.
    BowlerAhead { ahead: Seat, behind: Seat, frame: FrameNumber },
    /// One team of a match is this many frames ahead of the other.
    TeamAhead { team: TeamId, frames: usize },
    /// This throw is still to be filled in.
    Gap { seat: Seat, place: Place },
}

impl Slip {
    /// Returns the row that needs looking at.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Slip::BowlerAhead { behind, .. } => Some(behind),
            Slip::TeamAhead { .. } => None,
            Slip::Gap { seat, .. } => Some(seat),
        }
    }
}

impl Series {
    /// Returns the slips in the games that are being bowled, with the most pressing first.
    pub fn slips(&self) -> Vec<Slip> {
        let mut slips: Vec<Slip> =
            self.team_ids().filter_map(|team| self.bowler_ahead(team)).collect();
        slips.extend(self.team_ahead());
        for team in self.team_ids() {
            for seat in self.lineup(team, self.seat_up(team).game) {
                if let Some(place) = self[seat].first_gap() {
                    slips.push(Slip::Gap { seat, place });
                }
            }
        }
        slips
    }

    /// Returns how many frames a row has begun, if its frames are being kept.
    fn frames_begun(&self, seat: Seat) -> Option<usize> {
        match self[seat].game()?.shots().last() {
            Some(last_shot) => Some(last_shot.place().frame.get().into()),
            None => Some(0),
        }
    }

    fn bowler_ahead(&self, team: TeamId) -> Option<Slip> {
        let turn = self.team(team).turn();
        if turn.pace == Pace::CatchingUp {
            return None;
        }
        let rows =
            self.lineup(team, turn.game).filter_map(|seat| Some((seat, self.frames_begun(seat)?)));
        let still_bowling = rows.clone().filter(|&(seat, _)| self[seat].due().is_some());
        let (ahead, most_frames) = rows.max_by_key(|&(_, frames)| frames)?;
        let (behind, fewest_frames) = still_bowling.min_by_key(|&(_, frames)| frames)?;
        if most_frames < fewest_frames + BOWLERS_APART {
            return None;
        }
        Some(Slip::BowlerAhead { ahead, behind, frame: self[behind].frame_due()? })
    }

    fn team_ahead(&self) -> Option<Slip> {
        if !self.is_match() {
            return None;
        }
        let first = self.frames_into_match(TeamId::FIRST)?;
        let second = self.frames_into_match(TeamId::SECOND)?;
        let frames = first.abs_diff(second);
        if frames < TEAMS_APART {
            return None;
        }
        let team = if second > first { TeamId::SECOND } else { TeamId::FIRST };
        Some(Slip::TeamAhead { team, frames })
    }

    /// Counts the frames that a team has begun since the start of the first game.
    fn frames_into_match(&self, team: TeamId) -> Option<usize> {
        let game = self.seat_up(team).game;
        let frames = self.lineup(team, game).filter_map(|seat| self.frames_begun(seat)).max()?;
        // Opponents whose frames are not being kept are not behind.
        if frames == 0 {
            return None;
        }
        Some(FRAMES_IN_A_GAME * game.index() + frames)
    }

    /// Returns the first throw that is to be filled in, looking at `game` before the others.
    pub fn first_gap(&self, game: GameNumber) -> Option<(Seat, Place)> {
        self.seats_in(game)
            .chain(self.seats())
            .find_map(|seat| Some((seat, self[seat].first_gap()?)))
    }

    /// Whether a game's total was probably mistyped. `usual` is the bowler's average elsewhere.
    pub fn is_unlikely_total(&self, seat: Seat, usual: Option<u16>) -> bool {
        let Play::Total { score, .. } = self[seat].play else { return false };
        match self.booked_average(seat, FrameNumber::FIRST).or(usual) {
            Some(average) => {
                let tolerance = (average * 2 / 3).clamp(LOW_TOTAL, FAR_FROM_AVERAGE);
                score.get().abs_diff(average) > tolerance
            }
            None => score.get() < LOW_TOTAL,
        }
    }

    /// Returns a team of this match that has also bowled in `other`, on the same day.
    pub fn team_also_in(&self, other: &Series) -> Option<TeamId> {
        if self.id() == other.id() || self.date() != other.date() || !other.has_begun() {
            return None;
        }
        self.team_ids().find(|&team| {
            self.team(team).name.as_ref().is_some_and(|name| other.has_team_named(name))
        })
    }

    fn has_team_named(&self, name: &Name) -> bool {
        self.teams().iter().flat_map(|team| &team.name).any(|team_name| team_name.is_same_as(name))
    }
}
