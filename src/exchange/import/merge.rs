//! Working out what a batch adds to the library.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::{
    Batch,
    batch::{Remark, empty_team},
};
use crate::{
    series::{Seat, Series, SeriesId},
    store::{Key, Library, Shelf},
    text::counted,
};

/// What an import would do. Nothing has changed until it is [applied](Merge::changes).
#[derive(Default)]
pub struct Merge {
    format: &'static str,
    new: Vec<Series>,
    changed: BTreeMap<Key, Series>,
    added: usize,
    updated: usize,
    known: usize,
    remarks: Vec<Remark>,
}

/// The library as an import sees it. Games in the bin count as known.
struct Known<'a> {
    library: &'a Library,
    by_source: HashMap<&'a str, (Key, Seat)>,
    by_id: HashMap<SeriesId, Key>,
}

impl Known<'_> {
    /// The library's copy of a game: by its source key, or as the same game of the same series.
    fn find(&self, incoming: &Series, seat: Seat) -> Option<(Key, Seat)> {
        let by_source = self.by_source.get(incoming[seat].source.as_ref()?.key.as_str());
        by_source.copied().or_else(|| {
            let key = *self.by_id.get(&incoming.id)?;
            let own = &self.library[key];
            let likeness = |other: Seat| {
                let same_bowler = own.bowler(other).is(incoming.bowler(seat));
                (own[other].play == incoming[seat].play, same_bowler)
            };
            let scored = own.seats_in(seat.game).filter(|&other| own.has_score(other));
            let likest = scored.max_by_key(|&other| likeness(other));
            Some((key, likest.filter(|&other| likeness(other) != (false, false))?))
        })
    }
}

pub fn merge(batch: Batch, library: &Library) -> Merge {
    let mut known = Known { library, by_source: HashMap::new(), by_id: HashMap::new() };
    for key in library.keys() {
        let series = &library[key];
        known.by_id.insert(series.id, key);
        let sources = series.seats().filter_map(|seat| Some((series[seat].source.as_ref()?, seat)));
        known.by_source.extend(sources.map(|(source, seat)| (source.key.as_str(), (key, seat))));
    }
    let mut merge = Merge { format: batch.format, remarks: batch.remarks, ..Merge::default() };
    batch.series.into_iter().for_each(|series| merge.take(series, &known));
    merge
}

impl Merge {
    fn take(&mut self, incoming: Series, known: &Known) {
        let library = known.library;
        let sourced = incoming.seats().filter(|&seat| incoming[seat].source.is_some());
        let games: Vec<_> = sourced.map(|seat| (seat, known.find(&incoming, seat))).collect();
        let homes = games.iter().filter_map(|(_, found)| Some(found.as_ref()?.0));
        let mut homes = homes.chain(known.by_id.get(&incoming.id).copied()).peekable();
        if homes.peek().is_none() {
            self.added += games.len();
            self.new.push(incoming);
            return;
        }
        let home = homes.find(|&key| library.shelf(key) == Shelf::Open);
        let mut homeless: Option<Series> = None;
        for &(seat, found) in &games {
            if let Some((key, own)) = found {
                self.compare(&incoming, seat, library, key, own);
                continue;
            }
            self.added += 1;
            // The bowler may have been renamed since: follow the slot's other games.
            let sibling = games.iter().find_map(|&(other, found)| {
                found.filter(|&(key, _)| {
                    Some(key) == home && Seat { game: seat.game, ..other } == seat
                })
            });
            let (named, at) = sibling.map_or((&incoming, seat), |(key, own)| (&library[key], own));
            let (team, bowler) = (named.teams()[at.team].name.as_ref(), &named.slot(at).name);
            let series = match home {
                Some(key) => self.editable(library, key),
                None => homeless.get_or_insert_with(|| {
                    let mut series = incoming.clone().with_teams(vec![empty_team(team, bowler)]);
                    series.id = SeriesId::random(&mut fastrand::Rng::new());
                    series
                }),
            };
            series.insert(team, bowler, seat.game, incoming[seat].clone());
        }
        self.new.extend(homeless);
    }

    fn editable(&mut self, library: &Library, key: Key) -> &mut Series {
        self.changed.entry(key).or_insert_with(|| Series::clone(&library[key]))
    }

    /// Updates a game that the source has changed, unless it was corrected here.
    fn compare(&mut self, incoming: &Series, seat: Seat, library: &Library, key: Key, own: Seat) {
        let (theirs, ours) = (&incoming[seat], &library[key][own]);
        let (new, old) = (theirs.play.to_string(), ours.play.to_string());
        let imported = ours.source.as_ref().map(|source| &source.line);
        let place =
            format!("{}, {}, game {}", incoming.bowler(seat), incoming.heading(), seat.game + 1);
        let mut remark =
            |text| self.remarks.push(Remark { place: place.clone(), text, bad: false });
        if new == old || imported == Some(&new) || library.shelf(key) == Shelf::Bin {
            self.known += 1;
        } else if imported == Some(&old) {
            remark(format!("updated from {old} to {new}"));
            self.updated += 1;
            let series = self.editable(library, key);
            series.set_play(own, theirs.play);
            series[own].source.iter_mut().for_each(|source| source.line = new.clone());
        } else {
            remark(format!("kept as it is here, {old}; the file has {new}"));
            self.known += 1;
        }
    }

    /// Whether every game in the file could be read.
    pub fn is_clean(&self) -> bool {
        self.remarks.iter().all(|remark| !remark.bad)
    }

    pub fn summary(&self) -> String {
        let skipped = self.remarks.iter().filter(|remark| remark.bad).count();
        let Merge { format, added, updated, known, .. } = self;
        let added = counted(*added, "game");
        format!(
            "{format}: {added} added, {updated} updated, {known} already here, {skipped} skipped"
        )
    }

    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.remarks.iter().map(Remark::to_string)
    }

    /// Each series to put into the library, new ones having been drafted there.
    pub fn changes(self, library: &mut Library) -> Vec<(Key, Arc<Series>)> {
        let mut changes: Vec<_> =
            self.changed.into_iter().map(|(key, series)| (key, series.into())).collect();
        for series in self.new {
            let key = library.draft(series);
            changes.push((key, library[key].clone()));
        }
        changes
    }
}
