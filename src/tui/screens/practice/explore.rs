//! Any leave, its shot, and a ball to try at it.

use super::{
    feedback::{halves, lesson},
    play::{Reply, mark, moved_aim},
};
use crate::{
    practice::{Profile, SpareShot},
    series::{Hand, describe},
    stats::LeaveRow,
    text::listed,
    tui::{
        ui::*,
        widgets::{
            marks::Marks,
            shot::{ShotView, Throw},
        },
    },
};

pub struct Exploring {
    pub marks: Marks,
    throw: Throw,
}

impl Default for Exploring {
    fn default() -> Exploring {
        Exploring { marks: Marks::default(), throw: Throw::Advised }
    }
}

impl Exploring {
    pub fn update(&mut self, reply: Reply, hand: Hand) {
        let aim = match self.throw {
            Throw::Advised => SpareShot::at(self.marks.pins(), hand).advised,
            Throw::Aimed(board) | Throw::Rolled(board) => board,
        };
        self.throw = moved_aim(aim, reply).map_or(Throw::Advised, Throw::Aimed);
        mark(&mut self.marks, reply);
    }

    pub fn roll(&mut self) {
        if let Throw::Aimed(board) = self.throw {
            self.throw = Throw::Rolled(board);
        }
    }

    pub fn render(
        &self,
        ui: &Ui,
        own: &[LeaveRow],
        profile: &Profile,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (leave, [left, right]) = (self.marks.pins(), halves(area));
        let shot = SpareShot::at(leave, profile.hand);
        let picture = inside(ui.panel("Explore: mark any pins").padding(Padding::ZERO), left, buf);
        ShotView { ui, shot, throw: self.throw, takes_pins: true }.render(picture, buf);
        let inner = inside(ui.panel(&describe(leave)), right, buf);
        if leave.is_empty() {
            return prose(["Click pins, or type their numbers, to see how to shoot that leave."])
                .render(inner, buf);
        }
        let outcome =
            if let Throw::Rolled(board) = self.throw { Some(shot.outcome(board)) } else { None };
        let record = own.iter().find(|row| row.pins == leave && row.rate.chances > 0);
        let record = record.map(|row| format!("{} in games: {}.", profile.bowler, row.rate));
        let last = record
            .into_iter()
            .chain([format!("Look-alikes: {}.", listed(profile.look_alikes(leave), ", "))]);
        lesson(ui, outcome, leave, profile, last.collect(), inner).render(inner, buf);
    }
}
