//! Bowlers' own spreadsheets, and the pin-level CSV of team scoring apps.

use std::{borrow::Cow, collections::HashMap};

use super::{
    Batch, Calendar, Refusal, TableRow,
    batch::Found,
    dates::is_date,
    fill_down::{fill_down, unmerged},
    headers::Role,
    row::{self, RowGames, Unmarked},
    section::Section,
    summaries::Summaries,
    vocabulary::{KNOWN, words},
};
use crate::{
    rules::{FrameNumber, Place, Shot},
    series::{Bag, Changes, Details, Entry, Notes, Play, Throwers},
    text::{Name, Note, searchable},
};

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

/// `Vacant`, `Blind` or `Bob (absent)`.
fn is_nobody(bowler: &str) -> bool {
    let bowler = searchable(bowler);
    words(&bowler)
        .into_iter()
        .rfind(|word| word.parse::<u8>().is_err())
        .is_some_and(|word| KNOWN.nobody.has(word))
}

/// The rows that are no sums or headers, with what is written once for several filled in.
pub fn rows_of_games<'a>(
    section: &Section<'a>,
    batch: &mut Batch,
) -> Result<Vec<Cow<'a, TableRow>>, Refusal> {
    let Section { table, reading, .. } = section;
    let mut summaries = Summaries::default();
    let mut rows = Vec::<Cow<_>>::new();
    for row in unmerged(section)? {
        if summaries.is_summary(&row, section) {
            batch.pass_over(table.place(&row), "a summary row");
        } else if row::numbers_the_throws(&row, reading) {
            batch.pass_over(table.place(&row), "part of the header");
        } else if rows.last().is_some_and(|above| row::totals_up(&row, above, reading)) {
            batch.pass_over(table.place(&row), "the running totals of the row above");
        } else {
            rows.push(row);
        }
    }
    for column in fill_down(&mut rows, section)? {
        batch.note(
            section.place(),
            format!("a blank under {} is read as the one above it", section.heading(column)),
        );
    }
    Ok(rows)
}

pub fn read(section: &Section, calendar: &Calendar, batch: &mut Batch) -> Result<(), Refusal> {
    let (Section { table, reading, .. }, rows) = (section, rows_of_games(section, batch)?);
    let last_dated = rows.iter().rfind(|row| is_date(&section.date(row))).map(|row| row.number);
    let unmarked = Unmarked::among(
        rows.iter().map(|row| reading.cell(row, Role::Present)).filter(|cell| !cell.is_empty()),
    );
    let mut reader = Reader { section, calendar, last_dated, unmarked, times: HashMap::new() };
    for row in &rows {
        match reader.take(row, batch) {
            Ok(()) => {}
            Err(Skip::Passed(what)) => batch.pass_over(table.place(row), what),
            Err(Skip::Bad(reason)) => batch.reject(table.place(row), reason),
            Err(Skip::Refused(refusal)) => return Err(refusal),
        }
    }
    Ok(())
}

struct Reader<'a> {
    section: &'a Section<'a>,
    calendar: &'a Calendar,
    /// The last row that has a date.
    last_dated: Option<usize>,
    unmarked: Unmarked,
    /// For each day and team, the times of day so far: a team app dates each game to the second.
    times: HashMap<String, HashMap<String, usize>>,
}

