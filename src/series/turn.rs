//! Whose throw it is. Each team has its own turn.

use super::{EditError, Entry, Play, Seat, Series, Side, Team};
use crate::{
    rules::{Due, Shot, Throw},
    text::Name,
};

/// The game that a team is on, and the slot that is up. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub game: usize,
    pub slot: usize,
    /// A late bowler keeps the turn until level with the others.
    pub catching_up: bool,
}

/// Why a team has no throw due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the series is over")]
    SeriesOver,
    #[error("this bowler has no throw due")]
    NotBowling,
}

impl Team {
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The turn as it would be if everybody had bowled in order.
    pub fn natural_turn(&self) -> Turn {
        let begun = (0..self.games()).rfind(|&game| self.entries(game).any(Entry::has_begun));
        self.natural_turn_in(begun.unwrap_or(0))
    }

    pub(super) fn natural_turn_in(&self, game: usize) -> Turn {
        let due = self.entries(game).enumerate().filter_map(|(slot, e)| Some((e.due()?, slot)));
        let furthest_behind = due.map(|(due, slot)| (due.place().frame, slot)).min();
        Turn { game, slot: furthest_behind.map_or(0, |(_, slot)| slot), catching_up: false }
    }

    /// Gives the turn to a slot. One that does not exist is ignored.
    pub fn set_turn(&mut self, turn: Turn) {
        if turn.game < self.games() && turn.slot < self.slots.len() {
            self.turn = turn;
        }
    }

    /// Whether nobody has a throw due in `game`.
    pub fn has_ended(&self, game: usize) -> bool {
        self.entries(game).all(|entry| entry.due().is_none())
    }

    /// The first slot with a throw due, looking from `slot` round the lineup.
    fn next_up(&self, slot: usize, due: impl Fn(usize) -> Option<Due>) -> Option<(usize, Due)> {
        let order = (0..self.slots.len()).map(|step| (slot + step) % self.slots.len());
        order.into_iter().find_map(|slot| Some((slot, due(slot)?)))
    }

    pub(super) fn pass_turn(&mut self) {
        let Turn { game, slot, catching_up } = self.turn;
        let natural = self.natural_turn_in(game);
        let next = self.next_up(slot + 1, |slot| self.slots[slot].games[game].due());
        self.turn = match next {
            Some((slot, _)) if !catching_up => Turn { slot, ..self.turn },
            Some(_) if natural.slot == slot => self.turn,
            _ => natural,
        };
    }
}

impl Series {
    /// The seat that is up for `team`.
    pub fn up(&self, team: usize) -> Seat {
        let Turn { game, slot, .. } = self.teams[team].turn;
        Seat { game, team, slot }
    }

    pub fn pick(&mut self, seat: Seat) {
        if self.up(seat.team) != seat {
            let turn = Turn { game: seat.game, slot: seat.slot, catching_up: false };
            self.teams[seat.team].set_turn(turn);
        }
    }

    /// Turns a team to one of its games, with the bowler furthest behind up.
    pub fn turn_to(&mut self, team: usize, game: usize) {
        let team = &mut self.teams[team];
        team.set_turn(team.natural_turn_in(game));
    }

    /// Where the team's next throw will go. After a game has ended that is in a later one, which
    /// may not have been started yet.
    pub fn next_throw(&self, team: usize) -> Result<(Seat, Due), Halt> {
        let (up, side) = (self.up(team), &self.teams[team]);
        if !side.has_ended(up.game) {
            return self[up].due().map(|due| (up, due)).ok_or(Halt::NotBowling);
        }
        let game = (up.game..side.games()).find(|&game| !side.has_ended(game));
        let next = match game {
            Some(game) => side.next_up(up.slot, |slot| side.slots[slot].games[game].due()),
            None if self.is_last_game(side.games() - 1) => return Err(Halt::SeriesOver),
            None => side.next_up(up.slot, |slot| self.next_entry(Seat { slot, ..up }).due()),
        };
        let (slot, due) = next.ok_or(Halt::NotBowling)?;
        Ok((Seat { game: game.unwrap_or(side.games()), team, slot }, due))
    }

