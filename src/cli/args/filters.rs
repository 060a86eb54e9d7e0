//! The flags that choose which games a command looks at.

use clap::{Args, ValueEnum};
use jiff::civil::Date;

use super::values::parse_date;
use crate::{
    series::{GameFormat, GameNumber, Lane, Series},
    stats::{Filter, NameQuery},
    text::Name,
};

// The filters as they were typed. `resolve` makes a `Filter` of them.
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
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    from: Option<Date>,
    /// The last day
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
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
    /// One way of scoring [default: standard for stats, lineup and report, otherwise all]
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true)]
    scoring: Option<ScoringChoice>,
    /// Count for each bowler the frames that they threw in Baker games, too
    #[arg(long)]
    baker_throws: bool,
}

// The values of `--scoring`.
#[derive(Clone, Copy, ValueEnum)]
enum ScoringChoice {
    Standard,
    NoTap,
    CurrentFrame,
    Baker,
    All,
}

impl ScoringChoice {
    /// The format to keep, or `None` to keep them all.
    fn format(self) -> Option<GameFormat> {
        match self {
            ScoringChoice::Standard => Some(GameFormat::Standard),
            ScoringChoice::NoTap => Some(GameFormat::NoTap),
            ScoringChoice::CurrentFrame => Some(GameFormat::CurrentFrame),
            ScoringChoice::Baker => Some(GameFormat::Baker),
            ScoringChoice::All => None,
        }
    }
}

impl Filters {
    /// Makes a filter for these series. `default_format` stands when `--scoring` is not given.
    pub fn resolve(self, default_format: Option<GameFormat>, all_series: &[&Series]) -> Filter {
        Filter {
            bowler: self.bowler.map(|typed| saved_spelling(typed, all_series)),
            team: self.team,
            baker_throws: self.baker_throws,
            from: self.from,
            to: self.to,
            event: self.event.map(|typed| wanted_event(typed, all_series)),
            centre: self.centre,
            pattern: self.pattern,
            ball: self.ball,
            lane: self.lane,
            game: self.game,
            format: self.scoring.map_or(default_format, ScoringChoice::format),
        }
    }
}

/// A bowler's name as the series spell it, or as it was typed if they do not have it.
fn saved_spelling(typed: Name, all_series: &[&Series]) -> Name {
    let mut bowlers = all_series.iter().flat_map(|series| series.bowlers());
    bowlers.find(|bowler| bowler.is_same_as(&typed)).cloned().unwrap_or(typed)
}

/// Asks for the event of this name or, if there is none, for those with it in their names.
fn wanted_event(typed: Name, all_series: &[&Series]) -> NameQuery {
    let events = all_series.iter().filter_map(|series| series.details().event.as_ref());
    NameQuery::among(typed, events)
}
