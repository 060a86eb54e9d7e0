//! One outing: its bowlers, teams, turns, handicap and match.
//!
//! A [`Series`] has teams, a team has a lineup of slots, and a slot has an [`Entry`] for each
//! game. Open play is one team without a name.

mod changes;
mod contest;
mod edit;
mod entry;
mod handicap;
mod id;
mod lanes;
mod lineup;
mod moves;
mod needs;
mod score;
mod turn;

use std::ops::{Index, IndexMut};

use jiff::{Timestamp, civil::Date};

pub use changes::{Changes, Spot};
pub use contest::{Prospect, Totals};
pub use edit::{Arrival, EditError};
pub use entry::{Entry, Format, Play, Source, parse_scoring};
pub use handicap::{Book, HandicapRule, League, Start, Tally};
pub use id::SeriesId;
pub use lanes::{Lane, Lanes, Side};
pub use moves::Shift;
pub use score::Score;
pub use turn::{Halt, Turn};

use crate::text::{Name, Note, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub id: SeriesId,
    /// The series that this one parted from, when both were changed at once.
    pub copy_of: Option<SeriesId>,
    /// Orders the series of one day.
    pub created: Timestamp,
    pub date: Option<Date>,
    pub details: Details,
    pub league: League,
    /// Copied in at set-up, so that correcting an old game never changes a later match.
    pub averages: Vec<(Name, Book)>,
    /// Never empty.
    teams: Vec<Team>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub event: Option<Name>,
    pub centre: Option<Name>,
    pub pattern: Option<Name>,
    pub lanes: Option<Lanes>,
    pub note: Option<Note>,
    /// Bumpers or drills: kept out of statistics and averages.
    pub uncounted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Option<Name>,
    /// Never empty, and every slot has as many games as the others, at least one.
    slots: Vec<Slot>,
    turn: Turn,
}

/// A place in a lineup. In a Baker game it bears the team's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub name: Name,
    pub games: Vec<Entry>,
}

/// The address of an [`Entry`]. Each part counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat {
    pub game: usize,
    pub team: usize,
    pub slot: usize,
}

impl Slot {
    pub fn new(name: Name) -> Slot {
        Slot { name, games: vec![Entry::default()] }
    }
}

impl Team {
    /// A team of `slots`, in which those with fewer games than the rest sit the others out.
    pub fn new(name: Option<Name>, mut slots: Vec<Slot>) -> Team {
        if slots.is_empty() {
            slots.push(Slot::new(Name::numbered("Bowler", 0)));
        }
        let mut team = Team { name, slots, turn: Turn::default() };
        team.square_up();
        team.turn = team.natural_turn();
        team
    }

    fn square_up(&mut self) {
        let games = self.slots.iter().map(|slot| slot.games.len()).max().unwrap_or(0);
        for slot in &mut self.slots {
            let filler = || if games == 0 { Entry::default() } else { Play::Out.into() };
            slot.games.resize_with(games.max(1), filler);
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn games(&self) -> usize {
        self.slots[0].games.len()
    }

    fn entries(&self, game: usize) -> impl Iterator<Item = &Entry> + Clone {
        self.slots.iter().filter_map(move |slot| slot.games.get(game))
    }
}

impl Series {
    pub fn new(id: SeriesId, created: Timestamp, date: Option<Date>, mut teams: Vec<Team>) -> Self {
        if teams.is_empty() {
            teams.push(Team::new(None, Vec::new()));
        }
        let (details, league, averages) = Default::default();
        Series { id, copy_of: None, created, date, details, league, averages, teams }
    }

    /// The same outing with other teams.
    pub fn with_teams(self, teams: Vec<Team>) -> Series {
        Series { teams: Series::new(self.id, self.created, self.date, teams).teams, ..self }
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    pub fn team_name(&self, team: usize) -> Name {
        self.teams[team].name.clone().unwrap_or_else(|| Name::numbered("Team", team))
    }

    /// The most games that any team has started.
    pub fn games(&self) -> usize {
        self.teams.iter().map(Team::games).max().unwrap_or(0)
    }

    /// Every entry's address, in order of game and lineup.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + '_ {
        (0..self.games()).flat_map(|game| self.seats_in(game))
    }

    pub fn seats_in(&self, game: usize) -> impl Iterator<Item = Seat> + Clone + '_ {
        (0..self.teams.len()).flat_map(move |team| self.lineup(team, game))
    }

    /// One team's seats in one game: none, if it has not started that game.
    pub fn lineup(&self, team: usize, game: usize) -> impl Iterator<Item = Seat> + Clone + use<> {
        let started = self.teams.get(team).filter(|team| game < team.games());
        (0..started.map_or(0, |team| team.slots.len())).map(move |slot| Seat { game, team, slot })
    }

    /// The seats of every game in the slot of `seat`.
    pub fn row(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.teams[seat.team].games()).map(move |game| Seat { game, ..seat })
    }

