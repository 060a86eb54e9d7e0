//! Is it the strike ball or the spares? A bowler beside the usual one of the same average.

use crate::{
    forecast::Racks,
    rules::LeaveKind,
    stats::{Conclusion, Counts, Difference, Figures, Verdict},
};

/// Three games.
const FEWEST_FRAMES: u32 = 30;
/// The series are dealt into so many parts, to see how much the answer depends on any of them.
const PARTS: usize = 20;

/// The pins a game that each skill would add at the usual level, with the other as it is.
#[derive(Clone, Copy, Debug)]
pub struct Gains {
    pub strike_ball: f64,
    pub spares: f64,
    /// The first less the second.
    pub difference: Difference,
    pub usual: Racks,
}

/// The two gains, and the usual bowler that they are measured against.
fn gains(counts: &Counts) -> Option<([f64; 2], Racks)> {
    let bowled = Racks::of(counts)?;
    let mut usual = Racks::usual(bowled.expected());
    if counts.is_mostly_by_count() {
        let unmarked = [LeaveKind::Washout, LeaveKind::Split]
            .into_iter()
            .filter(|&kind| bowled[kind].share == 0.0);
        usual = unmarked.fold(usual, Racks::with_unmarked);
    }
    let own = bowled.steadied(counts, usual);
    let with_one_usual = [usual.with_spares_of(own), own.with_spares_of(usual)];
    Some((with_one_usual.map(|racks| racks.expected() - own.expected()), usual))
}

impl Gains {
    /// `None` with too few frames.
    pub fn of(figures: &Figures) -> Option<Gains> {
        let ([strike_ball, spares], usual) =
            gains(&figures.counts).filter(|_| figures.counts.opens.chances >= FEWEST_FRAMES)?;
        let mut parts = Vec::new();
        for (at, night) in
            figures.nights.iter().filter(|night| night.counts.opens.chances > 0).enumerate()
        {
            parts.resize(parts.len().max(at % PARTS + 1), Counts::default());
            parts[at % PARTS] += night.counts;
        }
        let without = |part: usize| {
            let ([strike_ball, spares], _) =
                gains(&parts[..part].iter().chain(&parts[part + 1..]).copied().sum())?;
            Some(strike_ball - spares)
        };
        let without_each: Vec<_> = (0..parts.len()).filter_map(without).collect();
        Some(Gains {
            strike_ball,
            spares,
            usual,
            difference: Difference::by_leaving_out(strike_ball - spares, &without_each),
        })
    }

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
        let [strike_ball, spares] =
            [gains.strike_ball, gains.spares].map(|gain| match gain.round() {
                0.0 => "the same".into(),
                pins => {
                    format!("{} {} a game", pins.abs(), if pins > 0.0 { "more" } else { "less" })
                }
            });
        Conclusion::new(
            headline,
            format!(
                "With the strike ball that is usual at your average, you would score {strike_ball}. With the usual spares, you would score {spares}."
            ),
        )
    }
}
