//! Drawing the list of series, and the preview.

use ratatui::layout::{Position, Rect};

use super::{Action, Games, Row, replay};
use crate::{
    series::Series,
    sheet::scores_in_brief,
    store::Problem,
    text::listed,
    tui::{
        context::Context,
        keymap::Motion,
        screens::{explain_emptiness, filters},
        surface::{Cut, Surface, cells, span, window},
        theme::PLAIN,
        widgets::scoresheet::Scoresheet,
    },
};

impl Games {
    pub(super) fn draw_list(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        self.draw_toolbar(s, area.cut_top(1).padded(1));
        if self.rows.is_empty() {
            let (headline, advice) = match () {
                () if !cx.library.is_loaded() => ("Reading your games…", ""),
                () if self.query.in_bin && self.all.is_empty() => (
                    "The bin is empty.",
                    "A series that you delete waits here, and d restores it. Esc goes back.",
                ),
                () => ("No series matches.", "Esc shows them all again."),
            };
            return explain_emptiness(s, area, headline, advice);
        }
        let list = if area.width >= 170 {
            area.cut_left(area.width - 112)
        } else {
            area.cut_top((area.height * 2 / 5).min(cells(self.rows.len() + 2)))
        };
        let mut inside = s.panel(list, "");
        let events = inside.width * 2 / 7;
        for index in window(self.rows.len(), self.selected, inside.height.into()) {
            let (row, theme) = (inside.cut_top(1), s.theme);
            let lit = |style| if index == self.selected { theme.selected } else { style };
            let mut pen = s.pen(row);
            match self.rows[index] {
                Row::Damaged(at) => {
                    let problem =
                        cx.library.problems().get(at).map(Problem::in_brief).unwrap_or_default();
                    pen.column(13, " not read", lit(theme.bad)).column(
                        row.width,
                        &problem,
                        lit(theme.bad),
                    )
                }
                Row::Series(at) => {
                    let series = &self.all[at].series;
                    let date = series.day();
                    pen.column(13, &format!(" {date}"), lit(PLAIN))
                        .column(events, &label(series), lit(theme.strong))
                        .column(1, "", lit(PLAIN))
                        .column(row.width, &scores_in_brief(series), lit(PLAIN))
                }
            };
            s.target(row, Action::Click(index));
        }
        match self.rows[self.selected] {
            Row::Series(at) => self.draw_preview(s, area, &self.all[at].series),
            Row::Damaged(at) => {
                let Some(problem) = cx.library.problems().get(at) else { return };
                let mut inside = s.panel(area, "This file is left as it is").padded(1);
                s.paragraph(&mut inside, &problem.path.display().to_string(), s.theme.strong);
                s.paragraph(&mut inside, &problem.fault.to_string(), s.theme.bad);
                inside.cut_top(1);
                s.paragraph(
                    &mut inside,
                    "Mend it in a text editor and start pindeck again.",
                    PLAIN,
                );
            }
        }
    }

    fn draw_toolbar(&self, s: &mut Surface, mut row: Rect) {
        let theme = s.theme;
        let bin = if self.query.in_bin { "leave bin" } else { "bin" };
        s.pen(row.cut_right(12 + span(bin))).hint("b", bin, Action::ShowBin).gap(2).hint(
            "i",
            "import",
            Action::Import,
        );
        let filter = &self.query.filter;
        let wanted = [listed(&filter.bowler, ""), filters::summary(filter, None)];
        let mut pen = s.pen(row);
        pen.hint("/", "search", Action::Search)
            .gap(1)
            .put(self.search.value(), theme.correcting)
            .gap(1);
        pen.hint("f", "filter", Action::Filter)
            .gap(1)
            .put(&listed(wanted.iter().filter(|part| !part.is_empty()), " · "), theme.correcting);
        if self.searching {
            s.caret = Some(Position::new(
                (row.x + 9).saturating_add(cells(self.search.visual_cursor())).min(row.right()),
                row.y,
            ));
        }
    }

    fn draw_preview(&self, s: &mut Surface, mut area: Rect, series: &Series) {
        let (theme, game) = (s.theme, self.game.min(series.games() - 1));
        let (seats, mut heading) = (replay::rows(series, game), area.cut_top(1).padded(1));
        if series.games() > 1 && seats.iter().all(|seat| seat.game == game) {
            let label = format!(" game {} of {} ", game + 1, series.games());
            s.pen(heading.cut_right(span(&label) + 4))
                .link(Action::Game(Motion::Back), |pen| pen.put(" ←", theme.accent))
                .link(Action::Game(Motion::Forward), |pen| {
                    pen.put(&label, PLAIN).put("→ ", theme.accent)
                });
        }
        s.pen(heading).put(&series.heading(), theme.strong);
        let on_click = |seat, place| Action::Point(seat, place).into();
        Scoresheet {
            series,
            seats: &seats,
            focus: None,
            also_up: &[],
            cursor: None,
            footer: "",
            on_click,
        }
        .view(s, &mut area);
        if let Some(note) = &series.details.note {
            s.paragraph(&mut area.padded(1), note.as_str(), theme.faint);
        }
    }
}

/// The event or the centre, after anything that sets the series apart.
fn label(series: &Series) -> String {
    let details = &series.details;
    let parts = [
        series.copy_of.map(|_| "(copy)"),
        details.uncounted.then_some("(not counted)"),
        details.event.as_ref().or(details.centre.as_ref()).map(|name| name.as_str()),
    ];
    listed(parts.into_iter().flatten(), " ")
}
