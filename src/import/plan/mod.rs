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
mod overlap;
mod pairing;
mod plays;
mod season;
mod undated;

#[cfg(test)]
pub use self::overlap::Doubt;
pub use self::overlap::{Answer, Overlap};
use self::{draft::Draft, former_names::FormerNames, index::LibraryIndex};
use super::{Batch, Refusal, Report};
use crate::{
    limits::{self, Excess},
    season::Season,
    series::{Series, SeriesId, Week},
    store::{KeptReading, Library, Shelf},
    text::{Name, counted},
};

/// The changes that import a file.
pub struct ImportPlan {
    /// The series that are new or changed.
    pub series: Vec<Series>,
    /// The series whose games have all been replaced.
    pub removed: Vec<SeriesId>,
    pub season: Option<Season>,
    pub readings: Vec<KeptReading>,
    pub report: Report,
}

/// Why nothing is taken from a file.
#[derive(Debug, thiserror::Error)]
pub enum NotImported {
    #[error(transparent)]
    Unread(#[from] Refusal),
    #[error("{} in it may be here already", counted(.0.len(), "night"))]
    Question(Vec<Overlap>),
    #[error("it is a folder with no web pages in it: name the files to import")]
    NoPages,
    #[error("its season is no longer here")]
    SeasonGone,
    #[error("a series would be {0}")]
    TooLarge(#[from] Excess),
    #[error(
        "{bowler} bowls for both {} and {} in week {week}: tell two people apart with an initial, or give one person's two matches their own dates",
        teams[0], teams[1]
    )]
    TwoPeople { bowler: Name, teams: [Name; 2], week: Week },
}

/// Plans the import of a file that has been read. Without an `answer`, a night that may be here
/// already is a question.
pub fn plan(
    mut batch: Batch,
    library: &Library,
    answer: Option<Answer>,
) -> Result<ImportPlan, NotImported> {
    let former_names = FormerNames::of(library);
    former_names.rename_in(&mut batch);
    let readings = std::mem::take(&mut batch.readings);
    let index = LibraryIndex::new(library, &batch, &former_names);
    let mut draft = Draft::new(library, Report::of(&mut batch), answer);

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
        limits::SERIES.check(series.size())?;
        if let Some(fixture) = &series.fixture
            && library.seasons.shelf(&fixture.season) == Shelf::Absent
        {
            let advice =
                "this season is not here: copy its file into `seasons`, or start one of that name";
            report.note(&fixture.label, advice);
        }
    }
    if report.added > 0
        && let Some(problem) = library.series.unreadable().next()
    {
        let warning =
            "games in a save that cannot be read are not known, and may now be here twice";
        report.note(problem.path.display(), warning);
    }
    Ok(ImportPlan { series, removed, season, readings, report })
}
