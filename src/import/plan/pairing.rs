//! Finding the library's copy of each game in a file's night.

use std::collections::HashSet;

use super::{
    games::{GameId, GameIn, NightKey, games_of},
    index::LibraryIndex,
    plays::agrees,
};

/// One game of the file, with the library's copy if one has been found.
#[derive(Clone, Copy)]
pub struct GamePair<'a> {
    pub in_file: GameIn<'a>,
    pub here: Option<GameIn<'a>>,
}

/// One bowler's games on one date in one event, as the file has them.
pub struct FileNight<'a> {
    /// `None` for undated games that have ids.
    pub key: Option<NightKey>,
    pub pairs: Vec<GamePair<'a>>,
}

impl GamePair<'_> {
    /// Whether both sides have the game, and it is the same. Two absences show nothing.
    pub fn agrees(&self) -> bool {
        let in_file = self.in_file.entry();
        in_file.has_begun() && self.here.is_some_and(|here| agrees(&in_file.play, here.entry()))
    }

    pub fn differs(&self) -> bool {
        self.here.is_some_and(|here| !agrees(&self.in_file.entry().play, here.entry()))
    }
}

impl<'a> FileNight<'a> {
    pub fn games_in_file(&self) -> Vec<GameIn<'a>> {
        self.pairs.iter().map(|pair| pair.in_file).collect()
    }

    pub fn games_here(&self) -> Vec<GameIn<'a>> {
        self.pairs.iter().filter_map(|pair| pair.here).collect()
    }
}

/// The ways to recognise a game, from the surest.
#[derive(Clone, Copy)]
enum GameClue {
    /// PinPal's id for it, or its seat in a series with the same id.
    Id,
    SamePlaceAndGame,
    /// A row put in above an unnumbered game changes its place.
    SameGame,
    /// What is left in the same place differs.
    SamePlace,
}

/// Pairs the games of every night, and returns the library's games that have been claimed.
pub fn pair_up<'a>(nights: &mut [FileNight<'a>], index: &LibraryIndex<'a>) -> HashSet<GameId> {
    let mut claimed = HashSet::new();
    for clue in [GameClue::Id, GameClue::SamePlaceAndGame, GameClue::SameGame, GameClue::SamePlace]
    {
        for night in nights.iter_mut() {
            for position in 0..night.pairs.len() {
                if night.pairs[position].here.is_none()
                    && let Some(here) =
                        find(night.pairs[position].in_file, clue, night, index, &claimed)
                {
                    claimed.insert(here.id());
                    night.pairs[position].here = Some(here);
                }
            }
        }
    }
    claimed
}

fn find<'a>(
    in_file: GameIn<'a>,
    clue: GameClue,
    night: &FileNight<'a>,
    index: &LibraryIndex<'a>,
    claimed: &HashSet<GameId>,
) -> Option<GameIn<'a>> {
    let is_free = |here: &GameIn| !claimed.contains(&here.id());
    let same_night = night.key.as_ref().map_or(&[][..], |key| index.night(key));
    // Two games with different ids in PinPal are two games.
    let mut candidates = same_night
        .iter()
        .copied()
        .filter(|here| is_free(here) && !(here.is_from_pinpal() && in_file.is_from_pinpal()));
    let is_same_game = |here: &GameIn| agrees(&in_file.entry().play, here.entry());
    match clue {
        GameClue::Id => find_by_id(in_file, index, is_free),
        GameClue::SamePlaceAndGame => {
            candidates.find(|here| is_same_game(here) && here.place() == in_file.place())
        }
        GameClue::SameGame if in_file.is_unnumbered() => candidates.find(is_same_game),
        GameClue::SameGame => None,
        // Of two outings that day, it is the one that has the night's other games.
        GameClue::SamePlace => candidates
            .filter(|here| here.place() == in_file.place())
            .min_by_key(|here| (!has_a_pair_in(night, *here), index.is_in_bin(*here))),
    }
}

fn has_a_pair_in(night: &FileNight, game: GameIn) -> bool {
    night
        .pairs
        .iter()
        .any(|pair| pair.here.is_some_and(|here| here.series.id() == game.series.id()))
}

fn find_by_id<'a>(
    in_file: GameIn<'a>,
    index: &LibraryIndex<'a>,
    is_free: impl Fn(&GameIn) -> bool,
) -> Option<GameIn<'a>> {
    if let Some(here) = in_file.key_text().and_then(|key| index.pinpal_game(key)) {
        return Some(here).filter(is_free);
    }
    if index.library.is_draft(in_file.series.id()) {
        return None;
    }
    // The lineup may have been put in another order since, or a name in it respelt.
    let same_series = &index.library[in_file.series.id()];
    let candidates: Vec<_> = games_of(same_series)
        .filter(|here| here.seat.game == in_file.seat.game && is_free(here))
        .collect();
    let has_the_name = |here: &&GameIn| here.bowler().is_same_as(in_file.bowler());
    let has_the_game = |here: &&GameIn| here.entry().play == in_file.entry().play;
    let has_both = candidates.iter().find(|here| has_the_name(here) && has_the_game(here));
    let has_one =
        || candidates.iter().find(has_the_name).or_else(|| candidates.iter().find(has_the_game));
    has_both.or_else(has_one).copied()
}
