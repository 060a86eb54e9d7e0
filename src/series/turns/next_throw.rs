//! Whose throw it is, and which game it belongs to.
//!
//! A slot is a team's row on the sheet, and a seat is one slot in one game.

use std::borrow::Cow;

use crate::{
    rules::Due,
    series::{GameNumber, Seat, Series, TeamId},
};

/// Why there is no throw due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoThrowDue {
    #[error("that was the last game")]
    NoMoreGames,
    #[error("this bowler has no throw due")]
    NotBowling,
}

impl Series {
    /// Returns the seat that is up for `team`.
    pub fn seat_up(&self, team: TeamId) -> Seat {
        let turn = self.team(team).turn();
        Seat { game: turn.game, team, slot: turn.slot }
    }

    /// Returns the seat that would be up if `team` were on `game`.
    pub fn seat_up_in(&self, team: TeamId, game: GameNumber) -> Seat {
        let seat_up = self.seat_up(team);
        if seat_up.game == game {
            return seat_up;
        }
        Seat { game, team, slot: self.team(team).natural_turn_in(game).slot }
    }

    /// Returns where the team's next throw will go. After a game has ended that is in a later one,
    /// which may not have been started yet.
    pub fn next_throw(&self, team_id: TeamId) -> Result<(Seat, Due), NoThrowDue> {
        let team = self.team(team_id);
        let mut games_from_turn = team.games().skip(team.turn().game.index());
        if let Some(unfinished) = games_from_turn.find(|&game| !team.has_ended(game)) {
            return self.throw_due_at(self.seat_up_in(team_id, unfinished));
        }

        let last_game = team.last_game();
        if self.is_last_game(last_game) {
            return Err(NoThrowDue::NoMoreGames);
        }
        self.throw_due_at(Seat { game: last_game.next(), ..self.seat_up_in(team_id, last_game) })
    }

    /// Returns where a throw goes that is entered on the row of `seat`. A game that is over takes
    /// none: the throw is for that row in the game to come, or else for whoever is up.
    pub fn next_throw_entered_at(&self, seat: Seat) -> Result<(Seat, Due), NoThrowDue> {
        let in_play = self.seat_in_play(seat);
        let is_in_ended_game = in_play == seat && self.team(seat.team).has_ended(seat.game);
        if is_in_ended_game { self.next_throw(seat.team) } else { self.throw_due_at(in_play) }
    }

    /// Returns the throw that is due at a seat, which may be in the game to come.
    fn throw_due_at(&self, seat: Seat) -> Result<(Seat, Due), NoThrowDue> {
        let due = match self.get(seat) {
            Some(entry) => entry.due(),
            None => self.entry_for_next_game(seat).due(),
        };
        Ok((seat, due.ok_or(NoThrowDue::NotBowling)?))
    }

    /// Returns the seat that a change on this row is meant for. That is this seat or, between
    /// games, the same slot in the next game, which the change will start.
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

    /// Returns the game that the team is bowling or, between games, the one to come.
    pub(in crate::series) fn game_in_play(&self, team: TeamId) -> GameNumber {
        self.seat_in_play(self.seat_up(team)).game
    }

    /// Returns the series as an edit aimed at `seat` would find it, with that game started.
    pub fn with_game_started(&self, seat: Seat) -> Cow<'_, Series> {
        if self.team(seat.team).has_started(seat.game) {
            return Cow::Borrowed(self);
        }
        let mut series = self.clone();
        series.start_next_game_with_any_bye(seat.team);
        Cow::Owned(series)
    }
}
