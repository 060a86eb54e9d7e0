//! The summary of a match: the teams' pins, their games, and their chances of winning.

use ratatui::{
    buffer::Buffer,
    layout::{Flex, Rect},
    macros::{horizontal, vertical},
    style::Styled,
    widgets::Widget,
};

use crate::{
    forecast::WinChance,
    present::sheet::ResultsTable,
    series::TeamId,
    tui::{
        screens::score::view::{odds_bar, scene::ScoreScene},
        theme::PLAIN,
        ui::{centered_rect, inset_sides, saturating_u16},
        widgets::{
            digits::LargeNumber,
            table::{results_widget, results_width},
        },
    },
};

/// The table has a heading, and a row for each team.
const TABLE_HEIGHT: u16 = 3;
const MIN_DIGIT_HEIGHT: u16 = 3;
const MAX_DIGIT_HEIGHT: u16 = 11;
/// The columns that the odds need to stand beside the table, with the gap between the two.
const ODDS_WIDTH: u16 = 48;
const ODDS_LABEL_WIDTH: u16 = 7;

/// The first team's chance of winning a game or the series.
struct LabelledChance {
    label: String,
    chance: WinChance,
}

pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) {
    let table = ResultsTable::of_teams(scene.series, &scene.games_to_tabulate(scene.game()));
    let table_width = results_width(&table);
    let chances = chances(scene);
    let odds_height = if chances.is_empty() { 0 } else { saturating_u16(chances.len()) + 1 };
    let [scores_area, odds_area] = if !chances.is_empty() && area.width >= table_width + ODDS_WIDTH
    {
        let scores_width = table_width.max(area.width * 2 / 5);
        let [left, right] = horizontal![==scores_width, *=1].spacing(4).areas(area);
        [left, centered_rect(right, right.width, odds_height)]
    } else {
        let room_below_table = area.height.saturating_sub(TABLE_HEIGHT);
        vertical![*=1, ==odds_height.min(room_below_table)].areas(area)
    };
    render_scores(scene, &table, scores_area, buf);
    render_odds(scene, chances, odds_area, buf);
}

fn chances(scene: &ScoreScene) -> Vec<LabelledChance> {
    let Some(odds) = scene.odds() else { return Vec::new() };
    let mut chances =
        vec![LabelledChance { label: format!("Game {}", odds.game), chance: odds.in_game }];
    if let Some(chance) = odds.in_series {
        chances.push(LabelledChance { label: "Series".into(), chance });
    }
    chances
}

/// Draws the table of games, under this game's pins in large digits if there is room for those.
fn render_scores(scene: &ScoreScene, table: &ResultsTable, area: Rect, buf: &mut Buffer) {
    let ui = scene.ui;
    let room_above = area.height.saturating_sub(TABLE_HEIGHT + 1);
    let digit_height =
        if room_above >= MIN_DIGIT_HEIGHT { room_above.min(MAX_DIGIT_HEIGHT) } else { 0 };
    let [digits_area, table_area] =
        vertical![==digit_height, ==TABLE_HEIGHT].flex(Flex::SpaceAround).areas(area);
    let contest = scene.series.contest(scene.game());
    let halves: [Rect; 2] = horizontal![*=1, *=1].areas(digits_area);
    for (team, half) in TeamId::PAIR.into_iter().zip(halves) {
        let style = if contest.leader() == Some(team) { ui.theme.good } else { PLAIN };
        let text = contest.pins()[team.index()].max(0).to_string().set_style(style);
        LargeNumber { ui, text, widest: "8888" }.render(inset_sides(half, 1), buf);
    }
    results_widget(ui, table, table_area.width).render(table_area, buf);
}

/// Draws a bar for each chance, under the teams' names.
fn render_odds(scene: &ScoreScene, chances: Vec<LabelledChance>, area: Rect, buf: &mut Buffer) {
    let theme = scene.ui.theme;
    let [labels_area, bars_area] = horizontal![==ODDS_LABEL_WIDTH, *=1].areas(area);
    let [first_team, second_team] = TeamId::PAIR.map(|team| scene.series.team_name(team));
    "To win".set_style(theme.faint).render(labels_area, buf);
    first_team.to_string().set_style(theme.accent).render(bars_area, buf);
    let second_heading = format!(" {second_team}").set_style(theme.correcting);
    second_heading.into_right_aligned_line().render(bars_area, buf);

    let rows = labels_area.rows().zip(bars_area.rows()).skip(1);
    for (LabelledChance { label, chance }, (label_row, bar_row)) in chances.into_iter().zip(rows) {
        label.render(label_row, buf);
        odds_bar::render(scene.ui, chance, bar_row, buf);
    }
}
