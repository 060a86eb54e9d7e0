//! A season, versions 1 to 3. Version 1 has no ids, so they follow from its names, as they do in
//! its matches. Version 3 adds the league's `baker_keeps_lane`, `award_games` and `announcement`.

use std::num::{NonZeroU8, NonZeroU16};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    content_error::ContentError,
    series::{BasisFile, CheckedLanes, LeagueFile, ScoringFile},
    values::{Checked, CheckedPoints, is_default},
};
use crate::{
    season::{
        GroupHandicap, Leaver, Meeting, Member, Roster, Schedule, ScheduledWeek, Season,
        SeasonError, SeasonRules, TeamRecord,
    },
    series::{Award, RosterId, Score, SeasonId, StartingAverage, Tally, Week},
    text::{Name, Note},
};

pub const VERSION: u32 = 3;
/// Bowlers are the fifth level down, and each takes one line.
pub const DEPTH: usize = 4;

/// A season that was checked as it was read, with its file's revision.
#[derive(Deserialize)]
#[serde(try_from = "SeasonFile")]
pub struct CheckedSeason {
    pub season: Season,
    pub revision: u32,
}

/// A season as it is saved.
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
    #[serde(skip_serializing_if = "is_default")]
    award_games: Option<NonZeroU16>,
    #[serde(skip_serializing_if = "is_default")]
    announcement: Option<Note>,
    #[serde(default)]
    teams: Vec<RosterFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    substitutes: Vec<CheckedMember>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<(Name, BasisFile)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    schedule: Vec<WeekFile>,
}

/// One week of the schedule.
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

/// A scheduled match. `odd` and `even` are the teams that start on those lanes.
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

impl From<MeetingFile> for Meeting {
    fn from(file: MeetingFile) -> Meeting {
        Meeting {
            lanes: file.lanes.0,
            teams: [file.odd, file.even],
            date: file.date,
            is_postponed: file.postponed,
        }
    }
}

impl From<&Meeting> for MeetingFile {
    fn from(meeting: &Meeting) -> MeetingFile {
        let [odd, even] = meeting.teams;
        MeetingFile {
            lanes: CheckedLanes(meeting.lanes),
            odd,
            even,
            date: meeting.date,
            postponed: meeting.is_postponed,
        }
    }
}

impl From<WeekFile> for ScheduledWeek {
    fn from(file: WeekFile) -> ScheduledWeek {
        ScheduledWeek {
            week: file.week.0,
            date: file.date,
            is_position_round: file.position_round,
            meetings: file.matches.into_iter().map(Meeting::from).collect(),
        }
    }
}

impl From<&ScheduledWeek> for WeekFile {
    fn from(scheduled: &ScheduledWeek) -> WeekFile {
        WeekFile {
            week: Checked(scheduled.week),
            date: scheduled.date,
            position_round: scheduled.is_position_round,
            matches: scheduled.meetings.iter().map(MeetingFile::from).collect(),
        }
    }
}

/// A team and its bowlers. `left` has those who have left it, each with their last week.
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

/// The points and pins that a team had before pindeck kept the season.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Carried", default, deny_unknown_fields)]
struct CarriedFile {
    won: CheckedPoints,
    lost: CheckedPoints,
    pins: u32,
    handicap_pins: u32,
}

/// A bowler whose starting average was checked as it was read.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "MemberFile", into = "MemberFile")]
struct CheckedMember(Member);

/// A bowler in a season, who may start with either `entering`, or both `pins` and `games`.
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
    type Error = ContentError;

    fn try_from(
        MemberFile { name, entering, pins, games, group }: MemberFile,
    ) -> Result<Self, ContentError> {
        let start = match (entering, pins, games) {
            (entering, None, None) => {
                entering.map(|Checked(average)| StartingAverage::Entering(average))
            }
            (None, Some(pins), Some(games)) => {
                let Some(tally) = Tally::new(pins, games) else {
                    return Err(ContentError::ImpossibleTally { bowler: name, pins, games });
                };
                Some(StartingAverage::Carried(tally))
            }
            _ => return Err(ContentError::IncompleteStart(name)),
        };
        Ok(CheckedMember(Member { name, start, group }))
    }
}

