//! What bowlers call a leave.

use std::sync::LazyLock;

use super::Pins;

#[derive(serde::Deserialize)]
struct Listed {
    names: Vec<String>,
    leaves: Vec<String>,
}

/// Each leave with its names. A test counts them, so a slip in the file cannot pass unseen.
static NAMED: LazyLock<Vec<(Pins, Vec<String>)>> = LazyLock::new(|| {
    let listed: Vec<Listed> =
        ron::from_str(include_str!("../../assets/leave-names.ron")).unwrap_or_default();
    let with_names = |Listed { names, leaves }| {
        (leaves.into_iter()).filter_map(move |leave| Some((leave.parse().ok()?, names.clone())))
    };
    listed.into_iter().flat_map(with_names).collect()
});

impl Pins {
    /// The leave's best-known name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        let (_, names) = NAMED.iter().find(|(leave, _)| *leave == self)?;
        names.first().map(String::as_str)
    }

    /// The leaves that go by `name`. Case, spaces, hyphens and a leading "the" do not matter.
    pub fn named(name: &str) -> Vec<Pins> {
        let wanted = letters(name);
        let called = NAMED.iter().filter(|(_, names)| names.iter().any(|n| letters(n) == wanted));
        called.map(|&(leave, _)| leave).collect()
    }
}

fn letters(name: &str) -> String {
    let name = name.trim().to_lowercase();
    let name = name.strip_prefix("the ").unwrap_or(&name);
    name.chars().filter(|c| c.is_alphanumeric()).collect()
}
