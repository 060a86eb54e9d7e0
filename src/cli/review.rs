//! `pindeck list`, `show` and `export`.

use std::{collections::BTreeMap, path::Path};

use super::{Console, Failure, Outcome, args::Filters, warn};
use crate::{
    forecast::in_a_sentence,
    present::{
        export::{self, FileKind, Selection},
        sheet::{recap, scores_in_brief, series_text},
    },
    series::Series,
    stats::{Filter, average_before},
    store::Library,
    text::{listed, pad, width},
};

/// The one series that `wanted` names.
fn find<'a>(library: &'a Library, wanted: &str) -> Result<&'a Series, Failure> {
    let all: Vec<_> = library.counted().collect();
    let file = Path::new(wanted).file_name();
    let named = all.iter().copied().filter(|series| {
        let path = library.series.path(&series.id).unwrap_or(Path::new(""));
        (wanted == "last" && all.last().is_some_and(|last| last.id == series.id))
            || (!wanted.is_empty() && series.id.as_str().starts_with(wanted))
            || series.date.is_some_and(|date| date.to_string() == wanted)
            || [path.file_name(), path.file_stem()].contains(&file)
    });
    let named: Vec<_> = named.collect();
    match (named.iter().find(|series| series.id.as_str() == wanted), &named[..]) {
        (Some(only), _) | (_, [only]) => Ok(only),
        (_, []) => Err(Failure::NoSuchSeries(wanted.into())),
        _ => Err(Failure::WhichSeries(wanted.into(), named.iter().map(|own| own.id).collect())),
    }
}

fn select<'a>(console: &Console, all: &[&'a Series], filters: Filters) -> Vec<Selection<'a>> {
    let filter = filters.resolve(None, all);
    let mut selected: Vec<_> = all.iter().map(|&series| (series, filter.seats(series))).collect();
    selected.retain(|(_, seats)| !seats.is_empty());
    if selected.is_empty() {
        say_why_empty(console, all, &filter);
    }
    selected
}

pub fn say_why_empty(console: &Console, library: &[&Series], filter: &Filter) {
    let names: BTreeMap<_, _> =
        library.iter().flat_map(|series| series.bowlers()).map(|name| (name.key(), name)).collect();
    let stranger = filter.bowler.as_ref().filter(|bowler| !names.contains_key(&bowler.key()));
    match (library, stranger) {
        ([], _) => warn(format_args!(
            "no games in {} yet: score some with `pindeck`, or bring them in with `pindeck import FILE`",
            console.folder.path().display()
        )),
        (_, Some(stranger)) => {
            let known = listed(names.values().take(12), ", ");
            let more = if names.len() > 12 { ", ..." } else { "" };
            warn(format_args!("no games match: there is no bowler {stranger}, only {known}{more}"));
        }
        _ => warn(
            "no games match: Baker and no-tap games need --scoring, and `pindeck list` shows what there is",
        ),
    }
}

pub fn list(console: &mut Console, filters: Filters) -> Outcome {
    let all: Vec<_> = console.library().counted().collect();
    let selected = select(console, &all, filters);
    let event = |series: &Series| listed(&series.details.event, "");
    let widest = selected.iter().map(|(series, _)| width(&event(series))).max().unwrap_or(0);
    for (series, _) in selected {
        let date = series.day();
        let event = pad(&event(series), widest.min(30));
        console.line(format!(
            "{:10}  {date:10}  {event}  {}",
            series.id,
            scores_in_brief(series)
        ))?;
    }
    Ok(())
}

pub fn show(console: &mut Console, wanted: &str) -> Outcome {
    let series = find(console.library(), wanted)?;
    Ok(console.line(series_text(series, &Filter::default().seats(series), console.charset))?)
}

pub fn show_recap(console: &mut Console, wanted: &str) -> Outcome {
    let library = console.library();
    let series = find(library, wanted)?;
    let story =
        in_a_sentence(series, None, &|bowler| average_before(library.counted(), series, bowler));
    Ok(console.line(recap(series, None, story).join("\n"))?)
}

pub fn export(
    console: &mut Console,
    wanted: Option<String>,
    format: FileKind,
    filters: Filters,
) -> Outcome {
    let library = console.library();
    let all = match wanted {
        Some(wanted) => vec![find(library, &wanted)?],
        None => library.counted().collect(),
    };
    let selected = select(console, &all, filters);
    Ok(export::write(console.out, &selected, format, console.charset)?)
}
