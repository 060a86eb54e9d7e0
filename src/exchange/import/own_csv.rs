//! Reading back pindeck's own CSV.

use std::{collections::HashMap, fmt::Display, str::FromStr};

use csv::StringRecord;

use super::{Batch, Calendar, Refusal, Table, TableRow, table::whole};
use crate::{
    exchange::export::csv::{COLUMNS, unpacked},
    rules::{FrameNumber, Game, Place},
    series::{
        Book, Details, Entry, Play, Series, SeriesId, Slot, Spot, Start, Team, parse_scoring,
    },
    text::Name,
};

const NUMBERS: [&str; 3] = ["game", "score", "average"];
/// More than any outing has, and few enough that a wrong number cannot exhaust memory.
const MOST_IN_A_SERIES: usize = 999;

/// Where each of our columns is, if this is our header.
pub fn header(cells: &StringRecord) -> Option<HashMap<&'static str, usize>> {
    let plain = |cell: &str| cell.trim().to_lowercase().replace([' ', '-'], "_");
    let found = |name| Some((name, cells.iter().position(|cell| plain(cell) == name)?));
    let columns: HashMap<_, _> = COLUMNS.into_iter().filter_map(found).collect();
    let needed = ["series", "slot", "bowler", "game", "status", "score", "line"];
    needed.iter().all(|name| columns.contains_key(name)).then_some(columns)
}

struct Cells<'a> {
    columns: &'a HashMap<&'static str, usize>,
    row: &'a TableRow,
}

impl Cells<'_> {
    fn text(&self, column: &str) -> &str {
        let cell = self.row.cell(self.columns.get(column).copied());
        cell.strip_prefix('\'').unwrap_or(cell)
    }

    fn read<T: FromStr<Err: Display>>(&self, column: &str) -> Result<Option<T>, String> {
        let number = whole(self.text(column));
        let text = match self.text(column) {
            lanes if column.ends_with("lanes") => lanes.trim_start_matches(char::is_alphabetic),
            text if !NUMBERS.contains(&column) || text.is_empty() => text,
            _ if number.parse::<u16>().is_ok() => &number,
            text => return Err(format!("{column}: {text:?} is not a whole number")),
        };
        let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
        parsed.map_err(|error| format!("{column}: {error}"))
    }

    fn need<T: FromStr<Err: Display>>(&self, column: &str) -> Result<T, String> {
        self.read(column)?.ok_or_else(|| format!("{column} is blank"))
    }

    fn placed<T: FromStr>(&self, column: &str) -> Result<Vec<(Spot, T)>, String> {
        let one = |item: String| {
            let parts = item.split_once(' ').and_then(|(_, rest)| rest.split_once(": "));
            let parsed = parts.and_then(|(spot, text)| spot.parse().ok().zip(text.parse().ok()));
            parsed.ok_or_else(|| format!("{column}: {item:?} is not as in \"frame 7: text\""))
        };
        unpacked(self.text(column)).map(one).collect()
    }

    fn entry(&self) -> Result<Entry, String> {
        let scoring = match self.text("scoring") {
            "" => Default::default(),
            text => parse_scoring(text)?,
        };
        let status = self.text("status").to_lowercase();
        let play = match status.as_str() {
            "absent" => Play::Absent,
            "vacant" => Play::Vacant,
            "total" => Play::Total(self.need("score")?, scoring),
            _ => Play::Bowled(Game::parse(self.text("line"), scoring).map_err(|e| e.to_string())?),
        };
        let entry = Entry {
            play,
            rotation: unpacked(self.text("baker")).filter_map(|name| Name::new(&name)).collect(),
            substitutes: self.placed("substitutes")?.into_iter().collect(),
            balls: self.placed("balls")?.into_iter().collect(),
            lanes: self.read("game_lanes")?,
            joined: self.read::<Spot>("joined")?.map(|Spot(Place { frame, .. })| frame),
            left: status == "left",
            note: self.read("note")?,
            frame_notes: (self.placed("frame_notes")?.into_iter())
                .map(|(Spot(place), note)| -> (FrameNumber, _) { (place.frame, note) })
                .collect(),
            source: None,
        };
        match (entry.own_score(), self.read::<u16>("score")?) {
            (Some(scored), Some(stated)) if scored != stated => {
                Err(format!("the line scores {scored}, but the file says {stated}"))
            }
            (None, _) if status == "finished" => Err("the line is not a finished game".into()),
            _ => Ok(entry),
        }
    }
}

