//! Adding up the games that pass a filter.

use jiff::civil::Date;
use rayon::prelude::{IndexedParallelIterator, ParallelIterator, ParallelSlice};

use super::{
    attempt::{SpareAttempt, follows_a_strike},
    counts::Counts,
    leave_records::LeaveRecords,
    left_out::LeftOut,
    seats::{CreditedThrows, counted_seats},
};
use crate::{
    rules::{Ball, Frame, FrameNumber, Game, Place, Rack, Shot},
    series::{Play, Seat, Series},
    stats::{Filter, Sample},
};

/// How many series one thread adds up at a time.
pub const SERIES_PER_THREAD: usize = 250;

/// Everything that is counted over a set of finished games.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub counts: Counts,
    /// The counts of each series, in the order of the library.
    pub by_series: Vec<SeriesCounts>,
    /// The score of each game, in the same order.
    pub scores: Vec<RecordedScore>,
    /// The total of every three games in a row in one dated series, each at the seat of its first.
    pub three_game_totals: Vec<RecordedScore>,
    /// The most strikes in a row in one game.
    pub longest_run: u32,
    /// The games that were left out. They are not counted for a group.
    pub left_out: LeftOut,
    pub(super) leave_records: LeaveRecords,
}

/// The counts of one series.
#[derive(Clone, Copy, Debug)]
pub struct SeriesCounts {
    /// The series' index in the library that was added up.
    pub series_index: usize,
    pub date: Option<Date>,
    pub counts: Counts,
}

/// A score, and where it was bowled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedScore {
    /// The series' index in the library that was added up.
    pub series_index: usize,
    pub seat: Seat,
    pub pins: u16,
}

/// How a whole game came out, whoever is credited with its throws.
pub(super) struct WholeGame {
    score: u16,
    is_clean: bool,
}

/// The share of a game that was bowled with one ball, on one lane or on one line.
pub struct GamePart<F> {
    /// Says whether the throw at a place and a rack is in this part.
    pub has_throw: F,
    pub has_score: bool,
}

impl Figures {
    /// Adds up the games that pass the filter. `library` should run from oldest to newest.
    pub fn of(library: &[&Series], filter: &Filter) -> Figures {
        library
            .par_chunks(SERIES_PER_THREAD)
            .enumerate()
            .map(|(number, chunk)| Figures::of_chunk(number * SERIES_PER_THREAD, chunk, filter))
            .reduce(Figures::default, |mut earlier, later| {
                earlier.append(later);
                earlier
            })
    }

    /// Adds up some series, of which the first is at `first_index` in the library.
    fn of_chunk(first_index: usize, chunk: &[&Series], filter: &Filter) -> Figures {
        let mut figures = Figures::default();
        for (series_index, series) in (first_index..).zip(chunk) {
            for seat in counted_seats(series, filter) {
                figures.add_game(series_index, series, seat, filter);
            }
            figures.left_out = figures.left_out + LeftOut::in_series(series, filter);
        }
        figures
    }

    pub fn high_game(&self) -> Option<u16> {
        self.scores.iter().map(|score| score.pins).max()
    }

    pub fn high_series(&self) -> Option<u16> {
        self.three_game_totals.iter().map(|total| total.pins).max()
    }

    /// Returns the scores as a sample, with each series as one observation.
    pub fn sample(&self) -> Sample {
        let tallies = self.by_series.iter().map(|series| series.counts.games);
        tallies.map(|tally| Sample::of_one_series(tally.pins.into(), tally.games.into())).sum()
    }

    /// Adds the figures of some later series.
    pub(in crate::stats) fn append(&mut self, later: Figures) {
        self.counts += later.counts;
        self.by_series.extend(later.by_series);
        self.scores.extend(later.scores);
        self.three_game_totals.extend(later.three_game_totals);
        self.longest_run = self.longest_run.max(later.longest_run);
        self.left_out = self.left_out + later.left_out;
        self.leave_records.merge(later.leave_records);
    }

    /// Adds one game, if it is finished, of the series at `series_index` in the library.
    pub(in crate::stats) fn add_game(
        &mut self,
        series_index: usize,
        series: &Series,
        seat: Seat,
        filter: &Filter,
    ) {
        let all_of_it = GamePart { has_throw: |_, _| true, has_score: true };
        self.add_part_of_game(series_index, series, seat, filter, all_of_it);
    }

