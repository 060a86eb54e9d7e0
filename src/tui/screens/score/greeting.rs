//! What the Score screen says when the program starts, and when a new series does.

use crate::{
    scorebook::Opened,
    series::TeamId,
    store::Shelf,
    tui::{commands::Command, context::Context},
};

/// Says which series the program has started with, if that needs saying.
pub fn announce_start(opened: Opened, context: &mut Context) {
    if opened == Opened::Recovered {
        context.inform("This series could not be saved last time, and has been brought back.");
    } else if opened == Opened::Resumed {
        let heading = context.live_series().heading();
        let new_key = context.key_label(Command::NewSeries);
        context.inform(format_args!("Resumed {heading}. Press {new_key} for a new series."));
    } else if let Some(unfinished) = context.scorebook.unfinished_series_on_offer() {
        let heading = context.scorebook.library()[unfinished].heading();
        let open_key = context.key_label(Command::OpenUnfinished);
        context.inform(format_args!("Press {open_key} to finish the game of {heading}."));
    } else if context.live_series().is_league() {
        announce_series_without_league_rules(context);
    }
}

/// Says that a new series has started, and how to get back what the last one had.
pub fn announce_new_series(context: &mut Context) {
    if context.live_series().is_league() {
        announce_series_without_league_rules(context);
    } else {
        let undo_key = context.key_label(Command::Undo);
        context.inform(format_args!(
            "A new series. The last one is in Games; {undo_key} goes back to it."
        ));
    }
}

/// A new series keeps the last one's teams, but neither its season nor its handicap.
fn announce_series_without_league_rules(context: &mut Context) {
    let team = context.live_series().team_name(TeamId::FIRST);
    let is_in_a_season = context
        .scorebook
        .library()
        .seasons
        .on(Shelf::Open)
        .any(|season| season.team(&team).is_some());
    if is_in_a_season {
        let screen_key = context.key_label(Command::PreviousScreen);
        let night_key = context.key_label(Command::LeagueNight);
        context.inform(format_args!(
            "A new series, outside the season. For league night: {screen_key}, then {night_key}."
        ));
    } else {
        let league_key = context.key_label(Command::League);
        let recall_key = context.key_label(Command::AsLastTime);
        context.inform(format_args!(
            "A new series, scratch. For last time's event and handicap: {league_key}, then \
             {recall_key}."
        ));
    }
}
