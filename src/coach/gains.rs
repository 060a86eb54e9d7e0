//! Is it the strike ball or the spares? A bowler beside the usual one of the same average.

use crate::{
    forecast::RackRates,
    rules::LeaveKind,
    stats::{Conclusion, Counts, Difference, Figures, Verdict},
};

/// It takes three games to say anything.
const FEWEST_FRAMES: u32 = 30;
/// The series are dealt into so many parts, to see how much the answer depends on any of them.
const PARTS: usize = 20;

/// The pins a game that each skill would add at the usual level, with the other as it is.
#[derive(Clone, Copy, Debug)]
pub struct Gains {
    pub strike_ball: f64,
    pub spares: f64,
    /// The strike ball's gain minus that of the spares. If it is clearly higher, the strike ball is
    /// the weaker side.
    pub difference: Difference,
    /// The usual bowler that the gains are measured against.
    pub usual: RackRates,
}

/// The gains that some counts come to, before it is known how sure they are.
struct GainEstimate {
    strike_ball: f64,
    spares: f64,
    usual: RackRates,
}

impl GainEstimate {
    fn of(counts: &Counts) -> Option<GainEstimate> {
        let as_bowled = RackRates::from_counts(counts)?;
        let mut usual = RackRates::usual_at_average(as_bowled.expected_score());
        if counts.is_mostly_by_count() {
            // A kind of leave that never comes up in counts was probably just never marked.
            for kind in [LeaveKind::Washout, LeaveKind::Split] {
                if as_bowled[kind].share == 0.0 {
                    usual = usual.with_unmarked(kind);
                }
            }
        }
        let bowler = as_bowled.smoothed(counts, usual);
        let expected_score = bowler.expected_score();
        Some(GainEstimate {
            strike_ball: usual.with_spares_of(bowler).expected_score() - expected_score,
            spares: bowler.with_spares_of(usual).expected_score() - expected_score,
            usual,
        })
    }

    fn difference(&self) -> f64 {
        self.strike_ball - self.spares
    }
}

impl Gains {
    /// Returns `None` if there are too few frames.
    pub fn of(figures: &Figures) -> Option<Gains> {
        if figures.counts.frames() < FEWEST_FRAMES {
            return None;
        }
        let estimate = GainEstimate::of(&figures.counts)?;
        let parts = deal_into_parts(figures);
        let mut without_each_part = Vec::new();
        for left_out in 0..parts.len() {
            let others = parts[..left_out].iter().chain(&parts[left_out + 1..]).copied().sum();
            if let Some(estimate) = GainEstimate::of(&others) {
                without_each_part.push(estimate.difference());
            }
        }
        Some(Gains {
            strike_ball: estimate.strike_ball,
            spares: estimate.spares,
            difference: Difference::by_jackknife(estimate.difference(), &without_each_part),
            usual: estimate.usual,
        })
    }

    /// Says which side is the weaker or, without gains, what it takes to tell.
    pub fn answer(gains: Option<&Gains>) -> Conclusion {
        let Some(gains) = gains else {
            return Conclusion::new(
                "Strike ball or spares?",
                "To tell takes three games that were scored throw by throw.",
            );
        };
        let headline = match gains.difference.verdict() {
            Verdict::Higher => "It is the strike ball: that is your weaker side.",
            Verdict::Lower => "It is the spares: they are your weaker side.",
            Verdict::WithinNoise => {
                "Neither your strike ball nor your spares is clearly the weaker side."
            }
            Verdict::TooFew => {
                "Here is how it looks so far. It takes five series to tell it from luck."
            }
        };
        let detail = format!(
            "With the strike ball that is usual at your average, you would score {}. With the usual spares, you would score {}.",
            describe_gain(gains.strike_ball),
            describe_gain(gains.spares)
        );
        Conclusion::new(headline, detail)
    }
}

/// Deals the series that have frames into at most [`PARTS`] parts, as cards are dealt.
fn deal_into_parts(figures: &Figures) -> Vec<Counts> {
    let mut parts = Vec::new();
    let with_frames = figures.by_series.iter().filter(|series| series.counts.frames() > 0);
    for (index, series) in with_frames.enumerate() {
        if index < PARTS {
            parts.push(series.counts);
        } else {
            parts[index % PARTS] += series.counts;
        }
    }
    parts
}

/// Writes `4 more a game`, `4 less a game` or `the same`.
fn describe_gain(gain: f64) -> String {
    let pins = gain.round();
    if pins == 0.0 {
        return "the same".into();
    }
    let direction = if pins > 0.0 { "more" } else { "less" };
    format!("{} {direction} a game", pins.abs())
}
