//! The form for the secretary's announcement.

use crate::{
    scorebook::Change,
    season::{Season, SeasonEdit},
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form},
    },
};

const FIELD_WIDTH: u16 = 56;

/// Opens the form that sets the announcement, or takes it down.
pub fn open_form(season: &Season, context: &mut Context) {
    let mut fields = Fields::default();
    let old_text = season.announcement.clone();
    let field = fields.add_text("Text", FIELD_WIDTH, old_text);
    fields[field].allow_long_text().set_help("It stays on the latest sheet until you clear it.");
    fields.lay_out_row([field.id]);

    let id = season.id;
    let form = Form::new("Announcement", fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let edit = SeasonEdit::Announce(fields.parse(field)?);
        let change = Change::Season { id, edit };
        context.scorebook.commit(change).map_err(FieldError::in_field(field))?;
        Ok(())
    }));
}
