//! Why a row, a line or a game cannot be read.

use std::error::Error;

use crate::{
    limits::OverLimit,
    rules::{FrameNumber, NotationError, ThrowError, ThrowParseError},
    season::SeasonError,
    series::{SeriesId, ValueError, Week},
    text::Name,
};

/// What is wrong with one row, line or game. It is skipped, and the rest of its file is read.
/// Only a schedule is refused whole.
#[derive(Debug, thiserror::Error)]
pub enum ReadFault {
    // These are about one cell, or about whether a row is a game at all.
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("it is {0}")]
    TooLarge(#[from] OverLimit),
    #[error("{column}: {error}")]
    InColumn { column: &'static str, error: Box<dyn Error + Send + Sync> },
    #[error("its {0} is blank")]
    Blank(&'static str),
    #[error("{0} is a spreadsheet's error, and no name")]
    ErrorCell(String),
    #[error("{0:?} is not a date with its year, such as 2026-03-17")]
    NotADate(String),
    #[error("{0:?} is neither yes nor no")]
    NotYesOrNo(String),
    #[error("{text:?} is not as in {example}")]
    WrongForm { text: String, example: &'static str },
    #[error(
        "it has more cells than the header: give each column one, and quote a cell that has a separator in it"
    )]
    TooWide,
    #[error(
        "{0} may be a summary: delete the row or, if it is a bowler, add --column bowler=HEADER"
    )]
    MayBeSummary(Name),
    #[error("it has no date, and may be a summary: delete the row, or date it")]
    Undated,
    #[error("it names no bowler, and may be a summary: delete the row, or name them")]
    Nameless,
    #[error("{0} may not have bowled: delete the row, or the word in brackets")]
    MayBeAbsent(Name),
    #[error(
        "{cell:?} says that it may be no finished scratch game: if it is one, add --column ignore={column_number}"
    )]
    MayBeNoGame { cell: String, column_number: usize },

    // These are about a game's score or its throws.
    #[error("game {number}: {fault}")]
    InGame { number: u8, fault: Box<ReadFault> },
    #[error("the score {0}")]
    Score(ValueError),
    #[error(
        "a formula has no saved value: open the workbook in a spreadsheet, recalculate it and save it"
    )]
    NoSavedValue,
    #[error("{0} looks like a date: if it is a score, format its cell as a number")]
    DateForScore(String),
    #[error("{0} could be a total or throws: a total belongs in a column such as Score")]
    TotalInLine(String),
    #[error(
        "{0} is several scores under one game's header: if all are scratch games, name the column with --column score=HEADER"
    )]
    SeveralScores(String),
    #[error("the games add up to {pins}, but the file says {stated}")]
    WrongSum { pins: i32, stated: i32 },
    #[error("its total of {stated} leaves out {score}, as it would an absentee's score")]
    NotInTotal { score: i32, stated: i32 },
    #[error("the throws score {scored}, but the file says {stated}")]
    WrongScore { scored: u16, stated: String },
    #[error("{0} may have handicap in it, and there are no throws to tell")]
    MayHaveHandicap(String),
    #[error("frame {frame}: {fault}")]
    InFrame { frame: FrameNumber, fault: FrameFault },
    #[error("it is unfinished, and its throws do not fit its score")]
    Unfinished,
    #[error("its throws do not give its running totals, and those end in no final score")]
    NoFinalScore,
    #[error("{0} could be a date or throws: write the year in full")]
    DateOrThrows(String),
    #[error("{0} could be totals or throws: totals need a header, such as Date,Bowler,Score")]
    TotalsOrThrows(String),

    // These are about a schedule, a season's scores, or pindeck's own CSV.
    #[error(transparent)]
    Season(#[from] SeasonError),
    #[error("a schedule has no column {0}: its columns are Week, Date, Lanes, Team and Opponent")]
    UnknownColumn(String),
    #[error("the season has no team {0}: correct its spelling, or add the team first")]
    UnknownTeam(Name),
    #[error("an earlier row has the same series, slot and game")]
    SeatTwice,
    #[error("an earlier row gives series {0} another date: change one id")]
    TwoDates(SeriesId),
    #[error("another row of its match cannot be read")]
    RestOfMatch,
    #[error("{bowler} has two rows in this match of week {week}")]
    BowlerTwice { bowler: Name, week: Week },
    #[error("week {week} has {team_count} teams on these lanes")]
    TooManyTeams { team_count: usize, week: Week },
}

/// What is wrong with the cells of one frame.
#[derive(Debug, thiserror::Error)]
pub enum FrameFault {
    #[error(transparent)]
    Unread(#[from] ThrowParseError),
    #[error(transparent)]
    Impossible(#[from] ThrowError),
    #[error("the spreadsheet has turned this into the date {0}")]
    TurnedIntoDate(String),
    #[error("{0:?} is not one throw")]
    NotOneThrow(String),
    #[error("10 could be ten pins or a 1 and a miss: write X or 1-")]
    AmbiguousTen,
    #[error("a throw is missing: write - for a miss, or ? if it is not known")]
    MissingThrow,
    #[error("it has more throws than were earned")]
    UnearnedThrow,
}
