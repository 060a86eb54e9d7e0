//! Putting what a batch adds into the library.

use std::collections::HashSet;

use jiff::civil::Date;

use super::{
    Batch, Refusal,
    former_names::FormerNames,
    pairing::{Ours, agree, carries_on, detail, pair},
    rejoin::rejoin,
    report::{Arrivals, Remark, Weight, grouped},
    second_reading::misread,
    settlement::settle,
};
use crate::{
    series::{Edit, Seat, Series, SeriesId, Team},
    store::{Library, Shelf},
    text::{Name, counted},
};

/// What an import did.
#[derive(Default)]
pub struct Merge {
    /// Whoever was named for the games that name nobody, if they have any.
    pub importer: Option<Name>,
    format: &'static str,
    added: usize,
    updated: usize,
    /// How many of a season's matches have a new lineup, date or average.
    pub(super) revised: usize,
    known: usize,
    pub(super) skipped: usize,
    /// Those of the known that are in the bin.
    binned: usize,
    pub(super) remarks: Vec<Remark>,
    arrivals: Arrivals,
}

/// A game's date and bowler.
fn outing(series: &Series, seat: Seat) -> Option<(Date, String)> {
    series[seat].has_begun().then_some((series.date?, series.bowler(seat).key()))
}

/// Games in the bin count as known. A refusal leaves the library as it was.
pub fn merge(mut batch: Batch, library: &mut Library) -> Result<Merge, Refusal> {
    let former = FormerNames::of(library);
    former.update(&mut batch);
    let mut merge = Merge {
        importer: batch.importer().cloned(),
        format: batch.format,
        skipped: batch.skipped,
        remarks: std::mem::take(&mut batch.remarks),
        ..Merge::default()
    };
    let readings = std::mem::take(&mut batch.readings);
    match batch.options.season.as_ref().map(|season| season.id) {
        Some(season) => settle(batch, season, library, &mut merge)?,
        None => merge.take_all(batch, &former, library),
    }
    readings.into_iter().for_each(|reading| library.readings.put(reading));
    if merge.binned > 0 {
        merge.note(counted(merge.binned, "game"), "in the bin, from which Games can restore them");
    }
    if let (1.., Some(problem)) = (merge.added, library.series.unreadable().next()) {
        let text = "games in a save that cannot be read are not known, and may now be here twice";
        merge.note(problem.path.display(), text);
    }
    Ok(merge)
}

impl Merge {
    pub(super) fn note(&mut self, place: impl ToString, text: impl ToString) {
        self.remarks.push(Remark::new(Weight::Attention, place.to_string(), text));
    }

    fn remark(&mut self, weight: Weight, series: &Series, seat: Seat, text: impl ToString) {
        let place = format!("{}, {}, game {}", series.bowler(seat), series.heading(), seat.game);
        self.skipped += usize::from(weight == Weight::Loss);
        self.remarks.push(Remark::new(weight, place, text));
    }

    pub(super) fn count_arrival(&mut self, series: &Series, seat: Seat) {
        self.added += 1;
        self.arrivals.record(series, seat);
    }

    fn take_all(&mut self, batch: Batch, former: &FormerNames, library: &mut Library) {
        let misread = misread(&batch, library);
        misread.iter().for_each(|id| library.series.shelve(id, Shelf::Absent));
        if !misread.is_empty() {
            let text = "taken out: they came from this file when it was read another way";
            self.note(counted(misread.len(), "series"), text);
        }

        let mut pairs = pair(&batch, library, former);
        if batch.format == super::pinpal::FORMAT
            && let joined @ 1.. = rejoin(&batch, &pairs, library)
        {
            self.note(counted(joined, "night"), "joined into one series each");
            pairs = pair(&batch, library, former);
        }
        let paired: HashSet<_> = pairs.values().collect();
        let dates: HashSet<_> = batch.series.iter().map(|series| series.date).collect();
        let same_days = library.series.on(Shelf::Open).filter(|own| dates.contains(&own.date));
        let others: HashSet<_> = same_days
            .flat_map(|own| own.seats().map(move |seat| (own, seat)))
            .filter(|(own, seat)| !paired.contains(&(own.id, *seat)))
            .filter_map(|(own, seat)| outing(own, seat))
            .collect();
        for (at, series) in batch.series.into_iter().enumerate() {
            let sourced = series.seats().filter(|&seat| series[seat].source.is_some());
            let games: Vec<_> =
                sourced.map(|seat| (seat, pairs.get(&(at, seat)).copied())).collect();
            let doubled = |&&(seat, own): &&(Seat, Option<Ours>)| {
                own.is_none()
                    && outing(&series, seat).is_some_and(|outing| others.contains(&outing))
            };
            if let Some(&(seat, _)) = games.iter().find(doubled) {
                let text = "added beside other games of this bowler's that day: check that they are not the same";
                self.remark(Weight::Attention, &series, seat, text);
            }
            self.take(series, &games, library);
        }
    }

