//! Building a series from games that come one at a time, as they do from a file.

use super::{
    Away, Details, Entry, GameNumber, Play, Seat, Series, Slot, Source, Team, TeamId, Throwers,
};
use crate::text::Name;

impl Team {
    /// A team whose one bowler has no games yet.
    pub fn awaiting(name: Option<&Name>, bowler: &Name) -> Team {
        Team::new(name.cloned(), vec![Slot::awaiting(bowler)])
    }

    /// The same team with other rows. Its bowling orders stay if there are as many rows as before.
    pub fn with_slots(&self, slots: Vec<Slot>) -> Team {
        if slots.iter().eq(self.slots()) {
            return self.clone();
        }
        let mut team = Team::new(self.name.clone(), slots);
        team.roster = self.roster;
        for (game, order) in self.orders() {
            if let Some(ordered) = team.clone().with_order(game, order.to_vec()) {
                team = ordered;
            }
        }
        team
    }
}

impl Slot {
    fn awaiting(bowler: &Name) -> Slot {
        Slot { name: bowler.clone(), games: vec![Play::Away(Away::Out).into()] }
    }
}

impl Series {
    /// Puts an entry into a slot: at `game` if nothing has been bowled there, or else at the
    /// first later game where nothing has. The slot and its team are added if they are new.
    /// Returns the seat that it has taken.
    pub fn gather(
        &mut self,
        team: Option<&Name>,
        bowler: &Name,
        game: GameNumber,
        entry: Entry,
    ) -> Seat {
        let same = |own: &Team| own.name.as_ref().map(Name::key) == team.map(Name::key);
        let at = self.teams.iter().position(same).unwrap_or_else(|| {
            self.teams.push(Team::awaiting(team, bowler));
            self.teams.len() - 1
        });
        let team_id = TeamId::at(at);
        let team = self.team_mut(team_id);
        let known = team.slot_ids().find(|&slot| team.slot(slot).name.is(bowler));
        let slot = known.unwrap_or_else(|| team.add_slot(Slot::awaiting(bowler)));
        let games = &mut team.slot_mut(slot).games;
        let taken = |entry: &&Entry| entry.has_begun() || entry.source.is_some();
        let at = game.index() + games.iter().skip(game.index()).take_while(taken).count();
        games.resize_with(games.len().max(at + 1), || Play::Away(Away::Out).into());
        games[at] = entry;
        team.square_up();
        team.turn = team.natural_turn();
        Seat { team: team_id, slot, game: GameNumber::at(at) }
    }

    /// Gives each game that has a score, and no source yet, the one that `source` makes for it.
    pub fn with_sources(mut self, mut source: impl FnMut(&Series, Seat) -> Source) -> Series {
        for seat in self.seats().filter(|&seat| self.has_score(seat)).collect::<Vec<_>>() {
            let made = source(&self, seat);
            self.entry_mut(seat).source.get_or_insert(made.into());
        }
        self
    }

    /// Puts another entry in a seat that the series has.
    pub fn replace_entry(&mut self, seat: Seat, entry: Entry) {
        let play = entry.play;
        *self.entry_mut(seat) = entry;
        self.set_play(seat, play);
    }

    /// Puts an entry in a seat whose game may not have been started yet.
    pub fn fill_seat(&mut self, seat: Seat, mut entry: Entry) {
        while !self.team(seat.team).has_started(seat.game) {
            self.start_game(seat.team);
        }
        // Whoever has taken the row over keeps it.
        if entry.throwers == Throwers::default() {
            entry.throwers = self[seat].throwers.clone();
        }
        self.replace_entry(seat, entry);
    }

    /// The series without the rows and teams that take no part in any game.
    pub fn without_empty_rows(self) -> Series {
        let takes_part =
            |slot: &&Slot| slot.games.iter().any(|entry| entry.play != Play::Away(Away::Out));
        let mut teams = Vec::new();
        for team in self.teams() {
            let slots: Vec<_> = team.slots().filter(takes_part).cloned().collect();
            if !slots.is_empty() {
                teams.push(team.with_slots(slots));
            }
        }
        self.with_teams(teams)
    }
}

impl Details {
    /// Takes from `other` whatever is not known here, apart from the event.
    pub fn fill_from(&mut self, other: &Details) {
        self.centre = self.centre.take().or_else(|| other.centre.clone());
        self.pattern = self.pattern.take().or_else(|| other.pattern.clone());
        self.note = self.note.take().or_else(|| other.note.clone());
        self.lanes = self.lanes.or(other.lanes);
    }
}
