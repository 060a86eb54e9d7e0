//! Ids, which stay the same whatever is renamed.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;

use super::ValueError;
use crate::text::{Name, serde_as_text};

/// The text of an id. It has only letters and digits, so it is safe in a file name.
type IdText = ArrayString<20>;

/// Writes a number as ten consonants. They spell no word, and no spreadsheet takes them for a
/// number.
fn spell_in_consonants(mut number: u64) -> IdText {
    const CONSONANTS: &[u8] = b"bcdfghjklmnpqrstvwxz";
    const BASE: u64 = CONSONANTS.len() as u64;
    const LENGTH: usize = 10;

    let mut text = IdText::new();
    for _ in 0..LENGTH {
        let consonant = CONSONANTS[(number % BASE) as usize];
        text.push(char::from(consonant));
        number /= BASE;
    }
    text
}

/// Hashes the parts with FNV-1a, which gives the same on any machine and in any release.
fn stable_hash(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    /// This byte follows each part, so that `ab, c` differs from `a, bc`.
    const END_OF_PART: u8 = 0xff;

    let mut hash = OFFSET_BASIS;
    for part in parts {
        for &byte in part.as_ref().iter().chain(&[END_OF_PART]) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }
    hash
}

fn parse_id(text: &str) -> Result<IdText, ValueError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(ValueError::NotAnId);
    }
    IdText::from(text).map_err(|_| ValueError::NotAnId)
}

/// Declares a type for each kind of id, so that one kind cannot be taken for another.
macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(IdText);

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl FromStr for $id {
            type Err = ValueError;

            fn from_str(text: &str) -> Result<$id, ValueError> {
                parse_id(text).map($id)
            }
        }

        serde_as_text!($id);
    )*};
}

ids! {
    /// Identifies a series.
    SeriesId,
    /// Identifies a season.
    SeasonId,
    /// Identifies a team within its season.
    RosterId,
    /// Stands for something long, such as the contents of a file.
    Digest,
}

impl Digest {
    /// Makes a digest that is always the same for the same parts.
    pub fn derived(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Digest {
        Digest(spell_in_consonants(stable_hash(parts)))
    }
}

impl SeriesId {
    pub fn random(rng: &mut fastrand::Rng) -> SeriesId {
        SeriesId(spell_in_consonants(rng.u64(..)))
    }

    /// Makes an id that is always the same for the same parts.
    pub fn derived(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> SeriesId {
        SeriesId(Digest::derived(parts).0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Finds the first id that follows from a name and is free. Two laptops that each start one
/// season, or add one team, then agree on its id.
fn first_free_id(name: &Name, is_taken: impl Fn(IdText) -> bool) -> IdText {
    let mut number = stable_hash([name.key()]);
    loop {
        let id = spell_in_consonants(number);
        if !is_taken(id) {
            return id;
        }
        number = number.wrapping_add(1);
    }
}

impl SeasonId {
    /// Makes the first id that follows from the season's name and is not taken.
    pub fn first_free_for(name: &Name, is_taken: impl Fn(SeasonId) -> bool) -> SeasonId {
        SeasonId(first_free_id(name, |id| is_taken(SeasonId(id))))
    }
}

impl RosterId {
    /// Makes the first id that follows from the team's name and is not taken.
    pub fn first_free_for(name: &Name, is_taken: impl Fn(RosterId) -> bool) -> RosterId {
        RosterId(first_free_id(name, |id| is_taken(RosterId(id))))
    }
}
