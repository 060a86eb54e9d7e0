//! Checking a game on a Lanetalk page against the page's running totals.
//!
//! The counts and the totals decide the score. A throw keeps its pins if they agree with its count,
//! and a game keeps its throws if they give the totals. Otherwise only the last total is kept.

use std::fmt;

use super::page::{ShownFrame, ShownGame, ShownThrow};
use crate::{
    import::fault::ReadFault,
    rules::{FrameNumber, Game, Scoring, Throw},
    series::{Play, Score},
    text::join,
};

/// This is what can be kept of a game, and what the report should say about it.
pub struct CheckedLanetalkGame {
    pub play: Play,
    pub caveats: Vec<LanetalkCaveat>,
}

/// Something that the user should check in a game that is kept.
pub enum LanetalkCaveat {
    /// In these frames, a throw's pins are missing or differ from its count.
    PinsDropped(Vec<FrameNumber>),
    Unfinished,
    NoFinalTotal,
    OnlyTotal(Score),
}

impl fmt::Display for LanetalkCaveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LanetalkCaveat::PinsDropped(frames) => write!(
                f,
                "frame {}: the pins of a throw do not show its count, so only the count is kept",
                join(frames, ", ")
            ),
            LanetalkCaveat::Unfinished => {
                f.write_str("it is unfinished on the page, and is kept so")
            }
            LanetalkCaveat::NoFinalTotal => {
                f.write_str("the page has no final total to check it against")
            }
            LanetalkCaveat::OnlyTotal(score) => write!(
                f,
                "its throws do not give the page's running totals, so only the score is kept: {score}"
            ),
        }
    }
}

/// This is a game as the page's throws give it.
struct LanetalkReplay {
    game: Game,
    frames_without_pins: Vec<FrameNumber>,
}

pub fn check(shown: &ShownGame) -> Result<CheckedLanetalkGame, ReadFault> {
    match replay(shown) {
        Some(replay) if gives_running_totals(&replay.game, shown) => Ok(keep_throws(replay, shown)),
        // The last total of an unfinished game is no score.
        Some(replay) if !replay.game.is_finished() => Err(ReadFault::Unfinished),
        _ => keep_total(shown),
    }
}

/// Bowls the page's throws. It returns `None` if there are none, or if they cannot happen.
fn replay(shown: &ShownGame) -> Option<LanetalkReplay> {
    if !shown.has_throws() || shown.frames.len() > FrameNumber::all().count() {
        return None;
    }
    let mut game = Game::default();
    let mut frames_without_pins = Vec::new();
    for (frame_number, frame) in FrameNumber::all().zip(&shown.frames) {
        for throw in &frame.throws {
            if game.due()?.place().frame != frame_number {
                return None;
            }
            let mark = throw.mark?;
            if let Some(game_with_pins) = throw_with_pins(game, throw) {
                game = game_with_pins;
                continue;
            }
            game.throw(mark).ok()?;
            if mark != Throw::Foul {
                frames_without_pins.push(frame_number);
            }
        }
    }
    frames_without_pins.dedup();
    Some(LanetalkReplay { game, frames_without_pins })
}

/// Returns the game after a throw that is recorded by its pins, if they agree with its mark.
fn throw_with_pins(mut game: Game, throw: &ShownThrow) -> Option<Game> {
    let mark = throw.mark?;
    // A foul scores nothing, whatever it knocked down.
    if mark == Throw::Foul {
        return None;
    }
    let mut game_by_mark = game;
    let count_by_mark = game_by_mark.throw(mark).ok()?.count();
    let count_by_pins = game.throw(Throw::Left(throw.standing?)).ok()?.count();
    if count_by_pins == count_by_mark { Some(game) } else { None }
}

/// A frame that still waits for a throw has no total yet, whatever the page shows for it.
fn gives_running_totals(game: &Game, shown: &ShownGame) -> bool {
    for (frame, shown_frame) in game.frames().iter().zip(&shown.frames) {
        if let Some(total) = frame.total()
            && let Some(shown_total) = shown_frame.running_total
            && total != shown_total
        {
            return false;
        }
    }
    true
}

fn keep_throws(replay: LanetalkReplay, shown: &ShownGame) -> CheckedLanetalkGame {
    let mut caveats = Vec::new();
    if !replay.frames_without_pins.is_empty() {
        caveats.push(LanetalkCaveat::PinsDropped(replay.frames_without_pins));
    }
    if !replay.game.is_finished() {
        caveats.push(LanetalkCaveat::Unfinished);
    } else if shown.frames.last().is_none_or(|tenth| tenth.running_total.is_none()) {
        caveats.push(LanetalkCaveat::NoFinalTotal);
    }
    CheckedLanetalkGame { play: Play::Bowled(replay.game), caveats }
}

fn keep_total(shown: &ShownGame) -> Result<CheckedLanetalkGame, ReadFault> {
    let [_, _, _, _, _, _, _, _, _, tenth] = &shown.frames[..] else {
        return Err(ReadFault::NoFinalScore);
    };
    if shown.has_throws() && !has_all_its_throws(tenth) {
        return Err(ReadFault::Unfinished);
    }
    // A running total never falls, so a last one that is not the highest is wrong.
    let total = shown.highest_total();
    if tenth.running_total != Some(total) {
        return Err(ReadFault::NoFinalScore);
    }
    let score = Score::try_from(total).map_err(ReadFault::Score)?;
    let play = Play::Total { score, scoring: Scoring::Standard };
    Ok(CheckedLanetalkGame { play, caveats: vec![LanetalkCaveat::OnlyTotal(score)] })
}

/// A tenth frame has three throws after a strike or a spare, and otherwise two.
fn has_all_its_throws(tenth: &ShownFrame) -> bool {
    let earns_a_third =
        tenth.throws.iter().any(|throw| matches!(throw.mark, Some(Throw::Strike | Throw::Spare)));
    tenth.throws.len() >= if earns_a_third { 3 } else { 2 }
}
