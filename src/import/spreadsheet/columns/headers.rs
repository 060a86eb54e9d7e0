//! What one header names, however a person would spell it.

use std::fmt;

use serde::Deserialize;

use crate::{
    import::spreadsheet::vocabulary::{KNOWN, words},
    rules::{Ball, FrameNumber, Place},
    store::ColumnRole,
    text::searchable,
};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Role {
    Bowler,
    Surname,
    Team,
    Opponent,
    /// Such as women or juniors.
    Group,
    Date,
    Year,
    Month,
    Week,
    Event,
    Centre,
    Pattern,
    Lanes,
    Ball,
    Note,
    GameNumber,
    /// `Team` or `Baker`.
    GameType,
    Scoring,
    /// Free text, which may name a scoring format.
    Format,
    /// With the game's number, if the header has one.
    Score(Option<u8>),
    /// The scores of the bowler whose name is the header.
    OwnScores,
    /// A score, the sum of a row's games, or either with handicap: the other columns tell which.
    Total,
    /// As a total, but never with handicap.
    Pinfall,
    /// A score in most languages, and match points in English: the cells tell which.
    Points,
    /// The sum of a row's games.
    Series,
    Handicap,
    /// Some figure with handicap in it, which is nobody's score.
    WithHandicap,
    /// How many games a row of a standings sheet covers.
    GamesBowled,
    /// The average that a bowler came into a season with.
    Entering,
    Average,
    /// Marks the row's scores, or one game's, as not bowled.
    Absent(Option<u8>),
    Present,
    Line,
    /// Of a table with a row for each frame.
    FrameNumber,
    /// The tenth frame's extra throws in columns of their own, in this order.
    Fill(u8),
    #[serde(skip)]
    Frame(FrameNumber),
    #[serde(skip)]
    RunningTotal(FrameNumber),
    #[serde(skip)]
    Throw(Place),
    #[serde(skip)]
    Standing(Place),
    #[serde(skip)]
    Thrower(Place),
    /// Known to be of no use.
    Ignore,
    Unknown,
}

/// How far a header is trusted, among those for the same thing. The first is trusted most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// The user has said so.
    Chosen,
    Scratch,
    Plain,
    /// A word with other meanings, such as `Day`.
    Loose,
}

impl Role {
    pub fn is_a_score(self) -> bool {
        matches!(self, Role::Score(_) | Role::OwnScores)
    }

    /// Whether it has a game, or part of one.
    pub fn is_of_a_game(self) -> bool {
        self.is_a_score() || matches!(self, Role::Line | Role::Frame(_) | Role::Throw(_))
    }

    pub fn is_used(self) -> bool {
        use Role::*;
        !matches!(
            self,
            Ignore | Unknown | WithHandicap | GamesBowled | FrameNumber | RunningTotal(_)
        )
    }
}

