//! What can open over a screen: a menu, a form, a page, a spare shot, or the palette of commands.
//!
//! Each takes a key or a click by value, and returns itself if it stays open.

mod field;
mod fields;
mod form;
mod menu;
mod page;
mod palette;
mod shot;
mod typed;

pub use self::{
    field::edit_text,
    fields::{FieldFault, Fields},
    form::Form,
    menu::Menu,
    page::Page,
    palette::{Listing, Palette},
    shot::ShotDialog,
    typed::{Choice, FieldId, TextField},
};
use super::{
    commands::{Command, Key, Keymap},
    motion::Motion,
    ui::*,
    widgets::links::Links,
};

/// What a dialog acts on.
pub trait Host {
    fn keymap(&self) -> &Keymap;
    fn run(&mut self, command: Command);
    fn copy(&mut self, text: String);
    /// Sets the simulated ball rolling.
    fn roll(&mut self);
}

pub enum Dialog<H> {
    Menu(Menu<H>),
    Form(Form<H>),
    Page(Page),
    Palette(Palette),
    Shot(ShotDialog),
}

impl<H: Host> Dialog<H> {
    pub fn press(self, key: Key, host: &mut H) -> Option<Self> {
        match self {
            _ if key == Key::Esc || host.keymap().keys(Command::Cancel).contains(&key) => None,
            Dialog::Menu(menu) => menu.press(key, host).map(Dialog::Menu),
            Dialog::Form(form) => form.press(key, host).map(Dialog::Form),
            Dialog::Page(page) => page.press(key, host).map(Dialog::Page),
            Dialog::Shot(_) if host.keymap().keys(Command::Roll).contains(&key) => {
                self.click(Command::Roll.into(), host)
            }
            Dialog::Shot(_) => None,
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
            (shot @ Dialog::Shot(_), _) => {
                host.roll();
                Some(shot)
            }
            (dialog, _) => Some(dialog),
        }
    }

    pub fn scroll(&mut self, motion: Motion) {
        match self {
            Dialog::Menu(menu) => menu.scroll(motion),
            Dialog::Page(page) => page.scroll(motion),
            Dialog::Palette(palette) => palette.scroll(motion),
            Dialog::Form(_) | Dialog::Shot(_) => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Dialog::Form(form) => form.paste(text),
            Dialog::Palette(palette) => palette.paste(text),
            Dialog::Menu(_) | Dialog::Page(_) | Dialog::Shot(_) => {}
        }
    }

    pub fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        match self {
            Dialog::Menu(menu) => menu.render(ui, screen, buf),
            Dialog::Form(form) => form.render(ui, screen, buf),
            Dialog::Page(page) => page.render(ui, screen, buf),
            Dialog::Shot(shot) => shot.render(ui, screen, buf),
            Dialog::Palette(palette) => palette.render(ui, screen, buf),
        }
    }
}

/// Opens a box with room for this much, or as much as fits. Returns its inside.
fn frame(ui: &Ui, title: &str, wanted: Size, hints: Links, screen: Rect, buf: &mut Buffer) -> Rect {
    let [above, _] = vertical![*=1, ==2].areas(screen);
    let area = middle(above, wanted.width.saturating_add(4), wanted.height.saturating_add(2));
    Clear.render(area, buf);
    // A wide letter just outside would reach into it.
    for at in (Rect { x: area.x.saturating_sub(1), width: 1, ..area }).positions() {
        if columns(buf[at].symbol()) > 1 {
            buf[at].reset();
        }
    }
    let inner = inside(boxed(ui.theme.accent.not_bold(), title, ui.theme.accent), area, buf);
    hints.render_below(area, buf);
    Links::new(ui).hint(Command::Cancel, "close").right_aligned().render_below(area, buf);
    inner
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
dialogs!(Menu(Menu<H>), Form(Form<H>), Page(Page), Palette(Palette), Shot(ShotDialog));
