//! Groups side by side: their order, and whether any of them really stands out.

use std::cell::OnceCell;

use super::groups::{Group, Grouping};
use crate::{
    series::Series,
    stats::{Conclusion, Figures, Filter, Rate, Sample, Verdict, noise::FEWEST_SERIES},
    text::join_with_and,
};

/// The most groups that a sentence names.
const MOST_NAMED: usize = 3;

/// Something that groups are compared in, which is a column of their table.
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
    /// What the tenth frame scores.
    Tenth,
    /// The makeable leave that costs the most.
    Costliest,
    /// The high game.
    High,
    Doubles,
    Frames,
}

impl Aspect {
    /// Lists what the groups of a grouping are compared in. The name is first, and then the most
    /// needed.
    pub fn all_for(grouping: Grouping) -> &'static [Aspect] {
        match grouping {
            Grouping::Bowler => &[
                Aspect::Name,
                Aspect::Games,
                Aspect::Average,
                Aspect::Margin,
                Aspect::Fill,
                Aspect::Tenth,
                Aspect::Costliest,
                Aspect::Strikes,
                Aspect::Spares,
                Aspect::High,
                Aspect::Frames,
            ],
            _ => &[
                Aspect::Name,
                Aspect::Games,
                Aspect::Average,
                Aspect::Margin,
                Aspect::Strikes,
                Aspect::Spares,
                Aspect::High,
                Aspect::Fill,
                Aspect::Doubles,
            ],
        }
    }

    /// Returns the heading of the aspect's column. The names are headed by what they are names of.
    pub fn heading(self, grouping: Grouping) -> &'static str {
        match self {
            Aspect::Name => grouping.heading(),
            Aspect::Games => "Games",
            Aspect::Average => "Average",
            Aspect::Margin => "Margin",
            Aspect::Strikes => "Strikes",
            Aspect::Spares => "Spares",
            Aspect::Fill => "Fill",
            Aspect::Tenth => "Tenth",
            Aspect::Costliest => "Costliest",
            Aspect::High => "High",
            Aspect::Doubles => "Doubles",
            Aspect::Frames => "Frames",
        }
    }

    /// Returns the number that a group is sorted by, if it has one.
    pub fn value(self, figures: &Figures) -> Option<f64> {
        let counts = &figures.counts;
        match self {
            Aspect::Name => None,
            Aspect::Games => Some(counts.games.games.into()),
            Aspect::Average => counts.games.mean(),
            Aspect::Margin => figures.sample().margin(),
            Aspect::Strikes | Aspect::Spares | Aspect::Fill | Aspect::Doubles => {
                self.rate(figures)?.share()
            }
            Aspect::Tenth => counts.tenths.mean(),
            Aspect::Costliest => {
                figures.missed_makeables().first().map(|row| row.pins_lost_per_game)
            }
            Aspect::High => figures.high_game().map(f64::from),
            Aspect::Frames => Some(counts.frames().into()),
        }
    }

    /// Returns a group's rate, if the aspect is one.
    pub fn rate(self, figures: &Figures) -> Option<Rate> {
        let counts = &figures.counts;
        match self {
            Aspect::Strikes => Some(counts.strikes),
            Aspect::Spares => Some(counts.spares()),
            Aspect::Fill => Some(counts.fill()),
            Aspect::Doubles => Some(counts.doubles),
            _ => None,
        }
    }
}

/// The groups of one grouping, and how they stand to each other.
pub struct GroupComparison {
    pub grouping: Grouping,
    /// The groups, in the order of their names.
    pub groups: Vec<Group>,
    verdicts: OnceCell<Vec<Verdict>>,
    answer: OnceCell<Conclusion>,
}

/// A group that has an average.
struct RankedGroup {
    /// Its index among the comparison's groups.
    index: usize,
    average: u16,
}

impl GroupComparison {
    pub fn of(grouping: Grouping, library: &[&Series], filter: &Filter) -> GroupComparison {
        GroupComparison {
            grouping,
            groups: grouping.groups(library, filter),
            verdicts: OnceCell::new(),
            answer: OnceCell::new(),
        }
    }

