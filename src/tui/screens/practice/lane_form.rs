//! The form in which a bowler chooses the leaves to shoot at the lane.

use super::saving::save_practice;
use crate::{
    practice::{PracticeEdit, Profile},
    rules::{Pins, PinsError},
    text::join,
    tui::{
        context::Context,
        dialogs::{FieldError, Fields, Form},
    },
};

/// This is more than an evening has time for.
const MOST_LEAVES: usize = 20;
const FIELD_WIDTH: u16 = 56;

/// Why a list of leaves was refused.
#[derive(Debug, thiserror::Error)]
enum LeavesError {
    #[error(transparent)]
    Pins(#[from] PinsError),
    #[error("choose at most {MOST_LEAVES}")]
    TooMany,
}

pub fn open(profile: &Profile, context: &mut Context) {
    let mut fields = Fields::default();
    let current = join(&profile.settings.lane_leaves, ", ");
    let leaves_field = fields.add_text("Leaves", FIELD_WIDTH, Some(current));
    fields[leaves_field]
        .allow_long_text()
        .set_placeholder("those of your plan")
        .set_help("With commas between them, as in 10, 3-6-10, bucket.");
    fields.lay_out_column([leaves_field.id]);

    let bowler = profile.bowler.clone();
    let form = Form::new("What will you shoot at?", fields);
    context.open_dialog(form.on_submit(move |fields, context: &mut Context| {
        let text = fields.parse(leaves_field)?.unwrap_or_default();
        let mut plan = context.scorebook.library().profile(&bowler).settings;
        plan.lane_leaves = parse_leaves(&text).map_err(FieldError::in_field(leaves_field))?;
        save_practice(&bowler, [PracticeEdit::ChangeSettings(plan)], context);
        Ok(())
    }));
}

/// Parses pins or names, with commas between them. A bare `7 10` could be one leave or two, and is
/// one.
fn parse_leaves(text: &str) -> Result<Vec<Pins>, LeavesError> {
    let mut leaves = Vec::new();
    for part in text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()) {
        let mut found = Pins::named(part);
        if found.is_empty() {
            found.push(part.parse()?);
        }
        found.retain(|leave| !leaves.contains(leave));
        leaves.extend(found);
    }
    if leaves.len() > MOST_LEAVES { Err(LeavesError::TooMany) } else { Ok(leaves) }
}
