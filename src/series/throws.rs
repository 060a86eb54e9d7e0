//! Entering and mending a game's throws.

use super::{
    Attendance, Done, EditError, Play, Score, Seat, Series,
    words::{describe, said},
};
use crate::rules::{Ball, Game, Pins, Place, Scoring, Shot, Throw, Upset};

/// What one key records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    One(Throw),
    /// A leave, and the spare that made it.
    Spared(Pins),
}

impl Delivery {
    /// Makes its throws from `place` on, and says what they were.
    fn make(self, game: &mut Game, place: Place) -> Result<(String, Upset), EditError> {
        match self {
            Delivery::One(throw) => {
                let upset = game.correct(place, throw)?;
                Ok((game.shot(place).map(said).unwrap_or_default(), upset))
            }
            Delivery::Spared(leave) => {
                game.correct(place, Throw::Left(leave))?;
                let ball = if place.ball == Ball::First { Ball::Second } else { Ball::Third };
                let upset = game.correct(Place { ball, ..place }, Throw::Spare)?;
                Ok((format!("{}, spare", describe(leave)), upset))
            }
        }
    }
}

impl Series {
    pub(super) fn frames_of(&self, seat: Seat) -> Result<Game, EditError> {
        self[seat].game().copied().ok_or_else(|| EditError::NoFrames(self.bowler(seat).clone()))
    }

    /// The format that the slot was last bowling in, as of this game.
    pub fn scoring(&self, seat: Seat) -> Scoring {
        let so_far = self.slot(seat).games.iter().take(seat.game.number());
        so_far.rev().find_map(|entry| entry.play.scoring()).unwrap_or_default()
    }

    /// What `throw` would be at `place`, and the game up to and with it.
    pub fn foresee(
        &self,
        seat: Seat,
        place: Place,
        throw: Throw,
    ) -> Result<(Shot, Game), EditError> {
        let bowled = self.get(seat).and_then(|entry| entry.game());
        let mut game = bowled.map_or(Game::new(self.scoring(seat)), |game| game.before(place));
        Ok((game.throw(throw)?, game))
    }

    pub(super) fn bowl(&mut self, seat: Seat, delivery: Delivery) -> Result<Done, EditError> {
        let due = self[seat].due().ok_or_else(|| EditError::NoThrowDue(self.bowler(seat).clone()));
        let place = due?.place();
        self.take_turn(seat);
        let (what, _) = self.deliver(seat, place, delivery)?;
        Ok(format!("{}, frame {}: {what}", self.thrower(seat, place), place.frame).into())
    }

    pub(super) fn correct(
        &mut self,
        seat: Seat,
        place: Place,
        delivery: Delivery,
    ) -> Result<Done, EditError> {
        let (what, upset) = self.deliver(seat, place, delivery)?;
        let words = format!("{}: corrected to {what}", self.frame_in_words(seat, place));
        Ok(Done::upsetting(words, upset))
    }

    /// Passes the turn on if this ends the frame that the bowler who is up was in.
    fn deliver(
        &mut self,
        seat: Seat,
        place: Place,
        delivery: Delivery,
    ) -> Result<(String, Upset), EditError> {
        let mut game = self.frames_of(seat)?;
        let frame_due = |game: &Game| game.due().map(|due| due.place().frame);
        let was_bowling_it = self.up(seat.team) == seat && frame_due(&game) == Some(place.frame);
        let outcome = delivery.make(&mut game, place)?;
        self.entry_mut(seat).play = Play::Bowled(game);
        if was_bowling_it && frame_due(&game) != Some(place.frame) {
            self.team_mut(seat.team).pass_turn();
        }
        self.keep_turn_with_a_bowler(seat.team);
        Ok(outcome)
    }

    /// If it was the bowler's last throw, the turn goes back to whoever is behind.
    pub(super) fn clear(&mut self, seat: Seat, place: Place) -> Result<Done, EditError> {
        let mut game = self.frames_of(seat)?;
        let upset = game.clear(place)?;
        self.set_play(seat, Play::Bowled(game));
        if self[seat].due().is_some_and(|due| due.place() == place) {
            self.turn_to(seat.team, seat.game);
        }
        let words = format!("{}: cleared the {}", self.frame_in_words(seat, place), place.ball);
        Ok(Done::upsetting(words, upset))
    }

    /// `Ann, frame 3`, with the game if it is not the team's latest.
    fn frame_in_words(&self, seat: Seat, place: Place) -> String {
        let thrower = self.thrower(seat, place);
        let frame = place.frame;
        if seat.game == self.team(seat.team).last_game() {
            format!("{thrower}, frame {frame}")
        } else {
            format!("{thrower}, game {}, frame {frame}", seat.game)
        }
    }

    pub(super) fn fill(&mut self, seat: Seat, game: Game) -> Result<(), EditError> {
        let so_far = self.frames_of(seat)?;
        if !game.shots().take(so_far.shots().count()).eq(so_far.shots()) {
            return Err(EditError::AnotherGame(self.bowler(seat).clone()));
        }
        self.take_turn(seat);
        self.set_play(seat, Play::Bowled(game));
        Ok(())
    }

    pub(super) fn set_total(&mut self, seat: Seat, score: Score) {
        self.entry_mut(seat).attendance = Attendance::Throughout;
        self.set_play(seat, Play::Total(score, self.scoring(seat)));
    }

    pub(super) fn rescore(&mut self, seat: Seat, scoring: Scoring) -> Result<Upset, EditError> {
        if let Play::Total(score, _) = self[seat].play {
            self.set_play(seat, Play::Total(score, scoring));
            return Ok(Upset::default());
        }
        let mut game = self.frames_of(seat)?;
        let upset = game.rescore(scoring);
        self.set_play(seat, Play::Bowled(game));
        Ok(upset)
    }
}
