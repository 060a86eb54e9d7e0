//! Rows of buttons, one line tall or boxed.

use crate::tui::ui::*;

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
        columns(&self.label) + 4
    }

    fn render(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let (edge, key, label) = match self.emphasis {
            Emphasis::Idle => (theme.faint, theme.faint, theme.faint),
            Emphasis::Normal => (theme.faint, theme.accent, PLAIN),
            Emphasis::Primary if area.height >= 3 => (theme.accent, theme.accent, theme.strong),
            Emphasis::Primary => (theme.selected, theme.selected, theme.selected),
        };
        if area.height >= 3 {
            boxed(edge, "", PLAIN).render(area, buf);
        } else {
            format!("[{:1$}]", "", area.width.saturating_sub(2).into())
                .set_style(edge)
                .render(area, buf);
        }
        let own_key = match self.target {
            Target::Command(command) => ui.keymap.key(command),
            Target::Count(count) => count.to_string(),
            _ => String::new(),
        };
        let space = if own_key.is_empty() || self.label.is_empty() { "" } else { " " };
        let text = Line::from_iter([
            own_key.set_style(key),
            format!("{space}{}", self.label).set_style(label),
        ]);
        let room = middle(inset(area, 1), cells(text.width()), 1);
        text.render(room, buf);
        ui.target(area, self.target);
    }
}

/// They share the width equally, so that no button moves when a label changes.
pub struct Buttons<'a>(pub &'a Ui<'a>, pub &'a [Button]);

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Buttons(ui, buttons) = self;
        let edge =
            |at: usize| area.x + cells((at * usize::from(area.width)).div_ceil(buttons.len()));
        for (at, button) in buttons.iter().enumerate() {
            button.render(ui, Rect { x: edge(at), width: edge(at + 1) - edge(at), ..area }, buf);
        }
    }
}
