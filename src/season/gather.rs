//! Making a season of the series that were saved with an event's name.

use jiff::civil::Date;

use super::{Amendment, Ledger, Season};
use crate::{
    series::{BETWEEN_SEASONS, Edit, Series, Week},
    text::{Name, counted},
};

pub struct Gathering {
    /// With the teams and bowlers that it has gained.
    pub season: Season,
    pub amendments: Vec<Amendment>,
    /// The event's other series: from before its last long break, or without a date or opponents.
    pub left_out: usize,
}

impl Ledger<'_> {
    /// Matches within three days of one another are a week. The matches take the season's rules, and keep the
    /// averages that they were bowled with. `loose` is the series in no season, oldest first.
    pub fn gather(&self, event: &Name, loose: &[&Series]) -> Gathering {
        let is_of_it = |series: &&Series| {
            let season = series.fixture.as_ref().map(|fixture| &fixture.label);
            let mut names = series.details.event.iter().chain(season);
            names.any(|own| own.is(event)) && series.has_begun() && !series.details.uncounted
        };
        let loose: Vec<_> = loose.iter().copied().filter(is_of_it).collect();
        // Beside matches, a series without opponents is practice, or was bowled ahead and counts in its match.
        let has_matches = loose.iter().any(|series| series.is_match());
        let wanted = loose.iter().filter(|series| series.is_match() || !has_matches);
        let dated: Vec<_> = wanted.filter_map(|&series| Some((series, series.date?))).collect();
        let latest = dated
            .chunk_by(|(_, before), (_, after)| after.duration_since(*before) <= BETWEEN_SEASONS)
            .last()
            .unwrap_or_default();

        let mut gathering = Gathering {
            season: self.season.clone(),
            amendments: Vec::new(),
            left_out: loose.len() - latest.len(),
        };
        let mut weeks: Vec<(Date, Week)> =
            self.matches.iter().filter_map(|own| Some((own.series.date?, own.week))).collect();
        for &(series, date) in latest {
            let is_near = |&&(other, _): &&(Date, Week)| {
                date.duration_since(other).abs().as_hours() <= 3 * 24
            };
            let stated = series.fixture.as_ref().map(|fixture| fixture.week);
            let week =
                stated.or(weeks.iter().find(is_near).map(|&(_, week)| week)).unwrap_or_else(|| {
                    let before = weeks
                        .iter()
                        .filter(|&&(other, _)| other < date)
                        .map(|&(_, week)| week.next())
                        .max();
                    weeks.push((date, before.unwrap_or_default()));
                    before.unwrap_or_default()
                });
            gathering.season.enrol(series);
            let mut edits = gathering.season.claiming(series, week);
            edits.push(Edit::SetRules(self.season.rules.league));
            gathering.amendments.push((series.id, edits));
        }
        gathering
    }
}

impl Gathering {
    pub fn in_words(&self) -> String {
        let gathered = format!(
            "gathered {} into {}",
            counted(self.amendments.len(), "series"),
            self.season.name
        );
        match self.left_out {
            0 => gathered,
            others => format!(
                "{gathered}; left out {others} without a date or opponents, or from an earlier season"
            ),
        }
    }
}
