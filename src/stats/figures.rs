//! Adding games up.

use jiff::civil::Date;
use rayon::prelude::*;

use super::{
    Counts, Filter, LeftOut, Sample,
    leaves::{Attempt, LeaveTable},
};
use crate::{
    rules::{Ball, Frame, FrameNumber, Game, Mark, Rack, Shot},
    series::{Play, Seat, Series, Throwers},
    text::Name,
};

/// How many series one thread adds up at a time.
pub(super) const SHARE: usize = 250;

/// Everything that is counted over a set of finished games.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub counts: Counts,
    /// The same for each series, in the order that they were given.
    pub nights: Vec<Night>,
    pub scores: Vec<Scored>,
    /// Every three games in a row in one dated series, each at the seat of its first.
    pub threes: Vec<Scored>,
    pub longest_run: u32,
    /// Not counted for a group.
    pub left_out: LeftOut,
    pub(super) leaves: LeaveTable,
}

#[derive(Clone, Copy, Debug)]
pub struct Night {
    /// Its index in the library that was added up.
    pub series: usize,
    pub date: Option<Date>,
    pub counts: Counts,
}

/// A score, and where it was bowled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    pub series: usize,
    pub seat: Seat,
    pub pins: u16,
}

/// The seats of a series that statistics may count, each slot's games together.
pub(super) fn counted_seats<'a>(
    series: &'a Series,
    filter: &'a Filter,
) -> impl Iterator<Item = Seat> + 'a {
    let counts = !series.details.uncounted && filter.admits_series(series);
    // In a league most slots are somebody else's, which is quicker to tell of a slot than of each game.
    let may_be_theirs = move |&seat: &Seat| {
        let slot = series.slot(seat);
        filter.bowler.as_ref().is_none_or(|bowler| {
            slot.name.is(bowler)
                || slot.games.iter().any(|entry| entry.throwers != Throwers::default())
        })
    };
    let slots = counts.then(|| series.starters()).into_iter().flatten().filter(may_be_theirs);
    slots.flat_map(|seat| series.row(seat)).filter(|&seat| filter.admits_entry(series, seat))
}

/// Whether the filter takes in a throw. Each is its thrower's, and in a Baker game also the team's.
pub(super) fn credits<'a>(
    series: &'a Series,
    seat: Seat,
    filter: &'a Filter,
) -> Option<impl Fn(&Shot) -> bool + 'a> {
    let entry = &series[seat];
    let owner = filter.admits_owner(series, seat);
    let shared = entry.is_baker() || entry.throwers.takeovers().next().is_some();
    let all = owner && (entry.is_baker() || !shared);
    let anywhere = filter.ball.is_none() && filter.lane.is_none();
    let is_for_the_throwers =
        owner && filter.bowler.is_some() && !filter.admits_format(series, seat);
    ((owner || shared) && !is_for_the_throwers).then_some(move |shot: &Shot| {
        let threw = |bowler: &Name| series.thrower(seat, shot.place()).is(bowler);
        (all || filter.bowler.as_ref().is_none_or(threw))
            && (anywhere || filter.admits_throw(series, seat, shot.due()))
    })
}

impl Figures {
    /// `library` should run from oldest to newest.
    pub fn of(library: &[&Series], filter: &Filter) -> Figures {
        let share = |(number, share): (usize, &[&Series])| {
            let mut figures = Figures::default();
            for (index, series) in (number * SHARE..).zip(share) {
                for seat in counted_seats(series, filter) {
                    figures.add(index, series, seat, filter);
                }
                figures.left_out = figures.left_out.and(LeftOut::in_series(series, filter));
            }
            figures
        };
        library.par_chunks(SHARE).enumerate().map(share).reduce(Figures::default, Figures::then)
    }

    /// These figures, followed by those of later series.
    pub(super) fn then(mut self, later: Figures) -> Figures {
        self.counts += later.counts;
        self.left_out = self.left_out.and(later.left_out);
        self.nights.extend(later.nights);
        self.scores.extend(later.scores);
        self.threes.extend(later.threes);
        Figures {
            longest_run: self.longest_run.max(later.longest_run),
            leaves: self.leaves + later.leaves,
            ..self
        }
    }

    pub fn high_game(&self) -> Option<u16> {
        self.scores.iter().map(|game| game.pins).max()
    }

    pub fn high_series(&self) -> Option<u16> {
        self.threes.iter().map(|three| three.pins).max()
    }

