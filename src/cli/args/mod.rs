//! The command line's grammar: the commands and their arguments.
//!
//! In this folder a doc comment on one of clap's types, or on its fields, is the text of `--help`.
//! So what is said to programmers about those types is in ordinary comments.

mod examples;
mod filters;
mod games;
mod lines;
mod output;
mod season;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use self::{
    examples::examples,
    output::Output,
    values::{parse_name, team_size_parser},
};
pub use self::{
    filters::Filters,
    games::{ForecastArgs, ImportArgs, LeaveArgs, ScoreArgs},
    lines::LinesArgs,
    season::{ScheduleArgs, SeasonCommand, StandingsArgs, StandingsFormat},
};
use crate::{coach::USUAL_TEAM_SIZE, present::export, stats::Grouping, text::Name};

/// A ten-pin bowling scorekeeper: score live, review saved games, and practise leaves.
///
/// With no command, pindeck resumes the series scored in the last eight hours, or is ready for a
/// new one with the last lineup. Press ? for the keys.
#[derive(Parser)]
#[command(name = "pindeck", version, max_term_width = 100)]
#[command(after_help = examples(&["play Ann Bo", "stats --bowler Ann", "help season new"]))]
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
    #[command(after_help = examples(&["play Ann Bo"]))]
    Play {
        /// The bowlers, in the order they bowl [default: the last lineup]
        #[arg(value_name = "NAME", value_parser = parse_name)]
        bowlers: Vec<Name>,
    },
    /// Go straight to practice: drills on leaves, and spare shooting
    #[command(after_help = examples(&["practice"]))]
    Practice,
    /// Print the scoresheet of a game in notation
    #[command(after_help = examples(&[
        r#"score "X [3-10]/ 9- s8/""#,
        r#"score "9 8/ X" --no-tap 9"#,
    ]))]
    Score(ScoreArgs),
    /// Print the chances of each final score of a game
    #[command(after_help = examples(&[r#"forecast "X X [10]/ [7-10]" --average 185"#]))]
    Forecast(ForecastArgs),
    /// Draw and explain a leave
    #[command(after_help = examples(&["leave 3-10", "leave bucket --hand left"]))]
    Leave(LeaveArgs),
    /// List the saved series, oldest first
    #[command(after_help = examples(&["list --bowler Ann --from 2026-03-01"]))]
    List(Filters),
    /// Print one series' scoresheets
    #[command(after_help = examples(&["show last --recap", "show 2026-03-17"]))]
    Show {
        /// The series: its id or the start of it, its date, its file name, or "last"
        series: String,
        /// Print only the recap, for a team chat
        #[arg(long)]
        recap: bool,
    },
    /// Print one bowler's statistics, or a row for each bowler
    #[command(after_help = examples(&["stats --bowler Ann", "stats --bowler Ann --by ball"]))]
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
    #[command(after_help = examples(&["lines --bowler Ann --centre Lakeside"]))]
    Lines(LinesArgs),
    /// Choose a team's lineup, by average
    #[command(after_help = examples(&["lineup Ann Bo Cy Di --size 3"]))]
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
    #[command(after_help = examples(&["report --bowler Ann --output ann.html"]))]
    Report {
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        filters: Filters,
    },
    /// Make a league's season, and look after it
    #[command(subcommand, after_help = examples(&[
        "season new Tuesday --handicap 90/220",
        r#"season team Tuesday "Pin Pals" Ann=181 Bo=164"#,
    ]))]
    Season(SeasonCommand),
    /// Print a season's standings and weekly sheet
    #[command(after_help = examples(&[
        "standings",
        "standings Tuesday --week 2 --format html -o week-2.html",
    ]))]
    Standings(StandingsArgs),
    /// Bring in games from PinPal, Lanetalk, spreadsheets, plain text or pindeck's own files
    #[command(after_help = examples(&[
        "import backup.pinpal --bowler Ann",
        "import scores.xlsx --dry-run",
        "import club.csv --column bowler=Entrant --column score=3",
    ]))]
    Import(ImportArgs),
    /// Rename a bowler, a team or a season everywhere, or merge two spellings
    #[command(subcommand, after_help = examples(&["rename bowler Anne Ann"]))]
    Rename(RenameCommand),
    /// Take back the last import, rename, deletion, rescoring or change to a season
    #[command(after_help = examples(&["undo"]))]
    Undo {
        /// An earlier change, by the letters that `pindeck history` gives it
        change: Option<String>,
    },
    /// Bring back what the last undo took
    #[command(after_help = examples(&["redo"]))]
    Redo {
        /// Another change that is undone, by the letters that `pindeck history` gives it
        change: Option<String>,
    },
    /// List the changes that can be undone and redone, the latest first
    #[command(after_help = examples(&["history --all"]))]
    History {
        /// List corrected and undone throws too
        #[arg(long)]
        all: bool,
    },
    /// List what is in the bin
    #[command(after_help = examples(&["bin"]))]
    Bin,
    /// Bring a file back from the bin
    #[command(after_help = examples(&["restore 2026-03-17-hkpdgkvrtg.ron"]))]
    Restore {
        /// The file, as `pindeck bin` lists it
        file: PathBuf,
    },
    /// Choose between two files that differ, or that are one match
    #[command(after_help = examples(&["settle", "settle 2026-03-17-hkpdgkvrtg.ron"]))]
    Settle {
        /// The one to keep. The other goes to the bin [default: show how they differ]
        file: Option<PathBuf>,
    },
    /// Write games as text, JSON, CSV or SVG
    #[command(after_help = examples(&[
        "export --format csv --output games.csv",
        "export last --format svg --output scoresheet.svg",
    ]))]
    Export {
        /// One series, as for `show` [default: all]
        series: Option<String>,
        /// The kind of file to write
        #[arg(long, value_enum, default_value = "text", ignore_case = true)]
        format: export::FileKind,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        filters: Filters,
    },
    /// Print a shell's completion script
    #[command(after_help = examples(&["completions bash > pindeck.bash"]))]
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = examples(&["man > pindeck.1"]))]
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
    /// Rename a bowler in every game, roster and practice
    #[command(after_help = examples(&["rename bowler Anne Ann"]))]
    Bowler {
        /// The bowler's name now
        old: Name,
        /// The new name. Another bowler's name merges the two
        #[arg(value_parser = parse_name)]
        new: Name,
    },
    /// Rename a team in its season and its matches
    #[command(after_help = examples(&[r#"rename team "Team 1" "Pin Pals" --season Tuesday"#]))]
    Team {
        /// The team's name now
        old: Name,
        /// The new name. Another team's name merges the two
        #[arg(value_parser = parse_name)]
        new: Name,
        /// The team's season [default: the only season]
        #[arg(long, value_name = "NAME")]
        season: Option<Name>,
    },
    /// Rename a season, and give its matches the new name too
    #[command(after_help = examples(&[r#"rename season Tuesday "Tuesday Trios""#]))]
    Season {
        /// The season's name now
        old: Name,
        /// The new name
        #[arg(value_parser = parse_name)]
        new: Name,
    },
}
