//! The command line.

use std::{num::NonZeroU16, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum, builder::RangedU64ValueParser};
use encoding_rs::Encoding;
use jiff::civil::Date;

use super::{manage::RenameCommand, season::SeasonCommand, standings::StandingsArgs};
use crate::{
    coach::{TEAM_SIZES, USUAL_TEAM},
    import::DateOrder,
    limits::{self, Excess},
    present::export,
    rules::{NoTap, Scoring},
    series::{Format, GameNumber, Hand, Lane, Score, Series, ValueError},
    stats::{Filter, Grouping, Wanted},
    store::ColumnChoice,
    text::{Blank, Name, listed},
};

/// A ten-pin bowling scorekeeper: score live, review saved games, and practise leaves.
///
/// With no command, pindeck resumes the series scored in the last eight hours, or is ready for a
/// new one with the last lineup. Press ? for the keys.
#[derive(Parser)]
#[command(name = "pindeck", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    /// The folder that games are kept in [default: the platform's data folder]
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "PINDECK_SAVES",
        help_heading = "Everywhere"
    )]
    pub saves: Option<PathBuf>,
    /// Draw with ASCII only
    #[arg(long, global = true, help_heading = "Everywhere")]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Start a new series for these bowlers
    Play {
        /// In the order they bowl [default: the last lineup]
        #[arg(value_name = "NAME", value_parser = name)]
        bowlers: Vec<Name>,
    },
    /// Go straight to practice: drills on leaves, and spare shooting
    Practice,
    /// Print the scoresheet of a game in notation
    Score(ScoreArgs),
    /// Print the chances of each final score of a game
    Forecast(ForecastArgs),
    /// Draw and explain a leave
    Leave(Leave),
    /// List the saved series, oldest first
    List(Filters),
    /// Print one series' scoresheets
    Show {
        /// Its id or the start of it, its date, its file name, or "last"
        series: String,
        /// Print only the recap, for a team chat
        #[arg(long)]
        recap: bool,
    },
    /// Print statistics
    Stats {
        #[command(flatten)]
        filters: Filters,
        /// Compare groups of games
        #[arg(long, value_enum, value_name = "WHAT", ignore_case = true)]
        by: Option<Grouping>,
        /// Print JSON, with everyone pooled unless --bowler is given
        #[arg(long)]
        json: bool,
    },
    /// Choose a team's lineup and a Baker order
    Lineup {
        /// Those who are there [default: everybody who passes the filters]
        #[arg(value_name = "NAME", value_parser = name)]
        bowlers: Vec<Name>,
        /// How many bowl, from 2 to 6
        #[arg(long, value_name = "N", default_value_t = USUAL_TEAM, value_parser = team_size())]
        size: usize,
        #[command(flatten)]
        filters: Filters,
    },
    /// Write a report on a bowler or a team, as one web page
    Report {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        filters: Filters,
    },
    /// Make a league's season, and look after it
    #[command(subcommand)]
    Season(SeasonCommand),
    /// Print a season's standings and weekly sheet
    Standings(StandingsArgs),
    /// Bring in games from PinPal, Lanetalk, spreadsheets, plain text or pindeck's own files
    Import(Import),
    /// Rename a bowler, a team or a season everywhere, or merge two spellings
    #[command(subcommand)]
    Rename(RenameCommand),
    /// Take back the last import, rename, deletion, rescoring or change to a season
    Undo {
        /// An earlier change, by the letters that `pindeck history` gives it
        change: Option<String>,
    },
    /// Bring back what the last undo took
    Redo {
        /// Another change that is undone, by the letters that `pindeck history` gives it
        change: Option<String>,
    },
    /// List the changes that can be undone and redone, the latest first
    History {
        /// List corrected and undone throws too
        #[arg(long)]
        all: bool,
    },
    /// List what is in the bin
    Bin,
    /// Bring a file back from the bin
    Restore {
        /// As `pindeck bin` lists it
        file: PathBuf,
    },
    /// Choose between two files that differ, or that are one match
    Settle {
        /// The one to keep. The other goes to the bin [default: show how they differ]
        file: Option<PathBuf>,
    },
    /// Write games as text, JSON, CSV or SVG
    Export {
        /// One series, as for `show` [default: all]
        series: Option<String>,
        #[arg(long, value_enum, default_value = "text", ignore_case = true)]
        format: export::FileKind,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        filters: Filters,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

#[derive(Args, Default)]
pub struct Output {
    /// Write to this file [default: standard output]
    #[arg(id = "output", long, short = 'o', value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl CliCommand {
    pub fn output(&self) -> Option<PathBuf> {
        match self {
            CliCommand::Report { output, .. }
            | CliCommand::Export { output, .. }
            | CliCommand::Standings(StandingsArgs { output, .. })
            | CliCommand::Season(
                SeasonCommand::Schedule(super::schedule::ScheduleArgs { output, .. })
                | SeasonCommand::Averages { output, .. }
                | SeasonCommand::Recaps { output, .. },
            ) => output.file.clone(),
            _ => None,
        }
    }
}

#[derive(Args)]
pub struct ScoreArgs {
    /// Such as "X [3-10]/ 9- s8/"; or - to read one game a line from standard input
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// The rest of a game that was typed without quotes
    #[arg(hide = true)]
    more: Vec<String>,
    /// Score this many pins on a first throw as a strike: 7, 8 or 9
    #[arg(long, value_name = "N", value_parser = no_tap, conflicts_with = "current_frame")]
    no_tap: Option<NoTap>,
    /// Use World Bowling's scoring
    #[arg(long)]
    current_frame: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ForecastArgs {
    #[command(flatten)]
    pub game: ScoreArgs,
    /// The bowler's average, in standard scoring
    #[arg(long, value_name = "N", conflicts_with = "bowler")]
    pub average: Option<Score>,
    /// Take the average from this bowler's latest games [default: the laptop's owner]
    #[arg(long, value_name = "NAME")]
    pub bowler: Option<Name>,
}

#[derive(Args)]
pub struct Leave {
    /// The standing pins, such as 3-10, or a name; or - to read one a line from standard input
    #[arg(required = true)]
    pub pins: Vec<String>,
    /// The rows in the rack
    #[arg(long, value_name = "N", default_value = "4", value_parser = from_one)]
    pub rows: NonZeroU16,
    /// Give the shot for this hand, rather than for that of the laptop's owner
    #[arg(long, value_parser = hand, value_name = "left|right")]
    pub hand: Option<Hand>,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Import {
    /// A file, or a folder of saved Lanetalk pages
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Whose games they are, where a file does not say
    #[arg(long, value_name = "NAME", value_parser = name)]
    pub bowler: Option<Name>,
    /// How to read a date such as 2-6-2024, when the file's other dates do not settle it
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true)]
    pub date_order: Option<DateOrder>,
    /// Say what a column is, by its header or its number: score=Pins, bowler=2, ignore=Notes. It is
    /// remembered for files with the same headers. The roles are bowler, score, date, game, team, event,
    /// centre, absent, present, ignore, own-scores, line, total, pattern, lanes, ball, note, format,
    /// week, entering and average
    #[arg(long = "column", value_name = "ROLE=HEADER")]
    pub choices: Vec<ColumnChoice>,
    /// For dates without a year: that of the earliest
    #[arg(long, value_parser = clap::value_parser!(i16).range(1900..2200))]
    pub year: Option<i16>,
    /// How a text file's letters are stored, such as windows-1251 or macintosh
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
    /// List every remark, rather than a few of each kind
    #[arg(long)]
    pub verbose: bool,
    /// The season whose weeks these are
    #[arg(long, value_name = "NAME")]
    pub season: Option<Name>,
    /// Where a night may be here already, take the file's side
    #[arg(long, conflicts_with = "add")]
    pub replace: bool,
    /// Where a night may be here already, keep both
    #[arg(long)]
    pub add: bool,
    /// Report what would be done, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub struct Filters {
    /// One bowler, or one Baker team
    #[arg(long, value_name = "NAME")]
    bowler: Option<Name>,
    /// Those who bowled for this team
    #[arg(long, value_name = "NAME")]
    team: Option<Name>,
    /// The first day, as 2026-03-17
    #[arg(long, value_name = "DATE", value_parser = date)]
    from: Option<Date>,
    /// The last day
    #[arg(long, value_name = "DATE", value_parser = date)]
    to: Option<Date>,
    /// The event of this name or, if there is none, those with this in their name
    #[arg(long, value_name = "TEXT")]
    event: Option<Name>,
    /// One bowling centre
    #[arg(long, value_name = "NAME", alias = "center")]
    centre: Option<Name>,
    /// One oil pattern
    #[arg(long, value_name = "NAME")]
    pattern: Option<Name>,
    /// One ball
    #[arg(long, value_name = "NAME")]
    ball: Option<Name>,
    /// One lane
    #[arg(long, value_name = "N")]
    lane: Option<Lane>,
    /// One game of each series, from 1
    #[arg(long, value_name = "N")]
    game: Option<GameNumber>,
    /// [default: standard for stats and report, otherwise all]
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true)]
    scoring: Option<Kind>,
    /// Count for each bowler the frames that they threw in Baker games, too
    #[arg(long)]
    baker_throws: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Standard,
    NoTap,
    CurrentFrame,
    Baker,
    All,
}

