//! The Lineup page: a team and a Baker order, from the bowlers who are there.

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
    present::{
        Table,
        stats::{baker_order_table, team_table},
    },
    stats::Conclusion,
    text::pad_to_width,
    tui::{
        ui::{Ui, render_block, saturating_u16, wrapped_paragraph},
        widgets::{chart, list::ListView, table::TableView},
    },
};

/// With this much room, the two orders stand one above the other, and have bars.
const ROOMY_WIDTH: u16 = 84;
const ROOMY_HEIGHT: u16 = 24;
const PERFECT_GAME: f64 = 300.0;

impl StatsScreen {
    pub(super) fn toggle_selected_bowler(&mut self) {
        if let Some(bowler) = self.reviews.everybody.candidates().get(self.selected) {
            self.attendance.toggle(bowler);
        }
    }

    pub(super) fn render_lineup(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let list_width = (area.width / 5).clamp(18, 30);
        let [list_area, orders_area] = horizontal![==list_width, *=1].areas(area);
        self.render_attendance(ui, list_area, buf);
        match &*self.reviews.lineup(&self.attendance) {
            Some(lineup) => render_orders(ui, lineup, orders_area, buf),
            None => wrapped_paragraph(["A lineup needs two bowlers."])
                .block(ui.panel("Lineup"))
                .render(orders_area, buf),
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
        let name = pad_to_width(&bowler.name, width.saturating_sub(2).into());
        if self.attendance.is_present(bowler) {
            Line::from_iter(["✓ ".set_style(ui.theme.good), name.into()])
        } else {
            Line::styled(format!("· {name}"), ui.theme.faint)
        }
    }
}

fn render_orders(ui: &Ui, lineup: &Lineup, area: Rect, buf: &mut Buffer) {
    let mut team = OrderPanel {
        title: format!("A team of {}", lineup.team.len()),
        table: team_table(&lineup.team),
        outlook: &lineup.team_outlook,
        bars: Vec::new(),
    };
    let mut baker = OrderPanel {
        title: "Baker order".into(),
        table: baker_order_table(&lineup.baker),
        outlook: &lineup.baker_outlook,
        bars: Vec::new(),
    };
    let is_roomy = area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    if is_roomy {
        team.bars.extend(lineup.team.iter().map(|bowler| bowler.average / PERFECT_GAME));
        baker.bars.extend(lineup.baker.iter().map(|bowler| bowler.racks.strike_share()));
    }
    let layout = if is_roomy { vertical![*=1, *=1] } else { horizontal![*=1, *=1] };
    let [team_area, baker_area] = layout.areas(area);
    team.render(ui, team_area, buf);
    baker.render(ui, baker_area, buf);
}

/// A box with one bowling order, and what to expect of it.
struct OrderPanel<'a> {
    title: String,
    table: Table,
    outlook: &'a Conclusion,
    /// The length of the bar beside each bowler, from 0 to 1. It is empty if they have none.
    bars: Vec<f64>,
}

impl OrderPanel<'_> {
    fn render(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let inner = render_block(ui.panel(&self.title), area, buf);
        let table_height = saturating_u16(self.table.rows.len()) + 1;
        let [table_area, _, text_area] = vertical![==table_height, ==1, *=1].areas(inner);
        let view = TableView::new(ui, &self.table);
        let (_, bars_area) = view.visible_rows_and_free_area(table_area);
        view.render(table_area, buf);
        for (row, &share) in bars_area.rows().zip(&self.bars) {
            chart::render_meter(ui, share, row, buf);
        }
        conclusion_paragraph(ui, self.outlook).render(text_area, buf);
    }
}
