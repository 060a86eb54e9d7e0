//! A game looked back on: the forecast after each throw, and the throws that decided it.

use super::{Usual, game::forecast_in, outlook::ability};
use crate::{
    rules::{Ball, Game, Mark, Rack, Shot},
    series::{Attendance, GameNumber, Seat, Series, TeamId},
    stats::{Plot, Point, opens},
    text::{counted, listed_with_and},
};

/// How many throws are said to have decided a game.
const DECIDING: usize = 3;
/// A match with more rows than this is told one bowler at a time.
const MOST_ROWS: usize = 24;

/// One bowler's game or, in a match, both teams'.
pub struct Story {
    pub is_a_match: bool,
    start: f64,
    /// In order of play.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub seat: Seat,
    pub shot: Shot,
    /// The bowler's expected score, before the throw and after it.
    pub expected: [f64; 2],
    /// How much less uncertain that became, as a variance.
    settled: f64,
    /// What the story follows: the bowler's expected score, or the first team's expected lead.
    standing: f64,
    /// How much it mattered: in a match, the move in the first team's chance.
    weight: f64,
}

/// A row's throws, and the mean and variance of its score before them.
fn row(series: &Series, seat: Seat, usual: Usual) -> (Vec<Moment>, [f64; 2]) {
    let entry = &series[seat];
    let (Some(game), Attendance::Throughout) = (entry.game(), entry.attendance) else {
        return (Vec::new(), [series.totals(seat).scratch.into(), 0.0]);
    };
    let forms = ability(series, seat, usual).forms();
    let outlook = |game: &Game| {
        let chances = forecast_in(&forms, game, &[false; 10]);
        [chances.expected(), chances.variance()]
    };
    let stages: Vec<_> = game
        .shots()
        .map(|shot| outlook(&game.before(shot.place())))
        .chain([outlook(game)])
        .collect();
    let moment = |(shot, stage): (Shot, &[[f64; 2]])| {
        let (expected, settled) = ([stage[0][0], stage[1][0]], stage[0][1] - stage[1][1]);
        Moment {
            seat,
            shot,
            expected,
            settled,
            standing: expected[1],
            weight: expected[1] - expected[0],
        }
    };
    (game.shots().zip(stages.windows(2)).map(moment).collect(), stages[0])
}

/// Close to a bell curve's, which is enough to rank throws by. It is never shown.
fn rough_chance(lead: f64, variance: f64) -> f64 {
    1.0 / (1.0 + (-1.7 * lead / variance.max(0.01).sqrt()).exp())
}

impl Story {
    /// The seat that stands for the same story as `seat`.
    pub fn subject(series: &Series, seat: Seat) -> Seat {
        if Story::takes_both_teams(series, seat.game) {
            Seat { game: seat.game, ..Seat::default() }
        } else {
            seat
        }
    }

    fn takes_both_teams(series: &Series, game: GameNumber) -> bool {
        series.is_match()
            && series.teams().iter().all(|team| team.has_started(game))
            && series.seats_in(game).count() <= MOST_ROWS
    }

    pub fn of(series: &Series, seat: Seat, usual: Usual) -> Story {
        if !Story::takes_both_teams(series, seat.game) {
            let (moments, [start, _]) = row(series, seat, usual);
            return Story { is_a_match: false, start, moments };
        }
        let sign = |seat: Seat| if seat.team == TeamId::FIRST { 1.0 } else { -1.0 };
        let mut moments = Vec::new();
        let mut start = 0.0;
        let mut variance = 0.0;
        for seat in series.seats_in(seat.game) {
            let (own, [expected, doubt]) = row(series, seat, usual);
            start += sign(seat) * (expected + f64::from(series.handicap(seat)));
            variance += doubt;
            moments.extend(own);
        }
        // The teams bowl side by side, place for place.
        moments.sort_by_key(|&Moment { seat, shot, .. }| {
            (shot.place().frame, series.team(seat.team).position(seat.slot, seat.game))
        });
        let mut lead = start;
        for moment in &mut moments {
            let before = rough_chance(lead, variance);
            lead += sign(moment.seat) * moment.weight;
            variance -= moment.settled;
            moment.standing = lead;
            moment.weight = rough_chance(lead, variance) - before;
        }
        Story { is_a_match: true, start, moments }
    }

