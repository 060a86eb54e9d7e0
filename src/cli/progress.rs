//! A line on standard error that says how far a long job has come.

use std::io::{self, IsTerminal, Write};

/// Shown only on a terminal, and wiped when it is dropped.
#[derive(Default)]
pub struct StatusLine {
    width: usize,
}

impl StatusLine {
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() && self.width + text.len() > 0 {
            let _ = write!(io::stderr(), "\r{text:0$}\r", self.width);
            self.width = text.len();
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.show("");
    }
}
