//! However the screens end, the terminal is given back and the throws are kept.

use std::{
    io::{Read, Write},
    time::{Duration, Instant},
};

use portable_pty::{MasterPty, PtySize, native_pty_system};
use rustix::process::Signal;
use vt100::{MouseProtocolMode, Screen};

use crate::support::{PROGRAM, Saves, Terminal, terminal::PATIENCE};

fn is_restored(screen: &Screen) -> bool {
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

fn read_the_first_screen(terminal: &dyn MasterPty) {
    let (mut screen, mut seen) = (terminal.try_clone_reader().unwrap(), Vec::new());
    while !seen.ends_with(b"help") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
}

#[test]
fn every_way_out_restores_the_terminal() {
    let ways: [fn(&mut Terminal); 4] = [
        |terminal| _ = terminal.send("q"),
        |terminal| _ = terminal.send("\x03"),
        |terminal| _ = terminal.send("e\x03"),
        |terminal| rustix::process::kill_process(terminal.pid(), Signal::TERM).unwrap(),
    ];
    for end in ways {
        let saves = Saves::new();
        let mut terminal = saves.open(&[]);
        let cooked = Terminal::start(saves.command("cat", &[]), (80, 24)).master.get_termios();
        assert!(!is_restored(terminal.send("x").wait_for("saved").parser.screen()));
        end(&mut terminal);
        assert_eq!(terminal.wait_for_exit(), 0);
        assert!(is_restored(terminal.parser.screen()));
        assert_eq!(terminal.master.get_termios(), cooked);
        assert_eq!(saves.lines(), ["X"]);
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_until_fg() {
    let saves = Saves::new();
    let script = r#"set -m; "$0"; echo back in the shell; read line; fg"#;
    let mut terminal = Terminal::start(saves.command("sh", &["-c", script, PROGRAM]), (80, 24));
    terminal.wait_for("? help").send("x\x1a").wait_for("back in the shell");
    assert!(is_restored(terminal.parser.screen()));
    terminal.send("\n").wait_for("frame 1: strike").send("xq");
    assert_eq!(terminal.wait_for_exit(), 0);
    assert_eq!(saves.lines(), ["X X"]);
}

#[test]
fn a_closed_terminal_ends_the_program_with_or_without_a_signal() {
    for gets_sighup in [true, false] {
        let saves = Saves::new();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = saves.command(PROGRAM, &[]);
        command.set_controlling_tty(gets_sighup);
        let mut child = pair.slave.spawn_command(command).unwrap();
        read_the_first_screen(&*pair.master);
        drop(pair);
        let closed = Instant::now();
        while child.try_wait().unwrap().is_none() && closed.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(10));
        }
        let ended = child.try_wait().unwrap();
        let _ = child.kill();
        assert!(ended.is_some_and(|status| status.signal().is_none() && status.exit_code() <= 1));
    }
}

#[test]
fn clicks_pastes_and_long_bursts_arrive_whole() {
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    terminal.send("\x1b[200~X 9/\x1b[201~").wait_for("frame 3");
    let screen = terminal.text();
    let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains("Strike")).unwrap();
    let column = line.split("Strike").next().unwrap().chars().count() + 1;
    terminal.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
    terminal.send(&format!("{}7\rq", "55".repeat(1500))).wait_for_exit();
    assert_eq!(saves.lines(), ["X 9/ X [7]"]);
}

#[test]
fn no_color_keeps_bold_and_reverse() {
    let saves = Saves::new();
    let mut command = saves.command(PROGRAM, &["--ascii"]);
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::start(command, (80, 24));
    let screen = terminal.wait_for("? help").send("x7").wait_for("leaving").parser.screen().clone();
    let cells: Vec<_> = (0..80 * 24).filter_map(|at| screen.cell(at / 80, at % 80)).collect();
    assert!(
        cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.iter().any(|cell| cell.bold()) && cells.iter().any(|cell| cell.inverse()));
    assert!(screen.contents().is_ascii());
}

#[test]
fn no_sequence_that_is_cut_in_two_records_anything() {
    let saves = Saves::new();
    let mut terminal = saves.open(&[]);
    terminal.send("x").wait_for("frame 2");
    let sequences = [
        "\x1b[F",
        "\x1bOF",
        "\x1b[C",
        "\x1b[1;3D",
        "\x1b[6~",
        "\x1b[<0;12;7m",
        "\x1b[200~fix it\x1b[201~",
        "\x1bf",
    ];
    for sequence in sequences.map(str::as_bytes) {
        for cut in 1..sequence.len() {
            terminal.send_bytes(&sequence[..cut]);
            std::thread::sleep(Duration::from_millis(2));
            terminal.send_bytes(&sequence[cut..]);
        }
    }
    assert_eq!(terminal.send("7\rq").wait_for_exit(), 0);
    assert_eq!(saves.lines(), ["X [7]"]);
}

#[test]
fn a_signal_ends_it_even_in_a_terminal_that_has_stopped_reading() {
    let saves = Saves::new();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(saves.command(PROGRAM, &[])).unwrap();
    read_the_first_screen(&*pair.master);
    let mut keys = pair.master.take_writer().unwrap();
    keys.write_all(b"xxx").unwrap();
    saves.wait_for_lines(&["X X X"]);
    // Far more painting than a terminal holds unread.
    for _ in 0..100 {
        keys.write_all(b"\t").unwrap();
        std::thread::sleep(Duration::from_millis(20));
    }

    let pid = rustix::process::Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
    rustix::process::kill_process(pid, Signal::TERM).unwrap();
    assert!(child.wait().unwrap().success());
}
