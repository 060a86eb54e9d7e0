//! Choosing the sections of a file that are read, and saying why the others are not.

use std::collections::HashSet;

use super::{
    columns::{
        choices::{check_choices_fit, fits_section, map_with_choices},
        frame_rows::has_a_row_for_each_frame_or_throw,
        mapping::MappedSection,
        role::Role,
    },
    labels::is_title_of_other_figures,
    section::TableSection,
    table::RawRow,
    vocabulary::VOCABULARY,
};
use crate::{
    import::{Batch, Refusal, question::ColumnDoubt, refusal::ROW_FOR_EACH_FRAME},
    text::fold_case,
};

/// Returns the sections that are to be read or asked about, each with its column map.
pub fn sections_to_read<'a>(
    mut sections: Vec<TableSection<'a>>,
    batch: &mut Batch,
) -> Result<Vec<MappedSection<'a>>, Refusal> {
    // Above a header, a row or two of anything is a title.
    if sections.iter().any(TableSection::has_header) {
        sections.retain(|section| section.has_header() || section.count_rows_with_scores() > 1);
    }
    check_choices_fit(&sections, &batch.options.column_choices)?;
    let with_games = keep_sections_with_games(sections, batch)?;
    let mut selected = leave_out_other_figures(with_games, batch)?;
    name_bowlers_after_sheets(&mut selected, batch);
    check_titles_are_not_bowlers(&selected)?;
    Ok(selected)
}

/// A file's sections, sorted by what their maps show.
#[derive(Default)]
struct SortedSections<'a> {
    /// These hold games, or have the columns that the user has named.
    wanted: Vec<MappedSection<'a>>,
    /// The places of the sections that have a row for each frame or throw.
    unreadable_places: Vec<String>,
    others: Vec<MappedSection<'a>>,
}

fn map_and_sort<'a>(sections: Vec<TableSection<'a>>, batch: &mut Batch) -> SortedSections<'a> {
    let choices = batch.options.column_choices.clone();
    let mut sorted = SortedSections::default();
    for section in sections {
        let fits_choices = choices.iter().all(|choice| fits_section(choice, &section));
        let mapped = map_with_choices(section, if fits_choices { &choices } else { &[] }, batch);
        let is_wanted = if choices.is_empty() { mapped.map.holds_games() } else { fits_choices };
        if has_a_row_for_each_frame_or_throw(&mapped) {
            sorted.unreadable_places.push(section.place());
        } else if is_wanted {
            sorted.wanted.push(mapped);
        } else {
            sorted.others.push(mapped);
        }
    }
    sorted
}

/// Returns the sections that have games. If none does, it returns the likeliest one to ask about.
fn keep_sections_with_games<'a>(
    sections: Vec<TableSection<'a>>,
    batch: &mut Batch,
) -> Result<Vec<MappedSection<'a>>, Refusal> {
    let SortedSections { wanted, unreadable_places, others } = map_and_sort(sections, batch);
    let has_another_to_ask_about = batch.options.column_choices.is_empty()
        && others
            .iter()
            .any(|other| other.section.has_header() && other.section.count_rows_with_scores() > 0);
    if wanted.is_empty()
        && !has_another_to_ask_about
        && let Some(place) = unreadable_places.first()
    {
        return Err(Refusal::RowForEachFrame { place: place.clone() });
    }
    for place in unreadable_places {
        batch.report_skipped_games(place, 1, ROW_FOR_EACH_FRAME);
    }
    if wanted.is_empty() {
        return Ok(Vec::from_iter(likeliest_to_have_games(others)));
    }
    for other in &others {
        report_unread_section(other, batch);
    }
    Ok(wanted)
}

