//! The form for a team: its name, its roster, the record that it brings, and its withdrawal.

use std::rc::Rc;

use super::members::{LEFT_WIDTH, MemberFields, RIGHT_WIDTH};
use crate::{
    season::{Roster, Season, SeasonEdit, TeamRecord},
    series::{Award, Points, Week},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form, TextField},
    },
};

/// The form's fields, and the team as it was when the form opened.
struct TeamFields {
    /// This is `None` for a new team.
    old_team: Option<Roster>,
    name: TextField<Name>,
    members: MemberFields,
    record: RecordFields,
    /// A new team has no field for the week in which it withdrew.
    withdrawal: Option<TextField<Week>>,
}

/// The record that a team brings to a season which was begun in mid-year.
struct RecordFields {
    won: TextField<Points>,
    lost: TextField<Points>,
    pins: TextField<u32>,
    handicap_pins: TextField<u32>,
}

/// Opens the form for the team called `name`, or for a new team.
pub fn open(season: &Season, name: Option<&Name>, context: &mut Context) {
    let mut fields = Fields::default();
    let team_fields = Rc::new(TeamFields::new(&mut fields, season, name, context));
    let title = if team_fields.old_team.is_some() { "A team's roster" } else { "Add a team" };
    let for_suggestions = Rc::clone(&team_fields);
    let form = Form::new(title, fields)
        .with_refresh(context, move |fields, _| for_suggestions.members.suggest_averages(fields))
        .on_submit(move |fields, context: &mut Context| team_fields.save(fields, context));
    context.open_dialog(form);
}

impl TeamFields {
    fn new(
        fields: &mut Fields,
        season: &Season,
        team_name: Option<&Name>,
        context: &Context,
    ) -> TeamFields {
        let old_team = team_name.and_then(|name| season.team(name));
        let name = fields.add_text("Team", LEFT_WIDTH, team_name.cloned());
        fields.lay_out_row([name.id]);
        fields.lay_out_row([]);
        let members =
            MemberFields::new(fields, season, old_team.map_or(&[], |team| &team.bowlers), context);
        fields.lay_out_row([]);
        let record = RecordFields::new(fields, carried_record(old_team));

        let mut withdrawal = None;
        if let Some(team) = old_team {
            let field = fields.add_text("Withdrew", LEFT_WIDTH, team.withdrawn_from);
            fields[field]
                .set_placeholder("no")
                .set_help("The first week that it does not bowl. Its opponents then have a bye.");
            fields.lay_out_row([field.id]);
            withdrawal = Some(field);
        }
        TeamFields { old_team: old_team.cloned(), name, members, record, withdrawal }
    }

    /// Commits the roster, and whatever else has been changed.
    fn save(&self, fields: &Fields, context: &mut Context) -> Result<(), FieldError> {
        let Some(name) = fields.typed_name(self.name) else {
            return Err(FieldError(self.name.id, "a team needs a name".into()));
        };
        let mut edits = Vec::new();
        match &self.old_team {
            None => edits.push(SeasonEdit::AddTeam(name.clone())),
            Some(old) if old.name != name => {
                edits.push(SeasonEdit::RenameTeam { from: old.name.clone(), to: name.clone() });
            }
            Some(_) => {}
        }
        let record = self.record.read(fields)?;
        if record != carried_record(self.old_team.as_ref()) {
            edits.push(SeasonEdit::Carry { team: name.clone(), record });
        }
        if let (Some(old), Some(field)) = (&self.old_team, self.withdrawal) {
            let week = fields.parse(field)?;
            if week != old.withdrawn_from {
                edits.push(SeasonEdit::Withdraw { team: name.clone(), from: week });
            }
        }
        self.members.save(fields, Some(name), edits, context)
    }
}

/// The record that a team brought with it. A new team has an empty one.
fn carried_record(team: Option<&Roster>) -> TeamRecord {
    team.map(|team| team.carried_record).unwrap_or_default()
}

impl RecordFields {
    fn new(fields: &mut Fields, record: TeamRecord) -> RecordFields {
        let won = fields.add_text("Won", LEFT_WIDTH, points_unless_zero(record.points.won));
        let lost = fields.add_text("Lost", RIGHT_WIDTH, points_unless_zero(record.points.lost));
        let pins = fields.add_text("Pins", LEFT_WIDTH, pins_unless_zero(record.pins));
        let handicap_pins =
            fields.add_text("With hcp", RIGHT_WIDTH, pins_unless_zero(record.pins_with_handicap));
        for id in [won.id, lost.id, pins.id, handicap_pins.id] {
            fields[id].set_help("Only for a season begun in mid-year: the team's record so far.");
        }
        fields.lay_out_row([won.id, lost.id]);
        fields.lay_out_row([pins.id, handicap_pins.id]);
        RecordFields { won, lost, pins, handicap_pins }
    }

    /// A blank is zero, except that blank pins with handicap are the same as the pins without.
    fn read(&self, fields: &Fields) -> Result<TeamRecord, FieldError> {
        let won = fields.parse(self.won)?.unwrap_or_default();
        let lost = fields.parse(self.lost)?.unwrap_or_default();
        let pins = fields.parse(self.pins)?.unwrap_or(0);
        let handicap_pins = fields.parse(self.handicap_pins)?.unwrap_or(pins);
        Ok(TeamRecord {
            points: Award { won, lost, ..Award::default() },
            pins: pins.into(),
            pins_with_handicap: handicap_pins.into(),
        })
    }
}

fn points_unless_zero(points: Points) -> Option<Points> {
    if points == Points::default() { None } else { Some(points) }
}

fn pins_unless_zero(pins: i64) -> Option<u32> {
    u32::try_from(pins).ok().filter(|&pins| pins > 0)
}
