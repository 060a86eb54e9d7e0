//! One slot's game, and the facts that sit beside its line.

use std::collections::BTreeMap;

use crate::{
    rules::{Due, FrameNumber, FrameThrows, Game, Place, Throw},
    series::{Attendance, Away, Bag, Boards, GameFormat, InGameChanges, Lanes, Play, Throwers},
    text::{Name, Note},
};

/// All that is recorded of one slot in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub play: Play,
    pub throwers: Throwers,
    pub attendance: Attendance,
    pub balls: InGameChanges<Bag>,
    /// The lines that were noted in this game. [`Series::line_at`](crate::series::Series::line_at)
    /// says which one holds for a throw.
    pub lines: InGameChanges<Boards>,
    /// Where this game was bowled, if not where the series' lanes put it.
    pub lanes: Option<Lanes>,
    /// The oil pattern, if not the series'.
    pub pattern: Option<Name>,
    pub notes: Notes,
    pub source: Option<Box<Source>>,
}

/// What a scorer wrote about a game, and about its frames.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub game: Option<Note>,
    pub frames: BTreeMap<FrameNumber, Note>,
}

/// Where an imported game came from, so that importing it again adds nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub key: String,
    /// The game as it was imported. One that no longer equals this has been corrected.
    pub line: String,
}

impl From<Play> for Entry {
    fn from(play: Play) -> Entry {
        Entry { play, ..Entry::default() }
    }
}

impl Entry {
    /// Makes the entry of a slot that takes no part in a game.
    pub(in crate::series) fn sitting_out() -> Entry {
        Entry::from(Play::Away(Away::Out))
    }

    /// Whether the slot takes no part in this game, not even as an absence or a vacancy.
    pub fn is_sitting_out(&self) -> bool {
        self.play == Play::Away(Away::Out)
    }

    pub(in crate::series) fn is_vacant(&self) -> bool {
        self.play == Play::Away(Away::Vacant)
    }

    /// Returns the game, if it is kept throw by throw.
    pub fn game(&self) -> Option<&Game> {
        match &self.play {
            Play::Bowled(game) => Some(game),
            _ => None,
        }
    }

    /// Returns the next throw, if this slot is still bowling.
    pub fn due(&self) -> Option<Due> {
        if self.attendance.went_home() {
            return None;
        }
        self.game()?.due()
    }

    /// Returns the frame that the next throw is in, if this slot is still bowling.
    pub fn frame_due(&self) -> Option<FrameNumber> {
        Some(self.due()?.place().frame)
    }

    /// Returns the frame that the latest throw was in.
    pub(in crate::series) fn last_frame_thrown(&self) -> Option<FrameNumber> {
        let last_shot = self.game()?.shots().last()?;
        Some(last_shot.place().frame)
    }

    /// Whether a throw or a total has been entered.
    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::Bowled(game) => !game.is_empty(),
            Play::Total { .. } => true,
            Play::Away(_) => false,
        }
    }

    /// Whether the bowler is not there, or is there no longer.
    pub fn is_away(&self) -> bool {
        matches!(self.play, Play::Away(_)) || self.attendance.went_home()
    }

    /// Returns the score for the bowler's record: that of a whole game that was really bowled.
    pub fn bowled_score(&self) -> Option<u16> {
        self.play.bowled_score()
    }

    pub fn is_baker(&self) -> bool {
        matches!(self.throwers, Throwers::Baker { .. })
    }

    pub fn format(&self) -> GameFormat {
        if self.is_baker() {
            return GameFormat::Baker;
        }
        GameFormat::from(self.play.scoring().unwrap_or_default())
    }

    /// Returns the ball that a throw is made with.
    pub fn ball(&self, throw: Due) -> Option<&Name> {
        let bag = self.balls.at(throw.place())?;
        bag.ball_for(throw.rack())
    }

    /// Returns every ball that is named in the game, with repeats.
    pub fn ball_names(&self) -> impl Iterator<Item = &Name> {
        self.balls.values().flat_map(Bag::names)
    }

    /// Uses `bag` from `place` on. A change that would change nothing is not kept.
    pub(in crate::series) fn equip(&mut self, place: Place, bag: Bag) {
        self.balls.remove(place);
        let is_in_use = match self.balls.at(place) {
            Some(current) => *current == bag,
            None => bag.is_empty(),
        };
        if !is_in_use {
            self.balls.insert(place, bag);
        }
    }

    /// Returns the game as a team counts it, with misses in the frames that a late or departed
    /// bowler was away for. With it comes, for each frame, whether it is one of those.
    pub fn game_and_missed_frames(&self) -> Option<(Game, [bool; 10])> {
        let mut game = *self.game()?;
        let mut missed = [false; 10];
        if self.attendance == Attendance::Throughout {
            return Some((game, missed));
        }

        let mut frames = game.throws_by_frame();
        for (frame, throws) in FrameNumber::all().zip(&mut frames) {
            if self.was_away_for(frame, throws) {
                missed[frame.index()] = true;
                *throws = FrameThrows::from_iter([Throw::Miss; 2]);
            } else if self.attendance.went_home() {
                // This finishes a frame that the bowler left in. Refitting drops any misses that
                // a frame has no room for.
                while !throws.is_full() {
                    throws.push(Throw::Miss);
                }
            }
        }
        game.refit(game.scoring(), &frames);
        Some((game, missed))
    }

    /// Whether the bowler missed `frame`, whose throws are `throws`, by not being there.
    fn was_away_for(&self, frame: FrameNumber, throws: &FrameThrows) -> bool {
        let had_not_come = self.attendance.joined().is_some_and(|joined| frame < joined);
        let had_left = self.attendance.went_home() && throws.is_empty();
        let has_no_known_throw = throws.iter().all(|&throw| throw == Throw::Gap);
        (had_not_come || had_left) && has_no_known_throw
    }

    /// Returns the first throw that is still to be filled in. Frames that were missed by being
    /// away are no gap.
    pub fn first_gap(&self) -> Option<Place> {
        if !self.game()?.has_gap() {
            return None;
        }
        let (game, _) = self.game_and_missed_frames()?;
        game.shots().find(|shot| shot.throw() == Throw::Gap).map(|shot| shot.place())
    }

    /// Returns how the same slot starts its next game: with the bowlers and balls that ended this
    /// one. If its bowler went home, it is away in the way given.
    pub(in crate::series) fn for_next_game(&self, if_gone_home: Away) -> Entry {
        let play = if self.attendance.went_home() {
            Play::Away(if_gone_home)
        } else if let Some(scoring) = self.play.scoring() {
            Play::Bowled(Game::new(scoring))
        } else {
            self.play
        };
        let mut next = Entry { play, throwers: self.throwers.for_next_game(), ..Entry::default() };
        if let Some(bag) = self.balls.last() {
            next.equip(Place::START, bag.clone());
        }
        next
    }
}
