//! Deleting and restoring a series, renaming a bowler, and choosing between two files.

use crate::{
    scorebook::Change,
    series::{Series, SeriesId},
    store::{Rival, Shelf, file_name},
    text::Name,
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldError, Fields, Form, Menu},
        forms::known_names,
    },
};

const FIELD_WIDTH: u16 = 44;

/// Moves a series to the bin.
pub fn delete(id: SeriesId, context: &mut Context) {
    match context.scorebook.commit(Change::ShelveSeries { id, shelf: Shelf::Bin }) {
        Ok(committed) => {
            let bin_key = context.key_label(Command::Bin);
            let undo_key = context.key_label(Command::Undo);
            context.inform(format_args!(
                "{}. It is in the bin ({bin_key}); {undo_key} undoes.",
                committed.description
            ));
        }
        Err(refusal) => context.warn(refusal),
    }
}

/// Takes a series out of the bin.
pub fn restore(id: SeriesId, context: &mut Context) {
    match context.scorebook.commit(Change::ShelveSeries { id, shelf: Shelf::Open }) {
        Ok(committed) => context.inform(format_args!("{}.", committed.description)),
        Err(refusal) => context.warn(refusal),
    }
}

/// Asks which of two differing copies of a file is to count.
pub fn ask_which_to_keep(rivals: [Rival; 2], context: &mut Context) {
    let mut menu = Menu::new("Keep which? The other goes to the bin");
    for Rival { path, .. } in rivals {
        menu.add_numbered_item(file_name(&path), |context: &mut Context| {
            context.commit_and_report(Change::Choose(path));
        });
    }
    context.open_dialog(menu);
}

/// Opens the form that renames one of a series' bowlers throughout the library.
pub fn ask_for_rename(id: SeriesId, context: &mut Context) {
    let library = context.scorebook.whole_library();
    let names_in_series = known_names([&*library[id]].into_iter(), |series| {
        series.starters().map(|seat| &series.slot(seat).name).chain(series.bowlers())
    });
    let names_in_library = known_names(library.counted(), Series::bowlers);

    let mut fields = Fields::default();
    let choices = names_in_series.iter().map(|name| (name.clone(), name));
    let old_name = fields.add_choice("Rename", FIELD_WIDTH, choices, &names_in_series[0]);
    let new_name = fields.add_text("To", FIELD_WIDTH, None::<Name>);
    fields[&old_name].set_help("←→ chooses among this series' bowlers.");
    fields[new_name]
        .set_completions(&names_in_library)
        .set_help("Another bowler's name merges the two.");
    fields.lay_out_column([old_name.id, new_name.id]);
    fields.focus(if names_in_series.len() == 1 { new_name.id } else { old_name.id });

    let form = Form::new("Rename a bowler everywhere", fields);
    context.open_dialog(form.with_button(
        Command::Confirm,
        "rename",
        move |fields, context: &mut Context| {
            let from = fields.chosen(&old_name);
            let to = fields
                .typed_name(new_name)
                .ok_or("type the new name")
                .map_err(FieldError::in_field(new_name))?;
            let renaming = Change::RenameBowler { from, to };
            let committed =
                context.scorebook.commit(renaming).map_err(FieldError::in_field(new_name))?;
            context.inform(committed.description);
            Ok(())
        },
    ));
}
