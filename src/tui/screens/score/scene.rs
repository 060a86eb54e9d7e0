//! All that the Score screen is drawn from.

use super::{
    cursor::Destination,
    facts::{Background, Facts},
    pending::Pending,
    scorer::Scorer,
};
use crate::{
    series::{GameNumber, Halt, Seat, Series},
    stats::Highlight,
    text::Name,
    tui::{context::Context, ui::Ui},
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub ui: &'a Ui<'a>,
    pub cx: &'a Context,
    pub series: &'a Series,
    pub scorer: &'a Scorer,
    pub facts: &'a Facts,
    pub background: &'a Background,
    /// The row that the cursor is on.
    pub focus: Seat,
    pub aim: Result<Destination, Halt>,
    pub pending: &'a Pending,
    /// What the last throw did that deserves a word, and whose it was.
    pub cheer: Option<(&'a Name, Highlight)>,
}

impl Scene<'_> {
    /// The game that a match is compared in: the earliest on the sheet.
    pub fn game(&self) -> GameNumber {
        self.facts.seats.iter().map(|seat| seat.game).min().unwrap_or_default()
    }

    pub fn is_correcting(&self) -> bool {
        self.scorer.cursor.selected().is_some()
    }

    /// Whether everybody on the sheet has finished, and nothing is being entered.
    pub fn is_between_games(&self) -> bool {
        let series = self.series;
        let have_ended =
            self.facts.seats.iter().all(|seat| series.team(seat.team).has_ended(seat.game));
        have_ended && series.has_begun() && !self.is_correcting() && self.pending.is_empty()
    }
}
