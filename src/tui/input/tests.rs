use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{rules::arbitrary, text::listed};

/// What comes of pieces that each arrive so many milliseconds after the last.
fn from_bytes(pieces: &[(u64, &[u8])]) -> String {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for &(gap, bytes) in pieces {
        now += Duration::from_millis(gap);
        if decoder.deadline().is_some_and(|deadline| deadline < now) {
            events.extend(decoder.give_up());
        }
        events.extend(decoder.take(bytes, now));
    }
    events.extend(decoder.give_up());
    let words = events.into_iter().map(|event| match event {
        Event::Key(key) => key.to_string(),
        Event::Click(at) => format!("click{at}"),
        Event::Wheel(motion) => format!("{motion:?}"),

        Event::Paste(text) => format!("{text:?}"),
        _ => unreachable!(),
    });
    listed(words, " ")
}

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
    for (sequence, meaning) in SEQUENCES {
        let bytes = sequence.as_bytes();
        let expected = format!("x {meaning} 7").replace("  ", " ");
        for gap in [0, 3, 30, 90, 1000] {
            for cut in 1..bytes.len() {
                let got =
                    from_bytes(&[(0, b"x"), (500, &bytes[..cut]), (gap, &bytes[cut..]), (0, b"7")]);
                // An Esc that nothing follows for so long has to be taken as a key.
                let late = if (cut, gap, bytes[0]) == (1, 1000, 0x1b) { "x Esc" } else { "x" };
                assert_eq!(got, expected.replacen('x', late, 1), "{sequence:?} at {cut}, {gap} ms");
            }
        }
        let dribbled: Vec<_> = bytes.chunks(1).map(|byte| (30, byte)).collect();
        assert_eq!(from_bytes(&dribbled), meaning);
    }
}

#[test]
fn option_with_an_arrow_does_nothing_but_a_key_after_esc_does() {
    for (gap, typed, keys) in [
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
        assert_eq!(from_bytes(&[(0, b"\x1b"), (gap, typed.as_bytes())]), keys);
    }
}

#[test]
fn what_never_ends_is_dropped_and_the_keys_work_again() {
    for broken in [&b"\x1b[<0;1"[..], b"\x1b[200~xxx", b"\xe7\x94"] {
        assert_eq!(from_bytes(&[(0, broken), (3000, b"7")]), "7");
    }
    assert_eq!(from_bytes(&[(0, b"\x1b[1;\x03")]), "Ctrl-C");
}

proptest! {
    #![proptest_config(arbitrary::config(2000))]

    #[test]
    fn after_any_bytes_and_a_pause_a_key_is_that_key(noise in "(\x1b\\[[<?>M]?[0-9;:]{0,8}|\x1b|[ -~]|.){0,6}") {
        prop_assert!(from_bytes(&[(0, noise.as_bytes()), (3000, b"7")]).ends_with('7'));
    }
}
