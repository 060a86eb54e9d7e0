//! What a league prints: its weekly sheet, its schedule, and blank recaps.

use jiff::Timestamp;
use maud::{Markup, html};

use super::parts::{framed, linked};
use crate::{
    present::{Cell, standings::*},
    season::{Listing, MatchState, Reports, Season, Standings, WeekPlan},
    series::{GameNumber, Series, SeriesId, TeamId},
    text::{listed, or_dash, sentence},
};

/// One match, with each bowler's games. `address` is where a name links to.
pub(super) fn match_card(
    reports: &Reports,
    plan: &WeekPlan,
    listing: &Listing,
    address: &dyn Fn(&str) -> Option<String>,
) -> Markup {
    let report = report_of(reports, listing);
    let about =
        [listing.lanes.map(|lanes| sentence(lanes.label())), Some(remark(plan, listing, report))];
    html! {
        .match {
            small { (listed(about.into_iter().flatten().filter(|own| !own.is_empty()), " · ")) }
            @match report.filter(|own| own.series.has_begun()) {
                None => h3 { (listing.title()) },
                Some(report) => @for side in &report.sides {
                    @let mut table = recap_table(report.series, side.team, report.scheduled_games);
                    @let label = if report.series.league.handicap.is_some() { "With handicap" } else { "Team" };
                    @let games = (0..report.scheduled_games).map(|game| side.games.get(game).map(|own| own.with_handicap()).into());
                    @let () = table.rows.push([label.into(), Cell::Empty].into_iter().chain(games).chain([side.total().with_handicap().into()]).collect());
                    h3 { span { (side.name) } span.points { (side.points.won) } }
                    (linked(&table, address))
                },
            }
        }
    }
}

pub fn weekly_sheet(reports: &Reports, programme: &[WeekPlan], standings: &Standings) -> String {
    let next = next_week(reports.ledger.season, programme, standings);
    let earlier =
        programme.iter().filter(|plan| plan.week < standings.week).flat_map(|plan| &plan.matches);
    let owed = earlier.filter(|own| own.state == MatchState::Postponed);
    let owed = listed(owed.map(|own| format!("{}, of week {}", own.title(), own.week)), "; ");
    let body = html! {
        .lead {
            div { h2 { "Standings" } (teams_table(standings)) }
            @if let Some(next) = next { div { h2 { (next.title) } (next.table) } }
        }
        @if let Some(plan) = plan_of(programme, standings.week) {
            h2 { "Results of week " (plan.week) }
            .thirds { @for listing in &plan.matches { (match_card(reports, plan, listing, &|_| None)) } }
        }
        @for note in &standings.notes { p.soft { (note) } }
        @if !owed.is_empty() { p.soft { "Still to be made up: " (owed) "." } }
        .halves {
            @for section in highs(standings).into_iter().chain(first_half(standings)).filter(|own| !own.table.rows.is_empty()) {
                .highs { h2 { (section.title) } (section.table) }
            }
        }
        h2 { "Rosters, with averages for week " (standings.week.next()) }
        .thirds.rosters { @for section in rosters(standings) { div { h3 { (section.title) } (section.table) } } }
    };
    framed("sheet", standings.season.as_str(), &standings.heading(), body)
}

pub(super) fn schedule_body(season: &Season, programme: &[WeekPlan]) -> Markup {
    let numbers = numbers_table(season);
    html! {
        p.soft { "Each column is a pair of lanes. The first team starts on the odd lane." }
        (schedule_table(season, programme))
        .teams { @for row in &numbers.rows { span { b { (row[0]) } " " (row[1]) } } }
    }
}

pub fn schedule_sheet(season: &Season, programme: &[WeekPlan]) -> String {
    framed("sheet", season.name.as_str(), "Schedule", schedule_body(season, programme))
}

fn blank_team(series: &Series, team: TeamId) -> Markup {
    let games = GameNumber::first(series.league.games.map_or(3, |games| games.get().into()));
    let boxes = html! { @for _ in 0..=games.clone().count() { td {} } };
    let has_handicap = series.league.handicap.is_some();
    let sums = ["Scratch", "Handicap", "Total", "Points"];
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
                        td { (listed(series.average(seat), "")) }
                        @if has_handicap { td { (listed(series.average(seat).map(|_| series.handicap(seat)), "")) } }
                        (boxes)
                    }
                }
                tr { td {} td {} @if has_handicap { td {} } (boxes) }
                @for sum in sums.iter().skip(if has_handicap { 0 } else { 2 }) {
                    tr.sum { td colspan=(2 + u8::from(has_handicap)) { (sum) } (boxes) }
                }
            }
        }
    }
}

/// A sheet for each of a week's matches, with names, averages and handicaps filled in.
pub fn blank_recaps(reports: &Reports, plan: &WeekPlan, today: jiff::civil::Date) -> String {
    let ledger = &reports.ledger;
    let body = html! {
        @for listing in &plan.matches {
            @let series = ledger.set_up(&listing.pairing(listing.date.unwrap_or(today)), SeriesId::default(), Timestamp::UNIX_EPOCH);
            .recap {
                h2 { (listed(listing.lanes.map(|own| sentence(own.label()) + " · "), "")) "Week " (plan.week) " · " (or_dash(listing.date)) }
                .halves { @for team in series.team_ids() { div { (blank_team(&series, team)) p.soft { "Captain's signature" } } } }
            }
        }
    };
    framed("sheet", ledger.season.name.as_str(), "Recap sheets", body)
}
