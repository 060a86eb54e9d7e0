//! Reading and writing RON, the same way for every kind of file.

use std::{borrow::Cow, fmt, io, sync::Arc};

use crate::limits::{self, Excess};
use encoding_rs::Encoding;
use ron::{Options, extensions::Extensions, ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};

/// What is wrong with a file, and where.
#[derive(Clone, Debug, thiserror::Error)]
// RENAME: FileFault
pub struct Fault {
    /// Line and column, from 1.
    pub at: Option<(usize, usize)>,
    pub reason: Reason,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Reason {
    #[error(transparent)]
    Io(Arc<io::Error>),
    #[error(transparent)]
    Content(Box<ron::Error>),
    #[error(transparent)]
    Json(Arc<serde_json::Error>),
    #[error("this is not {} text: save the file as UTF-8", .0.name())]
    Encoding(&'static Encoding),
    #[error("it is {0}")]
    TooLarge(Excess),
    #[error("there is no format version 0")]
    VersionZero,
    #[error(
        "format version {version} is from a newer pindeck (this one reads up to version {newest}): upgrade to open it"
    )]
    Newer { version: u32, newest: u32 },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.at {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.reason.fmt(f)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault { at: None, reason: Reason::Io(error.into()) }
    }
}

impl Fault {
    pub fn is_from_a_newer_version(&self) -> bool {
        matches!(self.reason, Reason::Newer { .. })
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Fault {
        Fault { at: None, reason: Reason::Json(error.into()) }
    }
}

impl From<ron::error::SpannedError> for Fault {
    fn from(error: ron::error::SpannedError) -> Fault {
        let ron::error::Position { line, col } = error.span.end;
        Fault { at: Some((line, col)), reason: Reason::Content(error.code.into()) }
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
        Fault { at: Some(end_of(good)), reason: Reason::Encoding(encoding) }
    })
}

/// The same test is made before writing as before reading, so what is saved can be opened.
fn check_size(bytes: &[u8]) -> Result<(), Excess> {
    limits::SAVE.check(bytes.len())?;
    if bytes.len() > limits::SAVED_ITEMS.most {
        limits::SAVED_ITEMS.check(bytes.iter().filter(|&&byte| byte == b'(').count())?;
    }
    Ok(())
}

/// The one field that every versioned file has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Reads a working file, which is JSON with a format version of at most `newest`.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, Fault> {
    let Versioned { version } = serde_json::from_slice(bytes)?;
    if version > newest {
        return Err(Fault { at: None, reason: Reason::Newer { version, newest } });
    }
    Ok(serde_json::from_slice(bytes)?)
}

/// A file's text.
pub struct Document<'a>(Cow<'a, str>);

impl<'a> Document<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Document<'a>, Fault> {
        check_size(bytes).map_err(|excess| Fault { at: None, reason: Reason::TooLarge(excess) })?;
        let text = decode(bytes)?;
        // RON ends a comment only at a line feed.
        Ok(Document(if text.contains('\n') { text } else { text.replace('\r', "\n").into() }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        Ok(options().from_str(&self.0)?)
    }

    /// Its format version, if that is from 1 to `newest`.
    pub fn version(&self, newest: u32) -> Result<u32, Fault> {
        // If that fails too, reading the file as the newest gives the better error.
        let parsed = || self.parse::<Versioned>().map_or(newest, |file| file.version);
        let reason = match self.leading_version().unwrap_or_else(parsed) {
            0 => Reason::VersionZero,
            version if version <= newest => return Ok(version),
            version => Reason::Newer { version, newest },
        };
        let before = self.0.find("version:").map(|at| &self.0[..at]);
        Err(Fault { at: before.map(end_of), reason })
    }

    /// The version where pindeck writes it, which saves parsing the file twice.
    fn leading_version(&self) -> Option<u32> {
        let mut text = self.0.trim_start();
        while text.starts_with("//") {
            text = text.split_once('\n')?.1.trim_start();
        }
        let text = text.trim_start_matches(char::is_alphabetic).strip_prefix('(')?.trim_start();
        text.strip_prefix("version:")?.split_once(',')?.0.trim().parse().ok()
    }
}

/// For the settings and the pointer, which only ever gain optional fields.
pub fn read_unversioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    Document::decode(bytes)?.parse()
}

/// The line and column just after `text`.
fn end_of(text: &str) -> (usize, usize) {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    (text.matches('\n').count() + 1, last_line.chars().count() + 1)
}

/// Lays `value` out one item a line down to `depth`, below a comment.
pub fn write(comment: &str, value: &impl Serialize, depth: usize) -> io::Result<String> {
    let layout = PrettyConfig::new().depth_limit(depth).indentor("  ").new_line("\n");
    let text = options().to_string_pretty(value, layout).map_err(io::Error::other)?;
    let text = format!("// {comment}\n{text}\n");
    check_size(text.as_bytes())
        .map_err(|excess| io::Error::other(format!("it would be {excess}")))?;
    Ok(text)
}

/// Writes each of `items` on one line, however much room their depth would give them.
pub fn line_each<S: Serializer>(
    items: impl IntoIterator<Item = impl Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let line = |item| {
        let text = options().to_string_pretty(&item, PrettyConfig::new().depth_limit(0))?;
        RawValue::from_boxed_ron(text.into()).map_err(|error| error.code)
    };
    let lines: Result<Vec<_>, ron::Error> = items.into_iter().map(line).collect();
    lines.map_err(serde::ser::Error::custom)?.serialize(serializer)
}
