//! The games that a set of figures leaves out for their format, or because they do not count.

use rayon::prelude::*;

use super::Filter;
use crate::{
    series::{Format, Series, Slot, Team},
    text::{counted, listed, listed_with_and},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftOut {
    by_format: [u32; Format::ALL.len()],
    uncounted: u32,
}

impl LeftOut {
    pub fn of(library: &[&Series], filter: &Filter) -> LeftOut {
        library
            .par_iter()
            .map(|series| LeftOut::in_series(series, filter))
            .reduce(LeftOut::default, LeftOut::and)
    }

    pub(super) fn and(self, other: LeftOut) -> LeftOut {
        LeftOut {
            by_format: std::array::from_fn(|at| self.by_format[at] + other.by_format[at]),
            uncounted: self.uncounted + other.uncounted,
        }
    }

    pub(super) fn in_series(series: &Series, filter: &Filter) -> LeftOut {
        let mut left_out = LeftOut::default();
        let is_all_in = |slot: &Slot| {
            slot.games
                .iter()
                .all(|entry| filter.format.is_none_or(|format| entry.format() == format))
        };
        let is_all_in =
            !series.details.uncounted && series.teams().iter().flat_map(Team::slots).all(is_all_in);
        if is_all_in || !filter.admits_series(series) {
            return left_out;
        }
        let own = series
            .seats()
            .filter(|&seat| filter.admits_place(series, seat) && filter.may_credit(series, seat));
        for seat in own.filter(|&seat| series[seat].own_score().is_some()) {
            if series.details.uncounted {
                left_out.uncounted += 1;
            } else if !filter.admits_entry(series, seat) {
                left_out.by_format[series[seat].format() as usize] += 1;
            }
        }
        left_out
    }

    /// A sentence, if any are left out. It has the way to see other formats, and uncounted games.
    pub fn in_words(self, [for_formats, for_uncounted]: [&str; 2]) -> Option<String> {
        let formats = Format::ALL.into_iter().zip(self.by_format).filter(|&(_, games)| games > 0);
        let formats = listed_with_and(formats.map(|(format, games)| match format {
            Format::Baker => format!("{games} Baker"),
            _ => format!("{games} {format}"),
        }));
        let parts = [
            (!formats.is_empty()).then(|| format!("{formats} ({for_formats})")),
            (self.uncounted > 0)
                .then(|| format!("{} not counted ({for_uncounted})", self.uncounted)),
        ];
        let games = self.uncounted + self.by_format.iter().sum::<u32>();
        (games > 0).then(|| {
            format!(
                "{} left out: {}.",
                counted(games, "game"),
                listed(parts.into_iter().flatten(), "; ")
            )
        })
    }
}
