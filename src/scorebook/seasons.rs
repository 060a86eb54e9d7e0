//! Changes to a season, and to its matches with it.

use std::sync::Arc;

use super::{Scorebook, refused::Refused, session::Live};
use crate::{
    season::{
        Amendment, Correction, GroupHandicap, Ledger, Pairing, Season, SeasonEdit, SeasonError,
        SeasonRules, edits_to_forfeit,
    },
    series::{Edit, SeasonId, SeriesId, TeamId},
    store::Shelf,
    text::{Name, pluralize},
};

impl Scorebook {
    /// Returns a season, or refuses if it is in the bin or gone.
    fn require_season(&self, id: SeasonId) -> Result<Arc<Season>, Refused> {
        self.library.seasons.get(&id).cloned().ok_or(Refused::SeasonGone)
    }

    /// Makes each amendment's edits to its series.
    fn amend(&mut self, amendments: impl IntoIterator<Item = Amendment>) -> Result<(), Refused> {
        for Amendment { series, edits } in amendments {
            self.edit_series(series, edits)?;
        }
        Ok(())
    }

    /// Adds or replaces a season, unless another has the same name.
    fn put_season(&mut self, season: Season) -> Result<(), Refused> {
        let name_is_taken = self
            .library
            .seasons
            .on(Shelf::Open)
            .any(|other| other.id != season.id && other.name.is_same_as(&season.name));
        if name_is_taken {
            return Err(Refused::SeasonTwice(season.name));
        }
        self.library.seasons.put(season);
        Ok(())
    }

    /// An id for a new season, which no season has and no match refers to.
    fn unused_season_id(&self, name: &Name) -> SeasonId {
        SeasonId::first_free_for(name, |id| {
            let mut fixtures = self.library.series.all().flat_map(|series| series.fixture());
            self.library.seasons.shelf(&id) != Shelf::Absent
                || fixtures.any(|fixture| fixture.season == id)
        })
    }

    /// The id of a season of this name that is gone, if a match still refers to one.
    fn lost_season_id(&self, name: &Name) -> Option<SeasonId> {
        let fixtures = self.library.series.all().flat_map(|series| series.fixture());
        fixtures
            .filter(|fixture| fixture.label.is_same_as(name))
            .map(|fixture| fixture.season)
            .find(|id| self.library.seasons.shelf(id) == Shelf::Absent)
    }

    /// Starts a season. Matches that have lost a season of this name join it.
    pub(super) fn start_season(
        &mut self,
        name: Name,
        rules: SeasonRules,
        group_handicaps: Vec<GroupHandicap>,
    ) -> Result<String, Refused> {
        let id = self.lost_season_id(&name).unwrap_or_else(|| self.unused_season_id(&name));
        let description = format!("started {name}");
        let mut season = Season { group_handicaps, ..Season::new(id, name, rules) };
        for season_match in self.library.ledger(&season.clone()).matches {
            season.enrol(season_match.series);
        }
        self.put_season(season)?;
        Ok(description)
    }

    /// Starts the season that follows another, with its final averages.
    pub(super) fn next_season(&mut self, id: SeasonId, name: Name) -> Result<String, Refused> {
        let old = self.require_season(id)?;
        let next_id = self.unused_season_id(&name);
        let next = self.library.ledger(&old).into_reports().next_season(next_id, name);
        let description = format!("started {}, with the final averages of {}", next.name, old.name);
        self.put_season(next)?;
        Ok(description)
    }

    /// Has a team forfeit a match, which is set up if need be. The opponents still have to bowl for
    /// their points.
    pub(super) fn forfeit(
        &mut self,
        id: SeasonId,
        pairing: &Pairing,
        team: &Name,
    ) -> Result<String, Refused> {
        let live_before = self.live;
        self.open_match(id, pairing)?;
        let series = self.series().clone();
        // Opening the match made it the live series, which a forfeit should not do.
        self.live = live_before;
        let side = series.team_ids().find(|&side| series.team_name(side).is_same_as(team));
        let side = side.ok_or_else(|| SeasonError::NoSuchTeam(team.clone()))?;
        self.edit_series(series.id(), edits_to_forfeit(&series, side))?;
        Ok(format!("{team} forfeits week {}", pairing.week))
    }

