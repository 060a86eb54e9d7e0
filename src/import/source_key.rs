//! The key that each imported game is saved with, which says what its file called it.
//!
//! It is text, with `|` between its parts. The last part counts how often the rest, its stem, had
//! come up in the file, from 1. These spellings are part of the save format.

use jiff::civil::Date;

use crate::{
    series::{GameNumber, SeriesId, Week},
    text::{Name, or_blank},
};

/// A key, taken apart. A bowler or an event in it is the [key](Name::key) of that name.
#[derive(Clone, Debug, PartialEq)]
pub enum SourceKey {
    /// `ann|2026-03-17|tuesday league|2|1`, from a table, plain text or a page.
    Dated { bowler: String, date: Date, event: String, number: Option<usize>, occurrence: usize },
    /// `ann|total 181|||1`. Without a date, the game itself stands in the date's place.
    Undated { bowler: String },
    /// `pinpal|1773792000|57|1`: the time of its series, and PinPal's id for the game.
    PinPal,
    /// `match|3|2026-09-22|ann|2|1`, from a season's file: the week, the date, the bowler, the game.
    Match { week: Week, date: Option<Date>, bowler: String },
    /// `kqzvbnmwtr|ann|2|1`, from pindeck's own file: the series, the bowler and the game.
    /// Version 0.3 wrote this for a season's file too.
    Series { bowler: String },
}

/// Returns the whole key of the game that is the file's `occurrence`th with this stem.
pub fn from_stem(stem: &str, occurrence: usize) -> String {
    format!("{stem}|{occurrence}")
}

/// Returns the stem for a game in a table, in plain text or on a web page.
pub fn stem_in_a_table(
    bowler: &Name,
    date_or_play: &str,
    event: &str,
    number: Option<usize>,
) -> String {
    format!("{}|{date_or_play}|{event}|{}", bowler.key(), or_blank(number))
}

/// Returns the stem for a game in PinPal, whose series was bowled at `unix_second`.
pub fn stem_in_pinpal(unix_second: i64, game_id: i64) -> String {
    format!("pinpal|{unix_second}|{game_id}")
}

/// Returns the stem for a game in a season's file.
pub fn stem_in_a_match(week: Week, date: Option<Date>, bowler: &Name, game: GameNumber) -> String {
    format!("match|{week}|{}|{}|{game}", or_blank(date), bowler.key())
}

/// Returns the stem for a game in one of pindeck's own files.
pub fn stem_in_a_series(series: SeriesId, bowler: &Name, game: GameNumber) -> String {
    format!("{series}|{}|{game}", bowler.key())
}

impl SourceKey {
    /// Returns `None` for a key that pindeck did not write. A name may have a `|` in it.
    pub fn parse(key: &str) -> Option<SourceKey> {
        let parts: Vec<_> = key.split('|').collect();
        let (occurrence, parts) = parts.split_last()?;
        let (number, parts) = parts.split_last()?;
        match parts {
            ["pinpal", unix_second] if unix_second.parse::<i64>().is_ok() => {
                Some(SourceKey::PinPal)
            }
            ["match", week, date, bowler @ ..] if let Ok(week) = week.parse() => {
                Some(SourceKey::Match { week, date: date.parse().ok(), bowler: bowler.join("|") })
            }
            [_, bowler] => Some(SourceKey::Series { bowler: bowler.to_string() }),
            [first, ..] => {
                let Some((date_index, date)) = find_date(parts) else {
                    return Some(SourceKey::Undated { bowler: first.to_string() });
                };
                Some(SourceKey::Dated {
                    bowler: parts[..date_index].join("|"),
                    date,
                    event: parts[date_index + 1..].join("|"),
                    number: number.parse().ok(),
                    occurrence: occurrence.parse().ok()?,
                })
            }
            [] => None,
        }
    }

    /// Returns what the file called the bowler, if it named one.
    pub fn bowler(&self) -> Option<&str> {
        match self {
            SourceKey::Dated { bowler, .. }
            | SourceKey::Undated { bowler }
            | SourceKey::Match { bowler, .. }
            | SourceKey::Series { bowler } => Some(bowler),
            SourceKey::PinPal => None,
        }
    }
}

/// Finds the first of `parts` that is a date, with a bowler before it and an event after it.
fn find_date(parts: &[&str]) -> Option<(usize, Date)> {
    (1..parts.len() - 1).find_map(|index| Some((index, parse_full_date(parts[index])?)))
}

/// Reads only the form `2026-03-17`, since a game in notation can read as a date in compact form.
fn parse_full_date(text: &str) -> Option<Date> {
    text.parse::<Date>().ok().filter(|date| date.to_string() == text)
}
