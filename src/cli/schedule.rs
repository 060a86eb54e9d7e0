//! `pindeck season schedule`, which makes or reads a schedule if asked to, and then prints it.

use serde_json::{Value, json};

use super::{
    args::ScheduleArgs,
    changes::{NOTHING_TO_CHANGE, commit},
    console::{Console, warn},
    failure::{CommandResult, Failure},
    items,
    lookup::find_season,
};
use crate::{
    import::{ImportOptions, read_schedule},
    present::{
        report::schedule_sheet,
        standings::{schedule_table, team_numbers_table},
    },
    scorebook::{Change, Scorebook, Transaction},
    season::{MatchListing, Season, SeasonCalendar, SeasonEdit, WeekPlan},
    series::SeasonId,
    store::Library,
    text::capitalize,
};

pub fn run(console: &mut Console, book: &mut Scorebook, args: ScheduleArgs) -> CommandResult {
    let season = find_season(book.library(), args.season.as_ref())?;
    let season_id = season.id;
    let edits = requested_edits(book.library(), season, &args)?;
    if !edits.is_empty() {
        commit_edits(book, season_id, edits)?;
    }
    let library = book.library();
    print_schedule(console, library, &library.seasons[&season_id], &args)
}

/// The edits that make the schedule which the flags describe. There are none if they describe none.
fn requested_edits(
    library: &Library,
    season: &Season,
    args: &ScheduleArgs,
) -> Result<Vec<SeasonEdit>, Failure> {
    if let (Some(last_week), Some(start)) = (args.weeks, args.start) {
        let calendar = SeasonCalendar {
            last_week,
            start,
            first_lane: args.first_lane,
            holidays: args.skip.clone(),
            position_rounds: args.position_week.clone(),
        };
        let schedule = calendar.make_schedule(&library.ledger(season))?;
        Ok(vec![SeasonEdit::Schedule(schedule)])
    } else if let Some(path) = &args.file {
        let options = ImportOptions {
            date_order: args.date_order,
            year: args.year,
            encoding: args.encoding,
            ..ImportOptions::default()
        };
        read_schedule(path, season, options)
            .map_err(|error| Failure::File { path: path.clone(), error: error.into() })
    } else {
        Ok(Vec::new())
    }
}

/// Commits the edits, and says so on standard error, since standard output is for the schedule.
fn commit_edits(book: &mut Scorebook, season: SeasonId, edits: Vec<SeasonEdit>) -> CommandResult {
    let changes = edits.into_iter().map(|edit| Change::Season { id: season, edit });
    let committed = commit(book, Transaction::library(changes))?;
    if committed.has_changed {
        warn(format_args!(
            "{}. To take this back: pindeck undo",
            capitalize(committed.description)
        ));
    } else {
        warn(NOTHING_TO_CHANGE);
    }
    Ok(())
}

fn print_schedule(
    console: &mut Console,
    library: &Library,
    season: &Season,
    args: &ScheduleArgs,
) -> CommandResult {
    let programme = library.ledger(season).into_reports().programme();
    if args.json {
        let weeks: Value = programme.iter().map(week_json).collect();
        return items::print_json(console, &weeks);
    }
    if season.schedule.0.is_empty() {
        return Err(Failure::NoSchedule(season.name.clone()));
    }
    if args.html {
        console.out.write_all(schedule_sheet(season, &programme).as_bytes())?;
    } else {
        console.print_lines(schedule_table(season, &programme).lines())?;
        console.print_line("")?;
        console.print_lines(team_numbers_table(season).lines())?;
    }
    Ok(())
}

fn week_json(plan: &WeekPlan) -> Value {
    let matches: Value = plan.matches.iter().map(match_json).collect();
    json!({
        "week": plan.week.number(),
        "date": plan.date,
        "position_round": plan.is_position_round,
        "matches": matches,
    })
}

fn match_json(listing: &MatchListing) -> Value {
    let lanes = listing.lanes.map(|lanes| lanes.to_string());
    let teams = &listing.teams;
    let state = listing.state.to_string();
    let date = listing.date;
    json!({ "lanes": lanes, "teams": teams, "state": state, "date": date })
}
