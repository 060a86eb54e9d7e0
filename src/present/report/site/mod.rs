//! A league as static pages, made for a phone: what is next, the standings, and a page for each
//! week, team and bowler.

mod bowler_page;
mod league_pages;
mod team_page;

use maud::{Markup, Render, html};
use rayon::prelude::*;

use super::{
    league::{LEAGUE_STYLE, Links},
    parts::html_page,
};
use crate::season::{Reports, SeasonNow, Standings, WeekPlan};

const FRONT_FILE: &str = "index.html";
const AVERAGES_FILE: &str = "averages.html";
const SCHEDULE_FILE: &str = "schedule.html";

/// The pages that every page leads to, with their labels.
const NAVIGATION: [(&str, &str); 3] =
    [(FRONT_FILE, "League"), (AVERAGES_FILE, "Averages"), (SCHEDULE_FILE, "Schedule")];

/// A file's name, and its text.
type SiteFile = (String, String);

/// What the pages of a site are made from.
struct Site<'a> {
    reports: &'a Reports<'a>,
    programme: Vec<WeekPlan>,
    now: SeasonNow,
    latest: Standings,
    links: Links,
}

/// Renders every page of a league's site.
pub fn site_pages(reports: &Reports) -> Vec<SiteFile> {
    let programme = reports.programme();
    let now = reports.ledger.now_in(&programme);
    let latest = reports.standings(now.sheet_week());
    let links = Links::of_site(&latest, &programme);
    let site = Site { reports, programme, now, latest, links };
    let nights = bowler_page::nights_by_bowler(reports);

    let mut pages = vec![site.front_page(), site.averages_page(), site.schedule_page()];
    let weeks = site.programme.par_iter().filter(|plan| site.links.weeks().contains(&plan.week));
    pages.par_extend(weeks.map(|plan| site.week_page(plan)));
    pages.par_extend(site.latest.teams.par_iter().map(|team| site.team_page(team)));
    pages.par_extend(site.latest.bowlers.par_iter().map(|bowler| {
        site.bowler_page(bowler, nights.get(&bowler.name.key()).map_or(&[], Vec::as_slice))
    }));
    pages
}

impl Site<'_> {
    /// Makes the page called `file`, with the site's navigation at its head.
    fn page(&self, file: &str, title: &str, subtitle: Markup, content: Markup) -> SiteFile {
        let league = self.latest.season.as_str();
        let is_front_page = file == FRONT_FILE;
        let body = html! {
            body.site {
                nav.tabs {
                    @for (address, label) in NAVIGATION {
                        a href=(address) aria-current=[(address == file).then_some("page")] { (label) }
                    }
                }
                header {
                    @if !is_front_page { p.league { (league) } }
                    h1 { (title) }
                    p.soft { (subtitle) }
                }
                main { (content) }
            }
        };
        let full_title = if is_front_page { title.into() } else { format!("{title} · {league}") };
        (file.into(), html_page(&full_title, LEAGUE_STYLE, body))
    }

    /// Says how far the figures of the site go.
    fn as_of(&self) -> String {
        match self.now.latest_week {
            Some(week) if self.latest.is_second_half => format!("After week {week} · second half"),
            Some(week) => format!("After week {week}"),
            None => "Before opening night".into(),
        }
    }
}

/// Renders one figure in large type, under its label.
fn tile(label: &str, figure: impl Render) -> Markup {
    html! { div { small { (label) } b { (figure) } } }
}
