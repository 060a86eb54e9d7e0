//! Why a command fails.

use std::io;

use crate::{
    limits::Excess,
    rules::{NotationError, PinsError},
    scorebook::Refused,
    series::{SeriesId, Week},
    store::Problem,
    text::{Name, listed},
};

pub type Outcome = Result<(), Failure>;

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
    #[error("line {0} is {1}")]
    LineTooLong(usize, Excess),
    #[error("cannot write to {folder}: {why}. Nothing was changed")]
    NotSaved { folder: String, why: String },
    #[error("the change has been made, but not in every file yet. {0}")]
    HeldUp(Problem),
    #[error("there is no change {0:?}: `pindeck history` lists them")]
    NoSuchStep(String),
    #[error("{0} has too few finished games for an average: give one with --average")]
    NoAverage(Name),
    #[error("there is no series {0:?}: `pindeck list` shows their ids")]
    NoSuchSeries(String),
    #[error("{0:?} could be {n} series: {ids}", n = .1.len(), ids = listed(.1.iter().take(8), ", "))]
    WhichSeries(String, Vec<SeriesId>),
    #[error("there is no season yet: start one with `pindeck season new NAME`")]
    NoSeasons,
    #[error("there is no season {0}, only {known}", known = listed(.1, ", "))]
    NoSuchSeason(Name, Vec<Name>),
    #[error("say which season: {}", listed(.0, ", "))]
    WhichSeason(Vec<Name>),
    #[error("the bin has no season {0}")]
    NotInBin(Name),
    #[error("{season} has no week {week} yet: its last is week {last}")]
    NoSuchWeek { season: Name, week: Week, last: Week },
    #[error(
        "{old} has bowled, and {new} looks like the same person. If so: pindeck rename bowler \"{old}\" \"{new}\". If not, add --new-bowler"
    )]
    Respelt { old: Name, new: Name },
    #[error("{}: {}", .0.display(), .1)]
    File(std::path::PathBuf, Box<dyn std::error::Error>),
    #[error(transparent)]
    Schedule(#[from] crate::season::ScheduleError),
    #[error("{0} has no schedule: make one with --weeks and --start, or read one with --file")]
    NoSchedule(Name),
    #[error("week {0} has no matches yet")]
    NoMatches(Week),
    /// What went wrong has been said already.
    #[error("")]
    Reported,
}
