//! What a slot did in one game, and the format that it was scored in.

use std::fmt;

use crate::{
    rules::{Game, Scoring},
    series::{Away, Score, ValueError, is_vacancy},
    text::Name,
};

/// What a slot did in one game. The default is a standard game with no throws yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// The game is kept throw by throw.
    Bowled(Game),
    /// Only the score is known.
    Total {
        score: Score,
        scoring: Scoring,
    },
    Away(Away),
}

impl Default for Play {
    fn default() -> Play {
        Play::Bowled(Game::default())
    }
}

impl Play {
    /// Returns how a new slot of this name starts: as a vacancy, or with a game to bowl.
    pub(in crate::series) fn opening_for(name: &Name) -> Play {
        if is_vacancy(name) { Play::Away(Away::Vacant) } else { Play::default() }
    }

    /// Returns the score of a whole game that was really bowled.
    pub fn bowled_score(&self) -> Option<u16> {
        match self {
            Play::Bowled(game) if game.is_finished() => Some(game.score()),
            Play::Total { score, .. } => Some(score.get()),
            _ => None,
        }
    }

    /// Returns the same game, now known to have been bowled with other scoring. If its throws
    /// would then score otherwise, only its score is kept.
    pub fn rescored_or_reduced_to_total(self, scoring: Scoring) -> Play {
        match self {
            Play::Bowled(game) => {
                let mut rescored = game;
                rescored.rescore(scoring);
                if game.is_finished() && rescored.score() != game.score() {
                    Play::Total { score: Score::clamped(game.score()), scoring }
                } else {
                    Play::Bowled(rescored)
                }
            }
            Play::Total { score, .. } => Play::Total { score, scoring },
            Play::Away(_) => self,
        }
    }

    /// Whether this is `earlier`, or `earlier` with more throws after it.
    pub fn continues(&self, earlier: &Play) -> bool {
        if self == earlier {
            return true;
        }
        let (Play::Bowled(game), Play::Bowled(earlier_game)) = (self, earlier) else {
            return false;
        };
        let mut throws = game.shots().map(|shot| shot.throw());
        earlier_game.shots().all(|shot| throws.next() == Some(shot.throw()))
    }

    /// Returns how the game is scored. A slot that is away has no scoring.
    pub fn scoring(&self) -> Option<Scoring> {
        match *self {
            Play::Bowled(game) => Some(game.scoring()),
            Play::Total { scoring, .. } => Some(scoring),
            Play::Away(_) => None,
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Play::Bowled(game) => game.fmt(f),
            Play::Total { score, .. } => write!(f, "total {score}"),
            Play::Away(away) => away.fmt(f),
        }
    }
}

/// The families of games that statistics keep apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFormat {
    Standard,
    NoTap,
    CurrentFrame,
    Baker,
}

impl GameFormat {
    pub const ALL: [GameFormat; 4] = [Self::Standard, Self::NoTap, Self::CurrentFrame, Self::Baker];
}

impl From<Scoring> for GameFormat {
    fn from(scoring: Scoring) -> GameFormat {
        match scoring {
            Scoring::Standard => GameFormat::Standard,
            Scoring::NoTap(_) => GameFormat::NoTap,
            Scoring::CurrentFrame => GameFormat::CurrentFrame,
        }
    }
}

impl fmt::Display for GameFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            GameFormat::Standard => "standard",
            GameFormat::NoTap => "no-tap",
            GameFormat::CurrentFrame => "current-frame",
            GameFormat::Baker => "baker",
        })
    }
}

/// Reads the name of a scoring format, in upper or lower case.
pub fn parse_scoring(text: &str) -> Result<Scoring, ValueError> {
    Scoring::ALL
        .into_iter()
        .find(|scoring| scoring.to_string().eq_ignore_ascii_case(text))
        .ok_or_else(|| ValueError::NotScoring(text.into()))
}
