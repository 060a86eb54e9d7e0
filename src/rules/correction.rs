//! Changing a game after the fact, and asking how it could still end.

use arrayvec::ArrayVec;

use super::{Count, FrameNumber, Game, Place, Rack, Scoring, Shot, Throw, ThrowError};

/// The throws of one frame.
pub(crate) type FrameThrows = ArrayVec<Throw, 3>;

/// What a change did to throws that it did not name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upset {
    /// Throws that could no longer have happened, and became gaps.
    pub gaps: u8,
    /// Throws that were no longer earned, and went.
    pub dropped: u8,
}

/// One end of the range of scores that a game can still reach.
#[derive(Clone, Copy)]
enum Extreme {
    Highest,
    Lowest,
}

impl Extreme {
    /// The counts that could fill a gap, starting from this end.
    fn counts_to_try(self) -> ArrayVec<Count, 11> {
        match self {
            Extreme::Highest => Count::all().rev().collect(),
            Extreme::Lowest => Count::all().collect(),
        }
    }

    fn throw_at(self, rack: Rack) -> Throw {
        match self {
            Extreme::Highest => rack.clearing_throw(),
            Extreme::Lowest => Throw::Miss,
        }
    }

    /// Whichever of two scores is nearer to this end.
    fn pick(self, first: u16, second: u16) -> u16 {
        match self {
            Extreme::Highest => first.max(second),
            Extreme::Lowest => first.min(second),
        }
    }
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
            self.throw(throw)?;
            return Ok(Upset::default());
        }
        if self.shot(place).is_none() {
            return Err(ThrowError::NotBowled);
        }
        // Try the throw on a copy first, to see whether it can happen there.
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
        if self.shot(place).is_none() {
            return Err(ThrowError::NotBowled);
        }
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
        self.extreme_score(Extreme::Highest)
    }

    /// The score if every throw still to come misses: the pins already earned.
    pub fn min_score(&self) -> u16 {
        self.extreme_score(Extreme::Lowest)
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

    /// The throws of each of the ten frames.
    pub(crate) fn throws_by_frame(&self) -> [FrameThrows; 10] {
        let mut frames = <[FrameThrows; 10]>::default();
        for shot in self.shots() {
            frames[shot.place().frame.index()].push(shot.throw());
        }
        frames
    }

    /// Becomes the legal game nearest to `frames`, each throw staying in its frame.
    pub(crate) fn refit(&mut self, scoring: Scoring, frames: &[FrameThrows; 10]) -> Upset {
        *self = Game::new(scoring);
        let mut upset = Upset::default();
        for (number, throws) in FrameNumber::all().zip(frames) {
            for &throw in throws {
                self.skip_to(number);
                let frame_due = self.due().map(|due| due.place().frame);
                // With no throw due, a gap in the tenth frame may still have earned one.
                let frame_has_room = frame_due.is_none_or(|frame| frame == number);
                if frame_has_room && self.throw(throw).is_ok() {
                    continue;
                }
                if frame_due == Some(number) && self.throw(Throw::Gap).is_ok() {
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
        while self.due().is_some_and(|due| due.place().frame < frame) {
            if self.throw(Throw::Gap).is_err() {
                break;
            }
        }
    }

    /// The final score if every gap, and every throw still to come, goes as well or as badly as it can.
    fn extreme_score(mut self, extreme: Extreme) -> u16 {
        if let Some(gap) = self.first_gap() {
            return self.extreme_score_after_filling(gap, extreme);
        }
        while let Some(due) = self.due() {
            if self.throw(extreme.throw_at(due.rack())).is_err() {
                break;
            }
        }
        self.score()
    }

    /// Fills `gap` with the most extreme count that fits the later throws, and plays the game out.
    ///
    /// In the tenth frame the count changes what later throws are worth, so there every count that
    /// fits is tried. If none fits, the first that is legal is taken, whatever it upsets.
    fn extreme_score_after_filling(self, gap: Place, extreme: Extreme) -> u16 {
        let mut most_extreme = None;
        let mut first_upset_game = None;
        for count in extreme.counts_to_try() {
            let mut filled = self;
            let Ok(upset) = filled.correct(gap, Throw::Count(count)) else { continue };
            if upset != Upset::default() {
                first_upset_game.get_or_insert(filled);
                continue;
            }
            let score = filled.extreme_score(extreme);
            if gap.frame != FrameNumber::TENTH {
                return score;
            }
            most_extreme = Some(most_extreme.map_or(score, |so_far| extreme.pick(so_far, score)));
        }
        match (most_extreme, first_upset_game) {
            (Some(score), _) => score,
            (None, Some(game)) => game.extreme_score(extreme),
            (None, None) => self.score(),
        }
    }

    fn first_gap(&self) -> Option<Place> {
        // This is much quicker than replaying the throws, and most games have no gap.
        if !self.has_gap() {
            return None;
        }
        self.shots().find(|shot| shot.throw() == Throw::Gap).map(Shot::place)
    }
}
