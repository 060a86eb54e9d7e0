//! PinPal backups, which are SQLite databases.

use std::{
    collections::{HashMap, HashSet},
    fs,
};

use jiff::Timestamp;
use rusqlite::{Connection, Row, limits::Limit as SqliteLimit, types::ValueRef};

use super::{Batch, Refusal, batch::Found, fault::Fault, row::scoring_named, vocabulary::words};
use crate::{
    limits::{self, Excess},
    platform,
    rules::{Ball, Count, FrameNumber, Game, Pins, Rack, Scoring, Throw},
    series::{Bag, Changes, Details, Entry, Lane, Lanes, Notes, Play, Score, SeriesId, Throwers},
    text::{Name, Note},
};

pub const FORMAT: &str = "a PinPal backup";
const MAGIC: &[u8] = b"SQLite format 3\0";

/// PinPal Lite puts a property list before the database.
pub fn database_in(bytes: &[u8]) -> Option<&[u8]> {
    let start = bytes.windows(MAGIC.len()).take(1 << 20).position(|window| window == MAGIC)?;
    Some(&bytes[start..])
}

/// A database with what its write-ahead log adds. SQLite reads a log only from a file, and would
/// change the originals, so this works on copies.
pub fn with_log(database: &[u8], log: &[u8]) -> Result<Vec<u8>, Refusal> {
    let folder = std::env::temp_dir()
        .join(format!("pindeck-{}", SeriesId::random(&mut fastrand::Rng::new())));
    platform::create_private_folder(&folder)?;
    let whole = || {
        fs::write(folder.join("backup"), database)?;
        fs::write(folder.join("backup-wal"), log)?;
        let mut connection = Connection::open(folder.join("backup"))?;
        let pages = |pragma| {
            connection.pragma_query_value(None, pragma, |row| {
                row.get::<_, u32>(0).map(|number| number as usize)
            })
        };
        limits::IMPORTED_FILE.check(pages("page_count")?.saturating_mul(pages("page_size")?))?;
        Ok(connection.serialize("main")?.to_vec())
    };
    let outcome = whole();
    let _ = fs::remove_dir_all(&folder);
    outcome
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        if error.sqlite_error_code() == Some(rusqlite::ErrorCode::TooBig) {
            return Excess(limits::CELL).into();
        }
        Refusal::Database(error)
    }
}

/// A number from a column that may be missing, null, or stored as a real.
fn number(row: &Row, column: &str) -> i64 {
    match row.get_ref(column) {
        Ok(ValueRef::Integer(number)) => number,
        Ok(ValueRef::Real(number)) => number as i64,
        _ => text(row, column).parse().unwrap_or(0),
    }
}

