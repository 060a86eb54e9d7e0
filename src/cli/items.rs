//! What the commands share that take one item, or one a line from standard input: `score`,
//! `forecast` and `leave`. An item is a game or a leave.

use std::io::{self, BufRead, BufReader, Read};

use serde::Serialize;

use super::{
    console::{Console, warn},
    failure::{CommandResult, Failure},
};
use crate::limits;

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";
/// Some Windows programs begin their text with this.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Calls `answer` with `argument`, or with each line of standard input if that is `-`.
///
/// A bad item is reported in its turn, and fails the command only at the end.
pub fn answer_each(
    console: &mut Console,
    argument: &str,
    as_json: bool,
    answer: impl Fn(&mut Console, &str) -> CommandResult,
) -> CommandResult {
    if argument == STANDARD_INPUT {
        return answer_standard_input(console, as_json, answer);
    }
    match answer(console, argument) {
        Err(failure) if is_bad_item(&failure) => {
            report_bad_item(console, &failure, None, as_json)?;
            Err(Failure::AlreadyReported)
        }
        result => result,
    }
}

fn answer_standard_input(
    console: &mut Console,
    as_json: bool,
    answer: impl Fn(&mut Console, &str) -> CommandResult,
) -> CommandResult {
    let mut input = BufReader::new(io::stdin());
    let mut line = Vec::new();
    let mut has_bad_item = false;
    for number in 1.. {
        // Whoever waits for an answer before sending more must get it.
        if input.buffer().is_empty() {
            console.out.flush()?;
        }
        line.clear();
        // One byte past the limit shows that a line is too long. Nothing after that is read, since
        // the line may never end.
        let most_bytes = limits::LINE.max as u64 + 1;
        let bytes_read = input.by_ref().take(most_bytes).read_until(b'\n', &mut line)?;
        if bytes_read == 0 {
            break;
        }
        limits::LINE.check(line.len()).map_err(|excess| Failure::LineTooLong { number, excess })?;

        let text = String::from_utf8_lossy(&line);
        match answer(console, text.trim_start_matches(BYTE_ORDER_MARK).trim()) {
            Err(failure) if is_bad_item(&failure) => {
                has_bad_item = true;
                report_bad_item(console, &failure, Some(number), as_json)?;
            }
            result => result?,
        }
    }
    if has_bad_item { Err(Failure::AlreadyReported) } else { Ok(()) }
}

/// Whether a failure is the fault of one item, so that the next can still be answered.
fn is_bad_item(failure: &Failure) -> bool {
    matches!(failure, Failure::Game(_) | Failure::Pins(_) | Failure::NotALeave(_))
}

/// Warns of a bad item. In JSON it also gets an object, so that every line in has a line out.
fn report_bad_item(
    console: &mut Console,
    failure: &Failure,
    line_number: Option<usize>,
    as_json: bool,
) -> CommandResult {
    // The answers before it go out first, to keep the two streams in order.
    console.out.flush()?;
    match line_number {
        Some(number) => warn(format_args!("line {number}: {failure}")),
        None => warn(failure),
    }
    if as_json {
        print_json(console, &serde_json::json!({ "error": failure.to_string() }))?;
    }
    Ok(())
}

/// Prints a value as one line of JSON.
pub fn print_json(console: &mut Console, value: &impl Serialize) -> CommandResult {
    serde_json::to_writer(&mut *console.out, value).map_err(io::Error::from)?;
    Ok(writeln!(console.out)?)
}
