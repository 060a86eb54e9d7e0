//! Games as JSON. Scripts rely on these keys: add to them, but never change one.

use std::{
    io::{self, Write},
    ops::Not,
};

use jiff::civil::Date;
use serde::Serialize;

use super::selection::Selection;
use crate::{
    rules::{Ball, Frame, FrameState, Game, Mark, Scoring},
    series::{
        Attendance, Away, Boards, FeetBoard, Lane, Play, Seat, Series, SeriesId, TargetBoard,
    },
    text::{AsText, Name},
};

/// A game's throws and score.
#[derive(Serialize)]
pub struct GameJson {
    line: String,
    score: i32,
    max: i32,
    finished: bool,
    frames: Vec<FrameJson>,
}

/// One frame of a game, with its running total.
#[derive(Serialize)]
struct FrameJson {
    marks: Vec<AsText<Mark>>,
    state: AsText<FrameState>,
    counts: Vec<u8>,
    total: Option<u16>,
}

/// A line that was noted in a game, or carried into it.
#[derive(Serialize)]
struct BoardsJson {
    frame: u8,
    /// This is left out for a frame's first throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    throw: Option<u8>,
    feet: FeetBoard,
    target: TargetBoard,
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<Lane>,
}

/// A game of a series, with who bowled it and when.
#[derive(Serialize)]
struct SavedGameJson<'a> {
    bowler: &'a Name,
    date: Option<Date>,
    game: usize,
    series: AsText<SeriesId>,
    event: Option<&'a Name>,
    team: Option<&'a Name>,
    scoring: Option<AsText<Scoring>>,
    handicap: i32,
    #[serde(skip_serializing_if = "Not::not")]
    baker: bool,
    #[serde(skip_serializing_if = "Not::not")]
    absent: bool,
    #[serde(skip_serializing_if = "Not::not")]
    vacant: bool,
    #[serde(skip_serializing_if = "Not::not")]
    uncounted: bool,
    /// What the team scores for a game that a bowler joined late or left.
    #[serde(skip_serializing_if = "Option::is_none")]
    team_score: Option<i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boards: Vec<BoardsJson>,
    #[serde(flatten)]
    scored: GameJson,
}

impl From<&Game> for GameJson {
    fn from(game: &Game) -> GameJson {
        GameJson {
            line: game.to_string(),
            score: game.score().into(),
            max: game.max_score().into(),
            finished: game.is_finished(),
            frames: game.frames().iter().map(frame_json).collect(),
        }
    }
}

fn frame_json(frame: &Frame) -> FrameJson {
    FrameJson {
        marks: frame.shots().iter().map(|shot| mark_json(shot.mark())).collect(),
        state: AsText(frame.state()),
        counts: frame.counts().iter().map(|count| count.get()).collect(),
        total: frame.total(),
    }
}

/// A no-tap strike is a strike to a script. Its real pins are in the line.
fn mark_json(mark: Mark) -> AsText<Mark> {
    AsText(if mark.is_strike() { Mark::Strike } else { mark })
}

fn game_without_frames(score: i32) -> GameJson {
    GameJson { line: String::new(), score, max: score, finished: true, frames: Vec::new() }
}

fn boards_json(series: &Series, seat: Seat) -> Vec<BoardsJson> {
    let mut boards = Vec::new();
    for (place, Boards { feet, target }) in series.lines_in_game(seat) {
        let throw = if place.ball == Ball::First { None } else { Some(place.ball.number()) };
        let lane = series.lane(seat, place.frame);
        boards.push(BoardsJson { frame: place.frame.get(), throw, feet, target, lane });
    }
    boards
}

fn saved_game(series: &Series, seat: Seat) -> SavedGameJson<'_> {
    let entry = &series[seat];
    let totals = series.totals(seat);
    let team_score =
        if entry.attendance == Attendance::Throughout { None } else { Some(totals.scratch) };
    let scored = match entry.game() {
        Some(game) => GameJson::from(game),
        None => game_without_frames(totals.scratch),
    };
    SavedGameJson {
        bowler: series.bowler(seat),
        date: series.date(),
        game: seat.game.number(),
        series: AsText(series.id()),
        event: series.details().event.as_ref(),
        team: series.team(seat.team).name.as_ref(),
        scoring: entry.play.scoring().map(AsText),
        handicap: totals.handicap,
        baker: entry.is_baker(),
        absent: entry.play == Play::Away(Away::Absent),
        vacant: entry.play == Play::Away(Away::Vacant),
        uncounted: series.details().uncounted,
        team_score,
        boards: boards_json(series, seat),
        scored,
    }
}

/// Writes an array, with each game on a line of its own.
pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let games =
        selected.iter().flat_map(|(series, seats)| seats.iter().map(move |&seat| (series, seat)));
    out.write_all(b"[")?;
    for (index, (series, seat)) in games.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &saved_game(series, seat))?;
    }
    out.write_all(b"\n]\n")
}
