//! The form that starts a league night or a paper recap, by asking which teams meet, where and
//! when.
//!
//! Once the first team is known, the schedule suggests the rest.

use std::rc::Rc;

use jiff::civil::Date;

use super::{
    matches::{Occasion, open_match},
    state::SeasonState,
};
use crate::{
    present::standings::plan_of_week,
    season::{MatchListing, MatchState, Pairing, RollOff, Season, SeasonNow, WeekPlan, is_a_bye},
    series::{Lanes, Week, days_between},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form, TextField},
    },
};

const FIELD_WIDTH: u16 = 30;
/// A match that is scheduled within this many days of today is taken to be tonight's.
const MOST_DAYS_FROM_TONIGHT: i64 = 3;

/// The form's fields, and what their suggestions come from.
struct PairingFields {
    season: Season,
    programme: Vec<WeekPlan>,
    now: SeasonNow,
    occasion: Occasion,
    team: TextField<Name>,
    opponents: TextField<Name>,
    lanes: TextField<Lanes>,
    week: TextField<Week>,
    date: TextField<Date>,
}

/// Opens the form. It sets a match up, or opens the match if that has been done.
pub fn open_form(state: &SeasonState, occasion: Occasion, context: &mut Context) {
    let mut fields = Fields::default();
    let pairing_fields = Rc::new(PairingFields::new(&mut fields, state, occasion, context));
    let roll_off = context.scorebook.library().ledger(&state.season).into_reports().roll_off_due();
    if let Some(roll_off) = &roll_off {
        pairing_fields.fill_in(&mut fields, roll_off);
    }
    let title = match occasion {
        _ if roll_off.is_some() => "A roll-off",
        Occasion::Live => "League night",
        Occasion::FromPaper => "A paper recap",
    };
    let for_suggestions = Rc::clone(&pairing_fields);
    let form = Form::new(title, fields)
        .with_refresh(context, move |fields, context| for_suggestions.suggest(fields, context));
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let pairing = pairing_fields.read(fields, context)?;
        open_match(pairing_fields.season.id, pairing, occasion, context)
            .map_err(FieldError::in_field(pairing_fields.team))
    }));
}

impl PairingFields {
    fn new(
        fields: &mut Fields,
        state: &SeasonState,
        occasion: Occasion,
        context: &Context,
    ) -> PairingFields {
        let season = state.season.clone();
        let programme = state.programme.clone();
        let now = state.now.clone();
        let users_team = users_team(&season, occasion, context);
        let knows_users_team = users_team.is_some();
        let first_team = users_team.or_else(|| first_team_due(&now, occasion, context));

        let team = fields.add_text("Team", FIELD_WIDTH, first_team);
        let opponents = fields.add_text("Against", FIELD_WIDTH, None);
        let lanes = fields.add_text("Lanes", FIELD_WIDTH, None);
        let week = fields.add_text("Week", FIELD_WIDTH, None);
        let date = fields.add_text("Date", FIELD_WIDTH, None);
        let team_names: Vec<_> = season.teams.iter().map(|roster| roster.name.clone()).collect();
        fields[team]
            .set_completions(&team_names)
            .set_help("The start of its name is enough, or its number.");
        fields[opponents]
            .set_completions(&team_names)
            .set_help("A team of the season, any other name, or Bye.");
        fields[lanes].set_help("Optional: 7-8. The first team starts on the first number.");
        fields[week].set_help("For games bowled ahead, type the week that they are for.");
        fields.lay_out_column([team.id, opponents.id, lanes.id, week.id, date.id]);
        fields.focus(if knows_users_team { opponents } else { team });
        PairingFields { season, programme, now, occasion, team, opponents, lanes, week, date }
    }

    /// Types in the teams and the week of a roll-off, which the schedule does not have.
    fn fill_in(&self, fields: &mut Fields, roll_off: &RollOff) {
        let [team, opponents] = &roll_off.teams;
        fields[self.team].set_text(team.as_str());
        fields[self.opponents].set_text(opponents.as_str());
        fields[self.week].set_text(&roll_off.week.to_string());
    }

    /// Fills the fields that have not been typed in with what the schedule says.
    fn suggest(&self, fields: &mut Fields, context: &Context) {
        let (week, date) = self.likely_week_and_date(fields, context).ok().unzip();
        let mut opponents = None;
        let mut lanes = None;
        if let Some(listing) = self.scheduled_match(fields, context)
            && let Some(team) = self.team_in(fields, self.team)
        {
            let [odd_team, even_team] = listing.team_names();
            if odd_team.is_same_as(&team) {
                opponents = Some(even_team);
                lanes = listing.lanes;
            } else {
                opponents = Some(odd_team);
                lanes = listing.lanes.and_then(starting_on_other_lane);
            }
        }
        fields[self.opponents].suggest(opponents);
        fields[self.lanes].suggest(lanes);
        fields[self.week].suggest(week);
        fields[self.date].suggest(date);
    }

    fn read(&self, fields: &Fields, context: &Context) -> Result<Pairing, FieldError> {
        let team = self.required_team_in(fields, self.team)?;
        let opponents = self.required_team_in(fields, self.opponents)?;
        if self.season.team(&team).is_none() {
            return Err(FieldError(self.team.id, format!("the season has no team {team}")));
        }
        if team.is_same_as(&opponents) {
            return Err(FieldError(self.opponents.id, "a team cannot bowl itself".into()));
        }
        let (week, likely_date) = self.likely_week_and_date(fields, context)?;
        let typed_date =
            if fields[self.date].is_edited() { fields.parse(self.date)? } else { None };
        let date = typed_date.unwrap_or(likely_date);
        Ok(Pairing { teams: [team, opponents], week, date, lanes: fields.parse(self.lanes)? })
    }

