//! Two copies that write to one folder, on every system.

use std::fs::File;

use crate::support::Saves;

#[test]
fn nothing_is_written_while_another_copy_holds_the_lock() {
    let saves = Saves::new();
    let lock = File::options().write(true).open(saves.file("saves/.lock", "")).unwrap();
    lock.lock().unwrap();
    let import = ["import", &saves.file("game.txt", "A: X X")];
    std::thread::scope(|scope| {
        scope.spawn(|| saves.out(&import));
        std::thread::sleep(std::time::Duration::from_millis(300));
        assert!(saves.series_files().is_empty());
        drop(lock);
    });
    assert_eq!(saves.lines(), ["X X"]);
}

#[test]
fn two_imports_at_once_add_each_game_once() {
    let saves = Saves::new();
    let rows: String =
        (1901..1941).map(|year| format!("{year}-03-17,A,{}\n", 100 + year * 7 % 90)).collect();
    let import = ["import", &saves.file("scores.csv", format!("Date,Bowler,Score\n{rows}"))];
    std::thread::scope(|scope| [(); 2].map(|()| drop(scope.spawn(|| saves.out(&import)))));
    assert_eq!((saves.games().len(), saves.series_files().len()), (40, 40));
}
