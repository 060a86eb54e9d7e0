//! What a reader has found in a file: games gathered into series, and remarks on the rest.

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, civil::Date};

use super::{
    ImportOptions, Preview, Refusal,
    remarks::{Remark, Severity},
    source_key,
};
use crate::{
    limits,
    series::{
        Details, Digest, Entry, GameNumber, Play, Score, Seat, Series, SeriesId, Source, Team,
    },
    store::{KeptReading, write_series},
    text::{Name, clip_to_width},
};

/// An outing with more games or bowlers than these is split into several series.
const GAMES_IN_A_SERIES: usize = 30;
const BOWLERS_IN_A_SERIES: usize = 40;

/// A message quotes this many letters of a name that is too long.
const QUOTED_LETTERS: usize = 20;

/// Everything that has been read from one file.
pub struct Batch {
    /// What the report calls the kind of file, such as `a spreadsheet`.
    pub(super) format: &'static str,
    pub(super) options: ImportOptions,
    pub(super) preview: Preview,
    /// The choices that were made, to keep for the next file with the same headers.
    pub(super) readings: Vec<KeptReading>,
    pub(super) series: Vec<Series>,
    pub(super) remarks: Vec<Remark>,
    /// Whether the file has an id for each game or series, so that equal keys are surely one game.
    pub(super) has_ids: bool,
    pub(super) stand_ins: Vec<StandIn>,
    /// The groups that a season's file puts its bowlers in.
    pub(super) groups: Vec<GroupMember>,
    pub(super) skipped_games: usize,
    game_count: usize,
    /// The size of the games' names and notes. One that several games share counts for each.
    text_bytes: usize,
    /// How many series have been started, which keeps them in the file's order.
    started_series: i64,
    /// How often the stem of each source key has come up.
    stem_counts: HashMap<String, usize>,
    outings: HashMap<OutingKey, GatheredOuting>,
}

/// The score that a season's file gives for an absence or a vacancy.
pub(super) struct StandIn {
    /// The index of its match among the batch's series.
    pub match_index: usize,
    pub bowler: Name,
    pub score: Score,
}

/// A bowler, and the group that they are in, such as women or juniors.
pub(super) struct GroupMember {
    pub bowler: Name,
    pub group: Name,
}

/// One game as a reader finds it.
pub(super) struct FoundGame {
    pub date: Option<Date>,
    pub details: Details,
    pub team: Option<Name>,
    pub bowler: Name,
    /// The game's number, if the file states one.
    pub number: Option<usize>,
    /// Where it goes in its series, counting from 0, if the file shows that.
    pub index_in_series: Option<usize>,
    pub entry: Entry,
}

/// What the games of one outing have in common.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum OutingKey {
    /// The file has its own id for the outing.
    Id(i64),
    /// Each name is its [key](Name::key), which is empty if there is no name.
    Details {
        date: Option<Date>,
        event: String,
        centre: String,
        pattern: String,
        team: String,
        is_baker: bool,
    },
}

impl OutingKey {
    fn from_details(game: &FoundGame) -> OutingKey {
        OutingKey::Details {
            date: game.date,
            event: key_or_empty(game.details.event.as_ref()),
            centre: key_or_empty(game.details.centre.as_ref()),
            pattern: key_or_empty(game.details.pattern.as_ref()),
            team: key_or_empty(game.team.as_ref()),
            is_baker: game.entry.is_baker(),
        }
    }
}

fn key_or_empty(name: Option<&Name>) -> String {
    name.map(Name::key).unwrap_or_default()
}

/// Where the games of one outing have been put so far.
#[derive(Default)]
struct GatheredOuting {
    /// Each bowler is under the key of their name.
    bowlers: HashMap<String, OutingBowler>,
    /// The index of each part among the batch's series.
    series_indices: HashMap<OutingPart, usize>,
}

/// One bowler's share of an outing.
struct OutingBowler {
    /// How many other bowlers had come up before this one.
    arrival_order: usize,
    /// How many of their games have asked for each index in the series, or for none.
    game_counts: HashMap<Option<usize>, usize>,
}

/// One of the series that an outing is split into. Most outings have only one.
#[derive(PartialEq, Eq, Hash)]
struct OutingPart {
    session: usize,
    bowler_block: usize,
}

