//! The orders that the list of series can be in.

use std::fmt;

use crate::{
    series::{Seat, Series},
    text::Name,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    BestSeries,
    BestGame,
    WorstGame,
    Oldest,
}

impl Order {
    pub fn next(self) -> Order {
        use Order::*;
        [BestSeries, BestGame, WorstGame, Oldest, Newest][self as usize]
    }

    /// The greatest comes first. It goes by `bowler`'s scores in a series that has them, and else
    /// by everybody's.
    pub fn rank(self, series: &Series, bowler: Option<&Name>) -> Option<i32> {
        let is_theirs = |seat: Seat| bowler.is_some_and(|bowler| series.bowler(seat).is(bowler));
        let has_them = series.seats().any(is_theirs);
        let score = |seat: Seat| {
            if is_theirs(seat) || !has_them {
                series[seat].own_score().map(i32::from)
            } else {
                None
            }
        };
        match self {
            Order::Newest | Order::Oldest => None,
            Order::BestSeries => {
                series.starters().map(|slot| series.row(slot).filter_map(score).sum()).max()
            }
            Order::BestGame => series.seats().filter_map(score).max(),
            Order::WorstGame => series.seats().filter_map(score).map(|pins| -pins).max(),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["newest", "best series", "best game", "worst game", "oldest"][*self as usize])
    }
}
