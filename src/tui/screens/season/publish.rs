//! What the Season screen writes to print or to send round.

use std::{io, path::PathBuf};

use jiff::civil::Date;

use super::state::SeasonState;
use crate::{
    present::{
        export::write_table,
        report::{blank_recaps, schedule_sheet, site_pages, weekly_sheet},
        standings::{final_averages_table, plan_of_week},
    },
    season::{Reports, Season},
    series::{SeasonId, Week},
    store::{Folder, Library, write_site},
    tui::{context::Context, dialogs::Menu},
};

/// Something that can be written for a season's bowlers to read.
#[derive(Clone, Copy, PartialEq)]
pub enum Publication {
    WeeklySheet,
    BlankRecaps,
    Schedule,
    Site,
    FinalAverages,
}

/// Offers whatever can be written for the week in view.
pub fn open_menu(state: &SeasonState, context: &mut Context) {
    let last_bowled = state.standings.week;
    let mut offers =
        vec![(format!("The sheet for week {last_bowled}"), Publication::WeeklySheet, last_bowled)];
    if let Some(week) = week_for_recaps(state) {
        offers.push((format!("Blank recaps for week {week}"), Publication::BlankRecaps, week));
    }
    if let Some(first) = state.season.schedule.0.first() {
        offers.push(("The schedule".into(), Publication::Schedule, first.week));
    }
    offers.push(("The league's web site".into(), Publication::Site, last_bowled));
    offers.push(("Final averages, as CSV".into(), Publication::FinalAverages, last_bowled));

    let season = state.season.id;
    let mut menu = Menu::new("Write what?");
    for (label, publication, week) in offers {
        menu.add_numbered_item(label, move |context: &mut Context| {
            publish(publication, season, week, context)
        });
    }
    context.open_dialog(menu);
}

/// The week that is next, or a later one that is in view, if it has matches.
fn week_for_recaps(state: &SeasonState) -> Option<Week> {
    let plan = plan_of_week(&state.programme, state.week.max(state.now.next_week()))?;
    if plan.matches.is_empty() { None } else { Some(plan.week) }
}

/// Writes a publication among the saves folder's reports, and says where it is. Only the weekly
/// sheet and the blank recaps depend on `week`.
pub fn publish(publication: Publication, season: SeasonId, week: Week, context: &mut Context) {
    let library = context.scorebook.library();
    let today = context.scorebook.clock.today();
    let program = if publication == Publication::FinalAverages { "spreadsheet" } else { "browser" };
    match write(publication, library, &library.seasons[&season], week, today) {
        Ok(Some(path)) => {
            context.inform(format_args!("Open this in a {program}: {}", path.display()))
        }
        Ok(None) => {}
        Err(error) => context.warn(format_args!("It could not be written: {error}")),
    }
}

/// Returns the file to open, or `None` for the recaps of a week that the season does not have.
fn write(
    publication: Publication,
    library: &Library,
    season: &Season,
    week: Week,
    today: Date,
) -> io::Result<Option<PathBuf>> {
    let folder = library.folder();
    let reports = library.ledger(season).into_reports();
    let programme = reports.programme();
    let (subject, html) = match publication {
        Publication::Site => return write_whole_site(folder, season, &reports).map(Some),
        Publication::FinalAverages => return write_averages(folder, season, &reports).map(Some),
        Publication::WeeklySheet => {
            let standings = reports.standings(week);
            (format!("week {week}"), weekly_sheet(&reports, &programme, &standings))
        }
        Publication::Schedule => ("schedule".into(), schedule_sheet(season, &programme)),
        Publication::BlankRecaps => {
            let Some(plan) = plan_of_week(&programme, week) else { return Ok(None) };
            (format!("recaps {week}"), blank_recaps(&reports, plan, today))
        }
    };
    folder.write_report(&format!("{subject} {}", season.name), "html", &html).map(Some)
}

/// Writes the league's site, and returns its front page.
fn write_whole_site(folder: &Folder, season: &Season, reports: &Reports) -> io::Result<PathBuf> {
    let path = folder.report_path(&format!("site {}", season.name));
    write_site(&path, season, &site_pages(reports)).map_err(io::Error::other)?;
    Ok(path.join("index.html"))
}

fn write_averages(folder: &Folder, season: &Season, reports: &Reports) -> io::Result<PathBuf> {
    let mut csv = Vec::new();
    write_table(&mut csv, &final_averages_table(&reports.final_standings()))?;
    folder.write_report(&format!("averages {}", season.name), "csv", &String::from_utf8_lossy(&csv))
}
