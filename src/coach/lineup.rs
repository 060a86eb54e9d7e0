//! Who should bowl, and in what order.

use std::ops::RangeInclusive;

use crate::{
    forecast::RackRates,
    series::{GameFormat, Series, Tally},
    stats::{Conclusion, FEW_GAMES, Filter, Group, Grouping, Sample, Verdict},
};

pub const USUAL_TEAM_SIZE: usize = 5;
pub const TEAM_SIZES: RangeInclusive<usize> = 2..=6;
/// A Baker team is sought among the best by average: a team of them, and so many more.
const RESERVES: usize = 2;
/// With fewer frames than this, a bowler's own rates are not trusted.
const FEWEST_FRAMES: u32 = 10 * FEW_GAMES;
/// A Baker order that costs fewer pins than this is as good as the best.
const NEGLIGIBLE_PINS: f64 = 0.05;

/// A bowler who could be picked for a team.
#[derive(Clone)]
pub struct Candidate {
    pub name: String,
    pub games: Tally,
    /// Their scores, series by series.
    pub sample: Sample,
    /// Their average or, if they have only Baker frames, what those come to.
    pub average: f64,
    /// Their rates of strikes and of each kind of spare.
    pub racks: RackRates,
    /// Whether they have too few frames, so that `racks` are the usual rates at their average.
    pub has_guessed_rates: bool,
}

impl Candidate {
    /// Lists everybody who passes the filter, whichever bowler it names, with the best first.
    /// The frames that they threw in Baker games count too.
    pub fn all(library: &[&Series], filter: &Filter) -> Vec<Candidate> {
        let filter = Filter {
            bowler: None,
            format: Some(GameFormat::Standard),
            baker_throws: true,
            ..filter.clone()
        };
        let bowlers = Grouping::Bowler.groups(library, &filter);
        let mut candidates: Vec<_> = bowlers.into_iter().filter_map(Candidate::of).collect();
        candidates.sort_by(|first, second| second.average.total_cmp(&first.average));
        candidates
    }

    fn of(bowler: Group) -> Option<Candidate> {
        let counts = &bowler.figures.counts;
        let as_bowled = RackRates::from_counts(counts);
        let average = counts.games.mean().or(as_bowled.map(RackRates::expected_score))?;
        let trusted = if counts.frames() >= FEWEST_FRAMES { as_bowled } else { None };
        Some(Candidate {
            name: bowler.name?,
            games: counts.games,
            sample: bowler.figures.sample(),
            average,
            racks: trusted.unwrap_or_else(|| RackRates::usual_at_average(average)),
            has_guessed_rates: trusted.is_none(),
        })
    }
}

/// The bowlers to pick, from the lead-off to the anchor, and what to expect of them.
pub struct Lineup {
    /// The order for ordinary team games.
    pub team: Vec<Candidate>,
    pub team_outlook: Conclusion,
    /// The order for Baker games, which may have other bowlers.
    pub baker: Vec<Candidate>,
    pub baker_outlook: Conclusion,
}

impl Lineup {
    /// Picks from the bowlers who are `present`, of whom the best is first. If there are fewer than
    /// `size` they all bowl. Returns `None` without two.
    pub fn of(present: &[Candidate], size: usize) -> Option<Lineup> {
        let size = size.min(present.len());
        if !TEAM_SIZES.contains(&size) {
            return None;
        }
        let baker_orders = rank_baker_orders(present, size);
        Some(Lineup {
            team: pick(present, &customary_order(size)),
            team_outlook: team_outlook(present, size),
            baker: pick(present, &baker_orders[0].bowlers),
            baker_outlook: baker_outlook(present, &baker_orders),
        })
    }
}

fn pick(present: &[Candidate], indices: &[usize]) -> Vec<Candidate> {
    indices.iter().map(|&index| present[index].clone()).collect()
}

/// Returns the ranks in the order that custom has them bowl. The second best leads off, the others
/// follow from the weakest up, and the best is the anchor.
fn customary_order(size: usize) -> Vec<usize> {
    let mut order = vec![1];
    order.extend((2..size).rev());
    order.push(0);
    order
}

