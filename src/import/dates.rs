//! Dates as people write them. The order of day and month is never guessed.

use jiff::{
    Span,
    civil::{Date, date},
};

use super::{
    Batch, Refusal,
    fault::Fault,
    spreadsheet::vocabulary::{KNOWN, words},
};
use crate::text::searchable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum DateOrder {
    /// Day first: 17.03.2026
    Dmy,
    /// Month first: 3/17/2026
    Mdy,
    /// Year first: 26-03-17
    Ymd,
}

const ORDERS: [DateOrder; 3] = [DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd];
/// What some text means under each of [`ORDERS`].
type Meanings = [Option<Date>; 3];

fn civil(year: &str, month: i8, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (2, short @ ..50) => 2000 + short,
        (2, short) => 1900 + short,
        (4, full @ 1900..2200) => full,
        _ => return None,
    };
    Date::new(year, month, day.parse().ok()?).ok()
}

/// The text before any time of day.
fn without_time(text: &str) -> &str {
    let Some(colon) = text.find(':') else { return text };
    text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', 't'])
}

fn meanings(text: &str) -> Meanings {
    if text.len() < 5 || !text.contains(|c: char| c.is_ascii_digit()) {
        return [None; 3];
    }
    let text = searchable(without_time(text));
    let month = |word: &str| KNOWN.months.iter().position(|names| names.has_start(word));
    let mut words = words(&text);
    // In `mar. 17 mars`, the first is a Tuesday.
    let named_month = words.iter().rposition(|word| month(word).is_some()).map(|at| words[at]);
    let is_filler = |word: &str| {
        matches!(word, "the" | "of" | "at" | "de" | "del" | "le" | "er" | "年" | "月" | "日")
            || KNOWN.weekdays.has_start(word) && Some(word) != named_month
    };
    words.retain(|word| !is_filler(word));
    if let Some((at, month)) =
        words.iter().enumerate().find_map(|(at, word)| Some((at, month(word)?)))
    {
        words.remove(at);
        return match words[..] {
            [year, day] if year.len() == 4 => [civil(year, month as i8 + 1, day); 3],
            [day, year] => [civil(year, month as i8 + 1, day); 3],
            _ => [None; 3],
        };
    }
    let numeric = |year, month: &str, day| civil(year, month.parse().ok()?, day);
    match words[..] {
        [year, month, day] if year.len() == 4 => [numeric(year, month, day); 3],
        [a, b, c] => {
            let may_be_year_first =
                text.contains('-') && [a, b, c].iter().all(|part| part.len() == 2);
            let year_first = if may_be_year_first { numeric(a, b, c) } else { None };
            [numeric(c, b, a), numeric(c, a, b), year_first]
        }
        [all] if all.len() == 8 && all.is_ascii() => [numeric(&all[..4], &all[4..6], &all[6..]); 3],
        // A spreadsheet's day number, shown when a cell loses its date format.
        [days] | [days, _] if days.len() == 5 => {
            let span = days.parse::<i32>().ok().and_then(|days| Span::new().try_days(days).ok());
            [span.and_then(|span| date(1899, 12, 30).checked_add(span).ok()); 3]
        }
        _ => [None; 3],
    }
}

pub(super) fn is_date(text: &str) -> bool {
    meanings(text) != [None; 3]
}

/// Such as `3/17` or `Mar 17`.
pub(super) fn lacks_its_year(text: &str) -> bool {
    !is_date(text) && is_date(&in_year(text, LEAP_YEAR))
}

/// In either order, from a date with or without its year.
pub(super) fn month_and_day(text: &str) -> Option<(i8, i8)> {
    let date =
        meanings(text).into_iter().chain(meanings(&in_year(text, LEAP_YEAR))).flatten().next()?;
    Some((date.month(), date.day()))
}

const LEAP_YEAR: i16 = 2024;

fn in_year(text: &str, year: i16) -> String {
    format!("{} {year}", without_time(text))
}

/// Reads one file's dates, all in the same order.
pub struct Calendar {
    order: DateOrder,
    /// For dates without one: the year of the earliest, and its month. Months before that are in
    /// the next year.
    start: (i16, i8),
}

