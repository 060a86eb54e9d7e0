//! Bowlers' own spreadsheets, and the pin-level CSV of team scoring apps.

use std::{borrow::Cow, collections::HashMap};

use super::{
    Batch, Calendar, Refusal, TableRow,
    batch::Found,
    dates::is_date,
    fill_down::fill_down,
    headers::{Column, among, words},
    row::{self, RowGames},
    section::{Section, Unusable},
    summaries::Summaries,
};
use crate::{
    rules::{FrameNumber, Place, Shot},
    series::{Bag, Changes, Details, Entry, Notes, Play, Throwers},
    text::{Name, Note, listed},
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

/// Reads every section of a file. One that cannot be used stops no other.
pub fn read(mut sections: Vec<Section>, batch: &mut Batch) -> Result<(), Refusal> {
    let mut first_doubt = None;
    sections.retain_mut(|section| {
        let Err(unusable) = section.settle() else { return true };
        let why = match &unusable {
            Unusable::Standings => "its rows are sums of several games",
            Unusable::Unclear(why) => why,
        };
        first_doubt.get_or_insert(format!("{}: {why}", section.place()));
        match unusable {
            Unusable::Standings => batch.pass_over(section.place(), why),
            Unusable::Unclear(_) => batch.reject(section.place(), why),
        }
        false
    });
    if let Some(doubt) = first_doubt
        && sections.is_empty()
    {
        return Err(Refusal::Unreadable(doubt));
    }
    let dates = sections.iter().flat_map(|section| {
        section.rows.iter().map(|row| (section.table.place(row), section.columns.date(row)))
    });
    let calendar = Calendar::settle(dates, batch.options.date_order)?;
    if let Some(season) = batch.options.season.clone() {
        return super::league::read(&sections, &calendar, &season, batch);
    }
    let nameless =
        sections.iter().filter(|section| !names_bowlers(section) && !section.rows.is_empty());
    for section in nameless.skip(1) {
        let text = format!(
            "these games go to {} too, since no column names a bowler",
            batch.default_bowler()?
        );
        batch.note(section.place(), text);
    }
    sections.iter().try_for_each(|section| read_section(section, &calendar, batch))
}

fn names_bowlers(section: &Section) -> bool {
    section.columns.has(|column| matches!(column, Column::Bowler | Column::Thrower(_)))
}

/// `Vacant`, `Blind` or `Bob (absent)`.
fn is_nobody(bowler: &str) -> bool {
    let bowler = bowler.to_lowercase();
    let last = words(&bowler).into_iter().rfind(|word| word.parse::<u8>().is_err());
    last.is_some_and(|word| among("vacant vacancy blind absent absentee", word))
}

/// The rows that are no sums or headers, with what is written once for several filled in.
pub fn rows_of_games<'a>(
    section: &Section<'a>,
    batch: &mut Batch,
) -> Result<Vec<Cow<'a, TableRow>>, Refusal> {
    let Section { table, columns, .. } = section;
    let unused = section.unused();
    if !unused.is_empty() {
        let more = (unused.len() > 6).then(|| format!(" and {} more", unused.len() - 6));
        let first = listed(unused.iter().take(6), ", ");
        batch.note(
            section.place(),
            format!("columns not used: {first}{}", more.unwrap_or_default()),
        );
    }
    let (mut summaries, mut rows) = (Summaries::default(), Vec::<Cow<_>>::new());
    for row in section.rows {
        if summaries.is_summary(row, columns) {
            batch.pass_over(table.place(row), "a summary row");
        } else if row::numbers_the_throws(row, columns) {
            batch.pass_over(table.place(row), "part of the header");
        } else if is_nobody(columns.cell(row, Column::Bowler)) && batch.options.season.is_none() {
            batch.pass_over(table.place(row), "an absence or a vacancy");
        } else if rows.last().is_some_and(|above| row::totals_up(row, above, columns)) {
            batch.pass_over(table.place(row), "the running totals of the row above");
        } else {
            rows.push(Cow::Borrowed(row));
        }
    }
    for index in fill_down(&mut rows, columns)? {
        let header = section.header.cell(Some(index));
        batch.note(section.place(), format!("a blank under {header} is read as the one above it"));
    }
    Ok(rows)
}

fn read_section(section: &Section, calendar: &Calendar, batch: &mut Batch) -> Result<(), Refusal> {
    let (Section { table, columns, .. }, rows) = (section, rows_of_games(section, batch)?);
    let last_dated = rows.iter().rfind(|row| is_date(&columns.date(row))).map(|row| row.number);
    let mut reader = Reader { section, calendar, last_dated, times: HashMap::new() };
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
    /// For each day and team, the times of day so far: a team app dates each game to the second.
    times: HashMap<String, HashMap<String, usize>>,
}

impl Reader<'_> {
    fn take(&mut self, row: &TableRow, batch: &mut Batch) -> Result<(), Skip> {
        let Section { table, columns, .. } = self.section;
        let cell = |column| columns.cell(row, column);
        let name = |column| Name::new(cell(column));
        let RowGames { plays, faults, mut notes } = row::read(row, columns)?;
        if plays.is_empty() {
            return Err(if faults.is_empty() {
                Skip::Passed("no game in it")
            } else {
                Skip::Bad(faults.join("; "))
            });
        }
        if row.cells.iter().skip(self.section.width()).any(|cell| !cell.trim().is_empty()) {
            return Err(Skip::Bad(
                "it has more cells than the header: is a separator unquoted?".into(),
            ));
        }
        let date = self.calendar.date(&columns.date(row))?;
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
        let bowler = match named {
            Some(name) => name,
            None if names_bowlers(self.section) => {
                let own = batch.default_bowler().map_err(|refusal| refusal.to_string())?;
                notes.push(format!("it names no bowler, and goes to {own}"));
                own
            }
            None => batch.default_bowler().map_err(Skip::Refused)?,
        };
        let [event, centre, pattern, team] =
            [Column::Event, Column::Centre, Column::Pattern, Column::Team].map(name);
        let details = Details { event, centre, pattern, ..Details::default() };
        let by_time = (first_thrower.is_some() && cell(Column::Date).contains(':')).then(|| {
            let outing = format!("{date:?}|{}|{}|{baker}", cell(Column::Event), cell(Column::Team));
            let times = self.times.entry(outing).or_default();
            let next = times.len();
            *times.entry(cell(Column::Date).into()).or_insert(next)
        });
        for (number, play) in plays {
            let thrower = |place| name(Column::Thrower(place));
            let entry = Entry {
                throwers: if baker {
                    baker_order(&bowler, thrower)
                } else {
                    substitutes(play, &bowler, thrower)
                },
                balls: Changes::throughout(name(Column::Ball).map(Bag::of)),
                lanes: cell(Column::Lanes).parse().ok(),
                notes: Notes { game: Note::new(cell(Column::Note)), ..Notes::default() },
                ..play.into()
            };
            let game = number.and_then(|number| number.checked_sub(1)).or(by_time);
            let (details, team, bowler) = (details.clone(), team.clone(), bowler.clone());
            batch
                .add(Found { date, details, team, bowler, number, game, entry })
                .map_err(Skip::Refused)?;
        }
        faults.into_iter().for_each(|fault| batch.reject(table.place(row), fault));
        notes.into_iter().for_each(|note| batch.note(table.place(row), note));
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