/// Why the value of an argument was refused.
#[derive(Debug, thiserror::Error)]
pub enum ArgError {
    #[error("that is {0}")]
    TooLong(#[from] Excess),
    #[error(transparent)]
    Blank(#[from] Blank),
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("use a name such as utf-8, windows-1252, windows-1251 or macintosh")]
    Encoding,
    #[error("use left or right")]
    Hand,
    #[error("use 7, 8 or 9")]
    NoTap,
    #[error("write a real day as year-month-day: 2026-03-17")]
    Date,
}

pub fn name(text: &str) -> Result<Name, ArgError> {
    limits::NAME.check_letters(text)?;
    Ok(text.parse()?)
}

fn encoding(text: &str) -> Result<&'static Encoding, ArgError> {
    Encoding::for_label_no_replacement(text.as_bytes()).ok_or(ArgError::Encoding)
}

fn hand(text: &str) -> Result<Hand, ArgError> {
    match &*text.to_lowercase() {
        "left" => Ok(Hand::Left),
        "right" => Ok(Hand::Right),
        _ => Err(ArgError::Hand),
    }
}

fn no_tap(text: &str) -> Result<NoTap, ArgError> {
    match text {
        "7" => Ok(NoTap::Seven),
        "8" => Ok(NoTap::Eight),
        "9" => Ok(NoTap::Nine),
        _ => Err(ArgError::NoTap),
    }
}

