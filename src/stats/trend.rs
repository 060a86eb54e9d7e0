//! Am I getting better? One figure over time, and recent games against earlier ones.

use std::fmt;

use jiff::civil::Date;

use super::{
    Conclusion, Counts, Difference, Figures, Filter, Night, Plot, Rate, Sample, Verdict,
    noise::FEWEST_SERIES, rate_in,
};
use crate::{
    rules::Pins,
    series::{Series, Tally},
    text::counted,
};

/// Recent games are the latest half, but go back no further than about a season...
const RECENT_GAMES: u32 = 100;
/// ...unless the figure is so rare that a season has fewer chances at it than this.
const RECENT_CHANCES: f64 = 50.0;
/// Longer than a league's summer.
const LONG_BREAK_DAYS: i64 = 180;

/// A figure that can be followed over time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Measure {
    #[default]
    Average,
    Strikes,
    Spares,
    Singles,
    Multis,
    Fill,
    FirstBall,
    Doubles,
    Pocket,
    Carry,
    Washouts,
    Splits,
    Leave(Pins),
}

impl Measure {
    pub const ALL: [Measure; 12] = {
        use Measure::*;
        [
            Average, Strikes, Spares, Singles, Multis, Fill, FirstBall, Doubles, Pocket, Carry,
            Washouts, Splits,
        ]
    };

    fn is_rate(self) -> bool {
        !matches!(self, Measure::Average | Measure::FirstBall)
    }

    fn in_night(self, counts: &Counts, series: &Series, filter: &Filter) -> Sample {
        let tally = |Tally { pins, games }| Sample::of(pins.into(), games.into());
        let Rate { made, chances } = match self {
            Measure::Average => return tally(counts.games),
            Measure::FirstBall => return tally(counts.first_balls),
            Measure::Strikes => counts.strikes,
            Measure::Spares => counts.spares(),
            Measure::Singles => counts.singles.rate,
            Measure::Multis => counts.multis.rate,
            Measure::Fill => counts.fill(),
            Measure::Doubles => counts.doubles,
            Measure::Pocket => counts.pocket,
            Measure::Carry => counts.carry,
            Measure::Washouts => counts.washouts.rate,
            Measure::Splits => counts.splits.rate,
            Measure::Leave(leave) => rate_in(series, filter, leave),
        };
        Sample::of(made.into(), chances.into())
    }

    /// With what it is measured in.
    fn written(self, value: f64) -> String {
        match self {
            Measure::Average => format!("{value:.1}"),
            Measure::FirstBall => format!("{value:.2}"),
            _ => format!("{:.0}%", value * 100.0),
        }
    }

    fn change_written(self, change: f64) -> String {
        if self.is_rate() {
            counted((change * 100.0).round() as u32, "point")
        } else {
            self.written(change) + " pins"
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Measure::FirstBall => f.write_str("First ball"),
            Measure::Pocket | Measure::Carry => write!(f, "{self:?} (est.)"),
            Measure::Leave(leave) => write!(f, "The {leave}"),
            _ => write!(f, "{self:?}"),
        }
    }
}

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
    /// The games bowled since the step before.
    games: u32,
}

fn pooled(steps: &[TrendStep]) -> Sample {
    steps.iter().map(|step| step.sample).sum()
}

impl Trend {
    /// `figures` are those of `library` under `filter`.
    pub fn of(measure: Measure, figures: &Figures, library: &[&Series], filter: &Filter) -> Trend {
        let mut steps = Vec::new();
        let mut games = 0;
        let mut scores = figures.scores.iter();
        for &Night { series, date, ref counts } in &figures.nights {
            let sample = measure.in_night(counts, library[series], filter);
            let scores: Vec<_> = scores
                .by_ref()
                .take(counts.games.games as usize)
                .map(|game| game.pins.into())
                .collect();
            games += counts.games.games;
            if let Some(mean) = sample.mean() {
                let values = if measure == Measure::Average { scores } else { vec![mean] };
                steps.push(TrendStep { date, sample, values, games: std::mem::take(&mut games) });
            }
        }
        Trend { measure, steps }
    }

    /// The recent series, and as many again before them.
    fn earlier_and_recent(&self) -> [&[TrendStep]; 2] {
        let mut games = 0;
        let mut weight = 0.0;
        let wants_more = |step: &&TrendStep| {
            let wanted = games < RECENT_GAMES || weight < RECENT_CHANCES;
            games += step.games;
            weight += step.sample.weight;
            wanted
        };
        let length =
            self.steps.iter().rev().take_while(wants_more).count().min(self.steps.len() / 2);
        let (before, recent) = self.steps.split_at(self.steps.len() - length);
        [&before[before.len() - length..], recent]
    }

    /// The recent figure less the earlier one.
    pub fn change(&self) -> Difference {
        let [earlier, recent] = self.earlier_and_recent().map(pooled);
        if self.measure.is_rate() { recent.rate_less(earlier) } else { recent.less(earlier, 1) }
    }

    pub fn answer(&self) -> Conclusion {
        let measure = self.measure;
        let change = self.change();
        let Some(noise) = change.noise else {
            let needed = 2 * FEWEST_SERIES;
            let known = self.steps.len();
            return Conclusion::new(
                "Too early to tell.",
                format!(
                    "Telling a change from luck takes {needed} series with this figure, and there are {known}."
                ),
            );
        };
        let [(was, earlier), (is, recent)] = self.earlier_and_recent().map(|steps| {
            let sample = pooled(steps);
            let noun = match measure {
                Measure::Average => "game",
                Measure::FirstBall => "throw",
                _ => "chance",
            };
            (measure.written(sample.mean().unwrap_or(0.0)), counted(sample.weight as u32, noun))
        });
        let size = measure.change_written(change.size.abs());
        let noise = measure.change_written(noise);
        let headline = match change.verdict() {
            Verdict::Higher => format!("Better, by {size}: more than luck would give."),
            Verdict::Lower => format!("Worse, by {size}: more than luck would give."),
            _ => "No clear change: the difference is within the noise.".into(),
        };
        Conclusion::new(
            headline,
            format!(
                "{measure}: {is} in the last {recent}, against {was} in the {earlier} before. Luck alone can make a difference of {noise}."
            ),
        )
    }

    /// How many series the line is averaged over.
    pub fn smoothing(&self) -> usize {
        (self.steps.len() / 8).clamp(3, 30)
    }

    /// Series are evenly spaced, apart from long breaks, which the line does not cross.
    pub fn plot(&self) -> Plot {
        let days_between = |before: &TrendStep, after: &TrendStep| {
            before
                .date
                .zip(after.date)
                .map_or(0, |(before, after)| after.duration_since(before).as_hours() / 24)
        };
        let spells: Vec<_> = self
            .steps
            .chunk_by(|before, after| days_between(before, after) < LONG_BREAK_DAYS)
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
                    time_away(days_between(before, &spell[0])),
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
