//! The form for what goes with one bowler's game: the balls, the notes, the lanes and the average.

use crate::{
    rules::Place,
    series::{Bag, Edit, Lanes, Notes, StartingAverage},
    text::{Name, Note},
    tui::{
        context::Context,
        dialogs::{ChoiceField, FieldError, FieldId, Fields, Form, TextField},
        forms::{add_average_field, ball_names_in, known_names},
        screens::score::state::Subject,
    },
};

const FIELD_WIDTH: u16 = 50;

/// The form's fields, and the throw that they are about.
struct BallAndNotesForm {
    subject: Subject,
    strike_ball: TextField<Name>,
    frame_note: TextField<Note>,
    game_note: TextField<Note>,
    lanes: TextField<Lanes>,
    /// Only a league's series has an average.
    average: Option<TextField<StartingAverage>>,
    spare_ball: TextField<Name>,
    /// The first throw with these balls.
    used_from: ChoiceField<Place>,
}

/// Opens the form. Whatever is edited in it is changed as one step.
pub fn open(subject: Subject, context: &mut Context) {
    let title = format!("{}, frame {}", subject.title(), subject.place.frame);
    let mut fields = Fields::default();
    let form = BallAndNotesForm::new(&mut fields, subject, context);
    form.explain_fields(&mut fields, context);
    form.arrange_fields(&mut fields);
    context.open_dialog(Form::new(title, fields).on_submit(
        move |fields, context: &mut Context| {
            context
                .try_edit_live_series(form.edits(fields)?)
                .map_err(FieldError::in_field(form.strike_ball))
        },
    ));
}

impl BallAndNotesForm {
    /// Adds the fields, filled in as the game has them.
    fn new(fields: &mut Fields, subject: Subject, context: &Context) -> BallAndNotesForm {
        let entry = subject.entry();
        let frame = subject.place.frame;
        let bag = subject.balls(context);

        let strike_ball = fields.add_text("Ball", FIELD_WIDTH, bag.strike);
        let frame_label = format!("Frame {frame}");
        let frame_note =
            fields.add_text(&frame_label, FIELD_WIDTH, entry.notes.frames.get(&frame).cloned());
        let game_label = format!("Game {}", subject.seat.game);
        let game_note = fields.add_text(&game_label, FIELD_WIDTH, entry.notes.game.clone());
        let lanes = fields.add_text("Lanes", FIELD_WIDTH, entry.lanes);
        let average = if subject.series.is_league() {
            let typed = subject.series.book(subject.thrower()).typed();
            Some(add_average_field(fields, "Average", FIELD_WIDTH, typed))
        } else {
            None
        };
        let spare_ball = fields.add_text("Spare ball", FIELD_WIDTH, bag.spare);
        let starts = [
            (subject.place, format!("frame {frame}, {}", subject.place.ball)),
            (Place::START, "the start of the game".into()),
        ];
        let used_from =
            fields.add_choice("Used from", FIELD_WIDTH, starts, &likely_start(&subject));
        BallAndNotesForm {
            subject,
            strike_ball,
            frame_note,
            game_note,
            lanes,
            average,
            spare_ball,
            used_from,
        }
    }

    /// Gives each field its help, and the balls' fields the names to complete.
    fn explain_fields(&self, fields: &mut Fields, context: &mut Context) {
        let known_balls = known_names(context.scorebook.whole_library().counted(), ball_names_in);
        fields[self.strike_ball].set_completions(&known_balls).set_help("The strike ball.");
        fields[self.frame_note]
            .allow_long_text()
            .set_help("A note on this frame. For another, select a throw in it first.");
        fields[self.game_note].allow_long_text().set_help("A note on this game.");
        fields[self.lanes]
            .set_placeholder("as for the series")
            .set_help("If this game moved: the starting lane first, as in 10-9.");
        fields[self.spare_ball]
            .set_completions(&known_balls)
            .set_placeholder("the same")
            .set_help("Spares are credited to this ball.");
        fields[&self.used_from].set_help("The first throw with these balls. ←→ changes it.");
    }

    fn arrange_fields(&self, fields: &mut Fields) {
        let mut column =
            vec![self.strike_ball.id, self.frame_note.id, self.game_note.id, self.lanes.id];
        if let Some(average) = self.average {
            column.push(average.id);
        }
        column.extend([self.spare_ball.id, self.used_from.id]);
        fields.lay_out_column(column);
    }

    /// The edits for the fields that were edited. The others leave the game as it is.
    fn edits(&self, fields: &Fields) -> Result<Vec<Edit>, FieldError> {
        let subject = &self.subject;
        let seat = subject.seat;
        let mut edits = Vec::new();
        if let Some(average) = self.average
            && fields[average].is_edited()
        {
            let bowler = subject.thrower();
            let book = subject.series.book(bowler).with_typed(fields.parse(average)?);
            edits.push(Edit::SetAverage { bowler: bowler.clone(), book });
        }
        if fields[self.lanes].is_edited() {
            edits.push(Edit::Relocate { seat, lanes: fields.parse(self.lanes)? });
        }
        if is_any_edited(fields, &[self.frame_note.id, self.game_note.id]) {
            edits.push(Edit::Annotate { seat, notes: self.notes(fields)? });
        }
        if is_any_edited(fields, &[self.strike_ball.id, self.spare_ball.id, self.used_from.id]) {
            let bag = Bag {
                strike: fields.typed_name(self.strike_ball),
                spare: fields.typed_name(self.spare_ball),
            };
            edits.push(Edit::Equip { seat, place: fields.chosen(&self.used_from), bag });
        }
        Ok(edits)
    }

    /// The game's notes as they are typed, with those on its other frames kept.
    fn notes(&self, fields: &Fields) -> Result<Notes, FieldError> {
        let frame = self.subject.place.frame;
        let mut frames = self.subject.entry().notes.frames.clone();
        frames.remove(&frame);
        if let Some(note) = fields.parse(self.frame_note)? {
            frames.insert(frame, note);
        }
        Ok(Notes { game: fields.parse(self.game_note)?, frames })
    }
}

/// The first ball that is named was most likely in use from the start.
fn likely_start(subject: &Subject) -> Place {
    let entry = subject.entry();
    let is_first_ball = entry.balls.is_empty() && entry.throwers.takeovers().next().is_none();
    if is_first_ball && !subject.is_selected { Place::START } else { subject.place }
}

fn is_any_edited(fields: &Fields, ids: &[FieldId]) -> bool {
    ids.iter().any(|&id| fields[id].is_edited())
}
