//! What is going well, and the one or two things to work on.

use super::gains::Gains;
use crate::{
    practice::CarryOver,
    rules::{LeaveKind, Pins},
    stats::{FigureChanges, Figures, LeaveRow, Measure, Rate, Verdict},
};

const MOST_GOALS: usize = 2;
const MOST_PRAISE: usize = 3;
/// A leave is a sure one if it is made this often, in at least [`SURE_CHANCES`] chances.
const SURE_SHARE: f64 = 0.8;
const SURE_CHANCES: u32 = 3;
/// The stronger side is praised if it is so many pins a game better than usual.
const PINS_WORTH_PRAISE: f64 = 1.5;
/// A run of strikes is praised from a turkey on.
const RUN_WORTH_PRAISE: u32 = 3;

/// What is known of a bowler, from which their plan is drawn.
pub(super) struct PlanEvidence<'a> {
    pub figures: &'a Figures,
    pub leaves: &'a [LeaveRow],
    pub gains: Option<&'a Gains>,
    pub changes: &'a FigureChanges,
    pub transfers: &'a [CarryOver],
}

/// A coach's advice to one bowler.
pub struct ImprovementPlan {
    /// A sentence for each thing that is going well.
    pub going_well: Vec<String>,
    /// The things to work on. The one that would add the most comes first.
    pub goals: Vec<ImprovementGoal>,
}

/// A part of a bowler's game that can be worked on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weakness {
    StrikeBall,
    Leave(Pins),
    /// Spares in general, for games that were entered as counts, whose leaves are not known.
    Spares,
}

impl Weakness {
    pub fn leave(self) -> Option<Pins> {
        match self {
            Weakness::Leave(leave) => Some(leave),
            Weakness::StrikeBall | Weakness::Spares => None,
        }
    }
}

/// One thing to work on.
pub struct ImprovementGoal {
    pub weakness: Weakness,
    /// How it stands, and whether it has moved.
    pub progress: String,
    /// What mending it would add to a game.
    pins_per_game: f64,
}

impl ImprovementGoal {
    fn for_leave(row: &LeaveRow, transfers: &[CarryOver]) -> ImprovementGoal {
        let progress = match transfers.iter().find(|transfer| transfer.leave == row.pins) {
            Some(transfer) => describe_progress_since_practice(transfer),
            None => format!("You have made {}.", made_of_chances(row.rate)),
        };
        ImprovementGoal {
            weakness: Weakness::Leave(row.pins),
            progress,
            pins_per_game: row.pins_lost_per_game,
        }
    }

    pub fn title(&self) -> String {
        match self.weakness {
            Weakness::StrikeBall => "Your strike ball".into(),
            Weakness::Leave(leave) => format!("The {leave}"),
            Weakness::Spares => "Your spares".into(),
        }
    }

    /// Says how many pins the goal is worth, and what would add them.
    pub fn describe_worth(&self) -> String {
        let condition = match self.weakness {
            Weakness::StrikeBall => "if it were as usual for your average",
            Weakness::Leave(_) => "if you never missed it",
            Weakness::Spares => "if you never missed a makeable",
        };
        format!("{:.1} pins a game {condition}.", self.pins_per_game)
    }
}

impl ImprovementPlan {
    pub(super) fn of(evidence: &PlanEvidence) -> ImprovementPlan {
        let goals = choose_goals(evidence);
        ImprovementPlan { going_well: choose_praise(evidence, &goals), goals }
    }

    /// Says why a plan for these figures has no goals.
    pub fn why_no_goals(figures: &Figures) -> &'static str {
        if figures.counts.frames() == 0 {
            "These games are totals only. Score one throw by throw to see where the pins go."
        } else {
            "No missed makeable stands out. Keep it up."
        }
    }
}

fn choose_goals(evidence: &PlanEvidence) -> Vec<ImprovementGoal> {
    let mut goals = spare_goals(evidence);
    if let Some(gains) = evidence.gains
        && gains.difference.verdict() == Verdict::Higher
        && gains.strike_ball > 0.0
    {
        goals.push(ImprovementGoal {
            weakness: Weakness::StrikeBall,
            progress: evidence.changes.answer(Measure::Strikes).headline,
            pins_per_game: gains.strike_ball,
        });
    }
    goals.sort_by(|first, second| second.pins_per_game.total_cmp(&first.pins_per_game));
    goals.truncate(MOST_GOALS);
    goals
}

