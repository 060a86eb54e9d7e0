//! The headline figures, each with its definition.

use super::{Figures, Rate};
use crate::text::{counted, or_dash};

/// With fewer games, an average is likely to be off by several pins.
pub const FEW_GAMES: u32 = 12;
/// With fewer chances, one more make or miss moves a rate by over five points.
pub const FEW_CHANCES: u32 = 20;

/// A question's answer in a few words, and what it rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct Conclusion {
    pub headline: String,
    pub detail: String,
}

impl Conclusion {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Conclusion {
        Conclusion { headline: headline.into(), detail: detail.into() }
    }
}

/// One figure.
pub struct Line {
    pub label: &'static str,
    pub value: String,
    /// The counts behind the value.
    pub detail: String,
    pub rate: Option<Rate>,
    /// It rests on too little to mean much.
    pub thin: bool,
    pub definition: &'static str,
}

fn decimal(value: Option<f64>) -> String {
    or_dash(value.map(|value| format!("{value:.1}")))
}

impl Rate {
    /// Whether it rests on too few chances to mean much.
    pub fn is_thin(self) -> bool {
        (1..FEW_CHANCES).contains(&self.chances)
    }

    /// With a star if it is thin.
    pub fn starred(self) -> String {
        format!("{self}{}", if self.is_thin() { "*" } else { " " })
    }
}

fn plain(label: &'static str, value: String, definition: &'static str) -> Line {
    Line { label, value, detail: String::new(), rate: None, thin: false, definition }
}

fn whole(label: &'static str, value: Option<u16>, definition: &'static str) -> Line {
    plain(label, or_dash(value), definition)
}

fn rate(label: &'static str, rate: Rate, definition: &'static str) -> Line {
    let detail = format!("{}/{}", rate.made, rate.chances);
    let thin = rate.is_thin();
    Line { label, value: rate.percent(), detail, rate: Some(rate), thin, definition }
}

impl Figures {
    pub fn scoring_lines(&self) -> [Line; 7] {
        let counts = &self.counts;
        let per_game = |count: u32| decimal(counts.per_game(count.into()));
        let margin =
            self.sample().margin().map(|margin| format!("±{margin:.0} in ")).unwrap_or_default();
        [
            Line {
                detail: margin + &counted(counts.games.games, "game"),
                thin: (1..FEW_GAMES).contains(&counts.games.games),
                ..whole(
                    "Average",
                    counts.games.average(),
                    "Pins over finished games, fraction dropped. The true average is very likely within the margin, ±.",
                )
            },
            whole("High game", self.high_game(), "The best finished game."),
            whole(
                "High series",
                self.high_series(),
                "The best three games in a row in one outing.",
            ),
            plain(
                "First ball",
                or_dash(
                    counts
                        .first_balls
                        .mean()
                        .map(|mean| format!("{mean:.0$}", if mean < 9.995 { 2 } else { 1 })),
                ),
                "Pins over first throws at a full rack.",
            ),
            plain(
                "Best run",
                self.longest_run.to_string(),
                "The most strikes in a row in one game.",
            ),
            plain("Opens a game", per_game(counts.opens.made), "Frames without a strike or spare."),
            plain("Splits a game", per_game(counts.splits_left), "Splits left, made or not."),
        ]
    }

    pub fn rate_lines(&self) -> [Line; 7] {
        let counts = &self.counts;
        [
            rate(
                "Strikes",
                counts.strikes,
                "Of first throws at a full rack, the tenth's extra racks included.",
            ),
            rate(
                "Spares",
                counts.spares(),
                "Of chances at makeable leaves. A leave on a game's last throw is no chance.",
            ),
            rate("Singles", counts.singles.rate, "Of chances at one pin."),
            rate(
                "Multis",
                counts.multis.rate,
                "Of chances at makeables of more pins, gutter balls and fouls included.",
            ),
            rate(
                "Washouts",
                counts.washouts.rate,
                "Made, of the chances at a leave with a gap and the head pin up.",
            ),
            rate(
                "Splits",
                counts.splits.rate,
                "Made, of the chances at a leave with a gap and the head pin down.",
            ),
            rate("Clean games", counts.clean, "Games with a strike or spare in all ten frames."),
        ]
    }

    pub fn strike_ball_lines(&self) -> [Line; 4] {
        let counts = &self.counts;
        [
            rate(
                "Pocket est.",
                counts.pocket,
                "An estimate: first throws that take the 1, 2 and 3 and leave at most one pin, in games whose pins are all known.",
            ),
            rate("Carry est.", counts.carry, "An estimate: strikes, of those pocket hits."),
            rate(
                "Doubles",
                counts.doubles,
                "Strikes, of first throws that follow a strike in the same game.",
            ),
            rate("Fill", counts.fill(), "Frames with a strike or spare, of all frames."),
        ]
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.scoring_lines().into_iter().chain(self.rate_lines()).chain(self.strike_ball_lines())
    }

    /// What a reader should know before trusting the figures.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();
        if self.lines().any(|line| line.thin) {
            caveats.push(format!(
                "* Too few to mean much: under {FEW_GAMES} games or {FEW_CHANCES} chances."
            ));
        }
        if self.counts.count_only > 0 {
            let chances = self.counts.chances().chances;
            caveats.push(format!(
                "{} of {chances} spare chances are counts only: unmarked splits lower the spare rate.",
                self.counts.count_only
            ));
        }
        caveats
    }
}
