//! Working out what a batch adds to the library.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use jiff::civil::Date;

use super::{
    Batch,
    batch::Remark,
    league,
    pairing::{Ours, agree, carries_on, detail, pair},
};
use crate::{
    season::Season,
    series::{Done, Edit, EditError, Seat, Series, SeriesId, Team},
    store::{Library, SeriesKey, Shelf},
    text::{Name, counted},
};

/// What an import would do. Nothing has changed until it is [applied](Merge::changes).
#[derive(Default)]
pub struct Merge {
    format: &'static str,
    importer: Option<Name>,
    season: Option<Season>,
    new: Vec<Series>,
    changed: BTreeMap<SeriesKey, Series>,
    added: usize,
    updated: usize,
    known: usize,
    /// Those of the known that are in the bin.
    binned: usize,
    remarks: Vec<Remark>,
}

fn place_of(series: &Series, seat: Seat) -> String {
    format!("{}, {}, game {}", series.bowler(seat), series.heading(), seat.game)
}

/// A game's date and bowler.
fn outing(series: &Series, seat: Seat) -> Option<(Date, String)> {
    series[seat].has_begun().then_some((series.date?, series.bowler(seat).key()))
}

/// Games in the bin count as known.
pub fn merge(mut batch: Batch, library: &Library) -> Merge {
    let season = batch.options.season.take().and_then(|before| {
        Some(league::settle(&mut batch, before.clone(), &library.series().collect::<Vec<_>>()))
            .filter(|after| *after != before)
    });
    let by_id: HashMap<_, _> = library.keys().map(|key| (library[key].id, key)).collect();
    let pairs = pair(&batch, library, &by_id);
    let paired: HashSet<_> = pairs.values().collect();
    let dates: HashSet<_> = batch.series.iter().map(|series| series.date).collect();
    let same_days = library
        .keys()
        .filter(|&key| library.shelf(key) == Shelf::Open && dates.contains(&library[key].date));
    let others = same_days.flat_map(|key| library[key].seats().map(move |seat| (key, seat)));
    let others: HashSet<_> = others
        .filter(|own| !paired.contains(own))
        .filter_map(|(key, seat)| outing(&library[key], seat))
        .collect();

    let importer = batch.importer().cloned();
    let mut merge = Merge {
        format: batch.format,
        importer,
        season,
        remarks: batch.remarks,
        ..Merge::default()
    };
    for (at, series) in batch.series.into_iter().enumerate() {
        let sourced = series.seats().filter(|&seat| series[seat].source.is_some());
        let games: Vec<_> = sourced.map(|seat| (seat, pairs.get(&(at, seat)).copied())).collect();
        let doubled = |&&(seat, own): &&(Seat, Option<Ours>)| {
            own.is_none() && outing(&series, seat).is_some_and(|outing| others.contains(&outing))
        };
        if let Some(&(seat, _)) = games.iter().find(doubled) {
            let text = "added beside other games of this bowler's that day: check that they are not the same";
            merge.remark(&series, seat, text.into());
        }
        let twin = by_id.get(&series.id).copied();
        merge.take(series, &games, twin, library);
    }
    if merge.binned > 0 {
        let (place, text) =
            (counted(merge.binned, "game"), "in the bin, from which Games can restore them".into());
        merge.remarks.push(Remark { place, text, bad: false });
    }
    if let (1.., Some(problem)) = (merge.added, library.problems().first()) {
        let text =
            "games in a save that cannot be read are not known, and may now be here twice".into();
        merge.remarks.push(Remark { place: problem.path.display().to_string(), text, bad: false });
    }
    merge
}

impl Merge {
    fn remark(&mut self, series: &Series, seat: Seat, text: String) {
        self.remarks.push(Remark { place: place_of(series, seat), text, bad: false });
    }

    /// Counts a game that went in, or says why it could not.
    fn count(
        &mut self,
        outcome: Result<Done, EditError>,
        series: &Series,
        seat: Seat,
        tally: fn(&mut Merge) -> &mut usize,
    ) {
        match outcome {
            Ok(_) => *tally(self) += 1,
            Err(why) => self.remarks.push(Remark {
                place: place_of(series, seat),
                text: why.to_string(),
                bad: true,
            }),
        }
    }

