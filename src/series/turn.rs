//! Whose throw it is. Each team has its own turn, and only an edit moves it.

use std::borrow::Cow;

use super::{Entry, GameNumber, Play, Seat, Series, SlotId, Team, TeamId};
use crate::rules::Due;

/// The game that a team is on, and the slot that is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub game: GameNumber,
    pub slot: SlotId,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The turn passes at the end of each frame.
    #[default]
    InOrder,
    /// A late bowler keeps it until level with the others.
    CatchingUp,
}

/// Why there is no throw due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("that was the last game")]
    NoMoreGames,
    #[error("this bowler has no throw due")]
    NotBowling,
}

impl Team {
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The same team with the turn elsewhere, unless it has no such slot or game.
    pub fn with_turn(self, turn: Turn) -> Team {
        let mut team = self;
        if team.get(turn.slot, turn.game).is_some() {
            team.turn = turn;
        }
        team
    }

    /// The turn as it would be if everybody had bowled in order.
    pub fn natural_turn(&self) -> Turn {
        self.natural_turn_in(self.games().rfind(|&game| self.has_begun(game)).unwrap_or_default())
    }

    /// With whoever is furthest behind or, once the game has ended, whoever would start the next.
    pub fn natural_turn_in(&self, game: GameNumber) -> Turn {
        let frame_due = |slot| Some((slot, self.due(slot, game)?.place().frame));
        let furthest_behind =
            self.order(game).filter_map(frame_due).min_by_key(|&(_, frame)| frame);
        let is_there = |&slot: &SlotId| self.get(slot, game).is_some_and(|entry| !entry.is_away());
        let slot =
            furthest_behind.map(|(slot, _)| slot).or_else(|| self.order(game).find(is_there));
        Turn { game, slot: slot.unwrap_or(SlotId::FIRST), pace: Pace::InOrder }
    }

    fn due(&self, slot: SlotId, game: GameNumber) -> Option<Due> {
        self.get(slot, game)?.due()
    }

    pub(super) fn pass_turn(&mut self) {
        let Turn { game, slot, pace } = self.turn;
        let natural = self.natural_turn_in(game);
        let order = self.order(game);
        let after = order.clone().skip(self.position(slot, game) + 1);
        let next = after.chain(order).find(|&slot| self.due(slot, game).is_some());
        self.turn = match (next, pace) {
            (Some(slot), Pace::InOrder) => Turn { slot, ..self.turn },
            (Some(_), Pace::CatchingUp) if natural.slot == slot => self.turn,
            _ => natural,
        };
    }
}

impl Series {
    /// The seat that is up for `team`.
    pub fn up(&self, team: TeamId) -> Seat {
        let Turn { game, slot, .. } = self.team(team).turn;
        Seat { game, team, slot }
    }

    /// The seat that would be up if `team` were on `game`.
    pub fn up_in(&self, team: TeamId, game: GameNumber) -> Seat {
        match self.up(team) {
            up if up.game == game => up,
            _ => Seat { game, team, slot: self.team(team).natural_turn_in(game).slot },
        }
    }

    /// Where the team's next throw will go. After a game has ended that is in a later one, which
    /// may not have been started yet.
    pub fn next_throw(&self, team: TeamId) -> Result<(Seat, Due), Halt> {
        let (up, own) = (self.up(team), self.team(team));
        let open = own.games().skip(up.game.index()).find(|&game| !own.has_ended(game));
        let seat = match open {
            Some(game) => self.up_in(team, game),
            None if self.is_last_game(own.last_game()) => return Err(Halt::NoMoreGames),
            None => Seat { game: own.last_game().next(), ..self.up_in(team, own.last_game()) },
        };
        self.due_at(seat)
    }

    /// Where a throw goes that is entered on the row of `seat`. A game that is over takes none:
    /// the throw is for that row in the game to come, or else for whoever is up.
    pub fn throw_on(&self, seat: Seat) -> Result<(Seat, Due), Halt> {
        let in_play = self.seat_in_play(seat);
        if in_play != seat || !self.team(seat.team).has_ended(seat.game) {
            self.due_at(in_play)
        } else {
            self.next_throw(seat.team)
        }
    }

    fn due_at(&self, seat: Seat) -> Result<(Seat, Due), Halt> {
        let due = self.get(seat).map_or_else(|| self.next_entry(seat).due(), Entry::due);
        due.map(|due| (seat, due)).ok_or(Halt::NotBowling)
    }

    /// Whether the league bowls no more games after this one.
    pub fn is_last_game(&self, game: GameNumber) -> bool {
        self.league.games.is_some_and(|games| game.number() >= games.get().into())
    }

    /// The seat that a change on this row is meant for: this one or, between games, the same slot
    /// in the next game, which the change will start.
    pub fn seat_in_play(&self, seat: Seat) -> Seat {
        let team = self.team(seat.team);
        let game = seat.game;
        let is_over = team.has_ended(game) && team.has_begun(game);
        if is_over && game == team.last_game() && !self.is_last_game(game) {
            Seat { game: game.next(), ..seat }
        } else {
            seat
        }
    }

    /// The series as an edit aimed at `seat` would find it: with that game started.
    pub fn ready_for(&self, seat: Seat) -> Cow<'_, Series> {
        let mut series = Cow::Borrowed(self);
        if !self.team(seat.team).has_started(seat.game) {
            series.to_mut().start_game(seat.team);
        }
        series
    }

    /// Adds a game that follows on from the team's last, and turns to it.
    pub(super) fn start_game(&mut self, team: TeamId) {
        let last = self.team(team).last_game();
        let order: Vec<_> = self.team(team).order(last).collect();
        for &slot in &order {
            let entry = self.next_entry(Seat { game: last, team, slot });
            self.team_mut(team).slot_mut(slot).games.push(entry);
        }
        self.team_mut(team).set_order(last.next(), order);
        self.turn_to(team, last.next());
        // A bye has nobody to start its games.
        let other = team.opponent();
        if self.is_match()
            && self.team(other).last_game() == last
            && self.lineup(other, last).all(|seat| self[seat].is_away())
        {
            self.start_game(other);
        }
    }

    /// What the slot of `seat` would have in a game after its last.
    fn next_entry(&self, seat: Seat) -> Entry {
        let last = self.slot(seat).games.last();
        last.map(|entry| entry.successor(self.away())).unwrap_or_default()
    }

    pub(super) fn take_turn(&mut self, seat: Seat) {
        if self.up(seat.team) != seat {
            let turn = Turn { game: seat.game, slot: seat.slot, pace: Pace::InOrder };
            self.team_mut(seat.team).turn = turn;
        }
    }

    /// Gives the turn to whoever is furthest behind in `game`, unless the team is past that game
    /// and nothing in it is left to bowl.
    pub(super) fn turn_to(&mut self, team: TeamId, game: GameNumber) {
        let team = self.team_mut(team);
        if game >= team.turn.game || !team.has_ended(game) {
            team.turn = team.natural_turn_in(game);
        }
    }

    /// Replaces a game, and keeps the turn with somebody who can take it.
    pub(super) fn set_play(&mut self, seat: Seat, play: Play) {
        self.entry_mut(seat).play = play;
        self.keep_turn_with_a_bowler(seat.team);
    }

    pub(super) fn keep_turn_with_a_bowler(&mut self, team: TeamId) {
        if self[self.up(team)].due().is_none() {
            self.team_mut(team).pass_turn();
        }
    }
}
