//! Picking a ball from a bowler's bag, which has every ball that they have used.

use super::subject::Subject;
use crate::{
    rules::{Place, Rack},
    scorebook::{Change, Transaction},
    series::{Bag, BowlerEdit, Edit, Series},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form, Menu},
        forms::known,
    },
};

/// With "another ball", as many as a menu has digits for.
const OFFERED: usize = 8;

fn balls_of<'a>(series: &'a Series, bowler: &'a Name) -> impl Iterator<Item = &'a Name> {
    let own = series.seats().filter(|&seat| series.bowler(seat).is(bowler));
    own.flat_map(|seat| series[seat].ball_names())
}

pub fn open(subject: Subject, cx: &mut Context) {
    let bowler = subject.thrower().clone();
    let library = cx.book.whole_library();
    let mut bag: Vec<_> = library.record(&bowler).bag.names().cloned().collect();
    let used = known(library.counted(), |series| balls_of(series, &bowler));
    bag.extend(
        used.into_iter().filter(|ball| !bag.iter().any(|own| own.is(ball))).collect::<Vec<_>>(),
    );
    if bag.is_empty() {
        return ask_for_another(subject, cx);
    }
    // The same ball keeps its number from one throw to the next.
    bag.truncate(OFFERED);
    bag.sort_by(Name::order);
    let mut menu = Menu::new(format!(
        "{bowler}'s {}",
        if is_for_spares(&subject) { "spare ball" } else { "strike ball" }
    ));
    for ball in bag {
        let subject = subject.clone();
        menu.numbered(ball.to_string(), move |cx: &mut Context| pick(&subject, ball, cx));
    }
    menu.numbered("Another ball", |cx: &mut Context| ask_for_another(subject, cx));
    cx.open(menu);
}

fn is_for_spares(subject: &Subject) -> bool {
    let game = subject.entry().game();
    let due = game.and_then(|game| game.shot(subject.place).map(|shot| shot.due()).or(game.due()));
    due.is_some_and(|due| due.rack() != Rack::Full)
}

fn ask_for_another(subject: Subject, cx: &mut Context) {
    let mut fields = Fields::default();
    let name = fields.text("Ball", 40, None::<Name>);
    fields[name].help("It goes into the bag, to be picked next time.");
    fields.column([name.id]);
    let title = format!("A ball for {}", subject.thrower());
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let ball = fields.name(name).ok_or("type its name").map_err(FieldFault::at(name));
        ball.map(|ball| pick(&subject, ball, cx))
    }));
}

/// A bowler's first strike ball becomes their usual one.
fn pick(subject: &Subject, ball: Name, cx: &mut Context) {
    let (bowler, before) = (subject.thrower(), subject.balls(cx));
    let words = format!("{bowler} uses {ball}");
    // The first ball that is named was most likely in use from the start.
    let from = if before.is_empty() && subject.series.bowler(subject.seat).is(bowler) {
        Place::START
    } else {
        subject.place
    };
    let bag = match is_for_spares(subject) {
        true => Bag { spare: Some(ball), ..before },
        false => Bag { strike: Some(ball), ..before },
    };
    let has_none = cx.book.library().record(bowler).bag.is_empty() && !bowler.is_made_up();
    let usual = has_none.then(|| Change::Bowler(bowler.clone(), BowlerEdit::Bag(bag.clone())));
    let equip = Change::Series(cx.series().id, vec![Edit::Equip(subject.seat, from, bag)]);
    if let Err(refusal) =
        cx.book.commit(Transaction::scoring([equip].into_iter().chain(usual)).described_as(words))
    {
        cx.warn(refusal);
    }
}
