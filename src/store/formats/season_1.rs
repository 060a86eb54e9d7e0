//! A season, version 1. Its rules for a match are written as in version 2 of a series.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{
    series_2::{LeagueFile, ScoringFile},
    values::{Checked, CheckedPoints, is_default},
};
use crate::{
    season::{Member, Roster, Season, SeasonRules, TeamRecord},
    series::{Award, Score, Start, Tally, Week},
    text::Name,
};

pub const VERSION: u32 = 1;
/// Bowlers are the fifth level down, and each takes one line.
pub const DEPTH: usize = 4;

#[derive(Deserialize)]
#[serde(try_from = "SeasonFile")]
pub struct CheckedSeason(pub Season);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Season", deny_unknown_fields)]
pub struct SeasonFile {
    version: u32,
    name: Name,
    #[serde(default)]
    league: LeagueFile,
    #[serde(default, skip_serializing_if = "is_default")]
    scoring: ScoringFile,
    hold: NonZeroU8,
    #[serde(skip_serializing_if = "is_default")]
    lineup: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "is_default")]
    second_half: Option<Checked<Week>>,
    #[serde(default)]
    teams: Vec<RosterFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    substitutes: Vec<CheckedMember>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Team", deny_unknown_fields)]
struct RosterFile {
    name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    carried: CarriedFile,
    #[serde(default)]
    bowlers: Vec<CheckedMember>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Carried", default, deny_unknown_fields)]
struct CarriedFile {
    won: CheckedPoints,
    lost: CheckedPoints,
    pins: u32,
    handicap_pins: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "MemberFile", into = "MemberFile")]
struct CheckedMember(Member);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bowler", deny_unknown_fields)]
struct MemberFile {
    name: Name,
    #[serde(skip_serializing_if = "is_default")]
    entering: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    pins: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    games: Option<u32>,
}

impl TryFrom<MemberFile> for CheckedMember {
    type Error = String;

    fn try_from(MemberFile { name, entering, pins, games }: MemberFile) -> Result<Self, String> {
        let start = match (entering, pins, games) {
            (entering, None, None) => entering.map(|Checked(average)| Start::Entering(average)),
            (None, Some(pins), Some(games)) => Some(Start::Carried(
                Tally::new(pins, games)
                    .ok_or_else(|| format!("{name} cannot have {pins} pins in {games} games"))?,
            )),
            _ => return Err(format!("{name} has either `entering`, or both `pins` and `games`")),
        };
        Ok(CheckedMember(Member { name, start }))
    }
}

impl From<CheckedMember> for MemberFile {
    fn from(CheckedMember(Member { name, start }): CheckedMember) -> MemberFile {
        let (entering, pins, games) = match start {
            Some(Start::Entering(average)) => (Some(Checked(average)), None, None),
            Some(Start::Carried(Tally { pins, games })) => (None, Some(pins), Some(games)),
            None => Default::default(),
        };
        MemberFile { name, entering, pins, games }
    }
}

impl TryFrom<SeasonFile> for CheckedSeason {
    type Error = String;

    fn try_from(file: SeasonFile) -> Result<CheckedSeason, String> {
        let members =
            |all: Vec<CheckedMember>| all.into_iter().map(|CheckedMember(member)| member).collect();
        let roster = |RosterFile {
                          name,
                          carried: CarriedFile { won, lost, pins, handicap_pins },
                          bowlers,
                      }| {
            let points = Award { won: won.0, lost: lost.0, ..Award::default() };
            Roster {
                name,
                bowlers: members(bowlers),
                carried: TeamRecord {
                    points,
                    pins: pins.into(),
                    handicap_pins: handicap_pins.into(),
                },
            }
        };
        let hold = file.hold;
        let lineup = file.lineup;
        let second_half = file.second_half.map(|Checked(week)| week);
        let season = Season {
            name: file.name,
            rules: SeasonRules {
                league: file.league.into(),
                scoring: file.scoring.into(),
                hold,
                lineup,
                second_half,
            },
            teams: file.teams.into_iter().map(roster).collect(),
            substitutes: members(file.substitutes),
        };
        season.check().map(|()| CheckedSeason(season))
    }
}

impl From<&Season> for SeasonFile {
    fn from(season: &Season) -> SeasonFile {
        let members = |all: &[Member]| all.iter().cloned().map(CheckedMember).collect();
        let roster = |Roster { name, bowlers, carried }: &Roster| {
            let [pins, handicap_pins] =
                [carried.pins, carried.handicap_pins].map(|pins| pins.try_into().unwrap_or(0));
            let [won, lost] = [carried.points.won, carried.points.lost].map(CheckedPoints);
            RosterFile {
                name: name.clone(),
                carried: CarriedFile { won, lost, pins, handicap_pins },
                bowlers: members(bowlers),
            }
        };
        let SeasonRules { league, scoring, hold, lineup, second_half } = season.rules;
        SeasonFile {
            version: VERSION,
            name: season.name.clone(),
            league: league.into(),
            scoring: scoring.into(),
            hold,
            lineup,
            second_half: second_half.map(Checked),
            teams: season.teams.iter().map(roster).collect(),
            substitutes: members(&season.substitutes),
        }
    }
}
