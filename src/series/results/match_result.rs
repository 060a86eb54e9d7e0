//! How a match stands. The sheet, the recap, the list and the standings all show this one result.

use super::duels::Duel;
use crate::series::{Award, Contest, Points, Progress, Seat, Series, Stakes, TeamId};

/// Every contest of a match, as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The games of the match, up to the last that has begun. An extra game is not among them.
    pub games: Vec<Contest>,
    /// The contest for the total pins of those games.
    pub total: Contest,
    /// There are duels only where a league has points for bowlers.
    pub duels: Vec<Duel>,
    pub progress: Progress,
    /// The points that a secretary has set, which replace those of the contests.
    ruled_points: Option<[Points; 2]>,
}

impl MatchResult {
    /// Returns what has become of a team's points so far.
    pub fn award(&self, team: TeamId) -> Award {
        if let Some(points) = self.ruled_points {
            return Award {
                won: points[team.index()],
                lost: points[team.opponent().index()],
                unearned: Points::default(),
            };
        }
        let for_games: Award = self.games.iter().map(|game| game.award(team)).sum();
        let for_duels: Award = self.duels.iter().map(|duel| duel.contest.award(team)).sum();
        for_games + self.total.award(team) + for_duels
    }

    /// Returns what each team has won so far.
    pub fn points(&self) -> [Points; 2] {
        TeamId::PAIR.map(|team| self.award(team).won)
    }

    /// Returns the duels of the slot of `seat`, in every game and for the series.
    pub fn duels_of(&self, seat: Seat) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |duel| {
            duel.seats[seat.team.index()].is_some_and(|duellist| duellist.slot == seat.slot)
        })
    }

    /// Returns the points that the slot of `seat` has won in its duels.
    pub fn points_of(&self, seat: Seat) -> Points {
        let award: Award = self.duels_of(seat).map(|duel| duel.contest.award(seat.team)).sum();
        award.won
    }
}

impl Series {
    /// Works out how the match stands. It returns `None` unless there are two teams.
    pub fn result(&self) -> Option<MatchResult> {
        if !self.is_match() {
            return None;
        }
        let league = self.league();
        let progress = self.progress();
        let games: Vec<Contest> = self.games_so_far().map(|game| self.contest(game)).collect();

        let mut total = Contest::for_total_pins(games.iter().copied(), league.team_points.series);
        if progress == Progress::Over {
            total = total.decided_if_final();
        }
        let has_bowler_points = league.bowler_points != Stakes::default();
        let duels = if has_bowler_points { self.duels(&games, progress) } else { Vec::new() };
        let ruled_points = self.ruling().map(|ruling| ruling.points);
        Some(MatchResult { games, total, duels, progress, ruled_points })
    }
}
