//! Which games, and which of their frames, to count.

use jiff::civil::Date;

use crate::{
    rules::{Due, FrameNumber, Place},
    series::{GameFormat, GameNumber, Lane, Seat, Series},
    text::{Name, fold_case},
};

/// A choice of games and throws. Each part that is `None` lets everything through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub bowler: Option<Name>,
    pub team: Option<Name>,
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub event: Option<NameQuery>,
    pub centre: Option<Name>,
    pub pattern: Option<Name>,
    pub ball: Option<Name>,
    pub lane: Option<Lane>,
    pub game: Option<GameNumber>,
    pub format: Option<GameFormat>,
    /// Whether each bowler also gets the frames that they threw in Baker games.
    pub baker_throws: bool,
}

/// A name to look for, whole or in part.
#[derive(Clone, Debug, PartialEq)]
pub enum NameQuery {
    Exactly(Name),
    Containing(Name),
}

impl NameQuery {
    /// Asks for the name that was typed or, if none of `known` is that, for those that contain it.
    pub fn among<'a>(typed: Name, mut known: impl Iterator<Item = &'a Name>) -> NameQuery {
        if known.any(|name| name.is_same_as(&typed)) {
            NameQuery::Exactly(typed)
        } else {
            NameQuery::Containing(typed)
        }
    }

    fn name(&self) -> &Name {
        match self {
            NameQuery::Exactly(name) | NameQuery::Containing(name) => name,
        }
    }

    pub fn matches(&self, found: &Name) -> bool {
        match self {
            NameQuery::Exactly(name) => found.is_same_as(name),
            NameQuery::Containing(part) => fold_case(found.as_str()).contains(&part.key()),
        }
    }
}

/// Whether `found` is the wanted name. If no name is wanted, anything passes.
fn admits_name(wanted: Option<&Name>, found: Option<&Name>) -> bool {
    wanted.is_none_or(|wanted| found.is_some_and(|found| found.is_same_as(wanted)))
}

impl Filter {
    /// Makes the filter for one bowler's games in standard scoring, or for everybody's.
    pub fn standard(bowler: Option<Name>) -> Filter {
        Filter { bowler, format: Some(GameFormat::Standard), ..Filter::default() }
    }

    /// Returns the same filter for another bowler or, with `None`, for everybody.
    pub fn with_bowler(&self, bowler: Option<Name>) -> Filter {
        Filter { bowler, ..self.clone() }
    }

    pub fn event_name(&self) -> Option<&Name> {
        self.event.as_ref().map(NameQuery::name)
    }

    /// Lists what the filter asks for, other than its bowler and the usual format.
    pub fn describe(&self, usual_format: Option<GameFormat>) -> String {
        let names = [
            self.team.as_ref(),
            self.event_name(),
            self.centre.as_ref(),
            self.pattern.as_ref(),
            self.ball.as_ref(),
        ];
        let mut parts: Vec<String> = names.into_iter().flatten().map(Name::to_string).collect();
        parts.extend(self.from.map(|date| format!("from {date}")));
        parts.extend(self.to.map(|date| format!("to {date}")));
        parts.extend(self.lane.map(|lane| format!("lane {lane}")));
        parts.extend(self.game.map(|game| format!("game {game}")));
        if self.format != usual_format {
            parts.push(match self.format {
                Some(format) => format.to_string(),
                None => "all formats".into(),
            });
        }
        if self.baker_throws {
            parts.push("with Baker throws".into());
        }
        parts.join(" · ")
    }

    /// Returns the games of a series that pass the filter and have a score, finished or not.
    pub fn scored_seats(&self, series: &Series) -> Vec<Seat> {
        if !self.admits_series(series) {
            return Vec::new();
        }
        series.seats().filter(|&seat| self.admits_scored_seat(series, seat)).collect()
    }

    fn admits_scored_seat(&self, series: &Series, seat: Seat) -> bool {
        series.has_score(seat)
            && self.admits_entry(series, seat)
            && self.admits_owner(series, seat)
            && (self.admits_strike_ball_and_lane(series, seat)
                || self.admits_any_throw(series, seat))
    }

