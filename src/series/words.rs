//! Throws and leaves in bowlers' words.

use crate::{
    rules::{LeaveKind, Mark, Pins, Rack, Shot, Throw, Upset},
    text::counted,
};

/// `3-10, the baby split`, `1-2-10, a washout` or `10 pin`.
pub fn describe(leave: Pins) -> String {
    match (leave.name(), leave.kind()) {
        (Some(name), _) => format!("{leave}, the {name}"),
        _ if leave.count().get() == 1 => format!("{leave} pin"),
        (None, Some(LeaveKind::Makeable) | None) => leave.to_string(),
        (None, Some(kind)) => format!("{leave}, a {kind}"),
    }
}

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
pub(super) fn aftermath(upset: Upset) -> String {
    match (upset.gaps, upset.dropped) {
        (0, 0) => String::new(),
        (_, 0) => "; a later throw no longer fits, so it is now a gap".into(),
        (0, dropped) => format!("; removed {} no longer earned", counted(dropped, "throw")),
        (..) => "; one later throw is now a gap, and one is removed".into(),
    }
}
