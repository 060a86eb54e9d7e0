//! Entering and mending a game's throws.

use crate::{
    rules::{Ball, FrameNumber, Game, Pins, Place, Scoring, Shot, Throw, Upset},
    series::{
        AppliedEdit, Attendance, EditError, Play, Score, Seat, Series, describe_leave,
        describe_throw,
    },
};

/// What one key records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// A single throw.
    One(Throw),
    /// A leave, and the spare that made it.
    Spared(Pins),
    /// A leave, and the throw that missed all of it.
    Missed(Pins),
}

/// What came of writing a delivery into a game.
struct Recorded {
    /// A phrase such as `strike` or `10 pin, spare`.
    description: String,
    upset: Upset,
}

impl Delivery {
    /// Writes its throws into `game`, from `place` on.
    fn record(self, game: &mut Game, place: Place) -> Result<Recorded, EditError> {
        match self {
            Delivery::One(throw) => {
                let upset = game.correct(place, throw)?;
                let description = game.shot(place).map(describe_throw).unwrap_or_default();
                Ok(Recorded { description, upset })
            }
            Delivery::Spared(leave) => {
                let upset = record_attempt(game, place, leave, Throw::Spare)?;
                Ok(Recorded { description: format!("{}, spare", describe_leave(leave)), upset })
            }
            Delivery::Missed(leave) => {
                let upset = record_attempt(game, place, leave, Throw::Miss)?;
                Ok(Recorded { description: format!("{}, missed", describe_leave(leave)), upset })
            }
        }
    }
}

/// Writes a leave at `place`, and the attempt at it after that.
fn record_attempt(
    game: &mut Game,
    place: Place,
    leave: Pins,
    attempt: Throw,
) -> Result<Upset, EditError> {
    game.correct(place, Throw::Left(leave))?;
    let next_ball = if place.ball == Ball::First { Ball::Second } else { Ball::Third };
    Ok(game.correct(Place { ball: next_ball, ..place }, attempt)?)
}

impl Series {
    /// Returns a copy of a seat's game, and fails if the seat has only a total or is away.
    pub(super) fn game_with_frames(&self, seat: Seat) -> Result<Game, EditError> {
        match self[seat].game() {
            Some(game) => Ok(*game),
            None => Err(EditError::NoFrames(self.bowler(seat).clone())),
        }
    }

    /// Returns what `throw` would be at `place`, and the game up to and with it. Nothing changes.
    pub fn preview_throw(
        &self,
        seat: Seat,
        place: Place,
        throw: Throw,
    ) -> Result<(Shot, Game), EditError> {
        let mut game = match self.get(seat).and_then(|entry| entry.game()) {
            Some(game) => game.before(place),
            None => Game::new(self.scoring(seat)),
        };
        let shot = game.throw(throw)?;
        Ok((shot, game))
    }

    /// Enters the throw that is due at `seat`, which takes the turn.
    pub(super) fn bowl(
        &mut self,
        seat: Seat,
        delivery: Delivery,
    ) -> Result<AppliedEdit, EditError> {
        let Some(due) = self[seat].due() else {
            return Err(EditError::NoThrowDue(self.bowler(seat).clone()));
        };
        let place = due.place();
        self.give_turn_to(seat);
        let Recorded { description, .. } = self.record_delivery(seat, place, delivery)?;
        let thrower = self.thrower(seat, place);
        Ok(AppliedEdit::new(format!("{thrower}, frame {}: {description}", place.frame)))
    }

    /// Replaces the throw at `place`.
    pub(super) fn correct(
        &mut self,
        seat: Seat,
        place: Place,
        delivery: Delivery,
    ) -> Result<AppliedEdit, EditError> {
        let Recorded { description, upset } = self.record_delivery(seat, place, delivery)?;
        let frame = self.describe_frame(seat, place);
        Ok(AppliedEdit::with_upset(format!("{frame}: corrected to {description}"), upset))
    }

    /// Writes a delivery into a seat's game. The turn passes on if that ends the frame that the
    /// bowler who is up was in.
    fn record_delivery(
        &mut self,
        seat: Seat,
        place: Place,
        delivery: Delivery,
    ) -> Result<Recorded, EditError> {
        let mut game = self.game_with_frames(seat)?;
        let was_bowling_the_frame =
            self.seat_up(seat.team) == seat && is_due_in(&game, place.frame);
        let recorded = delivery.record(&mut game, place)?;
        self.entry_mut(seat).play = Play::Bowled(game);
        if was_bowling_the_frame && !is_due_in(&game, place.frame) {
            self.team_mut(seat.team).pass_turn();
        }
        self.keep_turn_with_a_bowler(seat.team);
        Ok(recorded)
    }

    /// Takes out the throw at `place`. If it was the bowler's last throw, the turn goes back to
    /// whoever is behind.
    pub(super) fn clear(&mut self, seat: Seat, place: Place) -> Result<AppliedEdit, EditError> {
        let mut game = self.game_with_frames(seat)?;
        let upset = game.clear(place)?;
        self.set_play(seat, Play::Bowled(game));
        if self[seat].due().is_some_and(|due| due.place() == place) {
            self.move_turn_to_game_unless_past(seat.team, seat.game);
        }
        let frame = self.describe_frame(seat, place);
        Ok(AppliedEdit::with_upset(format!("{frame}: cleared the {}", place.ball), upset))
    }

    /// Returns `Ann, frame 3`, with the game too if it is not the team's latest.
    fn describe_frame(&self, seat: Seat, place: Place) -> String {
        let thrower = self.thrower(seat, place);
        let frame = place.frame;
        if seat.game == self.team(seat.team).last_game() {
            format!("{thrower}, frame {frame}")
        } else {
            format!("{thrower}, game {}, frame {frame}", seat.game)
        }
    }

    /// Replaces a seat's game with one that starts with the same throws.
    pub(super) fn fill(&mut self, seat: Seat, game: Game) -> Result<(), EditError> {
        let entered = self.game_with_frames(seat)?;
        let starts_the_same = game.shots().take(entered.shots().count()).eq(entered.shots());
        if !starts_the_same {
            return Err(EditError::AnotherGame(self.bowler(seat).clone()));
        }
        self.give_turn_to(seat);
        self.set_play(seat, Play::Bowled(game));
        Ok(())
    }

    /// Replaces a seat's game with a score that has no frames.
    pub(super) fn set_total(&mut self, seat: Seat, score: Score) {
        let scoring = self.scoring(seat);
        self.entry_mut(seat).attendance = Attendance::Throughout;
        self.set_play(seat, Play::Total { score, scoring });
    }

    /// Changes a game's scoring, and returns what became of throws that no longer fit.
    pub(super) fn rescore(&mut self, seat: Seat, scoring: Scoring) -> Result<Upset, EditError> {
        if let Play::Total { score, .. } = self[seat].play {
            self.set_play(seat, Play::Total { score, scoring });
            return Ok(Upset::default());
        }
        let mut game = self.game_with_frames(seat)?;
        let upset = game.rescore(scoring);
        self.set_play(seat, Play::Bowled(game));
        Ok(upset)
    }
}

/// Whether the game's next throw is in `frame`.
fn is_due_in(game: &Game, frame: FrameNumber) -> bool {
    game.due().is_some_and(|due| due.place().frame == frame)
}