impl From<ColumnRole> for Role {
    fn from(chosen: ColumnRole) -> Role {
        match chosen {
            ColumnRole::Bowler => Role::Bowler,
            ColumnRole::Score => Role::Score(None),
            ColumnRole::Date => Role::Date,
            ColumnRole::Game => Role::GameNumber,
            ColumnRole::Team => Role::Team,
            ColumnRole::Event => Role::Event,
            ColumnRole::Centre => Role::Centre,
            ColumnRole::Absent => Role::Absent(None),
            ColumnRole::Present => Role::Present,
            ColumnRole::Ignore => Role::Ignore,
            ColumnRole::OwnScores => Role::OwnScores,
            ColumnRole::Line => Role::Line,
            ColumnRole::Total => Role::Series,
            ColumnRole::Pattern => Role::Pattern,
            ColumnRole::Lanes => Role::Lanes,
            ColumnRole::Ball => Role::Ball,
            ColumnRole::Note => Role::Note,
            ColumnRole::Format => Role::Format,
            ColumnRole::Week => Role::Week,
            ColumnRole::Entering => Role::Entering,
            ColumnRole::Average => Role::Average,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if !self.is_used() => f.write_str("not used"),
            Role::Score(Some(game)) => write!(f, "score {game}"),
            Role::Score(None) => f.write_str("score"),
            Role::Absent(_) => f.write_str("absent"),
            Role::OwnScores => f.write_str("own-scores"),
            Role::GameNumber => f.write_str("game"),
            Role::GameType | Role::Scoring => f.write_str("format"),
            Role::Total | Role::Series => f.write_str("total"),
            Role::Frame(frame) => write!(f, "frame {frame}"),
            Role::Fill(_) => f.write_str("fill ball"),
            Role::Throw(place) => write!(f, "frame {}, {}", place.frame, place.ball),
            Role::Standing(place) => write!(f, "pins in frame {}", place.frame),
            Role::Thrower(place) => write!(f, "bowler of frame {}", place.frame),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

/// A header such as `Game 2`, `Pins 1` or `Blind 3`.
fn for_one_game(words: &[&str]) -> Option<Role> {
    let (numbers, rest): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| word.parse::<u8>().is_ok());
    let [number] = numbers[..] else { return None };
    let number = number.parse().ok().filter(|&number| number > 0)?;
    let rest: Vec<_> = rest.into_iter().filter(|word| !KNOWN.neutral.has(word)).collect();
    let is_game = |word: &&str| matches!(*word, "game" | "g");
    let others: Vec<_> = rest.iter().copied().filter(|word| !is_game(word)).collect();
    match named(&others) {
        _ if others.is_empty() => rest.iter().any(is_game).then_some(Role::Score(Some(number))),
        Some((Role::Score(_) | Role::Pinfall | Role::Points, _)) => Some(Role::Score(Some(number))),
        Some((Role::Absent(_), _)) => Some(Role::Absent(Some(number))),
        Some((role @ (Role::Bowler | Role::Team | Role::Handicap), _)) => Some(role),
        _ => None,
    }
}

/// A header such as `F3`, `10b` or `Frame 3 Ball 1 Pins`.
fn for_one_frame(words: &[&str]) -> Option<Role> {
    let is_frame = |word: &str| matches!(word, "f" | "frame");
    let is_ball = |word: &str| matches!(word, "b" | "t" | "r" | "ball");
    let frame = |word: &str| FrameNumber::new(word.parse().ok()?);
    let ball = |word: &str| match word {
        "1" | "a" => Some(Ball::First),
        "2" | "b" => Some(Ball::Second),
        "3" | "c" | "fill" | "bonus" | "extra" => Some(Ball::Third),
        _ => None,
    };
    let (frame, rest) = match *words {
        [word, "11" | "12", ..] if is_frame(word) => return for_one_frame(&words[1..]),
        [frame @ ("11" | "12"), ref rest @ ..] => {
            let later = match *rest {
                [] => false,
                [number] => ball(number)? != Ball::First,
                [word, number] if is_ball(word) => ball(number)? != Ball::First,
                _ => return None,
            };
            return Some(Role::Fill(2 * u8::from(frame == "12") + u8::from(later)));
        }
        ["fill" | "bonus" | "extra", number] | ["fill" | "bonus" | "extra", "ball", number] => {
            return Some(Role::Fill(ball(number)? as u8));
        }
        [word, number, ref rest @ ..] if is_frame(word) => (frame(number)?, rest),
        [number, word, ref rest @ ..] if is_frame(word) => (frame(number)?, rest),
        [number, ref rest @ ..] => (frame(number)?, rest),
        [] => return None,
    };
    let (ball, rest) = match *rest {
        [] => return Some(Role::Frame(frame)),
        ["score" | "total"] => return Some(Role::RunningTotal(frame)),
        [word, number, ref rest @ ..] if is_ball(word) && ball(number).is_some() => {
            (ball(number)?, rest)
        }
        [number, word] if is_ball(word) => (ball(number)?, &[][..]),
        [number, ref rest @ ..] => (ball(number)?, rest),
    };
    let place = Place { frame, ball };
    match rest {
        [] => Some(Role::Throw(place)),
        ["pins"] => Some(Role::Standing(place)),
        ["bowler"] => Some(Role::Thrower(place)),
        _ => None,
    }
}

fn named(words: &[&str]) -> Option<(Role, Trust)> {
    let joined = words.concat();
    [(&KNOWN.roles, Trust::Plain), (&KNOWN.loose, Trust::Loose)].into_iter().find_map(
        |(lists, trust)| Some((lists.iter().find(|(_, names)| names.has(&joined))?.0, trust)),
    )
}

fn by_its_words(words: &[&str]) -> Option<(Role, Trust)> {
    if let Some(role) = for_one_game(words).or_else(|| for_one_frame(words)) {
        return Some((role, Trust::Plain));
    }
    let telling: Vec<_> = words.iter().copied().filter(|word| !KNOWN.neutral.has(word)).collect();
    match named(words).or_else(|| named(&telling)) {
        // An id is a last resort for a name, and no event or centre at all.
        Some((role @ (Role::Bowler | Role::Team), _)) if words.contains(&"id") => {
            Some((role, Trust::Loose))
        }
        Some(_) if words.contains(&"id") => Some((Role::Ignore, Trust::Plain)),
        found => found,
    }
}

pub fn classify(header: &str) -> Option<(Role, Trust)> {
    let header = searchable(Some(header).filter(|header| header.len() < 60)?);
    // Brackets hold a hint, as in `Date (dd/mm/yyyy)`, which matters only if it is about handicap.
    let all = words(&header);
    let spelt = words(header.split('(').next().unwrap_or_default());
    let is_handicap = |word: &str| matches!(named(&[word]), Some((Role::Handicap, _)));
    let is_without = |word: &str| {
        ["without", "no", "o", "before", "excl", "excluding", "sin", "ohne", "sans"].contains(&word)
    };
    let is_with =
        |word: &str| ["scratch", "with", "w", "incl", "plus", "con", "mit", "avec"].contains(&word);
    let handicap = all.len() > 1 && all.iter().any(|word| is_handicap(word));
    let scratch =
        all.iter().any(|word| KNOWN.plainest(word) == "scratch" || handicap && is_without(word));
    let mut plain: Vec<_> = spelt.iter().map(|word| KNOWN.plainest(word)).collect();
    if handicap || scratch {
        plain.retain(|word| !(is_with(word) || is_handicap(word) || is_without(word)));
    }
    let exact = if handicap || scratch { None } else { named(&spelt) };
    match exact.or_else(|| by_its_words(&plain)) {
        None if scratch && plain.is_empty() => Some((Role::Score(None), Trust::Scratch)),
        Some((Role::Total | Role::Pinfall | Role::Points, _)) if scratch => {
            Some((Role::Score(None), Trust::Plain))
        }
        Some((role, _)) if scratch => Some((role, Trust::Scratch)),
        Some((Role::Score(_) | Role::Total | Role::Pinfall | Role::Points | Role::Series, _))
            if handicap =>
        {
            Some((Role::WithHandicap, Trust::Plain))
        }
        _ if handicap => named(&spelt).or(Some((Role::Ignore, Trust::Loose))),
        found => found,
    }
}
