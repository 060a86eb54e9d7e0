//! How often college bowlers leave, and make, leaves of each size and kind.

use std::sync::LazyLock;

use super::odds::shrink_toward;
use crate::{
    rules::{LeaveKind, Mark, Pins, Shot},
    stats::{Rate, college_record},
};

/// Every size of leave is given this many more sightings, so that every count can happen although
/// the college table has no gutter balls.
const EXTRA_SIGHTINGS: f64 = 2.0;
/// The conversion rates that are assumed where the college games have too few attempts.
const PRIOR_FOR_ANY_LEAVE: f64 = 0.3;
const PRIOR_FOR_A_SPLIT: f64 = 0.05;
const PRIOR_FOR_A_WASHOUT: f64 = 0.2;

/// The college figures added up by size. Each list is indexed by the number of pins standing.
struct PooledLeaves {
    times_left: [f64; 11],
    conversions: [Rate; 11],
    conversions_by_kind: [[Rate; 11]; 3],
}

static POOLED: LazyLock<PooledLeaves> = LazyLock::new(pool_by_size);

fn pool_by_size() -> PooledLeaves {
    let mut pooled = PooledLeaves {
        times_left: [EXTRA_SIGHTINGS; 11],
        conversions: Default::default(),
        conversions_by_kind: Default::default(),
    };
    for leave in Pins::leaves() {
        let Some(kind) = leave.kind() else { continue };
        let standing = usize::from(leave.count().get());
        let (times_left, conversions) = college_record(leave);
        pooled.times_left[standing] += f64::from(times_left);
        pooled.conversions[standing] += conversions;
        pooled.conversions_by_kind[kind as usize][standing] += conversions;
    }
    pooled
}

/// How often a first throw left this many pins standing.
pub fn times_left(standing: usize) -> f64 {
    POOLED.times_left[standing]
}

/// The share of the leaves of this size that are of this kind.
pub fn share_of_kind(standing: usize, kind: LeaveKind) -> f64 {
    let of_this_kind = POOLED.conversions_by_kind[kind as usize][standing].chances;
    let of_any_kind = POOLED.conversions[standing].chances;
    if of_any_kind > 0 {
        return f64::from(of_this_kind) / f64::from(of_any_kind);
    }
    // A size that the college games lack is taken to be makeable.
    if kind == LeaveKind::Makeable { 1.0 } else { 0.0 }
}

/// The chance that a college bowler makes the `standing` pins that `first_throw` left.
///
/// It goes by the leave if its pins are known, by its mark if only that is, and else by its size.
pub fn conversion_rate(standing: usize, first_throw: Option<Shot>) -> f64 {
    let kind = match first_throw.map(Shot::mark) {
        Some(Mark::Split(_)) => LeaveKind::Split,
        Some(Mark::Washout(_)) => LeaveKind::Washout,
        Some(Mark::Count(_)) => LeaveKind::Makeable,
        _ => return conversion_rate_of_size(standing),
    };
    let rate_of_kind = conversion_rate_of_kind(standing, kind);
    match first_throw.and_then(Shot::standing) {
        Some(leave) => shrink_toward(conversions_on_both_sides(leave), rate_of_kind),
        None => rate_of_kind,
    }
}

/// Pools a leave with its mirror image, so that the bowler's hand does not matter.
fn conversions_on_both_sides(leave: Pins) -> Rate {
    let (_, mut conversions) = college_record(leave);
    if leave != leave.mirrored() {
        let (_, mirrored_conversions) = college_record(leave.mirrored());
        conversions += mirrored_conversions;
    }
    conversions
}

fn conversion_rate_of_size(standing: usize) -> f64 {
    shrink_toward(POOLED.conversions[standing], PRIOR_FOR_ANY_LEAVE)
}

/// The chance that a college bowler makes a leave of this size and kind.
pub fn conversion_rate_of_kind(standing: usize, kind: LeaveKind) -> f64 {
    let prior = match kind {
        LeaveKind::Split => PRIOR_FOR_A_SPLIT,
        LeaveKind::Washout => PRIOR_FOR_A_WASHOUT,
        LeaveKind::Makeable => conversion_rate_of_size(standing),
    };
    shrink_toward(POOLED.conversions_by_kind[kind as usize][standing], prior)
}
