//! What a league prints: its weekly sheet, its schedule, and blank recaps.

mod recaps;
mod schedule;
mod weekly;

use maud::{Markup, html};
pub use recaps::blank_recaps;
pub use schedule::schedule_sheet;
pub use weekly::weekly_sheet;

use super::{league::LEAGUE_STYLE, parts::html_page};
use crate::text::Name;

/// Writes a page to print. Its header is repeated on each sheet of paper.
fn printed_page(league: &Name, subject: &str, content: Markup) -> String {
    let body = html! {
        body.sheet {
            header { .masthead { h1 { (league) } p.soft { (subject) } } }
            main { (content) }
        }
    };
    html_page(&format!("{league} · {subject}"), LEAGUE_STYLE, body)
}
