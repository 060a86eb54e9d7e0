//! How the teams and the bowlers stand after a week.

use std::{cmp::Reverse, collections::HashMap};

use jiff::civil::Date;
use rayon::prelude::*;

use super::{Ledger, TeamRecord, is_a_bye, ledger::Scheduled};
use crate::{
    series::{
        Award, Lanes, Points, Progress, Seat, SeriesId, Start, Tally, TeamId, Totals, Week,
        is_vacancy,
    },
    text::{Name, Note},
};

pub struct Standings {
    pub season: Name,
    pub week: Week,
    pub date: Option<Date>,
    pub is_second_half: bool,
    pub has_handicap: bool,
    pub has_bowler_points: bool,
    /// The leader first.
    pub teams: Vec<TeamLine>,
    /// Roster by roster, and then the substitutes.
    pub bowlers: Vec<BowlerLine>,
    /// That week's.
    pub matches: Vec<MatchLine>,
    pub(super) high_scores: Vec<HighScore>,
}

pub struct TeamLine {
    pub name: Name,
    pub place: usize,
    /// Of this half, where there are halves.
    pub record: TeamRecord,
    pub in_all: Award,
}

pub struct BowlerLine {
    pub name: Name,
    /// `None` for a substitute.
    pub team: Option<Name>,
    pub tally: Tally,
    /// These two are for the next week.
    pub average: Option<u16>,
    pub handicap: i32,
    pub points: Points,
    pub high_game: Option<i32>,
    pub high_series: Option<i32>,
}

pub struct MatchLine {
    pub series: SeriesId,
    pub lanes: Option<Lanes>,
    pub sides: Vec<SideLine>,
    pub is_over: bool,
    pub ruling: Option<Note>,
}

pub struct SideLine {
    pub name: Name,
    pub games: Vec<Totals>,
    pub points: Award,
}

/// A score that may be among the highs.
pub(super) struct HighScore {
    pub by: Name,
    pub week: Week,
    pub kind: HighKind,
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HighKind {
    Game,
    Series,
    TeamGame,
    TeamSeries,
}

/// What one match brings to the standings.
struct MatchReport {
    week: Week,
    line: MatchLine,
    high_scores: Vec<HighScore>,
    bowler_points: Vec<(Name, Points)>,
}

/// The best game, and the series if it is whole.
fn high_scores(
    by: &Name,
    week: Week,
    games: &[Totals],
    scheduled: usize,
    [game, series]: [HighKind; 2],
) -> impl Iterator<Item = HighScore> {
    let best = games.iter().max_by_key(|totals| totals.scratch).map(|&totals| (game, totals));
    let whole = (games.len() >= scheduled.max(2)).then(|| (series, games.iter().copied().sum()));
    best.into_iter().chain(whole).map(move |(kind, totals)| HighScore {
        by: by.clone(),
        week,
        kind,
        totals,
    })
}

impl<'a> Ledger<'a> {
    fn report(&self, &Scheduled { week, series }: &Scheduled<'a>) -> MatchReport {
        let result = series.result();
        let mut all_highs = Vec::new();
        let scheduled = series.league.games.map_or(series.game_count(), |games| games.get().into());
        let side = |team: TeamId| {
            let games = match &result {
                Some(result) => result.games.iter().map(|game| game.totals[team.index()]).collect(),
                None => series
                    .games_begun()
                    .take(scheduled)
                    .map(|game| series.team_totals(team, game))
                    .collect::<Vec<_>>(),
            };
            let games = games
                .into_iter()
                .take_while(|totals| totals.is_final() && series.has_begun())
                .collect();
            SideLine {
                name: self
                    .season
                    .name_of(series.team(team))
                    .cloned()
                    .unwrap_or_else(|| series.team_name(team)),
                games,
                points: result.as_ref().map(|result| result.award(team)).unwrap_or_default(),
            }
        };
        let named = series.team_ids().filter(|&team| series.team(team).name.is_some());
        let sides: Vec<_> = named.clone().map(side).collect();
        for (_, side) in
            named.zip(&sides).filter(|&(team, _)| series.team(team).has_begun(Default::default()))
        {
            all_highs.extend(high_scores(
                &side.name,
                week,
                &side.games,
                scheduled,
                [HighKind::TeamGame, HighKind::TeamSeries],
            ));
        }
        let mut seats: Vec<Seat> = self.scores(series).map(|(seat, _)| seat).collect();
        seats.sort_by_key(|seat| (seat.team, seat.slot));
        for own in seats.chunk_by(|&a, &b| series.bowler(a) == series.bowler(b)) {
            let games: Vec<_> = own.iter().map(|&seat| series.totals(seat)).collect();
            all_highs.extend(high_scores(
                series.bowler(own[0]),
                week,
                &games,
                scheduled,
                [HighKind::Game, HighKind::Series],
            ));
        }
        let is_over = series.ruling.is_some()
            || result.as_ref().is_none_or(|result| result.progress == Progress::Over);
        let line = MatchLine {
            series: series.id,
            lanes: series.details.lanes,
            sides,
            is_over,
            ruling: series.ruling.as_ref().map(|ruling| ruling.reason.clone()),
        };
        let duels = result.iter().flat_map(|result| &result.duels);
        let won = duels.flat_map(|duel| {
            duel.seats
                .into_iter()
                .flatten()
                .map(|seat| (series.bowler(seat).clone(), duel.contest.award(seat.team).won))
        });
        MatchReport { week, line, high_scores: all_highs, bowler_points: won.collect() }
    }

