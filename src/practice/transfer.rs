//! Whether shooting at a leave in practice has carried over into games.

use std::collections::BTreeMap;

use jiff::{SignedDuration, civil::Date};

use super::Profile;
use crate::{
    rules::Pins,
    series::Series,
    stats::{Conclusion, Filter, Plot, PlotPoint, Rate, Sample, Verdict, leave_rate_in},
};

/// Games are compared from this long before a leave's first practice.
const LOOK_BACK: SignedDuration = SignedDuration::from_hours(365 * 24);

/// How one leave has gone in practice, and in games before and since that practice began.
pub struct CarryOver {
    pub leave: Pins,
    /// The day on which the leave was first shot at, or drilled by itself.
    pub began: Date,
    /// All the practised leaves share one allowance of false alarms, and this is this leave's part.
    share_of_false_alarms: f64,
    /// One rate for each day at the lane.
    practice: Vec<DatedRate>,
    /// One rate for each series in which the leave was shot at.
    games: Vec<DatedRate>,
}

/// How often the leave was made at one time.
#[derive(Clone, Copy)]
struct DatedRate {
    date: Date,
    rate: Rate,
}

impl CarryOver {
    /// One for each leave that has been shot at or drilled by itself, the most shot at first.
    pub fn all(profile: &Profile, library: &[&Series], filter: &Filter) -> Vec<CarryOver> {
        let mut leaves = profile.lane.leaves();
        for &leave in profile.singled_out.keys() {
            if profile.lane.rate(leave).chances == 0 {
                leaves.push(leave);
            }
        }
        let share_of_false_alarms = 1.0 / leaves.len() as f64;
        leaves
            .into_iter()
            .filter_map(|leave| {
                CarryOver::new(leave, share_of_false_alarms, profile, library, filter)
            })
            .collect()
    }

    /// Returns `None` if the leave has never been practised.
    fn new(
        leave: Pins,
        share_of_false_alarms: f64,
        profile: &Profile,
        library: &[&Series],
        filter: &Filter,
    ) -> Option<CarryOver> {
        let practice: Vec<_> =
            profile.lane.daily_rates(leave).map(|(date, rate)| DatedRate { date, rate }).collect();
        let first_shot_at = practice.first().map(|day| day.date);
        let first_drilled = profile.singled_out.get(&leave).copied();
        let began = [first_shot_at, first_drilled].into_iter().flatten().min()?;

        let mut games = Vec::new();
        for series in library {
            let Some(date) = series.date() else { continue };
            if began.duration_since(date) > LOOK_BACK {
                continue;
            }
            let rate = leave_rate_in(series, filter, leave);
            if rate.chances > 0 {
                games.push(DatedRate { date, rate });
            }
        }
        Some(CarryOver { leave, began, share_of_false_alarms, practice, games })
    }

    /// How often the leave has been made at the lane.
    pub fn in_practice(&self) -> Rate {
        total(self.practice.iter().map(|day| day.rate))
    }

    /// The rate in each series of the year before practice began, that very day's included.
    fn series_before(&self) -> impl Iterator<Item = Rate> {
        self.games.iter().filter(|series| series.date <= self.began).map(|series| series.rate)
    }

    /// The rate in each series after the day on which practice began.
    fn series_since(&self) -> impl Iterator<Item = Rate> {
        self.games.iter().filter(|series| series.date > self.began).map(|series| series.rate)
    }

    /// How often the leave was made in games: in the year before practice began, and since.
    pub fn in_games(&self) -> [Rate; 2] {
        [total(self.series_before()), total(self.series_since())]
    }

    /// Whether the rate in games has been higher or lower since practice began, beyond luck.
    pub fn verdict(&self) -> Verdict {
        let before = sample_of(self.series_before());
        let since = sample_of(self.series_since());
        since.rate_difference_from(before, self.share_of_false_alarms).verdict()
    }

    /// Says whether the practice has helped, and gives the figures.
    pub fn conclusion(&self) -> Conclusion {
        let detail = format!("{} {}", self.describe_practice(), self.describe_games());
        Conclusion { headline: self.headline(), detail }
    }

