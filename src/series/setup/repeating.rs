//! Setting a new series up like an earlier one.

use crate::{
    rules::{Game, Scoring},
    series::{
        Book, Details, Entry, GameNumber, Play, Series, SetUp, Team, TeamFormat, TeamId, TeamSetUp,
    },
    text::Name,
};

impl Series {
    /// Returns the lineups that this series started with, for another: with nothing bowled, no
    /// averages, and everybody present. Vacancies and scoring formats stay.
    fn lineups_to_repeat(&self) -> Vec<TeamSetUp> {
        self.team_ids().map(|team| self.lineup_to_repeat(team)).collect()
    }

    fn lineup_to_repeat(&self, team: TeamId) -> TeamSetUp {
        let mut lineup = self.team_set_up(team, GameNumber::FIRST);
        // A regular gets back the place that a substitute had.
        if lineup.format == TeamFormat::GameEach {
            for (entrant, seat) in lineup.entrants_mut().zip(self.lineup(team, GameNumber::FIRST)) {
                entrant.name = self.slot(seat).name.clone();
            }
        }
        for entrant in lineup.entrants_mut() {
            let old_play = entrant.opening.play;
            entrant.book = Book::default();
            entrant.opening = if entrant.opening.is_vacant() {
                Entry::from(old_play)
            } else {
                empty_game(old_play.scoring().unwrap_or_default())
            };
        }
        lineup
    }

    /// Returns the same bowlers for a new series, all in standard scoring.
    pub fn fresh_teams(&self) -> Vec<Team> {
        let mut teams = Vec::new();
        for team in self.team_ids() {
            let mut lineup = self.lineup_to_repeat(team);
            for entrant in lineup.entrants_mut() {
                if !entrant.opening.is_vacant() {
                    entrant.opening = empty_game(Scoring::Standard);
                }
            }
            teams.extend(lineup.to_team(team));
        }
        teams
    }

    /// Returns `typed` with the event and rules of `earlier` and, if nobody has bowled in this
    /// series yet, its lineups.
    pub fn set_up_like(&self, earlier: &Series, typed: SetUp) -> SetUp {
        let Details { event, centre, pattern, lanes, .. } = earlier.details().clone();
        SetUp {
            date: typed.date,
            details: Details { event, centre, pattern, lanes, ..typed.details },
            league: earlier.league(),
            season_books: typed.season_books,
            teams: if self.has_begun() { typed.teams } else { earlier.lineups_to_repeat() },
        }
    }

    /// Returns the latest series of `library` before `typed` that was of its event, or else of an
    /// event whose name starts so. With no event named, it returns the latest that had an event or
    /// a league's rules.
    pub fn previous_outing<'a>(&self, typed: &SetUp, library: &[&'a Series]) -> Option<&'a Series> {
        let tonight = self.chronology_on(typed.date);
        let earlier = library
            .iter()
            .copied()
            .filter(|other| other.id() != self.id() && other.chronology() < tonight);
        let Some(event) = &typed.details.event else {
            return latest(
                earlier.filter(|other| other.details().event.is_some() || other.is_league()),
            );
        };
        let typed_key = event.key();
        latest(earlier.clone().filter(|other| event_key(other) == typed_key))
            .or_else(|| latest(earlier.filter(|other| event_key(other).starts_with(&typed_key))))
    }
}

fn empty_game(scoring: Scoring) -> Entry {
    Entry::from(Play::Bowled(Game::new(scoring)))
}

fn latest<'a>(candidates: impl Iterator<Item = &'a Series>) -> Option<&'a Series> {
    candidates.max_by_key(|series| series.chronology())
}

/// Returns the key of the name of a series' event, which is empty if it has none.
fn event_key(series: &Series) -> String {
    series.details().event.as_ref().map(Name::key).unwrap_or_default()
}
