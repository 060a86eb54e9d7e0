//! Changes to who bowls, and in what order.

use super::{Arrival, Away, Bag, Book, EditError, Entry, Play, Seat, Series, Slot, Throwers};
use crate::{
    rules::{FrameNumber, Place},
    text::Name,
};

/// What people call a slot that has no bowler. A series can have any number of those.
pub fn is_vacancy(name: &Name) -> bool {
    ["vacant", "vacancy"].contains(&name.key().as_str())
}

impl Series {
    /// A name for a bowler who gives none.
    pub fn unused_name(&self) -> Name {
        let mut names = (self.starters().count()..).map(|index| Name::numbered("Bowler", index));
        names.find(|name| !self.bowlers().any(|own| own.is(name))).unwrap_or(Name::unnamed_bowler())
    }

    /// Adds a bowler to the team of `seat`, from that game on.
    pub(super) fn join(&mut self, seat: Seat, name: Name) -> Result<(), EditError> {
        let returning = self.lineup(seat.team, seat.game).find(|&other| {
            self.slot(other).name.is(&name) && self[other].play == Play::Away(Away::Out)
        });
        if let Some(own) = returning {
            self.arrive(own, Arrival::CatchUp);
            return Ok(());
        }
        let has_a_slot = self.starters().any(|other| self.slot(other).name.is(&name));
        if has_a_slot && !is_vacancy(&name) || self.is_bowling(&name, seat) {
            return Err(EditError::SameName(name));
        }
        if self[seat].is_baker() {
            let order = [self[seat].throwers.order(), &[name]].concat();
            return self.set_baker_order(seat, order);
        }
        let play = if is_vacancy(&name) { Play::Away(Away::Vacant) } else { Play::default() };
        let mut games = vec![Entry::from(Play::Away(Away::Out)); seat.game.index()];
        games.push(play.into());
        self.team_mut(seat.team).add_slot(Slot { name, games });
        self.keep_turn_with_a_bowler(seat.team);
        Ok(())
    }

    /// Whether `name` is among those who are finishing the game of `seat`, on any row.
    fn is_bowling(&self, name: &Name, seat: Seat) -> bool {
        let finishes = |other: Seat| match &self[other].throwers {
            Throwers::One { substitutes } => {
                substitutes.last().unwrap_or(&self.slot(other).name).is(name)
            }
            baker => baker.order_in(FrameNumber::TENTH).iter().any(|own| own.is(name)),
        };
        self.seats_in(seat.game).any(|other| !self[other].is_away() && finishes(other))
    }

    /// A slot that has a part in no other game goes altogether, and its team with it if that
    /// leaves nobody. Any other sits out from this game on.
    pub(super) fn withdraw(&mut self, seat: Seat) -> Result<(), EditError> {
        let mut others = self.row(seat).filter(|&other| other != seat);
        let needed = others.any(|other| self[other].play != Play::Away(Away::Out));
        if needed || self[seat].has_begun() {
            return self.stand_down(seat, Away::Out);
        }
        if self.team(seat.team).slots().len() > 1 {
            self.team_mut(seat.team).remove_slot(seat.slot);
        } else if self.teams.len() == 1 {
            return Err(EditError::LastBowler);
        } else if self.games_begun().any(|game| game != seat.game) {
            return self.stand_down(seat, Away::Out);
        } else {
            self.teams.remove(seat.team.index());
        }
        Ok(())
    }

    pub(super) fn bowl_earlier(&mut self, seat: Seat) -> Result<(), EditError> {
        let team = self.team(seat.team);
        let place = team.position(seat.slot, seat.game);
        if place == 0 {
            return Err(EditError::AlreadyFirst(self.bowler(seat).clone()));
        }
        let mut order: Vec<_> = team.order(seat.game).collect();
        order.swap(place, place - 1);
        self.team_mut(seat.team).set_order(seat.game, order);
        if self.up(seat.team).game == seat.game {
            self.turn_to(seat.team, seat.game);
        }
        Ok(())
    }

    pub(super) fn substitute(
        &mut self,
        seat: Seat,
        place: Place,
        bowler: Name,
    ) -> Result<(), EditError> {
        let is_on_this_row = self.slot(seat).name.is(&bowler)
            || self[seat].throwers.takeovers().any(|name| name.is(&bowler));
        if self.is_bowling(&bowler, seat) && !is_on_this_row {
            return Err(EditError::SameName(bowler));
        }
        self.set_substitute(seat, place, bowler);
        Ok(())
    }

    pub(super) fn set_substitute(&mut self, seat: Seat, place: Place, bowler: Name) {
        if self[seat].is_away() {
            self.arrive(seat, Arrival::CatchUp);
        }
        self.entry_mut(seat).throwers.substitutes_mut().remove(place);
        if !self.thrower(seat, place).is(&bowler) {
            self.entry_mut(seat).throwers.substitutes_mut().insert(place, bowler);
        }
        // The balls were those of the bowler who has been replaced.
        self.entry_mut(seat).equip(place, Bag::default());
    }

    /// An order can grow or shrink only until it has gone round.
    pub(super) fn set_baker_order(
        &mut self,
        seat: Seat,
        order: Vec<Name>,
    ) -> Result<(), EditError> {
        let entry = &self[seat];
        let old = self[seat].throwers.order();
        let last = entry.game().and_then(|game| game.shots().last());
        let gone_round =
            last.is_some_and(|shot| shot.place().frame.index() >= old.len().min(order.len()));
        if gone_round && old.len() != order.len() {
            return Err(EditError::BakerUnderWay);
        }
        self.entry_mut(seat).throwers = Throwers::new(order, entry.throwers.substitutes().clone());
        Ok(())
    }

    /// Respells a bowler or a Baker team wherever the name stands.
    pub(super) fn rename(&mut self, from: &Name, to: &Name) -> Result<(), EditError> {
        let has = |name: &Name| self.bowlers().any(|other| other.is(name));
        if !from.is(to) && has(from) && has(to) {
            return Err(EditError::SameName(to.clone()));
        }
        self.respell(from, to);
        Ok(())
    }

    pub(super) fn respell(&mut self, from: &Name, to: &Name) {
        let book = self.book(from);
        self.set_book(from, Book::default());
        if self.book(to) == Book::default() {
            self.set_book(to, book);
        }
        for team in &mut self.teams {
            for slot in team.slot_ids() {
                let Slot { name, games } = team.slot_mut(slot);
                let others = games.iter_mut().flat_map(|entry| entry.throwers.names_mut());
                for name in others.chain([name]).filter(|name| name.is(from)) {
                    *name = to.clone();
                }
            }
        }
    }
}
