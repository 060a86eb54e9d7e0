//! The tables of a season's weekly sheet.

mod matches;
mod rankings;
mod schedule;

pub use matches::{RecapRow, matches_table, recap_rows, report_of, score_cell};
pub use rankings::{
    averages_by_merit, bowlers_by_merit, bowlers_table, final_averages_table, first_half_section,
    high_score_sections, roster_sections, roster_table, teams_table,
};
pub use schedule::{next_week_section, plan_of_week, schedule_table, team_numbers_table};

use super::TitledTable;
use crate::season::{Reports, Standings, WeekPlan};

/// Returns all of the weekly sheet but the rosters.
pub fn result_sections(
    reports: &Reports,
    programme: &[WeekPlan],
    standings: &Standings,
) -> Vec<TitledTable> {
    let matches_title = if standings.has_handicap { "Matches, with handicap" } else { "Matches" };
    let matches = plan_of_week(programme, standings.week).map(|plan| matches_table(reports, plan));
    let mut sections = vec![
        TitledTable { title: "Standings".into(), table: teams_table(standings) },
        TitledTable { title: matches_title.into(), table: matches.unwrap_or_default() },
    ];
    sections.extend(high_score_sections(standings));
    sections.extend(first_half_section(standings));
    sections.extend(next_week_section(reports, programme, standings));
    sections
}
