//! Which of a file's games are already in the library.
//!
//! A source key is a stem, such as bowler, date and event, and an occurrence. A row inserted in a
//! spreadsheet shifts the occurrences after it, so within a stem games are paired by their lines
//! first, and by their order last.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use super::{Batch, batch::GAMES_IN_A_SERIES, former_names::FormerNames};
use crate::{
    rules::{Game, Shot},
    series::{Entry, Play, Seat, Series, SeriesId},
    store::Library,
};

/// A game in the batch: its series' index, and its seat.
pub type Theirs = (usize, Seat);
pub type Ours = (SeriesId, Seat);

fn stem<'a>(entry: &'a Entry, former: &FormerNames) -> Option<Cow<'a, str>> {
    let key = &entry.source.as_ref()?.key;
    Some(former.key(key.rsplit_once('|').map_or(key, |(stem, _)| stem)))
}

fn side_by_side<'a>(a: &'a Game, b: &'a Game) -> impl Iterator<Item = (Shot, Shot)> + 'a {
    a.shots().filter_map(|shot| Some((shot, b.shot(shot.place())?)))
}

/// Whether two records could be of one game, with one of them knowing more.
pub fn agree(a: &Play, b: &Play) -> bool {
    match (a, b) {
        (Play::Bowled(a), Play::Bowled(b)) => {
            side_by_side(a, b).all(|(a, b)| a.count().zip(b.count()).is_none_or(|(a, b)| a == b))
        }
        _ => a.own_score().is_some_and(|score| b.own_score() == Some(score)),
    }
}

/// Whether `longer` is `shorter` with more throws.
pub fn carries_on(longer: &Play, shorter: &Play) -> bool {
    let (Play::Bowled(longer), Play::Bowled(shorter)) = (longer, shorter) else { return false };
    longer.shots().take(shorter.shots().count()).eq(shorter.shots())
}

/// How much a record knows: its throws, and then their pins.
pub fn detail(play: &Play) -> (usize, usize) {
    let Play::Bowled(game) = play else { return (0, 0) };
    let known = game.shots().filter(|shot| shot.count().is_some());
    (known.clone().count(), known.filter(|shot| shot.standing().is_some()).count())
}

/// Whether one is the other with a slip mended.
fn resemble(a: &Play, b: &Play) -> bool {
    let (Play::Bowled(a), Play::Bowled(b)) = (a, b) else { return false };
    let same = side_by_side(a, b).filter(|(a, b)| a.count() == b.count()).count();
    same >= 10 && same + 3 >= a.shots().count()
}

/// The games of one stem that have no partner yet.
#[derive(Default)]
struct Group {
    theirs: Vec<Theirs>,
    ours: Vec<Ours>,
}

impl Group {
    /// Moves each game that `partner` finds one for into `pairs`.
    fn pair_by(
        &mut self,
        pairs: &mut HashMap<Theirs, Ours>,
        mut partner: impl FnMut(Theirs) -> Option<Ours>,
    ) {
        let mut taken = HashSet::new();
        self.theirs.retain(|&game| {
            let Some(own) = partner(game) else { return true };
            taken.insert(own);
            pairs.insert(game, own);
            false
        });
        self.ours.retain(|own| !taken.contains(own));
    }
}

/// The stems that both the file and the library have games for, the library's oldest first.
fn groups(batch: &Batch, library: &Library, former: &FormerNames) -> Vec<Group> {
    let mut groups = HashMap::<_, Group>::new();
    for (at, series) in batch.series.iter().enumerate() {
        for (seat, stem) in
            series.seats().filter_map(|seat| Some((seat, stem(&series[seat], former)?)))
        {
            groups.entry(stem).or_default().theirs.push((at, seat));
        }
    }
    let mut keys: Vec<_> = library.series.all().map(|series| series.id).collect();
    keys.sort_by_key(|&key| library[key].chronology());
    for own in keys.iter().flat_map(|&key| library[key].seats().map(move |seat| (key, seat))) {
        let group = stem(&library[own.0][own.1], former).and_then(|stem| groups.get_mut(&stem));
        if let Some(group) = group {
            group.ours.push(own);
        }
    }
    groups.into_values().filter(|group| !group.ours.is_empty()).collect()
}

