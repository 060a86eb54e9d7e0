//! Text to read: help, definitions, a recap, a report.

use ratatui::layout::Rect;

use super::{Action, frame};
use crate::{
    text::wrap,
    tui::{
        context::{Context, Effect},
        keymap::{Key, Motion, THROUGH_A_LIST},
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
    lines: Vec<Line>,
    top: usize,
    /// The text as it goes to the clipboard, if it can.
    copy: Option<String>,
}

enum Line {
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
        lines.iter().for_each(|line| page.text(line));
        page
    }

    pub fn heading(&mut self, text: &str) {
        if !self.lines.is_empty() {
            self.text("");
        }
        self.lines.push(Line::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl AsRef<str>) {
        self.lines.extend(
            wrap(text.as_ref(), COLUMNS.into()).into_iter().map(|line| Line::Text(line.into())),
        );
    }

    pub fn term(&mut self, mut term: &str, meaning: &str) {
        for line in wrap(meaning, (COLUMNS - TERM).into()) {
            self.lines.push(Line::Term(std::mem::take(&mut term).into(), line.into()));
        }
    }

    pub(super) fn press(&self, key: Key) -> Option<Action> {
        match key.folded() {
            Key::Char('c') => Some(Action::Choose(0)),
            Key::Char(' ') => Some(Action::Move(Motion::PageForward)),
            Key::Enter | Key::Char('q' | '?') => Some(Action::Close),
            key => THROUGH_A_LIST.contains(&key).then(|| Action::Move(key.motion())),
        }
    }

    pub(super) fn update(mut self, action: Action, cx: &mut Context) -> Page {
        match (action, &self.copy) {
            (Action::Move(motion), _) => {
                self.top = motion.from(self.top, self.lines.len().saturating_sub(FEWEST_ROWS) + 1);
            }
            (Action::Choose(_), Some(text)) => {
                cx.cause(Effect::Copy(text.clone()));
                cx.say("Copied, if your terminal allows it. If not: pindeck show last --recap");
            }
            _ => {}
        }
        self
    }

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let (mut inside, foot) = frame(s, screen, &self.title, COLUMNS, cells(self.lines.len()));
        let (theme, hidden) = (s.theme, self.lines.len().saturating_sub(inside.height.into()));
        let mut pen = s.pen(foot);
        if self.copy.is_some() {
            pen.gap(1).hint("c", "copy", Action::Choose(0)).gap(1);
        }
        if self.top.min(hidden) > 0 {
            pen.gap(1).hint("↑", "back", Action::Move(Motion::PageBack)).gap(1);
        }
        if self.top < hidden {
            pen.gap(1).hint("↓", "more", Action::Move(Motion::PageForward)).gap(1);
        }
        for line in self.lines.iter().skip(self.top.min(hidden)).take(inside.height.into()) {
            let mut pen = s.line(&mut inside);
            match line {
                Line::Heading(text) => pen.put(text, theme.strong),
                Line::Text(text) => pen.put(text, PLAIN),
                Line::Term(term, text) => {
                    pen.column(TERM, &format!("{term} "), theme.accent).put(text, PLAIN)
                }
            };
        }
    }
}
