//! Drawing the Score screen: the sheet or the scoreboard, and the triangle and panel beside it.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use ratatui::{layout::Rect, style::Style};

use super::{ScoreScreen, scoreboard, summary};
use crate::{
    forecast::{Forecaster, Outlook},
    rules::Place,
    series::{GameNumber, Seat, Series},
    text::{Name, Note},
    tui::{
        context::Context,
        memo::{Memo, Picture},
        surface::{Cut, Surface},
        widgets::{
            grid::{Density, SheetSize},
            layout::{Layout, SUMMARY},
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

/// All that the sheet, the summary and the scoreboard are drawn from.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub series: Arc<Series>,
    pub seats: Vec<Seat>,
    pub focus: Seat,
    cursor: Option<(Place, Style)>,
    /// The rows that a slip is about.
    flagged: Vec<Seat>,
    /// `None` with the forecast off.
    pub outlook: Option<Rc<Outlook>>,
    /// A lone bowler's latest.
    pub note: Option<Note>,
}

/// Marking a pin changes none of this, which is most of a frame's work.
#[derive(Default)]
pub struct Caches {
    sheet: Picture<Scene>,
    corner: Picture<Scene>,
    scoreboard: Picture<Scene>,
    outlook: Memo<(Arc<Series>, Vec<Seat>), Rc<Outlook>>,
    forecaster: RefCell<Forecaster>,
    /// Each bowler's average in other series, by name.
    averages: RefCell<HashMap<String, Option<u16>>>,
    note: Memo<(Arc<Series>, bool), Option<Note>>,
}

impl Scene {
    /// The game that a match is compared in: the earliest on the sheet.
    pub fn game(&self) -> GameNumber {
        earliest_game(&self.seats)
    }

    fn draw_sheet(&self, s: &mut Surface, mut area: Rect) {
        let series = &*self.series;
        let mut room = area;
        let is_alone = series.is_solo() && !series.is_league() && !series[self.focus].is_baker();
        if (is_alone || series.is_match())
            && area.height >= 16
            && SheetSize::of(series, &self.seats).bowlers <= 3
        {
            room.cut_bottom(SUMMARY + 2);
        }
        let seats = if is_alone { self.games_that_fit(room) } else { self.seats.clone() };
        let size = SheetSize::of(series, &seats);
        let sheet = area.cut_top(Density::fitting(room, size).height(size));
        let has_summary = area.height >= SUMMARY;
        let is_up = |&seat: &Seat| seat != self.focus && series[seat].due().is_some();
        Scoresheet {
            focus: Some(self.focus),
            also_up: &series
                .team_ids()
                .map(|team| series.up(team))
                .filter(is_up)
                .collect::<Vec<_>>(),
            flagged: &self.flagged,
            cursor: self.cursor,
            outlook: self.outlook.as_deref(),
            footer: &if has_summary && is_alone { String::new() } else { summary::in_a_line(self) },
            ..Scoresheet::new(series, &seats)
        }
        .view(s, &mut { sheet });
        if has_summary {
            summary::view(self, s, area);
        }
    }

    /// A lone bowler's earlier games stay in view, as far as they fit.
    fn games_that_fit(&self, area: Rect) -> Vec<Seat> {
        let fits = |&bowlers: &usize| {
            Density::fitting(area, SheetSize { bowlers, headers: 0 }) >= Density::Totals
        };
        let so_far = self.focus.game.number();
        let games = (1..=so_far).take_while(fits).count().max(1);
        self.series.row(self.focus).take(so_far).skip(so_far - games).collect()
    }
}

fn earliest_game(seats: &[Seat]) -> GameNumber {
    seats.iter().map(|seat| seat.game).min().unwrap_or_default()
}

impl ScoreScreen {
    /// It waits for the library, which has the averages.
    pub(super) fn outlook(&self, cx: &Context) -> Option<Rc<Outlook>> {
        if !cx.book.habits.forecast || !cx.settings.forecast || !cx.book.library().is_loaded() {
            return None;
        }
        let Caches { outlook, forecaster, averages, .. } = &self.caches;
        let usual = |bowler: &Name| {
            *averages
                .borrow_mut()
                .entry(bowler.key())
                .or_insert_with(|| cx.book.usual_average(bowler))
        };
        let outlook = outlook.get((cx.series().clone(), self.seats(cx)), |(series, seats)| {
            forecaster.borrow_mut().outlook(series, seats, earliest_game(seats), &usual).into()
        });
        Some(outlook.clone())
    }

    fn scene(&self, cx: &Context, s: &Surface) -> Scene {
        let series = cx.series();
        let focus = self.seat(cx);
        let style = if self.cursor.selected().is_some() {
            s.theme.correcting.reversed()
        } else {
            s.theme.selected
        };
        let slips = self.slips.get(series.clone(), |series| series.slips());
        Scene {
            series: series.clone(),
            seats: self.seats(cx),
            focus,
            cursor: self
                .aim(cx)
                .ok()
                .filter(|aim| aim.seat == focus)
                .map(|aim| (aim.due.place(), style)),
            flagged: slips.iter().filter_map(|slip| slip.seat()).collect(),
            outlook: self.outlook(cx),
            note: self.last_note(cx),
        }
    }

    pub(super) fn last_note(&self, cx: &Context) -> Option<Note> {
        let inputs = (cx.series().clone(), cx.book.library().is_loaded());
        self.caches
            .note
            .get(inputs, |(series, _)| {
                series.is_solo().then(|| cx.book.last_note(series.bowler(self.seat(cx))))?
            })
            .clone()
    }

    pub(super) fn draw(&self, cx: &Context, s: &mut Surface, area: Rect) {
        let scene = self.scene(cx, s);
        let caches = &self.caches;
        // A correction needs the sheet.
        let shows_the_board =
            self.view == ScoreView::Scoreboard && self.cursor.selected().is_none();
        let layout = if shows_the_board {
            Layout::with_a_low_foot(area)
        } else {
            Layout::new(area, self.sized_for)
        };
        self.draw_rack(cx, s, layout.rack);
        self.draw_panel(cx, s, layout.panel, &scene);
        if let Some(corner) = layout.corner {
            caches.corner.view(s, corner, scene.clone(), summary::view);
        }
        if shows_the_board {
            caches.scoreboard.view(s, layout.sheet, scene, scoreboard::view);
        } else if layout.corner.is_some() {
            let size = SheetSize::of(&scene.series, &scene.seats);
            let sheet = Rect {
                height: Density::fitting(layout.sheet, size).height(size).min(layout.sheet.height),
                ..layout.sheet
            };
            caches.sheet.view(s, sheet, scene, Scene::draw_sheet);
        } else {
            caches.sheet.view(s, layout.sheet, scene, Scene::draw_sheet);
        }
    }
}
