//! Games of a match that are elsewhere in the library, and moving them in when the user says so.

use std::collections::HashMap;

use super::{finding::counterpart, lineup::TeamIn, planner::SeasonPlanner};
use crate::{
    import::plan::{
        draft::place_of,
        games::{GameIn, games_of},
        overlap::{NightSummary, Overlap, OverlapAnswer, OverlapDoubt},
        plays::{agrees, moved_entry},
    },
    series::{Entry, Seat, Series, SlotId},
};

/// The library's games that are moving into a match, by their seats in the file's.
pub type Moves<'a> = HashMap<Seat, GameIn<'a>>;

impl<'a> SeasonPlanner<'a, '_> {
    /// Takes a whole match out. Its games that the file's match has too are moved there.
    pub(super) fn move_out_of_match(
        &mut self,
        in_file: &Series,
        here: &'a Series,
        moves: &mut Moves<'a>,
    ) {
        for game in games_of(here) {
            self.claimed.insert(game.id());
            self.draft.take_out(game.id());
            match counterpart(game, in_file) {
                Some(same) if agrees(&same.entry().play, game.entry()) => {
                    moves.insert(same.seat, game);
                }
                _ => self.draft.report.list_removal(place_of(game), game.entry()),
            }
        }
        self.draft.take_out_series(here.id());
    }

    /// Asks about each row of a team whose scores are elsewhere in the library, apart from the
    /// `known_rows`. The games that are to be moved are added to `moves`.
    pub(super) fn find_likenesses(
        &mut self,
        team: TeamIn<'a>,
        known_rows: &[SlotId],
        moves: &mut Moves<'a>,
    ) {
        for slot in team.get().slot_ids().filter(|slot| !known_rows.contains(slot)) {
            let games: Vec<_> = team.games_of_row(slot).collect();
            let mut alike = self.index.alike(&games, &self.claimed);
            // Within a season, a series that is repeated on another night is only a coincidence.
            alike.retain(|here| {
                let is_of_season =
                    here.series.fixture().is_some_and(|fixture| fixture.season == self.season.id);
                !is_of_season
                    || (here.series.date().is_some() && here.series.date() == team.series.date())
            });
            if alike.is_empty() {
                continue;
            }
            let overlap = Overlap {
                doubt: OverlapDoubt::SameScores,
                here: NightSummary::of_games(&alike),
                in_file: NightSummary::of_games(&games),
            };
            if self.draft.ask(overlap) == OverlapAnswer::Replace {
                self.move_alike(&games, alike, moves);
            }
        }
    }

    fn move_alike(
        &mut self,
        games: &[GameIn<'a>],
        mut alike: Vec<GameIn<'a>>,
        moves: &mut Moves<'a>,
    ) {
        let in_file = games[0].series;
        for &game in games {
            let position = alike.iter().position(|here| agrees(&game.entry().play, here.entry()));
            let Some(here) = position.map(|position| alike.remove(position)) else { continue };
            if self.claimed.contains(&here.id()) {
                continue;
            }
            if !here.is_in_a_match() {
                self.claimed.insert(here.id());
                self.draft.take_out(here.id());
                moves.insert(game.seat, here);
            } else if is_wholly_in(here.series, in_file) {
                self.move_out_of_match(in_file, here.series, moves);
            } else {
                let warning =
                    "this is in a match that has other games too, so it stays there as well";
                self.draft.report.warn(place_of(here), warning);
            }
        }
    }

    /// The entry for a game that its match does not have yet, which is counted in the report.
    pub(super) fn arriving_entry(&mut self, game: GameIn, moves: &Moves) -> Entry {
        match moves.get(&game.seat) {
            Some(here) => {
                self.draft.report.moved += 1;
                moved_entry(game.entry(), here.entry())
            }
            None => {
                self.draft.report.count_added_game(game.series, game.seat);
                game.entry().clone()
            }
        }
    }
}

/// Whether every game that was bowled in `here` is in the file's match too.
fn is_wholly_in(here: &Series, in_file: &Series) -> bool {
    let mut bowled = games_of(here).filter(|game| game.entry().has_begun());
    bowled.all(|game| {
        counterpart(game, in_file).is_some_and(|same| agrees(&same.entry().play, game.entry()))
    })
}