impl GatheredOuting {
    /// Counts one more game, and returns the part that it goes in and its number there.
    fn assign(&mut self, game: &FoundGame) -> (OutingPart, GameNumber) {
        let newcomer =
            OutingBowler { arrival_order: self.bowlers.len(), game_counts: HashMap::new() };
        let bowler = self.bowlers.entry(game.bowler.key()).or_insert(newcomer);
        let wanted_index = game.index_in_series.filter(|&index| index < GAMES_IN_A_SERIES);
        let game_count = bowler.game_counts.entry(wanted_index).or_default();
        let earlier_games = *game_count;
        *game_count += 1;

        let (session, index) = match wanted_index {
            // A game number that comes up again belongs to a second session that day.
            Some(index) => (earlier_games, index),
            None => (earlier_games / GAMES_IN_A_SERIES, earlier_games % GAMES_IN_A_SERIES),
        };
        let bowler_block = bowler.arrival_order / BOWLERS_IN_A_SERIES;
        (OutingPart { session, bowler_block }, GameNumber::from_index(index))
    }
}

impl Batch {
    pub(super) fn new(options: ImportOptions) -> Batch {
        Batch {
            format: "",
            options,
            preview: Preview::default(),
            readings: Vec::new(),
            series: Vec::new(),
            remarks: Vec::new(),
            has_ids: false,
            stand_ins: Vec::new(),
            groups: Vec::new(),
            skipped_games: 0,
            game_count: 0,
            text_bytes: 0,
            started_series: 0,
            stem_counts: HashMap::new(),
            outings: HashMap::new(),
        }
    }

    /// Reports games that cannot be taken, and adds them to the count of skipped games.
    pub(super) fn report_skipped_games(
        &mut self,
        place: String,
        game_count: usize,
        reason: impl ToString,
    ) {
        self.skipped_games += game_count;
        self.remarks.push(Remark::new(Severity::Loss, place, reason));
    }

    /// Reports something that the user should check.
    pub(super) fn warn(&mut self, place: String, text: impl ToString) {
        self.remarks.push(Remark::new(Severity::Warning, place, text));
    }

    /// Reports something that needs no attention.
    pub(super) fn mention(&mut self, place: String, text: impl ToString) {
        self.remarks.push(Remark::new(Severity::Aside, place, text));
    }

    /// Reports that something is left out because it never was a game.
    pub(super) fn report_non_game(&mut self, place: String, description: &str) {
        self.mention(place, format!("passed over: {description}"));
    }

    /// Returns the bowler of the games for which the file names nobody.
    pub(super) fn default_bowler(&self) -> Result<Name, Refusal> {
        let bowler = self.options.bowler.as_ref().or(self.options.owner.as_ref());
        bowler.cloned().ok_or(Refusal::NoBowler)
    }

    /// Returns the bowler whom the user named for the import, if the file has games of theirs.
    pub(super) fn importer(&self) -> Option<&Name> {
        let importer = self.options.bowler.as_ref()?;
        let has_games =
            self.series.iter().flat_map(Series::bowlers).any(|name| name.is_same_as(importer));
        if has_games { Some(importer) } else { None }
    }

    /// Makes a series that counts as created just after the one before it. It is not yet added.
    pub(super) fn new_series(&mut self, date: Option<Date>, teams: Vec<Team>) -> Series {
        self.started_series += 1;
        let delay = SignedDuration::from_micros(self.started_series);
        let created = self.options.now.checked_add(delay).unwrap_or_default();
        Series::new(SeriesId::default(), created, date, teams)
    }

    /// Adds a whole series that has its id already, such as one that pindeck itself wrote.
    pub(super) fn add_series(&mut self, series: Series) -> Result<(), Refusal> {
        self.has_ids = true;
        let series = series.with_sources(|series, seat| {
            let stem = self.key_stem_of_seat(series, seat);
            self.next_source(stem, series[seat].play)
        });
        let place = format!("series {}", series.id());
        limits::SERIES.check(series.entry_count()).map_err(Refusal::too_large_at(&place))?;
        write_series(&series).map_err(|error| Refusal::Unsavable { place, error })?;
        self.series.push(series);
        limits::IMPORTED_GAMES.check(self.game_count)?;
        Ok(())
    }

    fn key_stem_of_seat(&self, series: &Series, seat: Seat) -> String {
        let bowler = series.bowler(seat);
        match series.fixture() {
            Some(fixture) if self.options.season.is_some() => {
                source_key::stem_in_a_match(fixture.week, series.date(), bowler, seat.game)
            }
            _ => source_key::stem_in_a_series(series.id(), bowler, seat.game),
        }
    }

