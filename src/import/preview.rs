//! A file as it would be read: each column's role, and the first games.

use super::{Batch, headers::Role, section::Section};
use crate::{
    present::Table,
    text::{clip, listed, or_dash, printable},
};

const GAMES: usize = 40;
const CELLS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// Each row starts with the name that a choice would call the column by.
    pub columns: Table,
    pub games: Table,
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
        let role = |column: usize| {
            let mut used = parts
                .iter()
                .filter_map(|part| Some((part, *part.reading.roles().get(column)?)))
                .filter(|(_, role)| *role != Role::Ignore);
            used.next().map_or(Role::Ignore, |(part, role)| {
                let is_own = role == Role::Score(None)
                    && part.reading.get(Role::Bowler).is_none()
                    && parts.len() > 1;
                if is_own { Role::OwnScores } else { role }
            })
        };
        let cells = |column: usize| section.sample(column).take(CELLS);
        let all: Vec<_> = (0..section.reading.roles().len()).collect();
        let mut table = Table::of(&all)
            .words("Column", |&at| printable(&section.column_name(at)).into_owned())
            .words("Read as", |&at| role(at))
            .words("First cells", |&at| {
                listed(cells(at).map(|cell| clip(&printable(cell), 16).into_owned()), ", ")
            })
            .build();
        table.rows.retain(|new| self.columns.rows.iter().all(|old| old[0] != new[0]));
        self.columns.rows.append(&mut table.rows);
        self.columns.columns = table.columns;
    }

    pub(super) fn list_games(&mut self, batch: &Batch) {
        let games = batch.series.iter().flat_map(|series| {
            series.seats().filter(|&seat| series.has_score(seat)).map(move |seat| (series, seat))
        });
        self.games = Table::of(&games.take(GAMES).collect::<Vec<_>>())
            .words("Date", |(series, _)| or_dash(series.date))
            .words("Bowler", |&(series, seat)| series.bowler(seat))
            .figures("Game", |(_, seat)| seat.game.number())
            .figures("Score", |&(series, seat)| series.totals(seat).scratch)
            .build();
    }
}
