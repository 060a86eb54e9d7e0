//! The forms for a team's roster, and for the substitutes.

use std::{cell::Cell, rc::Rc};

use crate::{
    scorebook::{Change, Transaction},
    season::{Member, Season, SeasonEdit, TeamRecord},
    series::{Award, Series, Start},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form, Menu, TextField},
        forms::known,
    },
};

/// A name and an entering average on each row.
struct MemberFields {
    /// As it was when the form opened.
    season: Season,
    was: Vec<Member>,
    rows: Vec<(TextField<Name>, TextField<Start>)>,
}

impl MemberFields {
    fn new(
        fields: &mut Fields,
        season: &Season,
        members: &[Member],
        cx: &Context,
    ) -> Rc<MemberFields> {
        let names = known(cx.book.library().counted(), Series::bowlers);
        let shown = (members.len() + 3).max(7);
        let row = |at: usize| {
            let name = fields.text(
                &format!("Bowler {}", at + 1),
                26,
                members.get(at).map(|member| member.name.clone()),
            );
            let average = fields.text("Entering", 12, None);
            fields[name].known(&names).help("In bowling order.");
            fields[average]
                .placeholder("none")
                .help("An average, as 181; or pins and games so far this season, as 5400/30.");
            if at < shown {
                fields.row([name.id, average.id])
            } else {
                fields.spare_row([name.id, average.id])
            }
            (name, average)
        };
        Rc::new(MemberFields {
            season: season.clone(),
            was: members.into(),
            rows: (0..shown + 30).map(row).collect(),
        })
    }

    /// An average belongs to its bowler, and not to the row.
    fn member(&self, fields: &Fields, name: TextField<Name>) -> Option<Member> {
        let name = fields.name(name)?;
        let known =
            self.season.member(&name).cloned().unwrap_or_else(|| Member::new(name.clone(), None));
        Some(Member { name, ..known })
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
            let start =
                if fields[average].is_edited() { fields.get(average)? } else { member.start };
            members.push(Member { start, ..member });
        }
        Ok(members)
    }

    /// Commits `edits`, and the members as they were typed. A name that was typed over one with games
    /// is asked about first.
    fn save(
        &self,
        fields: &Fields,
        team: Option<Name>,
        mut edits: Vec<SeasonEdit>,
        cx: &mut Context,
    ) -> Result<(), FieldFault> {
        let (was, now) = (self.was.clone(), self.read(fields)?);
        let typed_over = cx.book.library().ledger(&self.season).typed_over(&was, &now);
        edits.push(SeasonEdit::Members { team, was, now });
        let changes = edits.into_iter().map(|edit| Change::Season(self.season.id, edit));
        let transaction = Transaction::library(changes);
        if typed_over.is_empty() {
            return cx.book.commit(transaction).map(drop).map_err(FieldFault::at(fields.focused()));
        }
        ask_about(typed_over, transaction, cx);
        Ok(())
    }
}

/// Asks of each pair of names whether they are one bowler, and then commits.
fn ask_about(mut typed_over: Vec<(Name, Name)>, transaction: Transaction, cx: &mut Context) {
    let Some((from, to)) = typed_over.pop() else { return cx.commit(transaction) };
    let mut menu = Menu::new(format!("Is {to} the same bowler as {from}?"));
    let rest = Rc::new(Cell::new(Some((typed_over, transaction))));
    let answers = [
        (
            format!("Yes: rename {from} in every game"),
            Some(Change::RenameBowler { from: from.clone(), to }),
        ),
        (format!("No: somebody else takes {from}'s place"), None),
    ];
    for (label, renaming) in answers {
        let rest = rest.clone();
        menu.numbered(label, move |cx: &mut Context| {
            if let Some((typed_over, mut transaction)) = rest.take() {
                transaction.changes.extend(renaming);
                ask_about(typed_over, transaction, cx);
            }
        });
    }
    cx.open(menu);
}

