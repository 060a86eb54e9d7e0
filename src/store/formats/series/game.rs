//! One slot's game, as versions 2 to 4 of a series save it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Ball, FrameNumber, Game, NoTap, Place, Scoring},
    series::{
        Attendance, Away, Bag, Boards, Entry, FeetBoard, InGameChanges, Lane, Lanes, Notes, Play,
        Score, Source, TargetBoard, Throwers,
    },
    store::formats::{
        content_error::ContentError,
        same_variants::same_variants,
        values::{Checked, UniqueKeyMap, is_default},
    },
    text::{Name, Note},
};

/// One slot's game, which was checked as it was read.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "GameFile", into = "GameFile")]
pub struct CheckedEntry(pub Entry);

/// A game as it is saved. It has exactly one of `line`, `total` and `away`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
pub struct GameFile {
    #[serde(skip_serializing_if = "is_default")]
    pub line: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub total: Option<Checked<Score>>,
    #[serde(skip_serializing_if = "is_default")]
    pub away: Option<AwayFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub scoring: ScoringFile,
    #[serde(skip_serializing_if = "is_default")]
    pub baker: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "is_default")]
    pub substitutes: Vec<SubstituteFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub balls: Vec<BallsFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub boards: Vec<BoardsFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub lanes: Option<CheckedLanes>,
    #[serde(skip_serializing_if = "is_default")]
    pub pattern: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub joined: Option<Checked<FrameNumber>>,
    #[serde(skip_serializing_if = "is_default")]
    pub left: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<Note>,
    #[serde(skip_serializing_if = "is_default")]
    pub frame_notes: UniqueKeyMap<Checked<FrameNumber>, Note>,
    #[serde(skip_serializing_if = "is_default")]
    pub imported: Option<SourceFile>,
}

/// Why nobody bowled a game.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Away")]
pub enum AwayFile {
    Absent,
    Vacant,
    Out,
}

same_variants!(AwayFile, Away: Absent, Vacant, Out);

/// How a game is scored.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Scoring")]
pub enum ScoringFile {
    #[default]
    Standard,
    NoTap9,
    NoTap8,
    NoTap7,
    CurrentFrame,
}

/// A bowler who takes over from a given throw onward.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Substitute", deny_unknown_fields)]
pub struct SubstituteFile {
    #[serde(skip_serializing_if = "is_default")]
    frame: Option<Checked<FrameNumber>>,
    #[serde(skip_serializing_if = "is_default")]
    throw: Option<u8>,
    bowler: Name,
}

/// The bowling balls that are used from a given throw onward.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Balls", default, deny_unknown_fields)]
pub struct BallsFile {
    #[serde(skip_serializing_if = "is_default")]
    frame: Option<Checked<FrameNumber>>,
    #[serde(skip_serializing_if = "is_default")]
    throw: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    strike: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    spare: Option<Name>,
}

/// The line that was noted at a given throw.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Boards", deny_unknown_fields)]
pub struct BoardsFile {
    #[serde(skip_serializing_if = "is_default")]
    frame: Option<Checked<FrameNumber>>,
    #[serde(skip_serializing_if = "is_default")]
    throw: Option<u8>,
    feet: FeetBoard,
    target: TargetBoard,
}

/// Where an imported game came from.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
pub struct SourceFile {
    key: String,
    line: String,
}

/// One lane or a pair, saved as a list with the starting lane first.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Lane>", into = "Vec<Lane>")]
pub struct CheckedLanes(pub Lanes);

impl TryFrom<Vec<Lane>> for CheckedLanes {
    type Error = ContentError;

    fn try_from(lanes: Vec<Lane>) -> Result<CheckedLanes, ContentError> {
        match lanes[..] {
            [lane] => Ok(CheckedLanes(Lanes::single(lane))),
            [start, other] => Ok(CheckedLanes(Lanes::pair(start, other))),
            _ => Err(ContentError::NotOneOrTwoLanes),
        }
    }
}

