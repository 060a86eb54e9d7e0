//! How a match stands. The sheet, the recap and the list all show this one result.

use std::{cmp::Ordering, fmt, iter::Sum};

use super::{GameNumber, Seat, Series, TeamId, Totals};
use crate::rules::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The games of the match, up to the last that has begun. An extra game is not among them.
    pub games: Vec<Contest>,
    /// The pins of those games.
    pub total: Contest,
    pub progress: Progress,
}

/// Something that two teams play for: a game, or total pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub totals: [Totals; 2],
    /// `None` until it is decided.
    pub points: Option<[Points; 2]>,
}

/// How far a series has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There are throws still to bowl.
    UnderWay,
    /// Everything has been bowled, but this throw has not been entered.
    Gap(Seat, Place),
    Over,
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

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points { halves: all.map(|points| points.halves).sum() }
    }
}

impl Contest {
    fn undecided(totals: [Totals; 2]) -> Contest {
        Contest { totals, points: None }
    }

    /// Gives out `stake` if both teams have finished.
    fn played_for(self, stake: u8) -> Contest {
        let shares = match self.lead().cmp(&0) {
            Ordering::Greater => [2, 0],
            Ordering::Equal => [1, 1],
            Ordering::Less => [0, 2],
        };
        let points = shares.map(|halves| Points { halves: halves * u32::from(stake) });
        Contest { points: self.totals.iter().all(|side| side.is_final()).then_some(points), ..self }
    }

    /// The first team's pins less the second's, with handicap.
    pub fn lead(&self) -> i32 {
        self.totals[0].with_handicap() - self.totals[1].with_handicap()
    }

    /// `None` if they are level.
    pub fn leader(&self) -> Option<TeamId> {
        (self.lead() != 0).then(|| TeamId::PAIR[usize::from(self.lead() < 0)])
    }

    pub fn is_decided(&self) -> bool {
        self.points.is_some()
    }
}

impl MatchResult {
    /// What each team has won so far.
    pub fn points(&self) -> [Points; 2] {
        let decided = self.games.iter().chain([&self.total]).filter_map(|contest| contest.points);
        TeamId::PAIR.map(|team| decided.clone().map(|points| points[team.index()]).sum())
    }
}

impl Series {
    /// `None` unless there are two teams.
    pub fn result(&self) -> Option<MatchResult> {
        if !self.is_match() {
            return None;
        }
        let games: Vec<_> = self.games_so_far().map(|game| self.contest(game)).collect();
        let pins = |team: TeamId| games.iter().map(|game| game.totals[team.index()]).sum();
        let (mut total, progress) = (Contest::undecided(TeamId::PAIR.map(pins)), self.progress());
        if progress == Progress::Over {
            total = total.played_for(self.league.total_points);
        }
        Some(MatchResult { games, total, progress })
    }

    /// One game between the two teams of a match. An extra game is for no points.
    pub fn contest(&self, game: GameNumber) -> Contest {
        let contest = Contest::undecided(TeamId::PAIR.map(|team| self.team_totals(team, game)));
        contest.played_for(if self.is_scheduled(game) { self.league.game_points } else { 0 })
    }

    /// The scheduled games, from the first to the last that has begun.
    fn games_so_far(&self) -> impl Iterator<Item = GameNumber> + Clone + use<> {
        let last = self.games_begun().rfind(|&game| self.is_scheduled(game));
        GameNumber::first(last.unwrap_or_default().number())
    }

    pub fn progress(&self) -> Progress {
        let games = self.games_so_far();
        let last = games.clone().last().unwrap_or_default();
        let all_bowled =
            |game| self.teams.iter().all(|team| team.has_started(game) && team.has_ended(game));
        let more_to_come = self.league.games.is_some() && !self.is_last_game(last);
        if more_to_come || !games.clone().all(all_bowled) {
            return Progress::UnderWay;
        }
        let gap = games.flat_map(|game| self.seats_in(game)).find_map(|seat| self.gap_at(seat));
        gap.unwrap_or(Progress::Over)
    }

    fn gap_at(&self, seat: Seat) -> Option<Progress> {
        self[seat].first_gap().map(|place| Progress::Gap(seat, place))
    }
}
