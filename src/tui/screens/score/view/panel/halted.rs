//! What the panel says and offers while no throw can be entered.

use ratatui::text::Line;

use super::buttons::ButtonRows;
use crate::{
    present::sheet::{describe_gap, format_totals},
    series::{NoThrowDue, Progress},
    tui::{
        commands::Command, screens::score::view::scene::ScoreScene, ui::ClickTarget,
        widgets::buttons::Button,
    },
};

/// The lines that say why no throw is due, and the buttons that lead on from there.
pub fn lines_and_buttons(
    scene: &ScoreScene,
    reason: NoThrowDue,
) -> (Vec<Line<'static>>, ButtonRows) {
    let theme = scene.ui.theme;
    let (headline, buttons) = match reason {
        NoThrowDue::NoMoreGames => after_last_game(scene),
        NoThrowDue::NotBowling => on_row_without_a_throw(scene),
    };
    let mut lines = vec![Line::styled(headline, theme.strong)];
    if let Some(prospect) = &scene.facts.prospect {
        lines.push(Line::styled(prospect.clone(), theme.accent));
    }
    (lines, buttons)
}

/// The team in focus has finished. The series is over once the other has too, with no throw missing.
fn after_last_game(scene: &ScoreScene) -> (String, ButtonRows) {
    let series = scene.series;
    let undo = Button::new(Command::Undo, "Undo");
    let totals = format_totals(series.team_series_totals(scene.focus.team));
    let still_bowling =
        series.team_ids().find(|&team| series.next_throw(team) != Err(NoThrowDue::NoMoreGames));
    if let Some(team) = still_bowling {
        let label = format!("Go to {}", series.team_name(team));
        let go_to_team = Button::new(ClickTarget::Bowler(series.seat_up(team)), label).primary();
        (format!("Finished: {totals}"), vec![vec![go_to_team], vec![undo]])
    } else if let Progress::Gap { seat, place } = series.progress() {
        let fill_gap = Button::new(ClickTarget::ThrowBox { seat, place }, "Fill it in").primary();
        (describe_gap(series, seat, place), vec![vec![fill_gap], vec![undo]])
    } else {
        let recap = Button::new(Command::Recap, "Recap").primary();
        let new_series = Button::new(Command::NewSeries, "New series");
        (format!("The series is over: {totals}"), vec![vec![recap], vec![new_series, undo]])
    }
}

fn on_row_without_a_throw(scene: &ScoreScene) -> (String, ButtonRows) {
    let totals = format_totals(scene.series.totals(scene.focus));
    let headline = format!("No throw due. Game {}: {totals}", scene.focus.game);
    let buttons = vec![
        vec![Button::new(Command::NextBowler, "Next bowler")],
        vec![Button::new(Command::More, "More"), Button::new(Command::Undo, "Undo")],
    ];
    (headline, buttons)
}
