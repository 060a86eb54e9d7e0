//! The things that the Practice screen can be doing, and the keys that go with each.

use jiff::Timestamp;

use super::{
    asking::{Asking, Phase},
    explore::Exploring,
    lane::Shooting,
};
use crate::{
    practice::{Drill, PracticeRound, Profile},
    tui::{
        commands::{Command, Scope},
        screens::{Hint, applicable_hints},
    },
};

/// What the Practice screen is doing.
#[derive(Default)]
pub enum Stage {
    /// It offers the drills.
    #[default]
    Home,
    /// It asks the cards of a round.
    Playing(Asking),
    /// It shows how a round went.
    Results(PracticeRound),
    /// It shows the shot at any leave that the bowler marks.
    Explore(Exploring),
    /// It shows what the bowler knows so far.
    Progress,
    /// It counts attempts at spares on a real lane.
    Lane(Shooting),
}

impl Stage {
    /// Asks the round's current card, or shows the results if none is left.
    pub fn next_card(round: PracticeRound, profile: &Profile, now: Timestamp) -> Stage {
        let Some(prompt) = round.prompt() else { return Stage::Results(round) };
        let drill = prompt.card.drill;
        let aim = prompt.shot.map(|(_, starting_board)| starting_board).unwrap_or_default();
        Stage::Playing(Asking::new(round, drill, aim, profile, now))
    }

    /// Whether a click on a pin marks it.
    pub fn takes_pins(&self) -> bool {
        match self {
            Stage::Playing(asking) => {
                asking.phase == Phase::Answering
                    && matches!(asking.drill(), Some(Drill::Read | Drill::Set))
            }
            _ => matches!(self, Stage::Explore(_)),
        }
    }

    /// Whether a rack is up for a glance.
    fn is_showing_rack(&self) -> bool {
        matches!(self, Stage::Playing(asking) if asking.is_showing_rack())
    }

    /// Whose keys work now.
    pub fn scope(&self) -> Scope {
        match self {
            Stage::Home | Stage::Results(_) | Stage::Progress => Scope::Drills,
            Stage::Lane(_) => Scope::AtTheLane,
            Stage::Explore(_) => Scope::Exploring,
            Stage::Playing(asking) if asking.is_answered() => Scope::Feedback,
            Stage::Playing(asking) => match asking.drill() {
                None => Scope::Feedback,
                Some(Drill::Read | Drill::Number) => Scope::ReadIt,
                Some(Drill::Set) => Scope::SetIt,
                Some(Drill::Shoot) => Scope::ShootIt,
                Some(Drill::Call | Drill::Name | Drill::Spot) => Scope::MultipleChoice,
            },
        }
    }

    /// The keys to name at the foot of the screen, the most needed first.
    pub fn hints(&self, profile: &Profile) -> Vec<Hint> {
        if let Stage::Playing(asking) = self {
            let only_key = match asking.phase {
                Phase::Rising => Some((&[Command::Proceed], "or any key skips")),
                Phase::Ready { .. } => Some((&[Command::Cancel], "stop")),
                Phase::Answering if asking.drill() == Some(Drill::Number) => {
                    Some((&[Command::Cancel], "stop"))
                }
                _ => None,
            };
            if let Some((commands, label)) = only_key {
                return applicable_hints([(true, commands, label)]);
            }
        }
        let start_label =
            if profile.is_newcomer() { "find your level" } else { "today's practice" };
        let scope = self.scope();
        let is_in_menus = scope == Scope::Drills;
        let is_at_lane = scope == Scope::AtTheLane;
        let is_exploring = scope == Scope::Exploring;
        let is_aiming = scope == Scope::ShootIt;
        let is_setting = scope == Scope::SetIt;
        let is_reading = scope == Scope::ReadIt;
        let is_choosing = scope == Scope::MultipleChoice;
        let has_answered = scope == Scope::Feedback;
        let reading_label = if self.is_showing_rack() { "hide it" } else { "answer" };
        let cancel_label = if is_in_menus { "back" } else { "stop" };
        applicable_hints([
            (is_in_menus, &[Command::TodaysPractice], start_label),
            (is_in_menus && !matches!(self, Stage::Progress), &[Command::ShowProgress], "progress"),
            (is_at_lane, &[Command::Made], "made"),
            (is_at_lane, &[Command::Missed], "missed"),
            (is_at_lane, &[Command::Up, Command::Down], "leave"),
            (is_at_lane, &[Command::ChooseLeaves], "choose leaves"),
            (is_at_lane, &[Command::Undo], "undo"),
            (is_exploring || is_aiming, &[Command::Left, Command::Right], "aim"),
            (is_aiming, &[Command::Up, Command::Down], "five boards"),
            (is_aiming, &[Command::Proceed], "roll"),
            (is_exploring || is_at_lane, &[Command::Roll], "roll"),
            (is_exploring, &[Command::ShootSpares], "at the lane"),
            (is_setting, &[Command::Left, Command::Right], "move"),
            (is_setting, &[Command::TogglePin], "set"),
            (is_setting, &[Command::GiveAnswer], "answer"),
            (is_reading, &[Command::Proceed], reading_label),
            (has_answered, &[Command::Proceed], "next"),
            (has_answered, &[Command::ShowShot], "the advised shot"),
            (is_exploring, &[Command::Clear], "clear"),
            (is_reading || is_setting || is_exploring, &[Command::Unmark], "unmark"),
            (is_reading || is_exploring, &[Command::Invert], "invert"),
            (is_reading || is_choosing, &[Command::RackView], "view"),
            (!matches!(self, Stage::Home), &[Command::Cancel], cancel_label),
        ])
    }
}
