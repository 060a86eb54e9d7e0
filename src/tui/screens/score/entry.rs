//! Turning keys into throws. A key that would be a guess records nothing, and says what to press.

use super::{
    Refused, ScoreScreen,
    cursor::{Cursor, Destination},
    signs,
};
use crate::{
    present::sheet::gap_in_words,
    rules::{Count, LeaveKind, Pin, Pins, Rack, Shot, Throw},
    scorebook::EntryMode,
    series::{Delivery, Edit, EditError, Halt, Progress, Series, Shift},
    tui::{commands::Command, context::Context, dialogs::Menu, widgets::marks::Marks},
};

/// A step toward recording a throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keying {
    /// The key of a pin, which in count mode is a count.
    Digit(Pin),
    Pin(Pin),
    Count(Count),
    Record,
    Strike,
    Spare,
    /// With pins marked, only the dash in a leave.
    Miss,
    Foul,
    Gap,
    Invert,
    Unmark,
    Kind(LeaveKind),
}

/// What has been keyed for a throw that is not yet recorded.
#[derive(Clone, Default)]
pub struct Pending {
    pub marks: Marks,
    /// In count mode, the mark for the next count.
    pub kind: Option<LeaveKind>,
}

impl Destination {
    /// What leaving these pins would be, and whether a spare attempt would follow.
    pub fn foresee(self, left: Pins, series: &Series) -> Result<(Shot, bool), EditError> {
        let (shot, game) = series.foresee(self.seat, self.due.place(), Throw::Left(left))?;
        Ok((shot, game.due().is_some_and(|due| due.rack() != Rack::Full)))
    }
}

impl Pending {
    pub fn is_empty(&self) -> bool {
        self.marks.pins().is_empty() && self.kind.is_none()
    }

    /// What a key records, or what to press instead.
    fn delivery(&self, keying: Keying, aim: Destination, cx: &Context) -> Result<Delivery, String> {
        let marked = self.marks.pins();
        let first = aim.is_first_throw();
        let [record, cancel, strike, spare, miss] =
            [Command::Record, Command::Cancel, Command::Strike, Command::Spare, Command::Miss];
        let counted = |count: Count| match self.kind {
            Some(LeaveKind::Split) => Throw::Split(count),
            Some(LeaveKind::Washout) => Throw::Washout(count),
            _ => Throw::Count(count),
        };
        let throw = match keying {
            Keying::Digit(pin) => counted(Count::new(pin.number() % 10).unwrap_or_default()),
            Keying::Count(count) => counted(count),
            Keying::Foul => Throw::Foul,
            Keying::Record if !marked.is_empty() => Throw::Left(marked),
            Keying::Spare if !marked.is_empty() && first => {
                return match aim.foresee(marked, cx.series()) {
                    Ok((_, true)) => Ok(Delivery::Spared(marked)),
                    _ => Err(format!(
                        "No second throw is due. Press {} to record this one.",
                        cx.key(record)
                    )),
                };
            }
            _ if !marked.is_empty() => {
                let (record, cancel) = (cx.key(record), cx.key(cancel));
                return Err(format!(
                    "Pins are marked as standing. Press {record} to record them, or {cancel} to drop them."
                ));
            }
            Keying::Spare if first => {
                return Err(format!(
                    "A spare needs its leave: mark the pins that stood, then press {}.",
                    cx.key(spare)
                ));
            }
            Keying::Strike | Keying::Spare => aim.due.rack().clearing_throw(),
            Keying::Miss => Throw::Miss,
            Keying::Gap => Throw::Gap,
            _ => {
                let (all, mark) = if first { (strike, "strike") } else { (spare, "spare") };
                let (all, miss) = (cx.key(all), cx.key(miss));
                return Err(format!(
                    "Mark the pins still standing; or press {all} for a {mark}, or {miss} for a miss."
                ));
            }
        };
        Ok(Delivery::One(throw))
    }
}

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

impl ScoreScreen {
    pub(super) fn pending(&self, aim: Destination) -> Pending {
        self.pending.get(&aim.spot()).cloned().unwrap_or_default()
    }

    pub(super) fn take(&mut self, keying: Keying, cx: &mut Context) {
        self.mind_the_break(cx);
        let after_refused_pin = self.refused.take() == Some(Refused::Pin);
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
            _ => match pending.delivery(keying, aim, cx) {
                Ok(delivery) => self.record(aim, delivery, cx),
                Err(advice) => cx.warn(advice),
            },
        }
        if let Err(pin) = marking {
            cx.warn(format_args!("The {pin} pin is already down."));
            self.refused = Some(Refused::Pin);
        }
    }

    fn record(&mut self, aim: Destination, delivery: Delivery, cx: &mut Context) {
        let ((seat, place), correcting) = (aim.spot(), self.cursor.selected().is_some());
        let edit = if correcting {
            Edit::Correct(seat, place, delivery)
        } else {
            Edit::Bowl(seat, delivery)
        };
        if let Err(refusal) = cx.try_edit(vec![edit]) {
            return cx.warn(refusal);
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
    }

    pub(super) fn clear(&mut self, cx: &mut Context) {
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
    pub(super) fn move_frame(&mut self, command: Command, cx: &mut Context) {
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
                cx.request(crate::tui::context::Request::Run(Command::Cancel));
            });
        }
        cx.open(menu);
    }
}
