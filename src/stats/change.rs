//! Am I getting better? Recent games against earlier ones, in every figure at once.

use std::cmp::Reverse;

use super::{
    Conclusion, Difference, Figures, Filter, Measure, Sample, Verdict, noise::FEWEST_SERIES,
};
use crate::{
    rules::{LeaveKind, Pins},
    series::Series,
    text::sentence,
};

/// Recent games are the latest half, but go back no further than about a season...
const RECENT_GAMES: u32 = 100;
/// ...unless the figure is so rare that a season has fewer chances at it than this.
const RECENT_CHANCES: f64 = 50.0;
/// So many of the bowler's commonest makeable leaves are followed.
const LEAVES: usize = 3;

/// One figure lately, and before that.
pub struct Change {
    pub measure: Measure,
    pub difference: Difference,
    earlier: Sample,
    recent: Sample,
    /// The series that it was worked out from, and the figure over them all.
    series: usize,
    whole: Sample,
}

/// A change for each figure. Between them, they call luck a change one time in twenty at most.
#[derive(Default)]
pub struct Changes(pub Vec<Change>);

/// A figure's part of the false alarms. Those that matter most get most, so that they show soonest.
fn share(measure: Measure, figures: usize) -> f64 {
    match measure {
        Measure::Average => 0.4,
        Measure::Strikes | Measure::Spares => 0.15,
        _ => 0.3 / (figures - 3) as f64,
    }
}

impl Change {
    fn of(
        measure: Measure,
        share: f64,
        figures: &Figures,
        library: &[&Series],
        filter: &Filter,
    ) -> Change {
        let (mut nights, mut games, mut chances) = (Vec::new(), 0, 0.0);
        let mut going_back = figures.nights.iter().rev().map(|night| {
            (
                night.counts.games.games,
                measure.in_night(&night.counts, library[night.series], filter),
            )
        });
        let has_the_figure = |sample: &Sample| sample.weight > 0.0;
        while (games < RECENT_GAMES || chances < RECENT_CHANCES)
            && let Some((bowled, sample)) = going_back.next()
        {
            games += bowled;
            chances += sample.weight;
            nights.extend(Some(sample).filter(has_the_figure));
        }
        nights
            .extend(going_back.map(|(_, sample)| sample).filter(has_the_figure).take(nights.len()));
        let half = nights.len() / 2;
        let [recent, earlier, whole] = [0..half, half..2 * half, 0..nights.len()]
            .map(|part| nights[part].iter().copied().sum::<Sample>());
        let less = if measure.is_rate() { Sample::rate_less } else { Sample::less };
        Change {
            measure,
            difference: less(recent, earlier, share),
            earlier,
            recent,
            series: nights.len(),
            whole,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.difference.verdict()
    }

    /// How many times its noise it is.
    fn clearness(&self) -> f64 {
        self.difference
            .noise
            .map_or(0.0, |noise| self.difference.size.abs() / noise.max(f64::MIN_POSITIVE))
    }

    fn written(&self, sample: Sample) -> String {
        self.measure.written(sample.mean().unwrap_or(0.0))
    }

    pub fn headline(&self) -> String {
        sentence(self.in_words())
    }

    fn in_words(&self) -> String {
        let subject = format!("your {}", self.measure.subject());
        let [was, is] = [self.earlier, self.recent].map(|sample| self.written(sample));
        match self.verdict() {
            Verdict::Higher => format!("{subject} has risen from {was} to {is}."),
            Verdict::Lower => format!("{subject} has fallen from {was} to {is}."),
            Verdict::WithinNoise => format!("{subject} was {was} and is {is}: no clear change."),
            Verdict::TooFew if self.series == 0 => {
                format!("{subject} is not known from these games.")
            }
            Verdict::TooFew => format!("{subject} is {} so far.", self.written(self.whole)),
        }
    }

    fn detail(&self) -> String {
        let Change { measure, series, .. } = *self;
        let Some(noise) = self.difference.noise else {
            return format!(
                "Telling a change from luck takes {} series with this figure, and you have {series}.",
                2 * FEWEST_SERIES
            );
        };
        let [earlier, recent] = [self.earlier, self.recent].map(|sample| measure.extent(sample));
        format!(
            "That is the last {recent}, and the {earlier} before. To rule out luck, it has to move by {}.",
            measure.change_written(noise)
        )
    }
}

impl Changes {
    /// `figures` are those of `library` under `filter`. They cover a `followed` leave too.
    pub fn of(
        figures: &Figures,
        library: &[&Series],
        filter: &Filter,
        followed: Option<Pins>,
    ) -> Changes {
        let mut leaves = figures.leaves();
        leaves.retain(|row| row.kind == LeaveKind::Makeable);
        leaves.sort_by_key(|row| Reverse(row.left));
        let mut leaves: Vec<_> = leaves.iter().map(|row| row.pins).take(LEAVES).collect();
        leaves.extend(followed.filter(|leave| !leaves.contains(leave)));
        let measures: Vec<_> =
            Measure::ALL.into_iter().chain(leaves.into_iter().map(Measure::Leave)).collect();
        let change = |&measure| {
            Change::of(measure, share(measure, measures.len()), figures, library, filter)
        };
        Changes(measures.iter().map(change).collect())
    }

    /// Those that are more than luck, the clearest first.
    pub fn real(&self) -> Vec<&Change> {
        let mut real: Vec<_> = self.0.iter().filter(|change| change.clearness() > 1.0).collect();
        real.sort_by(|a, b| b.clearness().total_cmp(&a.clearness()));
        real
    }

    pub fn position(&self, measure: Measure) -> Option<usize> {
        self.0.iter().position(|change| change.measure == measure)
    }

    /// The figure to show first: the one that has moved most clearly, or else the average.
    pub fn lead(&self) -> Measure {
        self.real().first().map(|change| change.measure).unwrap_or_default()
    }

    /// For one figure. If that has not moved and another has, it says so.
    pub fn answer(&self, measure: Measure) -> Conclusion {
        let Some(own) = self.position(measure).map(|at| &self.0[at]) else {
            return Conclusion::new("", "");
        };
        let other = self.real().into_iter().next().filter(|_| own.clearness() <= 1.0);
        let other = other.map(|change| format!(" But {}", change.in_words()));
        Conclusion::new(own.headline(), own.detail() + &other.unwrap_or_default())
    }
}
