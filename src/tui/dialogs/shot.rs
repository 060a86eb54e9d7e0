//! A dialog that shows the simulated shot for a leave, with advice beside it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    macros::horizontal,
    style::Styled,
    text::Span,
    widgets::Widget,
};

use super::{Host, popup::render_popup};
use crate::{
    practice::{Aim, explain_leave},
    rules::Pins,
    series::{Hand, SpareLine, describe_leave},
    tui::{
        commands::{Command, Key},
        ui::{Ui, wrapped_paragraph},
        widgets::{links::Links, shot::ShotView},
    },
};

const DIALOG_SIZE: Size = Size::new(116, 34);
const MAX_ADVICE_WIDTH: u16 = 32;

/// How a bowler of this hand should shoot at this leave.
pub struct ShotDialog {
    pub leave: Pins,
    pub hand: Hand,
    /// The bowler's own line, which is given in place of the general advice.
    pub own_line: Option<SpareLine>,
}

impl ShotDialog {
    /// Returns the dialog if it stays open. One key rolls the ball again, and any other closes it.
    pub(super) fn handle_key(self, key: Key, host: &mut impl Host) -> Option<ShotDialog> {
        if !host.keymap().keys_of(Command::Roll).contains(&key) {
            return None;
        }
        host.start_roll();
        Some(self)
    }

    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let ShotDialog { leave, hand, .. } = *self;
        let hints = Links::new(ui).hint(Command::Roll, "roll it again");
        let inner = render_popup(ui, &describe_leave(leave), DIALOG_SIZE, hints, screen, buf);
        let advice_width = (inner.width / 3).min(MAX_ADVICE_WIDTH);
        let [picture_area, advice_area] = horizontal![*=1, ==advice_width].spacing(1).areas(inner);
        let mut picture = ShotView::advised(ui, leave, hand);
        if let Some(line) = &self.own_line {
            picture.shot = picture.shot.on_own_line(line.boards);
        }
        picture.render(picture_area, buf);

        let where_to_aim = match &self.own_line {
            Some(line) => line.instructions(),
            None => Aim::at(leave, hand).instructions(hand).join(" "),
        };
        let mut lines = vec![where_to_aim.set_style(ui.theme.strong)];
        for paragraph in explain_leave(leave, hand) {
            lines.push(Span::default());
            lines.push(paragraph.into());
        }
        wrapped_paragraph(lines).render(advice_area, buf);
    }
}
