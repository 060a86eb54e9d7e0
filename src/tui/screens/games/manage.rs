//! Deleting, renaming and importing.

use std::path::PathBuf;

use crate::{
    exchange::import::{Batch, DateOrder, Options, Refusal, merge},
    series::Series,
    store::{self, Shelf},
    text::{Name, counted},
    tui::{
        context::{Context, Effect, ImportJob},
        dialogs::{Fault, Form, Page},
        keymap::Key,
        screens::setup::known,
    },
};

/// Moves a series to the bin, or out of it.
pub fn shelve(key: store::Key, cx: &mut Context) {
    let series = cx.library[key].clone();
    let (shelf, did, then) = match cx.library.shelf(key) {
        Shelf::Open => (Shelf::Bin, "deleted", " It is in the bin (b); u undoes."),
        Shelf::Bin => (Shelf::Open, "restored", ""),
    };
    let label = format!("{did} {}", series.date.map_or("a series".into(), |date| date.to_string()));
    cx.say(format_args!("{label}.{then}"));
    cx.apply(label, vec![(key, series, shelf)]);
}

pub fn rename(key: store::Key, cx: &mut Context) {
    let series = &*cx.library[key];
    let names = known([series].into_iter(), |series| {
        series.seats_in(0).map(|seat| &series.slot(seat).name).chain(series.bowlers())
    });
    let mut form = Form::new("Rename a bowler everywhere");
    let from = form.choice("Rename", 44, &names, 0);
    let to = form.text("To", 44, None::<Name>);
    form[from].help("←→ chooses among this series' bowlers.");
    form[to]
        .known(&known(cx.library.series(), Series::bowlers))
        .help("Another bowler's name merges the two.");
    form.row([from]);
    form.row([to]);
    form.focus(if names.len() == 1 { to } else { from });
    form.button(Key::Enter, "rename", move |form, cx| {
        let new = form.name(to).ok_or(Fault(to, "type the new name".into()))?;
        let old = &names[form.chosen(from)];
        let together = |series: &Series| {
            let has = |name| series.seats_in(0).any(|seat| series.slot(seat).name.is(name));
            !old.is(&new) && has(old) && has(&new)
        };
        if cx.library.series().any(together) {
            return Err(Fault(to, "they have bowled side by side, so they are two people".into()));
        }
        let renamed = |key: store::Key| {
            let mut series = Series::clone(&cx.library[key]);
            series.rename(old, &new);
            (series != *cx.library[key]).then(|| (key, series.into(), cx.library.shelf(key)))
        };
        let versions: Vec<_> = cx.library.keys().filter_map(renamed).collect();
        let label = format!("renamed {old} to {new} in {}", counted(versions.len(), "series"));
        cx.say(&label);
        cx.apply(label, versions);
        if cx.profiles().rename(old, &new) {
            cx.history.also_renamed(old.clone(), new);
        }
        Ok(())
    });
    cx.open(form);
}

/// A path as it is typed, or dropped on a terminal.
fn path_of(text: &str) -> PathBuf {
    let plain = text.trim_matches(['\'', '"']);
    let home =
        plain.strip_prefix("~/").zip(etcetera::home_dir().ok()).map(|(rest, home)| home.join(rest));
    let path = home.unwrap_or(plain.into());
    if path.exists() { path } else { path.to_string_lossy().replace("\\ ", " ").into() }
}

const DATE_ORDERS: [Option<DateOrder>; 4] =
    [None, Some(DateOrder::Dmy), Some(DateOrder::Mdy), Some(DateOrder::Ymd)];

/// Opens the form: empty, or as it was for a job that needs one more answer.
pub fn import(again: Option<(&ImportJob, &Refusal)>, cx: &mut Context) {
    cx.library.ensure_loaded();
    let mut form = Form::new("Import");
    let file = form.text("File", 62, again.map(|(job, _)| job.path.display()));
    let bowler = form.text(
        "Bowler",
        62,
        again.map_or(&cx.settings.name, |(job, _)| &job.options.bowler).as_ref(),
    );
    let dates = form.choice(
        "Dates",
        62,
        ["as the file shows", "day first", "month first", "year first"],
        0,
    );
    form[file].help("Type or drop the path of a PinPal backup, CSV, .xlsx, text or RON.");
    form[bowler]
        .known(&known(cx.library.series(), Series::bowlers))
        .help("Whose games they are, where the file does not say.");
    form[dates].help("Needed only if a date such as 2-6-2024 could be read two ways.");
    [file, bowler, dates].into_iter().for_each(|field| form.row([field]));
    match again {
        Some((_, Refusal::DateOrder(doubt))) => {
            form.refuse(Fault(dates, format!("{doubt}: choose with ←→")))
        }
        Some(_) => form.refuse(Fault(bowler, "the file does not say whose games these are".into())),
        None => {}
    }
    for (key, label, dry_run) in
        [(Key::Enter, "import", false), (Key::Ctrl('t'), "try it only", true)]
    {
        form.button(key, label, move |form, cx| {
            let path = path_of(form.get(file));
            if !path.is_file() {
                return Err(Fault(file, "there is no such file".into()));
            }
            let date_order = DATE_ORDERS[form.chosen(dates)];
            let options = Options {
                bowler: form.name(bowler),
                date_order,
                zone: cx.zone().clone(),
                now: cx.now,
            };
            cx.say(format_args!("Reading {}…", path.display()));
            cx.cause(Effect::Import(ImportJob { path, options, dry_run }));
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
    match outcome.map(|batch| merge(batch, &cx.library)) {
        Err(doubt @ (Refusal::NoBowler | Refusal::DateOrder(_))) => {
            return import(Some((&job, &doubt)), cx);
        }
        Err(refusal) => page.text(format!("Nothing imported: {refusal}.")),
        Ok(merged) => {
            page.heading(if job.dry_run { "A trial: nothing was written" } else { "Done" });
            page.text(crate::tui::context::sentence(merged.summary()));
            merged.remarks().for_each(|remark| page.text(remark));
            let changes = if job.dry_run { Vec::new() } else { merged.changes(&mut cx.library) };
            if !changes.is_empty() {
                let versions =
                    changes.into_iter().map(|(key, series)| (key, series, Shelf::Open)).collect();
                cx.apply(format!("imported {name}"), versions);
            }
        }
    }
    cx.open(page);
}
