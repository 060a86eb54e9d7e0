//! A season's matches in order, and each bowler's average week by week.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;

use super::{Member, Season, is_stand_in};
use crate::{
    series::{Book, Books, Edit, Lanes, Seat, Series, SeriesId, Start, Week, is_vacancy},
    text::Name,
};

pub struct Ledger<'a> {
    pub season: &'a Season,
    /// By week, and then by lanes.
    pub matches: Vec<Scheduled<'a>>,
    /// Each week's own night: the schedule's, or else that of most of its matches.
    dates: BTreeMap<Week, Date>,
}

/// When games join the averages: their real date, and then the week that the league had reached.
/// So a postponed match corrects no other week (USBC rule 117e).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Option<Date>, Week);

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
        matches.sort_by_key(|own| (own.week, own.series.details.lanes.map(Lanes::lowest)));
        let usual_night = |week: &[Scheduled]| {
            let days = week.iter().filter_map(|own| own.series.date);
            let times = |day| days.clone().filter(|&other| other == day).count();
            Some((
                week[0].week,
                days.clone().min_by_key(|&day| (std::cmp::Reverse(times(day)), day))?,
            ))
        };
        let mut dates: BTreeMap<_, _> =
            matches.chunk_by(|a, b| a.week == b.week).filter_map(usual_night).collect();
        dates.extend(season.schedule.0.iter().filter_map(|own| Some((own.week, own.date?))));
        Ledger { season, matches, dates }
    }

    pub fn date_of(&self, week: Week) -> Option<Date> {
        self.dates.get(&week).copied()
    }

    pub fn in_week(&self, week: Week) -> &[Scheduled<'a>] {
        let [start, end] =
            [week, week.next()].map(|own| self.matches.partition_point(|other| other.week < own));
        &self.matches[start..end]
    }

    /// The moment of a match of `week` that is bowled on `date`.
    pub fn moment(&self, week: Week, date: Option<Date>) -> Moment {
        let usual = self.dates.range(..=week).next_back().map(|(_, &day)| day);
        let Some(date) = date.filter(|&date| Some(date) != usual) else {
            return Moment(usual, week);
        };
        let reached = self.dates.iter().rfind(|&(_, &day)| day <= date);
        Moment(Some(date), reached.map_or(week, |(&reached, _)| reached))
    }

    /// When the averages that are printed after `week` are taken: as the next week begins.
    pub(super) fn end_of(&self, week: Week) -> Moment {
        let next = self.date_of(week.next()).filter(|&next| Some(next) >= self.date_of(week));
        let so_far = self.matches.iter().take_while(|own| own.week <= week);
        let latest = so_far.map(|own| self.moment(own.week, own.series.date).0).max().flatten();
        Moment(next.or(latest.max(self.date_of(week))), week.next())
    }

    /// The matches' indices, in the order that they were bowled.
    fn as_bowled(&self) -> Vec<(Moment, usize)> {
        let moments = self.matches.iter().map(|own| self.moment(own.week, own.series.date));
        let mut order: Vec<_> = moments.zip(0..).collect();
        order.sort();
        order
    }

    pub fn has_team(&self, series: &Series, name: &Name) -> bool {
        series.teams().iter().filter_map(|team| self.season.name_of(team)).any(|own| own.is(name))
    }

    pub fn has_bowled(&self, name: &Name) -> bool {
        self.matches.iter().any(|own| own.series.bowlers().any(|bowler| bowler.is(name)))
    }

    /// The names that may have been respelt in a roster: a bowler with games who is gone from it,
    /// and a name without any in their place.
    pub fn typed_over(&self, was: &[Member], now: &[Member]) -> Vec<(Name, Name)> {
        let is_known = |name: &Name| self.season.members().any(|member| member.name.is(name));
        let gone = was.iter().filter(|old| !now.iter().any(|new| new.name.is(&old.name)));
        let come = now.iter().filter(|new| !is_known(&new.name) && !is_vacancy(&new.name));
        let names = gone.zip(come).map(|(old, new)| (old.name.clone(), new.name.clone()));
        names.filter(|(old, new)| self.has_bowled(old) && !self.has_bowled(new)).collect()
    }

    /// The week after the last that was bowled, or the first.
    pub fn coming_week(&self) -> Week {
        let has_begun = self.matches.iter().any(|own| own.series.has_begun());
        self.last_week().filter(|_| has_begun).map_or(Week::default(), Week::next)
    }

    /// The latest in which anything was bowled, leaving aside games bowled ahead for later ones.
    pub fn last_week(&self) -> Option<Week> {
        let is_bowled = |own: &&Scheduled| {
            let is_ahead = self.season.schedule.week(own.week).is_some()
                && own.series.date.is_some()
                && own.series.date <= self.date_of(own.week.previous())
                && own.week > Week::default();
            !is_ahead && own.series.result().is_none_or(|result| result.games[0].is_decided())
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
        let start =
            start.filter(|start| !matches!(start, Start::Entering(average) if average.get() == 0));
        let hold = matches!(start, Some(Start::Entering(_))).then_some(self.season.rules.hold);
        Book { start, hold, ..Book::default() }
    }

    pub(super) fn opening_books(&self) -> Books {
        self.season
            .members()
            .map(|member| {
                (
                    member.name.key(),
                    Book { group: self.season.basis_of(member), ..self.entering(member.start) },
                )
            })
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
                *book = Book { group: book.group, ..self.entering(series.book(bowler).start) };
            }
            for &(_, score) in own {
                book.earlier.record(score);
            }
        }
    }

    /// What each bowler's average rests on at some moment: the games before it.
    pub fn books(&self, moment: Moment) -> Books {
        let mut books = self.opening_books();
        for (_, at) in self.as_bowled().into_iter().take_while(|&(own, _)| own < moment) {
            self.post(self.matches[at].series, &mut books);
        }
        books
    }

    /// For each match, the books that it should have. An override for the night stays.
    pub fn books_due(&self) -> Vec<Vec<(Name, Book)>> {
        let mut books = self.opening_books();
        let mut due = vec![Vec::new(); self.matches.len()];
        for night in self.as_bowled().chunk_by(|a, b| a.0 == b.0) {
            for &(_, at) in night {
                let series = self.matches[at].series;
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
                due[at] =
                    bowlers.into_iter().map(|bowler| (bowler.clone(), book(bowler))).collect();
            }
            for &(_, at) in night {
                self.post(self.matches[at].series, &mut books);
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
