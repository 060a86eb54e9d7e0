//! A form's fields: their layout, the focus, and reading what was typed.

use std::{fmt::Display, marker::PhantomData, ops::IndexMut};

use tui_input::Input;

use super::{
    field::{Field, Value},
    typed::{Choice, FieldId, Spelling, TextField, Typed},
};
use crate::{
    limits,
    text::{Name, sentence},
    tui::{
        commands::{Key, Keymap},
        motion::Motion,
        ui::*,
        widgets::list::scrollbar,
    },
};

const LABEL: u16 = 11;

/// Why a form cannot be taken, and the field to mend.
pub struct FieldFault(pub FieldId, pub String);

impl FieldFault {
    /// For `map_err`.
    pub fn at<E: Display>(field: impl Into<FieldId>) -> impl Fn(E) -> FieldFault {
        let field = field.into();
        move |why| FieldFault(field, why.to_string())
    }
}

#[derive(Default)]
pub struct Fields {
    /// In the order that Tab visits them.
    fields: Vec<Field>,
    /// Where they are drawn.
    rows: Vec<Vec<FieldId>>,
    /// The rows that show only once the row above has something in it.
    spare_rows: Vec<usize>,
    focus: usize,
    fault: Option<String>,
}

impl Fields {
    fn add(&mut self, label: &str, columns: u16, value: Value, spelling: Spelling) -> FieldId {
        let (placeholder, help, untouched) = Default::default();
        let mut field = Field {
            label: label.into(),
            columns,
            value,
            limit: limits::NAME,
            spelling,
            placeholder,
            help,
            untouched,
        };
        field.untouched = field.text().into();
        self.fields.push(field);
        FieldId(self.fields.len() - 1)
    }

    pub fn text<T: Typed>(&mut self, label: &str, columns: u16, value: Option<T>) -> TextField<T> {
        let input = Input::new(value.map(|value| value.to_string()).unwrap_or_default());
        let value = Value::Text { input, known: Vec::new(), selected: true, erasing: false };
        TextField { id: self.add(label, columns, value, T::SPELLING), kind: PhantomData }
    }

    /// Each option is a value and the words for it.
    pub fn choice<T: PartialEq>(
        &mut self,
        label: &str,
        columns: u16,
        options: impl IntoIterator<Item = (T, impl Display)>,
        chosen: &T,
    ) -> Choice<T> {
        let (values, options): (Vec<_>, _) =
            options.into_iter().map(|(value, words)| (value, words.to_string())).unzip();
        let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
        Choice {
            id: self.add(label, columns, Value::Choice { options, chosen }, Spelling::Words),
            values,
        }
    }

    pub fn yes_or_no(&mut self, label: &str, columns: u16, chosen: bool) -> Choice<bool> {
        self.choice(label, columns, [(false, "no"), (true, "yes")], &chosen)
    }

    /// Lays fields out side by side. An empty row is a space.
    pub fn row(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.rows.push(fields.into_iter().collect());
    }

    /// A row that keeps out of the way until it is the next to be filled in.
    pub fn spare_row(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.spare_rows.push(self.rows.len());
        self.row(fields);
    }

    fn shown_rows(&self) -> Vec<&[FieldId]> {
        let is_filled = |at: usize| self.rows[at].iter().any(|&id| !self[id].text().is_empty());
        let is_shown =
            |&at: &usize| !self.spare_rows.contains(&at) || is_filled(at - 1) || is_filled(at);
        (0..self.rows.len()).filter(is_shown).map(|at| &self.rows[at][..]).collect()
    }

    /// Lays fields out one above another.
    pub fn column(&mut self, fields: impl IntoIterator<Item = FieldId>) {
        self.rows.extend(fields.into_iter().map(|field| vec![field]));
    }

    pub fn focused(&self) -> FieldId {
        FieldId(self.focus)
    }

    pub(super) fn complete(&mut self) {
        self.fields[self.focus].complete();
    }

    pub fn focus(&mut self, field: impl Into<FieldId>) {
        let field = field.into();
        self.complete();
        self.focus = field.0;
        self[field].select_all();
    }

    pub fn refuse(&mut self, FieldFault(field, reason): FieldFault) {
        self.focus(field);
        self.fault = Some(sentence(reason));
    }

    /// `None` for a blank.
    pub fn get<T: Typed>(&self, field: TextField<T>) -> Result<Option<T>, FieldFault> {
        let text = self[field].text();
        let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
        parsed.map_err(|_| FieldFault(field.id, format!("{text:?} is not {}", T::LIKE)))
    }

