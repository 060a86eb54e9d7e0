//! What a terminal on Linux or macOS sends: bytes, which a slow link can cut anywhere.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::Decoder;
use crate::{
    limits,
    tui::{commands::Key, event::Event, motion::Motion},
};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// A key that follows Esc this closely was pressed with Alt. No hand is so quick.
const CHORD: Duration = Duration::from_millis(50);
/// How long an Esc is held back, in case it starts a sequence.
const HOLD: Duration = Duration::from_millis(100);
/// How long the rest of a sequence or a paste is waited for.
const PATIENCE: Duration = Duration::from_secs(2);

#[cfg(unix)]
pub fn reader() -> std::io::Result<impl FnMut() -> Option<Vec<u8>>> {
    use std::io::{self, ErrorKind, IsTerminal, Read};

    let mut terminal: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open("/dev/tty")?)
    };
    let mut buffer = [0; 4096];
    Ok(move || {
        loop {
            match terminal.read(&mut buffer) {
                Ok(length @ 1..) => return Some(buffer[..length].to_vec()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return None,
            }
        }
    })
}

#[derive(Default)]
pub struct ByteDecoder {
    state: State,
    /// What has come of the sequence, letter or paste that is being read.
    held: Vec<u8>,
    last_byte: Option<Instant>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Keys,
    /// An Esc has been passed on as a key, but may yet turn out to have started a sequence.
    AfterEsc,
    /// What looks like the rest of that sequence. Unless it is a real one, it was typed.
    Doubtful,
    Pasting,
}

enum Reading {
    Incomplete,
    Whole(Event),
    /// A real sequence that does nothing here, such as a mouse release or Alt-Right.
    Ignored,
    Unknown,
    PasteStarts,
}

impl Decoder for ByteDecoder {
    type Raw = Vec<u8>;

    fn take(&mut self, bytes: Vec<u8>, now: Instant, events: &mut Vec<Event>) {
        let gap = self.last_byte.replace(now).map_or(Duration::MAX, |last| now - last);
        let is_a_letter = bytes.first().is_some_and(|byte| !b"[O".contains(byte));
        if self.state == State::Keys && self.held == [ESC] && gap > CHORD && is_a_letter {
            self.give_up(now, events);
        } else if self.state == State::AfterEsc && gap > PATIENCE {
            self.state = State::Keys;
        }
        for byte in bytes {
            self.push(byte, events);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let wait = match (self.state, &self.held[..]) {
            (State::Pasting, _) => PATIENCE,
            (_, []) => return None,
            (State::Doubtful, [_, _]) | (_, [ESC] | [ESC, ESC]) => HOLD,
            _ => PATIENCE,
        };
        Some(self.last_byte? + wait)
    }

    fn give_up(&mut self, _: Instant, events: &mut Vec<Event>) {
        let held = std::mem::take(&mut self.held);
        match (std::mem::take(&mut self.state), &held[..]) {
            (State::Doubtful, [ESC, typed @ ..]) => {
                typed.iter().for_each(|&byte| self.push(byte, events))
            }
            (State::Keys, [ESC] | [ESC, ESC]) => {
                events.extend(held.iter().map(|_| Event::Key(Key::Esc)));
                self.state = State::AfterEsc;
            }
            _ => {}
        }
    }
}

impl ByteDecoder {
    fn push(&mut self, byte: u8, events: &mut Vec<Event>) {
        match (self.state, &self.held[..], byte) {
            (State::Pasting, ..) => return self.push_pasted(byte, events),
            (State::AfterEsc, _, b'[' | b'O') => {
                (self.state, self.held) = (State::Doubtful, vec![ESC])
            }
            (State::AfterEsc, ..) => self.state = State::Keys,
            // Two Escs start Alt and an arrow. Before anything else, the first was a key.
            (_, [ESC, ESC], byte) if !b"[O".contains(&byte) => {
                self.held.pop();
                events.push(Event::Key(Key::Esc));
            }
            // No sequence has a control byte inside it, so this one has broken off.
            (_, [ESC, b'[' | b'O', ..] | [0x80..=0xff, ..], ..0x20) | (_, [ESC], 0x03) => {
                self.abandon(events);
            }
            _ => {}
        }
        self.held.push(byte);
        match read(&self.held) {
            Reading::Incomplete => return,
            Reading::Unknown => return self.abandon(events),
            Reading::PasteStarts => return (self.state, self.held) = (State::Pasting, Vec::new()),
            Reading::Whole(event) => events.push(event),
            Reading::Ignored => {}
        }
        self.state = State::Keys;
        self.held.clear();
    }

