//! A series, versions 2 and 3. Version 2 knows a season and its teams by name alone.
//!
//! A `Checked` type is the model's own, checked as it is read, so that an error has its own line.

mod game;
mod league;

use std::num::NonZeroUsize;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(super) use self::{game::*, league::*};
use super::values::{Checked, CheckedPoints, Pairs, is_default};
use crate::{
    limits,
    series::{
        Details, Digest, Fixture, GameNumber, Pace, RosterId, Ruling, SeasonId, Series, SeriesId,
        Slot, SlotId, Team, Turn, Week,
    },
    store::formats::flaw::Flaw,
    text::{Name, Note},
};

pub const VERSION: u32 = 3;
/// Games are the seventh level down, and each takes one line.
pub const DEPTH: usize = 6;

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

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Fixture", deny_unknown_fields)]
pub struct FixtureFile {
    id: Option<SeasonId>,
    name: Name,
    week: Checked<Week>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Ruling", deny_unknown_fields)]
pub struct RulingFile {
    points: [CheckedPoints; 2],
    reason: Note,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "TeamFile", into = "TeamFile")]
pub struct CheckedTeam(Team);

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
    orders: Pairs<NonZeroUsize, Vec<NonZeroUsize>>,
    lineup: Vec<SlotFile>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Up", deny_unknown_fields)]
pub struct TurnFile {
    pub game: NonZeroUsize,
    pub slot: NonZeroUsize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub catching_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Slot", deny_unknown_fields)]
pub struct SlotFile {
    pub bowler: Name,
    #[serde(default)]
    pub games: Vec<CheckedGame>,
}

impl From<SeriesFile> for Series {
    fn from(file: SeriesFile) -> Series {
        let SeriesFile { event, centre, pattern, note, uncounted, .. } = file;
        let mut teams: Vec<_> = file.teams.into_iter().map(|CheckedTeam(team)| team).collect();
        if file.version < 3 && file.season.is_some() {
            for team in &mut teams {
                team.roster = team.name.as_ref().map(|name| RosterId::named(name, |_| false));
            }
        }
        let mut series = Series::new(file.id, file.created, file.date, teams);
        let lanes = file.lanes.map(|CheckedLanes(lanes)| lanes);
        (series.copy_of, series.origin) = (file.copy_of, file.origin);
        series.details = Details { event, centre, pattern, lanes, note, uncounted };
        series.league = file.league.into();
        series.fixture = file.season.map(|FixtureFile { id, name, week: Checked(week) }| Fixture {
            season: id.unwrap_or_else(|| SeasonId::named(&name, |_| false)),
            label: name,
            week,
        });
        series.ruling = file.ruling.map(|RulingFile { points, reason }| Ruling {
            points: points.map(|own| own.0),
            reason,
        });
        series.with_books(file.averages.0)
    }
}

impl From<&Series> for SeriesFile {
    fn from(series: &Series) -> SeriesFile {
        let Details { event, centre, pattern, lanes, note, uncounted } = series.details.clone();
        SeriesFile {
            version: VERSION,
            revision: 0,
            id: series.id,
            copy_of: series.copy_of,
            origin: series.origin,
            created: series.created,
            date: series.date,
            event,
            centre,
            pattern,
            lanes: lanes.map(CheckedLanes),
            note,
            uncounted,
            league: series.league.into(),
            season: series.fixture.clone().map(|Fixture { season, label, week }| FixtureFile {
                id: Some(season),
                name: label,
                week: Checked(week),
            }),
            ruling: series.ruling.clone().map(|Ruling { points, reason }| RulingFile {
                points: points.map(CheckedPoints),
                reason,
            }),
            averages: CheckedBooks(series.books().to_vec()),
            teams: series.teams().iter().cloned().map(CheckedTeam).collect(),
        }
    }
}

fn from_one(index: usize) -> NonZeroUsize {
    NonZeroUsize::MIN.saturating_add(index)
}

impl From<TurnFile> for Turn {
    fn from(TurnFile { game, slot, catching_up }: TurnFile) -> Turn {
        let pace = if catching_up { Pace::CatchingUp } else { Pace::InOrder };
        Turn { game: GameNumber::at(game.get() - 1), slot: SlotId::at(slot.get() - 1), pace }
    }
}

impl From<Turn> for TurnFile {
    fn from(Turn { game, slot, pace }: Turn) -> TurnFile {
        let catching_up = pace == Pace::CatchingUp;
        TurnFile { game: from_one(game.index()), slot: from_one(slot.index()), catching_up }
    }
}

impl CheckedTeam {
    pub fn in_one_order(
        name: Option<Name>,
        up: Option<TurnFile>,
        lineup: Vec<SlotFile>,
    ) -> Result<Self, Flaw> {
        // A slot with fewer games sits the rest out, which must not make a small file a huge series.
        let games = || lineup.iter().map(|slot| slot.games.len());
        let squared = lineup.len() * games().max().unwrap_or(0);
        if squared > 2 * games().sum::<usize>() {
            limits::SERIES.check(squared)?;
        }
        let slot = |SlotFile { bowler, games }| {
            let mut games: Vec<_> = games.into_iter().map(|CheckedGame(entry)| entry).collect();
            games.shrink_to_fit();
            Slot { name: bowler, games }
        };
        Ok(CheckedTeam(Team::new(name, lineup.into_iter().map(slot).collect())).with_turn(up))
    }

    fn with_turn(self, up: Option<TurnFile>) -> CheckedTeam {
        match up {
            Some(up) => CheckedTeam(self.0.with_turn(up.into())),
            None => self,
        }
    }
}

impl TryFrom<TeamFile> for CheckedTeam {
    type Error = Flaw;

    fn try_from(file: TeamFile) -> Result<CheckedTeam, Flaw> {
        let CheckedTeam(mut team) = CheckedTeam::in_one_order(file.name, None, file.lineup)?;
        team.roster = file.id;
        for (game, slots) in file.orders.0 {
            let slots = slots.into_iter().map(|slot| SlotId::at(slot.get() - 1)).collect();
            team = team
                .with_order(GameNumber::at(game.get() - 1), slots)
                .ok_or(Flaw::Order(game.get()))?;
        }
        Ok(CheckedTeam(team).with_turn(file.up))
    }
}

impl From<CheckedTeam> for TeamFile {
    fn from(CheckedTeam(team): CheckedTeam) -> TeamFile {
        let slot = |slot: &Slot| SlotFile {
            bowler: slot.name.clone(),
            games: slot.games.iter().cloned().map(CheckedGame).collect(),
        };
        let order = |(game, slots): (GameNumber, &[SlotId])| {
            (from_one(game.index()), slots.iter().map(|slot| from_one(slot.index())).collect())
        };
        TeamFile {
            id: team.roster,
            name: team.name.clone(),
            up: (team.turn() != team.natural_turn()).then(|| team.turn().into()),
            orders: team.orders().map(order).collect(),
            lineup: team.slots().map(slot).collect(),
        }
    }
}
