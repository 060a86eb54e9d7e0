//! One field of a form: text that completes, or a choice.

use tui_input::{Input, InputRequest};

use super::typed::Spelling;
use crate::{
    limits::{self, Excess, Limit},
    text::{Name, clip, fold, printable},
    tui::{commands::Key, motion::Motion, ui::*},
};

pub struct Field {
    pub(super) label: String,
    pub(super) columns: u16,
    pub(super) value: Value,
    pub(super) limit: Limit,
    pub(super) spelling: Spelling,
    /// Shown while the field is empty.
    pub(super) placeholder: String,
    /// Shown at the foot while the field has the focus.
    pub(super) help: String,
    /// What it held before anything was typed.
    pub(super) untouched: String,
}

pub(super) enum Value {
    Text {
        input: Input,
        known: Vec<Name>,
        /// Just arrived at, so typing replaces it.
        selected: bool,
        /// The last key took something away, so nothing is offered to complete it.
        erasing: bool,
    },
    Choice {
        options: Vec<String>,
        chosen: usize,
    },
}

/// Applies an editing key to a line of text. Returns whether it was one.
pub fn edit_text(input: &mut Input, key: Key) -> bool {
    let request = match key {
        Key::Char(letter)
            if letter.is_control() || input.value().len() >= 4 * limits::CELL.most =>
        {
            return true;
        }
        Key::Char(letter) => InputRequest::InsertChar(letter),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        _ => return false,
    };
    input.handle(request);
    true
}

impl Field {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Field {
        self.help = help.into();
        self
    }

    pub fn placeholder(&mut self, text: impl Into<String>) -> &mut Field {
        self.placeholder = text.into();
        self
    }

    /// For a note or a path. Any other takes as much as a name.
    pub fn long(&mut self) -> &mut Field {
        self.limit = limits::CELL;
        self
    }

    /// Whether there is room for `more`.
    pub(super) fn room_for(&self, more: &str) -> Result<(), Excess> {
        match &self.value {
            Value::Text { input, selected: false, .. } => {
                self.limit.check_letters(&[input.value(), more].concat())
            }
            _ => self.limit.check_letters(more),
        }
    }

    pub fn is_edited(&self) -> bool {
        self.text() != self.untouched
    }

    /// Replaces the text, as if that had been typed.
    pub fn type_in(&mut self, text: &str) {
        if let Value::Text { input, .. } = &mut self.value {
            *input = Input::new(text.into());
        }
    }

    /// Replaces the text, unless the user has changed it.
    pub fn suggest(&mut self, value: Option<impl ToString>) {
        if !self.is_edited() {
            self.untouched = value.map(|value| value.to_string()).unwrap_or_default();
            self.type_in(&self.untouched.clone());
        }
    }

    /// Names to complete to, the likeliest first.
    pub fn known(&mut self, names: &[Name]) -> &mut Field {
        if let Value::Text { known, .. } = &mut self.value {
            *known = names.to_vec();
        }
        self
    }

    pub(super) fn text(&self) -> &str {
        match &self.value {
            Value::Text { input, .. } => input.value().trim(),
            Value::Choice { options, chosen } => options.get(*chosen).map_or("", String::as_str),
        }
    }

    /// The known name that what has been typed is the start of.
    pub(super) fn completion(&self) -> Option<&Name> {
        let Value::Text { input, known, selected: false, erasing: false } = &self.value else {
            return None;
        };
        let typed = fold(input.value());
        let at_end = !typed.is_empty() && input.cursor() == input.value().chars().count();
        let whole = known.iter().any(|name| name.key() == typed);
        known.iter().find(|name| at_end && !whole && name.key().starts_with(&typed))
    }

    /// What the field shows becomes what it holds.
    pub(super) fn complete(&mut self) {
        if let Some(name) = self.completion().cloned() {
            self.type_in(name.as_str());
        }
    }

    pub(super) fn select_all(&mut self) {
        if let Value::Text { selected, .. } = &mut self.value {
            *selected = true;
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let is_completing = self.completion().is_some();
        match (&mut self.value, key, is_completing) {
            (_, Key::Right | Key::End, true) => self.complete(),
            (Value::Text { erasing, .. }, Key::Backspace | Key::Delete, true) => *erasing = true,
            (Value::Text { input, selected, erasing, .. }, ..) => {
                *erasing = !matches!(key, Key::Char(_));
                if std::mem::take(selected)
                    && matches!(key, Key::Char(_) | Key::Backspace | Key::Delete)
                {
                    input.reset();
                }
                edit_text(input, key);
            }
            (Value::Choice { options, chosen }, Key::Left | Key::Right | Key::Char(' '), _) => {
                let motion = if key == Key::Left { Motion::Back } else { Motion::Forward };
                *chosen = motion.around(*chosen, options.len());
            }
            (Value::Choice { options, chosen }, Key::Char(letter), _) => {
                let letter = fold(&letter.to_string());
                let mut after = (1..=options.len()).map(|n| (*chosen + n) % options.len());
                *chosen =
                    after.find(|&at| fold(&options[at]).starts_with(&letter)).unwrap_or(*chosen);
            }
            (Value::Choice { chosen, .. }, Key::Backspace | Key::Delete | Key::Home, _) => {
                *chosen = 0
            }
            (Value::Choice { .. }, ..) => {}
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Value::Text { input, selected, erasing, .. } = &mut self.value {
            *erasing = true;
            let old = if std::mem::take(selected) { Input::default() } else { input.clone() };
            let before = old.value().chars().take(old.cursor()).collect::<String>();
            let text = printable(text.trim());
            let cursor = old.cursor() + text.chars().count();
            *input = Input::new([&before, &*text, &old.value()[before.len()..]].concat())
                .with_cursor(cursor);
        }
    }

    pub(super) fn render(&self, ui: &Ui, is_focused: bool, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let Value::Text { input, selected, .. } = &self.value else {
            let (arrows, style) =
                if is_focused { (theme.accent, theme.selected) } else { (theme.faint, PLAIN) };
            let text = clip(self.text(), usize::from(area.width).saturating_sub(4));
            let spans = ["‹ ".set_style(arrows), Span::styled(text, style), " ›".set_style(arrows)];
            return Line::from_iter(spans).render(area, buf);
        };
        let typed = input.value().set_style(if is_focused && *selected {
            theme.selected
        } else {
            PLAIN.underlined()
        });
        let offered = match self.completion().filter(|_| is_focused) {
            Some(name) => name
                .as_str()
                .chars()
                .skip(input.cursor())
                .collect::<String>()
                .set_style(theme.selected),
            None if input.value().is_empty() => {
                self.placeholder.as_str().set_style(theme.faint.underlined())
            }
            None => Span::default(),
        };
        let scrolled = if is_focused {
            input.visual_scroll(usize::from(area.width).saturating_sub(1))
        } else {
            0
        };
        let line = if is_focused { theme.accent.not_bold() } else { theme.faint };
        let text = Paragraph::new(Line::from_iter([typed, offered])).scroll((0, cells(scrolled)));
        text.style(line.underlined()).render(area, buf);
        if is_focused {
            let x = area.x + cells(input.visual_cursor().saturating_sub(scrolled)).min(area.width);
            ui.caret.set(Some(Position::new(x, area.y)));
        }
    }
}
