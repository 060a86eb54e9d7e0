//! What the Season screen writes to print or to send round.

use super::state::SeasonState;
use crate::{
    present::{
        export::write_table,
        report::{blank_recaps, schedule_sheet, site, weekly_sheet},
        standings::{final_averages, plan_of},
    },
    series::{SeasonId, Week},
    store::write_site,
    tui::{context::Context, dialogs::Menu},
};

#[derive(Clone, Copy)]
pub enum Paper {
    WeeklySheet,
    Recaps,
    Schedule,
    Site,
    Averages,
}

pub fn menu(shown: &SeasonState, cx: &mut Context) {
    let (id, bowled) = (shown.season.id, shown.standings.week);
    let has_scores_due = |plan: &&crate::season::WeekPlan| {
        plan.week >= shown.week && plan.matches.iter().any(|own| own.is_open())
    };
    let coming = shown.programme.iter().find(has_scores_due).map(|plan| plan.week);
    let mut menu = Menu::new("Write what?");
    for (label, paper, week) in [
        (format!("The sheet for week {bowled}"), Paper::WeeklySheet, Some(bowled)),
        (format!("Blank recaps for week {}", coming.unwrap_or(bowled)), Paper::Recaps, coming),
        (
            "The schedule".into(),
            Paper::Schedule,
            shown.season.schedule.0.first().map(|own| own.week),
        ),
        ("The league's web site".into(), Paper::Site, Some(bowled)),
        ("Final averages, as CSV".into(), Paper::Averages, Some(bowled)),
    ] {
        if let Some(week) = week {
            menu.numbered(label, move |cx: &mut Context| write(paper, id, week, cx));
        }
    }
    cx.open(menu);
}

pub fn write(paper: Paper, season: SeasonId, week: Week, cx: &mut Context) {
    let library = cx.book.library();
    let (season, folder) = (&library.seasons[&season], library.folder());
    let reports = library.ledger(season).reports();
    let programme = reports.programme();
    let page = |what: &str, html: String| {
        folder.write_report(&format!("{what} {}", season.name), "html", &html)
    };
    let written = match paper {
        Paper::WeeklySheet => page(
            &format!("week {week}"),
            weekly_sheet(&reports, &programme, &reports.standings(week)),
        ),
        Paper::Schedule => page("schedule", schedule_sheet(season, &programme)),
        Paper::Recaps => {
            let Some(plan) = plan_of(&programme, week) else { return };
            page(&format!("recaps {week}"), blank_recaps(&reports, plan, cx.book.clock.today()))
        }
        Paper::Site => {
            let path = folder.report_path(&format!("site {}", season.name));
            let written = write_site(&path, season, &site(&reports));
            written.map(|()| path.join("index.html")).map_err(std::io::Error::other)
        }
        Paper::Averages => {
            let mut csv = Vec::new();
            write_table(&mut csv, &final_averages(&reports.final_standings())).and_then(|()| {
                folder.write_report(
                    &format!("averages {}", season.name),
                    "csv",
                    &String::from_utf8_lossy(&csv),
                )
            })
        }
    };
    let verb = if matches!(paper, Paper::Averages) {
        "Open this in a spreadsheet"
    } else {
        "Open this in a browser"
    };
    match written {
        Ok(path) => cx.say(format_args!("{verb}: {}", path.display())),
        Err(error) => cx.warn(format_args!("It could not be written: {error}")),
    }
}
