//! A league as static pages: the standings, and a page for each week, team and bowler.

use std::collections::HashMap;

use maud::{Markup, html};
use rayon::prelude::*;

use super::{
    parts::{chart, framed, linked},
    weekly::{match_card, schedule_body},
};
use crate::{
    present::{Align, Cell, Table, standings::*},
    season::{BowlerLine, BowlerNight, MatchReport, Reports, Standings, TeamLine, WeekPlan},
    series::{Digest, Week},
    stats::Plot,
    text::{Name, counted, listed, or_dash},
};

/// A file's name, and its text.
type Page = (String, String);

struct Site<'a> {
    reports: &'a Reports<'a>,
    programme: Vec<WeekPlan>,
    latest: Standings,
    /// Each team's and bowler's page, by their name.
    teams: HashMap<String, String>,
    bowlers: HashMap<String, String>,
}

/// A digest, since a name may have letters that a file or an address cannot.
fn file(kind: &str, name: &Name) -> (String, String) {
    (name.to_string(), format!("{kind}-{}.html", Digest::derived([name.key()])))
}

fn week_file(week: Week) -> String {
    format!("league-week-{week}.html")
}

pub fn site(reports: &Reports) -> Vec<Page> {
    let latest = reports.standings(reports.ledger.last_week().unwrap_or_default());
    let site = Site {
        reports,
        programme: reports.programme(),
        teams: latest.teams.iter().map(|team| file("team", &team.name)).collect(),
        bowlers: latest.bowlers.iter().map(|bowler| file("bowler", &bowler.name)).collect(),
        latest,
    };
    let mut nights = HashMap::<_, Vec<_>>::new();
    for report in &reports.matches {
        for night in report.sides.iter().flat_map(|side| &side.bowlers) {
            nights.entry(night.name.key()).or_default().push((report, night));
        }
    }
    let mut pages = vec![site.front(), site.averages(), site.schedule()];
    pages.par_extend(site.weeks().collect::<Vec<_>>().par_iter().map(|plan| site.week(plan)));
    pages.extend(site.latest.teams.iter().map(|team| site.team(team)));
    pages.par_extend(site.latest.bowlers.par_iter().map(|bowler| {
        site.bowler(bowler, nights.get(&bowler.name.key()).map_or(&[], Vec::as_slice))
    }));
    pages
}

