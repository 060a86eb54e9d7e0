//! Finding one's way around a series: its teams, games and seats, and who bowls in each.

use std::ops::Index;

use crate::{
    rules::{FrameNumber, Place, Scoring},
    series::{Entry, GameNumber, Seat, Series, Slot, Team, TeamId},
    text::Name,
};

/// Its teams and games.
impl Series {
    pub fn team_ids(&self) -> impl DoubleEndedIterator<Item = TeamId> + Clone + use<> {
        TeamId::first(self.teams().len())
    }

    pub fn team(&self, team: TeamId) -> &Team {
        &self.teams()[team.index()]
    }

    pub(in crate::series) fn team_mut(&mut self, team: TeamId) -> &mut Team {
        &mut self.teams_mut()[team.index()]
    }

    /// Returns the most games that any team has started.
    pub fn game_count(&self) -> usize {
        self.teams().iter().map(Team::game_count).max().unwrap_or(0)
    }

    /// Returns each game that any team has started.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
        GameNumber::first(self.game_count())
    }

    /// Returns how many games the league bowls or, if it does not say, how many have been started.
    pub fn games_in_a_match(&self) -> usize {
        match self.league().games {
            Some(games) => games.get().into(),
            None => self.game_count(),
        }
    }

    /// Whether the league bowls no more games after this one.
    pub fn is_last_game(&self, game: GameNumber) -> bool {
        self.league().games.is_some_and(|games| game.number() >= games.get().into())
    }

    /// Whether the league has a fixed number of games, and this one is not the last of them.
    pub(in crate::series) fn has_scheduled_game_after(&self, game: GameNumber) -> bool {
        self.league().games.is_some() && !self.is_last_game(game)
    }

    /// Whether a game is one of those that the league bowls, and not an extra one.
    pub fn is_scheduled(&self, game: GameNumber) -> bool {
        game.previous().is_none_or(|previous| !self.is_last_game(previous))
    }
}

/// Its seats, and what is in them.
impl Series {
    /// Returns how many entries it has.
    pub fn entry_count(&self) -> usize {
        self.teams().iter().map(|team| team.slots().len() * team.game_count()).sum()
    }

    /// Returns every entry's address, by game, team and bowling order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + '_ {
        self.games().flat_map(|game| self.seats_in(game))
    }

    /// Returns the seats of one game, by team and bowling order.
    pub fn seats_in(&self, game: GameNumber) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.team_ids().flat_map(move |team| self.lineup(team, game))
    }

    /// Returns the seats of the first game, which is one seat in each slot.
    pub fn starters(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.seats_in(GameNumber::FIRST)
    }

    /// Returns one team's seats in one game, in bowling order. There are none if the team has not
    /// started that game.
    pub fn lineup(&self, team: TeamId, game: GameNumber) -> impl Iterator<Item = Seat> + Clone {
        self.team(team).order(game).map(move |slot| Seat { game, team, slot })
    }

    /// Counts the places in a team's lineup for one game. A row that sits it out has none.
    pub fn places(&self, team: TeamId, game: GameNumber) -> usize {
        self.lineup(team, game).filter(|&seat| !self[seat].is_sitting_out()).count()
    }

    /// Returns the seats of every game in the slot of `seat`.
    pub fn row(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        self.team(seat.team).games().map(move |game| Seat { game, ..seat })
    }

    pub fn get(&self, seat: Seat) -> Option<&Entry> {
        self.teams().get(seat.team.index())?.get(seat.slot, seat.game)
    }

    pub(in crate::series) fn entry_mut(&mut self, seat: Seat) -> &mut Entry {
        &mut self.slot_mut(seat).games[seat.game.index()]
    }

    pub fn slot(&self, seat: Seat) -> &Slot {
        self.team(seat.team).slot(seat.slot)
    }

    pub(in crate::series) fn slot_mut(&mut self, seat: Seat) -> &mut Slot {
        self.team_mut(seat.team).slot_mut(seat.slot)
    }

    /// Returns the scoring that the slot was last bowling with, as of the game of `seat`.
    pub fn scoring(&self, seat: Seat) -> Scoring {
        let games_so_far = self.slot(seat).games.iter().take(seat.game.number());
        games_so_far.rev().find_map(|entry| entry.play.scoring()).unwrap_or_default()
    }

    /// Returns the oil pattern that a game was bowled on.
    pub fn pattern(&self, seat: Seat) -> Option<&Name> {
        self[seat].pattern.as_ref().or(self.details().pattern.as_ref())
    }
}

/// Its bowlers.
impl Series {
    /// Returns whose game it is: the bowler who started it, or the team in a Baker game.
    pub fn bowler(&self, seat: Seat) -> &Name {
        self[seat].throwers.stand_in().unwrap_or(&self.slot(seat).name)
    }

    /// Returns who makes the throw at `place`.
    pub fn thrower(&self, seat: Seat, place: Place) -> &Name {
        self[seat].throwers.at(place).unwrap_or(&self.slot(seat).name)
    }

    /// Returns whose frame it is: the bowler who starts it, or the team in a Baker game.
    pub fn bowler_of_frame(&self, seat: Seat, frame: FrameNumber) -> &Name {
        if self[seat].is_baker() {
            self.bowler(seat)
        } else {
            self.thrower(seat, Place::first_in(frame))
        }
    }

    /// Returns every name that stands for a bowler, with repeats.
    pub fn bowlers(&self) -> impl Iterator<Item = &Name> {
        self.teams().iter().flat_map(Team::slots).flat_map(Slot::bowlers)
    }

    pub fn has_bowler(&self, name: &Name) -> bool {
        self.bowlers().any(|bowler| bowler.is_same_as(name))
    }

    /// Whether a bowler or a Baker team has this name, or an average is kept under it.
    pub fn has_name(&self, name: &Name) -> bool {
        self.teams().iter().flat_map(Team::slots).any(|slot| slot.name.is_same_as(name))
            || self.has_bowler(name)
            || self.books().iter().any(|(bowler, _)| bowler.is_same_as(name))
    }

    /// Returns a name such as `Bowler 3`, for a bowler who gives none.
    pub fn unused_name(&self) -> Name {
        let row_count = self.starters().count();
        let mut candidates = (row_count..).map(|index| Name::numbered("Bowler", index));
        candidates.find(|name| !self.has_bowler(name)).unwrap_or_else(Name::unnamed_bowler)
    }
}

impl Index<Seat> for Series {
    type Output = Entry;

    fn index(&self, seat: Seat) -> &Entry {
        &self.slot(seat).games[seat.game.index()]
    }
}
