//! The form for a bowler's record: their hand, their usual balls, and whether this is their laptop.

use super::{ball_names_in, known_names};
use crate::{
    rules::Place,
    scorebook::{Change, Transaction},
    series::{Bag, Bowler, BowlerEdit, Edit, Hand, Seat},
    text::Name,
    tui::{
        context::Context,
        dialogs::{ChoiceField, FieldError, Fields, Form, TextField},
    },
};

const FIELD_WIDTH: u16 = 44;
const OWNER_OPTIONS: [(bool, &str); 2] = [(false, "somebody else's"), (true, "theirs")];

/// The handles of the form's fields, and the record that they were filled in from.
struct RecordFields {
    record: Bowler,
    hand: ChoiceField<Hand>,
    strike_ball: TextField<Name>,
    spare_ball: TextField<Name>,
    is_owner: ChoiceField<bool>,
}

/// Opens the form. `next_throw` is the bowler's next throw in the live series. If the balls are
/// changed, the new ones are used from that throw on.
pub fn open(bowler: &Name, next_throw: Option<(Seat, Place)>, context: &mut Context) {
    let record = context.scorebook.library().record(bowler);
    let known_balls = known_names(context.scorebook.whole_library().counted(), ball_names_in);
    let mut fields = Fields::default();
    let handles = RecordFields::new(&mut fields, record, &known_balls);
    let form = Form::new(format!("{bowler}'s record"), fields)
        .on_submit(move |fields, context| handles.save(fields, next_throw, context));
    context.open_dialog(form);
}

impl RecordFields {
    fn new(fields: &mut Fields, record: Bowler, known_balls: &[Name]) -> RecordFields {
        let hands = Hand::ALL.map(|hand| (hand, hand));
        let hand = fields.add_choice("Hand", FIELD_WIDTH, hands, &record.hand);
        fields[&hand].set_help("Rates and advice are mirrored for a left-hander.");

        let strike_ball = fields.add_text("Ball", FIELD_WIDTH, record.bag.strike.clone());
        fields[strike_ball]
            .set_completions(known_balls)
            .set_help("The strike ball that each new game starts with.");

        let spare_ball = fields.add_text("Spare ball", FIELD_WIDTH, record.bag.spare.clone());
        fields[spare_ball]
            .set_completions(known_balls)
            .set_placeholder("the same")
            .set_help("Spares are credited to this ball.");

        let is_owner = fields.add_choice("Laptop", FIELD_WIDTH, OWNER_OPTIONS, &record.owner);
        fields[&is_owner].set_help("Score, Stats and Practice open as the laptop's owner.");

        fields.lay_out_column([hand.id, strike_ball.id, spare_ball.id, is_owner.id]);
        RecordFields { record, hand, strike_ball, spare_ball, is_owner }
    }

    /// Commits whatever differs from the record, as one step.
    fn save(
        &self,
        fields: &Fields,
        next_throw: Option<(Seat, Place)>,
        context: &mut Context,
    ) -> Result<(), FieldError> {
        let record = &self.record;
        let bag = Bag {
            strike: fields.typed_name(self.strike_ball),
            spare: fields.typed_name(self.spare_ball),
        };
        let mut changes = Vec::new();
        if let Some((seat, place)) = next_throw
            && bag != record.bag
            && context.live_series().has_begun()
        {
            let change_of_balls = Edit::Equip { seat, place, bag: bag.clone() };
            changes.push(Change::Series {
                id: context.scorebook.live().series,
                edits: vec![change_of_balls],
            });
        }

        let edits = [
            BowlerEdit::Hand(fields.chosen(&self.hand)),
            BowlerEdit::Bag(bag),
            BowlerEdit::Owner(fields.chosen(&self.is_owner)),
        ];
        for edit in edits {
            let changes_record = record.clone().edited(edit.clone()) != *record;
            if changes_record {
                changes.push(Change::Bowler { name: record.name.clone(), edit });
            }
        }

        let description = format!("changed {}'s record", record.name);
        let transaction = Transaction::library(changes).described_as(description);
        context.scorebook.commit(transaction).map_err(FieldError::in_field(self.strike_ball))?;
        Ok(())
    }
}
