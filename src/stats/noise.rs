//! How sure a figure is. Games of one night go together, so each series is one observation.

use std::{
    f64::consts::{FRAC_2_PI, LN_2},
    iter::Sum,
    ops::{Add, Sub},
};

/// Fewer series than this say too little about their own spread.
pub const FEWEST_SERIES: u32 = 5;
/// How often luck alone may be called a difference.
const FALSE_ALARMS: f64 = 0.05;
/// With so many degrees of freedom, Student's curve is as good as the normal one.
const MOST_FREEDOM: f64 = 500.0;
/// How many times the search for Student's t halves its range.
const BISECTIONS: usize = 24;

/// Some series that each have a sum over a weight, such as pins over games.
///
/// It keeps only what the mean and its variance need, so samples can be added and subtracted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    series_count: f64,
    sum: f64,
    /// The number of games, or of chances, in all the series.
    pub weight: f64,
    sums_squared: f64,
    sums_times_weights: f64,
    weights_squared: f64,
}

/// How one sample's mean stands to another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Higher,
    Lower,
    /// The difference may well be luck.
    WithinNoise,
    /// There are too few series to tell.
    TooFew,
}

/// One mean minus another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub size: f64,
    /// The most that luck would usually make the size. It is `None` with too few series to tell.
    pub noise: Option<f64>,
}

impl Sample {
    /// Makes the sample of one series. A series without any weight is no observation.
    pub fn of_one_series(sum: f64, weight: f64) -> Sample {
        Sample {
            series_count: if weight > 0.0 { 1.0 } else { 0.0 },
            sum,
            weight,
            sums_squared: sum * sum,
            sums_times_weights: sum * weight,
            weights_squared: weight * weight,
        }
    }

    pub fn mean(self) -> Option<f64> {
        if self.weight > 0.0 { Some(self.sum / self.weight) } else { None }
    }

    /// Returns half the width of the mean's 95% interval, if there are enough series.
    pub fn margin(self) -> Option<f64> {
        let standard_error = self.variance_of_mean()?.sqrt();
        Some(standard_error * student_t(1.0 - FALSE_ALARMS, self.degrees_of_freedom()))
    }

    /// Compares this mean with another, by Welch's test.
    ///
    /// Among many comparisons luck has more chances. So each gets only `share_of_false_alarms` of the false
    /// alarms that a page is allowed.
    pub fn difference_from(self, other: Sample, share_of_false_alarms: f64) -> Difference {
        let size = match (self.mean(), other.mean()) {
            (Some(mean), Some(other_mean)) => mean - other_mean,
            _ => 0.0,
        };
        Difference { size, noise: self.welch_noise(other, share_of_false_alarms) }
    }

    /// Compares two rates, as [`difference_from`](Self::difference_from) compares means.
    ///
    /// A run of luck can show no spread at all, so the noise is at least that of tossing a coin for
    /// each chance.
    pub fn rate_difference_from(self, other: Sample, share_of_false_alarms: f64) -> Difference {
        let Difference { size, noise } = self.difference_from(other, share_of_false_alarms);
        let rate = (self + other).mean().unwrap_or(0.0);
        let spread = (rate * (1.0 - rate) * (1.0 / self.weight + 1.0 / other.weight)).sqrt();
        let noise_of_tosses =
            spread * student_t(1.0 - FALSE_ALARMS * share_of_false_alarms, MOST_FREEDOM);
        Difference { size, noise: noise.map(|noise| noise.max(noise_of_tosses)) }
    }

    fn welch_noise(self, other: Sample, share_of_false_alarms: f64) -> Option<f64> {
        let variance = self.variance_of_mean()?;
        let other_variance = other.variance_of_mean()?;
        let total_variance = variance + other_variance;
        let doubt = variance * variance / self.degrees_of_freedom()
            + other_variance * other_variance / other.degrees_of_freedom();
        let freedom = total_variance.powi(2) / doubt.max(f64::MIN_POSITIVE);
        Some(total_variance.sqrt() * student_t(1.0 - FALSE_ALARMS * share_of_false_alarms, freedom))
    }

    fn degrees_of_freedom(self) -> f64 {
        self.series_count - 1.0
    }

    fn variance_of_mean(self) -> Option<f64> {
        if self.series_count < FEWEST_SERIES.into() {
            return None;
        }
        let mean = self.mean()?;
        let squared_errors = self.sums_squared - 2.0 * mean * self.sums_times_weights
            + mean * mean * self.weights_squared;
        let correction = self.series_count / self.degrees_of_freedom();
        Some(correction * squared_errors.max(0.0) / (self.weight * self.weight))
    }

