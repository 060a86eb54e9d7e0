//! pindeck's own CSV: a row for each game.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, Write},
};

use super::selection::Selection;
use crate::{
    present::{Cell, Table, TitledTable},
    rules::{Ball, Game, Place},
    series::{Bag, Play, Seat, Series, Throwers},
    text::{Name, join, or_blank},
};

/// The headings of the columns. Scripts rely on these: add to the end, but never change one.
pub const COLUMNS: [&str; 29] = [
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
    "boards",
];

/// Stands in the `baker` column for a Baker game in which nobody recorded who threw.
pub const UNKNOWN_ORDER: &str = "?";

/// The words that a spreadsheet accepts within a date, a time or a number such as `1e5`.
const WORDS_IN_FIGURES: &str =
    "january february march april may june july august september october november december am pm e";
const SHORTEST_MONTH_ABBREVIATION: usize = 3;
/// A line of marks that is at least this long is not taken for a date.
const SHORTEST_SAFE_LINE: usize = 12;
const LETTERS_IN_ALPHABET: usize = 26;

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula, or from taking a
/// name such as `7-10` or `Mar 3` for a date.
fn escape_text(cell: &str) -> Cow<'_, str> {
    if looks_like_a_figure(cell) || cell.starts_with(['=', '+', '-', '@', '\'']) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

/// Whether a spreadsheet might read a cell as a date, a time or a number.
fn looks_like_a_figure(cell: &str) -> bool {
    let lowercase = cell.to_lowercase();
    let mut words = lowercase.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    cell.contains(|c: char| c.is_ascii_digit())
        && words.all(can_be_in_a_figure)
        && !cell.contains('[')
}

fn can_be_in_a_figure(word: &str) -> bool {
    let can_be_abbreviation = word.len() >= SHORTEST_MONTH_ABBREVIATION;
    WORDS_IN_FIGURES
        .split(' ')
        .any(|known| if can_be_abbreviation { known.starts_with(word) } else { known == word })
}

/// Joins several items into one cell. A `;` inside an item is doubled.
fn pack_items(items: impl Iterator<Item: Display>) -> String {
    join(items.map(|item| item.to_string().replace(';', ";;")), " ; ")
}

/// Splits a cell into the items that were packed into it.
pub fn unpack_items(cell: &str) -> impl Iterator<Item = String> {
    cell.split(" ; ").filter(|item| !item.is_empty()).map(|item| item.replace(";;", ";"))
}

/// Writes a value so that a spreadsheet takes it as text. The field is empty if there is none.
fn text_field(value: Option<impl Display>) -> String {
    value.map(|value| escape_text(&value.to_string()).into_owned()).unwrap_or_default()
}

/// Writes the throw from which a substitute, a ball or a line is used, as in `frame 4.2: Bo`.
fn describe_change(Place { frame, ball }: Place, value: impl Display) -> String {
    match ball {
        Ball::First => format!("frame {frame}: {value}"),
        _ => format!("frame {frame}.{}: {value}", ball.number()),
    }
}

/// Lists the changes in a game of the ball that `pick_ball` takes from the bag.
fn balls_field(series: &Series, seat: Seat, pick_ball: fn(&Bag) -> &Option<Name>) -> String {
    let changes = series[seat].balls.iter();
    pack_items(
        changes.filter_map(|(place, bag)| Some(describe_change(place, pick_ball(bag).as_ref()?))),
    )
}

/// Lists the lines that were noted in a game. Those that were carried into it are added if they come
/// from a game that is not among the `exported`.
fn boards_field(series: &Series, seat: Seat, exported: &[Seat]) -> String {
    let mut earlier_games = series.row(seat).take_while(|earlier| earlier.game < seat.game);
    if earlier_games.any(|game| !series[game].lines.is_empty() && !exported.contains(&game)) {
        let lines = series.lines_in_game(seat).into_iter();
        return pack_items(lines.map(|(place, boards)| describe_change(place, boards)));
    }
    pack_items(series[seat].lines.iter().map(|(place, boards)| describe_change(place, boards)))
}

fn status_field(series: &Series, seat: Seat) -> String {
    let entry = &series[seat];
    match entry.play {
        Play::Bowled(_) if entry.attendance.went_home() => "left".into(),
        Play::Bowled(_) if series.totals(seat).is_final() => "finished".into(),
        Play::Bowled(_) => "unfinished".into(),
        Play::Total { .. } => "total".into(),
        Play::Away(away) => away.to_string(),
    }
}

