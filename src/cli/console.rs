//! Where a command prints, and how it opens the saves folder.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use crate::{
    scorebook::{Clock, Scorebook},
    store::{Folder, Library, Problem, Recovery, Settings, Trouble},
    text::{Charset, printable},
};

/// How long a command waits for another to finish: longer than the largest import takes.
const LOCK_TIMEOUT: Duration = Duration::from_secs(300);

/// What every command has to hand.
pub struct Console<'a> {
    /// Where results go: standard output, or a buffer for the `--output` file.
    pub out: &'a mut dyn Write,
    pub charset: Charset,
    pub folder: Folder,
    pub settings: Settings,
}

impl Console<'_> {
    /// Prints a line in the console's character set, without the spaces at its end.
    pub fn print_line(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.out, "{}", self.charset.substitute_symbols(text.as_ref().trim_end()))
    }

    pub fn print_lines(&mut self, lines: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        for line in lines {
            self.print_line(line)?;
        }
        Ok(())
    }

    /// Reads everything but the series, and warns of each file that could not be read.
    pub fn open_library_without_series(&self) -> Library {
        let library = Library::open(self.folder.clone());
        warn_of_problems(&library);
        library
    }

    /// Reads everything in order to change it, and warns of each file that needs attention.
    ///
    /// The scorebook is leaked. The process is about to end, so freeing it would only take time.
    pub fn open_scorebook(&self) -> &'static mut Scorebook {
        let folder = self.folder.with_patience(LOCK_TIMEOUT);
        let recovery = Recovery::for_folder(&self.folder);
        let mut book =
            Scorebook::new(folder, recovery, self.settings.name.clone(), Clock::system());
        book.recover();
        if book.library().has_unsaved() {
            warn("brought back what could not be saved last time");
            book.retry_save();
            if let Some(failure) = book.save_failure() {
                warn(format_args!("it still cannot be saved: {failure}"));
            }
        }
        warn_of_problems(book.whole_library());
        Box::leak(Box::new(book))
    }

    /// Reads everything, for a command that changes nothing.
    pub fn open_library(&self) -> &'static Library {
        self.open_scorebook().library()
    }
}

/// Prints a message on standard error.
///
/// Unlike `eprintln!`, this cannot panic on a closed pipe or pass on a control character.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "pindeck: {}", printable(&message.to_string()));
}

fn warn_of_problems(library: &Library) {
    for problem in library.problems().iter() {
        warn_of_problem(problem);
    }
}

/// Warns of a problem, and names the command that mends it if there is one.
fn warn_of_problem(problem: &Problem) {
    match &problem.trouble {
        Trouble::Differs(_) | Trouble::SameMatch(_) => {
            warn(format_args!("{problem}: see `pindeck settle`"))
        }
        Trouble::NoSeason { season, .. } => warn(format_args!(
            "{problem}: copy its file into `seasons`, or start it with `pindeck season new \"{season}\"`"
        )),
        _ => warn(problem),
    }
}
