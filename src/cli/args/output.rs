//! The `--output` flag, which several commands share.

use std::path::PathBuf;

use clap::Args;

#[derive(Args, Default)]
pub struct Output {
    /// Write to this file [default: standard output]
    #[arg(id = "output", long, short = 'o', value_name = "FILE")]
    pub file: Option<PathBuf>,
}
