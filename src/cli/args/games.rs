//! The arguments of `pindeck score`, `forecast`, `leave` and `import`.

use std::{num::NonZeroU16, path::PathBuf};

use clap::Args;
use encoding_rs::Encoding;

use super::values::{
    parse_encoding, parse_from_one, parse_hand, parse_name, parse_no_tap, year_parser,
};
use crate::{
    import::DateOrder,
    rules::{NoTap, Scoring},
    series::{Hand, Score},
    store::ColumnChoice,
    text::{Name, join},
};

// A game in notation, and how to score it. `pindeck forecast` takes these too.
#[derive(Args)]
pub struct ScoreArgs {
    /// The throws, such as "X [3-10]/ 9- s8/"; or - to read one game a line from standard input
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// The rest of a game that was typed without quotes
    #[arg(hide = true)]
    more: Vec<String>,
    /// Score this many pins on a first throw as a strike: 7, 8 or 9
    #[arg(long, value_name = "N", value_parser = parse_no_tap, conflicts_with = "current_frame")]
    no_tap: Option<NoTap>,
    /// Use World Bowling's scoring
    #[arg(long)]
    current_frame: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

impl ScoreArgs {
    /// The whole game as it was typed, with or without quotes.
    pub fn notation(&self) -> String {
        join([&self.game].into_iter().chain(&self.more), " ")
    }

    /// The way of scoring that the flags ask for.
    pub fn scoring(&self) -> Scoring {
        match self.no_tap {
            Some(pins) => Scoring::NoTap(pins),
            None if self.current_frame => Scoring::CurrentFrame,
            None => Scoring::Standard,
        }
    }
}

#[derive(Args)]
pub struct ForecastArgs {
    #[command(flatten)]
    pub score: ScoreArgs,
    /// The bowler's average, in standard scoring
    #[arg(long, value_name = "N", conflicts_with = "bowler")]
    pub average: Option<Score>,
    /// Take the average from this bowler's latest games [default: the laptop's owner]
    #[arg(long, value_name = "NAME")]
    pub bowler: Option<Name>,
}

#[derive(Args)]
pub struct LeaveArgs {
    /// The standing pins, such as 3-10, or a name; or - to read one a line from standard input
    #[arg(required = true)]
    pub pins: Vec<String>,
    /// The rows in the rack
    #[arg(long, value_name = "N", default_value = "4", value_parser = parse_from_one)]
    pub rows: NonZeroU16,
    /// Give the shot for this hand, rather than for that of the laptop's owner
    #[arg(long, value_parser = parse_hand, value_name = "left|right")]
    pub hand: Option<Hand>,
    /// Print only a picture of the pins, as they look from the approach
    #[arg(long, conflicts_with_all = ["json", "rows"])]
    pub from_approach: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ImportArgs {
    /// A file, or a folder of saved Lanetalk pages
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Whose games they are, where a file does not say
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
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
    /// If the file's dates have no year, the year of the first one
    #[arg(long, value_parser = year_parser())]
    pub year: Option<i16>,
    /// How a text file's letters are stored, such as windows-1251 or macintosh
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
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
