//! Games as JSON. Scripts rely on these keys: add to them, but never change one.

use std::{
    io::{self, Write},
    ops::Not,
};

use jiff::civil::Date;
use serde::Serialize;

use super::Selection;
use crate::{
    rules::{Frame, FrameState, Game, Mark, Scoring},
    series::{Attendance, Away, Play, Seat, Series, SeriesId},
    text::{Name, Written},
};

#[derive(Serialize)]
pub struct GameJson {
    line: String,
    score: i32,
    max: i32,
    finished: bool,
    frames: Vec<FrameJson>,
}

#[derive(Serialize)]
struct FrameJson {
    marks: Vec<Written<Mark>>,
    state: Written<FrameState>,
    counts: Vec<u8>,
    total: Option<u16>,
}

#[derive(Serialize)]
struct SavedGameJson<'a> {
    bowler: &'a Name,
    date: Option<Date>,
    game: usize,
    series: Written<SeriesId>,
    event: Option<&'a Name>,
    team: Option<&'a Name>,
    scoring: Option<Written<Scoring>>,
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
    #[serde(flatten)]
    scored: GameJson,
}

impl From<&Game> for GameJson {
    fn from(game: &Game) -> GameJson {
        // A no-tap strike is a strike to a script. Its real pins are in the line.
        let mark = |mark: Mark| Written(if mark.is_strike() { Mark::Strike } else { mark });
        let frame = |frame: &Frame| FrameJson {
            marks: frame.shots().iter().map(|shot| mark(shot.mark())).collect(),
            state: Written(frame.state()),
            counts: frame.counts().iter().map(|count| count.get()).collect(),
            total: frame.total(),
        };
        GameJson {
            line: game.to_string(),
            score: game.score().into(),
            max: game.max_score().into(),
            finished: game.is_finished(),
            frames: game.frames().iter().map(frame).collect(),
        }
    }
}

fn saved_game(series: &Series, seat: Seat) -> SavedGameJson<'_> {
    let (entry, totals) = (&series[seat], series.totals(seat));
    let without_frames = || {
        let score = totals.scratch;
        GameJson { line: String::new(), score, max: score, finished: true, frames: Vec::new() }
    };
    SavedGameJson {
        bowler: series.bowler(seat),
        date: series.date,
        game: seat.game.number(),
        series: Written(series.id),
        event: series.details.event.as_ref(),
        team: series.team(seat.team).name.as_ref(),
        scoring: entry.play.scoring().map(Written),
        handicap: totals.handicap,
        baker: entry.is_baker(),
        absent: entry.play == Play::Away(Away::Absent),
        vacant: entry.play == Play::Away(Away::Vacant),
        uncounted: series.details.uncounted,
        team_score: (entry.attendance != Attendance::Throughout).then_some(totals.scratch),
        scored: entry.game().map_or_else(without_frames, GameJson::from),
    }
}

/// An array, one game a line.
pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let games =
        selected.iter().flat_map(|(series, seats)| seats.iter().map(move |&seat| (series, seat)));
    out.write_all(b"[")?;
    for (at, (series, seat)) in games.enumerate() {
        out.write_all(if at == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &saved_game(series, seat))?;
    }
    out.write_all(b"\n]\n")
}
