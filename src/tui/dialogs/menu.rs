//! A list to choose from.

use ratatui::layout::Rect;

use super::{Action, frame};
use crate::tui::{
    context::Context,
    keymap::{Key, THROUGH_A_LIST},
    surface::{Cut, Surface, cells, span, window},
    theme::PLAIN,
};

pub struct Menu {
    title: String,
    items: Vec<Item>,
    selected: usize,
}

struct Item {
    key: Option<char>,
    label: String,
    deed: Box<dyn FnOnce(&mut Context)>,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Menu {
        Menu { title: title.into(), items: Vec::new(), selected: 0 }
    }

    pub fn item(
        &mut self,
        key: impl Into<Option<char>>,
        label: impl Into<String>,
        deed: impl FnOnce(&mut Context) + 'static,
    ) {
        self.items.push(Item { key: key.into(), label: label.into(), deed: Box::new(deed) });
    }

    /// An item whose key is its number in the list, while there are digits to go round.
    pub fn numbered(
        &mut self,
        label: impl Into<String>,
        deed: impl FnOnce(&mut Context) + 'static,
    ) {
        let number = self
            .items
            .iter()
            .filter(|item| item.key.is_none_or(|key| key.is_ascii_digit()))
            .count();
        self.item(
            u32::try_from(number + 1).ok().and_then(|n| char::from_digit(n, 10)),
            label,
            deed,
        );
    }

    pub(super) fn press(&self, key: Key) -> Option<Action> {
        match key.folded() {
            Key::Enter => Some(Action::Choose(self.selected)),
            Key::Char(key) => {
                self.items.iter().position(|item| item.key == Some(key)).map(Action::Choose)
            }
            key => THROUGH_A_LIST.contains(&key).then(|| Action::Move(key.motion())),
        }
    }

    pub(super) fn update(mut self, action: Action, cx: &mut Context) -> Option<Menu> {
        match action {
            Action::Choose(index) if index < self.items.len() => {
                (self.items.swap_remove(index).deed)(cx);
                return None;
            }
            Action::Move(motion) => self.selected = motion.around(self.selected, self.items.len()),
            _ => {}
        }
        Some(self)
    }

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let labels = self.items.iter().map(|item| span(&item.label).saturating_add(5));
        let columns = labels.chain([span(&self.title), 28]).max().unwrap_or(0);
        let (mut inside, foot) = frame(s, screen, &self.title, columns, cells(self.items.len()));
        let (theme, shown) =
            (s.theme, window(self.items.len(), self.selected, inside.height.into()));
        if shown.len() < self.items.len() {
            s.pen(foot).put(&format!(" ↑↓ {} of {} ", self.selected + 1, self.items.len()), PLAIN);
        }
        for index in shown {
            let (Item { key, label, .. }, row) = (&self.items[index], inside.cut_top(1));
            let (key_style, style) = if index == self.selected {
                (theme.selected, theme.selected)
            } else {
                (theme.accent, PLAIN)
            };
            let key = format!(" {}", key.unwrap_or(' '));
            s.pen(row).column(4, &key, key_style).column(row.width, label, style);
            s.target(row, Action::Choose(index));
        }
    }
}
