//! What an import has to say: what came in, what needs attention, and the rest in groups.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fmt,
};

use jiff::civil::Date;

use crate::{
    series::{Format, Seat, Series, Tally},
    text::{Name, counted, listed, or_dash},
};

/// So many remarks of one kind are listed, and any more are counted.
const LISTED: usize = 3;
const BOWLERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remark {
    pub weight: Weight,
    pub place: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Weight {
    /// A game could not be taken.
    Loss,
    Attention,
    Aside,
}

/// The games that an import adds.
#[derive(Default)]
pub struct Arrivals {
    /// By key: the bowler, all their games, and those in standard scoring.
    bowlers: BTreeMap<String, (Name, usize, Tally)>,
    dates: Option<(Date, Date)>,
    undated: usize,
}

impl Remark {
    pub fn new(weight: Weight, place: String, text: impl ToString) -> Remark {
        Remark { weight, place, text: text.to_string() }
    }

    pub fn is_a_loss(&self) -> bool {
        self.weight == Weight::Loss
    }

    /// The same for remarks that differ only in their figures and quotations.
    fn kind(&self) -> (Weight, String) {
        let unquoted = self.text.split('"').step_by(2);
        (self.weight, unquoted.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect())
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {}{}",
            self.place,
            if self.is_a_loss() { "skipped: " } else { "" },
            self.text
        )
    }
}

/// The weightiest first, with many of a kind as one line.
pub fn grouped(remarks: &[Remark]) -> Vec<(Weight, String)> {
    let mut groups = Vec::<Vec<&Remark>>::new();
    let mut places = HashMap::new();
    let mut seen = HashSet::new();
    for remark in remarks.iter().filter(|&remark| seen.insert(remark)) {
        let at = *places.entry(remark.kind()).or_insert(groups.len());
        groups.resize_with(groups.len().max(at + 1), Vec::new);
        groups[at].push(remark);
    }
    groups.sort_by_key(|group| group[0].weight);
    let lines = |group: Vec<&Remark>| {
        let weight = group[0].weight;
        let shown = if group.len() <= LISTED + 1 && weight != Weight::Aside {
            group.len()
        } else if weight == Weight::Loss {
            LISTED
        } else {
            1
        };
        let mut lines: Vec<_> = group[..shown].iter().map(ToString::to_string).collect();
        if let (Some(last), rest @ [_, ..]) = (lines.last_mut(), &group[shown..]) {
            let ending = if rest.len() > LISTED { "; …" } else { "" };
            *last += &format!(
                " (and {} more like it: {}{ending})",
                rest.len(),
                listed(rest.iter().take(LISTED).map(|remark| &remark.place), "; ")
            );
        }
        lines.into_iter().map(move |line| (weight, line))
    };
    groups.into_iter().flat_map(lines).collect()
}

impl Arrivals {
    pub fn record(&mut self, series: &Series, seat: Seat) {
        let (bowler, entry) = (series.bowler(seat), &series[seat]);
        if !entry.has_begun() {
            return;
        }
        let (_, games, standard) = self
            .bowlers
            .entry(bowler.key())
            .or_insert_with(|| (bowler.clone(), 0, Tally::default()));
        *games += 1;
        if entry.format() == Format::Standard
            && let Some(score) = entry.own_score()
        {
            standard.record(score);
        }
        match series.date {
            Some(date) => {
                self.dates = Some(
                    self.dates
                        .map_or((date, date), |(first, last)| (first.min(date), last.max(date))),
                )
            }
            None => self.undated += 1,
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut bowlers: Vec<_> = self.bowlers.values().collect();
        bowlers.sort_by_key(|(_, games, _)| std::cmp::Reverse(*games));
        let line = |(name, games, standard): &&(Name, usize, Tally)| {
            format!("{name}: {}, average {}", counted(*games, "game"), or_dash(standard.average()))
        };
        let others = (bowlers.len() > BOWLERS)
            .then(|| format!("and {}", counted(bowlers.len() - BOWLERS, "more bowler")));
        let dates = self.dates.map(|(first, last)| {
            if first == last { format!("On {first}") } else { format!("From {first} to {last}") }
        });
        let undated =
            (self.undated > 0).then(|| format!("{} without a date", counted(self.undated, "game")));
        bowlers.iter().take(BOWLERS).map(line).chain(others).chain(dates).chain(undated).collect()
    }
}
