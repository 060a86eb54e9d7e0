//! Writing games for other programs, and for paper.

pub mod csv;
mod json;
mod selection;
mod svg;

use std::io::{self, Write};

pub use self::{
    csv::{write_sections, write_table},
    json::GameJson,
    selection::Selection,
};

use crate::{present::sheet::series_text, text::Charset};

/// The kinds of file that games can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FileKind {
    Json,
    Csv,
    Text,
    Svg,
}

/// Writes the selected games in `format`. Only plain text depends on `charset`.
pub fn write(
    out: &mut dyn Write,
    selected: &[Selection],
    format: FileKind,
    charset: Charset,
) -> io::Result<()> {
    match format {
        FileKind::Json => json::write(out, selected),
        FileKind::Csv => csv::write(out, selected),
        FileKind::Svg => svg::write(out, selected),
        FileKind::Text => write_text(out, selected, charset),
    }
}

fn write_text(out: &mut dyn Write, selected: &[Selection], charset: Charset) -> io::Result<()> {
    for (index, (series, seats)) in selected.iter().enumerate() {
        let separator = if index > 0 { "\n\n" } else { "" };
        write!(out, "{separator}{}", series_text(series, seats, charset))?;
    }
    Ok(())
}
