//! Values that are checked as they are read, so that an error has their own line and column.

use std::{collections::HashSet, fmt, hash::Hash, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

use super::flaw::Flaw;
use crate::{
    rules::FrameNumber,
    series::{Percent, Points, Score, Week},
};

/// One of the model's numbers, which has a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checked<T>(pub T);

pub trait Number: Copy {
    fn check(number: u16) -> Result<Self, Flaw>;
    fn plain(self) -> u16;
}

impl Number for Score {
    fn check(number: u16) -> Result<Score, Flaw> {
        Score::try_from(number).map_err(Flaw::from)
    }

    fn plain(self) -> u16 {
        self.get()
    }
}

impl Number for Percent {
    fn check(number: u16) -> Result<Percent, Flaw> {
        Percent::try_from(number).map_err(Flaw::from)
    }

    fn plain(self) -> u16 {
        self.get().into()
    }
}

impl Number for Week {
    fn check(number: u16) -> Result<Week, Flaw> {
        number.to_string().parse::<Week>().map_err(Flaw::from)
    }

    fn plain(self) -> u16 {
        self.number().min(u8::MAX.into()) as u16
    }
}

/// Whole or half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct CheckedPoints(pub Points);

impl TryFrom<f64> for CheckedPoints {
    type Error = Flaw;

    fn try_from(points: f64) -> Result<CheckedPoints, Flaw> {
        Points::try_from(points).map(CheckedPoints).map_err(Flaw::from)
    }
}

impl From<CheckedPoints> for f64 {
    fn from(CheckedPoints(points): CheckedPoints) -> f64 {
        points.into()
    }
}

impl Number for FrameNumber {
    fn check(number: u16) -> Result<FrameNumber, Flaw> {
        let frame = number.try_into().ok().and_then(FrameNumber::new);
        frame.ok_or(Flaw::NotAFrame(number))
    }

    fn plain(self) -> u16 {
        self.get().into()
    }
}

impl<T: Number> Serialize for Checked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.plain().serialize(serializer)
    }
}

impl<'de, T: Number> Deserialize<'de> for Checked<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        T::check(u16::deserialize(from)?).map(Checked).map_err(D::Error::custom)
    }
}

/// A map that refuses a key that stands twice. An ordinary one would drop the first unremarked.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairs<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Pairs<K, V> {
    fn default() -> Self {
        Pairs(Vec::new())
    }
}

impl<K, V> FromIterator<(K, V)> for Pairs<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Pairs(pairs.into_iter().collect())
    }
}

impl<K: Serialize, V: Serialize> Serialize for Pairs<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K, V> Deserialize<'de> for Pairs<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(PairsVisitor(PhantomData))
    }
}

struct PairsVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> Visitor<'de> for PairsVisitor<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash,
    V: Deserialize<'de>,
{
    type Value = Pairs<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map in curly brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Pairs<K, V>, A::Error> {
        let (mut pairs, mut seen) = (Vec::new(), HashSet::new());
        while let Some(key) = map.next_key::<K>()? {
            if !seen.insert(key.clone()) {
                return Err(A::Error::custom("this key stands twice: remove one"));
            }
            pairs.push((key, map.next_value()?));
        }
        Ok(Pairs(pairs))
    }
}

/// For `skip_serializing_if`: a field at its default is left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
