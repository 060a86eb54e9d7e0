//! The top of the set-up form: the date, the event, the centre and the series' other details.

use jiff::civil::Date;

use crate::{
    series::{Details, Lanes, SetUp},
    text::{Name, Note},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{Choice, FieldFault, Fields, TextField},
        forms::known,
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
    is_counted: Choice<bool>,
    note: TextField<Note>,
}

impl DetailFields {
    /// Adds the fields, filled in from `set_up`, and lays them out.
    pub fn new(fields: &mut Fields, set_up: &SetUp, context: &Context) -> DetailFields {
        let details = &set_up.details;
        let library = context.book.library();

        let event = fields.text("Event", FIELD_WIDTH, details.event.clone());
        let recall_key = context.key(Command::AsLastTime);
        fields[event].known(&known(library.counted(), |series| &series.details().event)).help(
            format!("Everything is optional. {recall_key} brings back this event's last set-up."),
        );

        let date = fields.text("Date", FIELD_WIDTH, set_up.date);
        fields[date].help("Year, month and day, as in 2026-03-17.");

        let centre = fields.text("Centre", FIELD_WIDTH, details.centre.clone());
        fields[centre]
            .known(&known(library.counted(), |series| &series.details().centre))
            .help("The bowling centre. Stats can be filtered by it.");

        let lanes = fields.text("Lanes", FIELD_WIDTH, details.lanes);
        fields[lanes].help("7, or a pair such as 7-8. The first team starts on the first number.");

        let pattern = fields.text("Pattern", FIELD_WIDTH, details.pattern.clone());
        fields[pattern]
            .known(&known(library.counted(), |series| &series.details().pattern))
            .help("The oil pattern, such as House. Stats can be filtered by it.");

        let is_counted = fields.yes_or_no("Counts", FIELD_WIDTH, !details.uncounted);
        fields[&is_counted].help("No keeps bumpers and drills out of statistics and averages.");

        let note = fields.text("Note", NOTE_WIDTH, details.note.clone());
        fields[note].long().help("Anything to remember about the night.");

        fields.row([event.id, date.id]);
        fields.row([centre.id, lanes.id]);
        fields.row([pattern.id, is_counted.id]);
        fields.row([note.id]);
        DetailFields { event, date, centre, lanes, pattern, is_counted, note }
    }

    /// Reads every field but the date, which is not one of the [`Details`].
    pub fn read(&self, fields: &Fields) -> Result<Details, FieldFault> {
        Ok(Details {
            event: fields.name(self.event),
            centre: fields.name(self.centre),
            pattern: fields.name(self.pattern),
            lanes: fields.get(self.lanes)?,
            note: fields.get(self.note)?,
            uncounted: !fields.chosen(&self.is_counted),
        })
    }
}
