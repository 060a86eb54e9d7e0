//! Dates as people write them. The order of day and month is never guessed.

use std::fmt::Display;

use jiff::{
    Span,
    civil::{Date, date},
};

use super::Refusal;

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
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const FILLERS: [&str; 9] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "the", "weds"];

/// What some text means under each of [`ORDERS`].
type Readings = [Option<Date>; 3];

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

fn readings(text: &str) -> Readings {
    let text = without_time(text).to_lowercase();
    let named = |names: &[&str], word: &str| {
        names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
    };
    let mut words = super::headers::words(&text);
    words.retain(|word| {
        !matches!(*word, "of" | "at" | "年" | "月" | "日") && named(&FILLERS, word).is_none()
    });
    if let Some((at, month)) =
        words.iter().enumerate().find_map(|(at, w)| Some((at, named(&MONTHS, w)?)))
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
    readings(text) != [None; 3]
}

/// Reads one file's dates, all in the same order.
pub struct Calendar(DateOrder);

impl Calendar {
    /// Finds the one order that fits all of a file's dates, each given with its place.
    pub fn settle(
        dates: impl Iterator<Item = (String, impl AsRef<str> + Display)>,
        chosen: Option<DateOrder>,
    ) -> Result<Calendar, Refusal> {
        if let Some(order) = chosen {
            return Ok(Calendar(order));
        }
        let dates: Vec<_> =
            dates.map(|(place, text)| (readings(text.as_ref()), place, text)).collect();
        let mut possible = vec![0, 1, 2];
        let mut witness = String::new();
        for (readings, place, text) in dates.iter().filter(|(readings, ..)| *readings != [None; 3])
        {
            let before = possible.len();
            possible.retain(|&order| readings[order].is_some());
            if possible.is_empty() {
                let clash = format!("{place}: {text} is in another order than {witness}");
                return Err(Refusal::DateOrder(clash));
            } else if possible.len() < before {
                witness = format!("{text} in {place}");
            }
        }
        for (readings, place, text) in &dates {
            let mut meanings = possible.iter().filter_map(|&order| readings[order]);
            let first = meanings.next();
            if let Some((one, other)) = first.zip(meanings.find(|&other| Some(other) != first)) {
                let [one, other] = [one, other].map(|date| date.strftime("%-d %B %Y"));
                return Err(Refusal::DateOrder(format!(
                    "{place}: {text} could be {one} or {other}"
                )));
            }
        }
        Ok(Calendar(ORDERS[possible[0]]))
    }

    /// `None` for a blank.
    pub fn date(&self, text: &str) -> Result<Option<Date>, String> {
        match readings(text)[self.0 as usize] {
            None if !text.is_empty() => {
                Err(format!("{text:?} is not a date with its year, such as 2026-03-17"))
            }
            date => Ok(date),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(texts: &[&str]) -> Result<Vec<String>, String> {
        let placed = texts.iter().enumerate().map(|(at, &text)| (format!("row {}", at + 1), text));
        let calendar = Calendar::settle(placed, None).map_err(|refusal| refusal.to_string())?;
        texts.iter().map(|text| Ok(calendar.date(text)?.unwrap().to_string())).collect()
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
