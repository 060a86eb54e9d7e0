//! Planning the import of a file that is not a season's.

use std::collections::{HashMap, HashSet};

use super::{
    draft::{Draft, place_of},
    games::{GameId, GameIn, NightKey, games_of},
    index::LibraryIndex,
    overlap::{NightSummary, Overlap, OverlapAnswer, OverlapDoubt},
    pairing::{FileNight, GamePair, pair_up},
    plays::{agrees, moved_entry},
    undated::{self, ListVerdict},
};
use crate::{
    import::{Batch, source_key::SourceKey},
    series::{Digest, GameNumber, Seat, Series, SeriesId, Team},
};

/// What becomes of one game in the file.
#[derive(Clone)]
enum Fate<'a> {
    /// It is this game of the library's.
    Known(GameIn<'a>),
    /// It is this game of the library's, and the user has taken the file's side.
    Overwrites(GameIn<'a>),
    /// It is added beside this game of the same night.
    Joins(GameIn<'a>),
    /// It is added, with the throws and notes of this game, which is being taken out.
    MovedFrom(GameIn<'a>),
    /// It is added to the undated list that came from this file.
    Continues(Option<Digest>),
    /// It is added, in a series with the rest of its outing.
    New,
    /// It is added in a series of its own, since the user keeps both sides.
    Apart,
}

/// Decides the fate of each game in a file, and then carries those out in the draft.
struct NightPlanner<'a, 'd> {
    index: &'a LibraryIndex<'a>,
    draft: &'a mut Draft<'d>,
    /// The library's games that are the file's own, and so no likeness of any other.
    claimed: HashSet<GameId>,
    /// By the game in the file. One that is not in here is new.
    fates: HashMap<GameId, Fate<'a>>,
}

pub fn plan<'a>(batch: &'a Batch, index: &'a LibraryIndex<'a>, draft: &'a mut Draft) {
    let (mut nights, lists) = nights_and_lists(batch, index);
    let claimed = pair_up(&mut nights, index);
    let mut planner = NightPlanner { index, draft, claimed, fates: HashMap::new() };
    for (bowler, list) in &lists {
        planner.decide_list(bowler, list);
    }
    for night in &nights {
        planner.decide_night(night);
    }
    for series in &batch.series {
        planner.bring_in(series);
    }
}

/// Sorts a file's games into nights, and each bowler's undated games into a list.
fn nights_and_lists<'a>(
    batch: &'a Batch,
    index: &LibraryIndex,
) -> (Vec<FileNight<'a>>, Vec<(String, Vec<GameIn<'a>>)>) {
    let mut nights = Vec::<FileNight>::new();
    let mut night_positions = HashMap::new();
    let mut lists = Vec::<(String, Vec<GameIn>)>::new();
    let mut list_positions = HashMap::new();
    for game in batch.series.iter().flat_map(games_of) {
        if !batch.has_ids && matches!(game.source_key(), Some(SourceKey::Undated { .. })) {
            let position = *list_positions.entry(game.bowler().key()).or_insert(lists.len());
            if position == lists.len() {
                lists.push((game.bowler().key(), Vec::new()));
            }
            lists[position].1.push(game);
            continue;
        }
        let key = game.night_as_imported(index.former_names).or_else(|| game.night());
        // A file with ids says which games are one series, so two on one day are two nights.
        let series = if batch.has_ids { Some(game.series.id()) } else { None };
        let identity: (Option<NightKey>, _, _) = (key.clone(), series, game.bowler().key());
        let position = *night_positions.entry(identity).or_insert(nights.len());
        if position == nights.len() {
            nights.push(FileNight { key, pairs: Vec::new() });
        }
        nights[position].pairs.push(GamePair { in_file: game, here: None });
    }
    (nights, lists)
}

