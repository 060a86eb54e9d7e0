//! The parsers for the values of arguments.

use std::{num::NonZeroU16, ops::Range};

use clap::builder::{RangedI64ValueParser, RangedU64ValueParser};
use encoding_rs::Encoding;
use jiff::civil::Date;

use crate::{
    coach::TEAM_SIZES,
    limits::{self, OverLimit},
    rules::NoTap,
    season::Member,
    series::{Hand, ValueError},
    text::{BlankText, Name},
};

/// The years that `--year` takes.
const YEARS: Range<i64> = 1900..2200;

/// Why the value of an argument was refused.
#[derive(Debug, thiserror::Error)]
pub enum ArgError {
    #[error("that is {0}")]
    TooLong(#[from] OverLimit),
    #[error(transparent)]
    Blank(#[from] BlankText),
    #[error(transparent)]
    Value(#[from] ValueError),
    #[error("use a name such as utf-8, windows-1252, windows-1251 or macintosh")]
    Encoding,
    #[error("use left or right")]
    Hand,
    #[error("use 7, 8 or 9")]
    NoTap,
    #[error("write a real day as year-month-day: 2026-03-17")]
    Date,
}

/// Parses a name that may be saved, and so has to keep to the limit on a name's length.
pub fn parse_name(text: &str) -> Result<Name, ArgError> {
    limits::NAME.check_letters(text)?;
    Ok(text.parse()?)
}

/// Parses a bowler on a roster: `Ann`, `Ann=181` or `Ann=5400/30`.
pub fn parse_member(text: &str) -> Result<Member, ArgError> {
    match text.rsplit_once('=') {
        Some((name, start)) => Ok(Member::new(parse_name(name)?, Some(start.parse()?))),
        None => Ok(Member::new(parse_name(text)?, None)),
    }
}

pub fn parse_encoding(text: &str) -> Result<&'static Encoding, ArgError> {
    Encoding::for_label_no_replacement(text.as_bytes()).ok_or(ArgError::Encoding)
}

pub fn parse_hand(text: &str) -> Result<Hand, ArgError> {
    match text.to_lowercase().as_str() {
        "left" => Ok(Hand::Left),
        "right" => Ok(Hand::Right),
        _ => Err(ArgError::Hand),
    }
}

pub fn parse_no_tap(text: &str) -> Result<NoTap, ArgError> {
    match text {
        "7" => Ok(NoTap::Seven),
        "8" => Ok(NoTap::Eight),
        "9" => Ok(NoTap::Nine),
        _ => Err(ArgError::NoTap),
    }
}

pub fn parse_date(text: &str) -> Result<Date, ArgError> {
    text.parse().map_err(|_| ArgError::Date)
}

/// Parses a whole number that is at least 1.
pub fn parse_from_one(text: &str) -> Result<NonZeroU16, ValueError> {
    text.parse().map_err(|_| ValueError::NotFromOne)
}

pub fn team_size_parser() -> RangedU64ValueParser<usize> {
    let smallest = *TEAM_SIZES.start() as u64;
    let largest = *TEAM_SIZES.end() as u64;
    (smallest..=largest).into()
}

pub fn year_parser() -> RangedI64ValueParser<i16> {
    clap::value_parser!(i16).range(YEARS)
}
