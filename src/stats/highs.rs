//! The best and worst games and series.

use std::collections::HashSet;

use super::{Figures, Scored};
use crate::{
    series::{Seat, Series},
    text::{TextTable, listed},
};

/// One list of scores.
pub struct Ranking {
    pub title: &'static str,
    pub scores: Vec<Scored>,
}

impl Ranking {
    pub fn table(&self, library: &[&Series]) -> TextTable {
        let mut table = scores_table(&self.scores, library);
        table.headings.pop();
        for row in &mut table.rows {
            row.pop();
        }
        table
    }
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

/// Each score with its date, and with its bowler if they are not all one person's.
pub fn scores_table(scores: &[Scored], library: &[&Series]) -> TextTable {
    let bowler = |&Scored { series, seat, .. }: &Scored| library[series].bowler(seat);
    let is_mixed = scores.windows(2).any(|two| !bowler(&two[0]).is(bowler(&two[1])));
    let row = |scored: &Scored| {
        let (series, Seat { game, .. }) = (library[scored.series], scored.seat);
        let place = series.details.event.as_ref().or(series.details.centre.as_ref());
        let what = is_mixed.then(|| bowler(scored)).into_iter().chain(place);
        [format!("{:>3}", scored.pins), series.day(), listed(what, ", "), game.to_string()]
    };
    TextTable::new(&["Pins", "Date", "Where"], &["Game"]).with_rows(scores.iter().map(row))
}
