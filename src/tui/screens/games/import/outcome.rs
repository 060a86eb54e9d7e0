//! What comes of a file once it has been read: a preview, the form again, or a page of results.

use super::{
    form::open_form,
    preview::{ImportPreview, Readiness},
};
use crate::{
    import::{ImportOutcome, NotImported, ReadSource, Refusal},
    scorebook::Change,
    store::file_name,
    text::{listed, sentence},
    tui::{
        commands::Command,
        context::{Context, ImportJob, Purpose},
        dialogs::Page,
    },
};

/// Imports a file that has been read in the background, or tries it out, as its job says.
///
/// Returns a preview if there is something to look at or to answer. Otherwise it opens a dialog.
pub fn finish(job: ImportJob, source: ReadSource, context: &mut Context) -> Option<ImportPreview> {
    context.notice = None;
    let contents = source.preview();
    let committed = match job.purpose {
        Purpose::Look => context.book.dry_run(Change::Import { source, answer: None }.into()),
        Purpose::Import(answer) => context.book.commit(Change::Import { source, answer }),
    };
    let outcome = match committed {
        Ok(mut committed) => committed.imports.pop()?,
        Err(refusal) => {
            let mut page = empty_page(&job);
            page.text(format!("Nothing imported: {refusal}."));
            context.open(page);
            return None;
        }
    };

    if job.purpose == Purpose::Look
        && let Some(readiness) = readiness_after_dry_run(&outcome)
    {
        return Some(ImportPreview::new(job, contents, readiness));
    }
    match whole_file_refusal(&outcome) {
        Some(Refusal::Question(question)) => {
            let doubt = format!(
                "{}. Choose a column, and press {} to say what it is.",
                sentence(&question.unsure),
                context.key(Command::ChooseRole)
            );
            let readiness = Readiness::ColumnsInDoubt(doubt);
            return Some(ImportPreview::new(job, question.preview.clone(), readiness));
        }
        Some(refusal @ (Refusal::NoBowler | Refusal::DateOrder(_) | Refusal::NoYear(_))) => {
            open_form(Some(&job), Some(refusal), context);
        }
        _ => context.open(outcome_page(&job, &outcome, context)),
    }
    None
}

/// How a file stands after a dry run. There is nothing to say if none of it could be read.
fn readiness_after_dry_run(outcome: &ImportOutcome) -> Option<Readiness> {
    let overlaps = outcome.overlaps();
    if !overlaps.is_empty() {
        return Some(Readiness::MayBeHere(overlaps));
    }
    let report = outcome.report.as_ref()?;
    let mut lines = vec![sentence(report.forecast()), listed(report.arrivals(), "; ")];
    lines.extend(failure_lines(outcome));
    lines.extend(report.pressing_remarks());
    Some(Readiness::Ready(lines))
}

/// Why the file could not be read, if that is the only failure and is not about one page of many.
fn whole_file_refusal(outcome: &ImportOutcome) -> Option<&Refusal> {
    match &outcome.failures[..] {
        [(None, NotImported::Unread(refusal))] => Some(refusal),
        _ => None,
    }
}

fn failure_lines(outcome: &ImportOutcome) -> impl Iterator<Item = String> {
    outcome.failures.iter().map(|(page, failure)| match page {
        Some(page) => format!("{page}: nothing imported: {failure}."),
        None => format!("Nothing imported: {failure}."),
    })
}

fn empty_page(job: &ImportJob) -> Page {
    Page::new(format!("Import of {}", file_name(&job.path)))
}

/// The page that says what came in, and what did not.
fn outcome_page(job: &ImportJob, outcome: &ImportOutcome, context: &Context) -> Page {
    let mut page = empty_page(job);
    for line in failure_lines(outcome) {
        page.text(line);
    }
    let Some(report) = &outcome.report else { return page };
    page.heading(&sentence(report.summary()));
    for line in report.arrivals() {
        page.text(line);
    }
    add_remarks(&mut page, "Needs attention", report.pressing_remarks());
    add_remarks(&mut page, "Also", report.asides());
    if report.changes_any_game() {
        let undo_key = context.key(Command::Undo);
        page.text("");
        page.text(format!("To take this back, close this and press {undo_key}."));
    }
    page
}

/// Adds some remarks under a heading, or nothing if there are none.
fn add_remarks(page: &mut Page, heading: &str, remarks: Vec<String>) {
    if !remarks.is_empty() {
        page.heading(heading);
    }
    for remark in remarks {
        page.text(remark);
    }
}
