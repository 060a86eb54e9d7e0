//! Whether shooting at a leave in practice has carried over into games.

use std::collections::BTreeMap;

use jiff::{SignedDuration, civil::Date};

use super::LaneLog;
use crate::{
    rules::Pins,
    series::Series,
    stats::{Conclusion, Filter, Plot, Point, Rate, Sample, Verdict, rate_in},
};

/// How far back from the first practice its games are compared.
const BEFORE: SignedDuration = SignedDuration::from_hours(365 * 24);

pub struct Transfer {
    pub leave: Pins,
    began: Date,
    /// Day by day, and series by series.
    practice: Vec<(Date, Rate)>,
    games: Vec<(Date, Rate)>,
}

fn sum(rates: impl Iterator<Item = Rate>) -> Rate {
    rates.fold(Rate::default(), |mut sum, rate| {
        sum += rate;
        sum
    })
}

impl Transfer {
    /// `None` for a leave that has not been practised.
    pub fn of(
        leave: Pins,
        log: &LaneLog,
        library: &[&Series],
        filter: &Filter,
    ) -> Option<Transfer> {
        let practice: Vec<_> = log.days(leave).collect();
        let (began, _) = *practice.first()?;
        let in_games = |series: &&Series| {
            let date = series.date.filter(|&date| began.duration_since(date) <= BEFORE)?;
            let rate = rate_in(series, filter, leave);
            (rate.chances > 0).then_some((date, rate))
        };
        Some(Transfer {
            leave,
            began,
            practice,
            games: library.iter().filter_map(in_games).collect(),
        })
    }

    pub fn in_practice(&self) -> Rate {
        sum(self.practice.iter().map(|&(_, rate)| rate))
    }

    /// The series of the year before practice began, and those since. That day's are among the first.
    fn halves(&self) -> [impl Iterator<Item = Rate>; 2] {
        [false, true].map(|since| {
            self.games
                .iter()
                .filter(move |(date, _)| (*date > self.began) == since)
                .map(|&(_, rate)| rate)
        })
    }

    pub fn in_games(&self) -> [Rate; 2] {
        self.halves().map(sum)
    }

    pub fn answer(&self) -> Conclusion {
        let ([before, since], leave) = (self.in_games(), self.leave);
        let [earlier, later] = self.halves().map(|rates| {
            rates.map(|rate| Sample::of(rate.made.into(), rate.chances.into())).sum::<Sample>()
        });
        let headline = match later.rate_less(earlier).verdict() {
            Verdict::Higher => {
                format!("You make the {leave} more often since you began to practise it.")
            }
            Verdict::Lower => {
                format!("You make the {leave} less often since you began to practise it.")
            }
            Verdict::WithinNoise => {
                format!("In games, any change with the {leave} is still within the noise.")
            }
            Verdict::TooFew => {
                format!("It is too soon to tell whether practising the {leave} has helped.")
            }
        };
        let of = |rate: Rate| format!("{} of {}", rate.made, rate.chances);
        let in_games = match (before.chances, since.chances) {
            (0, 0) => "You have no game with it since then, or from the year before.".into(),
            (_, 0) => format!(
                "In games you made {} in the year before, and have not had it since.",
                of(before)
            ),
            (0, _) => format!(
                "In games you have made {} since, and have none from the year before.",
                of(since)
            ),
            _ => format!(
                "In games you have made {} since, and {} in the year before.",
                of(since),
                of(before)
            ),
        };
        let detail = format!(
            "You have made {} in practice since {}. {in_games}",
            of(self.in_practice()),
            self.began
        );
        Conclusion { headline, detail }
    }

    /// The rate in games month by month, and that of each day's practice.
    pub fn plot(&self) -> (Plot, Vec<Point>) {
        let mut months = BTreeMap::<Date, (Date, Rate)>::new();
        for &(date, rate) in &self.games {
            let (latest, month) =
                months.entry(date.first_of_month()).or_insert((date, Rate::default()));
            *latest = date.max(*latest);
            *month += rate;
        }
        let dates = || months.values().chain(&self.practice).map(|&(date, _)| date);
        let first = dates().min().unwrap_or(self.began);
        let last = dates().max().unwrap_or(self.began);
        let across = |date: Date| {
            if first == last {
                0.5
            } else {
                date.duration_since(first).div_duration_f64(last.duration_since(first))
            }
        };
        let point = |&(date, rate): &(Date, Rate)| Some((across(date), 100.0 * rate.share()?));
        let (line, practice): (Vec<_>, Vec<_>) = (
            months.values().filter_map(point).collect(),
            self.practice.iter().filter_map(point).collect(),
        );
        let labels = [first, last, self.began]
            .map(|date| (across(date), date.strftime("%-d %b %Y").to_string()))
            .into();
        // A line of one point draws nothing, and keeps the whole scale in view.
        let lines = vec![line.clone(), vec![(0.0, 0.0)], vec![(0.0, 100.0)]];
        (Plot { dots: line, lines, labels, unit: "%", ..Plot::default() }, practice)
    }
}
