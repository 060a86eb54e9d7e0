//! Everything that differs between operating systems.

pub use imp::{suspend, sync_folder, watch_for_the_end};

#[cfg(unix)]
mod imp {
    use std::{
        fs::File,
        io,
        path::Path,
        sync::{Arc, atomic::AtomicBool},
        thread,
    };

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    /// Makes a rename within `folder` durable.
    pub fn sync_folder(folder: &Path) -> io::Result<()> {
        match File::open(folder)?.sync_all() {
            // Some network and removable drives cannot do this.
            Err(e)
                if matches!(e.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Stops the program as Ctrl-Z does in a shell, and returns when it is continued.
    pub fn suspend() {
        // To the whole group, so that a parent such as `cargo run` stops too.
        let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    }

    /// Calls `end`, from another thread, on a signal to stop or when the terminal closes.
    pub fn watch_for_the_end(end: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
        // Caught, a limit on file size fails the save like a full disk instead of ending the game.
        signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
        let on_signal = end.clone();
        thread::Builder::new().spawn(move || signals.forever().for_each(|_| on_signal()))?;
        // A terminal can close without SIGHUP, and crossterm's reader then spins for ever.
        // Asking for no events wakes only on a hang-up or an error.
        thread::Builder::new().spawn(move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                end();
            }
        })?;
        Ok(())
    }
}

#[cfg(not(unix))]
mod imp {
    use std::{io, path::Path};

    /// Folders cannot be synced here, and the file system journals renames.
    pub fn sync_folder(_: &Path) -> io::Result<()> {
        Ok(())
    }

    /// There is no job control here.
    pub fn suspend() {}

    /// Closing a console ends its programs, and every throw has been saved by then.
    pub fn watch_for_the_end(_: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }
}
