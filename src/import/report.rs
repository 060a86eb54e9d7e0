//! What an import did: how many games came in, whose they are, and what needs attention.

use std::{cmp::Reverse, collections::BTreeMap};

use jiff::civil::Date;

use super::{
    Batch,
    remarks::{Remark, Weight, grouped},
};
use crate::{
    series::{Entry, Format, Seat, Series, Tally},
    text::{Name, counted, or_dash},
};

/// How many bowlers are named among the arrivals.
const MOST_BOWLERS: usize = 8;

#[derive(Default)]
pub struct Report {
    /// Whoever was named for the games that name nobody, if they have any.
    pub importer: Option<Name>,
    format: &'static str,
    pub(super) added: usize,
    pub(super) updated: usize,
    /// The games that were here under another date, event or season, and are now the file's.
    pub(super) moved: usize,
    pub(super) known: usize,
    /// Those of the known games that are in the bin.
    pub(super) in_bin: usize,
    skipped: usize,
    /// How many of a season's matches have a new lineup, date or average.
    pub(super) revised: usize,
    remarks: Vec<Remark>,
    /// By the key of each bowler's name.
    arrivals: BTreeMap<String, Arrivals>,
    dates: Vec<Date>,
    undated: usize,
}

/// One bowler's games that an import adds.
struct Arrivals {
    bowler: Name,
    games: usize,
    /// Those in standard scoring.
    standard: Tally,
}

impl Report {
    /// Starts the report on a file, with what its reader had to say.
    pub(super) fn of(batch: &mut Batch) -> Report {
        Report {
            importer: batch.importer().cloned(),
            format: batch.format,
            skipped: batch.skipped,
            remarks: std::mem::take(&mut batch.remarks),
            ..Report::default()
        }
    }

    /// Adds the report on another file, whose name goes before each of its remarks.
    pub fn absorb(&mut self, other: Report, file_name: &str) {
        self.importer = self.importer.take().or(other.importer);
        self.format = other.format;
        self.added += other.added;
        self.updated += other.updated;
        self.moved += other.moved;
        self.known += other.known;
        self.skipped += other.skipped;
        self.revised += other.revised;
        self.undated += other.undated;
        self.dates.extend(other.dates);
        for remark in other.remarks {
            self.remarks.push(Remark { place: format!("{file_name}, {}", remark.place), ..remark });
        }
        for more in other.arrivals.into_values() {
            let arrivals = self.arrivals_of(&more.bowler);
            arrivals.games += more.games;
            arrivals.standard = arrivals.standard + more.standard;
        }
    }

    /// Adds something that the user should check.
    pub(super) fn note(&mut self, place: impl ToString, text: impl ToString) {
        self.remarks.push(Remark::new(Weight::Attention, place.to_string(), text));
    }

    pub(super) fn mention(&mut self, place: String, text: impl ToString) {
        self.remarks.push(Remark::new(Weight::Aside, place, text));
    }

    pub(super) fn list_difference(&mut self, place: String, text: String) {
        self.remarks.push(Remark::new(Weight::Difference, place, text));
    }

    pub(super) fn note_taken_out(&mut self, place: String, entry: &Entry) {
        if entry.has_begun() {
            let score =
                entry.own_score().map_or("an unfinished game".into(), |score| score.to_string());
            self.list_difference(place, format!("{score} is taken out"));
        }
    }

    fn arrivals_of(&mut self, bowler: &Name) -> &mut Arrivals {
        let none_yet = Arrivals { bowler: bowler.clone(), games: 0, standard: Tally::default() };
        self.arrivals.entry(bowler.key()).or_insert(none_yet)
    }

    pub(super) fn count_arrival(&mut self, series: &Series, seat: Seat) {
        self.added += 1;
        let entry = &series[seat];
        if !entry.has_begun() {
            return;
        }
        let arrivals = self.arrivals_of(series.bowler(seat));
        arrivals.games += 1;
        if entry.format() == Format::Standard
            && let Some(score) = entry.own_score()
        {
            arrivals.standard.record(score);
        }
        match series.date {
            Some(date) if self.dates.last() != Some(&date) => self.dates.push(date),
            Some(_) => {}
            None => self.undated += 1,
        }
    }

    pub fn changes_any_game(&self) -> bool {
        self.added + self.updated + self.moved + self.revised > 0
    }

    /// Whether every game in the file could be read.
    pub fn is_clean(&self) -> bool {
        !self.remarks.iter().any(Remark::is_a_loss)
    }

    /// Such as `a spreadsheet: 3 games added, 0 updated, 6 already here, 0 skipped`.
    pub fn summary(&self) -> String {
        self.summary_with("added")
    }

    /// The summary of an import that has not been made yet.
    pub fn forecast(&self) -> String {
        self.summary_with("to add")
    }

    fn summary_with(&self, added_word: &str) -> String {
        let Report { format, updated, known, skipped, .. } = self;
        let games = counted(self.added, "game");
        let mut summary = format!(
            "{format}: {games} {added_word}, {updated} updated, {known} already here, {skipped} skipped"
        );
        if self.moved > 0 {
            summary += &format!("; {} moved", counted(self.moved, "game"));
        }
        if self.revised > 0 {
            summary += &format!("; {} changed", counted(self.revised, "match"));
        }
        summary
    }

    /// Lines that say whose games are added, and from when.
    pub fn arrivals(&self) -> Vec<String> {
        let mut bowlers: Vec<_> = self.arrivals.values().collect();
        bowlers.sort_by_key(|arrivals| Reverse(arrivals.games));
        let mut lines = Vec::new();
        for Arrivals { bowler, games, standard } in bowlers.iter().take(MOST_BOWLERS) {
            lines.push(format!(
                "{bowler}: {}, average {}",
                counted(*games, "game"),
                or_dash(standard.average())
            ));
        }
        if bowlers.len() > MOST_BOWLERS {
            lines.push(format!("and {}", counted(bowlers.len() - MOST_BOWLERS, "more bowler")));
        }
        match (self.dates.iter().min(), self.dates.iter().max()) {
            (Some(first), Some(last)) if first == last => lines.push(format!("On {first}")),
            (Some(first), Some(last)) => lines.push(format!("From {first} to {last}")),
            _ => {}
        }
        if self.undated > 0 {
            lines.push(format!("{} without a date", counted(self.undated, "game")));
        }
        lines
    }

    /// Every remark, in the order of the file.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.remarks.iter().map(Remark::to_string)
    }

    /// The remarks that need attention, with many of a kind as one line.
    pub fn pressing_remarks(&self) -> Vec<String> {
        let lines = grouped(&self.remarks).into_iter();
        lines.filter(|(weight, _)| *weight != Weight::Aside).map(|(_, line)| line).collect()
    }

    /// The other remarks, in the same way.
    pub fn asides(&self) -> Vec<String> {
        let lines = grouped(&self.remarks).into_iter();
        lines.filter(|(weight, _)| *weight == Weight::Aside).map(|(_, line)| line).collect()
    }
}
