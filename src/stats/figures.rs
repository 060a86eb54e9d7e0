//! Adding games up.

use std::{collections::BTreeMap, fmt, ops::Add};

use jiff::civil::Date;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    Filter,
    leaves::{Attempt, LeaveTable},
};
use crate::{
    rules::{Ball, Count, Frame, Game, Mark, Rack, Shot},
    series::{GameNumber, Play, Seat, Series, SeriesId, Tally},
    text::Name,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rate {
    pub made: u32,
    pub chances: u32,
}

impl Rate {
    pub fn record(&mut self, made: bool) {
        self.made += u32::from(made);
        self.chances += 1;
    }

    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.made) / f64::from(self.chances))
    }

    /// `71%`, or a dash without chances.
    pub fn percent(self) -> String {
        self.share().map_or("–".into(), |share| format!("{:.0}%", share * 100.0))
    }
}

impl Add for Rate {
    type Output = Rate;

    fn add(self, other: Rate) -> Rate {
        Rate { made: self.made + other.made, chances: self.chances + other.chances }
    }
}

/// A percentage never stands without its made and chances.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}/{}", self.percent(), self.made, self.chances))
    }
}

/// Everything that is counted over a set of finished games.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub games: Tally,
    /// Each game's date and score, in the order that the series were given.
    pub scores: Vec<(Option<Date>, u16)>,
    pub high_series: Option<u16>,
    pub by_game: Vec<Tally>,
    pub by_frame: [Tally; 10],
    /// Out of the games whose frames are known.
    pub clean: Rate,
    pub strikes: Rate,
    pub first_balls: Tally,
    pub longest_run: u32,
    /// Out of all frames.
    pub opens: Rate,
    pub splits_left: u32,
    pub singles: Rate,
    pub multis: Rate,
    pub splits: Rate,
    pub washouts: Rate,
    /// Spare chances known only by their count.
    pub count_only: u32,
    pub(super) leaves: LeaveTable,
    /// The last games added, for the high series.
    recent: [Option<(SeriesId, Seat, u16)>; 2],
}

/// The seats of a series that statistics may count, each slot's games together.
pub(super) fn counted_seats<'a>(
    series: &'a Series,
    filter: &'a Filter,
) -> impl Iterator<Item = Seat> + 'a {
    let counts = !series.details.uncounted && filter.admits_series(series);
    let slots = counts.then(|| series.starters()).into_iter().flatten();
    slots.flat_map(|seat| series.row(seat)).filter(|&seat| filter.admits_entry(series, seat))
}

/// Whether the filter takes in a throw. Each is its thrower's, and in a Baker game also the team's.
pub(super) fn credits<'a>(
    series: &'a Series,
    seat: Seat,
    filter: &'a Filter,
) -> Option<impl Fn(&Shot) -> bool + 'a> {
    let (entry, owner) = (&series[seat], filter.admits_owner(series, seat));
    let shared = entry.is_baker() || entry.throwers.takeovers().next().is_some();
    let all = owner && (entry.is_baker() || !shared);
    let anywhere = filter.ball.is_none() && filter.lane.is_none();
    (owner || shared).then_some(move |shot: &Shot| {
        let threw = |bowler: &Name| series.thrower(seat, shot.place()).is(bowler);
        (all || filter.bowler.as_ref().is_none_or(threw))
            && (anywhere || filter.admits_throw(series, seat, shot.due()))
    })
}

/// Everyone who has a part in a game, once each.
fn people(series: &Series, seat: Seat) -> impl Iterator<Item = &Name> {
    let entry = &series[seat];
    let names = move || [series.bowler(seat)].into_iter().chain(entry.throwers.names());
    let first_time =
        move |&(at, name): &(usize, &Name)| !names().take(at).any(|other| other.is(name));
    names().enumerate().filter(first_time).map(|(_, name)| name)
}

/// How many series one thread adds up at a time.
const SHARE: usize = 500;

