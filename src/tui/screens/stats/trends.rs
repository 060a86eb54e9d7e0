//! The Trends page: any figure over time.

use ratatui::{
    buffer::Buffer, layout::Rect, macros::horizontal, style::Styled, text::Line, widgets::Widget,
};

use super::{
    panels::{render_answer, render_trend},
    state::StatsScreen,
};
use crate::{
    stats::{Measure, Verdict},
    text::pad_to_width,
    tui::{
        ui::{Ui, render_block},
        widgets::list::ListView,
    },
};

const LIST_WIDTH: u16 = 20;
const LABEL_WIDTH: usize = 15;

impl StatsScreen {
    pub(super) fn render_trends(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let changes = self.changes();
        let rows = changes.all();
        let measure = rows.get(self.selected).map_or(Measure::Average, |change| change.measure);
        let area = render_answer(ui, &changes.answer(measure), area, buf);
        let [list_area, chart_area] = horizontal![==LIST_WIDTH, *=1].areas(area);

        let list = ListView {
            ui,
            length: rows.len(),
            selected: self.selected,
            row: |index: usize| measure_line(ui, rows[index].measure, rows[index].verdict()),
        };
        list.render(render_block(ui.panel("Figure"), list_area, buf), buf);

        let trend = self.review().trend(measure);
        render_trend(ui, &trend.title(), &trend, chart_area, buf);
    }
}

/// Names a figure, with an arrow if it has really moved.
fn measure_line(ui: &Ui, measure: Measure, verdict: Verdict) -> Line<'static> {
    let arrow = match verdict {
        Verdict::Higher => "▲".set_style(ui.theme.good),
        Verdict::Lower => "▼".set_style(ui.theme.bad),
        Verdict::WithinNoise | Verdict::TooFew => "".into(),
    };
    Line::from_iter([pad_to_width(&measure.to_string(), LABEL_WIDTH).into(), arrow])
}