pub fn pair(batch: &Batch, library: &Library, former: &FormerNames) -> HashMap<Theirs, Ours> {
    let theirs = |(at, seat): Theirs| &batch.series[at][seat];
    let ours = |(key, seat): Ours| &library[key][seat];
    let mut groups = groups(batch, library, former);
    let mut pairs = HashMap::new();
    for group in &mut groups {
        let mut same_row: HashMap<_, _> = group
            .ours
            .iter()
            .filter_map(|&own| Some((ours(own).source.as_deref()?, own)))
            .collect();
        group.pair_by(&mut pairs, |game| same_row.remove(theirs(game).source.as_deref()?));
        let line = |own| ours(own).source.as_ref().map(|source| source.line.clone());
        let mut by_line = HashMap::<_, Vec<Ours>>::new();
        for &own in group.ours.iter().rev() {
            by_line.entry(line(own)).or_default().push(own);
        }
        group.pair_by(&mut pairs, |game| {
            by_line.get_mut(&Some(theirs(game).play.to_string()))?.pop()
        });
        for alike in [agree, resemble] {
            let mut nearby: Vec<_> = group.ours.iter().copied().take(GAMES_IN_A_SERIES).collect();
            group.pair_by(&mut pairs, |game| {
                let at =
                    nearby.iter().position(|&own| alike(&theirs(game).play, &ours(own).play))?;
                Some(nearby.remove(at))
            });
        }
    }
    // What is left differs outright. In a newer copy of the same history those are corrections. A
    // file that mostly differs is another outing that day, where an equal score is chance.
    let by_order = groups.iter().flat_map(|g| g.theirs.iter().copied().zip(g.ours.iter().copied()));
    let differing: Vec<_> = by_order.collect();
    if batch.has_ids || differing.len() <= pairs.len() {
        pairs.extend(differing);
    } else {
        let other_outings: HashSet<_> = differing.iter().map(|&((at, _), _)| at).collect();
        pairs.retain(|(at, _), _| !other_outings.contains(at));
    }
    if !batch.has_ids {
        doubt_undated_totals(&mut pairs, batch, library);
    }

    for (at, series) in batch.series.iter().enumerate().filter(|(_, own)| !library.is_draft(own.id))
    {
        for seat in series.seats().filter(|&seat| series[seat].source.is_some()) {
            if let Some(own) = same_seat(series, seat, &library[series.id]) {
                pairs.entry((at, seat)).or_insert((series.id, own));
            }
        }
    }
    pairs
}

/// Totals without a date are often equal by chance. They are the same games only if most of the
/// file's are here, or most of those in the series that they were found in are in the file.
fn doubt_undated_totals(pairs: &mut HashMap<Theirs, Ours>, batch: &Batch, library: &Library) {
    let is_bare = |series: &Series, seat: Seat| {
        series.date.is_none() && matches!(series[seat].play, Play::Total(..))
    };
    let bare_in = |series: &Series| series.seats().filter(|&seat| is_bare(series, seat)).count();
    let paired = pairs.iter().filter(|&(&(at, seat), _)| is_bare(&batch.series[at], seat));
    let homes: HashSet<_> = paired.clone().map(|(_, &(key, _))| key).collect();
    let theirs: usize = batch.series.iter().map(bare_in).sum();
    let ours = homes.iter().map(|&key| bare_in(&library[key])).sum();
    if paired.count() * 5 < theirs.min(ours) * 4 {
        pairs.retain(|&(at, seat), _| !is_bare(&batch.series[at], seat));
    }
}

/// A game's seat in another copy of its series, where the lineup may have changed.
fn same_seat(theirs: &Series, seat: Seat, ours: &Series) -> Option<Seat> {
    let likeness =
        |own: Seat| (ours[own].play == theirs[seat].play, ours.bowler(own).is(theirs.bowler(seat)));
    let scored = ours.seats_in(seat.game).filter(|&own| ours.has_score(own));
    scored.max_by_key(|&own| likeness(own)).filter(|&own| likeness(own) != (false, false))
}
