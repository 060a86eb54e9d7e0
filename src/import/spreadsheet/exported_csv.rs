//! Reading back pindeck's own CSV.

use std::{
    collections::{BTreeMap, HashMap},
    error::Error,
    str::FromStr,
};

use csv::StringRecord;

use super::table::{Table, TableRow, whole};
use crate::{
    import::{Batch, Calendar, Refusal, fault::Fault},
    limits,
    present::export::csv::{COLUMNS, UNKNOWN_ORDER, unpacked},
    rules::{Ball, FrameNumber, Game, Place},
    series::{
        Attendance, Away, Bag, Book, Changes, Details, Entry, GameNumber, Notes, Play, Series,
        SeriesId, Slot, SlotId, Start, Team, Throwers, parse_scoring,
    },
    text::Name,
};

const NUMBERS: [&str; 5] = ["game", "score", "average", "joined", "order"];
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

/// `7` is frame 7's first throw, and `7.2` its second.
fn parse_place(text: &str) -> Option<Place> {
    let (frame, ball) = text.split_once('.').unwrap_or((text, "1"));
    Some(Place {
        frame: FrameNumber::new(frame.parse().ok()?)?,
        ball: Ball::numbered(ball.parse().ok()?)?,
    })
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

    fn read<T: FromStr<Err: Error + 'static>>(
        &self,
        column: &'static str,
    ) -> Result<Option<T>, Fault> {
        let number = whole(self.text(column));
        let text = match self.text(column) {
            lanes if column.ends_with("lanes") => lanes.trim_start_matches(char::is_alphabetic),
            text if !NUMBERS.contains(&column) || text.is_empty() => text,
            _ if number.parse::<u16>().is_ok() => &number,
            text => {
                return Err(Fault::Cell(column, Fault::NotAsIn(text.into(), "1, 2 or 3").into()));
            }
        };
        let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
        parsed.map_err(|error: T::Err| Fault::Cell(column, error.into()))
    }

    fn need<T: FromStr<Err: Error + 'static>>(&self, column: &'static str) -> Result<T, Fault> {
        self.read(column)?.ok_or(Fault::Blank(column))
    }

    fn placed<T: FromStr>(&self, column: &'static str) -> Result<Changes<T>, Fault> {
        let one = |item: String| {
            let parts = item.split_once(' ').and_then(|(_, rest)| rest.split_once(": "));
            let parsed = parts.and_then(|(place, text)| parse_place(place).zip(text.parse().ok()));
            parsed.ok_or_else(|| Fault::NotAsIn(item.clone(), "\"frame 7: text\""))
        };
        unpacked(self.text(column)).map(one).collect()
    }

    fn balls(&self) -> Result<Changes<Bag>, Fault> {
        let (strikes, mut spares) = (self.placed::<Name>("balls")?, self.placed("spare_balls")?);
        let bag = |(place, ball): (Place, &Name)| {
            (place, Bag { strike: Some(ball.clone()), spare: spares.remove(place) })
        };
        let mut bags: Changes<Bag> = strikes.iter().map(bag).collect();
        for (place, ball) in spares.iter() {
            bags.insert(place, Bag { strike: None, spare: Some(ball.clone()) });
        }
        Ok(bags)
    }

    fn entry(&self) -> Result<Entry, Fault> {
        let scoring = match self.text("scoring") {
            "" => Default::default(),
            text => parse_scoring(text)?,
        };
        let status = self.text("status").to_lowercase();
        let play = match status.as_str() {
            "absent" => Play::Away(Away::Absent),
            "vacant" => Play::Away(Away::Vacant),
            "total" => Play::Total(self.need("score")?, scoring),
            _ => Play::Bowled(Game::parse(self.text("line"), scoring)?),
        };
        let joined = self.read("joined")?.map(|frame: u8| {
            FrameNumber::new(frame).ok_or(Fault::NotAsIn(frame.to_string(), "a frame from 1 to 10"))
        });
        let joined = joined.transpose()?;
        let order = unpacked(self.text("baker")).filter_map(|name| Name::new(&name)).collect();
        let notes = self.placed::<crate::text::Note>("frame_notes")?;
        let entry = Entry {
            play,
            throwers: if self.text("baker") == UNKNOWN_ORDER {
                Throwers::unknown_baker()
            } else {
                Throwers::new(order, self.placed("substitutes")?)
            },
            attendance: if status == "left" {
                Attendance::WentHome { joined }
            } else {
                Attendance::since(joined)
            },
            balls: self.balls()?,
            lanes: self.read("game_lanes")?,
            pattern: self.read("game_pattern")?,
            notes: Notes {
                game: self.read("note")?,
                frames: notes.iter().map(|(place, note)| (place.frame, note.clone())).collect(),
            },
            source: None,
        };
        match (entry.own_score(), self.read::<u16>("score")?) {
            (Some(scored), Some(stated)) if scored != stated => {
                Err(Fault::WrongScore { scored, stated: stated.to_string() })
            }
            (None, _)
                if status == "finished"
                    && (entry.due().is_some() || entry.first_gap().is_some()) =>
            {
                Err(Fault::Unfinished)
            }
            _ => Ok(entry),
        }
    }
}

