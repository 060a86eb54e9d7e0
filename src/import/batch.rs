//! What a reader has found: games gathered into series, and remarks on the rest.

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, civil::Date};

use super::{
    Options, Preview, Refusal,
    remarks::{Remark, Weight},
    source_key,
};
use crate::{
    limits,
    series::{Details, Digest, Entry, GameNumber, Play, Score, Series, SeriesId, Source, Team},
    store::{KeptReading, write_series},
    text::{Name, clip},
};

/// A day with more games or bowlers than these is split into several series.
const GAMES_IN_A_SERIES: usize = 30;
const BOWLERS_IN_A_SERIES: usize = 40;

pub struct Batch {
    pub format: &'static str,
    pub options: Options,
    pub preview: Preview,
    /// The choices that were made, to keep for the next file with the same headers.
    pub(super) readings: Vec<KeptReading>,
    pub(super) series: Vec<Series>,
    pub(super) remarks: Vec<Remark>,
    /// The source keeps an id for each game or series, so equal keys are surely one game.
    pub(super) has_ids: bool,
    pub(super) stand_ins: Vec<StandIn>,
    /// Each bowler's group, in a season's file.
    pub(super) groups: Vec<(Name, Name)>,
    pub(super) skipped: usize,
    games: usize,
    /// The bytes of names and notes that those have, each counted with every game.
    text: usize,
    /// How many series have been started, which keeps them in the file's order.
    started: i64,
    /// How often each key has come up.
    occurrences: HashMap<String, usize>,
    outings: HashMap<String, Outing>,
}

/// The score that a season's file gives for an absence or a vacancy.
pub(super) struct StandIn {
    /// Its match, among the batch's series.
    pub match_index: usize,
    pub bowler: Name,
    pub score: Score,
}

/// The games that share a date, event, place and team.
#[derive(Default)]
struct Outing {
    /// Each bowler's order of appearance, and how often each of their game numbers was used.
    bowlers: HashMap<String, (usize, HashMap<Option<usize>, usize>)>,
    /// Indices into the batch's series.
    parts: HashMap<(usize, usize), usize>,
}

/// One game as a reader finds it.
pub(super) struct Found {
    pub date: Option<Date>,
    pub details: Details,
    pub team: Option<Name>,
    pub bowler: Name,
    /// The game's number, if the file states one.
    pub number: Option<usize>,
    /// Where it goes in its series, counting from 0, if the file shows that.
    pub game: Option<usize>,
    pub entry: Entry,
}

fn key_of(name: Option<&Name>) -> String {
    name.map(Name::key).unwrap_or_default()
}

impl Batch {
    pub(super) fn new(options: Options) -> Batch {
        let (series, remarks, occurrences, outings) = Default::default();
        Batch {
            format: "",
            options,
            series,
            remarks,
            has_ids: false,
            preview: Preview::default(),
            readings: Vec::new(),
            stand_ins: Vec::new(),
            groups: Vec::new(),
            skipped: 0,
            games: 0,
            text: 0,
            started: 0,
            occurrences,
            outings,
        }
    }

    pub(super) fn skip(&mut self, place: String, games: usize, reason: impl ToString) {
        self.skipped += games;
        self.remarks.push(Remark::new(Weight::Loss, place, reason));
    }

    /// For something that the user should check.
    pub(super) fn note(&mut self, place: String, text: impl ToString) {
        self.remarks.push(Remark::new(Weight::Attention, place, text));
    }

    pub(super) fn mention(&mut self, place: String, text: impl ToString) {
        self.remarks.push(Remark::new(Weight::Aside, place, text));
    }

    /// Skips something that never was a game.
    pub(super) fn pass_over(&mut self, place: String, what: &str) {
        self.mention(place, format!("passed over: {what}"));
    }

    pub(super) fn default_bowler(&self) -> Result<Name, Refusal> {
        self.options.bowler.clone().or(self.options.owner.clone()).ok_or(Refusal::NoBowler)
    }

    pub(super) fn new_series(&mut self, date: Option<Date>, teams: Vec<Team>) -> Series {
        self.started += 1;
        let created = self.options.now.checked_add(SignedDuration::from_micros(self.started));
        Series::new(SeriesId::default(), created.unwrap_or_default(), date, teams)
    }

    /// A source for one more game: `key`, and how often that has come up.
    fn source(&mut self, key: String, play: Play) -> Source {
        self.games += 1;
        let occurrence = self.occurrences.entry(key.clone()).or_default();
        *occurrence += 1;
        Source { key: format!("{key}|{occurrence}"), line: play.to_string() }
    }