impl From<CheckedLanes> for Vec<Lane> {
    fn from(CheckedLanes(lanes): CheckedLanes) -> Vec<Lane> {
        lanes.numbers().collect()
    }
}

/// A place in a game, as a frame and a throw. The first throw is left out, and so is the frame at
/// the very start of the game.
struct PlaceFile {
    frame: Option<Checked<FrameNumber>>,
    throw: Option<u8>,
}

impl From<Place> for PlaceFile {
    fn from(Place { frame, ball }: Place) -> PlaceFile {
        if ball != Ball::First {
            PlaceFile { frame: Some(Checked(frame)), throw: Some(ball.number()) }
        } else if frame != FrameNumber::FIRST {
            PlaceFile { frame: Some(Checked(frame)), throw: None }
        } else {
            PlaceFile { frame: None, throw: None }
        }
    }
}

impl TryFrom<PlaceFile> for Place {
    type Error = ContentError;

    fn try_from(file: PlaceFile) -> Result<Place, ContentError> {
        let frame = file.frame.map_or(FrameNumber::FIRST, |Checked(frame)| frame);
        let ball = Ball::from_number(file.throw.unwrap_or(1)).ok_or(ContentError::NotAThrow)?;
        Ok(Place { frame, ball })
    }
}

/// Collects the changes that are listed in `field`, refusing two at the same place.
fn collect_changes<T>(
    field: &'static str,
    entries: impl Iterator<Item = (PlaceFile, T)>,
) -> Result<InGameChanges<T>, ContentError> {
    let mut changes = InGameChanges::default();
    for (place, value) in entries {
        let place = Place::try_from(place)?;
        if changes.insert(place, value).is_some() {
            return Err(ContentError::PlaceTwice { field, place });
        }
    }
    Ok(changes)
}

fn read_substitutes(files: Vec<SubstituteFile>) -> Result<InGameChanges<Name>, ContentError> {
    let entries = files
        .into_iter()
        .map(|SubstituteFile { frame, throw, bowler }| (PlaceFile { frame, throw }, bowler));
    collect_changes("substitutes", entries)
}

fn read_ball_changes(files: Vec<BallsFile>) -> Result<InGameChanges<Bag>, ContentError> {
    let entries = files.into_iter().map(|BallsFile { frame, throw, strike, spare }| {
        (PlaceFile { frame, throw }, Bag { strike, spare })
    });
    collect_changes("balls", entries)
}

fn read_lines(files: Vec<BoardsFile>) -> Result<InGameChanges<Boards>, ContentError> {
    let entries = files.into_iter().map(|BoardsFile { frame, throw, feet, target }| {
        (PlaceFile { frame, throw }, Boards { feet, target })
    });
    collect_changes("boards", entries)
}

fn read_frame_notes(
    notes: UniqueKeyMap<Checked<FrameNumber>, Note>,
) -> Result<BTreeMap<FrameNumber, Note>, ContentError> {
    let mut by_frame = BTreeMap::new();
    for (Checked(frame), note) in notes.0 {
        if by_frame.insert(frame, note).is_some() {
            return Err(ContentError::TwoNotes(frame));
        }
    }
    Ok(by_frame)
}

impl From<(Place, &Name)> for SubstituteFile {
    fn from((place, bowler): (Place, &Name)) -> SubstituteFile {
        let PlaceFile { frame, throw } = place.into();
        SubstituteFile { frame, throw, bowler: bowler.clone() }
    }
}

impl From<(Place, &Boards)> for BoardsFile {
    fn from((place, &Boards { feet, target }): (Place, &Boards)) -> BoardsFile {
        let PlaceFile { frame, throw } = place.into();
        BoardsFile { frame, throw, feet, target }
    }
}

impl BallsFile {
    pub fn new(place: Place, strike: Option<Name>, spare: Option<Name>) -> BallsFile {
        let PlaceFile { frame, throw } = place.into();
        BallsFile { frame, throw, strike, spare }
    }
}

