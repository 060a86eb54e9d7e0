//! `pindeck import`. What came in goes to standard output. Remarks and questions go to standard
//! error.

use std::path::Path;

use super::{
    args::ImportArgs,
    changes::commit,
    console::{Console, warn},
    failure::{CommandResult, Failure},
    lookup::find_season,
};
use crate::{
    import::{
        ImportOptions, ImportOutcome, ImportReport, NotImported, Overlap, OverlapAnswer, Preview,
        PreviewColumn, ReadSource, Refusal,
    },
    scorebook::{Change, Committed, Scorebook, Transaction},
    store::Shelf,
    text::{capitalize, join, pad_to_width, pluralize, printable},
};

/// How many of a table's columns and rows a question shows.
const COLUMNS_SHOWN: usize = 40;
const ROWS_SHOWN: usize = 5;
/// The widest that a line of those columns may be.
const PREVIEW_WIDTH: usize = 76;
const COLUMN_GAP: &str = "  ";
/// How many nights a question shows, unless the user asks for all.
const OVERLAPS_SHOWN: usize = 10;

pub fn run(console: &mut Console, args: ImportArgs) -> CommandResult {
    let book = console.open_scorebook();
    let committed = import_files(book, &args)?;
    print_outcomes(console, &args, &committed)?;
    if committed.imports.iter().all(ImportOutcome::is_clean) {
        Ok(())
    } else {
        Err(Failure::AlreadyReported)
    }
}

/// Reads the files, and brings them all in as one change.
fn import_files(book: &mut Scorebook, args: &ImportArgs) -> Result<Committed, Failure> {
    let options = reading_options(args, book)?;
    let sources: Vec<_> = args.files.iter().map(|path| ReadSource::read(path, &options)).collect();
    let has_read_any =
        sources.iter().flat_map(|source| &source.files).any(|file| file.batch.is_ok());

    let answer = answer_to_overlaps(args);
    let changes = sources.into_iter().map(|source| Change::Import { source, answer });
    let mut transaction = Transaction::library(changes);
    if args.files.len() > 1 {
        let description = format!("imported {}", pluralize(args.files.len(), "file"));
        transaction = transaction.described_as(description);
    }
    if args.dry_run || !has_read_any {
        Ok(book.dry_run(transaction)?)
    } else {
        commit(book, transaction)
    }
}

/// What the flags say to do with a night that may be here already.
fn answer_to_overlaps(args: &ImportArgs) -> Option<OverlapAnswer> {
    if args.replace {
        Some(OverlapAnswer::Replace)
    } else if args.add {
        Some(OverlapAnswer::Add)
    } else {
        None
    }
}

fn reading_options(args: &ImportArgs, book: &Scorebook) -> Result<ImportOptions, Failure> {
    let library = book.library();
    let season = match &args.season {
        Some(name) => Some(find_season(library, Some(name))?.clone()),
        None => None,
    };
    Ok(ImportOptions {
        bowler: args.bowler.clone(),
        owner: book.owner().cloned(),
        date_order: args.date_order,
        year: args.year,
        encoding: args.encoding,
        column_choices: args.choices.clone(),
        remembered: library.readings.on(Shelf::Open).map(|reading| (**reading).clone()).collect(),
        season,
        zone: book.clock.zone().clone(),
        now: book.clock.now,
    })
}

/// Prints what came in from each file, and then the remarks on each.
fn print_outcomes(
    console: &mut Console,
    args: &ImportArgs,
    committed: &Committed,
) -> CommandResult {
    let mut results = Vec::new();
    let mut remarks = Vec::new();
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

    // What came in is said first. The remarks follow whether or not anybody is reading it.
    let printed = console
        .print_lines(results.iter().map(|line| printable(line)))
        .and_then(|()| console.out.flush());
    for remark in &remarks {
        warn(console.charset.substitute_symbols(remark));
    }
    Ok(printed?)
}

/// Says what came in from one file.
fn result_lines(path: &Path, report: &ImportReport) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", path.display(), report.summary())];
    lines.extend(report.describe_added_games().iter().map(|line| format!("  {line}")));
    if let Some(owner) = &report.importer {
        lines.push(format!("Score, Stats and Practice will open as {owner}."));
    }
    lines
}

/// Says what was odd in one file, what was refused, and what the user has to decide.
fn remark_lines(path: &Path, outcome: &ImportOutcome, is_verbose: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(report) = &outcome.report {
        let remarks = if is_verbose {
            report.remarks().collect()
        } else {
            [report.important_remarks(), report.minor_remarks()].concat()
        };
        lines.extend(remarks.iter().map(|remark| format!("{}: {remark}", path.display())));
    }
    for (page, failure) in &outcome.failures {
        let file = match page {
            Some(page) => path.join(page),
            None => path.to_path_buf(),
        };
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

/// Shows both sides of each night that may be here already, and the two flags that answer.
fn question_about_nights(overlaps: &[Overlap], is_verbose: bool) -> Vec<String> {
    let shown = if is_verbose { overlaps.len() } else { overlaps.len().min(OVERLAPS_SHOWN) };
    let mut lines = Vec::new();
    for Overlap { doubt, here, in_file } in &overlaps[..shown] {
        lines.push(String::new());
        lines.push(capitalize(doubt));
        lines.push(format!("  Here:     {}: {}", here.heading, here.scores));
        lines.push(format!("  The file: {}: {}", in_file.heading, in_file.scores));
    }
    lines.push(String::new());
    if shown < overlaps.len() {
        lines.push(format!("--verbose shows the other {}.", overlaps.len() - shown));
    }
    lines.push("Add --replace to take the file's side, or --add to keep both.".into());
    lines
}

/// Shows a table's first rows under numbered columns, and the flag that says what they are.
fn question_about_columns(preview: &Preview) -> Vec<String> {
    let mut lines = Vec::new();
    let mut remaining = &preview.columns[..preview.columns.len().min(COLUMNS_SHOWN)];
    // A wide table is shown as several blocks, one under another.
    while let Some(first) = remaining.first() {
        let (block, rest) = remaining.split_at(columns_that_fit(remaining));
        lines.push(String::new());
        lines.push(preview_line(block, |column| &column.number));
        for row in 0..first.cells.len().min(ROWS_SHOWN) {
            lines.push(preview_line(block, |column| &column.cells[row]));
        }
        remaining = rest;
    }
    let advice = [
        "",
        "Say what each column that matters is, by its header or its number: --column ROLE=COLUMN",
        "The usual roles are bowler, date, score (once for each game in a row), own-scores and ignore.",
    ];
    lines.extend(advice.map(String::from));
    lines
}

/// How many of the first columns go on one line. That is at least one, however wide it is.
fn columns_that_fit(columns: &[PreviewColumn]) -> usize {
    let mut line_width = 0;
    for (index, column) in columns.iter().enumerate() {
        line_width += column.width() + COLUMN_GAP.len();
        if line_width > PREVIEW_WIDTH {
            return index.max(1);
        }
    }
    columns.len()
}

/// Lines up one text from each column.
fn preview_line(columns: &[PreviewColumn], text_of: impl Fn(&PreviewColumn) -> &str) -> String {
    let cells = columns.iter().map(|column| pad_to_width(text_of(column), column.width()));
    format!("  {}", join(cells, COLUMN_GAP).trim_end())
}
