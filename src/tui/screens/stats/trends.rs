//! Scores as pictures.

use ratatui::layout::Rect;

use super::StatsScreen;
use crate::{
    series::Tally,
    tui::{
        surface::{Cut, Surface},
        widgets::chart::{self, Bar},
    },
};

/// Three weeks of a league.
const MOVING_AVERAGE: usize = 9;

fn averages(tallies: &[Tally]) -> Vec<Bar> {
    let bar = |(at, tally): (usize, &Tally)| {
        let text = tally.mean().map(|mean| format!("{mean:.0}")).unwrap_or_default();
        Bar { label: (at + 1).to_string(), value: tally.mean(), text }
    };
    tallies.iter().enumerate().map(bar).collect()
}

/// Scores in bands, as narrow as there is room for.
fn distribution(scores: &[u16], most_bars: u16) -> Vec<Bar> {
    let (low, high) =
        (scores.iter().min().copied().unwrap_or(0), scores.iter().max().copied().unwrap_or(0));
    let band = [10, 20, 25, 50]
        .into_iter()
        .find(|band| high / band - low / band < most_bars)
        .unwrap_or(100);
    let bar = |index: u16| {
        let games = scores.iter().filter(|&&score| score / band == index).count();
        Bar {
            label: (index * band).to_string(),
            value: (games > 0).then_some(games as f64),
            text: games.to_string(),
        }
    };
    (low / band..=high / band).map(bar).collect()
}

impl StatsScreen {
    fn scores(&self) -> Vec<u16> {
        self.figures.scores.iter().map(|&(_, score)| score).collect()
    }

    pub(super) fn draw_scores_over_time(&self, s: &mut Surface, area: Rect) {
        let scores = &self.figures.scores;
        let window = MOVING_AVERAGE.max(scores.len() / 20);
        let inside =
            s.panel(area, &format!("Scores over time, and the average of the last {window}"));
        let [first, last] = [scores.first(), scores.last()]
            .map(|end| crate::text::listed(end.and_then(|end| end.0), ""));
        chart::trend(s, inside.padded(1), &self.scores(), window, [&first, &last]);
    }

    pub(super) fn draw_trends(&self, s: &mut Surface, mut area: Rect) {
        let mut lower = area.cut_bottom(area.height * 9 / 20);
        self.draw_scores_over_time(s, area);
        let inside = s.panel(lower.cut_right(lower.width * 2 / 5), "Average by frame");
        if self.figures.opens.chances == 0 {
            s.centred(
                inside.middle(inside.width, 1),
                "These games are totals only.",
                s.theme.faint,
            );
        } else {
            chart::bars(s, inside, &averages(&self.figures.by_frame));
        }
        let inside = s.panel(lower.cut_right(lower.width * 3 / 8), "By game");
        let games = self.figures.by_game.len().min(usize::from(inside.width / 4));
        chart::bars(s, inside, &averages(&self.figures.by_game[..games]));
        let inside = s.panel(lower, "Games by score");
        chart::bars(s, inside, &distribution(&self.scores(), inside.width / 4));
    }
}
