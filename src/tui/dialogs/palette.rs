//! The command palette, which finds a command by part of its name or of what it does.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    macros::vertical,
    style::Styled,
    text::Line,
    widgets::Widget,
};
use tui_input::Input;

use super::{
    Host, apply_editing_key,
    popup::{list_motion, render_popup},
};
use crate::{
    text::{fold_for_search, join, pad_to_width, printable},
    tui::{
        commands::{Command, Key, Tab},
        motion::Motion,
        ui::{Ui, saturating_u16, width_in_cells, wrapped_paragraph},
        widgets::{links::Links, list::ListView},
    },
};

const PALETTE_SIZE: Size = Size::new(112, 18);
const NAME_WIDTH: usize = 22;
const KEYS_WIDTH: usize = 10;
const PROMPT: &str = "› ";
const MAX_PASTED_CHARACTERS: usize = 80;

/// A search box, and the commands that match it.
pub struct Palette {
    entries: Vec<PaletteEntry>,
    query: Input,
    /// The entries that match the query, with the best first.
    matches: Vec<PaletteEntry>,
    selected_index: usize,
}

/// A command that the palette can run.
#[derive(Clone, Copy)]
pub struct PaletteEntry {
    pub command: Command,
    /// The screen that running it switches to, if that is not the one in view.
    pub other_tab: Option<Tab>,
    /// If its key works only in a menu, the command that opens that menu.
    pub menu_command: Option<Command>,
}

impl PaletteEntry {
    /// The command's name, the keys to press for it, and what it does.
    fn to_line(self, ui: &Ui) -> Line<'static> {
        let commands_to_press = self.menu_command.into_iter().chain([self.command]);
        let keys = commands_to_press.filter_map(|command| ui.keymap.keys_of(command).first());
        let screen = match self.other_tab {
            Some(tab) => format!("{}: ", tab.title()),
            None => String::new(),
        };
        Line::from_iter([
            pad_to_width(self.command.name(), NAME_WIDTH).set_style(ui.theme.strong),
            pad_to_width(&join(keys, " "), KEYS_WIDTH).set_style(ui.theme.accent),
            screen.set_style(ui.theme.faint),
            self.command.sentence().into(),
        ])
    }
}

/// Where the words of a query are found in a command. The best match sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum MatchRank {
    WholeName,
    StartOfName,
    PartOfName,
    Sentence,
}

/// Returns `None` unless every word is in the command's name or in its sentence.
fn match_rank(command: Command, words: &[&str]) -> Option<MatchRank> {
    let name = command.name();
    let words_as_name = words.join("-");
    let sentence = fold_for_search(command.sentence());
    if name == words_as_name {
        Some(MatchRank::WholeName)
    } else if name.starts_with(&words_as_name) {
        Some(MatchRank::StartOfName)
    } else if words.iter().all(|word| name.contains(word)) {
        Some(MatchRank::PartOfName)
    } else if words.iter().all(|word| name.contains(word) || sentence.contains(word)) {
        Some(MatchRank::Sentence)
    } else {
        None
    }
}

impl Palette {
    /// Among equally good matches, those earlier in `entries` come first.
    pub fn new(entries: Vec<PaletteEntry>) -> Palette {
        Palette { matches: entries.clone(), entries, query: Input::default(), selected_index: 0 }
    }

    /// Returns the palette if it stays open.
    pub(super) fn handle_key(mut self, key: Key, host: &mut impl Host) -> Option<Palette> {
        if key == Key::Enter {
            let index = self.selected_index;
            return self.choose(index, host);
        }
        let is_editing_key = apply_editing_key(&mut self.query, key);
        if is_editing_key {
            self.search();
        } else if let Some(motion) = list_motion(key, host.keymap()) {
            self.scroll(motion);
        }
        Some(self)
    }

    /// Replaces the query with `text`.
    pub(super) fn paste(&mut self, text: &str) {
        let query = printable(text.trim()).chars().take(MAX_PASTED_CHARACTERS).collect();
        self.query = Input::new(query);
        self.search();
    }

    fn search(&mut self) {
        let query = fold_for_search(self.query.value());
        let words: Vec<&str> = query.split_whitespace().collect();
        self.matches = self.entries.clone();
        self.matches.retain(|entry| match_rank(entry.command, &words).is_some());
        self.matches.sort_by_cached_key(|entry| match_rank(entry.command, &words));
        self.selected_index = 0;
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        self.selected_index = motion.move_clamped(self.selected_index, self.matches.len());
    }

    /// Runs a matching command and closes the palette. Returns the palette if it has no such match.
    pub(super) fn choose(self, index: usize, host: &mut impl Host) -> Option<Palette> {
        let Some(entry) = self.matches.get(index) else { return Some(self) };
        host.run_command(entry.command);
        None
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let inner = render_popup(ui, "Find a command", PALETTE_SIZE, Links::new(ui), screen, buf);
        let [query_row, list_area, sentence_area] =
            vertical![==1, *=1, ==2].spacing(1).areas(inner);
        self.render_query(ui, query_row, buf);

        let Some(selected) = self.matches.get(self.selected_index) else {
            "No command has those words.".set_style(ui.theme.faint).render(list_area, buf);
            return;
        };
        wrapped_paragraph([selected.command.sentence()])
            .style(ui.theme.strong)
            .render(sentence_area, buf);
        let list = ListView {
            ui,
            length: self.matches.len(),
            selected: self.selected_index,
            row: |index: usize| self.matches[index].to_line(ui),
        };
        list.render(list_area, buf);
    }

    fn render_query(&self, ui: &Ui, row: Rect, buf: &mut Buffer) {
        let prompt = PROMPT.set_style(ui.theme.accent);
        let query = self.query.value().set_style(ui.theme.strong);
        Line::from_iter([prompt, query]).render(row, buf);

        let caret_x = row
            .x
            .saturating_add(width_in_cells(PROMPT) + saturating_u16(self.query.visual_cursor()));
        ui.caret.set(Some(Position::new(caret_x.min(row.right()), row.y)));
    }
}
