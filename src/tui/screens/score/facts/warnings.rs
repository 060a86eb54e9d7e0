//! Pointing out what is probably a slip, and saying what to press.

use crate::{
    series::{Seat, Series, Slip, TeamId},
    store::Shelf,
    text::{clip_to_width, pluralize},
    tui::{commands::Command, context::Context, screens::score::state::Scorer},
};

// Names are cut to these widths, to leave room for the advice.
const BOWLER_WIDTH: usize = 12;
const TEAM_AHEAD_WIDTH: usize = 16;
const SECOND_MATCH_TEAM_WIDTH: usize = 14;

/// What most needs looking at now, for as long as it does.
pub fn most_pressing(scorer: &Scorer, slips: &[Slip], context: &Context) -> Option<String> {
    let focus = scorer.focus(context);
    let shown = focus.game;
    let current = context.live_series().seat_up(focus.team).game;
    let way_back = format!("{} returns to game {current}.", context.key_label(Command::Cancel));
    if scorer.is_correcting() {
        if shown < current {
            return Some(format!("This corrects game {shown}, not game {current}. {way_back}"));
        }
        return None;
    }
    if let Some(warning) = later_matches_warning(context) {
        return Some(warning);
    }
    if shown < current {
        return Some(format!("Looking back at game {shown}. {way_back}"));
    }
    match slips.first() {
        Some(&slip) => Some(describe_slip(slip, context)),
        None => second_match_warning(context),
    }
}

fn describe_slip(slip: Slip, context: &Context) -> String {
    let series = context.live_series();
    let row_keys = context.keymap.group_label(&[Command::PreviousBowler, Command::NextBowler]);
    let move_key = context.key_label(Command::MoveFrame);
    match slip {
        Slip::BowlerAhead { ahead, behind, .. } if !series[behind].has_begun() => format!(
            "{} is ahead of {}, who has not bowled. Absent? {row_keys} there, {} {}.",
            short_name(series, ahead),
            short_name(series, behind),
            context.key_label(Command::More),
            context.key_label(Command::Absent)
        ),
        Slip::BowlerAhead { ahead, behind, frame } => format!(
            "{} is ahead: {} lacks frame {frame}. {row_keys} to enter it, or {move_key} to move one.",
            short_name(series, ahead),
            short_name(series, behind)
        ),
        Slip::TeamAhead { team, frames } => format!(
            "{} is {} ahead. {} change lanes; {move_key} moves a frame.",
            clip_to_width(series.team_name(team).as_str(), TEAM_AHEAD_WIDTH),
            pluralize(frames, "frame"),
            context.keymap.group_label(&[Command::LeftLane, Command::RightLane])
        ),
        Slip::Gap { seat, place } => format!(
            "{}'s frame {} has a gap. Press {} to fill it in.",
            short_name(series, seat),
            place.frame,
            context.key_label(Command::FillGap)
        ),
    }
}

fn short_name(series: &Series, seat: Seat) -> String {
    clip_to_width(series.bowler(seat).as_str(), BOWLER_WIDTH).into()
}

/// The warning for a season's match that has been corrected since later ones were bowled.
fn later_matches_warning(context: &Context) -> Option<String> {
    let library = context.scorebook.library();
    let fixture = context.live_series().fixture()?;
    // The ledger is costly, and tonight's match seldom has a later one.
    let mut fixtures = library.series.on(Shelf::Open).flat_map(|series| series.fixture());
    if !fixtures.any(|other| other.season == fixture.season && other.week > fixture.week) {
        return None;
    }
    let rescorings = library.ledger(library.season(fixture.season)?).rescorings();
    let moved = rescorings.iter().filter(|rescoring| rescoring.week > fixture.week).count();
    if moved == 0 {
        return None;
    }
    Some(format!(
        "This would move {}. See them with {} on the Season screen.",
        pluralize(moved, "later match"),
        context.key_label(Command::Corrections)
    ))
}

/// The warning for a team that has another match on the same day. It stays until the second frame
/// is over, by when the scorer has had the chance to see it.
fn second_match_warning(context: &Context) -> Option<String> {
    let series = context.live_series();
    if !series.is_league() || series.game_count() > 1 {
        return None;
    }
    if series.team_ids().any(|team| is_past_second_frame(series, team)) {
        return None;
    }
    let mut saved = context.scorebook.library().series.on(Shelf::Open);
    let team = saved.find_map(|other| series.team_also_in(other))?;
    Some(format!(
        "{} already has a match today. To carry it on: {}, choose it, {}.",
        clip_to_width(series.team_name(team).as_str(), SECOND_MATCH_TEAM_WIDTH),
        context.key_label(Command::NextScreen),
        context.key_label(Command::Continue)
    ))
}

fn is_past_second_frame(series: &Series, team: TeamId) -> bool {
    series[series.seat_up(team)].due().is_some_and(|due| due.place().frame.get() > 2)
}
