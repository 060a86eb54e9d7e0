//! A season, versions 1 and 2. Version 1 has no ids, so they follow from its names, as they do in
//! its matches.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{
    flaw::Flaw,
    series::{LeagueFile, ScoringFile},
    values::{Checked, CheckedPoints, is_default},
};
use crate::{
    season::{Member, Roster, Season, SeasonError, SeasonRules, TeamRecord},
    series::{Award, RosterId, Score, SeasonId, Start, Tally, Week},
    text::Name,
};

pub const VERSION: u32 = 2;
/// Bowlers are the fifth level down, and each takes one line.
pub const DEPTH: usize = 4;

#[derive(Deserialize)]
#[serde(try_from = "SeasonFile")]
pub struct CheckedSeason(pub Season, pub u32);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Season", deny_unknown_fields)]
pub struct SeasonFile {
    version: u32,
    id: Option<SeasonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub revision: u32,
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
    id: Option<RosterId>,
    name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    formerly: Vec<Name>,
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
    type Error = Flaw;

    fn try_from(MemberFile { name, entering, pins, games }: MemberFile) -> Result<Self, Flaw> {
        let start = match (entering, pins, games) {
            (entering, None, None) => entering.map(|Checked(average)| Start::Entering(average)),
            (None, Some(pins), Some(games)) => {
                Some(Start::Carried(Tally::new(pins, games).ok_or_else(|| Flaw::Tally {
                    bowler: name.clone(),
                    pins,
                    games,
                })?))
            }
            _ => return Err(Flaw::PartOfAStart(name)),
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
    type Error = SeasonError;

    fn try_from(file: SeasonFile) -> Result<CheckedSeason, SeasonError> {
        let members =
            |all: Vec<CheckedMember>| all.into_iter().map(|CheckedMember(member)| member).collect();
        let roster = |RosterFile {
                          id,
                          name,
                          formerly,
                          carried: CarriedFile { won, lost, pins, handicap_pins },
                          bowlers,
                      }| {
            let points = Award { won: won.0, lost: lost.0, ..Award::default() };
            Roster {
                id: id.unwrap_or_else(|| RosterId::named(&name, |_| false)),
                name,
                formerly,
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
            id: file.id.unwrap_or_else(|| SeasonId::named(&file.name, |_| false)),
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
        season.check().map(|()| CheckedSeason(season, file.revision))
    }
}

impl From<&Season> for SeasonFile {
    fn from(season: &Season) -> SeasonFile {
        let members = |all: &[Member]| all.iter().cloned().map(CheckedMember).collect();
        let roster = |Roster { id, name, formerly, bowlers, carried }: &Roster| {
            let [pins, handicap_pins] =
                [carried.pins, carried.handicap_pins].map(|pins| pins.try_into().unwrap_or(0));
            let [won, lost] = [carried.points.won, carried.points.lost].map(CheckedPoints);
            RosterFile {
                id: Some(*id),
                name: name.clone(),
                formerly: formerly.clone(),
                carried: CarriedFile { won, lost, pins, handicap_pins },
                bowlers: members(bowlers),
            }
        };
        let SeasonRules { league, scoring, hold, lineup, second_half } = season.rules;
        SeasonFile {
            version: VERSION,
            id: Some(season.id),
            revision: 0,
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
