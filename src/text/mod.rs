//! Text that people type, and text that is shown to them.

mod as_text;
mod charset;
mod columns;
mod folding;
mod name;
mod phrases;
mod sanitize;

pub use as_text::AsText;
pub(crate) use as_text::serde_as_text;
pub use charset::Charset;
pub use columns::{clip_to_width, display_width, pad_to_width, wrap};
pub use folding::{fold_case, fold_for_search};
pub use name::{BlankText, Name, Note};
pub use phrases::{capitalize, join, join_with_and, or_blank, or_dash, pluralize, with_commas};
pub use sanitize::printable;

/// The tag that marks a web page as one that pindeck wrote.
pub const GENERATOR_TAG: &str = r#"<meta name="generator" content="pindeck">"#;
