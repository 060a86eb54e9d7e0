//! Which leaves are worth a bowler's time, and which are taken for one another.

use std::{cmp::Reverse, fmt};

use fastrand::Rng;

use super::{Level, Profile, TakenFor};
use crate::{
    rules::{LeaveKind, Pin, Pins},
    series::Hand,
    stats::{LeaveRow, college},
};

/// A leave is common if the college games had it this often.
const COMMON: u32 = 12;
/// Beside a bowler's own leaves, the college figures count for this many.
const BORROWED_LEAVES: f64 = 30.0;
/// The weights of a leave that the college games had now and then, and of one that they never had.
const RARE: f64 = 0.02;
const UNHEARD_OF: f64 = 0.0001;

/// Which leaves a single drill takes its new cards from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pool {
    /// Those that come up most, most common first.
    #[default]
    Common,
    /// The bowler's own, most costly first.
    Costly,
    /// All 1,023.
    All,
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Pool::Common => "common leaves first",
            Pool::Costly => "own most costly",
            Pool::All => "all 1,023",
        })
    }
}

/// Pairs that catch people out, for a right-hander.
const TRAPS: [(&str, &str); 3] = [("2-8", "5-6"), ("3-6-10", "3-10"), ("1-2-4", "1-2-4-10")];

fn commonness(leave: Pins, hand: Hand) -> u32 {
    college(hand.as_right_hander(leave)).0
}

/// The most common first.
pub(super) fn common(hand: Hand) -> Vec<Pins> {
    let mut leaves: Vec<_> =
        Pins::leaves().filter(|&leave| commonness(leave, hand) >= COMMON).collect();
    leaves.sort_by_cached_key(|&leave| Reverse(commonness(leave, hand)));
    leaves
}

/// Nobody is expected to make a split, so they come last whatever they cost.
pub(super) fn costliest(own: &[LeaveRow]) -> impl Iterator<Item = Pins> {
    let (splits, others): (Vec<&LeaveRow>, _) = own
        .iter()
        .filter(|row| row.lost_a_game > 0.0)
        .partition(|row| row.kind == LeaveKind::Split);
    others.into_iter().chain(splits).map(|row| row.pins)
}

/// The common leaves, and those that this bowler has had more than once. Each has a weight for how
/// often they get it, and the heaviest is first.
pub(super) fn usual_leaves(own: &[LeaveRow], hand: Hand) -> Vec<(Pins, f64)> {
    let in_college: u32 = Pins::leaves().map(|leave| commonness(leave, hand)).sum();
    let weighted = |leave: Pins| {
        let left = own.iter().find(|row| row.pins == leave).map_or(0, |row| row.left);
        let seen = commonness(leave, hand);
        (left > 1 || seen >= COMMON).then(|| {
            (leave, f64::from(left) + BORROWED_LEAVES * f64::from(seen) / f64::from(in_college))
        })
    };
    let mut leaves: Vec<_> = Pins::leaves().filter_map(weighted).collect();
    leaves.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    leaves
}

/// The same and, at the higher levels, all the others, with weights that grow ever more even.
pub(super) fn leaves_at(level: Level, own: &[LeaveRow], hand: Hand) -> Vec<(Pins, f64)> {
    let mut leaves = usual_leaves(own, hand);
    if level >= Level::GLANCES {
        let others = Pins::leaves()
            .filter(|&leave| leave != Pins::ALL && leaves.iter().all(|&(usual, _)| usual != leave));
        let weight = |leave| if commonness(leave, hand) > 0 { RARE } else { UNHEARD_OF };
        leaves.extend(Vec::from_iter(others.map(|leave| (leave, weight(leave)))));
    }
    let power = 1.0 - 0.8 * level.beyond(Level::GLANCES);
    leaves.into_iter().map(|(leave, weight)| (leave, weight.powf(power))).collect()
}

/// Sorts look-alikes, the most telling first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    mistakes: Reverse<u32>,
    no_trap: bool,
    is_rare: bool,
    same_kind: bool,
    rarity: Reverse<u32>,
}

impl Profile {
    /// A leave with one pin moved, so that counting them cannot tell the two apart. The higher the
    /// level, the less far it moves. The full rack, which has no such twin, loses a pin instead.
    pub(super) fn twin(&self, leave: Pins, rng: &mut Rng) -> Pins {
        let mut moves =
            Vec::from_iter(leave.iter().flat_map(|from| (!leave).iter().map(move |to| (from, to))));
        rng.shuffle(&mut moves);
        moves.sort_by_key(|(from, to)| {
            2 * from.column().abs_diff(to.column()) + from.row().abs_diff(to.row())
        });
        let reach = moves.len() as f64 * 0.6 * (1.0 - self.level.beyond(Level::default()));
        moves
            .get(rng.usize(..=reach as usize))
            .map_or(leave - Pin::TEN, |&(from, to)| (leave - from) | to)
    }

    /// A few leaves that are easily taken for this one: those that the bowler has taken it for, its
    /// trap, and then common ones a pin away, of another kind if there are any.
    pub fn look_alikes(&self, leave: Pins) -> impl Iterator<Item = Pins> + use<> {
        let own = |text: &str| text.parse().map(|pins| self.hand.as_right_hander(pins)).ok();
        let traps = TRAPS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let trap = traps.filter(|(a, _)| own(a) == Some(leave)).find_map(|(_, b)| own(b));
        let mistakes =
            |other| self.confusions.get(&(leave, TakenFor::Leave(other))).copied().unwrap_or(0);
        let is_near = |&other: &Pins| {
            let (added, gone) = ((other - leave).count().get(), (leave - other).count().get());
            // One pin is taken for another only if they are neighbours.
            let is_a_step =
                added + gone <= leave.count().get() || (leave | other).groups().len() == 1;
            other != leave && added <= 1 && gone <= 1 && is_a_step
        };
        let mut near: Vec<_> =
            Pins::leaves().filter(|other| is_near(other) || Some(*other) == trap).collect();
        near.sort_by_cached_key(|&other| {
            let seen = commonness(other, self.hand);
            Unlikeness {
                mistakes: Reverse(mistakes(other)),
                no_trap: Some(other) != trap,
                is_rare: seen < COMMON,
                same_kind: other.kind() == leave.kind(),
                rarity: Reverse(seen),
            }
        });
        near.into_iter().take(4)
    }
}