fn team_outlook(present: &[Candidate], size: usize) -> Conclusion {
    let total: f64 = present[..size].iter().map(|bowler| bowler.average.floor()).sum();
    let neighbouring_pairs = present.len() - 1;
    let mut sentences = Vec::new();
    if let Some(first_out) = present.get(size) {
        let last_in = &present[size - 1];
        let pins_fewer = last_in.average.floor() - first_out.average.floor();
        sentences.push(format!(
            "With {} in place of {} it would be {}.",
            first_out.name,
            last_in.name,
            total - pins_fewer
        ));
        sentences.extend(doubt_about_rank(last_in, first_out, neighbouring_pairs));
    }
    sentences.push("The order changes no total: by custom, the best bowls last.".into());
    sentences.extend(doubt_about_rank(&present[0], &present[1], neighbouring_pairs));
    Conclusion::new(format!("The team should score about {total} a game."), sentences.join(" "))
}

/// Returns a sentence if the record does not show `higher` to be the better bowler. The false
/// alarms are shared among all the pairs of bowlers who are neighbours by rank.
fn doubt_about_rank(
    higher: &Candidate,
    lower: &Candidate,
    neighbouring_pairs: usize,
) -> Option<String> {
    let share_of_false_alarms = 1.0 / neighbouring_pairs as f64;
    match higher.sample.difference_from(lower.sample, share_of_false_alarms).verdict() {
        Verdict::Higher => None,
        Verdict::TooFew => {
            Some(format!("There are too few series to tell {} from {}.", higher.name, lower.name))
        }
        Verdict::Lower | Verdict::WithinNoise => {
            Some(format!("The record cannot tell {} from {}.", higher.name, lower.name))
        }
    }
}

/// One way to bowl a Baker game.
struct BakerOrder {
    /// The indices of the bowlers among those present, from the lead-off on.
    bowlers: Vec<usize>,
    expected_score: f64,
}

/// Tries every order of the likeliest bowlers, and returns them with the best first.
fn rank_baker_orders(present: &[Candidate], size: usize) -> Vec<BakerOrder> {
    let mut orders = Vec::new();
    for bowlers in permutations(present.len().min(size + RESERVES), size) {
        let racks: Vec<RackRates> = bowlers.iter().map(|&index| present[index].racks).collect();
        orders
            .push(BakerOrder { bowlers, expected_score: RackRates::expected_baker_score(&racks) });
    }
    orders.sort_by(|first, second| second.expected_score.total_cmp(&first.expected_score));
    orders
}

/// Lists every sequence of `length` different indices that are below `count`.
fn permutations(count: usize, length: usize) -> Vec<Vec<usize>> {
    let mut sequences: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for sequence in &sequences {
            for next in (0..count).filter(|index| !sequence.contains(index)) {
                longer.push([sequence.as_slice(), &[next]].concat());
            }
        }
        sequences = longer;
    }
    sequences
}

/// Says what the best order is worth. `ranked` has at least two orders, as any two bowlers have.
fn baker_outlook(present: &[Candidate], ranked: &[BakerOrder]) -> Conclusion {
    let best = &ranked[0];
    let worst_of_same_bowlers = ranked
        .iter()
        .filter(|order| order.bowlers.iter().all(|bowler| best.bowlers.contains(bowler)))
        .map(|order| order.expected_score)
        .fold(best.expected_score, f64::min);
    let about_the_rates = if best.bowlers.iter().any(|&index| present[index].has_guessed_rates) {
        "* Not their own rates, which rest on too few frames, but those usual at that average."
    } else {
        "The rates count any Baker frames too."
    };
    let detail = format!(
        "The next best order {}. The worst order of these bowlers {}. {about_the_rates}",
        describe_cost(best.expected_score - ranked[1].expected_score),
        describe_cost(best.expected_score - worst_of_same_bowlers)
    );
    Conclusion::new(format!("A Baker game should score about {:.0}.", best.expected_score), detail)
}

fn describe_cost(pins: f64) -> String {
    if pins < NEGLIGIBLE_PINS { "is as good".into() } else { format!("costs {pins:.1} pins") }
}
