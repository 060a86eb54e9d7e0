//! One slot's game, and the facts that sit beside its line.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{Changes, Lanes, Score};
use crate::{
    rules::{Due, FrameNumber, Game, Place, Scoring, Throw, Throws},
    text::{Name, Note},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub play: Play,
    /// In a Baker game, the bowlers in the order they take frames. Otherwise empty.
    pub rotation: Vec<Name>,
    pub substitutes: Changes,
    pub balls: Changes,
    /// Where this game was bowled, if not where the series' lanes put it.
    pub lanes: Option<Lanes>,
    /// The frame at which a late bowler started.
    pub joined: Option<FrameNumber>,
    /// The bowler went home during this game.
    pub left: bool,
    pub note: Option<Note>,
    pub frame_notes: BTreeMap<FrameNumber, Note>,
    pub source: Option<Box<Source>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Bowled(Game),
    /// Only the score is known.
    Total(Score, Scoring),
    /// Scores the bowler's average less a penalty, for the team only.
    Absent,
    /// Scores the league's vacancy score, for the team only.
    Vacant,
    /// Takes no part in this game, and scores nothing.
    Out,
}

/// Where an imported game came from, so that importing it again adds nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub key: String,
    /// The game as it was imported. One that no longer equals this has been corrected.
    pub line: String,
}

/// The families of games that statistics keep apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Standard,
    NoTap,
    CurrentFrame,
    Baker,
}

impl Default for Play {
    fn default() -> Play {
        Play::Bowled(Game::default())
    }
}

impl Play {
    /// The score of a whole game, really bowled.
    pub fn own_score(&self) -> Option<u16> {
        match self {
            Play::Bowled(game) if game.is_finished() => Some(game.score()),
            Play::Total(score, _) => Some(score.get()),
            _ => None,
        }
    }

    pub fn scoring(&self) -> Option<Scoring> {
        match *self {
            Play::Bowled(game) => Some(game.scoring()),
            Play::Total(_, scoring) => Some(scoring),
            Play::Absent | Play::Vacant | Play::Out => None,
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Play::Bowled(game) => game.fmt(f),
            Play::Total(score, _) => write!(f, "total {score}"),
            Play::Absent => f.write_str("absent"),
            Play::Vacant => f.write_str("vacant"),
            Play::Out => f.write_str("sitting out"),
        }
    }
}

impl From<Play> for Entry {
    fn from(play: Play) -> Entry {
        Entry { play, ..Entry::default() }
    }
}

impl Entry {
    pub fn game(&self) -> Option<&Game> {
        match &self.play {
            Play::Bowled(game) => Some(game),
            _ => None,
        }
    }

    /// The next throw, if this slot is still bowling.
    pub fn due(&self) -> Option<Due> {
        self.game().filter(|_| !self.left)?.due()
    }

    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::Bowled(game) => !game.is_empty(),
            Play::Total(..) => true,
            Play::Absent | Play::Vacant | Play::Out => false,
        }
    }

    /// The score for the bowler's own record.
    pub fn own_score(&self) -> Option<u16> {
        self.play.own_score()
    }

    pub fn is_baker(&self) -> bool {
        !self.rotation.is_empty()
    }

    /// The substitutes who took over after the game had started.
    pub fn takeovers(&self) -> impl Iterator<Item = &Name> {
        self.substitutes.iter().filter(|(spot, _)| spot.0 != Place::START).map(|(_, name)| name)
    }

    pub fn format(&self) -> Format {
        match self.play.scoring() {
            _ if self.is_baker() => Format::Baker,
            Some(Scoring::NoTap(_)) => Format::NoTap,
            Some(Scoring::CurrentFrame) => Format::CurrentFrame,
            Some(Scoring::Standard) | None => Format::Standard,
        }
    }

    /// Who makes the throw at `place`, if not the slot's own bowler.
    pub fn thrower(&self, place: Place) -> Option<&Name> {
        let turn = place.frame.index().checked_rem(self.rotation.len());
        turn.map_or_else(|| self.substitutes.at(place), |turn| self.rotation.get(turn))
    }

    /// The game as a team counts it, with misses in the frames that a late or departed bowler
    /// was away for, and which frames those are.
    pub fn with_absences(&self) -> Option<(Game, [bool; 10])> {
        let mut game = *self.game()?;
        let mut missed = [false; 10];
        if self.joined.is_some() || self.left {
            let mut frames = game.throws_by_frame();
            for (number, throws) in FrameNumber::all().zip(&mut frames) {
                let away = Some(number) < self.joined || self.left && throws.is_empty();
                if away && throws.iter().all(|&throw| throw == Throw::Gap) {
                    missed[number.index()] = true;
                    *throws = Throws::from_iter([Throw::Miss; 2]);
                } else if self.left {
                    throws.extend(std::iter::repeat_n(Throw::Miss, throws.remaining_capacity()));
                }
            }
            game.refit(game.scoring(), &frames);
        }
        Some((game, missed))
    }

    /// How the same slot starts its next game. One who went home is then `away`.
    pub(super) fn successor(&self, away: Play) -> Entry {
        let play = match self.play.scoring() {
            _ if self.left => away,
            Some(scoring) => Play::Bowled(Game::new(scoring)),
            None => self.play,
        };
        let (substitutes, balls) = (self.substitutes.carried_on(), self.balls.carried_on());
        Entry { play, rotation: self.rotation.clone(), substitutes, balls, ..Entry::default() }
    }
}

/// Reads a scoring format as it displays.
pub fn parse_scoring(text: &str) -> Result<Scoring, String> {
    let found = Scoring::ALL.into_iter().find(|s| s.to_string().eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        let formats = crate::text::listed(Scoring::ALL, ", ");
        format!("{text:?} is not a scoring format: use {formats}")
    })
}

impl Format {
    pub const ALL: [Format; 4] = [Self::Standard, Self::NoTap, Self::CurrentFrame, Self::Baker];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Format::Standard => "standard",
            Format::NoTap => "no-tap",
            Format::CurrentFrame => "current-frame",
            Format::Baker => "baker",
        })
    }
}
