//! `pindeck season schedule`.

use std::path::PathBuf;

use clap::Args;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    Console, Failure, Outcome,
    args::{Output, date},
    commit, items,
    season::named,
    warn,
};
use crate::{
    import::{DateOrder, Options, read_schedule},
    present::{
        report::schedule_sheet,
        standings::{numbers_table, schedule_table},
    },
    scorebook::{Change, Scorebook, Transaction},
    season::{Calendar, SeasonEdit, WeekPlan},
    series::{Lane, Week},
    text::{Name, sentence},
};

#[derive(Args)]
pub struct ScheduleArgs {
    /// [default: the only season]
    season: Option<Name>,
    /// Make a schedule of this many weeks
    #[arg(long, value_name = "N", requires = "start")]
    weeks: Option<Week>,
    /// The first night
    #[arg(long, value_name = "DATE", value_parser = date, requires = "weeks")]
    start: Option<Date>,
    /// The league's lowest lane
    #[arg(long, value_name = "N", default_value = "1", requires = "weeks")]
    first_lane: Lane,
    /// A night without bowling
    #[arg(long, value_name = "DATE", value_parser = date, requires = "weeks")]
    skip: Vec<Date>,
    /// A week in which first meets second, third meets fourth, and so on
    #[arg(long, value_name = "N", requires = "weeks")]
    position_week: Vec<Week>,
    /// Read it from a table with Week, Date, Lanes, Team (on the odd lane) and Opponent
    #[arg(long, value_name = "CSV", conflicts_with = "weeks")]
    file: Option<PathBuf>,
    /// How to read the file's dates, such as 2-6-2024
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true, requires = "file")]
    date_order: Option<DateOrder>,
    /// For the file's dates without a year: that of the earliest
    #[arg(long, value_parser = clap::value_parser!(i16).range(1900..2200), requires = "file")]
    year: Option<i16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print a web page
    #[arg(long, conflicts_with = "json")]
    html: bool,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(console: &mut Console, book: &mut Scorebook, args: ScheduleArgs) -> Outcome {
    let season = named(book.library(), args.season.as_ref())?;
    let edits = if let Some((last_week, start)) = args.weeks.zip(args.start) {
        let (holidays, position_rounds) = (args.skip, args.position_week);
        let calendar =
            Calendar { last_week, start, first_lane: args.first_lane, holidays, position_rounds };
        vec![SeasonEdit::Schedule(calendar.rescheduling(&book.library().ledger(season))?)]
    } else if let Some(file) = args.file {
        let options =
            Options { date_order: args.date_order, year: args.year, ..Options::default() };
        read_schedule(&file, season, options).map_err(|why| Failure::File(file, why.into()))?
    } else {
        Vec::new()
    };
    let id = season.id;
    if !edits.is_empty() {
        let changes = edits.into_iter().map(|edit| Change::Season(id, edit));
        let committed = commit(book, Transaction::library(changes))?;
        if committed.has_changed {
            warn(format_args!(
                "{}. To take this back: pindeck undo",
                sentence(committed.description)
            ));
        } else {
            warn(super::manage::NOTHING_TO_CHANGE);
        }
    }

    let season = &book.library().seasons[&id];
    let programme = book.library().ledger(season).reports().programme();
    if args.json {
        items::json(console, &programme.iter().map(as_json).collect::<Value>())
    } else if season.schedule.0.is_empty() {
        Err(Failure::NoSchedule(season.name.clone()))
    } else if args.html {
        Ok(console.out.write_all(schedule_sheet(season, &programme).as_bytes())?)
    } else {
        console.lines(schedule_table(season, &programme).lines())?;
        Ok(console.lines([String::new()].into_iter().chain(numbers_table(season).lines()))?)
    }
}

fn as_json(plan: &WeekPlan) -> Value {
    let matches = plan.matches.iter().map(|own| {
        let lanes = own.lanes.map(|lanes| lanes.to_string());
        json!({ "lanes": lanes, "teams": own.teams, "state": own.state.to_string(), "date": own.date })
    });
    json!({
        "week": plan.week.number(), "date": plan.date, "position_round": plan.is_position_round,
        "matches": matches.collect::<Value>(),
    })
}