    /// `games` has the library's copy of each game.
    pub(super) fn take(
        &mut self,
        incoming: Series,
        games: &[(Seat, Option<Ours>)],
        library: &mut Library,
    ) {
        let twin = (!library.is_draft(incoming.id)).then_some(incoming.id);
        let homes = games.iter().filter_map(|(_, found)| Some(found.as_ref()?.0));
        let mut homes = homes.chain(twin).peekable();
        if homes.peek().is_none() {
            games.iter().for_each(|&(seat, _)| self.count_arrival(&incoming, seat));
            return library.series.put(incoming);
        }
        let mut home = homes.find(|id| library.series.get(id).is_some());
        for &(seat, found) in games {
            if let Some(own) = found {
                self.compare(&incoming, seat, library, own);
                continue;
            }
            // The bowler may have been renamed since: follow the slot's other games.
            let sibling = games.iter().find_map(|&(other, found)| {
                found.filter(|&(id, _)| {
                    Some(id) == home && Seat { game: seat.game, ..other } == seat
                })
            });
            let (named, at) = sibling.map_or((&incoming, seat), |(id, own)| (&library[id], own));
            let (team, bowler) = (named.team(at.team).name.clone(), named.slot(at).name.clone());
            let id = *home.get_or_insert_with(|| {
                let mut fresh =
                    incoming.clone().with_teams(vec![Team::awaiting(team.as_ref(), &bowler)]);
                (fresh.id, fresh.origin) = (SeriesId::random(&mut fastrand::Rng::new()), None);
                let id = fresh.id;
                library.series.draft(fresh);
                id
            });
            let entry = incoming[seat].clone().into();
            match library[id].edited([Edit::Import { team, bowler, game: seat.game, entry }]) {
                Ok(series) => {
                    library.series.put(series);
                    self.count_arrival(&incoming, seat);
                }
                Err(why) => self.remark(Weight::Loss, &incoming, seat, why),
            }
        }
    }

    /// Updates a game that the source has changed, unless it was corrected here.
    fn compare(&mut self, incoming: &Series, seat: Seat, library: &mut Library, (id, own): Ours) {
        let (theirs, ours) = (&incoming[seat], &library[id][own]);
        let (new, old) = (theirs.play.to_string(), ours.play.to_string());
        let imported = ours.source.as_ref().map(|source| &source.line);
        let is_binned = library.series.shelf(&id) == Shelf::Bin;
        let knows_less =
            agree(&theirs.play, &ours.play) && detail(&theirs.play) < detail(&ours.play);
        let has_throws = |play| detail(play).0 > 0;
        let is_as_imported =
            imported == Some(&old) && (has_throws(&theirs.play) || !has_throws(&ours.play));
        if new == old || imported == Some(&new) || knows_less || is_binned {
            self.known += 1;
            self.binned += usize::from(is_binned);
        } else if is_as_imported || imported.is_none() && carries_on(&theirs.play, &ours.play) {
            match library[id].edited([Edit::Reimport(own, theirs.play)]) {
                Ok(series) => {
                    library.series.put(series);
                    self.updated += 1;
                    self.remark(
                        Weight::Attention,
                        incoming,
                        seat,
                        format!("updated from {old} to {new}"),
                    );
                }
                Err(why) => self.remark(Weight::Loss, incoming, seat, why),
            }
        } else {
            let text = format!("kept as it is here, {old}; the file has {new}");
            self.remark(Weight::Attention, incoming, seat, text);
            self.known += 1;
        }
    }

    /// Whether every game in the file could be read.
    pub fn is_clean(&self) -> bool {
        self.remarks.iter().all(|remark| !remark.is_a_loss())
    }

    pub fn summary(&self) -> String {
        let Merge { format, added, updated, known, skipped, .. } = self;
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
}