/// Writes a game's marks. Without an apostrophe, a spreadsheet would take a few frames such as
/// `7/ 8` for a date, and a line that starts with a miss for a formula.
fn line_field(game: &Game) -> String {
    let line = game.to_string();
    let looks_like_a_date =
        line.len() < SHORTEST_SAFE_LINE && line.starts_with(|c: char| c.is_ascii_digit());
    if looks_like_a_date || line.starts_with('-') { format!("'{line}") } else { line }
}

/// Writes a slot as its team's letter and its number, as in `B2`.
fn slot_field(seat: Seat) -> String {
    let team_letter = char::from(b'A' + (seat.team.index() % LETTERS_IN_ALPHABET) as u8);
    format!("{team_letter}{}", seat.slot)
}

fn baker_field(throwers: &Throwers) -> String {
    if *throwers == Throwers::unknown_baker() {
        UNKNOWN_ORDER.into()
    } else {
        text_field(Some(pack_items(throwers.order().iter())))
    }
}

/// Returns the fields of one of the `exported` games, in the order of [`COLUMNS`].
fn record(series: &Series, seat: Seat, exported: &[Seat]) -> [String; COLUMNS.len()] {
    let entry = &series[seat];
    let details = series.details();
    let totals = series.totals(seat);
    [
        series.id().to_string(),
        or_blank(series.date()),
        text_field(details.event.as_ref()),
        text_field(details.centre.as_ref()),
        text_field(details.pattern.as_ref()),
        text_field(details.lanes.map(|lanes| lanes.label())),
        text_field(series.team(seat.team).name.as_ref()),
        slot_field(seat),
        text_field(Some(series.bowler(seat))),
        seat.game.to_string(),
        text_field(entry.play.scoring()),
        status_field(series, seat),
        totals.scratch.to_string(),
        or_blank(series.book(series.bowler(seat)).average()),
        totals.handicap.to_string(),
        entry.game().map(line_field).unwrap_or_default(),
        baker_field(&entry.throwers),
        pack_items(
            entry.throwers.substitutes().iter().map(|(place, name)| describe_change(place, name)),
        ),
        balls_field(series, seat, |bag| &bag.strike),
        text_field(entry.lanes.map(|lanes| lanes.label())),
        or_blank(entry.attendance.joined()),
        text_field(entry.notes.game.as_ref()),
        pack_items(entry.notes.frames.iter().map(|(frame, note)| format!("frame {frame}: {note}"))),
        text_field(details.note.as_ref()),
        if details.uncounted { "no" } else { "yes" }.into(),
        (series.team(seat.team).position(seat.slot, seat.game) + 1).to_string(),
        balls_field(series, seat, |bag| &bag.spare),
        text_field(entry.pattern.as_ref()),
        boards_field(series, seat, exported),
    ]
}

/// Writes the headings, and then a row for each selected game.
pub fn write(out: &mut dyn Write, selected: &[Selection]) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for (series, seats) in selected {
        for &seat in seats {
            csv.write_record(record(series, seat, seats))?;
        }
    }
    finish(csv, out)
}

/// Writes one table below another, each under its title.
pub fn write_sections(out: &mut dyn Write, sections: &[TitledTable]) -> io::Result<()> {
    let mut csv = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for TitledTable { title, table } in sections {
        csv.write_record([&*escape_text(title)])?;
        for row in table.heading_row().iter().chain(&table.rows) {
            csv.write_record(row.iter().map(table_field))?;
        }
        csv.write_record(["", ""])?;
    }
    finish(csv, out)
}

/// Writes one table, under its headings if it has any.
pub fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in table.heading_row().iter().chain(&table.rows) {
        csv.write_record(row.iter().map(table_field))?;
    }
    finish(csv, out)
}

/// Writes a cell as a spreadsheet should take it: text as text, and a figure as a number.
fn table_field(cell: &Cell) -> String {
    match *cell {
        Cell::Missing => String::new(),
        Cell::Text(ref text) => escape_text(text.trim()).into(),
        Cell::Percent { share, .. } => Cell::Percent { share, is_thin: false }.to_string(),
        Cell::Empty | Cell::Whole(_) | Cell::Decimal { .. } => cell.to_string(),
    }
}

/// Copies the finished CSV to `out`.
fn finish(csv: csv::Writer<Vec<u8>>, out: &mut dyn Write) -> io::Result<()> {
    let bytes = csv.into_inner().map_err(|error| error.into_error())?;
    // Without a byte order mark, Excel reads UTF-8 as the local code page.
    if !bytes.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}
