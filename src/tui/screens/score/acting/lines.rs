//! Noting a bowler's lines, taking last time's, and keeping their spare book.

use super::bag::balls_to_offer;
use crate::{
    rules::{Pins, Place},
    scorebook::{Change, Transaction},
    series::{Bag, BowlerEdit, Edit, Series, SpareKey, SpareLine},
    text::{Name, or_blank, pad_to_width},
    tui::{
        commands::Command,
        context::Context,
        dialogs::{FieldError, Fields, Form, LineChange, LineDialog, Menu, OfferedLine},
        screens::score::state::{LastNights, LineStart, Scorer, Subject},
    },
};

const SPARE_NAME_WIDTH: usize = 22;
const FIELD_WIDTH: u16 = 30;

/// Where a line from the dialog is kept.
enum LineHome {
    /// It is a strike line, in the live series.
    Game(Subject),
    SpareBook {
        bowler: Name,
        key: SpareKey,
    },
}

/// Opens the line of the bowler at the cursor, with the others that may be meant listed under it.
pub fn open_line(scorer: &Scorer, context: &mut Context) {
    let subject = Subject::at_cursor(scorer, context);
    if subject.entry().game().is_none() {
        context.warn(format_args!("There are no frames to note a line in: {}.", subject.title()));
        return;
    }
    let mut homes = Vec::new();
    for start in LineStart::all_on_offer(scorer, &subject) {
        homes.push(LineHome::Game(subject_at(start, &subject)));
    }
    if let Some(leave) = scorer.standing_leave(context) {
        let bowler = subject.thrower().clone();
        let key = context.scorebook.library().record(&bowler).spares.key_for(leave);
        homes.insert(1, LineHome::SpareBook { bowler, key });
    }
    let verb = if subject.is_selected { "Correct the line" } else { "Line" };
    open_dialog(format!("{verb}, game {}", subject.seat.game), homes, 0, context);
}

/// Starts the bowler at the cursor where they began last time, on both lanes and with that ball.
pub fn take_last_line(scorer: &Scorer, last_nights: &LastNights, context: &mut Context) {
    let subject = Subject::at_cursor(scorer, context);
    let series = &subject.series;
    let bowler = subject.thrower();
    context.scorebook.whole_library();
    let Some(night) = last_nights.of(bowler, context) else {
        let line_key = context.key_label(Command::Line);
        context.warn(format_args!("{bowler} has no earlier line here. {line_key} notes one."));
        return;
    };
    let first = LineStart::of_subject(&subject);
    let mut edits = Vec::new();
    for start in [Some(first), first.on_other_lane(series)].into_iter().flatten() {
        let same_side = night.lanes.iter().find(|lane| lane.side == start.side(series));
        if let Some(lane) = same_side.or(night.lanes.first()) {
            let boards = Some(lane.began.boards);
            edits.push(Edit::NoteLine { seat: start.seat, place: start.place, boards });
        }
    }
    if night.ball.is_some() {
        let bag = Bag { strike: night.ball.clone(), ..subject.balls(context) };
        edits.push(Edit::Equip { seat: first.seat, place: first.place, bag });
    }
    let transaction = Transaction::scoring([Change::Series { id: series.id(), edits }]);
    context.commit_and_report(transaction.described_as(format!("{bowler} starts as last time")));
}

/// Opens the menu of a bowler's spares: the seven columns, and the leaves with lines of their own.
pub fn open_spare_book(scorer: &Scorer, context: &mut Context) {
    let bowler = Subject::at_cursor(scorer, context).thrower().clone();
    let book = context.scorebook.library().record(&bowler).spares;
    let standing = scorer.standing_leave(context).map(SpareKey::Leave);
    let mut menu = Menu::new(format!("{bowler}'s spare book"));
    for key in book.keys_with(standing) {
        let name = pad_to_width(&key.to_string(), SPARE_NAME_WIDTH).to_string();
        let label = format!("{name} {}", or_blank(book.lines.get(&key)));
        let bowler = bowler.clone();
        menu.add_numbered_item(label, move |context: &mut Context| {
            open_spare_line(&bowler, key, context);
        });
    }
    menu.add_numbered_item("Another leave", move |context: &mut Context| {
        ask_for_leave(bowler, context);
    });
    context.open_dialog(menu);
}

fn ask_for_leave(bowler: Name, context: &mut Context) {
    let mut fields = Fields::default();
    let leave_field = fields.add_text("Leave", FIELD_WIDTH, None::<Pins>);
    fields[leave_field].set_help("The pins that stand, as in 3-6-10.");
    fields.lay_out_column([leave_field.id]);
    let form = Form::new(format!("{bowler}'s spare book"), fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        match fields.parse(leave_field)? {
            Some(leave) if !leave.is_empty() && leave != Pins::ALL => {
                open_spare_line(&bowler, SpareKey::Leave(leave), context);
                Ok(())
            }
            _ => Err(FieldError(leave_field.id, "type from one to nine pins".into())),
        }
    }));
}

