//! Groups side by side: their order, and whether any of them really stands out.

use super::{
    Conclusion, Figures, Filter, Group, Grouping, Rate, Sample, Verdict, noise::FEWEST_SERIES,
};
use crate::{series::Series, text::listed_with_and};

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
            Aspect::Costliest => Some(figures.leaves().first()?.lost_a_game),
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
    pub fn verdicts(&self) -> Vec<(Verdict, f64)> {
        let samples: Vec<_> = self.groups.iter().map(|group| group.figures.sample()).collect();
        let all: Sample = samples.iter().copied().sum();
        let judged = samples.iter().filter(|sample| sample.margin().is_some()).count();
        // Of two groups, the second comparison is the first again.
        let comparisons = if samples.len() == 2 { 1 } else { judged.max(1) };
        let differences = samples.iter().map(|&own| own.less(all.without(own), comparisons));
        differences.map(|difference| (difference.verdict(), difference.size)).collect()
    }

    pub fn answer(&self) -> Conclusion {
        let kind = self.grouping;
        let verdicts = self.verdicts();
        if kind == Grouping::Bowler && self.groups.len() > 1 {
            return self.lineup(&verdicts);
        }
        let with = |wanted: Verdict| {
            let mut found: Vec<_> = self
                .groups
                .iter()
                .zip(&verdicts)
                .filter(|(_, (verdict, _))| *verdict == wanted)
                .collect();
            found.sort_by(|(_, a), (_, b)| b.1.abs().total_cmp(&a.1.abs()));
            listed_with_and(
                found
                    .iter()
                    .take(3)
                    .map(|(group, (_, size))| format!("{} ({size:+.0})", kind.label(group))),
            )
        };
        let [better, worse] =
            [("Better", Verdict::Higher), ("Worse", Verdict::Lower)].map(|(word, verdict)| {
                Some(with(verdict))
                    .filter(|groups| !groups.is_empty())
                    .map(|groups| format!("{word} than the rest: {groups}."))
            });
        if self.groups.len() < 2 {
            Conclusion::new(
                "There is nothing to compare.",
                format!("These games do not differ in {kind}."),
            )
        } else if better.is_some() || worse.is_some() {
            let headline = crate::text::listed(better.into_iter().chain(worse), " ");
            Conclusion::new(
                headline,
                "That is more than luck would give, though something else may be the cause.",
            )
        } else if verdicts.iter().all(|&(verdict, _)| verdict == Verdict::TooFew) {
            Conclusion::new(
                "Too early to tell.",
                format!(
                    "It takes {FEWEST_SERIES} series in a group, and as many outside it, to tell a difference from luck."
                ),
            )
        } else {
            let best = self
                .ranked(Aspect::Average)
                .next()
                .map(|best| format!("{best} has the highest average, but that may well be luck."));
            Conclusion::new(
                format!("No {kind} stands out: the differences are within the noise."),
                best.unwrap_or_default(),
            )
        }
    }

    /// The groups that have the figure, the best first, and those with enough series before any without.
    fn ranked(&self, aspect: Aspect) -> impl Iterator<Item = String> {
        let mut ranked: Vec<_> =
            self.sorted_by(aspect).into_iter().map(|at| &self.groups[at]).collect();
        ranked.retain(|group| aspect.value(&group.figures).is_some());
        ranked.sort_by_key(|group| group.figures.nights.len() < FEWEST_SERIES as usize);
        ranked.into_iter().map(|group| self.grouping.label(group))
    }

    fn lineup(&self, verdicts: &[(Verdict, f64)]) -> Conclusion {
        let clear = self
            .groups
            .iter()
            .zip(verdicts)
            .filter(|(_, (verdict, _))| *verdict == Verdict::Higher);
        let clear: Vec<_> = clear.take(4).map(|(group, _)| self.grouping.label(group)).collect();
        let headline = match self.ranked(Aspect::Average).next() {
            _ if !clear.is_empty() => {
                format!("Clearly above the rest: {}.", listed_with_and(clear))
            }
            Some(best) => {
                format!("{best} has the highest average, but is not clearly above the rest.")
            }
            None => "These bowlers have throws, but no games of their own.".into(),
        };
        let places = self.ranked(Aspect::Tenth).next().and_then(|anchor| {
            let lead_off = self.ranked(Aspect::Fill).find(|bowler| *bowler != anchor)?;
            Some(format!("{anchor} scores most in the tenth, as an anchor should. Of the others, {lead_off} fills the most frames, as a lead-off should. Small differences are noise."))
        });
        Conclusion::new(headline, places.unwrap_or_default())
    }
}
