//! Importing: the form, and what comes of a file once it has been read.

use std::{path::PathBuf, rc::Rc};

use super::{
    files,
    trial::{Trial, Verdict},
};
use crate::{
    import::{DateOrder, ImportOutcome, NotImported, Options, ReadSource, Refusal},
    scorebook::Change,
    season::Season,
    series::Series,
    store::{Shelf, file_name},
    text::{Name, listed, sentence},
    tui::{
        commands::Command,
        context::{Context, Effect, ImportJob, Purpose},
        dialogs::{Choice, FieldFault, Fields, Form, Page, TextField},
        forms::{known, path_of},
    },
};

const FIELD_WIDTH: u16 = 62;
const DATE_ORDERS: [(Option<DateOrder>, &str); 4] = [
    (None, "as the file shows"),
    (Some(DateOrder::Dmy), "day first"),
    (Some(DateOrder::Mdy), "month first"),
    (Some(DateOrder::Ymd), "year first"),
];

struct ImportForm {
    file: TextField<String>,
    bowler: TextField<Name>,
    date_order: Choice<Option<DateOrder>>,
    year: TextField<i16>,
    season: Option<Choice<Option<Season>>>,
    /// The job that the form was opened again for.
    earlier_job: Option<ImportJob>,
}

/// Has the file read in the background. [`finish`] goes on from there.
pub(super) fn start(job: ImportJob, cx: &mut Context) {
    cx.say(format_args!("Reading {}…", job.path.display()));
    cx.cause(Effect::Import(job.into()));
}

/// Opens the form: empty, or as it was for a job. `refusal` says which answer that job lacks.
pub fn open_form(job: Option<&ImportJob>, refusal: Option<&Refusal>, cx: &mut Context) {
    let mut fields = Fields::default();
    let form = ImportForm::new(&mut fields, job, cx);
    match refusal {
        Some(Refusal::DateOrder(doubt)) => {
            fields.refuse(FieldFault(form.date_order.id, format!("{doubt}: choose with ←→")))
        }
        Some(Refusal::NoYear(date)) => fields
            .refuse(FieldFault(form.year.id, format!("{date}: type that of the earliest date"))),
        Some(_) => fields.refuse(FieldFault(
            form.bowler.id,
            "the file does not say whose games these are".into(),
        )),
        None => {}
    }
    let dialog = Form::new("Import", fields);
    cx.open(
        dialog.button(Command::Confirm, "look at it", move |fields, cx| form.submit(fields, cx)),
    );
}

impl ImportForm {
    fn new(fields: &mut Fields, job: Option<&ImportJob>, cx: &mut Context) -> ImportForm {
        let known_bowlers = known(cx.book.whole_library().counted(), Series::bowlers);
        let options = job.map(|job| job.options.clone()).unwrap_or_default();
        let file = fields.text("File", FIELD_WIDTH, job.map(|job| job.path.display().to_string()));
        let bowler = fields.text("Bowler", FIELD_WIDTH, options.bowler);
        let date_order = fields.choice("Dates", FIELD_WIDTH, DATE_ORDERS, &options.date_order);
        let year = fields.text("Year", FIELD_WIDTH, options.year);
        let mut column = vec![file.id, bowler.id, date_order.id, year.id];

        let seasons = cx.book.library().seasons_on(Shelf::Open);
        let mut season = None;
        if !seasons.is_empty() {
            let named =
                seasons.into_iter().map(|season| (Some(season.clone()), season.name.as_str()));
            let choices = [(None, "none")].into_iter().chain(named);
            let choice = fields.choice("Season", FIELD_WIDTH, choices, &options.season);
            column.push(choice.id);
            season = Some(choice);
        }

        fields[file]
            .long()
            .placeholder(format!("{} to choose one", cx.key(Command::Confirm)))
            .help("A backup, a spreadsheet, or Lanetalk's pages. Type or drop its path.");
        fields[bowler]
            .known(&known_bowlers)
            .placeholder(listed(cx.book.owner(), ""))
            .help("Whose games they are, where the file does not say.");
        fields[&date_order].help("Needed only if a date such as 2-6-2024 could be read two ways.");
        fields[year].help("Needed only for dates without one: the year of the earliest.");
        fields.column(column);
        ImportForm { file, bowler, date_order, year, season, earlier_job: job.cloned() }
    }

