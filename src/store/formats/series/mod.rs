//! A series, versions 2 to 4. Version 2 knows a season and its teams by name alone. Version 4 adds
//! `boards` and `baker_keeps_lane`, whose absence means what the earlier versions meant.
//!
//! A `Checked` type is the model's own, checked as it is read, so that an error has its own line.

mod game;
mod league;

use std::num::NonZeroUsize;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(super) use self::{
    game::{
        AwayFile, BallsFile, CheckedEntry, CheckedLanes, GameFile, ScoringFile, SourceFile,
        SubstituteFile,
    },
    league::{BasisFile, CheckedBooks, HandicapFile, LeagueFile},
};
use super::values::{Checked, CheckedPoints, UniqueKeyMap, is_default};
use crate::{
    limits,
    series::{
        Details, Digest, Fixture, GameNumber, Pace, RosterId, Ruling, SeasonId, Series, SeriesId,
        Slot, SlotId, Team, Turn, Week,
    },
    store::formats::content_error::ContentError,
    text::{Name, Note},
};

pub const VERSION: u32 = 4;
/// Before this version, a match has no ids for its season and teams.
const FIRST_VERSION_WITH_IDS: u32 = 3;
/// Games are the seventh level down, and each takes one line.
pub const DEPTH: usize = 6;

/// A series as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Series", deny_unknown_fields)]
pub struct SeriesFile {
    pub version: u32,
    pub id: SeriesId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub revision: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub copy_of: Option<SeriesId>,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Digest>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub created: Timestamp,
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<Date>,
    #[serde(skip_serializing_if = "is_default")]
    pub event: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub centre: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub pattern: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub lanes: Option<CheckedLanes>,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uncounted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub league: LeagueFile,
    #[serde(skip_serializing_if = "is_default")]
    pub season: Option<FixtureFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub ruling: Option<RulingFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub averages: CheckedBooks,
    pub teams: Vec<CheckedTeam>,
}

/// The season and week that a match counts in.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Fixture", deny_unknown_fields)]
pub struct FixtureFile {
    id: Option<SeasonId>,
    name: Name,
    week: Checked<Week>,
}

/// The points that a secretary has set for the two teams, and why.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Ruling", deny_unknown_fields)]
pub struct RulingFile {
    points: [CheckedPoints; 2],
    reason: Note,
}

/// A team whose size and orders were checked as it was read.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "TeamFile", into = "TeamFile")]
pub struct CheckedTeam(Team);

/// A team and its games as they are saved.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Team", deny_unknown_fields)]
struct TeamFile {
    #[serde(skip_serializing_if = "is_default")]
    id: Option<RosterId>,
    #[serde(skip_serializing_if = "is_default")]
    name: Option<Name>,
    /// Written only when it is not simply the bowler who is furthest behind.
    #[serde(skip_serializing_if = "is_default")]
    up: Option<TurnFile>,
    /// The slots of each game that is not bowled in the order of the lineup.
    #[serde(default, skip_serializing_if = "is_default")]
    orders: UniqueKeyMap<NonZeroUsize, Vec<NonZeroUsize>>,
    lineup: Vec<SlotFile>,
}

/// Whose turn it is in a team. Games and slots count from 1.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Up", deny_unknown_fields)]
pub struct TurnFile {
    pub game: NonZeroUsize,
    pub slot: NonZeroUsize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub catching_up: bool,
}

/// One place in a team's lineup, with its games.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Slot", deny_unknown_fields)]
pub struct SlotFile {
    pub bowler: Name,
    #[serde(default)]
    pub games: Vec<CheckedEntry>,
}

impl From<SeriesFile> for Series {
    fn from(file: SeriesFile) -> Series {
        let SeriesFile { event, centre, pattern, note, uncounted, .. } = file;
        let mut teams: Vec<_> = file.teams.into_iter().map(|CheckedTeam(team)| team).collect();
        if file.version < FIRST_VERSION_WITH_IDS && file.season.is_some() {
            for team in &mut teams {
                team.roster =
                    team.name.as_ref().map(|name| RosterId::first_free_for(name, |_| false));
            }
        }
        let lanes = file.lanes.map(|CheckedLanes(lanes)| lanes);
        let mut series = Series::new(file.id, file.created, file.date, teams)
            .with_copy_of(file.copy_of)
            .with_details(Details { event, centre, pattern, lanes, note, uncounted })
            .with_league(file.league.into())
            .with_fixture(file.season.map(Fixture::from))
            .with_ruling(file.ruling.map(Ruling::from))
            .with_books(file.averages.0);
        series.set_origin(file.origin);
        series
    }
}

impl From<&Series> for SeriesFile {
    fn from(series: &Series) -> SeriesFile {
        let Details { event, centre, pattern, lanes, note, uncounted } = series.details().clone();
        SeriesFile {
            version: VERSION,
            revision: 0,
            id: series.id(),
            copy_of: series.copy_of(),
            origin: series.origin(),
            created: series.created(),
            date: series.date(),
            event,
            centre,
            pattern,
            lanes: lanes.map(CheckedLanes),
            note,
            uncounted,
            league: series.league().into(),
            season: series.fixture().map(FixtureFile::from),
            ruling: series.ruling().map(RulingFile::from),
            averages: CheckedBooks(series.books().to_vec()),
            teams: series.teams().iter().cloned().map(CheckedTeam).collect(),
        }
    }
}

