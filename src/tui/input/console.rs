//! What a Windows console sends: a record for each press and release, and no word of a paste.

use std::time::{Duration, Instant};

use super::Decoder;
use crate::{
    limits,
    tui::{commands::Key, event::Event},
};

/// Letters that come closer together than this were not typed.
const BURST_GAP: Duration = Duration::from_millis(8);
/// Two keys can be struck at once. This many are a paste.
const SHORTEST_PASTE: usize = 3;
/// A long paste comes in pieces.
const PASTE_GAP: Duration = Duration::from_millis(60);
pub const ALT_KEY: u16 = 0x12;

pub enum ConsoleInput {
    Key(Keystroke),
    #[cfg_attr(not(windows), allow(dead_code, reason = "only keys are tested off Windows"))]
    Other(Event),
}

#[derive(Clone, Copy, Default)]
pub struct Keystroke {
    pub down: bool,
    /// Which key it is, whatever the layout.
    pub code: u16,
    /// The UTF-16 that it types, or 0 for a dead key and any other that types nothing.
    pub unit: u16,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

#[cfg(windows)]
pub fn reader() -> std::io::Result<impl FnMut() -> Option<ConsoleInput>> {
    use crossterm_winapi::{Console, EventFlags, Handle, InputRecord};
    use ratatui::layout::Position;

    use crate::tui::motion::Motion;

    let console = Console::from(Handle::current_in_handle()?);
    let mut was_down = false;
    Ok(move || {
        loop {
            let event = match console.read_single_input_event().ok()? {
                InputRecord::KeyEvent(key) => {
                    let [alt, control, shift] =
                        [0x03, 0x0c, 0x10].map(|keys| key.control_key_state.has_state(keys));
                    let down = key.key_down;
                    let code = key.virtual_key_code;
                    let unit = key.u_char;
                    return Some(ConsoleInput::Key(Keystroke {
                        down,
                        code,
                        unit,
                        shift,
                        control,
                        alt,
                    }));
                }
                InputRecord::MouseEvent(mouse) => {
                    let buttons = mouse.button_state;
                    let at = mouse.mouse_position;
                    let pressed =
                        !std::mem::replace(&mut was_down, buttons.left_button()) && was_down;
                    match mouse.event_flags {
                        EventFlags::MouseWheeled if buttons.scroll_up() => {
                            Event::Wheel(Motion::Back)
                        }
                        EventFlags::MouseWheeled => Event::Wheel(Motion::Forward),
                        _ if pressed => {
                            Event::Click(Position::new(at.x.unsigned_abs(), at.y.unsigned_abs()))
                        }
                        _ => continue,
                    }
                }
                InputRecord::WindowBufferSizeEvent(_) => Event::Tick,
                InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_) => continue,
            };
            return Some(ConsoleInput::Other(event));
        }
    })
}

#[derive(Default)]
pub struct ConsoleDecoder {
    /// Text that has come in a burst, and may be a paste.
    burst: Vec<u16>,
    last_unit: Option<Instant>,
}

impl Keystroke {
    /// The text that it types, if it does.
    fn text(self) -> Option<u16> {
        let types = if self.code == ALT_KEY {
            // A letter typed as an Alt code comes when Alt is let go.
            !self.down
        } else {
            // Control and Alt together are AltGr.
            self.down && self.alt == self.control && !(self.shift && self.unit == 0x09)
        };
        (types && matches!(self.unit, 0x09 | 0x0a | 0x0d | 0x20..0x7f | 0xa0..))
            .then_some(self.unit)
    }

    /// The key that it is, if that types nothing.
    fn key(self) -> Option<Key> {
        if !self.down || self.alt {
            return None;
        }
        Some(match (self.code, self.unit) {
            (0x08, _) | (_, 0x08 | 0x7f) => Key::Backspace,
            (_, 0x0a) => Key::Enter,
            (0x09, _) if self.shift => Key::BackTab,
            (_, letter @ 1..=26) => Key::Ctrl((b'a' + letter as u8 - 1).into()),
            _ if self.control => return None,
            (0x1b, _) | (_, 0x1b) => Key::Esc,
            (0x21, _) => Key::PageUp,
            (0x22, _) => Key::PageDown,
            (0x23, _) => Key::End,
            (0x24, _) => Key::Home,
            (0x25, _) => Key::Left,
            (0x26, _) => Key::Up,
            (0x27, _) => Key::Right,
            (0x28, _) => Key::Down,
            (0x2e, _) => Key::Delete,
            _ => return None,
        })
    }
}

impl Decoder for ConsoleDecoder {
    type Raw = ConsoleInput;

    fn take(&mut self, input: ConsoleInput, now: Instant, events: &mut Vec<Event>) {
        if self.deadline().is_some_and(|deadline| now > deadline) {
            self.give_up(now, events);
        }
        let event = match input {
            ConsoleInput::Key(stroke) if let Some(unit) = stroke.text() => {
                if self.burst.len() <= limits::LINE.most {
                    self.burst.push(unit);
                }
                return self.last_unit = Some(now);
            }
            ConsoleInput::Key(stroke) => stroke.key().map(Event::Key),
            ConsoleInput::Other(event) => Some(event),
        };
        if let Some(event) = event {
            self.give_up(now, events);
            events.push(event);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(
            self.last_unit? + if self.burst.len() < SHORTEST_PASTE { BURST_GAP } else { PASTE_GAP },
        )
    }

    fn give_up(&mut self, _: Instant, events: &mut Vec<Event>) {
        let text = String::from_utf16_lossy(&std::mem::take(&mut self.burst));
        self.last_unit = None;
        if text.chars().count() >= SHORTEST_PASTE {
            return events.push(Event::Paste(text));
        }
        events.extend(text.chars().map(|letter| match letter {
            '\r' | '\n' => Event::Key(Key::Enter),
            '\t' => Event::Key(Key::Tab),
            _ => Event::Key(Key::Char(letter)),
        }));
    }
}
