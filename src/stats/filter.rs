//! Which games, and which of their frames, to count.

use jiff::civil::Date;

use crate::{
    rules::Place,
    series::{Format, Lane, Seat, Series},
    text::{Name, fold},
};

/// Each part that is `None` lets everything through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub bowler: Option<Name>,
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub event: Option<Wanted>,
    pub centre: Option<Name>,
    pub pattern: Option<Name>,
    pub ball: Option<Name>,
    pub lane: Option<Lane>,
    /// Counting from 0.
    pub game: Option<usize>,
    pub format: Option<Format>,
}

/// A name, or part of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Exactly(Name),
    Containing(Name),
}

fn is(wanted: Option<&Name>, found: Option<&Name>) -> bool {
    wanted.is_none_or(|wanted| found.is_some_and(|found| found.is(wanted)))
}

impl Filter {
    /// One bowler's games in standard scoring.
    pub fn standard(bowler: Option<Name>) -> Filter {
        Filter { bowler, format: Some(Format::Standard), ..Filter::default() }
    }

    pub fn admits_series(&self, series: &Series) -> bool {
        let details = &series.details;
        let event = match (&self.event, &details.event) {
            (None, _) => true,
            (_, None) => false,
            (Some(Wanted::Exactly(name)), Some(event)) => event.is(name),
            (Some(Wanted::Containing(part)), Some(event)) => {
                fold(event.as_str()).contains(&part.key())
            }
        };
        event
            && self.from.is_none_or(|from| series.date >= Some(from))
            && self.to.is_none_or(|to| series.date.is_some_and(|date| date <= to))
            && is(self.centre.as_ref(), details.centre.as_ref())
            && is(self.pattern.as_ref(), details.pattern.as_ref())
    }

    pub(super) fn admits_entry(&self, series: &Series, seat: Seat) -> bool {
        self.game.is_none_or(|game| game == seat.game)
            && self.format.is_none_or(|format| format == series[seat].format())
    }

    /// Whether the game belongs to the bowler. A Baker game belongs to its team.
    pub(super) fn admits_owner(&self, series: &Series, seat: Seat) -> bool {
        is(self.bowler.as_ref(), Some(series.bowler(seat)))
    }

    /// Whether the throw at `place` was made with the ball and on the lane.
    #[inline]
    pub(super) fn admits_place(&self, series: &Series, seat: Seat, place: Place) -> bool {
        self.ball.as_ref().is_none_or(|ball| is(Some(ball), series[seat].balls.at(place)))
            && self.lane.is_none_or(|lane| series.lane(seat, place.frame) == Some(lane))
    }

    /// The games to export from a series: those with a score, finished or not.
    pub fn seats(&self, series: &Series) -> Vec<Seat> {
        let admitted = |&seat: &Seat| {
            series.has_score(seat)
                && self.admits_entry(series, seat)
                && self.admits_owner(series, seat)
                && places(series, seat).any(|place| self.admits_place(series, seat, place))
        };
        if self.admits_series(series) {
            series.seats().filter(admitted).collect()
        } else {
            Vec::new()
        }
    }
}

/// Where a game's ball and lane are looked up: each frame's start, and each change of ball.
pub(super) fn places(series: &Series, seat: Seat) -> impl Iterator<Item = Place> {
    let changes = series[seat].balls.iter().map(|(spot, _)| spot.0);
    crate::rules::FrameNumber::all().map(Place::first_in).chain(changes)
}