/// A series whose rows are being gathered: its slots by their label, such as `A3`.
struct Gathered {
    series: Series,
    slots: Vec<((char, usize), Option<Name>, Slot)>,
}

impl Gathered {
    fn start(
        id: SeriesId,
        cells: &Cells,
        calendar: &Calendar,
        batch: &mut Batch,
    ) -> Result<Self, String> {
        let mut series = batch.new_series(calendar.date(cells.text("date"))?, Vec::new());
        series.id = id;
        series.details = Details {
            event: cells.read("event")?,
            centre: cells.read("centre")?,
            pattern: cells.read("pattern")?,
            lanes: cells.read("lanes")?,
            note: cells.read("series_note")?,
            uncounted: matches!(&*cells.text("counts").to_lowercase(), "no" | "false"),
        };
        Ok(Gathered { series, slots: Vec::new() })
    }

    fn add(&mut self, cells: &Cells) -> Result<(), String> {
        let (entry, name, game) =
            (cells.entry()?, cells.need::<Name>("bowler")?, cells.need::<usize>("game")?);
        let mut label = cells.text("slot").chars();
        let label = label.next().map(|c| c.to_ascii_uppercase()).zip(label.as_str().parse().ok());
        let label =
            label.filter(|&(_, slot)| slot <= MOST_IN_A_SERIES).ok_or("slot is not as in A1")?;
        if !(1..=MOST_IN_A_SERIES).contains(&game) {
            return Err(format!("game {game} is not from 1 to {MOST_IN_A_SERIES}"));
        }
        if let Some(average) = cells.read("average")? {
            self.series
                .set_book(&name, Book { start: Some(Start::Entering(average)), ..Book::default() });
        }
        let team = cells.read("team")?;
        let at = self.slots.binary_search_by_key(&label, |slot| slot.0).unwrap_or_else(|at| {
            self.slots.insert(at, (label, team, Slot { name: name.clone(), games: Vec::new() }));
            at
        });
        let slot = &mut self.slots[at].2;
        slot.games.resize_with(slot.games.len().max(game), || Play::Out.into());
        if slot.games[game - 1].play != Play::Out {
            return Err("an earlier row has the same series, slot and game".into());
        }
        slot.games[game - 1] = entry;
        if !slot.name.is(&name) {
            slot.games[game - 1].substitutes.set(Place::START, Some(name));
        }
        Ok(())
    }

    fn finish(self) -> Series {
        let teams = self.slots.chunk_by(|a, b| a.0.0 == b.0.0).map(|slots| {
            Team::new(slots[0].1.clone(), slots.iter().map(|(.., slot)| slot.clone()).collect())
        });
        self.series.with_teams(teams.collect())
    }
}

pub fn read(
    table: &Table,
    header: usize,
    columns: &HashMap<&'static str, usize>,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    let rows = || table.rows[header + 1..].iter().map(|row| Cells { columns, row });
    let dates =
        rows().map(|cells| (table.place(cells.row), cells.row.cell(columns.get("date").copied())));
    let calendar = Calendar::settle(dates, batch.options.date_order)?;
    let (mut gathered, mut by_id) = (Vec::<Gathered>::new(), HashMap::new());
    for cells in rows().filter(|cells| self::header(&cells.row.cells).is_none()) {
        if cells.text("status").is_empty() && cells.text("line").is_empty() {
            batch.pass_over(table.place(cells.row), "not a game");
            continue;
        }
        let outcome = cells.need("series").and_then(|id| {
            if !by_id.contains_key(&id) {
                gathered.push(Gathered::start(id, &cells, &calendar, batch)?);
            }
            let at = *by_id.entry(id).or_insert(gathered.len() - 1);
            if gathered[at].series.date != calendar.date(cells.text("date"))? {
                return Err(format!(
                    "an earlier row gives series {id} another date: change one id"
                ));
            }
            gathered[at].add(&cells)
        });
        if let Err(reason) = outcome {
            batch.reject(table.place(cells.row), reason);
        }
    }
    gathered
        .into_iter()
        .filter(|one| !one.slots.is_empty())
        .try_for_each(|one| batch.add_whole(one.finish()))
}
