//! The command line's grammar: the commands and their arguments.
//!
//! In this folder a doc comment on one of clap's types, or on its fields, is the text of `--help`.
//! So what is said to programmers about those types is in ordinary comments.

mod filters;
mod games;
mod lines;
mod output;
mod season;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

pub use self::{
    filters::Filters,
    games::{ForecastArgs, ImportArgs, LeaveArgs, ScoreArgs},
    lines::LinesArgs,
    season::{ScheduleArgs, SeasonCommand, StandingsArgs, StandingsFormat},
};
use self::{
    output::Output,
    values::{parse_name, team_size_parser},
};
use crate::{coach::USUAL_TEAM_SIZE, present::export, stats::Grouping, text::Name};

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
        #[arg(value_name = "NAME", value_parser = parse_name)]
        bowlers: Vec<Name>,
    },
    /// Go straight to practice: drills on leaves, and spare shooting
    Practice,
    /// Print the scoresheet of a game in notation
    Score(ScoreArgs),
    /// Print the chances of each final score of a game
    Forecast(ForecastArgs),
    /// Draw and explain a leave
    Leave(LeaveArgs),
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
    /// Print a bowler's line book and spare book
    Lines(LinesArgs),
    /// Choose a team's lineup, by average
    Lineup {
        /// Those who are there [default: everybody who passes the filters]
        #[arg(value_name = "NAME", value_parser = parse_name)]
        bowlers: Vec<Name>,
        /// How many bowl, from 2 to 6
        #[arg(long, value_name = "N", default_value_t = USUAL_TEAM_SIZE, value_parser = team_size_parser())]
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
    Import(ImportArgs),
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

impl CliCommand {
    /// The file that `--output` names, if the command has that flag and it was given.
    pub fn output_file(&self) -> Option<PathBuf> {
        match self {
            CliCommand::Report { output, .. }
            | CliCommand::Export { output, .. }
            | CliCommand::Standings(StandingsArgs { output, .. })
            | CliCommand::Season(
                SeasonCommand::Schedule(ScheduleArgs { output, .. })
                | SeasonCommand::Averages { output, .. }
                | SeasonCommand::Recaps { output, .. },
            ) => output.file.clone(),
            _ => None,
        }
    }
}

// The subcommands of `pindeck rename`.
#[derive(Subcommand)]
pub enum RenameCommand {
    /// In every game, roster and practice. Another bowler's name merges the two
    Bowler {
        old: Name,
        #[arg(value_parser = parse_name)]
        new: Name,
    },
    /// In its season and its matches. Another team's name merges the two
    Team {
        old: Name,
        #[arg(value_parser = parse_name)]
        new: Name,
        /// [default: the only season]
        #[arg(long, value_name = "NAME")]
        season: Option<Name>,
    },
    /// And in its matches
    Season {
        old: Name,
        #[arg(value_parser = parse_name)]
        new: Name,
    },
}
