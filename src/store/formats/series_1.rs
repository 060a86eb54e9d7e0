//! A series, version 1, and its upgrade to version 2. It has been released, so what it reads
//! must not change.

use std::{
    num::{NonZeroU8, NonZeroUsize},
    str::FromStr,
};

use jiff::{Timestamp, civil::Date};
use serde::Deserialize;

use super::{
    content_error::ContentError,
    series::{self as v2, CheckedBooks, CheckedEntry, CheckedTeam},
    values::{Checked, UniqueKeyMap},
};
use crate::{
    rules::{Ball, FrameNumber, Place},
    series::{Book, Lanes, Percent, Score, SeriesId, StartingAverage, Tally, Throwers},
    text::{AsText, Name, Note},
};

const FRAMES_IN_A_GAME: usize = 10;

/// A whole series file of version 1.
#[derive(Deserialize)]
#[serde(rename = "Series", deny_unknown_fields)]
pub struct SeriesV1 {
    #[serde(rename = "version")]
    _version: u32,
    id: SeriesId,
    copy_of: Option<SeriesId>,
    #[serde(default)]
    created: Timestamp,
    date: Option<Date>,
    event: Option<Name>,
    centre: Option<Name>,
    pattern: Option<Name>,
    lanes: Option<AsText<Lanes>>,
    note: Option<Note>,
    #[serde(default)]
    uncounted: bool,
    #[serde(default)]
    league: LeagueV1,
    #[serde(default)]
    averages: BooksV1,
    teams: Vec<UpgradedTeam>,
}

/// A league's rules.
#[derive(Deserialize)]
#[serde(rename = "League", default, deny_unknown_fields)]
struct LeagueV1 {
    games: Option<NonZeroU8>,
    handicap: Option<HandicapV1>,
    absent_penalty: Checked<Score>,
    vacant_score: Checked<Score>,
    game_points: u8,
    total_points: u8,
}

impl Default for LeagueV1 {
    fn default() -> LeagueV1 {
        LeagueV1 {
            games: None,
            handicap: None,
            absent_penalty: Checked(Score::clamped(10)),
            vacant_score: Checked(Score::clamped(120)),
            game_points: 1,
            total_points: 1,
        }
    }
}

/// How a league works out handicaps.
#[derive(Deserialize)]
#[serde(rename = "HandicapRule", deny_unknown_fields)]
struct HandicapV1 {
    percent: Checked<Percent>,
    basis: Checked<Score>,
    #[serde(default)]
    negative: bool,
}

/// What each bowler's average rests on.
#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<(Name, AsText<BookV1>)>")]
struct BooksV1(CheckedBooks);

/// One bowler's book, written as `start 181; earlier 600/3; fixed 190`.
struct BookV1(Book);

/// A team that is upgraded as it is read, so that an error has the team's line number.
#[derive(Deserialize)]
#[serde(try_from = "TeamV1")]
struct UpgradedTeam(CheckedTeam);

/// A team and its games.
#[derive(Deserialize)]
#[serde(rename = "Team", deny_unknown_fields)]
struct TeamV1 {
    name: Option<Name>,
    up: Option<TurnV1>,
    lineup: Vec<SlotV1>,
}

/// Whose turn it is in a team. Games and slots count from 1.
#[derive(Deserialize)]
#[serde(rename = "Up", deny_unknown_fields)]
struct TurnV1 {
    game: NonZeroUsize,
    slot: NonZeroUsize,
    #[serde(default)]
    catching_up: bool,
}

/// One place in a team's lineup, with its games.
#[derive(Deserialize)]
#[serde(rename = "Slot", deny_unknown_fields)]
struct SlotV1 {
    bowler: Name,
    #[serde(default)]
    games: Vec<UpgradedGame>,
}

/// A game that is upgraded as it is read, so that an error has the game's line number.
#[derive(Deserialize)]
#[serde(try_from = "GameV1")]
struct UpgradedGame(CheckedEntry);

/// One slot's game. Changes during the game are maps whose keys are places.
#[derive(Default, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
struct GameV1 {
    line: Option<String>,
    total: Option<Checked<Score>>,
    away: Option<v2::AwayFile>,
    scoring: v2::ScoringFile,
    baker: Vec<Name>,
    substitutes: UniqueKeyMap<AsText<PlaceV1>, Name>,
    balls: UniqueKeyMap<AsText<PlaceV1>, Name>,
    lanes: Option<AsText<Lanes>>,
    joined: Option<Checked<FrameNumber>>,
    left: bool,
    note: Option<Note>,
    frame_notes: UniqueKeyMap<AsText<PlaceV1>, Note>,
    imported: Option<v2::SourceFile>,
}

/// `7` is frame 7's first throw, and `7.2` its second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PlaceV1(Place);

impl FromStr for PlaceV1 {
    type Err = ContentError;

    fn from_str(text: &str) -> Result<PlaceV1, ContentError> {
        let (frame, ball) = text.split_once('.').unwrap_or((text, "1"));
        let frame = frame.parse().ok().and_then(FrameNumber::new);
        let ball = ball.parse().ok().and_then(Ball::from_number);
        match (frame, ball) {
            (Some(frame), Some(ball)) => Ok(PlaceV1(Place { frame, ball })),
            _ => Err(ContentError::NotAPlace(text.into())),
        }
    }
}

impl FromStr for BookV1 {
    type Err = ContentError;

