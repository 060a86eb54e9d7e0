//! Turning keys into throws. A key that would be a guess records nothing, and says what to press.

use super::{
    cursor::{Cursor, Destination},
    pending::Keying,
    scorer::{LastKey, Scorer},
    signs,
};
use crate::{
    present::sheet::gap_in_words,
    rules::{Count, Pin, Shot, Throw},
    scorebook::EntryMode,
    series::{Delivery, Edit, Halt, Progress, Shift},
    store::Direction,
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::Menu,
    },
};

/// Why no throw can be entered, and what to press.
fn advice(halt: Halt, cx: &Context) -> String {
    let key = |command| cx.key(command);
    match (halt, cx.series().progress()) {
        (Halt::NoMoreGames, Progress::Gap(seat, place)) => {
            format!(
                "{}. Press {} to fill it in.",
                gap_in_words(cx.series(), seat, place),
                key(Command::FillGap)
            )
        }
        (Halt::NoMoreGames, _) => {
            let (next, new) = (key(Command::NextGame), key(Command::NewSeries));
            format!(
                "That was the last game. Press {next} for an extra one, or {new} for a new series."
            )
        }
        (Halt::NotBowling, _) => {
            let rows = cx.keymap.joined(&[Command::PreviousBowler, Command::NextBowler]);
            format!(
                "This bowler has no throw due. Pick another with {rows}, or press {}.",
                key(Command::More)
            )
        }
    }
}

impl Scorer {
    pub fn take(&mut self, mut keying: Keying, cx: &mut Context) {
        let last_key = self.last_key.take();
        let after_refused_pin = matches!(last_key, Some(LastKey::PinThatIsDown));
        if let (Some(LastKey::CountOfOne(cursor)), Keying::Digit(Pin::TEN)) = (last_key, keying)
            && cx.book.take_run_step(Direction::Undo).is_ok()
        {
            (self.cursor, keying) = (cursor, Keying::Strike);
        }
        let aim = match self.aim(cx) {
            Ok(aim) => aim,
            Err(halt) => return cx.warn(advice(halt, cx)),
        };
        let pending = self.pending.entry(aim.spot()).or_default();
        let mut marking = Ok(());
        if !matches!(keying, Keying::Digit(_)) {
            pending.marks.interrupt();
        }
        match (keying, cx.book.habits.entry_mode) {
            (Keying::Digit(pin), EntryMode::Pins) => {
                marking = pending.marks.type_pin(pin, aim.standing())
            }
            (Keying::Pin(pin), _) => marking = pending.marks.toggle(pin, aim.standing()),
            (Keying::Invert, EntryMode::Pins) => pending.marks.invert(aim.standing()),
            (Keying::Unmark, _) => {
                pending.marks.unmark_last();
                pending.kind = None;
            }
            (Keying::Kind(_), EntryMode::Pins) => {
                cx.warn("Splits and washouts are worked out from the pins that you mark.")
            }
            (Keying::Kind(_), _) if !aim.is_first_throw() => {
                cx.warn("Only a first throw can be a split or a washout.")
            }
            (Keying::Kind(kind), _) => pending.kind = (pending.kind != Some(kind)).then_some(kind),
            (Keying::Invert | Keying::Record, EntryMode::Counts) => {
                cx.warn(format!(
                    "Type how many pins fell, or press {} to mark pins.",
                    cx.key(Command::CountMode)
                ));
            }
            // The dash in 3-10.
            (Keying::Miss, _) if !pending.marks.pins().is_empty() || after_refused_pin => {}
            _ => match pending.delivery(keying, aim, cx.series()) {
                Ok(delivery) => {
                    let is_of_ten = aim.due.rack().count() == Some(Count::TEN)
                        && keying == Keying::Digit(Pin::HEAD);
                    let cursor = self.cursor;
                    let is_recorded = self.record(aim, delivery, cx);
                    self.last_key =
                        (is_of_ten && is_recorded).then_some(LastKey::CountOfOne(cursor));
                }
                Err(guess) => cx.warn(guess.advice(&cx.keymap)),
            },
        }
        if let Err(pin) = marking {
            cx.warn(format_args!("The {pin} pin is already down."));
            self.last_key = Some(LastKey::PinThatIsDown);
        }
    }

