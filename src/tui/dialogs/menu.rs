//! A dialog with a list to choose one item from.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Styled,
    text::Line,
    widgets::Widget,
};

use super::{
    Host,
    popup::{list_motion, render_popup},
};
use crate::{
    text::pad_to_width,
    tui::{
        commands::{Command, Key, Keymap},
        motion::Motion,
        ui::{Ui, saturating_u16, width_in_cells},
        widgets::{links::Links, list::ListView},
    },
};

const MIN_WIDTH: u16 = 28;
/// The columns between the longest shortcut and the labels.
const SHORTCUT_GAP: u16 = 2;
/// Only the digits from 1 to 9 can be shortcuts.
const LAST_SHORTCUT_NUMBER: u8 = 9;

/// A menu whose items act on a [`Host`] of type `H`.
pub struct Menu<H> {
    title: String,
    items: Vec<MenuItem<H>>,
    selected_index: usize,
    /// How many items have a number as their shortcut.
    numbered_count: u8,
}

/// One row of a menu, and what choosing it does.
struct MenuItem<H> {
    shortcut: Option<Shortcut>,
    label: String,
    action: Box<dyn FnOnce(&mut H)>,
}

/// The key that chooses an item at once.
#[derive(Clone, Copy)]
enum Shortcut {
    /// Any key of this command.
    Command(Command),
    Number(u8),
}

impl Shortcut {
    fn matches(self, key: Key, keymap: &Keymap) -> bool {
        match self {
            Shortcut::Command(command) => keymap.keys_of(command).contains(&key.to_lowercase()),
            Shortcut::Number(number) => keymap.menu_number_for(key) == Some(number),
        }
    }
}

impl<H> MenuItem<H> {
    /// This is empty for an item without a shortcut.
    fn shortcut_label(&self, keymap: &Keymap) -> String {
        match self.shortcut {
            Some(Shortcut::Command(command)) => keymap.key_label(command),
            Some(Shortcut::Number(number)) => number.to_string(),
            None => String::new(),
        }
    }
}

impl<H: Host> Menu<H> {
    pub fn new(title: impl Into<String>) -> Menu<H> {
        Menu { title: title.into(), items: Vec::new(), selected_index: 0, numbered_count: 0 }
    }

    /// Adds an item without a shortcut.
    pub fn add_item(&mut self, label: impl Into<String>, action: impl FnOnce(&mut H) + 'static) {
        self.push(None, label.into(), action);
    }

    /// Adds an item that runs a command, and has that command's keys.
    pub fn add_command(&mut self, command: Command, label: impl Into<String>) {
        let shortcut = Shortcut::Command(command);
        self.push(Some(shortcut), label.into(), move |host| host.run_command(command));
    }

    /// Adds an item whose shortcut is the next digit, or which has none once they have run out.
    pub fn add_numbered_item(
        &mut self,
        label: impl Into<String>,
        action: impl FnOnce(&mut H) + 'static,
    ) {
        if self.numbered_count < LAST_SHORTCUT_NUMBER {
            self.numbered_count += 1;
            self.push(Some(Shortcut::Number(self.numbered_count)), label.into(), action);
        } else {
            self.add_item(label, action);
        }
    }

    fn push(
        &mut self,
        shortcut: Option<Shortcut>,
        label: String,
        action: impl FnOnce(&mut H) + 'static,
    ) {
        self.items.push(MenuItem { shortcut, label, action: Box::new(action) });
    }

    /// Returns the menu if it stays open.
    pub(super) fn handle_key(mut self, key: Key, host: &mut H) -> Option<Self> {
        if let Some(index) = self.index_chosen_by(key, host.keymap()) {
            return self.choose(index, host);
        }
        if let Some(motion) = list_motion(key, host.keymap()) {
            self.selected_index = motion.move_wrapping(self.selected_index, self.items.len());
        }
        Some(self)
    }

    fn index_chosen_by(&self, key: Key, keymap: &Keymap) -> Option<usize> {
        if key == Key::Enter {
            return Some(self.selected_index);
        }
        self.items
            .iter()
            .position(|item| item.shortcut.is_some_and(|shortcut| shortcut.matches(key, keymap)))
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        self.selected_index = motion.move_clamped(self.selected_index, self.items.len());
    }

    /// Runs an item's action and closes the menu. Returns the menu if it has no such item.
    pub(super) fn choose(mut self, index: usize, host: &mut H) -> Option<Self> {
        if index >= self.items.len() {
            return Some(self);
        }
        let item = self.items.swap_remove(index);
        (item.action)(host);
        None
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let shortcuts: Vec<String> =
            self.items.iter().map(|item| item.shortcut_label(ui.keymap)).collect();
        let widest_shortcut =
            shortcuts.iter().map(|shortcut| width_in_cells(shortcut)).max().unwrap_or(0);
        let indent = if widest_shortcut == 0 { 0 } else { widest_shortcut + SHORTCUT_GAP };
        let widest_label =
            self.items.iter().map(|item| width_in_cells(&item.label)).max().unwrap_or(0);
        let width =
            widest_label.saturating_add(indent).max(width_in_cells(&self.title)).max(MIN_WIDTH);

        let size = Size::new(width, saturating_u16(self.items.len()));
        let inner = render_popup(ui, &self.title, size, Links::new(ui), screen, buf);
        let list = ListView {
            ui,
            length: self.items.len(),
            selected: self.selected_index,
            row: |index: usize| {
                let shortcut =
                    pad_to_width(&shortcuts[index], indent.into()).set_style(ui.theme.accent);
                Line::from_iter([shortcut, self.items[index].label.as_str().into()])
            },
        };
        list.render(inner, buf);
    }
}
