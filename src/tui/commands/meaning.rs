//! What a command does in one scope, where its usual sentence is not exact enough.

use super::{Command, Scope};

impl Scope {
    /// The sentence that the help gives for `command` in this scope.
    pub fn meaning(self, command: Command) -> &'static str {
        match (self, command) {
            (Scope::Score, Command::Cancel) => "Drop the marks, or go back to whoever is up.",
            (Scope::Score, Command::Clear) => "Clear the selected throw.",
            (Scope::Score | Scope::ReadIt | Scope::SetIt | Scope::Exploring, Command::Unmark) => {
                "Unmark the last pin."
            }
            (Scope::Score | Scope::BowlerMenu, Command::NextGame) => {
                "The next game. It is started if this is the last."
            }
            (Scope::Games, Command::Left) => "The game before, in the selected series.",
            (Scope::Games, Command::Right) => "The next game.",
            (Scope::Games, Command::Cancel) => "Drop the search or the filter, or leave the bin.",
            (Scope::Games, Command::Sort) => "Sort by date, best series, best game or worst game.",
            (Scope::Replay, Command::EarlierThrow) => "Back a throw.",
            (Scope::Replay, Command::LaterThrow) => "On a throw.",
            (Scope::Replay, Command::First) => "The game's first throw.",
            (Scope::Replay, Command::Last) => "Its last throw.",
            (Scope::Replay, Command::Cancel) => "Leave the replay.",
            (Scope::Importing, Command::Left) => "The column before.",
            (Scope::Importing, Command::Right) => "The next column.",
            (Scope::Importing, Command::Confirm) => "Import the games as they are shown.",
            (Scope::Importing, Command::Cancel) => "Leave, and import nothing.",
            (Scope::Stats | Scope::Season, Command::Left) => "The page before.",
            (Scope::Stats | Scope::Season, Command::Right) => "The next page.",
            (Scope::Stats, Command::OpenRow) => {
                "List the selected leave's frames or row's games, or replay a high."
            }
            (Scope::Stats, Command::Sort) => "Sort the table by its next column.",
            (Scope::Stats, Command::ChooseBowler) => "Choose whose games are counted.",
            (Scope::Stats, Command::Cancel) => "Drop the filter, or leave the lineup.",
            (Scope::Drills, Command::ChooseBowler) => "Choose who is practising.",
            (Scope::Drills, Command::Undo) => "Give back practice that you have just taken over.",
            (Scope::Drills | Scope::Exploring | Scope::AtTheLane, Command::Cancel) => {
                "Back to the choice of drills."
            }
            (
                Scope::ReadIt
                | Scope::MultipleChoice
                | Scope::SetIt
                | Scope::ShootIt
                | Scope::Feedback,
                Command::Cancel,
            ) => "Stop the round.",
            (Scope::ReadIt, Command::Proceed) => {
                "Hide the rack, and then give the marked pins as your answer."
            }
            (Scope::ReadIt | Scope::Exploring, Command::Invert) => "Mark the other pins instead.",
            (Scope::SetIt, Command::Left) => "The pin to the left.",
            (Scope::SetIt, Command::Right) => "The pin to the right.",
            (Scope::SetIt, Command::Up) => "A row back.",
            (Scope::SetIt, Command::Down) => "A row forward.",
            (Scope::ShootIt | Scope::Exploring, Command::Left) => {
                "Aim a board to the left. A click on the lane aims too."
            }
            (Scope::ShootIt | Scope::Exploring, Command::Right) => "Aim a board to the right.",
            (Scope::ShootIt | Scope::Exploring, Command::Up) => "Aim five boards to the left.",
            (Scope::ShootIt | Scope::Exploring, Command::Down) => "Aim five boards to the right.",
            (Scope::ShootIt, Command::Proceed) => "Roll the ball.",
            (Scope::Feedback, Command::Proceed) => "The next card.",
            (Scope::Exploring, Command::Clear) => "Clear the rack.",
            (Scope::Exploring, Command::ShootSpares) => "Shoot this leave at the lane.",
            (Scope::AtTheLane, Command::Up) => "The leave above.",
            (Scope::AtTheLane, Command::Down) => "The leave below.",
            (Scope::AtTheLane, Command::Undo) => "Take back the last attempt.",
            (Scope::AtTheLane, Command::Redo) => "Restore it.",
            (Scope::Season, Command::OpenRow) => {
                "Start or open the selected match, or open the team or the week."
            }
            (Scope::RecapGrid, Command::Confirm) => {
                "Take a score of under 100, or go on to the next box."
            }
            (Scope::RecapGrid, Command::Left) => "The box before.",
            (Scope::RecapGrid, Command::Right) => "The next box.",
            (Scope::RecapGrid, Command::Unmark) => "Take back a digit, or go back a box.",
            (Scope::RecapGrid, Command::Clear) => "Clear the box.",
            (Scope::RecapGrid, Command::Absent) => "This bowler missed this game.",
            (Scope::RecapGrid, Command::Substitute) => "A substitute bowls from this game on.",
            (Scope::RecapGrid, Command::Details) => "Change the lineups and averages.",
            (Scope::RecapGrid, Command::Cancel) => "Finish. What is typed is saved.",
            (Scope::Form, Command::Cancel) => "Close the form, and change nothing.",
            (Scope::Page, Command::Cancel) => "Close the page.",
            _ => command.sentence(),
        }
    }
}