    /// Adds as much of a finished game as is in `part` and passes the filter.
    pub(in crate::stats) fn add_part_of_game(
        &mut self,
        series_index: usize,
        series: &Series,
        seat: Seat,
        filter: &Filter,
        part: GamePart<impl Fn(Place, Rack) -> bool>,
    ) {
        let Some(credited) = CreditedThrows::of(series, seat, filter) else { return };
        let mut counts = Counts::default();
        let (score, is_clean) = match &series[seat].play {
            Play::Bowled(game) if game.is_finished() => {
                let whole_game = self.add_frames(&mut counts, game, |shot| {
                    credited.contains(shot) && (part.has_throw)(shot.place(), shot.rack())
                });
                (whole_game.score, Some(whole_game.is_clean))
            }
            Play::Total { score, .. } => (score.get(), None),
            _ => return,
        };
        if part.has_score && filter.admits_score(series, seat) {
            if let Some(is_clean) = is_clean {
                counts.clean_games.record(is_clean);
            }
            counts.games.record(score);
            self.add_score(series, RecordedScore { series_index, seat, pins: score });
        }
        self.counts += counts;
        match self.by_series.last_mut() {
            Some(latest) if latest.series_index == series_index => latest.counts += counts,
            _ => self.by_series.push(SeriesCounts { series_index, date: series.date(), counts }),
        }
    }

    /// Lists a score, and the three games in a row that it ends, if it does.
    fn add_score(&mut self, series: &Series, score: RecordedScore) {
        // Imported games without a date may be from any number of outings.
        if let [.., first, second] = self.scores[..]
            && series.date().is_some()
            && are_consecutive(series, second, score)
            && are_consecutive(series, first, second)
        {
            let pins = first.pins + second.pins + score.pins;
            self.three_game_totals.push(RecordedScore { pins, ..first });
        }
        self.scores.push(score);
    }

    /// Counts the credited throws of a game into `counts`, the leaves' records and the longest run.
    pub(super) fn add_frames(
        &mut self,
        counts: &mut Counts,
        game: &Game,
        is_credited: impl Fn(&Shot) -> bool,
    ) -> WholeGame {
        let shots = game.all_shots();
        let pins_are_known = shots.iter().all(|shot| shot.standing().is_some());
        let mut whole_game = WholeGame { score: 0, is_clean: true };
        let mut strikes_in_a_row = 0;
        for (index, &first) in shots.iter().enumerate() {
            if first.rack() != Rack::Full {
                continue;
            }
            let attempt = SpareAttempt::after(&shots, index, game.scoring());
            // The spare attempt may be another ball's, or another bowler's.
            if let Some(attempt) = attempt
                && is_credited(&shots[index + 1])
            {
                counts.record_attempt(first, attempt);
                self.leave_records.record_attempt(first, shots[index + 1], attempt);
            }

            let is_strike = first.mark().is_strike();
            let is_first_credited = is_credited(&first);
            if first.place().ball == Ball::First {
                let (_, _, frame_score) = Frame::run_state_machine(&shots[index..], game.scoring());
                let frame_score = frame_score.unwrap_or(0);
                let is_open = !is_strike && attempt != Some(SpareAttempt::Made);
                whole_game.score += frame_score;
                if is_open {
                    whole_game.is_clean = false;
                }
                if is_first_credited {
                    counts.opens.record(is_open);
                    if first.place().frame == FrameNumber::TENTH {
                        counts.tenths.record(frame_score);
                    }
                }
            }

            if is_first_credited {
                strikes_in_a_row = if is_strike { strikes_in_a_row + 1 } else { 0 };
                self.longest_run = self.longest_run.max(strikes_in_a_row);
                self.leave_records.record_first_throw(first);
                counts.record_first_throw(first);
                if pins_are_known {
                    counts.record_pocket_and_carry(first);
                }
                if follows_a_strike(&shots, index) {
                    counts.doubles.record(is_strike);
                }
            }
        }
        whole_game
    }
}

/// Whether `later`, which is a score of `series`, is the same bowler's next game after `earlier`.
fn are_consecutive(series: &Series, earlier: RecordedScore, later: RecordedScore) -> bool {
    earlier.series_index == later.series_index
        && Seat { game: earlier.seat.game.next(), ..earlier.seat } == later.seat
        && series.bowler(earlier.seat).is_same_as(series.bowler(later.seat))
}
