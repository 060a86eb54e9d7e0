//! Telling what a spreadsheet's columns hold from their headers.

use std::collections::BTreeMap;

use csv::StringRecord;

use super::{Table, table::TITLE_ROWS};
use crate::rules::{Ball, FrameNumber, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Bowler,
    Surname,
    Team,
    Date,
    Event,
    Centre,
    Pattern,
    Lanes,
    Ball,
    Note,
    GameNumber,
    /// `Team` or `Baker`.
    GameType,
    Scoring,
    Score,
    /// The sum of a row's games.
    Series,
    Handicap,
    Line,
    /// One of several totals across a row, from 1.
    Game(u8),
    Frame(FrameNumber),
    RunningTotal(FrameNumber),
    Throw(Place),
    Standing(Place),
    Thrower(Place),
}

/// Headers with their spaces and punctuation taken out, the most trusted first.
const NAMES: [(Column, &[&str]); 17] = [
    (
        Column::Bowler,
        &[
            "bowler",
            "bowlername",
            "player",
            "playername",
            "name",
            "fullname",
            "firstname",
            "who",
            "athlete",
            "spieler",
            "joueur",
            "jugador",
        ],
    ),
    (Column::Surname, &["lastname", "surname"]),
    (Column::Team, &["team", "teamname"]),
    (
        Column::Date,
        &[
            "date",
            "datebowled",
            "dateplayed",
            "gamedate",
            "bowlingdate",
            "matchdate",
            "playedon",
            "datetime",
            "timestamp",
            "datum",
            "fecha",
            "when",
            "day",
        ],
    ),
    (Column::Event, &["event", "eventname", "league", "leaguename", "tournament", "competition"]),
    (
        Column::Centre,
        &[
            "centre",
            "center",
            "location",
            "house",
            "alley",
            "venue",
            "bowlingcentre",
            "bowlingcenter",
            "bowlingalley",
            "place",
            "where",
        ],
    ),
    (Column::Pattern, &["pattern", "oilpattern", "oil", "condition", "lanecondition"]),
    (Column::Lanes, &["lanes", "lane", "lanenumber", "laneno", "pair"]),
    (Column::Ball, &["ball", "ballused", "bowlingball"]),
    (Column::Note, &["note", "notes", "comment", "comments", "remarks"]),
    (Column::GameNumber, &["gamenumber", "gamenum", "gameno", "gamenr", "game", "gm", "spiel"]),
    (Column::GameType, &["gametype"]),
    (Column::Scoring, &["scoring"]),
    (
        Column::Score,
        &[
            "scratch",
            "scratchscore",
            "score",
            "gamescore",
            "finalscore",
            "totalscore",
            "gametotal",
            "scores",
            "total",
            "final",
            "totalpins",
            "pinfall",
            "pins",
            "result",
            "ergebnis",
        ],
    ),
    (Column::Series, &["scratchseries", "series", "seriestotal", "sum"]),
    (Column::Handicap, &["handicap", "hdcp", "hcp"]),
    (
        Column::Line,
        &["line", "frames", "gameline", "notation", "scoresheet", "throws", "rolls", "marks"],
    ),
];

/// Runs of letters and runs of digits, without the endings of `1st` and its kind.
pub fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| !c.is_alphanumeric()) {
        let mut after_digits = false;
        while let Some(first) = rest.chars().next() {
            let digits = first.is_ascii_digit();
            let end = rest.find(|c: char| c.is_ascii_digit() != digits).unwrap_or(rest.len());
            let word;
            (word, rest) = rest.split_at(end);
            if !(after_digits && matches!(word, "st" | "nd" | "rd" | "th")) {
                words.push(word);
            }
            after_digits = digits;
        }
    }
    words
}

/// A column that has a number in its header.
fn numbered(words: &[&str]) -> Option<Column> {
    let is_frame = |word: &str| matches!(word, "f" | "fr" | "frm" | "frame");
    let is_ball = |word: &str| matches!(word, "b" | "t" | "r" | "ball" | "throw" | "roll" | "shot");
    let frame = |word: &str| FrameNumber::new(word.parse().ok()?);
    let ball = |word: &str| match word {
        "1" | "a" | "first" => Some(Ball::First),
        "2" | "b" | "second" => Some(Ball::Second),
        "3" | "c" | "third" | "fill" | "bonus" | "extra" => Some(Ball::Third),
        _ => None,
    };
    let (frame, rest) = match *words {
        ["game" | "g" | "gm" | "score" | "spiel", number]
        | ["game", number, "score"]
        | [number, "game"] => {
            return number.parse().ok().filter(|number| *number > 0).map(Column::Game);
        }
        [word, number, ref rest @ ..] if is_frame(word) => (frame(number)?, rest),
        [number, word, ref rest @ ..] if is_frame(word) => (frame(number)?, rest),
        [number, ref rest @ ..] => (frame(number)?, rest),
        [] => return None,
    };
    let (ball, rest) = match *rest {
        [] => return Some(Column::Frame(frame)),
        ["score" | "total"] => return Some(Column::RunningTotal(frame)),
        [word, number, ref rest @ ..] if is_ball(word) && ball(number).is_some() => {
            (ball(number)?, rest)
        }
        [number, word] if is_ball(word) => (ball(number)?, &[][..]),
        [number, ref rest @ ..] => (ball(number)?, rest),
    };
    let place = Place { frame, ball };
    match rest {
        [] => Some(Column::Throw(place)),
        ["pins"] => Some(Column::Standing(place)),
        ["bowler"] => Some(Column::Thrower(place)),
        _ => None,
    }
}

