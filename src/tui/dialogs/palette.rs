//! Finding a command by part of its name, or of what it does.

use ratatui::layout::{Position, Rect};
use tui_input::Input;

use super::{Host, edit_text, frame, motion};
use crate::{
    text::searchable,
    tui::{
        commands::{Command, Key, Tab},
        motion::Motion,
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
    },
};

pub struct Palette {
    all: Vec<Listing>,
    typed: Input,
    /// Those that match what has been typed, the best first.
    found: Vec<Listing>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub struct Listing {
    pub command: Command,
    /// The screen that running it goes to, if that is not the one in view.
    pub elsewhere: Option<Tab>,
    /// The command that opens the menu that its key works in.
    pub menu: Option<Command>,
}

/// How well a command answers what was typed, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    WholeName,
    StartOfName,
    PartOfName,
    Sentence,
}

fn fit(command: Command, words: &[&str]) -> Option<Fit> {
    let name = command.name();
    let typed = words.join("-");
    let sentence = searchable(command.sentence());
    if name == typed {
        Some(Fit::WholeName)
    } else if name.starts_with(&typed) {
        Some(Fit::StartOfName)
    } else if words.iter().all(|word| name.contains(word)) {
        Some(Fit::PartOfName)
    } else {
        words
            .iter()
            .all(|word| name.contains(word) || sentence.contains(word))
            .then_some(Fit::Sentence)
    }
}

impl Palette {
    /// Among equal matches, those earlier in `all` come first.
    pub fn new(all: Vec<Listing>) -> Palette {
        Palette { found: all.clone(), all, typed: Input::default(), selected: 0 }
    }

    pub(super) fn press(mut self, key: Key, host: &mut impl Host) -> Option<Palette> {
        if key == Key::Enter {
            let selected = self.selected;
            return self.choose(selected, host);
        } else if edit_text(&mut self.typed, key) {
            self.search();
        } else if let Some(motion) = motion(key, host.keymap()) {
            self.scroll(motion);
        }
        Some(self)
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.typed = Input::new(crate::text::printable(text.trim()).chars().take(80).collect());
        self.search();
    }

    fn search(&mut self) {
        let typed = searchable(self.typed.value());
        let words: Vec<_> = typed.split_whitespace().collect();
        self.found = self.all.clone();
        self.found.retain(|listing| fit(listing.command, &words).is_some());
        self.found.sort_by_cached_key(|listing| fit(listing.command, &words));
        self.selected = 0;
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        self.selected = motion.from(self.selected, self.found.len());
    }

    pub(super) fn choose(self, index: usize, host: &mut impl Host) -> Option<Palette> {
        let Some(listing) = self.found.get(index) else { return Some(self) };
        host.run(listing.command);
        None
    }

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let columns = screen.width.saturating_sub(4).min(112);
        let (mut inside, _) = frame(s, screen, "Find a command", columns, 18);
        let theme = s.theme;
        let line = inside.cut_top(2);
        s.pen(line).put("› ", theme.accent).put(self.typed.value(), theme.strong);
        let caret = line.x.saturating_add(2 + cells(self.typed.visual_cursor()));
        s.caret = Some(Position::new(caret.min(line.right()), line.y));
        let mut explanation = inside.cut_bottom(3).cut_bottom(2);
        let Some(chosen) = self.found.get(self.selected) else {
            return s.paragraph(&mut inside, "No command has those words.", theme.faint);
        };
        s.paragraph(&mut explanation, chosen.command.sentence(), theme.strong);
        for index in window(self.found.len(), self.selected, inside.height.into()) {
            let (Listing { command, elsewhere, menu }, row) =
                (self.found[index], inside.cut_top(1));
            let lit = |style| if index == self.selected { theme.selected } else { style };
            let keys =
                menu.into_iter().chain([command]).filter(|&own| !s.keymap.keys(own).is_empty());
            let keys: Vec<_> = keys.map(|own| s.keymap.key(own)).collect();
            let place = elsewhere.map(|tab| format!("{tab:?}: ")).unwrap_or_default();
            s.pen(row)
                .column(23, &format!(" {}", command.name()), lit(theme.strong))
                .column(10, &keys.join(" "), lit(theme.accent))
                .put(&place, lit(theme.faint))
                .column(row.width, command.sentence(), lit(PLAIN));
            s.target(row, Target::Row(index));
        }
    }
}
