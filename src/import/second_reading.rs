//! A file that is imported again with other answers corrects its first reading.

use std::collections::HashSet;

use super::Batch;
use crate::{
    series::{Series, SeriesId},
    store::{Library, Shelf},
};

/// The series that the batch's file gave when it was read another way, and that nobody has changed.
///
/// One wrong answer spoils the bowlers, the dates or the scores, and leaves the other two. A reading
/// that shares less is of other games, such as the next bowler's column.
pub fn misread(batch: &Batch, library: &Library) -> Vec<SeriesId> {
    let origin = batch.series.first().and_then(|series| series.origin);
    let options = &batch.options;
    let has_answers =
        !options.choices.is_empty() || options.date_order.is_some() || options.year.is_some();
    if origin.is_none() || !has_answers {
        return Vec::new();
    }
    let ids: HashSet<_> = batch.series.iter().map(|series| series.id).collect();
    let from_the_file = library.series.on(Shelf::Open).filter(|own| own.origin == origin);
    let earlier: Vec<&Series> = from_the_file
        .filter(|own| !ids.contains(&own.id) && library.series.is_as_first_saved(&own.id))
        .map(|own| &**own)
        .collect();
    let is_the_same_but_for = |spoilt: usize| {
        let theirs: HashSet<_> = batch.series.iter().flat_map(|own| facts(own, spoilt)).collect();
        let ours: HashSet<_> = earlier.iter().flat_map(|own| facts(own, spoilt)).collect();
        2 * ours.intersection(&theirs).count() > ours.len().min(theirs.len())
    };
    if (0..3).any(is_the_same_but_for) {
        earlier.iter().map(|own| own.id).collect()
    } else {
        Vec::new()
    }
}

/// Each game's bowler, date and score, with one of them left out.
fn facts(series: &Series, left_out: usize) -> impl Iterator<Item = [String; 3]> {
    series.seats().filter(|&seat| series[seat].has_begun()).map(move |seat| {
        let mut facts = [series.bowler(seat).key(), series.day(), series[seat].play.to_string()];
        facts[left_out].clear();
        facts
    })
}
