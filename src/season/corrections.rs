//! What a change to an old score would do to the weeks after it.

use super::{Amendment, Ledger, ledger::SeasonMatch};
use crate::{
    series::{Book, Edit, Score, Seat, Series, SeriesId, Week},
    text::{Name, join},
};

/// A match that was bowled with averages that the season's games no longer give.
pub struct Rescoring {
    series: SeriesId,
    pub week: Week,
    /// Each bowler or match that rescoring would change, with a description of the change.
    pub differences: Vec<(String, String)>,
    stale_books: Vec<StaleBook>,
}

/// What to do about the weeks after a corrected score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Scores them again, with the corrected averages.
    Rescore,
    /// Keeps the averages and handicaps that were used on the night.
    LeaveAsBowled,
}

/// A bowler whose average or group in a match is not what the season now gives.
struct StaleBook {
    bowler: Name,
    /// The book that they should have.
    due: Book,
    average_used: Option<u16>,
    /// This is known only for a bowler whose group's basis has changed since.
    handicap_used: Option<i32>,
}

impl StaleBook {
    /// Returns `None` if the bowler's book in `series` agrees with the one that is due.
    fn find(series: &Series, bowler: Name, due: Book) -> Option<StaleBook> {
        let used = series.book(&bowler);
        // An average that was left as bowled has been dealt with, and is not asked about again.
        let average_has_changed = due.average() != Book { kept: None, ..used }.average();
        let group_has_changed = due.group != used.group;
        if !average_has_changed && !group_has_changed {
            return None;
        }
        let seat = first_seat_of(series, &bowler);
        let average_used = match seat {
            Some(seat) => series.average(seat),
            None => used.average(),
        };
        let handicap_used = match seat {
            Some(seat) if group_has_changed => Some(series.handicap(seat)),
            _ => None,
        };
        Some(StaleBook { bowler, due, average_used, handicap_used })
    }

    /// Returns the edit that gives the bowler the book that is due.
    fn edit(&self, correction: Correction) -> Edit {
        let mut book = Book { kept: None, ..self.due };
        if correction == Correction::LeaveAsBowled
            && let Some(average) = self.average_used
        {
            book.kept = Some(Score::clamped(average));
            if book.handicap.is_none()
                && let Some(pins) = self.handicap_used
            {
                book.handicap = Some(Score::clamped(pins.try_into().unwrap_or(0)));
            }
        }
        Edit::SetAverage { bowler: self.bowler.clone(), book }
    }
}

impl Rescoring {
    /// Returns `None` if the books that are due would change no total and no points in the match.
    fn find(season_match: SeasonMatch, books_due: Vec<(Name, Book)>) -> Option<Rescoring> {
        let SeasonMatch { week, series } = season_match;
        let stale_books: Vec<_> = books_due
            .into_iter()
            .filter_map(|(bowler, due)| StaleBook::find(series, bowler, due))
            .collect();
        if stale_books.is_empty() {
            return None;
        }

        let rescored = series.edited(edits_for(&stale_books, Correction::Rescore)).ok()?;
        let change_of_points = describe_change_of_points(series, &rescored);
        // In a scratch league most averages move nothing.
        let moves_a_total = series.seats().any(|seat| series.totals(seat) != rescored.totals(seat));
        if !moves_a_total && change_of_points.is_none() {
            return None;
        }

        let mut differences = Vec::new();
        for StaleBook { bowler, .. } in &stale_books {
            let Some(seat) = first_seat_of(series, bowler) else { continue };
            let changes = describe_changes_to_seat(series, &rescored, seat);
            if !changes.is_empty() {
                differences.push((bowler.to_string(), changes.join(", ")));
            }
        }
        if let Some(change) = change_of_points {
            differences.push((series.teams_label(), change));
        }
        Some(Rescoring { series: series.id(), week, differences, stale_books })
    }

    /// Returns the edits that settle the match in the way that was chosen.
    pub fn amendment(&self, correction: Correction) -> Amendment {
        Amendment { series: self.series, edits: edits_for(&self.stale_books, correction) }
    }
}

impl Ledger<'_> {
    /// Finds the matches that the season's present averages would change, in order of week.
    pub fn rescorings(&self) -> Vec<Rescoring> {
        self.matches
            .iter()
            .zip(self.books_due())
            .filter_map(|(&season_match, books_due)| Rescoring::find(season_match, books_due))
            .collect()
    }
}

fn edits_for(stale_books: &[StaleBook], correction: Correction) -> Vec<Edit> {
    stale_books.iter().map(|stale| stale.edit(correction)).collect()
}

fn first_seat_of(series: &Series, bowler: &Name) -> Option<Seat> {
    series.seats().find(|&seat| series.bowler(seat).is_same_as(bowler))
}

/// Returns a phrase such as `average 170 → 180` for each of a seat's figures that differs.
fn describe_changes_to_seat(before: &Series, after: &Series, seat: Seat) -> Vec<String> {
    let old_average = i32::from(before.average(seat).unwrap_or(0));
    let new_average = i32::from(after.average(seat).unwrap_or(0));
    let figures = [
        ("average", old_average, new_average),
        ("handicap", before.handicap(seat), after.handicap(seat)),
        // Only an absent bowler's scratch score follows from their average.
        ("absent score", before.totals(seat).scratch, after.totals(seat).scratch),
    ];
    figures
        .into_iter()
        .filter(|(_, old, new)| old != new)
        .map(|(label, old, new)| format!("{label} {old} → {new}"))
        .collect()
}

/// Returns a phrase such as `points 4-0 → 0-4`, if the teams' points differ.
fn describe_change_of_points(before: &Series, after: &Series) -> Option<String> {
    let old_points = before.result()?.points();
    let new_points = after.result()?.points();
    if old_points == new_points {
        return None;
    }
    Some(format!("points {} → {}", join(old_points, "-"), join(new_points, "-")))
}
