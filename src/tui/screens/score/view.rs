//! Drawing the Score screen: the sheet or the scoreboard, and the triangle and panel beside it.

use super::{
    layout::{Areas, SUMMARY},
    panel, rack,
    scene::Scene,
    scoreboard, summary, wrap_up,
};
use crate::{
    series::{Halt, Seat},
    tui::{
        ui::*,
        widgets::{
            grid::{Density, SheetSize},
            scoresheet::Scoresheet,
        },
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ScoreView {
    #[default]
    Sheet,
    Scoreboard,
}

/// The layout is that for a sheet of `size`.
pub fn render(scene: &Scene, view: ScoreView, size: SheetSize, area: Rect, buf: &mut Buffer) {
    // A correction needs the sheet.
    let shows_the_board = view == ScoreView::Scoreboard && !scene.is_correcting();
    let areas = if shows_the_board { Areas::with_a_low_foot(area) } else { Areas::new(area, size) };
    if scene.is_between_games() && matches!(scene.aim, Err(Halt::NoMoreGames)) {
        wrap_up::render(scene, areas.rack, buf);
    } else {
        rack::render(scene, areas.rack, buf);
    }
    if shows_the_board {
        panel::render(scene, areas.panel, buf);
        return scoreboard::render(scene, areas.sheet, buf);
    }
    let [_, below] = vertical![==sheet(scene, areas.sheet, buf), *=1].areas(areas.sheet);
    match (below.height >= SUMMARY, areas.summary) {
        (true, beside) => {
            summary::render(scene, below, buf);
            panel::render(
                scene,
                beside.map_or(areas.panel, |beside| beside.union(areas.panel)),
                buf,
            );
        }
        (false, beside) => {
            beside.inspect(|&beside| summary::render(scene, beside, buf));
            panel::render(scene, areas.panel, buf);
        }
    }
}

/// Returns the rows that it took.
fn sheet(scene: &Scene, area: Rect, buf: &mut Buffer) -> u16 {
    let Scene { ui, series, focus, facts, .. } = *scene;
    let is_alone = series.is_solo() && !series.is_league() && !series[focus].is_baker();
    let seats = if is_alone { games_that_fit(scene, area) } else { facts.seats.clone() };
    let is_up = |&seat: &Seat| seat != focus && series[seat].due().is_some();
    let style =
        if scene.is_correcting() { ui.theme.correcting.reversed() } else { ui.theme.selected };
    let sheet = Scoresheet {
        focus: Some(focus),
        also_up: &series.team_ids().map(|team| series.up(team)).filter(is_up).collect::<Vec<_>>(),
        flagged: &facts.flagged,
        cursor: scene.aim.ok().filter(|aim| aim.seat == focus).map(|aim| (aim.due.place(), style)),
        outlook: facts.outlook.as_ref(),
        footer: &summary::in_a_line(scene),
        ..Scoresheet::new(ui, series, &seats, facts.result.as_ref())
    };
    let height = sheet.height(area);
    sheet.render(area, buf);
    height
}

/// A lone bowler's earlier games stay in view, as far as they leave this one its size.
fn games_that_fit(scene: &Scene, area: Rect) -> Vec<Seat> {
    let density = |bowlers| Density::fitting(area, SheetSize { bowlers, headers: 0 }, true);
    let least = if density(1) >= Density::Spotlight { Density::Spotlight } else { Density::Totals };
    let so_far = scene.focus.game.number();
    let games = (1..=so_far).take_while(|&games| density(games) >= least).count().max(1);
    scene.series.row(scene.focus).take(so_far).skip(so_far - games).collect()
}
