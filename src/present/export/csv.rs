//! pindeck's own CSV: a row for each game.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, Write},
};

use super::Selection;
use crate::{
    present::{Cell, Section},
    rules::{Ball, Game, Place},
    series::{Bag, Play, Seat, Series, Throwers},
    text::{Name, listed},
};

/// Scripts rely on these: add to the end, but never change one.
pub const COLUMNS: [&str; 28] = [
    "series",
    "date",
    "event",
    "centre",
    "pattern",
    "lanes",
    "team",
    "slot",
    "bowler",
    "game",
    "scoring",
    "status",
    "score",
    "average",
    "handicap",
    "line",
    "baker",
    "substitutes",
    "balls",
    "game_lanes",
    "joined",
    "note",
    "frame_notes",
    "series_note",
    "counts",
    "order",
    "spare_balls",
    "game_pattern",
];

/// For a Baker game in which nobody recorded who threw.
pub const UNKNOWN_ORDER: &str = "?";

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula, or from taking a
/// name such as `7-10` or `Mar 3` for a date.
fn as_text(cell: &str) -> Cow<'_, str> {
    const MONTHS: &str = "january february march april may june july august september october november december am pm e";
    let is_a_month = |word: &str| {
        MONTHS.split(' ').any(|month| month == word || word.len() >= 3 && month.starts_with(word))
    };
    let words = cell.to_lowercase();
    let mut words = words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_like_a_figure =
        cell.contains(|c: char| c.is_ascii_digit()) && words.all(is_a_month) && !cell.contains('[');
    if is_like_a_figure || cell.starts_with(['=', '+', '-', '@', '\'']) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

/// Several items in one cell. A `;` inside an item is doubled.
fn packed(items: impl Iterator<Item: Display>) -> String {
    listed(items.map(|item| item.to_string().replace(';', ";;")), " ; ")
}

pub fn unpacked(cell: &str) -> impl Iterator<Item = String> {
    cell.split(" ; ").filter(|item| !item.is_empty()).map(|item| item.replace(";;", ";"))
}

fn record(series: &Series, seat: Seat) -> [String; COLUMNS.len()] {
    fn text(value: Option<impl Display>) -> String {
        value.map(|value| as_text(&value.to_string()).into_owned()).unwrap_or_default()
    }
    let placed = |(Place { frame, ball }, item): (Place, &Name)| match ball {
        Ball::First => format!("frame {frame}: {item}"),
        _ => format!("frame {frame}.{}: {item}", ball.number()),
    };
    let balls = |pick: fn(&Bag) -> &Option<Name>| {
        let changes = series[seat].balls.iter();
        packed(changes.filter_map(|(place, bag)| Some((place, pick(bag).as_ref()?))).map(placed))
    };
    let entry = &series[seat];
    let details = &series.details;
    let totals = series.totals(seat);
    let status = match entry.play {
        Play::Bowled(_) if entry.attendance.went_home() => "left".into(),
        Play::Bowled(_) if totals.is_final() => "finished".into(),
        Play::Bowled(_) => "unfinished".into(),
        Play::Total(..) => "total".into(),
        Play::Away(away) => away.to_string(),
    };
    // A spreadsheet would take a few frames such as `7/ 8` for a date.
    let line = entry.game().map(Game::to_string).map(|line| match line.len() {
        ..12 if line.starts_with(|c: char| c.is_ascii_digit()) => format!("'{line}"),
        _ if line.starts_with('-') => format!("'{line}"),
        _ => line,
    });
    [
        series.id.to_string(),
        listed(series.date, ""),
        text(details.event.as_ref()),
        text(details.centre.as_ref()),
        text(details.pattern.as_ref()),
        text(details.lanes.map(|lanes| lanes.label())),
        text(series.team(seat.team).name.as_ref()),
        format!("{}{}", char::from(b'A' + (seat.team.index() % 26) as u8), seat.slot),
        text(Some(series.bowler(seat))),
        seat.game.to_string(),
        text(entry.play.scoring()),
        status,
        totals.scratch.to_string(),
        listed(series.book(series.bowler(seat)).average(), ""),
        totals.handicap.to_string(),
        line.unwrap_or_default(),
        if entry.throwers == Throwers::unknown_baker() {
            UNKNOWN_ORDER.into()
        } else {
            text(Some(packed(entry.throwers.order().iter())))
        },
        packed(entry.throwers.substitutes().iter().map(placed)),
        balls(|bag| &bag.strike),
        text(entry.lanes.map(|lanes| lanes.label())),
        listed(entry.attendance.joined(), ""),
        text(entry.notes.game.as_ref()),
        packed(entry.notes.frames.iter().map(|(frame, note)| format!("frame {frame}: {note}"))),
        text(details.note.as_ref()),
        if details.uncounted { "no" } else { "yes" }.into(),
        (series.team(seat.team).position(seat.slot, seat.game) + 1).to_string(),
        balls(|bag| &bag.spare),
        text(entry.pattern.as_ref()),
    ]
}

pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for (series, seats) in selected {
        seats.iter().try_for_each(|&seat| csv.write_record(record(series, seat)))?;
    }
    finish(csv, out)
}

/// One table below another, each under its title.
pub fn write_sections(out: &mut dyn Write, sections: &[Section]) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for Section { title, table } in sections {
        csv.write_record([&*as_text(title)])?;
        for row in table.headings().iter().chain(&table.rows) {
            csv.write_record(row.iter().map(field))?;
        }
        csv.write_record(["", ""])?;
    }
    finish(csv, out)
}

pub fn write_table(out: &mut dyn Write, table: &crate::present::Table) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    table
        .headings()
        .iter()
        .chain(&table.rows)
        .try_for_each(|row| csv.write_record(row.iter().map(field)))?;
    finish(csv, out)
}

/// A cell as a spreadsheet should take it: text as text, and a figure as a number.
fn field(cell: &Cell) -> String {
    match *cell {
        Cell::Missing => String::new(),
        Cell::Text(ref text) => as_text(text.trim()).into(),
        Cell::Percent { share, .. } => Cell::Percent { share, is_thin: false }.to_string(),
        Cell::Empty | Cell::Whole(_) | Cell::Decimal(..) => cell.to_string(),
    }
}

fn finish(csv: csv::Writer<Vec<u8>>, out: &mut dyn Write) -> io::Result<()> {
    let bytes = csv.into_inner().map_err(|error| error.into_error())?;
    // Without the mark, Excel reads UTF-8 as the local code page.
    if !bytes.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}
