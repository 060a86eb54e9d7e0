//! Blank recap sheets, for the captains to fill in.

use jiff::{Timestamp, civil::Date};
use maud::{Markup, html};

use super::printed_page;
use crate::{
    present::report::league::{date_and_lanes, remark_tag},
    season::{Reports, WeekPlan},
    series::{GameNumber, Series, SeriesId, TeamId},
    text::or_blank,
};

/// A blank recap has this many games if the league does not say.
const USUAL_GAME_COUNT: usize = 3;

/// Renders a sheet for each of a week's matches, with names, averages and handicaps filled in.
pub fn blank_recaps(reports: &Reports, plan: &WeekPlan, today: Date) -> String {
    let ledger = &reports.ledger;
    let content = html! {
        @for listing in &plan.matches {
            @let pairing = listing.pairing(listing.date.unwrap_or(today));
            @let series = ledger.set_up_match(&pairing, SeriesId::default(), Timestamp::UNIX_EPOCH);
            .recap {
                h2 { (date_and_lanes(listing)) " " (remark_tag(reports, listing)) }
                .pairs { @for team in series.bowling_teams() { (blank_team(&series, team)) } }
            }
        }
    };
    printed_page(&ledger.season.name, "Recap sheets", content)
}

/// Renders one team's half of a recap, with empty boxes for the scores and a spare row.
fn blank_team(series: &Series, team: TeamId) -> Markup {
    let game_count = series.league().games.map_or(USUAL_GAME_COUNT, |games| games.get().into());
    let boxes = html! { @for _ in 0..=game_count { td {} } };
    let has_handicap = series.league().handicap.is_some();
    let sum_labels: &[&str] = if has_handicap {
        &["Scratch", "Handicap", "Total", "Points"]
    } else {
        &["Total", "Points"]
    };
    let label_span = if has_handicap { 3 } else { 2 };
    let score_to_beat = series.score_to_beat(team, GameNumber::FIRST);
    html! {
        div {
            table.blank {
                thead { tr {
                    th.name { (series.team_name(team)) } th { "Avg" } @if has_handicap { th { "Hcp" } }
                    @for game in GameNumber::first(game_count) { th.box { (game) } }
                    th.box { "Total" }
                } }
                tbody {
                    @for seat in series.lineup(team, GameNumber::FIRST) {
                        tr {
                            td.name { (series.bowler(seat)) }
                            td { (or_blank(series.average(seat))) }
                            @if has_handicap {
                                td { @if series.average(seat).is_some() { (series.handicap(seat)) } }
                            }
                            (boxes)
                        }
                    }
                    tr { td {} td {} @if has_handicap { td {} } (boxes) }
                    @for label in sum_labels { tr.sum { td colspan=(label_span) { (label) } (boxes) } }
                }
            }
            @if let Some(pins) = score_to_beat {
                p {
                    b { "Bye. Score to beat: " (pins) " a game" } ", scratch. Reaching it earns the point. "
                    "It is for these averages, and changes with the lineup."
                }
            }
            p.signature { "Captain's signature" }
        }
    }
}
