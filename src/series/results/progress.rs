//! Whether a series is over.

use crate::{
    rules::Place,
    series::{GameNumber, Seat, Series},
};

/// How far a series has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There are throws still to bowl.
    UnderWay,
    /// Everything has been bowled, but this throw has not been entered.
    Gap {
        seat: Seat,
        place: Place,
    },
    Over,
}

impl Series {
    /// Says how far the scheduled games have come. Extra games make no difference.
    pub fn progress(&self) -> Progress {
        let games = self.games_so_far();
        let latest_game = games.clone().next_back().unwrap_or(GameNumber::FIRST);
        if self.has_scheduled_game_after(latest_game)
            || !games.clone().all(|game| self.every_team_has_bowled(game))
        {
            return Progress::UnderWay;
        }
        for seat in games.flat_map(|game| self.seats_in(game)) {
            if let Some(place) = self[seat].first_gap() {
                return Progress::Gap { seat, place };
            }
        }
        Progress::Over
    }

    /// Returns the scheduled games, from the first to the last that has begun. The first game is
    /// always among them.
    pub(super) fn games_so_far(
        &self,
    ) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
        let latest_game = self.games_begun().rfind(|&game| self.is_scheduled(game));
        GameNumber::first(latest_game.unwrap_or(GameNumber::FIRST).number())
    }

    fn every_team_has_bowled(&self, game: GameNumber) -> bool {
        self.teams().iter().all(|team| team.has_started(game) && team.has_ended(game))
    }
}
