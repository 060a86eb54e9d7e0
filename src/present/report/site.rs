//! A league as static pages: the standings, and a page for each week, team and bowler.

use std::collections::HashMap;

use maud::{Markup, html};
use rayon::prelude::*;

use super::{
    parts::{html_page, svg_chart, table_with_links},
    weekly::{match_card, schedule_body},
};
use crate::{
    present::{
        Align, Cell, Table, TitledTable,
        standings::{
            first_half_section, high_score_sections, match_remark, matches_table,
            next_week_section, report_of, roster_sections, teams_table,
        },
    },
    season::{
        BowlerLine, BowlerNight, MatchListing, MatchReport, Reports, Standings, TeamLine,
        TeamReport, WeekPlan,
    },
    series::{Digest, Week},
    stats::Plot,
    text::{Name, join, or_dash, pluralize},
};

/// A file's name, and its text.
type SiteFile = (String, String);

/// What the pages of a site are made from.
struct Site<'a> {
    reports: &'a Reports<'a>,
    programme: Vec<WeekPlan>,
    latest: Standings,
    /// The file of each team's page, by the team's name.
    team_files: HashMap<String, String>,
    /// The file of each bowler's page, by the bowler's name.
    bowler_files: HashMap<String, String>,
}

/// Names the page of a team or a bowler. It uses a digest, since a name may have letters that a
/// file or an address cannot.
fn file_name(kind: &str, name: &Name) -> String {
    format!("{kind}-{}.html", Digest::derived([name.key()]))
}

fn week_file(week: Week) -> String {
    format!("league-week-{week}.html")
}

/// Renders every page of a league's site.
pub fn site_pages(reports: &Reports) -> Vec<SiteFile> {
    let latest = reports.standings(reports.now().sheet_week());
    let site = Site {
        reports,
        programme: reports.programme(),
        team_files: latest
            .teams
            .iter()
            .map(|team| (team.name.to_string(), file_name("team", &team.name)))
            .collect(),
        bowler_files: latest
            .bowlers
            .iter()
            .map(|bowler| (bowler.name.to_string(), file_name("bowler", &bowler.name)))
            .collect(),
        latest,
    };
    let mut nights = HashMap::<_, Vec<_>>::new();
    for report in &reports.matches {
        for night in report.sides.iter().flat_map(|side| &side.bowlers) {
            nights.entry(night.name.key()).or_default().push((report, night));
        }
    }
    let mut pages = vec![site.front_page(), site.averages_page(), site.schedule_page()];
    pages.par_extend(
        site.weeks_with_results().collect::<Vec<_>>().par_iter().map(|plan| site.week_page(plan)),
    );
    pages.extend(site.latest.teams.iter().map(|team| site.team_page(team)));
    pages.par_extend(site.latest.bowlers.par_iter().map(|bowler| {
        site.bowler_page(bowler, nights.get(&bowler.name.key()).map_or(&[], Vec::as_slice))
    }));
    pages
}

