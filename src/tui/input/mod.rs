//! Reading the keyboard and the mouse, so that only a key that was pressed does anything.

mod decoder;

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use self::decoder::Decoder;
use super::event::Event;
use crate::platform;

/// Sends what the user does, and [`Event::End`] when the terminal closes. One thread reads, and
/// notes when each piece arrived. Another decodes, and can stop waiting for the rest.
pub fn forward(sender: Sender<Event>) -> io::Result<()> {
    let mut read = platform::keyboard()?;
    let (arrive, arrivals) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        while read().is_some_and(|bytes| arrive.send((bytes, Instant::now())).is_ok()) {}
    })?;
    thread::Builder::new().spawn(move || decode(&arrivals, &sender)).map(drop)
}

fn decode(arrivals: &Receiver<(Vec<u8>, Instant)>, sender: &Sender<Event>) {
    let mut decoder = Decoder::default();
    loop {
        let arrival = match decoder.deadline() {
            Some(deadline) => {
                arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => arrivals.recv().map_err(RecvTimeoutError::from),
        };
        let events = match arrival {
            Ok((bytes, _)) if bytes.is_empty() => vec![Event::Tick],
            Ok((bytes, at)) => decoder.take(&bytes, at),
            Err(RecvTimeoutError::Timeout) => Vec::from_iter(decoder.give_up()),
            Err(RecvTimeoutError::Disconnected) => return drop(sender.send(Event::End)),
        };
        events.into_iter().for_each(|event| drop(sender.send(event)));
    }
}

#[cfg(test)]
mod tests;
