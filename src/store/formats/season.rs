//! A season, versions 1 and 2. Version 1 has no ids, so they follow from its names, as they do in
//! its matches.

use std::num::NonZeroU8;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    flaw::Flaw,
    series::{BasisFile, CheckedLanes, LeagueFile, ScoringFile},
    values::{Checked, CheckedPoints, is_default},
};
use crate::{
    season::{
        GroupHandicap, Leaver, Meeting, Member, Roster, Schedule, ScheduledWeek, Season,
        SeasonError, SeasonRules, TeamRecord,
    },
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<(Name, BasisFile)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    schedule: Vec<WeekFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Week", deny_unknown_fields)]
struct WeekFile {
    week: Checked<Week>,
    #[serde(skip_serializing_if = "is_default")]
    date: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    position_round: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    matches: Vec<MeetingFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Match", deny_unknown_fields)]
struct MeetingFile {
    lanes: CheckedLanes,
    #[serde(skip_serializing_if = "is_default")]
    odd: Option<RosterId>,
    #[serde(skip_serializing_if = "is_default")]
    even: Option<RosterId>,
    #[serde(skip_serializing_if = "is_default")]
    date: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    postponed: bool,
}

impl From<WeekFile> for ScheduledWeek {
    fn from(file: WeekFile) -> ScheduledWeek {
        let meetings = file.matches.into_iter().map(|own| Meeting {
            lanes: own.lanes.0,
            teams: [own.odd, own.even],
            date: own.date,
            is_postponed: own.postponed,
        });
        let WeekFile { week: Checked(week), date, position_round, .. } = file;
        ScheduledWeek {
            week,
            date,
            is_position_round: position_round,
            meetings: meetings.collect(),
        }
    }
}

impl From<&ScheduledWeek> for WeekFile {
    fn from(own: &ScheduledWeek) -> WeekFile {
        let matches = own.meetings.iter().map(
            |&Meeting { lanes, teams: [odd, even], date, is_postponed }| MeetingFile {
                lanes: CheckedLanes(lanes),
                odd,
                even,
                date,
                postponed: is_postponed,
            },
        );
        WeekFile {
            week: Checked(own.week),
            date: own.date,
            position_round: own.is_position_round,
            matches: matches.collect(),
        }
    }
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<(Name, Checked<Week>)>,
    #[serde(skip_serializing_if = "is_default")]
    withdrawn: Option<Checked<Week>>,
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
    #[serde(skip_serializing_if = "is_default")]
    group: Option<Name>,
}

impl TryFrom<MemberFile> for CheckedMember {
    type Error = Flaw;

    fn try_from(
        MemberFile { name, entering, pins, games, group }: MemberFile,
    ) -> Result<Self, Flaw> {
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
        Ok(CheckedMember(Member { name, start, group }))
    }
}

impl From<CheckedMember> for MemberFile {
    fn from(CheckedMember(Member { name, start, group }): CheckedMember) -> MemberFile {
        let (entering, pins, games) = match start {
            Some(Start::Entering(average)) => (Some(Checked(average)), None, None),
            Some(Start::Carried(Tally { pins, games })) => (None, Some(pins), Some(games)),
            None => Default::default(),
        };
        MemberFile { name, entering, pins, games, group }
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
                          left,
                          withdrawn,
                      }| {
            let points = Award { won: won.0, lost: lost.0, ..Award::default() };
            Roster {
                id: id.unwrap_or_else(|| RosterId::named(&name, |_| false)),
                name,
                formerly,
                bowlers: members(bowlers),
                leavers: left
                    .into_iter()
                    .map(|(name, Checked(last_week))| Leaver { name, last_week })
                    .collect(),
                withdrawn: withdrawn.map(|Checked(week)| week),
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
            group_handicaps: file
                .groups
                .into_iter()
                .map(|(group, own)| GroupHandicap { group, basis: own.into() })
                .collect(),
            schedule: Schedule(file.schedule.into_iter().map(Into::into).collect()),
        };
        season.check().map(|()| CheckedSeason(season, file.revision))
    }
}

impl From<&Season> for SeasonFile {
    fn from(season: &Season) -> SeasonFile {
        let members = |all: &[Member]| all.iter().cloned().map(CheckedMember).collect();
        let roster =
            |Roster { id, name, formerly, bowlers, carried, leavers, withdrawn }: &Roster| {
                let [pins, handicap_pins] =
                    [carried.pins, carried.handicap_pins].map(|pins| pins.try_into().unwrap_or(0));
                let [won, lost] = [carried.points.won, carried.points.lost].map(CheckedPoints);
                RosterFile {
                    id: Some(*id),
                    name: name.clone(),
                    formerly: formerly.clone(),
                    left: leavers
                        .iter()
                        .map(|leaver| (leaver.name.clone(), Checked(leaver.last_week)))
                        .collect(),
                    withdrawn: withdrawn.map(Checked),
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
            groups: season
                .group_handicaps
                .iter()
                .map(|own| (own.group.clone(), own.basis.into()))
                .collect(),
            schedule: season.schedule.0.iter().map(Into::into).collect(),
        }
    }
}