impl Figures {
    /// `library` should run from oldest to newest.
    pub fn of(library: &[&Series], filter: &Filter) -> Figures {
        let share = |share: &[&Series]| {
            let mut figures = Figures::default();
            for series in share {
                counted_seats(series, filter).for_each(|seat| figures.add(series, seat, filter));
            }
            figures
        };
        library.par_chunks(SHARE).map(share).reduce(Figures::default, Figures::then)
    }

    /// The strikes and spares of one series, with its unfinished games.
    pub fn so_far(series: &Series) -> Figures {
        let mut figures = Figures::default();
        for game in series.seats().filter_map(|seat| series[seat].game()) {
            let shots = game.all_shots();
            let is_known = |at: usize| shots.get(at).is_some_and(|shot| shot.mark() != Mark::Gap);
            for at in (0..shots.len()).filter(|&at| shots[at].rack() == Rack::Full && is_known(at))
            {
                figures.add_first_throw(shots[at]);
                match Attempt::at(&shots, at, game.scoring()) {
                    attempt if attempt != Attempt::None && is_known(at + 1) => {
                        figures.add_attempt(shots[at], attempt)
                    }
                    _ => {}
                }
            }
        }
        figures
    }

    /// The figures of each bowler, or Baker team, who has a game, in order of name.
    pub fn of_each(library: &[&Series], filter: &Filter) -> Vec<(Name, Figures)> {
        let share = |share: &[&Series]| {
            let mut each = BTreeMap::<&str, (Filter, Figures)>::new();
            for series in share {
                for seat in counted_seats(series, filter) {
                    for name in people(series, seat) {
                        let (own, figures) = each.entry(name.as_str()).or_insert_with(|| {
                            (
                                Filter { bowler: Some(name.clone()), ..filter.clone() },
                                Figures::default(),
                            )
                        });
                        figures.add(series, seat, own);
                    }
                }
            }
            each.into_values()
                .filter_map(|(own, figures)| Some((own.bowler?, figures)))
                .collect::<Vec<_>>()
        };
        // Each share has figures for each spelling, which are then joined.
        let mut all: Vec<_> = library.par_chunks(SHARE).flat_map_iter(share).collect();
        all.sort_by_cached_key(|(name, _)| name.key());
        all.retain(|(_, figures)| !figures.is_empty());
        all.dedup_by(|(name, later), (first, figures)| {
            let same = first.is(name);
            if same {
                *figures = std::mem::take(figures).then(std::mem::take(later));
            }
            same
        });
        all
    }

