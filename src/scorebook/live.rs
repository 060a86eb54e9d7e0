//! The series being scored, and edits to it and to others.

use std::sync::Arc;

use super::{Scorebook, refused::Refused, session::Live};
use crate::{
    rules::Place,
    series::{AppliedEdit, Bag, Edit, Seat, Series, SeriesId, TeamId},
    store::Shelf,
};

impl Scorebook {
    /// Which series is being scored, and for which team.
    pub fn live(&self) -> Live {
        self.live
    }

    /// The series being scored.
    pub fn series(&self) -> &Arc<Series> {
        &self.library[self.live.series]
    }

    /// Says whose throws are being entered. That changes nothing in the series.
    pub fn set_live_team(&mut self, team: TeamId) {
        self.live.team = team;
        self.keep_live_in_view();
    }

    /// Moves on from a live series that has been deleted, or a team that has gone or is a bye.
    pub(super) fn keep_live_in_view(&mut self) {
        if self.library.series.shelf(&self.live.series) == Shelf::Bin {
            self.live.series = self.draft(self.series().fresh_teams());
            self.last_scored = None;
        }
        if self.live.team.index() >= self.series().teams().len() {
            self.live.team = TeamId::FIRST;
        }
        if self.series().bye() == Some(self.live.team) {
            self.live.team = self.live.team.opponent();
        }
    }

    /// Makes edits to a series of the library, and returns what the last of them did.
    pub(super) fn edit_series(
        &mut self,
        id: SeriesId,
        edits: Vec<Edit>,
    ) -> Result<AppliedEdit, Refused> {
        let (series, done) = self.with_edits(&self.library[id], edits)?;
        if series != *self.library[id] {
            self.library.series.update(series);
        }
        Ok(done)
    }

    /// Returns a copy of a series with the edits made, and what the last of them did.
    pub(super) fn with_edits(
        &self,
        series: &Series,
        edits: Vec<Edit>,
    ) -> Result<(Series, AppliedEdit), Refused> {
        let mut series = series.clone();
        let mut done = AppliedEdit::default();
        for edit in edits {
            if let Some(seat) = edit.scored_seat() {
                series = series.edited(self.edits_before_score(&series, seat))?;
            }
            done = series.apply(edit)?;
        }
        Ok((series, done))
    }

    /// What goes before a score: today's date on a series that was set up on another day, and
    /// the balls of the bowler's record in a game that names none.
    fn edits_before_score(&self, series: &Series, seat: Seat) -> Vec<Edit> {
        let mut edits = Vec::from_iter(self.edit_to_redate(series));
        let series = series.with_game_started(seat);
        if let Some(entry) = series.get(seat).filter(|entry| !entry.is_baker()) {
            let place = entry.due().map_or(Place::START, |due| due.place());
            let bag = self.library.record(series.thrower(seat, place)).bag;
            let is_finished = entry.has_begun() && entry.due().is_none();
            let names_no_ball = entry.balls.at(place).is_none_or(Bag::is_empty);
            if !bag.is_empty() && !is_finished && names_no_ball {
                edits.push(Edit::Equip { seat, place, bag });
            }
        }
        edits
    }

    /// The edit that gives a series today's date, if it needs one.
    ///
    /// A date that was typed is kept. One that came from the clock follows it until the first score.
    pub(super) fn edit_to_redate(&self, series: &Series) -> Option<Edit> {
        let is_stale = !series.has_begun()
            && series.date() == Some(self.clock.day_of(series.created()))
            && series.date() != Some(self.clock.today());
        if is_stale {
            Some(Edit::Redate { now: self.clock.now, today: self.clock.today() })
        } else {
            None
        }
    }
}
