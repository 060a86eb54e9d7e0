//! What the weekly sheet says beyond the standings: its heading, its notes and its highs.

use std::{cmp::Reverse, collections::HashSet};

use super::{Standings, is_a_bye, standings::HighKind};
use crate::{
    series::{Totals, Week},
    text::{Name, listed},
};

/// The highest scores of one kind.
pub struct HighList<'a> {
    pub label: String,
    /// The best first, each by a different bowler or team.
    pub best: Vec<(i32, &'a Name)>,
}

impl HighList<'_> {
    pub const PLACES: usize = 3;
}

impl Standings {
    /// `Week 4 · 2026-09-29`.
    pub fn heading(&self) -> String {
        let parts = [
            Some(format!("Week {}", self.week)),
            self.date.map(|date| date.to_string()),
            self.is_second_half.then(|| "second half".into()),
        ];
        listed(parts.into_iter().flatten(), " · ")
    }

    /// What a reader should know of the week's matches.
    pub fn notes(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        let sides = self.matches.iter().flat_map(|own| &own.sides);
        let twice = sides
            .filter(|side| !seen.insert(side.name.key()) && !is_a_bye(&side.name))
            .map(|side| format!("{} has two matches this week, and both count.", side.name));
        let ruled = self.matches.iter().filter_map(|own| {
            Some(format!(
                "{}: the points were set by hand. {}",
                listed(own.sides.iter().map(|side| &side.name), " v "),
                own.ruling.as_ref()?
            ))
        });
        twice.chain(ruled).collect()
    }

    /// Those of one week or, without one, of the season so far.
    pub fn highs(&self, week: Option<Week>) -> Vec<HighList<'_>> {
        let list = |kind, label: String, pins: fn(Totals) -> i32| {
            let scores = self.high_scores.iter().filter(|high| high.kind == kind);
            let scores = scores.filter(|high| week.is_none_or(|week| week == high.week));
            let mut ranked: Vec<_> = scores.map(|high| (pins(high.totals), &high.by)).collect();
            ranked.sort_by_key(|&(pins, _)| Reverse(pins));
            let mut seen = HashSet::new();
            let once_each = ranked.into_iter().filter(|&(_, by)| seen.insert(by.key()));
            HighList { label, best: once_each.take(HighList::PLACES).collect() }
        };
        let mut lists = Vec::new();
        for (kind, label) in [
            (HighKind::Game, "Game"),
            (HighKind::Series, "Series"),
            (HighKind::TeamGame, "Team game"),
            (HighKind::TeamSeries, "Team series"),
        ] {
            lists.push(list(kind, label.into(), |totals| totals.scratch));
            if self.has_handicap {
                lists.push(list(kind, format!("{label} with hcp"), Totals::with_handicap));
            }
        }
        lists
    }
}
