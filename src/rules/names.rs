//! What bowlers call a leave.

use std::sync::LazyLock;

use super::Pins;

/// An entry in `assets/leave-names.ron`: some leaves that all go by the same names.
#[derive(serde::Deserialize)]
struct NamesEntry {
    names: Vec<String>,
    leaves: Vec<String>,
}

/// A leave with its names, of which the best known is first.
struct NamedLeave {
    leave: Pins,
    names: Vec<String>,
}

static NAMED_LEAVES: LazyLock<Vec<NamedLeave>> = LazyLock::new(read_named_leaves);

/// Skips whatever cannot be read. A test counts the leaves, so a slip in the file cannot pass unseen.
fn read_named_leaves() -> Vec<NamedLeave> {
    let entries: Vec<NamesEntry> =
        ron::from_str(include_str!("../../assets/leave-names.ron")).unwrap_or_default();
    let mut named_leaves = Vec::new();
    for entry in entries {
        for text in &entry.leaves {
            if let Ok(leave) = text.parse() {
                named_leaves.push(NamedLeave { leave, names: entry.names.clone() });
            }
        }
    }
    named_leaves
}

impl Pins {
    /// The leave's best-known name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        let named = NAMED_LEAVES.iter().find(|named| named.leave == self)?;
        named.names.first().map(String::as_str)
    }

    /// The leaves that go by `name`. Case, spaces, hyphens and a leading "the" do not matter.
    pub fn named(name: &str) -> Vec<Pins> {
        let wanted = comparison_key(name);
        NAMED_LEAVES
            .iter()
            .filter(|named| named.names.iter().any(|name| comparison_key(name) == wanted))
            .map(|named| named.leave)
            .collect()
    }
}

/// A name's letters and digits in lower case, without a leading "the".
fn comparison_key(name: &str) -> String {
    let name = name.trim().to_lowercase();
    let name = name.strip_prefix("the ").unwrap_or(&name);
    name.chars().filter(|character| character.is_alphanumeric()).collect()
}
