//! The [`Series`] type: its fields, and every method that reads or writes one directly.

use jiff::{Timestamp, civil::Date};

use super::tallies::{LazyTallies, Tallies};
use crate::{
    series::{Book, Details, Digest, Fixture, Lanes, League, Ruling, SeriesId, Team},
    text::Name,
};

/// One outing: the games that one or more teams bowled together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    id: SeriesId,
    copy_of: Option<SeriesId>,
    origin: Option<Digest>,
    created: Timestamp,
    date: Option<Date>,
    details: Details,
    league: League,
    fixture: Option<Fixture>,
    ruling: Option<Ruling>,
    /// These are sorted by the key of the name. They are copied in at set-up, so that correcting
    /// an old game never changes a later match.
    books: Vec<(Name, Book)>,
    /// This is never empty.
    teams: Vec<Team>,
    /// These follow from `teams` and `league`, and are emptied whenever either is written.
    tallies: LazyTallies,
}

/// Sorts series from oldest to newest, with those that have no date first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chronology {
    date: Option<Date>,
    created: Timestamp,
    id: SeriesId,
}

/// Reading its fields.
impl Series {
    pub fn id(&self) -> SeriesId {
        self.id
    }

    /// Returns the series that its file says it is a copy of.
    pub fn copy_of(&self) -> Option<SeriesId> {
        self.copy_of
    }

    /// Returns the file that it was imported from, if that could be read in more than one way.
    pub fn origin(&self) -> Option<Digest> {
        self.origin
    }

    /// Returns when it was created, which orders the series of one day.
    pub fn created(&self) -> Timestamp {
        self.created
    }

    pub fn date(&self) -> Option<Date> {
        self.date
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    pub fn league(&self) -> League {
        self.league
    }

    /// Returns the season and week that it counts in, if it is a season's match.
    pub fn fixture(&self) -> Option<&Fixture> {
        self.fixture.as_ref()
    }

    /// Returns the points that a secretary has set for the match, if any.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.ruling.as_ref()
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    /// Returns what each bowler's average rests on, for those of whom anything is known.
    pub fn books(&self) -> &[(Name, Book)] {
        &self.books
    }

    /// Returns what a bowler's average rests on. A newcomer's book is empty.
    pub fn book(&self, bowler: &Name) -> Book {
        match self.books.binary_search_by(|(name, _)| name.compare(bowler)) {
            Ok(index) => self.books[index].1,
            Err(_) => Book::default(),
        }
    }

    pub fn chronology(&self) -> Chronology {
        self.chronology_on(self.date)
    }

    /// Returns where it would sort among other series if it had this date.
    pub(in crate::series) fn chronology_on(&self, date: Option<Date>) -> Chronology {
        Chronology { date, created: self.created, id: self.id }
    }

    /// Returns the bowlers' tallies. It calls `add_up` only if the teams or the league's rules have
    /// changed since the last time.
    pub(in crate::series) fn cached_tallies_or(
        &self,
        add_up: impl FnOnce() -> Tallies,
    ) -> &Tallies {
        self.tallies.get_or_add_up(add_up)
    }
}

/// Building a series, as a file, an import or a season does.
impl Series {
    /// Makes a series with the default rules. Without any teams, it gets one unnamed bowler.
    pub fn new(id: SeriesId, created: Timestamp, date: Option<Date>, teams: Vec<Team>) -> Self {
        Series {
            id,
            copy_of: None,
            origin: None,
            created,
            date,
            details: Details::default(),
            league: League::default(),
            fixture: None,
            ruling: None,
            books: Vec::new(),
            teams: at_least_one_team(teams),
            tallies: LazyTallies::default(),
        }
    }

    /// Returns the same outing with other teams.
    pub fn with_teams(mut self, teams: Vec<Team>) -> Series {
        *self.teams_mut() = at_least_one_team(teams);
        self
    }

    /// Adds bowlers' books. A bowler who has one already keeps it.
    pub fn with_books(mut self, books: impl IntoIterator<Item = (Name, Book)>) -> Series {
        self.books.extend(books.into_iter().filter(|(_, book)| *book != Book::default()));
        self.sort_books();
        self.books.dedup_by(|(later, _), (earlier, _)| later.is_same_as(earlier));
        self
    }

    pub fn with_details(self, details: Details) -> Series {
        Series { details, ..self }
    }

    pub fn with_lanes(mut self, lanes: Option<Lanes>) -> Series {
        self.details.lanes = lanes;
        self
    }