/// A new team, or the one called `name`.
pub fn team(season: &Season, name: Option<&Name>, cx: &mut Context) {
    let mut fields = Fields::default();
    let old = name.and_then(|name| season.team(name));
    let was = old.map(|old| old.name.clone());
    let name = fields.text("Team", 26, name.cloned());
    fields.row([name.id]);
    fields.row([]);
    let members = MemberFields::new(&mut fields, season, old.map_or(&[], |old| &old.bowlers), cx);
    let record @ TeamRecord { points, pins, handicap_pins } =
        old.map(|old| old.carried).unwrap_or_default();
    let [won, lost] =
        [("Won", 26, points.won), ("Lost", 12, points.lost)].map(|(label, width, own)| {
            fields.text(label, width, Some(own).filter(|&own| own != Default::default()))
        });
    let [pins, handicap_pins] =
        [("Pins", 26, pins), ("With hcp", 12, handicap_pins)].map(|(label, width, own)| {
            fields.text(label, width, u32::try_from(own).ok().filter(|&own| own > 0))
        });
    fields.row([]);
    for row in [[won.id, lost.id], [pins.id, handicap_pins.id]] {
        row.iter().for_each(|&id| {
            _ = fields[id].help("Only for a season begun in mid-year: the team's record so far.")
        });
        fields.row(row);
    }

    let had_withdrawn = old.and_then(|old| old.withdrawn);
    let withdrawn = old.map(|_| fields.text("Withdrew", 26, had_withdrawn));
    if let Some(week) = withdrawn {
        fields[week]
            .placeholder("no")
            .help("The first week that it does not bowl. Its opponents then have a bye.");
        fields.row([week.id]);
    }
    let shown = members.clone();
    let form = Form::new(if old.is_some() { "A team's roster" } else { "Add a team" }, fields);
    cx.open(form.kept_fresh(cx, move |fields, _| shown.show_averages(fields)).done(
        move |fields, cx: &mut Context| {
            let team =
                fields.name(name).ok_or("a team needs a name").map_err(FieldFault::at(name))?;
            let [won, lost] = [won, lost].map(|field| fields.get(field));
            let [pins, handicap_pins] = [pins, handicap_pins].map(|field| fields.get(field));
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
            let naming = match was.clone() {
                None => Some(SeasonEdit::AddTeam(team.clone())),
                Some(from) => {
                    (from != team).then(|| SeasonEdit::RenameTeam { from, to: team.clone() })
                }
            };
            let carrying = (carried != record).then(|| SeasonEdit::Carry(team.clone(), carried));
            let from = withdrawn.map(|week| fields.get(week)).transpose()?.flatten();
            let withdrawing =
                (from != had_withdrawn).then(|| SeasonEdit::Withdraw(team.clone(), from));
            members.save(
                fields,
                Some(team),
                naming.into_iter().chain(carrying).chain(withdrawing).collect(),
                cx,
            )
        },
    ));
}

pub fn substitutes(season: &Season, cx: &mut Context) {
    let mut fields = Fields::default();
    let members = MemberFields::new(&mut fields, season, &season.substitutes, cx);
    let shown = members.clone();
    let form = Form::new("Substitutes", fields);
    cx.open(
        form.kept_fresh(cx, move |fields, _| shown.show_averages(fields))
            .done(move |fields, cx: &mut Context| members.save(fields, None, Vec::new(), cx)),
    );
}

/// A bowler's team and group.
pub fn transfer(season: &Season, bowler: &Name, cx: &mut Context) {
    let mut fields = Fields::default();
    let (id, bowler, member) = (season.id, bowler.clone(), season.member(bowler));
    let was = (
        season.team_of(&bowler).map(|team| team.name.clone()),
        member.and_then(|own| own.group.clone()),
    );
    let teams = season.teams.iter().map(|team| (Some(team.name.clone()), team.name.as_str()));
    let team = fields.choice(
        "Team",
        40,
        was.0.is_none().then_some((None, "substitute")).into_iter().chain(teams),
        &was.0,
    );
    let group = fields.text("Group", 40, was.1.clone());
    let groups = season
        .group_handicaps
        .iter()
        .map(|own| &own.group)
        .chain(season.members().flat_map(|own| &own.group));
    fields[&team].help("Earlier weeks stay as they were.");
    fields[group]
        .known(&groups.cloned().collect::<Vec<_>>())
        .placeholder("none")
        .help("Such as Women. It has its own high scores.");
    fields.column([team.id, group.id]);
    cx.open(Form::new(bowler.as_str(), fields).done(move |fields, cx: &mut Context| {
        let to = fields.chosen(&team).filter(|to| Some(to) != was.0.as_ref());
        let moving = to.map(|to| SeasonEdit::Transfer { bowler: bowler.clone(), to });
        let grouping = (fields.name(group) != was.1)
            .then(|| SeasonEdit::Group(fields.name(group), vec![bowler.clone()]));
        let changes = grouping.into_iter().chain(moving).map(|edit| Change::Season(id, edit));
        cx.book.commit(Transaction::library(changes)).map(drop).map_err(FieldFault::at(group))
    }));
}
