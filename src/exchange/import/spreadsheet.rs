//! Bowlers' own spreadsheets, and the pin-level CSV of team scoring apps.

use std::collections::HashMap;

use super::{
    Batch, Calendar, Refusal, Table, TableRow,
    batch::Found,
    columns::{Column, Columns, words},
    dates::is_date,
    throws::Throws,
};
use crate::{
    rules::{FrameNumber, Game, Place, Scoring, Shot, Throw},
    series::{Changes, Details, Entry, Play, Score, parse_scoring},
    text::{Name, Note, listed},
};

/// What a summary row is made of, in the place of a bowler or a date.
const SUMMARY_WORDS: [&str; 24] = [
    "total", "totals", "subtotal", "grand", "sum", "average", "averages", "avg", "mean", "summary",
    "overall", "high", "low", "best", "season", "all", "events", "count", "games", "team",
    "series", "game", "summe", "gesamt",
];

/// Why a row gave no game.
enum Skip {
    /// It never was one.
    Passed(&'static str),
    Bad(String),
    Refused(Refusal),
}

impl From<String> for Skip {
    fn from(reason: String) -> Skip {
        Skip::Bad(reason)
    }
}

struct Sheet<'a> {
    table: &'a Table,
    header: &'a TableRow,
    columns: Columns,
    calendar: Calendar,
    /// The last row that has a date.
    last_dated: Option<usize>,
    /// For each day and team, the times of day so far: a team app dates each game to the second.
    times: HashMap<String, HashMap<String, usize>>,
}

pub fn read(
    table: &Table,
    header: usize,
    columns: Columns,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    batch.format = "a spreadsheet";
    let mut section = Some((header, columns));
    while let Some((header, columns)) = section.take() {
        // A header that comes again, perhaps with other columns, starts a new section.
        let rest = table.rows.iter().enumerate().skip(header + 1);
        let mut wordy = rest.filter(|(_, row)| {
            !row.cells.iter().any(|c| c.parse::<u16>().is_ok_and(|n| n > 10) || is_date(c))
        });
        section = wordy.find_map(|(at, row)| {
            Some((
                at,
                Columns::find(&row.cells)
                    .filter(|again| again.count() >= columns.count().min(3))?,
            ))
        });
        let rows =
            &table.rows[header + 1..section.as_ref().map_or(table.rows.len(), |next| next.0)];
        let mut sheet = Sheet::new(table, header, columns, rows, batch)?;
        for row in rows {
            match sheet.take(row, batch) {
                Ok(()) => {}
                Err(Skip::Passed(what)) => batch.pass_over(table.place(row), what),
                Err(Skip::Bad(reason)) => batch.reject(table.place(row), reason),
                Err(Skip::Refused(refusal)) => return Err(refusal),
            }
        }
    }
    Ok(())
}

fn score(text: &str) -> Result<Option<Score>, String> {
    match text
        .strip_suffix(".0")
        .or(text.strip_suffix(".00"))
        .or(text.strip_suffix(",00"))
        .unwrap_or(text)
    {
        "" | "-" | "–" => Ok(None),
        text if ["n/a", "na", "null", "none"].contains(&&*text.to_lowercase()) => Ok(None),
        text => text
            .trim_start_matches('\'')
            .parse()
            .map(Some)
            .map_err(|why| format!("the score {why}")),
    }
}

/// Corrects for headers that mean different things in different sheets.
fn disambiguate(columns: &mut Columns, rows: &[TableRow]) {
    let most = |columns: &Columns, column, test: fn(&str) -> bool| {
        let filled = rows.iter().map(|row| row.cell(columns.get(column))).filter(|c| !c.is_empty());
        filled.clone().filter(|cell| test(cell)).count() * 2 > filled.count()
    };
    let detailed = columns.has_frames() || columns.has_throws();
    if most(columns, Column::Line, |cell| cell.len() <= 3 && cell.parse::<u16>().is_ok()) {
        columns.reassign(Column::Line, None);
    }
    if most(columns, Column::GameNumber, |cell| cell.len() > 9 && cell.parse::<Game>().is_ok()) {
        columns.reassign(Column::GameNumber, Some(Column::Line));
    } else if columns.get(Column::Score).is_none()
        && !detailed
        && most(columns, Column::GameNumber, |cell| cell.parse::<u16>().is_ok_and(|n| n > 30))
    {
        columns.reassign(Column::GameNumber, Some(Column::Score));
    }
    if columns.games().next().is_some() {
        columns.reassign(Column::Score, Some(Column::Series));
    } else if columns.get(Column::Thrower(Place::START)).is_some() {
        columns.reassign(Column::RunningTotal(FrameNumber::TENTH), Some(Column::Score));
    }
}

