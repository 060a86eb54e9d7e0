//! Rows of fields, and buttons that act on them.

use std::{fmt::Display, ops::IndexMut, rc::Rc, str::FromStr};

use ratatui::layout::Rect;
use tui_input::Input;

use super::{
    Action,
    field::{Field, Value},
    frame,
};
use crate::{
    text::Name,
    tui::{
        context::{Context, sentence},
        keymap::{Key, Motion},
        surface::{Cut, Surface, cells, window},
        theme::PLAIN,
    },
};

const LABEL: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(usize);

/// Why a form cannot be taken, and the field to mend.
pub struct Fault(pub FieldId, pub String);

type Deed = dyn Fn(&Form, &mut Context) -> Result<(), Fault>;
type Refresh = dyn Fn(&mut Form, &Context);

struct Button {
    key: Key,
    label: &'static str,
    deed: Box<Deed>,
}

pub struct Form {
    title: String,
    /// In the order that Tab visits them.
    fields: Vec<Field>,
    /// Where they are drawn.
    rows: Vec<Vec<FieldId>>,
    focus: usize,
    buttons: Vec<Button>,
    fault: Option<String>,
    refresh: Option<Rc<Refresh>>,
}

impl Form {
    pub fn new(title: impl Into<String>) -> Form {
        let (fields, rows, buttons) = Default::default();
        Form { title: title.into(), fields, rows, focus: 0, buttons, fault: None, refresh: None }
    }

    /// A form of one line of text, which `deed` takes or refuses.
    pub fn prompt(
        title: impl Into<String>,
        label: &str,
        value: Option<impl Display>,
        deed: impl Fn(&str, &mut Context) -> Result<(), String> + 'static,
    ) -> (Form, FieldId) {
        let mut form = Form::new(title);
        let field = form.text(label, 44, value);
        form.row([field]);
        form.button(Key::Enter, "done", move |form, cx| {
            deed(form.get(field), cx).map_err(|why| Fault(field, why))
        });
        (form, field)
    }

    fn add(&mut self, label: &str, columns: u16, value: Value) -> FieldId {
        self.fields.push(Field {
            label: label.into(),
            columns,
            value,
            placeholder: String::new(),
            help: "",
        });
        FieldId(self.fields.len() - 1)
    }

    pub fn text(&mut self, label: &str, columns: u16, value: Option<impl Display>) -> FieldId {
        let input = Input::new(value.map(|value| value.to_string()).unwrap_or_default());
        self.add(label, columns, Value::Text { input, known: Vec::new(), selected: true })
    }

    pub fn choice(
        &mut self,
        label: &str,
        columns: u16,
        options: impl IntoIterator<Item: Display>,
        chosen: usize,
    ) -> FieldId {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        self.add(label, columns, Value::Choice { options, chosen })
    }

    pub fn yes_or_no(&mut self, label: &str, columns: u16, yes: bool) -> FieldId {
        self.choice(label, columns, ["no", "yes"], yes.into())
    }

    /// Lays fields out side by side. An empty row is a space.
    pub fn row(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.rows.push(fields.into_iter().collect());
    }

    /// The form closes when `deed` succeeds.
    pub fn button(
        &mut self,
        key: Key,
        label: &'static str,
        deed: impl Fn(&Form, &mut Context) -> Result<(), Fault> + 'static,
    ) {
        self.buttons.push(Button { key, label, deed: Box::new(deed) });
    }

    /// Runs `refresh` now, and whenever the focus moves.
    pub fn keep_fresh(&mut self, cx: &Context, refresh: impl Fn(&mut Form, &Context) + 'static) {
        refresh(self, cx);
        self.refresh = Some(Rc::new(refresh));
    }

    pub fn focus(&mut self, field: FieldId) {
        self.focus = field.0;
        self[field].select(true);
    }

    pub fn refuse(&mut self, Fault(field, reason): Fault) {
        self.focus(field);
        self.fault = Some(sentence(reason));
    }

    pub fn get(&self, field: FieldId) -> &str {
        self[field].text()
    }

    pub fn name(&self, field: FieldId) -> Option<Name> {
        Name::new(self.get(field))
    }

    pub fn chosen(&self, field: FieldId) -> usize {
        match self[field].value {
            Value::Choice { chosen, .. } => chosen,
            Value::Text { .. } => 0,
        }
    }

    pub fn is_yes(&self, field: FieldId) -> bool {
        self.chosen(field) == 1
    }

