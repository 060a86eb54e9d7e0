//! What to know before trusting the figures: the notes at the foot of the Stats screen.

use super::state::StatsScreen;
use crate::{
    stats::WhereToLook,
    text::{display_width, pluralize},
    tui::{commands::Command, context::Context},
};

/// The columns of the line on the smallest screen.
const NARROWEST_LINE: usize = 78;

impl StatsScreen {
    /// Lists the notes, the most needed first.
    pub(super) fn notes(&self, context: &Context) -> Vec<String> {
        let other_formats = &format!("{}, then Scoring", context.key_label(Command::Filter));
        let where_to_look = WhereToLook { other_formats, uncounted: "see Games" };
        let left_out = self.review_in_view().left_out().describe(where_to_look);
        left_out.into_iter().chain(self.review().figures().caveats()).collect()
    }

    /// Writes as many whole notes as fit on a line, and says where the others are.
    pub(super) fn notes_in_brief(&self, context: &Context) -> String {
        let notes = self.notes(context);
        let key = context.key_label(Command::Definitions);
        for shown in (1..=notes.len()).rev() {
            let mut line = notes[..shown].join(" ");
            if shown < notes.len() {
                line += &format!(" Press {key} for more.");
            }
            if display_width(&line) <= NARROWEST_LINE {
                return line;
            }
        }
        if notes.is_empty() {
            return String::new();
        }
        format!("Press {key} for {} on these figures.", pluralize(notes.len(), "note"))
    }
}
