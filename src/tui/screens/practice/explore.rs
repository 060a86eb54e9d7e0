//! Explore, where the bowler marks any leave, sees its shot, and tries a ball at it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Padding, Widget},
};

use super::{
    card::{Lesson, picture_and_lesson_areas},
    reply::Reply,
};
use crate::{
    practice::{Profile, SpareShot},
    rules::Pins,
    series::{Hand, describe_leave},
    stats::LeaveRow,
    text::join,
    tui::{
        ui::{Ui, render_block, wrapped_paragraph},
        widgets::{
            marks::MarkedPins,
            shot::{ShotView, SimulatedThrow},
        },
    },
};

/// The pins that are marked, and the ball that is aimed at them.
pub struct Exploring {
    marks: MarkedPins,
    throw: SimulatedThrow,
}

impl Default for Exploring {
    fn default() -> Exploring {
        Exploring { marks: MarkedPins::default(), throw: SimulatedThrow::Advised }
    }
}

impl Exploring {
    pub fn leave(&self) -> Pins {
        self.marks.pins()
    }

    /// Moves the aim or changes the marks. Any reply but a move brings the advised shot back.
    pub fn take_reply(&mut self, reply: Reply, hand: Hand) {
        let aim = match self.throw {
            SimulatedThrow::Advised => SpareShot::best_for(self.leave(), hand).advised,
            SimulatedThrow::Aimed(board) | SimulatedThrow::Rolled(board) => board,
        };
        self.throw = reply.moved_aim(aim).map_or(SimulatedThrow::Advised, SimulatedThrow::Aimed);
        reply.apply_to_marks(&mut self.marks);
    }

    /// Rolls the ball that the bowler has aimed, if there is one.
    pub fn roll(&mut self) {
        if let SimulatedThrow::Aimed(board) = self.throw {
            self.throw = SimulatedThrow::Rolled(board);
        }
    }

    pub fn render(
        &self,
        ui: &Ui,
        profile: &Profile,
        game_leaves: &[LeaveRow],
        screen: Rect,
        buf: &mut Buffer,
    ) {
        let leave = self.leave();
        let shot = SpareShot::best_for(leave, profile.hand);
        let [left, right] = picture_and_lesson_areas(screen);
        let picture =
            render_block(ui.panel("Explore: mark any pins").padding(Padding::ZERO), left, buf);
        ShotView { ui, shot, throw: self.throw, pins_are_clickable: true }.render(picture, buf);

        let text = render_block(ui.panel(&describe_leave(leave)), right, buf);
        if leave.is_empty() {
            let advice = "Click pins, or type their numbers, to see how to shoot that leave.";
            wrapped_paragraph([advice]).render(text, buf);
            return;
        }
        let headline = match self.throw {
            SimulatedThrow::Rolled(board) => Some(shot.describe_outcome(board)),
            SimulatedThrow::Advised | SimulatedThrow::Aimed(_) => None,
        };
        let footnotes = footnotes(leave, profile, game_leaves);
        Lesson { headline, leave, hand: profile.hand, footnotes }.render(ui, text, buf);
    }
}

/// The bowler's record at a leave in games, if they have one, and the leave's look-alikes.
fn footnotes(leave: Pins, profile: &Profile, game_leaves: &[LeaveRow]) -> Vec<String> {
    let mut footnotes = Vec::new();
    if let Some(row) = game_leaves.iter().find(|row| row.pins == leave && row.rate.chances > 0) {
        footnotes.push(format!("{} in games: {}.", profile.bowler, row.rate));
    }
    footnotes.push(format!("Look-alikes: {}.", join(profile.look_alikes(leave), ", ")));
    footnotes
}
