//! `pindeck season`, whose subcommands make a league's season and look after it.

use std::path::Path;

use super::{
    args::SeasonCommand,
    changes::commit_and_print,
    console::Console,
    failure::{CommandResult, Failure},
    lookup::find_season,
    schedule,
};
use crate::{
    present::{
        export::write_table,
        report::{blank_recaps, site_pages},
        standings::{final_averages_table, plan_of_week},
    },
    scorebook::{Change, Scorebook, Transaction},
    season::{Correction, Member, Season, SeasonEdit},
    series::{Week, names_look_alike},
    store::{Library, Shelf, write_site},
    text::{Name, Note, pluralize},
};

pub fn run(console: &mut Console, command: SeasonCommand) -> CommandResult {
    let book = console.open_scorebook();
    let library = book.library();
    let change = match command {
        // These print for themselves.
        SeasonCommand::List => return list(console, library),
        SeasonCommand::Schedule(args) => return schedule::run(console, book, args),
        SeasonCommand::Site { season, dir } => {
            return publish_site(console, library, &season, &dir);
        }
        SeasonCommand::Averages { season, .. } => {
            return print_averages(console, library, season.as_ref());
        }
        SeasonCommand::Recaps { season, week, .. } => {
            return print_recaps(console, book, season.as_ref(), week);
        }
        SeasonCommand::Corrections { season, rescore, leave } => {
            let choice = match (rescore, leave) {
                (true, _) => Some(Correction::Rescore),
                (false, true) => Some(Correction::LeaveAsBowled),
                (false, false) => None,
            };
            return review_corrections(console, book, season.as_ref(), choice);
        }
        SeasonCommand::Team { season, team, bowlers, new_bowler } => {
            let season = find_season(library, Some(&season))?;
            let transaction = set_roster(library, season, team, bowlers, new_bowler)?;
            return commit_and_print(console, book, transaction);
        }

        // Each of these is one change.
        SeasonCommand::New { name, rules, group_handicap } => {
            Change::NewSeason { name, rules: rules.into(), group_handicaps: group_handicap }
        }
        SeasonCommand::Next { season, new } => {
            Change::NextSeason { previous: find_season(library, Some(&season))?.id, name: new }
        }
        SeasonCommand::Group { season, group, bowlers } => {
            edit_season(library, &season, SeasonEdit::Group { group: Some(group), bowlers })?
        }
        SeasonCommand::Move { season, bowler, team } => {
            edit_season(library, &season, SeasonEdit::Transfer { bowler, to: team })?
        }
        SeasonCommand::Withdraw { season, team, week } => {
            edit_season(library, &season, SeasonEdit::Withdraw { team, from: Some(week) })?
        }
        SeasonCommand::Announce { season, text } => {
            edit_season(library, &season, SeasonEdit::Announce(Note::new(&text)))?
        }
        SeasonCommand::Delete { season } => {
            Change::ShelveSeason { id: find_season(library, Some(&season))?.id, shelf: Shelf::Bin }
        }
        SeasonCommand::Restore { season: name } => {
            let deleted =
                library.seasons.on(Shelf::Bin).find(|season| season.name.is_same_as(&name));
            Change::ShelveSeason {
                id: deleted.ok_or(Failure::NotInBin(name))?.id,
                shelf: Shelf::Open,
            }
        }
        SeasonCommand::Gather { season, event } => Change::Gather {
            season: find_season(library, Some(&season))?.id,
            event: event.unwrap_or(season),
        },
    };
    commit_and_print(console, book, change)
}

/// The change that makes an edit to the season of this name.
fn edit_season(library: &Library, name: &Name, edit: SeasonEdit) -> Result<Change, Failure> {
    let season = find_season(library, Some(name))?;
    Ok(Change::Season { id: season.id, edit })
}

fn list(console: &mut Console, library: &Library) -> CommandResult {
    for season in library.seasons_on(Shelf::Open) {
        let teams = pluralize(season.teams.len(), "team");
        let matches = pluralize(library.ledger(season).matches.len(), "match");
        console.print_line(format!("{}: {teams}, {matches}", season.name))?;
    }
    Ok(())
}

