//! Values that are checked as they are read, so that an error has their own line and column.

use std::{collections::HashSet, fmt, hash::Hash, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

use super::content_error::ContentError;
use crate::{
    rules::FrameNumber,
    series::{Percent, Points, Score, Week},
};

/// One of the model's numbers, whose range is checked as it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checked<T>(pub T);

/// A number that has a limited range in the model, and is a plain integer in a file.
pub trait BoundedNumber: Copy {
    /// Converts an integer from a file, or explains why it is out of range.
    fn check(number: u16) -> Result<Self, ContentError>;
    fn to_u16(self) -> u16;
}

impl BoundedNumber for Score {
    fn check(number: u16) -> Result<Score, ContentError> {
        Score::try_from(number).map_err(ContentError::from)
    }

    fn to_u16(self) -> u16 {
        self.get()
    }
}

impl BoundedNumber for Percent {
    fn check(number: u16) -> Result<Percent, ContentError> {
        Percent::try_from(number).map_err(ContentError::from)
    }

    fn to_u16(self) -> u16 {
        self.get().into()
    }
}

impl BoundedNumber for Week {
    fn check(number: u16) -> Result<Week, ContentError> {
        number.to_string().parse::<Week>().map_err(ContentError::from)
    }

    fn to_u16(self) -> u16 {
        self.number().min(u8::MAX.into()) as u16
    }
}

impl BoundedNumber for FrameNumber {
    fn check(number: u16) -> Result<FrameNumber, ContentError> {
        let frame = number.try_into().ok().and_then(FrameNumber::new);
        frame.ok_or(ContentError::NotAFrame(number))
    }

    fn to_u16(self) -> u16 {
        self.get().into()
    }
}

impl<T: BoundedNumber> Serialize for Checked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_u16().serialize(serializer)
    }
}

impl<'de, T: BoundedNumber> Deserialize<'de> for Checked<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u16::deserialize(deserializer)?;
        T::check(number).map(Checked).map_err(D::Error::custom)
    }
}

/// Match points, which must be whole or half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct CheckedPoints(pub Points);

impl TryFrom<f64> for CheckedPoints {
    type Error = ContentError;

    fn try_from(points: f64) -> Result<CheckedPoints, ContentError> {
        Points::try_from(points).map(CheckedPoints).map_err(ContentError::from)
    }
}

impl From<CheckedPoints> for f64 {
    fn from(CheckedPoints(points): CheckedPoints) -> f64 {
        points.into()
    }
}

/// A map that refuses a repeated key. An ordinary map would silently drop the first value.
#[derive(Clone, Debug, PartialEq)]
pub struct UniqueKeyMap<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for UniqueKeyMap<K, V> {
    fn default() -> Self {
        UniqueKeyMap(Vec::new())
    }
}

impl<K, V> FromIterator<(K, V)> for UniqueKeyMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        UniqueKeyMap(pairs.into_iter().collect())
    }
}

impl<K: Serialize, V: Serialize> Serialize for UniqueKeyMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K, V> Deserialize<'de> for UniqueKeyMap<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

/// Collects a map's entries in the order of the file.
struct PairsVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> Visitor<'de> for PairsVisitor<K, V>
where
    K: Deserialize<'de> + Clone + Eq + Hash,
    V: Deserialize<'de>,
{
    type Value = UniqueKeyMap<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map in curly brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<UniqueKeyMap<K, V>, A::Error> {
        let mut pairs = Vec::new();
        let mut seen_keys = HashSet::new();
        while let Some(key) = map.next_key::<K>()? {
            if !seen_keys.insert(key.clone()) {
                return Err(A::Error::custom("this key stands twice: remove one"));
            }
            pairs.push((key, map.next_value()?));
        }
        Ok(UniqueKeyMap(pairs))
    }
}

/// Tells `skip_serializing_if` to leave out a field that has its default value.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
