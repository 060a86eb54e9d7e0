//! What a chart shows, for the screen and for a web page to draw.

/// The distances between ticks that an axis may have.
const ROUND_STEPS: [f64; 10] = [1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0, 200.0, 500.0];
/// An axis is divided into at most this many steps.
const MOST_STEPS: u16 = 10;
/// Ticks are at least this many rows apart, if the axis has so many.
const FEWEST_ROWS_PER_STEP: u16 = 2;
/// The characters that are kept clear between two labels.
const LABEL_GAP: usize = 2;

/// A position across a chart, from 0 at the left to 1 at the right, and the value there.
pub type PlotPoint = (f64, f64);

/// The dots, lines and labels of a chart, at no particular size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub dots: Vec<PlotPoint>,
    pub lines: Vec<Vec<PlotPoint>>,
    /// The labels along the foot, each after its position, with the most needed first. One that
    /// would overlap an earlier one is left out.
    pub labels: Vec<(f64, String)>,
    /// Each position at which the chart skips a long time, and how long that is.
    pub breaks: Vec<(f64, String)>,
    /// What follows each figure on the vertical axis, such as `%`.
    pub unit: &'static str,
}

/// A vertical axis with ticks on round numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisScale {
    /// The value at the foot, which has the first tick.
    low: f64,
    /// The difference from one tick to the next.
    step: f64,
    /// The difference from the foot to the top.
    span: f64,
}

/// A label that has found room along the foot of a chart.
pub struct PlacedLabel<'a> {
    /// The character that it starts at, counting from the left of the plot.
    pub start: usize,
    pub text: &'a str,
}

impl PlacedLabel<'_> {
    fn is_clear_of(&self, other: &PlacedLabel) -> bool {
        self.start >= other.end() + LABEL_GAP || other.start >= self.end() + LABEL_GAP
    }

    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

impl Plot {
    /// Returns the finest scale over so many rows whose ticks are a whole number of rows apart.
    pub fn scale(&self, rows: u16) -> AxisScale {
        let lowest = self.values().reduce(f64::min).unwrap_or(0.0);
        let highest = self.values().reduce(f64::max).unwrap_or(0.0);
        let finest = ROUND_STEPS
            .into_iter()
            .filter_map(|step| AxisScale::with_ticks_every(step, lowest, highest, rows))
            .min_by(|first, second| first.span.total_cmp(&second.span));
        finest.unwrap_or_else(|| AxisScale::in_one_step(lowest, highest))
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        self.dots.iter().chain(self.lines.iter().flatten()).map(|&(_, value)| value)
    }

    /// Places the labels that fit along a foot that is so many characters wide.
    pub fn place_labels(&self, width_in_chars: usize) -> Vec<PlacedLabel<'_>> {
        let mut placed: Vec<PlacedLabel> = Vec::new();
        for (position, text) in &self.labels {
            let ideal_start = (position * width_in_chars.saturating_sub(1) as f64) as usize;
            let latest_start = width_in_chars.saturating_sub(text.len());
            let label = PlacedLabel { start: ideal_start.min(latest_start), text };
            if placed.iter().all(|other| label.is_clear_of(other)) {
                placed.push(label);
            }
        }
        placed
    }
}

impl AxisScale {
    /// Makes a scale that covers the values with ticks `step` apart, in the values' own unit. Returns
    /// `None` if the ticks would be too few rows apart.
    fn with_ticks_every(step: f64, lowest: f64, highest: f64, rows: u16) -> Option<AxisScale> {
        let fewest_rows_per_step = rows.div_ceil(MOST_STEPS).max(FEWEST_ROWS_PER_STEP).min(rows);
        let rows = f64::from(rows);
        let low = (lowest / step).floor() * step;
        let steps = ((highest - low) / step).max(1.0);
        let rows_per_step = (rows / steps).floor();
        if rows_per_step < f64::from(fewest_rows_per_step) {
            return None;
        }
        Some(AxisScale { low, step, span: step * rows / rows_per_step })
    }

    /// Makes a scale with a tick at each end only, for values that no round step suits.
    fn in_one_step(lowest: f64, highest: f64) -> AxisScale {
        let span = (highest - lowest).ceil().max(1.0) + 1.0;
        AxisScale { low: lowest.floor(), step: span, span }
    }

    /// Returns how high a value stands, from 0 at the foot of the axis to 1 at its top.
    pub fn height_of(self, value: f64) -> f64 {
        (value - self.low) / self.span
    }

    /// Returns the value that stands at a height. It undoes [`height_of`](Self::height_of).
    pub fn value_at(self, height: f64) -> f64 {
        self.low + height * self.span
    }

    /// Returns the value at each tick, from the foot upward.
    pub fn ticks(self) -> impl Iterator<Item = f64> {
        let steps = (self.span / self.step) as u16;
        (0..=steps).map(move |index| self.low + self.step * f64::from(index))
    }
}
