//! A season's matches in order, and each bowler's average week by week.

use std::collections::HashMap;

use super::{Member, Season, is_stand_in};
use crate::{
    series::{Book, Books, Edit, Seat, Series, SeriesId, Start, Week, is_vacancy},
    text::Name,
};

pub struct Ledger<'a> {
    pub season: &'a Season,
    /// By week, and then by lanes.
    pub matches: Vec<Scheduled<'a>>,
}

#[derive(Clone, Copy)]
pub struct Scheduled<'a> {
    pub week: Week,
    pub series: &'a Series,
}

/// Edits for one series.
pub type Amendment = (SeriesId, Vec<Edit>);

/// Whether two series between the same teams in one week are one match, and not a double-header:
/// most of the finished games of one are in the other.
pub fn is_same_match(one: &Series, other: &Series) -> bool {
    let scores = |series: &Series| -> Vec<_> {
        let scored = |seat: Seat| Some((seat.game, series[seat].own_score()?));
        series.seats().filter_map(scored).collect()
    };
    let mut both = [scores(one), scores(other)];
    both.sort_by_key(Vec::len);
    let [fewer, more] = both;
    2 * fewer.iter().filter(|score| more.contains(score)).count() >= fewer.len()
}

impl<'a> Ledger<'a> {
    pub fn new(season: &'a Season, library: impl IntoIterator<Item = &'a Series>) -> Ledger<'a> {
        let scheduled = |series: &'a Series| {
            let fixture = series.fixture.as_ref().filter(|fixture| fixture.season == season.id)?;
            (!series.details.uncounted).then_some(Scheduled { week: fixture.week, series })
        };
        let mut matches: Vec<_> = library.into_iter().filter_map(scheduled).collect();
        matches.sort_by_key(|own| {
            (own.week, own.series.details.lanes.and_then(|lanes| lanes.each().min()))
        });
        Ledger { season, matches }
    }

    pub fn has_team(&self, series: &Series, name: &Name) -> bool {
        series.teams().iter().filter_map(|team| self.season.name_of(team)).any(|own| own.is(name))
    }

    /// The names that may have been respelt in a roster: a bowler with games who is gone from it,
    /// and a name without any in their place.
    pub fn typed_over(&self, was: &[Member], now: &[Member]) -> Vec<(Name, Name)> {
        let has_bowled = |name: &Name| {
            self.matches.iter().any(|own| own.series.bowlers().any(|bowler| bowler.is(name)))
        };
        let is_known = |name: &Name| self.season.members().any(|member| member.name.is(name));
        let gone = was.iter().filter(|old| !now.iter().any(|new| new.name.is(&old.name)));
        let come = now.iter().filter(|new| !is_known(&new.name) && !is_vacancy(&new.name));
        let names = gone.zip(come).map(|(old, new)| (old.name.clone(), new.name.clone()));
        names.filter(|(old, new)| has_bowled(old) && !has_bowled(new)).collect()
    }

    /// The latest in which anything was bowled, leaving aside games bowled ahead for later ones.
    pub fn last_week(&self) -> Option<Week> {
        let is_bowled = |own: &&Scheduled| {
            own.series.result().is_none_or(|result| result.games[0].is_decided())
        };
        let latest = self.matches.iter().rfind(is_bowled).or(self.matches.first());
        latest.map(|own| own.week)
    }

    /// The games of a match that count for their bowlers' averages.
    pub(super) fn scores(&self, series: &'a Series) -> impl Iterator<Item = (Seat, u16)> + use<'a> {
        let season = self.season;
        let format = self.season.rules.scoring.into();
        let counts = move |&seat: &Seat| {
            let bowler = series.bowler(seat);
            // A numbered name that somebody has put on a roster is a bowler's.
            let is_listed =
                || !is_vacancy(bowler) && season.members().any(|member| member.name.is(bowler));
            series[seat].format() == format
                && (!is_stand_in(bowler, series.team(seat.team).name.as_ref()) || is_listed())
        };
        series.seats().filter(counts).filter_map(|seat| Some((seat, series.league_score(seat)?)))
    }

    fn entering(&self, start: Option<Start>) -> Book {
        let hold = matches!(start, Some(Start::Entering(_))).then_some(self.season.rules.hold);
        Book { start, hold, ..Book::default() }
    }

    pub(super) fn opening_books(&self) -> Books {
        self.season
            .members()
            .map(|member| (member.name.key(), self.entering(member.start)))
            .collect()
    }

    /// Adds a match's games. An average typed in it for a newcomer is their entering average.
    pub(super) fn post(&self, series: &'a Series, books: &mut Books) {
        let mut scores: Vec<_> = self.scores(series).collect();
        scores.sort_by_key(|(seat, _)| (seat.team, seat.slot));
        for own in scores.chunk_by(|(a, _), (b, _)| series.bowler(*a) == series.bowler(*b)) {
            let bowler = series.bowler(own[0].0);
            let book = books.entry(bowler.key()).or_default();
            if book.start.is_none() && book.earlier.is_empty() {
                *book = self.entering(series.book(bowler).start);
            }
            for &(_, score) in own {
                book.earlier.record(score);
            }
        }
    }

    /// What each bowler's average rests on in `week`: the games of the weeks before it.
    pub fn books(&self, week: Week) -> Books {
        let mut books = self.opening_books();
        for own in self.matches.iter().take_while(|own| own.week < week) {
            self.post(own.series, &mut books);
        }
        books
    }

    /// For each match, the books that it should have. An override for the night stays.
    pub fn books_due(&self) -> Vec<Vec<(Name, Book)>> {
        let mut books = self.opening_books();
        let mut due = Vec::new();
        for week in self.matches.chunk_by(|a, b| a.week == b.week) {
            for &Scheduled { series, .. } in week {
                let mut bowlers: Vec<_> = series.bowlers().collect();
                bowlers.sort_by(|a, b| a.order(b));
                bowlers.dedup_by(|a, b| a.is(b));
                let book = |bowler: &Name| {
                    books
                        .get(&bowler.key())
                        .copied()
                        .unwrap_or_default()
                        .amended(series.book(bowler))
                };
                due.push(
                    bowlers.into_iter().map(|bowler| (bowler.clone(), book(bowler))).collect(),
                );
            }
            for own in week {
                self.post(own.series, &mut books);
            }
        }
        due
    }

    /// For each match, the edits that give it the books that it should have.
    pub fn averages_due(&self) -> HashMap<SeriesId, Vec<Edit>> {
        let edits = |books: Vec<_>| {
            books.into_iter().map(|(bowler, book)| Edit::SetAverage(bowler, book)).collect()
        };
        let ids = self.matches.iter().map(|own| own.series.id);
        ids.zip(self.books_due().into_iter().map(edits)).collect()
    }
}
