//! Having a file read in the background.

use crate::tui::context::{Context, Effect, ImportJob};

/// Asks the event loop to read a job's file. [`finish`](super::finish) goes on from there.
pub fn start_reading(job: ImportJob, context: &mut Context) {
    context.inform(format_args!("Reading {}…", job.path.display()));
    context.request_effect(Effect::Import(job.into()));
}
