//! What an edit reports once it has been made.

use crate::{rules::Upset, text::pluralize};

/// What an edit did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AppliedEdit {
    /// A message such as `Ann, frame 3: strike`.
    pub description: String,
    /// What became of throws that the edit did not name.
    pub upset: Upset,
}

impl AppliedEdit {
    /// Reports an edit that touched no throw but those that it named.
    pub(super) fn new(message: String) -> Self {
        Self { description: message, upset: Upset::default() }
    }

    /// Reports an edit, and adds to its description what became of the other throws.
    pub(super) fn with_upset(message: String, upset: Upset) -> Self {
        Self { description: message + &describe_upset(upset), upset }
    }
}

/// Says what a change did to the frame's other throws, as the end of a sentence.
fn describe_upset(upset: Upset) -> String {
    match (upset.gaps, upset.dropped) {
        (0, 0) => String::new(),
        (_, 0) => "; a later throw no longer fits, so it is now a gap".into(),
        (0, dropped) => format!("; removed {} no longer earned", pluralize(dropped, "throw")),
        (_, _) => "; one later throw is now a gap, and one is removed".into(),
    }
}
