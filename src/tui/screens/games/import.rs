//! Importing: the form and the report.

use std::rc::Rc;

use super::{files, trial::Trial};
use crate::{
    import::{Batch, DateOrder, Merge, Options, Refusal},
    scorebook::{Change, Committed},
    series::Series,
    store::{Shelf, file_name},
    text::{listed, sentence},
    tui::{
        commands::Command,
        context::{Context, Effect, ImportJob, Purpose},
        dialogs::{FieldFault, Fields, Form, Page},
        forms::{known, path_of},
    },
};

const WIDE: u16 = 62;
const DATE_ORDERS: [(Option<DateOrder>, &str); 4] = [
    (None, "as the file shows"),
    (Some(DateOrder::Dmy), "day first"),
    (Some(DateOrder::Mdy), "month first"),
    (Some(DateOrder::Ymd), "year first"),
];

pub(super) fn start(job: ImportJob, cx: &mut Context) {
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
        .help("A PinPal backup, a CSV, a workbook, or text. You can type or drop its path.");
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
        let path = path_of(typed.as_deref().unwrap_or_default());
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
            cx.book.dry_run(Change::Import(batch.into(), name).into())
        }
        Ok(batch) => cx.book.commit(Change::Import(batch.into(), name)),
        Err(Refusal::Question(question)) => {
            let verdict = Err(format!(
                "{}. Choose a column, and press {} to say what it is.",
                sentence(&question.unsure),
                cx.key(Command::ChooseRole)
            ));
            return Some(Trial { job, preview: question.preview, verdict, selected: 0 });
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
        (Ok(Some(Ok(merged))), _) => {
            report(&merged, &mut page);
            page.text("");
            page.text(format!(
                "To take this back, close this and press {}.",
                cx.key(Command::Undo)
            ));
        }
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
