//! The set-up form's league rules.

use std::num::NonZeroU8;

use crate::{
    series::{HandicapRule, League, Percent, Score, Stakes},
    tui::dialogs::{Choice, FieldFault, Fields, TextField},
};

pub const NARROW: u16 = 12;

pub struct RuleFields {
    /// Has the rules that only a season's form asks for.
    shown: League,
    percent: TextField<Percent>,
    basis: TextField<Score>,
    negative: Choice<bool>,
    games: TextField<NonZeroU8>,
    absent: TextField<Score>,
    vacant: TextField<Score>,
    game_points: TextField<u8>,
    total_points: TextField<u8>,
}

impl RuleFields {
    pub fn new(fields: &mut Fields, league: League) -> RuleFields {
        let League { handicap, games, absent_penalty, vacant_score, team_points, .. } = league;
        let rules = RuleFields {
            shown: league,
            percent: fields.text("Handicap %", NARROW, handicap.map(|rule| rule.percent)),
            basis: fields.text("Basis", NARROW, handicap.map(|rule| rule.basis)),
            negative: fields.yes_or_no(
                "Negative",
                NARROW,
                handicap.is_some_and(|rule| rule.negative),
            ),
            games: fields.text("Games", NARROW, games),
            absent: fields.text("Absent by", NARROW, Some(absent_penalty)),
            vacant: fields.text("Vacancy", NARROW, Some(vacant_score)),
            game_points: fields.text("Game pts", NARROW, Some(team_points.game)),
            total_points: fields.text("Total pts", NARROW, Some(team_points.series)),
        };
        fields[rules.percent]
            .placeholder("scratch")
            .help("The 90 in \"90% of 220\". Leave it blank to bowl without handicap.");
        fields[rules.basis].help("The 220 in \"90% of 220\": the average that gets no handicap.");
        fields[&rules.negative].help("Whether an average above the basis gives pins back.");
        fields[rules.games]
            .placeholder("any")
            .help("The games in the match. After the last, throws are ignored.");
        fields[rules.absent].help("An absent bowler scores their average less this many pins.");
        fields[rules.vacant].help("What an empty place in the lineup scores, before handicap.");
        fields[rules.game_points].help("Points for each game won. A tie halves them.");
        fields[rules.total_points].help("Points for the most pins over all the games.");
        fields.row([rules.percent.id, rules.basis.id, rules.negative.id]);
        fields.row([rules.games.id, rules.absent.id, rules.vacant.id]);
        fields.row([rules.game_points.id, rules.total_points.id]);
        rules
    }

    pub fn read(&self, fields: &Fields) -> Result<League, FieldFault> {
        let percent = fields.get(self.percent)?;
        let handicap = match (percent, fields.get(self.basis)?) {
            (None, None) => None,
            (Some(percent), Some(basis)) => {
                let rest = self.shown.handicap.unwrap_or(HandicapRule::new(percent, basis));
                Some(HandicapRule {
                    percent,
                    basis,
                    negative: fields.chosen(&self.negative),
                    ..rest
                })
            }
            (Some(_), None) => {
                return Err(FieldFault(
                    self.basis.id,
                    "a handicap needs a basis, such as 220".into(),
                ));
            }
            (None, Some(_)) => {
                return Err(FieldFault(
                    self.percent.id,
                    "a handicap needs a percentage, such as 90".into(),
                ));
            }
        };
        let usual = League::default();

        Ok(League {
            handicap,
            games: fields.get(self.games)?,
            absent_penalty: fields.get(self.absent)?.unwrap_or(usual.absent_penalty),
            vacant_score: fields.get(self.vacant)?.unwrap_or(usual.vacant_score),
            team_points: Stakes {
                game: fields.get(self.game_points)?.unwrap_or(0),
                series: fields.get(self.total_points)?.unwrap_or(0),
            },
            ..self.shown
        })
    }
}
