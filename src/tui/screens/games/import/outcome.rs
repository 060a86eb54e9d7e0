//! What comes of a file once it has been read: a preview, the form again, or a page of results.

use super::{
    form::open_form,
    preview::{ImportPreview, Readiness},
};
use crate::{
    import::{ImportOutcome, NotImported, ReadSource, Refusal},
    scorebook::Change,
    store::file_name,
    text::{capitalize, join},
    tui::{
        commands::Command,
        context::{Context, ImportJob, ImportPurpose},
        dialogs::TextPage,
    },
};

/// Imports a file that has been read in the background, or tries it out, as its job says.
///
/// Returns a preview if there is something to look at or to answer. Otherwise it opens a dialog.
pub fn finish(job: ImportJob, source: ReadSource, context: &mut Context) -> Option<ImportPreview> {
    context.notice = None;
    let contents = source.preview();
    let committed = match job.purpose {
        ImportPurpose::Preview => {
            context.scorebook.dry_run(Change::Import { source, answer: None }.into())
        }
        ImportPurpose::Import(answer) => {
            context.scorebook.commit(Change::Import { source, answer })
        }
    };
    let outcome = match committed {
        Ok(mut committed) => committed.imports.pop()?,
        Err(refusal) => {
            let mut page = empty_page(&job);
            page.add_paragraph(format!("Nothing imported: {refusal}."));
            context.open_dialog(page);
            return None;
        }
    };

    if job.purpose == ImportPurpose::Preview
        && let Some(readiness) = readiness_after_dry_run(&outcome)
    {
        return Some(ImportPreview::new(job, contents, readiness));
    }
    match whole_file_refusal(&outcome) {
        Some(Refusal::Question(question)) => {
            let doubt = format!(
                "{}. Choose a column, and press {} to say what it is.",
                capitalize(&question.doubt),
                context.key_label(Command::ChooseRole)
            );
            let readiness = Readiness::ColumnsInDoubt(doubt);
            return Some(ImportPreview::new(job, question.preview.clone(), readiness));
        }
        Some(refusal @ (Refusal::NoBowler | Refusal::UnclearDateOrder(_) | Refusal::NoYear(_))) => {
            open_form(Some(&job), Some(refusal), context);
        }
        _ => context.open_dialog(outcome_page(&job, &outcome, context)),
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
    let mut lines =
        vec![capitalize(report.dry_run_summary()), join(report.describe_added_games(), "; ")];
    lines.extend(failure_lines(outcome));
    lines.extend(report.important_remarks());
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

fn empty_page(job: &ImportJob) -> TextPage {
    TextPage::new(format!("Import of {}", file_name(&job.path)))
}

/// The page that says what came in, and what did not.
fn outcome_page(job: &ImportJob, outcome: &ImportOutcome, context: &Context) -> TextPage {
    let mut page = empty_page(job);
    for line in failure_lines(outcome) {
        page.add_paragraph(line);
    }
    let Some(report) = &outcome.report else { return page };
    page.add_heading(&capitalize(report.summary()));
    for line in report.describe_added_games() {
        page.add_paragraph(line);
    }
    add_remarks(&mut page, "Needs attention", report.important_remarks());
    add_remarks(&mut page, "Also", report.minor_remarks());
    if report.changes_any_game() {
        let undo_key = context.key_label(Command::Undo);
        page.add_paragraph("");
        page.add_paragraph(format!("To take this back, close this and press {undo_key}."));
    }
    page
}

/// Adds some remarks under a heading, or nothing if there are none.
fn add_remarks(page: &mut TextPage, heading: &str, remarks: Vec<String>) {
    if !remarks.is_empty() {
        page.add_heading(heading);
    }
    for remark in remarks {
        page.add_paragraph(remark);
    }
}
