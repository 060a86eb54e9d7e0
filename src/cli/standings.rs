//! `pindeck standings`, which prints a season's weekly sheet as text, HTML, CSV or JSON.

use serde_json::{Value, json};

use super::{
    args::{StandingsArgs, StandingsFormat},
    console::{Console, warn},
    failure::{CommandResult, Failure},
    items,
    lookup::find_season,
};
use crate::{
    present::{
        TitledTable,
        export::write_sections,
        report::weekly_sheet,
        standings::{averages_by_merit, bowlers_table, result_sections, roster_sections},
    },
    season::{
        BowlerLine, Ending, Honour, MatchReport, Reports, Rescoring, Standings, TeamLine, WeekPlan,
    },
    series::{Points, Week},
    text::pluralize,
};

pub fn run(console: &mut Console, args: StandingsArgs) -> CommandResult {
    let library = console.open_library();
    let season = find_season(library, args.season.as_ref())?;
    let reports = library.ledger(season).into_reports();
    let programme = reports.programme();
    let sheet_week = reports.ledger.now_in(&programme).sheet_week();
    let last = reports.matches.last().map_or(sheet_week, |last_match| last_match.week);
    let week = args.week.unwrap_or(sheet_week);
    if week > last {
        return Err(Failure::NoSuchWeek { season: season.name.clone(), week, last });
    }

    let (standings, rescorings) =
        rayon::join(|| reports.standings(week), || reports.ledger.rescorings());
    warn_of_unscheduled_matches(&programme, week);
    warn_of_rescorings(&rescorings, week);

    let format = if args.json { StandingsFormat::Json } else { args.format };
    match format {
        StandingsFormat::Json => items::print_json(console, &standings_json(&reports, &standings)),
        StandingsFormat::Html => {
            let page = weekly_sheet(&reports, &programme, &standings);
            Ok(console.out.write_all(page.as_bytes())?)
        }
        StandingsFormat::Csv => {
            let mut sections = result_sections(&reports, &programme, &standings);
            sections
                .push(TitledTable { title: "Bowlers".into(), table: bowlers_table(&standings) });
            Ok(write_sections(console.out, &sections)?)
        }
        StandingsFormat::Text => {
            let mut sections = result_sections(&reports, &programme, &standings);
            sections.extend(roster_sections(&standings));
            let merit = averages_by_merit(&standings);
            if !merit.table.rows.is_empty() {
                sections.push(merit);
            }
            print_text(console, &standings, &sections)
        }
    }
}

fn warn_of_unscheduled_matches(programme: &[WeekPlan], week: Week) {
    for listing in
        programme.iter().filter(|plan| plan.week == week).flat_map(WeekPlan::unscheduled_matches)
    {
        warn(format_args!("{} is not on the schedule for week {week}", listing.title()));
    }
}

/// Warns if a corrected score would change the standings up to this week.
fn warn_of_rescorings(rescorings: &[Rescoring], week: Week) {
    let count = rescorings.iter().filter(|rescoring| rescoring.week <= week).count();
    if count > 0 {
        let matches = pluralize(count, "later match");
        warn(format_args!(
            "a corrected score would move {matches}: see `pindeck season corrections`"
        ));
    }
}

fn print_text(
    console: &mut Console,
    standings: &Standings,
    sections: &[TitledTable],
) -> CommandResult {
    console.print_line(format!("{} · {}", standings.season, standings.heading()))?;
    if let Some(ending) = &standings.ending {
        console.print_lines(ending.sentences())?;
    }
    if let Some(announcement) = &standings.announcement {
        console.print_line(announcement.as_str())?;
    }
    console.print_lines(&standings.notes)?;
    for section in sections {
        console.print_line("")?;
        console.print_line(&section.title)?;
        console.print_lines(section.table.lines())?;
    }
    Ok(())
}

fn standings_json(reports: &Reports, standings: &Standings) -> Value {
    let teams: Value = standings.teams.iter().map(team_json).collect();
    let bowlers: Value = standings.bowlers.iter().map(bowler_json).collect();
    let matches: Value = reports.in_week(standings.week).iter().map(match_json).collect();
    let merit: Vec<_> = standings.bowlers_by_merit().iter().map(|bowler| &bowler.name).collect();
    let ending = standings.ending.as_ref();
    json!({
        "season": standings.season,
        "week": standings.week.number(),
        "date": standings.date,
        "teams": teams,
        "bowlers": bowlers,
        "matches": matches,
        "order_of_merit": merit,
        "announcement": standings.announcement,
        "champion": ending.and_then(Ending::champion),
        "roll_off": ending.map(Ending::roll_off).unwrap_or_default(),
        "half_winners": ending.and_then(Ending::half_winners),
        "awards": ending.map(awards_json),
    })
}

fn awards_json(Ending { awards, .. }: &Ending) -> Value {
    json!({
        "fewest_games": awards.fewest_games,
        "high_average": awards.high_average.as_ref().map(honour_json),
        "most_improved": awards.most_improved.as_ref().map(honour_json),
    })
}

fn honour_json(honour: &Honour) -> Value {
    json!({ "bowlers": honour.bowlers, "pins": honour.pins })
}

fn team_json(team: &TeamLine) -> Value {
    json!({
        "name": team.name,
        "number": team.number,
        "place": team.place,
        "withdrawn": team.has_withdrawn,
        "won": points_json(team.record.points.won),
        "lost": points_json(team.record.points.lost),
        "unearned": points_json(team.record.points.unearned),
        "season_won": points_json(team.season_points.won),
        "pins": team.record.pins,
        "handicap_pins": team.record.pins_with_handicap,
    })
}

fn bowler_json(bowler: &BowlerLine) -> Value {
    json!({
        "name": bowler.name,
        "team": bowler.team,
        "group": bowler.group,
        "games": bowler.tally.games,
        "pins": bowler.tally.pins,
        "average": bowler.average,
        "handicap": bowler.handicap,
        "points": points_json(bowler.points),
        "high_game": bowler.high_game,
        "high_series": bowler.high_series,
    })
}

fn match_json(report: &MatchReport) -> Value {
    let mut teams = Vec::new();
    for side in report.sides.iter() {
        let games: Value = side.games.iter().map(|totals| totals.with_handicap()).collect();
        teams.push(json!({
            "name": side.name,
            "points": points_json(side.points.won),
            "games": games,
        }));
    }
    json!({
        "lanes": report.lanes.map(|lanes| lanes.to_string()),
        "roll_off": report.is_roll_off,
        "finished": report.is_over,
        "state": report.state().to_string(),
        "ruling": report.ruling,
        "teams": teams,
    })
}

/// Points as a JSON number. Whole points are written as whole numbers: `3`, and not `3.0`.
fn points_json(points: Points) -> Value {
    let number = f64::from(points);
    if number.fract() == 0.0 { Value::from(number as u64) } else { Value::from(number) }
}
