//! League rules, averages and handicap.

use std::{fmt, num::NonZeroU8, ops::Add, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Play, Score, Seat, Series};
use crate::text::{Name, listed, serde_as_text};

/// What varies from league to league.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct League {
    /// The games in a series, if that is fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<NonZeroU8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<HandicapRule>,
    /// Taken from an absent bowler's average.
    pub absent_penalty: Score,
    pub vacant_score: Score,
    pub game_points: u8,
    pub total_points: u8,
}

impl Default for League {
    fn default() -> League {
        League {
            games: None,
            handicap: None,
            absent_penalty: Score::clamped(10),
            vacant_score: Score::clamped(120),
            game_points: 1,
            total_points: 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandicapRule {
    pub percent: u8,
    pub basis: Score,
    /// Whether an average above the basis gives pins back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub negative: bool,
}

impl HandicapRule {
    /// A percentage of the basis less the average, fraction dropped.
    pub fn handicap(self, average: u16) -> i32 {
        let under = i32::from(self.basis.get()) - i32::from(average);
        let handicap = under * i32::from(self.percent) / 100;
        if self.negative { handicap } else { handicap.max(0) }
    }
}

/// Pins over a number of games, written `5400/30`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub pins: u32,
    pub games: u32,
}

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// The average as a league states it, fraction dropped.
    pub fn average(self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|average| average.min(300) as u16)
    }

    pub fn mean(self) -> Option<f64> {
        (!self.is_empty()).then(|| f64::from(self.pins) / f64::from(self.games))
    }

    pub fn record(&mut self, score: u16) {
        *self = *self + Tally { pins: score.into(), games: 1 };
    }
}

impl FromStr for Tally {
    type Err = String;

    fn from_str(text: &str) -> Result<Tally, String> {
        let (pins, games) = text.split_once('/').unwrap_or_default();
        match (pins.trim().replace(',', "").parse::<u32>(), games.trim().parse::<u32>()) {
            (Ok(pins), Ok(games @ 1..)) if pins <= games.saturating_mul(300) => {
                Ok(Tally { pins, games })
            }
            _ => Err(format!("{text:?} is not pins and games, as in 5400/30")),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.pins, self.games)
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        let pins = self.pins.saturating_add(other.pins);
        Tally { pins, games: self.games.saturating_add(other.games) }
    }
}

impl FromIterator<u16> for Tally {
    fn from_iter<I: IntoIterator<Item = u16>>(scores: I) -> Tally {
        let mut tally = Tally::default();
        scores.into_iter().for_each(|score| tally.record(score));
        tally
    }
}

/// What a bowler brought to the event. Typed as `181`, or as pins and games: `5400/30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Stands until the bowler has games in the event.
    Entering(Score),
    /// Is pooled with the bowler's games in the event.
    Carried(Tally),
}

impl FromStr for Start {
    type Err = String;

    fn from_str(text: &str) -> Result<Start, String> {
        if text.contains('/') {
            text.parse().map(Start::Carried)
        } else {
            text.parse().map(Start::Entering)
        }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Start::Entering(average) => average.fmt(f),
            Start::Carried(tally) => tally.fmt(f),
        }
    }
}

/// What a bowler's average for one series rests on, written `start 181; earlier 600/3; fixed 190`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Book {
    pub start: Option<Start>,
    /// The bowler's earlier games in this event.
    pub earlier: Tally,
    /// Overrides the rest, for this series only.
    pub fixed: Option<Score>,
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.start.map(|start| format!("start {start}")),
            (!self.earlier.is_empty()).then(|| format!("earlier {}", self.earlier)),
            self.fixed.map(|fixed| format!("fixed {fixed}")),
        ];
        f.write_str(&listed(parts.into_iter().flatten(), "; "))
    }
}

impl FromStr for Book {
    type Err = String;

    fn from_str(text: &str) -> Result<Book, String> {
        let mut book = Book::default();
        for part in text.split(';').map(str::trim).filter(|part| !part.is_empty()) {
            match part.split_once(' ') {
                Some(("start", value)) if book.start.is_none() => book.start = Some(value.parse()?),
                Some(("earlier", value)) if book.earlier.is_empty() => {
                    book.earlier = value.parse()?
                }
                Some(("fixed", value)) if book.fixed.is_none() => book.fixed = Some(value.parse()?),
                _ => {
                    return Err(format!(
                        "{text:?} is not as in \"start 181; earlier 600/3; fixed 190\""
                    ));
                }
            }
        }
        Ok(book)
    }
}

serde_as_text!(Book);

impl Book {
    /// `None` for a newcomer.
    pub fn average(self) -> Option<u16> {
        self.fixed.map(Score::get).or(match self.start {
            Some(Start::Carried(carried)) => (carried + self.earlier).average(),
            Some(Start::Entering(entering)) => self.earlier.average().or(Some(entering.get())),
            None => self.earlier.average(),
        })
    }

