//! What the weekly sheet says beyond the standings: its heading, its notes and its highs.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{MatchReport, Reports, Standings, is_a_bye};
use crate::{
    series::{Totals, Week},
    text::{Name, listed},
};

/// Any who tie with the last of these are listed too.
const PLACES: usize = 3;

/// The highest scores of one kind.
pub struct HighList {
    pub label: String,
    /// The best first, each by a different bowler or team.
    pub best: Vec<(i32, Name)>,
}

/// A bowler's or a team's best game and series: scratch, and with handicap.
type Bests = [Option<i32>; 4];

fn improve(bests: &mut Bests, games: impl ExactSizeIterator<Item = Totals> + Clone, length: usize) {
    let series = (games.len() >= length.max(2)).then(|| games.clone().sum::<Totals>());
    let tonight = [
        games.clone().map(|game| game.scratch).max(),
        games.map(Totals::with_handicap).max(),
        series.map(|series| series.scratch),
        series.map(Totals::with_handicap),
    ];
    for (best, new) in bests.iter_mut().zip(tonight) {
        *best = (*best).max(new.filter(|&pins| pins > 0));
    }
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
}

impl Reports<'_> {
    pub(super) fn notes(&self, week: Week) -> Vec<String> {
        let mut seen = HashSet::new();
        let sides = self.in_week(week).iter().flat_map(|own| &own.sides);
        let twice = sides
            .filter(|side| !seen.insert(side.name.key()) && !is_a_bye(side.name))
            .map(|side| format!("{} has two matches this week, and both count.", side.name));
        let ruled = self.in_week(week).iter().filter_map(|own| {
            let teams = listed(own.sides.iter().map(|side| side.name), " v ");
            Some(format!("{teams}: the points were set by hand. {}", own.ruling?))
        });
        twice.chain(ruled).collect()
    }

    /// Those of the bowlers who are in no group, of each group, and of the teams.
    pub(super) fn highs(&self, reports: &[MatchReport]) -> Vec<HighList> {
        let season = self.ledger.season;
        let (mut bowlers, mut teams) = (HashMap::new(), HashMap::new());
        for report in reports {
            for side in report.sides.iter().filter(|side| side.is_real(report.series)) {
                let (_, bests) =
                    teams.entry(side.name.key()).or_insert((side.name, Bests::default()));
                improve(bests, side.games.iter().copied(), report.length);
                for night in &side.bowlers {
                    let (_, bests) =
                        bowlers.entry(night.name.key()).or_insert((night.name, Bests::default()));
                    improve(bests, night.games.iter().map(|&(_, totals)| totals), report.length);
                }
            }
        }
        let mut groups = Vec::<(&Name, Vec<_>)>::new();
        for (member, group) in season.members().filter_map(|own| Some((own, own.group.as_ref()?))) {
            let bests = bowlers.remove(&member.name.key());
            match groups.iter_mut().find(|(name, _)| name.is(group)) {
                Some((_, all)) => all.extend(bests),
                None => groups.push((group, Vec::from_iter(bests))),
            }
        }
        let groups = groups.into_iter().map(|(name, all)| (format!("{name}: "), all));
        let everybody =
            [(String::new(), bowlers.into_values().collect())].into_iter().chain(groups);
        let mut lists = Vec::new();
        for (whose, all) in everybody.chain([("Team ".into(), teams.into_values().collect())]) {
            let kinds =
                ["game", "game with hcp", "series", "series with hcp"].into_iter().enumerate();
            for (at, kind) in
                kinds.step_by(if season.rules.league.handicap.is_some() { 1 } else { 2 })
            {
                let mut ranked: Vec<_> =
                    all.iter().filter_map(|(name, bests)| Some((bests[at]?, *name))).collect();
                ranked.sort_by(|a, b| Reverse(a.0).cmp(&Reverse(b.0)).then_with(|| a.1.order(b.1)));
                let lowest = ranked.get(PLACES - 1).map_or(0, |&(pins, _)| pins);
                let best = ranked.into_iter().take_while(|&(pins, _)| pins >= lowest);
                let best: Vec<_> = best.map(|(pins, name)| (pins, name.clone())).collect();
                let label = crate::text::sentence(format!("{whose}{kind}"));
                lists.extend((!best.is_empty()).then_some(HighList { label, best }));
            }
        }
        lists
    }
}
