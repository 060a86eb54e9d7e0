//! The headline figures, each with its definition.

use super::figures::Figures;
use crate::{
    stats::{FEW_CHANCES, Rate},
    text::{or_dash, pluralize},
};

/// With fewer games, an average is likely to be off by several pins.
pub const FEW_GAMES: u32 = 12;

/// One headline figure, ready to be shown.
pub struct FigureLine {
    pub label: &'static str,
    pub value: String,
    /// The counts behind the value.
    pub detail: String,
    /// The figure itself, if it is a rate.
    pub rate: Option<Rate>,
    /// Whether it rests on too little to mean much.
    pub is_thin: bool,
    pub definition: &'static str,
}

impl FigureLine {
    fn new(label: &'static str, value: String, definition: &'static str) -> FigureLine {
        FigureLine { label, value, detail: String::new(), rate: None, is_thin: false, definition }
    }

    fn of_rate(label: &'static str, rate: Rate, definition: &'static str) -> FigureLine {
        FigureLine {
            label,
            value: rate.percent(),
            detail: format!("{}/{}", rate.made, rate.chances),
            rate: Some(rate),
            is_thin: rate.is_thin(),
            definition,
        }
    }
}

/// Says what the star beside a figure means.
pub fn explain_star() -> String {
    format!("* Too few to mean much: under {FEW_GAMES} games or {FEW_CHANCES} chances.")
}

/// Writes a first-ball average in four letters: `8.75`, or `10.0`.
fn format_first_ball(mean: f64) -> String {
    if mean < 9.995 { format!("{mean:.2}") } else { format!("{mean:.1}") }
}

impl Figures {
    /// Returns the average, the highs, and the other figures that are not rates.
    pub fn scoring_lines(&self) -> [FigureLine; 7] {
        let counts = &self.counts;
        [
            self.average_line(),
            FigureLine::new("High game", or_dash(self.high_game()), "The best finished game."),
            FigureLine::new(
                "High series",
                or_dash(self.high_series()),
                "The best three games in a row in one outing.",
            ),
            FigureLine::new(
                "First ball",
                or_dash(counts.first_balls.mean().map(format_first_ball)),
                "Pins over first throws at a full rack.",
            ),
            FigureLine::new(
                "Best run",
                or_dash((counts.frames() > 0).then_some(self.longest_run)),
                "The most strikes in a row in one game.",
            ),
            FigureLine::new(
                "Opens a game",
                self.format_per_game(counts.opens.made),
                "Frames without a strike or spare.",
            ),
            FigureLine::new(
                "Splits a game",
                self.format_per_game(counts.splits_left),
                "Splits left, made or not.",
            ),
        ]
    }

    fn average_line(&self) -> FigureLine {
        let tally = self.counts.games;
        let games = pluralize(tally.games, "game");
        let detail = match self.sample().margin() {
            Some(margin) => format!("±{margin:.0} in {games}"),
            None => games,
        };
        FigureLine {
            label: "Average",
            value: or_dash(tally.average()),
            detail,
            rate: None,
            is_thin: (1..FEW_GAMES).contains(&tally.games),
            definition: "Pins over finished games, fraction dropped. The true average is very likely within the margin, ±.",
        }
    }

    fn format_per_game(&self, total: u32) -> String {
        or_dash(self.counts.per_game(total.into()).map(|per_game| format!("{per_game:.1}")))
    }

    /// Returns the rates of strikes, of each kind of spare, and of clean games.
    pub fn rate_lines(&self) -> [FigureLine; 7] {
        let counts = &self.counts;
        [
            FigureLine::of_rate(
                "Strikes",
                counts.strikes,
                "Of first throws at a full rack, the tenth's extra racks included.",
            ),
            FigureLine::of_rate(
                "Spares",
                counts.spares(),
                "Of chances at makeable leaves. A leave on a game's last throw is no chance.",
            ),
            FigureLine::of_rate("Singles", counts.singles.rate, "Of chances at one pin."),
            FigureLine::of_rate(
                "Multis",
                counts.multis.rate,
                "Of chances at makeables of more pins, gutter balls and fouls included.",
            ),
            FigureLine::of_rate(
                "Washouts",
                counts.washouts.rate,
                "Made, of the chances at a leave with a gap and the head pin up.",
            ),
            FigureLine::of_rate(
                "Splits",
                counts.splits.rate,
                "Made, of the chances at a leave with a gap and the head pin down.",
            ),
            FigureLine::of_rate(
                "Clean games",
                counts.clean_games,
                "Games with a strike or spare in all ten frames.",
            ),
        ]
    }

    /// Returns the figures that say more about the strike ball.
    pub fn strike_ball_lines(&self) -> [FigureLine; 4] {
        let counts = &self.counts;
        [
            FigureLine::of_rate(
                "Pocket est.",
                counts.pocket,
                "An estimate: first throws that take the 1, 2 and 3 and leave at most one pin, in games whose pins are all known.",
            ),
            FigureLine::of_rate(
                "Carry est.",
                counts.carry,
                "An estimate: strikes, of those pocket hits.",
            ),
            FigureLine::of_rate(
                "Doubles",
                counts.doubles,
                "Strikes, of first throws that follow a strike in the same game.",
            ),
            FigureLine::of_rate(
                "Fill",
                counts.fill(),
                "Frames with a strike or spare, of all frames.",
            ),
        ]
    }

    /// Returns every headline figure.
    pub fn lines(&self) -> impl Iterator<Item = FigureLine> {
        self.scoring_lines().into_iter().chain(self.rate_lines()).chain(self.strike_ball_lines())
    }

    /// Lists what a reader should know before trusting the figures.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if self.lines().any(|line| line.is_thin) {
            caveats.push(explain_star());
        }
        if self.counts.count_only_chances > 0 {
            let chances = self.counts.all_leaves().chances;
            caveats.push(format!(
                "{} of {chances} spare chances are counts only: unmarked splits lower the spare rate.",
                self.counts.count_only_chances
            ));
        }
        caveats
    }
}
