//! The chance of each final score of one game.

use arrayvec::ArrayVec;

use super::{
    Chances,
    chances::add_scaled,
    skill::{Skill, is_strike},
};
use crate::rules::{Frame, FrameNumber, Game, Mark, Rack, Scoring, Shot};

/// How far a bowler's form on the day strays from their average: its standard deviation, in pins.
const FORM: f64 = 14.0;
/// For somebody without an average: levels from a child's to a strong league bowler's.
const ANYBODY: [(f64, f64); 7] = [
    (45.0, 0.05),
    (75.0, 0.1),
    (105.0, 0.2),
    (135.0, 0.25),
    (165.0, 0.2),
    (190.0, 0.14),
    (215.0, 0.06),
];

/// What is known of how well somebody bowls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ability {
    /// An average, and the format that it was made in.
    Average(u16, Scoring),
    Unknown,
}

impl Ability {
    /// The levels of form that they may be in, each with its chance.
    pub(super) fn forms(self) -> Vec<(Skill, f64)> {
        let Ability::Average(average, scoring) = self else {
            return ANYBODY
                .map(|(average, chance)| (Skill::averaging(average, Scoring::Standard), chance))
                .into();
        };
        // Three levels with these weights have the spread of a bell curve.
        let average = f64::from(average);
        let step = 3_f64.sqrt() * FORM.min(average / 9.0).min((300.0 - average) / 4.0);
        let levels =
            [(average - step, 1.0 / 6.0), (average, 2.0 / 3.0), (average + step, 1.0 / 6.0)];
        levels.map(|(average, chance)| (Skill::averaging(average, scoring), chance)).into()
    }
}

/// How many earlier frames the next throw counts for, and how many the one after it.
#[derive(Clone, Copy, PartialEq)]
struct Bonuses(u8, u8);

impl Bonuses {
    /// With nothing pending, and after a spare, a strike and a double.
    const ALL: [Bonuses; 4] = [Bonuses(0, 0), Bonuses(1, 0), Bonuses(1, 1), Bonuses(2, 1)];
}

/// One way that a frame can go: what each throw scores.
#[derive(Clone, Default)]
struct Ending {
    values: ArrayVec<u8, 3>,
    chance: f64,
}

impl Ending {
    fn then(&self, value: usize, chance: f64) -> Ending {
        let mut longer = Ending { values: self.values.clone(), chance: self.chance * chance };
        longer.values.push(value as u8);
        longer
    }

    /// The pins that it adds to the score, and the bonuses that it leaves pending.
    fn scored(&self, Bonuses(next, after): Bonuses, scoring: Scoring) -> (usize, Bonuses) {
        let worth = |(&value, extra): (&u8, u8)| usize::from(value) * usize::from(1 + extra);
        let pins = self.values.iter().zip([next, after, 0]).map(worth).sum();
        match (&self.values[..], scoring) {
            ([_], Scoring::CurrentFrame) => (30, Bonuses(0, 0)),
            (&[first, second], Scoring::CurrentFrame) if first + second == 10 => {
                (pins + usize::from(first), Bonuses(0, 0))
            }
            ([_], _) => (pins, Bonuses(after + 1, 1)),
            (&[first, second], _) if first + second == 10 => (pins, Bonuses(1, 0)),
            _ => (pins, Bonuses(0, 0)),
        }
    }
}

/// Finds every ending of a frame that agrees with the throws that it already has.
struct FrameSearch<'a> {
    skill: &'a Skill,
    scoring: Scoring,
    known: &'a [Shot],
    has_extra_throws: bool,
    endings: Vec<Ending>,
}