    pub fn name(&self, field: TextField<Name>) -> Option<Name> {
        Name::new(self[field].text())
    }

    pub fn chosen<T: Clone>(&self, field: &Choice<T>) -> T {
        let at = if let Value::Choice { chosen, .. } = self[field].value { chosen } else { 0 };
        field.values[at].clone()
    }

    pub(super) fn press(&mut self, key: Key, keymap: &Keymap) {
        self.fault = None;
        let key = match (self.fields[self.focus].spelling, key) {
            (Spelling::Words, _) | (Spelling::DigitsAndDashes, Key::Char('-')) => key,
            _ => keymap.digit(key).map_or(key, Key::Char),
        };
        let to = match key {
            Key::Tab => self.in_order(Motion::Forward),
            Key::BackTab => self.in_order(Motion::Back),
            Key::Down => self.vertically(Motion::Forward),
            Key::Up => self.vertically(Motion::Back),
            Key::Char(letter) if !self.has_room_for(&letter.to_string()) => return,
            _ => return self.fields[self.focus].press(key),
        };
        self.focus(FieldId(to.unwrap_or(self.focus)));
    }

    fn in_order(&self, motion: Motion) -> Option<usize> {
        let mut shown: Vec<_> = self.shown_rows().concat().into_iter().map(|id| id.0).collect();
        shown.sort();
        Some(shown[motion.around(shown.iter().position(|&own| own == self.focus)?, shown.len())])
    }

    /// The field in the next row that is as far along it.
    fn vertically(&self, motion: Motion) -> Option<usize> {
        let rows: Vec<_> = self.shown_rows().into_iter().filter(|row| !row.is_empty()).collect();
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

    /// A click on a choice turns it.
    pub(super) fn touch(&mut self, index: usize) {
        if index < self.fields.len() {
            self.focus(FieldId(index));
            if let Value::Choice { .. } = self.fields[index].value {
                self.fields[index].press(Key::Right);
            }
        }
    }

    fn label_width(&self, field: FieldId) -> u16 {
        if self[field].label.is_empty() { 0 } else { LABEL }
    }

    pub(super) fn size(&self) -> Size {
        let across = |row: &Vec<FieldId>| {
            row.iter().map(|&id| self.label_width(id) + self[id].columns + 2).sum::<u16>()
        };
        let helps = self.fields.iter().map(|field| columns(&field.help));
        let widest = self.rows.iter().map(|row| across(row).saturating_sub(2)).chain(helps);
        Size::new(widest.fold(54, u16::max), cells(self.shown_rows().len() + 2))
    }

    pub(super) fn render(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (theme, focused) = (ui.theme, &self.fields[self.focus]);
        let [body, foot] = vertical![*=1, ==1].spacing(1).areas(area);
        let advice = match &self.fault {
            Some(fault) => fault.as_str().set_style(theme.bad),
            None if focused.completion().is_some() => "Backspace keeps only what you typed.".into(),
            None if focused.help.is_empty() && self.fields.len() > 1 => {
                "Tab and ↑↓ move between fields.".set_style(theme.faint)
            }
            None => focused.help.as_str().set_style(theme.faint),
        };
        advice.render(foot, buf);

        let rows = self.shown_rows();
        let focused_row = rows.iter().position(|row| row.contains(&FieldId(self.focus)));
        let shown = window(rows.len(), focused_row.unwrap_or(0), body.height.into());
        scrollbar(ui, shown.clone(), rows.len(), body.outer(Margin::new(1, 0)), buf);
        for (row, line) in rows[shown].iter().zip(body.rows()) {
            let widths = row.iter().map(|&id| self.label_width(id) + self[id].columns);
            for (&id, &part) in row.iter().zip(&*Layout::horizontal(widths).spacing(2).split(line))
            {
                let [label, value] = horizontal![==self.label_width(id), *=1].areas(part);
                let is_focused = id.0 == self.focus;
                ui.target(part, Target::Row(id.0));
                self[id]
                    .label
                    .as_str()
                    .set_style(if is_focused { theme.accent } else { PLAIN })
                    .render(label, buf);
                self[id].render(ui, is_focused, value, buf);
            }
        }
    }
}

impl<F: Into<FieldId>> std::ops::Index<F> for Fields {
    type Output = Field;

    fn index(&self, field: F) -> &Field {
        &self.fields[field.into().0]
    }
}

impl<F: Into<FieldId>> IndexMut<F> for Fields {
    fn index_mut(&mut self, field: F) -> &mut Field {
        &mut self.fields[field.into().0]
    }
}
