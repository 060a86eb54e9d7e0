//! The pins of a bowler or a team, in one game or a series.

use std::iter::Sum;

use super::{Away, GameNumber, Play, Seat, Series, TeamId};
use crate::rules::FrameNumber;

/// The pins in one game or many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Pins already earned: what the score would be if every throw to come missed.
    pub scratch: i32,
    pub handicap: i32,
    /// The best that `scratch` can still become.
    pub max: i32,
    /// Games with a throw due or a gap.
    pub open: u32,
}

impl Totals {
    pub fn with_handicap(self) -> i32 {
        self.scratch + self.handicap
    }

    pub fn max_with_handicap(self) -> i32 {
        self.max + self.handicap
    }

    pub fn is_final(self) -> bool {
        self.open == 0
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Totals>>(all: I) -> Totals {
        all.fold(Totals::default(), |sum, next| Totals {
            scratch: sum.scratch + next.scratch,
            handicap: sum.handicap + next.handicap,
            max: sum.max + next.max,
            open: sum.open + next.open,
        })
    }
}

impl Series {
    pub fn totals(&self, seat: Seat) -> Totals {
        let entry = &self[seat];
        let (scratch, max) = match (entry.with_absences(), entry.play) {
            (Some((game, missed)), _) if !game.is_finished() => {
                let credit = self.credit(seat, &missed);
                (game.min_score() + credit, Some(game.max_score() + credit))
            }
            (Some((game, missed)), _) => (game.score() + self.credit(seat, &missed), None),
            (_, Play::Total(score, _)) => (score.get(), None),
            (_, Play::Away(Away::Absent)) => (self.absent_score(seat, FrameNumber::FIRST), None),
            (_, Play::Away(Away::Vacant)) => (self.league.vacant_score.get(), None),
            _ => (0, None),
        };
        Totals {
            scratch: scratch.into(),
            handicap: self.handicap(seat),
            max: max.unwrap_or(scratch).into(),
            open: max.is_some().into(),
        }
    }

    /// A league gives a tenth of the absent score for each frame missed.
    pub fn credit(&self, seat: Seat, missed: &[bool]) -> u16 {
        let frames =
            FrameNumber::all().zip(missed).filter(|&(_, &missed)| missed && self.is_league());
        frames.map(|(frame, _)| self.absent_score(seat, frame)).sum::<u16>() / 10
    }

    pub fn team_totals(&self, team: TeamId, game: GameNumber) -> Totals {
        if self.team(team).has_started(game) {
            self.lineup(team, game).map(|seat| self.totals(seat)).sum()
        } else {
            Totals { open: 1, ..Totals::default() }
        }
    }

    /// Whether a game is one of those that the league bowls, and not an extra one.
    pub fn is_scheduled(&self, game: GameNumber) -> bool {
        game.previous().is_none_or(|previous| !self.is_last_game(previous))
    }

    /// One slot's totals over the scheduled games that have begun.
    pub fn slot_series(&self, seat: Seat) -> Totals {
        let counts = |&seat: &Seat| self.has_score(seat) && self.is_scheduled(seat.game);
        self.row(seat).filter(counts).map(|seat| self.totals(seat)).sum()
    }

    /// One team's totals over the scheduled games that have begun.
    pub fn team_series(&self, team: TeamId) -> Totals {
        let games = self.games_begun().filter(|&game| self.is_scheduled(game));
        games.map(|game| self.team_totals(team, game)).sum()
    }
}