    /// Moves a season to another shelf, and returns its name.
    pub(super) fn shelve_season(&mut self, id: SeasonId, shelf: Shelf) -> Result<Name, Refused> {
        let season = Season::clone(&self.library.seasons[&id]);
        let name = season.name.clone();
        if self.library.seasons.shelf(&id) == Shelf::Absent {
            return Err(Refused::SeasonGone);
        }
        if shelf == Shelf::Open {
            self.put_season(season)?;
        } else {
            self.library.seasons.shelve(&id, shelf);
        }
        Ok(name)
    }

    /// Edits a season. Its matches follow, those in the bin too.
    pub(super) fn edit_season(
        &mut self,
        id: SeasonId,
        edit: SeasonEdit,
    ) -> Result<String, Refused> {
        let old = self.require_season(id)?;
        let (mut season, description) = old.edited(edit.clone())?;
        if matches!(edit, SeasonEdit::Members { .. } | SeasonEdit::Transfer { .. }) {
            let reports = self.library.ledger(&old).into_reports();
            let last_week = reports.now().sheet_week();
            season.remember_leavers(&old, last_week, |name| reports.ledger.has_bowled(name));
        }
        let mut amendments = Vec::new();
        for series in self.library.series.all() {
            let Some(fixture) = series.fixture().filter(|fixture| fixture.season == id) else {
                continue;
            };
            match &edit {
                SeasonEdit::Rules { from, .. }
                    if from.is_some_and(|from| fixture.week >= from) || !series.has_begun() =>
                {
                    let edits = vec![Edit::SetRules(season.rules.league)];
                    amendments.push(Amendment { series: series.id(), edits });
                }
                SeasonEdit::Rename(_) | SeasonEdit::RenameTeam { .. } => {
                    if season.has_one_roster_for_both_teams(series)
                        && !old.has_one_roster_for_both_teams(series)
                    {
                        return Err(Refused::TeamsHaveMet);
                    }
                    let edits = season.edits_to_claim(series, fixture.week);
                    amendments.push(Amendment { series: series.id(), edits });
                }
                _ => {}
            }
        }
        self.put_season(season)?;
        self.amend(amendments)?;
        Ok(description)
    }

    /// Makes a pairing's match the live series, setting it up if it has none yet.
    pub(super) fn open_match(
        &mut self,
        id: SeasonId,
        pairing: &Pairing,
    ) -> Result<String, Refused> {
        let season = self.require_season(id)?;
        let ledger = self.library.ledger(&season);
        let series = match ledger.find_match(pairing.week, &pairing.teams) {
            Some(series) => series.edited(ledger.edits_to_renew(series, pairing))?,
            None if let Some(series) = ledger.complete_half_match(pairing) => series,
            None => ledger.set_up_match(pairing, SeriesId::random(&mut self.rng), self.clock.now),
        };
        let team = series.bowling_teams().next().unwrap_or(TeamId::FIRST);
        self.live = Live { series: series.id(), team };
        self.library.series.put(series);
        Ok(format!("opened a match of week {}", pairing.week))
    }

    /// Brings an event's matches into a season, from among the series that are in none.
    ///
    /// A match that was saved without averages, as an imported one is, gets the season's.
    pub(super) fn gather(&mut self, id: SeasonId, event: &Name) -> Result<String, Refused> {
        let season = self.require_season(id)?;
        let gathering =
            self.library.ledger(&season).gather(event, &self.library.series_in_no_season());
        let ids = gathering.amendments.iter().map(|amendment| amendment.series);
        let without_averages: Vec<_> =
            ids.filter(|&id| self.library[id].books().is_empty()).collect();
        let description = gathering.description();
        self.amend(gathering.amendments)?;
        let mut averages_due =
            Ledger::new(&gathering.season, self.library.counted()).edits_to_set_averages();
        for id in without_averages {
            if let Some(edits) = averages_due.remove(&id) {
                self.edit_series(id, edits)?;
            }
        }
        self.put_season(gathering.season)?;
        Ok(description)
    }

    /// Settles the matches that are due to be rescored: rescores them, or leaves them as bowled.
    pub(super) fn correct(
        &mut self,
        id: SeasonId,
        correction: Correction,
    ) -> Result<String, Refused> {
        let rescorings = self.library.ledger(&*self.require_season(id)?).rescorings();
        self.amend(rescorings.iter().map(|rescoring| rescoring.amendment(correction)))?;
        let matches = pluralize(rescorings.len(), "match");
        Ok(match correction {
            Correction::Rescore => format!("rescored {matches}"),
            Correction::LeaveAsBowled => format!("left {matches} as bowled"),
        })
    }
}
