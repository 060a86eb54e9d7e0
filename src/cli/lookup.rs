//! Finding the series or the season that an argument names.

use std::path::Path;

use super::failure::Failure;
use crate::{
    season::Season,
    series::Series,
    store::{Library, Shelf},
    text::Name,
};

/// Finds the one series that `wanted` names: by its id or the start of it, by its date, by its
/// file's name, or as `last`.
pub fn find_series<'a>(library: &'a Library, wanted: &str) -> Result<&'a Series, Failure> {
    let last_id = library.counted().next_back().map(|series| series.id());
    let mut candidates = Vec::new();
    for series in library.counted() {
        if series.id().as_str() == wanted {
            return Ok(series);
        }
        let is_last = wanted == "last" && Some(series.id()) == last_id;
        let starts_its_id = !wanted.is_empty() && series.id().as_str().starts_with(wanted);
        let is_its_date = series.date().is_some_and(|date| date.to_string() == wanted);
        if is_last || starts_its_id || is_its_date || names_its_file(library, series, wanted) {
            candidates.push(series);
        }
    }
    match candidates[..] {
        [] => Err(Failure::NoSuchSeries(wanted.into())),
        [only] => Ok(only),
        _ => Err(Failure::AmbiguousSeries {
            wanted: wanted.into(),
            candidates: candidates.iter().map(|series| series.id()).collect(),
        }),
    }
}

/// Whether `wanted` ends in the name of the series' file, with or without its extension.
fn names_its_file(library: &Library, series: &Series, wanted: &str) -> bool {
    let path = library.series.path(&series.id()).unwrap_or(Path::new(""));
    let wanted_name = Path::new(wanted).file_name();
    path.file_name() == wanted_name || path.file_stem() == wanted_name
}

/// Finds the season of this name or, without a name, the only season.
pub fn find_season<'a>(library: &'a Library, wanted: Option<&Name>) -> Result<&'a Season, Failure> {
    let seasons = library.seasons_on(Shelf::Open);
    let known = seasons.iter().map(|season| season.name.clone()).collect();
    match (wanted, &seasons[..]) {
        (_, []) => Err(Failure::NoSeasons),
        (None, [only]) => Ok(only),
        (None, _) => Err(Failure::AmbiguousSeason(known)),
        (Some(name), _) => {
            let found = seasons.into_iter().find(|season| season.name.is_same_as(name));
            found.ok_or_else(|| Failure::NoSuchSeason { wanted: name.clone(), known })
        }
    }
}
