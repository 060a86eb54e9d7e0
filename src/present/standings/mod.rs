//! The tables of a season's weekly sheet.

mod matches;
mod rankings;
mod schedule;

pub use matches::{match_remark, matches_table, recap_table, report_of};
pub use rankings::{
    bowlers_table, final_averages, first_half_section, highs, rosters, teams_table,
};
pub use schedule::{next_week_section, numbers_table, plan_of, schedule_table};

use super::Section;
use crate::season::{Reports, Standings, WeekPlan};

/// Returns all of the weekly sheet but the rosters.
// RENAME: result_sections
pub fn results(reports: &Reports, programme: &[WeekPlan], standings: &Standings) -> Vec<Section> {
    let matches_title = if standings.has_handicap { "Matches, with handicap" } else { "Matches" };
    let matches = plan_of(programme, standings.week).map(|plan| matches_table(reports, plan));
    let mut sections = vec![
        Section { title: "Standings".into(), table: teams_table(standings) },
        Section { title: matches_title.into(), table: matches.unwrap_or_default() },
    ];
    sections.extend(highs(standings));
    sections.extend(first_half_section(standings));
    sections.extend(next_week_section(reports.ledger.season, programme, standings));
    sections
}
