//! One outing: its bowlers, teams, turns, handicap and match.
//!
//! A [`Series`] has teams, a team has slots, and a slot has an [`Entry`] for each game, addressed
//! by a [`Seat`]. Open play is one team without a name. Once a series has been built, it changes
//! only through [`Series::apply`].

mod attendance;
mod averages;
mod bowler;
mod changes;
mod days;
mod edit;
mod entry;
mod gather;
mod id;
mod lanes;
mod league;
mod lineup;
mod moves;
mod needs;
mod paste;
mod points;
mod prospect;
mod result;
mod retyping;
mod score;
mod seat;
mod setup;
mod slips;
mod team;
mod throwers;
mod throws;
mod totals;
mod turn;
mod value_error;
mod words;

use std::ops::Index;

use jiff::{Timestamp, civil::Date};

pub use attendance::{Arrival, Attendance, Away};
use averages::Tonight;
pub use averages::{BETWEEN_SEASONS, Book, Books, Start};
pub use bowler::{Bag, Bowler, BowlerEdit, Hand};
pub use changes::Changes;
pub use days::days_between;
pub use edit::{Done, Edit, EditError};
pub use entry::{Entry, Format, Notes, Play, Source, parse_scoring};
pub use id::{Digest, RosterId, SeasonId, SeriesId};
pub use lanes::{Lane, Lanes, Side};
pub use league::{Basis, HandicapRule, League, Percent, Stakes};
pub use lineup::is_vacancy;
pub use moves::Shift;
pub use points::{Award, Outcome, Points, Ruling};
pub use prospect::Prospect;
pub use result::{Contest, MatchResult, Progress, Terms};
pub use retyping::look_alike;
pub use score::{Score, Tally};
pub use seat::{GameNumber, Seat, SlotId, TeamId, Week};
pub use setup::{Entrant, SetUp, TeamFormat, TeamSetUp};
pub use slips::Slip;
pub use team::{Slot, Team};
pub use throwers::Throwers;
pub use throws::Delivery;
pub use totals::Totals;
pub use turn::{Halt, Pace, Turn};
pub use value_error::ValueError;
pub use words::{describe, said};

use crate::{
    rules::Place,
    text::{Name, Note, listed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub id: SeriesId,
    /// The series that its file says it is a copy of.
    pub copy_of: Option<SeriesId>,
    /// The file that it was imported from, if that could be read in more than one way.
    pub origin: Option<Digest>,
    /// Orders the series of one day.
    pub created: Timestamp,
    pub date: Option<Date>,
    pub details: Details,
    pub league: League,
    pub fixture: Option<Fixture>,
    pub ruling: Option<Ruling>,
    /// Copied in at set-up, so that correcting an old game never changes a later match.
    averages: Vec<(Name, Book)>,
    /// Never empty.
    teams: Vec<Team>,
    tonight: Tonight,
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

/// The season and the week that a match counts in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub season: SeasonId,
    /// The season's name, for wherever the match is seen without it.
    pub label: Name,
    pub week: Week,
}

/// Sorts series from oldest to newest, those without a date first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chronology {
    date: Option<Date>,
    created: Timestamp,
    id: SeriesId,
}

impl Series {
    pub fn new(id: SeriesId, created: Timestamp, date: Option<Date>, mut teams: Vec<Team>) -> Self {
        if teams.is_empty() {
            teams.push(Team::new(None, Vec::new()));
        }
        let (details, league, fixture, ruling, averages, tonight) = Default::default();
        Series {
            id,
            copy_of: None,
            origin: None,
            created,
            date,
            details,
            league,
            fixture,
            ruling,
            averages,
            teams,
            tonight,
        }
    }

    /// The same outing with other teams.
    pub fn with_teams(self, teams: Vec<Team>) -> Series {
        let Series { teams, tonight, .. } = Series::new(self.id, self.created, self.date, teams);
        Series { teams, tonight, ..self }
    }

    pub fn teams(&self) -> &[Team] {
        &self.teams
    }

    pub fn team_ids(&self) -> impl DoubleEndedIterator<Item = TeamId> + Clone + use<> {
        TeamId::first(self.teams.len())
    }

    pub fn team(&self, team: TeamId) -> &Team {
        &self.teams[team.index()]
    }

    fn team_mut(&mut self, team: TeamId) -> &mut Team {
        self.tonight = Tonight::default();
        &mut self.teams[team.index()]
    }

    pub fn team_name(&self, team: TeamId) -> Name {
        self.team(team).name.clone().unwrap_or_else(|| Name::numbered("Team", team.index()))
    }

    /// The most games that any team has started.
    pub fn game_count(&self) -> usize {
        self.teams.iter().map(Team::game_count).max().unwrap_or(0)
    }

    /// How many games the league bowls or, if it does not say, how many have been started.
    pub fn games_in_a_match(&self) -> usize {
        self.league.games.map_or(self.game_count(), |games| games.get().into())
    }

