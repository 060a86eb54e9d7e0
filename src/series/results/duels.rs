//! Bowler points: each bowler meets the one in the same position of the other lineup.

use super::handicap::LARGEST_TEAM;
use crate::series::{Contest, GameNumber, Play, Progress, Seat, Series, TeamId, Terms};

/// A contest between two bowlers, or that of one who is unopposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub seats: [Option<Seat>; 2],
    /// This is `None` in the duel for the series, whose seats are those of the first game.
    pub game: Option<GameNumber>,
    pub contest: Contest,
}

impl Series {
    /// Returns every duel, given the teams' contest in each game so far. For each position in the
    /// lineup, the duel for the series comes before those for the games.
    pub(super) fn duels(&self, games: &[Contest], progress: Progress) -> Vec<Duel> {
        let longest_lineup = self.teams().iter().map(|team| team.slots().len()).max().unwrap_or(0);
        let mut duels = Vec::new();
        for position in 0..longest_lineup.min(LARGEST_TEAM) {
            duels.extend(self.series_duel(position, games, progress));
            for (game, team_contest) in GameNumber::first(games.len()).zip(games) {
                duels.extend(self.game_duel(position, game, team_contest.terms));
            }
        }
        duels
    }

    fn game_duel(&self, position: usize, game: GameNumber, team_terms: Terms) -> Option<Duel> {
        let seats = TeamId::PAIR.map(|team| self.duellist(team, position, game, game));
        let is_away = seats.map(|seat| self.is_missing(seat));
        let contest = self.undecided_duel(seats, team_terms)?;
        let contest = contest.decided_if_final().denying_wins_to_absentees(is_away);
        Some(Duel { seats, game: Some(game), contest })
    }

    /// Returns the duel for total pins, if the position has a duel in every game.
    fn series_duel(&self, position: usize, games: &[Contest], progress: Progress) -> Option<Duel> {
        let mut game_duels = Vec::new();
        for (game, team_contest) in GameNumber::first(games.len()).zip(games) {
            // For the series, bowlers meet as they first lined up.
            let seats =
                TeamId::PAIR.map(|team| self.duellist(team, position, game, GameNumber::FIRST));
            let contest = self.undecided_duel(seats, team_contest.terms)?;
            game_duels.push(Duel { seats, game: Some(game), contest });
        }

        let seats = game_duels.first()?.seats;
        let stake = self.league().bowler_points.series;
        let mut contest =
            Contest::for_total_pins(game_duels.iter().map(|duel| duel.contest), stake);
        if progress == Progress::Over {
            let missed_a_game = TeamId::PAIR.map(|team| {
                game_duels.iter().any(|duel| self.is_missing(duel.seats[team.index()]))
            });
            contest = contest.decided_if_final().denying_wins_to_absentees(missed_a_game);
        }
        Some(Duel { seats, game: None, contest })
    }

    /// Returns the seat in `game` of a team's bowler at `position`, when the team is lined up as in
    /// `order_game`. Those who sit `game` out have no position.
    fn duellist(
        &self,
        team: TeamId,
        position: usize,
        game: GameNumber,
        order_game: GameNumber,
    ) -> Option<Seat> {
        self.lineup(team, order_game)
            .map(|seat| Seat { game, ..seat })
            .filter(|&seat| self.get(seat).is_some_and(|entry| !entry.is_sitting_out()))
            .nth(position)
    }

    /// Returns the contest for one game between two seats, if the teams' terms give them one.
    fn undecided_duel(&self, seats: [Option<Seat>; 2], team_terms: Terms) -> Option<Contest> {
        let terms = match team_terms {
            Terms::Unopposed { team, .. } => {
                let target = self.unopposed_target(seats[team.index()]?);
                Terms::Unopposed { team, target }
            }
            Terms::HeadToHead if seats.iter().all(Option::is_some) => Terms::HeadToHead,
            Terms::HeadToHead | Terms::Void => return None,
        };
        let totals = seats.map(|seat| seat.map(|seat| self.totals(seat)).unwrap_or_default());
        Some(Contest::undecided(totals, terms, self.league().bowler_points.game))
    }

    /// Whether one side of a duel has no bowler, or one who bowls no frame of the game.
    fn is_missing(&self, seat: Option<Seat>) -> bool {
        seat.is_none_or(|seat| matches!(self[seat].play, Play::Away(_)))
    }
}