/// Opens the whole spare book on the picture, at one of its lines.
fn open_spare_line(bowler: &Name, chosen: SpareKey, context: &mut Context) {
    let keys = context.scorebook.library().record(bowler).spares.keys_with(Some(chosen));
    let selected = keys.iter().position(|&key| key == chosen).unwrap_or(0);
    let homes = keys.into_iter().map(|key| LineHome::SpareBook { bowler: bowler.clone(), key });
    open_dialog(format!("{bowler}'s spare book"), homes.collect(), selected, context);
}

fn subject_at(start: LineStart, subject: &Subject) -> Subject {
    Subject { seat: start.seat, place: start.place, ..subject.clone() }
}

fn open_dialog(title: String, homes: Vec<LineHome>, selected: usize, context: &mut Context) {
    let lines = homes.iter().map(|home| home.offer(context)).collect();
    let submit = move |changes, context: &mut Context| commit_lines(&homes, changes, context);
    if let Some(dialog) = LineDialog::new(title, lines, selected, submit) {
        context.open_dialog(dialog);
    }
}

/// Makes all the changes as one step. The cursor, the turn and any marked pins stay as they are.
fn commit_lines(
    homes: &[LineHome],
    line_changes: Vec<(usize, LineChange)>,
    context: &mut Context,
) -> Result<(), String> {
    let mut changes = Vec::new();
    let mut descriptions = Vec::new();
    for (index, line_change) in line_changes {
        let home = &homes[index];
        descriptions.push(match &line_change {
            LineChange::Set { boards: Some(boards), .. } => format!("{}: {boards}", home.label()),
            LineChange::Set { boards: None, .. } => format!("{}: ball", home.label()),
            LineChange::Remove => format!("{}: line taken out", home.label()),
        });
        changes.push(match home {
            LineHome::Game(subject) => change_in_game(subject, line_change, context),
            LineHome::SpareBook { bowler, key } => change_in_book(bowler, *key, line_change)?,
        });
    }
    let transaction = Transaction::scoring(changes).described_as(descriptions.join("; "));
    context.scorebook.commit(transaction).map_err(|refusal| refusal.to_string())?;
    Ok(())
}

fn change_in_game(subject: &Subject, change: LineChange, context: &Context) -> Change {
    let Subject { seat, place, .. } = *subject;
    let series: &Series = &subject.series;
    let mut edits = Vec::new();
    match change {
        LineChange::Remove => edits.push(Edit::NoteLine { seat, place, boards: None }),
        LineChange::Set { boards, ball } => {
            if boards != series.line_at(seat, place) {
                edits.push(Edit::NoteLine { seat, place, boards });
            }
            let bag = subject.balls(context);
            if ball != bag.strike {
                // The first ball that is named was most likely in use from the start.
                let is_first_ball =
                    bag.is_empty() && !subject.is_selected && !subject.entry().is_baker();
                let is_own_game = series.thrower(seat, Place::START).is_same_as(subject.thrower());
                let place = if is_first_ball && is_own_game { Place::START } else { place };
                edits.push(Edit::Equip { seat, place, bag: Bag { strike: ball, ..bag } });
            }
        }
    }
    Change::Series { id: series.id(), edits }
}

fn change_in_book(bowler: &Name, key: SpareKey, change: LineChange) -> Result<Change, String> {
    let line = match change {
        LineChange::Set { boards: Some(boards), ball } => Some(SpareLine { boards, ball }),
        LineChange::Set { boards: None, .. } => {
            return Err(format!("{key} has a ball, and needs its feet and target too"));
        }
        LineChange::Remove => None,
    };
    Ok(Change::Bowler { name: bowler.clone(), edit: BowlerEdit::SpareLine { key, line } })
}

impl LineHome {
    fn label(&self) -> String {
        match self {
            LineHome::Game(subject) => {
                LineStart { seat: subject.seat, place: subject.place }.describe(&subject.series)
            }
            LineHome::SpareBook { bowler, key } => format!("{bowler} · spare · {key}"),
        }
    }

    fn offer(&self, context: &mut Context) -> OfferedLine {
        let bowler = match self {
            LineHome::Game(subject) => subject.thrower(),
            LineHome::SpareBook { bowler, .. } => bowler,
        };
        let bag = balls_to_offer(bowler, context);
        let record = context.scorebook.library().record(bowler);
        let (boards, ball, is_removable) = match self {
            LineHome::Game(subject) => {
                let start = LineStart { seat: subject.seat, place: subject.place };
                let series = &subject.series;
                (start.boards(series), subject.balls(context).strike, start.has_note(series))
            }
            LineHome::SpareBook { key, .. } => match record.spares.lines.get(key) {
                Some(line) => (Some(line.boards), line.ball.clone(), true),
                None => (None, None, false),
            },
        };
        OfferedLine { label: self.label(), hand: record.hand, boards, ball, bag, is_removable }
    }
}
