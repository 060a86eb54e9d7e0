//! A list to choose from.

use super::{Host, frame, motion};
use crate::{
    text::pad,
    tui::{
        commands::{Command, Key},
        motion::Motion,
        ui::*,
        widgets::{links::Links, list::ListView},
    },
};

pub struct Menu<H> {
    title: String,
    items: Vec<Item<H>>,
    selected: usize,
}

struct Item<H> {
    shortcut: Option<Shortcut>,
    label: String,
    when_chosen: Box<dyn FnOnce(&mut H)>,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Command(Command),
    Number(u8),
}

impl<H: Host> Menu<H> {
    pub fn new(title: impl Into<String>) -> Menu<H> {
        Menu { title: title.into(), items: Vec::new(), selected: 0 }
    }

    fn add(
        &mut self,
        shortcut: Option<Shortcut>,
        label: String,
        when_chosen: impl FnOnce(&mut H) + 'static,
    ) {
        self.items.push(Item { shortcut, label, when_chosen: Box::new(when_chosen) });
    }

    pub fn item(&mut self, label: impl Into<String>, when_chosen: impl FnOnce(&mut H) + 'static) {
        self.add(None, label.into(), when_chosen);
    }

    /// An item that runs a command, and has its keys.
    pub fn command(&mut self, command: Command, label: impl Into<String>) {
        self.add(Some(Shortcut::Command(command)), label.into(), move |host| host.run(command));
    }

    /// An item whose key is its number in the list, while there are digits to go round.
    pub fn numbered(
        &mut self,
        label: impl Into<String>,
        when_chosen: impl FnOnce(&mut H) + 'static,
    ) {
        let taken =
            self.items.iter().filter(|item| matches!(item.shortcut, Some(Shortcut::Number(_))));
        self.add((1..=9).nth(taken.count()).map(Shortcut::Number), label.into(), when_chosen);
    }

    pub(super) fn press(mut self, key: Key, host: &mut H) -> Option<Self> {
        let keymap = host.keymap();
        let has_key = |item: &Item<H>| match item.shortcut {
            Some(Shortcut::Command(command)) => keymap.keys(command).contains(&key.folded()),
            Some(Shortcut::Number(number)) => keymap.number(key) == Some(number),
            None => false,
        };
        let selected = (key == Key::Enter).then_some(self.selected);
        if let Some(index) = selected.or(self.items.iter().position(has_key)) {
            return self.choose(index, host);
        }
        if let Some(motion) = motion(key, keymap) {
            self.selected = motion.around(self.selected, self.items.len());
        }
        Some(self)
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        self.selected = motion.from(self.selected, self.items.len());
    }

    pub(super) fn choose(mut self, index: usize, host: &mut H) -> Option<Self> {
        if index >= self.items.len() {
            return Some(self);
        }
        (self.items.swap_remove(index).when_chosen)(host);
        None
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let keys = self.items.iter().map(|item| match item.shortcut {
            Some(Shortcut::Command(command)) => ui.keymap.key(command),
            Some(Shortcut::Number(number)) => number.to_string(),
            None => String::new(),
        });
        let keys = Vec::from_iter(keys);
        let margin =
            keys.iter().map(|key| columns(key) + 2).filter(|&own| own > 2).max().unwrap_or(0);
        let labels = self.items.iter().map(|item| columns(&item.label).saturating_add(margin));
        let size =
            Size::new(labels.fold(columns(&self.title).max(28), u16::max), cells(self.items.len()));
        let inner = frame(ui, &self.title, size, Links::new(ui), screen, buf);
        let row = |at: usize| {
            let key = pad(&keys[at], margin.into()).set_style(ui.theme.accent);
            Line::from_iter([key, self.items[at].label.as_str().into()])
        };
        ListView { ui, length: self.items.len(), selected: self.selected, row }.render(inner, buf);
    }
}