/// Returns the first of the sections with the most scores, unless it is nothing like a table.
fn likeliest_to_have_games(sections: Vec<MappedSection<'_>>) -> Option<MappedSection<'_>> {
    let likeliest =
        sections.into_iter().rev().max_by_key(|mapped| mapped.section.count_rows_with_scores())?;
    let section = likeliest.section;
    let is_a_table = section.rows.iter().any(has_several_cells_and_a_digit)
        || section.count_rows_with_scores() > 0;
    if is_a_table { Some(likeliest) } else { None }
}

fn has_several_cells_and_a_digit(row: &RawRow) -> bool {
    row.cells.len() > 1 && row.cells.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
}

fn report_unread_section(mapped: &MappedSection, batch: &mut Batch) {
    let place = mapped.section.place();
    let rows_with_scores = mapped.section.count_rows_with_scores();
    if rows_with_scores == 0 {
        batch.report_non_game(place, "a table without scores");
    } else if !batch.options.column_choices.is_empty() && !mapped.map.holds_games() {
        batch.warn(place, "not read, as it lacks the columns that you named");
    } else {
        let advice = "this table was not read: if it has games, name its own columns with --column";
        batch.report_skipped_games(place, rows_with_scores, advice);
    }
}

/// Leaves out the sections whose title or sheet says that they have averages, or handicap in them.
/// If they all say so, the user is asked.
fn leave_out_other_figures<'a>(
    sections: Vec<MappedSection<'a>>,
    batch: &mut Batch,
) -> Result<Vec<MappedSection<'a>>, Refusal> {
    let any_has_games =
        sections.iter().any(|mapped| title_of_other_figures(&mapped.section).is_none());
    let mut kept = Vec::new();
    for mapped in sections {
        let section = mapped.section;
        match title_of_other_figures(&section) {
            Some(title) if any_has_games => {
                let reason = format!("its title, {title}, says that these are no scratch games");
                batch.report_skipped_games(
                    section.place(),
                    section.count_rows_with_scores(),
                    reason,
                );
            }
            Some(title) if !mapped.has_chosen(Role::is_game_data) => {
                let doubt = ColumnDoubt::TitledAsOtherFigures { title: title.into() };
                return Err(mapped.question(doubt));
            }
            _ => kept.push(mapped),
        }
    }
    Ok(kept)
}

fn title_of_other_figures<'a>(section: &TableSection<'a>) -> Option<&'a str> {
    let titles = [section.title(), section.sheet_name()];
    titles.into_iter().flatten().find(|title| is_title_of_other_figures(title))
}

/// In a workbook whose sheets are named after people, each sheet is that bowler's.
fn name_bowlers_after_sheets(sections: &mut [MappedSection], batch: &mut Batch) {
    let nameless: Vec<_> = sections.iter_mut().filter(|mapped| may_be_anybodys(mapped)).collect();
    let sheet_names: HashSet<_> =
        nameless.iter().filter_map(|mapped| mapped.section.sheet_name()).collect();
    if sheet_names.len() < 2 {
        return;
    }
    let are_people = sheet_names.iter().all(|name| could_be_a_bowler(name));
    for mapped in nameless {
        let warning = if are_people && let Some(name) = mapped.section.sheet_name() {
            mapped.map.fixed_values.insert(Role::Bowler, name.into());
            "the sheet's name is taken for the bowler's: if it is not, add --column ignore=sheet"
        } else {
            "all sheets are taken for one bowler's: if each has its own, add --column bowler=sheet"
        };
        batch.warn(mapped.section.place(), warning);
    }
}

/// Sections that name no bowler may each stand under their bowler's name, so the user is asked.
fn check_titles_are_not_bowlers(sections: &[MappedSection]) -> Result<(), Refusal> {
    let mut titled_with_names = Vec::new();
    for mapped in sections {
        if may_be_anybodys(mapped)
            && !mapped.has_choices()
            && let Some(title) = mapped.section.title()
            && could_be_a_bowler(title)
        {
            titled_with_names.push((mapped, title));
        }
    }
    if let Some(&(first, title)) = titled_with_names.first()
        && titled_with_names.iter().any(|&(_, other_title)| other_title != title)
    {
        return Err(first.question(ColumnDoubt::TitlesMayBeBowlers { title: title.into() }));
    }
    Ok(())
}

/// Tells whether no column names a section's bowlers, and its sheet and title have no role yet.
fn may_be_anybodys(mapped: &MappedSection) -> bool {
    !mapped.map.names_bowlers() && mapped.map.fixed_values.is_empty()
}

/// A title such as `April` is likelier to be a month than a bowler.
fn could_be_a_bowler(title: &str) -> bool {
    VOCABULARY.could_be_a_name(title) && VOCABULARY.month_number(&fold_case(title)).is_none()
}
