//! From a file's tables to its games: each header gets a reading, and is read if that is believable.

use super::{
    Batch, Calendar, Doubt, Options, Refusal, Table,
    headers::Role,
    league, no_games, own_csv,
    section::{SAMPLE, Section, first_header, is_score, sections},
    spreadsheet,
    vocabulary::KNOWN,
};
use crate::{
    store::{ColumnChoice, KeptReading},
    text::{Name, fold, listed},
};

/// What a choice calls the names of a workbook's sheets.
const SHEET: &str = "sheet";

pub fn read(tables: &[Table], batch: &mut Batch) -> Result<(), Refusal> {
    let given = batch.options.choices.clone();
    let mut unread = Vec::new();
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        for row in &table.stray_quotes {
            batch.note(format!("row {row}"), "a quote is never closed, and is left out");
        }
        let header = first_header(table, &given);
        if let Some((at, own)) =
            header.and_then(|at| Some((at, own_csv::header(&table.rows[at].cells)?)))
        {
            batch.format = "pindeck CSV";
            own_csv::read(table, at, &own, batch)?;
        } else if header.is_some()
            || tables.len() == 1
                && table.rows.iter().take(SAMPLE).any(|row| row.cells.iter().any(is_score))
        {
            batch.format = "a spreadsheet";
            unread.extend(sections(table, header, &given));
        } else {
            batch.pass_over(table.place(&table.rows[0]), "a sheet without games");
        }
    }
    if batch.format.is_empty() {
        return Err(no_games());
    }
    check_choices(&unread, &given)?;
    let mut headers: Vec<_> = unread.into_iter().map(|section| guess(section, batch)).collect();
    name_the_nameless(&mut headers, batch);
    let sections = believable(headers, batch)?;

    let dates = sections.iter().flat_map(|section| {
        section.rows.iter().map(|row| (section.table.place(row), section.date(row)))
    });
    let calendar = Calendar::settle(dates, batch)?;
    match batch.options.season.clone() {
        Some(season) => league::read(&sections, &calendar, &season, batch),
        None => {
            sections.iter().try_for_each(|section| spreadsheet::read(section, &calendar, batch))
        }
    }
}

fn is_for_the_sheet(choice: &ColumnChoice, section: &Section) -> bool {
    fold(&choice.column) == SHEET && section.named_by(choice).is_empty()
}

fn check_choices(sections: &[Section], given: &[ColumnChoice]) -> Result<(), Refusal> {
    let is_found = |choice| {
        sections.iter().any(|section| {
            !section.named_by(choice).is_empty() || is_for_the_sheet(choice, section)
        })
    };
    match given.iter().find(|choice| !is_found(choice)).zip(sections.first()) {
        Some((choice, first)) => {
            let headers = listed(
                first.header.cells.iter().filter(|cell| !cell.trim().is_empty()).take(20),
                ", ",
            );
            Err(Refusal::Unreadable(format!(
                "no column is headed {:?}: its headers are {headers}",
                choice.column
            )))
        }
        None => Ok(()),
    }
}

/// The parts of one header, read with what has been said of it now or before.
fn guess<'a>(section: Section<'a>, batch: &mut Batch) -> Vec<Section<'a>> {
    let name = KeptReading::name_for(&section.header.cells.iter().collect::<Vec<_>>());
    let Options { choices: given, remembered, .. } = &batch.options;
    let kept = remembered
        .iter()
        .find(|kept| Some(&kept.name) == name.as_ref())
        .map_or(&[][..], |kept| &kept.choices);
    let is_overruled =
        |old: &ColumnChoice| given.iter().any(|new| fold(&new.column) == fold(&old.column));
    let kept: Vec<_> = kept.iter().filter(|old| !is_overruled(old)).cloned().collect();
    let choices = [&kept[..], given].concat();
    if let Some(name) = name
        && !given.is_empty()
    {
        batch.readings.push(KeptReading { name, choices: choices.clone() });
    }
    if !kept.is_empty() {
        batch.note(section.place(), format!("read as you said before: {}", listed(&kept, " ")));
    }
    let for_the_sheet = choices
        .iter()
        .rfind(|choice| is_for_the_sheet(choice, &section))
        .zip(section.table.sheet.as_ref());
    let mut parts = section.clone().guessed(&choices);
    if let Some((choice, sheet)) = for_the_sheet {
        for part in &mut parts {
            part.reading.fix(choice.role.into(), sheet);
        }
    }
    parts
}