impl From<FixtureFile> for Fixture {
    fn from(file: FixtureFile) -> Fixture {
        let season = file.id.unwrap_or_else(|| SeasonId::first_free_for(&file.name, |_| false));
        Fixture { season, label: file.name, week: file.week.0 }
    }
}

impl From<&Fixture> for FixtureFile {
    fn from(fixture: &Fixture) -> FixtureFile {
        FixtureFile {
            id: Some(fixture.season),
            name: fixture.label.clone(),
            week: Checked(fixture.week),
        }
    }
}

impl From<RulingFile> for Ruling {
    fn from(file: RulingFile) -> Ruling {
        Ruling { points: file.points.map(|CheckedPoints(points)| points), reason: file.reason }
    }
}

impl From<&Ruling> for RulingFile {
    fn from(ruling: &Ruling) -> RulingFile {
        RulingFile { points: ruling.points.map(CheckedPoints), reason: ruling.reason.clone() }
    }
}

impl From<SlotFile> for Slot {
    fn from(file: SlotFile) -> Slot {
        let mut games: Vec<_> = file.games.into_iter().map(|CheckedEntry(entry)| entry).collect();
        games.shrink_to_fit();
        Slot { name: file.bowler, games }
    }
}

impl From<&Slot> for SlotFile {
    fn from(slot: &Slot) -> SlotFile {
        let games = slot.games.iter().cloned().map(CheckedEntry).collect();
        SlotFile { bowler: slot.name.clone(), games }
    }
}

/// Refuses a lineup that would be mostly padding. A slot with fewer games sits the rest out, which
/// must not turn a small file into a huge series.
fn check_padded_size(lineup: &[SlotFile]) -> Result<(), ContentError> {
    let most_games = lineup.iter().map(|slot| slot.games.len()).max().unwrap_or(0);
    let written_games: usize = lineup.iter().map(|slot| slot.games.len()).sum();
    let padded_games = lineup.len() * most_games;
    if padded_games > 2 * written_games {
        limits::SERIES.check(padded_games)?;
    }
    Ok(())
}

fn slot_numbers(slots: &[SlotId]) -> Vec<NonZeroUsize> {
    slots.iter().map(|slot| number_from_index(slot.index())).collect()
}

/// Converts an index to the number that a file gives it, which counts from 1.
fn number_from_index(index: usize) -> NonZeroUsize {
    NonZeroUsize::MIN.saturating_add(index)
}

impl From<TurnFile> for Turn {
    fn from(TurnFile { game, slot, catching_up }: TurnFile) -> Turn {
        let pace = if catching_up { Pace::CatchingUp } else { Pace::InOrder };
        Turn {
            game: GameNumber::from_index(game.get() - 1),
            slot: SlotId::from_index(slot.get() - 1),
            pace,
        }
    }
}

impl From<Turn> for TurnFile {
    fn from(Turn { game, slot, pace }: Turn) -> TurnFile {
        let catching_up = pace == Pace::CatchingUp;
        TurnFile {
            game: number_from_index(game.index()),
            slot: number_from_index(slot.index()),
            catching_up,
        }
    }
}

impl CheckedTeam {
    /// Builds a team that bowls every game in the order of its lineup.
    pub fn from_lineup(
        name: Option<Name>,
        up: Option<TurnFile>,
        lineup: Vec<SlotFile>,
    ) -> Result<Self, ContentError> {
        check_padded_size(&lineup)?;
        let team = Team::new(name, lineup.into_iter().map(Slot::from).collect());
        Ok(CheckedTeam(team).with_turn(up))
    }

    fn with_turn(self, up: Option<TurnFile>) -> CheckedTeam {
        match up {
            Some(up) => CheckedTeam(self.0.with_turn(up.into())),
            None => self,
        }
    }
}

impl TryFrom<TeamFile> for CheckedTeam {
    type Error = ContentError;

    fn try_from(file: TeamFile) -> Result<CheckedTeam, ContentError> {
        let CheckedTeam(mut team) = CheckedTeam::from_lineup(file.name, None, file.lineup)?;
        team.roster = file.id;
        for (game, slots) in file.orders.0 {
            let slots = slots.into_iter().map(|slot| SlotId::from_index(slot.get() - 1)).collect();
            team = team
                .with_order(GameNumber::from_index(game.get() - 1), slots)
                .ok_or(ContentError::InvalidOrder(game.get()))?;
        }
        Ok(CheckedTeam(team).with_turn(file.up))
    }
}

impl From<CheckedTeam> for TeamFile {
    fn from(CheckedTeam(team): CheckedTeam) -> TeamFile {
        let up = if team.turn() == team.natural_turn() { None } else { Some(team.turn().into()) };
        let orders = team
            .orders()
            .map(|(game, slots)| (number_from_index(game.index()), slot_numbers(slots)));
        TeamFile {
            id: team.roster,
            name: team.name.clone(),
            up,
            orders: orders.collect(),
            lineup: team.slots().map(SlotFile::from).collect(),
        }
    }
}
