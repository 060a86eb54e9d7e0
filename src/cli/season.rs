//! `pindeck season`.

use std::num::NonZeroU8;

use clap::{Args, Subcommand};

use super::{
    Console, Failure, Outcome,
    args::{ArgError, Output, name},
    manage::make,
    schedule::{self, ScheduleArgs},
};
use crate::{
    present::{
        export::write_table,
        report::{blank_recaps, site},
        standings::{final_averages, plan_of},
    },
    rules::Scoring,
    scorebook::{Change, Transaction},
    season::{Correction, GroupHandicap, Member, Season, SeasonEdit, SeasonRules},
    series::{HandicapRule, League, Score, Stakes, Week, look_alike, parse_scoring},
    store::{Library, Shelf, write_site},
    text::{Name, counted},
};

#[derive(Subcommand)]
pub enum SeasonCommand {
    /// Start a season with these rules
    New {
        #[arg(value_parser = name)]
        name: Name,
        #[command(flatten)]
        rules: RuleArgs,
        /// A group's own percentage and basis, such as Women=90/200
        #[arg(long, value_name = "GROUP=PERCENT/BASIS", requires = "handicap")]
        group_handicap: Vec<GroupHandicap>,
    },
    /// Print a season's schedule, make one, or read the league's own
    Schedule(ScheduleArgs),
    /// Write blank recap sheets as a web page, with names and handicaps filled in
    Recaps {
        season: Option<Name>,
        /// [default: the next to be bowled]
        #[arg(long, value_name = "N")]
        week: Option<Week>,
        #[command(flatten)]
        output: Output,
    },
    /// Write the league as static web pages, starting from DIR/index.html
    Site { season: Name, dir: std::path::PathBuf },
    /// Write each bowler's final average as CSV
    Averages {
        season: Option<Name>,
        #[command(flatten)]
        output: Output,
    },
    /// Start next year's season, with the same rules and rosters and this year's final averages
    Next {
        season: Name,
        #[arg(value_parser = name)]
        new: Name,
    },
    /// Put bowlers in a group, such as Women, which has its own high scores
    Group {
        season: Name,
        #[arg(value_parser = name)]
        group: Name,
        #[arg(value_name = "BOWLER", required = true)]
        bowlers: Vec<Name>,
    },
    /// Move a bowler to another team. Earlier weeks stay as they were
    Move { season: Name, bowler: Name, team: Name },
    /// Withdraw a team. Its opponents have a bye from that week on
    Withdraw { season: Name, team: Name, week: Week },
    /// List the seasons
    List,
    /// Add a team to a season, or give it a new roster
    Team {
        season: Name,
        #[arg(value_parser = name)]
        team: Name,
        /// In bowling order, each perhaps with an entering average or pins and games: Ann=181 Bo=5400/30
        #[arg(value_name = "BOWLER", value_parser = member)]
        bowlers: Vec<Member>,
        /// A name that looks like the one it replaces is another person's
        #[arg(long)]
        new_bowler: bool,
    },
    /// Move a season to the bin. Its matches stay in Games
    Delete { season: Name },
    /// Bring a season back from the bin
    Restore { season: Name },
    /// Make a season's matches of the series that were saved with an event's name
    Gather {
        season: Name,
        /// [default: the season's name]
        #[arg(long, value_name = "NAME")]
        event: Option<Name>,
    },
    /// Show which handicaps and points a corrected score would move in later weeks
    Corrections {
        season: Option<Name>,
        /// Move them
        #[arg(long, conflicts_with = "leave")]
        rescore: bool,
        /// Leave those weeks as they were bowled
        #[arg(long)]
        leave: bool,
    },
}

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
    /// For each game won, and for total pins
    #[arg(long, value_name = "GAME/TOTAL", default_value = "1/1")]
    team_points: Stakes,
    /// For each bowler who beats the one in the same place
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
    /// standard, "no-tap 9", "no-tap 8", "no-tap 7" or current-frame
    #[arg(long, value_name = "FORMAT", default_value = "standard", value_parser = parse_scoring)]
    scoring: Scoring,
}

impl From<RuleArgs> for SeasonRules {
    fn from(args: RuleArgs) -> SeasonRules {
        let RuleArgs {
            cap,
            by_team,
            negative,
            team_points,
            bowler_points,
            bye_margin,
            lineup,
            second_half,
            scoring,
            ..
        } = args;
        let league = League {
            games: Some(args.games),
            handicap: args.handicap.map(|rule| HandicapRule { cap, by_team, negative, ..rule }),
            absent_penalty: args.absent,
            vacant_score: args.vacancy,
            team_points,
            bowler_points,
            bye_margin,
            fewest_bowlers: args.fewest,
        };
        SeasonRules {
            league,
            scoring,
            hold: NonZeroU8::new(args.hold).unwrap_or(NonZeroU8::MIN),
            lineup,
            second_half,
        }
    }
}

fn member(text: &str) -> Result<Member, ArgError> {
    let (bowler, start) = text.rsplit_once('=').unzip();
    Ok(Member::new(name(bowler.unwrap_or(text))?, start.map(str::parse).transpose()?))
}

/// The season of this name or, without one, the only season.
pub fn named<'a>(library: &'a Library, wanted: Option<&Name>) -> Result<&'a Season, Failure> {
    let all = library.seasons_on(Shelf::Open);
    let known = all.iter().map(|season| season.name.clone()).collect();
    match (wanted, &all[..]) {
        (None, [only]) => Ok(only),
        (_, []) => Err(Failure::NoSeasons),
        (None, _) => Err(Failure::WhichSeason(known)),
        (Some(name), _) => {
            let found = all.into_iter().find(|season| season.name.is(name));
            found.ok_or_else(|| Failure::NoSuchSeason(name.clone(), known))
        }
    }
}

