//! The games in one section, and how many of its rows could be read.

use super::{
    doubtful_bowlers::{self, NamedRow},
    row_reader::{BowlerRow, RowReader},
};
use crate::{
    import::{
        Batch, Refusal,
        batch::FoundGame,
        date_reader::DateReader,
        fault::ReadFault,
        spreadsheet::{
            columns::mapping::MappedSection,
            rows::{
                data_rows::data_records, games::count_games, record::Record, repeats::EarlierRows,
            },
        },
    },
    limits,
};

/// What a section gives.
#[derive(Default)]
pub struct SectionGames {
    /// There is a list of games for each bowler that a row has, and so nearly always just one.
    pub game_lists: Vec<Vec<FoundGame>>,
    pub rows_with_games: usize,
    pub unreadable_rows: usize,
    pub first_unreadable_row: Option<UnreadableRow>,
    /// The rows again, in the form in which their bowlers' names are judged.
    named_rows: Vec<NamedRow>,
}

/// A row that cannot be read, and why.
pub struct UnreadableRow {
    pub place: String,
    pub fault: ReadFault,
}

/// Reads a section's games, and reports whatever is left out. They are not yet added to the batch.
pub fn read_section<'a>(
    mapped: &'a MappedSection,
    date_reader: &DateReader,
    earlier_rows: &mut EarlierRows<'a>,
    batch: &mut Batch,
) -> Result<SectionGames, Refusal> {
    let records = data_records(mapped, batch);
    let bowler_maps = mapped.bowler_maps();
    let mut reader = RowReader::new(mapped, &records, date_reader, batch);
    let mut section_games = SectionGames::default();
    section_games.game_lists.resize_with(bowler_maps.len(), Vec::new);

    for record in &records {
        // A row is taken whole or not at all.
        let bowler_rows: Result<Vec<_>, _> =
            bowler_maps.iter().map(|map| reader.read(&record.with_map(map))).collect();
        match bowler_rows {
            Ok(bowler_rows) => {
                let is_repeated = are_dated_and_numbered(&bowler_rows)
                    && earlier_rows.report_if_repeated(&mapped.section, record, batch);
                if !is_repeated {
                    section_games.add_row(record, bowler_rows, batch)?;
                }
            }
            Err(fault) => section_games.skip_row(record, fault, batch),
        }
    }
    let named_rows = std::mem::take(&mut section_games.named_rows);
    if mapped.map.names_bowlers() {
        doubtful_bowlers::report(&named_rows, batch);
    }
    Ok(section_games)
}

/// Tells whether a row has games, and every one of them has a date and a game number.
fn are_dated_and_numbered(bowler_rows: &[BowlerRow]) -> bool {
    let mut games = bowler_rows.iter().flat_map(|row| &row.games).peekable();
    games.peek().is_some() && games.all(|game| game.date.is_some() && game.number.is_some())
}

impl SectionGames {
    fn add_row(
        &mut self,
        record: &Record,
        bowler_rows: Vec<BowlerRow>,
        batch: &mut Batch,
    ) -> Result<(), Refusal> {
        let mut game_count = 0;
        for (list, row) in self.game_lists.iter_mut().zip(bowler_rows) {
            game_count += row.games.len() + row.left_out.len();
            for game in &row.games {
                batch.check_text_limits(game)?;
            }
            self.named_rows.extend(NamedRow::new(record, &row.games));
            list.extend(row.games);
            for fault in row.left_out {
                batch.report_skipped_games(record.place(), 1, fault);
            }
            for warning in row.warnings {
                batch.warn(record.place(), warning);
            }
        }
        if game_count == 0 {
            batch.report_non_game(record.place(), "no game was bowled");
        } else {
            self.rows_with_games += 1;
        }
        limits::IMPORTED_GAMES.check(self.game_lists.iter().map(Vec::len).sum())?;
        Ok(())
    }

    fn skip_row(&mut self, record: &Record, fault: ReadFault, batch: &mut Batch) {
        batch.report_skipped_games(record.place(), count_games(record), &fault);
        self.unreadable_rows += 1;
        if self.first_unreadable_row.is_none() {
            self.first_unreadable_row = Some(UnreadableRow { place: record.place(), fault });
        }
    }
}
