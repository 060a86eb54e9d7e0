//! A program in a pseudo-terminal.

use std::{
    io::{Read, Write},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    #[allow(dead_code, reason = "for the benchmark")]
    pub started: Instant,
    /// What the program writes, and when it arrived.
    pub output: Receiver<(Instant, Vec<u8>)>,
    input: Box<dyn Write + Send>,
}

impl Terminal {
    pub fn start(mut command: CommandBuilder, (cols, rows): (u16, u16)) -> Terminal {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        command.env("TERM", "xterm-256color");
        let mut reader = pair.master.try_clone_reader().unwrap();
        let input = pair.master.take_writer().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..length].to_vec()));
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Terminal {
            child,
            started,
            master: pair.master,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
            input,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.send_bytes(keys.as_bytes())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> &mut Terminal {
        self.input.write_all(bytes).and_then(|()| self.input.flush()).unwrap();
        self
    }

    /// One key at a time, as a hand would.
    pub fn type_slowly(&mut self, keys: &str) -> &mut Terminal {
        for key in keys.chars() {
            std::thread::sleep(Duration::from_millis(150));
            self.send(&key.to_string());
        }
        self
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        // A Windows console asks where the cursor is, and waits for the answer.
        if bytes.windows(4).any(|part| part == b"\x1b[6n") {
            self.send("\x1b[1;1R");
        }
    }

    #[cfg(unix)]
    pub fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Reads until the screen is as wanted.
    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        wanted: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Terminal {
        while !wanted(self.parser.screen()) {
            let Ok((_, bytes)) = self.output.recv_timeout(PATIENCE) else {
                panic!("gave up waiting for {what:?}:\n{}", self.text());
            };
            self.show(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Terminal {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// Reads to the end, and returns the exit status.
    pub fn wait_for_exit(&mut self) -> u32 {
        while let Ok((_, bytes)) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