    /// `None` for a blank. `like` completes "... is not".
    pub fn parse<T: FromStr>(&self, field: FieldId, like: &str) -> Result<Option<T>, Fault> {
        let text = self.get(field);
        let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
        parsed.map_err(|_| Fault(field, format!("{text:?} is not {like}")))
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Action> {
        self.fault = None;
        if let Some(button) = self.buttons.iter().position(|button| button.key == key) {
            return Some(Action::Choose(button));
        }
        match key {
            Key::Tab | Key::BackTab => Some(Action::Move(key.motion())),
            Key::Up | Key::Down => Some(Action::Move(Motion::To(self.vertically(key.motion())?))),
            _ => {
                self.fields.get_mut(self.focus)?.press(key);
                None
            }
        }
    }

    /// The field in the next row that is as far along it.
    fn vertically(&self, motion: Motion) -> Option<usize> {
        let rows: Vec<_> = self.rows.iter().filter(|row| !row.is_empty()).collect();
        let (row, along) = (0..rows.len())
            .find_map(|at| Some((at, rows[at].iter().position(|f| f.0 == self.focus)?)))?;
        let next = rows[motion.around(row, rows.len())];
        Some(next.get(along * next.len() / rows[row].len())?.0)
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Some(field) = self.fields.get_mut(self.focus) {
            field.paste(text);
        }
    }

    pub(super) fn update(mut self, action: Action, cx: &mut Context) -> Option<Form> {
        match action {
            Action::Choose(button) => {
                let fault = (self.buttons.get(button)?.deed)(&self, cx).err()?;
                self.refuse(fault);
            }
            Action::Move(motion) => {
                self.focus(FieldId(motion.around(self.focus, self.fields.len())))
            }
            Action::Touch(field) => {
                if field.0 == self.focus || matches!(self[field].value, Value::Choice { .. }) {
                    self[field].press(Key::Right);
                    self.focus = field.0;
                } else {
                    self.focus(field);
                }
            }
            Action::Close => return None,
        }
        if let Some(refresh) = self.refresh.clone() {
            refresh(&mut self, cx);
        }
        Some(self)
    }

    pub(super) fn view(&self, s: &mut Surface, screen: Rect) {
        let label = |field: &Field| if field.label.is_empty() { 0 } else { LABEL };
        let across = |row: &Vec<FieldId>| {
            row.iter().map(|&id| label(&self[id]) + self[id].columns + 2).sum::<u16>()
        };
        let columns = self.rows.iter().map(across).max().unwrap_or(0).saturating_sub(2).max(54);
        let (mut inside, foot) = frame(s, screen, &self.title, columns, cells(self.rows.len() + 2));
        let theme = s.theme;

        let mut pen = s.pen(foot);
        for (index, Button { key, label, .. }) in self.buttons.iter().enumerate() {
            let key = match key {
                Key::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
                key => format!("{key:?}"),
            };
            pen.gap(1).hint(&key, label, Action::Choose(index)).gap(1);
        }
        let focused = &self.fields[self.focus];
        let mut pen = s.pen(inside.cut_bottom(1));
        match (&self.fault, focused.completion()) {
            (Some(fault), _) => pen.put(fault, theme.bad),
            (None, Some(name)) => {
                pen.hint("→", &format!("completes to {name}"), Action::Touch(FieldId(self.focus)))
            }
            (None, None) if focused.help.is_empty() && self.fields.len() > 1 => {
                pen.put("Tab and ↑↓ move between fields.", theme.faint)
            }
            (None, None) => pen.put(focused.help, theme.faint),
        };
        inside.cut_bottom(1);

        let focused_row = self.rows.iter().position(|row| row.contains(&FieldId(self.focus)));
        for row in
            &self.rows[window(self.rows.len(), focused_row.unwrap_or(0), inside.height.into())]
        {
            let mut room = inside.cut_top(1);
            for &id in row {
                let (field, focused) = (&self[id], id.0 == self.focus);
                let mut area = room.cut_left(label(field) + field.columns);
                s.target(area, Action::Touch(id));
                s.pen(area.cut_left(label(field)))
                    .put(&field.label, if focused { theme.accent } else { PLAIN });
                field.view(s, area, focused);
                room.cut_left(2);
            }
        }
    }
}

impl std::ops::Index<FieldId> for Form {
    type Output = Field;

    fn index(&self, field: FieldId) -> &Field {
        &self.fields[field.0]
    }
}

impl IndexMut<FieldId> for Form {
    fn index_mut(&mut self, field: FieldId) -> &mut Field {
        &mut self.fields[field.0]
    }
}