    fn submit(&self, fields: &Fields, cx: &mut Context) -> Result<(), FieldFault> {
        let typed = fields.get(self.file)?;
        let path = path_of(typed.as_deref().unwrap_or_default());
        let same_file = self.earlier_job.as_ref().filter(|job| job.path == path);
        let readings = cx.book.library().readings.on(Shelf::Open);
        let options = Options {
            bowler: fields.name(self.bowler),
            owner: cx.book.owner().cloned(),
            date_order: fields.chosen(&self.date_order),
            year: fields.get(self.year)?.filter(|year| (1900..2200).contains(year)),
            encoding: None,
            choices: same_file.map(|job| job.options.choices.clone()).unwrap_or_default(),
            remembered: readings.map(|reading| (**reading).clone()).collect(),
            season: self.season.as_ref().and_then(|season| fields.chosen(season)),
            zone: cx.book.clock.zone().clone(),
            now: cx.book.clock.now,
        };
        let look_at = move |path: PathBuf, cx: &mut Context| {
            start(ImportJob { path, options: options.clone(), purpose: Purpose::Look }, cx)
        };
        if path.is_file() || same_file.is_some() {
            look_at(path, cx);
        } else if path.is_dir() {
            cx.open(files::menu(&path, Rc::new(look_at)));
        } else if typed.is_none() {
            cx.open(files::menu(&files::likeliest_folder(), Rc::new(look_at)));
        } else {
            return Err(FieldFault(self.file.id, "there is no such file".into()));
        }
        Ok(())
    }
}

/// Takes in a file that has been read in the background. Returns it if it is to be looked at first.
pub fn finish(job: ImportJob, source: ReadSource, cx: &mut Context) -> Option<Trial> {
    cx.notice = None;
    let mut page = Page::new(format!("Import of {}", file_name(&job.path)));
    let preview = source.preview();
    let committed = match job.purpose {
        Purpose::Look => cx.book.dry_run(Change::Import { source, answer: None }.into()),
        Purpose::Import(answer) => cx.book.commit(Change::Import { source, answer }),
    };
    let outcome = match committed {
        Ok(mut committed) => committed.imports.pop()?,
        Err(refusal) => {
            page.text(format!("Nothing imported: {refusal}."));
            cx.open(page);
            return None;
        }
    };

    if job.purpose == Purpose::Look {
        let overlaps = outcome.overlaps();
        if !overlaps.is_empty() {
            return Some(Trial::new(job, preview, Verdict::MayBeHere(overlaps)));
        }
        if let Some(report) = &outcome.report {
            let mut lines = vec![sentence(report.forecast()), listed(report.arrivals(), "; ")];
            lines.extend(failure_lines(&outcome).chain(report.pressing_remarks()));
            return Some(Trial::new(job, preview, Verdict::Ready(lines)));
        }
    }
    match &outcome.failures[..] {
        [(None, NotImported::Unread(Refusal::Question(question)))] => {
            let doubt = format!(
                "{}. Choose a column, and press {} to say what it is.",
                sentence(&question.unsure),
                cx.key(Command::ChooseRole)
            );
            return Some(Trial::new(job, question.preview.clone(), Verdict::ColumnsInDoubt(doubt)));
        }
        [
            (
                None,
                NotImported::Unread(
                    refusal @ (Refusal::NoBowler | Refusal::DateOrder(_) | Refusal::NoYear(_)),
                ),
            ),
        ] => {
            open_form(Some(&job), Some(refusal), cx);
        }
        _ => {
            write_outcome(&outcome, &mut page, cx);
            cx.open(page);
        }
    }
    None
}

fn failure_lines(outcome: &ImportOutcome) -> impl Iterator<Item = String> {
    outcome.failures.iter().map(|(page, failure)| match page {
        Some(page) => format!("{page}: nothing imported: {failure}."),
        None => format!("Nothing imported: {failure}."),
    })
}

fn write_outcome(outcome: &ImportOutcome, page: &mut Page, cx: &Context) {
    for line in failure_lines(outcome) {
        page.text(line);
    }
    let Some(report) = &outcome.report else { return };
    page.heading(&sentence(report.summary()));
    for line in report.arrivals() {
        page.text(line);
    }
    for (heading, remarks) in
        [("Needs attention", report.pressing_remarks()), ("Also", report.asides())]
    {
        if !remarks.is_empty() {
            page.heading(heading);
        }
        for remark in remarks {
            page.text(remark);
        }
    }
    if report.changes_any_game() {
        page.text("");
        page.text(format!("To take this back, close this and press {}.", cx.key(Command::Undo)));
    }
}