    /// These figures, followed by those of later series.
    fn then(mut self, later: Figures) -> Figures {
        self.scores.extend(later.scores);
        self.by_game.resize(self.by_game.len().max(later.by_game.len()), Tally::default());
        self.by_game.iter_mut().zip(later.by_game).for_each(|(own, later)| *own = *own + later);
        Figures {
            games: self.games + later.games,
            scores: self.scores,
            high_series: self.high_series.max(later.high_series),
            by_game: self.by_game,
            by_frame: std::array::from_fn(|at| self.by_frame[at] + later.by_frame[at]),
            clean: self.clean + later.clean,
            strikes: self.strikes + later.strikes,
            first_balls: self.first_balls + later.first_balls,
            longest_run: self.longest_run.max(later.longest_run),
            opens: self.opens + later.opens,
            splits_left: self.splits_left + later.splits_left,
            singles: self.singles + later.singles,
            multis: self.multis + later.multis,
            splits: self.splits + later.splits,
            washouts: self.washouts + later.washouts,
            count_only: self.count_only + later.count_only,
            leaves: self.leaves + later.leaves,
            recent: later.recent,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.opens.chances == 0 && self.chances().chances == 0
    }

    pub fn high_game(&self) -> Option<u16> {
        self.scores.iter().map(|&(_, score)| score).max()
    }

    /// Makeable leaves: singles and multis together.
    pub fn spares(&self) -> Rate {
        self.singles + self.multis
    }

    /// Every leave that was shot at.
    pub fn chances(&self) -> Rate {
        self.spares() + self.splits + self.washouts
    }

    /// `count` for each ten frames bowled.
    pub fn per_game(&self, count: f64) -> Option<f64> {
        (self.opens.chances > 0).then(|| count * 10.0 / f64::from(self.opens.chances))
    }

    fn add(&mut self, series: &Series, seat: Seat, filter: &Filter) {
        let Some(credited) = credits(series, seat, filter) else { return };
        let (score, clean) = match &series[seat].play {
            Play::Bowled(game) if game.is_finished() => {
                let (score, clean) = self.add_frames(game, credited);
                (score, Some(clean))
            }
            Play::Total(score, _) => (score.get(), None),
            _ => return,
        };
        if filter.admits_owner(series, seat) && filter.admits_score(series, seat) {
            if let Some(clean) = clean {
                self.clean.record(clean);
            }
            self.add_score(series, seat, score);
        }
    }

    fn add_score(&mut self, series: &Series, seat: Seat, score: u16) {
        self.games.record(score);
        self.scores.push((series.date, score));
        self.by_game.resize(self.by_game.len().max(seat.game.number()), Tally::default());
        self.by_game[seat.game.index()].record(score);
        let earlier = |back: usize| {
            let (id, before, score) = self.recent[2 - back]?;
            let game = GameNumber::at(before.game.index() + back);
            let follows = id == series.id && Seat { game, ..before } == seat;
            (follows && series.bowler(before).is(series.bowler(seat))).then_some(score)
        };
        let three = earlier(2).zip(earlier(1)).map(|(first, second)| first + second + score);
        // Imported games without a date may be from any number of outings.
        if series.date.is_some() {
            self.high_series = self.high_series.max(three);
        }
        self.recent = [self.recent[1], Some((series.id, seat, score))];
    }

    /// Counts the credited racks. Returns the game's score, and whether it was clean.
    fn add_frames(&mut self, game: &Game, credited: impl Fn(&Shot) -> bool) -> (u16, bool) {
        let shots = game.all_shots();
        let (mut total, mut clean, mut run) = (0, true, 0);
        for (at, first) in shots.iter().enumerate().filter(|(_, shot)| shot.rack() == Rack::Full) {
            let attempt = Attempt::at(&shots, at, game.scoring());
            let strike = first.mark().is_strike();
            if attempt != Attempt::None && credited(&shots[at + 1]) {
                self.add_attempt(*first, attempt);
            }
            let credited = credited(first);
            if first.place().ball == Ball::First {
                let pins = Frame::run(&shots[at..], game.scoring()).2.unwrap_or(0);
                total += pins;
                let open = !strike && attempt != Attempt::Made;
                clean &= !open;
                if credited {
                    self.by_frame[first.place().frame.index()].record(pins);
                    self.opens.record(open);
                }
            }
            if credited {
                run = if strike { run + 1 } else { 0 };
                self.longest_run = self.longest_run.max(run);
                self.add_first_throw(*first);
            }
        }
        (total, clean)
    }

    fn add_first_throw(&mut self, first: Shot) {
        self.strikes.record(first.mark().is_strike());
        self.first_balls.record(first.count().unwrap_or(Count::ZERO).get().into());
        self.splits_left += u32::from(matches!(first.mark(), Mark::Split(_)));
        self.leaves.record_leave(first);
    }

    /// The throw at what `first` left, which may be another ball's or another bowler's.
    fn add_attempt(&mut self, first: Shot, attempt: Attempt) {
        self.leaves.record_attempt(first, attempt);
        let rate = match first.mark() {
            Mark::Split(_) => &mut self.splits,
            Mark::Washout(_) => &mut self.washouts,
            Mark::Count(count) if count.get() == 9 => &mut self.singles,
            _ => &mut self.multis,
        };
        rate.record(attempt == Attempt::Made);
        self.count_only += u32::from(first.standing().is_none());
    }
}
