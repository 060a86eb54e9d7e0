//! A game in the file or in the library, with what it is known by.

use jiff::civil::Date;

use super::former_names::FormerNames;
use crate::{
    import::source_key::SourceKey,
    series::{Entry, Seat, Series, SeriesId},
    text::Name,
};

/// How many scores in a row make two nights alike.
pub const RUN_LENGTH: usize = 3;

/// One game of a series.
#[derive(Clone, Copy)]
pub struct GameIn<'a> {
    pub series: &'a Series,
    pub seat: Seat,
}

/// Tells the games of the library apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub series: SeriesId,
    pub seat: Seat,
}

/// One bowler's games on one date in one event. The names are their keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NightKey {
    pub bowler: String,
    pub date: Date,
    pub event: String,
}

/// Where a game stands in its night.
#[derive(Clone, Copy, PartialEq)]
pub struct PlaceInNight {
    number: usize,
    /// Above 1 if the night has that game number more than once.
    occurrence: usize,
}

/// Three of one bowler's scores in a row. The bowler is the key of their name.
#[derive(PartialEq, Eq, Hash)]
pub struct Run {
    bowler: String,
    scores: [u16; RUN_LENGTH],
}

/// Every game of a series that has a score, or had one when it was imported.
pub fn games_of(series: &Series) -> impl Iterator<Item = GameIn<'_>> {
    let is_a_game = |&seat: &Seat| series[seat].source.is_some() || series.has_score(seat);
    series.seats().filter(is_a_game).map(move |seat| GameIn { series, seat })
}

/// Each run of scores among one bowler's `games`, with the games that make it.
pub fn runs_in<'a, 'g>(games: &'g [GameIn<'a>]) -> impl Iterator<Item = (Run, &'g [GameIn<'a>])> {
    games.array_windows::<RUN_LENGTH>().filter_map(|window| {
        let mut scores = [0; RUN_LENGTH];
        for (score, game) in scores.iter_mut().zip(window) {
            *score = game.entry().bowled_score()?;
        }
        Some((Run { bowler: window[0].bowler().key(), scores }, window.as_slice()))
    })
}

impl<'a> GameIn<'a> {
    pub fn id(self) -> GameId {
        GameId { series: self.series.id(), seat: self.seat }
    }

    pub fn entry(self) -> &'a Entry {
        &self.series[self.seat]
    }

    pub fn bowler(self) -> &'a Name {
        self.series.bowler(self.seat)
    }

    /// The text of its source key, if it was imported.
    pub fn key_text(self) -> Option<&'a str> {
        Some(&self.entry().source.as_ref()?.key)
    }

    pub fn source_key(self) -> Option<SourceKey> {
        SourceKey::parse(self.key_text()?)
    }

    pub fn is_from_pinpal(self) -> bool {
        self.source_key() == Some(SourceKey::PinPal)
    }

    /// Whether its series is a match, whose lineups no file may shorten.
    pub fn is_in_a_match(self) -> bool {
        self.series.fixture().is_some() || self.series.is_match()
    }

    /// The night that its series says it is in.
    pub fn night(self) -> Option<NightKey> {
        let event = self.series.details().event.as_ref().map(Name::key).unwrap_or_default();
        Some(NightKey { bowler: self.bowler().key(), date: self.series.date()?, event })
    }

    /// The night that its file said it was in, whatever has been edited since.
    pub fn night_as_imported(self, former_names: &FormerNames) -> Option<NightKey> {
        match self.source_key()? {
            SourceKey::Dated { bowler, date, event, .. } => {
                Some(NightKey { bowler: former_names.current_key(&bowler), date, event })
            }
            _ => None,
        }
    }

    pub fn place(self) -> PlaceInNight {
        match self.source_key() {
            Some(SourceKey::Dated { number: Some(number), occurrence, .. }) => {
                PlaceInNight { number, occurrence }
            }
            Some(SourceKey::Dated { number: None, occurrence, .. }) => {
                PlaceInNight { number: occurrence, occurrence: 1 }
            }
            _ => PlaceInNight { number: self.seat.game.number(), occurrence: 1 },
        }
    }

    /// Whether its file gave it no number, so that a row put in above it would change its place.
    pub fn is_unnumbered(self) -> bool {
        matches!(self.source_key(), Some(SourceKey::Dated { number: None, .. }))
    }
}
