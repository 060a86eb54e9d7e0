//! The panel's buttons while a throw can be entered.

use crate::{
    series::describe_throw,
    tui::{
        commands::Command,
        screens::score::{state::Destination, view::scene::ScoreScene},
        ui::ClickTarget,
        widgets::buttons::Button,
    },
};

const MIN_WIDTH_FOR_FOUR_BUTTONS: u16 = 39;

/// Rows of buttons, the most needed first, since a low panel drops the last ones.
pub type ButtonRows = Vec<Vec<Button>>;

/// The buttons for the throw at `destination`, in rows that fit `width`.
pub fn for_throw(scene: &ScoreScene, destination: Destination, width: u16) -> ButtonRows {
    let has_marks = scene.pending.has_marked_pins();
    let is_first_throw = destination.is_first_throw();
    // After a dash the marks are neither recorded nor spared, until it is settled.
    let preview = if has_marks && scene.pending.dash.is_none() {
        destination.preview(scene.pending.marks.pins(), scene.series).ok()
    } else {
        None
    };

    let all_down = if !is_first_throw {
        Button::new(Command::Spare, "Spare").dimmed_unless(!has_marks)
    } else if has_marks {
        let can_be_spared = preview.is_some_and(|preview| preview.is_spare_attempt_next);
        Button::new(Command::Spare, "Spare").dimmed_unless(can_be_spared)
    } else {
        Button::new(Command::Strike, "Strike")
    };
    let miss = if has_marks {
        let can_be_missed = scene.pending.leads_to_spare_attempt(destination, scene.series);
        Button::new(ClickTarget::LeaveAndMiss, "Miss").dimmed_unless(can_be_missed)
    } else {
        Button::new(Command::Miss, if is_first_throw { "Gutter" } else { "Miss" })
    };
    let foul = Button::new(Command::Foul, "Foul");
    let undo = Button::new(Command::Undo, "Undo")
        .dimmed_unless(scene.context.scorebook.last_step().is_some());
    let invert = Button::new(Command::Invert, "Invert").dimmed_unless(!scene.is_counting());
    let unseen = Button::new(Command::Unseen, "Unseen").dimmed_unless(!has_marks);
    let more = Button::new(Command::More, "More");

    let mut rows = Vec::new();
    // A count records itself, and between games nothing is marked, so there is nothing to record.
    if !scene.is_counting() && !scene.is_between_games() {
        let record = match preview {
            Some(preview) => {
                Button::new(Command::Record, format!("Record {}", describe_throw(preview.shot)))
                    .primary()
            }
            None => Button::new(Command::Record, "Record").dimmed_unless(false),
        };
        rows.push(vec![record]);
    }
    if width >= MIN_WIDTH_FOR_FOUR_BUTTONS {
        rows.extend([vec![all_down, miss, foul, undo], vec![invert, unseen, more]]);
    } else {
        rows.extend([vec![all_down, miss, foul], vec![undo, more], vec![invert, unseen]]);
    }
    rows
}
