//! The handicap that each row gets in a game.

use crate::{
    rules::FrameNumber,
    series::{Away, HandicapRule, Play, Seat, Series},
};

/// No real team is larger. One that is gets handicap by bowler, and bowler points for only so many,
/// which costs less to work out.
pub(super) const LARGEST_TEAM: usize = 50;

const FRAMES_IN_A_GAME: i32 = 10;

impl Series {
    /// Returns the handicap of one row in one game.
    pub fn handicap(&self, seat: Seat) -> i32 {
        let Some(rule) = self.league().handicap else { return 0 };
        if self[seat].is_sitting_out() {
            return 0;
        }
        if rule.by_team && self.team(seat.team).slots().len() <= LARGEST_TEAM {
            return match self.book(self.bowler(seat)).handicap {
                Some(set_by_hand) => set_by_hand.get().into(),
                None => self.share_of_team_handicap(seat, rule),
            };
        }

        let starting_average = self.handicap_average(seat);
        if !self[seat].throwers.has_takeover() {
            return self.bowler_handicap(seat, FrameNumber::FIRST, starting_average, rule);
        }
        // With a substitute, each frame brings a tenth of the handicap of whoever had it (USBC rule
        // 107c). A substitute with no average at all bowls with the starter's.
        let mut sum = 0;
        for frame in FrameNumber::all() {
            let average = self.average_in(seat, frame).or(starting_average);
            sum += self.bowler_handicap(seat, frame, average, rule);
        }
        sum / FRAMES_IN_A_GAME
    }

    /// Returns the handicap for a whole game of whoever has the row in `frame`, at `average`.
    fn bowler_handicap(
        &self,
        seat: Seat,
        frame: FrameNumber,
        average: Option<u16>,
        rule: HandicapRule,
    ) -> i32 {
        let book = self.book(self.bowler_of_frame(seat, frame));
        match (book.handicap, average) {
            (Some(set_by_hand), _) => set_by_hand.get().into(),
            (None, Some(average)) => rule.for_group(book.group).handicap(average),
            (None, None) => 0,
        }
    }

    /// Returns the average that a row's handicap is figured on. An absentee without an average is
    /// taken for a vacancy.
    pub(super) fn handicap_average(&self, seat: Seat) -> Option<u16> {
        match self[seat].play {
            Play::Away(Away::Out) => None,
            Play::Away(_) => Some(self.average(seat).unwrap_or(self.league().vacant_score.get())),
            _ => self.average(seat),
        }
    }

    /// Shares a team's handicap equally among its rows that have an average, and returns the share
    /// of `seat`.
    fn share_of_team_handicap(&self, seat: Seat, rule: HandicapRule) -> i32 {
        let mut averages = Vec::new();
        let mut position = None;
        for member in self.lineup(seat.team, seat.game) {
            let Some(average) = self.handicap_average(member) else { continue };
            if member == seat {
                position = Some(averages.len());
            }
            averages.push(average);
        }
        let Some(position) = position else { return 0 };
        // Adding the position gives the odd pins to the last rows, so that the shares add up.
        (rule.combined_handicap(&averages) + position as i32).div_euclid(averages.len() as i32)
    }

    /// Whether a newcomer's games could still move a handicap.
    pub fn handicap_is_provisional(&self) -> bool {
        self.league().handicap.is_some()
            && self.seats().any(|seat| self.has_more_to_bowl(seat) && self.is_newcomer(seat))
    }

    /// Whether a row has a throw due in this game, or is there for a game that is yet to start.
    fn has_more_to_bowl(&self, seat: Seat) -> bool {
        if self[seat].due().is_some() {
            return true;
        }
        let is_latest_game = seat.game == self.team(seat.team).last_game();
        is_latest_game && self.has_scheduled_game_after(seat.game) && !self[seat].is_away()
    }

    fn is_newcomer(&self, seat: Seat) -> bool {
        self.booked_average(seat, FrameNumber::FIRST).is_none()
    }
}
