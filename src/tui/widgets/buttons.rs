//! Rows of buttons, one line tall or boxed.

use ratatui::layout::Rect;

use crate::tui::{
    keymap::Action,
    surface::{Cut, Surface, span},
    theme::PLAIN,
};

pub struct Button {
    pub key: String,
    pub label: String,
    pub action: Action,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// It would do nothing now.
    Idle,
    Normal,
    /// The likeliest next step.
    Primary,
}

impl Button {
    pub fn new(
        key: impl Into<String>,
        label: impl Into<String>,
        action: impl Into<Action>,
    ) -> Button {
        Button {
            key: key.into(),
            label: label.into(),
            action: action.into(),
            emphasis: Emphasis::Normal,
        }
    }

    pub fn when(self, works: bool) -> Button {
        Button { emphasis: if works { self.emphasis } else { Emphasis::Idle }, ..self }
    }

    pub fn primary(self) -> Button {
        Button { emphasis: Emphasis::Primary, ..self }
    }

    fn view(&self, s: &mut Surface, area: Rect) {
        let theme = s.theme;
        let (edge, key, label) = match self.emphasis {
            Emphasis::Idle => (theme.faint, theme.faint, theme.faint),
            Emphasis::Normal => (theme.faint, theme.accent, PLAIN),
            Emphasis::Primary if area.height >= 3 => (theme.accent, theme.accent, theme.strong),
            Emphasis::Primary => (theme.selected, theme.selected, theme.selected),
        };
        let inside = if area.height >= 3 {
            s.boxed(area, edge, "", PLAIN)
        } else {
            s.pen(area)
                .put("[", edge)
                .column(area.width.saturating_sub(2), "", edge)
                .put("]", edge);
            area.padded(1)
        };
        let space = if self.key.is_empty() || self.label.is_empty() { "" } else { " " };
        let text = format!("{space}{}", self.label);
        s.pen(inside.middle(span(&self.key) + span(&text), 1))
            .put(&self.key, key)
            .put(&text, label);
        s.target(area, self.action);
    }
}

/// Shares the width of `area` equally, so that no button moves when a label changes.
pub fn row(s: &mut Surface, mut area: Rect, buttons: &[Button]) {
    for (remaining, button) in (1..=buttons.len() as u16).rev().zip(buttons) {
        button.view(s, area.cut_left(area.width.div_ceil(remaining)));
    }
}
