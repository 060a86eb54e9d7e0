//! `pindeck season`. Scripts rely on its arguments: add to them, but never change one.

use std::num::NonZeroU8;

use clap::{Args, Subcommand};

use super::{
    Console, Failure, Outcome,
    args::{ArgError, name},
    import::save,
};
use crate::{
    rules::Scoring,
    season::{Amendment, Ledger, Member, Rescoring, Roster, Season, SeasonRules},
    series::{HandicapRule, League, Score, Stakes, Week, parse_scoring},
    store::{Cabinet, Library, Shelf},
    text::{Name, counted, listed, sentence},
};

#[derive(Subcommand)]
pub enum SeasonCommand {
    /// Start a season with these rules
    New {
        #[arg(value_parser = name)]
        name: Name,
        #[command(flatten)]
        rules: RuleArgs,
    },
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
    },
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
    /// A team with fewer bowlers there forfeits
    #[arg(long, value_name = "N", default_value = "1")]
    fewest: NonZeroU8,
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
    Ok(Member { name: name(bowler.unwrap_or(text))?, start: start.map(str::parse).transpose()? })
}

/// The season of this name or, without one, the only season.
pub fn named(cabinet: &Cabinet, wanted: Option<&Name>) -> Result<Season, Failure> {
    let all: Vec<_> = cabinet.seasons.all().collect();
    let known = listed(all.iter().map(|season| &season.name), ", ");
    let reason = match (wanted, &all[..]) {
        (Some(name), _) if let Some(season) = cabinet.seasons.get(name) => {
            return Ok(season.clone());
        }
        (None, [only]) => return Ok(Season::clone(only)),
        (_, []) => "there is no season yet: start one with `pindeck season new NAME`".into(),
        (Some(name), _) => format!("there is no season {name}, only {known}"),
        (None, _) => format!("say which season: {known}"),
    };
    Err(Failure::Message(reason))
}

fn amend(library: &mut Library, amendments: Vec<Amendment>) -> Outcome {
    let keys = library.shelved(Shelf::Open);
    for (index, edits) in amendments {
        let series =
            library[keys[index]].edited(edits).map_err(|why| Failure::Message(why.to_string()))?;
        library.put(keys[index], series.into(), Shelf::Open);
    }
    Ok(save(library)?)
}

pub fn run(console: &mut Console, command: SeasonCommand) -> Outcome {
    let (library, mut cabinet) = (console.library(), console.cabinet());
    let all: Vec<_> = library.series().collect();
    let (season, amendments, done) =
        match command {
            SeasonCommand::List => {
                let line = |season: &Season| {
                    let matches = counted(Ledger::new(season, &all).matches.len(), "match");
                    format!("{}: {}, {matches}", season.name, counted(season.teams.len(), "team"))
                };
                return Ok(console.lines(cabinet.seasons.all().map(line))?);
            }
            SeasonCommand::New { name, .. } if cabinet.seasons.get(&name).is_some() => {
                return Err(Failure::Message(format!(
                    "there is a season {name} already: change it on the Season screen"
                )));
            }
            SeasonCommand::New { name, rules } => {
                (Season::new(name.clone(), rules.into()), Vec::new(), format!("started {name}"))
            }
            SeasonCommand::Team { season, team, bowlers } => {
                let mut season = named(&cabinet, Some(&season))?;
                let done = format!("{team} has {}", counted(bowlers.len(), "bowler"));
                let before = season.team(&team).cloned();
                season.put_team(
                    Some(&team),
                    Roster { bowlers, ..before.unwrap_or(Roster::new(team.clone())) },
                );
                (season, Vec::new(), done)
            }
            SeasonCommand::Gather { season, event } => {
                let season = named(&cabinet, Some(&season))?;
                let gathering =
                    Ledger::new(&season, &all).gather(event.as_ref().unwrap_or(&season.name), &all);
                let done = gathering.in_words();
                (gathering.season, gathering.amendments, done)
            }
            SeasonCommand::Corrections { season, rescore, leave } => {
                let season = named(&cabinet, season.as_ref())?;
                let rescorings = Ledger::new(&season, &all).rescorings();
                for rescoring in &rescorings {
                    console.lines(rescoring.moves.iter().map(|(who, change)| {
                        format!("Week {}: {who}: {change}", rescoring.week)
                    }))?;
                }
                let (amendments, done) = match (rescore, leave) {
                    _ if rescorings.is_empty() => {
                        (Vec::new(), "every match has the averages that the season's games give")
                    }
                    (true, _) => (rescorings.iter().map(Rescoring::accepted).collect(), "rescored"),
                    (_, true) => {
                        (rescorings.iter().map(Rescoring::declined).collect(), "left as bowled")
                    }
                    _ => (Vec::new(), "nothing has changed yet: add --rescore or --leave"),
                };
                (season, amendments, done.into())
            }
        };
    season.check().map_err(Failure::Message)?;
    cabinet.seasons.put(season);
    cabinet.save()?;
    amend(library, amendments)?;
    Ok(console.line(sentence(done) + ".")?)
}
