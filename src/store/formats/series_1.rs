//! A series, version 1, and the step to version 2. Released: what it reads must not change.

use std::{
    num::{NonZeroU8, NonZeroUsize},
    str::FromStr,
};

use jiff::{Timestamp, civil::Date};
use serde::Deserialize;

use super::{
    flaw::Flaw,
    series::{self as v2, CheckedBooks, CheckedGame, CheckedTeam},
    values::{Checked, Pairs},
};
use crate::{
    rules::{Ball, FrameNumber, Place},
    series::{Book, Lanes, Percent, Score, SeriesId, Start, Tally, Throwers},
    text::{Name, Note, Written},
};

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
    lanes: Option<Written<Lanes>>,
    note: Option<Note>,
    #[serde(default)]
    uncounted: bool,
    #[serde(default)]
    league: LeagueV1,
    #[serde(default)]
    averages: BooksV1,
    teams: Vec<SteppedTeam>,
}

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

#[derive(Deserialize)]
#[serde(rename = "HandicapRule", deny_unknown_fields)]
struct HandicapV1 {
    percent: Checked<Percent>,
    basis: Checked<Score>,
    #[serde(default)]
    negative: bool,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Vec<(Name, Written<BookV1>)>")]
struct BooksV1(CheckedBooks);

/// `start 181; earlier 600/3; fixed 190`.
struct BookV1(Book);

#[derive(Deserialize)]
#[serde(try_from = "TeamV1")]
struct SteppedTeam(CheckedTeam);

#[derive(Deserialize)]
#[serde(rename = "Team", deny_unknown_fields)]
struct TeamV1 {
    name: Option<Name>,
    up: Option<TurnV1>,
    lineup: Vec<SlotV1>,
}

#[derive(Deserialize)]
#[serde(rename = "Up", deny_unknown_fields)]
struct TurnV1 {
    game: NonZeroUsize,
    slot: NonZeroUsize,
    #[serde(default)]
    catching_up: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Slot", deny_unknown_fields)]
struct SlotV1 {
    bowler: Name,
    #[serde(default)]
    games: Vec<SteppedGame>,
}

/// Takes the step as it is read, so that an error has the game's own line number.
#[derive(Deserialize)]
#[serde(try_from = "GameV1")]
struct SteppedGame(CheckedGame);

#[derive(Default, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
struct GameV1 {
    line: Option<String>,
    total: Option<Checked<Score>>,
    away: Option<v2::AwayFile>,
    scoring: v2::ScoringFile,
    baker: Vec<Name>,
    substitutes: Pairs<Written<PlaceV1>, Name>,
    balls: Pairs<Written<PlaceV1>, Name>,
    lanes: Option<Written<Lanes>>,
    joined: Option<Checked<FrameNumber>>,
    left: bool,
    note: Option<Note>,
    frame_notes: Pairs<Written<PlaceV1>, Note>,
    imported: Option<v2::SourceFile>,
}

/// `7` is frame 7's first throw, and `7.2` its second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PlaceV1(Place);

impl FromStr for PlaceV1 {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<PlaceV1, Flaw> {
        let (frame, ball) = text.split_once('.').unwrap_or((text, "1"));
        let frame = frame.parse().ok().and_then(FrameNumber::new);
        let place = frame.zip(ball.parse().ok().and_then(Ball::numbered));
        let place = place.map(|(frame, ball)| PlaceV1(Place { frame, ball }));
        place.ok_or_else(|| Flaw::NotAPlace(text.into()))
    }
}

impl FromStr for BookV1 {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<BookV1, Flaw> {
        let mut book = Book::default();
        for part in text.split(';').map(str::trim).filter(|part| !part.is_empty()) {
            match part.split_once(' ').unwrap_or_default() {
                ("start", value) if book.start.is_none() => {
                    book.start = Some(Start::from_str(value)?)
                }
                ("earlier", value) if book.earlier.is_empty() => {
                    book.earlier = Tally::from_str(value)?
                }
                ("fixed", value) if book.fixed.is_none() => {
                    book.fixed = Some(Score::from_str(value)?)
                }
                _ => return Err(Flaw::NotABook(text.into())),
            }
        }
        Ok(BookV1(book))
    }
}

impl TryFrom<Vec<(Name, Written<BookV1>)>> for BooksV1 {
    type Error = Flaw;

    fn try_from(books: Vec<(Name, Written<BookV1>)>) -> Result<BooksV1, Flaw> {
        let books = books.into_iter().map(|(name, Written(BookV1(book)))| (name, book));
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
            lanes: old.lanes.map(|Written(lanes)| v2::CheckedLanes(lanes)),
            note,
            uncounted,
            league: old.league.into(),
            season: None,
            ruling: None,
            averages: old.averages.0,
            teams: old.teams.into_iter().map(|SteppedTeam(team)| team).collect(),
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

impl TryFrom<TeamV1> for SteppedTeam {
    type Error = Flaw;

    fn try_from(old: TeamV1) -> Result<SteppedTeam, Flaw> {
        let slot = |SlotV1 { bowler, games }| v2::SlotFile {
            bowler,
            games: games.into_iter().map(|SteppedGame(game)| game).collect(),
        };
        let up = old.up.map(|TurnV1 { game, slot, catching_up }| v2::TurnFile {
            game,
            slot,
            catching_up,
        });
        CheckedTeam::in_one_order(old.name, up, old.lineup.into_iter().map(slot).collect())
            .map(SteppedTeam)
    }
}

impl TryFrom<GameV1> for SteppedGame {
    type Error = Flaw;

    fn try_from(old: GameV1) -> Result<SteppedGame, Flaw> {
        let GameV1 { line, total, away, scoring, joined, left, note, imported, .. } = old;
        let throwers = throwers(old.baker, old.substitutes);
        let ball = |(Written(PlaceV1(place)), name)| v2::BallsFile::new(place, Some(name), None);
        let frame_note = |(Written(PlaceV1(Place { frame, .. })), note)| (Checked(frame), note);
        let game = v2::GameFile {
            line,
            total,
            away,
            scoring,
            baker: Some(throwers.order().to_vec()).filter(|order| !order.is_empty()),
            substitutes: throwers.substitutes().iter().map(v2::SubstituteFile::from).collect(),
            balls: old.balls.0.into_iter().map(ball).collect(),
            lanes: old.lanes.map(|Written(lanes)| v2::CheckedLanes(lanes)),
            pattern: None,
            joined,
            left,
            note,
            frame_notes: old.frame_notes.0.into_iter().map(frame_note).collect(),
            imported,
        };
        game.try_into().map(SteppedGame)
    }
}

/// Version 1 had no substitutes in a Baker game, but wrote out who had each frame.
fn throwers(baker: Vec<Name>, substitutes: Pairs<Written<PlaceV1>, Name>) -> Throwers {
    let repeats = |(at, name): (usize, &Name)| baker[..at].iter().any(|other| other.is(name));
    if baker.len() <= 10 && baker.iter().enumerate().any(repeats) {
        return Throwers::baker_from_frames(&std::array::from_fn(|at| {
            baker[at % baker.len()].clone()
        }));
    }
    let substitutes =
        substitutes.0.into_iter().map(|(Written(PlaceV1(place)), name)| (place, name));
    Throwers::new(baker, substitutes.collect())
}