fn text(row: &Row, column: &str) -> String {
    match row.get_ref(column) {
        Ok(ValueRef::Text(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
        _ => String::new(),
    }
}

fn lanes(row: &Row) -> Option<Lanes> {
    Lane::new(number(row, "lane").try_into().ok()?).map(Lanes::single)
}

struct Backup(Connection);

impl Backup {
    fn open(database: &[u8]) -> Result<Backup, Refusal> {
        // A database in memory cannot use a write-ahead log, so read the header as without one.
        let mut bytes = database.to_vec();
        for version in bytes.iter_mut().skip(18).take(2) {
            *version = 1;
        }
        let mut connection = Connection::open_in_memory()?;
        connection.deserialize_read_exact("main", &bytes[..], bytes.len(), true)?;
        connection.set_limit(SqliteLimit::SQLITE_LIMIT_LENGTH, limits::LINE.most as i32)?;
        Ok(Backup(connection))
    }

    /// Whether it is a plain table. A view, or a column that is worked out, could run for ever.
    fn has(&self, table: &str) -> Result<bool, Refusal> {
        let query = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?1 AND rootpage > 0 \
 AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden)";
        Ok(self.0.prepare(query)?.exists([table])?)
    }

    fn rows<T>(&self, table: &'static str, read: impl Fn(&Row) -> T) -> Result<Vec<T>, Refusal> {
        if !self.has(table)? {
            return Err(Refusal::NoTable(table));
        }
        let count: i64 =
            self.0.query_row(&format!("SELECT count(*) FROM \"{table}\""), [], |row| row.get(0))?;
        let rows_a_game = if table == "frame" { 12 } else { 1 };
        limits::IMPORTED_GAMES.check(count as usize / rows_a_game)?;
        let mut query = self.0.prepare(&format!("SELECT * FROM \"{table}\""))?;
        let rows = query.query_map([], |row| Ok(read(row)))?.take(count as usize);
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn names(&self, table: &'static str) -> Result<HashMap<i64, Name>, Refusal> {
        let named = |row: &Row| Some((number(row, "_id"), Name::new(&text(row, "name"))?));
        let rows = if self.has(table)? { self.rows(table, named)? } else { Vec::new() };
        Ok(rows.into_iter().flatten().collect())
    }
}

/// A `frame` row: one rack, of which a game has twelve.
#[derive(Clone, Copy)]
struct RackRow {
    number: i64,
    pins: i64,
    scores: i64,
    flags: i64,
}

impl RackRow {
    /// Each throw that was made: the pins standing after it, and its count.
    fn throws(self) -> impl Iterator<Item = (Pins, Option<Count>)> {
        let (first, both) = (self.scores & 15, self.scores >> 4 & 15);
        let count = |pins: i64| Count::new(pins.try_into().ok()?);
        let throws = [(self.pins, first), (self.pins >> 10, both - first)];
        let made = if self.flags & 1 == 0 { 0 } else { 1 + usize::from(self.flags & 2 != 0) };
        throws
            .into_iter()
            .take(made)
            .map(move |(bits, pins)| (Pins::from_bits_truncate(bits as u16), count(pins)))
    }
}

/// Which to believe where a throw's pins and count disagree.
#[derive(Clone, Copy, PartialEq)]
enum Trust {
    Count,
    Pins,
}

/// The game, and whether any throw's pins and count disagreed. `None` if it cannot happen.
fn bowl(racks: &[RackRow], trust: Trust) -> Option<(Game, bool)> {
    let mut game = Game::default();
    let mut disagreed = false;
    for rack in racks.iter().filter(|rack| rack.flags & 1 == 1) {
        // PinPal lets a frame be skipped and filled in later.
        match rack
            .number
            .checked_add(1)
            .and_then(|number| FrameNumber::new(number.try_into().ok()?))
        {
            Some(frame) => game.skip_to(frame),
            None if game.due()?.place().ball == Ball::First => break,
            None => {}
        }
        if game.due()?.rack() != Rack::Full {
            break;
        }
        for (nth, (standing, count)) in rack.throws().enumerate() {
            // After a correction, flagged throws can lie beyond a rack's or the game's end.
            if game.due().is_none_or(|due| nth > 0 && due.rack() == Rack::Full) {
                break;
            }
            let mut with_pins = game;
            match with_pins.throw(Throw::Left(standing)) {
                Ok(shot) if shot.count() == count => game = with_pins,
                Ok(_) if trust == Trust::Pins => (game, disagreed) = (with_pins, true),
                _ => disagreed = game.throw(Throw::Count(count?)).is_ok().then_some(true)?,
            }
        }
        if game.due().is_none() {
            break;
        }
    }
    Some((game, disagreed))
}

/// What can be kept of a game, checked against PinPal's own score, and what to say about it.
fn play(
    racks: &[RackRow],
    stated: i64,
    finished: bool,
) -> Result<Option<(Play, Option<String>)>, Fault> {
    let readings = [Trust::Count, Trust::Pins].map(|trust| Some((bowl(racks, trust)?, trust)));
    let fits = |game: &Game| match game.is_finished() {
        true => i64::from(game.score()) == stated,
        false => !finished && (stated == 0 || !game.is_empty()),
    };
    match readings.into_iter().flatten().find(|((game, _), _)| fits(game)) {
        Some(((game, _), _)) if game.is_empty() => Ok(None),
        Some(((game, disagreed), trust)) => {
            let kept = if trust == Trust::Count { "counts" } else { "pins" };
            let note =
                disagreed.then(|| format!("some pins and counts disagree: the {kept} are kept"));
            Ok(Some((Play::Bowled(game), note)))
        }
        None => {
            let total: Score = stated.to_string().parse().map_err(Fault::Score)?;
            if !finished && racks.iter().any(|rack| rack.flags & 1 == 1) {
                return Err(Fault::Unfinished);
            }
            let note =
                format!("its throws do not give PinPal's score, so only that is kept: {total}");
            Ok(Some((Play::Total(total, Scoring::Standard), Some(note))))
        }
    }
}

/// Nothing but its name says that a league is no-tap or Baker.
#[derive(Clone, Copy, Default, PartialEq)]
struct LeagueFormat {
    scoring: Scoring,
    is_baker: bool,
}

impl LeagueFormat {
    fn named(league: &Name) -> LeagueFormat {
        let scoring =
            scoring_named(league.as_str()).filter(|scoring| matches!(scoring, Scoring::NoTap(_)));
        let name = league.key();
        let words = words(&name);
        // `Baker's Dozen` is only a name.
        let is_baker =
            words.contains(&"baker") && !words.windows(2).any(|two| two == ["baker", "s"]);
        LeagueFormat { scoring: scoring.unwrap_or_default(), is_baker }
    }

    /// PinPal keeps a no-tap strike as a real one.
    fn apply(self, entry: &mut Entry) {
        entry.play = entry.play.labelled(self.scoring);
        if self.is_baker {
            entry.throwers = Throwers::unknown_baker();
        }
    }
}

pub fn read(database: &[u8], batch: &mut Batch) -> Result<(), Refusal> {
    batch.format = FORMAT;
    batch.has_ids = true;
    let backup = Backup::open(database)?;
    let leagues = backup.names("league")?;
    let houses = backup.names("house")?;
    let patterns = backup.names("pattern")?;
    let balls = backup.names("ball")?;
    let named =
        |names: &HashMap<i64, Name>, row: &Row, column| names.get(&number(row, column)).cloned();
    let weeks = backup.rows("week", |row| {
        let details = Details {
            event: named(&leagues, row, "leagueFk"),
            centre: named(&houses, row, "houseFk"),
            pattern: named(&patterns, row, "patternFk"),
            lanes: lanes(row),
            note: Note::new(&text(row, "notes")),
            uncounted: false,
        };
        (number(row, "_id"), (number(row, "date"), details, named(&balls, row, "ballFk")))
    })?;
    let mut weeks: HashMap<_, _> = weeks.into_iter().collect();
    let mut racks = HashMap::<i64, Vec<RackRow>>::new();
    for (game, rack) in backup.rows("frame", |row| {
        let [game, number, pins, scores, flags] =
            ["gameFk", "frameNum", "pins", "scores", "flags"].map(|column| number(row, column));
        (game, RackRow { number, pins, scores, flags })
    })? {
        racks.entry(game).or_default().push(rack);
    }
    let mut games = backup.rows("game", |row| {
        let notes = Notes { game: Note::new(&text(row, "notes")), ..Notes::default() };
        let entry = Entry { lanes: lanes(row), notes, ..Entry::default() };
        let numbers = ["_id", "weekFk", "score", "flags"].map(|column| number(row, column));
        (numbers, [named(&balls, row, "ballFk"), named(&patterns, row, "patternFk")], entry)
    })?;
    games.sort_by_key(|&([id, week, ..], ..)| (weeks.get(&week).map(|week| week.0), week, id));

    // A week has the pattern that all its games have, or else its own.
    let mut patterns_of = HashMap::<i64, Vec<_>>::new();
    for ([_, week, ..], [_, pattern], _) in &games {
        patterns_of.entry(*week).or_default().push(pattern.clone());
    }
    for (week, mut patterns) in patterns_of {
        patterns.dedup();
        if let (Some((_, details, _)), [Some(only)]) = (weeks.get_mut(&week), &patterns[..]) {
            details.pattern = Some(only.clone());
        }
    }

    let bowler = batch.default_bowler()?;
    let no_week = Default::default();
    let (mut explained, mut so_far) = (HashSet::new(), HashMap::<i64, usize>::new());
    for ([id, week, score, flags], [ball, pattern], mut entry) in games {
        let (stamp, details, week_ball) = weeks.get(&week).unwrap_or(&no_week);
        // Seconds or milliseconds: 1e11 is the year 1973 in one and 5138 in the other.
        let second = if stamp.unsigned_abs() > 100_000_000_000 { stamp / 1000 } else { *stamp };
        let instant =
            Timestamp::from_second(second).ok().filter(|&instant| instant > Timestamp::UNIX_EPOCH);
        let date = instant.map(|instant| batch.options.zone.to_datetime(instant).date());
        let place =
            format!("game {id}{}", date.map(|date| format!(" of {date}")).unwrap_or_default());
        let mut racks = racks.remove(&id).unwrap_or_default();
        racks.sort_by_key(|rack| rack.number);
        match play(&racks, score, flags & 1 == 1) {
            Err(reason) => batch.skip(place, 1, reason),
            Ok(None) => batch.pass_over(place, "never begun"),
            Ok(Some((play, note))) => {
                if let Some(note) = note {
                    batch.note(place.clone(), note);
                }
                entry.play = play;
                entry.balls = Changes::throughout(ball.or(week_ball.clone()).map(Bag::of));
                let format = details.event.as_ref().map(LeagueFormat::named).unwrap_or_default();
                format.apply(&mut entry);
                if matches!((play, entry.play), (Play::Bowled(_), Play::Total(..))) {
                    batch.note(
                        place,
                        "its throws would score otherwise as no-tap, so only its score is kept",
                    );
                }
                if let Some(league) = &details.event
                    && format != LeagueFormat::default()
                    && explained.insert(league.key())
                {
                    let kind =
                        if format.is_baker { "Baker".into() } else { format.scoring.to_string() };
                    batch.note(
                        league.to_string(),
                        format!(
                            "taken for {kind} by its name, and kept out of the usual statistics"
                        ),
                    );
                }
                entry.pattern = pattern.filter(|own| details.pattern.as_ref() != Some(own));
                let details = details.clone();
                let game = Some(*so_far.entry(week).and_modify(|games| *games += 1).or_default());
                let found = Found {
                    date,
                    details,
                    team: None,
                    bowler: bowler.clone(),
                    number: None,
                    game,
                    entry,
                };
                batch.weigh(&found)?;
                batch.add_as(format!("pinpal|{second}|{id}"), week.to_string(), found)?;
            }
        }
    }
    Ok(())
}
