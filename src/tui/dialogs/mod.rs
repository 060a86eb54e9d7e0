//! What can open over a screen: a menu, a form, a page to read, or the palette of commands.
//!
//! Each takes a key or a click by value, and returns itself if it stays open.

mod field;
mod fields;
mod form;
mod menu;
mod page;
mod palette;

use ratatui::layout::Rect;

pub use self::{
    field::edit_text,
    fields::{FieldFault, FieldId, Fields},
    form::Form,
    menu::Menu,
    page::Page,
    palette::{Listing, Palette},
};
use super::{
    commands::{Command, Key, Keymap},
    motion::Motion,
    surface::{Cut, Surface, Target, span},
};

/// What a dialog acts on.
pub trait Host {
    fn keymap(&self) -> &Keymap;
    fn run(&mut self, command: Command);
    fn copy(&mut self, text: String);
}

pub enum Dialog<H> {
    Menu(Menu<H>),
    Form(Form<H>),
    Page(Page),
    Palette(Palette),
}

impl<H: Host> Dialog<H> {
    pub fn press(self, key: Key, host: &mut H) -> Option<Self> {
        match self {
            _ if key == Key::Esc || host.keymap().keys(Command::Cancel).contains(&key) => None,
            Dialog::Menu(menu) => menu.press(key, host).map(Dialog::Menu),
            Dialog::Form(form) => form.press(key, host).map(Dialog::Form),
            Dialog::Page(page) => page.press(key, host).map(Dialog::Page),
            Dialog::Palette(palette) => palette.press(key, host).map(Dialog::Palette),
        }
    }

    pub fn click(self, target: Target, host: &mut H) -> Option<Self> {
        match (self, target) {
            (_, Target::Command(Command::Cancel)) => None,
            (Dialog::Menu(menu), Target::Row(row)) => menu.choose(row, host).map(Dialog::Menu),
            (Dialog::Form(form), Target::Command(command)) => {
                form.run(command, host).map(Dialog::Form)
            }
            (Dialog::Form(form), Target::Row(field)) => Some(form.touch(field, host).into()),
            (Dialog::Page(page), Target::Command(command)) => Some(page.run(command, host).into()),
            (Dialog::Palette(palette), Target::Row(row)) => {
                palette.choose(row, host).map(Dialog::Palette)
            }
            (dialog, _) => Some(dialog),
        }
    }

    pub fn scroll(&mut self, motion: Motion) {
        match self {
            Dialog::Menu(menu) => menu.scroll(motion),
            Dialog::Page(page) => page.scroll(motion),
            Dialog::Palette(palette) => palette.scroll(motion),
            Dialog::Form(_) => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Dialog::Form(form) => form.paste(text),
            Dialog::Palette(palette) => palette.paste(text),
            Dialog::Menu(_) | Dialog::Page(_) => {}
        }
    }

    pub fn view(&self, s: &mut Surface, screen: Rect) {
        match self {
            Dialog::Menu(menu) => menu.view(s, screen),
            Dialog::Form(form) => form.view(s, screen),
            Dialog::Page(page) => page.view(s, screen),
            Dialog::Palette(palette) => palette.view(s, screen),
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
    let close = foot.cut_right(span(&s.keymap.key(Command::Cancel)) + 8);
    s.pen(close).gap(1).hint(Command::Cancel, "close").gap(1);
    (inside, foot)
}

/// The move that a key makes in a dialog's list.
fn motion(key: Key, keymap: &Keymap) -> Option<Motion> {
    keymap.command(super::commands::Scope::Page, key).and_then(Motion::down_a_list)
}

macro_rules! dialogs {
    ($($variant:ident($kind:ty)),*) => {$(
        impl<H> From<$kind> for Dialog<H> {
            fn from(dialog: $kind) -> Dialog<H> {
                Dialog::$variant(dialog)
            }
        }
    )*};
}
dialogs!(Menu(Menu<H>), Form(Form<H>), Page(Page), Palette(Palette));
