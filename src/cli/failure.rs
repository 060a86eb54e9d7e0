//! Why a command fails.

use std::{error::Error, io, path::PathBuf};

use crate::{
    limits::OverLimit,
    rules::{NotationError, PinsError},
    scorebook::Refused,
    season::ScheduleError,
    series::{SeriesId, Week},
    store::Problem,
    text::{Name, join},
};

/// How many ids are listed when a text could mean several series.
const MOST_IDS_LISTED: usize = 8;

/// What every command returns.
pub type CommandResult = Result<(), Failure>;

/// Why a command failed. Its message is printed after `pindeck: `.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("a lineup needs two bowlers with finished games")]
    NoLineup,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Game(#[from] NotationError),
    #[error(transparent)]
    Pins(#[from] PinsError),
    #[error("{0:?} is neither pins, as in 3-10, nor a leave's name")]
    NotALeave(String),
    #[error("line {number} is {excess}")]
    LineTooLong { number: usize, excess: OverLimit },
    #[error("cannot write to {folder}: {reason}. Nothing was changed")]
    NotSaved { folder: String, reason: String },
    #[error("the change has been made, but not in every file yet. {0}")]
    HeldUp(Problem),
    #[error("there is no change {0:?}: `pindeck history` lists them")]
    NoSuchStep(String),
    #[error("{0} has too few finished games for an average: give one with --average")]
    NoAverage(Name),
    #[error("there is no series {0:?}: `pindeck list` shows their ids")]
    NoSuchSeries(String),
    #[error("{wanted:?} could be {} series: {}", .candidates.len(), list_first_ids(.candidates))]
    AmbiguousSeries { wanted: String, candidates: Vec<SeriesId> },
    #[error("there is no season yet: start one with `pindeck season new NAME`")]
    NoSeasons,
    #[error("there is no season {wanted}, only {}", join_names(.known))]
    NoSuchSeason { wanted: Name, known: Vec<Name> },
    #[error("say which season: {}", join_names(.0))]
    AmbiguousSeason(Vec<Name>),
    #[error("the bin has no season {0}")]
    NotInBin(Name),
    #[error("{season} has no week {week} yet: its last is week {last}")]
    NoSuchWeek { season: Name, week: Week, last: Week },
    #[error(
        "{old} has bowled, and {new} looks like the same person. If so: pindeck rename bowler \"{old}\" \"{new}\". If not, add --new-bowler"
    )]
    LookAlikeName { old: Name, new: Name },
    #[error("{}: {error}", .path.display())]
    File { path: PathBuf, error: Box<dyn Error> },
    #[error(transparent)]
    Schedule(#[from] ScheduleError),
    #[error("{0} has no schedule: make one with --weeks and --start, or read one with --file")]
    NoSchedule(Name),
    #[error("week {0} has no matches yet")]
    NoMatches(Week),
    /// What went wrong has been printed already.
    #[error("")]
    AlreadyReported,
}

fn list_first_ids(ids: &[SeriesId]) -> String {
    join(ids.iter().take(MOST_IDS_LISTED), ", ")
}

fn join_names(names: &[Name]) -> String {
    join(names, ", ")
}
