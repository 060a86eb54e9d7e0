//! A leave's shot, over any screen.

use super::frame;
use crate::{
    practice::{Aim, explain},
    rules::Pins,
    series::{Hand, describe},
    tui::{
        commands::Command,
        ui::*,
        widgets::{links::Links, shot::ShotView},
    },
};

pub struct ShotDialog {
    pub leave: Pins,
    pub hand: Hand,
}

impl ShotDialog {
    pub(super) fn render(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let ShotDialog { leave, hand } = *self;
        let hints = Links::new(ui).hint(Command::Roll, "roll it again");
        let inner = frame(ui, &describe(leave), Size::new(116, 34), hints, screen, buf);
        let [picture, words] =
            horizontal![*=1, ==(inner.width / 3).min(32)].spacing(1).areas(inner);
        ShotView::advised(ui, leave, hand).render(picture, buf);
        let advice = Aim::at(leave, hand).in_words(hand).join(" ").set_style(ui.theme.strong);
        let rest = explain(leave, hand).into_iter().flat_map(|line| [Span::default(), line.into()]);
        prose([advice].into_iter().chain(rest)).render(words, buf);
    }
}
