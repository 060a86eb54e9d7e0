//! Changes to a season, and to its matches with it.

use std::sync::Arc;

use super::{Live, Refused, Scorebook};
use crate::{
    season::{
        Amendment, Correction, Ledger, Pairing, Season, SeasonEdit, SeasonRules, edits_to_forfeit,
    },
    series::{Edit, SeasonId, SeriesId, TeamId},
    store::Shelf,
    text::{Name, counted},
};

impl Scorebook {
    fn open_season(&self, id: SeasonId) -> Result<Arc<Season>, Refused> {
        self.library.seasons.get(&id).cloned().ok_or(Refused::SeasonGone)
    }

    fn amend(&mut self, amendments: impl IntoIterator<Item = Amendment>) -> Result<(), Refused> {
        for Amendment { series, edits } in amendments {
            self.edit_series(series, edits)?;
        }
        Ok(())
    }

    fn put_season(&mut self, season: Season) -> Result<(), Refused> {
        let is_rival = |other: &Arc<Season>| other.id != season.id && other.name.is(&season.name);
        if self.library.seasons.on(Shelf::Open).any(is_rival) {
            return Err(Refused::SeasonTwice(season.name));
        }
        self.library.seasons.put(season);
        Ok(())
    }

    /// Matches that have lost a season of this name become its own.
    pub(super) fn start_season(
        &mut self,
        name: Name,
        rules: SeasonRules,
        group_handicaps: Vec<crate::season::GroupHandicap>,
    ) -> Result<String, Refused> {
        let is_free = |id| self.library.seasons.shelf(&id) == Shelf::Absent;
        let fixtures: Vec<_> = self.library.series.all().flat_map(|own| &own.fixture).collect();
        let lost = fixtures.iter().find(|own| own.label.is(&name) && is_free(own.season));
        let is_taken = |id| !is_free(id) || fixtures.iter().any(|own| own.season == id);
        let id = lost.map_or_else(|| SeasonId::named(&name, is_taken), |own| own.season);
        let description = format!("started {name}");
        let mut season = Season { group_handicaps, ..Season::new(id, name, rules) };
        for own in self.library.ledger(&season.clone()).matches {
            season.enrol(own.series);
        }
        self.put_season(season).map(|()| description)
    }

    pub(super) fn next_season(&mut self, id: SeasonId, name: Name) -> Result<String, Refused> {
        let old = self.open_season(id)?;
        let is_taken = |id| {
            self.library.seasons.shelf(&id) != Shelf::Absent
                || self
                    .library
                    .series
                    .all()
                    .flat_map(|own| &own.fixture)
                    .any(|own| own.season == id)
        };
        let next =
            self.library.ledger(&old).reports().next_season(SeasonId::named(&name, is_taken), name);
        let description = format!("started {}, with the final averages of {}", next.name, old.name);
        self.put_season(next).map(|()| description)
    }

    /// Sets the match up if need be. The opponents still have to bowl for their points.
    pub(super) fn forfeit(
        &mut self,
        id: SeasonId,
        pairing: &Pairing,
        team: &Name,
    ) -> Result<String, Refused> {
        let live = self.live;
        self.open_match(id, pairing)?;
        let series = self.library[std::mem::replace(&mut self.live, live).series].clone();
        let side = series.team_ids().find(|&side| series.team_name(side).is(team));
        let side = side.ok_or_else(|| crate::season::SeasonError::NoSuchTeam(team.clone()))?;
        self.edit_series(series.id, edits_to_forfeit(&series, side))?;
        Ok(format!("{team} forfeits week {}", pairing.week))
    }

    pub(super) fn shelve_season(&mut self, id: SeasonId, shelf: Shelf) -> Result<Name, Refused> {
        let season = Season::clone(&self.library.seasons[&id]);
        let name = season.name.clone();
        match shelf {
            _ if self.library.seasons.shelf(&id) == Shelf::Absent => {
                return Err(Refused::SeasonGone);
            }
            Shelf::Open => self.put_season(season)?,
            _ => self.library.seasons.shelve(&id, shelf),
        }
        Ok(name)
    }

