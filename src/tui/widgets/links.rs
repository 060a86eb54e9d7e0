//! Rows of text whose parts can be clicked: key hints and tabs.

use std::fmt::Display;

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    style::Styled,
    text::{Line, Span},
    widgets::{Tabs, Widget},
};

use crate::tui::{
    commands::Command,
    theme::PLAIN,
    ui::{ClickTarget, Ui, bottom_border_of, saturating_u16, width_in_cells},
};

/// A line of links, with two spaces between one and the next.
pub struct Links<'a> {
    ui: &'a Ui<'a>,
    line: Line<'a>,
    regions: Vec<LinkRegion>,
}

/// The columns of the line that one link takes, and what a click there lands on.
struct LinkRegion {
    start: u16,
    width: u16,
    target: ClickTarget,
}

impl<'a> Links<'a> {
    pub fn new(ui: &'a Ui) -> Links<'a> {
        Links { ui, line: Line::default(), regions: Vec::new() }
    }

    pub fn width(&self) -> u16 {
        saturating_u16(self.line.width())
    }

    /// Adds text that cannot be clicked, directly after the last link.
    pub fn followed_by(mut self, span: Span<'a>) -> Self {
        self.line.push_span(span);
        self
    }

    /// Adds text on which a click lands on `target`.
    pub fn link(
        mut self,
        target: impl Into<ClickTarget>,
        spans: impl IntoIterator<Item = Span<'a>>,
    ) -> Self {
        if !self.line.spans.is_empty() {
            self.line.push_span("  ");
        }
        let start = self.width();
        self.line.extend(spans);
        let width = self.width() - start;
        self.regions.push(LinkRegion { start, width, target: target.into() });
        self
    }

    /// Adds a command's key and a word for it.
    pub fn hint(self, command: Command, label: &str) -> Self {
        self.group_hint(&[command], label)
    }

    /// Adds the keys of commands that go together, and a word for them. A click runs the last.
    pub fn group_hint(self, commands: &[Command], label: &str) -> Self {
        let Some(&last_command) = commands.last() else { return self };
        let keys = self.ui.keymap.group_label(commands).set_style(self.ui.theme.accent);
        self.link(last_command, [keys, format!(" {label}").set_style(PLAIN)])
    }

    pub fn right_aligned(self) -> Self {
        Links { line: self.line.right_aligned(), ..self }
    }

    /// Draws the links on the bottom border of the block in `area`, with a space on each side.
    pub fn render_on_bottom_border(mut self, area: Rect, buf: &mut Buffer) {
        if self.line.spans.is_empty() {
            return;
        }
        self.line.spans.insert(0, " ".into());
        self.line.push_span(" ");
        for region in &mut self.regions {
            region.start += 1;
        }
        self.render(bottom_border_of(area), buf);
    }
}

impl Widget for Links<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_right_aligned = self.line.alignment == Some(Alignment::Right);
        let left =
            if is_right_aligned { area.right().saturating_sub(self.width()) } else { area.x };
        for LinkRegion { start, width, target } in self.regions {
            let link_area = Rect::new(left.saturating_add(start), area.y, width, 1);
            self.ui.make_clickable(link_area.intersection(area), target);
        }
        self.line.render(area, buf);
    }
}

/// The titles of screens or pages along a row, with the one in view highlighted.
pub struct TabBar<'a> {
    ui: &'a Ui<'a>,
    /// Each title has a space on either side.
    tabs: Vec<(String, ClickTarget)>,
    selected_index: Option<usize>,
}

impl<'a> TabBar<'a> {
    /// Each tab is a title, and what a click on it lands on.
    pub fn with_titles(
        ui: &'a Ui,
        tabs: impl IntoIterator<Item = (impl AsRef<str>, impl Into<ClickTarget>)>,
        selected_index: Option<usize>,
    ) -> TabBar<'a> {
        let padded_tabs = tabs
            .into_iter()
            .map(|(title, target)| (format!(" {} ", title.as_ref()), target.into()));
        TabBar { ui, tabs: padded_tabs.collect(), selected_index }
    }

    /// Each tab is a page, which displays as its title, and what a click on it lands on.
    pub fn new<T: Display + PartialEq>(
        ui: &'a Ui,
        tabs: impl IntoIterator<Item = (T, impl Into<ClickTarget>)>,
        in_view: &T,
    ) -> TabBar<'a> {
        let tabs = Vec::from_iter(tabs);
        let selected_index = tabs.iter().position(|(tab, _)| tab == in_view);
        let titled_tabs = tabs.into_iter().map(|(tab, target)| (tab.to_string(), target));
        TabBar::with_titles(ui, titled_tabs, selected_index)
    }

    pub fn width(&self) -> u16 {
        self.tabs.iter().map(|(title, _)| width_in_cells(title)).sum()
    }
}

impl Widget for TabBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut x = area.x;
        for (title, target) in &self.tabs {
            let width = width_in_cells(title);
            self.ui.make_clickable(Rect { x, width, ..area }, *target);
            x += width;
        }
        Tabs::new(self.tabs.into_iter().map(|(title, _)| title))
            .select(self.selected_index)
            .divider("")
            .padding("", "")
            .highlight_style(self.ui.theme.selected)
            .render(area, buf);
    }
}
