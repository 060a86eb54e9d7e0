//! Rows of buttons, one line tall or boxed.

use ratatui::layout::Rect;

use crate::tui::{
    surface::{Cut, Surface, Target, span},
    theme::PLAIN,
};

pub struct Button {
    label: String,
    /// A command is shown with its key.
    target: Target,
    emphasis: Emphasis,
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
    pub fn new(target: impl Into<Target>, label: impl Into<String>) -> Button {
        Button { label: label.into(), target: target.into(), emphasis: Emphasis::Normal }
    }

    pub fn when(self, works: bool) -> Button {
        Button { emphasis: if works { self.emphasis } else { Emphasis::Idle }, ..self }
    }

    pub fn primary(self) -> Button {
        Button { emphasis: Emphasis::Primary, ..self }
    }

    /// What it needs with its edges and a key of one letter.
    pub fn width(&self) -> u16 {
        span(&self.label) + 4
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
        let own_key = match self.target {
            Target::Command(command) => s.keymap.key(command),
            Target::Count(count) => count.to_string(),
            _ => String::new(),
        };
        let space = if own_key.is_empty() || self.label.is_empty() { "" } else { " " };
        let text = format!("{space}{}", self.label);
        s.pen(inside.middle(span(&own_key) + span(&text), 1)).put(&own_key, key).put(&text, label);
        s.target(area, self.target);
    }
}

/// Shares the width of `area` equally, so that no button moves when a label changes.
pub fn row(s: &mut Surface, mut area: Rect, buttons: &[Button]) {
    for (remaining, button) in (1..=buttons.len() as u16).rev().zip(buttons) {
        button.view(s, area.cut_left(area.width.div_ceil(remaining)));
    }
}
