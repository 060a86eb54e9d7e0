//! What can be done with one match: start it, postpone it, move it, or forfeit it.

use jiff::civil::Date;

use super::matches::{self, Occasion};
use crate::{
    scorebook::{Change, Transaction},
    season::{Listing, Meeting, Season, SeasonEdit, WeekPlan, is_a_bye},
    series::{Edit, Lanes, RosterId, SeasonId, Week},
    text::Name,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldFault, Fields, Form, Menu, TextField},
    },
};

pub fn open(season: &Season, listing: &Listing, occasion: Occasion, cx: &mut Context) {
    let today = cx.book.clock.today();
    let date = match (occasion, listing.date) {
        (Occasion::Live, _) => today,
        (_, Some(date)) if date <= today || listing.series.is_some() => date,
        _ => return ask_for_the_date(season.id, listing.clone(), cx),
    };
    if let Err(refusal) = matches::open(season.id, listing.pairing(date), occasion, cx) {
        cx.warn(refusal);
    }
}

/// For the recap of a make-up, or of a match that was bowled ahead.
fn ask_for_the_date(season: SeasonId, listing: Listing, cx: &mut Context) {
    let mut fields = Fields::default();
    let date = fields.text::<Date>("Bowled on", 30, Some(cx.book.clock.today()));
    fields[date].help("Its handicaps are those of that day.");
    fields.column([date.id]);
    cx.open(Form::new(listing.title(), fields).done(move |fields, cx: &mut Context| {
        let day = fields.get(date)?.ok_or(FieldFault(date.id, "a recap needs its date".into()))?;
        matches::open(season, listing.pairing(day), Occasion::FromPaper, cx)
            .map_err(FieldFault::at(date))
    }));
}

pub fn start(season: &Season, listing: &Listing, cx: &mut Context) {
    let mut menu = Menu::new(format!("{}, week {}", listing.title(), listing.week));
    for (label, occasion) in
        [("Type its paper recap", Occasion::FromPaper), ("Score it live", Occasion::Live)]
    {
        let (season, listing) = (season.clone(), listing.clone());
        menu.numbered(label, move |cx: &mut Context| open(&season, &listing, occasion, cx));
    }
    cx.open(menu);
}

/// The change that puts `new` in the place of a match's meeting.
fn rearranging(season: &Season, plan: &WeekPlan, old: Meeting, new: Meeting) -> Change {
    let mut week = plan.as_scheduled();
    let at = week.meetings.iter().position(|&own| own == old);
    week.rearrange(at.unwrap_or(0), new);
    Change::Season(season.id, SeasonEdit::Week(week))
}

pub fn menu(season: &Season, plan: &WeekPlan, listing: &Listing, cx: &mut Context) {
    let mut menu = Menu::new(format!("{}, week {}", listing.title(), listing.week));
    let has_ended = listing.state == crate::season::MatchState::Finished;
    if let Some(old) = listing.meeting.filter(|_| !has_ended) {
        let (label, done) = if old.is_postponed {
            ("Bowl it in its own week after all", "put back")
        } else {
            ("Postpone it", "postponed")
        };
        let change = rearranging(
            season,
            plan,
            old,
            Meeting { is_postponed: !old.is_postponed, date: None, ..old },
        );
        let words = format!("{done} {}", listing.title());
        menu.numbered(label, |cx: &mut Context| {
            cx.commit(Transaction::library([change]).described_as(words))
        });
    }
    let held = (season.clone(), plan.clone(), listing.clone());
    let label = if listing.series.is_some() {
        "Move it to another date, week or pair"
    } else {
        "Change its date, lanes or teams"
    };
    menu.numbered(label, move |cx: &mut Context| form(held.0, held.1, held.2, cx));
    for team in listing.teams.iter().flatten().filter(|_| !has_ended) {
        let pairing = listing.pairing(listing.date.unwrap_or(cx.book.clock.today()));
        let change = Change::Forfeit(season.id, pairing, team.clone());
        menu.numbered(format!("{team} forfeits"), |cx: &mut Context| cx.commit(change));
    }
    if listing.series.is_some() {
        menu.command(Command::DeleteSeason, "Delete its scores");
    }
    cx.open(menu);
}

fn team_in(
    season: &Season,
    fields: &Fields,
    field: TextField<Name>,
) -> Result<Option<RosterId>, FieldFault> {
    let Some(name) = fields.name(field).filter(|name| !is_a_bye(name)) else { return Ok(None) };
    let team = season
        .team_called(&name)
        .ok_or_else(|| FieldFault(field.id, format!("the season has no team {name}")));
    Ok(Some(team?.id))
}

/// A match with scores can change its week, and one without its teams.
fn form(season: Season, plan: WeekPlan, listing: Listing, cx: &mut Context) {
    let mut fields = Fields::default();
    let date = fields.text::<Date>("Date", 30, listing.date);
    let lanes = fields.text::<Lanes>("Lanes", 30, listing.lanes);
    fields[date].help("Its games join the averages on the day that they are bowled.");
    fields.column([date.id, lanes.id]);
    let week = listing.series.map(|_| fields.text::<Week>("Week", 30, Some(listing.week)));
    let names: Vec<_> = season.teams.iter().map(|team| team.name.clone()).collect();
    let teams = week.is_none().then(|| {
        let [odd, even] = listing.names();
        [("Odd lane", odd), ("Even lane", even)]
            .map(|(label, name)| fields.text(label, 30, Some(name)))
    });
    for &team in teams.iter().flatten() {
        fields[team]
            .known(&names)
            .help("A name, a number or Bye. Teams from other lanes change places.");
    }
    fields
        .column(week.map(|own| own.id).into_iter().chain(teams.iter().flatten().map(|own| own.id)));
    cx.open(Form::new(listing.title(), fields).done(move |fields, cx: &mut Context| {
        let (day, pair) = (fields.get(date)?, fields.get(lanes)?);
        let week = week.map(|week| fields.get(week)).transpose()?.flatten().unwrap_or(listing.week);
        let mut changes = Vec::new();
        if let Some(id) = listing.series {
            changes.push(Change::Series(
                id,
                vec![Edit::SetFixture(Some(season.fixture(week))), Edit::Reschedule(day, pair)],
            ));
        }
        if let Some(old) = listing.meeting.filter(|_| week == listing.week) {
            let typed = teams.map(|[odd, even]| {
                Ok::<_, FieldFault>([
                    team_in(&season, fields, odd)?,
                    team_in(&season, fields, even)?,
                ])
            });
            let new = Meeting {
                lanes: pair.unwrap_or(old.lanes),
                teams: typed.transpose()?.unwrap_or(old.teams),
                date: day.filter(|_| day != plan.date),
                is_postponed: day.is_none() || day > plan.date,
            };
            changes.push(rearranging(
                &season,
                &plan,
                old,
                Meeting { is_postponed: new.is_postponed && plan.date.is_some(), ..new },
            ));
        }
        let moving =
            Transaction::library(changes).described_as(format!("moved {}", listing.title()));
        cx.book.commit(moving).map(drop).map_err(FieldFault::at(fields.focused()))
    }));
}
