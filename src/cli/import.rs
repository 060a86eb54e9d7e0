//! `pindeck import`.

use std::path::Path;

use super::{Console, Failure, Outcome, args::Import, commit, season, warn};
use crate::{
    import::{
        Answer, ImportOutcome, NotImported, Options, Overlap, Preview, ReadSource, Refusal, Report,
    },
    scorebook::{Change, Scorebook, Transaction},
    store::Shelf,
    text::{counted, listed, pad, printable, sentence},
};

/// How many of a table's columns a question shows, and in how wide a line.
const COLUMNS_SHOWN: usize = 40;
const LINE: usize = 76;
/// How many nights a question shows, unless the user asks for all.
const OVERLAPS_SHOWN: usize = 10;

pub fn run(console: &mut Console, args: Import) -> Outcome {
    let book = console.book();
    let options = options_from(&args, book)?;
    let answer = match (args.replace, args.add) {
        (true, _) => Some(Answer::Replace),
        (false, true) => Some(Answer::Add),
        (false, false) => None,
    };
    let sources: Vec<_> = args.files.iter().map(|path| ReadSource::read(path, &options)).collect();
    let has_read_any =
        sources.iter().flat_map(|source| &source.files).any(|file| file.batch.is_ok());
    let mut transaction =
        Transaction::library(sources.into_iter().map(|source| Change::Import { source, answer }));
    if args.files.len() > 1 {
        transaction =
            transaction.described_as(format!("imported {}", counted(args.files.len(), "file")));
    }
    let committed = if args.dry_run || !has_read_any {
        book.dry_run(transaction)?
    } else {
        commit(book, transaction)?
    };

    let (mut results, mut remarks) = (Vec::new(), Vec::new());
    for (path, outcome) in args.files.iter().zip(&committed.imports) {
        if let Some(report) = &outcome.report {
            results.extend(result_lines(path, report));
        }
        remarks.extend(remark_lines(path, outcome, args.verbose));
    }
    if args.dry_run {
        results.push("This was a dry run: nothing was written.".into());
    } else if committed.has_changed {
        results.push("To take this back: pindeck undo".into());
    }
    // What came in is said first, whether or not anybody is reading it.
    let printed = console
        .lines(results.iter().map(|line| printable(line)))
        .and_then(|()| console.out.flush());
    for remark in &remarks {
        warn(console.charset.spell(remark));
    }
    printed?;
    if committed.imports.iter().all(ImportOutcome::is_clean) {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn options_from(args: &Import, book: &Scorebook) -> Result<Options, Failure> {
    let library = book.library();
    let season = match &args.season {
        Some(name) => Some(season::named(library, Some(name))?.clone()),
        None => None,
    };
    Ok(Options {
        bowler: args.bowler.clone(),
        owner: book.owner().cloned(),
        date_order: args.date_order,
        year: args.year,
        encoding: args.encoding,
        choices: args.choices.clone(),
        remembered: library.readings.on(Shelf::Open).map(|reading| (**reading).clone()).collect(),
        season,
        zone: book.clock.zone().clone(),
        now: book.clock.now,
    })
}

fn result_lines(path: &Path, report: &Report) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", path.display(), report.summary())];
    lines.extend(report.arrivals().iter().map(|line| format!("  {line}")));
    if let Some(owner) = &report.importer {
        lines.push(format!("Score, Stats and Practice will open as {owner}."));
    }
    lines
}

fn remark_lines(path: &Path, outcome: &ImportOutcome, is_verbose: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(report) = &outcome.report {
        let remarks = if is_verbose {
            report.remarks().collect()
        } else {
            [report.pressing_remarks(), report.asides()].concat()
        };
        lines.extend(remarks.iter().map(|remark| format!("{}: {remark}", path.display())));
    }
    for (page, failure) in &outcome.failures {
        let file = page.as_ref().map_or(path.to_path_buf(), |page| path.join(page));
        lines.push(format!("{}: nothing imported: {failure}", file.display()));
        if let NotImported::Unread(Refusal::Question(question)) = failure {
            lines.extend(question_about_columns(&question.preview));
        }
    }
    let overlaps = outcome.overlaps();
    if !overlaps.is_empty() {
        lines.extend(question_about_nights(&overlaps, is_verbose));
    }
    lines
}

/// Both sides of each night, and the two flags that answer.
fn question_about_nights(overlaps: &[Overlap], is_verbose: bool) -> Vec<String> {
    let shown = if is_verbose { overlaps } else { &overlaps[..overlaps.len().min(OVERLAPS_SHOWN)] };
    let mut lines = Vec::new();
    for Overlap { doubt, here, in_file } in shown {
        lines.push(String::new());
        lines.push(sentence(doubt));
        lines.push(format!("  Here:     {}: {}", here.heading, here.scores));
        lines.push(format!("  The file: {}: {}", in_file.heading, in_file.scores));
    }
    lines.push(String::new());
    if shown.len() < overlaps.len() {
        lines.push(format!("--verbose shows the other {}.", overlaps.len() - shown.len()));
    }
    lines.push("Add --replace to take the file's side, or --add to keep both.".into());
    lines
}

/// The first rows under numbered columns, and the form of the flag.
fn question_about_columns(preview: &Preview) -> Vec<String> {
    let mut rest = &preview.columns[..preview.columns.len().min(COLUMNS_SHOWN)];
    let mut lines = Vec::new();
    while let Some(first) = rest.first() {
        let ends = rest.iter().scan(0, |end, column| {
            *end += column.width() + 2;
            Some(*end)
        });
        let shown;
        (shown, rest) = rest.split_at(ends.take_while(|&end| end <= LINE).count().max(1));
        lines.push(String::new());
        for row in 0..=first.cells.len().min(5) {
            let cells = shown.iter().map(|column| {
                let cell = row.checked_sub(1).map_or(&column.number, |row| &column.cells[row]);
                pad(cell, column.width())
            });
            lines.push(format!("  {}", listed(cells, "  ").trim_end()));
        }
    }
    let advice = [
        "",
        "Say what each column that matters is, by its header or its number: --column ROLE=COLUMN",
        "The usual roles are bowler, date, score (once for each game in a row), own-scores and ignore.",
    ];
    lines.into_iter().chain(advice.map(String::from)).collect()
}
