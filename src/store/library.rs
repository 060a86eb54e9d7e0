//! Everything in the saves folder.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    io,
    ops::Index,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Collection, Diff, Folder, KeptReading, Locked, Problem, Shelf, Trouble, formats,
    history::History, journal::Plan,
};
use crate::{
    practice::Profile,
    season::{Ledger, Season, is_same_match},
    series::{Bowler, Fixture, SeasonId, Series, SeriesId},
    text::Name,
};

pub struct Library {
    folder: Folder,
    pub series: Collection<Series>,
    pub seasons: Collection<Season>,
    pub bowlers: Collection<Bowler>,
    pub practice: Collection<Profile>,
    pub readings: Collection<KeptReading>,
    pub history: History,
    /// Why a change that was cut off cannot be finished.
    unfinished: Option<Problem>,
}

/// Calls a method on each collection, and gives an array of the results. With a diff, each gets
/// its own part of it.
macro_rules! each {
    ($library:ident.$method:ident($(&$diff:ident)? $(; $other:expr)?)) => {
        [
            $library.series.$method($(&$diff.series)? $($other)?),
            $library.seasons.$method($(&$diff.seasons)? $($other)?),
            $library.bowlers.$method($(&$diff.bowlers)? $($other)?),
            $library.practice.$method($(&$diff.practice)? $($other)?),
            $library.readings.$method($(&$diff.readings)? $($other)?),
        ]
    };
}

impl Library {
    /// Reads all but the series, of which there may be thousands.
    pub fn open(folder: Folder) -> Library {
        let mut library = Library {
            series: Collection::new(&folder),
            seasons: Collection::new(&folder),
            bowlers: Collection::new(&folder),
            practice: Collection::new(&folder),
            readings: Collection::new(&folder),
            history: History::new(&folder),
            unfinished: None,
            folder,
        };
        library.refresh_all_but_series();
        library
    }

    /// Picks up what other programs have done in the folder.
    pub fn refresh(&mut self) {
        self.refresh_all_but_series();
        self.series.refresh();
    }

    pub fn refresh_all_but_series(&mut self) {
        let failure = self.folder.finish_any_change().err();
        self.unfinished =
            failure.map(|why| Problem::unreadable(self.folder.path().join(".journal"), why));
        self.seasons.refresh();
        self.bowlers.refresh();
        self.practice.refresh();
        self.readings.refresh();
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn is_loaded(&self) -> bool {
        self.series.is_loaded()
    }

    /// Rises whenever a series or a season changes.
    pub fn changes(&self) -> u64 {
        self.series.changes() + self.seasons.changes()
    }

    pub fn is_draft(&self, id: SeriesId) -> bool {
        self.series.shelf(&id) == Shelf::Absent
    }

    /// The series on a shelf, oldest first. Outside the bin, each match is there once.
    pub fn shelved(&self, shelf: Shelf) -> Vec<&Arc<Series>> {
        let doubles = self.doubles();
        let mut all: Vec<_> =
            self.series.on(shelf).filter(|own| !doubles.contains_key(&own.id)).collect();
        all.sort_by_cached_key(|series| series.chronology());
        all
    }

    /// The series that count, oldest first.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &Series> + Clone {
        self.shelved(Shelf::Open).into_iter().map(|series| &**series)
    }

    /// Each series that is a second file for a match, with the one that counts: the further along.
    pub fn doubles(&self) -> BTreeMap<SeriesId, SeriesId> {
        let mut meetings = HashMap::<_, Vec<&Series>>::new();
        for series in self.series.on(Shelf::Open).filter(|series| !series.details.uncounted) {
            let Some(fixture) = &series.fixture else { continue };
            let season = self.seasons.get(&fixture.season);
            let names = series
                .teams()
                .iter()
                .filter_map(|team| season.map_or(team.name.as_ref(), |own| own.name_of(team)));
            let mut teams: Vec<_> = names.map(Name::key).collect();
            teams.sort();
            meetings.entry((fixture.season, fixture.week, teams)).or_default().push(series);
        }
        let mut doubles = BTreeMap::new();
        for mut all in meetings.into_values().filter(|all| all.len() > 1) {
            all.sort_by_cached_key(|series| (Reverse(series.extent()), series.chronology()));
            for (at, series) in all.iter().enumerate() {
                let first = all[..at].iter().find(|other| is_same_match(series, other));
                doubles.extend(first.map(|first| (series.id, first.id)));
            }
        }
        doubles
    }

    /// The series that are in no season that is here, oldest first.
    pub fn loose(&self) -> Vec<&Series> {
        self.counted().filter(|series| self.season_of(series).is_none()).collect()
    }

    pub fn season(&self, id: SeasonId) -> Option<&Season> {
        self.seasons.get(&id).map(|season| &**season)
    }

    pub fn season_of(&self, series: &Series) -> Option<&Season> {
        self.season(series.fixture.as_ref()?.season)
    }

    /// In the order of their names.
    pub fn seasons_on(&self, shelf: Shelf) -> Vec<&Season> {
        let mut all: Vec<_> = self.seasons.on(shelf).map(|season| &**season).collect();
        all.sort_by(|a, b| a.name.order(&b.name));
        all
    }

    pub fn ledger<'a>(&'a self, season: &'a Season) -> Ledger<'a> {
        Ledger::new(season, self.counted())
    }

    pub fn owner(&self) -> Option<&Name> {
        self.bowlers.on(Shelf::Open).find(|record| record.owner).map(|record| &record.name)
    }

