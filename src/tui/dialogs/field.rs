//! One field of a form, which holds either text or a choice.

use ratatui::{buffer::Buffer, layout::Rect, macros::horizontal, style::Styled, widgets::Widget};

use super::{choice_input::ChoiceInput, text_input::TextInput, typed::InputKind};
use crate::{
    limits::{self, Limit, OverLimit},
    text::Name,
    tui::{
        commands::{Key, Keymap},
        motion::Motion,
        theme::PLAIN,
        ui::Ui,
    },
};

const LABEL_WIDTH: u16 = 11;

/// A label, and the value that the user edits beside it.
pub struct Field {
    label: String,
    value_width: u16,
    contents: Contents,
    input_kind: InputKind,
    length_limit: Limit,
    /// This is shown at the foot of the form while the field has the focus.
    help_text: String,
    /// What the field held before anything was typed.
    initial_text: String,
}

/// What a field holds.
pub(super) enum Contents {
    Text(TextInput),
    Choice(ChoiceInput),
}

impl Field {
    pub(super) fn new(
        label: &str,
        value_width: u16,
        contents: Contents,
        input_kind: InputKind,
    ) -> Field {
        let mut field = Field {
            label: label.into(),
            value_width,
            contents,
            input_kind,
            length_limit: limits::NAME,
            help_text: String::new(),
            initial_text: String::new(),
        };
        field.initial_text = field.text().into();
        field
    }

    /// Sets what the foot of the form says while this field has the focus.
    pub fn set_help(&mut self, help_text: impl Into<String>) -> &mut Field {
        self.help_text = help_text.into();
        self
    }

    /// Sets what a text field shows while it is empty.
    pub fn set_placeholder(&mut self, placeholder: impl Into<String>) -> &mut Field {
        if let Contents::Text(input) = &mut self.contents {
            input.placeholder = placeholder.into();
        }
        self
    }

    /// Makes room for a note or a path. Any other field takes only as much as a name.
    pub fn allow_long_text(&mut self) -> &mut Field {
        self.length_limit = limits::CELL;
        self
    }

    /// Sets the names that a text field completes to, with the likeliest first.
    pub fn set_completions(&mut self, names: &[Name]) -> &mut Field {
        if let Contents::Text(input) = &mut self.contents {
            input.known_names = names.to_vec();
        }
        self
    }

    /// Replaces the text, as if the user had typed it.
    pub fn set_text(&mut self, text: &str) {
        if let Contents::Text(input) = &mut self.contents {
            input.set_text(text);
        }
    }

    /// Replaces the text, unless the user has changed it. A suggestion does not count as an edit.
    pub fn suggest(&mut self, value: Option<impl ToString>) {
        if !self.is_edited() {
            let text = value.map(|value| value.to_string()).unwrap_or_default();
            self.set_text(&text);
            self.initial_text = text;
        }
    }

    /// Whether the field differs from how it started, or from the last suggestion.
    pub fn is_edited(&self) -> bool {
        self.text() != self.initial_text
    }

    /// What has been typed, or the label of what has been chosen.
    pub(super) fn text(&self) -> &str {
        match &self.contents {
            Contents::Text(input) => input.text(),
            Contents::Choice(choice) => choice.text(),
        }
    }

    pub(super) fn help_text(&self) -> &str {
        &self.help_text
    }

    /// The index of the chosen option, if this is a choice.
    pub(super) fn chosen_index(&self) -> Option<usize> {
        match &self.contents {
            Contents::Text(_) => None,
            Contents::Choice(choice) => Some(choice.chosen_index),
        }
    }

    pub(super) fn check_room_for(&self, addition: &str) -> Result<(), OverLimit> {
        match &self.contents {
            Contents::Text(input) => input.check_room_for(addition, self.length_limit),
            Contents::Choice(_) => self.length_limit.check_letters(addition),
        }
    }

    pub(super) fn has_completion(&self) -> bool {
        matches!(&self.contents, Contents::Text(input) if input.completion().is_some())
    }

    pub(super) fn accept_completion(&mut self) {
        if let Contents::Text(input) = &mut self.contents {
            input.accept_completion();
        }
    }

    pub(super) fn select_all(&mut self) {
        if let Contents::Text(input) = &mut self.contents {
            input.select_all();
        }
    }

    /// In a field for numbers, turns a key that marks a pin into that pin's digit.
    pub(super) fn translate_key(&self, key: Key, keymap: &Keymap) -> Key {
        match self.input_kind {
            InputKind::Text => key,
            InputKind::DigitsAndDashes if key == Key::Char('-') => key,
            InputKind::Digits | InputKind::DigitsAndDashes => {
                keymap.digit_for(key).map_or(key, Key::Char)
            }
        }
    }

    pub(super) fn handle_key(&mut self, key: Key) {
        match &mut self.contents {
            Contents::Text(input) => input.handle_key(key),
            Contents::Choice(choice) => choice.handle_key(key),
        }
    }

    /// A click on a choice moves it on to its next option.
    pub(super) fn handle_click(&mut self) {
        if let Contents::Choice(choice) = &mut self.contents {
            choice.step(Motion::Forward);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Contents::Text(input) = &mut self.contents {
            input.paste(text);
        }
    }

    /// The width of the label and the value together.
    pub(super) fn width(&self) -> u16 {
        self.label_width() + self.value_width
    }

    fn label_width(&self) -> u16 {
        if self.label.is_empty() { 0 } else { LABEL_WIDTH }
    }

    pub(super) fn render(&self, ui: &Ui, is_focused: bool, area: Rect, buf: &mut Buffer) {
        let [label_area, value_area] = horizontal![==self.label_width(), *=1].areas(area);
        let label_style = if is_focused { ui.theme.accent } else { PLAIN };
        self.label.as_str().set_style(label_style).render(label_area, buf);
        match &self.contents {
            Contents::Text(input) if is_focused => input.render_focused(ui, value_area, buf),
            Contents::Text(input) => input.render_unfocused(ui, value_area, buf),
            Contents::Choice(choice) => choice.render(ui, is_focused, value_area, buf),
        }
    }
}
