//! The average that each row bowls with, and the absent score that follows from it.

use crate::{
    rules::FrameNumber,
    series::{Seat, Series, Tally, model::Tallies},
    text::Name,
};

impl Series {
    /// Returns a game's score for its bowler's league average. An extra game has none, and nor has
    /// one that a substitute finished.
    pub fn league_score(&self, seat: Seat) -> Option<u16> {
        if !self.is_scheduled(seat.game) || self[seat].throwers.has_takeover() {
            return None;
        }
        self[seat].bowled_score()
    }

    /// Returns the average that a game starts with.
    pub fn average(&self, seat: Seat) -> Option<u16> {
        self.average_in(seat, FrameNumber::FIRST)
    }

    /// Returns the average of whoever has the row in `frame`. A newcomer's is from tonight's games.
    pub fn average_in(&self, seat: Seat, frame: FrameNumber) -> Option<u16> {
        if self[seat].is_vacant() {
            return Some(self.league().vacant_score.get());
        }
        self.booked_average(seat, frame)
            .or_else(|| self.average_tonight(self.bowler_of_frame(seat, frame)))
    }

    /// Returns the average that whoever has the row in `frame` came with. A Baker team that has
    /// none gets the mean of its bowlers', if they all have one.
    pub fn booked_average(&self, seat: Seat, frame: FrameNumber) -> Option<u16> {
        if let Some(average) = self.book(self.bowler_of_frame(seat, frame)).average() {
            return Some(average);
        }
        let mut baker_averages = Tally::default();
        for bowler in self[seat].throwers.order_in(frame) {
            baker_averages.record(self.book(&bowler).average()?);
        }
        baker_averages.average()
    }

    /// Returns the average of a bowler's league games in this series alone.
    fn average_tonight(&self, bowler: &Name) -> Option<u16> {
        let tallies = self.cached_tallies_or(|| self.add_up_league_scores());
        tallies.get(&bowler.key())?.average()
    }

    fn add_up_league_scores(&self) -> Tallies {
        let mut tallies = Tallies::new();
        for seat in self.seats() {
            if let Some(score) = self.league_score(seat) {
                tallies.entry(self.bowler(seat).key()).or_default().record(score);
            }
        }
        tallies
    }

    /// Returns what an absence scores for whoever has the row in `frame`. A bowler without an
    /// average is scored as a vacancy.
    pub(super) fn absent_score(&self, seat: Seat, frame: FrameNumber) -> u16 {
        let league = self.league();
        match self.average_in(seat, frame).or_else(|| self.average(seat)) {
            Some(average) => average.saturating_sub(league.absent_penalty.get()),
            None => league.vacant_score.get(),
        }
    }
}
