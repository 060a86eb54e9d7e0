//! How a match stands. The sheet, the recap, the list and the standings all show this one result.

use std::cmp::Ordering;

use super::{
    Award, Away, GameNumber, Outcome, Play, Points, Seat, Series, Stakes, TeamId, Totals,
    averages::LARGEST_TEAM,
};
use crate::rules::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The games of the match, up to the last that has begun. An extra game is not among them.
    pub games: Vec<Contest>,
    /// The pins of those games.
    pub total: Contest,
    /// Where a league has points for bowlers.
    pub duels: Vec<Duel>,
    pub progress: Progress,
    ruled: Option<[Points; 2]>,
}

/// Something that two sides play for: a game, or total pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub totals: [Totals; 2],
    pub terms: Terms,
    stake: u8,
    /// `None` until it is decided.
    outcomes: Option<[Outcome; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    HeadToHead,
    /// The other side is a bye, or has forfeited. This one must reach so many pins, scratch.
    Unopposed(TeamId, i32),
    /// Neither side is there.
    Void,
}

/// Two bowlers in the same place of their lineups, or one who is unopposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub seats: [Option<Seat>; 2],
    /// `None` for the series, whose seats are those of the first game.
    pub game: Option<GameNumber>,
    pub contest: Contest,
}

/// How far a series has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There are throws still to bowl.
    UnderWay,
    /// Everything has been bowled, but this throw has not been entered.
    Gap(Seat, Place),
    Over,
}

impl Contest {
    /// Undecided.
    fn new(totals: [Totals; 2], terms: Terms, stake: u8) -> Contest {
        Contest { totals, terms, stake, outcomes: None }
    }

    /// Decides it, if both sides have finished.
    fn settled(self) -> Contest {
        use Outcome::*;
        let outcomes = match self.terms {
            Terms::HeadToHead => match self.lead().cmp(&0) {
                Ordering::Greater => [Won, Lost],
                Ordering::Equal => [Tied, Tied],
                Ordering::Less => [Lost, Won],
            },
            Terms::Unopposed(side, target) => {
                let own = if self.totals[side.index()].scratch >= target { Won } else { Unearned };
                TeamId::PAIR.map(|team| if team == side { own } else { Lost })
            }
            Terms::Void => [Lost, Lost],
        };
        Contest {
            outcomes: self.totals.iter().all(|side| side.is_final()).then_some(outcomes),
            ..self
        }
    }

    /// A bowler who is away wins nothing, and the other still has to beat their score.
    fn without(mut self, away: [bool; 2]) -> Contest {
        for (side, outcome) in TeamId::PAIR.into_iter().zip(self.outcomes.iter_mut().flatten()) {
            if away[side.index()] {
                *outcome = Outcome::Lost;
            } else if away[side.opponent().index()] && *outcome != Outcome::Won {
                *outcome = Outcome::Unearned;
            }
        }
        self
    }

    /// Some games together. It is unopposed only if they all are.
    fn over(games: impl Iterator<Item = Contest> + Clone, stake: u8) -> Contest {
        let totals =
            TeamId::PAIR.map(|team| games.clone().map(|game| game.totals[team.index()]).sum());
        let terms = games.map(|game| game.terms).reduce(|so_far, next| match (so_far, next) {
            (Terms::Unopposed(side, pins), Terms::Unopposed(same, more)) if side == same => {
                Terms::Unopposed(side, pins + more)
            }
            (Terms::Void, Terms::Void) => Terms::Void,
            _ => Terms::HeadToHead,
        });
        Contest::new(totals, terms.unwrap_or(Terms::HeadToHead), stake)
    }

    /// The first side's pins less the second's, with handicap.
    pub fn lead(&self) -> i32 {
        self.totals[0].with_handicap() - self.totals[1].with_handicap()
    }

    /// What is compared: pins with handicap or, unopposed, scratch pins and the target.
    pub fn pins(&self) -> [i32; 2] {
        TeamId::PAIR.map(|team| match self.terms {
            Terms::Unopposed(side, _) if side == team => self.totals[team.index()].scratch,
            Terms::Unopposed(_, target) => target,
            _ => self.totals[team.index()].with_handicap(),
        })
    }

