//! Deleting, renaming and importing.

use std::path::PathBuf;

use crate::{
    exchange::import::{Batch, DateOrder, Options, Refusal, merge},
    series::Series,
    store::{SeriesKey, Shelf},
    text::{Name, sentence},
    tui::{
        commands::Command,
        context::{Context, Effect, ImportJob},
        dialogs::{FieldFault, Fields, Form, Page},
        forms::known,
    },
};

/// Moves a series to the bin, or out of it.
pub fn shelve(key: SeriesKey, cx: &mut Context) {
    if cx.book.library().shelf(key) == Shelf::Bin {
        let done = cx.book.shelve(key, Shelf::Open);
        cx.say(format_args!("{done}."));
    } else {
        let (done, bin, undo) =
            (cx.book.shelve(key, Shelf::Bin), cx.key(Command::Bin), cx.key(Command::Undo));
        cx.say(format_args!("{done}. It is in the bin ({bin}); {undo} undoes."));
    }
}

pub fn rename(key: SeriesKey, cx: &mut Context) {
    let library = cx.book.whole_library();
    let names = known([&*library[key]].into_iter(), |series| {
        series.starters().map(|seat| &series.slot(seat).name).chain(series.bowlers())
    });
    let mut fields = Fields::default();
    let from = fields.choice("Rename", 44, &names, 0);
    let to = fields.text("To", 44, None::<Name>);
    fields[from].help("←→ chooses among this series' bowlers.");
    fields[to]
        .known(&known(library.series(), Series::bowlers))
        .help("Another bowler's name merges the two.");
    fields.column([from, to]);
    fields.focus(if names.len() == 1 { to } else { from });
    let form = Form::new("Rename a bowler everywhere", fields);
    cx.open(form.button(Command::Confirm, "rename", move |fields, cx: &mut Context| {
        let new = fields.name(to).ok_or("type the new name").map_err(FieldFault::at(to))?;
        let done = cx.book.rename(&names[fields.chosen(from)], &new);
        let two_people =
            |_| FieldFault(to, "they have bowled side by side, so they are two people".into());
        done.map(|done| cx.say(done)).map_err(two_people)
    }));
}

/// A path as it is typed, or dropped on a terminal.
fn path_of(text: &str) -> PathBuf {
    let plain = text.trim_matches(['\'', '"']);
    let home =
        plain.strip_prefix("~/").zip(etcetera::home_dir().ok()).map(|(rest, home)| home.join(rest));
    let path = home.unwrap_or(plain.into());
    if path.exists() { path } else { unescaped(&path.to_string_lossy()).into() }
}

/// A terminal puts a backslash before each space or bracket in the name of a dropped file.
fn unescaped(text: &str) -> String {
    let mut letters = text.chars();
    std::iter::from_fn(|| {
        letters.next().and_then(|letter| if letter == '\\' { letters.next() } else { Some(letter) })
    })
    .collect()
}

const DATE_ORDERS: [Option<DateOrder>; 4] =
    [None, Some(DateOrder::Dmy), Some(DateOrder::Mdy), Some(DateOrder::Ymd)];

/// Opens the form: empty, or as it was for a job that needs one more answer.
pub fn import(again: Option<(&ImportJob, &Refusal)>, cx: &mut Context) {
    let known = known(cx.book.whole_library().series(), Series::bowlers);
    let mut fields = Fields::default();
    let file = fields.text("File", 62, again.map(|(job, _)| job.path.display()));
    let bowler = fields.text(
        "Bowler",
        62,
        again.map_or(cx.book.owner(), |(job, _)| job.options.bowler.as_ref()),
    );
    let dates = fields.choice(
        "Dates",
        62,
        ["as the file shows", "day first", "month first", "year first"],
        0,
    );
    fields[file].long().help("Type or drop the path of a PinPal backup, CSV, .xlsx, text or RON.");
    fields[bowler].known(&known).help("Whose games they are, where the file does not say.");
    fields[dates].help("Needed only if a date such as 2-6-2024 could be read two ways.");
    fields.column([file, bowler, dates]);
    match again {
        Some((_, Refusal::DateOrder(doubt))) => {
            fields.refuse(FieldFault(dates, format!("{doubt}: choose with ←→")))
        }
        Some(_) => {
            fields.refuse(FieldFault(bowler, "the file does not say whose games these are".into()))
        }
        None => {}
    }
    let mut form = Form::new("Import", fields);
    for (command, label) in [(Command::Confirm, "import"), (Command::TryImport, "try it only")] {
        form = form.button(command, label, move |fields, cx: &mut Context| {
            let path = path_of(fields.get(file));
            if !path.is_file() {
                return Err(FieldFault(file, "there is no such file".into()));
            }
            let date_order = DATE_ORDERS[fields.chosen(dates)];
            let options = Options {
                bowler: fields.name(bowler),
                season: None,
                date_order,
                zone: cx.book.clock.zone().clone(),
                now: cx.book.clock.now,
            };
            cx.say(format_args!("Reading {}…", path.display()));
            cx.cause(Effect::Import(ImportJob {
                path,
                options,
                dry_run: command == Command::TryImport,
            }));
            Ok(())
        });
    }
    cx.open(form);
}

/// Takes in a file that has been read in the background, and reports on it.
pub fn finish_import(job: ImportJob, outcome: Result<Batch, Refusal>, cx: &mut Context) {
    let name = job.path.file_name().unwrap_or_default().display();
    let mut page = Page::new(format!("Import of {name}"));
    cx.notice = None;
    let merge = |batch| {
        if job.dry_run {
            Ok(merge(batch, cx.book.fresh_library()))
        } else {
            cx.book.prepare_import(batch)
        }
    };
    match outcome.and_then(merge) {
        Err(doubt @ (Refusal::NoBowler | Refusal::DateOrder(_))) => {
            return import(Some((&job, &doubt)), cx);
        }
        Err(refusal) => page.text(format!("Nothing imported: {refusal}.")),
        Ok(merged) => {
            page.heading(if job.dry_run { "A trial: nothing was written" } else { "Done" });
            page.text(sentence(merged.summary()));
            merged.remarks().for_each(|remark| page.text(remark));
            if !job.dry_run {
                cx.book.import(merged, &name.to_string());
            }
        }
    }
    cx.open(page);
}
