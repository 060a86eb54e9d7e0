//! `pindeck forecast`.

use serde::Serialize;

use super::{Console, Failure, Outcome, args::ForecastArgs, items};
use crate::{
    forecast::{Ability, Chances, forecast},
    rules::{Game, Scoring},
    stats::recent_average,
};

/// The width of the histogram's bands, in pins.
const BAND: i32 = 10;
const LONGEST_BAR: f64 = 40.0;

/// Scripts rely on these keys: add to them, but never change one.
#[derive(Serialize)]
struct ForecastJson {
    expected: f64,
    low: i32,
    high: i32,
    chances: Vec<f64>,
}

fn ability(console: &Console, args: &ForecastArgs) -> Result<Ability, Failure> {
    if let Some(average) = args.average {
        return Ok(Ability::Average(average.get(), Scoring::Standard));
    }
    let book = console.book();
    let Some(bowler) = args.bowler.as_ref().or(book.owner()) else { return Ok(Ability::Unknown) };
    match recent_average(book.library().counted(), bowler) {
        Some(average) => Ok(Ability::Average(average, Scoring::Standard)),
        None if args.bowler.is_none() => Ok(Ability::Unknown),
        None => Err(Failure::NoAverage(bowler.clone())),
    }
}

pub fn run(console: &mut Console, args: &ForecastArgs) -> Outcome {
    let ability = ability(console, args)?;
    items::each(console, &args.game.game(), args.game.json, |console, line| {
        let game = Game::parse(line, args.game.scoring())?;
        let chances = forecast(&game, ability);
        let ((low, high), expected) = (chances.likely().into_inner(), chances.expected());
        if args.game.json {
            let chances = (0..=300).map(|score| chances.of(score)).collect();
            return items::json(console, &ForecastJson { expected, low, high, chances });
        }
        let basis = match ability {
            Ability::Average(average, _) => format!("For an average of {average}"),
            Ability::Unknown => "With no average to go by".into(),
        };
        console.line(format!(
            "{basis}: expect {expected:.0}, and from {low} to {high} four times in five.\n"
        ))?;
        Ok(histogram(&chances).iter().try_for_each(|line| console.line(line))?)
    })
}

fn histogram(chances: &Chances) -> Vec<String> {
    let bands = chances.quantile(0.002) / BAND..=chances.quantile(0.998) / BAND;
    let chance =
        |band: i32| (band * BAND..(band + 1) * BAND).map(|score| chances.of(score)).sum::<f64>();
    let likeliest = bands.clone().map(chance).fold(f64::MIN_POSITIVE, f64::max);
    let line = |band: i32| {
        let bar = "█".repeat((chance(band) / likeliest * LONGEST_BAR).round() as usize);
        format!(
            "{:>3}-{:<3} {:>5.1}% {bar}",
            band * BAND,
            (band * BAND + BAND - 1).min(300),
            chance(band) * 100.0
        )
    };
    bands.map(line).collect()
}
