#![cfg_attr(
    windows,
    allow(dead_code, reason = "some helpers are for tests that Windows leaves out")
)]

pub mod season;
pub mod shell;
pub mod terminal;

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;

pub use self::terminal::Terminal;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pindeck");

/// A Windows build for the screens to be run from, under wine. `.ci/wine` names one.
pub fn windows_build() -> Option<String> {
    std::env::var("PINDECK_WINDOWS_BUILD").ok()
}

/// A saves folder of the test's own. Cargo's environment points at the real one.
pub struct Saves(TempDir);

pub struct Printed {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Printed {
    fn by(command: &mut assert_cmd::Command) -> Printed {
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Printed { status: output.status.code().unwrap(), out, err }
    }
}

impl Saves {
    pub fn new() -> Saves {
        Saves(TempDir::new().unwrap())
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("saves")
    }

    /// Writes a file beside the saves folder, or in it if `name` starts with `saves/`.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path.to_str().unwrap().into()
    }

    pub fn series_files(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(self.path()).into_iter().flatten().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
    }

    /// Keeps the program out of the real saves, data and temporary folders.
    fn environment(&self) -> impl Iterator<Item = (&'static str, PathBuf)> {
        let others = ["HOME", "XDG_DATA_HOME", "APPDATA", "TMPDIR", "TMP"]
            .map(|name| (name, self.0.path().into()));
        [("PINDECK_SAVES", self.path())].into_iter().chain(others)
    }

    fn program(&self, arguments: &[&str]) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.envs(self.environment()).env("TZ", "UTC").env_remove("COLUMNS").args(arguments);
        command
    }

    pub fn pipe(&self, arguments: &[&str], input: &str) -> Printed {
        Printed::by(self.program(arguments).write_stdin(input))
    }

    pub fn run(&self, arguments: &[&str]) -> Printed {
        self.pipe(arguments, "")
    }

    /// The output of a command that must succeed.
    pub fn out(&self, arguments: &[&str]) -> String {
        let printed = self.run(arguments);
        assert_eq!(printed.status, 0, "{}", printed.err);
        printed.out
    }

    pub fn games(&self) -> Vec<Value> {
        serde_json::from_str(&self.out(&["export", "--format", "json"])).unwrap()
    }

    /// Each saved game's line, sorted.
    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<_> =
            self.games().iter().map(|game| game["line"].as_str().unwrap().to_string()).collect();
        lines.sort();
        lines
    }

    /// Waits until the saved games are these.
    #[track_caller]
    pub fn wait_for_lines(&self, lines: &[&str]) {
        let began = Instant::now();
        while self.lines() != lines && began.elapsed() < terminal::PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
        }
        assert_eq!(self.lines(), lines);
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        for (name, path) in self.environment() {
            command.env(name, path);
        }
        command.env_remove("NO_COLOR");
        command
    }

    /// Starts the screens, and waits for the first frame.
    pub fn open(&self, arguments: &[&str]) -> Terminal {
        let command = match windows_build() {
            Some(program) => self.command("wine", &[&[program.as_str()], arguments].concat()),
            None => self.command(PROGRAM, arguments),
        };
        let mut terminal = Terminal::start(command, (80, 24));
        terminal.wait_for("help");
        terminal
    }
}

/// Checks a file that is made from the program. `UPDATE_GENERATED=1 cargo test` writes it anew.
pub fn assert_generated(file: &str, contents: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(&path, contents).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == contents,
        "{file} is stale: run UPDATE_GENERATED=1 cargo test"
    );
}
