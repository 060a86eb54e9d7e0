//! Text to read: help, definitions, a recap, a report.

use ratatui::layout::Rect;

use super::{Host, frame};
use crate::{
    text::wrap,
    tui::{
        commands::{Command, Key, Scope},
        motion::Motion,
        surface::{Surface, cells},
        theme::PLAIN,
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

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let (mut inside, foot) = frame(s, screen, &self.title, COLUMNS, cells(self.lines.len()));
        let theme = s.theme;
        let hidden = self.lines.len().saturating_sub(inside.height.into());
        let mut pen = s.pen(foot);
        if self.copy.is_some() {
            pen.gap(1).hint(Command::Copy, "copy").gap(1);
        }
        if self.top.min(hidden) > 0 {
            pen.gap(1).hint(Command::PageUp, "back").gap(1);
        }
        if self.top < hidden {
            pen.gap(1).hint(Command::PageDown, "more").gap(1);
        }
        for line in self.lines.iter().skip(self.top.min(hidden)).take(inside.height.into()) {
            let mut pen = s.line(&mut inside);
            match line {
                PageLine::Heading(text) => pen.put(text, theme.strong),
                PageLine::Text(text) => pen.put(text, PLAIN),
                PageLine::Term(term, text) => {
                    pen.column(TERM, &format!("{term} "), theme.accent).put(text, PLAIN)
                }
            };
        }
    }
}
