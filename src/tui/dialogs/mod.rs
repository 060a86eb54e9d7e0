//! What can open over a screen: a menu, a form, a page, a line, a spare shot, or the palette of commands.
//!
//! A dialog is consumed by a key or a click, and returns itself if it stays open.

mod choice_input;
mod dialog;
mod field;
mod fields;
mod form;
mod host;
mod line;
mod line_draft;
mod menu;
mod page;
mod palette;
mod popup;
mod shot;
mod text_input;
mod typed;

pub use self::{
    dialog::Dialog,
    fields::{FieldError, Fields},
    form::Form,
    host::Host,
    line::LineDialog,
    line_draft::{LineChange, OfferedLine},
    menu::Menu,
    page::TextPage,
    palette::{Palette, PaletteEntry},
    shot::ShotDialog,
    text_input::apply_editing_key,
    typed::{ChoiceField, FieldId, TextField},
};
