//! A series' date, details, rules and lineups, as one value to fill in and then apply.

use std::{collections::HashSet, sync::Arc};

use jiff::civil::Date;

use super::{
    Away, Book, Books, Changes, Chronology, Details, EditError, Entry, GameNumber, League, Play,
    Seat, Series, Slot, Team, TeamId, Throwers, lineup::is_vacancy,
};
use crate::{
    rules::{Game, Scoring},
    text::Name,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SetUp {
    pub date: Option<Date>,
    pub details: Details,
    pub league: League,
    pub teams: Vec<TeamSetUp>,
    /// For a match of a season: the averages of its week, for whoever is brought in.
    pub season_books: Option<Arc<Books>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TeamSetUp {
    pub name: Option<Name>,
    pub format: TeamFormat,
    /// In bowling order. A blank is a place whose name has been cleared.
    pub places: Vec<Option<Entrant>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamFormat {
    #[default]
    GameEach,
    Baker,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: Name,
    pub book: Book,
    /// How their first game starts, if their team has yet to bowl.
    pub opening: Entry,
}

impl Entrant {
    pub fn new(name: Name) -> Entrant {
        let play = if is_vacancy(&name) { Play::Away(Away::Vacant) } else { Play::default() };
        Entrant { name, book: Book::default(), opening: play.into() }
    }
}

impl TeamSetUp {
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.places.iter().flatten()
    }

    /// `None` if it has neither a name nor a bowler.
    fn fresh_team(&self, id: TeamId) -> Option<Team> {
        let own = |Entrant { name, opening, .. }: &Entrant| Slot {
            name: name.clone(),
            games: vec![opening.clone()],
        };
        let order: Vec<_> = self.entrants().map(|entrant| entrant.name.clone()).collect();
        let slots = match self.format {
            // Opponents whose names are not known can be one row.
            _ if order.is_empty() => vec![Slot::new(self.name.clone()?)],
            TeamFormat::GameEach => self.entrants().map(own).collect(),
            TeamFormat::Baker => {
                let name = self.name.clone().unwrap_or(Name::numbered("Team", id.index()));
                let scoring = self.entrants().find_map(|entrant| entrant.opening.play.scoring());
                let play = Play::Bowled(Game::new(scoring.unwrap_or_default()));
                let throwers = Throwers::new(order, Changes::default());
                vec![Slot { name, games: vec![Entry { throwers, ..play.into() }] }]
            }
        };
        Some(Team::new(self.name.clone(), slots))
    }
}

impl SetUp {
    pub fn is_league(&self) -> bool {
        let mut teams = self.teams.iter();
        let named = teams.next().is_some_and(|first| first.name.is_some());
        named
            || teams.any(|team| team.name.is_some() || team.entrants().next().is_some())
            || self.league.handicap.is_some()
    }

    /// The name that two entrants share, if any do.
    fn shared_name(&self) -> Option<&Name> {
        let mut seen = HashSet::new();
        let people = self.teams.iter().flat_map(TeamSetUp::entrants);
        let people = people.filter(|entrant| entrant.opening.play != Play::Away(Away::Vacant));
        people
            .map(|entrant| &entrant.name)
            .find(|name| !is_vacancy(name) && !seen.insert(name.key()))
    }
}

impl Series {
    pub fn set_up(&self) -> SetUp {
        let teams = self.team_ids().map(|team| self.team_set_up(team, self.game_in_play(team)));
        let date = self.date;
        let details = self.details.clone();
        let league = self.league;
        SetUp { date, details, league, teams: teams.collect(), season_books: None }
    }

    pub(super) fn game_in_play(&self, team: TeamId) -> GameNumber {
        self.seat_in_play(self.up(team)).game
    }

    fn team_set_up(&self, team: TeamId, game: GameNumber) -> TeamSetUp {
        let series = self.ready_for(Seat { game, ..self.up(team) });
        let entrant = |name: &Name, opening| {
            Some(Entrant { name: name.clone(), book: self.book(name), opening })
        };
        let (format, places) = match series.baker_seat(team, game) {
            Some(seat) => {
                let play = Play::Bowled(Game::new(series.scoring(seat)));
                let order = series[seat].throwers.order().iter();
                (TeamFormat::Baker, order.map(|name| entrant(name, play.into())).collect())
            }
            None => {
                let own = |seat| entrant(series.bowler(seat), series[seat].clone());
                (TeamFormat::GameEach, series.lineup(team, game).map(own).collect())
            }
        };
        TeamSetUp { name: self.team(team).name.clone(), format, places }
    }

    /// The team's one seat, if it bowls Baker.
    fn baker_seat(&self, team: TeamId, game: GameNumber) -> Option<Seat> {
        let seat = Seat { game, ..self.up(team) };
        (self.team(team).slots().len() == 1 && self[seat].is_baker()).then_some(seat)
    }

    /// The lineups that this series started with, for another: with nothing bowled, no averages,
    /// and everybody present. Vacancies and scoring formats stay.
    pub fn lineups_to_repeat(&self) -> Vec<TeamSetUp> {
        let repeated = |team| {
            let mut lineup = self.team_set_up(team, GameNumber::FIRST);
            if lineup.format == TeamFormat::GameEach {
                let regulars =
                    self.lineup(team, GameNumber::FIRST).map(|seat| &self.slot(seat).name);
                let entrants = lineup.places.iter_mut().flatten();
                for (entrant, own) in entrants.zip(regulars) {
                    entrant.name = own.clone();
                }
            }
            for Entrant { book, opening, .. } in lineup.places.iter_mut().flatten() {
                let play = match opening.play {
                    Play::Away(Away::Vacant) => opening.play,
                    play => Play::Bowled(Game::new(play.scoring().unwrap_or_default())),
                };
                (*book, *opening) = (Book::default(), play.into());
            }
            lineup
        };
        self.team_ids().map(repeated).collect()
    }

    /// The same bowlers for a new series, all in standard scoring.
    pub fn fresh_teams(&self) -> Vec<Team> {
        let mut lineups = self.lineups_to_repeat();
        let entrants = lineups.iter_mut().flat_map(|lineup| lineup.places.iter_mut().flatten());
        for entrant in entrants.filter(|entrant| entrant.opening.play.scoring().is_some()) {
            entrant.opening = Play::Bowled(Game::new(Scoring::Standard)).into();
        }
        let teams = self.team_ids().zip(lineups);
        teams.filter_map(|(team, lineup)| lineup.fresh_team(team)).collect()
    }

    /// `typed` with the event and rules of `earlier` and, if nobody has bowled yet, its lineups.
    pub fn set_up_like(&self, earlier: &Series, typed: SetUp) -> SetUp {
        let Details { event, centre, pattern, lanes, .. } = earlier.details.clone();
        SetUp {
            date: typed.date,
            details: Details { event, centre, pattern, lanes, ..typed.details },
            league: earlier.league,
            season_books: typed.season_books,
            teams: if self.has_begun() { typed.teams } else { earlier.lineups_to_repeat() },
        }
    }

    /// The latest of `library` before `typed` that was of its event, or of an event whose name
    /// starts so. With no event named, the latest that had an event or a league's rules.
    pub fn last_time<'a>(&self, typed: &SetUp, library: &[&'a Series]) -> Option<&'a Series> {
        let tonight = Chronology { date: typed.date, ..self.chronology() };
        let is_earlier = |other: &&Series| other.id != self.id && other.chronology() < tonight;
        let earlier = library.iter().copied().filter(is_earlier);
        let latest = |wanted: &dyn Fn(&Series) -> bool| {
            earlier.clone().filter(|other| wanted(other)).max_by_key(|other| other.chronology())
        };
        let Some(event) = typed.details.event.as_ref().map(Name::key) else {
            return latest(&|other| other.details.event.is_some() || other.is_league());
        };
        let key = |other: &Series| other.details.event.as_ref().map(Name::key).unwrap_or_default();
        latest(&|other| key(other) == event).or(latest(&|other| key(other).starts_with(&event)))
    }

    /// The entrant that `name` is under `set_up`, typed in place of `replaced`.
    pub fn entrant(
        &self,
        name: Name,
        replaced: Option<&Entrant>,
        set_up: &SetUp,
        library: &[&Series],
    ) -> Entrant {
        let is_same = |old: &&Entrant| self.is_respelling(&old.name, &name);
        let entrant =
            replaced.filter(is_same).cloned().unwrap_or_else(|| Entrant::new(name.clone()));
        Entrant { name, book: self.book_under(set_up, &entrant, library), opening: entrant.opening }
    }

    pub(super) fn take_set_up(&mut self, set_up: SetUp) -> Result<(), EditError> {
        let before = self.set_up();
        // A series saved with two of one name can still be edited.
        if let Some(name) = set_up.shared_name()
            && before.shared_name() != Some(name)
        {
            return Err(EditError::SameName(name.clone()));
        }
        (self.date, self.details, self.league) = (set_up.date, set_up.details, set_up.league);
        let mut emptied = Vec::new();
        for (team, wanted) in TeamId::first(set_up.teams.len()).zip(&set_up.teams) {
            match before.teams.get(team.index()) {
                None => self.teams.extend(wanted.fresh_team(team)),
                Some(had) if self.has_a_past(team) => self.change_team(team, had, wanted)?,
                Some(had) if had == wanted => {}
                Some(had) => match wanted.fresh_team(team) {
                    Some(mut fresh) => {
                        fresh.roster = self.team(team).roster.filter(|_| had.name == wanted.name);
                        *self.team_mut(team) = fresh;
                    }
                    None => emptied.push(team),
                },
            }
        }
        if !self.has_begun() {
            emptied.extend(TeamId::first(before.teams.len()).skip(set_up.teams.len()));
        }
        for team in emptied.iter().rev() {
            self.teams.remove(team.index());
        }
        if self.teams.is_empty() {
            return Err(EditError::LastBowler);
        }
        for Entrant { name, book, .. } in set_up.teams.iter().flat_map(TeamSetUp::entrants) {
            self.set_book(name, *book);
        }
        self.forget_unused_books();
        Ok(())
    }

    fn has_a_past(&self, team: TeamId) -> bool {
        self.team(team).game_count() > 1 || self.team(team).has_begun(GameNumber::FIRST)
    }
}
