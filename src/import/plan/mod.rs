//! Working out what a file changes in the library, without changing anything.
//!
//! One rule says what is here already. It compares a *night* at a time: one bowler's games on one
//! date in one event, or one match.
//!
//! | The file's night | What happens |
//! |---|---|
//! | is here, and agrees in a game or only adds games | New games and corrections are taken |
//! | is here, and agrees in no game | Ask |
//! | is a match that is here with another date or week | Ask |
//! | is not here, but its bowler has the same three scores in a row elsewhere | Ask |
//! | is not here | It is added |
//!
//! A likeness only ever raises the question. It never drops, moves or removes a game.

mod draft;
mod former_names;
mod games;
mod index;
mod nights;
mod not_imported;
mod overlap;
mod pairing;
mod plays;
mod season;
mod undated;

#[cfg(test)]
pub use self::overlap::OverlapDoubt;
use self::{draft::Draft, former_names::FormerNames, index::LibraryIndex};
pub use self::{
    not_imported::NotImported,
    overlap::{Overlap, OverlapAnswer},
};
use super::{Batch, ImportReport};
use crate::{
    limits,
    season::Season,
    series::{Series, SeriesId},
    store::{KeptReading, Library, Shelf},
};

/// The changes that import a file.
pub struct ImportPlan {
    /// The series that are new or changed.
    pub series: Vec<Series>,
    /// The series whose games have all been replaced.
    pub removed: Vec<SeriesId>,
    pub season: Option<Season>,
    pub readings: Vec<KeptReading>,
    pub report: ImportReport,
}

/// Plans the import of a file that has been read. Without an `answer`, a night that may be here
/// already is a question.
pub fn plan(
    mut batch: Batch,
    library: &Library,
    answer: Option<OverlapAnswer>,
) -> Result<ImportPlan, NotImported> {
    let former_names = FormerNames::in_library(library);
    former_names.rename_in(&mut batch);
    let readings = std::mem::take(&mut batch.readings);
    let index = LibraryIndex::new(library, &batch, &former_names);
    let mut draft = Draft::new(library, ImportReport::begin(&mut batch), answer);

    let season = match &batch.options.season {
        Some(season) => Some(season::plan(&batch, season.id, &index, &mut draft)?),
        None => {
            nights::plan(&batch, &index, &mut draft);
            None
        }
    };
    draft.check_answered()?;

    let (series, removed, mut report) = draft.finish();
    for series in &series {
        limits::SERIES.check(series.entry_count())?;
        if let Some(fixture) = series.fixture()
            && library.seasons.shelf(&fixture.season) == Shelf::Absent
        {
            let advice =
                "this season is not here: copy its file into `seasons`, or start one of that name";
            report.warn(&fixture.label, advice);
        }
    }
    if report.added > 0
        && let Some(problem) = library.series.unreadable().next()
    {
        let warning =
            "games in a save that cannot be read are not known, and may now be here twice";
        report.warn(problem.path.display(), warning);
    }
    Ok(ImportPlan { series, removed, season, readings, report })
}
