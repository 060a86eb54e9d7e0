//! The Score screen's small forms. Each is for one [`Subject`], and makes its edits as one step.

use super::subject::Subject;
use crate::{
    rules::Place,
    series::{Bag, Edit, Notes, Score, Seat},
    text::Name,
    tui::{
        context::Context,
        dialogs::{FieldFault, FieldId, Fields, Form},
        forms::{
            average_field, balls, known,
            newcomer::{self, Newcomers},
        },
    },
};

pub fn add_bowler(subject: Subject, cx: &mut Context) {
    // Whichever game is being looked at, a newcomer joins the one being bowled.
    let seat = cx.series().seat_in_play(cx.series().up(subject.seat.team));
    let series = cx.series().clone();
    let unnamed = Name::unnamed_bowler();
    let has_a_place = !series.has_begun() && series.is_solo() && series.has_name(&unnamed);
    newcomer::ask("Add bowlers".into(), Newcomers::Several, cx, move |at, bowler| match at {
        0 if has_a_place => vec![Edit::Rename { from: unnamed.clone(), to: bowler }],
        _ => vec![Edit::Join(seat, bowler)],
    });
}

pub fn substitute(subject: Subject, cx: &mut Context) {
    let Subject { seat, place, .. } = subject;
    let title =
        format!("Substitute for {}: game {}, frame {}", subject.thrower(), seat.game, place.frame);
    newcomer::ask(title, Newcomers::One, cx, move |_, bowler| {
        vec![Edit::Substitute(seat, place, bowler)]
    });
}

pub fn total(subject: Subject, cx: &mut Context) {
    let (Subject { series, seat, .. }, mut fields) = (subject, Fields::default());
    let label = |seat: Seat| match series[seat].has_begun() {
        true => format!("{}, in place of {}", seat.game, series.totals(seat).scratch),
        false => seat.game.to_string(),
    };

    let score = fields.text("Score", 44, None::<Score>);
    let game = fields.choice("Game", 44, series.row(seat).map(|seat| (seat, label(seat))), &seat);
    fields[score].help("Scratch, from 0 to 300.");
    fields.column([score.id, game.id]);
    let title = format!("{}: a total only", series.bowler(seat));
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let total = fields.get(score)?.ok_or("type the score").map_err(FieldFault::at(score))?;
        let seat = fields.chosen(&game);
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
    let bag = subject.balls(cx);
    let book = subject.series.book(&bowler);
    let known = known(cx.book.whole_library().counted(), balls);

    let mut fields = Fields::default();
    let strike = fields.text("Ball", 50, bag.strike.clone());
    let frame_note =
        fields.text(&format!("Frame {frame}"), 50, entry.notes.frames.get(&frame).cloned());
    let game_note = fields.text(&format!("Game {}", seat.game), 50, entry.notes.game.clone());
    let lanes = fields.text("Lanes", 50, entry.lanes);
    let average =
        subject.series.is_league().then(|| average_field(&mut fields, "Average", 50, book.typed()));
    let spare = fields.text("Spare ball", 50, bag.spare.clone());
    // The first ball named was most likely in use from the start.
    let starts = [
        (place, format!("frame {frame}, {}", place.ball)),
        (Place::START, "the start of the game".into()),
    ];
    let is_first_ball = entry.balls.is_empty() && entry.throwers.takeovers().next().is_none();
    let from = fields.choice(
        "Used from",
        50,
        starts,
        &if is_first_ball && !subject.is_selected { Place::START } else { place },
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
    fields[&from].help("The first throw with these balls. ←→ changes it.");
    fields.column(
        [strike.id, frame_note.id, game_note.id, lanes.id]
            .into_iter()
            .chain(average.map(FieldId::from))
            .chain([spare.id, from.id]),
    );

    let title = format!("{}, frame {frame}", subject.title());
    cx.open(Form::new(title, fields).done(move |fields, cx: &mut Context| {
        let edited = |ids: &[FieldId]| ids.iter().any(|&id| fields[id].is_edited());
        let mut edits = Vec::new();
        if let Some(average) = average.filter(|&average| edited(&[average.id])) {
            edits.push(Edit::SetAverage(bowler.clone(), book.with_typed(fields.get(average)?)));
        }
        if edited(&[lanes.id]) {
            edits.push(Edit::Relocate(seat, fields.get(lanes)?));
        }
        if edited(&[frame_note.id, game_note.id]) {
            let mut frames = entry.notes.frames.clone();
            frames.remove(&frame);
            frames.extend(fields.get(frame_note)?.map(|note| (frame, note)));
            edits.push(Edit::Annotate(seat, Notes { game: fields.get(game_note)?, frames }));
        }
        if edited(&[strike.id, spare.id, from.id]) {
            let bag = Bag { strike: fields.name(strike), spare: fields.name(spare) };
            edits.push(Edit::Equip(seat, fields.chosen(&from), bag));
        }
        cx.try_edit(edits).map_err(FieldFault::at(strike))
    }));
}
