//! Fitting a file's rows for one team into that team's lineup in a match that is here.
//!
//! A file never shortens a lineup. A newcomer takes a place that is free or that nobody has bowled
//! in, and takes a bowler's only if the user says so.

use super::finding::is_named;
use crate::{
    import::plan::games::{GameIn, games_of},
    series::{Away, Entry, Play, Series, Slot, SlotId, Team, TeamId},
    text::Name,
};

/// How the rows of a team in the file stand to the rows of that team here.
pub struct RowMatching {
    /// For each row of the file, in its order, the row here that is the same bowler's.
    rows_here: Vec<Option<SlotId>>,
    /// The rows here that the file lacks, and that nobody has bowled in.
    unbowled: Vec<SlotId>,
    /// The rows here that the file lacks, and that have scores.
    pub unmentioned: Vec<SlotId>,
}

/// One team of one series.
#[derive(Clone, Copy)]
pub struct TeamIn<'a> {
    pub series: &'a Series,
    pub team: TeamId,
}

impl<'a> TeamIn<'a> {
    pub fn get(self) -> &'a Team {
        self.series.team(self.team)
    }

    pub fn games_of_row(self, slot: SlotId) -> impl Iterator<Item = GameIn<'a>> {
        games_of(self.series)
            .filter(move |game| game.seat.team == self.team && game.seat.slot == slot)
    }

    /// Whether a row is this bowler's, in any game.
    fn is_row_of(self, slot: SlotId, bowler: &Name) -> bool {
        self.get().slot(slot).name.is_same_as(bowler)
            || self.games_of_row(slot).any(|game| is_named(game, bowler))
    }
}

impl RowMatching {
    pub fn new(in_file: &Team, here: TeamIn) -> RowMatching {
        let mut free: Vec<_> = here.get().slot_ids().collect();
        let mut rows_here = Vec::new();
        for row in in_file.slots() {
            let position = free.iter().position(|&slot| here.is_row_of(slot, &row.name));
            // A substitute between games has a row of their own in the file, and may share one here.
            let shared = || here.get().slot_ids().find(|&slot| is_substitute_in(here, slot, row));
            rows_here.push(position.map(|position| free.remove(position)).or_else(shared));
        }
        let (unmentioned, unbowled) = free
            .into_iter()
            .partition(|&slot| here.get().slot(slot).games.iter().any(Entry::has_begun));
        RowMatching { rows_here, unbowled, unmentioned }
    }

    /// The rows of the file whose bowlers have scores in the match already.
    pub fn known_rows(&self, here: &Team) -> Vec<SlotId> {
        let has_scores = |row: &SlotId| {
            let row_here = self.rows_here[row.index()];
            row_here.is_some_and(|slot| here.slot(slot).games.iter().any(Entry::has_begun))
        };
        SlotId::first(self.rows_here.len()).filter(has_scores).collect()
    }

    fn newcomers<'a>(&self, in_file: &'a Team) -> impl Iterator<Item = &'a Slot> {
        let rows = in_file.slots().zip(self.rows_here.clone());
        rows.filter(|(_, here)| here.is_none()).map(|(row, _)| row)
    }

    /// Whether the newcomers fit only in place of bowlers whom the file lacks.
    pub fn lacks_room(&self, in_file: &Team, here: &Team, places: usize) -> bool {
        let staying = here
            .slot_ids()
            .filter(|slot| !self.unbowled.contains(slot))
            .map(|slot| here.slot(slot));
        let has_newcomers = self.newcomers(in_file).next().is_some();
        let all: Vec<_> = staying.chain(self.newcomers(in_file)).collect();
        has_newcomers && !self.unmentioned.is_empty() && places_taken(&all) > places
    }

    /// Returns the team with the newcomers in it, as yet without their scores, and the row that each
    /// of the file's has there. With `replace`, they take the places of the unmentioned.
    pub fn line_up(
        &self,
        in_file: &Team,
        here: &Team,
        places: usize,
        replace: bool,
    ) -> (Team, Vec<SlotId>) {
        let mut slots: Vec<_> = here.slots().cloned().collect();
        let mut given_up = self.unbowled.clone();
        if replace {
            given_up.splice(..0, self.unmentioned.iter().copied());
        }
        given_up.reverse();

        let mut rows = Vec::new();
        for (row, row_here) in in_file.slots().zip(&self.rows_here) {
            if let Some(slot) = row_here {
                sit_out_as_in_file(&mut slots[slot.index()], row);
                rows.push(*slot);
                continue;
            }
            let is_full = places_taken(&slots.iter().chain([row]).collect::<Vec<_>>()) > places;
            if is_full && let Some(slot) = given_up.pop() {
                slots[slot.index()] = without_scores(row);
                rows.push(slot);
            } else {
                rows.push(SlotId::from_index(slots.len()));
                slots.push(without_scores(row));
            }
        }

        if is_every_row_once(&rows, slots.len()) && is_on_paper(here) {
            slots = rows.iter().map(|slot| slots[slot.index()].clone()).collect();
            rows = SlotId::first(slots.len()).collect();
        }
        (here.with_slots(slots), rows)
    }
}

/// Has a bowler sit out the games that the file says they do, if those were waiting for them here.
fn sit_out_as_in_file(here: &mut Slot, in_file: &Slot) {
    if !here.name.is_same_as(&in_file.name) {
        return;
    }
    for (entry, in_file) in here.games.iter_mut().zip(&in_file.games) {
        let is_waiting =
            !entry.has_begun() && !entry.is_away() && entry.throwers.stand_in().is_none();
        if is_waiting && in_file.is_sitting_out() {
            entry.play = Play::Away(Away::Out);
        }
    }
}

fn is_substitute_in(here: TeamIn, slot: SlotId, row: &Slot) -> bool {
    here.games_of_row(slot)
        .any(|game| game.entry().has_begun() && game.bowler().is_same_as(&row.name))
}

/// How many places some rows take up. A substitute between games shares one.
fn places_taken(rows: &[&Slot]) -> usize {
    let games = rows.iter().map(|row| row.games.len()).max().unwrap_or(0);
    let takes_part = |row: &Slot, game: usize| {
        row.games
            .get(game)
            .or(row.games.last())
            .is_some_and(|entry| entry.play != Play::Away(Away::Out))
    };
    (0..games)
        .map(|game| rows.iter().filter(|row| takes_part(row, game)).count())
        .max()
        .unwrap_or(0)
}

/// A row as it is before its scores are taken in.
fn without_scores(row: &Slot) -> Slot {
    let blank =
        |entry: &Entry| if entry.source.is_some() { Entry::default() } else { entry.clone() };
    Slot { name: row.name.clone(), games: row.games.iter().map(blank).collect() }
}

fn is_every_row_once(rows: &[SlotId], row_count: usize) -> bool {
    rows.len() == row_count && SlotId::first(row_count).all(|slot| rows.contains(&slot))
}

/// Whether nothing but a paper recap or a file says what order the team bowled in.
fn is_on_paper(team: &Team) -> bool {
    let has_throws = |entry: &Entry| entry.game().is_some_and(|game| !game.is_empty());
    team.orders().next().is_none() && !team.slots().flat_map(|slot| &slot.games).any(has_throws)
}

/// A team as it is before its scores are taken in.
pub fn without_any_scores(team: &Team) -> Team {
    team.with_slots(team.slots().map(without_scores).collect())
}
