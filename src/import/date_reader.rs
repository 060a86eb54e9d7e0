//! Reading all of a file's dates in one order of day and month, which the dates or the user settle.

use std::borrow::Cow;

use jiff::civil::Date;

use super::{Batch, DateOrder, Refusal, dates::DateInEachOrder, fault::ReadFault};

/// A step of more than this many months from one date to the next is the new year passing.
const HALF_A_YEAR: i8 = 6;

/// The text that a file has where a date belongs.
pub struct WrittenDate<'a> {
    /// Where it stands, such as `row 3`.
    pub place: String,
    pub text: Cow<'a, str>,
}

/// A written date that is a date in at least one order.
struct ParsedDate<'a> {
    written: WrittenDate<'a>,
    possible_dates: DateInEachOrder,
    has_year: bool,
}

impl<'a> ParsedDate<'a> {
    fn new(written: WrittenDate<'a>) -> Option<ParsedDate<'a>> {
        let possible_dates = DateInEachOrder::parse(&written.text);
        if possible_dates.is_date() {
            return Some(ParsedDate { written, possible_dates, has_year: true });
        }
        let possible_dates = DateInEachOrder::parse_in_any_year(&written.text);
        if possible_dates.is_date() {
            Some(ParsedDate { written, possible_dates, has_year: false })
        } else {
            None
        }
    }
}

/// Reads one file's dates, all in the same order.
pub struct DateReader {
    order: DateOrder,
    /// The year of the earliest date that has none. If the user gave no year, such dates cannot be
    /// read.
    first_year: Option<i16>,
    /// A date without a year is in the next year if its month comes before this one.
    first_month: i8,
}

impl DateReader {
    /// Finds the order, and the years, that fit all of a file's dates. Adds a warning to the batch
    /// if dates without years run into a new year.
    pub fn infer_and_warn<'a>(
        written_dates: impl Iterator<Item = WrittenDate<'a>>,
        batch: &mut Batch,
    ) -> Result<DateReader, Refusal> {
        let dates: Vec<_> = written_dates.filter_map(ParsedDate::new).collect();
        let yearless: Vec<_> = dates.iter().filter(|date| !date.has_year).collect();
        // Among dates with years, one without is a slip in its own row.
        let is_mostly_yearless = yearless.len() * 2 > dates.len();
        if is_mostly_yearless
            && batch.options.year.is_none()
            && let Some(first) = yearless.first()
        {
            let WrittenDate { place, text } = &first.written;
            return Err(Refusal::NoYear(format!("{place}: {text} has no year")));
        }

        let evidence: Vec<_> =
            dates.iter().filter(|date| date.has_year || is_mostly_yearless).collect();
        let order = match batch.options.date_order {
            Some(order) => order,
            None => infer_order(&evidence)?,
        };

        let first_month = first_month_if_year_changes(&yearless, order);
        if first_month.is_some()
            && let Some(year) = batch.options.year
        {
            let warning = format!("they run past the end of {year}, into {}", year + 1);
            batch.warn("its dates".into(), warning);
        }
        Ok(DateReader {
            order,
            first_year: batch.options.year,
            first_month: first_month.unwrap_or(1),
        })
    }

    /// Reads one of the file's dates. A blank gives `None`.
    pub fn read(&self, text: &str) -> Result<Option<Date>, ReadFault> {
        if text.is_empty() {
            return Ok(None);
        }
        let with_year = DateInEachOrder::parse(text).in_order(self.order);
        match with_year.or_else(|| self.read_without_year(text)) {
            Some(date) => Ok(Some(date)),
            None => Err(ReadFault::NotADate(text.into())),
        }
    }

    fn read_without_year(&self, text: &str) -> Option<Date> {
        let first_year = self.first_year?;
        let month = DateInEachOrder::parse_in_any_year(text).in_order(self.order)?.month();
        let year = if month < self.first_month { first_year + 1 } else { first_year };
        DateInEachOrder::parse_in_year(text, year).in_order(self.order)
    }
}

/// Returns an order that fits every date, unless another that fits would give other dates.
fn infer_order(dates: &[&ParsedDate]) -> Result<DateOrder, Refusal> {
    let orders = orders_that_fit(dates)?;
    for date in dates {
        check_is_unambiguous(date, &orders)?;
    }
    Ok(orders[0])
}

/// Returns the orders in which every date can be read, of which there is at least one.
fn orders_that_fit(dates: &[&ParsedDate]) -> Result<Vec<DateOrder>, Refusal> {
    let mut orders = vec![DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd];
    // This describes the last date that ruled an order out.
    let mut deciding_date = String::new();
    for date in dates {
        let WrittenDate { place, text } = &date.written;
        let count_before = orders.len();
        orders.retain(|&order| date.possible_dates.in_order(order).is_some());
        if orders.is_empty() {
            let conflict = format!("{place}: {text} is in another order than {deciding_date}");
            return Err(Refusal::UnclearDateOrder(conflict));
        }
        if orders.len() < count_before {
            deciding_date = format!("{text} in {place}");
        }
    }
    Ok(orders)
}

fn check_is_unambiguous(date: &ParsedDate, orders: &[DateOrder]) -> Result<(), Refusal> {
    let mut possible_dates = orders.iter().filter_map(|&order| date.possible_dates.in_order(order));
    if let Some(first) = possible_dates.next()
        && let Some(other) = possible_dates.find(|&other| other != first)
    {
        let WrittenDate { place, text } = &date.written;
        let [first, other] = [first, other].map(|date| date.strftime("%-d %B %Y"));
        return Err(Refusal::UnclearDateOrder(format!(
            "{place}: {text} could be {first} or {other}"
        )));
    }
    Ok(())
}

/// Returns the month of the earliest of some dates without years, if they run into a new year.
fn first_month_if_year_changes(dates: &[&ParsedDate], order: DateOrder) -> Option<i8> {
    let days = dates.iter().filter_map(|date| date.possible_dates.in_order(order));
    let months: Vec<_> = days.map(Date::month).collect();
    // A file runs forward or backward in time, so a long step can only be the new year passing.
    let mut steps = months.windows(2).map(|pair| pair[1] - pair[0]);
    let step_at_new_year = steps.find(|step| step.abs() > HALF_A_YEAR)?;
    let runs_forward = step_at_new_year < 0;
    if runs_forward { months.first().copied() } else { months.last().copied() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::ImportOptions;

    /// Reads the dates of one file, and returns them in ISO form, or else the first error's message.
    fn read_all(texts: &[&str]) -> Result<Vec<String>, String> {
        let written_dates = (1..)
            .zip(texts)
            .map(|(row, &text)| WrittenDate { place: format!("row {row}"), text: text.into() });
        let reader =
            DateReader::infer_and_warn(written_dates, &mut Batch::new(ImportOptions::default()))
                .map_err(|refusal| refusal.to_string())?;
        let mut dates = Vec::new();
        for text in texts {
            let date = reader.read(text).map_err(|fault| fault.to_string())?;
            dates.push(date.unwrap().to_string());
        }
        Ok(dates)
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