    /// The scores, with each series as one observation.
    pub fn sample(&self) -> Sample {
        let observed = |night: &Night| {
            Sample::of(night.counts.games.pins.into(), night.counts.games.games.into())
        };
        self.nights.iter().map(observed).sum()
    }

    /// Adds one game of the series at `index` in the library.
    pub(super) fn add(&mut self, index: usize, series: &Series, seat: Seat, filter: &Filter) {
        let Some(credited) = credits(series, seat, filter) else { return };
        let mut counts = Counts::default();
        let (score, clean) = match &series[seat].play {
            Play::Bowled(game) if game.is_finished() => {
                let (score, clean) = self.add_frames(&mut counts, game, credited);
                (score, Some(clean))
            }
            Play::Total(score, _) => (score.get(), None),
            _ => return,
        };
        if filter.takes_score(series, seat) {
            if let Some(clean) = clean {
                counts.clean.record(clean);
            }
            counts.games.record(score);
            self.add_score(series, Scored { series: index, seat, pins: score });
        }
        self.counts += counts;
        match self.nights.last_mut() {
            Some(night) if night.series == index => night.counts += counts,
            _ => self.nights.push(Night { series: index, date: series.date, counts }),
        }
    }

    fn add_score(&mut self, series: &Series, third: Scored) {
        let follows = |earlier: Scored, later: Scored| {
            earlier.series == later.series
                && Seat { game: earlier.seat.game.next(), ..earlier.seat } == later.seat
                && series.bowler(earlier.seat).is(series.bowler(later.seat))
        };
        // Imported games without a date may be from any number of outings.
        if let [.., first, second] = self.scores[..]
            && series.date.is_some()
            && follows(second, third)
            && follows(first, second)
        {
            self.threes.push(Scored { pins: first.pins + second.pins + third.pins, ..first });
        }
        self.scores.push(third);
    }

    /// Counts the credited racks. Returns the game's score, and whether it was clean.
    pub(super) fn add_frames(
        &mut self,
        counts: &mut Counts,
        game: &Game,
        credited: impl Fn(&Shot) -> bool,
    ) -> (u16, bool) {
        let shots = game.all_shots();
        let pins_are_known = shots.iter().all(|shot| shot.standing().is_some());
        let mut total = 0;
        let mut clean = true;
        let mut run = 0;
        for (at, &first) in shots.iter().enumerate().filter(|(_, shot)| shot.rack() == Rack::Full) {
            let attempt = Attempt::at(&shots, at, game.scoring());
            let strike = first.mark().is_strike();
            // The spare attempt may be another ball's, or another bowler's.
            if attempt != Attempt::None && credited(&shots[at + 1]) {
                counts.record_attempt(first, attempt);
                self.leaves.record_attempt(first, attempt);
            }
            let credited = credited(&first);
            if first.place().ball == Ball::First {
                let pins = Frame::run(&shots[at..], game.scoring()).2.unwrap_or(0);
                let open = !strike && attempt != Attempt::Made;
                total += pins;
                clean = clean && !open;
                if credited {
                    counts.opens.record(open);
                }
                if credited && first.place().frame == FrameNumber::TENTH {
                    counts.tenths.record(pins);
                }
            }
            if !credited {
                continue;
            }
            run = if strike { run + 1 } else { 0 };
            self.longest_run = self.longest_run.max(run);
            self.leaves.record_leave(first);
            counts.record_first_throw(first);
            if pins_are_known {
                counts.record_hit(first);
            }
            if at > 0 && shots[at - 1].mark().is_strike() {
                counts.doubles.record(strike);
            }
        }
        (total, clean)
    }
}

impl Counts {
    /// The strikes and spares of some games, finished or not.
    pub fn so_far<'a>(games: impl IntoIterator<Item = &'a Game>) -> Counts {
        let mut counts = Counts::default();
        for game in games {
            let shots = game.all_shots();
            let is_known = |at: usize| shots.get(at).is_some_and(|shot| shot.mark() != Mark::Gap);
            for at in (0..shots.len()).filter(|&at| shots[at].rack() == Rack::Full && is_known(at))
            {
                counts.record_first_throw(shots[at]);
                let attempt = Attempt::at(&shots, at, game.scoring());
                if attempt != Attempt::None && is_known(at + 1) {
                    counts.record_attempt(shots[at], attempt);
                }
            }
        }
        counts
    }
}
