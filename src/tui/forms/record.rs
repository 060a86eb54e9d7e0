//! The form for a bowler's record.

use super::{balls, known};
use crate::{
    rules::Place,
    scorebook::{Change, Transaction},
    series::{Bag, BowlerEdit, Edit, Hand, Seat},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form},
    },
};

/// `next_throw` is the bowler's next in the live series, which gets the balls if they change.
pub fn open(bowler: &Name, next_throw: Option<(Seat, Place)>, cx: &mut Context) {
    let record = cx.book.library().record(bowler);
    let mut fields = Fields::default();
    let known = known(cx.book.whole_library().counted(), balls);
    let hand = fields.choice("Hand", 44, Hand::ALL.map(|hand| (hand, hand)), &record.hand);
    let strike = fields.text("Ball", 44, record.bag.strike.clone());
    let spare = fields.text("Spare ball", 44, record.bag.spare.clone());
    let owner =
        fields.choice("Laptop", 44, [(false, "somebody else's"), (true, "theirs")], &record.owner);
    fields[&hand].help("Rates and advice are mirrored for a left-hander.");
    fields[strike].known(&known).help("The strike ball that each new game starts with.");
    fields[spare].known(&known).placeholder("the same").help("Spares are credited to this ball.");
    fields[&owner].help("Score, Stats and Practice open as the laptop's owner.");
    fields.column([hand.id, strike.id, spare.id, owner.id]);
    cx.open(Form::new(format!("{bowler}'s record"), fields).done(
        move |fields, cx: &mut Context| {
            let bag = Bag { strike: fields.name(strike), spare: fields.name(spare) };
            let hand = fields.chosen(&hand);
            let is_in_play = bag != record.bag && cx.series().has_begun();
            let equip = next_throw.filter(|_| is_in_play).map(|(seat, place)| {
                Change::Series(cx.book.live().series, vec![Edit::Equip(seat, place, bag.clone())])
            });
            let edits = [
                BowlerEdit::Hand(hand),
                BowlerEdit::Bag(bag),
                BowlerEdit::Owner(fields.chosen(&owner)),
            ];
            let edits =
                edits.into_iter().filter(|edit| record.clone().edited(edit.clone()) != record);
            let changes = equip
                .into_iter()
                .chain(edits.map(|edit| Change::Bowler(record.name.clone(), edit)));
            let words = format!("changed {}'s record", record.name);
            cx.book
                .commit(Transaction::library(changes).described_as(words))
                .map(drop)
                .map_err(FieldFault::at(strike))
        },
    ));
}
