//! `pindeck import`.

use std::{io, time::Duration};

use jiff::{Timestamp, tz::TimeZone};

use super::{Console, Failure, Outcome, args::Import, progress::StatusLine, season, warn};
use crate::{
    exchange::import::{Options, merge, read_file},
    series::Bowler,
    store::Library,
    text::printable,
};

/// Longer than the largest import takes.
const OTHER_IMPORTS: Duration = Duration::from_secs(300);

pub fn run(console: &mut Console, args: Import) -> Outcome {
    // A folder that cannot be locked cannot be written either, which is reported then.
    let _alone = (!args.dry_run).then(|| console.folder.lock_for_import(OTHER_IMPORTS));
    let library = console.library();
    let mut cabinet = console.cabinet();
    let mut owner = console.settings.name.clone().or(cabinet.owner().cloned());
    let bowler = args.bowler.or(owner.clone());
    let mut all_good = true;
    let mut report = Vec::new();
    for path in &args.files {
        let (bowler, date_order) = (bowler.clone(), args.date_order);
        let season =
            args.season.as_ref().map(|name| season::named(&cabinet, Some(name))).transpose()?;
        let options =
            Options { bowler, date_order, season, zone: TimeZone::system(), now: Timestamp::now() };
        let mut status = StatusLine::default();
        status.show("reading");
        let merged = read_file(path, options).map(|batch| merge(batch, library));
        drop(status);
        let file = path.display();
        match merged {
            Ok(merged) => {
                all_good &= merged.is_clean();
                merged.remarks().for_each(|remark| warn(format_args!("{file}: {remark}")));
                report.push(format!("{file}: {}", merged.summary()));
                if let (None, Some(importer)) = (&owner, merged.importer()) {
                    cabinet.put_record(Bowler { owner: true, ..cabinet.record(importer) });
                    report.push(format!("Score, Stats and Practice will open as {importer}."));
                    owner = Some(importer.clone());
                }
                merged.season().into_iter().for_each(|season| cabinet.seasons.put(season.clone()));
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
    } else if let Err(error) = save(library).and_then(|()| cabinet.save()) {
        let folder = console.folder.path().display();
        return Err(Failure::Message(format!(
            "cannot write to {folder}: {error}. Import again once that is mended: nothing is added twice"
        )));
    }
    report.iter().try_for_each(|line| console.line(printable(line)))?;
    if all_good { Ok(()) } else { Err(Failure::Reported) }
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
