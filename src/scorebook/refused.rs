//! Why a change, an undo or a redo was not made.

use std::{io, path::PathBuf};

use crate::{
    season::SeasonError,
    series::EditError,
    store::{Direction, Mismatch, Problem},
    text::Name,
};

/// Why nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Series(#[from] EditError),
    #[error(transparent)]
    Season(#[from] SeasonError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    History(#[from] Problem),
    #[error("this series has just been changed elsewhere: look at it, and try again")]
    ChangedElsewhere,
    #[error("its file is no longer in the folder")]
    SeriesGone,
    #[error("that season is no longer here")]
    SeasonGone,
    #[error("there is a season {0} already")]
    SeasonTwice(Name),
    #[error("they have bowled each other, so they are two teams")]
    TeamsHaveMet,
    #[error("there is no bowler {0}")]
    NoSuchBowler(Name),
    #[error("they have bowled side by side, so they are two people")]
    SideBySide,
    #[error("they are on two teams in {0}: take one off its roster first")]
    OnTwoTeams(Name),
    #[error("{} is not one of two files for the same thing", .0.display())]
    NoChoice(PathBuf),
    #[error("{} is not in the bin", .0.display())]
    NotInBin(PathBuf),
    #[error("nothing to {0}")]
    NoStep(Direction),
    #[error("that change is no longer in the history")]
    StepGone,
    #[error("there is no need to {direction} \"{description}\": that has been done already")]
    AlreadyTaken { direction: Direction, description: String },
    #[error("cannot {direction} \"{description}\": {obstacle}")]
    Unsafe { direction: Direction, description: String, obstacle: Obstacle },
}

/// The later work that makes an undo or a redo unsafe.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    #[error(transparent)]
    File(#[from] Mismatch),
    #[error(
        "{name} is also in {file}, so one bowler would become two. Rename {name} to {other} instead"
    )]
    NameInUse { name: Name, other: Name, file: String },
    #[error("{former} has since been renamed to {current}. Undo that first")]
    RenamedSince { former: Name, current: Name },
    #[error("a later match relies on the season as it is, in {file}")]
    LaterMatch { file: String },
}
