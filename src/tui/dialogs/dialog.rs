//! A dialog of any kind, and the routing of keys and clicks to it.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Form, Host, LineDialog, Menu, Palette, ShotDialog, TextPage};
use crate::tui::{
    commands::{Command, Key},
    motion::Motion,
    ui::{ClickTarget, Ui},
};

/// The dialog that is open over a screen. `H` is the [`Host`] that it acts on.
pub enum Dialog<H> {
    Menu(Menu<H>),
    Form(Form<H>),
    Line(LineDialog<H>),
    Page(TextPage),
    Palette(Palette),
    Shot(ShotDialog),
}

impl<H: Host> Dialog<H> {
    /// Returns the dialog if it stays open. Esc closes any dialog, however the keys are bound.
    pub fn handle_key(self, key: Key, host: &mut H) -> Option<Self> {
        if key == Key::Esc || host.keymap().keys_of(Command::Cancel).contains(&key) {
            return None;
        }
        match self {
            Dialog::Menu(menu) => menu.handle_key(key, host).map(Dialog::Menu),
            Dialog::Form(form) => form.handle_key(key, host).map(Dialog::Form),
            Dialog::Line(line) => line.handle_key(key, host).map(Dialog::Line),
            Dialog::Page(page) => page.handle_key(key, host).map(Dialog::Page),
            Dialog::Palette(palette) => palette.handle_key(key, host).map(Dialog::Palette),
            Dialog::Shot(shot) => shot.handle_key(key, host).map(Dialog::Shot),
        }
    }

    /// Returns the dialog if it stays open.
    pub fn handle_click(self, target: ClickTarget, host: &mut H) -> Option<Self> {
        if target == ClickTarget::Command(Command::Cancel) {
            return None;
        }
        match (self, target) {
            (Dialog::Menu(menu), ClickTarget::Row(index)) => {
                menu.choose(index, host).map(Dialog::Menu)
            }
            (Dialog::Form(form), ClickTarget::Command(command)) => {
                form.press_button(command, host).map(Dialog::Form)
            }
            (Dialog::Form(mut form), ClickTarget::Row(index)) => {
                form.click_field(index, host);
                Some(Dialog::Form(form))
            }
            (Dialog::Line(line), _) => line.handle_click(target, host).map(Dialog::Line),
            (Dialog::Page(mut page), ClickTarget::Command(command)) => {
                page.run(command, host);
                Some(Dialog::Page(page))
            }
            (Dialog::Palette(palette), ClickTarget::Row(index)) => {
                palette.choose(index, host).map(Dialog::Palette)
            }
            (Dialog::Shot(shot), _) => {
                host.start_roll();
                Some(Dialog::Shot(shot))
            }
            (dialog, _) => Some(dialog),
        }
    }

    pub fn scroll(&mut self, motion: Motion) {
        match self {
            Dialog::Menu(menu) => menu.scroll(motion),
            Dialog::Page(page) => page.scroll(motion),
            Dialog::Palette(palette) => palette.scroll(motion),
            Dialog::Form(_) | Dialog::Line(_) | Dialog::Shot(_) => {}
        }
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Dialog::Form(form) => form.paste(text),
            Dialog::Line(line) => line.paste(text),
            Dialog::Palette(palette) => palette.paste(text),
            Dialog::Menu(_) | Dialog::Page(_) | Dialog::Shot(_) => {}
        }
    }

    /// Draws the dialog in the middle of `screen`.
    pub fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        match self {
            Dialog::Menu(menu) => menu.render(ui, screen, buf),
            Dialog::Form(form) => form.render(ui, screen, buf),
            Dialog::Line(line) => line.render(ui, screen, buf),
            Dialog::Page(page) => page.render(ui, screen, buf),
            Dialog::Palette(palette) => palette.render(ui, screen, buf),
            Dialog::Shot(shot) => shot.render(ui, screen, buf),
        }
    }
}

impl<H> From<Menu<H>> for Dialog<H> {
    fn from(menu: Menu<H>) -> Self {
        Dialog::Menu(menu)
    }
}

impl<H> From<Form<H>> for Dialog<H> {
    fn from(form: Form<H>) -> Self {
        Dialog::Form(form)
    }
}

impl<H> From<LineDialog<H>> for Dialog<H> {
    fn from(line: LineDialog<H>) -> Self {
        Dialog::Line(line)
    }
}

impl<H> From<TextPage> for Dialog<H> {
    fn from(page: TextPage) -> Self {
        Dialog::Page(page)
    }
}

impl<H> From<Palette> for Dialog<H> {
    fn from(palette: Palette) -> Self {
        Dialog::Palette(palette)
    }
}

impl<H> From<ShotDialog> for Dialog<H> {
    fn from(shot: ShotDialog) -> Self {
        Dialog::Shot(shot)
    }
}
