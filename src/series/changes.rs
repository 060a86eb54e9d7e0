//! Names that change during a game.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Ball, FrameNumber, Place},
    text::{Name, serde_as_text},
};

/// A name that holds from one throw until the next change: a substitute, or a ball.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Changes(BTreeMap<Spot, Name>);

impl Changes {
    pub fn throughout(name: Option<Name>) -> Changes {
        name.map(|name| (Spot(Place::START), name)).into_iter().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, place: Place) -> Option<&Name> {
        self.0.range(..=Spot(place)).next_back().map(|(_, name)| name)
    }

    pub fn at_start(&self) -> Option<&Name> {
        self.0.get(&Spot(Place::START))
    }

    /// Makes or, with `None`, takes back a change at `place`.
    pub fn set(&mut self, place: Place, name: Option<Name>) {
        self.0.remove(&Spot(place));
        if let Some(name) = name.filter(|name| self.at(place) != Some(name)) {
            self.0.insert(Spot(place), name);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Spot, &Name)> {
        self.0.iter().map(|(&spot, name)| (spot, name))
    }

    pub fn values(&self) -> impl Iterator<Item = &Name> {
        self.0.values()
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        self.0.values_mut()
    }

    pub(super) fn carried_on(&self) -> Changes {
        Changes::throughout(self.0.values().next_back().cloned())
    }
}

impl FromIterator<(Spot, Name)> for Changes {
    fn from_iter<I: IntoIterator<Item = (Spot, Name)>>(changes: I) -> Changes {
        Changes(changes.into_iter().collect())
    }
}

/// A [`Place`] as files write it: `7` is frame 7's first throw, and `7.2` its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub Place);

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Place { frame, ball: Ball::First } => write!(f, "{frame}"),
            Place { frame, ball } => write!(f, "{frame}.{}", ball as u8 + 1),
        }
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(text: &str) -> Result<Spot, String> {
        let (frame, ball) = text.split_once('.').unwrap_or((text, "1"));
        let frame = frame.parse().ok().and_then(FrameNumber::new);
        let ball = ball.parse().ok().and_then(|ball: usize| Ball::ALL.get(ball.checked_sub(1)?));
        let spot = frame.zip(ball).map(|(frame, &ball)| Spot(Place { frame, ball }));
        spot.ok_or_else(|| format!("{text:?} is not a frame, as in 7, or a throw, as in 7.2"))
    }
}

serde_as_text!(Spot);