fn publish_site(
    console: &mut Console,
    library: &Library,
    name: &Name,
    folder: &Path,
) -> CommandResult {
    let season = find_season(library, Some(name))?;
    let pages = site_pages(&library.ledger(season).into_reports());
    write_site(folder, season, &pages)
        .map_err(|error| Failure::File { path: folder.into(), error: error.into() })?;
    let page_count = pluralize(pages.len(), "page");
    let front_page = folder.join("index.html");
    Ok(console.print_line(format!("Wrote {page_count}. Open {}", front_page.display()))?)
}

/// Prints each bowler's final average, as CSV.
fn print_averages(console: &mut Console, library: &Library, name: Option<&Name>) -> CommandResult {
    let season = find_season(library, name)?;
    let standings = library.ledger(season).into_reports().final_standings();
    Ok(write_table(console.out, &final_averages_table(&standings))?)
}

/// Prints a web page of blank recap sheets for a week, or else for the next to be bowled.
fn print_recaps(
    console: &mut Console,
    book: &Scorebook,
    name: Option<&Name>,
    week: Option<Week>,
) -> CommandResult {
    let season = find_season(book.library(), name)?;
    let reports = book.library().ledger(season).into_reports();
    let week = week.unwrap_or_else(|| reports.now().next_week());
    let programme = reports.programme();
    let Some(plan) = plan_of_week(&programme, week).filter(|plan| !plan.matches.is_empty()) else {
        return Err(Failure::NoMatches(week));
    };
    let page = blank_recaps(&reports, plan, book.clock.today());
    Ok(console.out.write_all(page.as_bytes())?)
}

/// Prints what corrected scores would move in later weeks, and then carries out `choice`.
fn review_corrections(
    console: &mut Console,
    book: &mut Scorebook,
    name: Option<&Name>,
    choice: Option<Correction>,
) -> CommandResult {
    let season = find_season(book.library(), name)?;
    let rescorings = book.library().ledger(season).rescorings();
    if rescorings.is_empty() {
        return Ok(console.print_line("No corrected score would move a later match.")?);
    }
    for rescoring in &rescorings {
        for (who, movement) in &rescoring.differences {
            console.print_line(format!("Week {}: {who}: {movement}", rescoring.week))?;
        }
    }
    let Some(correction) = choice else {
        return Ok(console.print_line("Nothing has changed yet: add --rescore or --leave.")?);
    };
    let change = Change::Correct { season: season.id, correction };
    commit_and_print(console, book, change)
}

/// The transaction that gives a team these members, and adds the team if the season lacks it.
///
/// A name that looks like the one it replaces is probably a new spelling, which would part a
/// bowler from their games. It is refused unless `allow_look_alikes` is set.
fn set_roster(
    library: &Library,
    season: &Season,
    team: Name,
    mut members: Vec<Member>,
    allow_look_alikes: bool,
) -> Result<Transaction, Failure> {
    let mut edits = Vec::new();
    let mut old_members = Vec::new();
    match season.team(&team) {
        Some(roster) => old_members.clone_from(&roster.bowlers),
        None => edits.push(SeasonEdit::AddTeam(team.clone())),
    }
    for member in &mut members {
        // A bowler who is named without an entering average keeps the one that they have.
        let old_member = old_members.iter().find(|old| old.name.is_same_as(&member.name));
        member.start = member.start.or(old_member.and_then(|old| old.start));
        member.group = old_member.and_then(|old| old.group.clone());
    }
    if !allow_look_alikes {
        for (old, new) in library.ledger(season).likely_respellings(&old_members, &members) {
            if names_look_alike(&old, &new) {
                return Err(Failure::LookAlikeName { old, new });
            }
        }
    }
    edits.push(SeasonEdit::Members { team: Some(team), was: old_members, now: members });
    Ok(Transaction::library(edits.into_iter().map(|edit| Change::Season { id: season.id, edit })))
}
