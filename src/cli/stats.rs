//! `pindeck stats`.

use std::io;

use serde::Serialize;

use super::{Console, Outcome, args::Filters, items, review::say_why_empty};
use crate::{
    rules::Pin,
    series::Format,
    stats::{Figures, Rate, college, decimal},
    text::{Name, pad, width},
};

/// Scripts rely on these keys: add to them, but never change one.
#[derive(Serialize)]
struct StatsJson {
    games: u32,
    pins: u32,
    average: Option<u16>,
    high_game: Option<u16>,
    high_series: Option<u16>,
    clean_games: u32,
    first_ball_average: Option<f64>,
    longest_run: u32,
    opens: Rate,
    strikes: Rate,
    spares: Rate,
    singles: Rate,
    multis: Rate,
    splits: Rate,
    washouts: Rate,
    count_only_chances: u32,
    leaves: Vec<LeaveRateJson>,
}

#[derive(Serialize)]
struct LeaveRateJson {
    pins: Vec<u8>,
    left: u32,
    made: u32,
    chances: u32,
    pins_lost_a_game: f64,
}

impl From<&Figures> for StatsJson {
    fn from(figures: &Figures) -> StatsJson {
        let Figures {
            games,
            high_series,
            longest_run,
            opens,
            strikes,
            singles,
            multis,
            splits,
            washouts,
            ..
        } = *figures;
        let leaves = figures.leaves().into_iter().map(|row| LeaveRateJson {
            pins: row.pins.iter().map(Pin::number).collect(),
            left: row.left,
            made: row.rate.made,
            chances: row.rate.chances,
            pins_lost_a_game: row.lost_a_game,
        });
        StatsJson {
            games: games.games,
            pins: games.pins,
            average: games.average(),
            high_game: figures.high_game(),
            high_series,
            clean_games: figures.clean.made,
            first_ball_average: figures.first_balls.mean(),
            longest_run,
            opens,
            strikes,
            spares: figures.spares(),
            singles,
            multis,
            splits,
            washouts,
            count_only_chances: figures.count_only,
            leaves: leaves.collect(),
        }
    }
}

pub fn json(console: &mut Console, filters: Filters) -> Outcome {
    let all: Vec<_> = console.library().series().collect();
    let filter = filters.resolve(Some(Format::Standard), &all);
    items::json(console, &StatsJson::from(&Figures::of(&all, &filter)))
}

pub fn text(console: &mut Console, filters: Filters) -> Outcome {
    let all: Vec<_> = console.library().series().collect();
    let filter = filters.resolve(Some(Format::Standard), &all);
    let mut each = match &filter.bowler {
        Some(bowler) => vec![(bowler.clone(), Figures::of(&all, &filter))],
        None => Figures::of_each(&all, &filter),
    };
    each.retain(|(_, figures)| !figures.is_empty());
    match &each[..] {
        [] => say_why_empty(console, &all, &filter),
        [(bowler, figures)] => one_bowler(console, bowler, figures)?,
        _ => everyone(console, &each)?,
    }
    Ok(())
}

fn one_bowler(console: &mut Console, bowler: &Name, figures: &Figures) -> io::Result<()> {
    let hand = console.people().record(bowler).hand;
    console.line(bowler.as_str())?;
    console.line("")?;
    for line in figures.summary() {
        let thin = if line.thin { " *" } else { "" };
        console.line(format!("{:14}{:>5}  {}{thin}", line.label, line.value, line.detail))?;
    }
    let leaves = figures.leaves();
    for kind in leaves.chunk_by(|a, b| a.kind == b.kind) {
        let title = format!("Costliest {}s", kind[0].kind);
        console.line(format!(
            "\n{title:22}{:>5}{:>16}{:>16}  pins lost a game",
            "left", "made", "college"
        ))?;
        for row in kind.iter().take(8) {
            let (pins, lost) = (row.pins.to_string(), decimal(Some(row.lost_a_game)));
            console.line(format!(
                "{pins:22}{:>5}{:>16}{:>16}  {lost:>4}",
                row.left,
                row.rate,
                college(hand.as_right_hander(row.pins)).1
            ))?;
        }
    }
    figures.caveats().iter().try_for_each(|caveat| console.line(format!("\n{caveat}")))
}

fn everyone(console: &mut Console, each: &[(Name, Figures)]) -> io::Result<()> {
    let names = each.iter().map(|(name, _)| width(name.as_str())).max().unwrap_or(0).clamp(6, 24);
    let mut row = |name: &str, [games, average, high, strikes, spares, splits]: [String; 6]| {
        console.line(format!(
            "{} {games:>5} {average:>7} {high:>4} {strikes:>15} {spares:>15} {splits:>13}",
            pad(name, names)
        ))
    };
    row("Bowler", ["games", "average", "high", "strikes", "spares", "splits"].map(String::from))?;
    for (name, figures) in each {
        let number = |number: Option<u16>| number.map_or("–".into(), |number| number.to_string());
        let (average, high) = (number(figures.games.average()), number(figures.high_game()));
        let [strikes, spares, splits] =
            [figures.strikes, figures.spares(), figures.splits].map(|r| r.to_string());
        row(
            name.as_str(),
            [figures.games.games.to_string(), average, high, strikes, spares, splits],
        )?;
    }
    Ok(())
}
