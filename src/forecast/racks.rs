//! A bowler as a few rates, from which their expected score follows.

use std::{
    array,
    ops::{Index, IndexMut},
};

use super::skill::{PRIOR_CHANCES, odds_times};
use crate::{
    rules::LeaveKind,
    stats::{Attempts, Counts},
};

/// What a bowler leaves, and what they do about it: single pins, other makeables, washouts and splits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Racks(pub [Leaves; 4]);

/// One kind of leave. The first two figures are the strike ball's doing, and the others the spare ball's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leaves {
    /// Of first throws.
    pub share: f64,
    /// How many stand, on average.
    pub pins: f64,
    pub made: f64,
    /// The share of its pins that outlast the second throw.
    pub stay: f64,
}

/// Leaves of more than one pin.
impl Index<LeaveKind> for Racks {
    type Output = Leaves;

    fn index(&self, kind: LeaveKind) -> &Leaves {
        &self.0[1 + kind as usize]
    }
}

impl IndexMut<LeaveKind> for Racks {
    fn index_mut(&mut self, kind: LeaveKind) -> &mut Leaves {
        &mut self.0[1 + kind as usize]
    }
}

impl Racks {
    /// Just as they were bowled. `None` without frames.
    pub fn of(counts: &Counts) -> Option<Racks> {
        let left = 1.0 - counts.strikes.share()?;
        let over = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
        Some(Racks(counts.by_kind().map(|(_, Attempts { rate, faced, stayed, .. })| Leaves {
            share: left * over(rate.chances, counts.chances().chances),
            pins: over(faced, rate.chances),
            made: over(rate.made, rate.chances),
            stay: over(stayed, faced),
        })))
    }

    /// A kind of leave that has seldom come up is judged mostly by how the others are made.
    pub fn steadied(self, counts: &Counts, usual: Racks) -> Racks {
        let (spares, kinds) =
            (counts.spares(), counts.by_kind().map(|(_, own)| f64::from(own.rate.chances)));
        let odds = |made: f64| (made + 1.0) / (f64::from(spares.chances) - made + 1.0);
        let factor = odds(spares.made.into())
            / odds(kinds[0] * usual.0[0].made + kinds[1] * usual.0[1].made);
        Racks(array::from_fn(|kind| {
            let (own, usual) = (self.0[kind], usual.0[kind]);
            let likely = odds_times(usual.made, factor);
            let blend = |own: f64, prior: f64| {
                (own * kinds[kind] + prior * PRIOR_CHANCES) / (kinds[kind] + PRIOR_CHANCES)
            };
            let stay = blend(own.stay, usual.stay * (1.0 - likely) / (1.0 - usual.made));
            Leaves { made: blend(own.made, likely), stay, ..own }
        }))
    }

    /// As it would be recorded by somebody who does not mark this kind of leave.
    pub fn with_unmarked(mut self, kind: LeaveKind) -> Racks {
        let parts = [self[LeaveKind::Makeable], self[kind]];
        let sum = |figure: fn(&Leaves) -> f64| {
            parts.iter().map(|part| part.share * figure(part)).sum::<f64>()
        };
        let (share, pins) = (sum(|_| 1.0), sum(|part| part.pins));
        self[LeaveKind::Makeable] = Leaves {
            share,
            pins: pins / share,
            made: sum(|part| part.made) / share,
            stay: sum(|part| part.pins * part.stay) / pins,
        };
        self[kind].share = 0.0;
        self
    }

    /// This strike ball, with another bowler's spares.
    pub fn with_spares_of(self, other: Racks) -> Racks {
        Racks(array::from_fn(|kind| Leaves {
            made: other.0[kind].made,
            stay: other.0[kind].stay,
            ..self.0[kind]
        }))
    }

    fn a_rack(&self, figure: impl Fn(&Leaves) -> f64) -> f64 {
        self.0.iter().map(|leaves| leaves.share * figure(leaves)).sum()
    }

    pub fn strikes(&self) -> f64 {
        1.0 - self.a_rack(|_| 1.0)
    }

    /// The share of frames that are spares.
    pub fn spares(&self) -> f64 {
        self.a_rack(|leaves| leaves.made)
    }

    pub fn first_ball(&self) -> f64 {
        10.0 - self.a_rack(|leaves| leaves.pins)
    }

    /// What falls in a frame.
    fn pinfall(&self) -> f64 {
        10.0 - self.a_rack(|leaves| leaves.pins * leaves.stay)
    }

    pub fn expected(self) -> f64 {
        Racks::expected_in_turn(&[self])
    }

    /// Of a game in which these take the frames in turn. The tenth's extra throws are its own bowler's.
    pub fn expected_in_turn(order: &[Racks]) -> f64 {
        let frame = |at: usize| {
            let [own, next, after] =
                [0, 1, 2].map(|ahead| &order[(at + ahead).min(9) % order.len()]);
            let two_throws = next.pinfall() + next.strikes() * after.first_ball();
            own.pinfall() + own.strikes() * two_throws + own.spares() * next.first_ball()
        };
        (0..10).map(frame).sum()
    }
}
