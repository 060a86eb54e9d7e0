//! Writing games for other programs, and for paper.

pub mod csv;
mod json;
mod svg;

use std::io::{self, Write};

pub use self::{
    csv::{write_sections, write_table},
    json::GameJson,
};

use crate::{
    present::sheet::series_text,
    series::{Seat, Series},
    text::Charset,
};

/// A series, and those of its seats that are wanted, in order.
pub type Selection<'a> = (&'a Series, Vec<Seat>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum FileKind {
    Json,
    Csv,
    Text,
    Svg,
}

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
        FileKind::Text => selected.iter().enumerate().try_for_each(|(at, (series, seats))| {
            let between = if at > 0 { "\n\n" } else { "" };
            write!(out, "{between}{}", series_text(series, seats, charset))
        }),
    }
}
