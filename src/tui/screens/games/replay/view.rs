//! Drawing a replay: the sheet above, and the pins, the throw and the story of the game below.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    widgets::{Padding, Widget},
};

use super::{
    state::{SeriesReplay, seats_on_sheet},
    throw_panel::{self, Pinfall},
};
use crate::{
    forecast::Story,
    series::TeamId,
    stats::LaneMoves,
    tui::{
        commands::Command,
        context::Context,
        ui::{Ui, centered_rect, render_block, width_in_cells, wrapped_paragraph},
        widgets::{
            chart::PlotView,
            grid::{Density, SheetSize},
            links::Links,
            moves::MovesView,
            rack::{PinLook, RackDiagram, UPRIGHT},
            scoresheet::Scoresheet,
            shot::ShotView,
        },
    },
};

/// The rows that the throw and the chart need.
const MIN_FOOT_HEIGHT: u16 = 9;
const MIN_WIDTH_FOR_RACK: u16 = 118;
const RACK_WIDTH: u16 = 37;
const MAX_THROW_PANEL_WIDTH: u16 = 46;
/// The moves and the chart each need so many columns, to stand side by side.
const MIN_PANEL_WIDTH: u16 = 37;

impl SeriesReplay {
    pub fn render(&self, context: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let story = self.current_story(context);
        let foot = self.render_sheet(ui, area, buf);
        let rack_width = if area.width >= MIN_WIDTH_FOR_RACK { RACK_WIDTH } else { 0 };
        let throw_width = ((area.width - rack_width) / 2).min(MAX_THROW_PANEL_WIDTH);
        let [rack_area, throw_area, story_area] =
            horizontal![==rack_width, ==throw_width, *=1].areas(foot);

        let pinfall = self.current_shot().and_then(Pinfall::of);
        if rack_area.is_empty() {
            throw_panel::render(self, ui, &story, pinfall, throw_area, buf);
        } else {
            self.render_rack(context, ui, pinfall, rack_area, buf);
            throw_panel::render(self, ui, &story, None, throw_area, buf);
        }
        self.render_moves_and_story(ui, &story, story_area, buf);
    }

    /// Draws the chart and, for a bowler who noted lines, their moves. If only one of the two fits,
    /// a key changes between them.
    fn render_moves_and_story(&self, ui: &Ui, story: &Story, area: Rect, buf: &mut Buffer) {
        let series = &*self.shown.series;
        let lanes = LaneMoves::of_night(series, series.thrower(self.seat, self.place));
        if lanes.is_empty() {
            self.render_story(ui, story, area, buf);
            return;
        }
        let halves = if area.width >= 2 * MIN_PANEL_WIDTH {
            Some(horizontal![*=1, *=1].areas(area))
        } else if area.height >= 2 * MIN_FOOT_HEIGHT {
            Some(vertical![*=1, *=1].areas(area))
        } else {
            None
        };
        if let Some([moves_area, story_area]) = halves {
            self.render_moves(ui, &lanes, moves_area, buf);
            self.render_story(ui, story, story_area, buf);
        } else if self.prefers_chart {
            self.render_story(ui, story, area, buf);
            let link = Links::new(ui).hint(Command::MovesOrChart, "moves");
            let [_, corner] = horizontal![*=1, ==link.width() + 4].areas(area);
            link.render_on_bottom_border(corner, buf);
        } else {
            self.render_moves(ui, &lanes, area, buf);
            Links::new(ui)
                .hint(Command::MovesOrChart, "the chart")
                .render_on_bottom_border(area, buf);
        }
    }

    fn render_moves(&self, ui: &Ui, lanes: &[LaneMoves], area: Rect, buf: &mut Buffer) {
        let inner = render_block(ui.panel("Moves"), area, buf);
        MovesView { ui, lanes, cursor: Some((self.seat, self.place)) }.render(inner, buf);
    }

    /// Draws the sheet at the top of `area`, and returns what is left below it.
    fn render_sheet(&self, ui: &Ui, area: Rect, buf: &mut Buffer) -> Rect {
        let series = &*self.shown.series;
        let seats = seats_on_sheet(series, self.seat.game);
        let result = series.result();
        // The foot has up to three sevenths of the height, as far as the sheet keeps its totals.
        let height_with_totals = Density::Totals.sheet_height(SheetSize::of(series, &seats));
        let spare_height = area.height.saturating_sub(height_with_totals);
        let foot_height = (area.height * 3 / 7).min(spare_height).max(MIN_FOOT_HEIGHT);
        let [room_for_sheet, _] = vertical![*=1, ==foot_height].areas(area);
        let sheet = Scoresheet {
            focus: Some(self.seat),
            cursor: Some((self.place, ui.theme.selected)),
            footer: &series.heading(),
            ..Scoresheet::new(ui, series, &seats, result.as_ref())
        };
        let [sheet_area, foot] = vertical![==sheet.height(room_for_sheet), *=1].areas(area);
        sheet.render(sheet_area, buf);
        foot
    }

    /// Draws the pins after the throw or, for a missed spare, the shot that would have made it.
    fn render_rack(
        &self,
        context: &Context,
        ui: &Ui,
        pinfall: Option<Pinfall>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Some(leave) = self.missed_spare() else {
            render_pinfall(ui, pinfall, area, buf);
            return;
        };
        let thrower = self.shown.series.thrower(self.seat, self.place);
        let hand = context.scorebook.library().record(thrower).hand;
        let inner =
            render_block(ui.panel("The shot that was wanted").padding(Padding::ZERO), area, buf);
        ShotView::advised(ui, leave, hand).render(inner, buf);
    }

    /// Charts the expected score or lead, with the deciding throws and the one in view marked.
    fn render_story(&self, ui: &Ui, story: &Story, area: Rect, buf: &mut Buffer) {
        let series = &*self.shown.series;
        let theme = ui.theme;
        let title = if story.is_a_match {
            format!("Expected lead of {}", series.team_name(TeamId::FIRST))
        } else {
            "Expected score".into()
        };
        let inner = render_block(ui.panel(&title), area, buf);
        if story.moments.is_empty() {
            wrapped_paragraph(["There are no throws to follow."])
                .style(theme.faint)
                .render(inner, buf);
            return;
        }
        Links::new(ui)
            .followed_by("◆".set_style(theme.correcting))
            .hint(Command::Deciding, "the deciding throws")
            .render_on_bottom_border(area, buf);

        let mut marks = Vec::new();
        for index in story.deciding_throws() {
            marks.push((story.plot_point(index), '◆', theme.correcting));
        }
        if let Some(index) = self.position_in(story) {
            marks.push((story.plot_point(index), '●', theme.strong));
        }
        PlotView { ui, plot: &story.plot(), marks: &marks }.render(inner, buf);
    }
}

fn render_pinfall(ui: &Ui, pinfall: Option<Pinfall>, area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel("After the throw").padding(Padding::ZERO), area, buf);
    let Some(Pinfall { before, after }) = pinfall else {
        let message = "The pins were not recorded.";
        wrapped_paragraph([message])
            .style(ui.theme.faint)
            .render(centered_rect(inner, width_in_cells(message), 1), buf);
        return;
    };
    RackDiagram::new(ui, UPRIGHT, &|pin| {
        if after.contains(pin) {
            PinLook::Standing
        } else if before.contains(pin) {
            PinLook::Fallen(ui.theme.faint)
        } else {
            PinLook::Down
        }
    })
    .render(inner, buf);
}
