//! Building a series from games that come one at a time, as they do from a file.

use crate::{
    series::{Entry, GameNumber, Seat, Series, Slot, SlotId, Source, Team, TeamId, Throwers},
    text::Name,
};

impl Series {
    /// Puts an entry into a bowler's slot: at `game` if nothing has been bowled there, or else at
    /// the first later game where nothing has. The slot and its team are added if they are new.
    /// Returns the seat that the entry has taken.
    pub fn add_entry(
        &mut self,
        team_name: Option<&Name>,
        bowler: &Name,
        game: GameNumber,
        entry: Entry,
    ) -> Seat {
        let team_id = self.find_or_add_team(team_name, bowler);
        let team = self.team_mut(team_id);
        let slot = find_or_add_slot(team, bowler);

        let entries = &mut team.slot_mut(slot).games;
        let mut index = game.index();
        while entries.get(index).is_some_and(is_taken) {
            index += 1;
        }
        if entries.len() <= index {
            entries.resize_with(index + 1, Entry::sitting_out);
        }
        entries[index] = entry;

        team.pad_short_slots();
        team.set_turn(team.natural_turn());
        Seat { team: team_id, slot, game: GameNumber::from_index(index) }
    }

    /// Returns the team of this name. If there is none, one is added with `bowler` in it.
    fn find_or_add_team(&mut self, name: Option<&Name>, bowler: &Name) -> TeamId {
        let key = name.map(Name::key);
        let known =
            self.team_ids().find(|&team| self.team(team).name.as_ref().map(Name::key) == key);
        if let Some(team) = known {
            return team;
        }
        let added = TeamId::from_index(self.teams().len());
        self.teams_mut().push(Team::without_games(name, bowler));
        added
    }

    /// Gives each game that has a score, and no source yet, the one that `source_of` makes for it.
    pub fn with_sources(mut self, mut source_of: impl FnMut(&Series, Seat) -> Source) -> Series {
        let scored_seats: Vec<Seat> = self.seats().filter(|&seat| self.has_score(seat)).collect();
        for seat in scored_seats {
            let source = source_of(&self, seat);
            let entry = self.entry_mut(seat);
            if entry.source.is_none() {
                entry.source = Some(Box::new(source));
            }
        }
        self
    }

    /// Puts another entry in a seat that the series has.
    pub fn replace_entry(&mut self, seat: Seat, entry: Entry) {
        *self.entry_mut(seat) = entry;
        self.keep_turn_with_a_bowler(seat.team);
    }

    /// Puts an entry in a seat whose game may not have been started yet.
    pub fn fill_seat(&mut self, seat: Seat, mut entry: Entry) {
        while !self.team(seat.team).has_started(seat.game) {
            self.start_next_game_with_any_bye(seat.team);
        }
        // Whoever has taken the row over keeps it.
        if entry.throwers == Throwers::default() {
            entry.throwers = self[seat].throwers.clone();
        }
        self.replace_entry(seat, entry);
    }

    /// Returns the series without the rows and teams that take no part in any game.
    pub fn without_empty_rows(self) -> Series {
        let mut teams = Vec::new();
        for team in self.teams() {
            let slots: Vec<Slot> = team.slots().filter(|slot| takes_part(slot)).cloned().collect();
            if !slots.is_empty() {
                teams.push(team.with_slots(slots));
            }
        }
        self.with_teams(teams)
    }
}

fn find_or_add_slot(team: &mut Team, bowler: &Name) -> SlotId {
    match team.slot_ids().find(|&slot| team.slot(slot).name.is_same_as(bowler)) {
        Some(slot) => slot,
        None => team.add_slot(Slot::sitting_out(bowler)),
    }
}

/// Whether an entry has a score, or came from a file, so that no other may take its place.
fn is_taken(entry: &Entry) -> bool {
    entry.has_begun() || entry.source.is_some()
}

fn takes_part(slot: &Slot) -> bool {
    !slot.games.iter().all(Entry::is_sitting_out)
}
