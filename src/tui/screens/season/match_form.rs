//! The form that moves a match. One with scores can change its week, and one without its teams.

use jiff::civil::Date;

use crate::{
    scorebook::{Change, Transaction},
    season::{MatchListing, Meeting, Season, SeasonEdit, WeekPlan, is_a_bye},
    series::{Edit, Lanes, RosterId, Week},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form, TextField},
    },
};

const FIELD_WIDTH: u16 = 30;

/// The form's fields, and the match as it was when the form opened.
struct MatchFields {
    season: Season,
    plan: WeekPlan,
    listing: MatchListing,
    date: TextField<Date>,
    lanes: TextField<Lanes>,
    /// Only a match with scores has this.
    week: Option<TextField<Week>>,
    /// Only a match without scores has these. The team on the odd lane is first.
    teams: Option<[TextField<Name>; 2]>,
}

pub fn open(season: Season, plan: WeekPlan, listing: MatchListing, context: &mut Context) {
    let title = listing.title();
    let mut fields = Fields::default();
    let match_fields = MatchFields::new(&mut fields, season, plan, listing);
    context.open_dialog(Form::new(title, fields).on_submit(
        move |fields, context: &mut Context| {
            let transaction = match_fields.read(fields)?;
            context
                .scorebook
                .commit(transaction)
                .map_err(FieldError::in_field(fields.focused()))?;
            Ok(())
        },
    ));
}

/// The change to a week's schedule that puts `new` in the place of `old`.
pub fn replace_meeting(season: &Season, plan: &WeekPlan, old: Meeting, new: Meeting) -> Change {
    let mut week = plan.as_scheduled();
    let index = week.meetings.iter().position(|&meeting| meeting == old).unwrap_or(0);
    week.rearrange(index, new);
    Change::Season { id: season.id, edit: SeasonEdit::Week(week) }
}

impl MatchFields {
    fn new(
        fields: &mut Fields,
        season: Season,
        plan: WeekPlan,
        listing: MatchListing,
    ) -> MatchFields {
        let date = fields.add_text("Date", FIELD_WIDTH, listing.date);
        let lanes = fields.add_text("Lanes", FIELD_WIDTH, listing.lanes);
        fields[date].set_help("Its games join the averages on the day that they are bowled.");
        fields.lay_out_column([date.id, lanes.id]);

        let mut week = None;
        let mut teams = None;
        if listing.series.is_some() {
            let field = fields.add_text("Week", FIELD_WIDTH, Some(listing.week));
            fields.lay_out_row([field.id]);
            week = Some(field);
        } else {
            let [odd, even] = listing.team_names();
            teams = Some([
                add_team_field(fields, "Odd lane", odd, &season),
                add_team_field(fields, "Even lane", even, &season),
            ]);
        }
        MatchFields { season, plan, listing, date, lanes, week, teams }
    }

    /// The changes to the match's series and to the schedule.
    fn read(&self, fields: &Fields) -> Result<Transaction, FieldError> {
        let listing = &self.listing;
        let date = fields.parse(self.date)?;
        let lanes = fields.parse(self.lanes)?;
        let week = match self.week {
            Some(field) => fields.parse(field)?.unwrap_or(listing.week),
            None => listing.week,
        };

        let mut changes = Vec::new();
        if let Some(id) = listing.series {
            let fixture = self.season.fixture(week);
            let edits = vec![Edit::SetFixture(Some(fixture)), Edit::Reschedule { date, lanes }];
            changes.push(Change::Series { id, edits });
        }
        // A match that goes to another week leaves its meeting on the schedule as it was.
        if week == listing.week
            && let Some(old) = listing.meeting
        {
            let teams = match self.teams {
                Some([odd, even]) => [self.read_team(fields, odd)?, self.read_team(fields, even)?],
                None => old.teams,
            };
            let usual_date = self.plan.date;
            let is_put_off = date.is_none() || date > usual_date;
            let new = Meeting {
                lanes: lanes.unwrap_or(old.lanes),
                teams,
                date: if date == usual_date { None } else { date },
                is_postponed: usual_date.is_some() && is_put_off,
            };
            changes.push(replace_meeting(&self.season, &self.plan, old, new));
        }
        Ok(Transaction::library(changes).described_as(format!("moved {}", listing.title())))
    }

    /// The team that a field names, or `None` for a bye or a blank.
    fn read_team(
        &self,
        fields: &Fields,
        field: TextField<Name>,
    ) -> Result<Option<RosterId>, FieldError> {
        let Some(name) = fields.typed_name(field).filter(|name| !is_a_bye(name)) else {
            return Ok(None);
        };
        match self.season.team_by_name_or_number(&name) {
            Some(team) => Ok(Some(team.id)),
            None => Err(FieldError(field.id, format!("the season has no team {name}"))),
        }
    }
}

fn add_team_field(
    fields: &mut Fields,
    label: &str,
    team: Name,
    season: &Season,
) -> TextField<Name> {
    let team_names: Vec<_> = season.teams.iter().map(|roster| roster.name.clone()).collect();
    let field = fields.add_text(label, FIELD_WIDTH, Some(team));
    fields[field]
        .set_completions(&team_names)
        .set_help("A name, a number or Bye. Teams from other lanes change places.");
    fields.lay_out_row([field.id]);
    field
}
