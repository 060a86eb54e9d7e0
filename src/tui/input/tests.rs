//! The decoder, given bytes that are cut and delayed in every way.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{rules::arbitrary, text::join};

/// Decodes chunks that each arrive so many milliseconds after the last, and describes the events.
fn decode(chunks: &[(u64, &[u8])]) -> String {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for &(pause, bytes) in chunks {
        now += Duration::from_millis(pause);
        if decoder.deadline().is_some_and(|deadline| deadline < now) {
            events.extend(decoder.stop_waiting());
        }
        events.extend(decoder.decode(bytes, now));
    }
    events.extend(decoder.stop_waiting());
    join(events.into_iter().map(describe), " ")
}

fn describe(event: Event) -> String {
    match event {
        Event::Key(key) => key.to_string(),
        Event::Click(position) => format!("click{position}"),
        Event::Wheel(motion) => format!("{motion:?}"),
        Event::Paste(text) => format!("{text:?}"),
        _ => unreachable!(),
    }
}

/// Each sequence, and the description of its event. One that pindeck ignores has none.
const SEQUENCES: [(&str, &str); 16] = [
    ("\x1bO2Q", ""),
    ("\x1b[F", "End"),
    ("\x1bOC", "→"),
    ("\x1b[D", "←"),
    ("\x1b[3~", "Delete"),
    ("\x1b[Z", "Shift-Tab"),
    ("\x1b[<0;12;7M", "click(11, 6)"),
    ("\x1b[M ,'", "click(11, 6)"),
    ("\x1b[<65;1;1M", "Forward"),
    ("\x1b[200~fix\x1bq\rit\x1b[201~", r#""fix\u{1b}q\rit""#),
    ("田", "田"),
    ("\x1b[<0;12;7m", ""),
    ("\x1b[1;3C", ""),
    ("\x1b[15~", ""),
    ("\x1bOP", ""),
    ("\x1b[[A", ""),
];

#[test]
fn a_sequence_means_the_same_wherever_it_is_cut() {
    for (sequence, description) in SEQUENCES {
        let bytes = sequence.as_bytes();
        for pause in [0, 3, 30, 90, 1000] {
            for cut in 1..bytes.len() {
                let (start, rest) = bytes.split_at(cut);
                let decoded = decode(&[(0, b"x"), (500, start), (pause, rest), (0, b"7")]);

                // An Esc that nothing follows for so long has to be taken as a key.
                let is_lone_esc = start == b"\x1b" && pause == 1000;
                let keys_before = if is_lone_esc { "x Esc" } else { "x" };
                let expected = format!("{keys_before} {description} 7").replace("  ", " ");
                assert_eq!(decoded, expected, "{sequence:?} at {cut}, {pause} ms");
            }
        }
        let byte_by_byte: Vec<_> = bytes.chunks(1).map(|byte| (30, byte)).collect();
        assert_eq!(decode(&byte_by_byte), description);
    }
}

#[test]
fn option_with_an_arrow_does_nothing_but_a_key_after_esc_does() {
    for (pause, after_esc, expected) in [
        (0, "f", ""),
        (30, "b", ""),
        (0, "\x7f", ""),
        (0, "\t", "Shift-Tab"),
        (0, "8", "Esc 8"),
        (70, "f", "Esc f"),
        (300, "f", "Esc f"),
        (300, "[", "Esc ["),
        (0, "\x1b", "Esc Esc"),
    ] {
        assert_eq!(decode(&[(0, b"\x1b"), (pause, after_esc.as_bytes())]), expected);
    }
}

#[test]
fn what_never_ends_is_dropped_and_the_keys_work_again() {
    for unfinished in [&b"\x1b[<0;1"[..], b"\x1b[200~xxx", b"\xe7\x94"] {
        assert_eq!(decode(&[(0, unfinished), (3000, b"7")]), "7");
    }
    assert_eq!(decode(&[(0, b"\x1b[1;\x03")]), "Ctrl-C");
}

#[test]
fn alt_with_a_bracket_or_an_o_swallows_no_throw() {
    for with_alt in [b"\x1b[", b"\x1bO"] {
        for (typed, keys) in [("x", "x"), ("7", "7"), ("-", "-"), ("30/", "3 0 /")] {
            assert_eq!(decode(&[(0, with_alt), (300, typed.as_bytes())]), keys);
        }
    }
}

#[test]
fn a_paste_that_stalls_is_still_a_paste() {
    let chunks: [(u64, &[u8]); 4] =
        [(0, b"\x1b[200~X 9"), (5000, b"/ X"), (5000, b"\x1b[201~"), (0, b"7")];
    assert_eq!(decode(&chunks), r#""X 9/ X" 7"#);
}

/// Up to six pieces, each the start of a sequence, an Esc or any character.
const NOISE: &str = "(\x1b\\[[<?>M]?[0-9;:]{0,8}|\x1b|[ -~]|.){0,6}";

proptest! {
    #![proptest_config(arbitrary::config(2000))]

    #[test]
    fn after_any_bytes_and_a_pause_a_key_is_that_key(noise in NOISE) {
        prop_assert!(decode(&[(0, noise.as_bytes()), (3000, b"7")]).ends_with('7'));
    }
}
