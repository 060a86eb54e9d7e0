//! The pages of the Stats screen.

use std::fmt;

use crate::tui::commands::Command;

/// A page. Those that have tabs are in the order of their tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Topic {
    #[default]
    Overview,
    Trends,
    Leaves,
    Misses,
    Compare,
    Highs,
    Bowlers,
    Lane,
    Lines,
    /// This is opened from Bowlers, and has no tab of its own.
    Lineup,
}

/// Each page that has a tab, with the command that turns to it.
pub const TABS: [(Topic, Command); 9] = [
    (Topic::Overview, Command::Overview),
    (Topic::Trends, Command::Trends),
    (Topic::Leaves, Command::Leaves),
    (Topic::Misses, Command::Misses),
    (Topic::Compare, Command::Compare),
    (Topic::Highs, Command::Highs),
    (Topic::Bowlers, Command::Bowlers),
    (Topic::Lane, Command::AtTheLane),
    (Topic::Lines, Command::LineBook),
];

impl Topic {
    /// Returns the page whose tab is lit while this one is in view.
    pub fn tab(self) -> Topic {
        if self == Topic::Lineup { Topic::Bowlers } else { self }
    }
}

/// Writes the page's name, as its tab has it.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Topic::Overview => "Overview",
            Topic::Trends => "Trends",
            Topic::Leaves => "Leaves",
            Topic::Misses => "Misses",
            Topic::Compare => "Compare",
            Topic::Highs => "Highs",
            Topic::Bowlers => "Bowlers",
            Topic::Lane => "Lane",
            Topic::Lines => "Lines",
            Topic::Lineup => "Lineup",
        })
    }
}
