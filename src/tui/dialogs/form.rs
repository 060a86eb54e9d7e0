//! A dialog with fields to fill in, and buttons that act on them.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{FieldError, Fields, Host, popup::render_popup};
use crate::tui::{
    commands::{Command, Key, Scope},
    ui::Ui,
    widgets::links::Links,
};

/// What a button does with the fields.
type SubmitFn<H> = dyn Fn(&Fields, &mut H) -> Result<(), FieldError>;
/// Updates the fields that depend on what is in the others.
type RefreshFn<H> = dyn Fn(&mut Fields, &H);

/// A form whose buttons act on a [`Host`] of type `H`.
pub struct Form<H> {
    title: String,
    fields: Fields,
    buttons: Vec<FormButton<H>>,
    refresh: Option<Box<RefreshFn<H>>>,
}

/// A button on the form's bottom border, which has the keys of its command.
struct FormButton<H> {
    command: Command,
    label: &'static str,
    submit: Box<SubmitFn<H>>,
}

impl<H: Host> Form<H> {
    pub fn new(title: impl Into<String>, fields: Fields) -> Form<H> {
        Form { title: title.into(), fields, buttons: Vec::new(), refresh: None }
    }

    /// Adds a button. The form closes if `submit` succeeds, and shows the error if it does not.
    pub fn with_button(
        mut self,
        command: Command,
        label: &'static str,
        submit: impl Fn(&Fields, &mut H) -> Result<(), FieldError> + 'static,
    ) -> Form<H> {
        self.buttons.push(FormButton { command, label, submit: Box::new(submit) });
        self
    }

    /// Adds the usual button, which is labelled "done".
    pub fn on_submit(
        self,
        submit: impl Fn(&Fields, &mut H) -> Result<(), FieldError> + 'static,
    ) -> Form<H> {
        self.with_button(Command::Confirm, "done", submit)
    }

    /// Runs `refresh` now, and again whenever the focus moves.
    pub fn with_refresh(
        mut self,
        host: &H,
        refresh: impl Fn(&mut Fields, &H) + 'static,
    ) -> Form<H> {
        self.refresh = Some(Box::new(refresh));
        self.refresh_fields(host);
        self
    }

    /// Returns the form if it stays open.
    pub(super) fn handle_key(mut self, key: Key, host: &mut H) -> Option<Form<H>> {
        if let Some(command) = host.keymap().command_for(Scope::Form, key) {
            return self.press_button(command, host);
        }
        let focused_before = self.fields.focused();
        self.fields.handle_key(key, host.keymap());
        if self.fields.focused() != focused_before {
            self.refresh_fields(host);
        }
        Some(self)
    }

    /// Presses the button for `command`, if there is one. Returns the form if it stays open.
    pub(super) fn press_button(mut self, command: Command, host: &mut H) -> Option<Form<H>> {
        self.fields.accept_completion();
        if let Some(button) = self.buttons.iter().find(|button| button.command == command) {
            match (button.submit)(&self.fields, host) {
                Ok(()) => return None,
                Err(error) => self.fields.show_error(error),
            }
        }
        self.refresh_fields(host);
        Some(self)
    }

    pub(super) fn click_field(&mut self, index: usize, host: &H) {
        self.fields.click_field(index);
        self.refresh_fields(host);
    }

    fn refresh_fields(&mut self, host: &H) {
        if let Some(refresh) = &self.refresh {
            refresh(&mut self.fields, host);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.fields.paste(text);
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let mut hints = Links::new(ui);
        for button in &self.buttons {
            hints = hints.hint(button.command, button.label);
        }
        let inner = render_popup(ui, &self.title, self.fields.size(), hints, screen, buf);
        self.fields.render(ui, inner, buf);
    }
}