    /// Who has won it, or would if it ended now.
    pub fn leader(&self) -> Option<TeamId> {
        match (self.outcomes, self.terms) {
            (Some(outcomes), _) => {
                TeamId::PAIR.into_iter().find(|team| outcomes[team.index()] == Outcome::Won)
            }
            (None, Terms::HeadToHead) => {
                (self.lead() != 0).then(|| TeamId::PAIR[usize::from(self.lead() < 0)])
            }
            (None, Terms::Unopposed(side, target)) => {
                (self.totals[side.index()].scratch >= target).then_some(side)
            }
            (None, Terms::Void) => None,
        }
    }

    pub fn is_decided(&self) -> bool {
        self.outcomes.is_some()
    }

    pub fn award(&self, side: TeamId) -> Award {
        self.outcomes.map(|outcomes| outcomes[side.index()].award(self.stake)).unwrap_or_default()
    }
}

impl MatchResult {
    /// What has become of a team's points so far.
    pub fn award(&self, team: TeamId) -> Award {
        if let Some(points) = self.ruled {
            return Award {
                won: points[team.index()],
                lost: points[team.opponent().index()],
                ..Award::default()
            };
        }
        let duels = self.duels.iter().map(|duel| &duel.contest);
        self.games.iter().chain([&self.total]).chain(duels).map(|contest| contest.award(team)).sum()
    }

    /// What each team has won so far.
    pub fn points(&self) -> [Points; 2] {
        TeamId::PAIR.map(|team| self.award(team).won)
    }

    /// The duels of the slot of `seat`.
    pub fn duels_of(&self, seat: Seat) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |duel| {
            duel.seats[seat.team.index()].is_some_and(|own| own.slot == seat.slot)
        })
    }

    pub fn points_of(&self, seat: Seat) -> Points {
        self.duels_of(seat).map(|duel| duel.contest.award(seat.team)).sum::<Award>().won
    }
}

impl Series {
    /// `None` unless there are two teams.
    pub fn result(&self) -> Option<MatchResult> {
        if !self.is_match() {
            return None;
        }
        let games: Vec<_> = self.games_so_far().map(|game| self.contest(game)).collect();
        let total = Contest::over(games.iter().copied(), self.league.team_points.series);
        let progress = self.progress();
        let total = if progress == Progress::Over { total.settled() } else { total };
        let duels = if self.league.bowler_points == Stakes::default() {
            Vec::new()
        } else {
            self.duels(&games, progress)
        };
        Some(MatchResult {
            games,
            total,
            duels,
            progress,
            ruled: self.ruling.as_ref().map(|ruling| ruling.points),
        })
    }

    /// One game between the two teams of a match. An extra game is for no points.
    pub fn contest(&self, game: GameNumber) -> Contest {
        let forfeits = TeamId::PAIR.map(|team| self.forfeits(team, game));
        let terms = match forfeits {
            [false, false] => Terms::HeadToHead,
            [true, true] => Terms::Void,
            [first_forfeits, _] => {
                let side = TeamId::PAIR[usize::from(first_forfeits)];
                Terms::Unopposed(side, self.lineup(side, game).map(|seat| self.target(seat)).sum())
            }
        };
        let stake = if self.is_scheduled(game) { self.league.team_points.game } else { 0 };
        // A forfeited game scores no pins, even toward the total (USBC rule 119c).
        let totals = TeamId::PAIR.map(|team| match self.team_totals(team, game) {
            Totals { open, .. } if forfeits[team.index()] => Totals { open, ..Totals::default() },
            totals => totals,
        });
        let contest = Contest::new(totals, terms, stake);
        // Until somebody bowls, a team that is marked absent may still come.
        if terms == Terms::Void && !self.game_has_begun(game) { contest } else { contest.settled() }
    }

    /// Whether a team is a bye, or has no legal lineup.
    pub fn forfeits(&self, team: TeamId, game: GameNumber) -> bool {
        let plays = self.lineup(team, game).map(|seat| self[seat].play);
        let places = plays.clone().filter(|&play| play != Play::Away(Away::Out)).count();
        let there = plays.filter(|play| !matches!(play, Play::Away(_))).count();
        self.team(team).has_started(game) && there < self.league.legal_lineup(places.max(1))
    }