    /// How many entries it has.
    pub fn size(&self) -> usize {
        self.teams.iter().map(|team| team.slots().len() * team.game_count()).sum()
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
        GameNumber::first(self.game_count())
    }

    /// Every entry's address, by game, team and bowling order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + '_ {
        self.games().flat_map(|game| self.seats_in(game))
    }

    pub fn seats_in(&self, game: GameNumber) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.team_ids().flat_map(move |team| self.lineup(team, game))
    }

    /// A seat in each slot: those of the first game.
    pub fn starters(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.seats_in(GameNumber::FIRST)
    }

    /// One team's seats in one game, in bowling order: none, if it has not started that game.
    pub fn lineup(&self, team: TeamId, game: GameNumber) -> impl Iterator<Item = Seat> + Clone {
        self.team(team).order(game).map(move |slot| Seat { game, team, slot })
    }

    /// The seats of every game in the slot of `seat`.
    pub fn row(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.team(seat.team).games().map(move |game| Seat { game, ..seat })
    }

    pub fn get(&self, seat: Seat) -> Option<&Entry> {
        self.teams.get(seat.team.index())?.get(seat.slot, seat.game)
    }

    fn entry_mut(&mut self, seat: Seat) -> &mut Entry {
        &mut self.team_mut(seat.team).slot_mut(seat.slot).games[seat.game.index()]
    }

    pub fn slot(&self, seat: Seat) -> &Slot {
        self.team(seat.team).slot(seat.slot)
    }

    /// Whose game it is: the bowler who started it, or the team in a Baker game.
    pub fn bowler(&self, seat: Seat) -> &Name {
        self[seat].throwers.stand_in().unwrap_or(&self.slot(seat).name)
    }

    /// Who makes the throw at `place`.
    pub fn thrower(&self, seat: Seat, place: Place) -> &Name {
        self[seat].throwers.at(place).unwrap_or(&self.slot(seat).name)
    }

    /// Every name that stands for a bowler, with repeats.
    pub fn bowlers(&self) -> impl Iterator<Item = &Name> {
        self.teams.iter().flat_map(Team::slots).flat_map(Slot::bowlers)
    }

    /// Whether a bowler or a Baker team has this name, or an average is kept under it.
    pub fn has_name(&self, name: &Name) -> bool {
        let rows = self.teams.iter().flat_map(Team::slots).map(|slot| &slot.name);
        let books = self.averages.iter().map(|(name, _)| name);
        rows.chain(self.bowlers()).chain(books).any(|own| own.is(name))
    }

    /// Whether there is one row on the sheet.
    pub fn is_solo(&self) -> bool {
        self.starters().nth(1).is_none()
    }

    /// Whether a throw or a total has been entered.
    pub fn has_begun(&self) -> bool {
        self.games_begun().next().is_some()
    }

    pub fn game_has_begun(&self, game: GameNumber) -> bool {
        self.teams.iter().any(|team| team.has_begun(game))
    }

    pub fn games_begun(&self) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + '_ {
        self.games().filter(|&game| self.game_has_begun(game))
    }

    /// Whether there is a score to show: a game begun, or an absence in one that others began.
    pub fn has_score(&self, seat: Seat) -> bool {
        match self[seat].play {
            Play::Away(Away::Absent | Away::Vacant) => self.game_has_begun(seat.game),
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

    pub fn is_match(&self) -> bool {
        self.teams.len() == 2
    }

    /// How much has been entered: its finished games, and then its throws.
    pub fn extent(&self) -> (usize, usize) {
        let entries = || self.seats().map(|seat| &self[seat]);
        let throws = entries().filter_map(Entry::game).map(|game| game.shots().count());
        (entries().filter_map(Entry::own_score).count(), throws.sum())
    }

    /// Whether every throw and total of an earlier version of the series is still in its place.
    pub fn has_every_score_of(&self, earlier: &Series) -> bool {
        let mut scored_seats = earlier.seats().filter(|&seat| earlier[seat].has_begun());
        scored_seats.all(|seat| {
            self.get(seat).is_some_and(|entry| entry.play.carries_on(&earlier[seat].play))
        })
    }

    pub fn chronology(&self) -> Chronology {
        Chronology { date: self.date, created: self.created, id: self.id }
    }

    /// The date, or words that say there is none.
    pub fn day(&self) -> String {
        self.date.map_or("no date".into(), |date| date.to_string())
    }

    /// `Pin Pals v Gutter Gang`.
    pub fn teams_in_words(&self) -> String {
        listed(self.team_ids().map(|team| self.team_name(team)), " v ")
    }

    /// The date, event, centre, lanes and pattern, as far as they are known.
    pub fn heading(&self) -> String {
        let Details { event, centre, pattern, lanes, uncounted, .. } = &self.details;
        let parts = [
            Some(self.day()),
            event.as_ref().map(Name::to_string),
            self.fixture.as_ref().map(|fixture| format!("week {}", fixture.week)),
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
        &self.slot(seat).games[seat.game.index()]
    }
}

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
