//! Which games, and which of their frames, to count.

use jiff::civil::Date;

use crate::{
    rules::{Due, FrameNumber, Place},
    series::{Format, GameNumber, Lane, Seat, Series},
    text::{Name, fold, listed},
};

/// Each part that is `None` lets everything through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub bowler: Option<Name>,
    pub team: Option<Name>,
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub event: Option<Wanted>,
    pub centre: Option<Name>,
    pub pattern: Option<Name>,
    pub ball: Option<Name>,
    pub lane: Option<Lane>,
    pub game: Option<GameNumber>,
    pub format: Option<Format>,
    /// Whether each bowler also gets the frames that they threw in Baker games.
    pub baker_throws: bool,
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
    }

    pub(super) fn admits_entry(&self, series: &Series, seat: Seat) -> bool {
        self.admits_place(series, seat)
            && (self.admits_format(series, seat)
                || self.baker_throws && !series[seat].throwers.order().is_empty())
    }

    pub(super) fn admits_place(&self, series: &Series, seat: Seat) -> bool {
        self.game.is_none_or(|game| game == seat.game)
            && is(self.pattern.as_ref(), series.pattern(seat))
            && is(self.team.as_ref(), series.team(seat.team).name.as_ref())
    }

    pub(super) fn admits_format(&self, series: &Series, seat: Seat) -> bool {
        self.format.is_none_or(|format| format == series[seat].format())
    }

    /// Whether the bowler may have a throw in the game.
    pub(super) fn may_credit(&self, series: &Series, seat: Seat) -> bool {
        self.admits_owner(series, seat)
            || series[seat].throwers.names().any(|name| is(self.bowler.as_ref(), Some(name)))
    }

    /// Whether a game counts toward the average and the highs.
    pub(super) fn takes_score(&self, series: &Series, seat: Seat) -> bool {
        self.admits_owner(series, seat)
            && self.admits_format(series, seat)
            && self.admits_score(series, seat)
    }

    pub fn event_name(&self) -> Option<&Name> {
        self.event.as_ref().map(|(Wanted::Exactly(name) | Wanted::Containing(name))| name)
    }

    /// What it asks for, other than its bowler and the `usual` format.
    pub fn in_words(&self, usual: Option<Format>) -> String {
        let names = [
            self.team.as_ref(),
            self.event_name(),
            self.centre.as_ref(),
            self.pattern.as_ref(),
            self.ball.as_ref(),
        ];
        let rest = [
            self.from.map(|date| format!("from {date}")),
            self.to.map(|date| format!("to {date}")),
            self.lane.map(|lane| format!("lane {lane}")),
            self.game.map(|game| format!("game {game}")),
            (self.format != usual)
                .then(|| self.format.map_or("all formats".into(), |format| format.to_string())),
            self.baker_throws.then(|| "with Baker throws".into()),
        ];
        listed(names.map(|name| name.map(Name::to_string)).into_iter().chain(rest).flatten(), " · ")
    }

    /// Whether the game belongs to the bowler. A Baker game belongs to its team.
    pub(super) fn admits_owner(&self, series: &Series, seat: Seat) -> bool {
        is(self.bowler.as_ref(), Some(series.bowler(seat)))
    }

    /// Whether a throw was made with the ball and on the lane.
    #[inline]
    pub(super) fn admits_throw(&self, series: &Series, seat: Seat, throw: Due) -> bool {
        self.ball.as_ref().is_none_or(|ball| is(Some(ball), series[seat].ball(throw)))
            && self.admits_lane(series, seat, throw.place().frame)
    }

    fn admits_lane(&self, series: &Series, seat: Seat, frame: FrameNumber) -> bool {
        self.lane.is_none_or(|lane| series.lane(seat, frame) == Some(lane))
    }

    /// Whether some of a game was bowled on the lane, with the ball as its strike ball.
    fn admits_score(&self, series: &Series, seat: Seat) -> bool {
        let balls = &series[seat].balls;
        let starts = FrameNumber::all().map(Place::first_in);
        starts.chain(balls.iter().map(|(place, _)| place)).any(|place| {
            is(self.ball.as_ref(), balls.at(place).and_then(|bag| bag.strike.as_ref()))
                && self.admits_lane(series, seat, place.frame)
        })
    }

    fn admits_a_throw(&self, series: &Series, seat: Seat) -> bool {
        let mut shots = series[seat].game().into_iter().flat_map(|game| game.shots());
        shots.any(|shot| self.admits_throw(series, seat, shot.due()))
    }

    /// The games to export from a series: those with a score, finished or not.
    pub fn seats(&self, series: &Series) -> Vec<Seat> {
        let admitted = |&seat: &Seat| {
            series.has_score(seat)
                && self.admits_entry(series, seat)
                && self.admits_owner(series, seat)
                && (self.admits_score(series, seat) || self.admits_a_throw(series, seat))
        };
        if self.admits_series(series) {
            series.seats().filter(admitted).collect()
        } else {
            Vec::new()
        }
    }
}
