//! How the teams and the bowlers stand after a week.

use std::{cmp::Reverse, collections::HashMap};

use jiff::civil::Date;

use super::{HighList, Member, Reports, TeamRecord, is_a_bye};
use crate::{
    series::{Award, Points, Start, Tally, Week, is_vacancy},
    text::Name,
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
    /// As the first half ended, once it has.
    pub first_half: Vec<TeamLine>,
    /// The week's highs, and the season's.
    pub highs: [Vec<HighList>; 2],
    /// What a reader should know of the week's matches.
    pub notes: Vec<String>,
}

pub struct TeamLine {
    pub name: Name,
    pub number: Option<usize>,
    pub place: usize,
    /// Of this half, where there are halves.
    pub record: TeamRecord,
    pub in_all: Award,
}

pub struct BowlerLine {
    pub name: Name,
    /// `None` for a substitute.
    pub team: Option<Name>,
    pub group: Option<Name>,
    pub tally: Tally,
    /// These two are for the next week.
    pub average: Option<u16>,
    pub handicap: i32,
    pub points: Points,
    pub high_game: Option<i32>,
    pub high_series: Option<i32>,
}

impl Reports<'_> {
    pub fn standings(&self, week: Week) -> Standings {
        let season = self.ledger.season;
        let (rules, half) = (season.rules, season.rules.second_half.filter(|&start| week >= start));
        let (bowlers, highs) = rayon::join(
            || self.bowler_lines(week),
            || [self.in_week(week), self.up_to(week)].map(|own| self.highs(own)),
        );
        Standings {
            season: season.name.clone(),
            week,
            date: self.ledger.date_of(week),
            is_second_half: half.is_some(),
            has_handicap: rules.league.handicap.is_some(),
            has_bowler_points: rules.league.bowler_points != Default::default(),
            teams: self.team_lines(week),
            first_half: half
                .filter(|&start| start > Week::default())
                .map_or(Vec::new(), |start| self.team_lines(start.previous())),
            bowlers,
            highs,
            notes: self.notes(week),
        }
    }

    pub(super) fn team_lines(&self, week: Week) -> Vec<TeamLine> {
        let (season, reports) = (self.ledger.season, self.up_to(week));
        let half_began =
            season.rules.second_half.filter(|&start| week >= start).unwrap_or_default();
        // What was carried over belongs to the half in which the first match was kept.
        let carries_over = reports.first().map_or(week, |first| first.week) >= half_began;
        let line = |name: &Name, carried: TeamRecord| TeamLine {
            name: name.clone(),
            number: season.number_of(name),
            place: 0,
            record: if carries_over { carried } else { TeamRecord::default() },
            in_all: carried.points,
        };
        let mut lines: Vec<_> =
            season.teams.iter().map(|team| line(&team.name, team.carried)).collect();
        let mut places: HashMap<_, _> = lines.iter().map(|line| line.name.key()).zip(0..).collect();
        for report in reports {
            for side in &report.sides {
                let at = *places.entry(side.name.key()).or_insert(lines.len());
                if at == lines.len() {
                    lines.push(line(side.name, TeamRecord::default()));
                }
                let TeamLine { record, in_all, .. } = &mut lines[at];
                *in_all = *in_all + side.points;
                if report.week >= half_began {
                    record.points = record.points + side.points;
                    record.pins += i64::from(side.total().scratch);
                    record.handicap_pins += i64::from(side.total().with_handicap());
                }
            }
        }
        let rank = |line: &TeamLine| Reverse((line.record.points.won, line.record.handicap_pins));
        lines.retain(|line| !is_a_bye(&line.name));
        lines.sort_by_key(rank);
        let place = |line| lines.partition_point(|other| rank(other) < rank(line)) + 1;
        let places: Vec<_> = lines.iter().map(place).collect();
        lines.into_iter().zip(places).map(|(line, place)| TeamLine { place, ..line }).collect()
    }

    /// Each member, with the team that they were on in `week`.
    fn rosters_in(&self, week: Week) -> Vec<(&Member, Option<&Name>)> {
        let season = self.ledger.season;
        let teams = season.teams.iter().enumerate();
        let now =
            teams.clone().flat_map(|(at, team)| team.bowlers.iter().map(move |own| (own, at)));
        let all = now.chain(season.substitutes.iter().map(|own| (own, usize::MAX)));
        let left: Vec<_> =
            teams.flat_map(|(at, team)| team.former.iter().map(move |own| (own, at))).collect();
        let then = all.filter(|(member, _)| !is_vacancy(&member.name)).map(|(member, now)| {
            let since =
                left.iter().filter(|((name, until), _)| week <= *until && name.is(&member.name));
            (member, since.min_by_key(|((_, until), _)| until).map_or(now, |&(_, at)| at))
        });
        let mut then: Vec<_> = then.collect();
        then.sort_by_key(|&(_, team)| team);
        then.into_iter()
            .map(|(member, at)| (member, season.teams.get(at).map(|team| &team.name)))
            .collect()
    }

    fn bowler_lines(&self, week: Week) -> Vec<BowlerLine> {
        let books = self.ledger.books(self.ledger.end_of(week));
        let rule = self.ledger.season.rules.league.handicap;
        let line = |name: &Name, team: Option<&Name>, group: Option<Name>| {
            let book = books.get(&name.key()).copied().unwrap_or_default();
            let carried =
                if let Some(Start::Carried(own)) = book.start { own } else { Tally::default() };
            let handicap = rule
                .zip(book.average())
                .map(|(rule, own)| rule.for_group(book.group).handicap(own));
            BowlerLine {
                name: name.clone(),
                team: team.cloned(),
                group,
                tally: carried + book.earlier,
                average: book.average(),
                handicap: handicap.unwrap_or(0),
                points: Points::default(),
                high_game: None,
                high_series: None,
            }
        };
        let members = self.rosters_in(week).into_iter();
        let mut lines: Vec<_> =
            members.map(|(own, team)| line(&own.name, team, own.group.clone())).collect();
        let mut places: HashMap<_, _> = lines.iter().map(|line| line.name.key()).zip(0..).collect();
        for report in self.up_to(week) {
            for night in report.sides.iter().flat_map(|side| &side.bowlers) {
                let at = *places.entry(night.name.key()).or_insert(lines.len());
                if at == lines.len() {
                    lines.push(line(night.name, None, None));
                }
                let line = &mut lines[at];
                let whole =
                    (night.games.len() >= report.length.max(2)).then(|| night.total().scratch);
                line.high_game =
                    line.high_game.max(night.games.iter().map(|(_, own)| own.scratch).max());
                line.high_series = line.high_series.max(whole);
                line.points = line.points + night.points;
            }
        }
        lines
    }
}
