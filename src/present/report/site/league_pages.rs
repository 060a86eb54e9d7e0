//! The pages about the whole league: the front page, the averages, the schedule and each week.

use maud::{Markup, html};

use super::{AVERAGES_FILE, FRONT_FILE, SCHEDULE_FILE, Site, SiteFile};
use crate::{
    present::{
        report::league::{
            averages_block, day, first_half_block, fixture_list, highs_block, match_cards,
            merit_block, news_block, next_week_block, overdue_block, standings_block, week_and_day,
            week_file,
        },
        standings::plan_of_week,
    },
    season::{MatchState, WeekPlan},
    text::or_blank,
};

impl Site<'_> {
    pub(super) fn front_page(&self) -> SiteFile {
        let Site { reports, now, latest, links, .. } = self;
        let overdue: Vec<_> = now.overdue.iter().collect();
        let last_week = now.latest_week.and_then(|week| plan_of_week(&self.programme, week));
        let [_, season_highs] = &latest.highs;
        let content = html! {
            (news_block(latest))
            .columns {
                div {
                    @if let Some(plan) = &now.next { (next_week_block(reports, plan, links)) }
                    (overdue_block(reports, &overdue, links))
                    @if let Some(plan) = last_week {
                        section {
                            h2 { "Results: " (week_and_day(plan.week, plan.date)) }
                            (fixture_list(reports, plan, links))
                            (self.link_to_scores(plan))
                        }
                    }
                }
                div {
                    (standings_block("Standings", latest, links))
                    (first_half_block(latest, links))
                }
            }
            (highs_block("The season's highs", season_highs, links))
        };
        self.page(FRONT_FILE, latest.season.as_str(), html! { (self.as_of()) }, content)
    }

    pub(super) fn averages_page(&self) -> SiteFile {
        let content = html! {
            (merit_block(&self.latest, &self.links))
            h2 { "By team" }
            (averages_block(&self.latest, &self.links))
        };
        self.page(AVERAGES_FILE, "Averages", html! { (self.as_of()) }, content)
    }

    /// The weeks to come are first, so that the next is in sight late in the season too.
    pub(super) fn schedule_page(&self) -> SiteFile {
        let (begun, to_come): (Vec<_>, Vec<_>) =
            self.programme.iter().partition(|plan| Some(plan.week) <= self.now.latest_week);
        let content = html! {
            @if self.programme.is_empty() { p { "There is no schedule yet." } }
            @if !to_come.is_empty() { h2 { "To come" } }
            @for plan in to_come { (self.folded_week(plan)) }
            @if !begun.is_empty() { h2 { "Results" } }
            @for plan in begun.iter().rev() { (self.folded_week(plan)) }
        };
        self.page(SCHEDULE_FILE, "Schedule", html! { (self.as_of()) }, content)
    }

    /// Renders a week that opens at a tap. The next week is open already.
    fn folded_week(&self, plan: &WeekPlan) -> Markup {
        let matches = plan.matches.iter();
        let postponed = matches.filter(|listing| listing.state == MatchState::Postponed).count();
        html! {
            details open[plan.week == self.now.next_week()] {
                summary {
                    b { (week_and_day(plan.week, plan.date)) }
                    @if plan.is_position_round { span.tag { "Position round" } }
                    @if postponed > 0 { span.tag.alert { (postponed) " postponed" } }
                }
                (fixture_list(self.reports, plan, &self.links))
                (self.link_to_scores(plan))
            }
        }
    }

    fn link_to_scores(&self, plan: &WeekPlan) -> Markup {
        html! {
            @if self.links.weeks().contains(&plan.week) {
                (self.links.to_week(plan.week, format!("All the scores of week {} ›", plan.week)))
            }
        }
    }

    pub(super) fn week_page(&self, plan: &WeekPlan) -> SiteFile {
        let Site { reports, links, .. } = self;
        let standings = reports.standings(plan.week);
        let [week_highs, _] = &standings.highs;
        let earlier = links.weeks().range(..plan.week).next_back();
        let later = links.weeks().iter().find(|&&week| week > plan.week);
        let content = html! {
            nav.steps {
                span { @if let Some(&week) = earlier { (links.to_week(week, format!("‹ Week {week}"))) } }
                span { @if let Some(&week) = later { (links.to_week(week, format!("Week {week} ›"))) } }
            }
            (match_cards(reports, plan, links))
            p.note { "A shaded total won its game, or the series." }
            @for note in &standings.notes { p.note { (note) } }
            // A week that only has games bowled ahead has no standings yet.
            @if Some(plan.week) <= self.now.latest_week {
                (standings_block("Standings after this week", &standings, links))
                (highs_block("The week's highs", week_highs, links))
            }
        };
        let subtitle = html! {
            (or_blank(plan.date.map(day)))
            @if plan.is_position_round { " " span.tag { "Position round" } }
        };
        self.page(&week_file(plan.week), &format!("Week {}", plan.week), subtitle, content)
    }
}
