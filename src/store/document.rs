//! Reading and writing RON, the same way for every kind of file.

use std::{borrow::Cow, fmt, io};

use encoding_rs::Encoding;
use ron::{Options, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The format version that this program writes, and the newest that it reads.
const CURRENT: u32 = 1;

/// A file's `version` field. Only one that this program can read deserialises.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> u32 {
        CURRENT
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        match version {
            CURRENT => Ok(Version),
            0 => Err("there is no format version 0".into()),
            _ => Err(format!(
                "format version {version} is from a newer pindeck (this one reads version \
                 {CURRENT}): upgrade to open it"
            )),
        }
    }
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Fault {
    /// Line and column, from 1.
    pub at: Option<(usize, usize)>,
    pub reason: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.at {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault { at: None, reason: error.to_string() }
    }
}

impl From<ron::error::SpannedError> for Fault {
    fn from(error: ron::error::SpannedError) -> Fault {
        let ron::error::Position { line, col } = error.span.end;
        Fault { at: Some((line, col)), reason: error.code.to_string() }
    }
}

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// UTF-8, or what a byte-order mark says. A guess could be saved back over the real letters.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).ok_or_else(|| {
        let (lossy, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let good = lossy.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let column = good.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let reason = format!("this is not {} text: save the file as UTF-8", encoding.name());
        Fault { at: Some((good.matches('\n').count() + 1, column)), reason }
    })
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct VersionAlone {
        #[serde(rename = "version")]
        _version: Version,
    }

    let mut text = decode(bytes)?;
    // RON ends a comment only at a line feed.
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    options().from_str(&text).map_err(|error| {
        // A newer file may trip on some field before its version is reached.
        match options().from_str::<VersionAlone>(&text) {
            Err(newer) if matches!(newer.code, ron::Error::Message(_)) => newer.into(),
            _ => error.into(),
        }
    })
}

/// Lays `value` out one item a line down to `depth`, below a comment.
pub fn write(comment: &str, value: &impl Serialize, depth: usize) -> io::Result<String> {
    let layout =
        PrettyConfig::new().depth_limit(depth).indentor("  ").new_line("\n").compact_maps(false);
    let text = options().to_string_pretty(value, layout).map_err(io::Error::other)?;
    Ok(format!("// {comment}\n{text}\n"))
}

/// For `skip_serializing_if`: a field at its default is left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
