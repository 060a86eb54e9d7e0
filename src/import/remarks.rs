//! What an import has to say about a file, and saying many remarks of one kind in one line.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use crate::text::listed;

/// So many remarks of one kind are listed, and any more are counted.
const MOST_LISTED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remark {
    pub weight: Weight,
    pub place: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Weight {
    /// A game could not be taken.
    Loss,
    /// A score differs between the file and the library. Every one of these is listed.
    Difference,
    /// The user should check it.
    Attention,
    Aside,
}

impl Remark {
    pub fn new(weight: Weight, place: String, text: impl ToString) -> Remark {
        Remark { weight, place, text: text.to_string() }
    }

    pub fn is_a_loss(&self) -> bool {
        self.weight == Weight::Loss
    }

    /// The same for remarks that differ only in their figures and quotations.
    fn kind(&self) -> (Weight, String) {
        let unquoted = self.text.split('"').step_by(2);
        (self.weight, unquoted.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect())
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {}{}",
            self.place,
            if self.is_a_loss() { "skipped: " } else { "" },
            self.text
        )
    }
}

/// The remarks as lines, the weightiest first, with many of a kind as one line.
pub fn grouped(remarks: &[Remark]) -> Vec<(Weight, String)> {
    let mut groups = Vec::<Vec<&Remark>>::new();
    let mut positions = HashMap::new();
    let mut seen = HashSet::new();
    for remark in remarks {
        if !seen.insert(remark) {
            continue;
        }
        let position = *positions.entry(remark.kind()).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Vec::new());
        }
        groups[position].push(remark);
    }
    groups.sort_by_key(|group| group[0].weight);
    let mut lines = Vec::new();
    for group in groups {
        lines.extend(lines_for(&group).into_iter().map(|line| (group[0].weight, line)));
    }
    lines
}

fn lines_for(group: &[&Remark]) -> Vec<String> {
    let is_short = group.len() <= MOST_LISTED + 1;
    let shown_count = match group[0].weight {
        Weight::Difference => group.len(),
        Weight::Loss | Weight::Attention if is_short => group.len(),
        Weight::Loss => MOST_LISTED,
        Weight::Attention | Weight::Aside => 1,
    };
    let (shown, rest) = group.split_at(shown_count);
    let mut lines: Vec<_> = shown.iter().map(ToString::to_string).collect();
    if let Some(last) = lines.last_mut()
        && !rest.is_empty()
    {
        let places = listed(rest.iter().take(MOST_LISTED).map(|remark| &remark.place), "; ");
        let ellipsis = if rest.len() > MOST_LISTED { "; …" } else { "" };
        *last += &format!(" (and {} more like it: {places}{ellipsis})", rest.len());
    }
    lines
}
