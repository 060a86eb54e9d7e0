//! The spare book in a bowler's record.

use serde::{Deserialize, Serialize};

use super::{content_error::ContentError, same_variants::same_variants};
use crate::{
    rules::Pins,
    series::{Boards, FeetBoard, SpareBook, SpareColumn, SpareKey, SpareLine, TargetBoard},
    text::{AsText, Name},
};

/// A spare book in which no column or leave appears twice.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<SpareFile>", into = "Vec<SpareFile>")]
pub struct CheckedSpareBook(pub SpareBook);

/// One line of the book as it is saved. It has exactly one of `column` and `leave`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Spare", deny_unknown_fields)]
struct SpareFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<ColumnFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leave: Option<AsText<Pins>>,
    feet: FeetBoard,
    target: TargetBoard,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<Name>,
}

/// A column of pins, named by its front pin.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Column")]
enum ColumnFile {
    Seven,
    Four,
    Two,
    HeadPin,
    Three,
    Six,
    Ten,
}

same_variants!(ColumnFile, SpareColumn: Seven, Four, Two, HeadPin, Three, Six, Ten);

impl TryFrom<Vec<SpareFile>> for CheckedSpareBook {
    type Error = ContentError;

    fn try_from(files: Vec<SpareFile>) -> Result<CheckedSpareBook, ContentError> {
        let mut book = SpareBook::default();
        for SpareFile { column, leave, feet, target, ball } in files {
            let key = match (column, leave) {
                (Some(column), None) => SpareKey::Column(column.into()),
                (None, Some(AsText(leave))) => SpareKey::Leave(leave),
                _ => return Err(ContentError::NotExactlyOneSpareKey),
            };
            let line = SpareLine { boards: Boards { feet, target }, ball };
            if book.lines.insert(key, line).is_some() {
                return Err(ContentError::SpareTwice);
            }
        }
        Ok(CheckedSpareBook(book))
    }
}

impl From<CheckedSpareBook> for Vec<SpareFile> {
    fn from(CheckedSpareBook(book): CheckedSpareBook) -> Vec<SpareFile> {
        let mut files = Vec::new();
        for (key, SpareLine { boards: Boards { feet, target }, ball }) in book.lines {
            let (column, leave) = match key {
                SpareKey::Column(column) => (Some(column.into()), None),
                SpareKey::Leave(leave) => (None, Some(AsText(leave))),
            };
            files.push(SpareFile { column, leave, feet, target, ball });
        }
        files
    }
}
