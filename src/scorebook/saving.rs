//! Saving after every change, and what happens when that fails.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use jiff::{SignedDuration, Timestamp};

use super::{EntryMode, Scorebook};
use crate::store::{ImportLock, Pointer, Refuge, write_series};

const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(2);
/// An import's many files are written a slice at a time, so that keys are still answered.
const SLICE: Duration = Duration::from_millis(30);
/// How stale the pointer's time may get while scoring. It saves a second write for most throws.
const POINTER_SLACK: SignedDuration = SignedDuration::from_mins(10);

pub(super) struct Saver {
    /// Why the last attempt failed, and when.
    failure: Option<(String, Timestamp)>,
    pointer: Option<Pointer>,
    pub refuge: Refuge,
    pub import_lock: Option<ImportLock>,
}

impl Saver {
    pub fn new(refuge: Refuge) -> Saver {
        Saver { failure: None, pointer: None, refuge, import_lock: None }
    }
}

impl Scorebook {
    /// Why saving does not work, while it does not.
    pub fn save_failure(&self) -> Option<&str> {
        self.saver.failure.as_ref().map(|(reason, _)| reason.as_str())
    }

    /// When to save again, if anything is unsaved.
    pub fn next_save(&self) -> Option<Timestamp> {
        match self.saver.failure {
            Some((_, failed)) => failed.checked_add(RETRY_AFTER).ok(),
            None => (!self.library.unsaved().is_empty()).then_some(self.clock.now),
        }
    }

    /// Writes what there is time for. Returns anything that the user should hear of.
    pub fn save(&mut self) -> Option<String> {
        if !self.library.unsaved().is_empty() {
            self.notice_a_lost_pointer();
        }
        let news = self.write(SLICE);
        self.point(POINTER_SLACK);
        if self.saver.failure.is_some() {
            // If that fails too, the failure on the screen is the one to mend.
            let _ = self.saver.refuge.keep(&self.library, &self.cabinet);
        } else if self.library.unsaved().is_empty() {
            self.saver.refuge.clear();
            self.saver.import_lock = None;
        }
        news
    }

    /// Writes everything, however long that takes. Returns whether it could.
    pub fn save_all(&mut self) -> bool {
        self.notice_a_lost_pointer();
        self.write(Duration::MAX);
        self.point(SignedDuration::ZERO);
        self.saver.failure.is_none()
    }

    fn write(&mut self, slice: Duration) -> Option<String> {
        let began = Instant::now();
        let mut news = None;
        let mut write = || -> io::Result<()> {
            while !self.library.unsaved().is_empty() && began.elapsed() < slice {
                news = self.library.save_next()?.or(news.take());
            }
            self.cabinet.save()
        };
        self.saver.failure = write().err().map(|error| (error.to_string(), self.clock.now));
        // Saving may have joined in another copy's change to a season or a record.
        self.forget_steps_for(&[]);
        news
    }

    /// Anybody may delete the pointer, and it is then written again.
    fn notice_a_lost_pointer(&mut self) {
        if !Pointer::exists(self.library.folder()) {
            self.saver.pointer = None;
        }
    }

    fn point(&mut self, slack: SignedDuration) {
        let file = self.library.path(self.live.series).and_then(|path| path.file_name()?.to_str());
        let Some((file, scored)) = file.zip(self.scored) else { return };
        let counting = self.habits.entry_mode == EntryMode::Counts;
        let forecast_off = !self.habits.forecast;
        let folder = self.library.folder();
        let pointer = Pointer { file: file.into(), scored, counting, forecast_off };
        let is_current = |old: &Pointer| {
            scored.duration_since(old.scored) <= slack
                && Pointer { scored, ..old.clone() } == pointer
        };
        if !self.saver.pointer.as_ref().is_some_and(is_current) {
            self.saver.pointer = pointer.write(folder).is_ok().then_some(pointer);
        }
    }

    fn print_unsaved(&self) {
        let print = |advice: &str, text: io::Result<String>| {
            if let Ok(text) = text {
                let _ = writeln!(io::stderr(), "--- {advice}:\n{text}");
            }
        };
        for &key in self.library.unsaved() {
            print(
                "Put this in a file, and run `pindeck import FILE`",
                write_series(&self.library[key]),
            );
        }
        for (path, text) in self.cabinet.unsaved() {
            print(&format!("Put this in the saves folder as {}", path.display()), text);
        }
    }

    /// Says where what could not be saved is. With nowhere to put it, it goes to the terminal.
    pub fn rescue(&mut self) -> io::Error {
        let whereabouts = match self.saver.refuge.keep(&self.library, &self.cabinet) {
            Ok(folder) => {
                format!("in {}, and comes back when pindeck next starts", folder.display())
            }
            Err(_) => {
                self.print_unsaved();
                "printed above".into()
            }
        };
        let folder = self.library.folder().path().display();
        let why = self.save_failure().unwrap_or_default();
        io::Error::other(format!(
            "could not save to {folder}: {why}. What was unsaved is {whereabouts}."
        ))
    }
}
