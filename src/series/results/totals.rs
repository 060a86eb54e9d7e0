//! The pins of a bowler or a team, in one game or a series.

use std::iter::Sum;

use crate::{
    rules::{FrameNumber, Game},
    series::{Away, GameNumber, Play, Seat, Series, TeamId},
};

const FRAMES_IN_A_GAME: u16 = 10;

/// The pins in one game or many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The pins already earned, which is what the score would be if every throw to come missed.
    pub scratch: i32,
    pub handicap: i32,
    /// The best that `scratch` can still become.
    pub max: i32,
    /// How many of the games have a throw due or a gap.
    pub unfinished_games: u32,
}

impl Totals {
    /// Makes the totals, without handicap, of a game whose score can no longer change.
    fn of_final_score(score: u16) -> Totals {
        Totals { scratch: score.into(), handicap: 0, max: score.into(), unfinished_games: 0 }
    }

    /// Makes the totals, without handicap, of a game's throws and the `credit` for its missed
    /// frames.
    fn of_game(game: &Game, credit: u16) -> Totals {
        if game.is_finished() {
            return Totals::of_final_score(game.score() + credit);
        }
        Totals {
            scratch: (game.min_score() + credit).into(),
            handicap: 0,
            max: (game.max_score() + credit).into(),
            unfinished_games: 1,
        }
    }

    pub fn with_handicap(self) -> i32 {
        self.scratch + self.handicap
    }

    pub fn max_with_handicap(self) -> i32 {
        self.max + self.handicap
    }

    /// Whether every game in it is finished.
    pub fn is_final(self) -> bool {
        self.unfinished_games == 0
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Totals>>(parts: I) -> Totals {
        let mut sum = Totals::default();
        for part in parts {
            sum.scratch += part.scratch;
            sum.handicap += part.handicap;
            sum.max += part.max;
            sum.unfinished_games += part.unfinished_games;
        }
        sum
    }
}

impl Series {
    /// Returns what one row's game is worth to its team.
    pub fn totals(&self, seat: Seat) -> Totals {
        let without_handicap = match self[seat].game_and_missed_frames() {
            Some((game, missed)) => {
                Totals::of_game(&game, self.credit_for_missed_frames(seat, &missed))
            }
            None => Totals::of_final_score(self.score_without_frames(seat)),
        };
        Totals { handicap: self.handicap(seat), ..without_handicap }
    }

    /// Returns the score of a row that has only a total, or is away.
    fn score_without_frames(&self, seat: Seat) -> u16 {
        match self[seat].play {
            Play::Total { score, .. } => score.get(),
            Play::Away(Away::Absent) => self.absent_score(seat, FrameNumber::FIRST),
            Play::Away(Away::Vacant) => self.league().vacant_score.get(),
            Play::Away(Away::Out) | Play::Bowled(_) => 0,
        }
    }

    /// Returns the pins for the frames that a bowler was away for. `missed` says which those are,
    /// from the first frame on. A league gives a tenth of the absent score for each.
    pub fn credit_for_missed_frames(&self, seat: Seat, missed: &[bool]) -> u16 {
        if !self.is_league() {
            return 0;
        }
        let mut absent_scores = 0;
        for (frame, &was_missed) in FrameNumber::all().zip(missed) {
            if was_missed {
                absent_scores += self.absent_score(seat, frame);
            }
        }
        absent_scores / FRAMES_IN_A_GAME
    }

    /// Returns a team's pins in one game. A game that it has not started counts as unfinished.
    pub fn team_totals(&self, team: TeamId, game: GameNumber) -> Totals {
        if self.team(team).has_started(game) {
            self.lineup(team, game).map(|seat| self.totals(seat)).sum()
        } else {
            Totals { unfinished_games: 1, ..Totals::default() }
        }
    }

    /// Returns the totals of the slot of `seat`, over the scheduled games that have begun.
    pub fn slot_series_totals(&self, seat: Seat) -> Totals {
        self.row(seat)
            .filter(|&seat| self.has_score(seat) && self.is_scheduled(seat.game))
            .map(|seat| self.totals(seat))
            .sum()
    }

    /// Returns one team's totals over the scheduled games that have begun.
    pub fn team_series_totals(&self, team: TeamId) -> Totals {
        self.games_begun()
            .filter(|&game| self.is_scheduled(game))
            .map(|game| self.team_totals(team, game))
            .sum()
    }
}