impl<'a> Sheet<'a> {
    fn new(
        table: &'a Table,
        header: usize,
        mut columns: Columns,
        rows: &[TableRow],
        batch: &mut Batch,
    ) -> Result<Sheet<'a>, Refusal> {
        let header = &table.rows[header];
        let refuse =
            |why: String| Err(Refusal::Unreadable(format!("{}: {why}", table.place(header))));
        if let Some(repeated) = &columns.repeated {
            return refuse(format!("two columns are headed {repeated:?}: rename or remove one"));
        }
        disambiguate(&mut columns, rows);
        let detailed = columns.has_frames() || columns.has_throws();
        if !detailed && columns.has(|column| matches!(column, Column::Frame(_) | Column::Throw(_)))
        {
            return refuse(
                "some frames have a column and others do not: all ten are needed".into(),
            );
        }
        if !detailed
            && !columns.has(|c| matches!(c, Column::Score | Column::Line | Column::Game(_)))
        {
            return Err(super::no_header());
        }
        // A column of dates under a header that says something else.
        if columns.get(Column::Date).is_none() {
            let dated = |&at: &usize| {
                rows.iter()
                    .take(5)
                    .all(|row| row.cell(Some(at)).len() > 5 && is_date(row.cell(Some(at))))
            };
            let found = (0..header.cells.len()).filter(|&at| !columns.uses(at)).find(dated);
            found.into_iter().for_each(|at| columns.assign(Column::Date, at));
        }
        let unused = header
            .cells
            .iter()
            .enumerate()
            .filter(|&(at, cell)| !columns.uses(at) && !cell.trim().is_empty());
        let unused: Vec<_> = unused.map(|(_, cell)| cell.trim()).collect();
        if !unused.is_empty() {
            let more = if unused.len() > 6 {
                format!(" and {} more", unused.len() - 6)
            } else {
                String::new()
            };
            let text = format!("columns not used: {}{more}", listed(unused.iter().take(6), ", "));
            batch.note(table.place(header), text);
        }
        let date = columns.get(Column::Date);
        let calendar = Calendar::settle(
            rows.iter().map(|row| (table.place(row), row.cell(date))),
            batch.options.date_order,
        )?;
        let last_dated = rows.iter().rfind(|row| is_date(row.cell(date))).map(|row| row.number);
        Ok(Sheet { table, header, columns, calendar, last_dated, times: HashMap::new() })
    }

    fn is_summary(&self, row: &TableRow) -> bool {
        let cell = |column| row.cell(self.columns.get(column));
        let says_so = |cell: &str| {
            let cell = cell.to_lowercase();
            let words = words(&cell);
            !words.is_empty() && words.iter().all(|word| SUMMARY_WORDS.contains(word))
        };
        let first = row.cells.iter().find(|cell| !cell.trim().is_empty()).unwrap_or_default();
        let dated = is_date(cell(Column::Date));
        let labelled = [cell(Column::Bowler), cell(Column::Date), cell(Column::GameNumber)];
        labelled.into_iter().any(says_so) || !dated && says_so(first)
    }

    fn take(&mut self, row: &TableRow, batch: &mut Batch) -> Result<(), Skip> {
        let cell = |column| row.cell(self.columns.get(column));
        if self.is_summary(row) {
            return Err(Skip::Passed("a summary row"));
        }
        let mut notes = Vec::new();
        let plays = self.plays(row, &mut notes)?;
        if plays.is_empty() {
            return Err(Skip::Passed("no game in it"));
        }
        if row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(Skip::Bad(
                "it has more cells than the header: is a separator unquoted?".into(),
            ));
        }
        let date = self.calendar.date(cell(Column::Date))?;
        let name = |column| Name::new(cell(column));
        let baker = cell(Column::GameType).eq_ignore_ascii_case("baker");
        let first_thrower = name(Column::Thrower(Place::START));
        let own_name = Name::new(&format!("{} {}", cell(Column::Bowler), cell(Column::Surname)));
        let named = if baker { name(Column::Team) } else { own_name.or(first_thrower.clone()) };
        if date.is_none() && self.last_dated.is_some() {
            let totals_only = plays.iter().all(|(_, play)| matches!(play, Play::Total(..)));
            if totals_only && named.is_none() && Some(row.number) > self.last_dated {
                return Err(Skip::Passed("a last row without a date, taken for a summary"));
            }
            notes.push("it has no date, and is kept without one".into());
        }
        let bowler = match named.map_or_else(|| batch.default_bowler(), Ok) {
            Err(refusal)
                if self.columns.has(|c| matches!(c, Column::Bowler | Column::Thrower(_))) =>
            {
                return Err(Skip::Bad(refusal.to_string()));
            }
            bowler => bowler.map_err(Skip::Refused)?,
        };
        let (event, centre, pattern) =
            (name(Column::Event), name(Column::Centre), name(Column::Pattern));
        let details = Details { event, centre, pattern, ..Details::default() };
        let by_time = first_thrower.filter(|_| cell(Column::Date).contains(':')).map(|_| {
            let outing = format!("{date:?}|{}|{}|{baker}", cell(Column::Event), cell(Column::Team));
            let times = self.times.entry(outing).or_default();
            let next = times.len();
            *times.entry(cell(Column::Date).into()).or_insert(next)
        });
        for (number, play) in plays {
            let mut entry = Entry {
                balls: Changes::throughout(name(Column::Ball)),
                lanes: cell(Column::Lanes).parse().ok(),
                note: Note::new(cell(Column::Note)),
                ..play.into()
            };
            let thrower = |place| name(Column::Thrower(place));
            if baker {
                let frames = FrameNumber::all().map(|frame| thrower(Place::first_in(frame)));
                entry.set_rotation(frames.map(|name| name.unwrap_or(bowler.clone())).collect());
            } else if let Play::Bowled(game) = play {
                for (place, name) in
                    game.shots().map(Shot::place).filter_map(|p| Some((p, thrower(p)?)))
                {
                    if !entry.thrower(place).unwrap_or(&bowler).is(&name) {
                        entry.substitutes.set(place, Some(name));
                    }
                }
            }
            let game = number.and_then(|number| number.checked_sub(1)).or(by_time);
            let (details, team, bowler) = (details.clone(), name(Column::Team), bowler.clone());
            batch
                .add(Found { date, details, team, bowler, number, game, entry })
                .map_err(Skip::Refused)?;
        }
        notes.into_iter().for_each(|note| batch.note(self.table.place(row), note));
        Ok(())
    }

    /// The row's games, each with its number, checked against the row's own totals.
    fn plays(
        &self,
        row: &TableRow,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(Option<usize>, Play)>, String> {
        let cell = |column| row.cell(self.columns.get(column));
        let scoring = match cell(Column::Scoring) {
            "" => Scoring::Standard,
            text => parse_scoring(text)?,
        };
        let mut across = Vec::new();
        for (number, at) in self.columns.games() {
            let text = row.cell(Some(at));
            let play = match score(text) {
                Err(_) if text.len() > 9 => Game::parse(text, scoring)
                    .map(Play::Bowled)
                    .map(Some)
                    .map_err(|e| e.to_string()),
                total => total.map(|total| total.map(|total| Play::Total(total, scoring))),
            };
            across.extend(
                play.map_err(|why| format!("game {number}: {why}"))?
                    .map(|play| (Some(number), play)),
            );
        }
        if !across.is_empty() {
            let pins: i32 = across
                .iter()
                .filter_map(|(_, play)| Entry::from(*play).own_score())
                .map(i32::from)
                .sum();
            let handicap: i32 = cell(Column::Handicap).parse::<i16>().map_or(0, i32::from);
            let fair = [pins, pins + handicap, pins + handicap * across.len() as i32];
            return match cell(Column::Series).parse::<i32>() {
                Ok(stated) if !fair.contains(&stated) => {
                    Err(format!("the games add up to {pins}, but the file says {stated}"))
                }
                _ => Ok(across),
            };
        }
        let number = words(cell(Column::GameNumber)).into_iter().find_map(|word| word.parse().ok());
        let stated = score(cell(Column::Score))?;
        let play = match (self.game(row, scoring, stated, notes)?, stated) {
            (Some(game), Some(stated))
                if ![game.score(), game.min_score()].contains(&stated.get()) =>
            {
                return Err(format!(
                    "the throws score {}, but the file says {stated}",
                    game.min_score()
                ));
            }
            (Some(game), _) => Some(Play::Bowled(game)),
            (None, stated) => stated.map(|stated| Play::Total(stated, scoring)),
        };
        Ok(play.map(|play| (number, play)).into_iter().collect())
    }

    fn game(
        &self,
        row: &TableRow,
        scoring: Scoring,
        stated: Option<Score>,
        notes: &mut Vec<String>,
    ) -> Result<Option<Game>, String> {
        let Some(throws) = Throws::read(row, &self.columns)? else {
            let line = row.cell(self.columns.get(Column::Line)).trim_start_matches('\'');
            let game = Game::parse(line, scoring).map_err(|error| error.to_string())?;
            return Ok(Some(game).filter(|game| !game.is_empty()));
        };
        // A blank is a miss only where the file's own total says so.
        let (game, disagreed) = throws.bowl(scoring, None).or_else(|reason| {
            let with_misses = throws.bowl(scoring, Some(Throw::Miss)).ok();
            with_misses
                .filter(|(game, _)| Some(game.score()) == stated.map(Score::get))
                .ok_or(reason)
        })?;
        if !disagreed.is_empty() {
            let frames = listed(disagreed, ", ");
            notes.push(format!(
                "frame {frames}: the pins disagree with the count, so only the count is kept"
            ));
        }
        Ok(Some(game))
    }
}
