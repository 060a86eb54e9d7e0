//! Drawing the list of series, and the preview.

use ratatui::layout::{Position, Rect};

use super::{GamesScreen, ListRow, replay};
use crate::{
    present::sheet::scores_in_brief,
    series::Series,
    store::{Problem, Trouble, file_name},
    text::{listed, sentence},
    tui::{
        commands::Command,
        context::Context,
        screens::explain_emptiness,
        surface::{Cut, Surface, Target, cells, span, window},
        theme::PLAIN,
        widgets::scoresheet::Scoresheet,
    },
};

impl GamesScreen {
    pub(super) fn draw_list(&self, cx: &Context, s: &mut Surface, mut area: Rect) {
        self.draw_toolbar(s, area.cut_top(1).padded(1));
        if self.rows.is_empty() {
            let (restore, back) = (cx.key(Command::Delete), cx.key(Command::Cancel));
            let (headline, advice) = if !cx.book.library().is_loaded() {
                ("Reading your games…", String::new())
            } else if self.query.in_bin && self.all.is_empty() {
                (
                    "The bin is empty.",
                    format!(
                        "A series that you delete waits here, and {restore} restores it. {back} goes back."
                    ),
                )
            } else {
                ("No series matches.", format!("{back} shows them all again."))
            };
            return explain_emptiness(s, area, headline, &advice);
        }
        let list = if area.width >= 170 {
            area.cut_left(area.width - 112)
        } else {
            area.cut_top((area.height * 2 / 5).min(cells(self.rows.len() + 2)))
        };
        let mut inside = s.panel(list, "");
        let events = inside.width * 2 / 7;
        for index in window(self.rows.len(), self.selected, inside.height.into()) {
            let row = inside.cut_top(1);
            let theme = s.theme;
            let lit = |style| if index == self.selected { theme.selected } else { style };
            let mut pen = s.pen(row);
            match self.rows[index] {
                ListRow::Problem(at) => pen.column(13, " look at", lit(theme.bad)).column(
                    row.width,
                    &self.problems[at].in_brief(),
                    lit(theme.bad),
                ),
                ListRow::Series(at) => {
                    let series = &self.all[at].series;
                    let date = series.day();
                    pen.column(13, &format!(" {date}"), lit(PLAIN))
                        .column(events, &label(series), lit(theme.strong))
                        .column(1, "", lit(PLAIN))
                        .column(row.width, &scores_in_brief(series), lit(PLAIN))
                }
            };
            s.target(row, Target::Row(index));
        }
        match self.rows[self.selected] {
            ListRow::Series(at) => self.draw_preview(s, area, &self.all[at].series),
            ListRow::Problem(at) => draw_problem(s, area, &self.problems[at]),
        }
    }

    fn draw_toolbar(&self, s: &mut Surface, mut row: Rect) {
        let theme = s.theme;
        let bin = if self.query.in_bin { "leave bin" } else { "bin" };
        s.pen(row.cut_right(12 + span(bin)))
            .hint(Command::Bin, bin)
            .gap(2)
            .hint(Command::Import, "import");
        let filter = &self.query.filter;
        let wanted = [listed(&filter.bowler, ""), filter.in_words(None)];
        let mut pen = s.pen(row);
        pen.hint(Command::Search, "search")
            .gap(1)
            .put(self.search.value(), theme.correcting)
            .gap(1);
        pen.hint(Command::Sort, &self.query.order.to_string())
            .gap(2)
            .hint(Command::Filter, "filter")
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
        let theme = s.theme;
        let game = series.games().rfind(|&game| game <= self.game).unwrap_or_default();
        let seats = replay::rows(series, game);
        let mut heading = area.cut_top(1).padded(1);
        if series.game_count() > 1 && seats.iter().all(|seat| seat.game == game) {
            let label = format!(" game {game} of {} ", series.game_count());
            s.pen(heading.cut_right(span(&label) + 4))
                .link(Command::Left, |pen| pen.gap(1).key(Command::Left))
                .link(Command::Right, |pen| pen.put(&label, PLAIN).key(Command::Right).gap(1));
        }
        s.pen(heading).put(&series.heading(), theme.strong);

        Scoresheet::new(series, &seats).view(s, &mut area);
        if let Some(note) = &series.details.note {
            let mut area = area.padded(1);
            if usize::from(span(note.as_str())) > area.area() as usize * 4 / 5 {
                s.pen(area.cut_bottom(1)).hint(Command::Notes, "reads the whole note");
            }
            s.paragraph(&mut area, note.as_str(), theme.faint);
        }
    }
}

fn draw_problem(s: &mut Surface, area: Rect, problem: &Problem) {
    let mut inside = s.panel(area, "This file is left as it is").padded(1);
    s.paragraph(&mut inside, &problem.path.display().to_string(), s.theme.strong);
    s.paragraph(&mut inside, &sentence(&problem.trouble), s.theme.bad);
    inside.cut_top(1);
    let advice = match &problem.trouble {
        Trouble::Unreadable(_) => {
            "Mend it in a text editor. It is read again as soon as it changes."
        }
        Trouble::NotDownloaded => "Download it in the Finder. It is read as soon as it arrives.",
        Trouble::NoSeason { .. } => {
            "Copy the season's file into the seasons folder, or start a season of that name on the Season screen."
        }
        Trouble::Differs(_) | Trouble::SameMatch(_) => {
            let (half, theme) = (inside.height / 2, s.theme);
            for rival in problem.rivals().into_iter().flatten() {
                let mut part = inside.cut_top(half);
                s.line(&mut part)
                    .put(&format!("Only in {}:", file_name(&rival.path)), theme.strong);
                rival
                    .own_lines
                    .iter()
                    .for_each(|line| _ = s.line(&mut part).gap(2).put(line, PLAIN));
            }
            return;
        }
    };
    s.paragraph(&mut inside, advice, PLAIN);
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
