//! Reading the files that bowlers already have. `docs/import.md` describes them for users.
//!
//! A reader turns a file into a batch of series in which every game has a source key, or into a
//! question about its columns. [`plan()`] then works out what that changes in the library.

mod batch;
mod date_reader;
mod dates;
mod decode;
mod fault;
mod lanetalk;
mod options;
mod pinpal;
mod plain;
mod plan;
mod preview;
mod question;
mod reading;
mod refusal;
mod remarks;
mod report;
mod source_key;
mod sources;
mod spreadsheet;
mod typed_date;

pub use batch::Batch;
pub use options::{DateOrder, ImportOptions};
pub use plan::{ImportPlan, NotImported, Overlap, OverlapAnswer, plan};
pub use preview::{Preview, PreviewColumn};
#[cfg(test)]
pub use reading::read;
pub use refusal::Refusal;
pub use report::ImportReport;
pub use sources::{ImportOutcome, ReadSource, web_pages_in};
pub use spreadsheet::schedule::read_schedule;
pub use typed_date::TypedDate;

#[cfg(test)]
mod tests;