    /// Applies `operation` to each pair of fields.
    fn combine(self, other: Sample, operation: impl Fn(f64, f64) -> f64) -> Sample {
        Sample {
            series_count: operation(self.series_count, other.series_count),
            sum: operation(self.sum, other.sum),
            weight: operation(self.weight, other.weight),
            sums_squared: operation(self.sums_squared, other.sums_squared),
            sums_times_weights: operation(self.sums_times_weights, other.sums_times_weights),
            weights_squared: operation(self.weights_squared, other.weights_squared),
        }
    }
}

impl Add for Sample {
    type Output = Sample;

    fn add(self, other: Sample) -> Sample {
        self.combine(other, f64::add)
    }
}

/// Takes some of a sample's series out of it again.
impl Sub for Sample {
    type Output = Sample;

    fn sub(self, part: Sample) -> Sample {
        self.combine(part, f64::sub)
    }
}

impl Sum for Sample {
    fn sum<I: Iterator<Item = Sample>>(samples: I) -> Sample {
        samples.fold(Sample::default(), Add::add)
    }
}

impl Difference {
    /// Judges a figure of the whole record by the jackknife. `without_each_part` has the same
    /// figure with each of some equal parts of the record left out in turn.
    pub fn by_jackknife(size: f64, without_each_part: &[f64]) -> Difference {
        let parts: Sample =
            without_each_part.iter().map(|&figure| Sample::of_one_series(figure, 1.0)).sum();
        let noise = parts.margin().map(|margin| margin * parts.degrees_of_freedom());
        Difference { size, noise }
    }

    pub fn verdict(self) -> Verdict {
        match self.noise {
            None => Verdict::TooFew,
            Some(noise) if self.size > noise => Verdict::Higher,
            Some(noise) if self.size < -noise => Verdict::Lower,
            Some(_) => Verdict::WithinNoise,
        }
    }
}

/// Whether two counts are further apart than tossing a coin would usually put them. This is the
/// exact sign test, on both sides.
pub(super) fn beats_a_coin(heads: u32, tails: u32, share_of_false_alarms: f64) -> bool {
    let tosses = f64::from(heads + tails);
    // The chance of each count is kept as a logarithm, since it is tiny after many tosses.
    let mut log_chance = -tosses * LN_2;
    let mut chance_of_so_few = 0.0;
    for count in (0..=heads.min(tails)).map(f64::from) {
        chance_of_so_few += log_chance.exp();
        log_chance += ((tosses - count) / (count + 1.0)).ln();
    }
    2.0 * chance_of_so_few < FALSE_ALARMS * share_of_false_alarms
}

/// Returns the value that Student's t stays within, either way, for `confidence` of the time.
pub(super) fn student_t(confidence: f64, freedom: f64) -> f64 {
    let freedom = freedom.clamp(1.0, MOST_FREEDOM);
    let freedom_below = freedom.floor();
    let freedom_above = freedom_below + 1.0;
    let t_below = student_t_for_whole_freedom(confidence, freedom_below as u32);
    let t_above = student_t_for_whole_freedom(confidence, freedom_above as u32);
    // Between whole degrees of freedom, its logarithm is very nearly linear in their reciprocal.
    let fraction = (freedom - freedom_below) * freedom_above / freedom;
    t_below * (t_above / t_below).powf(fraction)
}

/// Searches by bisection for the angle at which [`chance_within`] reaches `confidence`.
fn student_t_for_whole_freedom(confidence: f64, freedom: u32) -> f64 {
    let mut low = 0.0;
    let mut high = 1.0 / FRAC_2_PI;
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(low, high);
        if chance_within(middle, freedom) < confidence {
            low = middle;
        } else {
            high = middle;
        }
    }
    high.tan() * f64::from(freedom).sqrt()
}

/// Returns the chance that Student's t stays within a bound. That is a finite sum in `angle`, whose
/// tangent is the bound over the root of the freedom.
fn chance_within(angle: f64, freedom: u32) -> f64 {
    let (sine, cosine) = angle.sin_cos();
    let is_odd = freedom % 2 == 1;
    let mut term = if is_odd { cosine } else { 1.0 };
    let mut sum = 0.0;
    for power in (freedom % 2..freedom - 1).step_by(2).map(f64::from) {
        sum += term;
        term *= cosine * cosine * (power + 1.0) / (power + 2.0);
    }
    if is_odd { FRAC_2_PI * (angle + sine * sum) } else { sine * sum }
}