    pub fn standings(&self, week: Week) -> Standings {
        let rules = self.season.rules;
        let so_far = &self.matches[..self.matches.partition_point(|own| own.week <= week)];
        let (reports, books) = rayon::join(
            || so_far.par_iter().map(|own| self.report(own)).collect::<Vec<_>>(),
            || self.books(week.next()),
        );
        let (teams, mut bowlers) = (self.team_lines(&reports, week), self.bowler_lines(&reports));
        for line in &mut bowlers {
            let book = books.get(&line.name.key()).copied().unwrap_or_default();
            line.tally = if let Some(Start::Carried(carried)) = book.start {
                carried + book.earlier
            } else {
                book.earlier
            };
            line.average = book.average();
            line.handicap = rules
                .league
                .handicap
                .zip(line.average)
                .map_or(0, |(rule, average)| rule.handicap(average));
        }
        let (mut matches, mut high_scores) = (Vec::new(), Vec::new());
        for report in reports {
            high_scores.extend(report.high_scores);
            if report.week == week {
                matches.push(report.line);
            }
        }
        Standings {
            season: self.season.name.clone(),
            week,
            date: self.date_of(week),
            is_second_half: rules.second_half.is_some_and(|start| week >= start),
            has_handicap: rules.league.handicap.is_some(),
            has_bowler_points: rules.league.bowler_points != Default::default(),
            teams,
            bowlers,
            matches,
            high_scores,
        }
    }

    fn team_lines(&self, reports: &[MatchReport], week: Week) -> Vec<TeamLine> {
        let half_began =
            self.season.rules.second_half.filter(|&start| week >= start).unwrap_or_default();
        // What was carried over belongs to the half in which the first match was kept.
        let carries_over = reports.first().map_or(week, |first| first.week) >= half_began;
        let line = |name: &Name, carried: TeamRecord| TeamLine {
            name: name.clone(),
            place: 0,
            record: if carries_over { carried } else { TeamRecord::default() },
            in_all: carried.points,
        };
        let mut lines: Vec<_> =
            self.season.teams.iter().map(|team| line(&team.name, team.carried)).collect();
        let mut places: HashMap<_, _> = lines.iter().map(|line| line.name.key()).zip(0..).collect();
        for (report, side) in reports
            .iter()
            .flat_map(|report| report.line.sides.iter().map(move |side| (report, side)))
        {
            let at = *places.entry(side.name.key()).or_insert(lines.len());
            if at == lines.len() {
                lines.push(line(&side.name, TeamRecord::default()));
            }
            let (TeamLine { record, in_all, .. }, totals) =
                (&mut lines[at], side.games.iter().copied().sum::<Totals>());
            *in_all = *in_all + side.points;
            if report.week >= half_began {
                record.points = record.points + side.points;
                record.pins += i64::from(totals.scratch);
                record.handicap_pins += i64::from(totals.with_handicap());
            }
        }
        let rank = |line: &TeamLine| Reverse((line.record.points.won, line.record.handicap_pins));
        lines.retain(|line| !is_a_bye(&line.name));
        lines.sort_by_key(rank);
        let places: Vec<_> = lines
            .iter()
            .map(|line| lines.partition_point(|other| rank(other) < rank(line)) + 1)
            .collect();
        lines.into_iter().zip(places).map(|(line, place)| TeamLine { place, ..line }).collect()
    }

    /// Without their averages.
    fn bowler_lines(&self, reports: &[MatchReport]) -> Vec<BowlerLine> {
        let line = |name: &Name, team: Option<&Name>| {
            let (tally, average, handicap, points, high_game, high_series) = Default::default();
            BowlerLine {
                name: name.clone(),
                team: team.cloned(),
                tally,
                average,
                handicap,
                points,
                high_game,
                high_series,
            }
        };
        let teams = self
            .season
            .teams
            .iter()
            .flat_map(|team| team.bowlers.iter().map(|member| (member, Some(&team.name))));
        let members = teams.chain(self.season.substitutes.iter().map(|member| (member, None)));
        let mut lines: Vec<_> = members
            .filter(|(member, _)| !is_vacancy(&member.name))
            .map(|(member, team)| line(&member.name, team))
            .collect();
        let mut places: HashMap<_, _> = lines.iter().map(|line| line.name.key()).zip(0..).collect();
        for high in reports
            .iter()
            .flat_map(|report| &report.high_scores)
            .filter(|high| matches!(high.kind, HighKind::Game | HighKind::Series))
        {
            let at = *places.entry(high.by.key()).or_insert(lines.len());
            if at == lines.len() {
                lines.push(line(&high.by, None));
            }
            let best = if high.kind == HighKind::Game {
                &mut lines[at].high_game
            } else {
                &mut lines[at].high_series
            };
            *best = (*best).max(Some(high.totals.scratch));
        }
        for (bowler, points) in reports.iter().flat_map(|report| &report.bowler_points) {
            if let Some(&at) = places.get(&bowler.key()) {
                lines[at].points = lines[at].points + *points;
            }
        }
        lines
    }
}
