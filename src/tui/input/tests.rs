use std::time::Duration;

use super::{
    bytes::ByteDecoder,
    console::{ALT_KEY, ConsoleDecoder, ConsoleInput, Keystroke},
    *,
};
use crate::text::listed;

/// What comes of pieces that each arrive so many milliseconds after the last.
fn decoded<D: Decoder>(pieces: impl IntoIterator<Item = (u64, D::Raw)>) -> String {
    let mut decoder = D::default();
    let mut now = Instant::now();
    let mut events = Vec::new();
    for (gap, raw) in pieces {
        now += Duration::from_millis(gap);
        if let Some(deadline) = decoder.deadline().filter(|&deadline| deadline < now) {
            decoder.give_up(deadline, &mut events);
        }
        decoder.take(raw, now, &mut events);
    }
    decoder.give_up(now, &mut events);
    let words = events.into_iter().map(|event| match event {
        Event::Key(key) => key.to_string(),
        Event::Click(at) => format!("click{at}"),
        Event::Wheel(motion) => format!("{motion:?}"),
        Event::Paste(text) if text.len() > 100 => format!("paste of {}", text.len()),
        Event::Paste(text) => format!("{text:?}"),
        _ => unreachable!(),
    });
    listed(words, " ")
}

fn from_bytes(pieces: &[(u64, &[u8])]) -> String {
    decoded::<ByteDecoder>(pieces.iter().map(|&(gap, bytes)| (gap, bytes.to_vec())))
}

const SEQUENCES: [(&str, &str); 15] = [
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
fn a_key_with_alt_does_nothing_but_one_after_esc_does() {
    for chord in ["\x1bf", "\x1bé", "\x1b\r", "\x1b\x7f", "\x1b\x1b[C"] {
        let (esc, rest) = chord.as_bytes().split_at(1);
        assert_eq!(from_bytes(&[(0, esc), (30, rest), (0, b"x")]), "x", "{chord:?}");
    }
    for (gap, typed, keys) in [
        (70, "f", "Esc f"),
        (300, "f", "Esc f"),
        (300, "[", "Esc ["),
        (300, "[x", "Esc [ x"),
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
    let endless = [b"\x1b[200~", &[b'x'; 300_000][..], b"\x1b[201~7"].concat();
    assert_eq!(from_bytes(&[(0, &endless)]), "paste of 100007 7");
}

fn press(letter: char) -> Keystroke {
    Keystroke { down: true, unit: letter as u16, ..Keystroke::default() }
}

fn from_console(gap: u64, strokes: impl IntoIterator<Item = Keystroke>) -> String {
    decoded::<ConsoleDecoder>(strokes.into_iter().map(|stroke| (gap, ConsoleInput::Key(stroke))))
}

#[test]
fn on_windows_a_burst_is_a_paste_and_quick_typing_is_not() {
    let typing = |text: &'static str| {
        text.chars().flat_map(|letter| [press(letter), Keystroke { down: false, ..press(letter) }])
    };
    assert_eq!(from_console(0, typing("X 9/\r")), r#""X 9/\r""#);
    assert_eq!(from_console(15, typing("x30\r")), "x 3 0 Enter");
    assert_eq!(from_console(0, typing("0/")), "0 /");
}

#[test]
fn on_windows_alt_codes_dead_keys_and_chords_type_what_they_should() {
    let silent = |code| Keystroke { down: true, code, ..Keystroke::default() };
    let alt_code = [
        Keystroke { alt: true, ..silent(0x23) },
        Keystroke { down: false, code: ALT_KEY, ..press('ë') },
    ];
    assert_eq!(from_console(50, alt_code), "ë");
    assert_eq!(from_console(50, [Keystroke { shift: true, ..silent(0x36) }, press('ê')]), "ê");
    let chords = [
        Keystroke { alt: true, ..press('f') },
        Keystroke { alt: true, control: true, ..press('[') },
        Keystroke { control: true, ..press('\x12') },
    ];
    assert_eq!(from_console(50, chords), "[ Ctrl-R");
}
