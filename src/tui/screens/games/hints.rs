//! The keys that the Games screen suggests at its foot, the most needed first.

use super::{import::ImportPreview, list::SeriesList};
use crate::{
    scorebook::ShownSeries,
    tui::{
        commands::Command,
        context::Context,
        screens::{Hint, applicable_hints},
    },
};

pub fn for_import(preview: &ImportPreview) -> Vec<Hint> {
    let is_asking = preview.asks_about_nights();
    let has_columns = !is_asking && preview.item_count() > 0;
    applicable_hints([
        (is_asking, &[Command::ImportReplacing], "take the file's side"),
        (is_asking, &[Command::ImportAdding], "keep both"),
        (!is_asking, &[Command::Confirm], "import"),
        (has_columns, &[Command::Left, Command::Right], "column"),
        (has_columns, &[Command::ChooseRole], "say what it is"),
        (true, &[Command::ImportOptions], "options"),
        (true, &[Command::Cancel], "cancel"),
    ])
}

pub fn for_search() -> Vec<Hint> {
    applicable_hints([(true, &[Command::Cancel], "show all")])
}

/// The hints for a replay of `shown`, which was opened over `list`.
pub fn for_replay(shown: &ShownSeries, list: &SeriesList) -> Vec<Hint> {
    let can_change = shown.library_id.is_some() && !list.query.in_bin;
    applicable_hints([
        (true, &[Command::EarlierThrow, Command::LaterThrow], "throw"),
        (true, &[Command::Deciding], "deciding"),
        (true, &[Command::PreviousBowler, Command::NextBowler], "row"),
        (true, &[Command::PreviousGame, Command::NextGame], "game"),
        (can_change, &[Command::Continue], "correct"),
        (true, &[Command::Cancel], "back"),
        (true, &[Command::Notes], "notes"),
        (true, &[Command::Recap], "recap"),
    ])
}

pub fn for_list(list: &SeriesList, context: &Context) -> Vec<Hint> {
    let is_series = list.selected_series().is_some();
    // A generated example is not in the library.
    let is_in_library = list.selected_series().is_some_and(|shown| shown.library_id.is_some());
    let can_change = is_in_library && !list.query.in_bin;
    applicable_hints([
        (list.query.is_narrowed(), &[Command::Cancel], "show all"),
        (is_series, &[Command::Replay], "replay"),
        (list.selected_rivals().is_some(), &[Command::Replay], "choose one"),
        (can_change, &[Command::Continue], "continue"),
        (can_change, &[Command::Details], "edit"),
        (can_change, &[Command::Rename], "rename"),
        (is_in_library, &[Command::Delete], if can_change { "delete" } else { "restore" }),
        (list.selected_bin_file().is_some(), &[Command::Delete], "restore"),
        (context.scorebook.last_step().is_some(), &[Command::Undo], "undo"),
        (is_series, &[Command::Notes], "notes"),
        (is_series, &[Command::Recap], "recap"),
        (true, &[Command::History], "history"),
    ])
}
