//! What files look like. `docs/save-format.md` describes it for users.
//!
//! Each kind of file has its own version, and each version its own types. A version that has been
//! released never changes: the next gets new types, and the old ones are still read.

mod bowler_1;
mod document;
mod practice_1;
mod practice_2;
mod reading_1;
mod season_1;
mod series_1;
mod series_2;
mod values;

use std::io;

use self::document::Document;
pub use self::document::Fault;
pub(super) use self::{
    document::{read_unversioned, write},
    values::Pairs,
};
use super::KeptReading;
use crate::{
    practice::Profile,
    season::Season,
    series::{Bowler, Series},
};

/// Converts both ways between a file's enum and the model's.
macro_rules! same_variants {
    ($file:ident, $model:ident: $($variant:ident),*) => {
        impl From<$file> for $model {
            fn from(file: $file) -> $model {
                match file { $($file::$variant => $model::$variant),* }
            }
        }

        impl From<$model> for $file {
            fn from(model: $model) -> $file {
                match model { $($model::$variant => $file::$variant),* }
            }
        }
    };
}
use same_variants;

/// How often a series has been saved since the first time. Of two files with one id, it tells
/// which is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u32);

impl Revision {
    pub fn next(self) -> Revision {
        Revision(self.0.saturating_add(1))
    }
}

pub fn read_revised(bytes: &[u8]) -> Result<(Series, Revision), Fault> {
    let document = Document::decode(bytes)?;
    let file: series_2::SeriesFile = match document.version(series_2::VERSION)? {
        1 => document.parse::<series_1::SeriesV1>()?.into(),
        _ => document.parse()?,
    };
    let revision = Revision(file.revision);
    Ok((file.into(), revision))
}

pub fn write_revised(series: &Series, Revision(revision): Revision) -> io::Result<String> {
    let comment = "A pindeck series. You may edit it: scores are worked out from the lines.";
    write(comment, &series_2::SeriesFile { revision, ..series.into() }, series_2::DEPTH)
}

pub fn read_series(bytes: &[u8]) -> Result<Series, Fault> {
    read_revised(bytes).map(|(series, _)| series)
}

pub fn write_series(series: &Series) -> io::Result<String> {
    write_revised(series, Revision::default())
}

pub fn read_profile(bytes: &[u8]) -> Result<Profile, Fault> {
    let document = Document::decode(bytes)?;
    match document.version(practice_2::VERSION)? {
        1 => document.parse::<practice_1::PracticeFile>().map(Profile::from),
        _ => document.parse::<practice_2::PracticeFile>().map(Profile::from),
    }
}

pub fn write_profile(profile: &Profile) -> io::Result<String> {
    write("One bowler's practice in pindeck.", &practice_2::PracticeFile::from(profile), 2)
}

pub fn read_bowler(bytes: &[u8]) -> Result<Bowler, Fault> {
    let document = Document::decode(bytes)?;
    document.version(bowler_1::VERSION)?;
    document.parse::<bowler_1::BowlerFile>().map(Bowler::from)
}

pub fn write_bowler(bowler: &Bowler) -> io::Result<String> {
    write("A bowler's record in pindeck.", &bowler_1::BowlerFile::from(bowler), 1)
}

pub fn read_season(bytes: &[u8]) -> Result<Season, Fault> {
    let document = Document::decode(bytes)?;
    document.version(season_1::VERSION)?;
    document.parse().map(|season_1::CheckedSeason(season)| season)
}

pub fn write_season(season: &Season) -> io::Result<String> {
    let comment = "A pindeck season. Its matches are the series that name it.";
    write(comment, &season_1::SeasonFile::from(season), season_1::DEPTH)
}

pub fn read_reading(bytes: &[u8]) -> Result<KeptReading, Fault> {
    let document = Document::decode(bytes)?;
    document.version(reading_1::VERSION)?;
    document.parse::<reading_1::ReadingFile>().map(KeptReading::from)
}

pub fn write_reading(reading: &KeptReading) -> io::Result<String> {
    write(
        "How pindeck reads a kind of spreadsheet. Delete this to have it guess again.",
        &reading_1::ReadingFile::from(reading),
        2,
    )
}

#[cfg(test)]
mod tests;
