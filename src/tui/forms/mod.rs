//! The forms and pages that more than one screen opens.

pub mod filters;
pub mod history;
pub mod newcomer;
pub mod recap;
pub mod record;
pub mod setup;

use std::collections::HashSet;

use super::dialogs::{Fields, TextField};
use crate::{
    series::{Series, Start},
    text::Name,
};

/// The names that `pick` finds in the library, the latest first.
pub fn known<'a, I: IntoIterator<Item = &'a Name>>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    pick: impl Fn(&'a Series) -> I,
) -> Vec<Name> {
    let (mut spellings, mut keys) = (HashSet::new(), HashSet::new());
    let names = library.rev().flat_map(pick).filter(|name| spellings.insert(name.as_str()));
    names.filter(|name| keys.insert(name.key())).cloned().collect()
}

pub fn balls(series: &Series) -> impl Iterator<Item = &Name> {
    series.seats().flat_map(|seat| series[seat].ball_names())
}

/// A field for a bowler's average, as [`Book::with_typed`](crate::series::Book::with_typed) takes it.
pub fn average_field(
    fields: &mut Fields,
    label: &str,
    columns: u16,
    typed: Option<Start>,
) -> TextField<Start> {
    let field = fields.text(label, columns, typed);
    fields[field]
        .help("The average: 181, or pins/games as 5400/30. Blank uses this event's games.");
    field
}

/// A path as it is typed, or dropped on a terminal.
pub fn path_of(text: &str) -> std::path::PathBuf {
    let plain = text.trim_matches(['\'', '"']);
    let home =
        plain.strip_prefix("~/").zip(etcetera::home_dir().ok()).map(|(rest, home)| home.join(rest));
    let path = home.unwrap_or(plain.into());
    if path.exists() { path } else { unescaped(&path.to_string_lossy()).into() }
}

/// A terminal puts a backslash before each space or bracket in the name of a dropped file.
fn unescaped(text: &str) -> String {
    let mut letters = text.chars();
    std::iter::from_fn(|| {
        letters.next().and_then(|letter| if letter == '\\' { letters.next() } else { Some(letter) })
    })
    .collect()
}
