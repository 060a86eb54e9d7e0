//! The summary for a lone bowler: the score in large digits, and tonight's figures.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::{Line, Text},
    widgets::Widget,
};

use crate::{
    forecast::LikelyScore,
    series::{Seat, Series},
    stats::{Counts, Rate},
    text::{join, pad_to_width},
    tui::{
        screens::score::view::scene::ScoreScene,
        ui::{centered_rect, inset_sides, saturating_u16},
        widgets::digits::LargeNumber,
    },
};

const LABEL_WIDTH: usize = 11;
const MIN_WIDTH_FOR_SIDE_BY_SIDE: u16 = 64;
/// Any more games than this are given only as their total.
const MAX_GAMES_IN_A_SUM: usize = 5;

pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let mut figures = Text::default();
    for (label, value) in labelled_figures(scene) {
        let label = pad_to_width(label, LABEL_WIDTH).set_style(ui.theme.faint);
        figures.push_line(Line::from_iter([label, value.set_style(ui.theme.strong)]));
    }
    let height = saturating_u16(figures.height());
    let [score_area, figures_area] = if area.width >= MIN_WIDTH_FOR_SIDE_BY_SIDE {
        horizontal![*=1, *=1].areas(area)
    } else {
        vertical![*=1, ==height].areas(area)
    };
    let text = scene.series.totals(scene.focus).scratch.to_string().set_style(ui.theme.strong);
    LargeNumber { ui, text, widest: "888" }.render(inset_sides(score_area, 1), buf);
    figures.render(centered_rect(figures_area, figures_area.width, height), buf);
}

/// The strikes and spares of the whole series, unfinished games included.
pub fn counts_tonight(series: &Series) -> Counts {
    Counts::of_games_so_far(series.seats().filter_map(|seat| series[seat].game()))
}

/// A row's games as a sum, such as `150 + 30 = 180`. One game makes no sum.
pub fn games_as_a_sum(series: &Series, row: Seat) -> Option<String> {
    let scores: Vec<_> = series
        .row(row)
        .filter(|&seat| series.has_score(seat))
        .map(|seat| series.totals(seat).scratch)
        .collect();
    let total: i32 = scores.iter().sum();
    match scores.len() {
        0 | 1 => None,
        2..=MAX_GAMES_IN_A_SUM => Some(format!("{} = {total}", join(scores, " + "))),
        games => Some(format!("{total} in {games} games")),
    }
}

/// Each figure that is known, after its label.
fn labelled_figures(scene: &ScoreScene) -> Vec<(&'static str, String)> {
    let ScoreScene { series, focus, .. } = *scene;
    let counts = counts_tonight(series);
    let mut figures = vec![
        ("Strikes", made_of_chances(counts.strikes)),
        ("Spares", made_of_chances(counts.all_leaves())),
    ];
    if let Some(games) = games_as_a_sum(series, focus) {
        figures.push(("Games", games));
    }
    if let Some(average) = scene.histories.usual_average(series.bowler(focus), scene.context) {
        figures.push(("Usually", average.to_string()));
    }
    if let Some(LikelyScore { expected, low, high }) = scene.likely_score(focus) {
        figures.push(("Expected", format!("{expected}, likely {low} to {high}")));
    }
    if let Some(note) = &scene.facts.last_note {
        figures.push(("Last note", note.to_string()));
    }
    figures
}

fn made_of_chances(rate: Rate) -> String {
    if rate.chances == 0 { "none yet".into() } else { format!("{} of {}", rate.made, rate.chances) }
}
