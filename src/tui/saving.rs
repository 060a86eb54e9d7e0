//! Saving after every change, and what happens when that fails.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use crate::store::{Pointer, write_series};

const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(2);
/// An import's many files are written a slice at a time, so that keys are still answered.
const SLICE: Duration = Duration::from_millis(30);
/// How stale the pointer's time may get while scoring. It saves a second write for most throws.
const POINTER_SLACK: SignedDuration = SignedDuration::from_mins(10);

#[derive(Default)]
pub struct Saver {
    /// Why the last attempt failed, and when.
    failure: Option<(String, Timestamp)>,
    pointer: Option<Pointer>,
}

impl Saver {
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|(reason, _)| reason.as_str())
    }

    /// When to try again, if anything is unsaved.
    pub fn deadline(&self, cx: &Context) -> Option<Timestamp> {
        match self.failure {
            Some((_, failed)) => failed.checked_add(RETRY_AFTER).ok(),
            None => (!cx.library.unsaved().is_empty()).then_some(cx.now),
        }
    }

    pub fn save(&mut self, cx: &mut Context, counting: bool) {
        self.write(cx, SLICE);
        self.point(cx, counting, POINTER_SLACK);
    }

    /// Writes everything, however long that takes. Returns whether it could.
    pub fn save_all(&mut self, cx: &mut Context, counting: bool) -> bool {
        self.write(cx, Duration::MAX);
        self.point(cx, counting, SignedDuration::ZERO);
        self.failure.is_none()
    }

    fn write(&mut self, cx: &mut Context, slice: Duration) {
        let began = Instant::now();
        let mut write = || -> io::Result<()> {
            while !cx.library.unsaved().is_empty() && began.elapsed() < slice {
                if let Some(news) = cx.library.save_next()? {
                    cx.warn(news);
                }
            }
            let news = cx.profiles.as_mut().map_or(Ok(None), |profiles| profiles.save())?;
            if let Some(news) = news {
                cx.warn(news);
            }
            Ok(())
        };
        self.failure = write().err().map(|error| (error.to_string(), cx.now));
    }

    fn point(&mut self, cx: &Context, counting: bool, slack: SignedDuration) {
        let file = cx.library.path(cx.live.series).and_then(|path| path.file_name()?.to_str());
        let Some((file, scored)) = file.zip(cx.scored) else { return };
        let current = self.pointer.as_ref().is_some_and(|old| {
            old.file == file
                && old.counting == counting
                && scored.duration_since(old.scored) <= slack
        });
        if !current || !Pointer::exists(cx.library.folder()) {
            let pointer = Pointer { file: file.into(), scored, counting };
            self.pointer = pointer.write(cx.library.folder()).is_ok().then_some(pointer);
        }
    }

    /// Puts what could not be saved in the temporary folder or, failing that, on the terminal.
    pub fn rescue(&self, cx: &Context) -> io::Error {
        let series = cx.library.unsaved().iter().map(|&key| write_series(&cx.library[key]));
        let profiles = cx.profiles.iter().flat_map(|profiles| profiles.unsaved());
        let keep = |text: &str| -> io::Result<String> {
            let mut file = tempfile::Builder::new().prefix("pindeck-").suffix(".ron").tempfile()?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            Ok(file.keep()?.1.display().to_string())
        };
        let kept = series.chain(profiles).flatten().map(|text| {
            keep(&text).unwrap_or_else(|_| {
                let _ = io::stderr().write_all(text.as_bytes());
                "the text above".into()
            })
        });
        io::Error::other(format!(
            "could not save to {}: {}. What was unsaved is in {}. `pindeck import FILE` brings a series back.",
            cx.library.folder().path().display(),
            self.failure().unwrap_or_default(),
            crate::text::listed(kept, ", "),
        ))
    }
}
