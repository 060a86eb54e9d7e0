//! What surrounds every screen: the tabs, the notice and the hints.

use super::{
    commands::{Command, Tab},
    context::{AnyDialog, Context, Notice},
    screens::{Caption, Screen},
    ui::*,
    widgets::links::{Links, TabBar},
};
use crate::text::{clip, wrap};

const SMALLEST: (u16, u16) = (80, 24);
/// Beyond this, lines get too long to take in at a glance.
const WIDEST: u16 = 200;

pub struct Chrome<'a> {
    pub ui: &'a Ui<'a>,
    pub cx: &'a Context,
    pub tab: Tab,
    pub screen: &'a dyn Screen,
    pub dialog: Option<&'a AnyDialog>,
}

pub fn fits(window: Rect) -> bool {
    window.width >= SMALLEST.0 && window.height >= SMALLEST.1
}

impl Widget for Chrome<'_> {
    fn render(self, whole: Rect, buf: &mut Buffer) {
        let Chrome { ui, cx, screen, .. } = self;
        if !fits(whole) {
            let (Rect { width, height, .. }, (columns, rows)) = (whole, SMALLEST);
            let text = format!(
                "This window is {width}x{height}. Enlarge it to {columns}x{rows} to carry on."
            );
            return prose([text]).render(middle(whole, 34, 4), buf);
        }
        let [header, body, aside, hints] =
            vertical![==1, *=1, ==1, ==1].areas(middle(whole, WIDEST, whole.height));
        self.header(inset(header, 1), buf);
        screen.render(cx, ui, body, buf);
        self.foot(inset(hints, 1), buf);
        if let Some(dialog) = self.dialog {
            // What is behind it is dimmed, and deaf to clicks.
            buf.set_style(whole, ui.theme.faint.bg(Color::Reset));
            ui.hit.set(None);
            dialog.render(ui, whole, buf);
        }
        match &cx.notice {
            Some(Notice::News(text)) => self.notice(text, ui.theme.strong, [aside, hints], buf),
            Some(Notice::Warning(text)) => self.notice(text, ui.theme.bad, [aside, hints], buf),
            None if self.dialog.is_none() => {
                let (line, row) = (screen.aside(cx, ui), inset(aside, 1));
                let [_, end] = horizontal![*=1, ==1].areas(row);
                (&line).render(row, buf);
                (line.width() > row.width.into()).then_some("…").render(end, buf);
            }
            None => {}
        }
        ui.finish(buf);
    }
}

impl Chrome<'_> {
    /// A long one takes the hints' row too, since its end is what says what to do.
    fn notice(&self, text: &str, style: Style, rows: [Rect; 2], buf: &mut Buffer) {
        let most = if self.cx.book.save_failure().is_some() { 1 } else { 2 };
        for (row, line) in
            rows.into_iter().zip(wrap(text, usize::from(rows[0].width) - 2)).take(most)
        {
            Clear.render(row, buf);
            line.set_style(style).render(inset(row, 1), buf);
        }
    }

    fn header(&self, area: Rect, buf: &mut Buffer) {
        let (theme, book) = (self.ui.theme, &self.cx.book);
        let tabs = TabBar::new(self.ui, Tab::ALL.map(|tab| (tab, Target::Tab(tab))), &self.tab);
        let [name, middle, right] = horizontal![==8, ==tabs.width() + 1, *=1].areas(area);
        "pindeck".set_style(theme.strong).render(name, buf);
        tabs.render(middle, buf);

        let is_saved = self.tab == Tab::Score && !book.library().is_draft(book.live().series);
        let state = match book.save_failure() {
            Some(_) => Some(" NOT SAVED ".set_style(theme.bad.reversed())),
            None => is_saved.then(|| "saved".set_style(theme.good)),
        };
        let Caption { name, detail } = self.screen.caption(self.cx);
        let taken =
            columns(&detail) + 3 + state.as_ref().map_or(0, |state| cells(state.width()) + 3);
        let name = clip(&name, right.width.saturating_sub(taken).into());
        let parts = [Span::raw(name), Span::raw(detail)].into_iter().chain(state);
        let parts = parts.filter(|part| part.width() > 0);
        let spans = parts.flat_map(|part| [" · ".set_style(theme.faint), part]).skip(1);
        Line::from_iter(spans).right_aligned().render(right, buf);
    }

    /// The keys that work now or, more urgently, why saving does not.
    fn foot(&self, area: Rect, buf: &mut Buffer) {
        if let Some(reason) = self.cx.book.save_failure() {
            let text = format!(" Not saved, retrying; keep scoring. {reason}");
            return Line::styled(text, self.ui.theme.bad.reversed()).render(area, buf);
        }
        let help = Links::new(self.ui).hint(Command::Help, "help");
        let [left, right] = horizontal![*=1, ==help.width()].spacing(1).areas(area);
        help.render(right, buf);
        let mut links = Links::new(self.ui);
        for hint in self.screen.hints(self.cx) {
            let keys = self.ui.keymap.joined(hint.commands);
            if links.width() + columns(&keys) + columns(hint.label) + 3 <= left.width {
                links = links.hints(hint.commands, hint.label);
            }
        }
        links.render(left, buf);
    }
}
