//! Text that people type, and text that is shown to them.

mod display;
mod name;
mod written;

pub use display::{
    Charset, clip, counted, listed, listed_with_and, or_dash, pad, printable, sentence, thousands,
    width, wrap,
};
pub use name::{Blank, Name, Note, fold, searchable};
pub use written::Written;
pub(crate) use written::serde_as_text;

/// Marks a web page as pindeck's own.
pub const GENERATOR: &str = r#"<meta name="generator" content="pindeck">"#;
