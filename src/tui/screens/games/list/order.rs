//! The orders that the list of series can be in.

use std::fmt;

use crate::{
    series::{Seat, Series},
    text::Name,
};

/// Which series comes first in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SortOrder {
    #[default]
    Newest,
    BestSeries,
    BestGame,
    WorstGame,
    Oldest,
}

impl SortOrder {
    /// The order that the sort key goes on to.
    pub fn next(self) -> SortOrder {
        match self {
            SortOrder::Newest => SortOrder::BestSeries,
            SortOrder::BestSeries => SortOrder::BestGame,
            SortOrder::BestGame => SortOrder::WorstGame,
            SortOrder::WorstGame => SortOrder::Oldest,
            SortOrder::Oldest => SortOrder::Newest,
        }
    }

    /// A series' rank in an order of scores, in which the greatest comes first. It goes by
    /// `bowler`'s scores in a series that has them, and else by everybody's.
    pub fn rank(self, series: &Series, bowler: Option<&Name>) -> Option<i32> {
        let bowler =
            bowler.filter(|name| series.seats().any(|seat| series.bowler(seat).is_same_as(name)));
        match self {
            SortOrder::Newest | SortOrder::Oldest => None,
            SortOrder::BestSeries => {
                series.starters().map(|seat| scores(series, series.row(seat), bowler).sum()).max()
            }
            SortOrder::BestGame => scores(series, series.seats(), bowler).max(),
            SortOrder::WorstGame => scores(series, series.seats(), bowler).min().map(|pins| -pins),
        }
    }
}

/// The scores that were bowled in `seats`, by `bowler` or else by anybody.
fn scores(
    series: &Series,
    seats: impl Iterator<Item = Seat>,
    bowler: Option<&Name>,
) -> impl Iterator<Item = i32> {
    seats
        .filter(move |&seat| bowler.is_none_or(|name| series.bowler(seat).is_same_as(name)))
        .filter_map(|seat| series[seat].bowled_score())
        .map(i32::from)
}

impl fmt::Display for SortOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SortOrder::Newest => "newest",
            SortOrder::BestSeries => "best series",
            SortOrder::BestGame => "best game",
            SortOrder::WorstGame => "worst game",
            SortOrder::Oldest => "oldest",
        })
    }
}