    /// What was typed for it, if anything.
    pub fn typed(self) -> Option<Start> {
        let standing =
            |start: &Start| matches!(start, Start::Carried(_)) || self.earlier.is_empty();
        self.fixed.map(Start::Entering).or(self.start.filter(standing))
    }

    /// Takes a typed average: an entering one for a bowler without games, else an override.
    pub fn with_typed(self, typed: Option<Start>) -> Book {
        match typed {
            Some(Start::Entering(average)) if !self.earlier.is_empty() => {
                Book { fixed: Some(average), ..self }
            }
            None if self.fixed.is_some() => Book { fixed: None, ..self },
            start => Book { start, fixed: None, ..self },
        }
    }
}

impl Series {
    pub fn book(&self, bowler: &Name) -> Book {
        let listed = self.averages.iter().find(|(name, _)| name.is(bowler));
        listed.map(|&(_, book)| book).unwrap_or_default()
    }

    pub fn set_book(&mut self, bowler: &Name, book: Book) {
        self.averages.retain(|(name, _)| !name.is(bowler));
        if book != Book::default() {
            self.averages.push((bowler.clone(), book));
            self.averages.sort_by_cached_key(|(name, _)| name.key());
        }
    }

    /// What `library` knows of a bowler in this event, from the series before this one.
    pub fn look_up<'a>(&self, bowler: &Name, library: impl Iterator<Item = &'a Series>) -> Book {
        let mut earlier: Vec<_> = library
            .filter(|other| other.id != self.id && other.order() < self.order())
            .filter(|other| !other.details.uncounted && self.shares_event_with(other))
            .collect();
        earlier.sort_by_key(|other| other.order());
        Book {
            start: earlier.iter().rev().find_map(|other| other.book(bowler).start),
            earlier: earlier.iter().flat_map(|other| other.own_scores(bowler)).collect(),
            fixed: None,
        }
    }

    fn shares_event_with(&self, other: &Series) -> bool {
        let events = self.details.event.as_ref().zip(other.details.event.as_ref());
        events.is_some_and(|(ours, theirs)| ours.is(theirs))
    }

    fn own_scores(&self, bowler: &Name) -> impl Iterator<Item = u16> {
        let own = self.seats().filter(|&seat| self.bowler(seat).is(bowler));
        // A game that a substitute finished is in no league average.
        own.filter(|&seat| self[seat].takeovers().next().is_none())
            .filter_map(|seat| self[seat].own_score())
    }

    /// The average that a game's handicap rests on. A newcomer's is from tonight's games.
    pub fn average(&self, seat: Seat) -> Option<u16> {
        if self[seat].play == Play::Vacant {
            return Some(self.league.vacant_score.get());
        }
        let tonight = || Tally::from_iter(self.own_scores(self.bowler(seat))).average();
        self.booked_average(seat).or_else(tonight)
    }

    /// A Baker team without an average of its own has the mean of its bowlers'.
    fn booked_average(&self, seat: Seat) -> Option<u16> {
        self.book(self.bowler(seat)).average().or_else(|| {
            let averages = self[seat].rotation.iter().map(|bowler| self.book(bowler).average());
            averages.collect::<Option<Tally>>()?.average()
        })
    }

    /// What an absence scores. A bowler without an average is scored as a vacancy.
    pub fn absent_score(&self, seat: Seat) -> u16 {
        let League { absent_penalty, vacant_score, .. } = self.league;
        let average = self.average(seat);
        average.map_or(vacant_score.get(), |average| average.saturating_sub(absent_penalty.get()))
    }

    pub fn handicap(&self, seat: Seat) -> i32 {
        let Some(rule) = self.league.handicap else { return 0 };
        let average = match self[seat].play {
            Play::Out => None,
            Play::Absent => self.average(seat).or(Some(self.league.vacant_score.get())),
            _ => self.average(seat),
        };
        average.map_or(0, |average| rule.handicap(average))
    }

    /// Whether a newcomer's games could still move a handicap.
    pub fn handicap_is_provisional(&self) -> bool {
        let may_bowl = |seat: Seat| match self[seat].play {
            _ if self[seat].due().is_some() => true,
            Play::Bowled(_) | Play::Total(..) => {
                let to_come = self.league.games.is_some() && !self.is_last_game(seat.game);
                to_come && seat.game + 1 == self.teams[seat.team].games()
            }
            _ => false,
        };
        let newcomer = |seat| self.booked_average(seat).is_none();
        self.league.handicap.is_some() && self.seats().any(|seat| may_bowl(seat) && newcomer(seat))
    }
}
