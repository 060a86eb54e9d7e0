//! Deleting and renaming.

use crate::{
    series::Series,
    store::{SeriesKey, Shelf},
    text::Name,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldFault, Fields, Form},
        forms::known,
    },
};

/// Moves a series to the bin, or out of it.
pub fn shelve(key: SeriesKey, cx: &mut Context) {
    if cx.book.library().shelf(key) == Shelf::Bin {
        let done = cx.book.shelve(key, Shelf::Open);
        cx.say(format_args!("{done}."));
    } else {
        let done = cx.book.shelve(key, Shelf::Bin);
        let bin = cx.key(Command::Bin);
        let undo = cx.key(Command::Undo);
        cx.say(format_args!("{done}. It is in the bin ({bin}); {undo} undoes."));
    }
}

pub fn rename(key: SeriesKey, cx: &mut Context) {
    let library = cx.book.whole_library();
    let names = known([&*library[key]].into_iter(), |series| {
        series.starters().map(|seat| &series.slot(seat).name).chain(series.bowlers())
    });
    let mut fields = Fields::default();
    let from = fields.choice("Rename", 44, &names, 0);
    let to = fields.text("To", 44, None::<Name>);
    fields[from].help("←→ chooses among this series' bowlers.");
    fields[to]
        .known(&known(library.series(), Series::bowlers))
        .help("Another bowler's name merges the two.");
    fields.column([from, to]);
    fields.focus(if names.len() == 1 { to } else { from });
    let form = Form::new("Rename a bowler everywhere", fields);
    cx.open(form.button(Command::Confirm, "rename", move |fields, cx: &mut Context| {
        let new = fields.name(to).ok_or("type the new name").map_err(FieldFault::at(to))?;
        let done = cx.book.rename(&names[fields.chosen(from)], &new);
        done.map(|done| cx.say(done)).map_err(FieldFault::at(to))
    }));
}