impl Site<'_> {
    /// Returns the weeks with a match that has been set up.
    fn weeks_with_results(&self) -> impl Iterator<Item = &WeekPlan> {
        self.programme
            .iter()
            .filter(|plan| plan.matches.iter().any(|listing| listing.series.is_some()))
    }

    fn link_teams(&self, table: &Table) -> Markup {
        table_with_links(table, |name| self.team_files.get(name).cloned())
    }

    fn link_bowlers_and_teams(&self, table: &Table) -> Markup {
        table_with_links(table, |name| {
            self.bowler_files.get(name).or(self.team_files.get(name)).cloned()
        })
    }

    /// Makes the file called `name`, with the site's navigation above `body`.
    fn page(&self, name: String, title: &str, subtitle: &str, body: Markup) -> SiteFile {
        let body = html! {
            nav {
                a href="index.html" { "Standings" }
                a href="averages.html" { "Averages" }
                a href="schedule.html" { "Weeks" }
            }
            (body)
        };
        (name, html_page("site", title, subtitle, body))
    }

    fn front_page(&self) -> SiteFile {
        let latest = &self.latest;
        let next_week = next_week_section(self.reports, &self.programme, latest);
        let [_, season_highs] = high_score_sections(latest);
        let body = html! {
            (self.link_teams(&teams_table(latest)))
            @if let Some(plan) = self.weeks_with_results().find(|plan| plan.week == latest.week) {
                h2 { a href=(week_file(plan.week)) { "Results of week " (plan.week) } }
                (self.link_teams(&matches_table(self.reports, plan)))
            }
            @for section in next_week.into_iter().chain(first_half_section(latest)) {
                h2 { (section.title) } (self.link_teams(&section.table))
            }
            (highs_block(&season_highs))
        };
        self.page(
            "index.html".into(),
            self.reports.ledger.season.name.as_str(),
            &latest.heading(),
            body,
        )
    }

    fn averages_page(&self) -> SiteFile {
        let body = html! { @for section in roster_sections(&self.latest) { h2 { (section.title) } (self.link_bowlers_and_teams(&section.table)) } };
        let subtitle = format!("{} · for week {}", self.latest.season, self.latest.week.next());
        self.page("averages.html".into(), "Averages", &subtitle, body)
    }

    fn schedule_page(&self) -> SiteFile {
        let season = self.reports.ledger.season;
        let body = html! {
            h2 { "Results" }
            nav { @for plan in self.weeks_with_results() { a href=(week_file(plan.week)) { "Week " (plan.week) } } }
            @if !season.schedule.0.is_empty() { h2 { "Schedule" } (schedule_body(season, &self.programme)) }
        };
        self.page("schedule.html".into(), "Weeks", season.name.as_str(), body)
    }

    fn week_page(&self, plan: &WeekPlan) -> SiteFile {
        let standings = self.reports.standings(plan.week);
        let [week_highs, _] = high_score_sections(&standings);
        let address = |name: &str| self.bowler_files.get(name).cloned();
        let body = html! {
            .halves { @for listing in &plan.matches { (match_card(self.reports, plan, listing, &address)) } }
            @for note in &standings.notes { p.soft { (note) } }
            h2 { "Standings after this week" }
            (self.link_teams(&teams_table(&standings)))
            (highs_block(&week_highs))
        };
        self.page(week_file(plan.week), &standings.heading(), standings.season.as_str(), body)
    }

    /// Lists a team's matches through the season, both bowled and to come.
    fn team_matches_table(&self, team: &Name) -> Table {
        let mut rows = Vec::new();
        for plan in &self.programme {
            for listing in plan.matches.iter().filter(|listing| listing.has_team(team)) {
                let report = report_of(self.reports, listing);
                let side = report
                    .and_then(|report| report.sides.iter().find(|side| side.name.is_same_as(team)))
                    .filter(|side| !side.games.is_empty());
                let remark = if side.is_none() && listing.awaits_scores() {
                    date_and_lanes(listing)
                } else {
                    match_remark(plan, listing, report)
                };
                let opponent =
                    join(listing.team_names().iter().filter(|name| !name.is_same_as(team)), "");
                rows.push(TeamMatch { week: plan.week, opponent, side, remark });
            }
        }
        Table::of(&rows)
            .column("Week", Align::Left, |row| row.week.number())
            .text_column("Against", |row| &row.opponent)
            .figure_column("Pins", |row| {
                row.side.map_or(Cell::Empty, |side| side.total().with_handicap().into())
            })
            .figure_column("Points", |row| {
                row.side.map_or(Cell::Empty, |side| side.points.won.into())
            })
            .text_column("", |row| &row.remark)
            .build()
    }

    fn team_page(&self, team: &TeamLine) -> SiteFile {
        let matches = self.team_matches_table(&team.name);
        let roster = roster_sections(&self.latest)
            .into_iter()
            .find(|roster| roster.title == team.name.as_str());
        let body = html! {
            @if let Some(roster) = roster { h2 { "Bowlers" } (self.link_bowlers_and_teams(&roster.table)) }
            h2 { "Matches" } (self.link_teams(&matches))
        };
        let points = team.record.points;
        let subtitle = format!(
            "{} · place {} · won {}, lost {}",
            self.latest.season, team.place, points.won, points.lost
        );
        self.page(file_name("team", &team.name), team.name.as_str(), &subtitle, body)
    }

    fn bowler_page(
        &self,
        bowler: &BowlerLine,
        nights: &[(&MatchReport, &BowlerNight)],
    ) -> SiteFile {
        let table = nights_table(nights);
        let figures = [
            ("Average", or_dash(bowler.average)),
            ("Games", bowler.tally.games.to_string()),
            ("High game", or_dash(bowler.high_game)),
            ("High series", or_dash(bowler.high_series)),
        ];
        let description = "A dot for each game, and a line for the season's average so far.";
        let body = html! {
            .tiles { @for (label, value) in figures { div { small { (label) } b { (value) } } } }
            @if nights.len() > 1 { (svg_chart(&average_plot(nights), description)) small { (description) } }
            @if !nights.is_empty() { h2 { (pluralize(nights.len(), "night")) } (table) }
        };
        let subtitle = format!(
            "{} · {}",
            self.latest.season,
            bowler.team.as_ref().map_or("substitute", Name::as_str)
        );
        self.page(file_name("bowler", &bowler.name), bowler.name.as_str(), &subtitle, body)
    }
}

