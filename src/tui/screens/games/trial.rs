//! A file as it would be read: a role above each column, and the games that would come in below.

use clap::ValueEnum;

use super::import::start;
use crate::{
    import::{Preview, PreviewColumn},
    store::{ColumnChoice, ColumnRole, file_name},
    tui::{
        context::{Context, ImportJob, Purpose},
        dialogs::Menu,
        ui::*,
        widgets::table::TableView,
    },
};

/// A file as it would be read. Nothing has been written.
pub struct Trial {
    pub job: ImportJob,
    pub preview: Preview,
    /// What importing would do, or why it cannot be done yet.
    pub verdict: Result<Vec<String>, String>,
    pub selected: usize,
}

impl Trial {
    pub fn columns(&self) -> usize {
        self.preview.columns.len()
    }

    pub fn import(&self, cx: &mut Context) {
        match &self.verdict {
            Ok(_) => start(ImportJob { purpose: Purpose::Import, ..self.job.clone() }, cx),
            Err(_) => self.choose_role(cx),
        }
    }

    pub fn choose_role(&self, cx: &mut Context) {
        let Some(column) =
            self.preview.columns.get(self.selected).map(|column| column.name.clone())
        else {
            return;
        };
        let mut menu = Menu::new(format!("What is column {column}?"));
        for &role in ColumnRole::value_variants() {
            let mut job = ImportJob { purpose: Purpose::Look, ..self.job.clone() };
            job.options.choices.retain(|choice| choice.column != column);
            job.options.choices.push(ColumnChoice { role, column: column.clone() });
            menu.numbered(meaning(role), |cx: &mut Context| start(job, cx));
        }
        cx.open(menu);
    }

    pub fn render(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let [top, rest] = vertical![==(area.height / 4).max(5), *=1].areas(area);
        let name = file_name(&self.job.path).set_style(ui.theme.strong);
        let mut lines =
            vec![Line::from_iter([name, ", as it would be read: nothing was written.".into()])];
        match &self.verdict {
            Ok(said) => lines.extend(said.iter().map(Line::raw)),
            Err(doubt) => lines.push(Line::styled(doubt, ui.theme.correcting)),
        }
        prose(lines).render(inset(top, 1), buf);
        let rows = self.preview.columns.first().map_or(0, |column| cells(column.cells.len()) + 4);
        let [table, games] = vertical![==rows.min(rest.height / 2 + 1), *=1].areas(rest);
        self.render_columns(ui, inside(ui.panel("In the file"), table, buf), buf);
        let games = inside(ui.panel("What would come in"), games, buf);
        match self.verdict {
            Ok(_) => TableView::new(ui, &self.preview.games).render(games, buf),
            Err(_) => Line::styled("Nothing yet.", ui.theme.faint).render(games, buf),
        }
    }

    /// As many as fit, with the selected one among them.
    fn render_columns(&self, ui: &Ui, mut area: Rect, buf: &mut Buffer) {
        let all = &self.preview.columns;
        let fits = |&first: &usize| {
            all.iter()
                .take(self.selected + 1)
                .skip(first)
                .map(|own| usize::from(width(own)))
                .sum::<usize>()
                <= area.width.into()
        };
        let first = (0..=self.selected).rev().take_while(fits).last().unwrap_or(self.selected);
        for (at, column) in all.iter().enumerate().skip(first) {
            let own;
            [own, area] = horizontal![==width(column), *=1].areas(area);
            let style = match column.role {
                _ if at == self.selected => ui.theme.selected,
                Some(_) => ui.theme.accent,
                None => ui.theme.faint,
            };
            let cell_style = if column.role.is_some() { PLAIN } else { ui.theme.faint };
            let heading =
                [label(column).set_style(style), column.number.as_str().set_style(ui.theme.faint)];
            let cells = column.cells.iter().map(|cell| cell.as_str().set_style(cell_style));
            Text::from_iter(heading.into_iter().chain(cells)).render(own, buf);
            ui.target(own, Target::Row(at));
            if area.is_empty() {
                break;
            }
        }
    }
}

fn label(column: &PreviewColumn) -> String {
    format!("[{}]", column.role.as_deref().unwrap_or("not used"))
}

fn width(column: &PreviewColumn) -> u16 {
    cells(column.width()).max(columns(&label(column))) + 2
}

fn meaning(role: ColumnRole) -> String {
    let words = match role {
        ColumnRole::Score => "a game's score, or several",
        ColumnRole::Game => "the game's number",
        ColumnRole::Absent => "yes where the scores were not bowled",
        ColumnRole::Present => "yes where the scores were bowled",
        ColumnRole::OwnScores => "the scores of the bowler named in its header",
        ColumnRole::Line => "a game's throws",
        ColumnRole::Total => "the sum of the row's games, as a check",
        ColumnRole::Entering | ColumnRole::Average | ColumnRole::Week => "for a season",
        _ => "",
    };
    format!("{:11} {words}", role.to_string())
}
