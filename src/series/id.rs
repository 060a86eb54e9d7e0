//! Ids, which stay the same whatever is renamed.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;

use super::ValueError;
use crate::text::{Name, serde_as_text};

/// Letters and digits only, so it is safe in a file name.
type Letters = ArrayString<20>;

/// Ten consonants: they spell no word, and no spreadsheet takes them for a number.
fn spelling(mut number: u64) -> Letters {
    const CONSONANTS: &[u8; 20] = b"bcdfghjklmnpqrstvwxz";
    let mut id = Letters::new();
    for _ in 0..10 {
        id.push(CONSONANTS[(number % 20) as usize].into());
        number /= 20;
    }
    id
}

/// FNV-1a, which is the same on any machine and in any release.
fn hash(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> u64 {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let add = |hash, part: &[u8]| part.iter().chain(&[0xff]).fold(hash, mix);
    parts.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, part| add(hash, part.as_ref()))
}

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(Letters);

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl FromStr for $id {
            type Err = ValueError;

            fn from_str(text: &str) -> Result<$id, ValueError> {
                let is_plain = !text.is_empty() && text.bytes().all(|b| b.is_ascii_alphanumeric());
                Letters::from(text).ok().filter(|_| is_plain).map($id).ok_or(ValueError::NotAnId)
            }
        }

        serde_as_text!($id);
    )*};
}

ids! {
    SeriesId,
    SeasonId,
    /// A team's, within its season.
    RosterId,
    /// Stands for something long, such as the contents of a file.
    Digest,
}

impl Digest {
    /// The same for the same parts.
    pub fn derived(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Digest {
        Digest(spelling(hash(parts)))
    }
}

impl SeriesId {
    pub fn random(rng: &mut fastrand::Rng) -> SeriesId {
        SeriesId(spelling(rng.u64(..)))
    }

    /// The same for the same parts.
    pub fn derived(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> SeriesId {
        SeriesId(Digest::derived(parts).0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The first id that follows from a name and is free. Two laptops that each start one season, or
/// add one team, then agree on its id.
fn first_free(name: &Name, is_taken: impl Fn(Letters) -> bool) -> Letters {
    let first = hash([name.key()]);
    let mut ids = (0..).map(|step| spelling(first.wrapping_add(step)));
    ids.find(|&id| !is_taken(id)).unwrap_or_default()
}

impl SeasonId {
    pub fn named(name: &Name, is_taken: impl Fn(SeasonId) -> bool) -> SeasonId {
        SeasonId(first_free(name, |id| is_taken(SeasonId(id))))
    }
}

impl RosterId {
    pub fn named(name: &Name, is_taken: impl Fn(RosterId) -> bool) -> RosterId {
        RosterId(first_free(name, |id| is_taken(RosterId(id))))
    }
}
