//! What can be done with one match on the programme: start it, postpone it, move it, or forfeit it.

use jiff::civil::Date;

use super::{
    match_form::{self, replace_meeting},
    matches::{self, Occasion},
};
use crate::{
    scorebook::{Change, Transaction},
    season::{Listing, MatchState, Meeting, Season, WeekPlan},
    series::SeasonId,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldFault, Fields, Form, Menu},
    },
};

const DATE_WIDTH: u16 = 30;

/// Asks whether a match's scores will come from paper or live, and then starts it.
pub fn open_start_menu(season: &Season, listing: &Listing, context: &mut Context) {
    let mut menu = Menu::new(menu_title(listing));
    for (label, occasion) in
        [("Type its paper recap", Occasion::FromPaper), ("Score it live", Occasion::Live)]
    {
        let season = season.clone();
        let listing = listing.clone();
        menu.numbered(label, move |context: &mut Context| {
            start_match(&season, &listing, occasion, context)
        });
    }
    context.open(menu);
}

fn menu_title(listing: &Listing) -> String {
    format!("{}, week {}", listing.title(), listing.week)
}

/// Opens a match for its scores. If the schedule cannot say when it was bowled, that is asked
/// first.
pub fn start_match(season: &Season, listing: &Listing, occasion: Occasion, context: &mut Context) {
    let today = context.book.clock.today();
    let date = match (occasion, listing.date) {
        (Occasion::Live, _) => today,
        (Occasion::FromPaper, Some(date)) if date <= today || listing.series.is_some() => date,
        (Occasion::FromPaper, _) => return ask_for_date(season.id, listing.clone(), context),
    };
    if let Err(refusal) = matches::open_match(season.id, listing.pairing(date), occasion, context) {
        context.warn(refusal);
    }
}

/// Asks for the date of a make-up, or of a match that was bowled ahead, and then opens its recap.
fn ask_for_date(season: SeasonId, listing: Listing, context: &mut Context) {
    let mut fields = Fields::default();
    let date_field = fields.text::<Date>("Bowled on", DATE_WIDTH, Some(context.book.clock.today()));
    fields[date_field].help("Its handicaps are those of that day.");
    fields.column([date_field.id]);

    let form = Form::new(listing.title(), fields);
    context.open(form.done(move |fields, context: &mut Context| {
        let Some(date) = fields.get(date_field)? else {
            return Err(FieldFault(date_field.id, "a recap needs its date".into()));
        };
        matches::open_match(season, listing.pairing(date), Occasion::FromPaper, context)
            .map_err(FieldFault::at(date_field))
    }));
}

/// Offers to postpone, move, forfeit or delete a match, as far as its state allows.
pub fn open_menu(season: &Season, plan: &WeekPlan, listing: &Listing, context: &mut Context) {
    let is_finished = listing.state == MatchState::Finished;
    let mut menu = Menu::new(menu_title(listing));
    if !is_finished && let Some(meeting) = listing.meeting {
        offer_postponement(&mut menu, season, plan, listing, meeting);
    }
    offer_move(&mut menu, season.clone(), plan.clone(), listing.clone());
    if !is_finished {
        offer_forfeits(&mut menu, season, listing, context.book.clock.today());
    }
    if listing.series.is_some() {
        menu.command(Command::DeleteSeason, "Delete its scores");
    }
    context.open(menu);
}

/// Adds the item that postpones a match, or that puts a postponed one back.
fn offer_postponement(
    menu: &mut Menu<Context>,
    season: &Season,
    plan: &WeekPlan,
    listing: &Listing,
    meeting: Meeting,
) {
    let (label, verb) = if meeting.is_postponed {
        ("Bowl it in its own week after all", "put back")
    } else {
        ("Postpone it", "postponed")
    };
    let new_meeting = Meeting { is_postponed: !meeting.is_postponed, date: None, ..meeting };
    let change = replace_meeting(season, plan, meeting, new_meeting);
    let transaction =
        Transaction::library([change]).described_as(format!("{verb} {}", listing.title()));
    menu.numbered(label, |context: &mut Context| context.commit(transaction));
}

fn offer_move(menu: &mut Menu<Context>, season: Season, plan: WeekPlan, listing: Listing) {
    let label = if listing.series.is_some() {
        "Move it to another date, week or pair"
    } else {
        "Change its date, lanes or teams"
    };
    menu.numbered(label, move |context: &mut Context| {
        match_form::open(season, plan, listing, context)
    });
}

/// Adds an item for each team, which has it forfeit the match.
fn offer_forfeits(menu: &mut Menu<Context>, season: &Season, listing: &Listing, today: Date) {
    for team in listing.teams.iter().flatten() {
        let pairing = listing.pairing(listing.date.unwrap_or(today));
        let change = Change::Forfeit(season.id, pairing, team.clone());
        menu.numbered(format!("{team} forfeits"), |context: &mut Context| context.commit(change));
    }
}
