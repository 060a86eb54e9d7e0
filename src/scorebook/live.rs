//! The series being scored, and edits to it and to others.

use std::sync::Arc;

use super::{
    Live, Scorebook,
    history::{Change, Step},
};
use crate::{
    rules::{Game, Place},
    series::{Bag, Done, Edit, EditError, Seat, Series, TeamId},
    store::{SeriesKey, Shelf},
    text::counted,
};

impl Scorebook {
    pub fn live(&self) -> Live {
        self.live
    }

    /// The series being scored.
    pub fn series(&self) -> &Arc<Series> {
        &self.library[self.live.series]
    }

    /// Says whose throws are being entered. That changes nothing in the series.
    pub fn attend_to(&mut self, team: TeamId) {
        self.live.team = team;
        self.keep_live_in_view();
    }

    /// Moves on from a live series that has been deleted, or a team that has gone.
    pub(super) fn keep_live_in_view(&mut self) {
        if self.library.shelf(self.live.series) == Shelf::Bin {
            self.live.series = self.draft(self.series().fresh_teams());
            self.scored = None;
        }
        if self.live.team.index() >= self.series().teams().len() {
            self.live.team = TeamId::FIRST;
        }
    }

    /// Makes edits to a series as one step, or none of them.
    pub fn edit(&mut self, key: SeriesKey, edits: Vec<Edit>) -> Result<Done, EditError> {
        self.edit_with(key, edits, Vec::new(), |done| done.words.clone())
    }

    pub(super) fn edit_with(
        &mut self,
        key: SeriesKey,
        edits: Vec<Edit>,
        mut changes: Vec<Change>,
        words: impl FnOnce(&Done) -> String,
    ) -> Result<Done, EditError> {
        let mut series = Series::clone(&self.library[key]);
        let mut done = Done::default();
        let is_live = key == self.live.series;
        let scored = if is_live { edits.iter().find_map(Edit::scores_for) } else { None };
        for edit in edits {
            if let Some(seat) = edit.scores_for() {
                for groundwork in self.groundwork(&series, seat) {
                    series.apply(groundwork)?;
                }
            }
            done = series.apply(edit)?;
        }
        if series != *self.library[key] {
            let is_current = self.library.is_draft(key) || self.scored.is_some();
            if is_live && (is_current || scored.is_some()) {
                (self.scored, self.attended) = (Some(self.clock.now), self.clock.now);
            }
            changes.push(Change::Series(key, series.into(), self.library.shelf(key)));
        }
        if !changes.is_empty() {
            self.take(Step { scored, ..self.step(words(&done), changes) });
        }
        Ok(done)
    }

    /// What goes before a score: today's date on a series that was set up on another day, and
    /// the balls of the bowler's record in a game that names none.
    fn groundwork(&self, series: &Series, seat: Seat) -> Vec<Edit> {
        let mut edits = Vec::from_iter(self.redating(series));
        let series = series.ready_for(seat);
        if let Some(entry) = series.get(seat).filter(|entry| !entry.is_baker()) {
            let place = entry.due().map_or(Place::START, |due| due.place());
            let bag = self.cabinet.record(series.thrower(seat, place)).bag;
            let is_old = entry.has_begun() && entry.due().is_none();
            if !bag.is_empty() && !is_old && entry.balls.at(place).is_none_or(Bag::is_empty) {
                edits.push(Edit::Equip(seat, place, bag));
            }
        }
        edits
    }

    /// A date that was typed is kept. One that came from the clock follows it until the first score.
    pub(super) fn redating(&self, series: &Series) -> Option<Edit> {
        let is_stale = !series.has_begun()
            && series.date == Some(self.clock.day_of(series.created))
            && series.date != Some(self.clock.today());
        is_stale.then(|| Edit::Redate(self.clock.now, self.clock.today()))
    }

    /// Enters games in notation, one a line, for the bowlers in turn from `first`.
    pub fn paste(&mut self, first: Seat, text: &str) -> Result<(), String> {
        let lines: Vec<_> =
            text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
        let mut trial = Series::clone(self.series());
        let mut next = Ok(first);
        let mut edits = Vec::new();
        for (number, line) in (1..).zip(&lines) {
            let refuse = |reason: &dyn ToString| match lines.len() {
                1 => reason.to_string(),
                _ => format!("line {number}, {}", reason.to_string()),
            };
            let seat = next.map_err(|halt| refuse(&halt))?;
            let game = Game::parse(line, trial.scoring(seat)).map_err(|error| refuse(&error))?;
            trial.apply(Edit::Fill(seat, game)).map_err(|error| refuse(&error))?;
            edits.push(Edit::Fill(seat, game));
            next = trial.next_throw(first.team).map(|(seat, _)| seat);
        }
        let words = |_: &Done| format!("pasted {}", counted(lines.len(), "game"));
        let outcome = self.edit_with(self.live.series, edits, Vec::new(), words);
        outcome.map(drop).map_err(|error| error.to_string())
    }
}
