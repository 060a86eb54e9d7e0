//! What is probably a scorer's mistake. It is pointed out, and never refused.

use super::{GameNumber, Pace, Play, Seat, Series, TeamId};
use crate::rules::{FrameNumber, Place};

/// A team this many frames ahead of its opponents has probably been given their throws.
const TEAMS_APART: usize = 3;
/// A total this far from the bowler's average is over three standard deviations from it.
const FAR_FROM_AVERAGE: u16 = 100;
/// Without an average, a total under this has probably lost a digit.
const LOW_TOTAL: u16 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// One bowler has begun a frame, and a team-mate not even the one before it.
    BowlerAhead {
        ahead: Seat,
        behind: Seat,
        frame: FrameNumber,
    },
    TeamAhead {
        team: TeamId,
        frames: usize,
    },
    Gap(Seat, Place),
}

impl Slip {
    /// The row that needs looking at.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Slip::BowlerAhead { behind: seat, .. } | Slip::Gap(seat, _) => Some(seat),
            Slip::TeamAhead { .. } => None,
        }
    }
}

impl Series {
    /// In the games that are being bowled, the most pressing first.
    pub fn slips(&self) -> Vec<Slip> {
        let ahead = self.team_ids().filter_map(|team| self.bowler_ahead(team));
        let rows = self.team_ids().flat_map(|team| self.lineup(team, self.up(team).game));
        let gaps = rows.filter_map(|seat| Some(Slip::Gap(seat, self[seat].first_gap()?)));
        ahead.chain(self.team_ahead()).chain(gaps).collect()
    }

    /// How many frames a row has begun.
    fn frames_begun(&self, seat: Seat) -> Option<usize> {
        let last = self[seat].game()?.shots().last();
        Some(last.map_or(0, |shot| shot.place().frame.get().into()))
    }

    fn bowler_ahead(&self, team: TeamId) -> Option<Slip> {
        let turn = self.team(team).turn();
        let rows = || {
            self.lineup(team, turn.game).filter_map(|seat| Some((seat, self.frames_begun(seat)?)))
        };
        let (ahead, most) = rows().max_by_key(|&(_, frames)| frames)?;
        let (behind, fewest) = rows()
            .filter(|&(seat, _)| self[seat].due().is_some())
            .min_by_key(|&(_, frames)| frames)?;
        let frame = self[behind].due()?.place().frame;
        (most >= fewest + 2 && turn.pace == Pace::InOrder).then_some(Slip::BowlerAhead {
            ahead,
            behind,
            frame,
        })
    }

    fn team_ahead(&self) -> Option<Slip> {
        let progress = |team: TeamId| {
            let game = self.is_match().then(|| self.up(team).game)?;
            let frames =
                self.lineup(team, game).filter_map(|seat| self.frames_begun(seat)).max()?;
            // Opponents whose frames are not being kept are not behind.
            (frames > 0).then_some(10 * game.index() + frames)
        };
        let [ours, theirs] = [progress(TeamId::PAIR[0])?, progress(TeamId::PAIR[1])?];
        let team = TeamId::PAIR[usize::from(theirs > ours)];
        let frames = ours.abs_diff(theirs);
        (frames >= TEAMS_APART).then_some(Slip::TeamAhead { team, frames })
    }

    /// The first throw to be filled in, looking at `game` before the others.
    pub fn first_gap(&self, game: GameNumber) -> Option<(Seat, Place)> {
        self.seats_in(game)
            .chain(self.seats())
            .find_map(|seat| Some((seat, self[seat].first_gap()?)))
    }

    /// Whether a game's total was probably mistyped. `usual` is the bowler's average elsewhere.
    pub fn is_unlikely_total(&self, seat: Seat, usual: Option<u16>) -> bool {
        let Play::Total(score, _) = self[seat].play else { return false };
        match self.booked_average(seat, FrameNumber::FIRST).or(usual) {
            Some(average) => {
                score.get().abs_diff(average) > FAR_FROM_AVERAGE.min(average * 2 / 3).max(LOW_TOTAL)
            }
            None => score.get() < LOW_TOTAL,
        }
    }

    /// A team of this match that also has `other` on the same day.
    pub fn team_also_in(&self, other: &Series) -> Option<TeamId> {
        let is_there = |&team: &TeamId| {
            let mut theirs = other.teams.iter().flat_map(|team| &team.name);
            self.team(team).name.as_ref().is_some_and(|own| theirs.any(|name| name.is(own)))
        };
        let same_day = self.id != other.id && self.date == other.date && other.has_begun();
        if same_day { self.team_ids().find(is_there) } else { None }
    }
}
