//! What a lineup that is typed again means for a team that has already bowled.
//!
//! A name that the team has keeps its slot, wherever it now stands. A new name in place of an old
//! one either mends its spelling in every game, or is another bowler from this game on.

use super::{EditError, Progress, Seat, Series, SlotId, TeamFormat, TeamId, TeamSetUp};
use crate::{rules::Place, text::Name};

/// Whether the name typed in a place is for a slot.
type Fits<'a> = &'a dyn Fn(usize, &Name, SlotId) -> bool;

/// Whether one is the other with something added, or with a slip mended.
pub fn look_alike(old: &Name, new: &Name) -> bool {
    let [old, new] = [old, new].map(|name| name.key().chars().collect::<Vec<_>>());
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let shared = same_start + same_end;
    shared >= old.len().min(new.len()) || shared >= 3 && shared + 2 >= old.len().max(new.len())
}

fn names(lineup: &TeamSetUp) -> Vec<Name> {
    lineup.entrants().map(|entrant| entrant.name.clone()).collect()
}

impl Series {
    /// Whether `new`, typed over `old`, is the same person. It is if `old` has thrown; but between
    /// the games of a league, where bowlers are swapped, only if the names look alike.
    pub(super) fn is_respelling(&self, old: &Name, new: &Name) -> bool {
        let has_a_part = |seat: Seat| {
            self.bowler(seat).is(old) || self[seat].throwers.names().any(|name| name.is(old))
        };
        let Some(last) =
            self.seats().filter(|&seat| self[seat].has_begun() && has_a_part(seat)).last()
        else {
            return old.is(new);
        };
        let may_be_swapped =
            self.is_league() && self.game_in_play(last.team) > last.game && !old.is_made_up();
        old.is(new)
            || !self.bowlers().any(|name| name.is(new)) && (!may_be_swapped || look_alike(old, new))
    }

    /// Changes a team that has bowled, from the game that it is on.
    pub(super) fn change_team(
        &mut self,
        team: TeamId,
        had: &TeamSetUp,
        wanted: &TeamSetUp,
    ) -> Result<(), EditError> {
        if wanted.format != had.format {
            return Err(EditError::HasBowled(self.team_name(team)));
        }
        self.team_mut(team).rename(wanted.name.clone());
        let (mut olds, news) = (names(had), names(wanted));
        for (old, new) in olds.iter_mut().zip(&wanted.places) {
            let Some(new) = new.as_ref().map(|entrant| &entrant.name) else { continue };
            let has_moved = !old.is(new) && news.iter().any(|name| name.is(old));
            if old != new && !has_moved && self.is_respelling(old, new) {
                self.respell(&std::mem::replace(old, new.clone()), new);
            }
        }
        let seat = Seat { game: self.game_in_play(team), ..self.up(team) };
        if let (TeamFormat::Baker, Some(name)) = (had.format, &wanted.name) {
            self.team_mut(team).slot_mut(seat.slot).name = name.clone();
        }
        if olds == news {
            return Ok(());
        } else if !self.team(team).has_started(seat.game) {
            self.start_game(team);
        }
        match had.format {
            TeamFormat::Baker if news.is_empty() => Err(EditError::LastBowler),
            TeamFormat::Baker => self.set_baker_order(seat, news),
            TeamFormat::GameEach => self.line_up(seat, wanted),
        }
    }

    /// Gives the game of `seat` the bowlers and the order that are wanted.
    fn line_up(&mut self, seat: Seat, wanted: &TeamSetUp) -> Result<(), EditError> {
        let (Seat { team, game, .. }, at) = (seat, |slot| Seat { slot, ..seat });
        let old_order: Vec<_> = self.team(team).order(game).collect();
        let mut free = old_order.clone();
        let mut claim = |is_it: &dyn Fn(SlotId) -> bool| {
            Some(free.remove(free.iter().position(|&slot| is_it(slot))?))
        };
        let entrants: Vec<_> = (0..)
            .zip(&wanted.places)
            .filter_map(|(place, entrant)| Some((place, &entrant.as_ref()?.name)))
            .collect();
        let mut slots = vec![None; entrants.len()];
        let ways: [Fits; 4] = [
            &|place, name, slot| {
                old_order.get(place) == Some(&slot) && self.bowler(at(slot)).is(name)
            },
            &|_, name, slot| self.bowler(at(slot)).is(name),
            &|_, name, slot| self.slot(at(slot)).name.is(name),
            &|place, _, slot| old_order.get(place) == Some(&slot),
        ];
        for way in ways {
            for (found, &(place, name)) in slots.iter_mut().zip(&entrants) {
                *found = found.or_else(|| claim(&|slot| way(place, name, slot)));
            }
        }

        let mut order = Vec::new();
        for (slot, (_, name)) in slots.into_iter().zip(entrants) {
            match slot {
                Some(slot) => self.put_in(at(slot), name)?,
                None => self.join(seat, name.clone())?,
            }
            order.extend(slot.or(self.team(team).slot_ids().next_back()));
        }
        let kept = self.team(team).order(game).filter(|slot| !free.contains(slot));
        if !kept.eq(order.iter().copied()) {
            // On a sheet of totals, or once all is over, a new order mends that of every game.
            let is_paper =
                self.seats().all(|seat| self[seat].game().is_none_or(|game| game.is_empty()));
            let is_between_games =
                game == self.team(team).last_game() && !self.team(team).has_begun(game);
            let mends_all = !is_between_games && (is_paper || self.progress() == Progress::Over);
            for own in self.team(team).games().filter(|&own| own == game || mends_all) {
                self.team_mut(team).set_order(own, [&order[..], &free].concat());
            }
            self.turn_to(team, game);
        }
        // The last first, since removing a slot renumbers those after it.
        free.sort();
        free.into_iter().rev().try_for_each(|slot| self.withdraw(at(slot)))
    }

    /// Makes a game that has not begun `bowler`'s. Whoever had earlier games there keeps them.
    fn put_in(&mut self, seat: Seat, bowler: &Name) -> Result<(), EditError> {
        if self.bowler(seat).is(bowler) {
            Ok(())
        } else if self[seat].has_begun() {
            Err(EditError::SameName(bowler.clone()))
        } else if self.row(seat).take(seat.game.index()).any(|earlier| self.has_score(earlier)) {
            self.set_substitute(seat, Place::START, bowler.clone());
            Ok(())
        } else {
            self.team_mut(seat.team).slot_mut(seat.slot).name = bowler.clone();
            self.entry_mut(seat).throwers = Default::default();
            Ok(())
        }
    }
}
