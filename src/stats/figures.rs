//! Adding games up.

use std::{collections::BTreeMap, fmt, ops::Add};

use arrayvec::ArrayVec;
use jiff::civil::Date;
use serde::Serialize;

use super::{
    Filter,
    filter::places,
    leaves::{Attempt, LeaveTable},
};
use crate::{
    rules::{Ball, Count, Frame, Game, LeaveKind, Mark, Rack, Shot},
    series::{Play, Seat, Series, SeriesId, Tally},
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
    let slots = counts.then(|| series.seats_in(0)).into_iter().flatten();
    slots.flat_map(|seat| series.row(seat)).filter(|&seat| filter.admits_entry(series, seat))
}

/// Whether the filter takes in a throw. Each is its thrower's, and in a Baker game also the team's.
pub(super) fn credits<'a>(
    series: &'a Series,
    seat: Seat,
    filter: &'a Filter,
) -> Option<impl Fn(&Shot) -> bool + 'a> {
    let (entry, owner) = (&series[seat], filter.admits_owner(series, seat));
    let shared = entry.is_baker() || entry.takeovers().next().is_some();
    let all = owner && (entry.is_baker() || !shared);
    (owner || shared).then_some(move |shot: &Shot| {
        let threw = |bowler: &Name| series.thrower(seat, shot.place()).is(bowler);
        (all || filter.bowler.as_ref().is_none_or(threw))
            && filter.admits_place(series, seat, shot.place())
    })
}

impl Figures {
    /// `library` should run from oldest to newest.
    pub fn of(library: &[&Series], filter: &Filter) -> Figures {
        let mut figures = Figures::default();
        for series in library {
            counted_seats(series, filter).for_each(|seat| figures.add(series, seat, filter));
        }
        figures
    }

    /// The figures of each bowler, or Baker team, who has a game, in order of name.
    pub fn of_each(library: &[&Series], filter: &Filter) -> Vec<(Name, Figures)> {
        let mut each = BTreeMap::<String, (Name, Filter, Figures)>::new();
        for series in library {
            for seat in counted_seats(series, filter) {
                let entry = &series[seat];
                let names = || {
                    [series.bowler(seat)]
                        .into_iter()
                        .chain(entry.takeovers())
                        .chain(&entry.rotation)
                };
                let distinct = names()
                    .enumerate()
                    .filter(|&(at, name)| !names().take(at).any(|other| other.is(name)));
                for (_, name) in distinct {
                    let (_, own, figures) = each.entry(name.key()).or_insert_with(|| {
                        (
                            name.clone(),
                            Filter { bowler: Some(name.clone()), ..filter.clone() },
                            Figures::default(),
                        )
                    });
                    figures.add(series, seat, own);
                }
            }
        }
        let each = each.into_values().map(|(name, _, figures)| (name, figures));
        each.filter(|(_, figures)| !figures.is_empty()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.opens.chances == 0
    }

    pub fn high_game(&self) -> Option<u16> {
        self.scores.iter().map(|&(_, score)| score).max()
    }

    /// Makeable leaves: singles and multis together.
    pub fn spares(&self) -> Rate {
        self.singles + self.multis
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
        if filter.admits_owner(series, seat)
            && places(series, seat).any(|place| filter.admits_place(series, seat, place))
        {
            clean.into_iter().for_each(|clean| self.clean.record(clean));
            self.add_score(series, seat, score);
        }
    }

    fn add_score(&mut self, series: &Series, seat: Seat, score: u16) {
        self.games.record(score);
        self.scores.push((series.date, score));
        self.by_game.resize(self.by_game.len().max(seat.game + 1), Tally::default());
        self.by_game[seat.game].record(score);
        let earlier = |back: usize| {
            let (id, before, score) = self.recent[2 - back]?;
            let follows = id == series.id && Seat { game: before.game + back, ..before } == seat;
            (follows && series.bowler(before).is(series.bowler(seat))).then_some(score)
        };
        let three = earlier(2).zip(earlier(1)).map(|(first, second)| first + second + score);
        // Imported games without a date may be from any number of outings.
        self.high_series = self.high_series.max(three.filter(|_| series.date.is_some()));
        self.recent = [self.recent[1], Some((series.id, seat, score))];
    }

    /// Counts the credited racks. Returns the game's score, and whether it was clean.
    fn add_frames(&mut self, game: &Game, credited: impl Fn(&Shot) -> bool) -> (u16, bool) {
        let frames = game.frames();
        let shots: ArrayVec<Shot, 21> = frames.iter().flat_map(Frame::shots).copied().collect();
        let (mut total, mut clean, mut run) = (0, true, 0);
        for (at, first) in shots.iter().enumerate().filter(|(_, shot)| shot.rack() == Rack::Full) {
            let attempt = Attempt::at(&shots, at, game.scoring());
            let strike = first.mark().is_strike();
            let credited = credited(first);
            if first.place().ball == Ball::First {
                let index = first.place().frame.index();
                let before = std::mem::replace(&mut total, frames[index].total().unwrap_or(0));
                let open = !strike && attempt != Attempt::Made;
                clean &= !open;
                if credited {
                    self.by_frame[index].record(total - before);
                    self.opens.record(open);
                }
            }
            if credited {
                run = if strike { run + 1 } else { 0 };
                self.longest_run = self.longest_run.max(run);
                self.add_rack(*first, attempt);
            }
        }
        (total, clean)
    }

    fn add_rack(&mut self, first: Shot, attempt: Attempt) {
        let count = first.count().unwrap_or(Count::ZERO);
        self.strikes.record(first.mark().is_strike());
        self.first_balls.record(count.get().into());
        self.leaves.add(first, attempt);
        let kind = match first.mark() {
            Mark::Split(_) => LeaveKind::Split,
            Mark::Washout(_) => LeaveKind::Washout,
            _ => LeaveKind::Makeable,
        };
        self.splits_left += u32::from(kind == LeaveKind::Split);
        let rate = match kind {
            _ if attempt == Attempt::None => return,
            LeaveKind::Split => &mut self.splits,
            LeaveKind::Washout => &mut self.washouts,
            LeaveKind::Makeable if count.get() == 9 => &mut self.singles,
            LeaveKind::Makeable => &mut self.multis,
        };
        rate.record(attempt == Attempt::Made);
        self.count_only += u32::from(first.standing().is_none());
    }
}