/// A series whose rows are being gathered.
struct Gathered {
    series: Series,
    books: Vec<(Name, Book)>,
    /// By the letter of a slot's label, such as `A3`.
    teams: BTreeMap<char, GatheredTeam>,
}

#[derive(Default)]
struct GatheredTeam {
    name: Option<Name>,
    games: usize,
    /// By the number in the label.
    slots: BTreeMap<usize, Slot>,
    /// Where each of those bowled in each game.
    places: BTreeMap<GameNumber, HashMap<usize, usize>>,
}

impl GatheredTeam {
    fn finish(self) -> Team {
        let labels: Vec<_> = self.slots.keys().copied().collect();
        let mut team = Team::new(self.name, self.slots.into_values().collect());
        for (game, places) in self.places {
            let mut order: Vec<SlotId> = team.slot_ids().collect();
            let label = |slot: &SlotId| labels[slot.index()];
            order.sort_by_key(|slot| places.get(&label(slot)).copied().unwrap_or(label(slot)));
            team = team.clone().with_order(game, order).unwrap_or(team);
        }
        team
    }
}

impl Gathered {
    fn start(
        id: SeriesId,
        cells: &Cells,
        calendar: &Calendar,
        batch: &mut Batch,
    ) -> Result<Self, Fault> {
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
        Ok(Gathered { series, books: Vec::new(), teams: BTreeMap::new() })
    }

    fn add(&mut self, cells: &Cells) -> Result<(), Fault> {
        let mut entry = cells.entry()?;
        let name = cells.need::<Name>("bowler")?;
        let game = cells.need::<usize>("game")?;
        limits::NAME.check_letters(name.as_str())?;
        let mut label = cells.text("slot").chars();
        let label = label.next().map(|c| c.to_ascii_uppercase()).zip(label.as_str().parse().ok());
        let (letter, label) = label
            .filter(|&(_, slot)| slot <= MOST_IN_A_SERIES)
            .ok_or(Fault::NotAsIn(cells.text("slot").into(), "the slot A1"))?;
        if !(1..=MOST_IN_A_SERIES).contains(&game) {
            return Err(Fault::NotAsIn(game.to_string(), "a game from 1 to 999"));
        }
        let start = cells.read("average")?.map(Start::Entering);
        let (team_name, place) = (cells.read("team")?, cells.read("order")?);
        self.books.push((name.clone(), Book { start, ..Book::default() }));
        let (slots, games) = self.teams.get(&letter).map_or((1, game), |team| {
            (team.slots.len() + usize::from(!team.slots.contains_key(&label)), team.games.max(game))
        });
        let others = self
            .teams
            .iter()
            .filter(|&(&own, _)| own != letter)
            .map(|(_, team)| team.slots.len() * team.games);
        limits::SERIES.check(others.sum::<usize>() + slots * games)?;
        let team = self
            .teams
            .entry(letter)
            .or_insert_with(|| GatheredTeam { name: team_name, ..Default::default() });
        team.games = games;
        let slot = team
            .slots
            .entry(label)
            .or_insert_with(|| Slot { name: name.clone(), games: Vec::new() });
        let sitting_out = Play::Away(Away::Out);
        slot.games.resize_with(slot.games.len().max(game), || sitting_out.into());
        if slot.games[game - 1].play != sitting_out {
            return Err(Fault::SeatTwice);
        }
        if !slot.name.is(&name) {
            entry.throwers.substitutes_mut().insert(Place::START, name);
        }
        slot.games[game - 1] = entry;
        team.places
            .entry(GameNumber::at(game - 1))
            .or_default()
            .extend(place.map(|place: usize| (label, place)));
        Ok(())
    }

    fn size(&self) -> usize {
        self.teams.values().map(|team| team.slots.len() * team.games).sum()
    }

    fn finish(self) -> Series {
        let teams = self.teams.into_values().map(GatheredTeam::finish).collect();
        self.series.with_teams(teams).with_books(self.books)
    }
}

pub fn read(table: &Table, batch: &mut Batch) -> Result<(), Refusal> {
    let found = table.rows.iter().enumerate().find_map(|(at, row)| Some((at, header(&row.cells)?)));
    let Some((header, columns)) = &found else { return Ok(()) };
    batch.format = "pindeck CSV";
    let rows = || table.rows[header + 1..].iter().map(|row| Cells { columns, row });
    let dates =
        rows().map(|cells| (table.place(cells.row), cells.row.cell(columns.get("date").copied())));
    let calendar = Calendar::settle(dates, batch)?;
    let mut gathered = Vec::<Gathered>::new();
    let mut by_id = HashMap::new();
    // With those that are sat out, which one row can bring hundreds of.
    let mut entries = 0;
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
                return Err(Fault::TwoDates(id));
            }
            let before = gathered[at].size();
            gathered[at].add(&cells).map(|()| entries += gathered[at].size() - before)
        });
        limits::IMPORTED_GAMES.check(by_id.len().max(entries / 2))?;
        if let Err(reason) = outcome {
            batch.skip(table.place(cells.row), 1, reason);
        }
    }
    gathered
        .into_iter()
        .filter(|one| !one.teams.is_empty())
        .try_for_each(|one| batch.add_whole(one.finish()))
}
