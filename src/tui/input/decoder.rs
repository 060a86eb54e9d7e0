//! Bytes to events. `termina` parses them. Only the meaning of an Esc is decided here, since that
//! takes a clock: it may be a key, Alt with a key, or the start of a sequence that was cut.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::{
    Parser,
    event::{KeyCode, KeyEvent, Modifiers, MouseButton, MouseEventKind},
};

use crate::tui::{commands::Key, event::Event, motion::Motion};

const ESC: u8 = 0x1b;
const PASTE: &[u8] = b"\x1b[200~";
/// A key that follows Esc this closely may have been pressed with Alt.
const CHORD: Duration = Duration::from_millis(50);
/// How long an Esc is held back, in case it starts a sequence.
const HOLD: Duration = Duration::from_millis(100);
/// How long the rest of a sequence or a paste is waited for.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    /// The first bytes of the event that is being read.
    start: Vec<u8>,
    /// An Esc has been passed on as a key, but may yet turn out to have started a sequence.
    is_after_esc: bool,
    last_byte: Option<Instant>,
}

impl Decoder {
    pub fn take(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let gap = self.last_byte.replace(now).map_or(Duration::MAX, |last| now - last);
        let is_the_rest = matches!(bytes, [b'[' | b'O', _, ..]) && gap < PATIENCE;
        if std::mem::take(&mut self.is_after_esc) && is_the_rest {
            self.start = vec![ESC];
        }
        let mut events = Vec::new();
        for (at, &byte) in bytes.iter().enumerate() {
            match (&self.start[..], byte) {
                (PASTE, _) => self.parse(&[byte], &mut events),
                ([ESC], b'[' | b'O') => {
                    self.start.clear();
                    self.parse(&[ESC, byte], &mut events);
                }
                // Konsole's way of writing a function key with Shift.
                ([ESC, b'O'], b'0'..=b'9') => {
                    self.forget();
                    self.parse(&[ESC, b'[', b'1', b';', byte], &mut events);
                }
                // Option with an arrow or Delete on a Mac, and Shift-Tab on the Linux console.
                ([ESC], b'b' | b'd' | b'f' | 0x7f | b'\t') if at > 0 || gap < CHORD => {
                    self.forget();
                    events.extend((byte == b'\t').then_some(Event::Key(Key::BackTab)));
                }
                // tmux joins an Esc to the key after it. Any other sequence has broken off.
                ([ESC], _) | (_, ESC | 0x03) => {
                    events.extend(self.give_up());
                    self.is_after_esc = false;
                    if byte == ESC {
                        self.start.push(ESC)
                    } else {
                        self.parse(&[byte], &mut events)
                    }
                }
                _ => self.parse(&[byte], &mut events),
            }
        }
        events
    }

    /// When to stop waiting for the rest of what has been started.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = if self.start == [ESC] { HOLD } else { PATIENCE };
        self.last_byte.filter(|_| !self.start.is_empty()).map(|last| last + wait)
    }

    pub fn give_up(&mut self) -> Option<Event> {
        self.is_after_esc = self.start == [ESC];
        self.forget();
        self.is_after_esc.then_some(Event::Key(Key::Esc))
    }

    fn forget(&mut self) {
        self.parser = Parser::default();
        self.start.clear();
    }

    fn parse(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        self.start.extend(bytes.iter().take(PASTE.len() - self.start.len()));
        self.parser.parse(bytes, true);
        while let Some(event) = self.parser.pop() {
            self.start.clear();
            events.extend(meaning(event));
        }
    }
}

fn meaning(event: termina::Event) -> Option<Event> {
    Some(match event {
        termina::Event::Key(pressed) => Event::Key(key(pressed)?),
        termina::Event::Paste(text) => Event::Paste(text),
        termina::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Event::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Event::Wheel(Motion::Back),
            MouseEventKind::ScrollDown => Event::Wheel(Motion::Forward),
            _ => return None,
        },
        _ => return None,
    })
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    Some(match (code, modifiers - Modifiers::SHIFT) {
        (KeyCode::Char('h'), Modifiers::CONTROL) => Key::Backspace,
        (KeyCode::Char('j'), Modifiers::CONTROL) => Key::Enter,
        (KeyCode::Char(letter), Modifiers::CONTROL) => Key::Ctrl(letter),
        (_, held) if !held.is_empty() => return None,
        (KeyCode::Char(letter), _) => Key::Char(letter),
        (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Delete, _) => Key::Delete,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    })
}
