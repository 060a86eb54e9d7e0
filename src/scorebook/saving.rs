//! Saving after every change, and what happens when that fails.

use std::{
    io::{self, Write},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};

use super::{EntryMode, Scorebook};
use crate::{
    series::SeriesId,
    store::{Locked, Pointer, Recovery, unsaved_files},
};

const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(2);
/// How stale the pointer's time may get while scoring. It saves a second write for most throws.
const POINTER_SLACK: SignedDuration = SignedDuration::from_mins(10);

pub(super) struct Saver {
    /// Why the last attempt failed, and when.
    failure: Option<(io::Error, Timestamp)>,
    pointer: Option<Pointer>,
    recovery: Recovery,
}

impl Saver {
    pub fn new(recovery: Recovery) -> Saver {
        Saver { failure: None, pointer: None, recovery }
    }
}

impl Scorebook {
    /// Why saving does not work, while it does not.
    pub fn save_failure(&self) -> Option<&io::Error> {
        self.saver.failure.as_ref().map(|(error, _)| error)
    }

    /// When to try again, if saving has failed.
    pub fn next_save(&self) -> Option<Timestamp> {
        self.saver.failure.as_ref()?.1.checked_add(RETRY_AFTER).ok()
    }

    /// Takes back what an earlier run could not save. Returns the series among that.
    pub fn recover(&mut self) -> Vec<SeriesId> {
        self.saver.recovery.recover(&mut self.library)
    }

    /// While saving fails, no key waits for the lock.
    pub(super) fn lock(&self) -> io::Result<Locked> {
        let folder = self.library.folder();
        if self.saver.failure.is_some() {
            folder.waiting(Duration::ZERO).lock()
        } else {
            folder.lock()
        }
    }

    /// What cannot be written stays in memory, to be tried again.
    pub(super) fn write(&mut self, lock: io::Result<Locked>) {
        self.saver.failure = None;
        if self.library.has_unsaved() {
            let outcome = lock.and_then(|lock| self.library.save(&lock));
            self.saver.failure = outcome.err().map(|error| (error, self.clock.now));
            // Anybody may delete the pointer, and it is then written again.
            self.saver.pointer.take_if(|_| !Pointer::exists(self.library.folder()));
        }
    }

    /// Tries again to write anything that is unsaved. Returns whether all is saved.
    pub fn retry(&mut self) -> bool {
        if self.library.has_unsaved() {
            let lock = self.lock();
            if lock.is_ok() {
                self.refresh();
            }
            self.write(lock);
        }
        if self.saver.failure.is_none() {
            self.saver.recovery.clear();
        }
        self.saver.failure.is_none()
    }

    /// Keeps the pointer and the recovery folder up to date.
    pub fn save(&mut self) {
        if self.retry() {
            self.point(POINTER_SLACK);
        } else {
            // If that fails too, the failure on the screen is the one to mend.
            let _ = self.saver.recovery.keep(&self.library);
        }
    }

    /// Saves before the program ends. Returns whether it could.
    pub fn save_all(&mut self) -> bool {
        self.saver.pointer.take_if(|_| !Pointer::exists(self.library.folder()));
        self.retry() && {
            self.point(SignedDuration::ZERO);
            true
        }
    }

    fn point(&mut self, slack: SignedDuration) {
        let file =
            self.library.series.path(&self.live.series).and_then(|path| path.file_name()?.to_str());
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
        for (path, text) in unsaved_files(&self.library).into_iter().flatten() {
            if path.extension().is_some_and(|ending| ending == "ron") {
                let path = path.display();
                let _ =
                    writeln!(io::stderr(), "--- Put this in the saves folder as {path}:\n{text}");
            }
        }
    }

    /// Says where what could not be saved is. With nowhere to put it, it goes to the terminal.
    pub fn rescue(&mut self) -> io::Error {
        let whereabouts = match self.saver.recovery.keep(&self.library) {
            Ok(folder) => {
                format!("in {}, and comes back when pindeck next starts", folder.display())
            }
            Err(_) => {
                self.print_unsaved();
                "printed above".into()
            }
        };
        let folder = self.library.folder().path().display();
        let why = self.save_failure().map(ToString::to_string).unwrap_or_default();
        io::Error::other(format!(
            "could not save to {folder}: {why}. What was unsaved is {whereabouts}."
        ))
    }
}
