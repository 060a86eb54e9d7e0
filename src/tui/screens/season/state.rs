//! What the Season screen shows, and what that was worked out from.

use crate::{
    present::{
        Table,
        standings::{matches_table, plan_of},
    },
    season::{Rescoring, Season, Standings, WeekPlan},
    series::Week,
    store::Library,
    tui::commands::Command,
};

pub struct SeasonState {
    pub changes: u64,
    pub asked: Option<Week>,
    pub season: Season,
    /// Of the week in view or, if that is still to come, of the last that was bowled.
    pub standings: Standings,
    pub programme: Vec<WeekPlan>,
    pub week: Week,
    pub matches: Table,
    pub rescorings: Vec<Rescoring>,
    /// The last that is scheduled or has a match.
    pub final_week: Week,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SeasonPage {
    #[default]
    Standings,
    Matches,
    Averages,
    Highs,
    Schedule,
    Corrections,
}

const PAGES: [(SeasonPage, Command); 6] = [
    (SeasonPage::Standings, Command::Standings),
    (SeasonPage::Matches, Command::Matches),
    (SeasonPage::Averages, Command::Averages),
    (SeasonPage::Highs, Command::SeasonHighs),
    (SeasonPage::Schedule, Command::Schedule),
    (SeasonPage::Corrections, Command::Corrections),
];

impl SeasonState {
    pub fn new(season: &Season, asked: Option<Week>, library: &Library) -> SeasonState {
        let reports = library.ledger(season).reports();
        let programme = reports.programme();
        let final_week = programme.last().map(|last| last.week).unwrap_or_default();
        let week = asked.or(reports.ledger.last_week()).unwrap_or_default().min(final_week);
        let bowled = reports.up_to(week).last().map_or(Week::default(), |last| last.week);
        SeasonState {
            changes: library.generation(),
            asked,
            season: season.clone(),
            standings: reports.standings(bowled),
            matches: plan_of(&programme, week)
                .map(|plan| matches_table(&reports, plan))
                .unwrap_or_default(),
            programme,
            week,
            rescorings: reports.ledger.rescorings(),
            final_week,
        }
    }

    pub fn plan(&self) -> Option<&WeekPlan> {
        plan_of(&self.programme, self.week)
    }

    /// Corrections is there only while there are some.
    pub fn pages(&self) -> &'static [(SeasonPage, Command)] {
        &PAGES[..PAGES.len() - usize::from(self.rescorings.is_empty())]
    }
}
