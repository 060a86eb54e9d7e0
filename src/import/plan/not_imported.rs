//! The reasons that a file changes nothing in the library.

use super::overlap::Overlap;
use crate::{
    import::Refusal,
    limits::OverLimit,
    season::OverfullTeam,
    series::Week,
    text::{Name, pluralize},
};

/// Why nothing is taken from a file.
#[derive(Debug, thiserror::Error)]
pub enum NotImported {
    #[error(transparent)]
    Unread(#[from] Refusal),
    #[error("{} in it may be here already", pluralize(.0.len(), "night"))]
    Question(Vec<Overlap>),
    #[error("it is a folder with no web pages in it: name the files to import")]
    NoPages,
    #[error("its season is no longer here")]
    SeasonGone,
    #[error("a series would be {0}")]
    TooLarge(#[from] OverLimit),
    #[error(
        "{bowler} bowls for both {} and {} in week {week}: tell two people apart with an initial, or give one person's two matches their own dates",
        teams[0], teams[1]
    )]
    TwoPeople { bowler: Name, teams: [Name; 2], week: Week },
    #[error(
        "{} has {} rows in week {week}, and a lineup has {}: take a row out, or change the lineup in the season's rules",
        team.name, team.rows, pluralize(team.places, "place")
    )]
    TooManyRows { team: OverfullTeam, week: Week },
}
