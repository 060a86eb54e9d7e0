//! One slot's game, and the facts that sit beside its line.

use std::{collections::BTreeMap, fmt};

use super::{Attendance, Away, Bag, Changes, Lanes, Score, Throwers, ValueError};
use crate::{
    rules::{Due, FrameNumber, Game, Place, Scoring, Throw, Throws},
    text::{Name, Note},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub play: Play,
    pub throwers: Throwers,
    pub attendance: Attendance,
    pub balls: Changes<Bag>,
    /// Where this game was bowled, if not where the series' lanes put it.
    pub lanes: Option<Lanes>,
    /// The oil pattern, if not the series'.
    pub pattern: Option<Name>,
    pub notes: Notes,
    pub source: Option<Box<Source>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Bowled(Game),
    /// Only the score is known.
    Total(Score, Scoring),
    Away(Away),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub game: Option<Note>,
    pub frames: BTreeMap<FrameNumber, Note>,
}

/// Where an imported game came from, so that importing it again adds nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// The same game, known to have been bowled in another format. If its throws would then score
    /// otherwise, only its score is kept.
    pub fn labelled(self, scoring: Scoring) -> Play {
        match self {
            Play::Bowled(game) => {
                let mut rescored = game;
                rescored.rescore(scoring);
                let is_same = rescored.score() == game.score() || !game.is_finished();
                if is_same {
                    Play::Bowled(rescored)
                } else {
                    Play::Total(Score::clamped(game.score()), scoring)
                }
            }
            Play::Total(score, _) => Play::Total(score, scoring),
            Play::Away(_) => self,
        }
    }

    /// Whether it is `earlier`, or `earlier` with more throws after it.
    pub fn carries_on(&self, earlier: &Play) -> bool {
        match (self, earlier) {
            _ if self == earlier => true,
            (Play::Bowled(game), Play::Bowled(earlier)) => {
                let mut throws = game.shots().map(|shot| shot.throw());
                earlier.shots().all(|shot| throws.next() == Some(shot.throw()))
            }
            _ => false,
        }
    }

    pub fn scoring(&self) -> Option<Scoring> {
        match *self {
            Play::Bowled(game) => Some(game.scoring()),
            Play::Total(_, scoring) => Some(scoring),
            Play::Away(_) => None,
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Play::Bowled(game) => game.fmt(f),
            Play::Total(score, _) => write!(f, "total {score}"),
            Play::Away(away) => away.fmt(f),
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
        if self.attendance.went_home() { None } else { self.game()?.due() }
    }

    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::Bowled(game) => !game.is_empty(),
            Play::Total(..) => true,
            Play::Away(_) => false,
        }
    }

    /// Whether the bowler is not there, or no longer.
    pub fn is_away(&self) -> bool {
        matches!(self.play, Play::Away(_)) || self.attendance.went_home()
    }

    /// The score for the bowler's own record.
    pub fn own_score(&self) -> Option<u16> {
        self.play.own_score()
    }

    pub fn is_baker(&self) -> bool {
        matches!(self.throwers, Throwers::Baker { .. })
    }

    pub fn format(&self) -> Format {
        if self.is_baker() { Format::Baker } else { self.play.scoring().unwrap_or_default().into() }
    }

    /// The ball that a throw is made with.
    pub fn ball(&self, throw: Due) -> Option<&Name> {
        self.balls.at(throw.place())?.ball_for(throw.rack())
    }

    /// Every ball named in the game, with repeats.
    pub fn ball_names(&self) -> impl Iterator<Item = &Name> {
        self.balls.values().flat_map(Bag::names)
    }

    /// Uses `bag` from `place` on. A change that would change nothing is not kept.
    pub(super) fn equip(&mut self, place: Place, bag: Bag) {
        self.balls.remove(place);
        if self.balls.at(place).unwrap_or(&Bag::default()) != &bag {
            self.balls.insert(place, bag);
        }
    }

    /// The game as a team counts it, with misses in the frames that a late or departed bowler
    /// was away for, and which frames those are.
    pub fn with_absences(&self) -> Option<(Game, [bool; 10])> {
        let mut game = *self.game()?;
        let mut missed = [false; 10];
        if self.attendance != Attendance::Throughout {
            let (joined, went_home) = (self.attendance.joined(), self.attendance.went_home());
            let mut frames = game.throws_by_frame();
            for (number, throws) in FrameNumber::all().zip(&mut frames) {
                let away = Some(number) < joined || went_home && throws.is_empty();
                if away && throws.iter().all(|&throw| throw == Throw::Gap) {
                    missed[number.index()] = true;
                    *throws = Throws::from_iter([Throw::Miss; 2]);
                } else if went_home {
                    throws.extend(std::iter::repeat_n(Throw::Miss, throws.remaining_capacity()));
                }
            }
            game.refit(game.scoring(), &frames);
        }
        Some((game, missed))
    }

    /// The first throw that is still to be filled in. Frames missed by being away are no gap.
    pub fn first_gap(&self) -> Option<Place> {
        if !self.game()?.has_gap() {
            return None;
        }
        let (game, _) = self.with_absences()?;
        game.shots().find(|shot| shot.throw() == Throw::Gap).map(|shot| shot.place())
    }

    /// How the same slot starts its next game. One who went home is then `away`.
    pub(super) fn successor(&self, away: Away) -> Entry {
        let play = match self.play.scoring() {
            _ if self.attendance.went_home() => Play::Away(away),
            Some(scoring) => Play::Bowled(Game::new(scoring)),
            None => self.play,
        };
        let mut next = Entry { throwers: self.throwers.carried_on(), ..play.into() };
        next.equip(Place::START, self.balls.last().cloned().unwrap_or_default());
        next
    }
}

impl From<Scoring> for Format {
    fn from(scoring: Scoring) -> Format {
        match scoring {
            Scoring::Standard => Format::Standard,
            Scoring::NoTap(_) => Format::NoTap,
            Scoring::CurrentFrame => Format::CurrentFrame,
        }
    }
}

/// Reads a scoring format as it displays.
pub fn parse_scoring(text: &str) -> Result<Scoring, ValueError> {
    let found = Scoring::ALL.into_iter().find(|s| s.to_string().eq_ignore_ascii_case(text));
    found.ok_or_else(|| ValueError::NotScoring(text.into()))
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