impl Reader<'_> {
    fn take(&mut self, row: &TableRow, batch: &mut Batch) -> Result<(), Skip> {
        let Section { table, reading, .. } = self.section;
        let cell = |role| reading.cell(row, role);
        let name = |role| Name::new(cell(role));
        if is_nobody(cell(Role::Bowler)) || row::is_absent(row, reading, None, self.unmarked)? {
            return Err(Skip::Passed("an absence or a vacancy"));
        }
        let RowGames { plays, faults, mut notes } = row::read(row, reading)?;
        if plays.is_empty() {
            for note in notes {
                batch.note(table.place(row), note);
            }
            return Err(if faults.is_empty() {
                Skip::Passed("no game in it")
            } else {
                Skip::Bad(faults.join("; "))
            });
        }
        if row.cells.iter().skip(reading.roles().len()).any(|cell| !cell.trim().is_empty()) {
            return Err(Skip::Bad(
                "it has more cells than the header: is a separator unquoted?".into(),
            ));
        }
        let date = self.calendar.date(&self.section.date(row))?;
        let baker = cell(Role::GameType).eq_ignore_ascii_case("baker");
        let first_thrower = name(Role::Thrower(Place::START));
        let own_name = Name::new(&format!("{} {}", cell(Role::Bowler), cell(Role::Surname)));
        let named = if baker { name(Role::Team) } else { own_name.or(first_thrower.clone()) };
        if date.is_none() && self.last_dated.is_some() {
            let totals_only = plays.iter().all(|(_, play)| matches!(play, Play::Total(..)));
            if totals_only && named.is_none() && Some(row.number) > self.last_dated {
                return Err(Skip::Passed("a last row without a date, taken for a summary"));
            }
            notes.push("it has no date, and is kept without one".into());
        }
        let bowler = match named {
            Some(name) => name,
            None if reading.names_bowlers() => {
                let own = batch.default_bowler().map_err(|refusal| refusal.to_string())?;
                notes.push(format!("it names no bowler, and goes to {own}"));
                own
            }
            None => batch.default_bowler().map_err(Skip::Refused)?,
        };
        let [event, centre, pattern, team] =
            [Role::Event, Role::Centre, Role::Pattern, Role::Team].map(name);
        let details = Details { event, centre, pattern, ..Details::default() };
        let by_time = (first_thrower.is_some() && cell(Role::Date).contains(':')).then(|| {
            let outing = format!("{date:?}|{}|{}|{baker}", cell(Role::Event), cell(Role::Team));
            let times = self.times.entry(outing).or_default();
            let next = times.len();
            *times.entry(cell(Role::Date).into()).or_insert(next)
        });
        let lanes = cell(Role::Lanes).parse().ok();
        notes.extend(
            (lanes.is_none() && !cell(Role::Lanes).is_empty())
                .then(|| format!("{:?} is not a lane, and is left out", cell(Role::Lanes))),
        );
        for (number, play) in plays {
            let thrower = |place| name(Role::Thrower(place));
            let entry = Entry {
                throwers: if baker {
                    baker_order(&bowler, thrower)
                } else {
                    substitutes(play, &bowler, thrower)
                },
                balls: Changes::throughout(name(Role::Ball).map(Bag::of)),
                lanes,
                notes: Notes { game: Note::new(cell(Role::Note)), ..Notes::default() },
                ..play.into()
            };
            let game = number.and_then(|number| number.checked_sub(1)).or(by_time);
            let (details, team, bowler) = (details.clone(), team.clone(), bowler.clone());
            batch
                .add(Found { date, details, team, bowler, number, game, entry })
                .map_err(Skip::Refused)?;
        }
        for fault in faults {
            batch.reject(table.place(row), fault);
        }
        for note in notes {
            batch.note(table.place(row), note);
        }
        Ok(())
    }
}

/// From the name beside each frame's first throw.
fn baker_order(team: &Name, thrower: impl Fn(Place) -> Option<Name>) -> Throwers {
    let mut frames = FrameNumber::all().map(Place::first_in).map(thrower);
    Throwers::baker_from_frames(&std::array::from_fn(|_| {
        frames.next().flatten().unwrap_or(team.clone())
    }))
}

/// From the name beside each throw.
fn substitutes(play: Play, bowler: &Name, thrower: impl Fn(Place) -> Option<Name>) -> Throwers {
    let mut substitutes = Changes::default();
    if let Play::Bowled(game) = play {
        for place in game.shots().map(Shot::place) {
            if let Some(name) =
                thrower(place).filter(|name| !substitutes.last().unwrap_or(bowler).is(name))
            {
                substitutes.insert(place, name);
            }
        }
    }
    Throwers::One { substitutes }
}
