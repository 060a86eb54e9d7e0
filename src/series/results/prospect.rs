//! What is already certain of a game between two teams.

use std::fmt;

use super::needs::Need;
use crate::{
    rules::FrameNumber,
    series::{GameNumber, Seat, Series, TeamId, Terms, Totals},
};

/// How a game can still end for one team. It displays as the rest of a sentence about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    AlreadyWon,
    CannotCatch,
    /// Its last bowler wins by doing this.
    Needs {
        seat: Seat,
        need: Need,
    },
    /// Its last bowler can do no better than tie, by doing this.
    CanTie {
        seat: Seat,
        need: Need,
    },
    /// The others are still bowling, but this wins whatever they do.
    CanShutOut {
        seat: Seat,
        need: Need,
    },
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Prospect::AlreadyWon => f.write_str("already won"),
            Prospect::CannotCatch => f.write_str("cannot catch them"),
            Prospect::Needs { need, .. } => write!(f, "needs {need}"),
            Prospect::CanTie { need, .. } => write!(f, "needs {need} to tie"),
            Prospect::CanShutOut { need, .. } => write!(f, "needs {need} to shut them out"),
        }
    }
}

impl Series {
    /// Returns what can be said for certain of an unfinished game, for one team of a match.
    pub fn prospect(&self, team: TeamId, game: GameNumber) -> Option<Prospect> {
        if !self.is_decided_by_pins_alone(game) {
            return None;
        }
        let ours = self.team_totals(team, game);
        let theirs = self.team_totals(team.opponent(), game);
        if ours.is_final() && theirs.is_final() {
            None
        } else if ours.with_handicap() > theirs.max_with_handicap() {
            Some(Prospect::AlreadyWon)
        } else if ours.max_with_handicap() < theirs.with_handicap() {
            Some(Prospect::CannotCatch)
        } else if ours.unfinished_games > 1 {
            None
        } else {
            let last_bowler =
                self.lineup(team, game).find(|&seat| !self.totals(seat).is_final())?;
            self.prospect_of_last_bowler(last_bowler, ours, theirs)
        }
    }

    /// Whether two teams are bowling `game` against each other for points, with handicaps that
    /// will not move.
    fn is_decided_by_pins_alone(&self, game: GameNumber) -> bool {
        self.is_match()
            && self.teams().iter().all(|team| team.has_started(game))
            && self.is_scheduled(game)
            && !self.handicap_is_provisional()
            && self.contest(game).terms == Terms::HeadToHead
    }

    /// Returns what is asked of a team's one bowler who has not finished. While the opponents are
    /// still bowling, nothing is asked before the tenth frame.
    fn prospect_of_last_bowler(
        &self,
        seat: Seat,
        ours: Totals,
        theirs: Totals,
    ) -> Option<Prospect> {
        let (game, _) = self[seat].game_and_missed_frames()?;
        let is_in_tenth = game.due()?.place().frame == FrameNumber::TENTH;
        let is_too_early = !is_in_tenth && !theirs.is_final();
        if game.has_gap() || is_too_early {
            return None;
        }

        let pins_behind = u16::try_from(theirs.max_with_handicap() - ours.with_handicap()).ok()?;
        let to_win = Need::to_gain(game, pins_behind + 1);
        if !theirs.is_final() {
            return Some(Prospect::CanShutOut { seat, need: to_win? });
        }
        match to_win {
            Some(need) => Some(Prospect::Needs { seat, need }),
            None => Some(Prospect::CanTie { seat, need: Need::to_gain(game, pins_behind)? }),
        }
    }
}