    /// Returns whether that was a step, which can be undone.
    fn record(&mut self, aim: Destination, delivery: Delivery, cx: &mut Context) -> bool {
        let before = cx.series().clone();
        let ((seat, place), correcting) = (aim.spot(), self.cursor.selected().is_some());
        let edit = if correcting {
            Edit::Correct(seat, place, delivery)
        } else {
            Edit::Bowl(seat, delivery)
        };
        if let Err(refusal) = cx.try_edit(vec![edit]) {
            cx.warn(refusal);
            return false;
        }
        self.pending.remove(&aim.spot());
        let series = cx.series();
        let game = cx.series()[seat].game().copied().unwrap_or_default();
        if correcting {
            // A correction goes on until its frame is whole again.
            let gaps = game.shots().filter(|shot| shot.throw() == Throw::Gap).map(Shot::place);
            let due = if series.up(seat.team) == seat { None } else { game.due() };
            let mut missing = gaps.chain(due.map(|due| due.place()));
            let next = missing.find(|next| next.frame == place.frame && *next > place);
            self.cursor = Cursor::selecting(next.map(|next| (seat, next)));
            if seat.game < series.up(seat.team).game && cx.notice.is_none() {
                let score = series.totals(seat).scratch;
                let undo = cx.key(Command::Undo);
                cx.warn(format!(
                    "That changed game {}, which is now {score}. {undo} takes it back.",
                    seat.game
                ));
            }
        } else {
            self.cursor = Cursor::Turn;
            self.last = game.shots().last().map(|shot| (seat, shot.place()));
            if aim.is_first_throw() {
                signs::query_single_pin(delivery, cx);
            }
        }
        *cx.series() != before
    }

    pub fn clear(&mut self, cx: &mut Context) {
        let Some((seat, place)) = self.cursor.selected() else {
            let (select, undo) = (cx.key(Command::EarlierThrow), cx.key(Command::Undo));
            return cx.warn(format_args!(
                "Select a throw with {select} first. To take back the last entry, press {undo}."
            ));
        };
        self.cursor = Cursor::Turn;
        cx.edit(Edit::Clear(seat, place));
    }

    /// Shifts the selected frame, or else the last, or asks where it should go.
    pub fn move_frame(&mut self, command: Command, cx: &mut Context) {
        let Some((from, place)) = self.cursor.selected().or(self.latest_throw(cx)) else {
            return cx.warn("There is no frame to move yet");
        };
        if command != Command::MoveFrame {
            self.cursor = Cursor::Turn;
            let shift = if command == Command::ShiftUp { Shift::Up } else { Shift::Down };
            return cx.edit(Edit::ShiftFrames(from, place.frame, shift));
        }
        let series = cx.series();
        let mut menu = Menu::new(format!("Move {}'s frame {}", series.bowler(from), place.frame));
        menu.command(Command::ShiftDown, "With all since, one row down: a frame was missed");
        menu.command(Command::ShiftUp, "With all since, one row up, over the frame before");
        let game = |team| {
            if from.game == series.up(from.team).game { series.up(team).game } else { from.game }
        };
        let rows = series.team_ids().flat_map(|team| series.lineup(team, game(team)));
        for to in rows.filter(|&to| to != from && series[to].game().is_some()) {
            menu.numbered(format!("To {}", series.bowler(to)), move |cx: &mut Context| {
                cx.edit(Edit::MoveFrame(from, place.frame, to));
                cx.request(Request::Run(Command::Cancel));
            });
        }
        cx.open(menu);
    }
}