impl<'a> NightPlanner<'a, '_> {
    fn decide_night(&mut self, night: &FileNight<'a>) {
        let in_file = night.games_in_file();
        let differs = |pair: &GamePair| {
            pair.differs() && pair.here.is_some_and(|here| !self.index.is_in_bin(here))
        };
        if night.pairs.iter().any(differs) && !night.pairs.iter().any(GamePair::agrees) {
            self.ask_about_other_scores(night);
        } else if night.pairs.iter().any(|pair| pair.here.is_some() && !pair.differs()) {
            self.take_as_here(night);
        } else {
            let alike = self.index.alike(&in_file, &self.claimed);
            if alike.is_empty() {
                self.add_night(night);
            } else {
                self.ask_about_likeness(OverlapDoubt::SameScores, &in_file, &alike);
            }
        }
    }

    /// The night is here: its corrections are taken, and its new games join it.
    fn take_as_here(&mut self, night: &FileNight<'a>) {
        for pair in &night.pairs {
            if let Some(here) = pair.here {
                self.fates.insert(pair.in_file.id(), Fate::Known(here));
            }
        }
    }

    /// None of the night's games is here, though later or earlier ones of that night may be.
    fn add_night(&mut self, night: &FileNight<'a>) {
        let first = night.pairs[0].in_file;
        let same_night = night.key.as_ref().map_or(&[][..], |key| self.index.night(key));
        let neighbour = same_night.iter().find(|here| {
            let is_another_outing = first.is_from_pinpal() || self.claimed.contains(&here.id());
            self.index.counts(**here) && !here.is_in_a_match() && !is_another_outing
        });
        if let Some(&neighbour) = neighbour {
            for pair in &night.pairs {
                self.fates.insert(pair.in_file.id(), Fate::Joins(neighbour));
            }
        } else if self.index.has_others_that_day(first, &self.claimed) {
            let warning = "added beside other games of this bowler's that day: check that they are not the same";
            self.draft.report.warn(place_of(first), warning);
        }
    }

    fn ask_about_other_scores(&mut self, night: &FileNight<'a>) {
        let in_file = night.games_in_file();
        let mut here = night.games_here();
        here.retain(|game| !self.index.is_in_bin(*game));
        let same_night = night.key.as_ref().map_or(&[][..], |key| self.index.night(key));
        let is_left_over = |game: &&GameIn| {
            !self.claimed.contains(&game.id())
                && here.iter().any(|other| other.series.id() == game.series.id())
        };
        let left_over: Vec<_> = same_night.iter().filter(is_left_over).copied().collect();
        here.extend(&left_over);

        if self.ask(OverlapDoubt::OtherScores, &in_file, &here) == OverlapAnswer::Add {
            return self.keep_apart(&in_file);
        }
        for pair in &night.pairs {
            if let Some(here) = pair.here.filter(|here| !self.index.is_in_bin(*here)) {
                self.fates.insert(pair.in_file.id(), Fate::Overwrites(here));
            }
        }
        for game in left_over.into_iter().filter(|game| !game.is_in_a_match()) {
            self.take_out(game);
            self.draft.report.list_removal(place_of(game), game.entry());
        }
    }

    fn ask_about_likeness(
        &mut self,
        doubt: OverlapDoubt,
        in_file: &[GameIn<'a>],
        alike: &[GameIn<'a>],
    ) {
        if self.ask(doubt, in_file, alike) == OverlapAnswer::Add {
            return;
        }
        let mut unmoved = alike.to_vec();
        for &game in in_file {
            let position = unmoved.iter().position(|here| agrees(&game.entry().play, here.entry()));
            let Some(here) = position.map(|position| unmoved.remove(position)) else { continue };
            self.claimed.insert(here.id());
            if here.is_in_a_match() {
                self.fates.insert(game.id(), Fate::Overwrites(here));
            } else {
                self.take_out(here);
                self.fates.insert(game.id(), Fate::MovedFrom(here));
            }
        }
        for game in unmoved.into_iter().filter(|game| !game.is_in_a_match()) {
            self.take_out(game);
            self.draft.report.list_removal(place_of(game), game.entry());
        }
    }

    fn decide_list(&mut self, bowler: &str, list: &[GameIn<'a>]) {
        match undated::judge(list, bowler, self.index) {
            ListVerdict::Here(here) => {
                for (game, &here) in list.iter().zip(here) {
                    self.claimed.insert(here.id());
                    self.fates.insert(game.id(), Fate::Known(here));
                }
                for game in list.iter().skip(here.len()) {
                    self.fates.insert(game.id(), Fate::Continues(here[0].series.origin()));
                }
            }
            ListVerdict::Alike(alike) => {
                self.ask_about_likeness(OverlapDoubt::SharedRun, list, &alike)
            }
            ListVerdict::OtherGames => {}
        }
    }

    fn ask(&mut self, doubt: OverlapDoubt, in_file: &[GameIn], here: &[GameIn]) -> OverlapAnswer {
        let here = NightSummary::of_games(here);
        let in_file = NightSummary::of_games(in_file);
        self.draft.ask(Overlap { doubt, here, in_file })
    }

    fn keep_apart(&mut self, games: &[GameIn]) {
        for game in games {
            self.fates.insert(game.id(), Fate::Apart);
        }
    }

    fn take_out(&mut self, game: GameIn) {
        self.claimed.insert(game.id());
        self.draft.take_out(game.id());
    }

    fn fate_of(&self, game: GameIn) -> Fate<'a> {
        self.fates.get(&game.id()).cloned().unwrap_or(Fate::New)
    }

    /// Carries out the fates of one series of the file.
    fn bring_in(&mut self, series: &'a Series) {
        let mut arrivals = Vec::new();
        for game in games_of(series) {
            match self.fate_of(game) {
                Fate::Known(here) => self.draft.update_game(game, here.id()),
                Fate::Overwrites(here) => self.draft.overwrite_game(game, here.id()),
                Fate::Joins(neighbour) => {
                    self.add_beside(game, neighbour.series.id(), Some(neighbour))
                }
                Fate::New if let Some((home, same_row)) = self.home_of(game) => {
                    self.add_beside(game, home, same_row)
                }
                Fate::MovedFrom(_) | Fate::Continues(_) | Fate::New | Fate::Apart => {
                    arrivals.push(game)
                }
            }
        }
        let is_all_new = arrivals.len() == games_of(series).count();
        if is_all_new && (series.has_begun() || self.index.library.is_draft(series.id())) {
            let seats: Vec<_> = arrivals.iter().map(|game| game.seat).collect();
            self.add_series(series.clone(), &arrivals, &seats);
        } else if !arrivals.is_empty() {
            let (part, seats) = series_with_only(series, &arrivals);
            self.add_series(part, &arrivals, &seats);
        }
    }

    /// The library's series that has other games of the same series in the file, and one of those
    /// on the same row, if there is one.
    fn home_of(&self, game: GameIn<'a>) -> Option<(SeriesId, Option<GameIn<'a>>)> {
        let mut home = None;
        for other in games_of(game.series) {
            let (Fate::Known(here) | Fate::Overwrites(here)) = self.fate_of(other) else {
                continue;
            };
            // An undated list from another file takes no newcomer, and nor does somebody's match.
            let is_closed = here.series.date().is_none() || here.is_in_a_match();
            if self.index.is_in_bin(here) || (is_closed && here.series.id() != game.series.id()) {
                continue;
            }
            if (other.seat.team, other.seat.slot) == (game.seat.team, game.seat.slot) {
                return Some((here.series.id(), Some(here)));
            }
            home = home.or(Some((here.series.id(), None)));
        }
        home
    }

    /// Adds a game to a series that is here. It follows `same_row`, whose bowler may have been
    /// respelt.
    fn add_beside(&mut self, game: GameIn, home: SeriesId, same_row: Option<GameIn>) {
        let row = same_row.unwrap_or(game);
        let team = row.series.team(row.seat.team).name.as_ref();
        let bowler = &row.series.slot(row.seat).name;
        self.draft.series_mut(home).add_entry(team, bowler, game.seat.game, game.entry().clone());
        self.draft.report.count_added_game(game.series, game.seat);
    }

    /// Adds a new series, in which these `games` of the file have these `seats`.
    fn add_series(&mut self, mut series: Series, games: &[GameIn<'a>], seats: &[Seat]) {
        for (&game, &seat) in games.iter().zip(seats) {
            match self.fate_of(game) {
                Fate::MovedFrom(here) => {
                    series.replace_entry(seat, moved_entry(game.entry(), here.entry()));
                    series.fill_details_from(here.series.details());
                    self.draft.report.moved += 1;
                }
                Fate::Continues(origin) => {
                    series.set_origin(origin);
                    self.draft.report.count_added_game(game.series, game.seat);
                }
                _ => self.draft.report.count_added_game(game.series, game.seat),
            }
        }
        self.draft.add_series(series);
    }
}

/// A series with only some of its games, and the seat that each has in it.
fn series_with_only(series: &Series, games: &[GameIn]) -> (Series, Vec<Seat>) {
    let first = games[0].seat;
    let team = Team::without_games(series.team(first.team).name.as_ref(), &series.slot(first).name);
    let mut part = series.clone().with_teams(vec![team]);
    let mut seats = Vec::new();
    // Games that carry on an undated list start their series afresh.
    let skipped = if series.date().is_none() { first.game.index() } else { 0 };
    for game in games {
        let number = GameNumber::from_index(game.seat.game.index().saturating_sub(skipped));
        let team = series.team(game.seat.team).name.as_ref();
        let bowler = &series.slot(game.seat).name;
        seats.push(part.add_entry(team, bowler, number, game.entry().clone()));
    }
    (part, seats)
}
