//! `pindeck import`.

use std::{io, time::Duration};

use jiff::{Timestamp, tz::TimeZone};

use super::{Console, Failure, Outcome, args::Import, progress::StatusLine, season, warn};
use crate::{
    import::{Doubt, Options, Preview, Refusal, merge, read_file},
    series::Bowler,
    store::Library,
    text::printable,
};

/// Longer than the largest import takes.
const OTHER_IMPORTS: Duration = Duration::from_secs(300);

/// How many of a file's columns, and of its games, a doubt shows.
const SHOWN: (usize, usize) = (30, 5);

pub fn run(console: &mut Console, args: Import) -> Outcome {
    // A folder that cannot be locked cannot be written either, which is reported then.
    let _alone = (!args.dry_run).then(|| console.folder.lock_for_import(OTHER_IMPORTS));
    let (library, mut cabinet) = (console.library(), console.cabinet());
    let mut owner = console.settings.name.clone().or(cabinet.owner().cloned());
    let bowler = args.bowler.clone().or(owner.clone());
    let mut all_good = true;
    let mut results = Vec::new();
    let mut remarks = Vec::new();
    for path in &args.files {
        let options = Options {
            bowler: bowler.clone(),
            date_order: args.date_order,
            year: args.year,
            encoding: args.encoding,
            choices: args.choices.clone(),
            remembered: cabinet.readings.all().cloned().collect(),
            season: args
                .season
                .as_ref()
                .map(|name| season::named(&cabinet, Some(name)))
                .transpose()?,
            zone: TimeZone::system(),
            now: Timestamp::now(),
        };
        let mut status = StatusLine::default();
        let file = path.display();
        status.show("reading");
        let merged = match read_file(path, options) {
            Ok(batch) => merge(batch, library),
            Err(refusal) => {
                all_good = false;
                remarks.push(format!("{file}: nothing imported: {refusal}"));
                remarks.extend(if let Refusal::Doubt(doubt) = refusal {
                    explained(&doubt)
                } else {
                    Vec::new()
                });
                continue;
            }
        };
        all_good &= merged.is_clean();
        results.push(format!("{file}: {}", merged.summary()));
        results.extend(merged.arrivals().iter().map(|line| format!("  {line}")));
        let said = if args.verbose {
            merged.remarks().collect()
        } else {
            merged.remarks_in_brief().concat()
        };
        remarks.extend(said.iter().map(|remark| format!("{file}: {remark}")));
        if let (None, Some(importer)) = (&owner, merged.importer()) {
            cabinet.put_record(Bowler { owner: true, ..cabinet.record(importer) });
            results.push(format!("Score, Stats and Practice will open as {importer}."));
            owner = Some(importer.clone());
        }
        if let Some(season) = merged.season() {
            cabinet.seasons.put(season.clone());
        }
        for reading in merged.readings() {
            cabinet.readings.put(reading.clone());
        }
        for (key, series) in merged.changes(library) {
            library.put(key, series, library.shelf(key));
        }
    }
    if args.dry_run {
        results.push("This was a dry run: nothing was written.".into());
    } else if let Err(error) = save(library).and_then(|()| cabinet.save()) {
        let folder = console.folder.path().display();
        return Err(Failure::Message(format!(
            "cannot write to {folder}: {error}. Import again once that is mended: nothing is added twice"
        )));
    }
    // What came in is said first, whether or not anybody is reading it.
    let printed = console
        .lines(results.iter().map(|line| printable(line)))
        .and_then(|()| console.out.flush());
    remarks.iter().map(|remark| console.charset.spell(remark)).for_each(warn);
    printed?;
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}

/// The file as it would be read, and what to try.
fn explained(doubt: &Doubt) -> Vec<String> {
    let Preview { columns, games } = &doubt.preview;
    let games = games.lines().into_iter().take(if games.rows.is_empty() { 0 } else { SHOWN.1 + 1 });
    let tables = columns.lines().into_iter().take(SHOWN.0 + 1).chain(games);
    tables.map(|line| format!("  {line}")).chain([doubt.advice()]).collect()
}

/// Each series is written whole, with its source keys, so stopping anywhere is safe.
pub fn save(library: &mut Library) -> io::Result<()> {
    let mut status = StatusLine::default();
    while let left @ 1.. = library.unsaved().len() {
        if left.is_multiple_of(20) {
            status.show(&format!("saving: {left} to go"));
        }
        library.save_next()?.into_iter().for_each(warn);
    }
    Ok(())
}
