//! Applying what the user says that the columns hold, now or for an earlier file like this one.

use std::collections::HashSet;

use super::{mapping::MappedSection, role::Role};
use crate::{
    import::{Batch, Refusal, spreadsheet::section::TableSection},
    store::{ColumnChoice, ColumnRole, KeptReading},
    text::{fold_case, join},
};

/// A refusal lists at most this many of a table's headers.
const HEADERS_LISTED: usize = 20;

/// Text outside the columns that a choice can give a role. It then holds for every row.
enum Caption {
    /// `sheet` is the name of a workbook's sheet.
    SheetName,
    /// `title` is the line above a section's header.
    Title,
}

/// Returns the caption that a choice names. A column with the same name comes first.
fn caption_named(choice: &ColumnChoice, section: &TableSection) -> Option<Caption> {
    let caption = match fold_case(&choice.column).as_str() {
        "sheet" => Caption::SheetName,
        "title" => Caption::Title,
        _ => return None,
    };
    if section.columns_named(&choice.column).is_empty() { Some(caption) } else { None }
}

/// Tells whether a section has what a choice names.
pub fn fits_section(choice: &ColumnChoice, section: &TableSection) -> bool {
    !section.columns_named(&choice.column).is_empty() || caption_named(choice, section).is_some()
}

/// Checks that some section fits all the choices, and that they mean the same in each that does.
pub fn check_choices_fit(
    sections: &[TableSection],
    choices: &[ColumnChoice],
) -> Result<(), Refusal> {
    let Some(first) = sections.first() else { return Ok(()) };
    let mut fitting: Vec<_> = sections.iter().collect();
    for choice in choices {
        fitting.retain(|section| fits_section(choice, section));
        if fitting.is_empty() {
            let headers = first.header.cells.iter().filter(|cell| !cell.trim().is_empty());
            let headers = join(headers.take(HEADERS_LISTED), ", ");
            return Err(Refusal::NoSuchColumn { column: choice.column.clone(), headers });
        }
    }
    // A number means nothing in another table's columns.
    for choice in choices {
        let headings: HashSet<_> =
            fitting.iter().map(|section| folded_heading(choice, section)).collect();
        if headings.len() > 1 {
            return Err(Refusal::AmbiguousColumn { column: choice.column.clone() });
        }
    }
    Ok(())
}

/// Returns the header of the first column that a choice names, in the form that is compared.
fn folded_heading(choice: &ColumnChoice, section: &TableSection) -> Option<String> {
    let column = *section.columns_named(&choice.column).first()?;
    Some(fold_case(section.heading(column)))
}

/// Maps a section by the new choices, and by those that are remembered for its headers.
pub fn map_with_choices<'a>(
    section: TableSection<'a>,
    new_choices: &[ColumnChoice],
    batch: &mut Batch,
) -> MappedSection<'a> {
    let headers: Vec<_> = section.header.cells.iter().collect();
    let reading_name = KeptReading::name_for_headers(&headers);
    let remembered =
        batch.options.remembered.iter().find(|kept| Some(&kept.name) == reading_name.as_ref());
    let mut choices = remembered.map(|kept| kept.choices.clone()).unwrap_or_default();
    choices.retain(|old| !new_choices.iter().any(|new| replaces(new, old, &section)));
    if !choices.is_empty() {
        batch.warn(section.place(), format!("read as you said before: {}", join(&choices, " ")));
    }
    choices.extend_from_slice(new_choices);

    let mut mapped = MappedSection::new(section, &choices);
    for choice in &choices {
        let caption_text = match caption_named(choice, &section) {
            Some(Caption::SheetName) => section.sheet_name(),
            Some(Caption::Title) => section.title(),
            None => None,
        };
        if let Some(text) = caption_text {
            mapped.map.fixed_values.insert(choice.role.into(), text.into());
        }
    }
    if !new_choices.is_empty() {
        mapped.reading_to_keep = reading_name.map(|name| KeptReading { name, choices });
    }
    mapped
}

/// Tells whether a new choice takes the place of one that is remembered.
fn replaces(new: &ColumnChoice, old: &ColumnChoice, section: &TableSection) -> bool {
    let is_same_column = section.columns_named(&new.column) == section.columns_named(&old.column);
    let is_same_role = new.role == old.role && new.role != ColumnRole::Ignore;
    let both_name_games =
        Role::from(new.role).is_game_data() && Role::from(old.role).is_game_data();
    is_same_column || is_same_role || both_name_games
}
