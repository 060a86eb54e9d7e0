//! The menu that chooses which season the screen shows.

use super::rules;
use crate::{
    scorebook::Change,
    season::Season,
    store::Shelf,
    tui::{
        commands::Command,
        context::{Context, Request},
        dialogs::Menu,
    },
};

/// Offers each season, those in the bin, next year's of the one in view, and a new one.
pub fn open_menu(season_in_view: Option<&Season>, context: &mut Context) {
    let library = context.scorebook.library();
    let mut menu = Menu::new("Which season?");
    for season in library.seasons_on(Shelf::Open) {
        let id = season.id;
        menu.add_numbered_item(season.name.to_string(), move |context: &mut Context| {
            context.request(Request::ShowSeason(id))
        });
    }
    for season in library.seasons_on(Shelf::Bin) {
        let id = season.id;
        let label = format!("Restore {} from the bin", season.name);
        menu.add_numbered_item(label, move |context: &mut Context| {
            context.commit_and_report(Change::ShelveSeason { id, shelf: Shelf::Open });
            context.request(Request::ShowSeason(id));
        });
    }
    if let Some(season) = season_in_view.cloned() {
        let label = format!("Next year's {}", season.name);
        menu.add_numbered_item(label, move |context: &mut Context| {
            rules::open_next_year_form(&season, context)
        });
    }
    menu.add_command(Command::NewSeason, "A new season");
    context.open_dialog(menu);
}
