//! Keys, a paste, saving, resuming and two copies, on every system. These look only at the saves,
//! since wine garbles the screen.

use crate::support::{Saves, windows_build};

#[test]
fn keys_are_saved_and_the_game_is_resumed() {
    let saves = Saves::new();
    let mut first = saves.open(&[]);
    first.type_slowly("x0/30\r");
    saves.wait_for_lines(&["X [10]/ [3-10]"]);
    drop(first);
    let mut second = saves.open(&[]);
    second.type_slowly("/eZoë\rx");
    saves.wait_for_lines(&["X [10]/ [3-10]/ X"]);
    assert_eq!(saves.games()[0]["bowler"], "Zoë");
}

/// Wine's console does not pass on the marks round a paste.
#[test]
#[cfg_attr(windows, ignore)]
fn a_pasted_game_is_that_game() {
    if windows_build().is_some() {
        return;
    }
    let saves = Saves::new();
    let game = "X 9/ 72 [3-10]- X";
    let mut terminal = saves.open(&[]);
    terminal.send(&format!("\x1b[200~{game}\x1b[201~"));
    saves.wait_for_lines(&[game]);
}

#[test]
fn two_copies_that_take_turns_keep_one_series() {
    let saves = Saves::new();
    let mut first = saves.open(&["play", "A", "B"]);
    first.type_slowly("x");
    saves.wait_for_lines(&["X"]);
    let mut second = saves.open(&[]);
    second.type_slowly("--");
    saves.wait_for_lines(&["--", "X"]);
    first.type_slowly("x").wait_for("changed elsewhere").type_slowly("x");
    saves.wait_for_lines(&["--", "X X"]);
}
