//! What kind of outing a series is, and how much of it has been entered.

use crate::series::{Away, Entry, GameNumber, Play, Seat, Series, TeamId};

impl Series {
    /// Whether there is one row on the sheet.
    pub fn is_solo(&self) -> bool {
        self.starters().nth(1).is_none()
    }

    /// Whether teams or handicap are in play, as opposed to friends keeping score.
    pub fn is_league(&self) -> bool {
        self.teams().len() > 1
            || self.team(TeamId::FIRST).name.is_some()
            || self.league().handicap.is_some()
    }

    /// Whether it is between two teams.
    pub fn is_match(&self) -> bool {
        self.teams().len() == 2
    }

    /// Whether a throw or a total has been entered.
    pub fn has_begun(&self) -> bool {
        self.games_begun().next().is_some()
    }

    /// Whether any team has a throw or a total in `game`.
    pub fn game_has_begun(&self, game: GameNumber) -> bool {
        self.teams().iter().any(|team| team.has_begun(game))
    }

    pub fn games_begun(&self) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + '_ {
        self.games().filter(|&game| self.game_has_begun(game))
    }

    /// Whether there is a score to show: a game begun, or an absence in one that others began.
    /// The empty side of a bye has none.
    pub fn has_score(&self, seat: Seat) -> bool {
        match self[seat].play {
            Play::Away(Away::Absent | Away::Vacant) => {
                self.game_has_begun(seat.game) && self.bye() != Some(seat.team)
            }
            _ => self[seat].has_begun(),
        }
    }

    /// Whether somebody has begun a game and is still bowling it.
    pub fn is_under_way(&self) -> bool {
        self.entries().any(|entry| entry.has_begun() && entry.due().is_some())
    }

    /// Returns the number of finished games, and then of throws. Of two versions of a series, the
    /// one with more entered has the greater pair.
    pub fn amount_entered(&self) -> (usize, usize) {
        let finished_games = self.entries().filter_map(Entry::bowled_score).count();
        let throws = self.entries().filter_map(Entry::game).map(|game| game.shots().count()).sum();
        (finished_games, throws)
    }

    /// Whether every throw and total of an earlier version of the series is still in its place.
    pub fn has_every_score_of(&self, earlier: &Series) -> bool {
        let mut scored_seats = earlier.seats().filter(|&seat| earlier[seat].has_begun());
        scored_seats.all(|seat| {
            self.get(seat).is_some_and(|entry| entry.play.continues(&earlier[seat].play))
        })
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.seats().map(|seat| &self[seat])
    }
}