    /// Whether the series has the event, the date and the centre.
    pub fn admits_series(&self, series: &Series) -> bool {
        let details = series.details();
        let admits_event = match (&self.event, &details.event) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(wanted), Some(event)) => wanted.matches(event),
        };
        admits_event
            && self.from.is_none_or(|from| series.date().is_some_and(|date| date >= from))
            && self.to.is_none_or(|to| series.date().is_some_and(|date| date <= to))
            && admits_name(self.centre.as_ref(), details.centre.as_ref())
    }

    /// Whether a game is one to look into, whoever bowled it.
    pub(super) fn admits_entry(&self, series: &Series, seat: Seat) -> bool {
        self.admits_game_pattern_and_team(series, seat)
            && (self.admits_format(series, seat) || self.admits_for_baker_throws(series, seat))
    }

    pub(super) fn admits_game_pattern_and_team(&self, series: &Series, seat: Seat) -> bool {
        self.game.is_none_or(|game| game == seat.game)
            && admits_name(self.pattern.as_ref(), series.pattern(seat))
            && admits_name(self.team.as_ref(), series.team(seat.team).name.as_ref())
    }

    pub(super) fn admits_format(&self, series: &Series, seat: Seat) -> bool {
        self.format.is_none_or(|format| format == series[seat].format())
    }

    /// Whether Baker throws are asked for, and this is a Baker game whose bowlers are known.
    fn admits_for_baker_throws(&self, series: &Series, seat: Seat) -> bool {
        self.baker_throws && !series[seat].throwers.order().is_empty()
    }

    /// Whether the game belongs to the bowler. A Baker game belongs to its team.
    pub(super) fn admits_owner(&self, series: &Series, seat: Seat) -> bool {
        admits_name(self.bowler.as_ref(), Some(series.bowler(seat)))
    }

    /// Whether the bowler may have a throw in the game.
    pub(super) fn admits_owner_or_thrower(&self, series: &Series, seat: Seat) -> bool {
        if self.admits_owner(series, seat) {
            return true;
        }
        series[seat].throwers.names().any(|name| admits_name(self.bowler.as_ref(), Some(name)))
    }

    /// Whether a game's score counts toward the average and the highs.
    pub(super) fn admits_score(&self, series: &Series, seat: Seat) -> bool {
        self.admits_owner(series, seat)
            && self.admits_format(series, seat)
            && self.admits_strike_ball_and_lane(series, seat)
    }

    /// Whether a throw was made with the ball and on the lane.
    #[inline]
    pub(super) fn admits_throw(&self, series: &Series, seat: Seat, throw: Due) -> bool {
        self.ball.as_ref().is_none_or(|ball| admits_name(Some(ball), series[seat].ball(throw)))
            && self.admits_lane(series, seat, throw.place().frame)
    }

    fn admits_any_throw(&self, series: &Series, seat: Seat) -> bool {
        let Some(game) = series[seat].game() else { return false };
        game.shots().any(|shot| self.admits_throw(series, seat, shot.due()))
    }

    fn admits_lane(&self, series: &Series, seat: Seat, frame: FrameNumber) -> bool {
        self.lane.is_none_or(|lane| series.lane(seat, frame) == Some(lane))
    }

    /// Whether some of a game was bowled on the lane, with the ball as its strike ball.
    fn admits_strike_ball_and_lane(&self, series: &Series, seat: Seat) -> bool {
        let balls = &series[seat].balls;
        let frame_starts = FrameNumber::all().map(Place::first_in);
        let ball_changes = balls.iter().map(|(place, _)| place);
        frame_starts.chain(ball_changes).any(|place| {
            let strike_ball = balls.at(place).and_then(|bag| bag.strike.as_ref());
            admits_name(self.ball.as_ref(), strike_ball)
                && self.admits_lane(series, seat, place.frame)
        })
    }
}
