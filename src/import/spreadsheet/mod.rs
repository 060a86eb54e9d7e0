//! Spreadsheets, from a file's tables to its games or to a question.
//!
//! `table` and `workbook` give rows of cells, which `section` splits at their headers. `columns`
//! works out what each column holds, and `rows` reads one row. `section_games` reads a bowler's
//! spreadsheet, and `season_scores`, `schedule` and `exported_csv` read the other kinds.

pub(super) mod columns;
mod doubtful_bowlers;
mod exported_csv;
pub(super) mod preview;
pub(super) mod question;
pub(super) mod rows;
pub(super) mod schedule;
pub(super) mod season_scores;
pub(super) mod section;
mod section_games;
pub(super) mod table;
pub(super) mod vocabulary;
pub(super) mod workbook;

use std::collections::HashSet;

use self::{
    columns::{frame_rows::has_a_row_for_each_frame_or_throw, headers::Role, mapping::Mapping},
    preview::Preview,
    question::{Question, Seen, Unsure, unbelievable},
    rows::{labels::titles_other_figures, record::Record, repeats::EarlierRows},
    section::{Section, sections},
    table::Table,
    vocabulary::KNOWN,
};
use crate::{
    import::{Batch, Calendar, Refusal, refusal::ROW_FOR_EACH_FRAME},
    store::{ColumnChoice, ColumnRole, KeptReading},
    text::{fold, listed},
};

/// What a choice calls the names of a workbook's sheets.
const SHEET: &str = "sheet";
/// What it calls the line above each table's header.
const TITLE: &str = "title";

pub fn read(tables: &[Table], batch: &mut Batch) -> Result<(), Refusal> {
    let mut found = Vec::new();
    for table in tables {
        let sections = sections(table, &batch.options.choices);
        if sections.iter().any(|section| exported_csv::header(&section.header.cells).is_some()) {
            exported_csv::read(table, batch)?;
        } else {
            found.extend(sections);
        }
    }
    let mut mappings = without_other_figures(with_games(found, batch)?, batch)?;
    name_by_sheets(&mut mappings, batch);
    check_titles(&mappings)?;
    let Some(first) = mappings.first() else { return Ok(()) };
    batch.format = "a spreadsheet";
    batch.preview = Preview::of(first);
    for mapping in &mappings {
        mapping.unsure().map_or(Ok(()), |unsure| Err(ask(mapping, unsure)))?;
    }
    let calendar = calendar(&mappings, batch)?;
    if let Some(season) = batch.options.season.clone() {
        season_scores::read(&mappings, &calendar, &season, batch)?;
        if !batch.series.is_empty() {
            batch.readings.extend(mappings.into_iter().filter_map(|mapping| mapping.answer));
        }
        return Ok(());
    }

    let (mut games, mut seen) = (Vec::new(), Seen::default());
    let mut earlier_rows = EarlierRows::default();
    let mut first_nameless_place = None;
    for mapping in &mappings {
        let read = section_games::read(mapping, &calendar, &mut earlier_rows, batch)?;
        let count_before = games.len();
        unbelievable(mapping, &read).map_or(Ok(()), |unsure| Err(ask(mapping, unsure)))?;
        let has_company = mappings.len() > 1 || read.games.len() > 1;
        for part in read.games {
            if !has_company || !seen.repeats(&part) {
                games.extend(part);
            } else if mapping.has_chosen(Role::is_of_a_game) {
                batch.skip(
                    mapping.section.place(),
                    part.len(),
                    "these games stand twice in the file",
                );
            } else {
                return Err(ask(mapping, Unsure::Repeated));
            }
        }
        let new_games = &games[count_before..];
        if !new_games.is_empty() {
            batch.readings.extend(mapping.answer.clone());
        }
        if !new_games.is_empty() && !mapping.map.names_bowlers() {
            // A Baker game goes under its team's name instead.
            let importer = batch.default_bowler()?;
            if new_games.iter().any(|game| game.bowler.is(&importer)) {
                first_nameless_place.get_or_insert(mapping.section.place());
            }
        }
        mention_unused(mapping, batch);
    }
    if let Some(place) = first_nameless_place
        && batch.options.bowler.is_none()
    {
        let owner = batch.default_bowler()?;
        batch.note(
            place,
            format!(
                "the file names nobody, so its games are {owner}'s; --bowler names someone else"
            ),
        );
    }
    games.into_iter().try_for_each(|game| batch.add(game))
}

pub fn calendar(mappings: &[Mapping], batch: &mut Batch) -> Result<Calendar, Refusal> {
    let records = mappings.iter().flat_map(|Mapping { section, map, .. }| {
        section.rows.iter().map(move |row| Record::new(section, row, map))
    });
    Calendar::settle(records.map(|record| (record.place(), record.date())), batch)
}

