//! Changes to a series' teams and slots.

use super::{EditError, Entry, Play, Seat, Series, Slot, Team};
use crate::{rules::Game, text::Name};

impl Series {
    /// Adds a slot to the end of a lineup, from the game that the team is on.
    pub fn add_bowler(&mut self, team: usize, name: Name) {
        let from = self.seat_in_play(self.up(team));
        self.reach(from);
        let side = &mut self.teams[team];
        let plays = |game| if game < from.game { Play::Out } else { Play::default() };
        let games = (0..side.games()).map(|game| plays(game).into()).collect();
        side.slots.push(Slot { name, games });
    }

    pub fn add_team(&mut self, team: Team) {
        self.teams.push(team);
    }

    pub fn name_team(&mut self, team: usize, name: Option<Name>) {
        self.teams[team].name = name;
    }

    pub fn name_slot(&mut self, seat: Seat, name: Name) {
        self.teams[seat.team].slots[seat.slot].name = name;
    }

    /// Removes a slot that has no score, and its team if that empties it.
    pub fn remove_slot(&mut self, seat: Seat) -> Result<(), EditError> {
        if self.slot(seat).games.iter().any(Entry::has_begun) {
            return Err(EditError::HasBowled(self.slot(seat).name.clone()));
        }
        match (self.teams.len(), &mut self.teams[seat.team]) {
            (1, Team { slots, .. }) if slots.len() == 1 => return Err(EditError::LastBowler),
            (_, Team { slots, .. }) if slots.len() == 1 => drop(self.teams.remove(seat.team)),
            (_, team) => {
                team.slots.remove(seat.slot);
                team.turn = team.natural_turn_in(team.turn.game);
            }
        }
        Ok(())
    }

    /// Swaps a slot, with its games, for the one above it.
    pub fn move_up(&mut self, seat: Seat) {
        let team = &mut self.teams[seat.team];
        team.slots.swap(seat.slot, seat.slot.saturating_sub(1));
        team.turn = team.natural_turn_in(team.turn.game);
    }

    /// Turns a team that has not bowled into one slot whose bowlers take frames in turn, or back.
    pub fn toggle_baker(&mut self, team: usize) -> Result<(), EditError> {
        let (name, side) = (self.team_name(team), &mut self.teams[team]);
        if side.slots.iter().flat_map(|slot| &slot.games).any(Entry::has_begun) {
            return Err(EditError::HasBowled(name));
        }
        let slots = match &side.slots[..] {
            [only] if only.games[0].is_baker() => {
                only.games[0].rotation.iter().cloned().map(Slot::new).collect()
            }
            slots => {
                let rotation = slots.iter().map(|slot| slot.name.clone()).collect();
                vec![Slot { name, games: vec![Entry { rotation, ..Entry::default() }] }]
            }
        };
        *side = Team::new(side.name.clone(), slots);
        Ok(())
    }

    /// Respells a bowler or a Baker team wherever the name stands.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        let book = self.book(from);
        self.set_book(from, Default::default());
        if self.book(to) == Default::default() {
            self.set_book(to, book);
        }
        for Slot { name, games } in self.teams.iter_mut().flat_map(|team| &mut team.slots) {
            let others =
                games.iter_mut().flat_map(|e| e.substitutes.values_mut().chain(&mut e.rotation));
            for name in others.chain([name]).filter(|name| name.is(from)) {
                *name = to.clone();
            }
        }
    }

    /// Puts an entry into a slot: at `game` if nothing has been bowled there, or else at the
    /// first later game where nothing has. The slot and its team are added if they are new.
    pub fn insert(
        &mut self,
        team: Option<&Name>,
        bowler: &Name,
        game: usize,
        entry: Entry,
    ) -> Seat {
        let same = |own: &Team| own.name.as_ref().map(Name::key) == team.map(Name::key);
        let newcomer = || Slot { name: bowler.clone(), games: vec![Play::Out.into()] };
        let at = self.teams.iter().position(same).unwrap_or_else(|| {
            self.teams.push(Team::new(team.cloned(), vec![newcomer()]));
            self.teams.len() - 1
        });
        let side = &mut self.teams[at];
        let slot = side.slots.iter().position(|slot| slot.name.is(bowler)).unwrap_or_else(|| {
            side.slots.push(newcomer());
            side.slots.len() - 1
        });
        let games = &mut side.slots[slot].games;
        let taken = |entry: &&Entry| entry.has_begun() || entry.source.is_some();
        let game = game + games.iter().skip(game).take_while(taken).count();
        games.resize_with(games.len().max(game + 1), || Play::Out.into());
        games[game] = entry;
        side.square_up();
        side.turn = side.natural_turn();
        Seat { game, team: at, slot }
    }

    /// The same lineups with nothing bowled and everybody present. Only with `formats` do slots
    /// keep their scoring format and vacancies.
    pub fn fresh_teams(&self, formats: bool) -> Vec<Team> {
        let fresh = |seat: Seat| {
            let first = &self[seat];
            let play = match first.play {
                Play::Vacant if formats => Play::Vacant,
                _ if formats => Play::Bowled(Game::new(self.scoring(seat))),
                _ => Play::default(),
            };
            let entry = Entry { play, rotation: first.rotation.clone(), ..Entry::default() };
            Slot { name: self.slot(seat).name.clone(), games: vec![entry] }
        };
        let team = |(at, team): (usize, &Team)| {
            Team::new(team.name.clone(), self.lineup(at, 0).map(fresh).collect())
        };
        self.teams.iter().enumerate().map(team).collect()
    }

    /// Takes the event, rules and, if nobody has bowled yet, the lineups of an earlier series.
    pub fn set_up_like(&mut self, earlier: &Series) {
        let super::Details { event, centre, pattern, lanes, .. } = earlier.details.clone();
        self.details = super::Details { event, centre, pattern, lanes, ..self.details.clone() };
        self.league = earlier.league;
        if !self.has_begun() {
            self.teams = earlier.fresh_teams(true);
            self.averages.clear();
        }
    }
}