/// What a header names, and its rank among headers for the same thing.
fn classify(header: &str) -> Option<(Column, usize)> {
    let header = Some(header).filter(|header| header.len() < 60)?.to_lowercase();
    // A unit or a hint in brackets: `Date (dd/mm/yyyy)`.
    let words = words(header.split('(').next().unwrap_or_default());
    let joined = words.concat();
    let named = NAMES.iter().find_map(|(column, names)| {
        Some((*column, names.iter().position(|name| *name == joined)?))
    });
    named.or_else(|| Some((numbered(&words)?, 0)))
}

/// A header row, understood.
#[derive(Debug, Default)]
pub struct Columns {
    at: BTreeMap<Column, (usize, usize)>,
    /// A header that stands twice.
    pub repeated: Option<String>,
}

impl Columns {
    /// `None` unless some column holds games.
    pub fn find(cells: &StringRecord) -> Option<Columns> {
        let mut columns = Columns::default();
        for (index, header) in cells.iter().enumerate() {
            let Some((column, rank)) = classify(header) else { continue };
            let best = columns.at.entry(column).or_insert((rank, index));
            if best.0 == rank
                && best.1 != index
                && !matches!(column, Column::Note | Column::Series | Column::Handicap)
            {
                columns.repeated = Some(header.trim().into());
            }
            *best = (*best).min((rank, index));
        }
        // Some sheets count a throw under `Frame 1 Ball 1 Pins`, with no other column for it.
        if !columns.has(|column| matches!(column, Column::Throw(_))) {
            let counted = |(column, at)| match column {
                Column::Standing(place) => (Column::Throw(place), at),
                other => (other, at),
            };
            columns.at = columns.at.into_iter().map(counted).collect();
        }
        let holds_games = columns.has_throws()
            || columns.has_frames()
            || columns
                .has(|column| matches!(column, Column::Score | Column::Line | Column::Game(_)))
            || columns.has(|column| column == Column::GameNumber) && columns.at.len() > 1;
        holds_games.then_some(columns)
    }

    pub fn get(&self, column: Column) -> Option<usize> {
        self.at.get(&column).map(|&(_, index)| index)
    }

    pub fn has(&self, wanted: impl Fn(Column) -> bool) -> bool {
        self.at.keys().copied().any(wanted)
    }

    pub fn count(&self) -> usize {
        self.at.len()
    }

    pub fn assign(&mut self, column: Column, index: usize) {
        self.at.insert(column, (0, index));
    }

    pub fn uses(&self, index: usize) -> bool {
        self.at.values().any(|&(_, used)| used == index)
    }

    pub fn has_throws(&self) -> bool {
        let both =
            |frame| [Ball::First, Ball::Second].map(|ball| Column::Throw(Place { frame, ball }));
        FrameNumber::all().flat_map(both).all(|column| self.at.contains_key(&column))
    }

    pub fn has_frames(&self) -> bool {
        FrameNumber::all().all(|frame| self.at.contains_key(&Column::Frame(frame)))
    }

    /// The totals that run across a row, each with its game number.
    pub fn games(&self) -> impl Iterator<Item = (usize, usize)> {
        self.at.iter().filter_map(|(column, &(_, index))| match column {
            Column::Game(number) => Some((usize::from(*number), index)),
            _ => None,
        })
    }

    /// Takes a column for something other than its header suggested.
    pub fn reassign(&mut self, from: Column, to: Option<Column>) {
        if let Some((at, to)) = self.at.remove(&from).zip(to) {
            self.at.entry(to).or_insert(at);
        }
    }
}

/// The row near the top that names the most columns, which a title such as `Scores` does not.
pub fn best_header(table: &Table) -> Option<(usize, Columns)> {
    let rows = table.rows.iter().take(TITLE_ROWS).enumerate();
    let mut headers = rows.filter_map(|(at, row)| Some((at, Columns::find(&row.cells)?)));
    let mut best = headers.next()?;
    for (at, columns) in headers {
        if best.1.at.len() == 1 && columns.at.len() > 1 {
            best = (at, columns);
        }
    }
    Some(best)
}
