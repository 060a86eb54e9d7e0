//! Changing a game after the fact, and asking how it could still end.

use arrayvec::ArrayVec;

use super::{Count, FrameNumber, Game, Place, Rack, Scoring, Throw, ThrowError};

/// The throws of one frame.
pub(crate) type Throws = ArrayVec<Throw, 3>;

/// What a change did to throws that it did not name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upset {
    /// Throws that could no longer have happened, and became gaps.
    pub gaps: u8,
    /// Throws that were no longer earned, and went.
    pub dropped: u8,
}

impl Game {
    /// Replaces the throw at `place`, or makes it if it is the one due.
    ///
    /// The frame's later throws stay if they are still legal, so a spare stays a spare. Other
    /// frames never move: a frame left short is filled with a gap if later ones follow it.
    ///
    /// # Errors
    /// If the game has no such throw, or this one cannot happen there. The game is then unchanged.
    pub fn correct(&mut self, place: Place, throw: Throw) -> Result<Upset, ThrowError> {
        if self.due().is_some_and(|due| due.place() == place) {
            return self.throw(throw).map(|_| Upset::default());
        }
        self.shot(place).ok_or(ThrowError::NotBowled)?;
        self.before(place).throw(throw)?;
        let mut frames = self.throws_by_frame();
        frames[place.frame.index()][place.ball as usize] = throw;
        Ok(self.refit(self.scoring(), &frames))
    }

    /// Clears the throw at `place`: the game's last throw goes, and any other becomes a gap.
    ///
    /// # Errors
    /// If the game has no such throw.
    pub fn clear(&mut self, place: Place) -> Result<Upset, ThrowError> {
        self.shot(place).ok_or(ThrowError::NotBowled)?;
        if self.shots().any(|shot| shot.place() > place) {
            return self.correct(place, Throw::Gap);
        }
        *self = self.before(place);
        Ok(Upset::default())
    }

    /// Changes the scoring format, treating each frame as [`Game::correct`] does.
    pub fn rescore(&mut self, scoring: Scoring) -> Upset {
        self.refit(scoring, &self.throws_by_frame())
    }

    /// The score if every throw still to come, or to be filled in, takes all it can.
    pub fn max_score(&self) -> u16 {
        self.played_out(Count::all().rev(), Rack::clearing_throw, u16::max)
    }

    /// The score if every throw still to come misses: the pins already earned.
    pub fn min_score(&self) -> u16 {
        self.played_out(Count::all(), |_| Throw::Miss, u16::min)
    }

    /// The game as it stood before the throw at `place`.
    pub(crate) fn before(&self, place: Place) -> Game {
        let mut game = Game::new(self.scoring());
        for shot in self.shots().take_while(|shot| shot.place() < place) {
            // The start of a legal game is legal.
            let _ = game.throw(shot.throw());
        }
        game
    }

    pub(crate) fn throws_by_frame(&self) -> [Throws; 10] {
        let mut frames = <[Throws; 10]>::default();
        for shot in self.shots() {
            frames[shot.place().frame.index()].push(shot.throw());
        }
        frames
    }

    /// Becomes the legal game nearest to `frames`, each throw staying in its frame.
    pub(crate) fn refit(&mut self, scoring: Scoring, frames: &[Throws; 10]) -> Upset {
        *self = Game::new(scoring);
        let mut upset = Upset::default();
        for (number, throws) in FrameNumber::all().zip(frames) {
            for &throw in throws {
                self.skip_to(number);
                let due_in = self.due().map(|due| due.place().frame);
                if due_in.is_none_or(|frame| frame == number) && self.throw(throw).is_ok() {
                    continue;
                }
                if due_in == Some(number) && self.throw(Throw::Gap).is_ok() {
                    upset.gaps += 1;
                } else if throw != Throw::Gap {
                    upset.dropped += 1;
                }
            }
        }
        upset
    }

    /// Leaves gaps until a throw in `frame` is due.
    pub(crate) fn skip_to(&mut self, frame: FrameNumber) {
        while self.due().is_some_and(|due| due.place().frame < frame)
            && self.throw(Throw::Gap).is_ok()
        {}
    }

    /// The score with each gap filled by the first of `counts` that fits, and the rest bowled by
    /// `bowl`. In the tenth a fill changes what later throws are worth, so `pick` chooses among all.
    fn played_out(
        mut self,
        counts: impl Iterator<Item = Count> + Clone,
        bowl: fn(Rack) -> Throw,
        pick: fn(u16, u16) -> u16,
    ) -> u16 {
        if let Some(place) = self.first_gap() {
            let filled = counts.clone().filter_map(|count| {
                let mut game = self;
                let upset = game.correct(place, Throw::Count(count)).ok()?;
                Some((game, upset))
            });
            let fitting = filled.clone().filter(|(_, upset)| *upset == Upset::default());
            let tries = if place.frame == FrameNumber::TENTH { usize::MAX } else { 1 };
            let score = |(game, _): (Game, Upset)| game.played_out(counts.clone(), bowl, pick);
            let best = fitting.take(tries).map(score).reduce(pick);
            return best
                .or_else(|| filled.clone().next().map(score))
                .unwrap_or_else(|| self.score());
        }
        while self.due().is_some_and(|due| self.throw(bowl(due.rack())).is_ok()) {}
        self.score()
    }

    fn first_gap(&self) -> Option<Place> {
        let gap = self.has_gap().then(|| self.shots().find(|shot| shot.throw() == Throw::Gap));
        Some(gap??.place())
    }
}
