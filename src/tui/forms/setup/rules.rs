//! The fields for a league's rules, which the set-up form and a season's form share.

use std::num::NonZeroU8;

use crate::{
    series::{HandicapRule, League, Percent, Score, Stakes},
    tui::dialogs::{ChoiceField, FieldError, Fields, TextField},
};

/// Three fields of this width fit in a row.
pub const RULE_FIELD_WIDTH: u16 = 12;

/// The handles of the fields for handicap, the number of games, absences, points and lanes.
pub struct RuleFields {
    /// What the fields were filled in from. It supplies the rules that have no field here.
    initial: League,
    handicap_percent: TextField<Percent>,
    handicap_basis: TextField<Score>,
    allows_negative_handicap: ChoiceField<bool>,
    games: TextField<NonZeroU8>,
    absent_penalty: TextField<Score>,
    vacant_score: TextField<Score>,
    game_points: TextField<u8>,
    total_points: TextField<u8>,
    baker_keeps_lane: ChoiceField<bool>,
}

impl RuleFields {
    /// Adds the fields, filled in from `league`, and lays them out.
    pub fn new(fields: &mut Fields, league: League) -> RuleFields {
        let League { handicap, games, absent_penalty, vacant_score, team_points, .. } = league;
        let allows_negative = handicap.is_some_and(|rule| rule.negative);
        let rules = RuleFields {
            initial: league,
            handicap_percent: fields.add_text(
                "Handicap %",
                RULE_FIELD_WIDTH,
                handicap.map(|rule| rule.percent),
            ),
            handicap_basis: fields.add_text(
                "Basis",
                RULE_FIELD_WIDTH,
                handicap.map(|rule| rule.basis),
            ),
            allows_negative_handicap: fields.add_yes_or_no(
                "Negative",
                RULE_FIELD_WIDTH,
                allows_negative,
            ),
            games: fields.add_text("Games", RULE_FIELD_WIDTH, games),
            absent_penalty: fields.add_text("Absent by", RULE_FIELD_WIDTH, Some(absent_penalty)),
            vacant_score: fields.add_text("Vacancy", RULE_FIELD_WIDTH, Some(vacant_score)),
            game_points: fields.add_text("Game pts", RULE_FIELD_WIDTH, Some(team_points.game)),
            total_points: fields.add_text("Total pts", RULE_FIELD_WIDTH, Some(team_points.series)),
            baker_keeps_lane: fields.add_choice(
                "Baker swap",
                RULE_FIELD_WIDTH,
                [(false, "by frame"), (true, "by game")],
                &league.baker_keeps_lane,
            ),
        };
        rules.add_help(fields);
        rules.lay_out(fields);
        rules
    }

    fn add_help(&self, fields: &mut Fields) {
        fields[self.handicap_percent]
            .set_placeholder("scratch")
            .set_help("The 90 in \"90% of 220\". Leave it blank to bowl without handicap.");
        fields[self.handicap_basis]
            .set_help("The 220 in \"90% of 220\": the average that gets no handicap.");
        fields[&self.allows_negative_handicap]
            .set_help("Whether an average above the basis gives pins back.");
        fields[self.games]
            .set_placeholder("any")
            .set_help("The games in the match. After the last, throws are ignored.");
        fields[self.absent_penalty]
            .set_help("An absent bowler scores their average less this many pins.");
        fields[self.vacant_score]
            .set_help("What an empty place in the lineup scores, before handicap.");
        fields[self.game_points].set_help("Points for each game won. A tie halves them.");
        fields[self.total_points].set_help("Points for the most pins over all the games.");
        fields[&self.baker_keeps_lane]
            .set_help("When Baker teams swap lanes. In college they stay for a whole game.");
    }

    fn lay_out(&self, fields: &mut Fields) {
        fields.lay_out_row([
            self.handicap_percent.id,
            self.handicap_basis.id,
            self.allows_negative_handicap.id,
        ]);
        fields.lay_out_row([self.games.id, self.absent_penalty.id, self.vacant_score.id]);
        fields.lay_out_row([self.game_points.id, self.total_points.id, self.baker_keeps_lane.id]);
    }

    /// Reads the rules. A blank absence or vacancy is the usual one, and blank points are none.
    pub fn read(&self, fields: &Fields) -> Result<League, FieldError> {
        let usual = League::default();
        Ok(League {
            handicap: self.read_handicap(fields)?,
            games: fields.parse(self.games)?,
            absent_penalty: fields.parse(self.absent_penalty)?.unwrap_or(usual.absent_penalty),
            vacant_score: fields.parse(self.vacant_score)?.unwrap_or(usual.vacant_score),
            team_points: Stakes {
                game: fields.parse(self.game_points)?.unwrap_or(0),
                series: fields.parse(self.total_points)?.unwrap_or(0),
            },
            baker_keeps_lane: fields.chosen(&self.baker_keeps_lane),
            ..self.initial
        })
    }

    /// A handicap needs both a percentage and a basis. With neither, the league is scratch.
    fn read_handicap(&self, fields: &Fields) -> Result<Option<HandicapRule>, FieldError> {
        let percent = fields.parse(self.handicap_percent)?;
        let basis = fields.parse(self.handicap_basis)?;
        match (percent, basis) {
            (None, None) => Ok(None),
            (Some(percent), Some(basis)) => {
                let negative = fields.chosen(&self.allows_negative_handicap);
                let initial = self.initial.handicap.unwrap_or(HandicapRule::new(percent, basis));
                Ok(Some(HandicapRule { percent, basis, negative, ..initial }))
            }
            (Some(_), None) => {
                let message = "a handicap needs a basis, such as 220";
                Err(FieldError(self.handicap_basis.id, message.into()))
            }
            (None, Some(_)) => {
                let message = "a handicap needs a percentage, such as 90";
                Err(FieldError(self.handicap_percent.id, message.into()))
            }
        }
    }
}
