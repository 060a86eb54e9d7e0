//! Throws and leaves in bowlers' words.

use crate::{
    rules::{LeaveKind, Mark, Pins, Rack, Shot, Throw},
    text::pluralize,
};

/// Describes a leave, as in `3-10, the baby split`, `1-2-10, a washout` or `10 pin`.
pub fn describe_leave(leave: Pins) -> String {
    if let Some(name) = leave.name() {
        return format!("{leave}, the {name}");
    }
    if leave.count().get() == 1 {
        return format!("{leave} pin");
    }
    match leave.kind() {
        Some(LeaveKind::Makeable) | None => leave.to_string(),
        Some(kind) => format!("{leave}, a {kind}"),
    }
}

/// Describes a throw, as in `strike` or `8, leaving the 3-10`.
pub fn describe_throw(shot: Shot) -> String {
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
        (Mark::Count(count), _) => pluralize(count.get(), "pin"),
    }
}
