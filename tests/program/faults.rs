//! No throw that was shown as saved is lost, and nobody's edit is overwritten unannounced.

use std::{
    fs,
    process::{Command, Stdio},
    time::Duration,
};

use rustix::process::{Signal, kill_process};

use crate::support::{PROGRAM, Saves, Terminal};

/// The frame that the only bowler is up in, if the screen says that all is saved.
fn saved_up_to(screen: &str) -> Option<usize> {
    let (_, rest) = screen.split_once(" · frame ").filter(|_| screen.contains("· saved"))?;
    rest.split(' ').next()?.parse().ok()
}

fn strike(terminal: &mut Terminal, frame: usize) -> &mut Terminal {
    terminal
        .send("x")
        .wait_until("a saved strike", |screen| saved_up_to(&screen.contents()) == Some(frame + 1))
}

#[test]
fn killed_at_any_moment_it_has_every_throw_that_it_showed() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..25 {
        let saves = Saves::new();
        let mut terminal = saves.open(&[]);
        strike(&mut terminal, 1);
        for _ in 0..rng.usize(1..8) {
            terminal.send("x");
            std::thread::sleep(Duration::from_micros(rng.u64(..6000)));
        }
        kill_process(terminal.pid(), Signal::KILL).unwrap();
        terminal.wait_for_exit();
        let shown = saved_up_to(&terminal.text()).unwrap() - 1;
        let kept = saves.lines().concat().matches('X').count();
        assert!(kept >= shown, "{kept} strikes kept, {shown} shown");
        strike(saves.open(&[]).wait_for("Resumed"), kept + 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_shown_and_the_game_is_saved_once_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    let pid = strike(&mut terminal, 1).pid();
    let full = Rlimit { current: Some(40), ..getrlimit(Resource::Fsize) };
    let roomy = prlimit(Some(pid), Resource::Fsize, full).unwrap();
    terminal.send("x").wait_for("NOT SAVED").send("x").wait_for("frame 4");
    assert_eq!(saves.lines(), ["X"]);
    prlimit(Some(pid), Resource::Fsize, roomy).unwrap();
    terminal.wait_for("· saved");
    assert_eq!(saves.lines(), ["X X X"]);
}

#[test]
fn quitting_with_an_unsaved_game_warns_and_the_next_command_has_it() {
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    saves.file("saves", "a file where the folder should be");
    terminal.send("x7\r").wait_for("NOT SAVED").send("q").wait_for("Quit again").send("q");
    assert_eq!(terminal.wait_for_exit(), 1);
    assert!(terminal.text().contains("comes back when pindeck next starts"));
    fs::remove_file(saves.path()).unwrap();
    assert_eq!(saves.lines(), ["X [7]"]);
}

#[test]
fn a_removed_folder_is_made_again_with_the_whole_game() {
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    strike(&mut terminal, 1);
    fs::remove_dir_all(saves.path()).unwrap();
    strike(&mut terminal, 2);
    assert_eq!(saves.lines(), ["X X"]);
}

#[test]
fn an_edit_made_while_it_is_open_is_taken_in() {
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    strike(&mut terminal, 1);
    let file = &saves.series_files()[0];
    fs::write(file, fs::read_to_string(file).unwrap().replace("\"X\"", "\"9-\"")).unwrap();
    strike(&mut terminal, 2);
    assert_eq!(saves.lines(), ["9- X"]);
}

#[test]
fn a_throw_for_a_frame_that_another_copy_has_filled_is_refused() {
    let saves = Saves::new();
    let mut first = saves.open(&[]);
    strike(&mut first, 1);
    let mut second = saves.open(&[]);
    second.send("x").wait_for("frame 3");
    saves.wait_for_lines(&["X X"]);
    strike(first.send("-").wait_for("changed elsewhere"), 3);
    assert_eq!(saves.lines(), ["X X X"]);
}

#[test]
fn a_rename_that_is_killed_at_any_moment_is_whole_or_nothing() {
    let saves = Saves::new();
    let rows: String =
        (1901..2021).map(|year| format!("{year}-03-17,A,{}\n", 100 + year * 7 % 90)).collect();
    saves.out(&["import", &saves.file("scores.csv", format!("Date,Bowler,Score\n{rows}"))]);
    for attempt in 0..12 {
        let games = saves.games();
        let old = games[0]["bowler"].as_str().unwrap();
        assert!(games.len() == 120 && games.iter().all(|game| game["bowler"] == old));
        let rename = ["rename", "bowler", old, &format!("B{attempt}"), "--saves"];
        let mut child = Command::new(PROGRAM)
            .args(rename)
            .arg(saves.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The journal's folder has the drafts first, and then the journal beside them.
        let entries = || fs::read_dir(saves.path().join(".journal")).map_or(0, Iterator::count);
        while entries() <= attempt % 2 && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn output_that_does_not_fit_on_the_disk_leaves_the_file_as_it_was() {
    let saves = Saves::new();
    saves.out(&["import", &saves.file("game.txt", "A: X X")]);
    let report = saves.file("report.html", "last week's");
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec '{PROGRAM}' \"$@\"");
    let mut command = Command::new("sh");
    command
        .args(["-c", &limited, "sh", "report", "--output", &report, "--saves"])
        .arg(saves.path());
    assert_eq!(command.stderr(Stdio::null()).status().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(report).unwrap(), "last week's");
}
