//! Whether shooting at a leave in practice has carried over into games.

use std::collections::BTreeMap;

use jiff::{SignedDuration, civil::Date};

use super::Profile;
use crate::{
    rules::Pins,
    series::Series,
    stats::{Conclusion, Filter, Plot, Point, Rate, Sample, Verdict, rate_in},
};

/// How far back from the first practice its games are compared.
const BEFORE: SignedDuration = SignedDuration::from_hours(365 * 24);

pub struct Transfer {
    pub leave: Pins,
    pub began: Date,
    /// Its part of the false alarms, which all the practised leaves share.
    share: f64,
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
    /// For each leave that has been shot at or drilled by itself, the most shot at first.
    pub fn all(profile: &Profile, library: &[&Series], filter: &Filter) -> Vec<Transfer> {
        let mut leaves = profile.lane.leaves();
        leaves.extend(
            profile.singled_out.keys().filter(|&&leave| profile.lane.rate(leave).chances == 0),
        );
        let share = 1.0 / leaves.len() as f64;
        leaves
            .into_iter()
            .filter_map(|leave| Transfer::of(leave, share, profile, library, filter))
            .collect()
    }

    fn of(
        leave: Pins,
        share: f64,
        profile: &Profile,
        library: &[&Series],
        filter: &Filter,
    ) -> Option<Transfer> {
        let practice: Vec<_> = profile.lane.days(leave).collect();
        let began = *practice
            .first()
            .map(|(date, _)| date)
            .into_iter()
            .chain(profile.singled_out.get(&leave))
            .min()?;
        let in_games = |series: &&Series| {
            let date = series.date.filter(|&date| began.duration_since(date) <= BEFORE)?;
            let rate = rate_in(series, filter, leave);
            (rate.chances > 0).then_some((date, rate))
        };
        Some(Transfer {
            leave,
            began,
            share,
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

    pub fn verdict(&self) -> Verdict {
        let [earlier, later] = self.halves().map(|rates| {
            rates.map(|rate| Sample::of(rate.made.into(), rate.chances.into())).sum::<Sample>()
        });
        later.rate_less(earlier, self.share).verdict()
    }

    pub fn answer(&self) -> Conclusion {
        let ([before, since], leave) = (self.in_games(), self.leave);
        let headline = match self.verdict() {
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
        let detail = match self.in_practice() {
            Rate { chances: 0, .. } => {
                format!("You first drilled it on {}. {in_games}", self.began)
            }
            rate => {
                format!("You have made {} in practice since {}. {in_games}", of(rate), self.began)
            }
        };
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
