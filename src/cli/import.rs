//! `pindeck import`.

use super::{Console, Failure, Outcome, args::Import, commit, season, warn};
use crate::{
    import::{Options, Preview, Refusal, read_file},
    scorebook::{Change, Transaction},
    store::{Shelf, file_name},
    text::{counted, listed, pad, printable},
};

/// How many of a table's columns a question shows, and in how wide a line.
const COLUMNS_SHOWN: usize = 40;
const LINE: usize = 76;

pub fn run(console: &mut Console, args: Import) -> Outcome {
    let book = console.book();
    let library = book.library();
    let season = args.season.map(|name| season::named(library, Some(&name))).transpose()?;
    let options = Options {
        bowler: args.bowler.or(book.owner().cloned()),
        date_order: args.date_order,
        year: args.year,
        encoding: args.encoding,
        choices: args.choices,
        remembered: library.readings.on(Shelf::Open).map(|own| (**own).clone()).collect(),
        season: season.cloned(),
        zone: book.clock.zone().clone(),
        now: book.clock.now,
    };
    let (mut read, mut changes, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
    for path in &args.files {
        match read_file(path, options.clone()) {
            Ok(batch) => {
                read.push(path);
                changes.push(Change::Import(batch.into(), file_name(path)));
            }
            Err(refusal) => outcomes.push((path, Err(refusal))),
        }
    }
    let mut transaction = Transaction::library(changes);
    if read.len() > 1 {
        transaction = transaction.described_as(format!("imported {}", counted(read.len(), "file")));
    }
    let committed = if args.dry_run || read.is_empty() {
        book.dry_run(transaction)?
    } else {
        commit(book, transaction)?
    };
    outcomes.extend(read.into_iter().zip(committed.imports));

    let all_good = outcomes.iter().all(|(_, own)| own.as_ref().is_ok_and(|own| own.is_clean()));
    let (mut results, mut remarks) = (Vec::new(), Vec::new());
    for (path, outcome) in outcomes {
        let file = path.display();
        match outcome {
            Ok(merged) => {
                results.push(format!("{file}: {}", merged.summary()));
                results.extend(merged.arrivals().iter().map(|line| format!("  {line}")));
                let owner = merged.importer.iter();
                results.extend(
                    owner.map(|own| format!("Score, Stats and Practice will open as {own}.")),
                );
                let said = if args.verbose {
                    merged.remarks().collect()
                } else {
                    merged.remarks_in_brief().concat()
                };
                remarks.extend(said.iter().map(|remark| format!("{file}: {remark}")));
            }
            Err(refusal) => {
                remarks.push(format!("{file}: nothing imported: {refusal}"));
                if let Refusal::Question(question) = refusal {
                    remarks.extend(asked(&question.preview));
                }
            }
        }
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
    remarks.iter().map(|remark| console.charset.spell(remark)).for_each(warn);
    printed?;
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

/// The first rows under numbered columns, and the form of the flag.
fn asked(preview: &Preview) -> Vec<String> {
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