    fn headline(&self) -> String {
        let leave = self.leave;
        match self.verdict() {
            Verdict::Higher => {
                format!("You make the {leave} more often since you began to practise it.")
            }
            Verdict::Lower => {
                format!("You make the {leave} less often since you began to practise it.")
            }
            Verdict::WithinNoise => {
                format!("In games, any change with the {leave} may still be luck.")
            }
            Verdict::TooFew => {
                format!("It is too soon to tell whether practising the {leave} has helped.")
            }
        }
    }

    fn describe_practice(&self) -> String {
        let rate = self.in_practice();
        if rate.chances == 0 {
            format!("You first drilled it on {}.", self.began)
        } else {
            format!("You have made {} in practice since {}.", made_of_chances(rate), self.began)
        }
    }

    fn describe_games(&self) -> String {
        let [before, since] = self.in_games();
        let made_before = made_of_chances(before);
        let made_since = made_of_chances(since);
        match (before.chances, since.chances) {
            (0, 0) => "You have no game with it since then, or from the year before.".into(),
            (_, 0) => {
                format!(
                    "In games you made {made_before} in the year before, and have not had it since."
                )
            }
            (0, _) => {
                format!(
                    "In games you have made {made_since} since, and have none from the year before."
                )
            }
            _ => {
                format!(
                    "In games you have made {made_since} since, and {made_before} in the year before."
                )
            }
        }
    }

    /// A plot of the rate in games month by month, and a point on it for each day's practice.
    pub fn plot(&self) -> (Plot, Vec<PlotPoint>) {
        let months = self.games_by_month();
        let dates = months.iter().chain(&self.practice).map(|dated| dated.date);
        let axis = DateAxis {
            first: dates.clone().min().unwrap_or(self.began),
            last: dates.max().unwrap_or(self.began),
        };
        let labels = [axis.first, axis.last, self.began]
            .map(|date| (axis.position(date), date.strftime("%-d %b %Y").to_string()))
            .into();
        let month_points = axis.points(&months);
        // A line of one point draws nothing, and keeps the whole scale in view.
        let lines = vec![month_points.clone(), vec![(0.0, 0.0)], vec![(0.0, 100.0)]];
        let plot = Plot { dots: month_points, lines, labels, unit: "%", ..Plot::default() };
        (plot, axis.points(&self.practice))
    }

    /// The rate in each month's games, dated by the last of them.
    fn games_by_month(&self) -> Vec<DatedRate> {
        let mut months = BTreeMap::new();
        for &DatedRate { date, rate } in &self.games {
            let month = months
                .entry(date.first_of_month())
                .or_insert(DatedRate { date, rate: Rate::default() });
            month.date = month.date.max(date);
            month.rate += rate;
        }
        months.into_values().collect()
    }
}

/// The dates at the left and right ends of a plot.
struct DateAxis {
    first: Date,
    last: Date,
}

impl DateAxis {
    /// How far across the plot a date is, from 0 to 1.
    fn position(&self, date: Date) -> f64 {
        if self.first == self.last {
            return 0.5;
        }
        date.duration_since(self.first).div_duration_f64(self.last.duration_since(self.first))
    }

    /// A point for each rate, as a percentage.
    fn points(&self, rates: &[DatedRate]) -> Vec<PlotPoint> {
        rates
            .iter()
            .filter_map(|dated| Some((self.position(dated.date), 100.0 * dated.rate.share()?)))
            .collect()
    }
}

fn total(rates: impl Iterator<Item = Rate>) -> Rate {
    rates.fold(Rate::default(), |sum, rate| sum + rate)
}

/// Takes each series as one observation.
fn sample_of(series_rates: impl Iterator<Item = Rate>) -> Sample {
    series_rates.map(|rate| Sample::of_one_series(rate.made.into(), rate.chances.into())).sum()
}

/// Writes a rate as in `7 of 9`.
fn made_of_chances(rate: Rate) -> String {
    format!("{} of {}", rate.made, rate.chances)
}
