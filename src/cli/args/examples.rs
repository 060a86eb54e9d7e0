//! The examples that end each command's help.

/// Lays out examples, each of which is what follows `pindeck` on a command line.
pub fn examples(lines: &[&str]) -> String {
    let mut text = String::from(if lines.len() == 1 { "Example:" } else { "Examples:" });
    for line in lines {
        text.push_str("\n  pindeck ");
        text.push_str(line);
    }
    text
}
