//! Building a series from games that come one at a time, as they do from a file.

use super::{Away, Entry, GameNumber, Play, Seat, Series, Slot, Source, Team, TeamId};
use crate::text::Name;

impl Team {
    /// A team whose one bowler has no games yet.
    pub fn awaiting(name: Option<&Name>, bowler: &Name) -> Team {
        Team::new(name.cloned(), vec![Slot::awaiting(bowler)])
    }
}

impl Slot {
    fn awaiting(bowler: &Name) -> Slot {
        Slot { name: bowler.clone(), games: vec![Play::Away(Away::Out).into()] }
    }
}

impl Series {
    /// Puts an entry into a slot: at `game` if nothing has been bowled there, or else at the
    /// first later game where nothing has. The slot and its team are added if they are new.
    pub fn gather(&mut self, team: Option<&Name>, bowler: &Name, game: GameNumber, entry: Entry) {
        let same = |own: &Team| own.name.as_ref().map(Name::key) == team.map(Name::key);
        let at = self.teams.iter().position(same).unwrap_or_else(|| {
            self.teams.push(Team::awaiting(team, bowler));
            self.teams.len() - 1
        });
        let team = self.team_mut(TeamId::at(at));
        let known = team.slot_ids().find(|&slot| team.slot(slot).name.is(bowler));
        let slot = known.unwrap_or_else(|| team.add_slot(Slot::awaiting(bowler)));
        let games = &mut team.slot_mut(slot).games;
        let taken = |entry: &&Entry| entry.has_begun() || entry.source.is_some();
        let at = game.index() + games.iter().skip(game.index()).take_while(taken).count();
        games.resize_with(games.len().max(at + 1), || Play::Away(Away::Out).into());
        games[at] = entry;
        team.square_up();
        team.turn = team.natural_turn();
    }

    /// Gives each game that has a score, and no source yet, the one that `source` makes for it.
    pub fn with_sources(mut self, mut source: impl FnMut(&Series, Seat) -> Source) -> Series {
        for seat in self.seats().filter(|&seat| self.has_score(seat)).collect::<Vec<_>>() {
            let made = source(&self, seat);
            self.entry_mut(seat).source.get_or_insert(made.into());
        }
        self
    }

    pub(super) fn reimport(&mut self, seat: Seat, play: Play) {
        self.set_play(seat, play);
        if let Some(source) = &mut self.entry_mut(seat).source {
            source.line = play.to_string();
        }
    }
}
