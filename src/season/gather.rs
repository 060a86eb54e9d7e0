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
    /// averages that they were bowled with. `library` runs from oldest to newest.
    pub fn gather(&self, event: &Name, library: &[&Series]) -> Gathering {
        let is_loose = |series: &Series| {
            series.fixture.is_none()
                && !series.details.uncounted
                && series.has_begun()
                && series.details.event.as_ref().is_some_and(|own| own.is(event))
        };
        let loose: Vec<_> = (0..library.len()).filter(|&index| is_loose(library[index])).collect();
        // Beside matches, a series without opponents is practice, or was bowled ahead and counts in its match.
        let has_matches = loose.iter().any(|&index| library[index].is_match());
        let wanted = loose.iter().filter(|&&index| library[index].is_match() || !has_matches);
        let dated: Vec<_> =
            wanted.filter_map(|&index| Some((index, library[index].date?))).collect();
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
        for &(index, date) in latest {
            let is_near = |&&(other, _): &&(Date, Week)| {
                date.duration_since(other).abs().as_hours() <= 3 * 24
            };
            let week = weeks.iter().find(is_near).map(|&(_, week)| week).unwrap_or_else(|| {
                let before = weeks
                    .iter()
                    .filter(|&&(other, _)| other < date)
                    .map(|&(_, week)| week.next())
                    .max();
                weeks.push((date, before.unwrap_or_default()));
                before.unwrap_or_default()
            });
            gathering.season.enrol(library[index]);
            let edits = vec![
                Edit::SetFixture(Some(self.season.fixture(week))),
                Edit::SetRules(self.season.rules.league),
            ];
            gathering.amendments.push((index, edits));
        }
        self.supply_averages(&mut gathering, library);
        gathering
    }

    /// A match that was saved without averages, as an imported one is, gets the season's.
    fn supply_averages(&self, gathering: &mut Gathering, library: &[&Series]) {
        let edited = |(index, edits): &Amendment| {
            library[*index].edited(edits.clone()).unwrap_or_else(|_| library[*index].clone())
        };
        let gathered: Vec<_> = gathering.amendments.iter().map(edited).collect();
        let all: Vec<_> =
            gathered.iter().chain(self.matches.iter().map(|own| own.series)).collect();
        let mut due = Ledger::new(&gathering.season, &all).averages_due();
        for (at, (_, edits)) in gathering.amendments.iter_mut().enumerate() {
            if gathered[at].books().is_empty() {
                edits.extend(due.remove(&at).unwrap_or_default());
            }
        }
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