    /// The throws that did most to take the game where it ended, in order of play.
    pub fn deciding(&self) -> Vec<usize> {
        let end = self.moments.last().map_or(0.0, |last| last.standing);
        let way = if self.is_a_match { end } else { end - self.start }.signum();
        let mut ranked: Vec<_> =
            (0..self.moments.len()).filter(|&at| way * self.moments[at].weight > 0.0).collect();
        ranked.sort_by(|&a, &b| {
            self.moments[b].weight.abs().total_cmp(&self.moments[a].weight.abs())
        });
        ranked.truncate(DECIDING);
        ranked.sort();
        ranked
    }

    /// Where a moment is on the plot.
    pub fn point(&self, at: usize) -> Point {
        ((at + 1) as f64 / self.moments.len() as f64, self.moments[at].standing)
    }

    pub fn plot(&self) -> Plot {
        let line =
            [(0.0, self.start)].into_iter().chain((0..self.moments.len()).map(|at| self.point(at)));
        let frame = |at: usize| self.moments[at].shot.place().frame;
        let starts = (0..self.moments.len()).filter(|&at| at == 0 || frame(at - 1) != frame(at));
        let labels = starts.map(|at| (self.point(at).0, frame(at).to_string())).collect();
        Plot { lines: vec![line.collect()], labels, ..Plot::default() }
    }

    /// `Ann's strike in frame 9 and Bo's 7-10 in frame 10`.
    pub fn turning_points(&self, series: &Series) -> Option<String> {
        let told = self.deciding().into_iter().map(|at| {
            let Moment { seat, shot, .. } = self.moments[at];
            let whose = if self.is_a_match {
                format!("{}'s", series.thrower(seat, shot.place()))
            } else {
                "the".into()
            };
            format!("{whose} {}", in_brief(shot))
        });
        Some(listed_with_and(told)).filter(|told| !told.is_empty())
    }
}

/// `missed 10 in frame 4`.
fn in_brief(shot: Shot) -> String {
    let at = if shot.rack() == Rack::Full { None } else { shot.rack().pins() };
    let what = match (shot.mark(), at, shot.standing()) {
        (mark, ..) if mark.is_strike() => "strike".into(),
        (Mark::Foul, ..) => "foul".into(),
        (Mark::Spare, Some(leave), _) => format!("{leave} spare"),
        (Mark::Spare, ..) => "spare".into(),
        (_, Some(leave), _) => format!("missed {leave}"),
        _ if shot.rack() != Rack::Full => "missed spare".into(),
        (Mark::Miss, ..) => "gutter ball".into(),
        (.., Some(leave)) => format!("{leave} leave"),
        (Mark::Split(_), ..) => "split".into(),
        (mark, ..) => format!("{mark} count"),
    };
    let place = shot.place();
    let ball = if shot.rack() == Rack::Full && place.ball != Ball::First {
        format!("the {} of ", place.ball)
    } else {
        String::new()
    };
    format!("{what} in {ball}frame {}", place.frame)
}

/// What a recap says of one game or, without one, of the closest game of a match or the best of
/// anything else.
pub fn in_a_sentence(series: &Series, game: Option<GameNumber>, usual: Usual) -> Option<String> {
    let finished = series.seats().filter(|&seat| {
        game.is_none_or(|game| game == seat.game)
            && series[seat].game().is_some_and(Game::is_finished)
    });
    if series.is_match() && series.starters().count() <= MOST_ROWS {
        let decided = finished.filter(|seat| series.contest(seat.game).is_decided());
        let seat = decided.min_by_key(|seat| series.contest(seat.game).lead().abs())?;
        return Some(format!(
            "Game {} turned on {}.",
            seat.game,
            Story::of(series, seat, usual).turning_points(series)?
        ));
    }
    let seat = finished.max_by_key(|&seat| series[seat].own_score())?;
    let bowler = series.bowler(seat);
    let score = series[seat].own_score()?;
    let opens = opens(series[seat].game()?);
    let cost: u16 = opens.iter().map(|open| open.cost).sum();
    let ending = if opens.is_empty() {
        "It was clean.".into()
    } else {
        format!("{} cost {}.", counted(opens.len(), "open"), counted(cost, "pin"))
    };
    Some(format!(
        "{bowler}'s {score} in game {} turned on {}. {ending}",
        seat.game,
        Story::of(series, seat, usual).turning_points(series)?
    ))
}
