//! Changes to a series other than the next throw.

use super::{Entry, Halt, Play, Score, Seat, Series, Slot, Team, Turn};
use crate::{
    rules::{FrameNumber, Game, Place, Scoring, Throw, ThrowError, Upset},
    text::Name,
};

/// Why a change was refused. The series is then as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Throw(#[from] ThrowError),
    #[error(transparent)]
    Halt(#[from] Halt),
    #[error("{0} has no frames in this game")]
    NoFrames(Name),
    #[error("{0} has a score in this series")]
    HasBowled(Name),
    #[error("a series needs a bowler")]
    LastBowler,
    #[error("there is no frame to move it to")]
    NoRoom,
}

/// How a late bowler joins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Bowls the missed frames at once, keeping the turn.
    CatchUp,
    /// Starts at the team's current frame.
    FromHere,
}

impl Series {
    /// Changes one game with `change`, and leaves it alone if that fails.
    pub(super) fn change_game<T>(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut Game) -> Result<T, ThrowError>,
    ) -> Result<T, EditError> {
        let mut game = self.frames_of(seat)?;
        let outcome = change(&mut game)?;
        self.set_play(seat, Play::Bowled(game));
        Ok(outcome)
    }

    pub(super) fn frames_of(&self, seat: Seat) -> Result<Game, EditError> {
        self[seat].game().copied().ok_or_else(|| EditError::NoFrames(self.bowler(seat).clone()))
    }

    /// Replaces a game, and keeps the turn with somebody who can take it.
    pub fn set_play(&mut self, seat: Seat, play: Play) {
        let had_ended = self.teams[seat.team].has_ended(seat.game);
        self[seat].play = play;
        let up = self.up(seat.team);
        if up.game == seat.game && self[up].due().is_none() && (up == seat || had_ended) {
            self.teams[seat.team].pass_turn();
        }
    }

    pub fn correct(&mut self, seat: Seat, place: Place, throw: Throw) -> Result<Upset, EditError> {
        let frame_due = |series: &Series| series[seat].due().map(|due| due.place().frame);
        let (was_up, before) = (self.up(seat.team) == seat, frame_due(self));
        let upset = self.change_game(seat, |game| game.correct(place, throw))?;
        if was_up && before == Some(place.frame) && frame_due(self) > before {
            self.teams[seat.team].pass_turn();
        }
        Ok(upset)
    }

    /// Clears a throw. If it was the bowler's last, the turn goes back to whoever is behind.
    pub fn clear(&mut self, seat: Seat, place: Place) -> Result<Upset, EditError> {
        let upset = self.change_game(seat, |game| game.clear(place))?;
        if self[seat].due().is_some_and(|due| due.place() == place) {
            self.turn_to(seat.team, seat.game);
        }
        Ok(upset)
    }

    /// The format that the slot was last bowling in, as of this game.
    pub fn scoring(&self, seat: Seat) -> Scoring {
        let so_far = self.slot(seat).games.iter().take(seat.game + 1);
        so_far.rev().find_map(|entry| entry.play.scoring()).unwrap_or_default()
    }

    pub fn set_scoring(&mut self, seat: Seat, scoring: Scoring) -> Result<Upset, EditError> {
        let upset = match self[seat].play {
            Play::Total(score, _) => {
                self[seat].play = Play::Total(score, scoring);
                Upset::default()
            }
            _ => self.change_game(seat, |game| Ok(game.rescore(scoring)))?,
        };
        self.carry_forward(seat);
        Ok(upset)
    }

    pub fn set_total(&mut self, seat: Seat, score: Score) {
        (self[seat].joined, self[seat].left) = (None, false);
        self.set_play(seat, Play::Total(score, self.scoring(seat)));
    }

    /// Marks a slot absent, vacant or sitting out, from this game on.
    pub fn stand_down(&mut self, seat: Seat, play: Play) {
        self.set_play(seat, play);
        self.carry_forward(seat);
    }

    /// The bowler goes home. A game in hand stops where it is.
    pub fn depart(&mut self, seat: Seat) {
        self[seat].left = self[seat].has_begun();
        let play = if self[seat].left { self[seat].play } else { self.away() };
        self.stand_down(seat, play);
    }

    /// The frame that the others are in. An anchor is in time for it until the next has begun.
    fn frame_for_latecomer(&self, seat: Seat) -> Option<FrameNumber> {
        let others = self.lineup(seat.team, seat.game).filter(|&other| other != seat);
        let due = others.clone().filter_map(|other| Some(self[other].due()?.place().frame)).min();
        let is_anchor = others.clone().all(|other| other < seat || self[other].due().is_none());
        let thrown = others.filter_map(|other| self[other].game()?.shots().last());
        let begun = thrown.map(|shot| shot.place().frame).max().filter(|_| is_anchor);
        due.into_iter().chain(begun).min()
    }

    /// Puts a bowler who was away, or not yet there, into this game.
    pub fn arrive(&mut self, seat: Seat, arrival: Arrival) {
        let current = self.frame_for_latecomer(seat);
        let mut game = self[seat].game().copied().unwrap_or(Game::new(self.scoring(seat)));
        self[seat].left = false;
        if let (Arrival::FromHere, Some(frame)) = (arrival, current) {
            let missed = game.due().is_some_and(|due| due.place().frame < frame);
            self[seat].joined = self[seat].joined.max(missed.then_some(frame));
            game.skip_to(frame);
        }
        self.set_play(seat, Play::Bowled(game));
        self.carry_forward(seat);
        let team = &mut self.teams[seat.team];
        if team.natural_turn_in(seat.game).slot == seat.slot {
            let catching_up = arrival == Arrival::CatchUp;
            team.set_turn(Turn { game: seat.game, slot: seat.slot, catching_up });
        }
    }

    /// `bowler` takes over the slot from `place` on; in a Baker game, that frame's turn.
    pub fn substitute(&mut self, seat: Seat, place: Place, bowler: Name) {
        if self[seat].play.scoring().is_none() {
            self.arrive(seat, Arrival::CatchUp);
        }
        let (own, replaced) = (self.slot(seat).name.clone(), self.thrower(seat, place).clone());
        let entry = &mut self[seat];
        if entry.is_baker() {
            let taken_over = |frame, name: &Name| frame >= place.frame && name.is(&replaced);
            let frames = FrameNumber::all().zip(entry.rotation.iter().cycle());
            let frames = frames.map(|(f, name)| if taken_over(f, name) { &bowler } else { name });
            entry.set_rotation(frames.cloned().collect());
        } else {
            let returning = place == Place::START && bowler.is(&own);
            entry.substitutes.set(place, Some(bowler).filter(|_| !returning));
        }
        self.carry_forward(seat);
    }

    /// Makes later games that have not begun follow on from this one.
    pub fn carry_forward(&mut self, seat: Seat) {
        for later in self.row(seat).skip(seat.game + 1) {
            if self[later].has_begun() || self[later].source.is_some() {
                break;
            }
            let Entry { play, rotation, substitutes, balls, .. } =
                self[Seat { game: later.game - 1, ..seat }].successor(self.away());
            self[later] = Entry { rotation, substitutes, balls, ..self[later].clone() };
            self.set_play(later, play);
        }
    }

    /// Adds a slot to the end of a lineup, from the game that the team is on.
    pub fn add_bowler(&mut self, team: usize, name: Name) {
        let from = self.seat_in_play(self.up(team));
        self.reach(from);
        let side = &mut self.teams[team];
        let plays = |game| if game < from.game { Play::Out } else { Play::default() };
        let games = (0..side.games()).map(|game| plays(game).into()).collect();
        side.slots.push(Slot { name, games });
    }

    pub fn add_team(&mut self, team: Team) {
        self.teams.push(team);
    }

    pub fn name_team(&mut self, team: usize, name: Option<Name>) {
        self.teams[team].name = name;
    }

    pub fn name_slot(&mut self, seat: Seat, name: Name) {
        self.teams[seat.team].slots[seat.slot].name = name;
    }

    /// Removes a slot that has no score, and its team if that empties it.
    pub fn remove_slot(&mut self, seat: Seat) -> Result<(), EditError> {
        if self.slot(seat).games.iter().any(Entry::has_begun) {
            return Err(EditError::HasBowled(self.slot(seat).name.clone()));
        }
        match (self.teams.len(), &mut self.teams[seat.team]) {
            (1, Team { slots, .. }) if slots.len() == 1 => return Err(EditError::LastBowler),
            (_, Team { slots, .. }) if slots.len() == 1 => drop(self.teams.remove(seat.team)),
            (_, team) => {
                team.slots.remove(seat.slot);
                team.turn = team.natural_turn_in(team.turn.game);
            }
        }
        Ok(())
    }

    /// Swaps a slot, with its games, for the one above it.
    pub fn move_up(&mut self, seat: Seat) {
        let team = &mut self.teams[seat.team];
        team.slots.swap(seat.slot, seat.slot.saturating_sub(1));
        team.turn = team.natural_turn_in(team.turn.game);
    }

    /// Turns a team that has not bowled into one slot whose bowlers take frames in turn, or back.
    pub fn toggle_baker(&mut self, team: usize) -> Result<(), EditError> {
        let (name, side) = (self.team_name(team), &mut self.teams[team]);
        if side.slots.iter().flat_map(|slot| &slot.games).any(Entry::has_begun) {
            return Err(EditError::HasBowled(name));
        }
        let slots = match &side.slots[..] {
            [only] if only.games[0].is_baker() => {
                only.games[0].rotation.iter().cloned().map(Slot::new).collect()
            }
            slots => {
                let rotation = slots.iter().map(|slot| slot.name.clone()).collect();
                vec![Slot { name, games: vec![Entry { rotation, ..Entry::default() }] }]
            }
        };
        *side = Team::new(side.name.clone(), slots);
        Ok(())
    }

    /// Respells a bowler or a Baker team wherever the name stands.
    pub fn rename(&mut self, from: &Name, to: &Name) {
        let book = self.book(from);
        self.set_book(from, Default::default());
        if self.book(to) == Default::default() {
            self.set_book(to, book);
        }
        for Slot { name, games } in self.teams.iter_mut().flat_map(|team| &mut team.slots) {
            let others =
                games.iter_mut().flat_map(|e| e.substitutes.values_mut().chain(&mut e.rotation));
            for name in others.chain([name]).filter(|name| name.is(from)) {
                *name = to.clone();
            }
        }
    }

    /// Puts an entry into a slot: at `game` if nothing has been bowled there, or else at the
    /// first later game where nothing has. The slot and its team are added if they are new.
    pub fn insert(
        &mut self,
        team: Option<&Name>,
        bowler: &Name,
        game: usize,
        entry: Entry,
    ) -> Seat {
        let same = |own: &Team| own.name.as_ref().map(Name::key) == team.map(Name::key);
        let newcomer = || Slot { name: bowler.clone(), games: vec![Play::Out.into()] };
        let at = self.teams.iter().position(same).unwrap_or_else(|| {
            self.teams.push(Team::new(team.cloned(), vec![newcomer()]));
            self.teams.len() - 1
        });
        let side = &mut self.teams[at];
        let slot = side.slots.iter().position(|slot| slot.name.is(bowler)).unwrap_or_else(|| {
            side.slots.push(newcomer());
            side.slots.len() - 1
        });
        let games = &mut side.slots[slot].games;
        let taken = |entry: &&Entry| entry.has_begun() || entry.source.is_some();
        let game = game + games.iter().skip(game).take_while(taken).count();
        games.resize_with(games.len().max(game + 1), || Play::Out.into());
        games[game] = entry;
        side.square_up();
        side.turn = side.natural_turn();
        Seat { game, team: at, slot }
    }

    /// The same lineups with nothing bowled and everybody present. Only with `formats` do slots
    /// keep their scoring format and vacancies.
    pub fn fresh_teams(&self, formats: bool) -> Vec<Team> {
        let fresh = |seat: Seat| {
            let first = &self[seat];
            let play = match first.play {
                Play::Vacant if formats => Play::Vacant,
                _ if formats => Play::Bowled(Game::new(self.scoring(seat))),
                _ => Play::default(),
            };
            let entry = Entry { play, rotation: first.rotation.clone(), ..Entry::default() };
            Slot { name: self.slot(seat).name.clone(), games: vec![entry] }
        };
        let team = |(at, team): (usize, &Team)| {
            Team::new(team.name.clone(), self.lineup(at, 0).map(fresh).collect())
        };
        self.teams.iter().enumerate().map(team).collect()
    }

    /// Takes the event, rules and, if nobody has bowled yet, the lineups of an earlier series.
    pub fn set_up_like(&mut self, earlier: &Series) {
        let super::Details { event, centre, pattern, lanes, .. } = earlier.details.clone();
        self.details = super::Details { event, centre, pattern, lanes, ..self.details.clone() };
        self.league = earlier.league;
        if !self.has_begun() {
            self.teams = earlier.fresh_teams(true);
            self.averages.clear();
        }
    }
}

impl Entry {
    /// Sets the Baker order from each frame's bowler, kept as the shortest order that repeats.
    pub fn set_rotation(&mut self, mut frames: Vec<Name>) {
        let repeats = |every: &usize| frames.iter().zip(&frames[*every..]).all(|(a, b)| a == b);
        frames.truncate((1..frames.len()).find(repeats).unwrap_or(frames.len()));
        self.rotation = frames;
    }
}
