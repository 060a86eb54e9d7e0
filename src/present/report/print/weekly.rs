//! The sheet that a league hands out each week.

use maud::html;

use super::printed_page;
use crate::{
    present::{
        report::league::{
            Links, averages_block, first_half_block, highs_block, match_cards, news_block,
            next_week_block, overdue_block, standings_block,
        },
        standings::plan_of_week,
    },
    season::{Reports, Standings, WeekPlan},
};

/// Renders the standings, the next week's lanes, the results, the highs and the rosters.
pub fn weekly_sheet(reports: &Reports, programme: &[WeekPlan], standings: &Standings) -> String {
    let links = &Links::default();
    let now = reports.ledger.now_in(programme);
    let week = standings.week;
    let has_begun = now.latest_week.is_some();
    // An earlier week's sheet looks ahead to the week that came after it.
    let next = if Some(week) < now.latest_week {
        let schedule = &reports.ledger.season.schedule;
        plan_of_week(programme, week.next()).filter(|plan| schedule.week(plan.week).is_some())
    } else {
        now.next.as_ref()
    };
    let overdue: Vec<_> = now.overdue.iter().filter(|listing| listing.week <= week).collect();
    let [week_highs, season_highs] = &standings.highs;
    let content = html! {
        (news_block(standings))
        .columns {
            div { (standings_block("Standings", standings, links)) }
            div {
                @if let Some(plan) = next { (next_week_block(reports, plan, links)) }
                (overdue_block(reports, &overdue, links))
            }
        }
        @if has_begun && let Some(plan) = plan_of_week(programme, week) {
            h2 { "Results of week " (week) small { "A shaded total won its game, or the series." } }
            (match_cards(reports, plan, links))
        }
        @for note in &standings.notes { p.note { (note) } }
        (highs_block("The week's highs", week_highs, links))
        (highs_block("The season's highs", season_highs, links))
        (first_half_block(standings, links))
        h2 { "Rosters" @if has_begun { ", with averages after week " (week) } }
        (averages_block(standings, links))
    };
    let subject = if has_begun { standings.heading() } else { "Before opening night".into() };
    printed_page(&standings.season, &subject, content)
}
