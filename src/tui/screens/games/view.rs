//! Drawing the list of series, and the preview.

use super::{GamesScreen, ListRow, replay};
use crate::{
    present::sheet::scores_in_brief,
    series::Series,
    store::{BinContent, BinFile, Problem, Trouble, file_name},
    text::{listed, pad, sentence},
    tui::{
        commands::Command,
        context::Context,
        screens::explain_emptiness,
        ui::*,
        widgets::{links::Links, list::ListView, scoresheet::Scoresheet},
    },
};

impl GamesScreen {
    pub(super) fn render_list(&self, cx: &Context, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let [toolbar, area] = vertical![==1, *=1].areas(area);
        self.render_toolbar(ui, inset(toolbar, 1), buf);
        if self.rows.is_empty() {
            let (restore, back) = (cx.key(Command::Delete), cx.key(Command::Cancel));
            let (headline, advice) = if !cx.book.library().is_loaded() {
                ("Reading your games…", String::new())
            } else if self.query.in_bin && self.all.is_empty() && self.bin_files.is_empty() {
                (
                    "The bin is empty.",
                    format!(
                        "Whatever you delete waits here, and {restore} restores it. {back} goes back."
                    ),
                )
            } else {
                ("No series matches.", format!("{back} shows them all again."))
            };
            return explain_emptiness(ui, headline, &advice, area, buf);
        }
        let [list, preview] = match area.width {
            170.. => horizontal![*=1, ==120].areas(area),
            _ => {
                vertical![==(area.height * 2 / 5).min(cells(self.rows.len() + 2)), *=1].areas(area)
            }
        };
        let row = |at: usize| match self.rows[at] {
            ListRow::Problem(at) => Line::styled(self.problems[at].in_brief(), ui.theme.bad),
            ListRow::BinFile(at) => Line::from(sentence(&self.bin_files[at].description)),
            ListRow::Series(at) => {
                let series = &self.all[at].series;
                let label =
                    pad(&label(series), (list.width * 2 / 7).into()).set_style(ui.theme.strong);
                Line::from_iter([
                    pad(&series.day(), 12).into(),
                    label,
                    format!(" {}", scores_in_brief(series)).into(),
                ])
            }
        };
        ListView { ui, length: self.rows.len(), selected: self.selected, row }
            .render(inside(ui.panel(""), list, buf), buf);
        match self.rows[self.selected] {
            ListRow::Series(at) => self.render_preview(ui, &self.all[at].series, preview, buf),
            ListRow::BinFile(at) => render_bin_file(ui, &self.bin_files[at], preview, buf),
            ListRow::Problem(at) => render_problem(ui, &self.problems[at], preview, buf),
        }
    }

    fn render_toolbar(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let bin = if self.query.in_bin { "leave bin" } else { "bin" };
        let actions = Links::new(ui).hint(Command::Bin, bin).hint(Command::Import, "import");
        let [left, right] = horizontal![*=1, ==actions.width()].spacing(1).areas(area);
        actions.render(right, buf);
        let filter = &self.query.filter;
        let wanted = [listed(&filter.bowler, ""), filter.in_words(None)];
        let wanted = listed(wanted.iter().filter(|part| !part.is_empty()), " · ");
        let search = Links::new(ui).hint(Command::Search, "search ");
        if self.searching {
            let x = (left.x + search.width()).saturating_add(cells(self.search.visual_cursor()));
            ui.caret.set(Some(Position::new(x.min(left.right()), left.y)));
        }
        let links = search.and(self.search.value().set_style(ui.theme.correcting));
        let links = links
            .hint(Command::Sort, &self.query.order.to_string())
            .hint(Command::Filter, "filter ");
        links.and(wanted.set_style(ui.theme.correcting)).render(left, buf);
    }

    fn render_preview(&self, ui: &Ui, series: &Series, area: Rect, buf: &mut Buffer) {
        let game = series.games().rfind(|&game| game <= self.game).unwrap_or_default();
        let (seats, result) = (replay::rows(series, game), series.result());
        let [heading, area] = vertical![==1, *=1].areas(area);
        series.heading().set_style(ui.theme.strong).render(inset(heading, 1), buf);
        if series.game_count() > 1 && seats.iter().all(|seat| seat.game == game) {
            let label = format!("game {game} of {} ", series.game_count()).set_style(PLAIN);
            let links = Links::new(ui).link(Command::Left, ["  ".into(), ui.key(Command::Left)]);
            links
                .link(Command::Right, [label, ui.key(Command::Right)])
                .right_aligned()
                .render(inset(heading, 1), buf);
        }
        let sheet = Scoresheet::new(ui, series, &seats, result.as_ref());
        let [above, below] = vertical![==sheet.height(area), *=1].areas(area);
        sheet.render(above, buf);
        if let Some(note) = &series.details.note {
            let is_long = u32::from(columns(note.as_str())) > below.area() * 4 / 5;
            let [words, more] = vertical![*=1, ==is_long.into()].areas(inset(below, 1));
            prose([note.as_str()]).style(ui.theme.faint).render(words, buf);
            Links::new(ui).hint(Command::Notes, "reads the whole note").render(more, buf);
        }
    }
}

fn render_bin_file(ui: &Ui, file: &BinFile, area: Rect, buf: &mut Buffer) {
    let restore = ui.keymap.key(Command::Delete);
    let advice = match file.content {
        BinContent::Copy => {
            format!("{restore} makes this copy the one that counts, and puts the other in the bin.")
        }
        BinContent::DeletedSeries(_) | BinContent::DeletedSeason(_) => {
            format!("{restore} restores it.")
        }
    };
    let mut lines = vec![Line::styled(file_name(&file.path), ui.theme.strong), Line::from(advice)];
    if let Some(rival) = file.differences() {
        lines.push(Line::styled("Only in this copy:", ui.theme.strong));
        lines.extend(rival.unshared_lines.iter().map(|line| Line::from(format!("  {line}"))));
    }
    prose(lines).block(ui.panel("In the bin")).render(area, buf);
}

fn render_problem(ui: &Ui, problem: &Problem, area: Rect, buf: &mut Buffer) {
    let mut lines = vec![
        Line::styled(problem.path.display().to_string(), ui.theme.strong),
        Line::styled(sentence(&problem.trouble), ui.theme.bad),
        Line::from(match &problem.trouble {
            Trouble::Unreadable(_) => {
                "Mend it in a text editor. It is read again as soon as it changes."
            }
            Trouble::NotDownloaded => {
                "Download it in the Finder. It is read as soon as it arrives."
            }
            Trouble::NoSeason { .. } => {
                "Copy the season's file into the seasons folder, or start a season of that name on the Season screen."
            }
            _ => "",
        }),
    ];
    let most = usize::from(area.height.saturating_sub(9) / 2);
    for rival in problem.rivals().into_iter().flatten() {
        lines.push(Line::styled(format!("Only in {}:", file_name(&rival.path)), ui.theme.strong));
        lines.extend(rival.unshared_lines.iter().take(most).map(|line| format!("  {line}").into()));
    }
    prose(lines).block(ui.panel("This file is left as it is")).render(area, buf);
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
