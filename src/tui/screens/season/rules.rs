//! The form for a season's name and rules, and the one that starts next year's season.

use std::num::{NonZeroU8, NonZeroU16};

use super::comma_list::read_comma_list;
use crate::{
    rules::Scoring,
    scorebook::{Change, Transaction},
    season::{Season, SeasonEdit, SeasonRules},
    series::{HandicapRule, League, Score, Stakes, Week},
    store::{Library, Shelf},
    text::{Name, join},
    tui::{
        context::{Context, Request},
        dialogs::{ChoiceField, FieldError, Fields, Form, TextField},
        forms::setup::rules::{RULE_FIELD_WIDTH, RuleFields},
    },
};

/// The width of a field that has a row to itself.
const WIDE: u16 = 37;
const SCORING_WIDTH: u16 = 20;
const NEXT_YEAR_WIDTH: u16 = 50;

/// The whole form, and the season as it was when the form opened.
struct SeasonFields {
    /// This is `None` for a new season.
    old_season: Option<Season>,
    name: TextField<Name>,
    rules: SeasonRuleFields,
    /// The groups that have their own handicap, with commas between them.
    groups: TextField<String>,
    /// The first week of the new rules. A new season has no such field.
    from_week: Option<TextField<Week>>,
}

/// The fields that make up a `SeasonRules`.
struct SeasonRuleFields {
    /// The rules that a league night outside a season has too.
    league: RuleFields,
    bowler_points: TextField<Stakes>,
    hold: TextField<NonZeroU8>,
    cap: TextField<Score>,
    by_team: ChoiceField<bool>,
    lineup: TextField<NonZeroU8>,
    fewest: TextField<NonZeroU8>,
    bye_margin: TextField<Score>,
    second_half: TextField<Week>,
    scoring: ChoiceField<Scoring>,
    award_games: TextField<NonZeroU16>,
}

/// Opens the form for a season's rules, or for a new season.
pub fn open_form(season: Option<&Season>, context: &mut Context) {
    let mut fields = Fields::default();
    let season_fields = SeasonFields::new(&mut fields, season, context.scorebook.library());
    let title = if season.is_some() { "The season's rules" } else { "A new season" };
    context.open_dialog(Form::new(title, fields).on_submit(
        move |fields, context: &mut Context| {
            let name = read_name(fields, season_fields.name)?;
            let transaction = season_fields.read(fields, name.clone())?;
            context
                .scorebook
                .commit(transaction)
                .map_err(FieldError::in_field(season_fields.name))?;
            show_season_named(&name, context);
            Ok(())
        },
    ));
}

/// Asks for a name for the season that follows this one, and starts it.
pub fn open_next_year_form(season: &Season, context: &mut Context) {
    let mut fields = Fields::default();
    let name_field = fields.add_text("Season", NEXT_YEAR_WIDTH, None::<Name>);
    fields[name_field]
        .set_help("It has the same rules and rosters, and this year's final averages.");
    fields.lay_out_row([name_field.id]);

    let this_year = season.id;
    let form = Form::new(format!("After {}", season.name), fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let name = read_name(fields, name_field)?;
        let change = Change::NextSeason { previous: this_year, name: name.clone() };
        context.scorebook.commit(change).map_err(FieldError::in_field(name_field))?;
        show_season_named(&name, context);
        Ok(())
    }));
}

fn read_name(fields: &Fields, field: TextField<Name>) -> Result<Name, FieldError> {
    fields.typed_name(field).ok_or_else(|| FieldError(field.id, "a season needs a name".into()))
}

fn show_season_named(name: &Name, context: &mut Context) {
    let found = context
        .scorebook
        .library()
        .seasons
        .on(Shelf::Open)
        .find(|season| season.name.is_same_as(name));
    if let Some(id) = found.map(|season| season.id) {
        context.request(Request::ShowSeason(id));
    }
}

/// The rules that a new season starts from, which are those that were last bowled under.
fn likely_rules(library: &Library) -> SeasonRules {
    let Some(last_night) = library.counted().rfind(|series| series.is_league()) else {
        return SeasonRules::default();
    };
    match library.season_of(last_night) {
        Some(season) => season.rules,
        None => {
            let league = League { fewest_bowlers: None, ..last_night.league() };
            SeasonRules { league, ..SeasonRules::default() }
        }
    }
}

impl SeasonFields {
    fn new(fields: &mut Fields, season: Option<&Season>, library: &Library) -> SeasonFields {
        let name = fields.add_text("Season", WIDE, season.map(|season| season.name.clone()));
        fields[name].set_help("Such as Tuesday Mixed 2026.");
        fields.lay_out_row([name.id]);
        fields.lay_out_row([]);

        let old_rules = match season {
            Some(season) => season.rules,
            None => likely_rules(library),
        };
        let rules = SeasonRuleFields::new(fields, old_rules);

        let old_groups = season.map(|season| join(&season.group_handicaps, ", "));
        let groups = fields.add_text("Groups", WIDE, old_groups);
        fields[groups]
            .allow_long_text()
            .set_placeholder("one basis for all")
            .set_help("Groups with their own handicap: Women=90/200, Juniors=100/200");
        fields.lay_out_row([groups.id]);

        let mut from_week = None;
        if season.is_some() {
            let field = fields.add_text("From week", RULE_FIELD_WIDTH, None);
            fields[field]
                .set_placeholder("the next")
                .set_help("Matches already bowled keep their rules. Type 1 to change them all.");
            fields.lay_out_row([]);
            fields.lay_out_row([field.id]);
            from_week = Some(field);
        }
        SeasonFields { old_season: season.cloned(), name, rules, groups, from_week }
    }

