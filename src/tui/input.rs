//! The thread that reads the terminal.

use std::{io, sync::mpsc::Sender, thread, time::Duration};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::{commands::Key, event::Event, motion::Motion};

/// Sends what the user does until the terminal fails. Mouse movement is dropped here, so that it
/// never wakes the loop.
pub fn forward(sender: Sender<Event>) -> io::Result<()> {
    let read = move || {
        let mut cut = CutSequence::default();
        while let Ok(event) = event::read() {
            let more_waiting = || event::poll(Duration::ZERO).unwrap_or(false);
            for event in translate(event).into_iter().flatten() {
                cut.filter(event, more_waiting, |event| drop(sender.send(event)));
            }
        }
        drop(sender.send(Event::End));
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn translate(event: event::Event) -> [Option<Event>; 2] {
    let one = |event| [Some(event), None];
    match event {
        event::Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => [None, None],
        event::Event::Key(KeyEvent { code, modifiers, .. }) => {
            let (control, alt) =
                (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
            // Esc and a key in one read arrive as Alt and that key. Both together are AltGr.
            [(alt && !control).then_some(Key::Esc), key(code, control && !alt)]
                .map(|key| key.map(Event::Key))
        }
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                one(Event::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => one(Event::Wheel(Motion::Back)),
            MouseEventKind::ScrollDown => one(Event::Wheel(Motion::Forward)),
            _ => [None, None],
        },
        event::Event::Paste(text) => one(Event::Paste(text)),
        event::Event::Resize(..) => one(Event::Tick),
        event::Event::FocusGained | event::Event::FocusLost => [None, None],
    }
}

fn key(code: KeyCode, control: bool) -> Option<Key> {
    Some(match code {
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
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
    })
}

/// A mouse report that is cut after its Esc arrives as the keys `[<0;12;7M`, whose digits would
/// be taken for pins. This swallows them.
#[derive(Default)]
enum CutSequence {
    #[default]
    Outside,
    AfterEsc,
    AfterBracket,
    Inside,
}

impl CutSequence {
    fn filter(
        &mut self,
        event: Event,
        more_waiting: impl Fn() -> bool,
        mut send: impl FnMut(Event),
    ) {
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        *self = match (&self, key) {
            (Self::AfterEsc, Some(Key::Char('['))) if more_waiting() => Self::AfterBracket,
            (Self::AfterBracket, Some(Key::Char('<'))) => Self::Inside,
            (Self::Inside, Some(Key::Char('0'..='9' | ';'))) => Self::Inside,
            (Self::Inside, Some(Key::Char('M' | 'm'))) => Self::Outside,
            (state, _) => {
                if let Self::AfterBracket = state {
                    send(Event::Key(Key::Char('[')));
                }
                send(event);
                if key == Some(Key::Esc) { Self::AfterEsc } else { Self::Outside }
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_mouse_report_is_not_typed() {
        for (arriving, typed) in [("\x1b[<0;12;7Mx", "\x1bx"), ("\x1b[x[<", "\x1b[x[<")] {
            let as_keys = |text: &str| -> Vec<_> {
                text.chars().map(|c| if c == '\x1b' { Key::Esc } else { Key::Char(c) }).collect()
            };
            let (mut cut, mut sent) = (CutSequence::default(), Vec::new());
            for key in as_keys(arriving) {
                cut.filter(
                    Event::Key(key),
                    || true,
                    |event| {
                        sent.extend(if let Event::Key(key) = event { Some(key) } else { None });
                    },
                );
            }
            assert_eq!(sent, as_keys(typed));
        }
    }
}
