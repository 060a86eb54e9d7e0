//! A form's fields: their layout, the focus, and reading what was typed.

use std::{fmt::Display, ops::IndexMut, str::FromStr};

use ratatui::layout::Rect;
use tui_input::Input;

use super::field::{Field, Value};
use crate::{
    limits,
    text::{Name, sentence},
    tui::{
        commands::Key,
        motion::Motion,
        surface::{Cut, Surface, Target, cells, window},
        theme::PLAIN,
    },
};

const LABEL: u16 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(usize);

/// Why a form cannot be taken, and the field to mend.
pub struct FieldFault(pub FieldId, pub String);

impl FieldFault {
    /// For `map_err`.
    pub fn at<E: Display>(field: FieldId) -> impl Fn(E) -> FieldFault {
        move |why| FieldFault(field, why.to_string())
    }
}

#[derive(Default)]
pub struct Fields {
    /// In the order that Tab visits them.
    fields: Vec<Field>,
    /// Where they are drawn.
    rows: Vec<Vec<FieldId>>,
    focus: usize,
    fault: Option<String>,
}

impl Fields {
    fn add(&mut self, label: &str, columns: u16, value: Value) -> FieldId {
        let (placeholder, help, untouched) = Default::default();
        let mut field = Field {
            label: label.into(),
            columns,
            value,
            limit: limits::NAME,
            placeholder,
            help,
            untouched,
        };
        field.untouched = field.text().into();
        self.fields.push(field);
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

    /// `chosen` is 0 for no and 1 for yes.
    pub fn yes_or_no(&mut self, label: &str, columns: u16, chosen: usize) -> FieldId {
        self.choice(label, columns, ["no", "yes"], chosen)
    }

    /// Lays fields out side by side. An empty row is a space.
    pub fn row(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.rows.push(fields.into_iter().collect());
    }

    /// Lays fields out one above another.
    pub fn column(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.rows.extend(fields.into_iter().map(|field| vec![field]));
    }

    pub fn focused(&self) -> FieldId {
        FieldId(self.focus)
    }

    pub fn focus(&mut self, field: FieldId) {
        self.focus = field.0;
        self[field].select_all();
    }

    pub fn refuse(&mut self, FieldFault(field, reason): FieldFault) {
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
    pub fn parse<T: FromStr>(&self, field: FieldId, like: &str) -> Result<Option<T>, FieldFault> {
        let text = self.get(field);
        let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
        parsed.map_err(|_| FieldFault(field, format!("{text:?} is not {like}")))
    }

    pub(super) fn press(&mut self, key: Key) {
        self.fault = None;
        let to = match key {
            Key::Tab => Some(Motion::Forward.around(self.focus, self.fields.len())),
            Key::BackTab => Some(Motion::Back.around(self.focus, self.fields.len())),
            Key::Down => self.vertically(Motion::Forward),
            Key::Up => self.vertically(Motion::Back),
            Key::Char(letter) if !self.has_room_for(&letter.to_string()) => return,
            _ => return self.fields[self.focus].press(key),
        };
        self.focus(FieldId(to.unwrap_or(self.focus)));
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
        if self.has_room_for(text) {
            self.fields[self.focus].paste(text);
        }
    }

    /// Says so if there is not.
    fn has_room_for(&mut self, text: &str) -> bool {
        self.fault = self.fields[self.focus]
            .room_for(text)
            .err()
            .map(|excess| format!("That would be {excess}."));
        self.fault.is_none()
    }

    /// A click completes the field that has the focus, and turns a choice.
    pub(super) fn touch(&mut self, index: usize) {
        let Some(field) = self.fields.get_mut(index) else { return };
        if index == self.focus || matches!(field.value, Value::Choice { .. }) {
            field.press(Key::Right);
            self.focus = index;
        } else {
            self.focus(FieldId(index));
        }
    }

    fn label_width(&self, field: FieldId) -> u16 {
        if self[field].label.is_empty() { 0 } else { LABEL }
    }

    /// The columns and rows that they need.
    pub(super) fn size(&self) -> (u16, u16) {
        let across = |row: &Vec<FieldId>| {
            row.iter().map(|&id| self.label_width(id) + self[id].columns + 2).sum::<u16>()
        };
        let helps = self.fields.iter().map(|field| crate::tui::surface::span(&field.help));
        let columns = self.rows.iter().map(|row| across(row).saturating_sub(2)).chain(helps).max();
        (columns.unwrap_or(0).max(54), cells(self.rows.len() + 2))
    }

    pub(super) fn view(&self, s: &mut Surface, mut inside: Rect) {
        let theme = s.theme;
        let focused = &self.fields[self.focus];
        let mut pen = s.pen(inside.cut_bottom(1));
        match (&self.fault, focused.completion()) {
            (Some(fault), _) => pen.put(fault, theme.bad),
            (None, Some(name)) => pen.link(Target::Row(self.focus), |pen| {
                pen.put("→", theme.accent).put(&format!(" completes to {name}"), PLAIN)
            }),
            (None, None) if focused.help.is_empty() && self.fields.len() > 1 => {
                pen.put("Tab and ↑↓ move between fields.", theme.faint)
            }
            (None, None) => pen.put(&focused.help, theme.faint),
        };
        inside.cut_bottom(1);

        let focused_row = self.rows.iter().position(|row| row.contains(&FieldId(self.focus)));
        for row in
            &self.rows[window(self.rows.len(), focused_row.unwrap_or(0), inside.height.into())]
        {
            let mut room = inside.cut_top(1);
            for &id in row {
                let field = &self[id];
                let focused = id.0 == self.focus;
                let mut area = room.cut_left(self.label_width(id) + field.columns);
                s.target(area, Target::Row(id.0));
                s.pen(area.cut_left(self.label_width(id)))
                    .put(&field.label, if focused { theme.accent } else { PLAIN });
                field.view(s, area, &self.fields[self.focus]);
                room.cut_left(2);
            }
        }
    }
}

impl std::ops::Index<FieldId> for Fields {
    type Output = Field;

    fn index(&self, field: FieldId) -> &Field {
        &self.fields[field.0]
    }
}

impl IndexMut<FieldId> for Fields {
    fn index_mut(&mut self, field: FieldId) -> &mut Field {
        &mut self.fields[field.0]
    }
}