    /// A blank one, for a bowler who has none.
    pub fn record(&self, name: &Name) -> Bowler {
        let kept = self.bowlers.get(&name.key()).map(|record| Bowler::clone(record));
        let migrated = || formats::record_from(self.practice.get(&name.key())?);
        kept.or_else(migrated).unwrap_or_else(|| Bowler::new(name.clone()))
    }

    /// A blank record needs no file.
    pub fn put_record(&mut self, record: Bowler) {
        let is_blank = record == Bowler::new(record.name.clone());
        if !is_blank || record != self.record(&record.name) {
            self.bowlers.put(record);
        }
    }

    /// A blank one, for a bowler who has not practised.
    pub fn profile(&self, name: &Name) -> Profile {
        let kept = self.practice.get(&name.key()).map(|profile| Profile::clone(profile));
        Profile { hand: self.record(name).hand, ..kept.unwrap_or(Profile::new(name.clone())) }
    }

    /// Gives a record to each bowler whose hand is only in an old practice file, before anything
    /// can rewrite that. It is no part of any change.
    pub fn migrate(&mut self) {
        for record in self.practice.on(Shelf::Open).filter_map(|own| formats::record_from(own)) {
            if self.bowlers.get(&record.name.key()).is_none() {
                self.bowlers.put(record);
            }
        }
        self.take_diff();
    }

    pub fn problems(&self) -> Vec<Problem> {
        let path = |id| self.series.path(&id).map(Path::to_path_buf);
        let doubles = self.doubles().into_iter().filter_map(|(double, counted)| {
            Some(Problem { path: path(double)?, trouble: Trouble::SameMatch(path(counted)?) })
        });
        let mut stranded = BTreeMap::new();
        for series in self.series.on(Shelf::Open) {
            let lacks = |fixture: &&Fixture| self.seasons.shelf(&fixture.season) == Shelf::Absent;
            if let Some(fixture) = series.fixture.as_ref().filter(lacks) {
                stranded.entry(fixture.season).or_insert((series.id, &fixture.label, 0)).2 += 1;
            }
        }
        let stranded = stranded.into_values().filter_map(|(id, season, matches)| {
            let trouble = Trouble::NoSeason { season: season.clone(), matches };
            Some(Problem { path: path(id)?, trouble })
        });
        let mut all = each!(self.problems()).concat();
        all.extend(doubles.chain(stranded).chain(self.unfinished.clone()));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        all
    }

    /// Of files that differ or that are one match, has this one count, and the others go to the
    /// bin. Returns whether there was such a choice.
    pub fn choose(&mut self, path: &Path) -> bool {
        if each!(self.choose(; path)).contains(&true) {
            return true;
        }
        let doubles = self.doubles();
        let is_chosen = |id: &SeriesId| self.series.path(id) == Some(path);
        let pair = doubles.iter().find(|(double, counted)| is_chosen(double) || is_chosen(counted));
        let Some((_, counted)) = pair else { return false };
        let rivals = doubles.keys().filter(|double| doubles[double] == *counted).chain([counted]);
        for id in rivals.filter(|id| !is_chosen(id)).collect::<Vec<_>>() {
            self.series.shelve(id, Shelf::Bin);
        }
        true
    }

    /// What has been changed since this was last asked.
    pub fn take_diff(&mut self) -> Diff {
        Diff {
            series: self.series.take_swaps(),
            seasons: self.seasons.take_swaps(),
            bowlers: self.bowlers.take_swaps(),
            practice: self.practice.take_swaps(),
            readings: self.readings.take_swaps(),
        }
    }

    /// Forgets what has been changed since the last diff was taken.
    pub fn roll_back(&mut self) {
        each!(self.roll_back());
    }

    /// Takes a change back. The error is a file with later work that would be lost or stranded.
    pub fn revert(&mut self, diff: &Diff) -> Result<(), PathBuf> {
        each!(self.revert(&diff)).into_iter().collect::<Result<(), _>>()?;
        let unmade = diff.seasons.iter().filter(|swap| swap.before.shelf == Shelf::Absent);
        let unmade: Vec<_> = unmade.map(|swap| swap.after.value.id).collect();
        let is_stranded = |series: &&Arc<Series>| {
            series.fixture.as_ref().is_some_and(|fixture| unmade.contains(&fixture.season))
        };
        let stranded =
            self.series.on(Shelf::Open).take_while(|_| !unmade.is_empty()).filter(is_stranded);
        let is_later =
            |series: &&Arc<Series>| diff.series.iter().all(|swap| swap.after.value.id != series.id);
        match stranded.filter(is_later).find_map(|series| self.series.path(&series.id)) {
            Some(path) => Err(path.into()),
            None => Ok(()),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        each!(self.has_unsaved()).contains(&true)
    }

    /// Writes everything that is unsaved, or nothing.
    pub fn save(&mut self, lock: &Locked) -> io::Result<()> {
        let mut plan = Plan::default();
        each!(self.plan(; &mut plan)).into_iter().collect::<io::Result<()>>()?;
        self.history.plan(&mut plan);
        lock.carry_out(plan)?;
        each!(self.saved());
        self.history.saved();
        Ok(())
    }
}

impl Index<SeriesId> for Library {
    type Output = Arc<Series>;

    fn index(&self, id: SeriesId) -> &Arc<Series> {
        &self.series[&id]
    }
}
