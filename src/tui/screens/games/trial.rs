//! A file as it would be read: a role above each column, and the games that would come in below.

use clap::ValueEnum;

use super::import::start;
use crate::{
    import::{Answer, Overlap, Preview, PreviewColumn},
    store::{ColumnChoice, ColumnRole, file_name},
    text::{counted, sentence},
    tui::{
        commands::Command,
        context::{Context, ImportJob, Purpose},
        dialogs::Menu,
        ui::*,
        widgets::table::TableView,
    },
};

/// In the question about a night, the rows for the doubt and for the two sides under it.
const DOUBT_ROWS: u16 = 2;
const SIDE_ROWS: u16 = 6;

/// A file as it would be read. Nothing has been written.
pub struct Trial {
    pub job: ImportJob,
    pub preview: Preview,
    pub verdict: Verdict,
    /// The column that is selected or, in a question about nights, the first night in view.
    pub selected: usize,
}

pub enum Verdict {
    /// These lines say what importing would do.
    Ready(Vec<String>),
    /// This sentence says which column has to be explained.
    ColumnsInDoubt(String),
    MayBeHere(Vec<Overlap>),
}

impl Trial {
    pub fn new(job: ImportJob, preview: Preview, verdict: Verdict) -> Trial {
        Trial { job, preview, verdict, selected: 0 }
    }

    pub fn asks_about_nights(&self) -> bool {
        matches!(self.verdict, Verdict::MayBeHere(_))
    }

    /// How many columns or nights there are to move through.
    pub fn length(&self) -> usize {
        match &self.verdict {
            Verdict::MayBeHere(overlaps) => overlaps.len(),
            Verdict::Ready(_) | Verdict::ColumnsInDoubt(_) => self.preview.columns.len(),
        }
    }

    /// Imports the file or, if it has a question, says how to answer that.
    pub fn confirm(&self, cx: &mut Context) {
        match &self.verdict {
            Verdict::Ready(_) => self.import(None, cx),
            Verdict::ColumnsInDoubt(_) => self.choose_role(cx),
            Verdict::MayBeHere(_) => {
                let (replace, add) =
                    (cx.key(Command::ImportReplacing), cx.key(Command::ImportAdding));
                cx.warn(format!("Press {replace} to take the file's side, or {add} to keep both."));
            }
        }
    }

    /// An answer counts only once the question has been shown.
    pub fn answer(&self, answer: Answer, cx: &mut Context) {
        if self.asks_about_nights() {
            self.import(Some(answer), cx);
        }
    }

    fn import(&self, answer: Option<Answer>, cx: &mut Context) {
        start(ImportJob { purpose: Purpose::Import(answer), ..self.job.clone() }, cx);
    }

    pub fn choose_role(&self, cx: &mut Context) {
        if self.asks_about_nights() {
            return;
        }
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
        let name = file_name(&self.job.path).set_style(ui.theme.strong);
        let mut lines =
            vec![Line::from_iter([name, ", as it would be read: nothing was written.".into()])];
        match &self.verdict {
            Verdict::Ready(forecast) => lines.extend(forecast.iter().map(Line::raw)),
            Verdict::ColumnsInDoubt(doubt) => lines.push(Line::styled(doubt, ui.theme.correcting)),
            Verdict::MayBeHere(overlaps) => {
                return self.render_question(ui, lines, overlaps, area, buf);
            }
        }
        let [top, rest] = vertical![==(area.height / 4).max(5), *=1].areas(area);
        prose(lines).render(inset(top, 1), buf);
        let rows = self.preview.columns.first().map_or(0, |column| cells(column.cells.len()) + 4);
        let [table, games] = vertical![==rows.min(rest.height / 2 + 1), *=1].areas(rest);
        self.render_columns(ui, inside(ui.panel("In the file"), table, buf), buf);
        let games = inside(ui.panel("What would come in"), games, buf);
        if matches!(self.verdict, Verdict::Ready(_)) {
            TableView::new(ui, &self.preview.games).render(games, buf);
        } else {
            Line::styled("Nothing yet.", ui.theme.faint).render(games, buf);
        }
    }

    /// Each night that may be here already, with the library's side beside the file's.
    fn render_question(
        &self,
        ui: &Ui,
        mut lines: Vec<Line>,
        overlaps: &[Overlap],
        area: Rect,
        buf: &mut Buffer,
    ) {
        let nights = counted(overlaps.len(), "night");
        let (replace, add) =
            (ui.keymap.key(Command::ImportReplacing), ui.keymap.key(Command::ImportAdding));
        let question = format!(
            "{nights} may be here already. {replace} takes the file's side, and {add} keeps both."
        );
        lines.push(Line::styled(question, ui.theme.correcting));
        let [top, mut rest] = vertical![==3, *=1].areas(area);
        prose(lines).render(inset(top, 1), buf);

        for (position, overlap) in overlaps.iter().enumerate().skip(self.selected) {
            if rest.height <= DOUBT_ROWS + SIDE_ROWS {
                let more =
                    format!("{} {} more", ui.keymap.key(Command::Down), overlaps.len() - position);
                return Line::styled(more, ui.theme.faint).render(inset(rest, 1), buf);
            }
            let [doubt, sides, below] = vertical![==DOUBT_ROWS, ==SIDE_ROWS, *=1].areas(rest);
            rest = below;
            prose([sentence(overlap.doubt)]).render(inset(doubt, 1), buf);
            let [left, right] = horizontal![*=1, *=1].areas(sides);
            for (title, night, side) in
                [("Here", &overlap.here, left), ("In the file", &overlap.in_file, right)]
            {
                let lines =
                    [Line::raw(&night.heading), Line::styled(&night.scores, ui.theme.strong)];
                prose(lines).block(ui.panel(title)).render(side, buf);
            }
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
