//! What surrounds every screen: the tabs, the notice and the hints.

use ratatui::layout::Rect;

use super::{
    commands::{Command, Tab},
    context::{AnyDialog, Context, Notice},
    screens::{Caption, Hint, Screen},
    surface::{Cut, Surface, Target, span},
    theme::PLAIN,
};
use crate::text::{clip, wrap};

const SMALLEST: (u16, u16) = (80, 24);
/// Beyond this, lines get too long to take in at a glance.
const WIDEST: u16 = 200;

pub struct Chrome<'a> {
    pub cx: &'a Context,
    pub tab: Tab,
    pub screen: &'a dyn Screen,
    pub dialog: Option<&'a AnyDialog>,
}

pub fn fits(window: Rect) -> bool {
    window.width >= SMALLEST.0 && window.height >= SMALLEST.1
}

impl Chrome<'_> {
    pub fn view(&self, s: &mut Surface) {
        let whole = s.area();
        if !fits(whole) {
            let (Rect { width, height, .. }, (columns, rows)) = (whole, SMALLEST);
            let text = format!(
                "This window is {width}x{height}. Enlarge it to {columns}x{rows} to carry on."
            );
            return s.paragraph(&mut whole.middle(34, 4), &text, PLAIN);
        }
        let mut body = whole.middle(WIDEST, whole.height);
        let (header, hints, notice) = (body.cut_top(1), body.cut_bottom(1), body.cut_bottom(1));
        self.header(s, header.padded(1));
        self.screen.view(self.cx, s, body);
        self.foot(s, hints.padded(1));
        if let Some(dialog) = self.dialog {
            s.recede();
            dialog.view(s, whole);
        }
        let (text, style) = match &self.cx.notice {
            Some(Notice::News(text)) => (text, s.theme.strong),
            Some(Notice::Warning(text)) => (text, s.theme.bad),
            None if self.dialog.is_none() => {
                return self.screen.aside(self.cx, s, notice.padded(1));
            }
            None => return,
        };
        // A long one takes the hints' row too, since its end is what says what to do.
        let rows = if self.cx.book.save_failure().is_some() { 1 } else { 2 };
        let lines = wrap(text, notice.padded(1).width.into());
        for (row, line) in [notice, hints].into_iter().zip(lines).take(rows) {
            s.clear(row);
            s.pen(row.padded(1)).put(line, style);
        }
    }

    fn header(&self, s: &mut Surface, mut row: Rect) {
        let theme = s.theme;
        let book = &self.cx.book;
        let mut pen = s.pen(row);
        pen.put("pindeck", theme.strong).gap(1);
        for tab in Tab::ALL {
            let style = if tab == self.tab { theme.selected } else { PLAIN };
            pen.link(Target::Tab(tab), |pen| pen.put(&format!(" {tab:?} "), style));
        }
        let mut row = row.cut_right(pen.room().saturating_sub(1));

        let (state, style) = match book.save_failure() {
            Some(_) => (" NOT SAVED ", theme.bad.reversed()),

            None if self.tab == Tab::Score && !book.library().is_draft(book.live().series) => {
                ("saved", theme.good)
            }
            None => ("", PLAIN),
        };
        s.flush_right(row.cut_right(span(state)), state, style);
        if !state.is_empty() {
            s.flush_right(row.cut_right(3), " · ", theme.faint);
        }
        let Caption { name, detail } = self.screen.caption(self.cx);
        let between = if name.is_empty() || detail.is_empty() { "" } else { " · " };
        s.flush_right(row.cut_right(span(&detail)), &detail, PLAIN);
        let name = clip(&name, usize::from(row.width).saturating_sub(3));
        s.flush_right(row, &format!("{name}{between}"), PLAIN);
    }

    /// The keys that work now or, more urgently, why saving does not.
    fn foot(&self, s: &mut Surface, mut row: Rect) {
        if let Some(reason) = self.cx.book.save_failure() {
            let text = format!(" Not saved, retrying; keep scoring. {reason}");
            let style = s.theme.bad.reversed();
            s.pen(row).column(row.width, &text, style);
            return;
        }
        s.pen(row.cut_right(span(&self.cx.key(Command::Help)) + 5)).hint(Command::Help, "help");
        let mut pen = s.pen(row);
        for Hint { commands, label } in self.screen.hints(self.cx) {
            if span(&self.cx.keymap.joined(commands)) + span(label) + 3 <= pen.room() {
                pen.hints(commands, label).gap(2);
            }
        }
    }
}