    /// The transaction that makes the new season, or that brings the old one into line with the
    /// form.
    fn read(&self, fields: &Fields, name: Name) -> Result<Transaction, FieldError> {
        let rules = self.rules.read(fields)?;
        let from_week = match self.from_week {
            Some(field) => fields.parse(field)?,
            None => None,
        };
        let groups = read_comma_list(fields, self.groups)?;
        let Some(old) = &self.old_season else {
            return Ok(Change::NewSeason { name, rules, group_handicaps: groups }.into());
        };

        let mut edits = Vec::new();
        if groups != old.group_handicaps {
            edits.push(SeasonEdit::GroupHandicaps(groups));
        }
        edits.push(SeasonEdit::Rules { was: old.rules, now: rules, from: from_week });
        if name != old.name {
            edits.push(SeasonEdit::Rename(name));
        }
        Ok(Transaction::library(edits.into_iter().map(|edit| Change::Season { id: old.id, edit })))
    }
}

impl SeasonRuleFields {
    fn new(fields: &mut Fields, rules: SeasonRules) -> SeasonRuleFields {
        let league = rules.league;
        let has_bowler_points = league.bowler_points != Stakes::default();
        let bowler_points = if has_bowler_points { Some(league.bowler_points) } else { None };
        let is_by_team = league.handicap.is_some_and(|rule| rule.by_team);
        let handicap_options = [(false, "bowler"), (true, "team")];
        let scoring_options = Scoring::ALL.map(|scoring| (scoring, scoring));

        // Tab visits the fields in the order in which they are made here.
        let rule_fields = SeasonRuleFields {
            league: RuleFields::new(fields, league),
            bowler_points: fields.add_text("Bowler pts", RULE_FIELD_WIDTH, bowler_points),
            hold: fields.add_text("Hold", RULE_FIELD_WIDTH, Some(rules.hold)),
            cap: fields.add_text(
                "Hcp cap",
                RULE_FIELD_WIDTH,
                league.handicap.and_then(|rule| rule.cap),
            ),
            by_team: fields.add_choice("Hcp by", RULE_FIELD_WIDTH, handicap_options, &is_by_team),
            lineup: fields.add_text("Lineup", RULE_FIELD_WIDTH, rules.lineup),
            fewest: fields.add_text("Fewest", RULE_FIELD_WIDTH, league.fewest_bowlers),
            bye_margin: fields.add_text("Bye margin", RULE_FIELD_WIDTH, Some(league.bye_margin)),
            second_half: fields.add_text("2nd half", RULE_FIELD_WIDTH, rules.second_half),
            scoring: fields.add_choice("Scoring", SCORING_WIDTH, scoring_options, &rules.scoring),
            award_games: fields.add_text("Awards", RULE_FIELD_WIDTH, rules.award_games),
        };
        rule_fields.add_help(fields);
        rule_fields.lay_out(fields);
        rule_fields
    }

    fn add_help(&self, fields: &mut Fields) {
        fields[self.bowler_points]
            .set_placeholder("none")
            .set_help("For beating the bowler in the same place: a game and the series, as 1/1.");
        fields[self.hold]
            .set_help("An entering average stands until the bowler has this many games.");
        fields[self.cap]
            .set_placeholder("none")
            .set_help("The most handicap that a bowler gets in a game.");
        fields[&self.by_team].set_help(
            "By team figures it once, on the summed averages. The basis is for one bowler.",
        );
        fields[self.lineup]
            .set_placeholder("the roster")
            .set_help("How many bowl for a team each night.");
        fields[self.fewest]
            .set_placeholder("usual")
            .set_help("A team with fewer forfeits. The usual is 3 of 5, 2 of 3 or 4, and 1 of 2.");
        fields[self.bye_margin]
            .set_help("Unopposed, a team must bowl within this of each average to earn points.");
        fields[self.second_half]
            .set_placeholder("no halves")
            .set_help("The week in which points start afresh.");
        fields[&self.scoring].set_help("Only games in this format count toward averages.");
        fields[self.award_games]
            .set_placeholder("two thirds")
            .set_help("The games that a bowler needs for the high average or most improved.");
    }

    fn lay_out(&self, fields: &mut Fields) {
        fields.lay_out_row([]);
        fields.lay_out_row([self.bowler_points.id, self.hold.id]);
        fields.lay_out_row([self.cap.id, self.by_team.id]);
        fields.lay_out_row([self.lineup.id, self.fewest.id, self.bye_margin.id]);
        fields.lay_out_row([self.second_half.id, self.scoring.id, self.award_games.id]);
    }

    fn read(&self, fields: &Fields) -> Result<SeasonRules, FieldError> {
        let basic_rules = self.league.read(fields)?;
        let cap = fields.parse(self.cap)?;
        let by_team = fields.chosen(&self.by_team);
        let league = League {
            games: basic_rules.games.or(League::USUAL_GAMES),
            handicap: basic_rules.handicap.map(|rule| HandicapRule { cap, by_team, ..rule }),
            bowler_points: fields.parse(self.bowler_points)?.unwrap_or_default(),
            bye_margin: fields.parse(self.bye_margin)?.unwrap_or(basic_rules.bye_margin),
            fewest_bowlers: fields.parse(self.fewest)?,
            ..basic_rules
        };
        Ok(SeasonRules {
            league,
            scoring: fields.chosen(&self.scoring),
            hold: fields.parse(self.hold)?.unwrap_or(NonZeroU8::MIN),
            lineup: fields.parse(self.lineup)?,
            second_half: fields.parse(self.second_half)?,
            award_games: fields.parse(self.award_games)?,
        })
    }
}
