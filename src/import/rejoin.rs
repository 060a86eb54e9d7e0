//! Games that a source keeps as one series, and that are here as several, are joined again.

use std::collections::{BTreeSet, HashMap};

use super::{
    Batch,
    pairing::{Ours, Theirs},
};
use crate::{
    series::{Entry, Team},
    store::{Library, Shelf},
};

/// Only series that have no other games are joined. Returns how many are left.
pub fn rejoin(batch: &Batch, pairs: &HashMap<Theirs, Ours>, library: &mut Library) -> usize {
    let mut joined = 0;
    for (at, theirs) in batch.series.iter().enumerate() {
        let games = theirs.seats().filter_map(|seat| Some((seat, *pairs.get(&(at, seat))?)));
        let games: Vec<_> = games.filter(|(_, (id, _))| library.series.get(id).is_some()).collect();
        let homes: BTreeSet<_> = games.iter().map(|&(_, (id, _))| id).collect();
        let begun = homes.iter().map(|&id| &library[id]);
        let begun = begun.map(|own| own.seats().filter(|&seat| own[seat].has_begun()).count());
        if homes.len() < 2 || begun.sum::<usize>() != games.len() {
            continue;
        }
        let (first, seat) = games[0].1;
        let bowler = library[first].bowler(seat).clone();
        let mut whole = (*library[first]).clone().with_teams(vec![Team::awaiting(None, &bowler)]);
        whole.details.pattern = theirs.details.pattern.clone();
        for (seat, (id, own)) in games {
            let pattern =
                library[id].pattern(own).filter(|&own| whole.details.pattern.as_ref() != Some(own));
            let entry = Entry { pattern: pattern.cloned(), ..library[id][own].clone() };
            whole.gather(None, library[id].bowler(own), seat.game, entry);
        }
        homes.iter().for_each(|id| library.series.shelve(id, Shelf::Absent));
        library.series.put(whole);
        joined += 1;
    }
    joined
}
