//! `pindeck standings`.

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::{Console, Failure, Outcome, items, season::named, warn};
use crate::{
    present::{
        Section,
        export::write_sections,
        report::weekly_sheet,
        standings::{bowlers_table, results, rosters},
    },
    season::{Reports, Standings},
    series::{Points, Week},
    text::{Name, counted},
};

#[derive(Args)]
pub struct StandingsArgs {
    /// [default: the only season]
    #[arg(value_name = "NAME")]
    season: Option<Name>,
    /// As they stood after this week [default: the latest]
    #[arg(long, value_name = "N")]
    week: Option<Week>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: SheetKind,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    pub output: super::args::Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum SheetKind {
    Text,
    Html,
    Csv,
    Json,
}

pub fn run(console: &mut Console, args: StandingsArgs) -> Outcome {
    let library = console.library();
    let season = named(library, args.season.as_ref())?;
    let ledger = library.ledger(season);
    let last = ledger.matches.last().map(|own| own.week).unwrap_or_default();
    let week = args.week.or(ledger.last_week()).unwrap_or_default();
    if week > last {
        return Err(Failure::NoSuchWeek { season: season.name.clone(), week, last });
    }
    let reports = ledger.reports();
    let ((standings, programme), rescorings) = rayon::join(
        || (reports.standings(week), reports.programme()),
        || reports.ledger.rescorings(),
    );
    for stray in programme.iter().filter(|plan| plan.week == week).flat_map(|plan| plan.strays()) {
        warn(format_args!("{} is not on the schedule for week {week}", stray.title()));
    }
    let results = || results(&reports, &programme, &standings);
    if let rescorings @ 1.. = rescorings.iter().filter(|rescoring| rescoring.week <= week).count() {
        warn(format_args!(
            "a corrected score would move {}: see `pindeck season corrections`",
            counted(rescorings, "later match")
        ));
    }
    match if args.json { SheetKind::Json } else { args.format } {
        SheetKind::Json => items::json(console, &as_json(&reports, &standings)),
        SheetKind::Html => {
            Ok(console.out.write_all(weekly_sheet(&reports, &programme, &standings).as_bytes())?)
        }
        SheetKind::Csv => {
            let mut sections = results();
            sections.push(Section { title: "Bowlers".into(), table: bowlers_table(&standings) });
            Ok(write_sections(console.out, &sections)?)
        }
        SheetKind::Text => {
            console.line(format!("{} · {}", standings.season, standings.heading()))?;
            console.lines(&standings.notes)?;
            for Section { title, table } in results().into_iter().chain(rosters(&standings)) {
                console.lines([String::new(), title].into_iter().chain(table.lines()))?;
            }
            Ok(())
        }
    }
}

fn as_json(reports: &Reports, standings: &Standings) -> Value {
    // Whole points are written as whole numbers.
    let number = |points: Points| points.to_string().parse::<Value>().unwrap_or_default();
    let teams = standings.teams.iter().map(|team| {
        let (record, points) = (team.record, team.record.points);
        json!({
            "name": team.name, "number": team.number, "place": team.place, "won": number(points.won), "lost": number(points.lost),
            "unearned": number(points.unearned), "season_won": number(team.in_all.won),
            "pins": record.pins, "handicap_pins": record.handicap_pins,
        })
    });
    let bowlers = standings.bowlers.iter().map(|bowler| {
        json!({
            "name": bowler.name, "team": bowler.team, "group": bowler.group, "games": bowler.tally.games, "pins": bowler.tally.pins,
            "average": bowler.average, "handicap": bowler.handicap, "points": number(bowler.points),
            "high_game": bowler.high_game, "high_series": bowler.high_series,
        })
    });
    let matches = reports.in_week(standings.week).iter().map(|own| {
        let sides = own.sides.iter().map(|side| {
            let games: Value = side.games.iter().map(|totals| totals.with_handicap()).collect();
            json!({ "name": side.name, "points": number(side.points.won), "games": games })
        });
        let lanes = own.lanes.map(|lanes| lanes.to_string());
        json!({ "lanes": lanes, "finished": own.is_over, "state": own.state().to_string(), "ruling": own.ruling, "teams": sides.collect::<Value>() })
    });
    json!({
        "season": standings.season, "week": standings.week.number(), "date": standings.date,
        "teams": teams.collect::<Value>(), "bowlers": bowlers.collect::<Value>(), "matches": matches.collect::<Value>(),
    })
}
