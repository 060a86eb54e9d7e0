//! Reading the keyboard and the mouse, so that only a key that was really pressed does anything.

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

/// The bytes that one read of the terminal gave, and when they arrived.
struct Chunk {
    bytes: Vec<u8>,
    arrived: Instant,
}

/// Starts sending what the user does to the event loop, and one last event when the terminal closes.
///
/// One thread reads, and notes when each chunk arrived. Another decodes, so that it can stop waiting
/// for the rest of a sequence while the first is blocked in a read.
pub fn start_reading(event_loop: Sender<Event>) -> io::Result<()> {
    let mut read_terminal = platform::open_keyboard()?;
    let (chunk_sender, chunks) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        while let Some(bytes) = read_terminal() {
            if chunk_sender.send(Chunk { bytes, arrived: Instant::now() }).is_err() {
                break;
            }
        }
    })?;
    thread::Builder::new().spawn(move || decode_until_closed(&chunks, &event_loop))?;
    Ok(())
}

fn decode_until_closed(chunks: &Receiver<Chunk>, event_loop: &Sender<Event>) {
    let mut decoder = Decoder::default();
    loop {
        match wait_for_chunk(chunks, decoder.deadline()) {
            // This is how a Windows console reports that it has been resized.
            Ok(chunk) if chunk.bytes.is_empty() => Event::Tick.send_to(event_loop),
            Ok(chunk) => {
                for event in decoder.decode(&chunk.bytes, chunk.arrived) {
                    event.send_to(event_loop);
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                if let Some(event) = decoder.stop_waiting() {
                    event.send_to(event_loop);
                }
            }
            Err(RecvTimeoutError::Disconnected) => {
                Event::Stop.send_to(event_loop);
                return;
            }
        }
    }
}

fn wait_for_chunk(
    chunks: &Receiver<Chunk>,
    deadline: Option<Instant>,
) -> Result<Chunk, RecvTimeoutError> {
    match deadline {
        Some(deadline) => chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())),
        None => chunks.recv().map_err(RecvTimeoutError::from),
    }
}

#[cfg(test)]
mod tests;
