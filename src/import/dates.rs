//! What one date may mean, as people write it. The order of day and month is never guessed here.

use jiff::{Span, civil::Date};

use super::{
    DateOrder,
    spreadsheet::vocabulary::{VOCABULARY, split_words},
};
use crate::text::fold_for_search;

/// A date without a year is tried in this one, which has every day that there is.
const LEAP_YEAR: i16 = 2024;

/// A year of two digits is in the 2000s below this, and otherwise in the 1900s.
const CENTURY_PIVOT: i16 = 50;

/// No date with a year is shorter than a spreadsheet's day number, such as `46098`.
const DAY_NUMBER_DIGITS: usize = 5;

/// A spreadsheet counts its days from this one.
const SPREADSHEET_EPOCH: Date = Date::constant(1899, 12, 30);

/// These words may stand in a date, and say nothing about it.
const FILLER_WORDS: [&str; 10] = ["the", "of", "at", "de", "del", "le", "er", "年", "月", "日"];

/// The date that some text is in each order, if it is one.
#[derive(Clone, Copy, Default)]
pub struct DateInEachOrder {
    day_first: Option<Date>,
    month_first: Option<Date>,
    year_first: Option<Date>,
}

impl DateInEachOrder {
    /// Reads a date that has its year. Any time of day after it is ignored.
    pub fn parse(text: &str) -> DateInEachOrder {
        if text.len() < DAY_NUMBER_DIGITS || !text.contains(|c: char| c.is_ascii_digit()) {
            return DateInEachOrder::default();
        }
        let text = fold_for_search(without_time(text));
        let mut words = significant_words(&text);
        if let Some(month) = take_month_name(&mut words) {
            return DateInEachOrder::in_every_order(date_in_month(month, &words));
        }
        match words[..] {
            [year, month, day] if year.len() == 4 => {
                DateInEachOrder::in_every_order(numeric_date(year, month, day))
            }
            [first, second, third] => {
                let may_start_with_year =
                    text.contains('-') && words.iter().all(|word| word.len() == 2);
                let year_first =
                    if may_start_with_year { numeric_date(first, second, third) } else { None };
                DateInEachOrder {
                    day_first: numeric_date(third, second, first),
                    month_first: numeric_date(third, first, second),
                    year_first,
                }
            }
            [digits] if digits.len() == "YYYYMMDD".len() && digits.is_ascii() => {
                DateInEachOrder::in_every_order(numeric_date(
                    &digits[..4],
                    &digits[4..6],
                    &digits[6..],
                ))
            }
            [days] | [days, _] if days.len() == DAY_NUMBER_DIGITS => {
                DateInEachOrder::in_every_order(date_from_day_number(days))
            }
            _ => DateInEachOrder::default(),
        }
    }

    /// Reads a date that lacks its year, such as `3/17`, as one in `year`.
    pub fn parse_in_year(text: &str, year: i16) -> DateInEachOrder {
        DateInEachOrder::parse(&format!("{} {year}", without_time(text)))
    }

    /// Reads a date that lacks its year, when only its month and its day matter.
    pub fn parse_in_any_year(text: &str) -> DateInEachOrder {
        DateInEachOrder::parse_in_year(text, LEAP_YEAR)
    }

    fn in_every_order(date: Option<Date>) -> DateInEachOrder {
        DateInEachOrder { day_first: date, month_first: date, year_first: date }
    }

    pub fn in_order(self, order: DateOrder) -> Option<Date> {
        match order {
            DateOrder::Dmy => self.day_first,
            DateOrder::Mdy => self.month_first,
            DateOrder::Ymd => self.year_first,
        }
    }

    fn first(self) -> Option<Date> {
        self.day_first.or(self.month_first).or(self.year_first)
    }

    /// Tells whether the text is a date in any order.
    pub fn is_date(self) -> bool {
        self.first().is_some()
    }
}

/// Tells whether some text is a date with its year, in any order.
pub fn is_date(text: &str) -> bool {
    DateInEachOrder::parse(text).is_date()
}

/// Tells whether some text is a date such as `3/17` or `Mar 17`.
pub fn is_date_without_year(text: &str) -> bool {
    !is_date(text) && DateInEachOrder::parse_in_any_year(text).is_date()
}

/// Returns the two numbers of a date that may lack its year. Either of them may be the month.
pub fn month_and_day(text: &str) -> Option<(i8, i8)> {
    let date =
        DateInEachOrder::parse(text).first().or(DateInEachOrder::parse_in_any_year(text).first())?;
    Some((date.month(), date.day()))
}

/// Returns the text before any time of day.
fn without_time(text: &str) -> &str {
    let Some((up_to_hour, _)) = text.split_once(':') else { return text };
    up_to_hour.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', 't'])
}

/// Returns a date's words, without its weekday and its fillers.
fn significant_words(text: &str) -> Vec<&str> {
    let mut words = split_words(text);
    // In `mar. 17 mars`, the first is a Tuesday.
    let month_name = words.iter().copied().rfind(|word| VOCABULARY.month_number(word).is_some());
    words.retain(|&word| {
        let is_weekday = VOCABULARY.weekdays.has_prefix(word) && Some(word) != month_name;
        !is_weekday && !FILLER_WORDS.contains(&word)
    });
    words
}

/// Removes the first word that names a month, and returns that month's number.
fn take_month_name(words: &mut Vec<&str>) -> Option<i8> {
    let position = words.iter().position(|word| VOCABULARY.month_number(word).is_some())?;
    VOCABULARY.month_number(words.remove(position))
}

/// Reads the day and the year that stand beside a month's name.
fn date_in_month(month: i8, other_words: &[&str]) -> Option<Date> {
    match *other_words {
        [year, day] if year.len() == 4 => date_from_parts(year, month, day),
        [day, year] => date_from_parts(year, month, day),
        _ => None,
    }
}

fn numeric_date(year: &str, month: &str, day: &str) -> Option<Date> {
    date_from_parts(year, month.parse().ok()?, day)
}

fn date_from_parts(year: &str, month: i8, day: &str) -> Option<Date> {
    Date::new(parse_year(year)?, month, day.parse().ok()?).ok()
}

fn parse_year(text: &str) -> Option<i16> {
    let number: i16 = text.parse().ok()?;
    match text.len() {
        2 if number < CENTURY_PIVOT => Some(2000 + number),
        2 => Some(1900 + number),
        4 if (1900..2200).contains(&number) => Some(number),
        _ => None,
    }
}

/// Reads the number of days that a spreadsheet shows when a cell loses its date format.
fn date_from_day_number(days: &str) -> Option<Date> {
    let days: i32 = days.parse().ok()?;
    SPREADSHEET_EPOCH.checked_add(Span::new().try_days(days).ok()?).ok()
}
