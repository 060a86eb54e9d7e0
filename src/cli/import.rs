//! `pindeck import`.

use std::{io, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use jiff::{Timestamp, tz::TimeZone};

use super::{Console, Failure, Outcome, args::Import, warn};
use crate::{
    exchange::import::{Options, merge, read_file},
    series::Bowler,
    store::Library,
    text::printable,
};

pub fn run(console: &mut Console, args: Import) -> Outcome {
    let library = console.library();
    let mut people = console.people();
    let mut owner = console.settings.name.clone().or(people.owner().cloned());
    let bowler = args.bowler.or(owner.clone());
    let mut all_good = true;
    let mut report = Vec::new();
    for path in &args.files {
        let (bowler, date_order) = (bowler.clone(), args.date_order);
        let options =
            Options { bowler, date_order, zone: TimeZone::system(), now: Timestamp::now() };
        let reading = progress(ProgressBar::new_spinner(), "reading {spinner}");
        let merged = read_file(path, options).map(|batch| merge(batch, library));
        reading.finish_and_clear();
        let file = path.display();
        match merged {
            Ok(merged) => {
                all_good &= merged.is_clean();
                merged.remarks().for_each(|remark| warn(format_args!("{file}: {remark}")));
                report.push(format!("{file}: {}", merged.summary()));
                if let (None, Some(importer)) = (&owner, merged.importer()) {
                    people.put_record(Bowler { owner: true, ..people.record(importer) });
                    report.push(format!("Score, Stats and Practice will open as {importer}."));
                    owner = Some(importer.clone());
                }
                for (key, series) in merged.changes(library) {
                    library.put(key, series, library.shelf(key));
                }
            }
            Err(refusal) => {
                all_good = false;
                warn(format_args!("{file}: nothing imported: {refusal}"));
            }
        }
    }
    if args.dry_run {
        report.push("This was a dry run: nothing was written.".into());
    } else if let Err(error) = save(library).and_then(|()| people.save()) {
        let folder = console.folder.path().display();
        return Err(Failure::Message(format!(
            "cannot write to {folder}: {error}. Import again once that is mended: nothing is added twice"
        )));
    }
    report.iter().try_for_each(|line| console.line(printable(line)))?;
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

/// Each series is written whole, with its source keys, so stopping anywhere is safe.
fn save(library: &mut Library) -> io::Result<()> {
    let bar =
        progress(ProgressBar::new(library.unsaved().len() as u64), "saving {pos}/{len} [{bar:40}]");
    while !library.unsaved().is_empty() {
        if let Some(news) = library.save_next()? {
            warn(news);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}

/// Shown on standard error, and only on a terminal.
fn progress(bar: ProgressBar, template: &str) -> ProgressBar {
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("#>-").tick_chars("|/-\\ "));
    }
    bar.enable_steady_tick(Duration::from_millis(120));
    bar
}
