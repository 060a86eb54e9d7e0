//! Finding a command by part of its name, or of what it does.

use tui_input::Input;

use super::{Host, edit_text, frame, motion};
use crate::{
    text::{listed, pad, searchable},
    tui::{
        commands::{Command, Key, Tab},
        motion::Motion,
        ui::*,
        widgets::{links::Links, list::ListView},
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

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let theme = ui.theme;
        let inner = frame(ui, "Find a command", Size::new(112, 18), Links::new(ui), screen, buf);
        let [line, list, explanation] = vertical![==1, *=1, ==2].spacing(1).areas(inner);
        Line::from_iter(["› ".set_style(theme.accent), self.typed.value().set_style(theme.strong)])
            .render(line, buf);
        let caret = line.x.saturating_add(2 + cells(self.typed.visual_cursor()));
        ui.caret.set(Some(Position::new(caret.min(line.right()), line.y)));
        let Some(chosen) = self.found.get(self.selected) else {
            return "No command has those words.".set_style(theme.faint).render(list, buf);
        };
        prose([chosen.command.sentence()]).style(theme.strong).render(explanation, buf);
        let row = |at: usize| {
            let Listing { command, elsewhere, menu } = self.found[at];
            let keys =
                menu.into_iter().chain([command]).filter_map(|own| ui.keymap.keys(own).first());
            Line::from_iter([
                pad(command.name(), 22).set_style(theme.strong),
                pad(&listed(keys, " "), 10).set_style(theme.accent),
                listed(elsewhere.map(|tab| format!("{tab:?}: ")), "").set_style(theme.faint),
                command.sentence().into(),
            ])
        };
        ListView { ui, length: self.found.len(), selected: self.selected, row }.render(list, buf);
    }
}
