//! What the last bowler needs, in bowlers' words.

use std::fmt;

use crate::{
    rules::{Count, FrameNumber, Game, Rack, Throw},
    text::pluralize,
};

/// The easiest thing to ask of a bowler that is sure to be enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    /// Before the tenth frame, the bowler needs this many more pins of score.
    More(u16),
    /// In the tenth frame, the bowler needs at least this, rack by rack.
    Racks(Vec<RackGoal>),
}

/// What to do with one rack. Goals sort from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RackGoal {
    /// Knock down this many of the pins that stand, with all the throws that the rack has left.
    Pins(Count),
    Spare,
    Strike,
}

impl Need {
    /// Returns what raises the game's earned pins by `gain`, if anything can.
    pub fn to_gain(game: Game, gain: u16) -> Option<Need> {
        let target = game.min_score() + gain;
        if game.due()?.place().frame == FrameNumber::TENTH {
            easiest_goals(game, target).map(Need::Racks)
        } else if target <= game.max_score() {
            Some(Need::More(gain))
        } else {
            None
        }
    }
}

/// Returns the easiest goals, one for each rack to come in the tenth frame, that are sure to bring
/// the game to `target`.
fn easiest_goals(game: Game, target: u16) -> Option<Vec<RackGoal>> {
    if game.min_score() >= target {
        return Some(Vec::new());
    }
    // A first throw can count for earlier frames too, so a goal is met worst by missing with it.
    let mut last_chance = game;
    if game.due()?.rack() == Rack::Full
        && let Some(missed) = after_throw(game, Throw::Miss)
        && missed.due().is_some()
    {
        last_chance = missed;
    }

    if let Some(count) = Count::all().find(|&count| is_enough(last_chance, count, target)) {
        return Some(vec![RackGoal::Pins(count)]);
    }
    let ways_to_clear =
        [(RackGoal::Spare, last_chance, Throw::Spare), (RackGoal::Strike, game, Throw::Strike)];
    for (goal, before, throw) in ways_to_clear {
        if let Some(cleared) = after_throw(before, throw)
            && let Some(mut goals) = easiest_goals(cleared, target)
        {
            goals.insert(0, goal);
            return Some(goals);
        }
    }
    None
}

/// Returns the game after one more throw, if that throw is possible.
fn after_throw(mut game: Game, throw: Throw) -> Option<Game> {
    game.throw(throw).ok()?;
    Some(game)
}

/// Whether knocking down `count` pins brings the game to `target`, without clearing the rack.
fn is_enough(mut game: Game, count: Count, target: u16) -> bool {
    let Ok(shot) = game.throw(Throw::Count(count)) else { return false };
    !shot.mark().clears() && game.min_score() >= target
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Need::More(pins) => write!(f, "{pins} more"),
            Need::Racks(goals) => f.write_str(&describe_goals(goals)),
        }
    }
}

/// Says the goals as a bowler would: `7 pins`, `a spare and 8`, `two strikes and 4`.
fn describe_goals(goals: &[RackGoal]) -> String {
    match goals {
        [RackGoal::Pins(count)] => pluralize(count.get(), "pin"),
        [RackGoal::Strike, RackGoal::Strike] => "two strikes".into(),
        [RackGoal::Strike, RackGoal::Strike, RackGoal::Strike] => "three strikes".into(),
        [RackGoal::Strike, RackGoal::Strike, last] => format!("two strikes and {last}"),
        _ => goals.iter().map(RackGoal::to_string).collect::<Vec<_>>().join(" and "),
    }
}

