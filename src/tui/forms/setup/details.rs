//! The top of the set-up form: the date, the event, the centre and the series' other details.

use jiff::civil::Date;

use crate::{
    series::{Details, Lanes, SetUp},
    text::{Name, Note},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{ChoiceField, FieldError, Fields, TextField},
        forms::known_names,
    },
};

const FIELD_WIDTH: u16 = 26;
/// The note runs across both columns, and the 13 columns of space and label between them.
const NOTE_WIDTH: u16 = 2 * FIELD_WIDTH + 13;

/// The handles of the fields for a series' date and details.
pub struct DetailFields {
    pub event: TextField<Name>,
    pub date: TextField<Date>,
    centre: TextField<Name>,
    lanes: TextField<Lanes>,
    pattern: TextField<Name>,
    is_counted: ChoiceField<bool>,
    note: TextField<Note>,
}

impl DetailFields {
    /// Adds the fields, filled in from `set_up`, and lays them out.
    pub fn new(fields: &mut Fields, set_up: &SetUp, context: &Context) -> DetailFields {
        let details = &set_up.details;
        let library = context.scorebook.library();

        let event = fields.add_text("Event", FIELD_WIDTH, details.event.clone());
        let recall_key = context.key_label(Command::AsLastTime);
        fields[event]
            .set_completions(&known_names(library.counted(), |series| &series.details().event))
            .set_help(format!(
                "Everything is optional. {recall_key} brings back this event's last set-up."
            ));

        let date = fields.add_text("Date", FIELD_WIDTH, set_up.date);
        fields[date].set_help("Year, month and day, as in 2026-03-17.");

        let centre = fields.add_text("Centre", FIELD_WIDTH, details.centre.clone());
        fields[centre]
            .set_completions(&known_names(library.counted(), |series| &series.details().centre))
            .set_help("The bowling centre. Stats can be filtered by it.");

        let lanes = fields.add_text("Lanes", FIELD_WIDTH, details.lanes);
        fields[lanes]
            .set_help("7, or a pair such as 7-8. The first team starts on the first number.");

        let pattern = fields.add_text("Pattern", FIELD_WIDTH, details.pattern.clone());
        fields[pattern]
            .set_completions(&known_names(library.counted(), |series| &series.details().pattern))
            .set_help("The oil pattern, such as House. Stats can be filtered by it.");

        let is_counted = fields.add_yes_or_no("Counts", FIELD_WIDTH, !details.uncounted);
        fields[&is_counted].set_help("No keeps bumpers and drills out of statistics and averages.");

        let note = fields.add_text("Note", NOTE_WIDTH, details.note.clone());
        fields[note].allow_long_text().set_help("Anything to remember about the night.");

        fields.lay_out_row([event.id, date.id]);
        fields.lay_out_row([centre.id, lanes.id]);
        fields.lay_out_row([pattern.id, is_counted.id]);
        fields.lay_out_row([note.id]);
        DetailFields { event, date, centre, lanes, pattern, is_counted, note }
    }

    /// Reads every field but the date, which is not one of the [`Details`].
    pub fn read(&self, fields: &Fields) -> Result<Details, FieldError> {
        Ok(Details {
            event: fields.typed_name(self.event),
            centre: fields.typed_name(self.centre),
            pattern: fields.typed_name(self.pattern),
            lanes: fields.parse(self.lanes)?,
            note: fields.parse(self.note)?,
            uncounted: !fields.chosen(&self.is_counted),
        })
    }
}
