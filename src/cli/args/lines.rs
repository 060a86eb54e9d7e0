//! The arguments of `pindeck lines`.

use clap::Args;

use crate::text::Name;

#[derive(Args)]
pub struct LinesArgs {
    /// Whose lines [default: everybody's, one after another]
    #[arg(long, value_name = "NAME")]
    pub bowler: Option<Name>,
    /// The centre of this name or, if there is none, those with this in their name
    #[arg(long, value_name = "TEXT", alias = "center")]
    pub centre: Option<Name>,
    /// The oil pattern of this name or, if there is none, those with this in their name
    #[arg(long, value_name = "TEXT")]
    pub pattern: Option<Name>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}
