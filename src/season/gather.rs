//! Making a season of the series that were saved with an event's name.

use jiff::civil::Date;

use super::{Amendment, Ledger, Season};
use crate::{
    series::{BETWEEN_SEASONS, Edit, Series, Week},
    text::{Name, pluralize},
};

/// Matches within three days of one another are in the same week.
const SAME_WEEK_HOURS: i64 = 3 * 24;

/// What it takes to make an event's series into a season's matches.
pub struct Gathering {
    /// The season, with the teams and bowlers that it has gained.
    pub season: Season,
    /// There is one of these for each series that becomes a match.
    pub amendments: Vec<Amendment>,
    /// How many of the event's series are from before its last long break, or have no date or no
    /// opponents.
    pub left_out: usize,
}

impl Gathering {
    /// Says how many series were gathered, and how many were left out.
    pub fn description(&self) -> String {
        let series_count = pluralize(self.amendments.len(), "series");
        let gathered = format!("gathered {series_count} into {}", self.season.name);
        match self.left_out {
            0 => gathered,
            others => format!(
                "{gathered}; left out {others} without a date or opponents, or from an earlier season"
            ),
        }
    }
}

impl Ledger<'_> {
    /// Makes matches of the series of `event` among `loose`, which are the series in no season,
    /// oldest first. The matches take the season's rules, and keep the averages that they were
    /// bowled with.
    pub fn gather(&self, event: &Name, loose: &[&Series]) -> Gathering {
        let of_event: Vec<_> =
            loose.iter().copied().filter(|series| counts_for_event(series, event)).collect();
        let latest = since_last_long_break(&of_event);
        let left_out = of_event.len() - latest.len();

        let mut known_nights = Vec::new();
        for season_match in &self.matches {
            if let Some(date) = season_match.series.date() {
                known_nights.push((date, season_match.week));
            }
        }

        let mut season = self.season.clone();
        let mut amendments = Vec::new();
        for (series, date) in latest {
            let week = match series.fixture() {
                Some(fixture) => fixture.week,
                None => find_or_add_week(&mut known_nights, date),
            };
            season.enrol(series);
            let mut edits = season.edits_to_claim(series, week);
            edits.push(Edit::SetRules(self.season.rules.league));
            amendments.push(Amendment { series: series.id(), edits });
        }
        Gathering { season, amendments, left_out }
    }
}

/// Whether a series has scores that count, and has `event` as its event or as its lost season.
fn counts_for_event(series: &Series, event: &Name) -> bool {
    let season_name = series.fixture().map(|fixture| &fixture.label);
    let has_the_name =
        series.details().event.iter().chain(season_name).any(|name| name.is_same_as(event));
    has_the_name && series.has_begun() && !series.details().uncounted
}

/// Returns the series of an event's latest season that can be matches, each with its date.
fn since_last_long_break<'s>(of_event: &[&'s Series]) -> Vec<(&'s Series, Date)> {
    // Beside matches, a series without opponents is practice, or was bowled ahead and counts in its
    // match.
    let has_matches = of_event.iter().any(|series| series.is_match());
    let dated: Vec<_> = of_event
        .iter()
        .filter(|series| series.is_match() || !has_matches)
        .filter_map(|&series| Some((series, series.date()?)))
        .collect();
    let mut seasons = dated
        .chunk_by(|(_, earlier), (_, later)| later.duration_since(*earlier) <= BETWEEN_SEASONS);
    seasons.next_back().unwrap_or_default().to_vec()
}

/// Returns the week of a known night that is near `date`. If there is none, `date` becomes the night
/// of the week after those before it.
fn find_or_add_week(known_nights: &mut Vec<(Date, Week)>, date: Date) -> Week {
    for &(night, week) in known_nights.iter() {
        if date.duration_since(night).abs().as_hours() <= SAME_WEEK_HOURS {
            return week;
        }
    }
    let earlier_nights = known_nights.iter().filter(|&&(night, _)| night < date);
    let week = earlier_nights.map(|&(_, week)| week.next()).max().unwrap_or_default();
    known_nights.push((date, week));
    week
}