    /// Whether the league bowls no more games after this one.
    pub fn is_last_game(&self, game: usize) -> bool {
        self.league.games.is_some_and(|games| game + 1 >= games.get().into())
    }

    /// Records the team's next throw, and passes the turn on if that ends a frame.
    pub fn record(&mut self, team: usize, throw: Throw) -> Result<(Seat, Shot), EditError> {
        let (seat, _) = self.next_throw(team)?;
        let entry = self.get(seat).cloned().unwrap_or_else(|| self.next_entry(seat));
        let mut game = *entry.game().ok_or(Halt::NotBowling)?;
        let shot = game.throw(throw)?;
        self.reach(seat);
        self.pick(seat);
        self[seat].play = Play::Bowled(game);
        if game.due().is_none_or(|due| due.place().frame != shot.place().frame) {
            self.teams[team].pass_turn();
        }
        Ok((seat, shot))
    }

    /// The seat that a change to who is bowling is meant for: this one or, between games, the same
    /// slot in the next game, which [`Series::reach`] starts.
    pub fn seat_in_play(&self, seat: Seat) -> Seat {
        let team = &self.teams[seat.team];
        let between = seat.game + 1 == team.games()
            && team.has_ended(seat.game)
            && team.entries(seat.game).any(Entry::has_begun)
            && !self.is_last_game(seat.game);
        Seat { game: seat.game + usize::from(between), ..seat }
    }

    /// Starts the team's next game, if that is where `seat` is.
    pub fn reach(&mut self, seat: Seat) {
        if seat.game == self.teams[seat.team].games() {
            self.start_game(seat.team);
        }
    }

    /// Adds a game for the team, and turns to it.
    pub fn start_game(&mut self, team: usize) {
        let game = self.teams[team].games();
        for seat in self.lineup(team, game - 1) {
            let entry = self.next_entry(seat);
            self.teams[team].slots[seat.slot].games.push(entry);
        }
        self.turn_to(team, game);
    }

    /// What the slot of `seat` would have in a game after its last.
    fn next_entry(&self, seat: Seat) -> Entry {
        let last = self.slot(seat).games.last();
        last.map(|entry| entry.successor(self.away())).unwrap_or_default()
    }

    /// Who would make the first throw in the slot of `seat`, in a game after its last.
    pub fn starter_of_next_game(&self, seat: Seat) -> &Name {
        let slot = self.slot(seat);
        let last = slot.games.last();
        let other =
            last.and_then(|last| last.rotation.first().or(last.substitutes.values().last()));
        other.unwrap_or(&slot.name)
    }

    pub(super) fn away(&self) -> Play {
        if self.is_league() { Play::Absent } else { Play::Out }
    }

    /// Who bowls next on one lane of the pair: the bowler who is up and due there.
    ///
    /// As the teams swap, both can be bound for one lane, and the earlier frame has it first. The
    /// other lane is then for whoever is next due there, and a team-mate who is still a frame
    /// behind keeps their claim.
    pub fn next_on(&self, side: Side) -> Option<Seat> {
        let claims = (0..self.teams.len()).filter_map(|team| self.next_throw(team).ok()).flat_map(
            |(up, due)| {
                let up_frame = due.place().frame;
                let others = self.lineup(up.team, up.game).filter(move |&seat| seat != up);
                let others = others.filter_map(move |seat| {
                    let frame = self[seat].due()?.place().frame;
                    let behind = frame < up_frame && seat.slot > up.slot;
                    Some((!behind, seat.game, frame, seat))
                });
                others.chain([(false, up.game, up_frame, up)])
            },
        );
        let first = claims.filter(|&(.., frame, seat)| self.side(seat, frame) == side).min();
        first.map(|(.., seat)| seat)
    }
}
