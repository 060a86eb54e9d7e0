//! What can open over a screen: a menu, a form, or a page to read.

mod field;
mod form;
mod menu;
mod page;

use ratatui::layout::Rect;

pub use field::edit_text;
pub use form::{Fault, FieldId, Form};
pub use menu::Menu;
pub use page::Page;

use super::{
    context::Context,
    keymap::{Key, Motion},
    surface::{Cut, Surface},
};

pub enum Dialog {
    Menu(Menu),
    Form(Form),
    Page(Page),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Close,
    Move(Motion),
    /// A menu's item, or a button, by its position.
    Choose(usize),
    /// A click on a form's field.
    Touch(FieldId),
}

impl Dialog {
    pub fn press(&mut self, key: Key, cx: &mut Context) {
        let action = match self {
            _ if key == Key::Esc => Some(Action::Close),
            Dialog::Menu(menu) => menu.press(key),
            Dialog::Form(form) => form.press(key),
            Dialog::Page(page) => page.press(key),
        };
        if let Some(action) = action {
            cx.act(action);
        }
    }

    pub fn paste(&mut self, text: &str) {
        if let Dialog::Form(form) = self {
            form.paste(text);
        }
    }

    /// Returns the dialog if it stays open.
    pub fn update(self, action: Action, cx: &mut Context) -> Option<Dialog> {
        match self {
            _ if action == Action::Close => None,
            Dialog::Menu(menu) => menu.update(action, cx).map(Dialog::Menu),
            Dialog::Form(form) => form.update(action, cx).map(Dialog::Form),
            Dialog::Page(page) => Some(Dialog::Page(page.update(action, cx))),
        }
    }

    pub fn view(&self, s: &mut Surface, screen: Rect) {
        match self {
            Dialog::Menu(menu) => menu.view(s, screen),
            Dialog::Form(form) => form.view(s, screen),
            Dialog::Page(page) => page.view(s, screen),
        }
    }
}

/// Opens a box with room for this much, or as much as fits. Returns its inside, and the stretch
/// of its lower border that is free for hints.
fn frame(s: &mut Surface, mut screen: Rect, title: &str, columns: u16, rows: u16) -> (Rect, Rect) {
    screen.cut_bottom(2);
    let area = screen.middle(columns.saturating_add(4), rows.saturating_add(2));
    s.clear(area);
    let inside = s.boxed(area, s.theme.accent.not_bold(), title, s.theme.accent).padded(1);
    let mut foot = area.padded(1).cut_bottom(1);
    s.pen(foot.cut_right(11)).gap(1).hint("Esc", "close", Action::Close).gap(1);
    (inside, foot)
}

macro_rules! dialogs {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Dialog {
            fn from(dialog: $kind) -> Dialog {
                Dialog::$kind(dialog)
            }
        }
    )*};
}
dialogs!(Menu, Form, Page);
