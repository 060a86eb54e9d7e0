//! Saving after every change, and what happens when that fails.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};

use super::{Scorebook, saver::FailedSave, session::EntryMode};
use crate::{
    series::SeriesId,
    store::{Locked, Pointer, Problem, unsaved_files},
};

const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(2);
/// How stale the pointer's time may get while scoring. It saves a second write for most throws.
const POINTER_SLACK: SignedDuration = SignedDuration::from_mins(10);
const POINTER_PATIENCE: Duration = Duration::from_millis(50);

/// The program is ending with work that could not be saved.
#[derive(Debug, thiserror::Error)]
pub enum Unsaved {
    #[error(
        "could not save to {}: {error}. What was unsaved is in {}, and comes back when pindeck next starts.",
        folder.display(), kept_in.display()
    )]
    Kept { folder: PathBuf, error: io::Error, kept_in: PathBuf },
    #[error("could not save to {}: {error}. What was unsaved is printed above.", folder.display())]
    Printed { folder: PathBuf, error: io::Error },
}

impl Scorebook {
    /// Why saving does not work, while it does not.
    pub fn save_failure(&self) -> Option<&io::Error> {
        self.saver.failure.as_ref().map(|failure| &failure.error)
    }

    /// Returns, once, the file that the last change has not reached yet.
    pub fn take_unwritten_file_problem(&mut self) -> Option<Problem> {
        self.saver.unwritten_file.take()
    }

    /// When to try again, if saving has failed.
    pub fn next_retry_time(&self) -> Option<Timestamp> {
        self.saver.failure.as_ref()?.time.checked_add(RETRY_AFTER).ok()
    }

    /// Takes back what an earlier run could not save. Returns the series among that.
    pub fn recover(&mut self) -> Vec<SeriesId> {
        self.saver.recovery_copies.recover(&mut self.library)
    }

    /// Takes the folder's lock, and finishes any change that was cut off. While saving fails, no
    /// key waits for the lock.
    pub(super) fn lock(&mut self) -> io::Result<Locked> {
        let folder = self.library.folder();
        let lock = if self.saver.failure.is_some() {
            folder.with_patience(Duration::ZERO).lock()?
        } else {
            folder.lock()?
        };
        self.library.finish_journals(&lock);
        Ok(lock)
    }

    /// Writes what is unsaved. What cannot be written stays in memory, to be tried again.
    pub(super) fn write(&mut self, lock: io::Result<Locked>) {
        self.saver.failure = None;
        if !self.library.has_unsaved() {
            return;
        }
        match lock.and_then(|lock| self.library.save(&lock)) {
            Ok(unwritten_file) => self.saver.unwritten_file = unwritten_file,
            Err(error) => self.saver.failure = Some(FailedSave { error, time: self.clock.now }),
        }
        self.notice_deleted_pointer();
    }

    /// Anybody may delete the pointer, and it is then written again.
    fn notice_deleted_pointer(&mut self) {
        if self.saver.last_written_pointer.is_some() && !Pointer::exists(self.library.folder()) {
            self.saver.last_written_pointer = None;
        }
    }

    /// Tries again to write anything that is unsaved. Returns whether all is saved.
    pub fn retry_save(&mut self) -> bool {
        if self.library.has_unsaved() {
            let lock = self.lock();
            if lock.is_ok() {
                self.reread_everything();
            }
            self.write(lock);
            self.keep_live_in_view();
        }
        let is_saved = self.saver.failure.is_none();
        if is_saved {
            self.saver.recovery_copies.clear();
        }
        is_saved
    }

    /// Keeps the pointer and the recovery folder up to date.
    pub fn save(&mut self) {
        if self.retry_save() {
            self.update_pointer(POINTER_SLACK);
        } else {
            // If this fails too, the failure on the screen is the one to mend.
            let _ = self.saver.recovery_copies.keep(&self.library);
        }
    }

    /// Saves before the program ends. Returns whether it could.
    pub fn save_all(&mut self) -> bool {
        self.notice_deleted_pointer();
        let is_saved = self.retry_save();
        if is_saved {
            self.update_pointer(SignedDuration::ZERO);
        }
        is_saved
    }

    /// Writes the pointer, unless it is right already and its time is within `slack`.
    fn update_pointer(&mut self, slack: SignedDuration) {
        let path = self.library.series.path(&self.live.series);
        let (Some(file), Some(scored)) =
            (path.and_then(|path| path.file_name()?.to_str()), self.last_scored)
        else {
            return;
        };
        let pointer = Pointer {
            file: file.into(),
            scored,
            counting: self.habits.entry_mode == EntryMode::Counts,
            forecast_off: !self.habits.shows_forecast,
        };
        if let Some(written) = &self.saver.last_written_pointer
            && scored.duration_since(written.scored) <= slack
            && pointer == (Pointer { scored, ..written.clone() })
        {
            return;
        }
        // It can wait for the next key, which must not wait for another pindeck's long command.
        let folder = self.library.folder().with_patience(POINTER_PATIENCE);
        self.saver.last_written_pointer =
            if pointer.write(&folder).is_ok() { Some(pointer) } else { None };
    }

    /// Saves for the last time. What cannot be saved is kept in the recovery folder or, with
    /// nowhere to put it, printed on the terminal.
    pub fn close(&mut self) -> Result<(), Unsaved> {
        self.save_all();
        let Some(FailedSave { error, .. }) = self.saver.failure.take() else { return Ok(()) };
        let folder = self.library.folder().path().to_path_buf();
        match self.saver.recovery_copies.keep(&self.library) {
            Ok(kept_in) => Err(Unsaved::Kept { folder, error, kept_in }),
            Err(_) => {
                self.print_unsaved();
                Err(Unsaved::Printed { folder, error })
            }
        }
    }

    fn print_unsaved(&self) {
        for (path, text) in unsaved_files(&self.library).unwrap_or_default() {
            if path.extension().is_some_and(|extension| extension == "ron") {
                let path = path.display();
                let _ =
                    writeln!(io::stderr(), "--- Put this in the saves folder as {path}:\n{text}");
            }
        }
    }
}
