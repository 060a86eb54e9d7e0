//! Pointing out what is probably a slip, and saying what to press.

use super::scorer::Scorer;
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

/// What most needs looking at now, for as long as it does.
pub fn sign(scorer: &Scorer, slips: &[Slip], cx: &Context) -> Option<String> {
    let (focus, back) = (scorer.seat(cx), cx.key(Command::Cancel));
    let (shown, bowling) = (focus.game, cx.series().up(focus.team).game);
    match scorer.cursor.selected() {
        None if let Some(sign) = later_weeks(cx) => Some(sign),
        Some(_) if shown < bowling => Some(format!(
            "This corrects game {shown}, not game {bowling}. {back} returns to game {bowling}."
        )),
        Some(_) => None,
        None if shown < bowling => {
            Some(format!("Looking back at game {shown}. {back} returns to game {bowling}."))
        }
        None => slips.first().map(|&slip| in_words(slip, cx)).or_else(|| second_match(cx)),
    }
}

/// For a season's match that has been corrected since later ones were bowled.
fn later_weeks(cx: &Context) -> Option<String> {
    let (library, fixture) = (cx.book.library(), cx.series().fixture.as_ref()?);
    let mut others = library.series.on(Shelf::Open).flat_map(|other| &other.fixture);
    others.find(|other| other.season == fixture.season && other.week > fixture.week)?;
    let rescorings = library.ledger(library.season(fixture.season)?).rescorings();
    let moved = rescorings.iter().filter(|rescoring| rescoring.week > fixture.week).count();
    let (matches, key) = (counted(moved, "later match"), cx.key(Command::Corrections));
    (moved > 0)
        .then(|| format!("This would move {matches}. See them with {key} on the Season screen."))
}

/// Until the second frame, by when the scorer has had the chance to see it.
fn second_match(cx: &Context) -> Option<String> {
    let series = cx.series();
    let is_early =
        |team| series[series.up(team)].due().is_none_or(|due| due.place().frame.get() <= 2);
    if !series.is_league() || series.game_count() > 1 || !series.team_ids().all(is_early) {
        return None;
    }
    let team =
        cx.book.library().series.on(Shelf::Open).find_map(|other| series.team_also_in(other))?;
    let (games, resume) = (cx.key(Command::NextScreen), cx.key(Command::Continue));
    Some(format!(
        "{} already has a match today. To carry it on: {games}, choose it, {resume}.",
        clip(series.team_name(team).as_str(), 14)
    ))
}

/// A newcomer who types `7/` may mean seven pins and a spare, and by `0` or `10` none or all.
/// Anybody who has ever marked two pins
/// at once knows that the digits are pins.
pub fn query_single_pin(delivery: Delivery, cx: &mut Context) {
    let (Delivery::Spared(leave) | Delivery::One(Throw::Left(leave))) = delivery else { return };
    let Some(pin) =
        leave.key_pin().filter(|&pin| leave == Pins::from_iter([pin]) && pin.number() != 9)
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
        let [undo, count, strike, miss] =
            [Command::Undo, Command::CountMode, Command::Strike, Command::Miss]
                .map(|own| cx.key(own));
        match (pin, delivery) {
    (Pin::TEN, Delivery::Spared(_)) => {}
    (Pin::TEN, _) => cx.say(format_args!("That was 9, with the 10 pin standing. If all ten fell: {undo}, then {strike}. If none did: {undo}, then {miss}.")),
    _ => cx.say(format_args!("That left the {pin} pin standing. If {pin} pins fell: {undo}, then {count} to type counts.")),
}
    }
}