/// One match on a team's page.
struct TeamMatch<'a> {
    week: Week,
    opponent: String,
    /// The team's part in the match, once it has finished a game.
    side: Option<&'a TeamReport<'a>>,
    remark: String,
}

/// Says when and where a match is to be bowled.
fn date_and_lanes(listing: &MatchListing) -> String {
    let mut parts = Vec::new();
    if let Some(date) = listing.date {
        parts.push(date.strftime("%-d %b").to_string());
    }
    if let Some(lanes) = listing.lanes {
        parts.push(lanes.label());
    }
    parts.join(", ")
}

/// Renders a section of high scores, unless it is empty.
fn highs_block(section: &TitledTable) -> Markup {
    html! { @if !section.table.rows.is_empty() { .highs { h2 { (section.title) } (section.table) } } }
}

/// Lists a bowler's games, with a row for each night.
fn nights_table(nights: &[(&MatchReport, &BowlerNight)]) -> Table {
    let game_count = nights.iter().map(|(report, _)| report.scheduled_games).max().unwrap_or(0);
    let mut table = Table::of(nights)
        .column("Week", Align::Left, |(report, _)| report.week.number())
        .figure_column("Avg", |(report, night)| {
            let (first_seat, _) = night.games[0];
            report.series.average(first_seat)
        });
    for index in 0..game_count {
        table = table.figure_column(&format!("Game {}", index + 1), |(_, night)| {
            let game = night.games.iter().find(|(seat, _)| seat.game.index() == index);
            game.map(|(_, totals)| totals.scratch)
        });
    }
    table.figure_column("Series", |(_, night)| night.total().scratch).build()
}

/// Plots a dot for each of a bowler's games, and a line for their average so far.
fn average_plot(nights: &[(&MatchReport, &BowlerNight)]) -> Plot {
    let mut plot = Plot::default();
    let mut averages = Vec::new();
    let mut pins = 0.0;
    for (index, (report, night)) in nights.iter().enumerate() {
        // The nights are a step apart, with 0.3 of a step to spare at each side.
        let across = (index as f64 + 0.3) / (nights.len() as f64 - 0.4);
        plot.dots.extend(night.games.iter().map(|(_, totals)| (across, totals.scratch.into())));
        pins += f64::from(night.total().scratch);
        averages.push((across, pins / plot.dots.len() as f64));
        plot.labels.push((across, format!("Wk {}", report.week)));
    }
    Plot { lines: vec![averages], ..plot }
}
