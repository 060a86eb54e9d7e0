//! The schedule as a grid to pin up, with a key to the teams' numbers.

use maud::html;

use super::printed_page;
use crate::{
    present::standings::{schedule_table, team_numbers_table},
    season::{Season, WeekPlan},
};

/// Renders the schedule as a page to print.
pub fn schedule_sheet(season: &Season, programme: &[WeekPlan]) -> String {
    let numbers = team_numbers_table(season);
    let content = html! {
        .teams { @for row in &numbers.rows { span { b { (row[0]) } " " (row[1]) } } }
        p.note { "Each column is a pair of lanes. The first team starts on the odd lane." }
        .grid { (schedule_table(season, programme)) }
    };
    printed_page(&season.name, "Schedule", content)
}
