//! What one series says of a bowler: how it went, and the throws that deserve a word.

use std::{cmp::Reverse, collections::BTreeMap, fmt, ops::Deref};

use super::{Figures, opens};
use crate::{
    rules::{LeaveKind, Mark, Pins},
    series::{Format, Seat, Series, Tally},
    text::Name,
};

/// With fewer games on record, nearly any game could be the best.
const GAMES_FOR_A_BEST: u32 = 10;

pub struct Outing {
    pub bowler: Name,
    /// Those of the finished games.
    pub scores: Vec<u16>,
    /// The leave whose misses cost the most pins, and how many. Of equals, one that is no split.
    pub costliest: Option<(Pins, u16)>,
}

impl Outing {
    pub fn of(series: &Series, bowler: &Name) -> Outing {
        let own = || series.seats().filter(|&seat| series.bowler(seat).is(bowler));
        let mut costs = BTreeMap::<Pins, u16>::new();
        for open in own().filter_map(|seat| series[seat].game()).flat_map(opens) {
            if let Some(leave) = open.first.standing().filter(|&leave| leave != Pins::ALL) {
                *costs.entry(leave).or_default() += open.cost;
            }
        }
        let is_makeable = |leave: Pins| leave.kind() != Some(LeaveKind::Split);
        Outing {
            bowler: bowler.clone(),
            scores: own().filter_map(|seat| series[seat].own_score()).collect(),
            costliest: costs
                .into_iter()
                .max_by_key(|&(leave, cost)| (cost, is_makeable(leave), Reverse(leave))),
        }
    }

    pub fn average(&self) -> Option<u16> {
        self.scores.iter().copied().collect::<Tally>().average()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// So many in a row.
    Strikes(usize),
    SplitMade,
    PersonalBest(u16),
}

impl Highlight {
    /// `record` gives the bowler's figures from other series.
    pub fn of_last_throw<R: Deref<Target = Figures>>(
        series: &Series,
        seat: Seat,
        record: impl FnOnce() -> Option<R>,
    ) -> Option<Highlight> {
        if let Some(score) =
            series[seat].own_score().filter(|_| series[seat].format() == Format::Standard)
            && let Some(record) =
                record().filter(|record| record.counts.games.games >= GAMES_FOR_A_BEST)
        {
            let earlier = series
                .row(seat)
                .filter(|&other| other != seat)
                .filter_map(|other| series[other].own_score());
            if earlier.chain(record.high_game()).all(|other| score > other) {
                return Some(Highlight::PersonalBest(score));
            }
        }
        let marks: Vec<_> = series[seat].game()?.shots().map(|shot| shot.mark()).collect();
        let run = marks
            .iter()
            .rev()
            .take_while(|mark| matches!(mark, Mark::Strike | Mark::NoTapStrike(_)));
        match (run.count(), &marks[..]) {
            (strikes @ 1.., _) => Some(Highlight::Strikes(strikes)),
            (_, [.., Mark::Split(_), Mark::Spare]) => Some(Highlight::SplitMade),
            _ => None,
        }
    }

    /// Short enough for large letters.
    pub fn word(self) -> String {
        match self {
            Highlight::Strikes(1) => "strike".into(),
            Highlight::Strikes(2) => "double".into(),
            Highlight::Strikes(3) => "turkey".into(),
            Highlight::Strikes(12) => "perfect".into(),
            Highlight::Strikes(run) => format!("{run} in a row"),
            Highlight::SplitMade => "split made".into(),
            Highlight::PersonalBest(_) => "new best".into(),
        }
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Highlight::PersonalBest(score) => write!(f, "{score} is a personal best!"),
            _ => write!(f, "{}!", self.word()),
        }
    }
}
