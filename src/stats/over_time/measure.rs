//! The figures that can be followed over time, and what they are called.

use std::fmt;

use crate::{
    rules::Pins,
    series::{Series, Tally},
    stats::{Counts, Filter, Sample, leave_rate_in},
    text::pluralize,
};

/// A figure that can be followed over time. [`Counts`] says what each one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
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
    /// How often this leave is made.
    Leave(Pins),
}

impl Measure {
    /// Every measure but those of single leaves.
    pub const GENERAL: [Measure; 12] = [
        Measure::Average,
        Measure::Strikes,
        Measure::Spares,
        Measure::Singles,
        Measure::Multis,
        Measure::Fill,
        Measure::FirstBall,
        Measure::Doubles,
        Measure::Pocket,
        Measure::Carry,
        Measure::Washouts,
        Measure::Splits,
    ];

    /// Whether it is a share of some chances, rather than a number of pins.
    pub(super) fn is_rate(self) -> bool {
        !matches!(self, Measure::Average | Measure::FirstBall)
    }

    /// Returns the figure in one series. `counts` are those of `series` under `filter`.
    pub(super) fn sample(self, counts: &Counts, series: &Series, filter: &Filter) -> Sample {
        let rate = match self {
            Measure::Average => return sample_of_pins(counts.games),
            Measure::FirstBall => return sample_of_pins(counts.first_balls),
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
            Measure::Leave(leave) => leave_rate_in(series, filter, leave),
        };
        Sample::of_one_series(rate.made.into(), rate.chances.into())
    }

    /// Returns what a sentence calls the figure, after `your`.
    pub(super) fn noun_phrase(self) -> String {
        let phrase = match self {
            Measure::Average => "average",
            Measure::Strikes => "strike rate",
            Measure::Spares => "spare rate",
            Measure::Singles => "rate on single pins",
            Measure::Multis => "rate on makeables of several pins",
            Measure::Fill => "share of frames with a strike or spare",
            Measure::FirstBall => "first-ball count",
            Measure::Doubles => "rate of doubles",
            Measure::Pocket => "estimated pocket rate",
            Measure::Carry => "estimated carry",
            Measure::Washouts => "rate on washouts",
            Measure::Splits => "rate on splits",
            Measure::Leave(leave) => return format!("rate on the {leave}"),
        };
        phrase.into()
    }

    /// Writes a value of the figure, such as `172.4` or `45%`.
    pub(super) fn format_value(self, value: f64) -> String {
        match self {
            Measure::Average => format!("{value:.1}"),
            Measure::FirstBall => format!("{value:.2}"),
            _ => format!("{:.0}%", value * 100.0),
        }
    }

    /// Writes a change in the figure, such as `8.5 pins` or `6 points`.
    pub(super) fn format_change(self, change: f64) -> String {
        if self.is_rate() {
            pluralize((change * 100.0).round() as u32, "point")
        } else {
            format!("{} pins", self.format_value(change))
        }
    }

    /// Writes how much a sample rests on, such as `510 chances`.
    pub(super) fn format_sample_size(self, sample: Sample) -> String {
        let noun = match self {
            Measure::Average => "game",
            Measure::FirstBall | Measure::Strikes | Measure::Pocket => "first ball",
            Measure::Fill => "frame",
            _ => "chance",
        };
        pluralize(sample.weight as u32, noun)
    }
}

fn sample_of_pins(tally: Tally) -> Sample {
    Sample::of_one_series(tally.pins.into(), tally.games.into())
}

/// Writes the figure's label in a list or a title.
impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self {
            Measure::Average => "Average",
            Measure::Strikes => "Strikes",
            Measure::Spares => "Spares",
            Measure::Singles => "Singles",
            Measure::Multis => "Multis",
            Measure::Fill => "Fill",
            Measure::FirstBall => "First ball",
            Measure::Doubles => "Doubles",
            Measure::Pocket => "Pocket (est.)",
            Measure::Carry => "Carry (est.)",
            Measure::Washouts => "Washouts",
            Measure::Splits => "Splits",
            Measure::Leave(leave) => return write!(f, "The {leave}"),
        };
        f.write_str(label)
    }
}
