//! What a chart shows, for the screen and for a web page to draw.

/// Across, from 0 to 1, and up.
pub type Point = (f64, f64);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub dots: Vec<Point>,
    pub lines: Vec<Vec<Point>>,
    /// For the foot, the most needed first. One that would overlap an earlier one is left out.
    pub labels: Vec<(f64, String)>,
    /// Where the axis skips a long time, and how long.
    pub breaks: Vec<(f64, String)>,
    /// Follows each figure on the upright axis.
    pub unit: &'static str,
}

/// An upright axis with ticks on round numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    low: f64,
    step: f64,
    span: f64,
}

impl Plot {
    /// The finest scale over so many rows whose ticks are a whole number of rows apart.
    pub fn scale(&self, rows: u16) -> Scale {
        let values = self.dots.iter().chain(self.lines.iter().flatten()).map(|&(_, up)| up);
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        let most = values.reduce(f64::max).unwrap_or(0.0);
        let (rows, closest) = (f64::from(rows), f64::from(rows.div_ceil(10).max(2).min(rows)));
        let scale = |step: f64| {
            let low = (least / step).floor() * step;
            let apart = (rows / ((most - low) / step).max(1.0)).floor();
            (apart >= closest).then_some(Scale { low, step, span: step * rows / apart })
        };
        let round = [1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0, 200.0, 500.0]
            .into_iter()
            .filter_map(scale);
        let whole = (most - least).ceil().max(1.0) + 1.0;
        round.min_by(|a, b| a.span.total_cmp(&b.span)).unwrap_or(Scale {
            low: least.floor(),
            step: whole,
            span: whole,
        })
    }

    /// The labels that fit across so many letters, each with the letter that it starts at.
    pub fn labels_across(&self, letters: usize) -> Vec<(usize, &str)> {
        let mut placed: Vec<(usize, &str)> = Vec::new();
        for (across, label) in &self.labels {
            let start = ((across * letters.saturating_sub(1) as f64) as usize)
                .min(letters.saturating_sub(label.len()));
            let is_clear = |&(other, text): &(usize, &str)| {
                start >= other + text.len() + 2 || other >= start + label.len() + 2
            };
            if placed.iter().all(is_clear) {
                placed.push((start, label));
            }
        }
        placed
    }
}

impl Scale {
    /// From 0 at the foot of the axis to 1 at its top.
    pub fn height_of(self, value: f64) -> f64 {
        (value - self.low) / self.span
    }

    pub fn ticks(self) -> impl Iterator<Item = f64> {
        (0..=(self.span / self.step) as u16).map(move |at| self.low + self.step * f64::from(at))
    }
}
