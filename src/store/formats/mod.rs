//! The formats of the save files. `docs/reference/save-format.md` describes them for users.
//!
//! Each kind of file has a version, and what a released version means never changes. A version
//! that only adds optional fields shares its types with the one before; any other gets its own.

mod bowler;
mod content_error;
mod document;
mod practice;
mod practice_1;
mod reading;
mod same_variants;
mod season;
mod series;
mod series_1;
mod spare_book;
mod values;

use std::io;

use self::document::Document;
pub use self::document::{FaultReason, FileFault};
pub(super) use self::{
    document::{read_json, read_unversioned, write},
    practice::left_handed_record,
    values::UniqueKeyMap,
};
use super::readings::KeptReading;
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, Series},
};

/// The number of times that a series or a season has been saved since the first time. Of two files
/// with one id, the one with the higher revision is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u32);

impl Revision {
    pub fn next(self) -> Revision {
        Revision(self.0.saturating_add(1))
    }
}

/// A value that is saved in a file of its own.
pub trait FileFormat: Sized {
    /// Builds the value from a document of any version that this pindeck knows.
    fn parse(document: &Document) -> Result<(Self, Revision), FileFault>;
    /// Returns the text of its file, in the newest version. Only a series and a season record
    /// `revision`.
    fn write(&self, revision: Revision) -> io::Result<String>;

    /// Decodes and parses the bytes of a file.
    fn read(bytes: &[u8]) -> Result<(Self, Revision), FileFault> {
        Self::parse(&Document::decode(bytes)?)
    }
}

impl FileFormat for Series {
    fn parse(document: &Document) -> Result<(Series, Revision), FileFault> {
        let file: series::SeriesFile = match document.version(series::VERSION)? {
            1 => document.parse::<series_1::SeriesV1>()?.into(),
            _ => document.parse()?,
        };
        let revision = Revision(file.revision);
        Ok((file.into(), revision))
    }

    fn write(&self, Revision(revision): Revision) -> io::Result<String> {
        let comment = "A pindeck series. You may edit it: scores are worked out from the lines.";
        write(comment, &series::SeriesFile { revision, ..self.into() }, series::DEPTH)
    }
}

impl FileFormat for Season {
    fn parse(document: &Document) -> Result<(Season, Revision), FileFault> {
        document.version(season::VERSION)?;
        let season::CheckedSeason { season, revision } = document.parse()?;
        Ok((season, Revision(revision)))
    }

    fn write(&self, Revision(revision): Revision) -> io::Result<String> {
        let mut file = season::SeasonFile::from(self);
        file.revision = revision;
        write("A pindeck season. Its matches are the series that name it.", &file, season::DEPTH)
    }
}

impl FileFormat for Profile {
    fn parse(document: &Document) -> Result<(Profile, Revision), FileFault> {
        let profile = match document.version(practice::VERSION)? {
            1 => document.parse::<practice_1::PracticeV1>()?.into(),
            _ => document.parse::<practice::PracticeFile>()?.into(),
        };
        Ok((profile, Revision::default()))
    }

    fn write(&self, _: Revision) -> io::Result<String> {
        let file = practice::PracticeFile::from(self);
        write("One bowler's practice in pindeck.", &file, practice::DEPTH)
    }
}

impl FileFormat for Bowler {
    fn parse(document: &Document) -> Result<(Bowler, Revision), FileFault> {
        document.version(bowler::VERSION)?;
        Ok((document.parse::<bowler::BowlerFile>()?.into(), Revision::default()))
    }

    fn write(&self, _: Revision) -> io::Result<String> {
        write("A bowler's record in pindeck.", &bowler::BowlerFile::from(self), bowler::DEPTH)
    }
}

impl FileFormat for KeptReading {
    fn parse(document: &Document) -> Result<(KeptReading, Revision), FileFault> {
        document.version(reading::VERSION)?;
        Ok((document.parse::<reading::ReadingFile>()?.into(), Revision::default()))
    }

    fn write(&self, _: Revision) -> io::Result<String> {
        let comment = "How pindeck reads a kind of spreadsheet. Delete this to have it forget.";
        write(comment, &reading::ReadingFile::from(self), reading::DEPTH)
    }
}

/// Reads the bytes of a series file, ignoring its revision.
pub fn read_series(bytes: &[u8]) -> Result<Series, FileFault> {
    Series::read(bytes).map(|(series, _)| series)
}

/// Returns the text of a series file that has no revision.
pub fn write_series(series: &Series) -> io::Result<String> {
    series.write(Revision::default())
}

/// Returns the revision in a series' or a season's file. No other kind of file has one.
pub fn revision_of(bytes: &[u8]) -> Option<Revision> {
    match Series::read(bytes) {
        Ok((_, revision)) => Some(revision),
        Err(_) => Season::read(bytes).ok().map(|(_, revision)| revision),
    }
}

/// Gives a save's text the revision of a rival file, so that the further along of the two counts.
pub fn rewrite_with_revision_of(text: &str, rival: &[u8]) -> io::Result<String> {
    let Some(revision) = revision_of(rival) else { return Ok(text.into()) };
    if let Ok((series, _)) = Series::read(text.as_bytes()) {
        series.write(revision)
    } else if let Ok((season, _)) = Season::read(text.as_bytes()) {
        season.write(revision)
    } else {
        Ok(text.into())
    }
}

#[cfg(test)]
mod tests;