    fn abandon(&mut self, events: &mut Vec<Event>) {
        let held = std::mem::take(&mut self.held);
        if std::mem::take(&mut self.state) == State::Doubtful {
            for byte in held.into_iter().skip(1) {
                self.push(byte, events);
            }
        }
    }

    /// Of a paste that is past the limit, only enough is kept to show that it is.
    fn push_pasted(&mut self, byte: u8, events: &mut Vec<Event>) {
        self.held.push(byte);
        if let Some(text) = self.held.strip_suffix(PASTE_END) {
            events.push(Event::Paste(String::from_utf8_lossy(text).into()));
            self.state = State::Keys;
            self.held = Vec::new();
        } else if self.held.len() > limits::LINE.most + 2 * PASTE_END.len() {
            self.held.remove(limits::LINE.most + 1);
        }
    }
}

fn key(key: Key) -> Reading {
    Reading::Whole(Event::Key(key))
}

fn read(bytes: &[u8]) -> Reading {
    match bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => Reading::Incomplete,
        // A function key on the Linux console.
        [ESC, b'[', b'[', b'A'..=b'E'] => Reading::Ignored,
        [ESC, b'[', b'M', rest @ ..] => match *rest {
            [button, column, row] => {
                let [button, column, row] =
                    [button, column, row].map(|byte| byte.saturating_sub(32).into());
                mouse(button, column, row)
            }
            _ => Reading::Incomplete,
        },
        [ESC, b'[', rest @ ..] => control_sequence(rest),
        [ESC, b'O', last] => named_key("", *last),
        [ESC, with_alt @ ..] => match read(with_alt) {
            Reading::Incomplete => Reading::Incomplete,
            Reading::PasteStarts => Reading::PasteStarts,
            _ => Reading::Ignored,
        },
        [b'\r' | b'\n'] => key(Key::Enter),
        [b'\t'] => key(Key::Tab),
        [0x08 | 0x7f] => key(Key::Backspace),
        [control @ 1..=26] => key(Key::Ctrl((b'a' + control - 1).into())),
        [0..0x20] => Reading::Ignored,
        letter => match str::from_utf8(letter).map(str::parse) {
            Ok(Ok(letter)) => key(Key::Char(letter)),
            Err(error) if error.error_len().is_none() => Reading::Incomplete,
            _ => Reading::Unknown,
        },
    }
}

/// What follows `Esc [`: parameters, and a last byte that says what they are.
fn control_sequence(bytes: &[u8]) -> Reading {
    let [parameters @ .., last @ 0x40..=0xff] = bytes else {
        return if bytes.len() < 64 { Reading::Incomplete } else { Reading::Unknown };
    };
    let parameters = str::from_utf8(parameters).unwrap_or_default();
    let Some(report) = parameters.strip_prefix('<') else { return named_key(parameters, *last) };
    match report.split(';').map(str::parse::<u16>).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[button, column, row]) if *last == b'M' => mouse(button, column, row),
        _ => Reading::Ignored,
    }
}

fn named_key(parameters: &str, last: u8) -> Reading {
    let (number, modifiers) = parameters.split_once(';').unwrap_or((parameters, "1"));
    let named = match (number, last) {
        ("200", b'~') => return Reading::PasteStarts,
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (_, b'H') | ("1" | "7", b'~') => Key::Home,
        (_, b'F') | ("4" | "8", b'~') => Key::End,
        (_, b'Z') => Key::BackTab,
        ("3", b'~') => Key::Delete,
        ("5", b'~') => Key::PageUp,
        ("6", b'~') => Key::PageDown,
        (_, b'~' | b'E' | b'I' | b'O'..=b'S') => return Reading::Ignored,
        _ => return Reading::Unknown,
    };
    // 1 is no modifier, and 2 is Shift.
    if ["1", "2"].contains(&modifiers) { key(named) } else { Reading::Ignored }
}

fn mouse(button: u16, column: u16, row: u16) -> Reading {
    Reading::Whole(match button {
        0 => Event::Click(Position::new(column.saturating_sub(1), row.saturating_sub(1))),
        64 => Event::Wheel(Motion::Back),
        65 => Event::Wheel(Motion::Forward),
        _ => return Reading::Ignored,
    })
}
