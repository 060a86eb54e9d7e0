//! Rows of text whose parts can be clicked: hints and tabs.

use std::fmt::Debug;

use ratatui::widgets::Tabs;

use crate::tui::{commands::Command, ui::*};

/// Parts with two spaces between them.
pub struct Links<'a> {
    ui: &'a Ui<'a>,
    line: Line<'a>,
    /// The columns that each starts at and takes.
    targets: Vec<(u16, u16, Target)>,
}

impl<'a> Links<'a> {
    pub fn new(ui: &'a Ui) -> Links<'a> {
        Links { ui, line: Line::default(), targets: Vec::new() }
    }

    pub fn width(&self) -> u16 {
        cells(self.line.width())
    }

    /// More of the last part.
    pub fn and(mut self, span: Span<'a>) -> Self {
        self.line.push_span(span);
        self
    }

    pub fn link(
        mut self,
        target: impl Into<Target>,
        spans: impl IntoIterator<Item = Span<'a>>,
    ) -> Self {
        if !self.line.spans.is_empty() {
            self.line.push_span("  ");
        }
        let start = self.width();
        self.line.extend(spans);
        self.targets.push((start, self.width() - start, target.into()));
        self
    }

    /// A command's key and a word for it.
    pub fn hint(self, command: Command, label: &str) -> Self {
        self.hints(&[command], label)
    }

    /// The keys of commands that go together. A click runs the last.
    pub fn hints(self, commands: &[Command], label: &str) -> Self {
        let Some(&last) = commands.last() else { return self };
        let keys = self.ui.keymap.joined(commands).set_style(self.ui.theme.accent);
        self.link(last, [keys, format!(" {label}").set_style(PLAIN)])
    }

    pub fn right_aligned(self) -> Self {
        Links { line: self.line.right_aligned(), ..self }
    }

    /// On the lower border of the box in `area`.
    pub fn render_below(mut self, area: Rect, buf: &mut Buffer) {
        if !self.line.spans.is_empty() {
            self.line.spans.insert(0, " ".into());
            self.targets.iter_mut().for_each(|(start, ..)| *start += 1);
            self.and(" ".into()).render(foot_of(area), buf);
        }
    }
}

impl Widget for Links<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_right = self.line.alignment == Some(Alignment::Right);
        let left = if is_right { area.right().saturating_sub(self.width()) } else { area.x };
        for (start, width, target) in self.targets {
            let part = Rect::new(left.saturating_add(start), area.y, width, 1);
            self.ui.target(part.intersection(area), target);
        }
        self.line.render(area, buf);
    }
}

/// Screens or pages along a row, with the one in view lit.
pub struct TabBar<'a> {
    ui: &'a Ui<'a>,
    tabs: Vec<(String, Target)>,
    selected: Option<usize>,
}

impl<'a> TabBar<'a> {
    pub fn new<T: Debug + PartialEq>(
        ui: &'a Ui,
        tabs: impl IntoIterator<Item = (T, impl Into<Target>)>,
        in_view: &T,
    ) -> TabBar<'a> {
        let tabs = Vec::from_iter(tabs);
        let selected = tabs.iter().position(|(tab, _)| tab == in_view);
        let tabs = tabs.into_iter().map(|(tab, target)| (format!(" {tab:?} "), target.into()));
        TabBar { ui, tabs: tabs.collect(), selected }
    }

    pub fn width(&self) -> u16 {
        self.tabs.iter().map(|(title, _)| columns(title)).sum()
    }
}

impl Widget for TabBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut x = area.x;
        for (title, target) in &self.tabs {
            self.ui.target(Rect { x, width: columns(title), ..area }, *target);
            x += columns(title);
        }
        let tabs = Tabs::new(self.tabs.into_iter().map(|(title, _)| title)).select(self.selected);
        tabs.divider("").padding("", "").highlight_style(self.ui.theme.selected).render(area, buf);
    }
}
