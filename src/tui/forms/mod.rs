//! The forms and pages that more than one screen opens, and helpers for building forms.

pub mod filters;
pub mod history;
pub mod newcomer;
pub mod recap;
pub mod record;
pub mod setup;

use std::{collections::HashSet, path::PathBuf};

use super::dialogs::{Fields, TextField};
use crate::{
    series::{Series, StartingAverage},
    text::Name,
};

/// The names that `names_in` finds in the library, each once, from the latest series to the first.
pub fn known_names<'a, I: IntoIterator<Item = &'a Name>>(
    library: impl DoubleEndedIterator<Item = &'a Series>,
    names_in: impl Fn(&'a Series) -> I,
) -> Vec<Name> {
    let mut seen_spellings = HashSet::new();
    let mut seen_keys = HashSet::new();
    let mut names = Vec::new();
    for name in library.rev().flat_map(names_in) {
        // The spelling is tried first, so that a key is only made once for each.
        if seen_spellings.insert(name.as_str()) && seen_keys.insert(name.key()) {
            names.push(name.clone());
        }
    }
    names
}

/// The names of all the balls in a series, with repeats.
pub fn ball_names_in(series: &Series) -> impl Iterator<Item = &Name> {
    series.seats().flat_map(|seat| series[seat].ball_names())
}

/// The names of those teams in a series that have one.
fn team_names_in(series: &Series) -> impl Iterator<Item = &Name> {
    series.teams().iter().filter_map(|team| team.name.as_ref())
}

/// Adds a field for a bowler's average, which may be typed as a number or as pins and games.
pub fn add_average_field(
    fields: &mut Fields,
    label: &str,
    width: u16,
    average: Option<StartingAverage>,
) -> TextField<StartingAverage> {
    let field = fields.add_text(label, width, average);
    fields[field]
        .set_help("The average: 181, or pins/games as 5400/30. Blank uses this event's games.");
    field
}

/// Reads a path that was typed, or that a terminal wrote for a file that was dropped on it.
pub fn parse_typed_path(text: &str) -> PathBuf {
    let path = expand_home(text.trim_matches(['\'', '"']));
    // On Windows a backslash parts folders, and escapes nothing.
    if cfg!(windows) || path.exists() {
        path
    } else {
        remove_escapes(&path.to_string_lossy()).into()
    }
}

/// Replaces a leading `~/` with the user's home folder.
fn expand_home(path: &str) -> PathBuf {
    if let Some(path_in_home) = path.strip_prefix("~/")
        && let Ok(home) = etcetera::home_dir()
    {
        return home.join(path_in_home);
    }
    PathBuf::from(path)
}

/// A terminal puts a backslash before each space or bracket in the name of a dropped file.
fn remove_escapes(text: &str) -> String {
    let mut unescaped = String::new();
    let mut is_escaped = false;
    for character in text.chars() {
        if character == '\\' && !is_escaped {
            is_escaped = true;
        } else {
            unescaped.push(character);
            is_escaped = false;
        }
    }
    unescaped
}
