//! How sure a figure is. Games of one night go together, so each series is one observation.

use std::{f64::consts::FRAC_2_PI, iter::Sum};

use super::Rate;

/// Fewer series than this say too little about their own spread.
pub const FEWEST_SERIES: u32 = 5;
/// How often luck alone may be called a difference.
const FALSE_ALARMS: f64 = 0.05;
const NORMAL_95: f64 = 1.96;
/// With so many degrees of freedom, Student's curve is as good as the normal one.
const MOST_FREEDOM: f64 = 500.0;

/// Series that each have a sum over some weight, such as pins over games. It keeps only what the
/// mean and its variance need, so that samples can be added and taken apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    series: f64,
    sum: f64,
    pub weight: f64,
    sums_squared: f64,
    products: f64,
    weights_squared: f64,
}

/// How one sample stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Higher,
    Lower,
    WithinNoise,
    TooFew,
}

/// One mean less another, and the most that luck would usually make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub size: f64,
    pub noise: Option<f64>,
}

impl Sample {
    /// One series.
    pub fn of(sum: f64, weight: f64) -> Sample {
        let series = if weight > 0.0 { 1.0 } else { 0.0 };
        Sample {
            series,
            sum,
            weight,
            sums_squared: sum * sum,
            products: sum * weight,
            weights_squared: weight * weight,
        }
    }

    fn plus(self, times: f64, other: Sample) -> Sample {
        Sample {
            series: self.series + times * other.series,
            sum: self.sum + times * other.sum,
            weight: self.weight + times * other.weight,
            sums_squared: self.sums_squared + times * other.sums_squared,
            products: self.products + times * other.products,
            weights_squared: self.weights_squared + times * other.weights_squared,
        }
    }

    pub fn without(self, part: Sample) -> Sample {
        self.plus(-1.0, part)
    }

    pub fn mean(self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }

    fn variance(self) -> Option<f64> {
        if self.series < FEWEST_SERIES.into() {
            return None;
        }
        let mean = self.mean()?;
        let spread =
            self.sums_squared - 2.0 * mean * self.products + mean * mean * self.weights_squared;
        Some(self.series / (self.series - 1.0) * spread.max(0.0) / (self.weight * self.weight))
    }

    /// Half of the mean's 95% interval.
    pub fn margin(self) -> Option<f64> {
        Some(self.variance()?.sqrt() * student(1.0 - FALSE_ALARMS, self.series - 1.0))
    }

    /// By Welch's test. Among many comparisons luck has more chances, so each gets only a `share`
    /// of the false alarms that a page is allowed.
    pub fn less(self, other: Sample, share: f64) -> Difference {
        let noise = |(ours, theirs): (f64, f64)| {
            let doubt = ours * ours / (self.series - 1.0) + theirs * theirs / (other.series - 1.0);
            let freedom = (ours + theirs).powi(2) / doubt.max(f64::MIN_POSITIVE);
            (ours + theirs).sqrt() * student(1.0 - FALSE_ALARMS * share, freedom)
        };
        let size = self.mean().zip(other.mean()).map_or(0.0, |(ours, theirs)| ours - theirs);
        Difference { size, noise: self.variance().zip(other.variance()).map(noise) }
    }

    /// The same for two rates. A run of luck can show no spread at all, so the noise is at least
    /// that of tossing a coin for each chance.
    pub fn rate_less(self, other: Sample, share: f64) -> Difference {
        let difference = self.less(other, share);
        let rate = self.plus(1.0, other).mean().unwrap_or(0.0);
        let spread = (rate * (1.0 - rate) * (1.0 / self.weight + 1.0 / other.weight)).sqrt();
        let tosses = spread * student(1.0 - FALSE_ALARMS * share, MOST_FREEDOM);
        Difference { noise: difference.noise.map(|noise| noise.max(tosses)), ..difference }
    }
}

impl Sum for Sample {
    fn sum<I: Iterator<Item = Sample>>(all: I) -> Sample {
        all.fold(Sample::default(), |sum, next| sum.plus(1.0, next))
    }
}

impl Difference {
    /// A figure of the whole record, from the same figure with each of some equal parts left out.
    /// This is the jackknife.
    pub fn by_leaving_out(size: f64, without_each: &[f64]) -> Difference {
        let parts: Sample = without_each.iter().map(|&figure| Sample::of(figure, 1.0)).sum();
        Difference { size, noise: parts.margin().map(|margin| margin * (parts.series - 1.0)) }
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

impl Rate {
    /// Wilson's 95% interval.
    pub fn range(self) -> Option<(f64, f64)> {
        let share = self.share()?;
        let chances = f64::from(self.chances);
        let doubt = NORMAL_95 * NORMAL_95 / chances;
        let half = (doubt * share * (1.0 - share) + doubt * doubt / 4.0).sqrt();
        let end = |sign: f64| ((share + doubt / 2.0 + sign * half) / (1.0 + doubt)).clamp(0.0, 1.0);
        Some((end(-1.0), end(1.0)))
    }

    /// `62-78%`.
    pub fn range_in_words(self) -> String {
        crate::text::or_dash(
            self.range().map(|(low, high)| format!("{:.0}-{:.0}%", low * 100.0, high * 100.0)),
        )
    }
}

/// The value that Student's t stays within, either way, this share of the time.
pub(super) fn student(share: f64, freedom: f64) -> f64 {
    let freedom = freedom.clamp(1.0, MOST_FREEDOM);
    let (below, above) = (freedom.floor(), freedom.floor() + 1.0);
    // Between whole degrees of freedom, its logarithm is very nearly linear in their reciprocal.
    let along = (freedom - below) * above / freedom;
    let [from, to] = [below, above].map(|whole| student_at(share, whole as u32));
    from * (to / from).powf(along)
}

fn student_at(share: f64, freedom: u32) -> f64 {
    // The chance has a finite series in the angle whose tangent is t over the root of the freedom.
    let within = |angle: f64| {
        let ((sine, cosine), is_odd) = (angle.sin_cos(), freedom % 2 == 1);
        let mut term = if is_odd { cosine } else { 1.0 };
        let mut series = 0.0;
        for power in (freedom % 2..freedom - 1).step_by(2).map(f64::from) {
            series += term;
            term *= cosine * cosine * (power + 1.0) / (power + 2.0);
        }
        if is_odd { FRAC_2_PI * (angle + sine * series) } else { sine * series }
    };
    let mut low = 0.0;
    let mut high = 1.0 / FRAC_2_PI;
    for _ in 0..24 {
        let middle = f64::midpoint(low, high);
        (low, high) = if within(middle) < share { (middle, high) } else { (low, middle) };
    }
    high.tan() * f64::from(freedom).sqrt()
}
