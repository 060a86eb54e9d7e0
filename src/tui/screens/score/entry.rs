//! Turning keys into throws. A key that would be a guess records nothing, and says what to press.

use super::{Aim, Pending, Refused, Score, keys::Entry, view::thrower};
use crate::{
    practice::describe,
    rules::{Ball, Count, Game, LeaveKind, Mark, Pin, Rack, Shot, Throw, Upset},
    series::{EditError, Halt, Play, Seat, Series},
    text::counted,
    tui::context::Context,
};

/// A throw in words: `strike`, `8, leaving the 3-10`.
pub fn said(shot: Shot) -> String {
    match (shot.mark(), shot.throw()) {
        (Mark::Strike, _) => "strike".into(),
        (Mark::NoTapStrike(count), _) => format!("no-tap strike ({count})"),
        (Mark::Spare, _) => "spare".into(),
        (Mark::Foul, _) => "foul".into(),
        (Mark::Miss, _) if shot.rack() == Rack::Full => "gutter ball".into(),
        (Mark::Miss, _) => "miss".into(),
        (Mark::Gap, Throw::Left(pins)) => format!("leaving the {pins}"),
        (Mark::Gap, _) => "gap".into(),
        (Mark::Count(count) | Mark::Split(count) | Mark::Washout(count), Throw::Left(pins)) => {
            format!("{count}, leaving the {pins}")
        }
        (Mark::Split(count), _) => format!("{count}, a split"),
        (Mark::Washout(count), _) => format!("{count}, a washout"),
        (Mark::Count(count), _) => counted(count.get(), "pin"),
    }
}

/// What a change did to the frame's other throws, as the end of a sentence.
pub fn aftermath(upset: Upset) -> String {
    match (upset.gaps, upset.dropped) {
        (0, 0) => String::new(),
        (_, 0) => "; a later throw no longer fits, so it is now a gap".into(),
        (0, dropped) => format!("; removed {} no longer earned", counted(dropped, "throw")),
        (..) => "; one later throw is now a gap, and one is removed".into(),
    }
}

impl Aim {
    /// What `throw` would be here, and whether a spare attempt would follow it.
    pub(super) fn foresee(self, throw: Throw, series: &Series) -> Result<(Shot, bool), EditError> {
        let entry = series.get(self.seat).and_then(|entry| entry.game());
        let mut game = entry
            .map_or(Game::new(series.scoring(self.seat)), |game| game.before(self.due.place()));
        let shot = game.throw(throw)?;
        Ok((shot, game.due().is_some_and(|due| due.rack() != Rack::Full)))
    }
}

fn already_down(outcome: Result<(), Pin>, cx: &mut Context) -> Option<Refused> {
    cx.warn(format_args!("The {} pin is already down.", outcome.err()?));
    Some(Refused::Pin)
}

impl Pending {
    /// The one or two throws that a key records, or what to press instead.
    fn throws(&self, entry: Entry, aim: Aim, series: &Series) -> Result<Vec<Throw>, &'static str> {
        let (marked, first) = (self.marks.pins(), aim.is_first_throw());
        let counted = |count: Count| match self.kind {
            Some(LeaveKind::Split) => Throw::Split(count),
            Some(LeaveKind::Washout) => Throw::Washout(count),
            _ => Throw::Count(count),
        };
        let throw = match (entry, marked.is_empty()) {
            (Entry::Digit(digit), _) => counted(Count::new(digit).unwrap_or_default()),
            (Entry::Count(count), _) => counted(count),
            (Entry::Foul, _) => Throw::Foul,
            (Entry::Record, false) => Throw::Left(marked),
            (Entry::Spare, false) if first => match aim.foresee(Throw::Left(marked), series) {
                Ok((_, true)) => return Ok(vec![Throw::Left(marked), Throw::Spare]),
                _ => return Err("No second throw is due. Press Enter to record this one."),
            },
            (_, false) => {
                return Err(
                    "Pins are marked as standing. Press Enter to record them, or Esc to drop them.",
                );
            }
            (Entry::Spare, true) if first => {
                return Err("A spare needs its leave: mark the pins that stood, then press /.");
            }
            (Entry::Strike | Entry::Spare, true) => aim.due.rack().clearing_throw(),
            (Entry::Dash | Entry::Miss, true) => Throw::Miss,
            (Entry::Gap, true) => Throw::Gap,
            (_, true) if first => {
                return Err(
                    "Mark the pins still standing; or press x for a strike, or - for a miss.",
                );
            }
            (_, true) => {
                return Err(
                    "Mark the pins still standing; or press / for a spare, or - for a miss.",
                );
            }
        };
        Ok(vec![throw])
    }
}

