//! What the last bowler needs, in bowlers' words.

use std::fmt;

use crate::rules::{Count, FrameNumber, Game, Rack, Throw};

/// The easiest thing to ask of a bowler that is sure to be enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Before the tenth frame: this many more pins of score.
    More(u16),
    /// In the tenth frame: at least this, rack by rack.
    Racks(Vec<Goal>),
}

/// What to do with one rack, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// This many of the pins that stand, with all the throws that the rack has left.
    Pins(Count),
    Spare,
    Strike,
}

impl Need {
    /// What raises the game's earned pins by `gain`, if anything can.
    pub fn to_gain(game: Game, gain: u16) -> Option<Need> {
        let target = game.min_score() + gain;
        if game.due()?.place().frame < FrameNumber::TENTH {
            return (target <= game.max_score()).then_some(Need::More(gain));
        }
        easiest(game, target).map(Need::Racks)
    }
}

fn easiest(game: Game, target: u16) -> Option<Vec<Goal>> {
    if game.min_score() >= target {
        return Some(Vec::new());
    }
    let rack = game.due()?.rack();
    let after = |mut game: Game, throw| game.throw(throw).ok().map(|shot| (game, shot.mark()));
    // A first throw can count for earlier frames too, so a goal is met worst by missing with it.
    let last_chance = match after(game, Throw::Miss) {
        Some((missed, _)) if rack == Rack::Full && missed.due().is_some() => missed,
        _ => game,
    };
    let pins = Count::all().find(|&count| {
        let outcome = after(last_chance, Throw::Count(count));
        outcome.is_some_and(|(game, mark)| !mark.clears() && game.min_score() >= target)
    });
    let clearing = |goal, game, throw| {
        let rest = easiest(after(game, throw)?.0, target)?;
        Some([vec![goal], rest].concat())
    };
    (pins.map(|count| vec![Goal::Pins(count)]))
        .or_else(|| clearing(Goal::Spare, last_chance, Throw::Spare))
        .or_else(|| clearing(Goal::Strike, game, Throw::Strike))
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goals = match self {
            Need::More(pins) => return write!(f, "{pins} more"),
            Need::Racks(goals) => goals.as_slice(),
        };
        let (strikes, rest) = match goals {
            [Goal::Pins(count)] => return f.write_str(&crate::text::counted(count.get(), "pin")),
            [Goal::Strike, Goal::Strike, Goal::Strike] => (Some("three strikes"), &[][..]),
            [Goal::Strike, Goal::Strike, rest @ ..] => (Some("two strikes"), rest),
            _ => (None, goals),
        };
        let rest = rest.iter().map(|goal| match goal {
            Goal::Pins(count) => count.to_string(),
            Goal::Spare => "a spare".into(),
            Goal::Strike => "a strike".into(),
        });
        f.write_str(&crate::text::listed(
            strikes.map(String::from).into_iter().chain(rest),
            " and ",
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Scoring;

    fn before_the_tenth(ending: &str, scoring: Scoring) -> Option<Game> {
        Game::parse(&format!("{}{ending}", "-- ".repeat(7)), scoring).ok()
    }

    /// Every way to finish: the goal that each rack met, and the final score.
    fn endings(game: Game, rack_so_far: u8, met: Vec<Goal>, all: &mut Vec<(Vec<Goal>, u16)>) {
        if game.due().is_none() {
            return all.push((met, game.score()));
        }
        for count in Count::all() {
            let mut game = game;
            let mut met = met.clone();
            let Ok(shot) = game.throw(Throw::Count(count)) else { continue };
            let pins = rack_so_far + count.get();
            match (shot.mark().is_strike(), shot.mark().clears(), game.due()) {
                (true, ..) => met.push(Goal::Strike),
                (_, true, _) => met.push(Goal::Spare),
                (.., None) => met.push(Goal::Pins(Count::new(pins).unwrap())),
                _ => {
                    endings(game, pins, met, all);
                    continue;
                }
            }
            endings(game, 0, met, all);
        }
    }

    #[test]
    fn every_need_is_the_easiest_sure_one_by_brute_force() {
        let mut proved = 0;
        for scoring in Scoring::ALL {
            for earlier in ["X X", "-- X", "X 6/", "X 63", "6/ --"] {
                for tenth in ["", "X", "XX", "X6", "X-", "6", "-", "F", "6/", "9"] {
                    let line = format!("{earlier} {tenth}");
                    let Some(game) = before_the_tenth(&line, scoring) else { continue };
                    let mut all = Vec::new();
                    endings(game, 0, Vec::new(), &mut all);
                    // Goals sort from easiest to hardest. Each is sure of the worst score among
                    // the endings that do at least as well on every rack.
                    all.sort();
                    all.dedup_by(|later, earlier| later.0 == earlier.0);
                    let sure_of = |asked: &Vec<Goal>| {
                        let meets = |met: &Vec<Goal>| met.iter().zip(asked).all(|(m, a)| m >= a);
                        all.iter().filter(|(met, _)| meets(met)).map(|(_, score)| *score).min()
                    };
                    for gain in 1..=game.max_score() - game.min_score() + 1 {
                        let target = game.min_score() + gain;
                        let sure = all.iter().find(|(met, _)| sure_of(met) >= Some(target));
                        let expected = sure.map(|(met, _)| {
                            let asked = met.iter().filter(|&&goal| goal != Goal::Pins(Count::ZERO));
                            Need::Racks(asked.copied().collect())
                        });
                        assert_eq!(Need::to_gain(game, gain), expected, "{line} {scoring} +{gain}");
                        proved += 1;
                    }
                }
            }
        }
        assert!(proved > 3000, "{proved}");
    }

    #[test]
    fn needs_are_said_as_bowlers_say_them() {
        let game = before_the_tenth("-- --", Scoring::Standard).unwrap();
        let said = |gain| Need::to_gain(game, gain).map(|need| need.to_string());
        assert_eq!(said(1).unwrap(), "1 pin");
        assert_eq!(said(10).unwrap(), "a spare");
        assert_eq!(said(18).unwrap(), "a spare and 8");
        assert_eq!(said(24).unwrap(), "two strikes and 4");
        assert_eq!(said(30).unwrap(), "three strikes");
        assert_eq!(said(31), None);
        let on_a_double = before_the_tenth("X X", Scoring::Standard).unwrap();
        assert_eq!(Need::to_gain(on_a_double, 38).unwrap().to_string(), "a strike and 8");
    }
}