    pub fn get(&self, seat: Seat) -> Option<&Entry> {
        self.teams.get(seat.team)?.slots.get(seat.slot)?.games.get(seat.game)
    }

    pub fn slot(&self, seat: Seat) -> &Slot {
        &self.teams[seat.team].slots[seat.slot]
    }

    /// Whose game it is: the bowler who started it, or the team in a Baker game.
    pub fn bowler(&self, seat: Seat) -> &Name {
        self[seat].substitutes.at_start().unwrap_or(&self.slot(seat).name)
    }

    /// Who makes the throw at `place`.
    pub fn thrower(&self, seat: Seat, place: crate::rules::Place) -> &Name {
        self[seat].thrower(place).unwrap_or(&self.slot(seat).name)
    }

    /// Every name that stands for a bowler, with repeats.
    pub fn bowlers(&self) -> impl Iterator<Item = &Name> {
        self.teams.iter().flat_map(|team| &team.slots).flat_map(|slot| {
            let own = slot.games.iter().any(|e| !e.is_baker() && e.play != Play::Vacant);
            let others = slot.games.iter().flat_map(|e| e.substitutes.values().chain(&e.rotation));
            own.then_some(&slot.name).into_iter().chain(others)
        })
    }

    /// Whether a throw or a total has been entered.
    pub fn has_begun(&self) -> bool {
        (0..self.games()).any(|game| self.game_has_begun(game))
    }

    pub fn game_has_begun(&self, game: usize) -> bool {
        self.teams.iter().any(|team| team.entries(game).any(Entry::has_begun))
    }

    /// Whether there is a score to show: a game begun, or an absence in one that others began.
    pub fn has_score(&self, seat: Seat) -> bool {
        match self[seat].play {
            Play::Absent | Play::Vacant => self.game_has_begun(seat.game),
            _ => self[seat].has_begun(),
        }
    }

    /// Whether somebody has begun a game and is still bowling it.
    pub fn is_under_way(&self) -> bool {
        self.seats().any(|seat| self[seat].has_begun() && self[seat].due().is_some())
    }

    /// Whether teams or handicap are in play, as opposed to friends keeping score.
    pub fn is_league(&self) -> bool {
        self.teams.len() > 1 || self.teams[0].name.is_some() || self.league.handicap.is_some()
    }

    /// Sorts series from oldest to newest, those without a date first.
    pub fn order(&self) -> (Option<Date>, Timestamp, SeriesId) {
        (self.date, self.created, self.id)
    }

    /// The date, or words that say there is none.
    pub fn day(&self) -> String {
        self.date.map_or("no date".into(), |date| date.to_string())
    }

    /// The date, event, centre, lanes and pattern, as far as they are known.
    pub fn heading(&self) -> String {
        let Details { event, centre, pattern, lanes, uncounted, .. } = &self.details;
        let parts = [
            Some(self.day()),
            event.as_ref().map(Name::to_string),
            centre.as_ref().map(Name::to_string),
            lanes.map(Lanes::label),
            pattern.as_ref().map(Name::to_string),
            uncounted.then(|| "does not count".into()),
        ];
        listed(parts.into_iter().flatten(), " · ")
    }
}

impl Index<Seat> for Series {
    type Output = Entry;

    fn index(&self, seat: Seat) -> &Entry {
        &self.slot(seat).games[seat.game]
    }
}

impl IndexMut<Seat> for Series {
    fn index_mut(&mut self, seat: Seat) -> &mut Entry {
        &mut self.teams[seat.team].slots[seat.slot].games[seat.game]
    }
}

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod tests;
