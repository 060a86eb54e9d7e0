//! One field of a form: text that completes, or a choice.

use ratatui::layout::{Position, Rect};
use tui_input::{Input, InputRequest};

use crate::{
    limits::{self, Excess, Limit},
    text::{Name, fold, printable, width},
    tui::{
        commands::Key,
        motion::Motion,
        surface::{Cut, Surface, cells},
        theme::PLAIN,
    },
};

pub struct Field {
    pub(super) label: String,
    pub(super) columns: u16,
    pub(super) value: Value,
    pub(super) limit: Limit,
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
        let Value::Text { input, known, selected: false } = &self.value else { return None };
        let typed = fold(input.value());
        let at_end = !typed.is_empty() && input.cursor() == input.value().chars().count();
        let whole = known.iter().any(|name| name.key() == typed);
        known.iter().find(|name| at_end && !whole && name.key().starts_with(&typed))
    }

    pub(super) fn select_all(&mut self) {
        if let Value::Text { selected, .. } = &mut self.value {
            *selected = true;
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let completion = self.completion().cloned();
        match (&mut self.value, key, completion) {
            (Value::Text { input, .. }, Key::Right | Key::End, Some(name)) => {
                *input = Input::new(name.to_string())
            }
            (Value::Text { input, selected, .. }, ..) => {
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
        if let Value::Text { input, selected, .. } = &mut self.value {
            let old = if std::mem::take(selected) { Input::default() } else { input.clone() };
            let before = old.value().chars().take(old.cursor()).collect::<String>();
            let text = printable(text.trim());
            let cursor = old.cursor() + text.chars().count();
            *input = Input::new([&before, &*text, &old.value()[before.len()..]].concat())
                .with_cursor(cursor);
        }
    }

    pub(super) fn view(&self, s: &mut Surface, mut area: Rect, focus: &Field) {
        let theme = s.theme;
        let focused = std::ptr::eq(self, focus);
        let Value::Text { input, selected, .. } = &self.value else {
            let (arrows, style) =
                if focused { (theme.accent, theme.selected) } else { (theme.faint, PLAIN) };
            let text = crate::text::clip(self.text(), usize::from(area.width).saturating_sub(4));
            s.pen(area).put("‹ ", arrows).put(&text, style).put(" ›", arrows);
            return;
        };
        let line = if focused { theme.accent.not_bold() } else { theme.faint };
        s.fill(area, ' ', line.underlined());
        if input.value().is_empty() {
            s.pen(area).put(&self.placeholder, theme.faint.underlined());
        }
        let scrolled = if focused {
            input.visual_scroll(usize::from(area.width).saturating_sub(1))
        } else {
            0
        };
        let mut columns = 0;
        let hidden = input.value().char_indices().find(|&(at, letter)| {
            let starts_at = columns;
            columns += width(&input.value()[at..at + letter.len_utf8()]);
            starts_at >= scrolled
        });
        let visible = &input.value()[hidden.map_or(input.value().len(), |(at, _)| at)..];
        let style = if focused && *selected { theme.selected } else { PLAIN.underlined() };
        let mut pen = s.pen(area);
        pen.put(visible, style);
        if focused {
            let rest = self.completion().map(|name| name.as_str().chars().skip(input.cursor()));
            pen.put(&rest.into_iter().flatten().collect::<String>(), theme.faint.underlined());
            area.cut_left(cells(input.visual_cursor().saturating_sub(scrolled)));
            s.caret = (!area.is_empty()).then_some(Position::new(area.x, area.y));
        }
    }
}
