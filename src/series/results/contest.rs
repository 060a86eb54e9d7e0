//! One thing that two sides play for, and who has won it.

use std::cmp::Ordering;

use crate::series::{Award, ContestOutcome, GameNumber, Play, Seat, Series, TeamId, Totals};

/// A legal lineup must be there before the end of so many frames.
const FRAMES_TO_MAKE_A_LINEUP: usize = 3;

/// Something that two teams or two bowlers play for: a game, or total pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub totals: [Totals; 2],
    pub terms: Terms,
    /// The points that it is worth.
    stake: u8,
    /// This is `None` until the contest is decided.
    outcomes: Option<[ContestOutcome; 2]>,
}

/// What a side has to do to win a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    /// The side with more pins, with handicap, wins.
    HeadToHead,
    /// The other side is a bye, or has forfeited. This one must reach so many pins, scratch.
    Unopposed { team: TeamId, target: i32 },
    /// Neither side is there.
    Void,
}

impl Terms {
    /// Returns the terms of two games together. They are unopposed or void only if both are.
    fn combined_with(self, other: Terms) -> Terms {
        match (self, other) {
            (
                Terms::Unopposed { team, target },
                Terms::Unopposed { team: other_team, target: other_target },
            ) if team == other_team => Terms::Unopposed { team, target: target + other_target },
            (Terms::Void, Terms::Void) => Terms::Void,
            _ => Terms::HeadToHead,
        }
    }
}

impl Contest {
    pub(super) fn undecided(totals: [Totals; 2], terms: Terms, stake: u8) -> Contest {
        Contest { totals, terms, stake, outcomes: None }
    }

    /// Makes the undecided contest for the total pins of some games.
    pub(super) fn for_total_pins(
        games: impl Iterator<Item = Contest> + Clone,
        stake: u8,
    ) -> Contest {
        let totals =
            TeamId::PAIR.map(|team| games.clone().map(|game| game.totals[team.index()]).sum());
        let terms = games.map(|game| game.terms).reduce(Terms::combined_with);
        Contest::undecided(totals, terms.unwrap_or(Terms::HeadToHead), stake)
    }

    /// Decides the contest, if both sides have finished.
    pub(super) fn decided_if_final(self) -> Contest {
        let is_final = self.totals.iter().all(|totals| totals.is_final());
        let outcomes = if is_final { Some(self.outcomes_as_it_stands()) } else { None };
        Contest { outcomes, ..self }
    }

    fn outcomes_as_it_stands(&self) -> [ContestOutcome; 2] {
        match self.terms {
            Terms::HeadToHead => match self.lead().cmp(&0) {
                Ordering::Greater => [ContestOutcome::Won, ContestOutcome::Lost],
                Ordering::Equal => [ContestOutcome::Tied; 2],
                Ordering::Less => [ContestOutcome::Lost, ContestOutcome::Won],
            },
            Terms::Unopposed { team, target } => {
                let has_reached_target = self.totals[team.index()].scratch >= target;
                let mut outcomes = [ContestOutcome::Lost; 2];
                outcomes[team.index()] =
                    if has_reached_target { ContestOutcome::Won } else { ContestOutcome::Unearned };
                outcomes
            }
            Terms::Void => [ContestOutcome::Lost; 2],
        }
    }

    /// Applies the rule that a bowler who is away wins nothing, and that the other still has to
    /// beat their score.
    pub(super) fn denying_wins_to_absentees(mut self, is_away: [bool; 2]) -> Contest {
        if let Some(outcomes) = &mut self.outcomes {
            for (team, outcome) in TeamId::PAIR.into_iter().zip(outcomes) {
                if is_away[team.index()] {
                    *outcome = ContestOutcome::Lost;
                } else if is_away[team.opponent().index()] && *outcome != ContestOutcome::Won {
                    *outcome = ContestOutcome::Unearned;
                }
            }
        }
        self
    }

    /// Returns the first side's pins less the second's, with handicap.
    pub fn lead(&self) -> i32 {
        let [first, second] = self.totals;
        first.with_handicap() - second.with_handicap()
    }