impl From<ScoringFile> for Scoring {
    fn from(file: ScoringFile) -> Scoring {
        match file {
            ScoringFile::Standard => Scoring::Standard,
            ScoringFile::NoTap9 => Scoring::NoTap(NoTap::Nine),
            ScoringFile::NoTap8 => Scoring::NoTap(NoTap::Eight),
            ScoringFile::NoTap7 => Scoring::NoTap(NoTap::Seven),
            ScoringFile::CurrentFrame => Scoring::CurrentFrame,
        }
    }
}

impl From<Scoring> for ScoringFile {
    fn from(scoring: Scoring) -> ScoringFile {
        match scoring {
            Scoring::Standard => ScoringFile::Standard,
            Scoring::NoTap(NoTap::Nine) => ScoringFile::NoTap9,
            Scoring::NoTap(NoTap::Eight) => ScoringFile::NoTap8,
            Scoring::NoTap(NoTap::Seven) => ScoringFile::NoTap7,
            Scoring::CurrentFrame => ScoringFile::CurrentFrame,
        }
    }
}

impl TryFrom<GameFile> for CheckedEntry {
    type Error = ContentError;

    fn try_from(file: GameFile) -> Result<CheckedEntry, ContentError> {
        let scoring = file.scoring.into();
        let play = match (file.line, file.total, file.away) {
            (Some(line), None, None) => Play::Bowled(Game::parse(&line, scoring)?),
            (None, Some(Checked(total)), None) => Play::Total { score: total, scoring },
            (None, None, Some(away)) => Play::Away(away.into()),
            _ => return Err(ContentError::NotExactlyOnePlay),
        };
        let joined = file.joined.map(|Checked(frame)| frame);
        let substitutes = read_substitutes(file.substitutes)?;
        let frames = read_frame_notes(file.frame_notes)?;
        Ok(CheckedEntry(Entry {
            play,
            throwers: match file.baker {
                Some(order) => Throwers::Baker { order, substitutes },
                None => Throwers::One { substitutes },
            },
            attendance: if file.left {
                Attendance::WentHome { joined }
            } else {
                Attendance::since(joined)
            },
            balls: read_ball_changes(file.balls)?,
            lines: read_lines(file.boards)?,
            lanes: file.lanes.map(|CheckedLanes(lanes)| lanes),
            pattern: file.pattern,
            notes: Notes { game: file.note, frames },
            source: file.imported.map(|SourceFile { key, line }| Source { key, line }.into()),
        }))
    }
}

impl From<CheckedEntry> for GameFile {
    fn from(CheckedEntry(entry): CheckedEntry) -> GameFile {
        let (line, total, away) = match entry.play {
            Play::Bowled(game) => (Some(game.to_string()), None, None),
            Play::Total { score, .. } => (None, Some(Checked(score)), None),
            Play::Away(away) => (None, None, Some(away.into())),
        };
        let balls = entry
            .balls
            .iter()
            .map(|(place, bag)| BallsFile::new(place, bag.strike.clone(), bag.spare.clone()));
        let baker = if entry.is_baker() { Some(entry.throwers.order().to_vec()) } else { None };
        let notes = entry.notes.frames.into_iter();
        GameFile {
            line,
            total,
            away,
            scoring: entry.play.scoring().unwrap_or_default().into(),
            baker,
            substitutes: entry.throwers.substitutes().iter().map(SubstituteFile::from).collect(),
            balls: balls.collect(),
            boards: entry.lines.iter().map(BoardsFile::from).collect(),
            lanes: entry.lanes.map(CheckedLanes),
            pattern: entry.pattern,
            joined: entry.attendance.joined().map(Checked),
            left: entry.attendance.went_home(),
            note: entry.notes.game,
            frame_notes: notes.map(|(frame, note)| (Checked(frame), note)).collect(),
            imported: entry.source.map(|source| SourceFile { key: source.key, line: source.line }),
        }
    }
}
