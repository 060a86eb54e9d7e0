//! A dialog with text to read, such as the help, definitions or a recap.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    style::Styled,
    text::{Line, Text},
    widgets::{Paragraph, Widget},
};

use super::{
    Host,
    popup::{RESERVED_ROWS, render_popup},
};
use crate::{
    text::{pad_to_width, wrap},
    tui::{
        commands::{Command, Key, Scope},
        motion::Motion,
        ui::{Ui, saturating_u16},
        widgets::{links::Links, list::render_scrollbar},
    },
};

const PAGE_WIDTH: u16 = 74;
/// The width of the column of terms, with the space after it.
const TERM_WIDTH: u16 = 15;
/// The rows that fit on the smallest screen. Scrolling stops with this many in view.
const FEWEST_VISIBLE_ROWS: usize = 20;

/// Text that scrolls. It is wrapped as it is added.
pub struct TextPage {
    title: String,
    lines: Vec<PageLine>,
    /// How many lines have been scrolled off the top.
    scroll_offset: usize,
    /// The text as it goes to the clipboard, if the page can be copied.
    clipboard_text: Option<String>,
}

/// One row of a page.
enum PageLine {
    Heading(String),
    Text(String),
    /// One row of a term's meaning. The term is empty on all but the first.
    Definition {
        term: String,
        meaning: String,
    },
}

impl PageLine {
    fn styled(&self, ui: &Ui) -> Line<'_> {
        match self {
            PageLine::Heading(text) => Line::styled(text, ui.theme.strong),
            PageLine::Text(text) => Line::raw(text),
            PageLine::Definition { term, meaning } => {
                let term =
                    pad_to_width(term, usize::from(TERM_WIDTH) - 1).set_style(ui.theme.accent);
                Line::from_iter([term, " ".into(), meaning.into()])
            }
        }
    }
}

impl TextPage {
    pub fn new(title: impl Into<String>) -> TextPage {
        TextPage { title: title.into(), lines: Vec::new(), scroll_offset: 0, clipboard_text: None }
    }

    /// A page of these lines, which one key puts on the clipboard.
    pub fn copyable(title: impl Into<String>, lines: &[String]) -> TextPage {
        let mut page = TextPage::new(title);
        page.clipboard_text = Some(lines.join("\n"));
        for line in lines {
            page.add_paragraph(line);
        }
        page
    }

    /// Adds a heading, with a blank line between it and anything before.
    pub fn add_heading(&mut self, text: &str) {
        if !self.lines.is_empty() {
            self.add_paragraph("");
        }
        self.lines.push(PageLine::Heading(text.into()));
    }

    pub fn add_paragraph(&mut self, text: impl AsRef<str>) {
        for line in wrap(text.as_ref(), PAGE_WIDTH.into()) {
            self.lines.push(PageLine::Text(line.into()));
        }
    }

    /// Adds a term, with its meaning in a column beside it.
    pub fn add_definition(&mut self, term: &str, meaning: &str) {
        let meaning_lines = wrap(meaning, (PAGE_WIDTH - TERM_WIDTH).into());
        for (index, line) in meaning_lines.into_iter().enumerate() {
            let term = if index == 0 { term } else { "" };
            self.lines.push(PageLine::Definition { term: term.into(), meaning: line.into() });
        }
    }

    /// Returns the page if it stays open. The keys that would ask for help or quit only close it.
    pub(super) fn handle_key(mut self, key: Key, host: &mut impl Host) -> Option<TextPage> {
        let global_command = host.keymap().command_for(Scope::Everywhere, key);
        let is_help_or_quit = matches!(global_command, Some(Command::Help | Command::Quit));
        if let Some(command) = host.keymap().command_for(Scope::Page, key) {
            self.run(command, host);
        } else if key == Key::Char(' ') {
            self.scroll(Motion::PageForward);
        } else if key == Key::Enter || is_help_or_quit {
            return None;
        }
        Some(self)
    }

    pub(super) fn run(&mut self, command: Command, host: &mut impl Host) {
        if let Some(motion) = Motion::from_command(command) {
            self.scroll(motion);
        } else if command == Command::Copy
            && let Some(text) = &self.clipboard_text
        {
            host.copy_to_clipboard(text.clone());
        }
    }

    pub(super) fn scroll(&mut self, motion: Motion) {
        let max_offset = self.lines.len().saturating_sub(FEWEST_VISIBLE_ROWS);
        self.scroll_offset = motion.move_clamped(self.scroll_offset, max_offset + 1);
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let line_count = self.lines.len();
        let max_offset = line_count.saturating_sub(usize::from(screen.height - RESERVED_ROWS));
        let offset = self.scroll_offset.min(max_offset);

        let mut hints = Links::new(ui);
        if self.clipboard_text.is_some() {
            hints = hints.hint(Command::Copy, "copy");
        }
        if offset > 0 {
            hints = hints.hint(Command::PageUp, "back");
        }
        if offset < max_offset {
            hints = hints.hint(Command::PageDown, "more");
        }
        let size = Size::new(PAGE_WIDTH, saturating_u16(line_count));
        let inner = render_popup(ui, &self.title, size, hints, screen, buf);

        let visible = offset..line_count.min(offset + usize::from(inner.height));
        let lines = self.lines[visible.clone()].iter().map(|line| line.styled(ui));
        Paragraph::new(Text::from_iter(lines)).render(inner, buf);
        render_scrollbar(ui, visible, line_count, inner.outer(Margin::new(1, 0)), buf);
    }
}
