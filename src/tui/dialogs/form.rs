//! Fields to fill in, and buttons that act on them.

use super::{FieldFault, Fields, Host, frame};
use crate::tui::{
    commands::{Command, Key, Scope},
    ui::*,
    widgets::links::Links,
};

type Submit<H> = dyn Fn(&Fields, &mut H) -> Result<(), FieldFault>;
type Refresh<H> = dyn Fn(&mut Fields, &H);

pub struct Form<H> {
    title: String,
    fields: Fields,
    buttons: Vec<FormButton<H>>,
    refresh: Option<Box<Refresh<H>>>,
}

struct FormButton<H> {
    command: Command,
    label: &'static str,
    submit: Box<Submit<H>>,
}

impl<H: Host> Form<H> {
    pub fn new(title: impl Into<String>, fields: Fields) -> Form<H> {
        Form { title: title.into(), fields, buttons: Vec::new(), refresh: None }
    }

    /// The form closes when `submit` succeeds.
    pub fn button(
        mut self,
        command: Command,
        label: &'static str,
        submit: impl Fn(&Fields, &mut H) -> Result<(), FieldFault> + 'static,
    ) -> Form<H> {
        self.buttons.push(FormButton { command, label, submit: Box::new(submit) });
        self
    }

    /// The usual button.
    pub fn done(
        self,
        submit: impl Fn(&Fields, &mut H) -> Result<(), FieldFault> + 'static,
    ) -> Form<H> {
        self.button(Command::Confirm, "done", submit)
    }

    /// Runs `refresh` now, and whenever the focus moves.
    pub fn kept_fresh(mut self, host: &H, refresh: impl Fn(&mut Fields, &H) + 'static) -> Form<H> {
        refresh(&mut self.fields, host);
        Form { refresh: Some(Box::new(refresh)), ..self }
    }

    pub(super) fn press(mut self, key: Key, host: &mut H) -> Option<Form<H>> {
        if let Some(command) = host.keymap().command(Scope::Form, key) {
            return self.run(command, host);
        }
        let focus = self.fields.focused();
        self.fields.press(key, host.keymap());
        Some(if self.fields.focused() == focus { self } else { self.refreshed(host) })
    }

    pub(super) fn run(mut self, command: Command, host: &mut H) -> Option<Form<H>> {
        self.fields.complete();
        if let Some(button) = self.buttons.iter().find(|button| button.command == command) {
            let fault = (button.submit)(&self.fields, host).err()?;
            self.fields.refuse(fault);
        }
        Some(self.refreshed(host))
    }

    pub(super) fn touch(mut self, field: usize, host: &H) -> Form<H> {
        self.fields.touch(field);
        self.refreshed(host)
    }

    fn refreshed(mut self, host: &H) -> Form<H> {
        if let Some(refresh) = &self.refresh {
            refresh(&mut self.fields, host);
        }
        self
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.fields.paste(text);
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let hints = self
            .buttons
            .iter()
            .fold(Links::new(ui), |hints, own| hints.hint(own.command, own.label));
        self.fields.render(ui, frame(ui, &self.title, self.fields.size(), hints, screen, buf), buf);
    }
}
