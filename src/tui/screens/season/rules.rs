//! The form for a season's name and rules.

use std::num::NonZeroU8;

use crate::{
    rules::Scoring,
    scorebook::{Change, Transaction},
    season::{Season, SeasonEdit, SeasonRules},
    series::{HandicapRule, League, Score, Stakes, Week},
    store::Shelf,
    text::Name,
    tui::{
        context::{Context, Request},
        dialogs::{Choice, FieldFault, Fields, Form, TextField},
        forms::setup::rules::{NARROW, RuleFields},
    },
};

struct SeasonFields {
    name: TextField<Name>,
    league: RuleFields,
    bowler_points: TextField<Stakes>,
    hold: TextField<NonZeroU8>,
    cap: TextField<Score>,
    by_team: Choice<bool>,
    lineup: TextField<NonZeroU8>,
    fewest: TextField<NonZeroU8>,
    bye_margin: TextField<Score>,
    second_half: TextField<Week>,
    scoring: Choice<Scoring>,
}

impl SeasonFields {
    fn new(fields: &mut Fields, name: Option<&Name>, rules: SeasonRules) -> SeasonFields {
        let name = fields.text("Season", 37, name.cloned());
        let league = rules.league;
        fields.row([name.id]);
        fields.row([]);
        let own = SeasonFields {
            name,
            league: RuleFields::new(fields, league),
            bowler_points: fields.text(
                "Bowler pts",
                NARROW,
                Some(league.bowler_points).filter(|&stakes| stakes != Default::default()),
            ),
            hold: fields.text("Hold", NARROW, Some(rules.hold)),
            cap: fields.text("Hcp cap", NARROW, league.handicap.and_then(|rule| rule.cap)),
            by_team: fields.choice(
                "Hcp by",
                NARROW,
                [(false, "bowler"), (true, "team")],
                &league.handicap.is_some_and(|rule| rule.by_team),
            ),
            lineup: fields.text("Lineup", NARROW, rules.lineup),
            fewest: fields.text("Fewest", NARROW, league.fewest_bowlers),
            bye_margin: fields.text("Bye margin", NARROW, Some(league.bye_margin)),
            second_half: fields.text("2nd half", NARROW, rules.second_half),
            scoring: fields.choice(
                "Scoring",
                20,
                Scoring::ALL.map(|own| (own, own)),
                &rules.scoring,
            ),
        };
        for (field, blank, help) in [
            (own.name.id, "", "Such as Tuesday Mixed 2026."),
            (
                own.bowler_points.id,
                "none",
                "For beating the bowler in the same place: a game and the series, as 1/1.",
            ),
            (own.hold.id, "", "An entering average stands until the bowler has this many games."),
            (own.cap.id, "none", "The most handicap that a bowler gets in a game."),
            (
                own.by_team.id,
                "",
                "By team figures it once, on the summed averages. The basis is for one bowler.",
            ),
            (own.lineup.id, "the roster", "How many bowl for a team each night."),
            (
                own.fewest.id,
                "usual",
                "A team with fewer forfeits. The usual is 3 of 5, 2 of 3 or 4, and 1 of 2.",
            ),
            (
                own.bye_margin.id,
                "",
                "Unopposed, a team must bowl within this of each average to earn points.",
            ),
            (own.second_half.id, "no halves", "The week in which points start afresh."),
            (own.scoring.id, "", "Only games in this format count toward averages."),
        ] {
            fields[field].placeholder(blank).help(help);
        }
        for row in [
            &[][..],
            &[own.bowler_points.id, own.hold.id],
            &[own.cap.id, own.by_team.id],
            &[own.lineup.id, own.fewest.id, own.bye_margin.id],
            &[own.second_half.id, own.scoring.id],
        ] {
            fields.row(row.iter().copied());
        }
        own
    }

