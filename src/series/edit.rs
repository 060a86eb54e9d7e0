//! Changes to a game other than its next throw.

use super::{Entry, Halt, Play, Score, Seat, Series, Turn};
use crate::{
    rules::{FrameNumber, Game, Place, Scoring, Throw, ThrowError, Upset},
    text::Name,
};

/// Why a change was refused. The series is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Throw(#[from] ThrowError),
    #[error(transparent)]
    Halt(#[from] Halt),
    #[error("{0} has no frames in this game")]
    NoFrames(Name),
    #[error("{0} has a score in this series")]
    HasBowled(Name),
    #[error("a series needs a bowler")]
    LastBowler,
    #[error("there is no frame to move it to")]
    NoRoom,
    #[error(
        "some throws would not fit there, as a tenth frame's extra ones do not: clear them first"
    )]
    WouldNotFit,
    #[error(
        "that would change who threw earlier frames: wait for the game to end, or use a substitute"
    )]
    BakerUnderWay,
}

/// How a late bowler joins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Bowls the missed frames at once, keeping the turn.
    CatchUp,
    /// Starts at the team's current frame.
    FromHere,
}

impl Series {
    /// Changes one game with `change`, and leaves it alone if that fails.
    pub(super) fn change_game<T>(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Game) -> Result<T, ThrowError>,
    ) -> Result<T, EditError> {
        let mut game = self.frames_of(seat)?;
        let outcome = change(&mut game)?;
        self.set_play(seat, Play::Bowled(game));
        Ok(outcome)
    }

    pub(super) fn frames_of(&self, seat: Seat) -> Result<Game, EditError> {
        self[seat].game().copied().ok_or_else(|| EditError::NoFrames(self.bowler(seat).clone()))
    }

    /// Replaces a game, and keeps the turn with somebody who can take it.
    pub fn set_play(&mut self, seat: Seat, play: Play) {
        let had_ended = self.teams[seat.team].has_ended(seat.game);
        self[seat].play = play;
        let up = self.up(seat.team);
        if up.game == seat.game && self[up].due().is_none() && (up == seat || had_ended) {
            self.teams[seat.team].pass_turn();
        }
    }

    pub fn correct(&mut self, seat: Seat, place: Place, throw: Throw) -> Result<Upset, EditError> {
        let frame_due = |series: &Series| series[seat].due().map(|due| due.place().frame);
        let (was_up, before) = (self.up(seat.team) == seat, frame_due(self));
        let upset = self.change_game(seat, |game| game.correct(place, throw))?;
        if was_up && before == Some(place.frame) && frame_due(self) > before {
            self.teams[seat.team].pass_turn();
        }
        Ok(upset)
    }

    /// Clears a throw. If it was the bowler's last, the turn goes back to whoever is behind.
    pub fn clear(&mut self, seat: Seat, place: Place) -> Result<Upset, EditError> {
        let upset = self.change_game(seat, |game| game.clear(place))?;
        if self[seat].due().is_some_and(|due| due.place() == place) {
            self.turn_to(seat.team, seat.game);
        }
        Ok(upset)
    }

    /// The format that the slot was last bowling in, as of this game.
    pub fn scoring(&self, seat: Seat) -> Scoring {
        let so_far = self.slot(seat).games.iter().take(seat.game + 1);
        so_far.rev().find_map(|entry| entry.play.scoring()).unwrap_or_default()
    }

    pub fn set_scoring(&mut self, seat: Seat, scoring: Scoring) -> Result<Upset, EditError> {
        let upset = match self[seat].play {
            Play::Total(score, _) => {
                self[seat].play = Play::Total(score, scoring);
                Upset::default()
            }
            _ => self.change_game(seat, |game| Ok(game.rescore(scoring)))?,
        };
        self.carry_forward(seat);
        Ok(upset)
    }

    pub fn set_total(&mut self, seat: Seat, score: Score) {
        (self[seat].joined, self[seat].left) = (None, false);
        self.set_play(seat, Play::Total(score, self.scoring(seat)));
    }

    /// Marks a slot absent, vacant or sitting out, from this game on.
    pub fn stand_down(&mut self, seat: Seat, play: Play) {
        self.set_play(seat, play);
        self.follow_on(seat, true);
    }

    /// The bowler goes home. A game in hand stops where it is.
    pub fn depart(&mut self, seat: Seat) {
        self[seat].left = self[seat].has_begun();
        let play = if self[seat].left { self[seat].play } else { self.away() };
        self.stand_down(seat, play);
    }

    /// The frame that the others are in. An anchor is in time for it until the next has begun.
    fn frame_for_latecomer(&self, seat: Seat) -> Option<FrameNumber> {
        let others = self.lineup(seat.team, seat.game).filter(|&other| other != seat);
        let due = others.clone().filter_map(|other| Some(self[other].due()?.place().frame)).min();
        let is_anchor = others.clone().all(|other| other < seat || self[other].due().is_none());
        let thrown = others.filter_map(|other| self[other].game()?.shots().last());
        let begun = thrown.map(|shot| shot.place().frame).max().filter(|_| is_anchor);
        due.into_iter().chain(begun).min()
    }

    /// Puts a bowler who was away, or not yet there, into this game.
    pub fn arrive(&mut self, seat: Seat, arrival: Arrival) {
        let current = self.frame_for_latecomer(seat);
        let mut game = self[seat].game().copied().unwrap_or(Game::new(self.scoring(seat)));
        self[seat].left = false;
        if let (Arrival::FromHere, Some(frame)) = (arrival, current) {
            let missed = game.due().is_some_and(|due| due.place().frame < frame);
            self[seat].joined = self[seat].joined.max(missed.then_some(frame));
            game.skip_to(frame);
        }
        self.set_play(seat, Play::Bowled(game));
        self.follow_on(seat, true);
        let team = &mut self.teams[seat.team];
        if team.natural_turn_in(seat.game).slot == seat.slot {
            let catching_up = arrival == Arrival::CatchUp;
            team.set_turn(Turn { game: seat.game, slot: seat.slot, catching_up });
        }
    }

    /// `bowler` takes over the slot from `place` on; in a Baker game, that frame's turn.
    pub fn substitute(&mut self, seat: Seat, place: Place, bowler: Name) {
        if self[seat].play.scoring().is_none() {
            self.arrive(seat, Arrival::CatchUp);
        }
        let (own, replaced) = (self.slot(seat).name.clone(), self.thrower(seat, place).clone());
        let entry = &mut self[seat];
        if entry.is_baker() {
            let taken_over = |frame, name: &Name| frame >= place.frame && name.is(&replaced);
            let frames = FrameNumber::all().zip(entry.rotation.iter().cycle());
            let frames = frames.map(|(f, name)| if taken_over(f, name) { &bowler } else { name });
            entry.set_rotation(frames.cloned().collect());
        } else {
            let returning = place == Place::START && bowler.is(&own);
            entry.substitutes.set(place, Some(bowler).filter(|_| !returning));
        }
        self.carry_forward(seat);
    }

    /// Gives a Baker team another order: between games, from the next one.
    pub fn set_baker_order(&mut self, seat: Seat, order: Vec<Name>) -> Result<(), EditError> {
        if self[seat].rotation == order {
            return Ok(());
        }
        let seat = self.seat_in_play(seat);
        self.reach(seat);
        let (old, last) =
            (&self[seat].rotation, self[seat].game().and_then(|game| game.shots().last()));
        let gone_round =
            last.is_some_and(|shot| shot.place().frame.index() >= old.len().min(order.len()));
        if gone_round && old.len() != order.len() {
            return Err(EditError::BakerUnderWay);
        }
        self[seat].rotation = order;
        self.carry_forward(seat);
        Ok(())
    }

    /// Makes later games that have not begun follow on in format, ball and thrower.
    pub fn carry_forward(&mut self, seat: Seat) {
        self.follow_on(seat, false);
    }

    /// With `attendance`, being there or away follows on too, up to a game that has been played.
    fn follow_on(&mut self, seat: Seat, attendance: bool) {
        for later in self.row(seat).skip(seat.game + 1) {
            let team = &self.teams[seat.team];
            let played =
                team.has_ended(later.game) && team.entries(later.game).any(Entry::has_begun);
            if played || self[later].has_begun() || self[later].source.is_some() {
                break;
            }
            let Entry { play, rotation, substitutes, balls, .. } =
                self[Seat { game: later.game - 1, ..seat }].successor(self.away());
            self[later] = Entry { rotation, substitutes, balls, ..self[later].clone() };
            if attendance || play.scoring().and(self[later].play.scoring()).is_some() {
                self.set_play(later, play);
            }
        }
    }
}

impl Entry {
    /// Sets the Baker order from each frame's bowler, kept as the shortest order that repeats.
    pub fn set_rotation(&mut self, mut frames: Vec<Name>) {
        let repeats = |every: &usize| frames.iter().zip(&frames[*every..]).all(|(a, b)| a == b);
        frames.truncate((1..frames.len()).find(repeats).unwrap_or(frames.len()));
        self.rotation = frames;
    }
}
