//! Rows of buttons, which are boxed if there is room and otherwise one line tall.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Styled},
    text::Line,
    widgets::Widget,
};

use crate::tui::{
    commands::Command,
    theme::{PLAIN, Theme},
    ui::{
        ClickTarget, Ui, centered_rect, inset_sides, rounded_block, saturating_u16, width_in_cells,
    },
};

const BOXED_HEIGHT: u16 = 3;
/// Beside its label a button has two edges, a key of one letter, and a space.
const WIDTH_BESIDE_LABEL: u16 = 4;

/// A label that can be clicked. A button for a command shows that command's key.
pub struct Button {
    label: String,
    target: ClickTarget,
    emphasis: Emphasis,
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    /// It would do nothing now.
    Dimmed,
    Normal,
    /// It is the likeliest next step.
    Primary,
}

/// The styles of a button's parts.
struct ButtonStyles {
    edge: Style,
    key: Style,
    label: Style,
}

impl ButtonStyles {
    fn uniform(style: Style) -> ButtonStyles {
        ButtonStyles { edge: style, key: style, label: style }
    }
}

impl Button {
    pub fn new(target: impl Into<ClickTarget>, label: impl Into<String>) -> Button {
        Button { label: label.into(), target: target.into(), emphasis: Emphasis::Normal }
    }

    /// Dims the button unless it would do something now. It can still be clicked.
    pub fn dimmed_unless(mut self, is_useful: bool) -> Button {
        if !is_useful {
            self.emphasis = Emphasis::Dimmed;
        }
        self
    }

    /// Makes the button stand out as the likeliest next step.
    pub fn primary(self) -> Button {
        Button { emphasis: Emphasis::Primary, ..self }
    }

    /// The width that the button needs.
    pub fn width(&self) -> u16 {
        width_in_cells(&self.label) + WIDTH_BESIDE_LABEL
    }

    fn styles(&self, theme: &Theme, is_boxed: bool) -> ButtonStyles {
        match self.emphasis {
            Emphasis::Dimmed => ButtonStyles::uniform(theme.faint),
            Emphasis::Normal => ButtonStyles { edge: theme.faint, key: theme.accent, label: PLAIN },
            Emphasis::Primary if is_boxed => {
                ButtonStyles { edge: theme.accent, key: theme.accent, label: theme.strong }
            }
            Emphasis::Primary => ButtonStyles::uniform(theme.selected),
        }
    }

    fn render(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let is_boxed = area.height >= BOXED_HEIGHT;
        let styles = self.styles(&ui.theme, is_boxed);
        if is_boxed {
            rounded_block(styles.edge, "", PLAIN).render(area, buf);
        } else {
            let inner_width = usize::from(area.width.saturating_sub(2));
            format!("[{:inner_width$}]", "").set_style(styles.edge).render(area, buf);
        }

        let key = match self.target {
            ClickTarget::Command(command) => ui.keymap.key_label(command),
            ClickTarget::LeaveAndMiss => ui.keymap.key_label(Command::Miss),
            ClickTarget::Count(count) => count.to_string(),
            _ => String::new(),
        };
        let space = if key.is_empty() || self.label.is_empty() { "" } else { " " };
        let text = Line::from_iter([
            key.set_style(styles.key),
            format!("{space}{}", self.label).set_style(styles.label),
        ]);
        let text_area = centered_rect(inset_sides(area, 1), saturating_u16(text.width()), 1);
        text.render(text_area, buf);
        ui.make_clickable(area, self.target);
    }
}

/// A row of buttons. They share the width equally, so that no button moves when a label changes.
pub struct ButtonRow<'a>(pub &'a Ui<'a>, pub &'a [Button]);

impl Widget for ButtonRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ButtonRow(ui, buttons) = self;
        let mut left = area.x;
        for (index, button) in buttons.iter().enumerate() {
            let width_so_far = ((index + 1) * usize::from(area.width)).div_ceil(buttons.len());
            let right = area.x + saturating_u16(width_so_far);
            button.render(ui, Rect { x: left, width: right - left, ..area }, buf);
            left = right;
        }
    }
}
