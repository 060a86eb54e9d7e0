//! The form that moves a bowler to another team, or puts them in a group.

use crate::{
    scorebook::{Change, Transaction},
    season::{Season, SeasonEdit},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form},
    },
};

const FIELD_WIDTH: u16 = 40;

pub fn open_form(season: &Season, bowler: &Name, context: &mut Context) {
    let old_team = season.team_of(bowler).map(|team| team.name.clone());
    let old_group = season.member(bowler).and_then(|member| member.group.clone());

    // A substitute can stay one, but this form does not make one of a team's bowler.
    let mut team_options = Vec::new();
    if old_team.is_none() {
        team_options.push((None, "substitute"));
    }
    for team in &season.teams {
        team_options.push((Some(team.name.clone()), team.name.as_str()));
    }

    let mut fields = Fields::default();
    let team_field = fields.add_choice("Team", FIELD_WIDTH, team_options, &old_team);
    let group_field = fields.add_text("Group", FIELD_WIDTH, old_group.clone());
    fields[&team_field].set_help("Earlier weeks stay as they were.");
    fields[group_field]
        .set_completions(&group_names(season))
        .set_placeholder("none")
        .set_help("Such as Women. It has its own high scores.");
    fields.lay_out_column([team_field.id, group_field.id]);

    let form = Form::new(bowler.as_str(), fields);
    let season_id = season.id;
    let bowler = bowler.clone();
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let mut edits = Vec::new();
        let group = fields.typed_name(group_field);
        if group != old_group {
            edits.push(SeasonEdit::Group { group, bowlers: vec![bowler.clone()] });
        }
        let team = fields.chosen(&team_field);
        if team != old_team
            && let Some(to) = team
        {
            edits.push(SeasonEdit::Transfer { bowler: bowler.clone(), to });
        }
        let changes = edits.into_iter().map(|edit| Change::Season { id: season_id, edit });
        context
            .scorebook
            .commit(Transaction::library(changes))
            .map_err(FieldError::in_field(group_field))?;
        Ok(())
    }));
}

/// The groups that have a handicap of their own, and those that anybody is in.
fn group_names(season: &Season) -> Vec<Name> {
    let with_handicaps = season.group_handicaps.iter().map(|handicap| &handicap.group);
    let with_members = season.members().flat_map(|member| &member.group);
    with_handicaps.chain(with_members).cloned().collect()
}
