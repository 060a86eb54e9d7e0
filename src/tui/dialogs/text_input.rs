//! A line of text that is being typed, and that completes to a known name.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Styled,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tui_input::{Input, InputRequest};

use crate::{
    limits::{self, Limit, OverLimit},
    text::{Name, fold_case, printable},
    tui::{
        commands::Key,
        theme::PLAIN,
        ui::{Ui, saturating_u16},
    },
};

/// Typing stops here, which is the longest text allowed if every character takes four bytes.
const MAX_BYTES: usize = 4 * limits::CELL.max;

/// Applies an editing key to a line of text. Returns whether it was an editing key.
pub fn apply_editing_key(input: &mut Input, key: Key) -> bool {
    let is_full = input.value().len() >= MAX_BYTES;
    let request = match key {
        Key::Char(character) if character.is_control() || is_full => return true,
        Key::Char(character) => InputRequest::InsertChar(character),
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

/// The contents of a text field.
pub struct TextInput {
    input: Input,
    /// The names to complete to, with the likeliest first.
    pub known_names: Vec<Name>,
    /// This is shown while there is no text.
    pub placeholder: String,
    /// The whole text is selected when the focus arrives, so that typing replaces it.
    is_selected: bool,
    /// Only typing a character brings a completion, so that one can be deleted.
    is_completion_suppressed: bool,
}

impl TextInput {
    pub fn new(text: String) -> TextInput {
        TextInput {
            input: Input::new(text),
            known_names: Vec::new(),
            placeholder: String::new(),
            is_selected: true,
            is_completion_suppressed: false,
        }
    }

    /// The text, without any spaces around it.
    pub fn text(&self) -> &str {
        self.input.value().trim()
    }

    pub fn set_text(&mut self, text: &str) {
        self.input = Input::new(text.into());
    }

    pub fn select_all(&mut self) {
        self.is_selected = true;
    }

    /// Checks that the text would be within `limit` once `addition` had been typed.
    pub fn check_room_for(&self, addition: &str, limit: Limit) -> Result<(), OverLimit> {
        if self.is_selected {
            limit.check_letters(addition)
        } else {
            limit.check_letters(&[self.input.value(), addition].concat())
        }
    }

    /// The known name that is offered because it starts with what has been typed.
    pub fn completion(&self) -> Option<&Name> {
        if self.is_selected || self.is_completion_suppressed {
            return None;
        }
        let typed = fold_case(self.input.value());
        let is_cursor_at_end = self.input.cursor() == self.input.value().chars().count();
        let is_a_whole_name = self.known_names.iter().any(|name| name.key() == typed);
        if typed.is_empty() || !is_cursor_at_end || is_a_whole_name {
            return None;
        }
        self.known_names.iter().find(|name| name.key().starts_with(&typed))
    }

    pub fn accept_completion(&mut self) {
        if let Some(name) = self.completion().cloned() {
            self.set_text(name.as_str());
        }
    }

    pub fn handle_key(&mut self, key: Key) {
        let has_completion = self.completion().is_some();
        match key {
            Key::Right | Key::End if has_completion => self.accept_completion(),
            Key::Backspace | Key::Delete if has_completion => self.is_completion_suppressed = true,
            _ => self.edit(key),
        }
    }

    fn edit(&mut self, key: Key) {
        let replaces_selection = matches!(key, Key::Char(_) | Key::Backspace | Key::Delete);
        if self.is_selected && replaces_selection {
            self.input.reset();
        }
        self.is_selected = false;
        self.is_completion_suppressed = !matches!(key, Key::Char(_));
        apply_editing_key(&mut self.input, key);
    }

    /// Inserts `text` at the cursor, or in place of the selection.
    pub fn paste(&mut self, text: &str) {
        if self.is_selected {
            self.input = Input::default();
        }
        self.is_selected = false;
        self.is_completion_suppressed = true;

        let pasted = printable(text.trim());
        let before: String = self.input.value().chars().take(self.input.cursor()).collect();
        let after = &self.input.value()[before.len()..];
        let cursor = self.input.cursor() + pasted.chars().count();
        self.input = Input::new(format!("{before}{pasted}{after}")).with_cursor(cursor);
    }

    pub fn render_unfocused(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let text = self.input.value().set_style(PLAIN.underlined());
        let line = Line::from_iter([text, self.placeholder_span(ui)]);
        Paragraph::new(line).style(ui.theme.faint.underlined()).render(area, buf);
    }

    /// Draws the text with any completion after it, scrolled to keep the cursor in view.
    pub fn render_focused(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let text_style = if self.is_selected { theme.selected } else { PLAIN.underlined() };
        let after_text = match self.completion() {
            Some(name) => {
                let rest: String = name.as_str().chars().skip(self.input.cursor()).collect();
                rest.set_style(theme.selected)
            }
            None => self.placeholder_span(ui),
        };
        let line = Line::from_iter([self.input.value().set_style(text_style), after_text]);
        let scroll = self.input.visual_scroll(usize::from(area.width).saturating_sub(1));
        Paragraph::new(line)
            .scroll((0, saturating_u16(scroll)))
            .style(theme.accent.not_bold().underlined())
            .render(area, buf);

        let caret_offset =
            saturating_u16(self.input.visual_cursor().saturating_sub(scroll)).min(area.width);
        ui.caret.set(Some(Position::new(area.x + caret_offset, area.y)));
    }

    /// The placeholder if there is no text, and otherwise nothing.
    fn placeholder_span(&self, ui: &Ui) -> Span<'_> {
        if self.input.value().is_empty() {
            self.placeholder.as_str().set_style(ui.theme.faint.underlined())
        } else {
            Span::default()
        }
    }
}
