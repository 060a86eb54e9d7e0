//! Deleting, renaming, and choosing between two files.

use crate::{
    scorebook::Change,
    series::{Series, SeriesId},
    store::{Rival, Shelf, file_name},
    text::Name,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::known,
    },
};

/// Moves a series to the bin, or out of it.
pub fn shelve(id: SeriesId, cx: &mut Context) {
    let is_binned = cx.book.library().series.shelf(&id) == Shelf::Bin;
    match cx.book.commit(Change::ShelveSeries(id, if is_binned { Shelf::Open } else { Shelf::Bin }))
    {
        Ok(done) if is_binned => cx.say(format_args!("{}.", done.description)),
        Ok(done) => {
            let (bin, undo) = (cx.key(Command::Bin), cx.key(Command::Undo));
            cx.say(format_args!("{}. It is in the bin ({bin}); {undo} undoes.", done.description));
        }
        Err(refusal) => cx.warn(refusal),
    }
}

pub fn settle(rivals: [Rival; 2], cx: &mut Context) {
    let mut menu = Menu::new("Keep which? The other goes to the bin");
    for Rival { path, .. } in rivals {
        menu.numbered(file_name(&path), |cx: &mut Context| cx.commit(Change::Choose(path)));
    }
    cx.open(menu);
}

pub fn rename(key: SeriesId, cx: &mut Context) {
    let library = cx.book.whole_library();
    let names = known([&*library[key]].into_iter(), |series| {
        series.starters().map(|seat| &series.slot(seat).name).chain(series.bowlers())
    });
    let mut fields = Fields::default();
    let from =
        fields.choice("Rename", 44, names.iter().map(|name| (name.clone(), name)), &names[0]);
    let to = fields.text("To", 44, None::<Name>);
    fields[&from].help("←→ chooses among this series' bowlers.");
    fields[to]
        .known(&known(library.counted(), Series::bowlers))
        .help("Another bowler's name merges the two.");
    fields.column([from.id, to.id]);
    fields.focus(if names.len() == 1 { to.id } else { from.id });
    let form = Form::new("Rename a bowler everywhere", fields);
    cx.open(form.button(Command::Confirm, "rename", move |fields, cx: &mut Context| {
        let new = fields.name(to).ok_or("type the new name").map_err(FieldFault::at(to))?;
        let done = cx.book.commit(Change::RenameBowler { from: fields.chosen(&from), to: new });
        done.map(|done| cx.say(done.description)).map_err(FieldFault::at(to))
    }));
}