impl Site<'_> {
    /// Those with a match that has been set up.
    fn weeks(&self) -> impl Iterator<Item = &WeekPlan> {
        self.programme.iter().filter(|plan| plan.matches.iter().any(|own| own.series.is_some()))
    }

    fn with_teams(&self, table: &Table) -> Markup {
        linked(table, |name| self.teams.get(name).cloned())
    }

    fn with_bowlers(&self, table: &Table) -> Markup {
        linked(table, |name| self.bowlers.get(name).or(self.teams.get(name)).cloned())
    }

    fn page(&self, name: String, title: &str, subtitle: &str, body: Markup) -> Page {
        let body = html! {
            nav {
                a href="index.html" { "Standings" }
                a href="averages.html" { "Averages" }
                a href="schedule.html" { "Weeks" }
            }
            (body)
        };
        (name, framed("site", title, subtitle, body))
    }

    fn highs(&self, standings: &Standings, which: usize) -> Markup {
        let section = &highs(standings)[which];
        html! { @if !section.table.rows.is_empty() { .highs { h2 { (section.title) } (section.table) } } }
    }

    fn front(&self) -> Page {
        let (latest, season) = (&self.latest, self.reports.ledger.season);
        let body = html! {
            (self.with_teams(&teams_table(latest)))
            @if let Some(plan) = self.weeks().find(|plan| plan.week == latest.week) {
                h2 { a href=(week_file(plan.week)) { "Results of week " (plan.week) } }
                (self.with_teams(&matches_table(self.reports, plan)))
            }
            @for section in next_week(season, &self.programme, latest).into_iter().chain(first_half(latest)) {
                h2 { (section.title) } (self.with_teams(&section.table))
            }
            (self.highs(latest, 1))
        };
        self.page("index.html".into(), season.name.as_str(), &latest.heading(), body)
    }

    fn averages(&self) -> Page {
        let body = html! { @for section in rosters(&self.latest) { h2 { (section.title) } (self.with_bowlers(&section.table)) } };
        let subtitle = format!("{} · for week {}", self.latest.season, self.latest.week.next());
        self.page("averages.html".into(), "Averages", &subtitle, body)
    }

    fn schedule(&self) -> Page {
        let season = self.reports.ledger.season;
        let body = html! {
            h2 { "Results" }
            nav { @for plan in self.weeks() { a href=(week_file(plan.week)) { "Week " (plan.week) } } }
            @if !season.schedule.0.is_empty() { h2 { "Schedule" } (schedule_body(season, &self.programme)) }
        };
        self.page("schedule.html".into(), "Weeks", season.name.as_str(), body)
    }

    fn week(&self, plan: &WeekPlan) -> Page {
        let standings = self.reports.standings(plan.week);
        let address = |name: &str| self.bowlers.get(name).cloned();
        let body = html! {
            .halves { @for listing in &plan.matches { (match_card(self.reports, plan, listing, &address)) } }
            @for note in &standings.notes { p.soft { (note) } }
            h2 { "Standings after this week" }
            (self.with_teams(&teams_table(&standings)))
            (self.highs(&standings, 0))
        };
        self.page(week_file(plan.week), &standings.heading(), standings.season.as_str(), body)
    }

    fn team(&self, team: &TeamLine) -> Page {
        let listings =
            self.programme.iter().flat_map(|plan| plan.matches.iter().map(move |own| (plan, own)));
        let rows = listings.filter(|(_, own)| own.has_team(&team.name)).map(|(plan, own)| {
            let report = report_of(self.reports, own);
            let side =
                report.and_then(|own| own.sides.iter().find(|side| side.name.is(&team.name)));
            (plan, own, report, side.filter(|side| !side.games.is_empty()))
        });
        let rows: Vec<_> = rows.collect();
        let matches = Table::of(&rows)
            .column("Week", Align::Left, |(plan, ..)| plan.week.number())
            .words("Against", |(_, own, ..)| {
                listed(own.names().iter().filter(|name| !name.is(&team.name)), "")
            })
            .figures("Pins", |(.., side)| {
                side.map_or(Cell::Empty, |side| side.total().with_handicap().into())
            })
            .figures("Points", |(.., side)| side.map_or(Cell::Empty, |side| side.points.won.into()))
            .words("", |&(plan, own, report, side)| match side {
                None if own.is_open() => listed(
                    own.date
                        .map(|day| day.strftime("%-d %b").to_string())
                        .into_iter()
                        .chain(own.lanes.map(|own| own.label())),
                    ", ",
                ),
                _ => remark(plan, own, report),
            })
            .build();
        let roster = rosters(&self.latest).into_iter().find(|own| own.title == team.name.as_str());
        let body = html! {
            @if let Some(roster) = roster { h2 { "Bowlers" } (self.with_bowlers(&roster.table)) }
            h2 { "Matches" } (self.with_teams(&matches))
        };
        let points = team.record.points;
        let subtitle = format!(
            "{} · place {} · won {}, lost {}",
            self.latest.season, team.place, points.won, points.lost
        );
        self.page(file("team", &team.name).1, team.name.as_str(), &subtitle, body)
    }

    fn bowler(&self, bowler: &BowlerLine, nights: &[(&MatchReport, &BowlerNight)]) -> Page {
        let games = nights.iter().map(|(report, _)| report.scheduled_games).max().unwrap_or(0);
        let mut table = Table::of(nights)
            .column("Week", Align::Left, |(report, _)| report.week.number())
            .figures("Avg", |(report, night)| report.series.average(night.games[0].0));
        for game in 0..games {
            table = table.figures(&format!("Game {}", game + 1), |(_, night)| {
                night
                    .games
                    .iter()
                    .find(|(seat, _)| seat.game.index() == game)
                    .map(|(_, own)| own.scratch)
            });
        }
        let table = table.figures("Series", |(_, night)| night.total().scratch).build();
        let figures = [
            ("Average", or_dash(bowler.average)),
            ("Games", bowler.tally.games.to_string()),
            ("High game", or_dash(bowler.high_game)),
            ("High series", or_dash(bowler.high_series)),
        ];
        let description = "A dot for each game, and a line for the season's average so far.";
        let body = html! {
            .tiles { @for (label, value) in figures { div { small { (label) } b { (value) } } } }
            @if nights.len() > 1 { (chart(&plot(nights), description)) small { (description) } }
            @if !nights.is_empty() { h2 { (counted(nights.len(), "night")) } (table) }
        };
        let subtitle = format!(
            "{} · {}",
            self.latest.season,
            bowler.team.as_ref().map_or("substitute", Name::as_str)
        );
        self.page(file("bowler", &bowler.name).1, bowler.name.as_str(), &subtitle, body)
    }
}

fn plot(nights: &[(&MatchReport, &BowlerNight)]) -> Plot {
    let (mut plot, mut average, mut pins) = (Plot::default(), Vec::new(), 0.0);
    for (at, (report, night)) in nights.iter().enumerate() {
        let across = (at as f64 + 0.3) / (nights.len() as f64 - 0.4);
        plot.dots.extend(night.games.iter().map(|(_, own)| (across, own.scratch.into())));
        pins += f64::from(night.total().scratch);
        average.push((across, pins / plot.dots.len() as f64));
        plot.labels.push((across, format!("Wk {}", report.week)));
    }
    Plot { lines: vec![average], ..plot }
}
