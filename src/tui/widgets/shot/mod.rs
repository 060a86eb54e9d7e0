//! The simulated shot from above, to scale.

mod deck;
mod whole_lane;

use self::{
    deck::{Deck, Scale},
    whole_lane::WholeLane,
};
use crate::{
    practice::{SpareShot, window},
    rules::Pins,
    series::Hand,
    simulation::Board,
    tui::ui::*,
};

/// The columns of the view of the whole lane.
const WHOLE_LANE: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Throw {
    Advised,
    /// It has not been rolled, and nothing shows how it would go.
    Aimed(Board),
    Rolled(Board),
}

pub struct ShotView<'a> {
    pub ui: &'a Ui<'a>,
    pub shot: SpareShot,
    pub throw: Throw,
    /// Whether a click on a pin is for the pin, rather than for the board under it.
    pub takes_pins: bool,
}

impl<'a> ShotView<'a> {
    pub fn advised(ui: &'a Ui, leave: Pins, hand: Hand) -> ShotView<'a> {
        ShotView { ui, shot: SpareShot::at(leave, hand), throw: Throw::Advised, takes_pins: false }
    }

    fn aim(&self) -> Board {
        match self.throw {
            Throw::Advised => self.shot.advised,
            Throw::Aimed(board) | Throw::Rolled(board) => board,
        }
    }

    /// Whether it shows what the ball does.
    fn tells(&self) -> bool {
        !matches!(self.throw, Throw::Aimed(_)) && !self.shot.leave.is_empty()
    }
}

impl Widget for ShotView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = Scale::fitting(area.width, area.height.saturating_sub(1));
        let beside = if area.width > scale.least().width + WHOLE_LANE { WHOLE_LANE + 1 } else { 0 };
        let whole = middle(area, scale.most().width + beside, scale.most().height + 1);
        let [pictures, caption] = vertical![*=1, ==1].areas(whole);
        let [lane, deck] = horizontal![==beside, *=1].areas(pictures);
        let bands = if self.tells() { self.shot.bands() } else { Vec::new() };
        let words = match window(&bands) {
            _ if !self.tells() => "A simulation".into(),
            0.0 => "Simulated: no ball makes it".into(),
            inches => format!("Simulated: {inches:.1} inches of lane make it"),
        };
        Line::styled(words, self.ui.theme.faint)
            .centered()
            .render(Rect { x: area.x, width: area.width, ..caption }, buf);
        Deck::new(&self, scale, deck).render(&bands, buf);
        if beside > 0 {
            WholeLane(&self).render(Rect { width: WHOLE_LANE, ..lane }, buf);
        }
    }
}

fn colour(style: Style) -> Color {
    style.fg.unwrap_or_default()
}
