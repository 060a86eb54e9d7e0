//! Reading and writing RON, the same way for every kind of file.

use std::{borrow::Cow, fmt, io, sync::Arc};

use encoding_rs::Encoding;
use ron::{Options, extensions::Extensions, ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};

use crate::limits::{self, OverLimit};

/// What is wrong with a file, and where.
#[derive(Clone, Debug, thiserror::Error)]
pub struct FileFault {
    pub position: Option<TextPosition>,
    pub reason: FaultReason,
}

/// A line and a column in a file, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

impl TextPosition {
    /// Returns the position that follows the last character of `text`.
    fn after(text: &str) -> TextPosition {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        TextPosition { line: text.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum FaultReason {
    #[error(transparent)]
    Io(Arc<io::Error>),
    #[error(transparent)]
    Content(Box<ron::Error>),
    #[error(transparent)]
    Json(Arc<serde_json::Error>),
    #[error("this is not {} text: save the file as UTF-8", .0.name())]
    Encoding(&'static Encoding),
    #[error("it is {0}")]
    TooLarge(OverLimit),
    #[error("there is no format version 0")]
    VersionZero,
    #[error(
        "format version {version} is from a newer pindeck (this one reads up to version {newest}): upgrade to open it"
    )]
    Newer { version: u32, newest: u32 },
}

impl fmt::Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(TextPosition { line, column }) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.reason.fmt(f)
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> FileFault {
        FileFault { position: None, reason: FaultReason::Io(error.into()) }
    }
}

impl FileFault {
    pub fn is_from_a_newer_version(&self) -> bool {
        matches!(self.reason, FaultReason::Newer { .. })
    }
}

impl From<serde_json::Error> for FileFault {
    fn from(error: serde_json::Error) -> FileFault {
        FileFault { position: None, reason: FaultReason::Json(error.into()) }
    }
}

impl From<ron::error::SpannedError> for FileFault {
    fn from(error: ron::error::SpannedError) -> FileFault {
        let ron::error::Position { line, col } = error.span.end;
        FileFault {
            position: Some(TextPosition { line, column: col }),
            reason: FaultReason::Content(error.code.into()),
        }
    }
}

/// Returns the options under which an optional value is written without `Some(..)`.
fn ron_options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Decodes UTF-8, or the encoding that a byte-order mark names. It never guesses, because a wrong
/// guess could be saved back over the real letters.
fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, FileFault> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let body = &bytes[mark_length..];
    if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(body) {
        return Ok(text);
    }
    let (lossy_text, _) = encoding.decode_without_bom_handling(body);
    let valid_start = lossy_text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    Err(FileFault {
        position: Some(TextPosition::after(valid_start)),
        reason: FaultReason::Encoding(encoding),
    })
}

/// Refuses a file with too many bytes or items. The same check is made before writing as before
/// reading, so whatever is saved can be opened.
fn check_size(bytes: &[u8]) -> Result<(), OverLimit> {
    limits::SAVE.check(bytes.len())?;
    if bytes.len() > limits::SAVED_ITEMS.max {
        let item_count = bytes.iter().filter(|&&byte| byte == b'(').count();
        limits::SAVED_ITEMS.check(item_count)?;
    }
    Ok(())
}

/// The one field that every versioned file has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Reads a working file, which is JSON with a format version of at most `newest`.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, FileFault> {
    let Versioned { version } = serde_json::from_slice(bytes)?;
    if version > newest {
        return Err(FileFault { position: None, reason: FaultReason::Newer { version, newest } });
    }
    Ok(serde_json::from_slice(bytes)?)
}

/// The decoded text of a RON file.
pub struct Document<'a>(Cow<'a, str>);

impl<'a> Document<'a> {
    /// Checks the size of a file's bytes and decodes them.
    pub fn decode(bytes: &'a [u8]) -> Result<Document<'a>, FileFault> {
        check_size(bytes).map_err(|excess| FileFault {
            position: None,
            reason: FaultReason::TooLarge(excess),
        })?;
        let text = decode_text(bytes)?;
        // RON ends a comment only at a line feed.
        Ok(Document(if text.contains('\n') { text } else { text.replace('\r', "\n").into() }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileFault> {
        Ok(ron_options().from_str(&self.0)?)
    }

    /// Returns the format version, if it is from 1 to `newest`. A file with no readable version
    /// counts as the newest, because parsing it as that gives the better error.
    pub fn version(&self, newest: u32) -> Result<u32, FileFault> {
        let reason = match self.stated_version().unwrap_or(newest) {
            0 => FaultReason::VersionZero,
            version if version <= newest => return Ok(version),
            version => FaultReason::Newer { version, newest },
        };
        let text_before_version = self.0.find("version:").map(|offset| &self.0[..offset]);
        Err(FileFault { position: text_before_version.map(TextPosition::after), reason })
    }

    /// Returns the version that the file gives, wherever in the file that is.
    fn stated_version(&self) -> Option<u32> {
        if let Some(version) = self.leading_version() {
            return Some(version);
        }
        self.parse::<Versioned>().ok().map(|file| file.version)
    }

    /// Returns the version if it is the first field, where pindeck writes it. This saves parsing
    /// the file twice.
    fn leading_version(&self) -> Option<u32> {
        let mut text = self.0.trim_start();
        while text.starts_with("//") {
            text = text.split_once('\n')?.1.trim_start();
        }
        let text = text.trim_start_matches(char::is_alphabetic).strip_prefix('(')?.trim_start();
        let (number, _) = text.strip_prefix("version:")?.split_once(',')?;
        number.trim().parse().ok()
    }
}

/// Reads the settings or the pointer. They need no version, as they only gain optional fields.
pub fn read_unversioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileFault> {
    Document::decode(bytes)?.parse()
}

/// Lays `value` out one item a line down to `depth`, below a comment.
pub fn write(comment: &str, value: &impl Serialize, depth: usize) -> io::Result<String> {
    let layout = PrettyConfig::new().depth_limit(depth).indentor("  ").new_line("\n");
    let text = ron_options().to_string_pretty(value, layout).map_err(io::Error::other)?;
    let text = format!("// {comment}\n{text}\n");
    check_size(text.as_bytes())
        .map_err(|excess| io::Error::other(format!("it would be {excess}")))?;
    Ok(text)
}

/// Writes each of `items` on one line, however much room their depth would give them.
pub fn serialize_one_per_line<S: Serializer>(
    items: impl IntoIterator<Item = impl Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, ron::Error> = items.into_iter().map(to_single_line).collect();
    lines.map_err(serde::ser::Error::custom)?.serialize(serializer)
}

fn to_single_line(value: impl Serialize) -> Result<Box<RawValue>, ron::Error> {
    let text = ron_options().to_string_pretty(&value, PrettyConfig::new().depth_limit(0))?;
    RawValue::from_boxed_ron(text.into()).map_err(|error| error.code)
}