    /// The team that a field gives by its name, its number or the start of its name. Any other
    /// name stands as it was typed.
    fn team_in(&self, fields: &Fields, field: TextField<Name>) -> Option<Name> {
        let typed = fields.typed_name(field)?;
        if let Some(team) = self.season.team_by_name_or_number(&typed) {
            return Some(team.name.clone());
        }
        if is_a_bye(&typed) {
            return Some(typed);
        }
        let prefix = typed.key();
        let completion = self.season.teams.iter().find(|team| team.name.key().starts_with(&prefix));
        Some(completion.map_or(typed, |team| team.name.clone()))
    }

    fn required_team_in(
        &self,
        fields: &Fields,
        field: TextField<Name>,
    ) -> Result<Name, FieldError> {
        self.team_in(fields, field)
            .ok_or_else(|| FieldError(field.id, "type a team's name, or its number".into()))
    }

    /// The week that the user typed, as opposed to one that was suggested.
    fn typed_week(&self, fields: &Fields) -> Result<Option<Week>, FieldError> {
        if fields[self.week].is_edited() { fields.parse(self.week) } else { Ok(None) }
    }

    /// The match on the schedule that the form is about.
    fn scheduled_match(&self, fields: &Fields, context: &Context) -> Option<&MatchListing> {
        let team = self.team_in(fields, self.team)?;
        if let Ok(Some(week)) = self.typed_week(fields) {
            let mut listings = plan_of_week(&self.programme, week)?.matches.iter();
            return listings.find(|listing| listing.meeting.is_some() && listing.has_team(&team));
        }
        let teams_matches = scheduled_and_due(&self.now).filter(|listing| listing.has_team(&team));
        // Opponents whose match was postponed mean that match, and not this week's.
        if fields[self.opponents].is_edited()
            && let Some(opponents) = self.team_in(fields, self.opponents)
        {
            let mut postponed =
                teams_matches.clone().filter(|listing| listing.state == MatchState::Postponed);
            if let Some(make_up) = postponed.find(|listing| listing.has_team(&opponents)) {
                return Some(make_up);
            }
        }
        next_due(teams_matches, self.occasion, context)
    }

    /// The week of the match, and the date that holds unless another is typed.
    fn likely_week_and_date(
        &self,
        fields: &Fields,
        context: &Context,
    ) -> Result<(Week, Date), FieldError> {
        let ledger = context.scorebook.library().ledger(&self.season);
        let scheduled = self.scheduled_match(fields, context);
        let week = if let Some(week) = self.typed_week(fields)? {
            week
        } else if let Some(listing) = scheduled {
            listing.week
        } else if let Some(team) = self.team_in(fields, self.team) {
            self.now.week_due_for(&team)
        } else {
            self.now.sheet_week()
        };
        let usual_date = match scheduled {
            Some(listing) => listing.date,
            None => ledger.date_of(week),
        };
        let today = context.scorebook.clock.today();
        let date = match self.occasion {
            Occasion::Live => today,
            Occasion::FromPaper => usual_date.unwrap_or(today),
        };
        Ok((week, date))
    }
}

/// The matches that are due, without those that were set up outside the schedule.
fn scheduled_and_due(now: &SeasonNow) -> impl Iterator<Item = &MatchListing> + Clone {
    now.due.iter().filter(|listing| listing.meeting.is_some())
}

/// The team that the user keeps score for, if that can be told. A secretary who types recaps keeps
/// score for them all.
fn users_team(season: &Season, occasion: Occasion, context: &Context) -> Option<Name> {
    if let [only_team] = &season.teams[..] {
        return Some(only_team.name.clone());
    }
    if occasion == Occasion::FromPaper {
        return None;
    }
    match context.scorebook.owner().and_then(|owner| season.team_of(owner)) {
        Some(owners_team) => Some(owners_team.name.clone()),
        None => context.scorebook.library().ledger(season).team_last_scored(),
    }
}

/// The first team of the match that is to be entered next.
fn first_team_due(now: &SeasonNow, occasion: Occasion, context: &Context) -> Option<Name> {
    let listing = next_due(scheduled_and_due(now), occasion, context)?;
    listing.teams.iter().flatten().next().cloned()
}

/// Of some matches that are due, the one to be entered next. At the lanes that is tonight's, even
/// if earlier ones were never entered.
fn next_due<'a>(
    listings: impl Iterator<Item = &'a MatchListing>,
    occasion: Occasion,
    context: &Context,
) -> Option<&'a MatchListing> {
    let waiting: Vec<_> = listings.collect();
    if occasion == Occasion::Live
        && let Some(listing) = tonights_match(&waiting, context.scorebook.clock.today())
    {
        return Some(listing);
    }
    waiting.into_iter().find(|listing| listing.awaits_scores())
}

/// The match whose date is nearest to today, if it is near enough to be tonight's.
fn tonights_match<'a>(listings: &[&'a MatchListing], today: Date) -> Option<&'a MatchListing> {
    let dated = listings
        .iter()
        .filter_map(|&listing| Some((listing, days_between(today, listing.date?).abs())));
    let (nearest, days_away) = dated.min_by_key(|&(_, days_away)| days_away)?;
    if days_away <= MOST_DAYS_FROM_TONIGHT { Some(nearest) } else { None }
}

/// The same pair as the other team has it. A single lane is no pair, and gives `None`.
fn starting_on_other_lane(lanes: Lanes) -> Option<Lanes> {
    let mut pair = lanes.numbers();
    let start = pair.next()?;
    let other = pair.next()?;
    Some(Lanes::pair(other, start))
}