/// Gives bowlers to the sections that name none: their teams, or their sheets.
fn name_the_nameless(headers: &mut [Vec<Section>], batch: &mut Batch) {
    let mut nameless: Vec<_> = headers
        .iter_mut()
        .flatten()
        .filter(|part| {
            part.reading.holds_games() && !part.reading.names_bowlers() && !part.rows.is_empty()
        })
        .collect();
    for part in &mut nameless {
        if let Some(team) = part
            .reading
            .get(Role::Team)
            .filter(|&team| !part.reading.is_chosen(team) && part.has_several_a_day(team))
        {
            part.reading.assign([team], Role::Bowler);
            batch.note(
                part.place(),
                format!(
                    "no column names a bowler, so each game is kept under its {}",
                    part.heading(team)
                ),
            );
        }
    }
    nameless.retain(|part| !part.reading.names_bowlers());
    let sheets: Vec<_> = nameless.iter().filter_map(|part| part.table.sheet.as_deref()).collect();
    if sheets.iter().all(|sheet| *sheet == sheets[0]) {
        return;
    }
    let are_names = sheets.iter().all(|sheet| KNOWN.could_be_a_name(sheet) && !is_a_month(sheet));
    for part in nameless.into_iter().filter(|part| !part.reading.has_anything_fixed()) {
        let sheet = part.table.sheet.as_deref().unwrap_or_default();
        if are_names {
            part.reading.fix(Role::Bowler, sheet);
            batch.note(part.place(), "the sheet's name is taken for the bowler's: if it is not, add --column ignore=sheet");
        } else {
            batch.note(part.place(), "no column names a bowler, so all sheets are taken for one bowler's: if each has its own, add --column bowler=sheet");
        }
    }
}

fn is_a_month(sheet: &str) -> bool {
    KNOWN.months.iter().any(|names| names.has(&fold(sheet)))
}

/// The sections whose readings are not in doubt. With none, the first doubt is the refusal.
fn believable<'a>(
    headers: Vec<Vec<Section<'a>>>,
    batch: &mut Batch,
) -> Result<Vec<Section<'a>>, Refusal> {
    let mut sound = Vec::new();
    let mut first_doubt = None;
    for parts in headers {
        let first = &parts[0];
        if first.is_standings() {
            batch.pass_over(first.place(), "its rows are sums of several games");
            continue;
        }
        let mut trial = Batch::new(Options {
            bowler: Some(batch.options.bowler.clone().unwrap_or(Name::unnamed_bowler())),
            ..batch.options.clone()
        });
        for part in &parts {
            spreadsheet::read(
                &Section { rows: &part.rows[..part.rows.len().min(SAMPLE)], ..part.clone() },
                &Calendar::lenient(),
                &mut trial,
            )?;
        }
        batch.preview.add_columns(&parts);
        match Doubt::of(&parts, &trial) {
            None => {
                mention_unused(&parts, batch);
                sound.extend(parts);
            }
            Some(_)
                if !first.rows.iter().any(|row| {
                    row.cells.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
                }) =>
            {
                batch.pass_over(first.place(), "a table without scores")
            }
            Some(doubt) => {
                batch.reject(first.place(), format!("{}. {}", doubt.reason, doubt.advice()));
                first_doubt = first_doubt.or(Some(doubt));
            }
        }
    }
    match first_doubt {
        Some(doubt) if sound.is_empty() => Err(Refusal::Doubt(doubt.into())),
        _ => Ok(sound),
    }
}

fn mention_unused(parts: &[Section], batch: &mut Batch) {
    const NAMED: usize = 8;
    let is_kept = |role: &Role| match role {
        Role::Week | Role::Entering | Role::Average => batch.options.season.is_some(),
        other => !matches!(
            other,
            Role::Ignore
                | Role::Unknown
                | Role::Handicap
                | Role::WithHandicap
                | Role::GamesBowled
                | Role::RunningTotal(_)
        ),
    };
    let is_unused = |&column: &usize| {
        !parts[0].heading(column).is_empty()
            && !parts.iter().any(|part| part.reading.roles().get(column).is_some_and(is_kept))
    };
    let unused: Vec<_> = (0..parts[0].header.cells.len())
        .filter(is_unused)
        .map(|column| parts[0].heading(column))
        .collect();
    if !unused.is_empty() {
        let more = (unused.len() > NAMED).then(|| format!(" and {} more", unused.len() - NAMED));
        batch.mention(
            parts[0].place(),
            format!(
                "columns not used: {}{}",
                listed(unused.iter().take(NAMED), ", "),
                more.unwrap_or_default()
            ),
        );
    }
}
