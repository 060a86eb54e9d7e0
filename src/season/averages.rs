//! Each bowler's average, week by week.
//!
//! A bowler's book is what their average rests on: how they entered, and their games since.

use std::collections::HashMap;

use super::{Ledger, is_placeholder_name, ledger::SeasonMoment};
use crate::{
    series::{Book, Books, Edit, Seat, Series, SeriesId, StartingAverage, is_vacancy},
    text::Name,
};

/// A match's place in the order of bowling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BowledMatch {
    moment: SeasonMoment,
    /// Its index in the ledger's matches.
    index: usize,
}

impl Ledger<'_> {
    /// Returns the games of a match that count for their bowlers' averages, with their scores. Each
    /// slot's games are together.
    pub(super) fn counted_scores(&self, series: &Series) -> Vec<(Seat, u16)> {
        let format = self.season.rules.scoring.into();
        let mut scores: Vec<_> = series
            .seats()
            .filter(|&seat| series[seat].format() == format && self.is_a_real_bowler(series, seat))
            .filter_map(|seat| Some((seat, series.league_score(seat)?)))
            .collect();
        scores.sort_by_key(|(seat, _)| (seat.team, seat.slot));
        scores
    }

    /// Whether a seat has a bowler's name, and not one that only holds a place.
    fn is_a_real_bowler(&self, series: &Series, seat: Seat) -> bool {
        let bowler = series.bowler(seat);
        if !is_placeholder_name(bowler, series.team(seat.team).name.as_ref()) {
            return true;
        }
        // A numbered name that somebody has put on a roster is a bowler's.
        !is_vacancy(bowler) && self.season.member(bowler).is_some()
    }

    /// Returns the book of a bowler who has no games yet. An entering average of 0 is no average.
    fn entering_book(&self, start: Option<StartingAverage>) -> Book {
        match start {
            Some(StartingAverage::Entering(average)) if average.get() == 0 => Book::default(),
            Some(StartingAverage::Entering(_)) => {
                Book { start, hold: Some(self.season.rules.hold), ..Book::default() }
            }
            Some(StartingAverage::Carried(_)) | None => Book { start, ..Book::default() },
        }
    }

    /// Returns every member's book as the season opens.
    fn opening_books(&self) -> Books {
        let books = self.season.members().map(|member| {
            let group = self.season.group_basis_of(member);
            (member.name.key(), Book { group, ..self.entering_book(member.start) })
        });
        books.collect()
    }

    /// Adds a match's games to the books. An average that was typed in it for a newcomer is their
    /// entering average.
    fn record_games(&self, series: &Series, books: &mut Books) {
        let scores = self.counted_scores(series);
        let by_bowler =
            scores.chunk_by(|&(left, _), &(right, _)| series.bowler(left) == series.bowler(right));
        for games in by_bowler {
            let (first_seat, _) = games[0];
            let bowler = series.bowler(first_seat);
            let book = books.entry(bowler.key()).or_default();
            let is_a_newcomer = book.start.is_none() && book.earlier.is_empty();
            if is_a_newcomer {
                *book = Book { group: book.group, ..self.entering_book(series.book(bowler).start) };
            }
            for &(_, score) in games {
                book.earlier.record(score);
            }
        }
    }

    fn matches_in_order_bowled(&self) -> Vec<BowledMatch> {
        let mut order = Vec::with_capacity(self.matches.len());
        for (index, season_match) in self.matches.iter().enumerate() {
            order.push(BowledMatch { moment: self.moment_of(season_match), index });
        }
        order.sort();
        order
    }

    /// Returns each bowler's book with the games that were bowled before `moment`.
    pub fn books_before(&self, moment: SeasonMoment) -> Books {
        let mut books = self.opening_books();
        for bowled in self.matches_in_order_bowled() {
            if bowled.moment >= moment {
                break;
            }
            self.record_games(self.matches[bowled.index].series, &mut books);
        }
        books
    }

    /// Returns the books that each match should have, in the order of the ledger's matches.
    pub(super) fn books_due(&self) -> Vec<Vec<(Name, Book)>> {
        let mut books = self.opening_books();
        let mut due = vec![Vec::new(); self.matches.len()];
        let order = self.matches_in_order_bowled();
        for night in order.chunk_by(|left, right| left.moment == right.moment) {
            // No game of a night counts for another match of the same night.
            for bowled in night {
                due[bowled.index] = books_for_match(self.matches[bowled.index].series, &books);
            }
            for bowled in night {
                self.record_games(self.matches[bowled.index].series, &mut books);
            }
        }
        due
    }

    /// Returns, for each match, the edits that give it the books that it should have.
    pub fn edits_to_set_averages(&self) -> HashMap<SeriesId, Vec<Edit>> {
        let mut edits_by_series = HashMap::new();
        for (series, books) in self.all_series().zip(self.books_due()) {
            let edits = books.into_iter().map(|(bowler, book)| Edit::SetAverage { bowler, book });
            edits_by_series.insert(series.id(), edits.collect());
        }
        edits_by_series
    }
}

/// Picks the books of a match's bowlers, in order of name. An override for the night stays.
fn books_for_match(series: &Series, season_books: &Books) -> Vec<(Name, Book)> {
    let mut bowlers: Vec<_> = series.bowlers().collect();
    bowlers.sort_by(|left, right| left.compare(right));
    bowlers.dedup_by(|left, right| left.is_same_as(right));

    let mut books = Vec::with_capacity(bowlers.len());
    for bowler in bowlers {
        let season_book = season_books.get(&bowler.key()).copied().unwrap_or_default();
        books.push((bowler.clone(), season_book.with_match_overrides(series.book(bowler))));
    }
    books
}
