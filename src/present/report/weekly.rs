//! What a league prints: its weekly sheet, its schedule, and blank recaps.

use jiff::Timestamp;
use maud::{Markup, html};

use super::parts::{html_page, table_with_links};
use crate::{
    present::{
        Cell, Table,
        standings::{
            first_half_section, high_score_sections, match_remark, next_week_section, plan_of_week,
            recap_table, report_of, roster_sections, schedule_table, team_numbers_table,
            teams_table,
        },
    },
    season::{
        MatchListing, MatchReport, MatchState, Reports, Season, Standings, TeamReport, WeekPlan,
    },
    series::{GameNumber, Series, SeriesId, TeamId},
    text::{capitalize, join, or_blank, or_dash},
};

/// A blank recap has this many games if the league does not say.
const USUAL_GAME_COUNT: usize = 3;

/// Renders one match, with each bowler's games. `address` gives the page that a name links to.
pub(super) fn match_card(
    reports: &Reports,
    plan: &WeekPlan,
    listing: &MatchListing,
    address: &dyn Fn(&str) -> Option<String>,
) -> Markup {
    let report = report_of(reports, listing);
    let mut captions = Vec::new();
    if let Some(lanes) = listing.lanes {
        captions.push(capitalize(lanes.label()));
    }
    let remark = match_remark(plan, listing, report);
    if !remark.is_empty() {
        captions.push(remark);
    }
    html! {
        .match {
            small { (captions.join(" · ")) }
            @match report.filter(|report| report.series.has_begun()) {
                None => h3 { (listing.title()) },
                Some(report) => @for side in &report.sides {
                    h3 { span { (side.name) } span.points { (side.points.won) } }
                    (table_with_links(&side_table(report, side), address))
                },
            }
        }
    }
}

/// Lists a team's bowlers in a match, above a row of the team's totals.
fn side_table(report: &MatchReport, side: &TeamReport) -> Table {
    let label = if report.series.league().handicap.is_some() { "With handicap" } else { "Team" };
    let mut team_row = vec![label.into(), Cell::Empty];
    for index in 0..report.scheduled_games {
        team_row.push(side.games.get(index).map(|game| game.with_handicap()).into());
    }
    team_row.push(side.total().with_handicap().into());

    let mut table = recap_table(report.series, side.team, report.scheduled_games);
    table.rows.push(team_row);
    table
}

/// Renders the page that a league hands out each week: standings, results, highs and rosters.
pub fn weekly_sheet(reports: &Reports, programme: &[WeekPlan], standings: &Standings) -> String {
    let next = next_week_section(reports, programme, standings);
    let earlier =
        programme.iter().filter(|plan| plan.week < standings.week).flat_map(|plan| &plan.matches);
    let postponed = earlier.filter(|listing| listing.state == MatchState::Postponed);
    let make_ups = join(
        postponed.map(|listing| format!("{}, of week {}", listing.title(), listing.week)),
        "; ",
    );
    let side_sections = high_score_sections(standings)
        .into_iter()
        .chain(first_half_section(standings))
        .filter(|section| !section.table.rows.is_empty());
    let body = html! {
        .lead {
            div { h2 { "Standings" } (teams_table(standings)) }
            @if let Some(next) = next { div { h2 { (next.title) } (next.table) } }
        }
        @if let Some(plan) = plan_of_week(programme, standings.week) {
            h2 { "Results of week " (plan.week) }
            .thirds { @for listing in &plan.matches { (match_card(reports, plan, listing, &|_| None)) } }
        }
        @for note in &standings.notes { p.soft { (note) } }
        @if !make_ups.is_empty() { p.soft { "Still to be made up: " (make_ups) "." } }
        .halves {
            @for section in side_sections {
                .highs { h2 { (section.title) } (section.table) }
            }
        }
        h2 { "Rosters, with averages for week " (standings.week.next()) }
        .thirds.rosters { @for section in roster_sections(standings) { div { h3 { (section.title) } (section.table) } } }
    };
    html_page("sheet", standings.season.as_str(), &standings.heading(), body)
}

/// Renders the schedule, above a key to the teams' numbers.
pub(super) fn schedule_body(season: &Season, programme: &[WeekPlan]) -> Markup {
    let numbers = team_numbers_table(season);
    html! {
        p.soft { "Each column is a pair of lanes. The first team starts on the odd lane." }
        (schedule_table(season, programme))
        .teams { @for row in &numbers.rows { span { b { (row[0]) } " " (row[1]) } } }
    }
}

/// Renders the schedule as a page to print.
pub fn schedule_sheet(season: &Season, programme: &[WeekPlan]) -> String {
    html_page("sheet", season.name.as_str(), "Schedule", schedule_body(season, programme))
}

/// Renders one team's half of a recap, with empty boxes for the scores and a spare row.
fn blank_team(series: &Series, team: TeamId) -> Markup {
    let games = GameNumber::first(
        series.league().games.map_or(USUAL_GAME_COUNT, |games| games.get().into()),
    );
    let boxes = html! { @for _ in 0..=games.clone().count() { td {} } };
    let has_handicap = series.league().handicap.is_some();
    let sum_labels: &[&str] = if has_handicap {
        &["Scratch", "Handicap", "Total", "Points"]
    } else {
        &["Total", "Points"]
    };
    let label_span = if has_handicap { 3 } else { 2 };
    html! {
        table.blank {
            thead { tr {
                th.words { (series.team_name(team)) } th { "Avg" } @if has_handicap { th { "Hcp" } }
                @for game in games.clone() { th { (game) } } th { "Total" }
            } }
            tbody {
                @for seat in series.lineup(team, GameNumber::FIRST) {
                    tr {
                        td.words { (series.bowler(seat)) }
                        td { (or_blank(series.average(seat))) }
                        @if has_handicap {
                            td { @if series.average(seat).is_some() { (series.handicap(seat)) } }
                        }
                        (boxes)
                    }
                }
                tr { td {} td {} @if has_handicap { td {} } (boxes) }
                @for label in sum_labels {
                    tr.sum { td colspan=(label_span) { (label) } (boxes) }
                }
            }
        }
    }
}

/// Renders a sheet for each of a week's matches, with names, averages and handicaps filled in.
pub fn blank_recaps(reports: &Reports, plan: &WeekPlan, today: jiff::civil::Date) -> String {
    let ledger = &reports.ledger;
    let body = html! {
        @for listing in &plan.matches {
            @let pairing = listing.pairing(listing.date.unwrap_or(today));
            @let series = ledger.set_up_match(&pairing, SeriesId::default(), Timestamp::UNIX_EPOCH);
            .recap {
                h2 {
                    @if let Some(lanes) = listing.lanes { (capitalize(lanes.label())) " · " }
                    "Week " (plan.week) " · " (or_dash(listing.date))
                }
                .halves { @for team in series.bowling_teams() { div { (blank_team(&series, team)) p.soft { "Captain's signature" } } } }
            }
        }
    };
    html_page("sheet", ledger.season.name.as_str(), "Recap sheets", body)
}
