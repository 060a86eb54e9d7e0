//! The sentences that every comparison uses, whether it is of averages or of first throws.

use super::groups::Grouping;
use crate::{stats::noise::FEWEST_SERIES, text::join_with_and};

pub const MORE_THAN_LUCK: &str =
    "That is more than luck would give, though something else may be the cause.";
pub const NONE_STANDS_OUT: &str = "None is clearly better or worse than the rest.";
/// The most groups that a sentence names.
const MOST_NAMED: usize = 3;

pub fn too_few_series(grouping: Grouping) -> String {
    format!(
        "That may be luck: to tell takes {FEWEST_SERIES} series for one {grouping}, and as many for the others."
    )
}

/// Names the groups that are better than the rest, and those that are worse. The text is empty if
/// there are neither.
pub fn describe_findings(better: Vec<String>, worse: Vec<String>) -> String {
    let mut sentences = Vec::new();
    if !better.is_empty() {
        sentences.push(format!("Better than the rest: {}.", list_first_few(better)));
    }
    if !worse.is_empty() {
        sentences.push(format!("Worse than the rest: {}.", list_first_few(worse)));
    }
    sentences.join(" ")
}

/// Lists the first few names, and counts the rest.
fn list_first_few(mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED {
        let others = names.split_off(MOST_NAMED);
        names.push(format!("{} more", others.len()));
    }
    join_with_and(names)
}
