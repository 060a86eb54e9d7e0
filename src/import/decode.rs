//! Getting a file's bytes, and turning those into text.

use std::{fs::File, io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Batch, Refusal};
use crate::limits;

/// Reads a whole file, unless it is too large to import.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    let file = File::open(path)?;
    let stated_size = file.metadata()?.len().try_into().unwrap_or(usize::MAX);
    limits::IMPORTED_FILE.check(stated_size)?;
    // A pipe, or a file that is growing, has more bytes than it states.
    let mut bytes = Vec::new();
    file.take(limits::IMPORTED_FILE.max as u64 + 1).read_to_end(&mut bytes)?;
    limits::IMPORTED_FILE.check(bytes.len())?;
    Ok(bytes)
}

/// Returns a file's text with `\n` ending each line. The encoding is guessed unless it was given.
pub fn decode_text(bytes: &[u8], batch: &mut Batch) -> Result<String, Refusal> {
    let expected_encoding = batch.options.encoding.unwrap_or_else(|| guess_encoding(bytes));
    // A byte order mark overrides the encoding that is expected.
    let (text, encoding, _) = expected_encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Refusal::NotText);
    }
    if encoding != UTF_8 && batch.options.encoding.is_none() {
        let advice = "if a name is garbled, undo this and give --encoding";
        batch.mention("its text".into(), format!("read as {}: {advice}", encoding.name()));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
