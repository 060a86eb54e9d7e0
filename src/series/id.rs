//! A series' permanent id.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;

use super::ValueError;

/// Letters and digits only, so it is safe in a file name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeriesId(ArrayString<20>);

impl SeriesId {
    /// Ten consonants: they spell no word, and no spreadsheet takes them for a number.
    pub fn random(rng: &mut fastrand::Rng) -> SeriesId {
        SeriesId::spelling(rng.u64(..))
    }

    /// The same for the same parts, on any machine and in any release (the FNV-1a hash).
    pub fn derived(parts: impl IntoIterator<Item: AsRef<str>>) -> SeriesId {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let add = |hash, part: &str| part.bytes().chain([0xff]).fold(hash, mix);
        SeriesId::spelling(
            parts.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, part| add(hash, part.as_ref())),
        )
    }

    fn spelling(mut number: u64) -> SeriesId {
        const LETTERS: &[u8; 20] = b"bcdfghjklmnpqrstvwxz";
        let mut id = ArrayString::new();
        for _ in 0..10 {
            id.push(LETTERS[(number % 20) as usize].into());
            number /= 20;
        }
        SeriesId(id)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SeriesId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for SeriesId {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<SeriesId, ValueError> {
        let plain = |id: &ArrayString<20>| id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let id = ArrayString::from(text).ok().filter(|id| !id.is_empty() && plain(id));
        id.map(SeriesId).ok_or(ValueError::NotAnId)
    }
}
