//! The live scoresheet, with the cursor on it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{scene::ScoreScene, summary};
use crate::{
    series::Seat,
    tui::widgets::{
        grid::{Density, SheetSize},
        scoresheet::Scoresheet,
    },
};

/// Draws the sheet at the top of `area`, and returns the rows that it took.
pub fn render(scene: &ScoreScene, area: Rect, buf: &mut Buffer) -> u16 {
    let ScoreScene { ui, series, focus, facts, .. } = *scene;
    let is_alone = series.is_solo() && !series.is_league() && !series[focus].is_baker();
    let seats = if is_alone { games_that_fit(scene, area) } else { facts.seats.clone() };
    let also_up: Vec<Seat> = series
        .team_ids()
        .map(|team| series.seat_up(team))
        .filter(|&seat| seat != focus && series[seat].due().is_some())
        .collect();
    let cursor_style =
        if scene.is_correcting() { ui.theme.correcting.reversed() } else { ui.theme.selected };
    let cursor = match scene.destination {
        Ok(destination) if destination.seat == focus => {
            Some((destination.due.place(), cursor_style))
        }
        _ => None,
    };
    let sheet = Scoresheet {
        focus: Some(focus),
        also_up: &also_up,
        flagged: &facts.flagged,
        cursor,
        outlook: facts.outlook.as_ref(),
        footer: &summary::sheet_footer(scene),
        ..Scoresheet::new(ui, series, &seats, facts.result.as_ref())
    };
    let height = sheet.height(area);
    sheet.render(area, buf);
    height
}

/// A lone bowler's earlier games stay in view, as far as they leave this one its size.
fn games_that_fit(scene: &ScoreScene, area: Rect) -> Vec<Seat> {
    let least_density = if density_for(1, area) >= Density::Spotlight {
        Density::Spotlight
    } else {
        Density::Totals
    };
    let games_so_far = scene.focus.game.number();
    let games_shown = (1..=games_so_far)
        .take_while(|&games| density_for(games, area) >= least_density)
        .count()
        .max(1);
    scene.series.row(scene.focus).take(games_so_far).skip(games_so_far - games_shown).collect()
}

/// How large a sheet of this many rows can be drawn.
fn density_for(rows: usize, area: Rect) -> Density {
    Density::fitting(area, SheetSize { bowlers: rows, headers: 0 }, true)
}
