//! A file as it would be read: each column's role, and the first games.

use super::{Batch, headers::Role, section::Section};
use crate::text::{TextTable, clip, listed, or_dash, printable};

const GAMES: usize = 40;
const CELLS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// Each row starts with the name that a choice would call the column by.
    pub columns: TextTable,
    pub games: TextTable,
}

impl Preview {
    pub(super) fn of(parts: &[Section], batch: &Batch) -> Preview {
        let mut preview = Preview::default();
        preview.add_columns(parts);
        preview.list_games(batch);
        preview
    }

    /// Those of one header that are not there already.
    pub(super) fn add_columns(&mut self, parts: &[Section]) {
        let Some(section) = parts.first() else { return };
        if self.columns.rows.len() >= crate::limits::COLUMNS.most {
            return;
        }
        let row = |column: usize| {
            let mut used = parts
                .iter()
                .filter_map(|part| Some((part, *part.reading.roles().get(column)?)))
                .filter(|(_, role)| *role != Role::Ignore);
            let role = used.next().map_or(Role::Ignore, |(part, role)| {
                let is_own = role == Role::Score(None)
                    && part.reading.get(Role::Bowler).is_none()
                    && parts.len() > 1;
                if is_own { Role::OwnScores } else { role }
            });
            let cells = section
                .sample(column)
                .take(CELLS)
                .map(|cell| clip(&printable(cell), 16).into_owned());
            vec![
                printable(&section.column_name(column)).into(),
                role.to_string(),
                listed(cells, ", "),
            ]
        };
        let mut rows = std::mem::take(&mut self.columns.rows);
        let new: Vec<_> = (0..section.reading.roles().len())
            .map(row)
            .filter(|new| rows.iter().all(|old| old[0] != new[0]))
            .collect();
        rows.extend(new);
        self.columns = TextTable::new(&["Column", "Read as", "First cells"], &[]).with_rows(rows);
    }

    pub(super) fn list_games(&mut self, batch: &Batch) {
        let games = batch.series.iter().flat_map(|series| {
            series.seats().filter(|&seat| series.has_score(seat)).map(move |seat| (series, seat))
        });
        let rows = games.take(GAMES).map(|(series, seat)| {
            [
                or_dash(series.date),
                series.bowler(seat).to_string(),
                seat.game.to_string(),
                series.totals(seat).scratch.to_string(),
            ]
        });
        self.games = TextTable::new(&["Date", "Bowler"], &["Game", "Score"]).with_rows(rows);
    }
}
