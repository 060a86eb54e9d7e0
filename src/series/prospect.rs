//! What is already certain of a game between two teams.

use std::fmt;

use super::{GameNumber, Seat, Series, TeamId, Terms, needs::Need};
use crate::rules::FrameNumber;

/// How a game can still end for one team. It displays as the rest of a sentence about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    AlreadyWon,
    CannotCatch,
    /// Its last bowler wins by this.
    Needs(Seat, Need),
    /// Its last bowler can do no better than tie, by this.
    CanTie(Seat, Need),
    /// The others are still bowling, but this wins whatever they do.
    CanShutOut(Seat, Need),
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Prospect::AlreadyWon => f.write_str("already won"),
            Prospect::CannotCatch => f.write_str("cannot catch them"),
            Prospect::Needs(_, need) => write!(f, "needs {need}"),
            Prospect::CanTie(_, need) => write!(f, "needs {need} to tie"),
            Prospect::CanShutOut(_, need) => write!(f, "needs {need} to shut them out"),
        }
    }
}

impl Series {
    /// What can be said for certain of an unfinished game, for one team of a match.
    pub fn prospect(&self, team: TeamId, game: GameNumber) -> Option<Prospect> {
        let both_started = self.teams.iter().all(|team| team.has_started(game));
        if !self.is_match()
            || !both_started
            || !self.is_scheduled(game)
            || self.handicap_is_provisional()
            || self.contest(game).terms != Terms::HeadToHead
        {
            return None;
        }
        let ours = self.team_totals(team, game);
        let theirs = self.team_totals(team.opponent(), game);
        if ours.is_final() && theirs.is_final() {
            return None;
        } else if ours.with_handicap() > theirs.max_with_handicap() {
            return Some(Prospect::AlreadyWon);
        } else if ours.max_with_handicap() < theirs.with_handicap() {
            return Some(Prospect::CannotCatch);
        }
        let last = self.lineup(team, game).find(|&seat| !self.totals(seat).is_final())?;
        let (bowled, _) = self[last].with_absences()?;
        let near_the_end = bowled.due()?.place().frame == FrameNumber::TENTH;
        if ours.open > 1 || bowled.has_gap() || !(near_the_end || theirs.is_final()) {
            return None;
        }
        let behind = u16::try_from(theirs.max_with_handicap() - ours.with_handicap()).ok()?;
        match (Need::to_gain(bowled, behind + 1), theirs.is_final()) {
            (Some(need), true) => Some(Prospect::Needs(last, need)),
            (Some(need), false) => Some(Prospect::CanShutOut(last, need)),
            (None, true) => Some(Prospect::CanTie(last, Need::to_gain(bowled, behind)?)),
            (None, false) => None,
        }
    }
}
