//! What a change to an old score would do to the weeks after it.

use super::{Amendment, Ledger, ledger::Scheduled};
use crate::{
    series::{Book, Edit, Score, SeriesId, Week},
    text::{Name, listed},
};

/// A match that was bowled with averages that the season's games no longer give.
pub struct Rescoring {
    series: SeriesId,
    pub week: Week,
    /// Each bowler or match, and what would move.
    pub moves: Vec<(String, String)>,
    /// Each book that is due, and the average that was used instead.
    books: Vec<(Name, Book, Option<u16>)>,
    /// The handicaps that were used by those whose group's basis has since changed.
    handicaps: Vec<(Name, i32)>,
}

/// What to do about the weeks after a corrected score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Rescore,
    LeaveAsBowled,
}

impl Rescoring {
    fn of(&Scheduled { week, series }: &Scheduled, due: Vec<(Name, Book)>) -> Option<Rescoring> {
        let moved = due.into_iter().filter(|(bowler, book)| {
            let used = Book { kept: None, ..series.book(bowler) };
            book.average() != used.average() || book.group != used.group
        });
        let seat_of = |bowler: &Name| series.seats().find(|&seat| series.bowler(seat).is(bowler));
        let used = |bowler: &Name| {
            seat_of(bowler).map_or(series.book(bowler).average(), |seat| series.average(seat))
        };
        let books: Vec<_> =
            moved.map(|(bowler, book)| (bowler.clone(), book, used(&bowler))).collect();
        let regrouped =
            books.iter().filter(|(bowler, book, _)| book.group != series.book(bowler).group);
        let handicaps = regrouped
            .filter_map(|(bowler, ..)| Some((bowler.clone(), series.handicap(seat_of(bowler)?))))
            .collect();
        let mut rescoring =
            Rescoring { series: series.id, week, moves: Vec::new(), books, handicaps };
        if rescoring.books.is_empty() {
            return None;
        }
        let rescored = series.edited(rescoring.amendment(Correction::Rescore).1).ok()?;
        for (bowler, seat) in
            rescoring.books.iter().filter_map(|(bowler, ..)| Some((bowler, seat_of(bowler)?)))
        {
            let [was, is] = [series, &rescored].map(|own| {
                [
                    own.average(seat).unwrap_or(0).into(),
                    own.handicap(seat),
                    own.totals(seat).scratch,
                ]
            });
            let changes =
                ["average", "handicap", "absent score"].into_iter().zip(was.into_iter().zip(is));
            let changes = changes
                .filter(|(_, (was, is))| was != is)
                .map(|(what, (was, is))| format!("{what} {was} → {is}"));
            rescoring.moves.push((bowler.to_string(), listed(changes, ", ")));
        }
        let [was, is] =
            [series, &rescored].map(|own| own.result().map(|result| listed(result.points(), "-")));
        let points = was
            .zip(is)
            .filter(|(was, is)| was != is)
            .map(|(was, is)| (series.teams_in_words(), format!("points {was} → {is}")));
        // In a scratch league most averages move nothing.
        let moves_a_total = series.seats().any(|seat| series.totals(seat) != rescored.totals(seat));
        let matters = moves_a_total || points.is_some();
        rescoring.moves.retain(|(_, change)| !change.is_empty());
        rescoring.moves.extend(points);
        matters.then_some(rescoring)
    }

    pub fn amendment(&self, correction: Correction) -> Amendment {
        let edit = |(bowler, book, used): &(Name, Book, Option<u16>)| {
            let kept = used.filter(|_| correction == Correction::LeaveAsBowled).map(Score::clamped);
            let as_bowled =
                self.handicaps.iter().find(|(name, _)| name == bowler && kept.is_some());
            let as_bowled =
                as_bowled.map(|&(_, pins)| Score::clamped(pins.try_into().unwrap_or(0)));
            Edit::SetAverage(
                bowler.clone(),
                Book { kept, handicap: book.handicap.or(as_bowled), ..*book },
            )
        };
        (self.series, self.books.iter().map(edit).collect())
    }
}

impl Ledger<'_> {
    /// In order of week.
    pub fn rescorings(&self) -> Vec<Rescoring> {
        self.matches
            .iter()
            .zip(self.books_due())
            .filter_map(|(own, due)| Rescoring::of(own, due))
            .collect()
    }
}
