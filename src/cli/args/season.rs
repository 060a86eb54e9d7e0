//! The arguments of `pindeck season` and `standings`.

use std::{
    num::{NonZeroU8, NonZeroU16},
    path::PathBuf,
};

use clap::{Args, Subcommand, ValueEnum};
use encoding_rs::Encoding;
use jiff::civil::Date;

use super::{
    examples::examples,
    output::Output,
    values::{parse_date, parse_encoding, parse_member, parse_name, year_parser},
};
use crate::{
    import::DateOrder,
    rules::Scoring,
    season::{GroupHandicap, Member, SeasonRules},
    series::{HandicapRule, Lane, League, Score, Stakes, Week, parse_scoring},
    text::Name,
};

#[derive(Subcommand)]
pub enum SeasonCommand {
    /// Start a season with these rules
    #[command(after_help = examples(&["season new Tuesday --handicap 90/220 --team-points 2/1"]))]
    New {
        /// A name for the season
        #[arg(value_parser = parse_name)]
        name: Name,
        #[command(flatten)]
        rules: RuleArgs,
        /// A group's own percentage and basis, such as Women=90/200
        #[arg(long, value_name = "GROUP=PERCENT/BASIS", requires = "handicap")]
        group_handicap: Vec<GroupHandicap>,
    },
    /// Print a season's schedule, make one, or read the league's own
    #[command(after_help = examples(&[
        "season schedule Tuesday --weeks 30 --start 2026-09-08",
        "season schedule Tuesday --file schedule.csv",
        "season schedule Tuesday --html --output schedule.html",
    ]))]
    Schedule(ScheduleArgs),
    /// Write blank recap sheets as a web page, with names and handicaps filled in
    #[command(after_help = examples(&["season recaps Tuesday --week 3 --output recaps.html"]))]
    Recaps {
        /// The season's name [default: the only season]
        season: Option<Name>,
        /// The week that the sheets are for [default: the next to be bowled]
        #[arg(long, value_name = "N")]
        week: Option<Week>,
        #[command(flatten)]
        output: Output,
    },
    /// Write the league as static web pages, starting from DIR/index.html
    #[command(after_help = examples(&["season site Tuesday league-site"]))]
    Site {
        /// The season's name
        season: Name,
        /// The folder to write the pages in
        dir: PathBuf,
    },
    /// Write each bowler's final average as CSV
    #[command(after_help = examples(&["season averages Tuesday --output averages.csv"]))]
    Averages {
        /// The season's name [default: the only season]
        season: Option<Name>,
        #[command(flatten)]
        output: Output,
    },
    /// Start next year's season, with the same rules and rosters and this year's final averages
    #[command(after_help = examples(&[r#"season next Tuesday "Tuesday 2027""#]))]
    Next {
        /// This year's season
        season: Name,
        /// A name for next year's season
        #[arg(value_parser = parse_name)]
        new: Name,
    },
    /// Put bowlers in a group, such as Women, which has its own high scores
    #[command(after_help = examples(&["season group Tuesday Women Ann Di"]))]
    Group {
        /// The season's name
        season: Name,
        /// The group's name
        #[arg(value_parser = parse_name)]
        group: Name,
        /// The bowlers to put in the group
        #[arg(value_name = "BOWLER", required = true)]
        bowlers: Vec<Name>,
    },
    /// Move a bowler to another team. Earlier weeks stay as they were
    #[command(after_help = examples(&[r#"season move Tuesday Ann "Pin Pals""#]))]
    Move {
        /// The season's name
        season: Name,
        /// The bowler who moves
        bowler: Name,
        /// The team that they join
        team: Name,
    },
    /// Withdraw a team. Its opponents have a bye from that week on
    #[command(after_help = examples(&[r#"season withdraw Tuesday "Pin Pals" 12"#]))]
    Withdraw {
        /// The season's name
        season: Name,
        /// The team that leaves
        team: Name,
        /// The first week without the team
        week: Week,
    },
    /// Put a line from the secretary on the latest sheet
    #[command(after_help = examples(&[r#"season announce Tuesday "No bowling next week""#]))]
    Announce {
        /// The season's name
        season: Name,
        /// What to say. An empty text takes the announcement down
        text: String,
    },
    /// List the seasons
    #[command(after_help = examples(&["season list"]))]
    List,
    /// Add a team to a season, or give it a new roster
    #[command(after_help = examples(&[r#"season team Tuesday "Pin Pals" Ann=181 Bo=5400/30 Cy"#]))]
    Team {
        /// The season's name
        season: Name,
        /// The team's name
        #[arg(value_parser = parse_name)]
        team: Name,
        /// The roster in bowling order. Ann=181 gives an entering average, and Bo=5400/30 pins and games
        #[arg(value_name = "BOWLER", value_parser = parse_member)]
        bowlers: Vec<Member>,
        /// A name that looks like the one it replaces is another person's
        #[arg(long)]
        new_bowler: bool,
    },
    /// Move a season to the bin. Its matches stay in Games
    #[command(after_help = examples(&["season delete Tuesday"]))]
    Delete {
        /// The season's name
        season: Name,
    },
    /// Bring a season back from the bin
    #[command(after_help = examples(&["season restore Tuesday"]))]
    Restore {
        /// The season's name
        season: Name,
    },
    /// Make a season's matches of the series that were saved with an event's name
    #[command(after_help = examples(&[r#"season gather Tuesday --event "Tuesday league""#]))]
    Gather {
        /// The season's name
        season: Name,
        /// The event that the series were saved with [default: the season's name]
        #[arg(long, value_name = "NAME")]
        event: Option<Name>,
    },
    /// Show which handicaps and points a corrected score would move in later weeks
    #[command(after_help = examples(&[
        "season corrections Tuesday",
        "season corrections Tuesday --rescore",
    ]))]
    Corrections {
        /// The season's name [default: the only season]
        season: Option<Name>,
        /// Rescore those weeks with the corrected averages
        #[arg(long, conflicts_with = "leave")]
        rescore: bool,
        /// Leave those weeks as they were bowled
        #[arg(long)]
        leave: bool,
    },
}

