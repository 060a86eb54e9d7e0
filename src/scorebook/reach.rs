//! Locking the folder before a change, and reading again as much of it as the change can reach.

use std::{
    collections::BTreeSet,
    io::{self, ErrorKind},
};

use super::{Scorebook, refused::Refused};
use crate::{series::SeriesId, store::Locked};

/// How much of the folder a change has to read again before it is made.
pub(super) enum Reach {
    /// These series, and everything that is not a series.
    Series(BTreeSet<SeriesId>),
    Everything,
}

impl Scorebook {
    /// Takes the lock, and reads again what has changed within `reach`.
    ///
    /// The inner error is why there is no lock. The change then goes on in memory, to be saved
    /// later. Only a change that reaches everything is refused while another pindeck is at work.
    pub(super) fn lock_and_reread(&mut self, reach: &Reach) -> Result<io::Result<Locked>, Refused> {
        let lock = self.lock();
        match (reach, &lock) {
            (Reach::Everything, Err(error)) if error.kind() == ErrorKind::WouldBlock => {
                return lock.map(Ok).map_err(Refused::Io);
            }
            (Reach::Series(_), Err(_)) => {}
            (Reach::Series(ids), Ok(_)) if !self.library.has_unsaved() => {
                self.library.reread_all_but_series();
                for id in ids {
                    self.library.series.recheck(id);
                }
            }
            _ => self.reread_everything(),
        }
        self.library.migrate();
        self.keep_live_in_view();
        Ok(lock)
    }
}
