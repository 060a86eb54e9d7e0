//! Keys, a paste, saving, resuming and two copies, on every system. These look only at the saves,
//! since wine garbles the screen.

use std::fs::File;

use crate::support::Saves;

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

#[test]
fn a_pasted_game_is_that_game() {
    let (saves, game) = (Saves::new(), "X 9/ 72 [3-10]- X");
    let mut terminal = saves.open(&[]);
    terminal.send(&if cfg!(windows) { game.into() } else { format!("\x1b[200~{game}\x1b[201~") });
    saves.wait_for_lines(&[game]);
}

#[test]
fn a_second_copy_keeps_its_own_throws() {
    let saves = Saves::new();
    let mut first = saves.open(&[]);
    first.type_slowly("x");
    saves.wait_for_lines(&["X"]);
    let mut second = saves.open(&[]);
    first.type_slowly("x");
    second.type_slowly("--");
    saves.wait_for_lines(&["X --", "X X"]);
}

#[test]
fn nothing_is_written_while_another_copy_holds_the_lock() {
    let saves = Saves::new();
    let lock = File::options().write(true).open(saves.file("saves/.lock", "")).unwrap();
    lock.lock().unwrap();
    let import = ["import", &saves.file("game.txt", "A: X X")];
    assert!(saves.run(&import).err.contains("another pindeck has the folder locked"));
    drop(lock);
    saves.out(&import);
    assert_eq!(saves.lines(), ["X X"]);
}

#[test]
fn two_imports_at_once_add_each_game_once() {
    let saves = Saves::new();
    let rows: String = (1901..1941).map(|year| format!("{year}-03-17,A,150\n")).collect();
    let import = ["import", &saves.file("scores.csv", format!("Date,Bowler,Score\n{rows}"))];
    std::thread::scope(|scope| [(); 2].map(|()| drop(scope.spawn(|| saves.out(&import)))));
    assert_eq!((saves.games().len(), saves.series_files().len()), (40, 40));
}
