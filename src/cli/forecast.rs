//! `pindeck forecast`, which prints the chances of each final score of a game.

use serde::Serialize;

use super::{
    args::ForecastArgs,
    console::Console,
    failure::{CommandResult, Failure},
    items,
};
use crate::{
    forecast::{Ability, PinDistribution, forecast},
    rules::{Game, Scoring},
    stats::recent_games,
};

const PERFECT_GAME: i32 = 300;
/// The width of the histogram's bands, in pins.
const BAND_WIDTH: i32 = 10;
/// The length of the likeliest band's bar, in columns.
const LONGEST_BAR: f64 = 40.0;
/// The histogram leaves out the very unlikely scores beyond these two quantiles.
const LOWEST_QUANTILE: f64 = 0.002;
const HIGHEST_QUANTILE: f64 = 0.998;

/// What `--json` prints for a game. Scripts rely on these keys: add to them, but never change one.
#[derive(Serialize)]
struct ForecastJson {
    expected: f64,
    low: i32,
    high: i32,
    chances: Vec<f64>,
}

impl From<&PinDistribution> for ForecastJson {
    fn from(chances: &PinDistribution) -> ForecastJson {
        let (low, high) = chances.likely_range().into_inner();
        let by_score = (0..=PERFECT_GAME).map(|score| chances.chance_of(score)).collect();
        ForecastJson { expected: chances.expected(), low, high, chances: by_score }
    }
}

pub fn run(console: &mut Console, args: &ForecastArgs) -> CommandResult {
    let ability = find_ability(console, args)?;
    items::answer_each(console, &args.score.notation(), args.score.json, |console, notation| {
        let game = Game::parse(notation, args.score.scoring())?;
        let chances = forecast(&game, ability);
        if args.score.json {
            return items::print_json(console, &ForecastJson::from(&chances));
        }
        console.print_line(headline(&chances, ability))?;
        Ok(console.print_lines(histogram(&chances))?)
    })
}

/// The average to go by: the one that was given, or the named bowler's, or the laptop's owner's.
fn find_ability(console: &Console, args: &ForecastArgs) -> Result<Ability, Failure> {
    if let Some(average) = args.average {
        return Ok(Ability::Average { average: average.get(), scoring: Scoring::Standard });
    }
    let book = console.open_scorebook();
    let Some(bowler) = args.bowler.as_ref().or(book.owner()) else { return Ok(Ability::Unknown) };
    match recent_games(book.library().counted(), bowler) {
        Some(games) => Ok(Ability::shown_by(games, Scoring::Standard)),
        None if args.bowler.is_none() => Ok(Ability::Unknown),
        None => Err(Failure::NoAverage(bowler.clone())),
    }
}

fn headline(chances: &PinDistribution, ability: Ability) -> String {
    let basis = match ability {
        Ability::Average { average, .. } => format!("For an average of {average}"),
        Ability::FewGames { average, games, .. } => {
            format!("For an average of {average} in only {games} games")
        }
        Ability::Unknown => "With no average to go by".into(),
    };
    let expected = chances.expected();
    let (low, high) = chances.likely_range().into_inner();
    format!("{basis}: expect {expected:.0}, and from {low} to {high} four times in five.")
}

/// A line for each band of scores, with its chance as a number and as a bar.
fn histogram(chances: &PinDistribution) -> Vec<String> {
    let first_band = chances.quantile(LOWEST_QUANTILE) / BAND_WIDTH;
    let last_band = chances.quantile(HIGHEST_QUANTILE) / BAND_WIDTH;
    let best_chance = (first_band..=last_band)
        .map(|band| chance_of_band(chances, band))
        .fold(f64::MIN_POSITIVE, f64::max);

    let mut lines = Vec::new();
    for band in first_band..=last_band {
        let lowest = band * BAND_WIDTH;
        let highest = (lowest + BAND_WIDTH - 1).min(PERFECT_GAME);
        let chance = chance_of_band(chances, band);
        let bar = "█".repeat((chance / best_chance * LONGEST_BAR).round() as usize);
        lines.push(format!("{lowest:>3}-{highest:<3} {:>5.1}% {bar}", chance * 100.0));
    }
    lines
}

/// The chance of a score in a band. Band 18 is from 180 to 189.
fn chance_of_band(chances: &PinDistribution, band: i32) -> f64 {
    let lowest = band * BAND_WIDTH;
    (lowest..lowest + BAND_WIDTH).map(|score| chances.chance_of(score)).sum()
}
