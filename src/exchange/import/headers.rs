//! What one header names, however a person would spell it.

use crate::rules::{Ball, FrameNumber, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Bowler,
    Surname,
    Week,
    /// The average that a bowler came into the season with.
    Entering,
    Average,
    Team,
    Date,
    Year,
    Month,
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
    /// Free text, which may name a scoring format.
    Format,
    Score,
    /// A score, the sum of a row's games, or either with handicap: the other columns tell which.
    Total,
    /// As a total, but never with handicap.
    Pinfall,
    /// The sum of a row's games.
    Series,
    Handicap,
    /// Some figure with handicap in it, which is nobody's score.
    WithHandicap,
    /// How many games a row of a standings sheet covers.
    GamesBowled,
    Line,
    /// One of several totals across a row, from 1.
    Game(u8),
    Frame(FrameNumber),
    /// The tenth frame's extra throws in columns of their own, in this order.
    Fill(u8),
    RunningTotal(FrameNumber),
    Throw(Place),
    Standing(Place),
    Thrower(Place),
}

/// Headers with their spaces and punctuation taken out, the most trusted first.
const NAMES: [(Column, &str); 27] = [
    (Column::Week, "week wk weeknumber weekno"),
    (Column::Entering, "entering enteringaverage enteringavg book bookaverage"),
    (Column::Average, "average avg"),
    (Column::Bowler, "bowler bowlername player playername name fullname firstname who athlete"),
    (Column::Surname, "lastname surname"),
    (Column::Team, "team teamname"),
    (
        Column::Date,
        "date datebowled dateplayed gamedate bowlingdate matchdate playedon datetime timestamp \
         when day",
    ),
    (Column::Year, "year"),
    (Column::Month, "month"),
    (Column::Event, "event eventname league leaguename tournament competition"),
    (
        Column::Centre,
        "centre center location house alley venue bowlingcentre bowlingcenter bowlingalley place \
         where",
    ),
    (Column::Pattern, "pattern oilpattern oil condition lanecondition"),
    (Column::Lanes, "lanes lane lanenumber laneno pair"),
    (Column::Ball, "ball ballused bowlingball"),
    (Column::Note, "note notes comment comments remarks"),
    (Column::GameNumber, "gamenumber gamenum gameno gamenr game gm"),
    (Column::GameType, "gametype type"),
    (Column::Scoring, "scoring"),
    (Column::Format, "format scoringformat"),
    (Column::Score, "score gamescore scores"),
    (Column::Total, "finalscore totalscore gametotal total final totalpins result"),
    (Column::Pinfall, "pinfall pins"),
    (Column::Series, "series seriestotal sum"),
    (Column::Handicap, "handicap hdcp hcp hdc hc"),
    (Column::GamesBowled, "games gamesplayed gamesbowled gms"),
    (Column::Line, "line frames gameline notation scoresheet throws rolls marks"),
    (Column::Fill(0), "fill fillball bonusball extraball"),
];

/// Words that say the same as one in [`NAMES`], or as a number.
const SYNONYMS: [(&str, &str); 15] = [
    ("bowler", "spieler joueur jugador"),
    ("date", "datum fecha"),
    ("game", "spiel"),
    ("score", "ergebnis"),
    ("scratch", "scr actual raw"),
    ("1", "one first"),
    ("2", "two second"),
    ("3", "three third"),
    ("4", "four fourth"),
    ("5", "five fifth"),
    ("6", "six sixth"),
    ("7", "seven seventh"),
    ("8", "eight eighth"),
    ("9", "nine ninth"),
    ("10", "ten tenth"),
];

/// Whether `word` is in a list separated by spaces.
pub fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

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
        "1" | "a" => Some(Ball::First),
        "2" | "b" => Some(Ball::Second),
        "3" | "c" | "fill" | "bonus" | "extra" => Some(Ball::Third),
        _ => None,
    };
    let (frame, rest) = match *words {
        [word, "11" | "12", ..] if is_frame(word) => return numbered(&words[1..]),
        [frame @ ("11" | "12"), ref rest @ ..] => {
            let later = match *rest {
                [] => false,
                [number] => ball(number)? != Ball::First,
                [word, number] if is_ball(word) => ball(number)? != Ball::First,
                _ => return None,
            };
            return Some(Column::Fill(2 * u8::from(frame == "12") + u8::from(later)));
        }
        ["fill" | "bonus" | "extra", number] | ["fill" | "bonus" | "extra", "ball", number] => {
            return Some(Column::Fill(ball(number)? as u8));
        }
        ["game" | "g" | "gm" | "score", number] | ["game", number, "score"] | [number, "game"] => {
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

fn named(words: &[&str]) -> Option<(Column, usize)> {
    let joined = words.concat();
    let rank = |names: &str| names.split(' ').position(|name| name == joined);
    NAMES.iter().find_map(|&(column, names)| Some((column, 1 + rank(names)?)))
}

fn plainest(word: &str) -> &str {
    SYNONYMS.iter().find(|(_, others)| among(others, word)).map_or(word, |&(plain, _)| plain)
}

/// What a header names, and its rank among headers for the same thing: the lowest is trusted.
pub fn classify(header: &str) -> Option<(Column, usize)> {
    let header = Some(header).filter(|header| header.len() < 60)?.to_lowercase();
    // Brackets hold a hint, as in `Date (dd/mm/yyyy)`, which matters only if it is about handicap.
    let (all, spelt) = (words(&header), words(header.split('(').next().unwrap_or_default()));
    let is_handicap = |word: &str| matches!(named(&[word]), Some((Column::Handicap, _)));
    let is_without = |word: &str| among("without no o before excl excluding", word);
    let handicap = all.len() > 1 && all.iter().any(|word| is_handicap(word));
    let scratch =
        all.iter().any(|word| plainest(word) == "scratch" || handicap && is_without(word));

    let mut plain: Vec<_> = spelt.iter().map(|word| plainest(word)).collect();
    if handicap || scratch {
        plain.retain(|word| {
            !(among("scratch with w incl plus", word) || is_handicap(word) || is_without(word))
        });
    }
    let found = named(&plain).or_else(|| named(&spelt)).or_else(|| Some((numbered(&plain)?, 1)));
    match found {
        None if scratch && plain.is_empty() => Some((Column::Score, 0)),
        Some((Column::Total | Column::Pinfall, rank)) if scratch => Some((Column::Score, rank)),
        Some((column, _)) if scratch => Some((column, 0)),
        Some((
            Column::Score | Column::Total | Column::Pinfall | Column::Series | Column::Game(_),
            rank,
        )) if handicap => Some((Column::WithHandicap, rank)),
        found => found.filter(|&(column, _)| !handicap || column == Column::Handicap),
    }
}
