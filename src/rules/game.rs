//! One bowler's ten frames.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Ball, Due, Frame, FrameNumber, Place, Scoring, Shot, Throw, ThrowError};

pub(super) const MOST_THROWS: usize = 21;

/// A game, finished or not. It is small, `Copy`, and always legal.
///
/// It displays in notation, and [`Game::parse`] reads that back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    scoring: Scoring,
    throws: [Throw; MOST_THROWS],
    thrown: u8,
    due: Option<Due>,
    reading: Reading,
}

/// Whether gaps on the tenth frame's first two balls are taken to have cleared the rack.
///
/// Elsewhere a gap is followed by a spare attempt or a new frame. In the tenth only the later
/// throws can tell: `?X9` and `9?X` are legal because a strike or spare could fill the gap.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Reading([bool; 2]);

impl Reading {
    const ALL: [Reading; 4] = [
        Reading([false, false]),
        Reading([false, true]),
        Reading([true, false]),
        Reading([true, true]),
    ];

    #[inline]
    fn clears(self, shot: Shot) -> bool {
        match (shot.throw(), shot.place().frame, shot.place().ball) {
            (Throw::Gap, FrameNumber::TENTH, Ball::First) => self.0[0],
            (Throw::Gap, FrameNumber::TENTH, Ball::Second) => self.0[1],
            _ => shot.mark().clears(),
        }
    }
}

impl Game {
    /// A game with nothing thrown.
    pub const fn new(scoring: Scoring) -> Game {
        let throws = [Throw::Gap; MOST_THROWS];
        let reading = Reading::ALL[0];
        Game { scoring, throws, thrown: 0, due: Some(Due::START), reading }
    }

    /// Its scoring format.
    pub const fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The next throw, or `None` once the tenth frame has ended.
    pub const fn due(&self) -> Option<Due> {
        self.due
    }

    /// Records the next throw. After a gap in the tenth frame, that may be one that is not
    /// [due](Game::due) but that the missing throw could have earned.
    ///
    /// # Errors
    /// If it cannot happen, or the game has ended. The game is then unchanged.
    #[inline]
    pub fn throw(&mut self, throw: Throw) -> Result<Shot, ThrowError> {
        self.push(throw).or_else(|refusal| self.push_by_another_reading(throw).ok_or(refusal))
    }

    #[inline(always)]
    fn push(&mut self, throw: Throw) -> Result<Shot, ThrowError> {
        let shot = self.due.ok_or(ThrowError::GameOver)?.shoot(throw, self.scoring)?;
        self.throws[usize::from(self.thrown)] = shot.throw();
        self.thrown += 1;
        self.due = shot.following(self.reading.clears(shot), self.scoring);
        Ok(shot)
    }

    #[cold]
    fn push_by_another_reading(&mut self, throw: Throw) -> Option<Shot> {
        let (game, shot) = Reading::ALL.into_iter().find_map(|reading| {
            let mut game = Game { reading, ..Game::new(self.scoring) };
            self.throws().iter().try_for_each(|&earlier| game.push(earlier).map(drop)).ok()?;
            let shot = game.push(throw).ok()?;
            Some((game, shot))
        })?;
        *self = game;
        Some(shot)
    }

    fn throws(&self) -> &[Throw] {
        &self.throws[..usize::from(self.thrown)]
    }

    /// Every throw so far, in order.
    pub fn shots(&self) -> impl Iterator<Item = Shot> + Clone + '_ {
        self.all_shots().into_iter()
    }

    pub(crate) fn all_shots(&self) -> ArrayVec<Shot, MOST_THROWS> {
        let mut shots = ArrayVec::new();
        let mut next = Some(Due::START);
        for &throw in self.throws() {
            let Some(due) = next else { break };
            let shot = due.replay(throw, self.scoring);
            next = shot.following(self.reading.clears(shot), self.scoring);
            shots.push(shot);
        }
        shots
    }

    /// The throw in this box, if it has been bowled.
    pub fn shot(&self, place: Place) -> Option<Shot> {
        self.shots().find(|shot| shot.place() == place)
    }

    /// The ten frames, scored.
    pub fn frames(&self) -> [Frame; 10] {
        Frame::score_all(&self.all_shots(), self.scoring)
    }

    /// The last running total, or 0 before there is one.
    pub fn score(&self) -> u16 {
        let shots = self.all_shots();
        let starts = (0..shots.len()).filter(|&at| shots[at].place().ball == Ball::First);
        starts.map_while(|at| Frame::run(&shots[at..], self.scoring).2).sum()
    }

    /// Whether nothing has been thrown.
    pub const fn is_empty(&self) -> bool {
        self.thrown == 0
    }

    /// Whether a throw is still to be filled in.
    pub fn has_gap(&self) -> bool {
        self.throws().contains(&Throw::Gap)
    }

    /// Whether it has ended, with no gaps.
    pub fn is_finished(&self) -> bool {
        self.due.is_none() && !self.has_gap()
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Scoring::Standard)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}: {self})", self.scoring)
    }
}
