//! All that the Stats screen has worked out from the games.

use std::{cell::RefMut, rc::Rc, sync::Arc};

use super::attendance::Attendance;
use crate::{
    coach::{Lineup, Review},
    practice::Profile,
    present::{Table, stats::comparison_table},
    scorebook::ShownSeries,
    series::Series,
    stats::{Aspect, Filter, GroupComparison, Grouping},
    tui::memo::Memo,
};

/// The reviews of one list of series under one filter. When the series, the filter or the bowler's
/// profile changes, the screen replaces this value whole.
pub struct Reviews {
    /// The review of the games that pass the filter.
    pub chosen: Review<Arc<Series>>,
    /// The same without the filter's bowler, for the pages that set bowlers side by side.
    pub everybody: Review<Arc<Series>>,
    sorted_groups: Memo<(Grouping, Aspect), SortedGroups>,
    lineup: Memo<Attendance, Option<Lineup>>,
}

/// A comparison, as a table that is sorted by one of its columns.
pub struct SortedGroups {
    pub comparison: Rc<GroupComparison>,
    /// The index of the group in each row.
    pub order: Vec<usize>,
    pub table: Table,
}

impl Reviews {
    pub fn new(shown: &[ShownSeries], filter: Filter, profile: Option<Profile>) -> Reviews {
        let series: Vec<_> = shown.iter().map(|shown| Arc::clone(&shown.series)).collect();
        Reviews {
            everybody: Review::new(series.clone(), filter.with_bowler(None), None),
            chosen: Review::new(series, filter, profile),
            sorted_groups: Memo::default(),
            lineup: Memo::default(),
        }
    }

    /// Compares groups of the chosen games. Bowlers are compared in everybody's games.
    pub fn comparison(&self, grouping: Grouping) -> Rc<GroupComparison> {
        let review = if grouping == Grouping::Bowler { &self.everybody } else { &self.chosen };
        review.comparison(grouping)
    }

    pub fn sorted_groups(&self, grouping: Grouping, aspect: Aspect) -> RefMut<'_, SortedGroups> {
        self.sorted_groups.get_or_compute((grouping, aspect), |_| {
            let comparison = self.comparison(grouping);
            let order = comparison.order_by(aspect);
            let table = comparison_table(&comparison, &order);
            SortedGroups { comparison, order, table }
        })
    }

    pub fn lineup(&self, attendance: &Attendance) -> RefMut<'_, Option<Lineup>> {
        self.lineup.get_or_compute(attendance.clone(), |_| {
            attendance.pick_lineup(self.everybody.candidates())
        })
    }
}

/// Before the library has been listed, there is nothing to review.
impl Default for Reviews {
    fn default() -> Reviews {
        Reviews::new(&[], Filter::default(), None)
    }
}