    /// Returns the indices of the groups, with the greatest value first and those without one
    /// last. So by name they stay as they are.
    pub fn order_by(&self, aspect: Aspect) -> Vec<usize> {
        let values: Vec<f64> =
            self.groups.iter().map(|group| aspect.value(&group.figures).unwrap_or(-1.0)).collect();
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|&first, &second| values[second].total_cmp(&values[first]));
        order
    }

    /// Says how each group's average stands to all the others', allowing for how many groups there
    /// are.
    pub fn verdicts(&self) -> &[Verdict] {
        self.verdicts.get_or_init(|| self.judge_groups())
    }

    /// Says whether any group is really better or worse than the rest.
    pub fn answer(&self) -> &Conclusion {
        self.answer.get_or_init(|| self.conclude())
    }

    fn judge_groups(&self) -> Vec<Verdict> {
        let samples: Vec<Sample> = self.groups.iter().map(|group| group.figures.sample()).collect();
        let total: Sample = samples.iter().copied().sum();
        let comparisons = if self.ranked_by_average().len() == 2 {
            // Of two groups, the second comparison is the first again.
            1
        } else {
            samples.iter().filter(|sample| sample.margin().is_some()).count().max(1)
        };
        let share_of_false_alarms = 1.0 / comparisons as f64;
        samples
            .iter()
            .map(|&sample| sample.difference_from(total - sample, share_of_false_alarms).verdict())
            .collect()
    }

    /// Lists the groups that have an average, the highest first.
    fn ranked_by_average(&self) -> Vec<RankedGroup> {
        let mut ranked = Vec::new();
        for index in self.order_by(Aspect::Average) {
            if let Some(average) = self.groups[index].figures.counts.games.average() {
                ranked.push(RankedGroup { index, average });
            }
        }
        ranked
    }

    fn conclude(&self) -> Conclusion {
        let ranked = self.ranked_by_average();
        let [best, second_best, ..] = &ranked[..] else {
            return Conclusion::new(
                "There are no averages to compare.",
                format!("That takes finished games from more than one {}.", self.grouping),
            );
        };

        let mut findings = Vec::new();
        if let Some(names) = self.name_those_judged(Verdict::Higher, &ranked) {
            findings.push(format!("Better than the rest: {names}."));
        }
        if let Some(names) = self.name_those_judged(Verdict::Lower, &ranked) {
            findings.push(format!("Worse than the rest: {names}."));
        }
        if findings.is_empty() {
            return self.conclude_without_findings(best);
        }

        let headline = if ranked.len() == 2 {
            format!("Better: {}, against {}.", self.name(best), self.name(second_best))
        } else {
            findings.join(" ")
        };
        Conclusion::new(
            headline,
            "That is more than luck would give, though something else may be the cause.",
        )
    }

    fn conclude_without_findings(&self, best: &RankedGroup) -> Conclusion {
        let highest = format!("The highest average: {}.", self.name(best));
        if self.verdicts().iter().all(|&verdict| verdict == Verdict::TooFew) {
            let detail = format!(
                "That may be luck: to tell takes {FEWEST_SERIES} series for one {}, and as many for the others.",
                self.grouping
            );
            Conclusion::new(highest, detail)
        } else {
            Conclusion::new(
                "None is clearly better or worse than the rest.",
                format!("{highest} That may well be luck."),
            )
        }
    }

    /// Names the first few groups that have a verdict, and counts the rest. Returns `None` if no
    /// group has it.
    fn name_those_judged(&self, verdict: Verdict, ranked: &[RankedGroup]) -> Option<String> {
        let verdicts = self.verdicts();
        let judged: Vec<_> =
            ranked.iter().filter(|group| verdicts[group.index] == verdict).collect();
        if judged.is_empty() {
            return None;
        }
        let mut names: Vec<_> =
            judged.iter().take(MOST_NAMED).map(|group| self.name(group)).collect();
        if judged.len() > MOST_NAMED {
            names.push(format!("{} more", judged.len() - MOST_NAMED));
        }
        Some(join_with_and(names))
    }

    /// Writes a group's name with its average, such as `Red (182)`.
    fn name(&self, group: &RankedGroup) -> String {
        let label = self.grouping.label_in_a_sentence(&self.groups[group.index]);
        format!("{label} ({})", group.average)
    }
}
