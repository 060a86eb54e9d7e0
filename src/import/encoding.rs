//! Text from bytes, however it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Batch, Refusal};

/// Enough to tell an encoding by.
const SAMPLE: usize = 1 << 16;

/// With `\n` ending each line. Lines that are not UTF-8 are in the encoding that they look most like.
pub fn decode(bytes: &[u8], batch: &mut Batch) -> Result<String, Refusal> {
    let zeros = |odd| bytes.iter().skip(odd).step_by(2).take(64).filter(|&&byte| byte == 0).count();
    let half = bytes.len().min(128) / 4;
    let marked = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .filter(|&encoding| encoding != encoding_rs::UTF_8);
    let wide = (zeros(1) > half).then_some(UTF_16LE).or((zeros(0) > half).then_some(UTF_16BE));
    let text: Cow<str> = match (marked.or(wide).or(batch.options.encoding), str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) if bytes.trim_ascii_end().contains(&0) => "\0?".into(),
        (None, Err(_)) => line_by_line(bytes, batch).into(),
    };
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(Refusal::Unreadable("it is not text, a workbook or a PinPal backup".into()));
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split("\r\n").flat_map(|part| part.split('\r')) {
        plain.extend(line.split('\u{feff}').chain(["\n"]));
    }
    plain.pop();
    Ok(plain)
}

fn line_by_line(bytes: &[u8], batch: &mut Batch) -> String {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let sample: Vec<u8> = lines()
        .filter(|line| str::from_utf8(line).is_err())
        .flatten()
        .copied()
        .take(SAMPLE)
        .collect();
    let encoding = likeliest(&sample);
    let decoded = encoding.decode_without_bom_handling(&sample).0;
    let word = decoded
        .split([',', ';', '\t', '|', '"', '\n', '\r'])
        .find(|word| !word.is_ascii())
        .unwrap_or_default();
    let word = crate::text::clip(word.trim(), 30);
    batch.note(
        "its text".into(),
        format!(
            "read as {}, which gives {word:?}: if that is wrong, say which with --encoding",
            encoding.name()
        ),
    );
    lines()
        .map(|line| {
            str::from_utf8(line)
                .map_or_else(|_| encoding.decode_without_bom_handling(line).0, Cow::from)
        })
        .collect()
}

fn likeliest(sample: &[u8]) -> &'static Encoding {
    // The detector does not know the old Mac encoding. Its small accented letters are where
    // Windows has punctuation, of which only a few marks come straight after a letter.
    let is_mac_letter = |pair: &[u8]| {
        pair[0].is_ascii_alphabetic()
            && matches!(pair[1], 0x87..=0x9f)
            && !matches!(pair[1], 0x92 | 0x94 | 0x97 | 0x99)
    };
    if sample.windows(2).any(is_mac_letter) && sample.iter().all(|&byte| byte < 0xe0) {
        return MACINTOSH;
    }
    // A few accents among plain letters are too little to go on, and most often Western.
    if sample.windows(2).all(|pair| pair[0].is_ascii() || pair[1].is_ascii())
        && sample.iter().all(|&byte| !(0x80..0xc0).contains(&byte) || byte == 0x92)
    {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    detector.guess(None, Utf8Detection::Deny)
}
