//! Turning the terminal's bytes into events.
//!
//! `termina` parses them. Only the meaning of an Esc is decided here, since that takes a clock: it
//! may be a key, Alt with a key, or the start of a sequence that arrives in pieces.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::{
    Parser,
    event::{KeyCode, KeyEvent, Modifiers, MouseButton, MouseEventKind},
};

use crate::tui::{commands::Key, event::Event, motion::Motion};

const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;
const DEL: u8 = 0x7f;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// A key that follows Esc this closely may have been pressed with Alt.
const ALT_KEY_WINDOW: Duration = Duration::from_millis(50);
/// How long an Esc is held back, in case it starts a sequence.
const ESC_TIMEOUT: Duration = Duration::from_millis(100);
/// How long the rest of a sequence is waited for, and how long a paste can stall before a key ends it.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);

/// Decodes a stream of bytes that may be cut anywhere.
#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    /// The first bytes of the event that is being read, up to enough to recognise a paste.
    prefix: Vec<u8>,
    /// Whether an Esc has just been passed on as a key. It may yet turn out to have started a sequence.
    is_after_esc: bool,
    last_arrival: Option<Instant>,
}

impl Decoder {
    /// Takes the bytes that arrived at `now`, and returns the events that they complete.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let pause = self.last_arrival.map_or(Duration::MAX, |last_arrival| now - last_arrival);
        self.last_arrival = Some(now);

        let looks_like_rest_of_sequence = matches!(bytes, [b'[' | b'O', _, ..]);
        if self.is_after_esc && looks_like_rest_of_sequence && pause < SEQUENCE_TIMEOUT {
            self.prefix = vec![ESC];
        }
        self.is_after_esc = false;
        if self.is_broken_off_by(bytes, pause) {
            self.reset();
        }

        let mut events = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            let pause_before_byte = if index == 0 { pause } else { Duration::ZERO };
            self.decode_byte(byte, pause_before_byte, &mut events);
        }
        events
    }

    /// Whether `bytes`, which came after a pause, were typed and are no part of the unfinished event.
    fn is_broken_off_by(&self, bytes: &[u8], pause: Duration) -> bool {
        match self.prefix.as_slice() {
            // These two bytes are also all that Alt-[ and Alt-Shift-O send.
            [ESC, b'[' | b'O'] => pause >= ESC_TIMEOUT && !can_follow_introducer(bytes),
            PASTE_START => pause >= SEQUENCE_TIMEOUT && is_one_key(bytes),
            _ => false,
        }
    }

    fn decode_byte(&mut self, byte: u8, pause: Duration, events: &mut Vec<Event>) {
        let may_be_with_alt = pause < ALT_KEY_WINDOW;
        match (self.prefix.as_slice(), byte) {
            (PASTE_START, _) => self.parse(&[byte], events),
            // The Esc that was held back does start a sequence.
            ([ESC], b'[' | b'O') => {
                self.prefix.clear();
                self.parse(&[ESC, byte], events);
            }
            // This is Konsole's way of writing a function key with Shift.
            ([ESC, b'O'], b'0'..=b'9') => {
                self.reset();
                self.parse(&[ESC, b'[', b'1', b';', byte], events);
            }
            // These are Option with an arrow or Delete on a Mac, which do nothing.
            ([ESC], b'b' | b'd' | b'f' | DEL) if may_be_with_alt => self.reset(),
            // This is Shift-Tab on the Linux console.
            ([ESC], b'\t') if may_be_with_alt => {
                self.reset();
                events.push(Event::Key(Key::BackTab));
            }
            // tmux joins an Esc to the key after it. Any other sequence has broken off.
            ([ESC], _) | (_, ESC | CTRL_C) => {
                events.extend(self.stop_waiting());
                self.is_after_esc = false;
                if byte == ESC {
                    self.prefix.push(ESC);
                } else {
                    self.parse(&[byte], events);
                }
            }
            _ => self.parse(&[byte], events),
        }
    }

    /// When to stop waiting for the rest of an event, if one has been started. A paste is waited
    /// for until a key is pressed, since the rest of it must never be taken for keys.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match self.prefix.as_slice() {
            [] | PASTE_START => return None,
            [ESC] => ESC_TIMEOUT,
            _ => SEQUENCE_TIMEOUT,
        };
        Some(self.last_arrival? + timeout)
    }

    /// Drops an unfinished event. If that was an Esc alone, it is returned as a key.
    pub fn stop_waiting(&mut self) -> Option<Event> {
        self.is_after_esc = self.prefix == [ESC];
        self.reset();
        if self.is_after_esc { Some(Event::Key(Key::Esc)) } else { None }
    }

    fn reset(&mut self) {
        self.parser = Parser::default();
        self.prefix.clear();
    }

    /// Passes bytes to `termina`, and adds the events that they complete to `events`.
    fn parse(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        let room_in_prefix = PASTE_START.len() - self.prefix.len();
        self.prefix.extend(bytes.iter().take(room_in_prefix));
        let more_may_follow = true;
        self.parser.parse(bytes, more_may_follow);
        while let Some(parsed) = self.parser.pop() {
            self.prefix.clear();
            events.extend(convert_event(parsed));
        }
    }
}

/// Whether `bytes` look like what follows `Esc [` or `Esc O` in a key's or the mouse's sequence.
fn can_follow_introducer(bytes: &[u8]) -> bool {
    match bytes {
        [b'0'..=b'9', rest @ ..] => rest.iter().any(|byte| b";~PQRS".contains(byte)),
        [first, ..] => b"ABCDFHMPQRSZ<[".contains(first),
        [] => true,
    }
}

/// Whether `bytes` are what one key or click sends. The rest of a paste comes in a burst.
fn is_one_key(bytes: &[u8]) -> bool {
    match bytes {
        [ESC, _, ..] => !bytes.starts_with(PASTE_END),
        _ => str::from_utf8(bytes).is_ok_and(|text| text.chars().count() == 1),
    }
}

/// Returns `None` for an event that pindeck has no use for.
fn convert_event(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Key(key_event) => convert_key(key_event).map(Event::Key),
        termina::Event::Paste(text) => Some(Event::Paste(text)),
        termina::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Event::Wheel(Motion::Back)),
            MouseEventKind::ScrollDown => Some(Event::Wheel(Motion::Forward)),
            _ => None,
        },
        _ => None,
    }
}

/// Returns `None` for a key that cannot be bound, such as one pressed with Alt.
fn convert_key(event: KeyEvent) -> Option<Key> {
    let modifiers = event.modifiers - Modifiers::SHIFT;
    if modifiers == Modifiers::CONTROL {
        return match event.code {
            KeyCode::Char('h') => Some(Key::Backspace),
            KeyCode::Char('j') => Some(Key::Enter),
            KeyCode::Char(letter) => Some(Key::Ctrl(letter)),
            _ => None,
        };
    }
    if !modifiers.is_empty() {
        return None;
    }
    let key = match event.code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(key)
}
