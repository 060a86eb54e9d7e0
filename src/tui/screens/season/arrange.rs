//! What can be done with one match on the programme: start it, postpone it, move it, or forfeit it.

use jiff::civil::Date;

use super::{
    match_form::{self, replace_meeting},
    matches::{self, Occasion},
};
use crate::{
    scorebook::{Change, Transaction},
    season::{MatchListing, MatchState, Meeting, Season, WeekPlan},
    series::SeasonId,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldError, Fields, Form, Menu},
    },
};

const DATE_WIDTH: u16 = 30;

/// Asks whether a match's scores will come from paper or live, and then starts it.
pub fn open_start_menu(season: &Season, listing: &MatchListing, context: &mut Context) {
    let mut menu = Menu::new(menu_title(listing));
    for (label, occasion) in
        [("Type its paper recap", Occasion::FromPaper), ("Score it live", Occasion::Live)]
    {
        let season = season.clone();
        let listing = listing.clone();
        menu.add_numbered_item(label, move |context: &mut Context| {
            start_match(&season, &listing, occasion, context)
        });
    }
    context.open_dialog(menu);
}

fn menu_title(listing: &MatchListing) -> String {
    format!("{}, week {}", listing.title(), listing.week)
}

/// Opens a match for its scores. If the schedule cannot say when it was bowled, that is asked
/// first.
pub fn start_match(
    season: &Season,
    listing: &MatchListing,
    occasion: Occasion,
    context: &mut Context,
) {
    let today = context.scorebook.clock.today();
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
fn ask_for_date(season: SeasonId, listing: MatchListing, context: &mut Context) {
    let mut fields = Fields::default();
    let date_field =
        fields.add_text::<Date>("Bowled on", DATE_WIDTH, Some(context.scorebook.clock.today()));
    fields[date_field].set_help("Its handicaps are those of that day.");
    fields.lay_out_column([date_field.id]);

    let form = Form::new(listing.title(), fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let Some(date) = fields.parse(date_field)? else {
            return Err(FieldError(date_field.id, "a recap needs its date".into()));
        };
        matches::open_match(season, listing.pairing(date), Occasion::FromPaper, context)
            .map_err(FieldError::in_field(date_field))
    }));
}

/// Offers to postpone, move, forfeit or delete a match, as far as its state allows.
pub fn open_menu(season: &Season, plan: &WeekPlan, listing: &MatchListing, context: &mut Context) {
    let is_finished = listing.state == MatchState::Finished;
    let mut menu = Menu::new(menu_title(listing));
    if !is_finished && let Some(meeting) = listing.meeting {
        offer_postponement(&mut menu, season, plan, listing, meeting);
    }
    offer_move(&mut menu, season.clone(), plan.clone(), listing.clone());
    if !is_finished {
        offer_forfeits(&mut menu, season, listing, context.scorebook.clock.today());
    }
    if listing.series.is_some() {
        menu.add_command(Command::DeleteSeason, "Delete its scores");
    }
    context.open_dialog(menu);
}

/// Adds the item that postpones a match, or that puts a postponed one back.
fn offer_postponement(
    menu: &mut Menu<Context>,
    season: &Season,
    plan: &WeekPlan,
    listing: &MatchListing,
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
    menu.add_numbered_item(label, |context: &mut Context| context.commit_and_report(transaction));
}

fn offer_move(menu: &mut Menu<Context>, season: Season, plan: WeekPlan, listing: MatchListing) {
    let label = if listing.series.is_some() {
        "Move it to another date, week or pair"
    } else {
        "Change its date, lanes or teams"
    };
    menu.add_numbered_item(label, move |context: &mut Context| {
        match_form::open(season, plan, listing, context)
    });
}

/// Adds an item for each team, which has it forfeit the match.
fn offer_forfeits(menu: &mut Menu<Context>, season: &Season, listing: &MatchListing, today: Date) {
    for team in listing.teams.iter().flatten() {
        let pairing = listing.pairing(listing.date.unwrap_or(today));
        let change = Change::Forfeit { season: season.id, pairing, team: team.clone() };
        menu.add_numbered_item(format!("{team} forfeits"), |context: &mut Context| {
            context.commit_and_report(change)
        });
    }
}
