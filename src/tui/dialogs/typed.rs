//! What a field can hold, and the handles that read it.

use std::{fmt::Display, marker::PhantomData, num::NonZeroU8, str::FromStr};

use jiff::civil::Date;

use crate::{
    series::{GameNumber, Lane, Lanes, Percent, Points, Score, Stakes, Start, Week},
    text::{Name, Note},
};

/// Any field of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(pub(super) usize);

/// A field that a `T` is typed into.
pub struct TextField<T> {
    pub id: FieldId,
    pub(super) kind: PhantomData<T>,
}

/// A field that chooses among values.
#[derive(Clone)]
pub struct Choice<T> {
    pub id: FieldId,
    pub(super) values: Vec<T>,
}

impl<T> Copy for TextField<T> {}

impl<T> Clone for TextField<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> From<TextField<T>> for FieldId {
    fn from(field: TextField<T>) -> FieldId {
        field.id
    }
}

impl<T> From<&Choice<T>> for FieldId {
    fn from(field: &Choice<T>) -> FieldId {
        field.id
    }
}

/// Which keys of the digit row are digits in it, on a keyboard that needs Shift for them.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Words,
    Digits,
    DigitsAndDashes,
}

pub trait Typed: FromStr + Display {
    /// Completes "... is not".
    const LIKE: &str;
    const SPELLING: Spelling;
}

macro_rules! typed {
    ($($kind:ty: $spelling:ident, $like:literal;)*) => {$(
        impl Typed for $kind {
            const LIKE: &str = $like;
            const SPELLING: Spelling = Spelling::$spelling;
        }
    )*};
}

typed! {
    String: Words, "text";
    Name: Words, "a name";
    Note: Words, "a note";
    Date: DigitsAndDashes, "a date such as 2026-03-17";
    Lanes: DigitsAndDashes, "a lane such as 7, or a pair such as 7-8";
    Lane: Digits, "a lane's number";
    GameNumber: Digits, "a game's number";
    Week: Digits, "a week's number";
    Score: Digits, "a number from 0 to 300";
    Start: Digits, "an average such as 181, or pins and games such as 5400/30";
    Percent: Digits, "a percentage from 0 to 100";
    Points: Digits, "a number of points, such as 3 or 2.5";
    Stakes: Digits, "points for a game and for the series, as in 1/1";
    NonZeroU8: Digits, "a number from 1 to 255";
    u8: Digits, "a whole number up to 255";
    u32: Digits, "a whole number";
    i16: Digits, "a year";
}