// The rules of a new season.
#[derive(Args)]
pub struct RuleArgs {
    /// The games in a match
    #[arg(long, value_name = "N", default_value = "3")]
    games: NonZeroU8,
    /// A percentage and a basis, such as 90/220 [default: scratch]
    #[arg(long, value_name = "PERCENT/BASIS")]
    handicap: Option<HandicapRule>,
    /// The most handicap that a bowler gets in a game
    #[arg(long, value_name = "PINS", requires = "handicap")]
    cap: Option<Score>,
    /// Figure handicap on the sum of a team's averages. The basis is still for one bowler
    #[arg(long, requires = "handicap")]
    by_team: bool,
    /// An average above the basis gives pins back
    #[arg(long, requires = "handicap")]
    negative: bool,
    /// How many games an entering average stands for
    #[arg(long, value_name = "GAMES", default_value = "3")]
    hold: u8,
    /// The points for each game won, and for total pins
    #[arg(long, value_name = "GAME/TOTAL", default_value = "1/1")]
    team_points: Stakes,
    /// The points for each bowler who beats the one in the same place
    #[arg(long, value_name = "GAME/SERIES", default_value = "0/0")]
    bowler_points: Stakes,
    /// Without opponents, how near their averages a team must bowl to earn its points
    #[arg(long, value_name = "PINS", default_value = "10")]
    bye_margin: Score,
    /// What an empty place scores
    #[arg(long, value_name = "SCORE", default_value = "120")]
    vacancy: Score,
    /// How much less than their average an absent bowler scores
    #[arg(long, value_name = "PINS", default_value = "10")]
    absent: Score,
    /// How many bowl for a team each night [default: its whole roster]
    #[arg(long, value_name = "N")]
    lineup: Option<NonZeroU8>,
    /// A team with fewer bowlers there forfeits [default: 3 of 5, 2 of 3 or 4, 1 of 2]
    #[arg(long, value_name = "N")]
    fewest: Option<NonZeroU8>,
    /// The week in which points start afresh
    #[arg(long, value_name = "WEEK")]
    second_half: Option<Week>,
    /// How many games a bowler needs for an award [default: two thirds of the season's]
    #[arg(long, value_name = "N")]
    award_games: Option<NonZeroU16>,
    /// How games are scored: standard, "no-tap 9", "no-tap 8", "no-tap 7" or current-frame
    #[arg(long, value_name = "FORMAT", default_value = "standard", value_parser = parse_scoring)]
    scoring: Scoring,
}

