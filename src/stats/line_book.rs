//! The line book: where a bowler stood and aimed on each night, by centre and pattern.
//!
//! An average of lines is a line that nobody threw, so nothing here is added up.

use jiff::civil::Date;
use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use super::{Filter, LaneMoves, counting::SERIES_PER_THREAD, moves::shot_of};
use crate::{
    series::{Lanes, Seat, Series, Side, ThrowOnLine},
    text::{Name, join},
};

/// The pages, with the one that was last written in first.
#[derive(Clone, Debug, Default)]
pub struct LineBook {
    pub pages: Vec<LineBookPage>,
}

/// One bowler's nights at one centre, on one pattern.
#[derive(Clone, Debug)]
pub struct LineBookPage {
    pub bowler: Name,
    pub centre: Option<Name>,
    pub pattern: Option<Name>,
    /// The newest is first.
    pub nights: Vec<LineNight>,
}

/// A bowler's night or, if they changed pairs or patterns in it, the games on one of them.
#[derive(Clone, Debug)]
pub struct LineNight {
    /// The series' index in the library that the book was made from.
    pub series_index: usize,
    pub first_throw: ThrowOnLine,
    pub date: Option<Date>,
    pub lanes: Option<Lanes>,
    pub moves: Vec<LaneMoves>,
    /// The strike balls, in the order that they were first used.
    pub balls: Vec<Name>,
    /// The scores of the bowler's own finished games, in the filter's format.
    pub scores: Vec<u16>,
}

impl LineBook {
    /// Makes the book of the throws that pass the filter. A line is the same however the game is
    /// scored, so it has those of every format.
    pub fn of(library: &[&Series], filter: &Filter) -> LineBook {
        let with_lines: Vec<usize> = library
            .par_iter()
            .with_min_len(SERIES_PER_THREAD)
            .positions(|series| filter.admits_series(series) && series.has_lines())
            .collect();
        let mut book = LineBook::default();
        for series_index in with_lines.into_iter().rev() {
            let series = library[series_index];
            for bowler in bowlers_with_lines(series) {
                if filter.bowler.as_ref().is_none_or(|wanted| wanted.is_same_as(bowler)) {
                    book.add_series(series_index, series, bowler, filter);
                }
            }
        }
        book
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Lists every night, page by page.
    pub fn nights(&self) -> impl Iterator<Item = &LineNight> {
        self.pages.iter().flat_map(|page| &page.nights)
    }

    /// Adds a series that is older than those in the book.
    fn add_series(&mut self, series_index: usize, series: &Series, bowler: &Name, filter: &Filter) {
        let mut throws = series.throws_on_lines(bowler);
        throws.retain(|throw| {
            filter.admits_game_pattern_and_team(series, throw.seat)
                && shot_of(series, throw)
                    .is_some_and(|shot| filter.admits_throw(series, throw.seat, shot.due()))
        });
        let parts =
            throws.chunk_by(|throw, next| has_same_conditions(series, throw.seat, next.seat));
        for part in parts.rev() {
            let night = LineNight::of(series_index, series, bowler, part, filter);
            let centre = series.details().centre.as_ref();
            self.add_night(bowler, centre, series.pattern(part[0].seat), night);
        }
    }

    fn add_night(
        &mut self,
        bowler: &Name,
        centre: Option<&Name>,
        pattern: Option<&Name>,
        night: LineNight,
    ) {
        let page = self.pages.iter_mut().find(|page| {
            page.bowler.is_same_as(bowler)
                && are_same(page.centre.as_ref(), centre)
                && are_same(page.pattern.as_ref(), pattern)
        });
        match page {
            Some(page) => page.nights.push(night),
            None => self.pages.push(LineBookPage {
                bowler: bowler.clone(),
                centre: centre.cloned(),
                pattern: pattern.cloned(),
                nights: vec![night],
            }),
        }
    }
}

impl LineBookPage {
    /// Names the centre and the pattern, as in `Lakeside · House`.
    pub fn title(&self) -> String {
        if self.centre.is_none() && self.pattern.is_none() {
            return "No centre or pattern".into();
        }
        join(self.centre.iter().chain(&self.pattern), " · ")
    }
}

impl LineNight {
    /// Sums up some throws, of which there must be at least one.
    fn of(
        series_index: usize,
        series: &Series,
        bowler: &Name,
        throws: &[ThrowOnLine],
        filter: &Filter,
    ) -> LineNight {
        let mut balls = Vec::<Name>::new();
        for throw in throws {
            let bag = series[throw.seat].balls.at(throw.place);
            if let Some(ball) = bag.and_then(|bag| bag.strike.as_ref())
                && !balls.iter().any(|known| known.is_same_as(ball))
            {
                balls.push(ball.clone());
            }
        }
        let mut scores = Vec::new();
        for of_one_game in throws.chunk_by(|throw, next| throw.seat == next.seat) {
            let seat = of_one_game[0].seat;
            let is_finished = series[seat].game().is_some_and(|game| game.is_finished());
            if is_finished
                && series.bowler(seat).is_same_as(bowler)
                && filter.admits_format(series, seat)
            {
                scores.extend(series[seat].bowled_score());
            }
        }
        LineNight {
            series_index,
            first_throw: throws[0],
            date: series.date(),
            lanes: lanes_of(series, throws[0].seat),
            moves: LaneMoves::of_throws(series, throws),
            balls,
            scores,
        }
    }
}

/// Lists everybody who noted a line in a series, once each.
fn bowlers_with_lines(series: &Series) -> Vec<&Name> {
    let mut bowlers = Vec::<&Name>::new();
    for seat in series.seats() {
        for (place, _) in series[seat].lines.iter() {
            let bowler = series.thrower(seat, place);
            if !bowlers.iter().any(|known| known.is_same_as(bowler)) {
                bowlers.push(bowler);
            }
        }
    }
    bowlers
}

/// Whether two games were bowled on the same lanes and the same pattern.
fn has_same_conditions(series: &Series, seat: Seat, other: Seat) -> bool {
    let [pair, other_pair] = [seat, other].map(|seat| {
        lanes_of(series, seat).map(|lanes| [lanes.on(Side::Left), lanes.on(Side::Right)])
    });
    pair == other_pair && are_same(series.pattern(seat), series.pattern(other))
}

fn lanes_of(series: &Series, seat: Seat) -> Option<Lanes> {
    series[seat].lanes.or(series.details().lanes)
}

fn are_same(name: Option<&Name>, other: Option<&Name>) -> bool {
    match (name, other) {
        (Some(name), Some(other)) => name.is_same_as(other),
        _ => name == other,
    }
}
