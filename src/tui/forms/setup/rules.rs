//! The set-up form's league rules.

use crate::{
    series::{HandicapRule, League, Stakes},
    tui::dialogs::{FieldFault, FieldId, Fields},
};

pub const NARROW: u16 = 12;
pub const A_SCORE: &str = "a number from 0 to 300";

pub struct RuleFields {
    /// Has the rules that only a season's form asks for.
    shown: League,
    percent: FieldId,
    basis: FieldId,
    negative: FieldId,
    games: FieldId,
    absent: FieldId,
    vacant: FieldId,
    game_points: FieldId,
    total_points: FieldId,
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
                handicap.is_some_and(|rule| rule.negative).into(),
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
        fields[rules.negative].help("Whether an average above the basis gives pins back.");
        fields[rules.games]
            .placeholder("any")
            .help("The games in the match. After the last, throws are ignored.");
        fields[rules.absent].help("An absent bowler scores their average less this many pins.");
        fields[rules.vacant].help("What an empty place in the lineup scores, before handicap.");
        fields[rules.game_points].help("Points for each game won. A tie halves them.");
        fields[rules.total_points].help("Points for the most pins over all the games.");
        fields.row([rules.percent, rules.basis, rules.negative]);
        fields.row([rules.games, rules.absent, rules.vacant]);
        fields.row([rules.game_points, rules.total_points]);
        rules
    }

    pub fn read(&self, fields: &Fields) -> Result<League, FieldFault> {
        let percent = fields.parse(self.percent, "a percentage from 0 to 100")?;
        let handicap = match (percent, fields.parse(self.basis, A_SCORE)?) {
            (None, None) => None,
            (Some(percent), Some(basis)) => {
                let rest = self.shown.handicap.unwrap_or(HandicapRule::new(percent, basis));
                Some(HandicapRule {
                    percent,
                    basis,
                    negative: fields.is_yes(self.negative),
                    ..rest
                })
            }
            (Some(_), None) => {
                return Err(FieldFault(self.basis, "a handicap needs a basis, such as 220".into()));
            }
            (None, Some(_)) => {
                return Err(FieldFault(
                    self.percent,
                    "a handicap needs a percentage, such as 90".into(),
                ));
            }
        };
        let usual = League::default();
        let points = "a whole number of points";
        Ok(League {
            handicap,
            games: fields.parse(self.games, "a number of games")?,
            absent_penalty: fields.parse(self.absent, A_SCORE)?.unwrap_or(usual.absent_penalty),
            vacant_score: fields.parse(self.vacant, A_SCORE)?.unwrap_or(usual.vacant_score),
            team_points: Stakes {
                game: fields.parse(self.game_points, points)?.unwrap_or(0),
                series: fields.parse(self.total_points, points)?.unwrap_or(0),
            },
            ..self.shown
        })
    }
}
