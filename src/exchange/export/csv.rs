//! pindeck's own CSV: a row for each game.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, Write},
};

use super::Selection;
use crate::{
    rules::Game,
    series::{Play, Seat, Series},
    text::listed,
};

/// Scripts rely on these: add to the end, but never change one.
pub const COLUMNS: [&str; 25] = [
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
];

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula.
fn as_text(cell: &str) -> Cow<'_, str> {
    if cell.starts_with(['=', '+', '-', '@', '\'']) {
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
    fn placed<'a, T: Display + 'a>(items: impl Iterator<Item = (impl Display, &'a T)>) -> String {
        packed(items.map(|(place, item)| format!("frame {place}: {item}")))
    }
    let (entry, details, totals) = (&series[seat], &series.details, series.totals(seat));
    let status = match entry.play {
        Play::Bowled(_) if entry.left => "left",
        Play::Bowled(game) if game.is_finished() => "finished",
        Play::Bowled(_) | Play::Out => "unfinished",
        Play::Total(..) => "total",
        Play::Absent => "absent",
        Play::Vacant => "vacant",
    };
    // A spreadsheet would take a few frames such as `7/ 8` for a date.
    let line = entry.game().map(Game::to_string).map(|line| match line.len() {
        ..12 if line.starts_with(|c: char| c.is_ascii_digit()) => format!("'{line}"),
        _ => text(Some(line)),
    });
    [
        series.id.to_string(),
        text(series.date),
        text(details.event.as_ref()),
        text(details.centre.as_ref()),
        text(details.pattern.as_ref()),
        text(details.lanes.map(|lanes| lanes.label())),
        text(series.teams()[seat.team].name.as_ref()),
        format!("{}{}", char::from(b'A' + (seat.team % 26) as u8), seat.slot + 1),
        text(Some(series.bowler(seat))),
        (seat.game + 1).to_string(),
        text(entry.play.scoring()),
        status.into(),
        totals.scratch.to_string(),
        text(series.book(series.bowler(seat)).average()),
        totals.handicap.to_string(),
        line.unwrap_or_default(),
        text(Some(packed(entry.rotation.iter()))),
        placed(entry.substitutes.iter()),
        placed(entry.balls.iter()),
        text(entry.lanes.map(|lanes| lanes.label())),
        text(entry.joined),
        text(entry.note.as_ref()),
        placed(entry.frame_notes.iter()),
        text(details.note.as_ref()),
        if details.uncounted { "no" } else { "yes" }.into(),
    ]
}

pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for (series, seats) in selected {
        seats.iter().try_for_each(|&seat| csv.write_record(record(series, seat)))?;
    }
    let bytes = csv.into_inner().map_err(|error| error.into_error())?;
    // Without the mark, Excel reads UTF-8 as the local code page.
    if !bytes.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}
