//! Entering whole games that were pasted as text.

use crate::{
    rules::{Game, NotationError},
    series::{Edit, EditError, NoThrowDue, Seat, Series},
};

/// Why pasted text could not be entered.
#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("{0}")]
    NoThrowDue(NoThrowDue),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Edit(#[from] EditError),
    /// One of several lines was refused. Lines count from 1, and blank ones are not counted.
    #[error("line {number}, {error}")]
    OnLine { number: usize, error: Box<PasteError> },
}

impl Series {
    /// Returns the edits that enter games in notation, one a line, for the bowlers in turn from
    /// `first`.
    pub fn edits_for_paste(&self, first: Seat, text: &str) -> Result<Vec<Edit>, PasteError> {
        let lines: Vec<&str> =
            text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
        let (first_seat, _) = self.next_throw_entered_at(first).map_err(PasteError::NoThrowDue)?;

        // Each line is tried on a copy, to find out whose turn it is after it.
        let mut trial = self.clone();
        let mut next_seat = Ok(first_seat);
        let mut edits = Vec::new();
        for (number, line) in (1..).zip(&lines) {
            let outcome = match next_seat {
                Ok(seat) => trial.paste_line(seat, line),
                Err(reason) => Err(PasteError::NoThrowDue(reason)),
            };
            match outcome {
                Ok(edit) => edits.push(edit),
                Err(error) if lines.len() == 1 => return Err(error),
                Err(error) => return Err(PasteError::OnLine { number, error: Box::new(error) }),
            }
            next_seat = trial.next_throw(first.team).map(|(seat, _)| seat);
        }
        Ok(edits)
    }

    /// Enters one line of notation at `seat`, and returns the edit that did so.
    fn paste_line(&mut self, seat: Seat, line: &str) -> Result<Edit, PasteError> {
        let game = Game::parse(line, self.scoring(seat))?;
        let edit = Edit::Fill { seat, game };
        self.apply(edit.clone())?;
        Ok(edit)
    }
}
