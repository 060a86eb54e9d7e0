//! A season's weekly sheet.

use maud::html;

use super::parts::page;
use crate::{
    present::standings::{results, rosters},
    season::Standings,
};

pub fn weekly_sheet(standings: &Standings) -> String {
    let body = html! {
        @for section in results(standings) { h2 { (section.title) } (section.table) }
        @for note in standings.notes() { p.soft { (note) } }
        h2 { "Rosters" }
        .halves {
            @for section in rosters(standings) { div { h3 { (section.title) } (section.table) } }
        }
        footer { "Averages and handicaps are those for week " (standings.week.next()) ". Made by pindeck." }
    };
    page(standings.season.as_str(), &standings.heading(), body)
}
