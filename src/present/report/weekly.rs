//! A season's weekly sheet.

use maud::html;

use super::parts::{page, table};
use crate::season::{Section, Standings};

pub fn weekly_sheet(standings: &Standings) -> String {
    let body = html! {
        @for Section { title, table: own } in standings.results() { h2 { (title) } (table(&own)) }
        @for note in standings.notes() { p.soft { (note) } }
        h2 { "Rosters" }
        .halves {
            @for Section { title, table: own } in standings.rosters() { div { h3 { (title) } (table(&own)) } }
        }
        footer { "Averages and handicaps are those for week " (standings.week.next()) ". Made by pindeck." }
    };
    page(standings.season.as_str(), &standings.heading(), body)
}