pub fn date(text: &str) -> Result<Date, ArgError> {
    text.parse().map_err(|_| ArgError::Date)
}

fn from_one(text: &str) -> Result<NonZeroU16, ValueError> {
    text.parse().map_err(|_| ValueError::NotFromOne)
}

impl ScoreArgs {
    pub fn game(&self) -> String {
        listed([&self.game].into_iter().chain(&self.more), " ")
    }

    pub fn scoring(&self) -> Scoring {
        match self.no_tap {
            Some(pins) => Scoring::NoTap(pins),
            None if self.current_frame => Scoring::CurrentFrame,
            None => Scoring::Standard,
        }
    }
}

impl Filters {
    /// `format` stands when `--scoring` is not given.
    pub fn resolve(self, format: Option<Format>, library: &[&Series]) -> Filter {
        let Filters {
            bowler, team, baker_throws, from, to, centre, pattern, ball, lane, game, ..
        } = self;
        // As the library spells it.
        let bowler = bowler.map(|typed| {
            let mut names = library.iter().flat_map(|series| series.bowlers());
            names.find(|name| name.is(&typed)).cloned().unwrap_or(typed)
        });
        let event = self.event.map(|text| {
            let mut events = library.iter().filter_map(|series| series.details.event.as_ref());
            if events.any(|event| event.is(&text)) {
                Wanted::Exactly(text)
            } else {
                Wanted::Containing(text)
            }
        });
        let format = self.scoring.map_or(format, |kind| match kind {
            Kind::Standard => Some(Format::Standard),
            Kind::NoTap => Some(Format::NoTap),
            Kind::CurrentFrame => Some(Format::CurrentFrame),
            Kind::Baker => Some(Format::Baker),
            Kind::All => None,
        });
        Filter {
            bowler,
            team,
            baker_throws,
            from,
            to,
            event,
            centre,
            pattern,
            ball,
            lane,
            game,
            format,
        }
    }
}

fn team_size() -> RangedU64ValueParser<usize> {
    (*TEAM_SIZES.start() as u64..=*TEAM_SIZES.end() as u64).into()
}
