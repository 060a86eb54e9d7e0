//! A file as it would be read: the top of its table, each column's role, and the first games.

use super::columns::mapping::Mapping;
use crate::{
    present::Table,
    series::Series,
    text::{clip, or_dash, printable},
};

const GAMES: usize = 40;
const ROWS: usize = 8;
const WIDEST: usize = 18;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    pub columns: Vec<PreviewColumn>,
    pub games: Table,
}

#[derive(Clone, Debug)]
pub struct PreviewColumn {
    pub number: String,
    /// What a choice calls it.
    pub name: String,
    /// In words. `None` if it is not used.
    pub role: Option<String>,
    /// Its header, if the table has one, and then its first cells.
    pub cells: Vec<String>,
}

impl Preview {
    pub(super) fn of(mapping: &Mapping) -> Preview {
        let section = &mapping.section;
        let header = section.has_header().then_some(section.header);
        let rows: Vec<_> = header.into_iter().chain(section.rows).take(ROWS).collect();
        let column = |at: usize| PreviewColumn {
            number: section.number_of(at),
            name: section.name_of(at),
            role: mapping
                .map
                .roles()
                .get(at)
                .filter(|role| role.is_used())
                .map(ToString::to_string),
            cells: rows
                .iter()
                .map(|row| clip(&printable(row.cell(Some(at))), WIDEST).into())
                .collect(),
        };
        Preview { columns: (0..section.width()).map(column).collect(), games: Table::default() }
    }

    pub(in crate::import) fn list_games<'a>(
        &mut self,
        all_series: impl Iterator<Item = &'a Series>,
    ) {
        let games = all_series.flat_map(|series| {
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

impl PreviewColumn {
    pub fn width(&self) -> usize {
        self.cells
            .iter()
            .chain([&self.number])
            .map(|cell| crate::text::width(cell))
            .max()
            .unwrap_or(0)
    }
}
