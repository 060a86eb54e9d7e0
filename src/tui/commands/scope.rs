//! The tabs, and the scopes within them. A scope is a state of the interface with its own keys.

use super::Command;

/// One of the five screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Score,
    Games,
    Stats,
    Practice,
    Season,
}

/// A set of commands that work at the same time, so that no two of them can share a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// These commands work on every screen, beside the screen's own.
    Everywhere,
    Score,
    BowlerMenu,
    FormatMenu,
    /// The menu for moving a frame to another row.
    MoveMenu,
    Games,
    Replay,
    /// The preview of a file to import.
    Importing,
    Stats,
    /// The Practice screen's choice of drills.
    Drills,
    /// A question of the drill Read it.
    ReadIt,
    /// A practice question with a few answers to choose from.
    MultipleChoice,
    /// A question of the drill Set it.
    SetIt,
    /// A question of the drill Shoot it.
    ShootIt,
    /// What is shown after a practice question has been answered.
    Feedback,
    Exploring,
    /// Spare shooting at a real lane.
    AtTheLane,
    Season,
    /// The grid in which a match is typed in from its paper recap.
    RecapGrid,
    Form,
    /// A page of text, such as the help.
    Page,
}

impl Tab {
    /// The tabs from left to right, which is the order in which they are declared.
    pub const ALL: [Tab; 5] = [Tab::Score, Tab::Games, Tab::Stats, Tab::Practice, Tab::Season];

    /// This tab's index in [`Tab::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn title(self) -> &'static str {
        match self {
            Tab::Score => "Score",
            Tab::Games => "Games",
            Tab::Stats => "Stats",
            Tab::Practice => "Practice",
            Tab::Season => "Season",
        }
    }

    /// The scopes of this tab's screen and of its menus.
    pub fn scopes(self) -> &'static [Scope] {
        match self {
            Tab::Score => &[Scope::Score, Scope::BowlerMenu, Scope::FormatMenu, Scope::MoveMenu],
            Tab::Games => &[Scope::Games, Scope::Replay, Scope::Importing],
            Tab::Stats => &[Scope::Stats],
            Tab::Practice => &[
                Scope::Drills,
                Scope::ReadIt,
                Scope::MultipleChoice,
                Scope::SetIt,
                Scope::ShootIt,
                Scope::Feedback,
                Scope::Exploring,
                Scope::AtTheLane,
            ],
            Tab::Season => &[Scope::Season, Scope::RecapGrid],
        }
    }
}

impl Scope {
    /// Every scope, in the order of `docs/keys.md`.
    pub fn all() -> impl Iterator<Item = Scope> {
        let screen_scopes = Tab::ALL.into_iter().flat_map(Tab::scopes).copied();
        [Scope::Everywhere].into_iter().chain(screen_scopes).chain([Scope::Form, Scope::Page])
    }

    /// The heading above this scope's keys in the help.
    pub fn title(self) -> &'static str {
        match self {
            Scope::Everywhere => "Everywhere",
            Scope::Score => "Score",
            Scope::BowlerMenu => "Score: the bowler's menu",
            Scope::FormatMenu => "Score: the menu of formats",
            Scope::MoveMenu => "Score: moving a frame",
            Scope::Games => "Games",
            Scope::Replay => "Games: a replay",
            Scope::Importing => "Games: a file to import",
            Scope::Stats => "Stats",
            Scope::Drills => "Practice",
            Scope::ReadIt => "Practice: Read it",
            Scope::MultipleChoice => "Practice: choosing an answer",
            Scope::SetIt => "Practice: Set it",
            Scope::ShootIt => "Practice: Shoot it",
            Scope::Feedback => "Practice: after an answer",
            Scope::Exploring => "Practice: Explore",
            Scope::AtTheLane => "Practice: at the lane",
            Scope::Season => "Season",
            Scope::RecapGrid => "Season: a paper recap",
            Scope::Form => "Forms",
            Scope::Page => "Pages",
        }
    }

    /// If this is a menu's scope, the command that opens the menu.
    pub fn opened_by(self) -> Option<Command> {
        match self {
            Scope::BowlerMenu => Some(Command::More),
            Scope::FormatMenu => Some(Command::ScoringFormat),
            Scope::MoveMenu => Some(Command::MoveFrame),
            _ => None,
        }
    }

    /// Whether this is a dialog's scope, where the keys that work everywhere else do not.
    pub fn is_modal(self) -> bool {
        self.opened_by().is_some() || matches!(self, Scope::Form | Scope::Page)
    }
}
