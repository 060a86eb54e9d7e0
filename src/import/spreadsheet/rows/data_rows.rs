//! Going through a section's rows: reading their dates, and passing over those that have no games.

use super::{
    fill_down::FillDown,
    games::{last_running_total, read_games},
    record::Record,
};
use crate::{
    import::{
        Batch, Refusal,
        date_reader::{DateReader, WrittenDate},
        dates::is_date,
        spreadsheet::{
            columns::{mapping::MappedSection, role::Role},
            labels::{LabelKind, label_kind},
            vocabulary::{VOCABULARY, split_words},
        },
    },
    rules::Ball,
    series::Play,
    text::fold_for_search,
};

/// Returns a reader that fits the dates in all of a file's sections.
pub fn date_reader_for(
    sections: &[MappedSection],
    batch: &mut Batch,
) -> Result<DateReader, Refusal> {
    let records = sections.iter().flat_map(|MappedSection { section, map, .. }| {
        section.rows.iter().map(move |row| Record::new(section, row, map))
    });
    let dates =
        records.map(|record| WrittenDate { place: record.place(), text: record.date_text() });
    DateReader::infer_and_warn(dates, batch)
}

/// Returns the rows that may have games, with what is written once for several of them filled in.
/// The other rows are reported.
pub fn data_records<'a>(mapped: &'a MappedSection, batch: &mut Batch) -> Vec<Record<'a>> {
    let mut records = Vec::<Record>::new();
    for row in mapped.section.rows {
        let record = Record::new(&mapped.section, row, &mapped.map);
        if is_summary(&record) {
            batch.report_non_game(record.place(), "a summary row");
        } else if numbers_the_throws(&record) {
            batch.report_non_game(record.place(), "part of the header");
        } else if records.last().is_some_and(|above| has_running_totals_of(&record, above)) {
            batch.report_non_game(record.place(), "the running totals of the row above");
        } else {
            records.push(record);
        }
    }
    let rows: Vec<_> = records.iter().map(|record| record.row).collect();
    let mut fill_down = FillDown::new(mapped.section, &rows, &mapped.map);
    for record in &mut records {
        fill_down.fill(record);
    }
    records
}

/// Tells whether a label such as `Total` or `Average` shows that a row sums up others.
fn is_summary(record: &Record) -> bool {
    let has_label_for_bowler = label_kind(record.written_cell(Role::Bowler)) == LabelKind::Summary
        && record.written_cell(Role::Surname).is_empty();
    let has_label_for_number = [Role::Date, Role::GameNumber, Role::Week]
        .into_iter()
        .any(|role| label_kind(record.written_cell(role)) != LabelKind::Ordinary);
    let has_sum_for_name = [Role::Event, Role::Centre, Role::Team]
        .into_iter()
        .any(|role| VOCABULARY.sums.has(&fold_for_search(record.written_cell(role))));
    has_label_for_bowler || has_label_for_number || has_sum_for_name || starts_with_a_label(record)
}

/// Tells whether a row without a date starts with a summary's label, where no name belongs.
fn starts_with_a_label(record: &Record) -> bool {
    let first_filled = record.row.cells.iter().position(|cell| !cell.trim().is_empty());
    let Some(column) = first_filled else { return false };
    let is_a_name = [Role::Bowler, Role::Surname, Role::Team]
        .into_iter()
        .any(|role| record.map.column(role) == Some(column));
    !is_a_name
        && label_kind(record.row.cell(column)) != LabelKind::Ordinary
        && !is_date(&record.date_text())
}

/// Tells whether a row is a second line of header, with `1` and `2` under each frame's number.
fn numbers_the_throws(record: &Record) -> bool {
    if !record.map.has_all_throws() {
        return false;
    }
    record.map.first_columns().all(|(role, column)| match role {
        Role::Throw(place) => {
            split_words(record.cell_in_column(column)).contains(&ball_digit(place.ball))
        }
        _ => true,
    })
}

fn ball_digit(ball: Ball) -> &'static str {
    match ball {
        Ball::First => "1",
        Ball::Second => "2",
        Ball::Third => "3",
    }
}

/// Tells whether a row has the running totals of the game `above`, as a paper sheet does.
fn has_running_totals_of(record: &Record, above: &Record) -> bool {
    let Some(total) = last_running_total(record) else { return false };
    let Ok(games_above) = read_games(above) else { return false };
    let [only_game] = games_above.plays[..] else { return false };
    matches!(only_game.play, Play::Bowled(game) if game.score() == total.get())
}
