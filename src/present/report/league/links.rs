//! The names of a site's files, and the links that lead to them.

use std::collections::{BTreeSet, HashMap};

use maud::{Markup, Render, html};

use crate::{
    season::{MatchListing, Standings, WeekPlan},
    series::{Digest, SeriesId, Week},
    text::Name,
};

/// The pages that can be linked to. A printed sheet has the default, which is none.
#[derive(Default)]
pub struct Links {
    /// The file of each team's page, by the key of its name.
    teams: HashMap<String, String>,
    /// The file of each bowler's page, by the key of their name.
    bowlers: HashMap<String, String>,
    weeks: BTreeSet<Week>,
}

pub fn team_file(team: &Name) -> String {
    file_name("team", team)
}

pub fn bowler_file(bowler: &Name) -> String {
    file_name("bowler", bowler)
}

pub fn week_file(week: Week) -> String {
    format!("league-week-{week}.html")
}

/// It uses a digest, since a name may have letters that a file or an address cannot.
fn file_name(kind: &str, name: &Name) -> String {
    format!("{kind}-{}.html", Digest::derived([name.key()]))
}

/// Returns the id of a match's card on its week's page.
fn match_anchor(series: SeriesId) -> String {
    format!("match-{series}")
}

impl Links {
    /// A site has a page for each team, each bowler, and each week with a match that is set up.
    pub fn of_site(standings: &Standings, programme: &[WeekPlan]) -> Links {
        let mut links = Links::default();
        for team in &standings.teams {
            links.teams.insert(team.name.key(), team_file(&team.name));
        }
        for bowler in &standings.bowlers {
            links.bowlers.insert(bowler.name.key(), bowler_file(&bowler.name));
        }
        for plan in programme.iter().filter(|plan| plan.has_a_series()) {
            links.weeks.insert(plan.week);
        }
        links
    }

    /// Returns the weeks that have a page, in order.
    pub fn weeks(&self) -> &BTreeSet<Week> {
        &self.weeks
    }

    /// Shows a team's name, as a link to its page.
    pub fn team(&self, team: &Name) -> Markup {
        self.to_team(team, team.as_str())
    }

    pub fn to_team(&self, team: &Name, label: impl Render) -> Markup {
        link(self.teams.get(&team.key()).cloned(), label)
    }

    pub fn to_bowler(&self, bowler: &Name, label: impl Render) -> Markup {
        link(self.bowlers.get(&bowler.key()).cloned(), label)
    }

    pub fn to_week(&self, week: Week, label: impl Render) -> Markup {
        link(self.weeks.get(&week).copied().map(week_file), label)
    }

    /// Returns the id for a match's card, if anything can link to it.
    pub fn anchor_of(&self, listing: &MatchListing) -> Option<String> {
        if self.weeks.contains(&listing.week) { listing.series.map(match_anchor) } else { None }
    }

    /// Links to a match on its week's page. A match that has not been set up has no `series`.
    pub fn to_match(&self, week: Week, series: Option<SeriesId>, label: impl Render) -> Markup {
        let address = match series {
            Some(series) if self.weeks.contains(&week) => {
                Some(format!("{}#{}", week_file(week), match_anchor(series)))
            }
            _ => None,
        };
        link(address, label)
    }
}

/// A label takes the same room whether or not it leads anywhere, so that rows line up.
fn link(address: Option<String>, label: impl Render) -> Markup {
    html! {
        @match address {
            Some(address) => a.label href=(address) { span { (label) } },
            None => span.label { span { (label) } },
        }
    }
}
