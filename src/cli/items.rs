//! Commands that take one item, or one a line from standard input.

use std::io::{self, BufRead, BufReader, Read};

use serde::Serialize;

use super::{Console, Failure, Outcome, warn};
use crate::limits;

/// Answers `item`, or each line if it is `-`. A bad one is reported in its turn, and fails the
/// command only at the end.
pub fn each(
    console: &mut Console,
    item: &str,
    as_json: bool,
    answer: impl Fn(&mut Console, &str) -> Outcome,
) -> Outcome {
    let mut all_good = true;
    let mut take = |console: &mut Console, item: &str, place: String| match answer(console, item) {
        Err(error @ (Failure::Game(_) | Failure::Pins(_) | Failure::NotALeave(_))) => {
            all_good = false;
            console.out.flush()?;
            warn(format_args!("{place}{error}"));
            if as_json {
                json(console, &serde_json::json!({ "error": error.to_string() }))
            } else {
                Ok(())
            }
        }
        outcome => outcome,
    };
    if item == "-" {
        let mut input = BufReader::new(io::stdin());
        let mut line = Vec::new();
        for number in 1.. {
            // Whoever waits for an answer before sending more must get it.
            if input.buffer().is_empty() {
                console.out.flush()?;
            }
            line.clear();
            if (&mut input).take(limits::LINE.most as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            // Nothing after it is read, since it may never end.
            limits::LINE
                .check(line.len())
                .map_err(|excess| Failure::LineTooLong(number, excess))?;
            let text = String::from_utf8_lossy(&line);
            take(console, text.trim_start_matches('\u{feff}').trim(), format!("line {number}: "))?;
        }
    } else {
        take(console, item, String::new())?;
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

pub fn json(console: &mut Console, value: &impl Serialize) -> Outcome {
    serde_json::to_writer(&mut *console.out, value).map_err(io::Error::from)?;
    Ok(writeln!(console.out)?)
}
