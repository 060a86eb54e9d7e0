//! Pointing out what is probably a slip, and saying what to press.

use super::ScoreScreen;
use crate::{
    rules::{Pin, Pins, Throw},
    series::{Delivery, Seat, Series, Slip},
    store::Shelf,
    text::{clip, counted},
    tui::{commands::Command, context::Context},
};

/// A name, short enough to leave room for the advice.
fn named(series: &Series, seat: Seat) -> String {
    clip(series.bowler(seat).as_str(), 12).into()
}

fn in_words(slip: Slip, cx: &Context) -> String {
    let series = cx.series();
    let key = |command| cx.key(command);
    let rows = cx.keymap.joined(&[Command::PreviousBowler, Command::NextBowler]);
    match slip {
        Slip::BowlerAhead { ahead, behind, .. } if !series[behind].has_begun() => {
            let ahead = named(series, ahead);
            let behind = named(series, behind);
            let more = key(Command::More);
            let absent = key(Command::Absent);
            format!(
                "{ahead} is ahead of {behind}, who has not bowled. Absent? {rows} there, {more} {absent}."
            )
        }
        Slip::BowlerAhead { ahead, behind, frame } => {
            let ahead = named(series, ahead);
            let behind = named(series, behind);
            let moving = key(Command::MoveFrame);
            format!(
                "{ahead} is ahead: {behind} lacks frame {frame}. {rows} to enter it, or {moving} to move one."
            )
        }
        Slip::TeamAhead { team, frames } => {
            let team = series.team_name(team);
            let lanes = cx.keymap.joined(&[Command::LeftLane, Command::RightLane]);
            let team = clip(team.as_str(), 16);
            let moving = key(Command::MoveFrame);
            format!(
                "{team} is {} ahead. {lanes} change lanes; {moving} moves a frame.",
                counted(frames, "frame")
            )
        }
        Slip::Gap(seat, place) => {
            format!(
                "{}'s frame {} has a gap. Press {} to fill it in.",
                named(series, seat),
                place.frame,
                key(Command::FillGap)
            )
        }
    }
}

impl ScoreScreen {
    /// What most needs looking at now, for as long as it does.
    pub(super) fn sign(&self, cx: &Context) -> Option<String> {
        let series = cx.series();
        let focus = self.seat(cx);
        let back = cx.key(Command::Cancel);
        let shown = focus.game;
        let bowling = series.up(focus.team).game;
        match self.cursor.selected() {
            None if let Some(sign) = self.later_weeks(cx) => Some(sign),
            Some(_) if shown < bowling => Some(format!(
                "This corrects game {shown}, not game {bowling}. {back} returns to game {bowling}."
            )),
            Some(_) => None,
            None if shown < bowling => {
                Some(format!("Looking back at game {shown}. {back} returns to game {bowling}."))
            }
            None => self
                .slips
                .get(series.clone(), |series| series.slips())
                .first()
                .map(|&slip| in_words(slip, cx))
                .or_else(|| self.second_match(cx)),
        }
    }

    /// For a season's match that has been corrected since later ones were bowled.
    fn later_weeks(&self, cx: &Context) -> Option<String> {
        let series = cx.series();
        let fixture = cx.series().fixture.as_ref()?;
        let moved =
            *self.later_matches.get((series.clone(), cx.book.library().is_loaded()), |_| {
                let library = cx.book.library();
                let mut fixtures = library.series.on(Shelf::Open).flat_map(|other| &other.fixture);
                match library.season(fixture.season) {
                    Some(season) if fixtures.any(|other| other.week > fixture.week) => {
                        let rescorings = library.ledger(season).rescorings();
                        rescorings.iter().filter(|rescoring| rescoring.week > fixture.week).count()
                    }
                    _ => 0,
                }
            });
        (moved > 0).then(|| {
            format!(
                "This would move {}. See them with {} on the Season screen.",
                counted(moved, "later match"),
                cx.key(Command::Corrections)
            )
        })
    }

    /// Until the second frame, by when the scorer has had the chance to see it.
    fn second_match(&self, cx: &Context) -> Option<String> {
        let series = cx.series();
        let library = cx.book.library();
        let in_first_frame =
            |seat| series[seat].due().is_none_or(|due| due.place().frame.get() <= 2);
        if !series.is_league()
            || series.game_count() > 1
            || series.team_ids().any(|team| !in_first_frame(series.up(team)))
        {
            return None;
        }
        let twice = *self.twice_today.get((series.clone(), library.is_loaded()), |_| {
            library.series.on(Shelf::Open).find_map(|other| series.team_also_in(other))
        });
        let team = series.team_name(twice?);
        let games = cx.key(Command::NextScreen);
        let resume = cx.key(Command::Continue);
        Some(format!(
            "{} already has a match today. To carry it on: {games}, choose it, {resume}.",
            clip(team.as_str(), 14)
        ))
    }
}

/// A newcomer who types `7/` may mean seven pins and a spare. Anybody who has ever marked two pins
/// at once knows that the digits are pins.
pub fn query_single_pin(delivery: Delivery, cx: &mut Context) {
    let (Delivery::Spared(leave) | Delivery::One(Throw::Left(leave))) = delivery else { return };
    let Some(pin) = leave
        .key_pin()
        .filter(|&pin| leave == Pins::from_iter([pin]) && pin != Pin::TEN && pin.number() != 9)
    else {
        return;
    };
    let marks_leaves = |series: &Series| {
        let typed = series.seats().filter(|&seat| series[seat].source.is_none());
        let mut shots = typed.filter_map(|seat| series[seat].game()).flat_map(|game| game.shots());
        shots.any(|shot| matches!(shot.throw(), Throw::Left(left) if left.count().get() > 1))
    };
    let library = cx.book.library();
    if !marks_leaves(cx.series()) && !library.counted().rev().take(20).any(marks_leaves) {
        let (undo, count) = (cx.key(Command::Undo), cx.key(Command::CountMode));
        cx.say(format_args!("That left the {pin} pin standing. If {pin} pins fell: {undo}, then {count} to type counts."));
    }
}
