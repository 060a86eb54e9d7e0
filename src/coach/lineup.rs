//! Who should bowl, and in what order.

use std::ops::RangeInclusive;

use crate::{
    forecast::Racks,
    series::{Format, Series, Tally},
    stats::{Conclusion, FEW_GAMES, Filter, Group, Grouping, Sample, Verdict},
};

pub const USUAL_TEAM: usize = 5;
pub const TEAM_SIZES: RangeInclusive<usize> = 2..=6;
/// A Baker team is sought among the best by average: a team of them, and so many more.
const RESERVES: usize = 2;

#[derive(Clone)]
pub struct Candidate {
    pub name: String,
    pub games: Tally,
    pub sample: Sample,
    /// Their average or, with only Baker frames, what those come to.
    pub level: f64,
    pub racks: Racks,
    /// They have too few frames, so those are the usual rates at their level.
    pub is_guessed: bool,
}

impl Candidate {
    /// Everybody who passes the filter, with the frames that they threw in Baker games. The best is first.
    pub fn all(library: &[&Series], filter: &Filter) -> Vec<Candidate> {
        let filter = Filter {
            bowler: None,
            format: Some(Format::Standard),
            baker_throws: true,
            ..filter.clone()
        };
        let mut all: Vec<_> = Grouping::Bowler
            .groups(library, &filter)
            .into_iter()
            .filter_map(Candidate::of)
            .collect();
        all.sort_by(|a, b| b.level.total_cmp(&a.level));
        all
    }

    fn of(Group { name, figures }: Group) -> Option<Candidate> {
        let (counts, own) = (&figures.counts, Racks::of(&figures.counts));
        let level = counts.games.mean().or(own.map(Racks::expected))?;
        let own = own.filter(|_| counts.opens.chances >= 10 * FEW_GAMES);
        let (racks, is_guessed) = (own.unwrap_or_else(|| Racks::usual(level)), own.is_none());
        Some(Candidate {
            name: name?,
            games: counts.games,
            sample: figures.sample(),
            level,
            racks,
            is_guessed,
        })
    }
}

pub struct Lineup {
    /// From the lead-off to the anchor.
    pub team: Vec<Candidate>,
    pub baker: Vec<Candidate>,
    pub for_the_team: Conclusion,
    pub for_baker: Conclusion,
}

/// Every order of `size` among the first `candidates`.
fn orders(candidates: usize, size: usize) -> Vec<Vec<usize>> {
    let longer = |order: Vec<usize>| {
        let free = Vec::from_iter((0..candidates).filter(|at| !order.contains(at)));
        free.into_iter().map(move |at| [&order[..], &[at]].concat())
    };
    (0..size).fold(vec![Vec::new()], |shorter, _| shorter.into_iter().flat_map(longer).collect())
}

/// A sentence, if the record does not show the first to be the better. `pairs` are neighbours by rank.
fn doubt(better: &Candidate, worse: &Candidate, pairs: usize) -> Option<String> {
    let [one, other] = [&better.name, &worse.name];
    match better.sample.less(worse.sample, 1.0 / pairs as f64).verdict() {
        Verdict::Higher => None,
        Verdict::TooFew => Some(format!(" There are too few series to tell {one} from {other}.")),
        _ => Some(format!(" The record cannot tell {one} from {other}.")),
    }
}

fn for_the_team(there: &[Candidate], size: usize) -> Conclusion {
    let total: f64 = there[..size].iter().map(|bowler| bowler.level.floor()).sum();
    let last_in = &there[size - 1];
    let next_best = there.get(size).map(|first_out| {
        let fewer = last_in.level.floor() - first_out.level.floor();
        let doubt = doubt(last_in, first_out, there.len() - 1).unwrap_or_default();
        format!(
            "With {} in place of {} it would be {}.{doubt} ",
            first_out.name,
            last_in.name,
            total - fewer
        )
    });
    let anchor = doubt(&there[0], &there[1], there.len() - 1).unwrap_or_default();
    Conclusion::new(
        format!("The team should score about {total} a game."),
        next_best.unwrap_or_default()
            + "The order changes no total: by custom, the best bowls last."
            + &anchor,
    )
}

/// The best order, and what it is worth.
fn baker(there: &[Candidate], size: usize) -> (Vec<usize>, Conclusion) {
    let expected = |order: &[usize]| {
        Racks::expected_in_turn(&Vec::from_iter(order.iter().map(|&at| there[at].racks)))
    };
    let all = orders(there.len().min(size + RESERVES), size).into_iter();
    let mut ranked: Vec<_> = all.map(|order| (expected(&order), order)).collect();
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let (best, order) = ranked[0].clone();
    let same_bowlers = ranked.iter().filter(|(_, other)| other.iter().all(|at| order.contains(at)));
    let worst = same_bowlers.map(|&(score, _)| score).fold(best, f64::min);
    let thin = if order.iter().any(|&at| there[at].is_guessed) {
        " * Not their own rates, which rest on too few frames, but those usual at that average."
    } else {
        " The rates count any Baker frames too."
    };
    let [next_best, worst] = [ranked[1].0, worst].map(|score| match best - score {
        ..0.05 => "is as good".into(),
        pins => format!("costs {pins:.1} pins"),
    });
    let detail =
        format!("The next best order {next_best}. The worst order of these bowlers {worst}.{thin}");
    (order, Conclusion::new(format!("A Baker game should score about {best:.0}."), detail))
}

impl Lineup {
    /// `there` has the best first. With fewer than `size` they all bowl. `None` without two.
    pub fn of(there: &[Candidate], size: usize) -> Option<Lineup> {
        let size = Some(size.min(there.len())).filter(|size| TEAM_SIZES.contains(size))?;
        let by_custom = [1].into_iter().chain((2..size).rev()).chain([0]);
        let (order, for_baker) = baker(there, size);
        Some(Lineup {
            team: by_custom.map(|at| there[at].clone()).collect(),
            baker: order.into_iter().map(|at| there[at].clone()).collect(),
            for_the_team: for_the_team(there, size),
            for_baker,
        })
    }
}
