//! Importing: the form, a look at the file as it would be read, and the report.

use std::rc::Rc;

use clap::ValueEnum;

use super::files;
use crate::{
    import::{Batch, DateOrder, Merge, Options, Preview, Refusal},
    scorebook::{Change, Committed},
    series::Series,
    store::{ColumnChoice, ColumnRole, Shelf, file_name},
    text::{listed, sentence},
    tui::{
        commands::Command,
        context::{Context, Effect, ImportJob, Purpose},
        dialogs::{FieldFault, Fields, Form, Menu, Page},
        forms::known,
        ui::*,
        widgets::table::TableView,
    },
};

const WIDE: u16 = 62;
const DATE_ORDERS: [(Option<DateOrder>, &str); 4] = [
    (None, "as the file shows"),
    (Some(DateOrder::Dmy), "day first"),
    (Some(DateOrder::Mdy), "month first"),
    (Some(DateOrder::Ymd), "year first"),
];

/// A file as it would be read. Nothing has been written.
pub struct Trial {
    pub job: ImportJob,
    preview: Preview,
    /// What importing would do, or why it cannot be done yet.
    verdict: Result<Vec<String>, String>,
    pub selected: usize,
}

fn start(job: ImportJob, cx: &mut Context) {
    cx.say(format_args!("Reading {}…", job.path.display()));
    cx.cause(Effect::Import(job.into()));
}

/// Opens the form: empty, or as it was for a job. `refusal` says which answer that job lacks.
pub fn ask(job: Option<&ImportJob>, refusal: Option<&Refusal>, cx: &mut Context) {
    let known = known(cx.book.whole_library().counted(), Series::bowlers);
    let mut fields = Fields::default();
    let options = job.map_or_else(
        || Options { bowler: cx.book.owner().cloned(), ..Options::default() },
        |job| job.options.clone(),
    );
    let seasons: Vec<_> = [None]
        .into_iter()
        .chain(cx.book.library().seasons_on(Shelf::Open).into_iter().cloned().map(Some))
        .collect();
    let file = fields.text("File", WIDE, job.map(|job| job.path.display().to_string()));
    let bowler = fields.text("Bowler", WIDE, options.bowler.clone());
    let dates = fields.choice("Dates", WIDE, DATE_ORDERS, &options.date_order);
    let year = fields.text("Year", WIDE, options.year);
    let named = seasons
        .iter()
        .map(|own| (own.clone(), own.as_ref().map_or("none", |own| own.name.as_str())));
    let season = (seasons.len() > 1).then(|| fields.choice("Season", WIDE, named, &options.season));
    fields[file]
        .long()
        .placeholder(format!("{} to choose one", cx.key(Command::Confirm)))
        .help("A PinPal backup, a CSV, an .xlsx, or text. You can type or drop its path.");
    fields[bowler].known(&known).help("Whose games they are, where the file does not say.");
    fields[&dates].help("Needed only if a date such as 2-6-2024 could be read two ways.");
    fields[year].help("Needed only for dates without one: the year of the earliest.");
    fields.column(
        [file.id, bowler.id, dates.id, year.id]
            .into_iter()
            .chain(season.as_ref().map(|own| own.id)),
    );
    match refusal {
        Some(Refusal::DateOrder(doubt)) => {
            fields.refuse(FieldFault(dates.id, format!("{doubt}: choose with ←→")))
        }
        Some(Refusal::NoYear(date)) => {
            fields.refuse(FieldFault(year.id, format!("{date}: type that of the earliest date")))
        }
        Some(_) => fields
            .refuse(FieldFault(bowler.id, "the file does not say whose games these are".into())),
        None => {}
    }
    let before = job.map(|job| (job.path.clone(), job.purpose));
    let submit = Rc::new(move |purpose: Purpose, fields: &Fields, cx: &mut Context| {
        let typed = fields.get(file)?;
        let path = files::path_of(typed.as_deref().unwrap_or_default());
        let is_same_file = before.as_ref().filter(|(before, _)| *before == path);
        let options = Options {
            bowler: fields.name(bowler),
            date_order: fields.chosen(&dates),
            year: fields.get(year)?.filter(|year| (1900..2200).contains(year)),
            encoding: None,
            choices: if is_same_file.is_some() { options.choices.clone() } else { Vec::new() },
            remembered: cx
                .book
                .library()
                .readings
                .on(Shelf::Open)
                .map(|own| (**own).clone())
                .collect(),
            season: season.as_ref().and_then(|season| fields.chosen(season)),
            zone: cx.book.clock.zone().clone(),
            now: cx.book.clock.now,
        };
        if path.is_file() {
            // An answer given on the way to a look at the file leads on to that look.
            let purpose = if is_same_file.is_some_and(|&(_, before)| before == Purpose::Look) {
                Purpose::Look
            } else {
                purpose
            };
            start(ImportJob { path, options, purpose }, cx);
        } else if path.is_dir() || typed.is_none() {
            let look = move |path, cx: &mut Context| {
                start(ImportJob { path, options: options.clone(), purpose: Purpose::Look }, cx)
            };
            cx.open(files::menu(
                &if path.is_dir() { path } else { files::likeliest_folder() },
                Rc::new(look),
            ));
        } else {
            return Err(FieldFault(file.id, "there is no such file".into()));
        }
        Ok(())
    });
    let trying = submit.clone();
    let form = Form::new("Import", fields)
        .button(Command::Confirm, "import", move |fields, cx| submit(Purpose::Import, fields, cx));
    cx.open(form.button(Command::TryImport, "look first", move |fields, cx| {
        trying(Purpose::Look, fields, cx)
    }));
}

