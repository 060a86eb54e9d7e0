//! Totals for bowlers and teams, and the match between two teams.

use std::{cmp::Ordering, fmt, iter::Sum};

use super::{Play, Seat, Series, needs::Need};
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

/// Match points. A tie halves them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    halves: u32,
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.halves) / 2.0).fmt(f)
    }
}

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
    pub fn totals(&self, seat: Seat) -> Totals {
        let entry = &self[seat];
        let fixed = |score: u16| (score, score, false);
        let (scratch, max, open) = match (entry.with_absences(), entry.play) {
            (Some((game, missed)), _) => {
                let credit = self.credit(seat, &missed);
                match game.is_finished() {
                    true => fixed(game.score() + credit),
                    false => (game.min_score() + credit, game.max_score() + credit, true),
                }
            }
            (_, Play::Total(score, _)) => fixed(score.get()),
            (_, Play::Absent) => fixed(self.absent_score(seat)),
            (_, Play::Vacant) => fixed(self.league.vacant_score.get()),
            _ => fixed(0),
        };
        let handicap = self.handicap(seat);
        Totals { scratch: scratch.into(), handicap, max: max.into(), open: open.into() }
    }

    /// A league gives a tenth of the absent score for each frame missed.
    pub fn credit(&self, seat: Seat, missed: &[bool]) -> u16 {
        match missed.iter().filter(|&&missed| missed).count() as u16 {
            frames @ 1.. if self.is_league() => self.absent_score(seat) * frames / 10,
            _ => 0,
        }
    }

    pub fn team_totals(&self, team: usize, game: usize) -> Totals {
        let unstarted = Totals { open: 1, ..Totals::default() };
        let started = game < self.teams[team].games();
        if started {
            self.lineup(team, game).map(|seat| self.totals(seat)).sum()
        } else {
            unstarted
        }
    }

    /// One slot's totals over the games that have begun.
    pub fn slot_series(&self, seat: Seat) -> Totals {
        self.row(seat).filter(|&seat| self.has_score(seat)).map(|seat| self.totals(seat)).sum()
    }

    /// One team's totals over the games that have begun.
    pub fn team_series(&self, team: usize) -> Totals {
        self.games_begun().map(|game| self.team_totals(team, game)).sum()
    }

    pub fn games_begun(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.games()).filter(|&game| self.game_has_begun(game))
    }

    pub fn is_match(&self) -> bool {
        self.teams.len() == 2
    }

    /// The points won so far: for each game that both teams have finished, and for total pins
    /// once they have finished them all.
    pub fn points(&self) -> Option<[Points; 2]> {
        if !self.is_match() {
            return None;
        }
        let games = match self.league.games {
            Some(games) => games.get().into(),
            None => self.games_begun().last().map_or(1, |last| last + 1),
        };
        let by_game: Vec<_> = (0..games).map(|g| [0, 1].map(|t| self.team_totals(t, g))).collect();
        let overall = [0, 1].map(|team| by_game.iter().map(|game| game[team]).sum());
        let stakes = by_game.iter().map(|&game| (game, self.league.game_points));
        let mut points = [Points::default(); 2];
        for ([ours, theirs], stake) in stakes.chain([(overall, self.league.total_points)]) {
            let shares = match ours.with_handicap().cmp(&theirs.with_handicap()) {
                _ if !(ours.is_final() && theirs.is_final()) => [0, 0],
                Ordering::Greater => [2, 0],
                Ordering::Equal => [1, 1],
                Ordering::Less => [0, 2],
            };
            for (points, share) in points.iter_mut().zip(shares) {
                points.halves += share * u32::from(stake);
            }
        }
        Some(points)
    }

    /// What can be said for certain of an unfinished game, for one team of a match.
    pub fn prospect(&self, team: usize, game: usize) -> Option<Prospect> {
        let both_started = self.teams.iter().all(|team| game < team.games());
        if !self.is_match() || !both_started || self.handicap_is_provisional() {
            return None;
        }
        let (ours, theirs) = (self.team_totals(team, game), self.team_totals(1 - team, game));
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
