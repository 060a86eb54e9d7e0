//! The Score screen's small forms. Each is for one [`Subject`], and makes its edits as one step.

use super::bowler_menu::Subject;
use crate::{
    rules::Place,
    series::{Bag, Edit, Notes, Score, Seat},
    text::Note,
    tui::{
        context::Context,
        dialogs::{FieldFault, Fields, Form},
        forms::{AN_AVERAGE, LANES, average_field, balls, known, newcomer},
    },
};

pub fn add_bowler(subject: Subject, cx: &mut Context) {
    // Whichever game is being looked at, a newcomer joins the one being bowled.
    let seat = cx.series().seat_in_play(cx.series().up(subject.seat.team));
    newcomer::ask("Add a bowler".into(), cx, move |bowler| vec![Edit::Join(seat, bowler)]);
}

pub fn substitute(subject: Subject, cx: &mut Context) {
    let Subject { seat, place, .. } = subject;
    let title =
        format!("Substitute for {}: game {}, frame {}", subject.thrower(), seat.game, place.frame);
    newcomer::ask(title, cx, move |bowler| vec![Edit::Substitute(seat, place, bowler)]);
}

pub fn total(subject: Subject, cx: &mut Context) {
    let (Subject { series, seat, .. }, mut fields) = (subject, Fields::default());
    let label = |seat: Seat| match series[seat].has_begun() {
        true => format!("{}, in place of {}", seat.game, series.totals(seat).scratch),
        false => seat.game.to_string(),
    };
    let seats: Vec<_> = series.row(seat).collect();
    let score = fields.text("Score", 44, None::<Score>);
    let game = fields.choice("Game", 44, seats.iter().copied().map(label), seat.game.index());
    fields[score].help("Scratch, from 0 to 300.");
    fields.column([score, game]);
    let title = format!("{}: a total only", series.bowler(seat));
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let total = fields.get(score).parse::<Score>().map_err(FieldFault::at(score))?;
        let seat = seats[fields.chosen(game)];
        cx.try_edit(vec![Edit::Total(seat, total)])
            .map(|()| cx.query_total(seat))
            .map_err(FieldFault::at(score))
    }));
}

pub fn ball_and_notes(subject: Subject, cx: &mut Context) {
    let seat = subject.seat;
    let place = subject.place;
    let entry = subject.entry().clone();
    let bowler = subject.thrower().clone();
    let frame = place.frame;
    let named = entry.balls.at(place).filter(|bag| !bag.is_empty()).cloned();
    let usual =
        if entry.due().is_some() { cx.book.library().record(&bowler).bag } else { Bag::default() };
    let bag = named.unwrap_or(usual);
    let book = subject.series.book(&bowler);
    let known = known(cx.book.whole_library().counted(), balls);

    let mut fields = Fields::default();
    let strike = fields.text("Ball", 50, bag.strike.as_ref());
    let frame_note = fields.text(&format!("Frame {frame}"), 50, entry.notes.frames.get(&frame));
    let game_note = fields.text(&format!("Game {}", seat.game), 50, entry.notes.game.as_ref());
    let lanes = fields.text("Lanes", 50, entry.lanes);
    let average =
        subject.series.is_league().then(|| average_field(&mut fields, "Average", 50, book.typed()));
    let spare = fields.text("Spare ball", 50, bag.spare.as_ref());
    // The first ball named was most likely in use from the start.
    let starts = [
        (place, format!("frame {frame}, {}", place.ball)),
        (Place::START, "the start of the game".into()),
    ];
    let is_first_ball = entry.balls.is_empty() && entry.throwers.takeovers().next().is_none();
    let from = fields.choice(
        "Used from",
        50,
        starts.iter().map(|(_, label)| label),
        (is_first_ball && !subject.is_selected).into(),
    );
    fields[strike].known(&known).help("The strike ball.");
    fields[frame_note]
        .long()
        .help("A note on this frame. For another, select a throw in it first.");
    fields[game_note].long().help("A note on this game.");
    fields[lanes]
        .placeholder("as for the series")
        .help("If this game moved: the starting lane first, as in 10-9.");
    fields[spare].known(&known).placeholder("the same").help("Spares are credited to this ball.");
    fields[from].help("The first throw with these balls. ←→ changes it.");
    fields.column(
        [strike, frame_note, game_note, lanes].into_iter().chain(average).chain([spare, from]),
    );

    let title = format!("{}, frame {frame}", subject.title());
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let edited = |ids: &[_]| ids.iter().any(|&id| fields[id].is_edited());
        let mut edits = Vec::new();
        if let Some(average) = average.filter(|&average| edited(&[average])) {
            edits.push(Edit::SetAverage(
                bowler.clone(),
                book.with_typed(fields.parse(average, AN_AVERAGE)?),
            ));
        }
        if edited(&[lanes]) {
            edits.push(Edit::Relocate(seat, fields.parse(lanes, LANES)?));
        }
        if edited(&[frame_note, game_note]) {
            let mut frames = entry.notes.frames.clone();
            frames.remove(&frame);
            frames.extend(Note::new(fields.get(frame_note)).map(|note| (frame, note)));
            edits.push(Edit::Annotate(
                seat,
                Notes { game: Note::new(fields.get(game_note)), frames },
            ));
        }
        if edited(&[strike, spare, from]) {
            let bag = Bag { strike: fields.name(strike), spare: fields.name(spare) };
            edits.push(Edit::Equip(seat, starts[fields.chosen(from)].0, bag));
        }
        cx.try_edit(edits).map_err(FieldFault::at(strike))
    }));
}
