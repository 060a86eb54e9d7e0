//! The forms for a team's roster, and for the substitutes.

use std::rc::Rc;

use crate::{
    season::{Member, Roster, Season, TeamRecord},
    series::{Award, Series},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, FieldId, Fields, Form},
        forms::{AN_AVERAGE, known},
    },
};

/// A name and an entering average on each row.
struct MemberFields {
    /// As it was when the form opened.
    season: Season,
    rows: Vec<(FieldId, FieldId)>,
}

impl MemberFields {
    fn new(
        fields: &mut Fields,
        season: &Season,
        members: &[Member],
        cx: &Context,
    ) -> Rc<MemberFields> {
        let names = known(cx.book.library().series(), Series::bowlers);
        let row = |at: usize| {
            let name = fields.text(
                &format!("Bowler {}", at + 1),
                26,
                members.get(at).map(|member| &member.name),
            );
            let average = fields.text("Entering", 12, None::<u8>);
            fields[name]
                .known(&names)
                .help("In bowling order. To respell a name in every game, rename it in Games.");
            fields[average]
                .placeholder("none")
                .help("An average, as 181; or pins and games so far this season, as 5400/30.");
            fields.row([name, average]);
            (name, average)
        };
        Rc::new(MemberFields {
            season: season.clone(),
            rows: (0..(members.len() + 3).max(7)).map(row).collect(),
        })
    }

    /// An average belongs to its bowler, and not to the row.
    fn member(&self, fields: &Fields, name: FieldId) -> Option<Member> {
        let name = fields.name(name)?;
        let start = self
            .season
            .members()
            .find(|member| member.name.is(&name))
            .and_then(|member| member.start);
        Some(Member { name, start })
    }

    fn show_averages(&self, fields: &mut Fields) {
        for &(name, average) in &self.rows {
            let start = self.member(fields, name).and_then(|member| member.start);
            fields[average].suggest(start);
        }
    }

    fn read(&self, fields: &Fields) -> Result<Vec<Member>, FieldFault> {
        let mut members = Vec::new();
        for &(name, average) in &self.rows {
            let Some(member) = self.member(fields, name) else { continue };
            let start = if fields[average].is_edited() {
                fields.parse(average, AN_AVERAGE)?
            } else {
                member.start
            };
            members.push(Member { start, ..member });
        }
        Ok(members)
    }
}

/// A new team, or the one called `name`.
pub fn team(season: &Season, name: Option<&Name>, cx: &mut Context) {
    let mut fields = Fields::default();
    let was = name.cloned();
    let old = name.and_then(|name| season.team(name));
    let name = fields.text("Team", 26, name);
    fields.row([name]);
    fields.row([]);
    let members = MemberFields::new(&mut fields, season, old.map_or(&[], |old| &old.bowlers), cx);
    let TeamRecord { points, pins, handicap_pins } = old.map(|old| old.carried).unwrap_or_default();
    let carried = [
        ("Won", points.won.to_string()),
        ("Lost", points.lost.to_string()),
        ("Pins", pins.to_string()),
        ("With hcp", handicap_pins.to_string()),
    ];
    let [won, lost, pins, handicap_pins] = carried.map(|(label, figure)| {
        let field = fields.text(
            label,
            if matches!(label, "Won" | "Pins") { 26 } else { 12 },
            Some(figure).filter(|figure| figure != "0"),
        );
        fields[field].help("Only for a season begun in mid-year: the team's record so far.");
        field
    });
    for row in [&[][..], &[won, lost], &[pins, handicap_pins]] {
        fields.row(row.iter().copied());
    }

    let shown = members.clone();
    let form = Form::new(if old.is_some() { "A team's roster" } else { "Add a team" }, fields);
    cx.open(form.kept_fresh(cx, move |fields, _| shown.show_averages(fields)).done(
        move |fields, cx: &mut Context| {
            let team =
                fields.name(name).ok_or("a team needs a name").map_err(FieldFault::at(name))?;
            let [won, lost] = [won, lost].map(|field| fields.parse(field, "a number of points"));
            let [pins, handicap_pins] =
                [pins, handicap_pins].map(|field| fields.parse::<u32>(field, "a number of pins"));
            let points = Award {
                won: won?.unwrap_or_default(),
                lost: lost?.unwrap_or_default(),
                ..Award::default()
            };
            let pins = pins?.unwrap_or(0);
            let carried = TeamRecord {
                points,
                pins: pins.into(),
                handicap_pins: handicap_pins?.unwrap_or(pins).into(),
            };
            let mut season = members.season.clone();
            season.put_team(
                was.as_ref(),
                Roster { name: team.clone(), bowlers: members.read(fields)?, carried },
            );
            season.check().map_err(FieldFault::at(fields.focused()))?;
            let renaming = was
                .as_ref()
                .map(|was| cx.book.ledger(&season).renaming_team(was, &team))
                .unwrap_or_default();
            cx.book
                .amend(
                    &members.season.name,
                    Some(season),
                    renaming,
                    format!("changed the team {team}"),
                )
                .map_err(FieldFault::at(name))
        },
    ));
}

pub fn substitutes(season: &Season, cx: &mut Context) {
    let mut fields = Fields::default();
    let members = MemberFields::new(&mut fields, season, &season.substitutes, cx);
    let shown = members.clone();
    let form = Form::new("Substitutes", fields);
    cx.open(form.kept_fresh(cx, move |fields, _| shown.show_averages(fields)).done(
        move |fields, cx: &mut Context| {
            let season = Season { substitutes: members.read(fields)?, ..members.season.clone() };
            season.check().map_err(FieldFault::at(fields.focused()))?;
            let outcome = cx.book.amend(
                &members.season.name,
                Some(season),
                Vec::new(),
                "changed the substitutes".into(),
            );
            outcome.map_err(FieldFault::at(fields.focused()))
        },
    ));
}