impl fmt::Display for RackGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RackGoal::Pins(count) => write!(f, "{count}"),
            RackGoal::Spare => f.write_str("a spare"),
            RackGoal::Strike => f.write_str("a strike"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Scoring;

    /// One way to finish a game: the goal that each rack met, and the final score.
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Finish {
        goals_met: Vec<RackGoal>,
        score: u16,
    }

    /// Makes a game of seven frames of misses, and then `later_frames`.
    fn from_the_eighth(later_frames: &str, scoring: Scoring) -> Option<Game> {
        Game::parse(&format!("{}{later_frames}", "-- ".repeat(7)), scoring).ok()
    }

    /// Adds every way to finish the game. `pins_down` of the present rack have fallen so far.
    fn add_finishes(
        game: Game,
        pins_down: u8,
        goals_met: Vec<RackGoal>,
        finishes: &mut Vec<Finish>,
    ) {
        if game.due().is_none() {
            finishes.push(Finish { goals_met, score: game.score() });
            return;
        }
        for count in Count::all() {
            let mut game = game;
            let Ok(shot) = game.throw(Throw::Count(count)) else { continue };
            let pins_down = pins_down + count.get();
            let goal = if shot.mark().is_strike() {
                RackGoal::Strike
            } else if shot.mark().clears() {
                RackGoal::Spare
            } else if game.due().is_none() {
                RackGoal::Pins(Count::new(pins_down).unwrap())
            } else {
                add_finishes(game, pins_down, goals_met.clone(), finishes);
                continue;
            };
            let mut goals_met = goals_met.clone();
            goals_met.push(goal);
            add_finishes(game, 0, goals_met, finishes);
        }
    }

    /// Returns the worst finish for each list of goals, from the easiest goals to the hardest.
    fn worst_finishes(game: Game) -> Vec<Finish> {
        let mut finishes = Vec::new();
        add_finishes(game, 0, Vec::new(), &mut finishes);
        finishes.sort();
        finishes.dedup_by(|later, earlier| later.goals_met == earlier.goals_met);
        finishes
    }

    /// Returns the worst score among the finishes that do at least as well on every rack.
    fn sure_score(goals: &[RackGoal], finishes: &[Finish]) -> Option<u16> {
        finishes
            .iter()
            .filter(|finish| finish.goals_met.iter().zip(goals).all(|(met, asked)| met >= asked))
            .map(|finish| finish.score)
            .min()
    }

    fn need_by_brute_force(target: u16, finishes: &[Finish]) -> Option<Need> {
        let easiest = finishes
            .iter()
            .find(|finish| sure_score(&finish.goals_met, finishes) >= Some(target))?;
        let mut goals = easiest.goals_met.clone();
        goals.retain(|&goal| goal != RackGoal::Pins(Count::ZERO));
        Some(Need::Racks(goals))
    }

    #[test]
    fn every_need_is_the_easiest_sure_one_by_brute_force() {
        let mut proved = 0;
        for scoring in Scoring::ALL {
            for earlier in ["X X", "-- X", "X 6/", "X 63", "6/ --"] {
                for tenth in ["", "X", "XX", "X6", "X-", "6", "-", "F", "6/", "9"] {
                    let line = format!("{earlier} {tenth}");
                    let Some(game) = from_the_eighth(&line, scoring) else { continue };
                    let finishes = worst_finishes(game);
                    for gain in 1..=game.max_score() - game.min_score() + 1 {
                        let expected = need_by_brute_force(game.min_score() + gain, &finishes);
                        assert_eq!(Need::to_gain(game, gain), expected, "{line} {scoring} +{gain}");
                        proved += 1;
                    }
                }
            }
        }
        assert!(proved > 3000, "{proved}");
    }

    fn describe_need(game: Game, gain: u16) -> Option<String> {
        Need::to_gain(game, gain).map(|need| need.to_string())
    }

    #[test]
    fn needs_are_said_as_bowlers_say_them() {
        let game = from_the_eighth("-- --", Scoring::Standard).unwrap();
        assert_eq!(describe_need(game, 1).unwrap(), "1 pin");
        assert_eq!(describe_need(game, 10).unwrap(), "a spare");
        assert_eq!(describe_need(game, 18).unwrap(), "a spare and 8");
        assert_eq!(describe_need(game, 24).unwrap(), "two strikes and 4");
        assert_eq!(describe_need(game, 30).unwrap(), "three strikes");
        assert_eq!(describe_need(game, 31), None);
        let on_a_double = from_the_eighth("X X", Scoring::Standard).unwrap();
        assert_eq!(describe_need(on_a_double, 38).unwrap(), "a strike and 8");
    }
}