    /// What a row must score when it has no opponents.
    fn target(&self, seat: Seat) -> i32 {
        self.handicap_average(seat)
            .map_or(0, |average| average.saturating_sub(self.league.bye_margin.get()).into())
    }

    fn duels(&self, games: &[Contest], progress: Progress) -> Vec<Duel> {
        let is_away =
            |seat: Option<Seat>| seat.is_none_or(|seat| matches!(self[seat].play, Play::Away(_)));
        // The seat that each side has at `place` in `game`, when lined up as in the game `order`.
        let duel_at = |place: usize, game: GameNumber, order: GameNumber| {
            let seats = TeamId::PAIR.map(|team| {
                let lineup = self.lineup(team, order).map(|seat| Seat { game, ..seat });
                lineup
                    .filter(|&seat| {
                        self.get(seat).is_some_and(|entry| entry.play != Play::Away(Away::Out))
                    })
                    .nth(place)
            });
            self.duel(seats, game, games[game.index()].terms)
        };
        let numbers = GameNumber::first(games.len());
        let mut duels = Vec::new();
        let places = self.teams.iter().map(|team| team.slots().len()).max().unwrap_or(0);
        for place in 0..places.min(LARGEST_TEAM) {
            // For the series, bowlers meet as they first lined up.
            let each: Vec<_> = numbers
                .clone()
                .filter_map(|game| duel_at(place, game, GameNumber::FIRST))
                .collect();
            if each.len() == games.len()
                && let Some(first) = each.first()
            {
                let series = Contest::over(
                    each.iter().map(|duel| duel.contest),
                    self.league.bowler_points.series,
                );
                let missed_a_game =
                    [0, 1].map(|side| each.iter().any(|duel| is_away(duel.seats[side])));
                let contest = if progress == Progress::Over {
                    series.settled().without(missed_a_game)
                } else {
                    series
                };
                duels.push(Duel { game: None, contest, ..*first });
            }
            duels.extend(numbers.clone().filter_map(|game| duel_at(place, game, game)).map(
                |duel| Duel {
                    contest: duel.contest.settled().without(duel.seats.map(is_away)),
                    ..duel
                },
            ));
        }
        duels
    }

    /// Undecided. `terms` are the teams'.
    fn duel(&self, seats: [Option<Seat>; 2], game: GameNumber, terms: Terms) -> Option<Duel> {
        let terms = match terms {
            Terms::Unopposed(side, _) => Terms::Unopposed(side, self.target(seats[side.index()]?)),
            Terms::HeadToHead if seats.iter().all(Option::is_some) => terms,
            _ => return None,
        };
        let totals = seats.map(|seat| seat.map(|seat| self.totals(seat)).unwrap_or_default());
        Some(Duel {
            seats,
            game: Some(game),
            contest: Contest::new(totals, terms, self.league.bowler_points.game),
        })
    }

    /// The scheduled games, from the first to the last that has begun.
    fn games_so_far(&self) -> impl Iterator<Item = GameNumber> + Clone + use<> {
        let last = self.games_begun().rfind(|&game| self.is_scheduled(game));
        GameNumber::first(last.unwrap_or_default().number())
    }

    pub fn progress(&self) -> Progress {
        let games = self.games_so_far();
        let last = games.clone().last().unwrap_or_default();
        let all_bowled =
            |game| self.teams.iter().all(|team| team.has_started(game) && team.has_ended(game));
        let more_to_come = self.league.games.is_some() && !self.is_last_game(last);
        if more_to_come || !games.clone().all(all_bowled) {
            return Progress::UnderWay;
        }
        let gap = games.flat_map(|game| self.seats_in(game)).find_map(|seat| self.gap_at(seat));
        gap.unwrap_or(Progress::Over)
    }

    fn gap_at(&self, seat: Seat) -> Option<Progress> {
        self[seat].first_gap().map(|place| Progress::Gap(seat, place))
    }
}