    fn read(&self, fields: &Fields) -> Result<SeasonRules, FieldFault> {
        let league = self.league.read(fields)?;
        let cap = fields.get(self.cap)?;
        let league = League {
            games: league.games.or(League::USUAL_GAMES),
            handicap: league.handicap.map(|rule| HandicapRule {
                cap,
                by_team: fields.chosen(&self.by_team),
                ..rule
            }),
            bowler_points: fields.get(self.bowler_points)?.unwrap_or_default(),
            bye_margin: fields.get(self.bye_margin)?.unwrap_or(league.bye_margin),
            fewest_bowlers: fields.get(self.fewest)?,
            ..league
        };
        Ok(SeasonRules {
            league,
            scoring: fields.chosen(&self.scoring),
            hold: fields.get(self.hold)?.unwrap_or(NonZeroU8::MIN),
            lineup: fields.get(self.lineup)?,
            second_half: fields.get(self.second_half)?,
        })
    }
}

/// A new season starts from the rules that were last bowled under.
fn likely_rules(cx: &Context) -> SeasonRules {
    let last = cx.book.library().counted().rfind(|series| series.is_league());
    let season = last.and_then(|last| cx.book.library().season_of(last));
    let usual = SeasonRules::default();
    season.map_or(
        SeasonRules {
            league: last
                .map_or(usual.league, |last| League { fewest_bowlers: None, ..last.league }),
            ..usual
        },
        |season| season.rules,
    )
}

pub fn open(old: Option<&Season>, cx: &mut Context) {
    let mut fields = Fields::default();
    let old = old.cloned();
    let ids = SeasonFields::new(
        &mut fields,
        old.as_ref().map(|old| &old.name),
        old.as_ref().map_or_else(|| likely_rules(cx), |old| old.rules),
    );
    let known = old.iter().flat_map(|old| &old.group_handicaps);
    let groups = fields.text("Groups", 37, Some(crate::text::listed(known, ", ")));
    fields[groups]
        .long()
        .placeholder("one basis for all")
        .help("Groups with their own handicap: Women=90/200, Juniors=100/200");
    fields.row([groups.id]);
    let from = old.as_ref().map(|_| fields.text("From week", NARROW, None::<Week>));
    if let Some(from) = from {
        fields[from]
            .placeholder("the next")
            .help("Matches already bowled keep their rules. Type 1 to change them all.");
        fields.row([]);
        fields.row([from.id]);
    }
    let form = Form::new(if old.is_some() { "The season's rules" } else { "A new season" }, fields);
    cx.open(form.done(move |fields, cx: &mut Context| {
        let name = fields
            .name(ids.name)
            .ok_or("a season needs a name")
            .map_err(FieldFault::at(ids.name))?;
        let now = ids.read(fields)?;
        let from = from.map(|from| fields.get(from)).transpose()?.flatten();
        let groups = super::schedule::each(fields, groups)?;
        let transaction = match &old {
            None => Change::NewSeason(name.clone(), now, groups).into(),
            Some(old) => {
                let renaming = (name != old.name).then(|| SeasonEdit::Rename(name.clone()));
                let edits = (groups != old.group_handicaps)
                    .then_some(SeasonEdit::GroupHandicaps(groups))
                    .into_iter()
                    .chain([SeasonEdit::Rules { was: old.rules, now, from }])
                    .chain(renaming);
                Transaction::library(edits.map(|edit| Change::Season(old.id, edit)))
            }
        };
        cx.book.commit(transaction).map_err(FieldFault::at(ids.name))?;
        show(&name, cx);
        Ok(())
    }));
}

fn show(name: &Name, cx: &mut Context) {
    let made = cx.book.library().seasons.on(Shelf::Open).find(|own| own.name.is(name));
    if let Some(id) = made.map(|season| season.id) {
        cx.request(Request::ShowSeason(id));
    }
}

pub fn next_year(season: &Season, cx: &mut Context) {
    let mut fields = Fields::default();
    let (id, name) = (season.id, fields.text("Season", 50, None::<Name>));
    fields[name].help("It has the same rules and rosters, and this year's final averages.");
    fields.row([name.id]);
    cx.open(Form::new(format!("After {}", season.name), fields).done(
        move |fields, cx: &mut Context| {
            let typed =
                fields.name(name).ok_or("a season needs a name").map_err(FieldFault::at(name))?;
            cx.book.commit(Change::NextSeason(id, typed.clone())).map_err(FieldFault::at(name))?;
            show(&typed, cx);
            Ok(())
        },
    ));
}
