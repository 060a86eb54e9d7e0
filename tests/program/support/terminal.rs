//! A program in a pseudo-terminal.

use std::{
    io::{Read, Write},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// What the program writes, and when it arrived.
    pub output: Receiver<(Instant, Vec<u8>)>,
    input: Box<dyn Write + Send>,
}

impl Terminal {
    pub fn start(mut command: CommandBuilder, (cols, rows): (u16, u16)) -> Terminal {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        command.env("TERM", "xterm-256color");
        let (mut reader, input) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..length].to_vec()));
            }
        });
        let child = pair.slave.spawn_command(command).unwrap();
        Terminal {
            child,
            master: pair.master,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
            input,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.input.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Reads until the screen is as wanted, and returns when the last of that arrived.
    pub fn wait_until(&mut self, what: &str, wanted: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let mut arrived = Instant::now();
        while !wanted(self.parser.screen()) {
            let Ok((at, bytes)) = self.output.recv_timeout(PATIENCE) else {
                panic!("gave up waiting for {what:?}:\n{}", self.text());
            };
            self.parser.process(&bytes);
            arrived = at;
        }
        arrived
    }

    pub fn wait_for(&mut self, text: &str) -> Instant {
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
