//! What varies from league to league.

use std::{fmt, num::NonZeroU8, str::FromStr};

use super::{Score, ValueError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    /// The games in a series, if that is fixed. Any more are outside the match.
    pub games: Option<NonZeroU8>,
    pub handicap: Option<HandicapRule>,
    /// Taken from an absent bowler's average.
    pub absent_penalty: Score,
    pub vacant_score: Score,
    pub team_points: Stakes,
    /// Each bowler meets the one in the same place of the other lineup.
    pub bowler_points: Stakes,
    /// Without opponents, each bowler must come within this of their average.
    pub bye_margin: Score,
    /// A team with fewer bowlers there forfeits. Without it, the rule book decides.
    pub fewest_bowlers: Option<NonZeroU8>,
}

/// The points for each game won, and for the most pins over all of them. Written `2/1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    pub game: u8,
    pub series: u8,
}

impl FromStr for Stakes {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Stakes, ValueError> {
        let (game, series) = text.split_once('/').unwrap_or_default();
        let stakes = game.trim().parse().ok().zip(series.trim().parse().ok());
        stakes
            .map(|(game, series)| Stakes { game, series })
            .ok_or_else(|| ValueError::NotStakes(text.into()))
    }
}

impl fmt::Display for Stakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.series)
    }
}

impl League {
    /// What nearly every league bowls.
    pub const USUAL_GAMES: Option<NonZeroU8> = NonZeroU8::new(3);

    /// How many of a lineup must bowl: 3 of 5, 2 of 3 or 4, or 1 of 2 (USBC rule 111a).
    pub fn legal_lineup(self, places: usize) -> usize {
        let by_the_book = places.div_ceil(2);
        self.fewest_bowlers.map_or(by_the_book, |fewest| places.min(fewest.get().into()))
    }
}

impl Default for League {
    fn default() -> League {
        League {
            games: None,
            handicap: None,
            absent_penalty: Score::clamped(10),
            vacant_score: Score::clamped(120),
            team_points: Stakes { game: 1, series: 1 },
            bowler_points: Stakes::default(),
            bye_margin: Score::clamped(10),
            fewest_bowlers: Some(NonZeroU8::MIN),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandicapRule {
    pub percent: Percent,
    pub basis: Score,
    /// Whether an average above the basis gives pins back.
    pub negative: bool,
    /// The most that one bowler gets in a game.
    pub cap: Option<Score>,
    /// Whether it is figured once, on the sum of a team's averages.
    pub by_team: bool,
}

impl HandicapRule {
    pub fn new(percent: Percent, basis: Score) -> HandicapRule {
        HandicapRule { percent, basis, negative: false, cap: None, by_team: false }
    }

    /// The rule as it is for one group.
    pub fn for_group(self, group: Option<Basis>) -> HandicapRule {
        group.map_or(self, |Basis { percent, basis }| HandicapRule { percent, basis, ..self })
    }

    /// A percentage of the basis less the average, fraction dropped.
    pub fn handicap(self, average: u16) -> i32 {
        self.for_all(&[average])
    }

    /// The same for some bowlers together, with the basis and the cap once for each.
    pub fn for_all(self, averages: &[u16]) -> i32 {
        let under: i32 =
            averages.iter().map(|&average| i32::from(self.basis.get()) - i32::from(average)).sum();
        let most = self.cap.map_or(i32::MAX, |cap| i32::from(cap.get()) * averages.len() as i32);
        (under * i32::from(self.percent.get()) / 100)
            .clamp(if self.negative { i32::MIN } else { 0 }, most)
    }
}

/// `90/220`.
impl FromStr for HandicapRule {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<HandicapRule, ValueError> {
        let (percent, basis) =
            text.split_once('/').ok_or_else(|| ValueError::NotAHandicap(text.into()))?;
        Ok(HandicapRule::new(percent.parse()?, basis.parse()?))
    }
}

/// A group's own percentage and basis, written `50/200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basis {
    pub percent: Percent,
    pub basis: Score,
}

impl FromStr for Basis {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Basis, ValueError> {
        text.parse().map(|HandicapRule { percent, basis, .. }| Basis { percent, basis })
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.percent, self.basis)
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u16> for Percent {
    type Error = ValueError;

    fn try_from(percent: u16) -> Result<Percent, ValueError> {
        match u8::try_from(percent) {
            Ok(percent @ ..=100) => Ok(Percent(percent)),
            _ => Err(ValueError::PercentTooHigh(percent)),
        }
    }
}

impl FromStr for Percent {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Percent, ValueError> {
        let number = text.trim().trim_end_matches('%').parse::<u16>();
        number.map_err(|_| ValueError::NotAPercent(text.into()))?.try_into()
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
