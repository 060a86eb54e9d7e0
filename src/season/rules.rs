//! The rules that a season is bowled by.

use std::{
    fmt,
    num::{NonZeroU8, NonZeroU16},
    str::FromStr,
};

use crate::{
    rules::Scoring,
    series::{Basis, League, ValueError, Week},
    text::Name,
};

/// An entering average usually stands for one night of three games.
const USUAL_HOLD: NonZeroU8 = NonZeroU8::MIN.saturating_add(2);

/// The rules of a season's matches, and those that only a whole season has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeasonRules {
    /// These are copied into each match as it is set up.
    pub league: League,
    pub scoring: Scoring,
    /// How many games an entering average stands for.
    pub hold: NonZeroU8,
    /// How many bowl for a team each night, if that is not its whole roster.
    pub lineup: Option<NonZeroU8>,
    /// The week in which points start afresh.
    pub second_half: Option<Week>,
    /// How many games a bowler needs for an award, if that is not two thirds of the season's.
    pub award_games: Option<NonZeroU16>,
}

impl Default for SeasonRules {
    fn default() -> SeasonRules {
        let league =
            League { games: League::USUAL_GAMES, fewest_bowlers: None, ..League::default() };
        SeasonRules {
            league,
            scoring: Scoring::Standard,
            hold: USUAL_HOLD,
            lineup: None,
            second_half: None,
            award_games: None,
        }
    }
}

impl SeasonRules {
    /// Returns the first week of the second half, if `week` is in that half.
    pub(super) fn second_half_containing(&self, week: Week) -> Option<Week> {
        self.second_half.filter(|&first_week| week >= first_week)
    }

    /// Takes each rule that differs between `was` and `now` from `now`, and leaves the others alone.
    pub(super) fn apply_difference(&mut self, was: SeasonRules, now: SeasonRules) {
        // The patterns name every field, so that a new rule cannot be left out.
        let SeasonRules { league, scoring, hold, lineup, second_half, award_games } = now;
        set_if_changed(&mut self.scoring, was.scoring, scoring);
        set_if_changed(&mut self.hold, was.hold, hold);
        set_if_changed(&mut self.lineup, was.lineup, lineup);
        set_if_changed(&mut self.second_half, was.second_half, second_half);
        set_if_changed(&mut self.award_games, was.award_games, award_games);
        apply_league_difference(&mut self.league, was.league, league);
    }
}

fn apply_league_difference(current: &mut League, was: League, now: League) {
    let League {
        games,
        handicap,
        absent_penalty,
        vacant_score,
        team_points,
        bowler_points,
        bye_margin,
        fewest_bowlers,
        baker_keeps_lane,
    } = now;
    set_if_changed(&mut current.games, was.games, games);
    set_if_changed(&mut current.handicap, was.handicap, handicap);
    set_if_changed(&mut current.absent_penalty, was.absent_penalty, absent_penalty);
    set_if_changed(&mut current.vacant_score, was.vacant_score, vacant_score);
    set_if_changed(&mut current.team_points, was.team_points, team_points);
    set_if_changed(&mut current.bowler_points, was.bowler_points, bowler_points);
    set_if_changed(&mut current.bye_margin, was.bye_margin, bye_margin);
    set_if_changed(&mut current.fewest_bowlers, was.fewest_bowlers, fewest_bowlers);
    set_if_changed(&mut current.baker_keeps_lane, was.baker_keeps_lane, baker_keeps_lane);
}

fn set_if_changed<T: PartialEq>(current: &mut T, was: T, now: T) {
    if now != was {
        *current = now;
    }
}

/// The percentage and basis of a group that has a handicap of its own. It is written `Women=50/200`.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupHandicap {
    pub group: Name,
    pub basis: Basis,
}

impl FromStr for GroupHandicap {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<GroupHandicap, ValueError> {
        if let Some((group, basis)) = text.rsplit_once('=')
            && let Some(group) = Name::new(group)
        {
            Ok(GroupHandicap { group, basis: basis.parse()? })
        } else {
            Err(ValueError::NotAGroupHandicap(text.into()))
        }
    }
}

impl fmt::Display for GroupHandicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.group, self.basis)
    }
}
