//! The games that a set of figures leaves out for their format, or because they do not count.

use std::ops::Add;

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use crate::{
    series::{GameFormat, Series, Team},
    stats::Filter,
    text::{join_with_and, pluralize},
};

/// How many finished games were left out, for each reason.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// The games in another format than the filter's, in the order of [`GameFormat::ALL`].
    by_format: [u32; GameFormat::ALL.len()],
    /// The games of series that are marked as not counting.
    uncounted: u32,
}

/// What to tell a reader about each kind of game that was left out, such as how to see it.
pub struct WhereToLook<'a> {
    pub other_formats: &'a str,
    pub uncounted: &'a str,
}

impl LeftOut {
    pub fn of(library: &[&Series], filter: &Filter) -> LeftOut {
        library
            .par_iter()
            .map(|series| LeftOut::in_series(series, filter))
            .reduce(LeftOut::default, Add::add)
    }

    pub(super) fn in_series(series: &Series, filter: &Filter) -> LeftOut {
        let mut left_out = LeftOut::default();
        let is_all_counted = !series.details().uncounted && is_all_in_format(series, filter.format);
        if is_all_counted || !filter.admits_series(series) {
            return left_out;
        }
        for seat in series.seats() {
            let is_wanted = filter.admits_game_pattern_and_team(series, seat)
                && filter.admits_owner_or_thrower(series, seat);
            if !is_wanted || series[seat].bowled_score().is_none() {
                continue;
            }
            if series.details().uncounted {
                left_out.uncounted += 1;
            } else if !filter.admits_entry(series, seat) {
                left_out.by_format[series[seat].format() as usize] += 1;
            }
        }
        left_out
    }

    /// Returns a sentence about the games that were left out, if there are any.
    pub fn describe(self, where_to_look: WhereToLook) -> Option<String> {
        let in_other_formats: u32 = self.by_format.iter().sum();
        let total = in_other_formats + self.uncounted;
        if total == 0 {
            return None;
        }
        let mut reasons = Vec::new();
        if in_other_formats > 0 {
            reasons.push(format!("{} ({})", self.describe_formats(), where_to_look.other_formats));
        }
        if self.uncounted > 0 {
            reasons.push(format!("{} not counted ({})", self.uncounted, where_to_look.uncounted));
        }
        Some(format!("{} left out: {}.", pluralize(total, "game"), reasons.join("; ")))
    }

    /// Lists each format that has games left out, after their number.
    fn describe_formats(self) -> String {
        let formats =
            GameFormat::ALL.into_iter().zip(self.by_format).filter(|&(_, games)| games > 0);
        join_with_and(formats.map(|(format, games)| match format {
            GameFormat::Baker => format!("{games} Baker"),
            _ => format!("{games} {format}"),
        }))
    }
}

fn is_all_in_format(series: &Series, format: Option<GameFormat>) -> bool {
    let Some(format) = format else { return true };
    let mut slots = series.teams().iter().flat_map(Team::slots);
    slots.all(|slot| slot.games.iter().all(|entry| entry.format() == format))
}

impl Add for LeftOut {
    type Output = LeftOut;

    fn add(self, other: LeftOut) -> LeftOut {
        let mut by_format = self.by_format;
        for (games, other_games) in by_format.iter_mut().zip(other.by_format) {
            *games += other_games;
        }
        LeftOut { by_format, uncounted: self.uncounted + other.uncounted }
    }
}
