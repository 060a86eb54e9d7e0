//! Saving what a bowler does on the Practice screen.

use crate::{
    practice::PracticeEdit,
    scorebook::{Change, Transaction, TransactionKind},
    text::Name,
    tui::context::Context,
};

/// Commits edits to a bowler's practice. It shows nothing unless they are refused.
pub fn save_practice(
    bowler: &Name,
    edits: impl IntoIterator<Item = PracticeEdit>,
    context: &mut Context,
) {
    let changes = edits.into_iter().map(|edit| Change::Practice { bowler: bowler.clone(), edit });
    let transaction = Transaction::new(TransactionKind::Practice, changes);
    if let Err(refusal) = context.scorebook.commit(transaction) {
        context.warn(refusal);
    }
}
