//! A choice among a few options, of which one shows at a time.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Styled,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    text::{clip_to_width, fold_case},
    tui::{commands::Key, motion::Motion, theme::PLAIN, ui::Ui},
};

/// There is an arrow and a space on each side of the option.
const ARROWS_WIDTH: usize = 4;

/// The contents of a choice field.
pub struct ChoiceInput {
    pub labels: Vec<String>,
    pub chosen_index: usize,
}

impl ChoiceInput {
    /// The label of the chosen option.
    pub fn text(&self) -> &str {
        self.labels.get(self.chosen_index).map_or("", String::as_str)
    }

    pub fn handle_key(&mut self, key: Key) {
        match key {
            Key::Left => self.step(Motion::Back),
            Key::Right | Key::Char(' ') => self.step(Motion::Forward),
            Key::Char(letter) => self.choose_next_starting_with(letter),
            Key::Backspace | Key::Delete | Key::Home => self.chosen_index = 0,
            _ => {}
        }
    }

    /// Chooses a neighbouring option. The first follows the last.
    pub fn step(&mut self, motion: Motion) {
        self.chosen_index = motion.move_wrapping(self.chosen_index, self.labels.len());
    }

    fn choose_next_starting_with(&mut self, letter: char) {
        let initial = fold_case(&letter.to_string());
        let option_count = self.labels.len();
        for distance in 1..=option_count {
            let index = (self.chosen_index + distance) % option_count;
            if fold_case(&self.labels[index]).starts_with(&initial) {
                self.chosen_index = index;
                return;
            }
        }
    }

    pub fn render(&self, ui: &Ui, is_focused: bool, area: Rect, buf: &mut Buffer) {
        let arrow_style = if is_focused { ui.theme.accent } else { ui.theme.faint };
        let text_style = if is_focused { ui.theme.selected } else { PLAIN };
        let text = clip_to_width(self.text(), usize::from(area.width).saturating_sub(ARROWS_WIDTH));
        let line = Line::from_iter([
            "‹ ".set_style(arrow_style),
            Span::styled(text, text_style),
            " ›".set_style(arrow_style),
        ]);
        line.render(area, buf);
    }
}
