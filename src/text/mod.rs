//! Text that people type, and text that is shown to them.

mod as_text;
mod charset;
mod columns;
mod folding;
mod name;
mod phrases;
mod sanitize;

pub use as_text::Written;
pub(crate) use as_text::serde_as_text;
pub use charset::Charset;
pub use columns::{clip, pad, width, wrap};
pub use folding::{fold, searchable};
pub use name::{Blank, Name, Note};
pub use phrases::{counted, listed, listed_with_and, or_dash, sentence, thousands};
pub use sanitize::printable;

/// The tag that marks a web page as one that pindeck wrote.
// RENAME: GENERATOR_TAG
pub const GENERATOR: &str = r#"<meta name="generator" content="pindeck">"#;