    /// Gives each series without an id one that follows from their games.
    /// The same file imported on two laptops then gives series that count once when they meet.
    pub(super) fn finish(mut self, file: Digest) -> Batch {
        let mut ids = HashSet::new();
        for series in &mut self.series {
            if series.id == SeriesId::default() {
                series.origin = (!self.has_ids).then_some(file);
                let sources = series.seats().filter_map(|seat| series[seat].source.as_deref());
                let games = sources.flat_map(|Source { key, line }| [key.as_str(), line]);
                series.id = SeriesId::derived(games.chain(series.bowlers().map(Name::as_str)));
            }
            while !ids.insert(series.id) {
                series.id = SeriesId::derived([series.id.as_str()]);
            }
        }
        self
    }

    /// Takes a series that pindeck itself wrote, with its id.
    pub(super) fn add_whole(&mut self, series: Series) -> Result<(), Refusal> {
        self.has_ids = true;
        let series = series.with_sources(|series, seat| {
            let bowler = series.bowler(seat);
            let key = match &series.fixture {
                Some(fixture) if self.options.season.is_some() => {
                    source_key::stem_in_a_match(fixture.week, series.date, bowler, seat.game)
                }
                _ => source_key::stem_in_a_series(series.id, bowler, seat.game),
            };
            self.source(key, series[seat].play)
        });
        let place = format!("series {}", series.id);
        limits::SERIES.check(series.size()).map_err(Refusal::at(&place))?;
        write_series(&series).map_err(|error| Refusal::Unsavable(place, error))?;
        self.series.push(series);
        Ok(limits::IMPORTED_GAMES.check(self.games)?)
    }

    pub(super) fn importer(&self) -> Option<&Name> {
        let mut bowlers = self.series.iter().flat_map(Series::bowlers);
        self.options.bowler.as_ref().filter(|own| bowlers.any(|name| name.is(own)))
    }

    /// Holds a game's names and notes to the limits.
    pub(super) fn weigh(&mut self, found: &Found) -> Result<(), Refusal> {
        let Details { event, centre, pattern, note, .. } = &found.details;
        let names =
            [event, centre, pattern, &found.team].into_iter().flatten().chain([&found.bowler]);
        for name in names.chain(found.entry.throwers.names()).chain(found.entry.ball_names()) {
            let start = || format!("the name that starts {:?}", clip(name.as_str(), 20));
            limits::NAME
                .check_letters(name.as_str())
                .map_err(|excess| Refusal::TooLargeAt(start(), excess))?;
            self.text += name.as_str().len();
        }
        for note in note.iter().chain(&found.entry.notes.game) {
            limits::CELL.check_letters(note.as_str())?;
            self.text += note.as_str().len();
        }
        Ok(limits::IMPORTED_TEXT.check(self.text)?)
    }

    /// Takes a game that is known by its bowler, date, event and number.
    pub(super) fn add(&mut self, found: Found) -> Result<(), Refusal> {
        let event = key_of(found.details.event.as_ref());
        self.add_under(event, found)
    }

    /// The same, with `event` in its key.
    pub(super) fn add_under(&mut self, event: String, found: Found) -> Result<(), Refusal> {
        // Without a date only the game itself tells one file's games from another's.
        let when = found.date.map_or_else(|| found.entry.play.to_string(), |date| date.to_string());
        let key = source_key::stem_in_a_table(&found.bowler, &when, &event, found.number);
        let Details { event, centre, pattern, .. } = &found.details;
        let names = [event, centre, pattern, &found.team].map(|name| key_of(name.as_ref()));
        let outing = format!("{:?}|{names:?}|{}", found.date, found.entry.is_baker());
        self.add_as(key, outing, found)
    }

    /// Takes a game whose source has its own keys for it and for its series.
    pub(super) fn add_as(
        &mut self,
        key: String,
        outing: String,
        mut found: Found,
    ) -> Result<(), Refusal> {
        found.entry.source = Some(self.source(key, found.entry.play).into());
        let mut gathering = self.outings.remove(&outing).unwrap_or_default();
        let newcomer = gathering.bowlers.len();
        let (order, used) =
            gathering.bowlers.entry(found.bowler.key()).or_insert((newcomer, HashMap::new()));
        let wanted = found.game.filter(|&game| game < GAMES_IN_A_SERIES);
        let times = used.entry(wanted).and_modify(|times| *times += 1).or_default();
        // A game number that comes up again belongs to a second outing that day.
        let (session, game) = match wanted {
            Some(game) => (*times, game),
            None => (*times / GAMES_IN_A_SERIES, *times % GAMES_IN_A_SERIES),
        };
        let at =
            *gathering.parts.entry((session, *order / BOWLERS_IN_A_SERIES)).or_insert_with(|| {
                let mut series = self.new_series(
                    found.date,
                    vec![Team::awaiting(found.team.as_ref(), &found.bowler)],
                );
                series.details = found.details.clone();
                self.series.push(series);
                self.series.len() - 1
            });
        self.outings.insert(outing, gathering);
        self.series[at].gather(
            found.team.as_ref(),
            &found.bowler,
            GameNumber::at(game),
            found.entry,
        );
        Ok(limits::IMPORTED_GAMES.check(self.games)?)
    }
}