pub fn run(console: &mut Console, command: SeasonCommand) -> Outcome {
    let book = console.book();
    let library = book.library();
    let edit = |season, edit| named(library, Some(&season)).map(|own| Change::Season(own.id, edit));
    let change = match command {
        SeasonCommand::List => {
            let line = |season: &Season| {
                let matches = counted(library.ledger(season).matches.len(), "match");
                format!("{}: {}, {matches}", season.name, counted(season.teams.len(), "team"))
            };
            return Ok(console.lines(library.seasons_on(Shelf::Open).into_iter().map(line))?);
        }
        SeasonCommand::New { name, rules, group_handicap } => {
            Change::NewSeason(name, rules.into(), group_handicap)
        }
        SeasonCommand::Schedule(args) => return schedule::run(console, book, args),
        SeasonCommand::Next { season, new } => {
            Change::NextSeason(named(library, Some(&season))?.id, new)
        }
        SeasonCommand::Group { season, group, bowlers } => {
            edit(season, SeasonEdit::Group(Some(group), bowlers))?
        }
        SeasonCommand::Move { season, bowler, team } => {
            edit(season, SeasonEdit::Transfer { bowler, to: team })?
        }
        SeasonCommand::Withdraw { season, team, week } => {
            edit(season, SeasonEdit::Withdraw(team, Some(week)))?
        }
        SeasonCommand::Site { season, dir } => {
            let season = named(library, Some(&season))?;
            let pages = site(&library.ledger(season).reports());
            write_site(&dir, season, &pages)
                .map_err(|why| Failure::File(dir.clone(), why.into()))?;
            let front = dir.join("index.html");
            return Ok(console.line(format!(
                "Wrote {}. Open {}",
                counted(pages.len(), "page"),
                front.display()
            ))?);
        }
        SeasonCommand::Averages { season, .. } => {
            let finals =
                library.ledger(named(library, season.as_ref())?).reports().final_standings();
            return Ok(write_table(console.out, &final_averages(&finals))?);
        }
        SeasonCommand::Recaps { season, week, .. } => {
            let reports = library.ledger(named(library, season.as_ref())?).reports();
            let week = week.unwrap_or(reports.ledger.coming_week());
            let programme = reports.programme();
            let plan = plan_of(&programme, week).filter(|plan| !plan.matches.is_empty());
            let page =
                blank_recaps(&reports, plan.ok_or(Failure::NoMatches(week))?, book.clock.today());
            return Ok(console.out.write_all(page.as_bytes())?);
        }
        SeasonCommand::Team { season, team, bowlers, new_bowler } => {
            let roster =
                roster(library, named(library, Some(&season))?, team, bowlers, new_bowler)?;
            return make(console, book, roster);
        }
        SeasonCommand::Delete { season } => {
            Change::ShelveSeason(named(library, Some(&season))?.id, Shelf::Bin)
        }
        SeasonCommand::Restore { season } => {
            let binned = library.seasons.on(Shelf::Bin).find(|own| own.name.is(&season));
            Change::ShelveSeason(binned.ok_or(Failure::NotInBin(season))?.id, Shelf::Open)
        }
        SeasonCommand::Gather { season, event } => {
            Change::Gather(named(library, Some(&season))?.id, event.unwrap_or(season))
        }
        SeasonCommand::Corrections { season, rescore, leave } => {
            let season = named(library, season.as_ref())?;
            let rescorings = library.ledger(season).rescorings();
            for rescoring in &rescorings {
                let (week, moves) = (rescoring.week, rescoring.moves.iter());
                console
                    .lines(moves.map(|(who, change)| format!("Week {week}: {who}: {change}")))?;
            }
            if rescorings.is_empty() {
                return Ok(console.line("No corrected score would move a later match.")?);
            } else if !rescore && !leave {
                return Ok(console.line("Nothing has changed yet: add --rescore or --leave.")?);
            }
            Change::Correct(
                season.id,
                if rescore { Correction::Rescore } else { Correction::LeaveAsBowled },
            )
        }
    };
    make(console, book, change)
}

/// A bowler who is named without an entering average keeps the one that they have.
fn roster(
    library: &Library,
    season: &Season,
    team: Name,
    mut now: Vec<Member>,
    is_new_bowler: bool,
) -> Result<Transaction, Failure> {
    let was = season.team(&team).map(|roster| roster.bowlers.clone());
    let adding = was.is_none().then(|| SeasonEdit::AddTeam(team.clone()));
    let was = was.unwrap_or_default();
    for member in &mut now {
        let known = was.iter().find(|known| known.name.is(&member.name));
        member.start = member.start.or(known.and_then(|known| known.start));
        member.group = known.and_then(|known| known.group.clone());
    }
    let mut typed_over = library.ledger(season).typed_over(&was, &now).into_iter();
    if let Some((old, new)) = typed_over.find(|(old, new)| !is_new_bowler && look_alike(old, new)) {
        return Err(Failure::Respelt { old, new });
    }
    let edits = adding.into_iter().chain([SeasonEdit::Members { team: Some(team), was, now }]);
    let changes = edits.map(|edit| Change::Season(season.id, edit));
    Ok(Transaction::library(changes))
}
