//! Text to read: help, definitions, a recap, a report.

use super::{Host, frame};
use crate::{
    text::{pad, wrap},
    tui::{
        commands::{Command, Key, Scope},
        motion::Motion,
        ui::*,
        widgets::{links::Links, list::scrollbar},
    },
};

const COLUMNS: u16 = 74;
const TERM: u16 = 15;
/// The rows that fit on the smallest screen. Scrolling stops with this many in view.
const FEWEST_ROWS: usize = 20;

pub struct Page {
    title: String,
    lines: Vec<PageLine>,
    top: usize,
    /// The text as it goes to the clipboard, if it can.
    copy: Option<String>,
}

enum PageLine {
    Heading(String),
    Text(String),
    Term(String, String),
}

impl Page {
    pub fn new(title: impl Into<String>) -> Page {
        Page { title: title.into(), lines: Vec::new(), top: 0, copy: None }
    }

    /// A page of these lines that one key puts on the clipboard.
    pub fn to_copy(title: impl Into<String>, lines: &[String]) -> Page {
        let mut page = Page { copy: Some(lines.join("\n")), ..Page::new(title) };
        for line in lines {
            page.text(line);
        }
        page
    }

    pub fn heading(&mut self, text: &str) {
        if !self.lines.is_empty() {
            self.text("");
        }
        self.lines.push(PageLine::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl AsRef<str>) {
        self.lines.extend(
            wrap(text.as_ref(), COLUMNS.into()).into_iter().map(|line| PageLine::Text(line.into())),
        );
    }

    pub fn term(&mut self, mut term: &str, meaning: &str) {
        for line in wrap(meaning, (COLUMNS - TERM).into()) {
            self.lines.push(PageLine::Term(std::mem::take(&mut term).into(), line.into()));
        }
    }

    /// The keys that would ask for help or quit only close it.
    pub(super) fn press(self, key: Key, host: &mut impl Host) -> Option<Page> {
        let keymap = host.keymap();
        match (key, keymap.command(Scope::Page, key), keymap.command(Scope::Everywhere, key)) {
            (_, Some(command), _) => Some(self.run(command, host)),
            (Key::Char(' '), ..) => Some(self.run(Command::PageDown, host)),
            (Key::Enter, ..) | (.., Some(Command::Help | Command::Quit)) => None,
            _ => Some(self),
        }
    }

    pub(super) fn run(mut self, command: Command, host: &mut impl Host) -> Page {
        if let Some(motion) = Motion::down_a_list(command) {
            self.scroll(motion);
        } else if let (Command::Copy, Some(text)) = (command, &self.copy) {
            host.copy(text.clone());
        }
        self
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        self.top = motion.from(self.top, self.lines.len().saturating_sub(FEWEST_ROWS) + 1);
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let hidden = self.lines.len().saturating_sub(usize::from(screen.height) - 4);
        let top = self.top.min(hidden);
        let hints = [
            (self.copy.is_some(), Command::Copy, "copy"),
            (top > 0, Command::PageUp, "back"),
            (top < hidden, Command::PageDown, "more"),
        ];
        let hints = hints.into_iter().filter(|&(works, ..)| works);
        let hints =
            hints.fold(Links::new(ui), |links, (_, command, label)| links.hint(command, label));
        let inner =
            frame(ui, &self.title, Size::new(COLUMNS, cells(self.lines.len())), hints, screen, buf);
        let shown = top..self.lines.len().min(top + usize::from(inner.height));
        let lines = self.lines[shown.clone()].iter().map(|line| match line {
            PageLine::Heading(text) => Line::styled(text, ui.theme.strong),
            PageLine::Text(text) => Line::raw(text),
            PageLine::Term(term, text) => {
                let term = pad(term, usize::from(TERM) - 1).set_style(ui.theme.accent);
                Line::from_iter([term, " ".into(), text.into()])
            }
        });
        Paragraph::new(Text::from_iter(lines)).render(inner, buf);
        scrollbar(ui, shown, self.lines.len(), inner.outer(Margin::new(1, 0)), buf);
    }
}
