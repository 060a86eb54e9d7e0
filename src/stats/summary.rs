//! The headline figures, each with its definition.

use super::{Figures, Rate};

/// With fewer games, an average is likely to be off by several pins.
pub const FEW_GAMES: u32 = 12;
/// With fewer chances, one more make or miss moves a rate by over five points.
pub const FEW_CHANCES: u32 = 20;

pub struct Line {
    pub label: &'static str,
    pub value: String,
    /// The counts behind the value.
    pub detail: String,
    /// It rests on too little to mean much.
    pub thin: bool,
    pub definition: &'static str,
}

pub fn decimal(value: Option<f64>) -> String {
    value.map_or("–".into(), |value| format!("{value:.1}"))
}

fn plain(label: &'static str, value: String, definition: &'static str) -> Line {
    Line { label, value, detail: String::new(), thin: false, definition }
}

fn whole(label: &'static str, value: Option<u16>, definition: &'static str) -> Line {
    plain(label, value.map_or("–".into(), |value| value.to_string()), definition)
}

fn rate(label: &'static str, rate: Rate, definition: &'static str) -> Line {
    let detail = format!("{}/{}", rate.made, rate.chances);
    let thin = (1..FEW_CHANCES).contains(&rate.chances);
    Line { label, value: rate.percent(), detail, thin, definition }
}

impl Figures {
    pub fn summary(&self) -> [Line; 14] {
        let per_game = |count: u32| decimal(self.per_game(count.into()));
        [
            Line {
                detail: crate::text::counted(self.games.games, "game"),
                thin: (1..FEW_GAMES).contains(&self.games.games),
                ..whole(
                    "Average",
                    self.games.average(),
                    "Pins over finished games, fraction dropped.",
                )
            },
            whole("High game", self.high_game(), "The best finished game."),
            whole("High series", self.high_series, "The best three games in a row in one outing."),
            plain(
                "First ball",
                self.first_balls.mean().map_or("–".into(), |mean| format!("{mean:.2}")),
                "Pins over first throws at a full rack.",
            ),
            plain(
                "Best run",
                self.longest_run.to_string(),
                "The most strikes in a row in one game.",
            ),
            plain("Opens a game", per_game(self.opens.made), "Frames without a strike or spare."),
            plain("Splits a game", per_game(self.splits_left), "Splits left, made or not."),
            rate(
                "Strikes",
                self.strikes,
                "Of first throws at a full rack, the tenth's extra racks included.",
            ),
            rate(
                "Spares",
                self.spares(),
                "Of chances at makeable leaves. A leave on a game's last throw is no chance.",
            ),
            rate("Singles", self.singles, "Of chances at one pin."),
            rate(
                "Multis",
                self.multis,
                "Of chances at makeables of more pins, gutter balls and fouls included.",
            ),
            rate("Washouts", self.washouts, "Of chances at two or more front pins, head pin up."),
            rate("Splits", self.splits, "Of chances at two or more front pins, head pin down."),
            rate("Clean games", self.clean, "Games with a strike or spare in all ten frames."),
        ]
    }

    /// What a reader should know before trusting the figures.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if self.summary().iter().any(|line| line.thin) {
            caveats.push(format!(
                "* Too few to mean much: under {FEW_GAMES} games or {FEW_CHANCES} chances."
            ));
        }
        if self.count_only > 0 {
            let chances = self.chances().chances;
            caveats.push(format!(
                "{} of {chances} spare chances are counts only: unmarked splits lower the spare rate.",
                self.count_only
            ));
        }
        caveats
    }
}
