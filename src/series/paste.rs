//! Entering whole games that were pasted as text.

use super::{Edit, EditError, Halt, Seat, Series};
use crate::rules::{Game, NotationError};

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("{0}")]
    Halt(Halt),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("line {0}, {1}")]
    OnLine(usize, Box<PasteError>),
}

impl Series {
    /// The edits that enter games in notation, one a line, for the bowlers in turn from `first`.
    pub fn pasting(&self, first: Seat, text: &str) -> Result<Vec<Edit>, PasteError> {
        let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        let is_one_line = lines.clone().count() == 1;
        let mut trial = self.clone();
        let mut next = Ok(self.throw_on(first).map_err(PasteError::Halt)?);
        let mut edits = Vec::new();
        for (number, line) in (1..).zip(lines) {
            let edit = next.map_err(PasteError::Halt).and_then(|(seat, _)| trial.paste(seat, line));
            edits.push(edit.map_err(|why| {
                if is_one_line { why } else { PasteError::OnLine(number, why.into()) }
            })?);
            next = trial.next_throw(first.team);
        }
        Ok(edits)
    }

    fn paste(&mut self, seat: Seat, line: &str) -> Result<Edit, PasteError> {
        let edit = Edit::Fill(seat, Game::parse(line, self.scoring(seat))?);
        self.apply(edit.clone())?;
        Ok(edit)
    }
}
