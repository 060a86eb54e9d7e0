//! Working out what a batch adds to the library.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use jiff::civil::Date;

use super::{
    Batch,
    pairing::{Ours, agree, carries_on, detail, pair},
    report::{Arrivals, Remark, Weight, grouped},
    settlement::settle,
};
use crate::{
    season::Season,
    series::{Done, Edit, EditError, Format, Seat, Series, SeriesId, Team},
    store::{KeptReading, Library, SeriesKey, Shelf},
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
    /// How many of a season's matches have a new lineup, date or average.
    revised: usize,
    known: usize,
    /// Those of the known that are in the bin.
    binned: usize,
    remarks: Vec<Remark>,
    arrivals: Arrivals,
    readings: Vec<KeptReading>,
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
    let by_id: HashMap<_, _> = library.keys().map(|key| (library[key].id, key)).collect();
    let mut season = None;
    let mut changed = BTreeMap::new();
    if let Some(before) = batch.options.season.take() {
        let settled = settle(&mut batch, before.clone(), &library.series().collect::<Vec<_>>());
        season = Some(settled.season).filter(|after| *after != before);
        changed.extend(
            settled
                .revised
                .into_iter()
                .filter_map(|series| Some((*by_id.get(&series.id)?, series))),
        );
    }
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
        revised: changed.len(),
        changed,
        remarks: batch.remarks,
        readings: batch.readings,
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
        let place = counted(merge.binned, "game");
        let text = "in the bin, from which Games can restore them";
        merge.remarks.push(Remark::new(Weight::Attention, place, text));
    }
    if let (1.., Some(problem)) = (merge.added, library.problems().first()) {
        let text = "games in a save that cannot be read are not known, and may now be here twice";
        merge.remarks.push(Remark::new(
            Weight::Attention,
            problem.path.display().to_string(),
            text,
        ));
    }
    merge
}

impl Merge {
    fn remark(&mut self, series: &Series, seat: Seat, text: String) {
        self.remarks.push(Remark::new(Weight::Attention, place_of(series, seat), text));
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
            Err(why) => self.remarks.push(Remark::new(Weight::Loss, place_of(series, seat), why)),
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
            for &(seat, _) in games {
                self.arrivals.record(&incoming, seat);
            }
            self.new.push(incoming);
            return;
        }
        let home = homes.find(|&key| library.shelf(key) == Shelf::Open);
        let mut new_series: Option<Series> = None;
        for &(seat, found) in games {
            if let Some((key, own)) = found {
                if !self.fill_in(&incoming, seat, library, key, own) {
                    self.compare(&incoming, seat, library, key, own);
                }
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
                None => new_series.get_or_insert_with(|| {
                    let mut series =
                        incoming.clone().with_teams(vec![Team::awaiting(team, bowler)]);
                    series.id = SeriesId::random(&mut fastrand::Rng::new());
                    series
                }),
            };
            let team = team.cloned();
            let bowler = bowler.clone();
            let entry = incoming[seat].clone().into();
            let outcome = series.apply(Edit::Import { team, bowler, game: seat.game, entry });
            if outcome.is_ok() {
                self.arrivals.record(&incoming, seat);
            }
            self.count(outcome, &incoming, seat, |merge| &mut merge.added);
        }
        self.new.extend(new_series);
    }

    fn editable(&mut self, library: &Library, key: SeriesKey) -> &mut Series {
        self.changed.entry(key).or_insert_with(|| Series::clone(&library[key]))
    }

    /// Gives a game the format and the pattern that an earlier release did not read. Returns whether
    /// that was all there was to update.
    fn fill_in(
        &mut self,
        incoming: &Series,
        seat: Seat,
        library: &Library,
        key: SeriesKey,
        own: Seat,
    ) -> bool {
        let theirs = &incoming[seat];
        let ours = &library[key][own];
        let is_from_this_source = ours
            .source
            .as_ref()
            .zip(theirs.source.as_ref())
            .is_some_and(|(ours, theirs)| ours.key == theirs.key);
        let mut edits = Vec::new();
        if ours.format() == Format::Standard && theirs.format() != Format::Standard {
            edits.push((
                Edit::Reformat(
                    own,
                    theirs.play.scoring().unwrap_or_default(),
                    theirs.throwers.clone(),
                ),
                format!("now taken for {}", theirs.format()),
            ));
        }
        if let (None, Some(pattern)) = (&library[key].details.pattern, &incoming.details.pattern) {
            edits.push((
                Edit::SetPattern(pattern.clone()),
                format!("now has its pattern, \"{pattern}\""),
            ));
        }
        if edits.is_empty() || !is_from_this_source || library.shelf(key) == Shelf::Bin {
            return false;
        }
        for (edit, words) in edits {
            if self.editable(library, key).apply(edit).is_ok() {
                self.remark(incoming, seat, words);
            }
        }
        let is_same = ours.play.to_string() == theirs.play.to_string();
        self.updated += usize::from(is_same);
        is_same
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
        let theirs = &incoming[seat];
        let ours = &library[key][own];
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
        self.remarks.iter().all(|remark| !remark.is_a_loss())
    }

    pub fn summary(&self) -> String {
        let skipped = self.remarks.iter().filter(|remark| remark.is_a_loss()).count();
        let Merge { format, added, updated, known, .. } = self;
        let added = counted(*added, "game");
        let revised = if self.revised > 0 {
            format!("; {} changed", counted(self.revised, "match"))
        } else {
            String::new()
        };
        format!(
            "{format}: {added} added, {updated} updated, {known} already here, {skipped} skipped{revised}"
        )
    }

    /// Whose games are added, and from when.
    pub fn arrivals(&self) -> Vec<String> {
        self.arrivals.lines()
    }

    /// Every one, in the order of the file.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.remarks.iter().map(Remark::to_string)
    }

    /// Those that need attention, and the rest. Many of a kind are one line.
    pub fn remarks_in_brief(&self) -> [Vec<String>; 2] {
        let (rest, pressing): (Vec<_>, Vec<_>) =
            grouped(&self.remarks).into_iter().partition(|&(weight, _)| weight == Weight::Aside);
        [pressing, rest].map(|lines| lines.into_iter().map(|(_, line)| line).collect())
    }

    /// What to keep for the next file with the same headers.
    pub fn readings(&self) -> &[KeptReading] {
        &self.readings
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
