//! What each match brings to the standings, worked out once for any number of weeks.

use rayon::prelude::*;

use super::{Ledger, MatchState, ledger::Scheduled};
use crate::{
    series::{Award, Away, Lanes, Play, Points, Progress, Seat, Series, TeamId, Totals, Week},
    text::{Name, Note},
};

pub struct Reports<'a> {
    pub ledger: Ledger<'a>,
    /// In the ledger's order.
    pub matches: Vec<MatchReport<'a>>,
}

pub struct MatchReport<'a> {
    pub week: Week,
    pub series: &'a Series,
    pub lanes: Option<Lanes>,
    pub sides: Vec<Side<'a>>,
    pub is_over: bool,
    pub ruling: Option<&'a Note>,
    /// How many games make a whole series.
    pub length: usize,
}

pub struct Side<'a> {
    pub name: &'a Name,
    pub team: TeamId,
    /// Those that it has finished.
    pub games: Vec<Totals>,
    pub points: Award,
    pub bowlers: Vec<BowlerNight<'a>>,
}

/// One bowler's part in one match.
pub struct BowlerNight<'a> {
    pub name: &'a Name,
    /// The games that count for their average.
    pub games: Vec<(Seat, Totals)>,
    pub points: Points,
}

impl MatchReport<'_> {
    pub fn state(&self) -> MatchState {
        MatchState::of(self.series)
    }
}

impl Side<'_> {
    pub fn total(&self) -> Totals {
        self.games.iter().copied().sum()
    }

    /// Whether anybody bowled for it.
    pub(super) fn is_real(&self, series: &Series) -> bool {
        series
            .lineup(self.team, Default::default())
            .any(|seat| series[seat].play != Play::Away(Away::Vacant))
    }
}

impl BowlerNight<'_> {
    pub fn total(&self) -> Totals {
        self.games.iter().map(|&(_, totals)| totals).sum()
    }
}

impl<'a> Ledger<'a> {
    pub fn reports(self) -> Reports<'a> {
        Reports {
            matches: self.matches.par_iter().map(|own| self.report(own)).collect(),
            ledger: self,
        }
    }

    fn report(&self, &Scheduled { week, series }: &Scheduled<'a>) -> MatchReport<'a> {
        let result = series.result();
        let length = series.games_in_a_match();
        let mut seats: Vec<Seat> = self.scores(series).map(|(seat, _)| seat).collect();
        seats.sort_by_key(|seat| (seat.team, seat.slot));
        let night = |own: &[Seat]| {
            let name = series.bowler(own[0]);
            let duels = result.iter().flat_map(|result| result.duels_of(own[0]));
            let theirs = duels.filter(|duel| {
                duel.seats[own[0].team.index()].is_some_and(|seat| series.bowler(seat) == name)
            });
            BowlerNight {
                name,
                games: own.iter().map(|&seat| (seat, series.totals(seat))).collect(),
                points: theirs.map(|duel| duel.contest.award(own[0].team)).sum::<Award>().won,
            }
        };
        let side = |team: TeamId| {
            let games: Vec<_> = match &result {
                Some(result) => result.games.iter().map(|game| game.totals[team.index()]).collect(),
                None => series
                    .games_begun()
                    .take(length)
                    .map(|game| series.team_totals(team, game))
                    .collect(),
            };
            let nights =
                seats.chunk_by(|&a, &b| a.team == b.team && series.bowler(a) == series.bowler(b));
            Some(Side {
                name: self.season.name_of(series.team(team))?,
                team,
                games: games
                    .into_iter()
                    .take_while(|own| own.is_final() && series.has_begun())
                    .collect(),
                points: result.as_ref().map(|result| result.award(team)).unwrap_or_default(),
                bowlers: nights.filter(|own| own[0].team == team).map(night).collect(),
            })
        };
        MatchReport {
            week,
            series,

            lanes: series.details.lanes,
            sides: series.team_ids().filter_map(side).collect(),
            is_over: series.ruling.is_some()
                || result.as_ref().is_none_or(|own| own.progress == Progress::Over),
            ruling: series.ruling.as_ref().map(|ruling| &ruling.reason),
            length,
        }
    }
}

impl<'a> Reports<'a> {
    pub fn up_to(&self, week: Week) -> &[MatchReport<'a>] {
        &self.matches[..self.matches.partition_point(|own| own.week <= week)]
    }

    pub fn in_week(&self, week: Week) -> &[MatchReport<'a>] {
        let so_far = self.up_to(week);
        &so_far[so_far.partition_point(|own| own.week < week)..]
    }
}