    fn from_str(text: &str) -> Result<BookV1, ContentError> {
        let mut book = Book::default();
        for part in text.split(';').map(str::trim).filter(|part| !part.is_empty()) {
            match part.split_once(' ').unwrap_or_default() {
                ("start", value) if book.start.is_none() => {
                    book.start = Some(StartingAverage::from_str(value)?)
                }
                ("earlier", value) if book.earlier.is_empty() => {
                    book.earlier = Tally::from_str(value)?
                }
                ("fixed", value) if book.fixed.is_none() => {
                    book.fixed = Some(Score::from_str(value)?)
                }
                _ => return Err(ContentError::NotABook(text.into())),
            }
        }
        Ok(BookV1(book))
    }
}

impl TryFrom<Vec<(Name, AsText<BookV1>)>> for BooksV1 {
    type Error = ContentError;

    fn try_from(books: Vec<(Name, AsText<BookV1>)>) -> Result<BooksV1, ContentError> {
        let books = books.into_iter().map(|(name, AsText(BookV1(book)))| (name, book));
        CheckedBooks::new(books.collect()).map(BooksV1)
    }
}

impl From<SeriesV1> for v2::SeriesFile {
    fn from(old: SeriesV1) -> v2::SeriesFile {
        let SeriesV1 {
            id, copy_of, created, date, event, centre, pattern, note, uncounted, ..
        } = old;
        v2::SeriesFile {
            version: 2,
            revision: 0,
            origin: None,
            id,
            copy_of,
            created,
            date,
            event,
            centre,
            pattern,
            lanes: old.lanes.map(|AsText(lanes)| v2::CheckedLanes(lanes)),
            note,
            uncounted,
            league: old.league.into(),
            season: None,
            ruling: None,
            averages: old.averages.0,
            teams: old.teams.into_iter().map(|UpgradedTeam(team)| team).collect(),
        }
    }
}

impl From<LeagueV1> for v2::LeagueFile {
    fn from(old: LeagueV1) -> v2::LeagueFile {
        let LeagueV1 { games, absent_penalty, vacant_score, game_points, total_points, .. } = old;
        let handicap = old.handicap.map(|HandicapV1 { percent, basis, negative }| {
            v2::HandicapFile { percent, basis, negative, cap: None, by_team: false }
        });
        v2::LeagueFile {
            games,
            handicap,
            absent_penalty,
            vacant_score,
            game_points,
            total_points,
            ..Default::default()
        }
    }
}

impl From<SlotV1> for v2::SlotFile {
    fn from(old: SlotV1) -> v2::SlotFile {
        let games = old.games.into_iter().map(|UpgradedGame(game)| game).collect();
        v2::SlotFile { bowler: old.bowler, games }
    }
}

impl TryFrom<TeamV1> for UpgradedTeam {
    type Error = ContentError;

    fn try_from(old: TeamV1) -> Result<UpgradedTeam, ContentError> {
        let lineup = old.lineup.into_iter().map(v2::SlotFile::from).collect();
        let up = old.up.map(|TurnV1 { game, slot, catching_up }| v2::TurnFile {
            game,
            slot,
            catching_up,
        });
        CheckedTeam::from_lineup(old.name, up, lineup).map(UpgradedTeam)
    }
}

impl TryFrom<GameV1> for UpgradedGame {
    type Error = ContentError;

    fn try_from(old: GameV1) -> Result<UpgradedGame, ContentError> {
        let GameV1 { line, total, away, scoring, joined, left, note, imported, .. } = old;
        let throwers = upgrade_throwers(old.baker, old.substitutes);
        let order = throwers.order();
        let baker = if order.is_empty() { None } else { Some(order.to_vec()) };
        let balls = old
            .balls
            .0
            .into_iter()
            .map(|(AsText(PlaceV1(place)), name)| v2::BallsFile::new(place, Some(name), None));
        let frame_notes = old
            .frame_notes
            .0
            .into_iter()
            .map(|(AsText(PlaceV1(place)), note)| (Checked(place.frame), note));
        let game = v2::GameFile {
            line,
            total,
            away,
            scoring,
            baker,
            substitutes: throwers.substitutes().iter().map(v2::SubstituteFile::from).collect(),
            balls: balls.collect(),
            boards: Vec::new(),
            lanes: old.lanes.map(|AsText(lanes)| v2::CheckedLanes(lanes)),
            pattern: None,
            joined,
            left,
            note,
            frame_notes: frame_notes.collect(),
            imported,
        };
        game.try_into().map(UpgradedGame)
    }
}

/// Version 1 had no substitutes in a Baker game, but wrote out who had each frame.
fn upgrade_throwers(
    baker: Vec<Name>,
    substitutes: UniqueKeyMap<AsText<PlaceV1>, Name>,
) -> Throwers {
    if baker.len() <= FRAMES_IN_A_GAME && has_repeated_name(&baker) {
        let bowler_of_each_frame = std::array::from_fn(|index| baker[index % baker.len()].clone());
        return Throwers::baker_from_frames(&bowler_of_each_frame);
    }
    let substitutes = substitutes.0.into_iter().map(|(AsText(PlaceV1(place)), name)| (place, name));
    Throwers::new(baker, substitutes.collect())
}

fn has_repeated_name(names: &[Name]) -> bool {
    names
        .iter()
        .enumerate()
        .any(|(index, name)| names[..index].iter().any(|earlier| earlier.is_same_as(name)))
}
