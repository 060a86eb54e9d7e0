//! `pindeck list`, `show` and `export`, which print saved series.

use std::collections::BTreeMap;

use super::{
    args::Filters,
    console::{Console, warn},
    failure::CommandResult,
    lookup::find_series,
};
use crate::{
    forecast::recap_sentence,
    present::{
        export::{self, FileKind, Selection},
        sheet::{recap, scores_in_brief, series_text},
    },
    series::Series,
    stats::{Filter, games_before},
    text::{display_width, join, pad_to_width},
};

/// The most columns that the list pads an event's name to.
const WIDEST_EVENT: usize = 30;
/// How many bowlers are named to someone who asks for one who is not there.
const MOST_BOWLERS_SUGGESTED: usize = 12;

/// Prints a line for each series that passes the filters.
pub fn list(console: &mut Console, filters: Filters) -> CommandResult {
    let all_series: Vec<_> = console.open_library().counted().collect();
    let selected = select(console, &all_series, filters);
    let widest =
        selected.iter().map(|(series, _)| display_width(event_name(series))).max().unwrap_or(0);
    for (series, _) in selected {
        let date = series.date_label();
        let event = pad_to_width(event_name(series), widest.min(WIDEST_EVENT));
        let scores = scores_in_brief(series);
        console.print_line(format!("{:10}  {date:10}  {event}  {scores}", series.id()))?;
    }
    Ok(())
}

fn event_name(series: &Series) -> &str {
    series.details().event.as_ref().map_or("", |event| event.as_str())
}

/// Prints the scoresheets of the series that `wanted` names.
pub fn show(console: &mut Console, wanted: &str) -> CommandResult {
    let series = find_series(console.open_library(), wanted)?;
    let seats = Filter::default().scored_seats(series);
    Ok(console.print_line(series_text(series, &seats, console.charset))?)
}

/// Prints only the recap of the series that `wanted` names.
pub fn show_recap(console: &mut Console, wanted: &str) -> CommandResult {
    let library = console.open_library();
    let series = find_series(library, wanted)?;
    let story =
        recap_sentence(series, None, &|bowler| games_before(library.counted(), series, bowler));
    Ok(console.print_line(recap(series, None, story).join("\n"))?)
}

/// Writes the games that pass the filters, from the series that `wanted` names or else from all.
pub fn export(
    console: &mut Console,
    wanted: Option<String>,
    format: FileKind,
    filters: Filters,
) -> CommandResult {
    let library = console.open_library();
    let candidates = match wanted {
        Some(wanted) => vec![find_series(library, &wanted)?],
        None => library.counted().collect(),
    };
    let selected = select(console, &candidates, filters);
    Ok(export::write(console.out, &selected, format, console.charset)?)
}

/// The series that have games which pass the filters, each with those games. If there are none,
/// a warning says why.
fn select<'a>(
    console: &Console,
    all_series: &[&'a Series],
    filters: Filters,
) -> Vec<Selection<'a>> {
    let filter = filters.resolve(None, all_series);
    let mut selected = Vec::new();
    for &series in all_series {
        let seats = filter.scored_seats(series);
        if !seats.is_empty() {
            selected.push((series, seats));
        }
    }
    if selected.is_empty() {
        warn_of_no_games(console, all_series, &filter);
    }
    selected
}

/// Warns that no games pass a filter, and gives the likeliest reason.
pub fn warn_of_no_games(console: &Console, all_series: &[&Series], filter: &Filter) {
    if all_series.is_empty() {
        warn(format_args!(
            "no games in {} yet: score some with `pindeck`, or bring them in with `pindeck import FILE`",
            console.folder.path().display()
        ));
        return;
    }
    let bowlers = all_series.iter().flat_map(|series| series.bowlers());
    let bowlers_by_key: BTreeMap<_, _> = bowlers.map(|name| (name.key(), name)).collect();
    if let Some(bowler) = &filter.bowler
        && !bowlers_by_key.contains_key(&bowler.key())
    {
        let known = join(bowlers_by_key.values().take(MOST_BOWLERS_SUGGESTED), ", ");
        let more = if bowlers_by_key.len() > MOST_BOWLERS_SUGGESTED { ", ..." } else { "" };
        warn(format_args!("no games match: there is no bowler {bowler}, only {known}{more}"));
    } else {
        warn(
            "no games match: Baker and no-tap games need --scoring, and `pindeck list` shows what there is",
        );
    }
}
