//! Bowling a PinPal game again from its racks, and checking it against PinPal's own score.

use std::fmt;

use super::backup::{GameRow, RackRow};
use crate::{
    import::fault::ReadFault,
    rules::{Ball, Count, FrameNumber, Game, Pins, Rack, Scoring, Throw},
    series::{Play, Score},
};

/// This is what can be kept of a game, and what the report should say about it.
pub struct CheckedPinPalGame {
    pub play: Play,
    pub caveat: Option<PinPalCaveat>,
}

/// Something that the user should check in a game that is kept.
pub enum PinPalCaveat {
    Disagreement(Prefer),
    OnlyTotal(Score),
}

/// This says which to believe where a throw's pins and its count disagree.
#[derive(Clone, Copy, PartialEq)]
pub enum Prefer {
    Counts,
    Pins,
}

impl fmt::Display for PinPalCaveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PinPalCaveat::Disagreement(Prefer::Counts) => {
                f.write_str("some pins and counts disagree: the counts are kept")
            }
            PinPalCaveat::Disagreement(Prefer::Pins) => {
                f.write_str("some pins and counts disagree: the pins are kept")
            }
            PinPalCaveat::OnlyTotal(score) => {
                write!(f, "its throws do not give PinPal's score, so only that is kept: {score}")
            }
        }
    }
}

/// PinPal stores each throw twice: as the pins that stood after it, and as a count.
struct StoredThrow {
    standing: Pins,
    /// This is `None` if the stored number is not from 0 to 10.
    count: Option<Count>,
}

/// This is a game as its racks give it.
#[derive(Default)]
struct PinPalReplay {
    game: Game,
    has_disagreement: bool,
}

/// Returns `None` for a game that was never begun.
pub fn check(row: &GameRow) -> Result<Option<CheckedPinPalGame>, ReadFault> {
    for prefer in [Prefer::Counts, Prefer::Pins] {
        let Some(PinPalReplay { game, has_disagreement }) = replay(&row.racks, prefer) else {
            continue;
        };
        if !agrees_with_row(&game, row) {
            continue;
        }
        if game.is_empty() {
            return Ok(None);
        }
        let caveat = if has_disagreement { Some(PinPalCaveat::Disagreement(prefer)) } else { None };
        return Ok(Some(CheckedPinPalGame { play: Play::Bowled(game), caveat }));
    }

    let stated_score = row.score.ok_or(ReadFault::Blank("score"))?;
    let score: Score = stated_score.to_string().parse().map_err(ReadFault::Score)?;
    if !row.is_finished && !row.racks.is_empty() {
        return Err(ReadFault::Unfinished);
    }
    let play = Play::Total { score, scoring: Scoring::Standard };
    Ok(Some(CheckedPinPalGame { play, caveat: Some(PinPalCaveat::OnlyTotal(score)) }))
}

fn agrees_with_row(game: &Game, row: &GameRow) -> bool {
    if game.is_finished() {
        return row.score == Some(game.score().into());
    }
    // A game with a score and no throws was entered as a total.
    let is_only_a_total = game.is_empty() && row.score.is_some_and(|score| score != 0);
    !row.is_finished && !is_only_a_total
}

/// Bowls a game's racks. It returns `None` if their throws cannot happen.
///
/// After a correction, PinPal can keep throws beyond the end of a rack or of the game. Those are
/// ignored.
fn replay(racks: &[RackRow], prefer: Prefer) -> Option<PinPalReplay> {
    let mut replay = PinPalReplay::default();
    for rack in racks {
        let Some(due) = replay.game.due() else { break };
        match frame_of(rack) {
            // PinPal lets a frame be skipped and filled in later.
            Some(frame) => replay.game.skip_to(frame),
            // An extra rack cannot start a frame.
            None if due.place().ball == Ball::First => break,
            None => {}
        }
        if replay.game.due()?.rack() != Rack::Full {
            break;
        }
        let [first, second] = stored_throws(rack);
        replay.throw(first, prefer)?;
        let has_pins_left = replay.game.due().is_some_and(|due| due.rack() != Rack::Full);
        if rack.has_second_throw && has_pins_left {
            replay.throw(second, prefer)?;
        }
    }
    Some(replay)
}

impl PinPalReplay {
    /// Returns `None` if the throw cannot happen.
    fn throw(&mut self, stored: StoredThrow, prefer: Prefer) -> Option<()> {
        let mut game_with_pins = self.game;
        if let Ok(shot) = game_with_pins.throw(Throw::Left(stored.standing)) {
            let agrees = shot.count() == stored.count;
            if agrees || prefer == Prefer::Pins {
                self.game = game_with_pins;
                self.has_disagreement |= !agrees;
                return Some(());
            }
        }
        self.game.throw(Throw::Count(stored.count?)).ok()?;
        self.has_disagreement = true;
        Some(())
    }
}

/// Returns `None` for the tenth frame's extra racks.
fn frame_of(rack: &RackRow) -> Option<FrameNumber> {
    let index = u8::try_from(rack.number).ok()?;
    FrameNumber::new(index.checked_add(1)?)
}

fn stored_throws(rack: &RackRow) -> [StoredThrow; 2] {
    let first_count = rack.scores & 0xf;
    let rack_total = (rack.scores >> 4) & 0xf;
    [stored_throw(rack.pins, first_count), stored_throw(rack.pins >> 10, rack_total - first_count)]
}

fn stored_throw(standing_bits: i64, count: i64) -> StoredThrow {
    StoredThrow {
        standing: Pins::from_bits_truncate(standing_bits as u16),
        count: u8::try_from(count).ok().and_then(Count::new),
    }
}
