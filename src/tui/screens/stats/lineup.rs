//! The Lineup page: a team in its order, from the bowlers who are there.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::{horizontal, vertical},
    style::Styled,
    text::Line,
    widgets::Widget,
};

use super::{panels::conclusion_paragraph, state::StatsScreen};
use crate::{
    coach::{Candidate, Lineup},
    present::stats::team_table,
    text::pad_to_width,
    tui::{
        commands::Command,
        context::{Context, Request},
        ui::{Ui, render_block, saturating_u16, wrapped_paragraph},
        widgets::{chart, links::Links, list::ListView, table::TableView},
    },
};

const TOO_FEW_BOWLERS: &str = "A lineup needs two bowlers.";
const PERFECT_GAME: f64 = 300.0;

impl StatsScreen {
    pub(super) fn toggle_selected_bowler(&mut self) {
        if let Some(bowler) = self.reviews.everybody.candidates().get(self.selected) {
            self.attendance.toggle(bowler);
        }
    }

    /// Takes the lineup to the Score screen, as a new series.
    pub(super) fn score_lineup(&self, context: &mut Context) {
        if self.shows_examples() {
            context
                .inform("These bowlers are only examples. Score or import your own games first.");
            return;
        }
        match &*self.reviews.lineup(&self.attendance) {
            Some(lineup) => {
                let bowlers = lineup.team.iter().map(|bowler| bowler.name.clone()).collect();
                context.request(Request::StartSeries(bowlers));
            }
            None => context.inform(TOO_FEW_BOWLERS),
        }
    }

    pub(super) fn render_lineup(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let list_width = (area.width / 5).clamp(18, 30);
        let [list_area, team_area] = horizontal![==list_width, *=1].areas(area);
        self.render_attendance(ui, list_area, buf);
        match &*self.reviews.lineup(&self.attendance) {
            Some(lineup) => render_team(ui, lineup, team_area, buf),
            None => wrapped_paragraph([TOO_FEW_BOWLERS])
                .block(ui.panel("Lineup"))
                .render(team_area, buf),
        }
    }

    fn render_attendance(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let bowlers = self.reviews.everybody.candidates();
        let inner = render_block(ui.panel("Who is here?"), area, buf);
        let list = ListView {
            ui,
            length: bowlers.len(),
            selected: self.selected,
            row: |index: usize| self.attendance_line(ui, &bowlers[index], inner.width),
        };
        list.render(inner, buf);
    }

    /// Names a bowler, with a tick if they are there.
    fn attendance_line(&self, ui: &Ui, bowler: &Candidate, width: u16) -> Line<'static> {
        let name = pad_to_width(bowler.name.as_str(), width.saturating_sub(2).into());
        if self.attendance.is_present(bowler) {
            Line::from_iter(["✓ ".set_style(ui.theme.good), name.into()])
        } else {
            Line::styled(format!("· {name}"), ui.theme.faint)
        }
    }
}

/// Draws the order, with a bar for each average if there is room, and what to expect of it.
fn render_team(ui: &Ui, lineup: &Lineup, area: Rect, buf: &mut Buffer) {
    let inner = render_block(ui.panel(&format!("A team of {}", lineup.team.len())), area, buf);
    let table = team_table(&lineup.team);
    let table_height = saturating_u16(table.rows.len()) + 1;
    let [table_area, _, text_area] = vertical![==table_height, ==1, *=1].areas(inner);
    let view = TableView::new(ui, &table);
    let (_, bars_area) = view.visible_rows_and_free_area(table_area);
    view.render(table_area, buf);
    for (row, bowler) in bars_area.rows().zip(&lineup.team) {
        chart::render_meter(ui, bowler.average / PERFECT_GAME, row, buf);
    }
    conclusion_paragraph(ui, &lineup.outlook).render(text_area, buf);
    Links::new(ui)
        .hint(Command::ScoreLineup, "score a new series with this lineup")
        .render_on_bottom_border(area, buf);
}