/// Takes in a file that has been read in the background. Returns it if it is to be looked at first.
pub fn finish(job: ImportJob, outcome: Result<Batch, Refusal>, cx: &mut Context) -> Option<Trial> {
    let name = file_name(&job.path);
    let mut page = Page::new(format!("Import of {name}"));
    cx.notice = None;
    let preview = outcome.as_ref().ok().map(|batch| batch.preview.clone());
    let committed = match outcome {
        Ok(batch) if job.purpose == Purpose::Look => {
            cx.book.rehearse(Change::Import(batch.into(), name).into())
        }
        Ok(batch) => cx.book.commit(Change::Import(batch.into(), name)),
        Err(Refusal::Doubt(doubt)) => {
            let doubted = doubt.ways_out.iter().flatten().find_map(|choice| {
                doubt
                    .preview
                    .columns
                    .rows
                    .iter()
                    .position(|row| row[0].to_string() == choice.column)
            });
            let verdict = Err(format!(
                "{}. Select a column, and press {} to say what it is.",
                sentence(&doubt.reason),
                cx.key(Command::ChooseRole)
            ));
            return Some(Trial {
                job,
                preview: doubt.preview,
                verdict,
                selected: doubted.unwrap_or(0),
            });
        }
        Err(refusal @ (Refusal::NoBowler | Refusal::DateOrder(_) | Refusal::NoYear(_))) => {
            ask(Some(&job), Some(&refusal), cx);
            return None;
        }
        Err(refusal) => Ok(Committed { imports: vec![Err(refusal)], ..Committed::default() }),
    };
    match (committed.map(|mut done| done.imports.pop()), preview) {
        (Ok(Some(Ok(merged))), Some(preview)) if job.purpose == Purpose::Look => {
            let [pressing, _] = merged.remarks_in_brief();
            let summary = sentence(merged.summary().replace(" added", " to add"));
            let lines = [summary, listed(merged.arrivals(), "; ")].into_iter().chain(pressing);
            return Some(Trial { job, preview, verdict: Ok(lines.collect()), selected: 0 });
        }
        (Ok(Some(Ok(merged))), _) => report(&merged, &mut page),
        (Ok(Some(Err(refusal))), _) => page.text(format!("Nothing imported: {refusal}.")),
        (Err(refusal), _) => page.text(format!("Nothing imported: {refusal}.")),
        (Ok(None), _) => {}
    }
    cx.open(page);
    None
}

fn report(merged: &Merge, page: &mut Page) {
    page.heading(&sentence(merged.summary()));
    for line in &merged.arrivals() {
        page.text(line);
    }
    for (heading, remarks) in ["Needs attention", "Also"]
        .into_iter()
        .zip(merged.remarks_in_brief())
        .filter(|(_, remarks)| !remarks.is_empty())
    {
        page.heading(heading);
        for remark in &remarks {
            page.text(remark);
        }
    }
}

impl Trial {
    pub fn columns(&self) -> usize {
        self.preview.columns.rows.len()
    }

    pub fn import(&self, cx: &mut Context) {
        match &self.verdict {
            Ok(_) => start(ImportJob { purpose: Purpose::Import, ..self.job.clone() }, cx),
            Err(_) => self.choose_role(cx),
        }
    }

    pub fn choose_role(&self, cx: &mut Context) {
        let Some(column) =
            self.preview.columns.rows.get(self.selected).map(|row| row[0].to_string())
        else {
            return;
        };
        let mut menu = Menu::new(format!("What is {column}?"));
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
        let [columns, games] = match cells(self.columns()) {
            0 => [Rect::ZERO, rest],
            _ if area.width >= 110 => horizontal![*=1, ==50].areas(rest),
            rows => vertical![==(rest.height - 6).min(rows + 3), *=1].areas(rest),
        };
        let table = TableView::new(ui, &self.preview.columns).selecting(self.selected);
        table.render(inside(ui.panel("Its columns"), columns, buf), buf);
        TableView::new(ui, &self.preview.games)
            .render(inside(ui.panel("The first games"), games, buf), buf);
    }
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
