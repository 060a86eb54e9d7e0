//! Changes to who bowls, and in what order.

use crate::{
    rules::{FrameNumber, Place},
    series::{
        Arrival, Away, Bag, Book, EditError, Entry, Play, Seat, Series, Slot, SlotId, Throwers,
        is_vacancy,
    },
    text::Name,
};

impl Series {
    /// Adds a bowler to the team of `seat`, from that game on. One who is sitting the game out
    /// gets their row back.
    pub(in crate::series) fn join(&mut self, seat: Seat, name: &Name) -> Result<(), EditError> {
        let former_seat = self
            .lineup(seat.team, seat.game)
            .find(|&other| self.slot(other).name.is_same_as(name) && self[other].is_sitting_out());
        if let Some(former_seat) = former_seat {
            self.arrive(former_seat, Arrival::CatchUp);
            return Ok(());
        }

        let has_a_slot = !is_vacancy(name)
            && self.starters().any(|other| self.slot(other).name.is_same_as(name));
        if has_a_slot || self.is_bowling(name, seat) {
            return Err(EditError::SameName(name.clone()));
        }

        if self[seat].is_baker() {
            let mut order = self[seat].throwers.order().to_vec();
            order.push(name.clone());
            return self.set_baker_order(seat, order);
        }
        let mut games = vec![Entry::sitting_out(); seat.game.index()];
        games.push(Entry::from(Play::opening_for(name)));
        self.team_mut(seat.team).add_slot(Slot { name: name.clone(), games });
        self.keep_turn_with_a_bowler(seat.team);
        Ok(())
    }

    /// Whether `name` is among those who are finishing the game of `seat`, on any row.
    fn is_bowling(&self, name: &Name, seat: Seat) -> bool {
        self.seats_in(seat.game).any(|other| !self[other].is_away() && self.finishes(name, other))
    }

    /// Whether `name` has the row of `seat` at the end of its game, or is then in its Baker order.
    fn finishes(&self, name: &Name, seat: Seat) -> bool {
        let throwers = &self[seat].throwers;
        match throwers {
            Throwers::One { substitutes } => {
                substitutes.last().unwrap_or(&self.slot(seat).name).is_same_as(name)
            }
            Throwers::Baker { .. } => {
                throwers.order_in(FrameNumber::TENTH).iter().any(|bowler| bowler.is_same_as(name))
            }
        }
    }

    /// Takes a bowler out of the lineup. A slot that has a part in no other game goes altogether,
    /// and its team with it if that leaves nobody. Any other slot sits out from this game on.
    pub(in crate::series) fn withdraw(&mut self, seat: Seat) -> Result<(), EditError> {
        let is_in_another_game =
            self.row(seat).any(|other| other != seat && !self[other].is_sitting_out());
        if is_in_another_game || self[seat].has_begun() {
            return self.stand_down(seat, Away::Out);
        }
        if self.team(seat.team).slots().len() > 1 {
            self.team_mut(seat.team).remove_slot(seat.slot);
            return Ok(());
        }

        // The slot is its team's only one.
        if self.teams().len() == 1 {
            return Err(EditError::LastBowler);
        }
        if self.games_begun().any(|game| game != seat.game) {
            return self.stand_down(seat, Away::Out);
        }
        self.teams_mut().remove(seat.team.index());
        Ok(())
    }

    /// Swaps a bowler with the one before in this game's order.
    pub(super) fn bowl_earlier(&mut self, seat: Seat) -> Result<(), EditError> {
        let team = self.team(seat.team);
        let position = team.position(seat.slot, seat.game);
        if position == 0 {
            return Err(EditError::AlreadyFirst(self.bowler(seat).clone()));
        }
        let mut order: Vec<SlotId> = team.order(seat.game).collect();
        order.swap(position, position - 1);
        self.team_mut(seat.team).set_order(seat.game, order);
        if self.seat_up(seat.team).game == seat.game {
            self.move_turn_to_game_unless_past(seat.team, seat.game);
        }
        Ok(())
    }

    /// Has `bowler` take a row over from `place` on, unless they are bowling on another row.
    pub(super) fn substitute(
        &mut self,
        seat: Seat,
        place: Place,
        bowler: &Name,
    ) -> Result<(), EditError> {
        let is_on_this_row = self.slot(seat).name.is_same_as(bowler)
            || self[seat].throwers.takeovers().any(|name| name.is_same_as(bowler));
        if self.is_bowling(bowler, seat) && !is_on_this_row {
            return Err(EditError::SameName(bowler.clone()));
        }
        self.set_substitute(seat, place, bowler);
        Ok(())
    }

    /// Has `bowler` take a row over from `place` on, whoever else is bowling.
    pub(in crate::series) fn set_substitute(&mut self, seat: Seat, place: Place, bowler: &Name) {
        if self[seat].is_away() {
            self.arrive(seat, Arrival::CatchUp);
        }
        let planned_lines = self.planned_lines(seat);
        self.entry_mut(seat).throwers.substitutes_mut().remove(place);
        if !self.thrower(seat, place).is_same_as(bowler) {
            self.entry_mut(seat).throwers.substitutes_mut().insert(place, bowler.clone());
        }
        // The balls were those of the bowler who has been replaced.
        self.entry_mut(seat).equip(place, Bag::default());
        // So was a line for a throw that they will not now make.
        for (noted_at, noted_by) in planned_lines {
            if !self.thrower(seat, noted_at).is_same_as(&noted_by) {
                self.entry_mut(seat).lines.remove(noted_at);
            }
        }
    }

    /// Returns the throws that have a line but are yet to be made, each with its bowler.
    fn planned_lines(&self, seat: Seat) -> Vec<(Place, Name)> {
        let mut planned = Vec::new();
        for (place, _) in self[seat].lines.iter() {
            if self[seat].due().is_some_and(|due| due.place() <= place) {
                planned.push((place, self.thrower(seat, place).clone()));
            }
        }
        planned
    }

    /// Replaces a game's Baker order. An order can grow or shrink only until it has gone round.
    pub(in crate::series) fn set_baker_order(
        &mut self,
        seat: Seat,
        order: Vec<Name>,
    ) -> Result<(), EditError> {
        let entry = self.entry_mut(seat);
        let old_size = entry.throwers.order().len();
        let smaller_size = old_size.min(order.len());
        let has_gone_round =
            entry.last_frame_thrown().is_some_and(|frame| frame.index() >= smaller_size);
        if has_gone_round && order.len() != old_size {
            return Err(EditError::BakerUnderWay);
        }
        entry.throwers = Throwers::new(order, entry.throwers.substitutes().clone());
        Ok(())
    }

    /// Respells a bowler or a Baker team, unless that would give two bowlers one name.
    pub(super) fn rename(&mut self, from: &Name, to: &Name) -> Result<(), EditError> {
        if !from.is_same_as(to) && self.has_bowler(from) && self.has_bowler(to) {
            return Err(EditError::SameName(to.clone()));
        }
        self.respell(from, to);
        Ok(())
    }

    /// Puts `to` wherever `from` stands. The book goes with the name, unless `to` has one already.
    pub(in crate::series) fn respell(&mut self, from: &Name, to: &Name) {
        let book = self.book(from);
        self.set_book(from, Book::default());
        if self.book(to) == Book::default() {
            self.set_book(to, book);
        }
        for team in self.teams_mut() {
            for slot in team.slot_ids() {
                team.slot_mut(slot).respell(from, to);
            }
        }
    }
}
