//! What is going well, and the one or two things to work on.

use super::Gains;
use crate::{
    practice::Transfer,
    rules::{LeaveKind, Pins},
    stats::{Attempts, Changes, Figures, LeaveRow, Measure, Verdict},
};

const MOST_GOALS: usize = 2;
const MOST_PRAISE: usize = 3;
/// A leave is a sure one if it is made this often, in at least so many chances.
const SURE: (f64, u32) = (0.8, 3);

#[derive(Default)]
pub struct Plan {
    pub going_well: Vec<String>,
    /// The one that would add the most first.
    pub goals: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    StrikeBall,
    Leave(Pins),
    /// For games that were entered as counts, whose leaves are not known.
    Spares,
}

pub struct Goal {
    pub skill: Skill,
    /// What it would add to a game.
    pub pins: f64,
    /// What would add them.
    pub by: &'static str,
    /// How it stands, and whether it has moved.
    pub progress: String,
}

impl Goal {
    fn for_leave(row: &LeaveRow, transfers: &[Transfer]) -> Goal {
        let practised = transfers.iter().find(|transfer| transfer.leave == row.pins);
        let progress = practised.map_or(
            format!("You have made {} of {}.", row.rate.made, row.rate.chances),
            |transfer| {
                let [before, since] =
                    transfer.in_games().map(|rate| format!("{} of {}", rate.made, rate.chances));
                let verdict = match transfer.verdict() {
                    Verdict::Higher => "a real gain",
                    Verdict::Lower => "a real drop",
                    Verdict::WithinNoise => "no clear change",
                    Verdict::TooFew => "too soon to tell",
                };
                format!(
                    "{since} since you began on {}, and {before} before: {verdict}.",
                    transfer.began.strftime("%-d %b")
                )
            },
        );
        Goal {
            skill: Skill::Leave(row.pins),
            pins: row.lost_a_game,
            by: "if you never missed it",
            progress,
        }
    }

    pub fn title(&self) -> String {
        match self.skill {
            Skill::StrikeBall => "Your strike ball".into(),
            Skill::Leave(leave) => format!("The {leave}"),
            Skill::Spares => "Your spares".into(),
        }
    }

    pub fn worth(&self) -> String {
        format!("{:.1} pins a game {}.", self.pins, self.by)
    }
}

fn goals(
    figures: &Figures,
    gains: Option<&Gains>,
    changes: &Changes,
    transfers: &[Transfer],
) -> Vec<Goal> {
    let counts = &figures.counts;
    let mut goals: Vec<_> = figures
        .costly_leaves()
        .iter()
        .take(MOST_GOALS)
        .map(|row| Goal::for_leave(row, transfers))
        .collect();
    let makeables: Attempts = counts.singles + counts.multis;
    if counts.is_mostly_by_count() && counts.lost_a_game(makeables) > 0.0 {
        let progress = changes.answer(Measure::Spares).headline;
        goals = vec![Goal {
            skill: Skill::Spares,
            pins: counts.lost_a_game(makeables),
            by: "if you never missed a makeable",
            progress,
        }];
    }
    if let Some(gains) = gains
        .filter(|gains| gains.difference.verdict() == Verdict::Higher && gains.strike_ball > 0.0)
    {
        let progress = changes.answer(Measure::Strikes).headline;
        goals.push(Goal {
            skill: Skill::StrikeBall,
            pins: gains.strike_ball,
            by: "if it were as usual for your average",
            progress,
        });
    }
    goals.sort_by(|a, b| b.pins.total_cmp(&a.pins));
    goals.truncate(MOST_GOALS);
    goals
}

impl Plan {
    pub fn of(
        figures: &Figures,
        gains: Option<&Gains>,
        changes: &Changes,
        transfers: &[Transfer],
    ) -> Plan {
        let goals = goals(figures, gains, changes, transfers);
        let paid_off = transfers.iter().filter(|own| own.verdict() == Verdict::Higher).map(|own| {
            let [before, since] = own.in_games().map(|rate| rate.percent());
            format!("Practice has paid: the {} has gone from {before} to {since}.", own.leave)
        });
        let risen = changes
            .real()
            .into_iter()
            .filter(|own| own.verdict() == Verdict::Higher)
            .take(1)
            .map(|own| own.headline());
        let stronger = gains.and_then(|gains| match gains.difference.verdict() {
            Verdict::Higher => Some(("spares are", -gains.spares)),
            Verdict::Lower => Some(("strike ball is", -gains.strike_ball)),
            _ => None,
        });
        let stronger = stronger.filter(|&(_, pins)| pins >= 1.5).map(|(side, pins)| {
            format!("Your {side} {pins:.0} pins a game better than is usual at your average.")
        });
        let is_sure = |row: &LeaveRow| {
            row.kind == LeaveKind::Makeable
                && row.rate.share() >= Some(SURE.0)
                && row.rate.chances >= SURE.1
                && goals.iter().all(|goal| goal.skill != Skill::Leave(row.pins))
        };
        let surest = figures.leaves().into_iter().filter(is_sure).max_by_key(|row| row.rate.made);
        let surest = surest.map(|row| {
            format!("You have made {} of {} at the {}.", row.rate.made, row.rate.chances, row.pins)
        });
        let run = (figures.longest_run > 2)
            .then(|| format!("You have had {} strikes in a row.", figures.longest_run));
        let best = figures.high_game().map(|pins| format!("Your best game is {pins}."));
        let all = paid_off.chain(risen).chain(stronger).chain(surest).chain(best).chain(run);
        Plan { going_well: all.take(MOST_PRAISE).collect(), goals }
    }

    /// Why there are no goals.
    pub fn without_goals(figures: &Figures) -> &'static str {
        if figures.counts.opens.chances == 0 {
            "These games are totals only. Score one throw by throw to see where the pins go."
        } else {
            "No missed makeable stands out. Keep it up."
        }
    }
}
