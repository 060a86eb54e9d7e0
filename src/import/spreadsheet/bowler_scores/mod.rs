//! A bowler's own spreadsheet, or a team scoring app's pin-level CSV: any table that is not a
//! season's. Every section is read and judged before any game is added.

mod doubtful_bowlers;
mod plausibility;
mod row_reader;
mod section_games;

use self::{
    plausibility::{EarlierGames, believable_games},
    section_games::read_section,
};
use super::{
    columns::{mapping::MappedSection, role::Role},
    rows::repeats::EarlierRows,
};
use crate::{
    import::{Batch, Refusal, batch::FoundGame, date_reader::DateReader, question::ColumnDoubt},
    text::join,
};

/// A remark names at most this many of the columns that are not used.
const UNUSED_COLUMNS_NAMED: usize = 8;

/// Adds the games in a file's sections to the batch.
pub fn read(
    sections: &[MappedSection],
    date_reader: &DateReader,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    let mut all_games = Vec::new();
    let mut earlier_rows = EarlierRows::default();
    let mut earlier_games = EarlierGames::default();
    let mut first_nameless_place = None;
    for mapped in sections {
        let section_games = read_section(mapped, date_reader, &mut earlier_rows, batch)?;
        let game_lists =
            believable_games(mapped, section_games).map_err(|doubt| mapped.question(doubt))?;
        let count_before = all_games.len();
        let is_only_list = sections.len() == 1 && game_lists.len() <= 1;
        for games in game_lists {
            if is_only_list || !earlier_games.add_and_check_repeated(&games) {
                all_games.extend(games);
            } else {
                skip_repeated_games(mapped, games.len(), batch)?;
            }
        }

        let new_games = &all_games[count_before..];
        if !new_games.is_empty() {
            batch.readings.extend(mapped.reading_to_keep.clone());
            if has_default_bowlers_games(mapped, new_games, batch)? {
                first_nameless_place.get_or_insert(mapped.section.place());
            }
        }
        mention_unused_columns(mapped, batch);
    }
    if let Some(place) = first_nameless_place {
        warn_if_taken_as_owners(place, batch);
    }
    for game in all_games {
        batch.add_game(game)?;
    }
    Ok(())
}

/// Games that stand twice are a question, until the user has named the scores' columns.
fn skip_repeated_games(
    mapped: &MappedSection,
    game_count: usize,
    batch: &mut Batch,
) -> Result<(), Refusal> {
    if !mapped.has_chosen(Role::is_game_data) {
        return Err(mapped.question(ColumnDoubt::RepeatedGames));
    }
    batch.report_skipped_games(
        mapped.section.place(),
        game_count,
        "these games stand twice in the file",
    );
    Ok(())
}

/// Tells whether some of a section's games have gone to the default bowler for want of a name.
/// The file is refused if there is no such bowler.
fn has_default_bowlers_games(
    mapped: &MappedSection,
    games: &[FoundGame],
    batch: &Batch,
) -> Result<bool, Refusal> {
    if mapped.map.names_bowlers() {
        return Ok(false);
    }
    let default_bowler = batch.default_bowler()?;
    // A Baker game goes under its team's name instead.
    Ok(games.iter().any(|game| game.bowler.is_same_as(&default_bowler)))
}

/// Says whose the nameless games are taken to be, unless the user has named a bowler.
fn warn_if_taken_as_owners(place: String, batch: &mut Batch) {
    if batch.options.bowler.is_none()
        && let Some(owner) = &batch.options.owner
    {
        let warning = format!(
            "the file names nobody, so its games are {owner}'s; --bowler names someone else"
        );
        batch.warn(place, warning);
    }
}

fn mention_unused_columns(MappedSection { section, map, .. }: &MappedSection, batch: &mut Batch) {
    let headings = map.columns_where(is_unused).into_iter().map(|column| section.heading(column));
    let headings: Vec<_> = headings.filter(|heading| !heading.is_empty()).collect();
    if headings.is_empty() {
        return;
    }
    let names = join(headings.iter().take(UNUSED_COLUMNS_NAMED), ", ");
    let ellipsis = if headings.len() > UNUSED_COLUMNS_NAMED { ", …" } else { "" };
    batch.mention(section.place(), format!("columns not used: {names}{ellipsis}"));
}

/// Tells whether the games of this kind of spreadsheet keep nothing from a column.
fn is_unused(role: Role) -> bool {
    let is_about_a_league = matches!(
        role,
        Role::Handicap
            | Role::Week
            | Role::Entering
            | Role::Average
            | Role::Group
            | Role::Opponent
            | Role::Points
    );
    is_about_a_league || !role.is_used()
}
