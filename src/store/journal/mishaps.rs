//! Lets a test kill a journal partway, or keep it from one file.

use std::{
    cell::{Cell, RefCell},
    io,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

thread_local! {
    static OPERATIONS_BEFORE_THE_KILL: Cell<Option<usize>> = const { Cell::new(None) };
    static LOCKED_FILE: RefCell<Option<PathBuf>> = const { RefCell::new(None) };
}

struct Killed;

/// Runs `work`, and stops it dead once journals have applied this many operations. Returns `None`
/// if it got that far.
pub fn killed_after<T>(operations: usize, work: impl FnOnce() -> T) -> Option<T> {
    OPERATIONS_BEFORE_THE_KILL.set(Some(operations));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    OPERATIONS_BEFORE_THE_KILL.set(None);
    match outcome {
        Ok(result) => Some(result),
        Err(cause) if cause.is::<Killed>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

/// Has journals fail on one file, as they do while another program has it open on Windows.
pub fn lock_file(path: Option<&Path>) {
    LOCKED_FILE.set(path.map(Path::to_path_buf));
}

pub(super) fn before_touching(path: &Path) -> io::Result<()> {
    match OPERATIONS_BEFORE_THE_KILL.get() {
        Some(0) => panic::resume_unwind(Box::new(Killed)),
        Some(left) => OPERATIONS_BEFORE_THE_KILL.set(Some(left - 1)),
        None => {}
    }
    if LOCKED_FILE.with_borrow(|locked| locked.as_deref() == Some(path)) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(())
}