impl From<RuleArgs> for SeasonRules {
    fn from(args: RuleArgs) -> SeasonRules {
        let handicap = args.handicap.map(|rule| HandicapRule {
            cap: args.cap,
            by_team: args.by_team,
            negative: args.negative,
            ..rule
        });
        let league = League {
            games: Some(args.games),
            handicap,
            absent_penalty: args.absent,
            vacant_score: args.vacancy,
            team_points: args.team_points,
            bowler_points: args.bowler_points,
            bye_margin: args.bye_margin,
            fewest_bowlers: args.fewest,
            baker_keeps_lane: false,
        };
        SeasonRules {
            league,
            scoring: args.scoring,
            hold: NonZeroU8::new(args.hold).unwrap_or(NonZeroU8::MIN),
            lineup: args.lineup,
            second_half: args.second_half,
            award_games: args.award_games,
        }
    }
}

#[derive(Args)]
pub struct ScheduleArgs {
    /// The season's name [default: the only season]
    pub season: Option<Name>,
    /// Make a schedule of this many weeks
    #[arg(long, value_name = "N", requires = "start")]
    pub weeks: Option<Week>,
    /// The first night
    #[arg(long, value_name = "DATE", value_parser = parse_date, requires = "weeks")]
    pub start: Option<Date>,
    /// The league's lowest lane
    #[arg(long, value_name = "N", default_value = "1", requires = "weeks")]
    pub first_lane: Lane,
    /// A night without bowling
    #[arg(long, value_name = "DATE", value_parser = parse_date, requires = "weeks")]
    pub skip: Vec<Date>,
    /// A week in which first meets second, third meets fourth, and so on
    #[arg(long, value_name = "N", requires = "weeks")]
    pub position_week: Vec<Week>,
    /// Read it from a table with Week, Date, Lanes, Team (on the odd lane) and Opponent
    #[arg(long, value_name = "CSV", conflicts_with = "weeks")]
    pub file: Option<PathBuf>,
    /// How to read the file's dates, such as 2-6-2024
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true, requires = "file")]
    pub date_order: Option<DateOrder>,
    /// If the file's dates have no year, the year of the first one
    #[arg(long, value_parser = year_parser(), requires = "file")]
    pub year: Option<i16>,
    /// How the file's letters are stored, such as windows-1251 or utf-16
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, requires = "file")]
    pub encoding: Option<&'static Encoding>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print a web page
    #[arg(long, conflicts_with = "json")]
    pub html: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct StandingsArgs {
    /// The season's name [default: the only season]
    #[arg(value_name = "NAME")]
    pub season: Option<Name>,
    /// As they stood after this week [default: the latest]
    #[arg(long, value_name = "N")]
    pub week: Option<Week>,
    /// The form to print the sheet in
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    pub format: StandingsFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    #[command(flatten)]
    pub output: Output,
}

// The values of `pindeck standings --format`.
#[derive(Clone, Copy, ValueEnum)]
pub enum StandingsFormat {
    Text,
    Html,
    Csv,
    Json,
}
