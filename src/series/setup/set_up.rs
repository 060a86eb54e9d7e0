//! The [`SetUp`] value, and how it is read from a series.

use std::{collections::HashSet, sync::Arc};

use jiff::civil::Date;

use crate::{
    rules::Game,
    series::{
        Book, Books, Details, Entry, GameNumber, InGameChanges, League, Play, Seat, Series, Slot,
        Team, TeamId, Throwers, is_vacancy,
    },
    text::Name,
};

/// A series' date, details, rules and lineups, as one value to fill in and then apply.
#[derive(Clone, Debug, PartialEq)]
pub struct SetUp {
    pub date: Option<Date>,
    pub details: Details,
    pub league: League,
    pub teams: Vec<TeamSetUp>,
    /// In a match of a season, these are the averages of its week, for whoever is brought in.
    pub season_books: Option<Arc<Books>>,
}

/// One team's name and lineup.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TeamSetUp {
    pub name: Option<Name>,
    pub format: TeamFormat,
    /// The lineup, in bowling order. `None` is a place whose name has been cleared.
    pub places: Vec<Option<Entrant>>,
}

/// How a team's bowlers share the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamFormat {
    /// Each bowler bowls a whole game.
    #[default]
    GameEach,
    /// The bowlers take the frames of one game in turn.
    Baker,
}

/// One bowler in a lineup.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: Name,
    pub book: Book,
    /// How their first game starts, if their team has yet to bowl.
    pub opening: Entry,
}

impl Entrant {
    /// Makes a bowler who has no average, or a vacancy if that is what the name says.
    pub fn new(name: Name) -> Entrant {
        let opening = Entry::from(Play::opening_for(&name));
        Entrant { name, book: Book::default(), opening }
    }

    fn to_slot(&self) -> Slot {
        Slot { name: self.name.clone(), games: vec![self.opening.clone()] }
    }
}

impl TeamSetUp {
    /// Returns the bowlers in order, without the places that have been cleared.
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.places.iter().flatten()
    }

    pub(super) fn entrants_mut(&mut self) -> impl Iterator<Item = &mut Entrant> {
        self.places.iter_mut().flatten()
    }

    pub(super) fn entrant_names(&self) -> Vec<Name> {
        self.entrants().map(|entrant| entrant.name.clone()).collect()
    }

    fn has_entrants(&self) -> bool {
        self.entrants().next().is_some()
    }

    /// Builds the team as it is before its first game. There is none if it has neither a name nor
    /// a bowler.
    pub(super) fn to_team(&self, id: TeamId) -> Option<Team> {
        let slots = if self.has_entrants() {
            match self.format {
                TeamFormat::GameEach => self.entrants().map(Entrant::to_slot).collect(),
                TeamFormat::Baker => vec![self.baker_slot(id)],
            }
        } else {
            // Opponents whose names are not known can be one row.
            vec![Slot::new(self.name.clone()?)]
        };
        Some(Team::new(self.name.clone(), slots))
    }

    /// Builds the one row of a Baker team, which bears the team's name.
    fn baker_slot(&self, id: TeamId) -> Slot {
        let name = self.name.clone().unwrap_or_else(|| Name::numbered("Team", id.index()));
        let scoring = self.entrants().find_map(|entrant| entrant.opening.play.scoring());
        let entry = Entry {
            play: Play::Bowled(Game::new(scoring.unwrap_or_default())),
            throwers: Throwers::new(self.entrant_names(), InGameChanges::default()),
            ..Entry::default()
        };
        Slot { name, games: vec![entry] }
    }
}

impl SetUp {
    /// Whether teams or handicap are in play, as opposed to friends keeping score.
    pub fn is_league(&self) -> bool {
        let has_named_team = self.teams.iter().any(|team| team.name.is_some());
        let has_opponents = self.teams.iter().skip(1).any(TeamSetUp::has_entrants);
        has_named_team || has_opponents || self.league.handicap.is_some()
    }

    /// Returns the first name that two entrants share, if any do. Vacancies may share one.
    pub(super) fn shared_name(&self) -> Option<&Name> {
        let mut seen_keys = HashSet::new();
        for entrant in self.teams.iter().flat_map(TeamSetUp::entrants) {
            if entrant.opening.is_vacant() || is_vacancy(&entrant.name) {
                continue;
            }
            let is_new = seen_keys.insert(entrant.name.key());
            if !is_new {
                return Some(&entrant.name);
            }
        }
        None
    }
}

impl Series {
    /// Returns the set-up as it stands, with each team's lineup for the game that it has in play.
    pub fn set_up(&self) -> SetUp {
        let teams = self.team_ids().map(|team| self.team_set_up(team, self.game_in_play(team)));
        SetUp {
            date: self.date(),
            details: self.details().clone(),
            league: self.league(),
            teams: teams.collect(),
            season_books: None,
        }
    }

    /// Returns a team's lineup for `game`, which may be the one after its last.
    pub(super) fn team_set_up(&self, team: TeamId, game: GameNumber) -> TeamSetUp {
        let seat_up = Seat { game, ..self.seat_up(team) };
        let series = self.with_game_started(seat_up);
        let name = self.team(team).name.clone();

        let is_baker = series.team(team).slots().len() == 1 && series[seat_up].is_baker();
        if is_baker {
            let play = Play::Bowled(Game::new(series.scoring(seat_up)));
            let order = series[seat_up].throwers.order();
            let places = order.iter().map(|bowler| Some(self.booked_entrant(bowler, play.into())));
            TeamSetUp { name, format: TeamFormat::Baker, places: places.collect() }
        } else {
            let places = series
                .lineup(team, game)
                .map(|seat| Some(self.booked_entrant(series.bowler(seat), series[seat].clone())));
            TeamSetUp { name, format: TeamFormat::GameEach, places: places.collect() }
        }
    }

    /// Makes an entrant with the book that this series has for them.
    fn booked_entrant(&self, bowler: &Name, opening: Entry) -> Entrant {
        Entrant { name: bowler.clone(), book: self.book(bowler), opening }
    }
}
