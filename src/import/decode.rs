//! Text from bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::{Batch, Refusal};

/// With `\n` ending each line.
pub fn decode(bytes: &[u8], batch: &mut Batch) -> Result<String, Refusal> {
    let encoding = batch.options.encoding.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, encoding, _) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Refusal::NotText);
    } else if encoding != UTF_8 && batch.options.encoding.is_none() {
        let advice = "if a name is garbled, undo this and give --encoding";
        batch.mention("its text".into(), format!("read as {}: {advice}", encoding.name()));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
