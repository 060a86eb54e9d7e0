//! Turning keys, menus and forms into edits of the live series.

mod advice;
mod bag;
mod ball_and_notes;
mod bowler_menu;
mod frames;
mod games;
mod lines;
mod prompts;
mod throws;

pub use self::{
    bowler_menu::run_for_bowler,
    frames::{open_move_menu, shift_frames},
    games::{go_to_next_game, paste_games},
    lines::{open_line, open_spare_book, take_last_line},
    throws::{clear_selected_throw, press_throw_key},
};
