//! Groups side by side: their order, and whether any of them really stands out.

use super::{
    Conclusion, Figures, Filter, Group, Grouping, Rate, Sample, Verdict, noise::FEWEST_SERIES,
};
use crate::{
    series::Series,
    text::{listed, listed_with_and},
};

/// The most groups that a sentence names.
const NAMED: usize = 3;

pub struct Comparison {
    pub grouping: Grouping,
    pub groups: Vec<Group>,
}

/// Something that groups are compared in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aspect {
    #[default]
    Name,
    Games,
    Average,
    Margin,
    Strikes,
    Spares,
    Fill,
    Tenth,
    Costliest,
    High,
    Doubles,
    Frames,
}

impl Aspect {
    /// What it sorts by.
    pub fn value(self, figures: &Figures) -> Option<f64> {
        let counts = &figures.counts;
        match self {
            Aspect::Name => None,
            Aspect::Games => Some(counts.games.games.into()),
            Aspect::Average => counts.games.mean(),
            Aspect::Margin => figures.sample().margin(),
            Aspect::Strikes | Aspect::Spares | Aspect::Fill | Aspect::Doubles => {
                self.rate(figures).share()
            }
            Aspect::Tenth => counts.tenths.mean(),
            Aspect::Costliest => Some(figures.costly_leaves().first()?.lost_a_game),
            Aspect::High => figures.high_game().map(f64::from),
            Aspect::Frames => Some(counts.opens.chances.into()),
        }
    }

    pub fn rate(self, Figures { counts, .. }: &Figures) -> Rate {
        match self {
            Aspect::Strikes => counts.strikes,
            Aspect::Spares => counts.spares(),
            Aspect::Doubles => counts.doubles,
            _ => counts.fill(),
        }
    }
}

impl Comparison {
    pub fn of(grouping: Grouping, library: &[&Series], filter: &Filter) -> Comparison {
        Comparison { grouping, groups: grouping.groups(library, filter) }
    }

    /// The most needed first.
    pub fn aspects(grouping: Grouping) -> &'static [Aspect] {
        use Aspect::*;
        match grouping {
            Grouping::Bowler => &[
                Name, Games, Average, Margin, Fill, Tenth, Costliest, Strikes, Spares, High, Frames,
            ],
            _ => &[Name, Games, Average, Margin, Strikes, Spares, High, Fill, Doubles],
        }
    }

    /// The indices of the groups: the greatest figure first or, by name, as they are.
    pub fn sorted_by(&self, aspect: Aspect) -> Vec<usize> {
        let values: Vec<_> =
            self.groups.iter().map(|group| aspect.value(&group.figures).unwrap_or(-1.0)).collect();
        let mut order: Vec<_> = (0..values.len()).collect();
        order.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        order
    }

    /// How each group's average stands to all the others', allowing for how many groups there are.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let samples: Vec<_> = self.groups.iter().map(|group| group.figures.sample()).collect();
        let all: Sample = samples.iter().copied().sum();
        let judged = samples.iter().filter(|sample| sample.margin().is_some()).count();
        // Of two groups, the second comparison is the first again.
        let share = if self.with_games().count() == 2 { 1.0 } else { 1.0 / judged.max(1) as f64 };
        samples.iter().map(|&own| own.less(all.without(own), share).verdict()).collect()
    }

    /// The index and the average of each group that has one, the highest first.
    fn with_games(&self) -> impl Iterator<Item = (usize, u16)> {
        let average = |at: usize| Some((at, self.groups[at].figures.counts.games.average()?));
        self.sorted_by(Aspect::Average).into_iter().filter_map(average)
    }

    pub fn answer(&self) -> Conclusion {
        let (kind, verdicts, ranked) =
            (self.grouping, self.verdicts(), Vec::from_iter(self.with_games()));
        let named = |&(at, average): &(usize, u16)| {
            format!("{} ({average})", kind.in_a_sentence(&self.groups[at]))
        };
        let [best, second, ..] = &ranked[..] else {
            return Conclusion::new(
                "There are no averages to compare.",
                format!("That takes finished games from more than one {kind}."),
            );
        };
        let judged = |wanted: Verdict, words: &str| {
            let found: Vec<_> = ranked.iter().filter(|&&(at, _)| verdicts[at] == wanted).collect();
            let more = (found.len() > NAMED).then(|| format!("{} more", found.len() - NAMED));
            let names = listed_with_and(found.iter().copied().take(NAMED).map(named).chain(more));
            (!found.is_empty()).then(|| format!("{words} than the rest: {names}."))
        };
        let real = [judged(Verdict::Higher, "Better"), judged(Verdict::Lower, "Worse")];
        let real = listed(real.into_iter().flatten(), " ");
        let highest = format!("The highest average: {}.", named(best));
        if real.is_empty() && verdicts.iter().all(|&verdict| verdict == Verdict::TooFew) {
            Conclusion::new(
                highest,
                format!(
                    "That may be luck: to tell takes {FEWEST_SERIES} series for one {kind}, and as many for the others."
                ),
            )
        } else if real.is_empty() {
            Conclusion::new(
                "None is clearly better or worse than the rest.",
                highest + " That may well be luck.",
            )
        } else {
            let headline = if ranked.len() == 2 {
                format!("Better: {}, against {}.", named(best), named(second))
            } else {
                real
            };
            Conclusion::new(
                headline,
                "That is more than luck would give, though something else may be the cause.",
            )
        }
    }
}