    /// Returns the two numbers that are compared. They are the pins with handicap or, where a side
    /// is unopposed, its scratch pins and its target.
    pub fn pins(&self) -> [i32; 2] {
        TeamId::PAIR.map(|side| match self.terms {
            Terms::Unopposed { team, .. } if team == side => self.totals[side.index()].scratch,
            Terms::Unopposed { target, .. } => target,
            Terms::HeadToHead | Terms::Void => self.totals[side.index()].with_handicap(),
        })
    }

    /// Returns who has won it, or would if it ended now.
    pub fn leader(&self) -> Option<TeamId> {
        let outcomes = self.outcomes.unwrap_or_else(|| self.outcomes_as_it_stands());
        TeamId::PAIR.into_iter().find(|team| outcomes[team.index()] == ContestOutcome::Won)
    }

    pub fn is_decided(&self) -> bool {
        self.outcomes.is_some()
    }

    /// Returns what one side got from it, which is nothing until it is decided.
    pub fn award(&self, side: TeamId) -> Award {
        match self.outcomes {
            Some(outcomes) => outcomes[side.index()].award(self.stake),
            None => Award::default(),
        }
    }
}

impl Series {
    /// Returns one game between the two teams of a match. An extra game is for no points.
    pub fn contest(&self, game: GameNumber) -> Contest {
        let forfeits = TeamId::PAIR.map(|team| self.forfeits(team, game));
        let terms = match forfeits {
            [false, false] => Terms::HeadToHead,
            [false, true] => self.unopposed_terms(TeamId::FIRST, game),
            [true, false] => self.unopposed_terms(TeamId::SECOND, game),
            [true, true] => Terms::Void,
        };
        let totals = TeamId::PAIR.map(|team| {
            let totals = self.team_totals(team, game);
            if forfeits[team.index()] {
                // A forfeited game scores no pins, even toward the total (USBC rule 119c).
                Totals { scratch: 0, handicap: 0, max: 0, ..totals }
            } else {
                totals
            }
        });
        let stake = if self.is_scheduled(game) { self.league().team_points.game } else { 0 };
        let contest = Contest::undecided(totals, terms, stake);

        // Until somebody bowls, a team that is marked absent may still come.
        if terms == Terms::Void && !self.game_has_begun(game) {
            return contest;
        }
        contest.decided_if_final()
    }

    /// Whether a team is a bye, or has no legal lineup.
    pub fn forfeits(&self, team: TeamId, game: GameNumber) -> bool {
        if !self.team(team).has_started(game) {
            return false;
        }
        let present = self.lineup(team, game).filter(|&seat| self.is_there_in_time(seat)).count();
        present < self.league().legal_lineup_size(self.places(team, game).max(1))
    }

    /// Whether a row counts toward a legal lineup. In a season, one who joins too late does not.
    fn is_there_in_time(&self, seat: Seat) -> bool {
        let entry = &self[seat];
        let joined = entry.attendance.joined();
        let is_too_late = self.fixture().is_some()
            && joined.is_some_and(|frame| frame.index() >= FRAMES_TO_MAKE_A_LINEUP);
        !is_too_late && !matches!(entry.play, Play::Away(_))
    }

    /// Returns the scratch pins that a team must reach in a game, if it has no opponents there.
    pub fn score_to_beat(&self, team: TeamId, game: GameNumber) -> Option<i32> {
        if !self.is_match() {
            return None;
        }
        match self.contest(game).terms {
            Terms::Unopposed { team: unopposed, target } if unopposed == team => Some(target),
            _ => None,
        }
    }

    fn unopposed_terms(&self, team: TeamId, game: GameNumber) -> Terms {
        let target = self.lineup(team, game).map(|seat| self.unopposed_target(seat)).sum();
        Terms::Unopposed { team, target }
    }

    /// Returns what a row must score when it has no opponents.
    pub(super) fn unopposed_target(&self, seat: Seat) -> i32 {
        let Some(average) = self.handicap_average(seat) else { return 0 };
        average.saturating_sub(self.league().bye_margin.get()).into()
    }
}
