//! Moving the turn from bowler to bowler, and from game to game. Only edits do this.
//!
//! A slot is a team's row on the sheet, a seat is one slot in one game, and a turn's pace says
//! whether it passes after each frame or stays with a late bowler who is catching up.

use crate::series::{Away, Entry, GameNumber, Pace, Play, Seat, Series, SlotId, TeamId, Turn};

impl Series {
    /// Adds a game that follows on from the team's last, and moves the turn there. If the
    /// opponent is a bye, this starts its next game too.
    pub(in crate::series) fn start_next_game_with_any_bye(&mut self, team: TeamId) {
        let last_game = self.team(team).last_game();
        let order: Vec<SlotId> = self.team(team).order(last_game).collect();
        for &slot in &order {
            let seat = Seat { game: last_game, team, slot };
            let entry = self.entry_for_next_game(seat);
            self.slot_mut(seat).games.push(entry);
        }
        self.team_mut(team).set_order(last_game.next(), order);
        self.move_turn_to_game_unless_past(team, last_game.next());

        // A bye has nobody to start its games.
        let opponent = team.opponent();
        if self.is_match()
            && self.team(opponent).last_game() == last_game
            && self.lineup(opponent, last_game).all(|seat| self[seat].is_away())
        {
            self.start_next_game_with_any_bye(opponent);
        }
    }

    /// Returns what the slot of `seat` would have in a game after its last.
    pub(super) fn entry_for_next_game(&self, seat: Seat) -> Entry {
        match self.slot(seat).games.last() {
            Some(last) => last.for_next_game(self.away_after_going_home()),
            None => Entry::default(),
        }
    }

    /// Returns how a bowler who has gone home counts in the games that are left.
    pub(in crate::series) fn away_after_going_home(&self) -> Away {
        if self.is_league() { Away::Absent } else { Away::Out }
    }

    /// Gives the turn to `seat`. If it has the turn already, nothing changes, so a late bowler
    /// goes on catching up.
    pub(in crate::series) fn give_turn_to(&mut self, seat: Seat) {
        if self.seat_up(seat.team) != seat {
            let turn = Turn { game: seat.game, slot: seat.slot, pace: Pace::InOrder };
            self.team_mut(seat.team).set_turn(turn);
        }
    }

    /// Gives the turn to whoever is furthest behind in `game`, unless the team is past that game
    /// and nothing in it is left to bowl.
    pub(in crate::series) fn move_turn_to_game_unless_past(
        &mut self,
        team: TeamId,
        game: GameNumber,
    ) {
        let team = self.team_mut(team);
        if game >= team.turn().game || !team.has_ended(game) {
            team.set_turn(team.natural_turn_in(game));
        }
    }

    /// Takes each team's turn back to its first game that is not over.
    pub(in crate::series) fn resume_unfinished_games(&mut self) {
        for team_id in self.team_ids() {
            let team = self.team(team_id);
            if let Some(unfinished) = team.games().find(|&game| !team.has_ended(game))
                && unfinished != team.turn().game
            {
                self.move_turn_to_game_unless_past(team_id, unfinished);
            }
        }
    }

    /// Replaces a game, and keeps the turn with somebody who can take it.
    pub(in crate::series) fn set_play(&mut self, seat: Seat, play: Play) {
        self.entry_mut(seat).play = play;
        self.keep_turn_with_a_bowler(seat.team);
    }

    /// Passes the turn on if the slot that is up has no throw due.
    pub(in crate::series) fn keep_turn_with_a_bowler(&mut self, team: TeamId) {
        if self[self.seat_up(team)].due().is_none() {
            self.team_mut(team).pass_turn();
        }
    }
}
