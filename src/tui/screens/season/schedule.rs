//! The forms that make a schedule, and change one of its weeks.

use std::{fmt::Display, str::FromStr};

use jiff::{ToSpan, civil::Date};

use crate::{
    import::{Options, read_schedule},
    scorebook::{Change, Transaction},
    season::{Calendar, ScheduleError, ScheduledWeek, Season, SeasonEdit, WeekPlan},
    series::{Lane, Week, days_between},
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::{FieldFault, Fields, Form, TextField},
        forms::path_of,
    },
};

const WIDE: u16 = 52;

/// The values in a field, with commas between them.
pub fn each<T: FromStr<Err: Display>>(
    fields: &Fields,
    field: TextField<String>,
) -> Result<Vec<T>, FieldFault> {
    let text = fields.get(field)?.unwrap_or_default();
    let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().map_err(FieldFault::at(field))).collect()
}

pub fn make(season: &Season, cx: &mut Context) {
    let mut fields = Fields::default();
    let round = (season.teams.len().next_multiple_of(2).max(2) - 1).to_string();
    let start = season.schedule.0.first().and_then(|first| first.date).or(cx
        .book
        .library()
        .ledger(season)
        .date_of(Week::default()));
    let weeks = fields.text::<Week>(
        "Weeks",
        WIDE,
        season.schedule.0.last().map(|last| last.week).or(round.parse().ok()),
    );
    let start = fields.text::<Date>("Starts on", WIDE, start.or(Some(cx.book.clock.today())));
    let lane = fields.text::<Lane>(
        "First lane",
        WIDE,
        season.schedule.lanes().first().map(|own| own.lowest()).or(Lane::new(1)),
    );
    let [holidays, positions, file] =
        ["Holidays", "Position", "Or a file"].map(|label| fields.text::<String>(label, WIDE, None));
    fields[weeks].help(format!("Every two teams meet once in {round}. More go round again."));
    fields[holidays]
        .long()
        .placeholder("none")
        .help("Nights without bowling: 2026-12-22, 2026-12-29");
    fields[positions]
        .placeholder("none")
        .help("Weeks in which first meets second, and so on: 8, 16");
    fields[file].long().help("The league's own, with Week, Date, Lanes, Team and Opponent.");
    fields.column([weeks.id, start.id, lane.id, holidays.id, positions.id, file.id]);
    let season = season.clone();
    cx.open(Form::new("A schedule", fields).done(move |fields, cx: &mut Context| {
        let needed = |field| FieldFault(field, "a schedule needs this".into());
        let edits = match fields.get(file)? {
            Some(path) => read_schedule(&path_of(&path), &season, Options::default())
                .map_err(FieldFault::at(file))?,
            None => {
                let calendar = Calendar {
                    last_week: fields.get(weeks)?.ok_or(needed(weeks.id))?,
                    start: fields.get(start)?.ok_or(needed(start.id))?,
                    first_lane: fields.get(lane)?.ok_or(needed(lane.id))?,
                    holidays: each(fields, holidays)?,
                    position_rounds: each(fields, positions)?,
                };
                let schedule =
                    calendar.rescheduling(&cx.book.library().ledger(&season)).map_err(|why| {
                        let field = match why {
                            ScheduleError::FirstLane => lane.id,
                            ScheduleError::NotANight(_) => holidays.id,
                            ScheduleError::TooFewTeams => weeks.id,
                            _ => positions.id,
                        };
                        FieldFault::at(field)(why)
                    });
                vec![SeasonEdit::Schedule(schedule?)]
            }
        };
        let changes = edits.into_iter().map(|edit| Change::Season(season.id, edit));
        cx.commit(Transaction::library(changes));
        cx.request(Request::Run(Command::Schedule));
        Ok(())
    }));
}

pub fn change_week(season: &Season, plan: &WeekPlan, cx: &mut Context) {
    let mut fields = Fields::default();
    let date = fields.text::<Date>("Date", 30, plan.date);
    let later = fields.choice("The rest", 30, [(false, "stay"), (true, "move as far")], &false);
    let position = fields.yes_or_no("Position", 30, plan.is_position_round);
    fields[&later].help("After a night that was snowed off, all later weeks can move.");
    fields[&position].help("Whether first meets second, third meets fourth, and so on.");
    fields.column([date.id, later.id, position.id]);
    let (season, week) = (season.clone(), plan.week);
    let old = season.schedule.week(week).cloned().unwrap_or_else(|| plan.as_scheduled());
    cx.open(Form::new(format!("Week {week}"), fields).done(move |fields, cx: &mut Context| {
        let (day, is_position_round) = (fields.get(date)?, fields.chosen(&position));
        if old.meetings.is_empty() && old.is_position_round && !is_position_round {
            return Err(FieldFault(
                position.id,
                "it would have no matches: make a new schedule".into(),
            ));
        }
        let meetings = if is_position_round && !old.is_position_round {
            Vec::new()
        } else {
            old.meetings.clone()
        };
        let mut schedule = season.schedule.clone();
        schedule.put(ScheduledWeek { week, date: day, is_position_round, meetings });
        if let Some((was, now)) = old.date.zip(day).filter(|_| fields.chosen(&later)) {
            let shift = days_between(was, now).days();
            let dates =
                schedule.0.iter_mut().filter(|own| own.week > week).flat_map(|own| &mut own.date);
            dates.for_each(|date| *date = date.saturating_add(shift));
        }
        let change = Change::Season(season.id, SeasonEdit::Schedule(schedule));
        cx.book
            .commit(Transaction::library([change]).described_as(format!("changed week {week}")))
            .map(drop)
            .map_err(FieldFault::at(date))
    }));
}