fn ask(mapping: &Mapping, unsure: Unsure) -> Refusal {
    let question =
        Question { place: mapping.section.place(), unsure, preview: Preview::of(mapping) };
    Refusal::Question(question.into())
}

/// Leaves out the tables whose title or sheet says that they have averages, or handicap in them.
fn without_other_figures<'a>(
    mappings: Vec<Mapping<'a>>,
    batch: &mut Batch,
) -> Result<Vec<Mapping<'a>>, Refusal> {
    let title = |mapping: &Mapping<'a>| {
        let titles = [mapping.section.title(), mapping.section.table.sheet.as_deref()];
        titles.into_iter().flatten().find(|title| titles_other_figures(title))
    };
    let has_games = mappings.iter().any(|mapping| title(mapping).is_none());
    let mut kept = Vec::new();
    for mapping in mappings {
        match title(&mapping) {
            Some(title) if has_games => {
                let why = format!("its title, {title}, says that these are no scratch games");
                batch.skip(mapping.section.place(), mapping.section.rows_with_scores(), why)
            }
            Some(title) if !mapping.has_chosen(Role::is_of_a_game) => {
                return Err(ask(&mapping, Unsure::Titled(title.into())));
            }
            _ => kept.push(mapping),
        }
    }
    Ok(kept)
}

/// Tables that name no bowler may each stand under their bowler's name.
fn check_titles(mappings: &[Mapping]) -> Result<(), Refusal> {
    let is_unexplained = |mapping: &&Mapping| {
        !mapping.map.names_bowlers()
            && mapping.map.fixed.is_empty()
            && !mapping.has_chosen(|_| true)
    };
    let titled = mappings
        .iter()
        .filter(is_unexplained)
        .filter_map(|mapping| Some((mapping, mapping.section.title()?)));
    let mut named = titled.filter(|(_, title)| is_a_name(title));
    match named.next() {
        Some((first, title)) if named.any(|(_, other)| other != title) => {
            Err(ask(first, Unsure::TitlesMayBeBowlers(title.into())))
        }
        _ => Ok(()),
    }
}

fn is_a_name(title: &str) -> bool {
    KNOWN.could_be_a_name(title) && !KNOWN.months.iter().any(|names| names.has_start(&fold(title)))
}

/// Whether it is for the sheet's name or the title, which hold for every row.
fn is_for_the_table(choice: &ColumnChoice, section: &Section) -> bool {
    [SHEET, TITLE].contains(&&*fold(&choice.column)) && section.named(&choice.column).is_empty()
}

fn has_column(section: &Section, choice: &ColumnChoice) -> bool {
    !section.named(&choice.column).is_empty() || is_for_the_table(choice, section)
}

/// The maps of the sections that are to be read or asked about.
fn with_games<'a>(
    mut found: Vec<Section<'a>>,
    batch: &mut Batch,
) -> Result<Vec<Mapping<'a>>, Refusal> {
    // Above a header, a row or two of anything is a title.
    if found.iter().any(Section::has_header) {
        found.retain(|section| section.has_header() || section.rows_with_scores() > 1);
    }
    let given = batch.options.choices.clone();
    check_choices(&found, &given)?;
    let (mut mappings, mut others) = (Vec::new(), Vec::new());
    let mut unreadable_places = Vec::new();
    for section in found {
        let is_wanted = given.iter().all(|choice| has_column(&section, choice));
        let mapping = mapped(section, if is_wanted { &given } else { &[] }, batch);
        if has_a_row_for_each_frame_or_throw(&mapping) {
            unreadable_places.push(section.place());
        } else if is_wanted && (mapping.map.holds_games() || !given.is_empty()) {
            mappings.push(mapping);
        } else {
            others.push(mapping);
        }
    }
    let has_another_to_ask_about = given.is_empty()
        && others
            .iter()
            .any(|other| other.section.has_header() && other.section.rows_with_scores() > 0);
    if mappings.is_empty()
        && !has_another_to_ask_about
        && let Some(place) = unreadable_places.first()
    {
        return Err(Refusal::RowForEachFrame(place.clone()));
    }
    for place in unreadable_places {
        batch.skip(place, 1, ROW_FOR_EACH_FRAME);
    }
    if mappings.is_empty() {
        let most = others.into_iter().rev().max_by_key(|other| other.section.rows_with_scores());
        let has_numbers = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
        let is_a_table = |other: &Mapping| {
            other
                .section
                .rows
                .iter()
                .any(|row| row.cells.len() > 1 && row.cells.iter().any(has_numbers))
                || other.section.rows_with_scores() > 0
        };
        return Ok(Vec::from_iter(most.filter(is_a_table)));
    }
    for Mapping { section, map, .. } in others {
        match section.rows_with_scores() {
            0 => batch.pass_over(section.place(), "a table without scores"),
            _ if !given.is_empty() && !map.holds_games() => {
                batch.note(section.place(), "not read, as it lacks the columns that you named")
            }
            rows => {
                let advice =
                    "this table was not read: if it has games, name its own columns with --column";
                batch.skip(section.place(), rows, advice)
            }
        }
    }
    Ok(mappings)
}