/// Returns the costliest makeable leaves or, if most leaves are not known, spares in general.
fn spare_goals(evidence: &PlanEvidence) -> Vec<ImprovementGoal> {
    let counts = &evidence.figures.counts;
    let lost_on_makeables = counts.pins_lost_per_game(counts.singles + counts.multis);
    if counts.is_mostly_by_count() && lost_on_makeables > 0.0 {
        return vec![ImprovementGoal {
            weakness: Weakness::Spares,
            progress: evidence.changes.answer(Measure::Spares).headline,
            pins_per_game: lost_on_makeables,
        }];
    }
    let costliest = evidence.leaves.iter().filter(|row| row.is_missed_makeable()).take(MOST_GOALS);
    costliest.map(|row| ImprovementGoal::for_leave(row, evidence.transfers)).collect()
}

/// Returns a sentence for each of the few best things that can be said.
fn choose_praise(evidence: &PlanEvidence, goals: &[ImprovementGoal]) -> Vec<String> {
    let mut praise = Vec::new();
    for transfer in evidence.transfers {
        if transfer.verdict() == Verdict::Higher {
            let [before, since] = transfer.in_games().map(Rate::percent);
            let leave = transfer.leave;
            praise
                .push(format!("Practice has paid: the {leave} has gone from {before} to {since}."));
        }
    }
    let real_changes = evidence.changes.real();
    if let Some(rise) = real_changes.iter().find(|change| change.verdict() == Verdict::Higher) {
        praise.push(rise.headline());
    }
    praise.extend(evidence.gains.and_then(praise_stronger_side));
    if let Some(row) = surest_leave(evidence.leaves, goals) {
        praise.push(format!("You have made {} at the {}.", made_of_chances(row.rate), row.pins));
    }
    if let Some(score) = evidence.figures.high_game() {
        praise.push(format!("Your best game is {score}."));
    }
    let longest_run = evidence.figures.longest_run;
    if longest_run >= RUN_WORTH_PRAISE {
        praise.push(format!("You have had {longest_run} strikes in a row."));
    }
    praise.truncate(MOST_PRAISE);
    praise
}

fn praise_stronger_side(gains: &Gains) -> Option<String> {
    // A side that would lose pins at the usual level is that much better than usual.
    let (side_is, pins) = match gains.difference.verdict() {
        Verdict::Higher => ("spares are", -gains.spares),
        Verdict::Lower => ("strike ball is", -gains.strike_ball),
        Verdict::WithinNoise | Verdict::TooFew => return None,
    };
    if pins >= PINS_WORTH_PRAISE {
        Some(format!("Your {side_is} {pins:.0} pins a game better than is usual at your average."))
    } else {
        None
    }
}

/// Finds the sure leave that has been made most often, other than those that are goals.
fn surest_leave<'a>(leaves: &'a [LeaveRow], goals: &[ImprovementGoal]) -> Option<&'a LeaveRow> {
    leaves
        .iter()
        .filter(|row| is_sure(row))
        .filter(|row| goals.iter().all(|goal| goal.weakness != Weakness::Leave(row.pins)))
        .max_by_key(|row| row.rate.made)
}

fn is_sure(row: &LeaveRow) -> bool {
    row.kind == LeaveKind::Makeable
        && row.rate.chances >= SURE_CHANCES
        && row.rate.share().is_some_and(|share| share >= SURE_SHARE)
}

fn describe_progress_since_practice(transfer: &CarryOver) -> String {
    let [before, since] = transfer.in_games().map(made_of_chances);
    let began = transfer.began.strftime("%-d %b");
    let verdict = match transfer.verdict() {
        Verdict::Higher => "a real gain",
        Verdict::Lower => "a real drop",
        Verdict::WithinNoise => "no clear change",
        Verdict::TooFew => "too soon to tell",
    };
    format!("{since} since you began on {began}, and {before} before: {verdict}.")
}

/// Writes `5 of 7`.
fn made_of_chances(rate: Rate) -> String {
    format!("{} of {}", rate.made, rate.chances)
}