impl From<CheckedMember> for MemberFile {
    fn from(CheckedMember(Member { name, start, group }): CheckedMember) -> MemberFile {
        let (entering, pins, games) = match start {
            Some(StartingAverage::Entering(average)) => (Some(Checked(average)), None, None),
            Some(StartingAverage::Carried(Tally { pins, games })) => {
                (None, Some(pins), Some(games))
            }
            None => (None, None, None),
        };
        MemberFile { name, entering, pins, games, group }
    }
}

fn read_members(members: Vec<CheckedMember>) -> Vec<Member> {
    members.into_iter().map(|CheckedMember(member)| member).collect()
}

fn write_members(members: &[Member]) -> Vec<CheckedMember> {
    members.iter().cloned().map(CheckedMember).collect()
}

impl From<CarriedFile> for TeamRecord {
    fn from(file: CarriedFile) -> TeamRecord {
        TeamRecord {
            points: Award { won: file.won.0, lost: file.lost.0, ..Award::default() },
            pins: file.pins.into(),
            pins_with_handicap: file.handicap_pins.into(),
        }
    }
}

impl From<&TeamRecord> for CarriedFile {
    fn from(record: &TeamRecord) -> CarriedFile {
        CarriedFile {
            won: CheckedPoints(record.points.won),
            lost: CheckedPoints(record.points.lost),
            pins: record.pins.try_into().unwrap_or(0),
            handicap_pins: record.pins_with_handicap.try_into().unwrap_or(0),
        }
    }
}

impl From<RosterFile> for Roster {
    fn from(file: RosterFile) -> Roster {
        let leavers =
            file.left.into_iter().map(|(name, Checked(last_week))| Leaver { name, last_week });
        Roster {
            id: file.id.unwrap_or_else(|| RosterId::first_free_for(&file.name, |_| false)),
            name: file.name,
            former_names: file.formerly,
            bowlers: read_members(file.bowlers),
            leavers: leavers.collect(),
            withdrawn_from: file.withdrawn.map(|Checked(week)| week),
            carried_record: file.carried.into(),
        }
    }
}

impl From<&Roster> for RosterFile {
    fn from(roster: &Roster) -> RosterFile {
        let leavers =
            roster.leavers.iter().map(|leaver| (leaver.name.clone(), Checked(leaver.last_week)));
        RosterFile {
            id: Some(roster.id),
            name: roster.name.clone(),
            formerly: roster.former_names.clone(),
            carried: CarriedFile::from(&roster.carried_record),
            bowlers: write_members(&roster.bowlers),
            left: leavers.collect(),
            withdrawn: roster.withdrawn_from.map(Checked),
        }
    }
}

impl TryFrom<SeasonFile> for CheckedSeason {
    type Error = SeasonError;

    fn try_from(file: SeasonFile) -> Result<CheckedSeason, SeasonError> {
        let rules = SeasonRules {
            league: file.league.into(),
            scoring: file.scoring.into(),
            hold: file.hold,
            lineup: file.lineup,
            second_half: file.second_half.map(|Checked(week)| week),
            award_games: file.award_games,
        };
        let group_handicaps = file
            .groups
            .into_iter()
            .map(|(group, basis)| GroupHandicap { group, basis: basis.into() });
        let season = Season {
            id: file.id.unwrap_or_else(|| SeasonId::first_free_for(&file.name, |_| false)),
            name: file.name,
            rules,
            teams: file.teams.into_iter().map(Roster::from).collect(),
            substitutes: read_members(file.substitutes),
            group_handicaps: group_handicaps.collect(),
            schedule: Schedule(file.schedule.into_iter().map(ScheduledWeek::from).collect()),
            announcement: file.announcement,
        };
        season.check()?;
        Ok(CheckedSeason { season, revision: file.revision })
    }
}

impl From<&Season> for SeasonFile {
    fn from(season: &Season) -> SeasonFile {
        let SeasonRules { league, scoring, hold, lineup, second_half, award_games } = season.rules;
        let groups = season
            .group_handicaps
            .iter()
            .map(|handicap| (handicap.group.clone(), handicap.basis.into()));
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
            award_games,
            announcement: season.announcement.clone(),
            teams: season.teams.iter().map(RosterFile::from).collect(),
            substitutes: write_members(&season.substitutes),
            groups: groups.collect(),
            schedule: season.schedule.0.iter().map(WeekFile::from).collect(),
        }
    }
}