fn check_choices(sections: &[Section], given: &[ColumnChoice]) -> Result<(), Refusal> {
    let Some(first) = sections.first() else { return Ok(()) };
    let mut fitting: Vec<_> = sections.iter().collect();
    for choice in given {
        fitting.retain(|section| has_column(section, choice));
        if fitting.is_empty() {
            let headers = first.header.cells.iter().filter(|cell| !cell.trim().is_empty());
            let headers = listed(headers.take(20), ", ");
            return Err(Refusal::NoSuchColumn { column: choice.column.clone(), headers });
        }
    }
    // A number means nothing in another table's columns.
    for choice in given {
        let heading = |section: &&Section| {
            Some(fold(section.heading(*section.named(&choice.column).first()?)))
        };
        if fitting.iter().map(heading).collect::<HashSet<_>>().len() > 1 {
            return Err(Refusal::WhichTable(choice.column.clone()));
        }
    }
    Ok(())
}

/// Whether a later answer takes the place of an earlier one.
fn replaces(new: &ColumnChoice, old: &ColumnChoice, section: &Section) -> bool {
    let is_of_a_game = |choice: &ColumnChoice| Role::from(choice.role).is_of_a_game();
    section.named(&new.column) == section.named(&old.column)
        || new.role == old.role && new.role != ColumnRole::Ignore
        || is_of_a_game(new) && is_of_a_game(old)
}

/// A section's map, by what has been said of it now or before.
fn mapped<'a>(section: Section<'a>, given: &[ColumnChoice], batch: &mut Batch) -> Mapping<'a> {
    let name = KeptReading::name_for(&section.header.cells.iter().collect::<Vec<_>>());
    let kept = batch.options.remembered.iter().find(|kept| Some(&kept.name) == name.as_ref());
    let mut choices = kept.map_or(Vec::new(), |kept| kept.choices.clone());
    choices.retain(|old| !given.iter().any(|new| replaces(new, old, &section)));
    if !choices.is_empty() {
        batch.note(section.place(), format!("read as you said before: {}", listed(&choices, " ")));
    }
    choices.extend_from_slice(given);
    let mut mapping = Mapping::new(section, &choices);
    for choice in choices.iter().filter(|choice| is_for_the_table(choice, &section)) {
        let text = if fold(&choice.column) == SHEET {
            section.table.sheet.as_deref()
        } else {
            section.title()
        };
        mapping.map.fixed.extend(text.map(|text| (choice.role.into(), text.into())));
    }
    if !given.is_empty() {
        mapping.answer = name.map(|name| KeptReading { name, choices });
    }
    mapping
}

/// In a workbook whose sheets are named after people, each sheet is that bowler's.
fn name_by_sheets(mappings: &mut [Mapping], batch: &mut Batch) {
    let is_nameless =
        |mapping: &&mut Mapping| !mapping.map.names_bowlers() && mapping.map.fixed.is_empty();
    let nameless: Vec<_> = mappings.iter_mut().filter(is_nameless).collect();
    let sheets: HashSet<_> =
        nameless.iter().flat_map(|mapping| &mapping.section.table.sheet).collect();
    let are_names = sheets.iter().all(|sheet| is_a_name(sheet));
    for mapping in nameless.into_iter().filter(|_| sheets.len() > 1) {
        let sheet = mapping.section.table.sheet.clone().filter(|_| are_names);
        let note = match sheet {
            Some(_) => {
                "the sheet's name is taken for the bowler's: if it is not, add --column ignore=sheet"
            }
            None => {
                "all sheets are taken for one bowler's: if each has its mapping, add --column bowler=sheet"
            }
        };
        mapping.map.fixed.extend(sheet.map(|sheet| (Role::Bowler, sheet)));
        batch.note(mapping.section.place(), note);
    }
}

fn mention_unused(Mapping { section, map, .. }: &Mapping, batch: &mut Batch) {
    const NAMED: usize = 8;
    use Role::*;
    let is_unused = |role: Role| {
        !role.is_used()
            || matches!(role, Handicap | Week | Entering | Average | Group | Opponent | Points)
    };
    let headings = map.columns(is_unused).into_iter().map(|column| section.heading(column));
    let unused: Vec<_> = headings.filter(|heading| !heading.is_empty()).collect();
    if !unused.is_empty() {
        let more = if unused.len() > NAMED { ", …" } else { "" };
        let names = listed(unused.iter().take(NAMED), ", ");
        batch.mention(section.place(), format!("columns not used: {names}{more}"));
    }
}