    /// `games` has the library's copy of each game, and `twin` is the series with the same id.
    fn take(
        &mut self,
        incoming: Series,
        games: &[(Seat, Option<Ours>)],
        twin: Option<SeriesKey>,
        library: &Library,
    ) {
        let homes = games.iter().filter_map(|(_, found)| Some(found.as_ref()?.0));
        let mut homes = homes.chain(twin).peekable();
        if homes.peek().is_none() {
            self.added += games.len();
            self.new.push(incoming);
            return;
        }
        let home = homes.find(|&key| library.shelf(key) == Shelf::Open);
        let mut homeless: Option<Series> = None;
        for &(seat, found) in games {
            if let Some((key, own)) = found {
                self.compare(&incoming, seat, library, key, own);
                continue;
            }
            // The bowler may have been renamed since: follow the slot's other games.
            let sibling = games.iter().find_map(|&(other, found)| {
                found.filter(|&(key, _)| {
                    Some(key) == home && Seat { game: seat.game, ..other } == seat
                })
            });
            let (named, at) = sibling.map_or((&incoming, seat), |(key, own)| (&library[key], own));
            let (team, bowler) = (named.team(at.team).name.as_ref(), &named.slot(at).name);
            let series = match home {
                Some(key) => self.editable(library, key),
                None => homeless.get_or_insert_with(|| {
                    let mut series =
                        incoming.clone().with_teams(vec![Team::awaiting(team, bowler)]);
                    series.id = SeriesId::random(&mut fastrand::Rng::new());
                    series
                }),
            };
            let (team, bowler, entry) =
                (team.cloned(), bowler.clone(), incoming[seat].clone().into());
            let outcome = series.apply(Edit::Import { team, bowler, game: seat.game, entry });
            self.count(outcome, &incoming, seat, |merge| &mut merge.added);
        }
        self.new.extend(homeless);
    }

    fn editable(&mut self, library: &Library, key: SeriesKey) -> &mut Series {
        self.changed.entry(key).or_insert_with(|| Series::clone(&library[key]))
    }

    /// Updates a game that the source has changed, unless it was corrected here.
    fn compare(
        &mut self,
        incoming: &Series,
        seat: Seat,
        library: &Library,
        key: SeriesKey,
        own: Seat,
    ) {
        let (theirs, ours) = (&incoming[seat], &library[key][own]);
        let (new, old) = (theirs.play.to_string(), ours.play.to_string());
        let imported = ours.source.as_ref().map(|source| &source.line);
        let knows_less =
            agree(&theirs.play, &ours.play) && detail(&theirs.play) < detail(&ours.play);
        if new == old || imported == Some(&new) || knows_less || library.shelf(key) == Shelf::Bin {
            self.known += 1;
            self.binned += usize::from(library.shelf(key) == Shelf::Bin);
        } else if imported == Some(&old)
            || imported.is_none() && carries_on(&theirs.play, &ours.play)
        {
            self.remark(incoming, seat, format!("updated from {old} to {new}"));
            let outcome = self.editable(library, key).apply(Edit::Reimport(own, theirs.play));
            self.count(outcome, incoming, seat, |merge| &mut merge.updated);
        } else {
            self.remark(incoming, seat, format!("kept as it is here, {old}; the file has {new}"));
            self.known += 1;
        }
    }

    /// Whoever was named for the games that name nobody, if they have any.
    pub fn importer(&self) -> Option<&Name> {
        self.importer.as_ref()
    }

    /// The season that the file is for, if it has gained teams or bowlers.
    pub fn season(&self) -> Option<&Season> {
        self.season.as_ref()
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
    pub fn changes(self, library: &mut Library) -> Vec<(SeriesKey, Arc<Series>)> {
        let mut changes: Vec<_> =
            self.changed.into_iter().map(|(key, series)| (key, series.into())).collect();
        for series in self.new {
            let key = library.draft(series);
            changes.push((key, library[key].clone()));
        }
        changes
    }
}