impl FrameSearch<'_> {
    /// Whether the next throw can be `count` pins at `standing`, given what is known of it.
    fn allows(&self, so_far: &Ending, rack: Option<usize>, count: usize) -> bool {
        let Some(shot) = self.known.get(so_far.values.len()) else { return true };
        let left = shot.standing().map(|left| usize::from(left.count().get()));
        let says_nothing = shot.mark() == Mark::Gap && left.is_none();
        says_nothing
            || (shot.rack() == Rack::Full) == rack.is_none()
                && match shot.count() {
                    Some(known) => usize::from(known.get()) == count,
                    None => left == Some(rack.unwrap_or(10) - count),
                }
    }

    fn full_rack(&mut self, so_far: &Ending) {
        for (count, chance) in self.skill.first_throw.into_iter().enumerate() {
            if !self.allows(so_far, None, count) {
                continue;
            } else if is_strike(count, self.scoring) {
                self.rack_cleared(so_far.then(10, chance));
            } else if so_far.values.len() == 2 {
                self.end(so_far.then(count, chance));
            } else {
                self.attempt(&so_far.then(count, chance), 10 - count);
            }
        }
    }

    fn attempt(&mut self, so_far: &Ending, standing: usize) {
        let first = self.known.get(so_far.values.len() - 1).copied();
        for (count, &chance) in self.skill.attempt(standing, first)[..=standing].iter().enumerate()
        {
            match self.allows(so_far, Some(standing), count) {
                true if count == standing => self.rack_cleared(so_far.then(count, chance)),
                true => self.end(so_far.then(count, chance)),
                false => {}
            }
        }
    }

    fn rack_cleared(&mut self, so_far: Ending) {
        if self.has_extra_throws && !so_far.values.is_full() {
            self.full_rack(&so_far)
        } else {
            self.end(so_far)
        }
    }

    fn end(&mut self, ending: Ending) {
        let mut unused = self.known.iter().skip(ending.values.len());
        if unused.all(|shot| shot.mark() == Mark::Gap && shot.standing().is_none()) {
            self.endings.push(ending);
        }
    }
}

fn endings(frame: &Frame, skill: &Skill, scoring: Scoring) -> Vec<Ending> {
    let has_extra_throws = frame.number() == FrameNumber::TENTH && scoring.has_bonus_throws();
    let mut search =
        FrameSearch { skill, scoring, known: frame.shots(), has_extra_throws, endings: Vec::new() };
    search.full_rack(&Ending { chance: 1.0, ..Ending::default() });
    search.endings
}

/// The weight of each score so far, from `least` up, for each state of the bonuses.
struct ScoreTable {
    least: usize,
    weights: [Vec<f64>; 4],
}

impl ScoreTable {
    fn after(&self, endings: &[Ending], scoring: Scoring) -> ScoreTable {
        // Many endings come to the same thing: from one state to another, for so many pins.
        let mut steps = [[[0.0; 4]; 4]; 61];
        for (from, &bonuses) in
            Bonuses::ALL.iter().enumerate().filter(|&(from, _)| !self.weights[from].is_empty())
        {
            for ending in endings {
                let (pins, left) = ending.scored(bonuses, scoring);
                steps[pins][from][Bonuses::ALL.iter().position(|&own| own == left).unwrap_or(0)] +=
                    ending.chance;
            }
        }
        let fewest = steps.iter().position(|step| *step != [[0.0; 4]; 4]).unwrap_or(0);
        let mut next = ScoreTable { least: self.least + fewest, weights: Default::default() };
        for (pins, step) in steps[fewest..].iter().enumerate() {
            for (from, chances) in self.weights.iter().zip(step) {
                for (to, &chance) in
                    next.weights.iter_mut().zip(chances).filter(|&(_, &chance)| chance > 0.0)
                {
                    to.resize(to.len().max(pins + from.len()), 0.0);
                    add_scaled(&mut to[pins..], from, chance);
                }
            }
        }
        next
    }
}

/// The chance of each final score. The throws so far also say which form the bowler is in, and a
/// gap is forecast like a throw to come.
pub fn forecast(game: &Game, ability: Ability) -> Chances {
    forecast_in(&ability.forms(), game, &[false; 10])
}

/// Frames that were `missed` by being away say nothing of form.
pub(super) fn forecast_in(forms: &[(Skill, f64)], game: &Game, missed: &[bool; 10]) -> Chances {
    let frames = game.frames();
    let scoring = game.scoring();
    let mut scores = [0.0; 301];
    for (skill, chance) in forms {
        let mut table =
            ScoreTable { least: 0, weights: [vec![*chance], Vec::new(), Vec::new(), Vec::new()] };
        for (frame, &missed) in frames.iter().zip(missed) {
            let mut endings = endings(frame, skill, scoring);
            if missed {
                for ending in &mut endings {
                    ending.chance = 1.0;
                }
            }
            table = table.after(&endings, scoring);
        }
        for weights in &table.weights {
            add_scaled(&mut scores[table.least.min(300)..], weights, 1.0);
        }
    }
    Chances::weighted(&scores).unwrap_or_else(|| Chances::certain(game.min_score().into()))
}
