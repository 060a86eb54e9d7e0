//! A list to choose from.

use ratatui::layout::Rect;

use super::{Host, frame, motion};
use crate::tui::{
    commands::{Command, Key},
    motion::Motion,
    surface::{Cut, Surface, Target, cells, span, window},
    theme::PLAIN,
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

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let key = |item: &Item<H>| match item.shortcut {
            Some(Shortcut::Command(command)) => format!(" {}", s.keymap.key(command)),
            Some(Shortcut::Number(number)) => format!(" {number}"),
            None => String::new(),
        };
        let keys: Vec<_> = self.items.iter().map(key).collect();
        let margin = keys.iter().map(|key| span(key) + 2).max().unwrap_or(0);
        let labels = self.items.iter().map(|item| span(&item.label).saturating_add(margin + 1));
        let columns = labels.chain([span(&self.title), 28]).max().unwrap_or(0);
        let (mut inside, foot) = frame(s, screen, &self.title, columns, cells(self.items.len()));
        let theme = s.theme;
        let shown = window(self.items.len(), self.selected, inside.height.into());
        if shown.len() < self.items.len() {
            let place = format!("{} of {} ", self.selected + 1, self.items.len());
            s.pen(foot).gap(1).hints(&[Command::Up, Command::Down], &place);
        }
        for index in shown {
            let row = inside.cut_top(1);
            let lit = |style| if index == self.selected { theme.selected } else { style };
            s.pen(row).column(margin, &keys[index], lit(theme.accent)).column(
                row.width,
                &self.items[index].label,
                lit(PLAIN),
            );
            s.target(row, Target::Row(index));
        }
    }
}
