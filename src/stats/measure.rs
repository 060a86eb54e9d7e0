//! The figures that can be followed over time.

use std::fmt;

use super::{Counts, Filter, Rate, Sample, rate_in};
use crate::{
    rules::Pins,
    series::{Series, Tally},
    text::counted,
};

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

    pub(super) fn is_rate(self) -> bool {
        !matches!(self, Measure::Average | Measure::FirstBall)
    }

    pub(super) fn in_night(self, counts: &Counts, series: &Series, filter: &Filter) -> Sample {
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
    pub(super) fn written(self, value: f64) -> String {
        match self {
            Measure::Average => format!("{value:.1}"),
            Measure::FirstBall => format!("{value:.2}"),
            _ => format!("{:.0}%", value * 100.0),
        }
    }

    /// What a sentence calls it.
    pub(super) fn subject(self) -> String {
        let words = match self {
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
        words.into()
    }

    /// What a figure rests on: `510 chances`.
    pub(super) fn extent(self, sample: Sample) -> String {
        let noun = match self {
            Measure::Average => "game",
            Measure::FirstBall | Measure::Strikes | Measure::Pocket => "first ball",
            Measure::Fill => "frame",
            _ => "chance",
        };
        counted(sample.weight as u32, noun)
    }

    pub(super) fn change_written(self, change: f64) -> String {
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
