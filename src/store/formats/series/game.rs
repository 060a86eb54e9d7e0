//! One slot's game, in version 2.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Ball, FrameNumber, Game, NoTap, Place, Scoring},
    series::{
        Attendance, Away, Bag, Changes, Entry, Lane, Lanes, Notes, Play, Score, Source, Throwers,
    },
    store::formats::flaw::Flaw,
    store::formats::{
        same_variants,
        values::{Checked, Pairs, is_default},
    },
    text::{Name, Note},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "GameFile", into = "GameFile")]
pub struct CheckedGame(pub Entry);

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
    pub frame_notes: Pairs<Checked<FrameNumber>, Note>,
    #[serde(skip_serializing_if = "is_default")]
    pub imported: Option<SourceFile>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Away")]
pub enum AwayFile {
    Absent,
    Vacant,
    Out,
}

same_variants!(AwayFile, Away: Absent, Vacant, Out);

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

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Substitute", deny_unknown_fields)]
pub struct SubstituteFile {
    #[serde(skip_serializing_if = "is_default")]
    frame: Option<Checked<FrameNumber>>,
    #[serde(skip_serializing_if = "is_default")]
    throw: Option<u8>,
    bowler: Name,
}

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

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
pub struct SourceFile {
    key: String,
    line: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Lane>", into = "Vec<Lane>")]
pub struct CheckedLanes(pub Lanes);

impl TryFrom<Vec<Lane>> for CheckedLanes {
    type Error = &'static str;

    fn try_from(lanes: Vec<Lane>) -> Result<CheckedLanes, &'static str> {
        match lanes[..] {
            [lane] => Ok(CheckedLanes(Lanes::single(lane))),
            [start, other] => Ok(CheckedLanes(Lanes::pair(start, other))),
            _ => Err("lanes are one, as in [7], or a pair, as in [7, 8]"),
        }
    }
}

impl From<CheckedLanes> for Vec<Lane> {
    fn from(CheckedLanes(lanes): CheckedLanes) -> Vec<Lane> {
        lanes.each().collect()
    }
}

/// A place as a frame and a throw, either of which is left out if it is the first.
type PlaceFile = (Option<Checked<FrameNumber>>, Option<u8>);

fn written(Place { frame, ball }: Place) -> PlaceFile {
    let throw = (ball != Ball::First).then_some(ball.number());
    ((frame != FrameNumber::FIRST || throw.is_some()).then_some(Checked(frame)), throw)
}

fn changes<T>(
    field: &'static str,
    all: impl Iterator<Item = (PlaceFile, T)>,
) -> Result<Changes<T>, Flaw> {
    let mut changes = Changes::default();
    for ((frame, throw), value) in all {
        let frame = frame.map_or(FrameNumber::FIRST, |Checked(frame)| frame);
        let ball = Ball::numbered(throw.unwrap_or(1)).ok_or(Flaw::NotAThrow)?;
        if changes.insert(Place { frame, ball }, value).is_some() {
            return Err(Flaw::PlaceTwice { field, place: Place { frame, ball } });
        }
    }
    Ok(changes)
}

impl From<(Place, &Name)> for SubstituteFile {
    fn from((place, bowler): (Place, &Name)) -> SubstituteFile {
        let (frame, throw) = written(place);
        SubstituteFile { frame, throw, bowler: bowler.clone() }
    }
}

impl BallsFile {
    pub fn new(place: Place, strike: Option<Name>, spare: Option<Name>) -> BallsFile {
        let (frame, throw) = written(place);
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

impl TryFrom<GameFile> for CheckedGame {
    type Error = Flaw;

    fn try_from(file: GameFile) -> Result<CheckedGame, Flaw> {
        let scoring = file.scoring.into();
        let play = match (file.line, file.total, file.away) {
            (Some(line), None, None) => Play::Bowled(Game::parse(&line, scoring)?),
            (None, Some(Checked(total)), None) => Play::Total(total, scoring),
            (None, None, Some(away)) => Play::Away(away.into()),
            _ => return Err(Flaw::NotOnePlay),
        };
        let joined = file.joined.map(|Checked(frame)| frame);
        let substitute = |SubstituteFile { frame, throw, bowler }| ((frame, throw), bowler);
        let bag =
            |BallsFile { frame, throw, strike, spare }| ((frame, throw), Bag { strike, spare });
        let substitutes = changes("substitutes", file.substitutes.into_iter().map(substitute))?;
        let mut frames = BTreeMap::new();
        for (Checked(frame), note) in file.frame_notes.0 {
            if frames.insert(frame, note).is_some() {
                return Err(Flaw::TwoNotes(frame));
            }
        }
        Ok(CheckedGame(Entry {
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
            balls: changes("balls", file.balls.into_iter().map(bag))?,
            lanes: file.lanes.map(|CheckedLanes(lanes)| lanes),
            pattern: file.pattern,
            notes: Notes { game: file.note, frames },
            source: file.imported.map(|SourceFile { key, line }| Source { key, line }.into()),
        }))
    }
}

impl From<CheckedGame> for GameFile {
    fn from(CheckedGame(entry): CheckedGame) -> GameFile {
        let (line, total, away) = match entry.play {
            Play::Bowled(game) => (Some(game.to_string()), None, None),
            Play::Total(score, _) => (None, Some(Checked(score)), None),
            Play::Away(away) => (None, None, Some(away.into())),
        };
        let balls = |(place, bag): (Place, &Bag)| {
            BallsFile::new(place, bag.strike.clone(), bag.spare.clone())
        };
        let baker = entry.is_baker().then(|| entry.throwers.order().to_vec());
        let notes = entry.notes.frames.into_iter();
        GameFile {
            line,
            total,
            away,
            scoring: entry.play.scoring().unwrap_or_default().into(),
            baker,
            substitutes: entry.throwers.substitutes().iter().map(SubstituteFile::from).collect(),
            balls: entry.balls.iter().map(balls).collect(),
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
