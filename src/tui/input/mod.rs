//! Reading the keyboard and the mouse, so that only a key that was pressed does anything.
//!
//! crossterm's reader cannot promise that. It takes an escape sequence that is cut after its Esc for
//! ordinary keys, and on Windows a paste for typing and a dead key for a letter. So each system
//! has a [`Decoder`] here, which is given the time and can be tested without a terminal.

#[cfg(any(unix, test))]
mod bytes;
#[cfg(any(windows, test))]
mod console;

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use super::event::Event;

trait Decoder: Default {
    type Raw;

    fn take(&mut self, raw: Self::Raw, now: Instant, events: &mut Vec<Event>);

    /// When to stop waiting for the rest of what has been started.
    fn deadline(&self) -> Option<Instant>;

    fn give_up(&mut self, now: Instant, events: &mut Vec<Event>);
}

/// Sends what the user does, and [`Event::End`] when the terminal closes.
pub fn forward(sender: Sender<Event>) -> io::Result<()> {
    #[cfg(unix)]
    return relay::<bytes::ByteDecoder>(bytes::reader()?, sender);
    #[cfg(windows)]
    return relay::<console::ConsoleDecoder>(console::reader()?, sender);
}

/// One thread reads, and notes when each piece arrived. Another decodes, and can stop waiting.
fn relay<D: Decoder<Raw: Send + 'static>>(
    mut read: impl FnMut() -> Option<D::Raw> + Send + 'static,
    sender: Sender<Event>,
) -> io::Result<()> {
    let (arrive, arrivals) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        while read().is_some_and(|raw| arrive.send((raw, Instant::now())).is_ok()) {}
    })?;
    thread::Builder::new().spawn(move || decode::<D>(&arrivals, &sender)).map(drop)
}

fn decode<D: Decoder>(arrivals: &Receiver<(D::Raw, Instant)>, sender: &Sender<Event>) {
    let mut decoder = D::default();
    let mut events = Vec::new();
    loop {
        let arrival = match decoder.deadline() {
            Some(deadline) => {
                arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => arrivals.recv().map_err(RecvTimeoutError::from),
        };
        match arrival {
            Ok((raw, at)) => decoder.take(raw, at, &mut events),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(Instant::now(), &mut events),
            Err(RecvTimeoutError::Disconnected) => return drop(sender.send(Event::End)),
        }
        for event in events.drain(..) {
            drop(sender.send(event));
        }
    }
}

#[cfg(test)]
mod tests;
