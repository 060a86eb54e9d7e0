//! The types that a field can hold, and the typed handles by which a form's fields are read.

use std::{fmt::Display, marker::PhantomData, num::NonZeroU8, str::FromStr};

use jiff::civil::Date;

use crate::{
    import::TypedDate,
    rules::Pins,
    series::{GameNumber, Lane, Lanes, Percent, Points, Score, Stakes, StartingAverage, Week},
    text::{Name, Note},
};

/// The handle of any field. It holds the field's index in its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldId(pub(super) usize);

/// The handle of a field that a `T` is typed into.
pub struct TextField<T> {
    pub id: FieldId,
    pub(super) value_type: PhantomData<T>,
}

/// The handle of a field that chooses among values.
#[derive(Clone)]
pub struct ChoiceField<T> {
    pub id: FieldId,
    pub(super) values: Vec<T>,
}

// Deriving these would require `T` itself to be `Copy`.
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

impl<T> From<&ChoiceField<T>> for FieldId {
    fn from(field: &ChoiceField<T>) -> FieldId {
        field.id
    }
}

/// What the digit row types in a field, on a keyboard that needs Shift for its digits.
#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    /// Every key types its own character.
    Text,
    /// Every key of the digit row types its digit.
    Digits,
    /// The key for a dash types a dash, and the others type their digits.
    DigitsAndDashes,
}

/// A type whose values can be typed into a field.
pub trait FieldValue: FromStr + Display {
    /// What the field expects. It completes the message "... is not".
    const EXPECTED: &str;
    const INPUT_KIND: InputKind;

    /// Reads what was typed, or says what is wrong with it.
    fn read(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| format!("{text:?} is not {}", Self::EXPECTED))
    }
}

impl FieldValue for Date {
    const EXPECTED: &str = "a date such as 2026-03-17";
    const INPUT_KIND: InputKind = InputKind::DigitsAndDashes;

    fn read(text: &str) -> Result<Date, String> {
        text.parse().map(|TypedDate(date)| date).map_err(|error| error.to_string())
    }
}

/// Implements [`FieldValue`] from rows that each have a type, its kind of input and what it expects.
macro_rules! field_values {
    ($($value_type:ty: $input_kind:ident, $expected:literal;)*) => {$(
        impl FieldValue for $value_type {
            const EXPECTED: &str = $expected;
            const INPUT_KIND: InputKind = InputKind::$input_kind;
        }
    )*};
}

field_values! {
    String: Text, "text";
    Name: Text, "a name";
    Note: Text, "a note";
    Pins: DigitsAndDashes, "a leave such as 3-6-10";
    Lanes: DigitsAndDashes, "a lane such as 7, or a pair such as 7-8";
    Lane: Digits, "a lane's number";
    GameNumber: Digits, "a game's number";
    Week: Digits, "a week's number";
    Score: Digits, "a number from 0 to 300";
    StartingAverage: Digits, "an average such as 181, or pins and games such as 5400/30";
    Percent: Digits, "a percentage from 0 to 100";
    Points: Digits, "a number of points, such as 3 or 2.5";
    Stakes: Digits, "points for a game and for the series, as in 1/1";
    NonZeroU8: Digits, "a number from 1 to 255";
    u8: Digits, "a whole number up to 255";
    u32: Digits, "a whole number";
    i16: Digits, "a year";
}