    pub fn with_league(mut self, league: League) -> Series {
        self.set_league(league);
        self
    }

    pub fn with_fixture(self, fixture: Option<Fixture>) -> Series {
        Series { fixture, ..self }
    }

    pub fn with_ruling(self, ruling: Option<Ruling>) -> Series {
        Series { ruling, ..self }
    }

    pub fn with_created(self, created: Timestamp) -> Series {
        Series { created, ..self }
    }

    /// Records which series this one is a copy of, as its file says.
    pub fn with_copy_of(self, copy_of: Option<SeriesId>) -> Series {
        Series { copy_of, ..self }
    }

    /// Makes a copy under another id, which records that it is a copy of this series.
    pub fn copy_with_id(&self, id: SeriesId) -> Series {
        Series { id, copy_of: Some(self.id), ..self.clone() }
    }

    /// Gives an id to a series that is not in the library yet.
    pub fn set_id(&mut self, id: SeriesId) {
        self.id = id;
    }

    /// Moves on from an id that is taken to the one that follows from it, which is the same on any
    /// laptop.
    pub fn take_next_id(&mut self) {
        self.id = SeriesId::derived([self.id.as_str()]);
    }

    /// Records the file that it was imported from.
    pub fn set_origin(&mut self, origin: Option<Digest>) {
        self.origin = origin;
    }

    /// Takes from `other` whatever details are not known here, apart from the event.
    pub fn fill_details_from(&mut self, other: &Details) {
        self.details.fill_from(other);
    }
}

/// The changes that edits are made of.
impl Series {
    pub(in crate::series) fn set_created(&mut self, created: Timestamp) {
        self.created = created;
    }

    pub(in crate::series) fn set_date(&mut self, date: Option<Date>) {
        self.date = date;
    }

    pub(in crate::series) fn set_details(&mut self, details: Details) {
        self.details = details;
    }

    pub(in crate::series) fn set_lanes(&mut self, lanes: Option<Lanes>) {
        self.details.lanes = lanes;
    }

    pub(in crate::series) fn mark_uncounted(&mut self) {
        self.details.uncounted = true;
    }

    pub(in crate::series) fn set_league(&mut self, league: League) {
        self.tallies = LazyTallies::default();
        self.league = league;
    }

    /// Moves the match to another season or week. An event that was named after the old season is
    /// then named after the new one.
    pub(in crate::series) fn change_fixture(&mut self, fixture: Option<Fixture>) {
        if let Some(old) = &self.fixture
            && let Some(new) = &fixture
            && self.details.event.as_ref() == Some(&old.label)
        {
            self.details.event = Some(new.label.clone());
        }
        self.fixture = fixture;
    }

    pub(in crate::series) fn set_ruling(&mut self, ruling: Option<Ruling>) {
        self.ruling = ruling;
    }

    /// Lends the teams to an edit, which must leave at least one.
    pub(in crate::series) fn teams_mut(&mut self) -> &mut Vec<Team> {
        self.tallies = LazyTallies::default();
        &mut self.teams
    }

    /// Replaces a bowler's book. An empty one is not kept.
    pub(in crate::series) fn set_book(&mut self, bowler: &Name, book: Book) {
        self.retain_books(|name| !name.is_same_as(bowler));
        if book != Book::default() {
            self.books.push((bowler.clone(), book));
            self.sort_books();
        }
    }

    /// Keeps only the books of the names that `is_wanted` accepts.
    pub(in crate::series) fn retain_books(&mut self, is_wanted: impl Fn(&Name) -> bool) {
        self.books.retain(|(name, _)| is_wanted(name));
    }

    fn sort_books(&mut self) {
        self.books.sort_by_cached_key(|(name, _)| name.key());
    }
}

/// Setting a test up, past the rules of editing.
#[cfg(test)]
impl Series {
    pub fn date_mut(&mut self) -> &mut Option<Date> {
        &mut self.date
    }

    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    pub fn league_mut(&mut self) -> &mut League {
        self.tallies = LazyTallies::default();
        &mut self.league
    }

    pub fn fixture_mut(&mut self) -> &mut Option<Fixture> {
        &mut self.fixture
    }

    pub fn ruling_mut(&mut self) -> &mut Option<Ruling> {
        &mut self.ruling
    }
}

fn at_least_one_team(mut teams: Vec<Team>) -> Vec<Team> {
    if teams.is_empty() {
        teams.push(Team::new(None, Vec::new()));
    }
    teams
}
