//! A series as a file. `docs/save-format.md` describes it for users.

use std::{collections::BTreeMap, io, num::NonZeroUsize};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::document::{self, Fault, Version, is_default};
use crate::{
    rules::{FrameNumber, Game, NoTap, Place, Scoring},
    series::{
        Book, Changes, Details, Entry, Lanes, League, Play, Score, Series, SeriesId, Slot, Source,
        Spot, Team, Turn,
    },
    text::{Name, Note},
};

/// Games are the seventh level down, and each takes one line.
const DEPTH: usize = 6;

pub fn read_series(bytes: &[u8]) -> Result<Series, Fault> {
    document::read::<SeriesFile>(bytes).map(Series::from)
}

pub fn write_series(series: &Series) -> io::Result<String> {
    let comment = "A pindeck series. You may edit it: scores are worked out from the lines.";
    document::write(comment, &SeriesFile::from(series), DEPTH)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Series", deny_unknown_fields)]
struct SeriesFile {
    version: Version,
    id: SeriesId,
    #[serde(default, skip_serializing_if = "is_default")]
    copy_of: Option<SeriesId>,
    #[serde(default, skip_serializing_if = "is_default")]
    created: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    date: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    event: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    centre: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pattern: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    lanes: Option<Lanes>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: Option<Note>,
    #[serde(default, skip_serializing_if = "is_default")]
    uncounted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    league: League,
    #[serde(default, skip_serializing_if = "is_default")]
    averages: Vec<(Name, Book)>,
    teams: Vec<TeamFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Team", deny_unknown_fields)]
struct TeamFile {
    #[serde(default, skip_serializing_if = "is_default")]
    name: Option<Name>,
    /// Written only when it is not simply the bowler who is furthest behind.
    #[serde(default, skip_serializing_if = "is_default")]
    up: Option<TurnFile>,
    lineup: Vec<SlotFile>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Up", deny_unknown_fields)]
struct TurnFile {
    game: NonZeroUsize,
    slot: NonZeroUsize,
    #[serde(default, skip_serializing_if = "is_default")]
    catching_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Slot", deny_unknown_fields)]
struct SlotFile {
    bowler: Name,
    #[serde(default)]
    games: Vec<CheckedGame>,
}

/// Checked as it is read, so that an error has the game's own line number.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "GameFile", into = "GameFile")]
struct CheckedGame(Entry);

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
struct GameFile {
    #[serde(skip_serializing_if = "is_default")]
    line: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    total: Option<Score>,
    #[serde(skip_serializing_if = "is_default")]
    away: Option<Away>,
    #[serde(skip_serializing_if = "is_default")]
    scoring: ScoringFile,
    #[serde(skip_serializing_if = "is_default")]
    baker: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    substitutes: Changes,
    #[serde(skip_serializing_if = "is_default")]
    balls: Changes,
    #[serde(skip_serializing_if = "is_default")]
    lanes: Option<Lanes>,
    #[serde(skip_serializing_if = "is_default")]
    joined: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    left: bool,
    #[serde(skip_serializing_if = "is_default")]
    note: Option<Note>,
    #[serde(skip_serializing_if = "is_default")]
    frame_notes: BTreeMap<Spot, Note>,
    #[serde(skip_serializing_if = "is_default")]
    imported: Option<Box<Source>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum Away {
    Absent,
    Vacant,
    Out,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scoring")]
enum ScoringFile {
    #[default]
    Standard,
    NoTap9,
    NoTap8,
    NoTap7,
    CurrentFrame,
}

impl From<SeriesFile> for Series {
    fn from(file: SeriesFile) -> Series {
        let SeriesFile { event, centre, pattern, lanes, note, uncounted, .. } = file;
        let teams = file.teams.into_iter().map(Team::from).collect();
        let mut series = Series::new(file.id, file.created, file.date, teams);
        series.copy_of = file.copy_of;
        series.details = Details { event, centre, pattern, lanes, note, uncounted };
        series.league = file.league;
        series.averages = file.averages;
        series
    }
}

impl From<&Series> for SeriesFile {
    fn from(series: &Series) -> SeriesFile {
        let Series { id, copy_of, created, date, league, .. } = *series;
        let Details { event, centre, pattern, lanes, note, uncounted } = series.details.clone();

        SeriesFile {
            version: Version,
            id,
            copy_of,
            created,
            date,
            event,
            centre,
            pattern,
            lanes,
            note,
            uncounted,
            league,
            averages: series.averages.clone(),
            teams: series.teams().iter().map(TeamFile::from).collect(),
        }
    }
}

impl From<TeamFile> for Team {
    fn from(file: TeamFile) -> Team {
        let slot = |SlotFile { bowler, games }| {
            let mut games: Vec<_> = games.into_iter().map(|CheckedGame(entry)| entry).collect();
            games.shrink_to_fit();
            Slot { name: bowler, games }
        };
        let mut team = Team::new(file.name, file.lineup.into_iter().map(slot).collect());
        if let Some(TurnFile { game, slot, catching_up }) = file.up {
            team.set_turn(Turn { game: game.get() - 1, slot: slot.get() - 1, catching_up });
        }
        team
    }
}

impl From<&Team> for TeamFile {
    fn from(team: &Team) -> TeamFile {
        let from_one = |index| NonZeroUsize::MIN.saturating_add(index);
        let Turn { game, slot, catching_up } = team.turn();
        let up = TurnFile { game: from_one(game), slot: from_one(slot), catching_up };
        let slot = |slot: &Slot| SlotFile {
            bowler: slot.name.clone(),
            games: slot.games.iter().cloned().map(CheckedGame).collect(),
        };
        TeamFile {
            name: team.name.clone(),
            up: (team.turn() != team.natural_turn()).then_some(up),
            lineup: team.slots().iter().map(slot).collect(),
        }
    }
}

impl TryFrom<GameFile> for CheckedGame {
    type Error = String;

    fn try_from(file: GameFile) -> Result<CheckedGame, String> {
        let scoring = match file.scoring {
            ScoringFile::Standard => Scoring::Standard,
            ScoringFile::NoTap9 => Scoring::NoTap(NoTap::Nine),
            ScoringFile::NoTap8 => Scoring::NoTap(NoTap::Eight),
            ScoringFile::NoTap7 => Scoring::NoTap(NoTap::Seven),
            ScoringFile::CurrentFrame => Scoring::CurrentFrame,
        };
        let play = match (file.line, file.total, file.away) {
            (Some(line), None, None) => {
                Play::Bowled(Game::parse(&line, scoring).map_err(|error| error.to_string())?)
            }
            (None, Some(total), None) => Play::Total(total, scoring),
            (None, None, Some(Away::Absent)) => Play::Absent,
            (None, None, Some(Away::Vacant)) => Play::Vacant,
            (None, None, Some(Away::Out)) => Play::Out,
            _ => return Err("a game has exactly one of `line`, `total` and `away`".into()),
        };
        let frame = |number| FrameNumber::new(number).ok_or("`joined` is a frame from 1 to 10");
        let notes = file.frame_notes.len();
        let frame_notes: BTreeMap<_, _> =
            file.frame_notes.into_iter().map(|(spot, note)| (spot.0.frame, note)).collect();
        if frame_notes.len() < notes {
            return Err("a frame can have only one note".into());
        }
        Ok(CheckedGame(Entry {
            play,
            rotation: file.baker,
            substitutes: file.substitutes,
            balls: file.balls,
            lanes: file.lanes,
            joined: file.joined.map(frame).transpose()?,
            left: file.left,
            note: file.note,
            frame_notes,
            source: file.imported,
        }))
    }
}

impl From<CheckedGame> for GameFile {
    fn from(CheckedGame(entry): CheckedGame) -> GameFile {
        let (line, total, away) = match entry.play {
            Play::Bowled(game) => (Some(game.to_string()), None, None),
            Play::Total(score, _) => (None, Some(score), None),
            Play::Absent => (None, None, Some(Away::Absent)),
            Play::Vacant => (None, None, Some(Away::Vacant)),
            Play::Out => (None, None, Some(Away::Out)),
        };
        let scoring = match entry.play.scoring().unwrap_or_default() {
            Scoring::Standard => ScoringFile::Standard,
            Scoring::NoTap(NoTap::Nine) => ScoringFile::NoTap9,
            Scoring::NoTap(NoTap::Eight) => ScoringFile::NoTap8,
            Scoring::NoTap(NoTap::Seven) => ScoringFile::NoTap7,
            Scoring::CurrentFrame => ScoringFile::CurrentFrame,
        };
        let notes = entry.frame_notes.into_iter();
        GameFile {
            line,
            total,
            away,
            scoring,
            baker: entry.rotation,
            substitutes: entry.substitutes,
            balls: entry.balls,
            lanes: entry.lanes,
            joined: entry.joined.map(FrameNumber::get),
            left: entry.left,
            note: entry.note,
            frame_notes: notes.map(|(frame, note)| (Spot(Place::first_in(frame)), note)).collect(),
            imported: entry.source,
        }
    }
}