impl Calendar {
    /// Finds the order, and the years, that fit all of a file's dates. Each is given with its place.
    pub fn settle(
        dates: impl Iterator<Item = (String, impl AsRef<str>)>,
        batch: &mut Batch,
    ) -> Result<Calendar, Refusal> {
        let dates: Vec<_> = dates.collect();
        let yearless: Vec<_> =
            dates.iter().filter(|(_, text)| lacks_its_year(text.as_ref())).collect();
        // Among dates with years, one without is a slip in its own row.
        let lacks_years =
            yearless.len() > dates.iter().filter(|(_, text)| is_date(text.as_ref())).count();
        let dated = dates.iter().map(|(place, text)| {
            let text = text.as_ref();
            (
                if lacks_years && lacks_its_year(text) {
                    meanings(&in_year(text, LEAP_YEAR))
                } else {
                    meanings(text)
                },
                place,
                text,
            )
        });
        if lacks_years
            && batch.options.year.is_none()
            && let Some((place, text)) = yearless.first()
        {
            return Err(Refusal::NoYear(format!("{place}: {} has no year", text.as_ref())));
        }
        let order = batch
            .options
            .date_order
            .map_or_else(|| Calendar::order_of(&dated.collect::<Vec<_>>()), Ok)?;
        let months: Vec<_> = yearless
            .iter()
            .filter_map(|(_, text)| {
                Some(meanings(&in_year(text.as_ref(), LEAP_YEAR))[order as usize]?.month())
            })
            .collect();
        // A file runs one way or the other, so a leap of half a year is the new year passing.
        let leap = months.windows(2).map(|two| two[1] - two[0]).find(|step| step.abs() > 6);
        let first_month =
            leap.and_then(|step| if step < 0 { months.first() } else { months.last() }).copied();
        if let Some((year, _)) = batch.options.year.zip(first_month) {
            batch.note(
                "its dates".into(),
                format!("they run past the end of {year}, into {}", year + 1),
            );
        }
        Ok(Calendar { order, start: (batch.options.year.unwrap_or(0), first_month.unwrap_or(1)) })
    }

    fn order_of(dates: &[(Meanings, &String, &str)]) -> Result<DateOrder, Refusal> {
        let mut possible = vec![0, 1, 2];
        let mut witness = String::new();
        for (meanings, place, text) in dates.iter().filter(|(meanings, ..)| *meanings != [None; 3])
        {
            let before = possible.len();
            possible.retain(|&order| meanings[order].is_some());
            if possible.is_empty() {
                let clash = format!("{place}: {text} is in another order than {witness}");
                return Err(Refusal::DateOrder(clash));
            } else if possible.len() < before {
                witness = format!("{text} in {place}");
            }
        }
        for (meanings, place, text) in dates {
            let mut days = possible.iter().filter_map(|&order| meanings[order]);
            let first = days.next();
            if let Some((one, other)) = first.zip(days.find(|&other| Some(other) != first)) {
                let [one, other] = [one, other].map(|date| date.strftime("%-d %B %Y"));
                return Err(Refusal::DateOrder(format!(
                    "{place}: {text} could be {one} or {other}"
                )));
            }
        }
        Ok(ORDERS[possible[0]])
    }

    /// `None` for a blank.
    pub(super) fn date(&self, text: &str) -> Result<Option<Date>, Fault> {
        let read = |text: &str| meanings(text)[self.order as usize];
        let (year, first_month) = self.start;
        let in_its_year = || {
            read(&in_year(
                text,
                year + i16::from(read(&in_year(text, LEAP_YEAR))?.month() < first_month),
            ))
        };
        match read(text).or_else(in_its_year) {
            None if !text.is_empty() => Err(Fault::NotADate(text.into())),
            date => Ok(date),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Options, *};

    fn read_all(texts: &[&str]) -> Result<Vec<String>, String> {
        let placed = texts.iter().enumerate().map(|(at, &text)| (format!("row {}", at + 1), text));
        let calendar = Calendar::settle(placed, &mut Batch::new(Options::default()))
            .map_err(|refusal| refusal.to_string())?;
        texts
            .iter()
            .map(|text| {
                Ok(calendar.date(text).map_err(|why| why.to_string())?.unwrap().to_string())
            })
            .collect()
    }

    #[test]
    fn one_day_has_many_spellings() {
        for text in [
            "2026-03-17",
            "2026/3/17",
            "2026-03-17T19:30:00Z",
            "20260317",
            "17.03.2026",
            "17/3/26",
            "3/17/2026 7:30 PM",
            "March 17 2026 13:13:19",
            "Tue, 17th of MARCH 2026",
            "17-Mar-26",
            "Mar. 17, 2026",
            "46098",
            "46098.8125",
            "2026年3月17日",
            "17 de marzo de 2026",
            "17. März 2026",
            "mar. 17 mars 2026",
        ] {
            assert_eq!(read_all(&[text]).unwrap(), ["2026-03-17"], "{text}");
        }
    }

    #[test]
    fn other_dates_settle_the_order_or_the_user_is_asked() {
        assert_eq!(read_all(&["2-6-2024", "2-15-2024"]).unwrap()[0], "2024-02-06");
        assert_eq!(read_all(&["2-6-2024", "15-2-2024"]).unwrap()[0], "2024-06-02");
        assert_eq!(read_all(&["6-6-2024"]).unwrap(), ["2024-06-06"]);
        let asked = read_all(&["2024-01-01", "2-6-2024"]).unwrap_err();
        assert!(
            asked.starts_with("row 2: 2-6-2024 could be 2 June 2024 or 6 February 2024"),
            "{asked}"
        );
        assert!(read_all(&["26-03-17"]).unwrap_err().contains("--date-order"));
        assert!(read_all(&["15/2/2024", "2/15/2024"]).unwrap_err().contains("another order"));
        assert!(read_all(&["31.02.2026"]).unwrap_err().contains("is not a date"));
    }
}