    /// Its matches follow, those in the bin too.
    pub(super) fn edit_season(
        &mut self,
        id: SeasonId,
        edit: SeasonEdit,
    ) -> Result<String, Refused> {
        let old = self.open_season(id)?;
        let (mut season, description) = old.edited(edit.clone())?;
        if matches!(edit, SeasonEdit::Members { .. } | SeasonEdit::Transfer { .. }) {
            let ledger = self.library.ledger(&old);
            season.remember_leavers(&old, ledger.last_week().unwrap_or_default(), |name| {
                ledger.has_bowled(name)
            });
        }
        let mut amendments = Vec::new();
        for series in self.library.series.all() {
            let Some(fixture) = series.fixture.as_ref().filter(|own| own.season == id) else {
                continue;
            };
            match &edit {
                SeasonEdit::Rules { from, .. }
                    if from.is_some_and(|from| fixture.week >= from) || !series.has_begun() =>
                {
                    let edits = vec![Edit::SetRules(season.rules.league)];
                    amendments.push(Amendment { series: series.id, edits });
                }
                SeasonEdit::Rename(_) | SeasonEdit::RenameTeam { .. } => {
                    if season.has_one_roster_for_both_teams(series)
                        && !old.has_one_roster_for_both_teams(series)
                    {
                        return Err(Refused::TeamsHaveMet);
                    }
                    let edits = season.claiming(series, fixture.week);
                    amendments.push(Amendment { series: series.id, edits });
                }
                _ => {}
            }
        }
        self.put_season(season)?;
        self.amend(amendments).map(|()| description)
    }

    pub(super) fn open_match(
        &mut self,
        id: SeasonId,
        pairing: &Pairing,
    ) -> Result<String, Refused> {
        let season = self.open_season(id)?;
        let ledger = self.library.ledger(&season);
        let series = match ledger.find(pairing.week, &pairing.teams) {
            Some(series) => series.edited(ledger.edits_to_renew(series, pairing))?,
            None if let Some(series) = ledger.complete_half_match(pairing) => series,
            None => ledger.set_up(pairing, SeriesId::random(&mut self.rng), self.clock.now),
        };
        self.live = Live { series: series.id, team: TeamId::FIRST };
        self.library.series.put(series);
        Ok(format!("opened a match of week {}", pairing.week))
    }

    /// A match that was saved without averages, as an imported one is, gets the season's.
    pub(super) fn gather(&mut self, id: SeasonId, event: &Name) -> Result<String, Refused> {
        let season = self.open_season(id)?;
        let gathering =
            self.library.ledger(&season).gather(event, &self.library.series_in_no_season());
        let ids = gathering.amendments.iter().map(|amendment| amendment.series);
        let bare: Vec<_> = ids.filter(|&id| self.library[id].books().is_empty()).collect();
        let description = gathering.description();
        self.amend(gathering.amendments)?;
        let mut due = Ledger::new(&gathering.season, self.library.counted()).averages_due();
        for id in bare {
            if let Some(edits) = due.remove(&id) {
                self.edit_series(id, edits)?;
            }
        }
        self.put_season(gathering.season).map(|()| description)
    }

    pub(super) fn correct(
        &mut self,
        id: SeasonId,
        correction: Correction,
    ) -> Result<String, Refused> {
        let rescorings = self.library.ledger(&*self.open_season(id)?).rescorings();
        self.amend(rescorings.iter().map(|rescoring| rescoring.amendment(correction)))?;
        let matches = counted(rescorings.len(), "match");
        Ok(match correction {
            Correction::Rescore => format!("rescored {matches}"),
            Correction::LeaveAsBowled => format!("left {matches} as bowled"),
        })
    }
}
