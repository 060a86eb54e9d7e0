//! What surrounds every screen: the tabs, the notice and the hints.

use ratatui::layout::Rect;

use super::{
    app::{Action, App},
    keymap,
    screens::Tab,
    surface::{Cut, Surface, span},
    theme::PLAIN,
};
use crate::text::{clip, wrap};

const SMALLEST: (u16, u16) = (80, 24);
/// Beyond this, lines get too long to take in at a glance.
const WIDEST: u16 = 200;

pub fn view(app: &App, s: &mut Surface) {
    let whole = s.area();
    if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
        let (has, needs) =
            (format!("{}x{}", whole.width, whole.height), format!("{}x{}", SMALLEST.0, SMALLEST.1));
        let text = format!("This window is {has}. Enlarge it to {needs} to carry on.");
        return s.paragraph(&mut whole.middle(34, 4), &text, PLAIN);
    }
    let mut body = whole.middle(WIDEST, whole.height);
    let (header, hints, notice) = (body.cut_top(1), body.cut_bottom(1), body.cut_bottom(1));
    tabs(app, s, header.padded(1));
    app.screen().view(&app.cx, s, body);
    foot(app, s, hints.padded(1));
    if let Some(dialog) = &app.dialog {
        s.recede();
        dialog.view(s, whole);
    }
    match &app.cx.notice {
        Some(said) => {
            // A long one takes the hints' row too, since its end is what says what to do.
            let style = if said.warning { s.theme.bad } else { s.theme.strong };
            let lines = wrap(&said.text, notice.padded(1).width.into());
            let rows = if app.saver.failure().is_some() { 1 } else { 2 };
            for (row, line) in [notice, hints].into_iter().zip(lines).take(rows) {
                s.clear(row);
                s.pen(row.padded(1)).put(line, style);
            }
        }
        None if app.dialog.is_none() => app.screen().aside(&app.cx, s, notice.padded(1)),
        None => {}
    }
}

fn tabs(app: &App, s: &mut Surface, mut row: Rect) {
    let theme = s.theme;
    let mut pen = s.pen(row.cut_left(41));
    pen.put("pindeck", theme.strong).gap(1);
    for tab in Tab::ALL {
        let style = if tab == app.tab { theme.selected } else { PLAIN };
        pen.link(Action::Go(tab), |pen| pen.put(&format!(" {tab:?} "), style));
    }
    let unsaved = app.cx.library.unsaved().len();
    let (state, style) = match app.saver.failure() {
        Some(_) => (" NOT SAVED ".into(), theme.bad.reversed()),
        None if unsaved > 0 => (format!("saving {unsaved}"), theme.correcting),
        None if app.tab == Tab::Score && !app.cx.library.is_draft(app.cx.live.series) => {
            ("saved".into(), theme.good)
        }
        None => (String::new(), PLAIN),
    };
    s.flush_right(row.cut_right(span(&state)), &state, style);
    if !state.is_empty() {
        s.flush_right(row.cut_right(3), " · ", theme.faint);
    }
    let [name, detail] = app.screen().caption(&app.cx);
    let between = if name.is_empty() || detail.is_empty() { "" } else { " · " };
    s.flush_right(row.cut_right(span(&detail)), &detail, PLAIN);
    let name = clip(&name, usize::from(row.width).saturating_sub(3));
    s.flush_right(row, &format!("{name}{between}"), PLAIN);
}

/// The keys that work now or, more urgently, why saving does not.
fn foot(app: &App, s: &mut Surface, mut row: Rect) {
    if let Some(reason) = app.saver.failure() {
        let style = s.theme.bad.reversed();
        s.pen(row).column(
            row.width,
            &format!(" Not saved, retrying; keep scoring. {reason}"),
            style,
        );
        return;
    }
    s.pen(row.cut_right(6)).hint("?", "help", Action::Help);
    let (screen, mut pen) = (app.screen(), s.pen(row));
    for binding in screen.keymap().bindings.iter().filter(|binding| !binding.hint.is_empty()) {
        let works = match binding.first_action() {
            keymap::Action::App(Action::Undo) => app.cx.history.last().is_some(),
            keymap::Action::App(Action::Redo) => app.cx.history.can_redo(),
            action => screen.offers(action, &app.cx),
        };
        let key = binding.shown.split(' ').next().unwrap_or_default();
        if works && span(key) + span(binding.hint) + 3 <= pen.room() {
            pen.hint(key, binding.hint, binding.first_action()).gap(2);
        }
    }
}
