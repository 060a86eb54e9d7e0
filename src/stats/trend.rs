//! One figure over time, for a chart.

use jiff::civil::Date;

use super::{Figures, Filter, Measure, Night, Plot, Sample};
use crate::{
    series::{Series, days_between},
    text::counted,
};

/// Longer than a league's summer.
const LONG_BREAK_DAYS: i64 = 180;

pub struct Trend {
    measure: Measure,
    /// Each series that has the figure, the oldest first.
    steps: Vec<TrendStep>,
}

struct TrendStep {
    date: Option<Date>,
    sample: Sample,
    /// What is drawn as dots: each game's score, or else the night's figure.
    values: Vec<f64>,
}

fn pooled(steps: &[TrendStep]) -> Sample {
    steps.iter().map(|step| step.sample).sum()
}

impl Trend {
    /// `figures` are those of `library` under `filter`.
    pub fn of(measure: Measure, figures: &Figures, library: &[&Series], filter: &Filter) -> Trend {
        let mut steps = Vec::new();
        let mut scores = figures.scores.iter();
        for &Night { series, date, ref counts } in &figures.nights {
            let sample = measure.in_night(counts, library[series], filter);
            let scores: Vec<_> = scores
                .by_ref()
                .take(counts.games.games as usize)
                .map(|game| game.pins.into())
                .collect();

            if let Some(mean) = sample.mean() {
                let values = if measure == Measure::Average { scores } else { vec![mean] };
                steps.push(TrendStep { date, sample, values });
            }
        }
        Trend { measure, steps }
    }

    pub fn title(&self) -> String {
        let dots = if self.measure == Measure::Average { "each game" } else { "each series" };
        format!("{}: {dots}, and a line for {} series at a time", self.measure, self.smoothing())
    }

    /// How many series the line is averaged over.
    fn smoothing(&self) -> usize {
        (self.steps.len() / 6).clamp(3, 30)
    }

    /// Series are evenly spaced, apart from long breaks, which the line does not cross.
    pub fn plot(&self) -> Plot {
        let days_apart = |before: &TrendStep, after: &TrendStep| {
            before.date.zip(after.date).map_or(0, |(before, after)| days_between(before, after))
        };
        let spells: Vec<_> = self
            .steps
            .chunk_by(|before, after| days_apart(before, after) < LONG_BREAK_DAYS)
            .collect();
        let gap = (self.steps.len() as f64 / 25.0).max(1.0);
        let factor = if self.measure.is_rate() { 100.0 } else { 1.0 };
        let length = self.steps.len() as f64 + gap * spells.len().saturating_sub(1) as f64;
        let mut plot =
            Plot { unit: if self.measure.is_rate() { "%" } else { "" }, ..Plot::default() };
        let mut start = 0.5;
        let mut labels = Vec::new();
        for (number, spell) in spells.iter().enumerate() {
            if let Some(before) = spells[..number].last().and_then(|before| before.last()) {
                plot.breaks.push((
                    (start - (gap + 1.0) / 2.0) / length,
                    time_away(days_apart(before, &spell[0])),
                ));
            }
            let mut line = Vec::new();
            for (at, step) in spell.iter().enumerate() {
                let across = (start + at as f64) / length;
                plot.dots.extend(step.values.iter().map(|value| (across, value * factor)));
                // Centred on the series, so that it neither lags nor starts from one night alone.
                let first = at
                    .saturating_sub(self.smoothing() / 2)
                    .min(spell.len().saturating_sub(self.smoothing()));
                let around = &spell[first..spell.len().min(first + self.smoothing())];
                line.extend(pooled(around).mean().map(|mean| (across, mean * factor)));
                labels.extend(
                    date_label(spell[..at].last().and_then(|before| before.date), step.date)
                        .map(|(rank, label)| (rank, across, label)),
                );
            }
            plot.lines.push(line);
            start += spell.len() as f64 + gap;
        }
        labels.sort_by_key(|&(rank, ..)| rank);
        Plot {
            labels: labels.into_iter().map(|(_, across, label)| (across, label)).collect(),
            ..plot
        }
    }
}

/// Why a series has its date on the axis, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    Start,
    NewYear,
    NewMonth,
}

fn date_label(before: Option<Date>, date: Option<Date>) -> Option<(Landmark, String)> {
    let date = date?;
    let landmark = match before {
        None => Landmark::Start,
        Some(before) if before.year() != date.year() => Landmark::NewYear,
        Some(before) if before.month() != date.month() => Landmark::NewMonth,
        Some(_) => return None,
    };
    Some((landmark, date.strftime("%b %Y").to_string()))
}

fn time_away(days: i64) -> String {
    if days < 700 {
        counted((days + 15) / 30, "month")
    } else {
        counted((days + 182) / 365, "year")
    }
}