    /// Counts one more game, and returns its source.
    fn next_source(&mut self, key_stem: String, play: Play) -> Source {
        self.game_count += 1;
        let occurrence = self.stem_counts.entry(key_stem.clone()).or_default();
        *occurrence += 1;
        Source { key: source_key::from_stem(&key_stem, *occurrence), line: play.to_string() }
    }

    /// Checks the length of a game's names and notes, and the total of all the games' so far.
    pub(super) fn check_text_limits(&mut self, game: &FoundGame) -> Result<(), Refusal> {
        let Details { event, centre, pattern, note: series_note, .. } = &game.details;
        let series_names = [event, centre, pattern, &game.team].into_iter().flatten();
        let entry_names = game.entry.throwers.names().chain(game.entry.ball_names());
        for name in series_names.chain([&game.bowler]).chain(entry_names) {
            if let Err(excess) = limits::NAME.check_letters(name.as_str()) {
                let start = clip_to_width(name.as_str(), QUOTED_LETTERS);
                let place = format!("the name that starts {start:?}");
                return Err(Refusal::TooLargeAt { place, excess });
            }
            self.text_bytes += name.as_str().len();
        }
        for note in series_note.iter().chain(&game.entry.notes.game) {
            limits::CELL.check_letters(note.as_str())?;
            self.text_bytes += note.as_str().len();
        }
        limits::IMPORTED_TEXT.check(self.text_bytes)?;
        Ok(())
    }

    /// Adds a game that is known by its bowler, date, event and number.
    pub(super) fn add_game(&mut self, game: FoundGame) -> Result<(), Refusal> {
        let stem = key_stem_of_game(&game, game.details.event.as_ref());
        self.add_game_with_keys(stem, OutingKey::from_details(&game), game)
    }

    /// Adds a game that is known by its bowler, date and number, whatever its event is.
    pub(super) fn add_game_of_any_event(&mut self, game: FoundGame) -> Result<(), Refusal> {
        let stem = key_stem_of_game(&game, None);
        self.add_game_with_keys(stem, OutingKey::from_details(&game), game)
    }

    /// Adds a game to the series of an outing, with a source key that starts with `key_stem`.
    pub(super) fn add_game_with_keys(
        &mut self,
        key_stem: String,
        outing_key: OutingKey,
        mut game: FoundGame,
    ) -> Result<(), Refusal> {
        game.entry.source = Some(self.next_source(key_stem, game.entry.play).into());
        let outing = self.outings.entry(outing_key).or_default();
        let (part, number) = outing.assign(&game);
        let series_index = *outing.series_indices.entry(part).or_insert(self.series.len());
        if series_index == self.series.len() {
            self.start_series_for(&game);
        }
        self.series[series_index].add_entry(game.team.as_ref(), &game.bowler, number, game.entry);
        limits::IMPORTED_GAMES.check(self.game_count)?;
        Ok(())
    }

    /// Adds an empty series that has a game's date, details, team and bowler.
    fn start_series_for(&mut self, game: &FoundGame) {
        let team = Team::without_games(game.team.as_ref(), &game.bowler);
        let series = self.new_series(game.date, vec![team]).with_details(game.details.clone());
        self.series.push(series);
    }

    /// Gives each series without an id one that follows from its games.
    /// The same file imported on two laptops then gives series that count once when they meet.
    pub(super) fn assign_ids(&mut self, file_digest: Digest) {
        let mut taken_ids = HashSet::new();
        for series in &mut self.series {
            if series.id() == SeriesId::default() {
                series.set_origin(if self.has_ids { None } else { Some(file_digest) });
                series.set_id(id_from_games(series));
            }
            while !taken_ids.insert(series.id()) {
                series.take_next_id();
            }
        }
    }
}

fn key_stem_of_game(game: &FoundGame, event: Option<&Name>) -> String {
    let date_or_play = match game.date {
        Some(date) => date.to_string(),
        // Without a date, only the game itself tells one file's games from another's.
        None => game.entry.play.to_string(),
    };
    source_key::stem_in_a_table(&game.bowler, &date_or_play, &key_or_empty(event), game.number)
}

fn id_from_games(series: &Series) -> SeriesId {
    let sources = series.seats().filter_map(|seat| series[seat].source.as_deref());
    let keys_and_lines = sources.flat_map(|source| [source.key.as_str(), source.line.as_str()]);
    SeriesId::derived(keys_and_lines.chain(series.bowlers().map(Name::as_str)))
}
