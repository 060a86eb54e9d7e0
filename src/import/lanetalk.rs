//! Lanetalk's shared pages, saved from a browser. A page has one bowler's games of one night.
//!
//! `html` parses the text, `page` finds what the page shows, and `scoring` checks each game against
//! its running totals.

mod html;
mod page;
mod scoring;

use jiff::{
    civil::{Date, DateTime},
    tz::TimeZone,
};
use page::LanetalkPage;

use super::{Batch, Refusal, batch::FoundGame};
use crate::{limits, series::Details, text::Name};

/// The form of a time such as `11:58 PM on Monday, June 08, 2026`.
const TIME_FORMAT: &str = "%I:%M %p on %A, %B %d, %Y";

/// Tells whether some text is a web page that names Lanetalk as its site.
pub fn is_page(text: &str) -> bool {
    text.trim_start().starts_with('<') && html::site_name(text).as_deref() == Some("Lanetalk")
}

/// Adds the games on a page to the batch.
pub fn read(text: &str, batch: &mut Batch) -> Result<(), Refusal> {
    batch.format = "a Lanetalk page";
    limits::WEB_PAGE.check(text.len())?;
    let page = LanetalkPage::read(&html::parse(text));
    if page.games.is_empty() {
        return Err(Refusal::LanetalkWithoutGames);
    }
    let Some(date) = local_date(&page.time, &batch.options.zone) else {
        return Err(Refusal::LanetalkWithoutTime);
    };
    let bowler = choose_bowler(page.handle, batch)?;

    for (position, shown_game) in (1..).zip(&page.games) {
        let number = shown_game.number.unwrap_or(position);
        let place = format!("game {number}");
        if shown_game.is_blank() {
            batch.report_non_game(place, "never begun");
            continue;
        }
        let checked = match scoring::check(shown_game) {
            Ok(checked) => checked,
            Err(fault) => {
                batch.report_skipped_games(place, 1, fault);
                continue;
            }
        };
        for caveat in checked.caveats {
            batch.warn(place.clone(), caveat);
        }
        let found = FoundGame {
            date: Some(date),
            details: Details { centre: page.centre.clone(), ..Details::default() },
            team: None,
            bowler: bowler.clone(),
            number: Some(number),
            index_in_series: number.checked_sub(1),
            entry: checked.play.into(),
        };
        batch.check_text_limits(&found)?;
        batch.add_game(found)?;
    }
    Ok(())
}

/// A page gives its time in UTC, where an American league's evening is already the next day.
fn local_date(time: &str, zone: &TimeZone) -> Option<Date> {
    let time_in_utc = DateTime::strptime(TIME_FORMAT, time).ok()?;
    let instant = TimeZone::UTC.to_timestamp(time_in_utc).ok()?;
    Some(zone.to_datetime(instant).date())
}

/// The bowler who was given for the import takes the place of the page's handle.
fn choose_bowler(handle: Option<Name>, batch: &mut Batch) -> Result<Name, Refusal> {
    let Some(bowler) = batch.options.bowler.clone() else {
        return handle.ok_or(Refusal::NoBowler);
    };
    if let Some(handle) = handle
        && !handle.is_same_as(&bowler)
    {
        let remark = format!("the page names {handle}, and its games are taken as {bowler}'s");
        batch.warn("its bowler".into(), remark);
    }
    Ok(bowler)
}
