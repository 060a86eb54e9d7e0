//! What a command does on one screen, where that is not just its usual sentence.

use super::{
    Command::{self, *},
    Scope,
};

impl Scope {
    pub fn meaning(self, command: Command) -> &'static str {
        use Scope::*;
        match (self, command) {
            (Score, Cancel) => "Drop the marks, or go back to whoever is up.",
            (Score, Clear) => "Clear the selected throw.",
            (Score | Reading | Setting | Exploring, Unmark) => "Unmark the last pin.",
            (Score | BowlerMenu, NextGame) => "The next game. It is started if this is the last.",
            (Games, Left) => "The game before, in the selected series.",
            (Games, Right) => "The next game.",
            (Games, Cancel) => "Drop the search or the filter, or leave the bin.",
            (Games, Sort) => "Sort by date, best series, best game or worst game.",
            (Scope::Replay, EarlierThrow) => "Back a throw.",
            (Scope::Replay, LaterThrow) => "On a throw.",
            (Scope::Replay, First) => "The game's first throw.",
            (Scope::Replay, Last) => "Its last throw.",
            (Scope::Replay, Cancel) => "Leave the replay.",
            (Importing, Left) => "The column before.",
            (Importing, Right) => "The next column.",
            (Importing, Confirm) => "Import the games as they are shown.",
            (Importing, Cancel) => "Leave, and import nothing.",
            (Stats | Season, Left) => "The page before.",
            (Stats | Season, Right) => "The next page.",
            (Stats, OpenRow) => {
                "List the selected leave's frames or row's games, or replay a high."
            }
            (Stats, Sort) => "Sort the table by its next column.",
            (Stats, ChooseBowler) => "Choose whose games are counted.",
            (Stats, Cancel) => "Drop the filter, or leave the lineup.",
            (Drills, ChooseBowler) => "Choose who is practising.",
            (Drills, Undo) => "Give back practice that you have just taken over.",
            (Drills | Exploring | Shooting, Cancel) => "Back to the choice of drills.",
            (Reading | Choosing | Setting | Aiming | Feedback, Cancel) => "Stop the round.",
            (Reading, Proceed) => "Hide the rack, and then give the marked pins as your answer.",
            (Reading | Exploring, Invert) => "Mark the other pins instead.",
            (Setting, Left) => "The pin to the left.",
            (Setting, Right) => "The pin to the right.",
            (Setting, Up) => "A row back.",
            (Setting, Down) => "A row forward.",
            (Aiming | Exploring, Left) => "Aim a board to the left. A click on the lane aims too.",
            (Aiming | Exploring, Right) => "Aim a board to the right.",
            (Aiming | Exploring, Up) => "Aim five boards to the left.",
            (Aiming | Exploring, Down) => "Aim five boards to the right.",
            (Aiming, Proceed) => "Roll the ball.",
            (Feedback, Proceed) => "The next card.",
            (Exploring, Clear) => "Clear the rack.",
            (Exploring, ShootSpares) => "Shoot this leave at the lane.",
            (Shooting, Up) => "The leave above.",
            (Shooting, Down) => "The leave below.",
            (Shooting, Undo) => "Take back the last attempt.",
            (Shooting, Redo) => "Restore it.",
            (Season, OpenRow) => "Start or open the selected match, or open the team or the week.",
            (Grid, Confirm) => "Take a score of under 100, or go on to the next box.",
            (Grid, Left) => "The box before.",
            (Grid, Right) => "The next box.",
            (Grid, Unmark) => "Take back a digit, or go back a box.",
            (Grid, Clear) => "Clear the box.",
            (Grid, Absent) => "This bowler missed this game.",
            (Grid, Substitute) => "A substitute bowls from this game on.",
            (Grid, Details) => "Change the lineups and averages.",
            (Grid, Cancel) => "Finish. What is typed is saved.",
            (Form, Cancel) => "Close the form, and change nothing.",
            (Page, Cancel) => "Close the page.",
            _ => command.sentence(),
        }
    }
}