impl Score {
    pub(super) fn take(&mut self, entry: Entry, refused: Option<Refused>, cx: &mut Context) {
        let aim = match self.aim(cx) {
            Ok(aim) => aim,
            Err(Halt::SeriesOver) => {
                return cx.warn(
                    "That was the last game. Press ] for an extra one, or n for a new series.",
                );
            }
            Err(Halt::NotBowling) => {
                return cx.warn("This bowler has no throw due. Pick another with ↑↓, or press b.");
            }
        };
        let pending = self.pending.entry(aim.spot()).or_default();
        match (entry, self.counting) {
            (Entry::Digit(digit), false) => {
                self.refused = already_down(pending.marks.type_digit(digit, aim.standing()), cx)
            }
            (Entry::Pin(pin), _) => {
                self.refused = already_down(pending.marks.toggle(pin, aim.standing()), cx)
            }
            (Entry::Invert, false) => pending.marks.invert(aim.standing()),
            (Entry::Unmark, _) => {
                pending.marks.unmark_last();
                pending.kind = None;
            }
            (Entry::Kind(_), false) => {
                cx.warn("Splits and washouts are worked out from the pins that you mark.")
            }
            (Entry::Kind(_), _) if !aim.is_first_throw() => {
                cx.warn("Only a first throw can be a split or a washout.")
            }
            (Entry::Kind(kind), _) => {
                pending.kind = Some(kind).filter(|_| pending.kind != Some(kind))
            }
            (Entry::Invert | Entry::Record, true) => {
                cx.warn("Type how many pins fell, or press c to mark pins.")
            }
            // The dash in 3-10.
            (Entry::Dash, _)
                if !pending.marks.pins().is_empty() || refused == Some(Refused::Pin) => {}
            _ => match pending.throws(entry, aim, cx.series()) {
                Ok(throws) => self.record(aim, &throws, cx),
                Err(advice) => cx.warn(advice),
            },
        }
    }

    /// Records throws that follow one another in a frame, as one step.
    fn record(&mut self, aim: Aim, throws: &[Throw], cx: &mut Context) {
        let (seat, correcting) = (aim.seat, self.selected.is_some());
        let (mut place, mut upset) = (aim.due.place(), Upset::default());
        let done = cx.edit(|series| {
            let shot = aim.foresee(throws[0], series)?.0;
            for (nth, &throw) in throws.iter().enumerate() {
                place.ball = Ball::ALL[(aim.due.place().ball as usize + nth).min(2)];
                if correcting {
                    upset = series.correct(seat, place, throw)?;
                } else {
                    series.record(seat.team, throw)?;
                }
            }
            let what = match throws {
                [Throw::Left(leave), Throw::Spare] => format!("{}, spare", describe(*leave)),
                _ => said(shot),
            };
            let corrected = if correcting { "corrected to " } else { "" };
            Ok(format!(
                "{}, frame {}: {corrected}{what}{}",
                thrower(series, aim),
                place.frame,
                aftermath(upset)
            ))
        });
        if !done {
            return;
        }
        self.pending.remove(&aim.spot());
        if !correcting {
            (self.last, cx.scored) = (Some((seat, place)), Some(cx.now));
            return;
        }
        // A correction goes on until its frame is whole again.
        let game = cx.series()[seat].game().copied().unwrap_or_default();
        let gaps = game.shots().filter(|shot| shot.throw() == Throw::Gap).map(Shot::place);
        let due = game.due().map(|due| due.place()).filter(|_| cx.series().up(seat.team) != seat);
        self.selected = gaps
            .chain(due)
            .find(|next| next.frame == place.frame && *next > place)
            .map(|next| (seat, next));
        if let Some(last) = cx.history.last().filter(|_| upset != Upset::default()) {
            cx.warn(last.to_string());
        }
    }

    /// Enters pasted games, one a line, for the bowlers in turn.
    pub(super) fn paste_games(&mut self, text: &str, cx: &mut Context) {
        let lines: Vec<_> =
            text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
        let team = cx.live.team;
        let paste = |series: &mut Series, line: &str| -> Result<Seat, String> {
            let (seat, _) = series.next_throw(team).map_err(|halt| halt.to_string())?;
            series.reach(seat);
            let so_far = series[seat].game().copied().unwrap_or_default();
            let game = Game::parse(line, so_far.scoring()).map_err(|error| error.to_string())?;
            if !game.shots().take(so_far.shots().count()).eq(so_far.shots()) {
                return Err(format!(
                    "{} is in the middle of another game; ] starts a new one",
                    series.bowler(seat)
                ));
            }
            series.pick(seat);
            series.set_play(seat, Play::Bowled(game));
            Ok(seat)
        };
        let outcome = cx.try_edit(cx.live.series, |series| {
            for (at, line) in lines.iter().enumerate() {
                let place =
                    if lines.len() > 1 { format!("line {}, ", at + 1) } else { String::new() };
                paste(series, line).map_err(|reason| format!("Not pasted: {place}{reason}"))?;
            }
            Ok::<_, String>(format!("pasted {}", counted(lines.len(), "game")))
        });
        match outcome {
            Ok(()) => self.forget_entry(),
            Err(reason) => cx.warn(reason),
        }
    }
}
