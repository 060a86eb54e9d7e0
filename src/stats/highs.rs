//! The best and worst games and series.

use std::collections::HashSet;

use super::{Figures, Scored};

/// One list of scores.
pub struct Ranking {
    pub title: &'static str,
    pub scores: Vec<Scored>,
}

impl Figures {
    /// Each has at most `length` scores. Of equal ones the latest comes first.
    pub fn rankings(&self, length: usize) -> [Ranking; 4] {
        let ranked = |scores: &[Scored], sign: i32| {
            let mut scores: Vec<_> = scores.iter().rev().copied().collect();
            scores.sort_by_key(|scored| sign * i32::from(scored.pins));
            scores.into_iter()
        };
        let games = |sign| ranked(&self.scores, sign).take(length).collect();
        // A long night has several runs of three games, and is listed for one of them.
        let series = |sign| {
            let mut seen = HashSet::new();
            let once = ranked(&self.threes, sign)
                .filter(|three| seen.insert((three.series, three.seat.team, three.seat.slot)));
            once.take(length).collect()
        };
        let lists = [
            ("Best games", games(-1)),
            ("Best series", series(-1)),
            ("Worst games", games(1)),
            ("Worst series", series(1)),
        ];
        lists.map(|(title, scores)| Ranking { title, scores })
    }
}
