//! What varies from league to league.

use std::{fmt, num::NonZeroU8, str::FromStr};

use crate::series::{HandicapRule, Score, ValueError};

/// The rules that a series is bowled under. Open play has the default ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    /// The number of games in a series, if that is fixed. Any more are outside the match.
    pub games: Option<NonZeroU8>,
    pub handicap: Option<HandicapRule>,
    /// An absent bowler scores their average less this.
    pub absent_penalty: Score,
    /// A place in the lineup that has no bowler scores this.
    pub vacant_score: Score,
    pub team_points: Stakes,
    /// Each bowler plays for these against the one in the same place of the other lineup.
    pub bowler_points: Stakes,
    /// Without opponents, each bowler must come within this of their average.
    pub bye_margin: Score,
    /// A team with fewer bowlers there forfeits. If it is not set, the rule book decides.
    pub fewest_bowlers: Option<NonZeroU8>,
    /// Whether a Baker team stays on one lane for a whole game, as in college.
    pub baker_keeps_lane: bool,
}

impl League {
    /// Nearly every league bowls this many games.
    pub const USUAL_GAMES: Option<NonZeroU8> = NonZeroU8::new(3);

    /// Returns how many bowlers of a lineup must bowl for it not to forfeit.
    pub fn legal_lineup_size(self, places: usize) -> usize {
        match self.fewest_bowlers {
            Some(fewest) => places.min(fewest.get().into()),
            // USBC rule 111a asks for 3 of 5, 2 of 3 or 4, or 1 of 2.
            None => places.div_ceil(2),
        }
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
            baker_keeps_lane: false,
        }
    }
}

/// The points for each game won, and for the most pins over all of them. It is written `2/1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    pub game: u8,
    pub series: u8,
}

impl FromStr for Stakes {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Stakes, ValueError> {
        if let Some((game, series)) = text.split_once('/')
            && let Ok(game) = game.trim().parse()
            && let Ok(series) = series.trim().parse()
        {
            Ok(Stakes { game, series })
        } else {
            Err(ValueError::NotStakes(text.into()))
        }
    }
}

impl fmt::Display for Stakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.series)
    }
}
