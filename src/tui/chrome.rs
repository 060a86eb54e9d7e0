//! What surrounds every screen: the header with its tabs, the status line and the key hints.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    macros::{horizontal, vertical},
    style::{Color, Style, Styled},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    commands::{Command, Tab},
    context::{AnyDialog, Context, Notice},
    screens::{Caption, Screen},
    ui::{
        ClickTarget, Ui, centered_rect, inset_sides, saturating_u16, width_in_cells,
        wrapped_paragraph,
    },
    widgets::links::{Links, TabBar},
};
use crate::text::{clip_to_width, wrap};

const SMALLEST_WINDOW: Size = Size::new(80, 24);
/// Beyond this, lines get too long to take in at a glance.
const MAX_WIDTH: u16 = 200;
/// The room for the message that asks for a larger window.
const TOO_SMALL_MESSAGE: Size = Size::new(34, 4);
const PROGRAM_NAME: &str = "pindeck";
/// This stands between the parts of the header's caption.
const SEPARATOR: &str = " · ";
/// A hint has a space after its keys, and two between it and the hint before.
const HINT_SPACES: u16 = 3;

/// Draws the whole window: the screen in view, what surrounds it, and any dialog over it.
pub struct Chrome<'a> {
    pub ui: &'a Ui<'a>,
    pub context: &'a Context,
    pub tab: Tab,
    pub screen: &'a dyn Screen,
    pub dialog: Option<&'a AnyDialog>,
}

/// Whether the screens can be drawn in `window`.
pub fn is_large_enough(window: Rect) -> bool {
    window.width >= SMALLEST_WINDOW.width && window.height >= SMALLEST_WINDOW.height
}

impl Widget for Chrome<'_> {
    fn render(self, window: Rect, buf: &mut Buffer) {
        if !is_large_enough(window) {
            render_too_small_message(window, buf);
            return;
        }
        let Chrome { ui, context, screen, .. } = self;
        let used_area = centered_rect(window, MAX_WIDTH, window.height);
        let [header, body, status_row, hints_row] = vertical![==1, *=1, ==1, ==1].areas(used_area);

        self.render_header(inset_sides(header, 1), buf);
        screen.render(context, ui, body, buf);
        self.render_footer(inset_sides(hints_row, 1), buf);
        if let Some(dialog) = self.dialog {
            // What is behind a dialog is dimmed, and cannot be clicked.
            buf.set_style(window, ui.theme.faint.bg(Color::Reset));
            ui.hit.set(None);
            dialog.render(ui, window, buf);
        }

        let notice_rows = [status_row, hints_row];
        match &context.notice {
            Some(Notice::Info(text)) => self.render_notice(text, ui.theme.strong, notice_rows, buf),
            Some(Notice::Warning(text)) => self.render_notice(text, ui.theme.bad, notice_rows, buf),
            None if self.dialog.is_none() => {
                self.render_status_line(inset_sides(status_row, 1), buf)
            }
            None => {}
        }
        ui.adapt_to_terminal(buf);
    }
}

fn render_too_small_message(window: Rect, buf: &mut Buffer) {
    let message = format!(
        "This window is {}x{}. Enlarge it to {}x{} to carry on.",
        window.width, window.height, SMALLEST_WINDOW.width, SMALLEST_WINDOW.height
    );
    let area = centered_rect(window, TOO_SMALL_MESSAGE.width, TOO_SMALL_MESSAGE.height);
    wrapped_paragraph([message]).render(area, buf);
}

impl Chrome<'_> {
    fn render_header(&self, area: Rect, buf: &mut Buffer) {
        let tabs = Tab::ALL.map(|tab| (tab.title(), ClickTarget::Tab(tab)));
        let tab_bar = TabBar::with_titles(self.ui, tabs, Some(self.tab.index()));
        let [name_area, tabs_area, caption_area] =
            horizontal![==width_in_cells(PROGRAM_NAME) + 1, ==tab_bar.width() + 1, *=1].areas(area);
        PROGRAM_NAME.set_style(self.ui.theme.strong).render(name_area, buf);
        tab_bar.render(tabs_area, buf);
        self.render_caption(caption_area, buf);
    }

    /// Draws the screen's caption and the state of saving. The caption's name is clipped to fit.
    fn render_caption(&self, area: Rect, buf: &mut Buffer) {
        let save_status = self.save_status();
        let Caption { name, detail } = self.screen.caption(self.context);
        let mut reserved_width = width_in_cells(&detail) + width_in_cells(SEPARATOR);
        if let Some(status) = &save_status {
            reserved_width += saturating_u16(status.width()) + width_in_cells(SEPARATOR);
        }
        let name = clip_to_width(&name, area.width.saturating_sub(reserved_width).into());

        let parts = [Span::raw(name), Span::raw(detail)].into_iter().chain(save_status);
        let mut line = Line::default();
        for part in parts.filter(|part| part.width() > 0) {
            if !line.spans.is_empty() {
                line.push_span(SEPARATOR.set_style(self.ui.theme.faint));
            }
            line.push_span(part);
        }
        line.right_aligned().render(area, buf);
    }

    /// A failure shows on every screen. Success shows only on Score, once the series has a file.
    fn save_status(&self) -> Option<Span<'static>> {
        let theme = self.ui.theme;
        let scorebook = &self.context.scorebook;
        if scorebook.save_failure().is_some() {
            Some(" NOT SAVED ".set_style(theme.bad.reversed()))
        } else if self.tab == Tab::Score && !scorebook.library().is_draft(scorebook.live().series) {
            Some("saved".set_style(theme.good))
        } else {
            None
        }
    }

    /// Draws the screen's own line, with an ellipsis if it is too long.
    fn render_status_line(&self, row: Rect, buf: &mut Buffer) {
        let line = self.screen.status_line(self.context, self.ui);
        let is_too_long = line.width() > usize::from(row.width);
        line.render(row, buf);
        if is_too_long {
            let [_, last_cell] = horizontal![*=1, ==1].areas(row);
            "…".render(last_cell, buf);
        }
    }

    /// A long notice takes the hints' row too, since its end is what says what to do. It never
    /// hides the reason why saving fails.
    fn render_notice(&self, text: &str, style: Style, rows: [Rect; 2], buf: &mut Buffer) {
        let is_saving_failing = self.context.scorebook.save_failure().is_some();
        let free_rows = if is_saving_failing { &rows[..1] } else { &rows[..] };
        let lines = wrap(text, inset_sides(rows[0], 1).width.into());
        for (&row, line) in free_rows.iter().zip(lines) {
            Clear.render(row, buf);
            line.set_style(style).render(inset_sides(row, 1), buf);
        }
    }

    /// Draws the keys that work now or, more urgently, the reason why saving fails.
    fn render_footer(&self, area: Rect, buf: &mut Buffer) {
        if let Some(reason) = self.context.scorebook.save_failure() {
            let message = format!(" Not saved, retrying; keep scoring. {reason}");
            Line::styled(message, self.ui.theme.bad.reversed()).render(area, buf);
            return;
        }
        let help = Links::new(self.ui).hint(Command::Help, "help");
        let [hints_area, help_area] = horizontal![*=1, ==help.width()].spacing(1).areas(area);
        help.render(help_area, buf);

        let mut links = Links::new(self.ui);
        for hint in self.screen.hints(self.context) {
            let keys = self.ui.keymap.group_label(hint.commands);
            let hint_width = width_in_cells(&keys) + width_in_cells(hint.label) + HINT_SPACES;
            if links.width() + hint_width <= hints_area.width {
                links = links.group_hint(hint.commands, hint.label);
            }
        }
        links.render(hints_area, buf);
    }
}
