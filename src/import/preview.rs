//! A file as it would be read: the top of its table, each column's role, and the first games.

use crate::{
    present::Table,
    series::Series,
    text::{display_width, or_dash},
};

const GAMES_SHOWN: usize = 40;

/// What the user is shown of a file before it is imported.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// This is empty unless the file is a spreadsheet.
    pub columns: Vec<PreviewColumn>,
    pub games: Table,
}

/// The top of one column of a spreadsheet.
#[derive(Clone, Debug)]
pub struct PreviewColumn {
    /// Its number, as `--column` takes it.
    pub number: String,
    /// What `--column` calls it: its header, or else its number.
    pub name: String,
    /// The name of its role, or `None` if it is not used.
    pub role: Option<String>,
    /// Its header, if the table has one, and then its first cells.
    pub cells: Vec<String>,
}

impl Preview {
    /// Fills the table of games with the first ones of these series.
    pub(super) fn list_games<'a>(&mut self, all_series: impl Iterator<Item = &'a Series>) {
        let games = all_series.flat_map(|series| {
            series.seats().filter(|&seat| series.has_score(seat)).map(move |seat| (series, seat))
        });
        let first_games: Vec<_> = games.take(GAMES_SHOWN).collect();
        self.games = Table::of(&first_games)
            .text_column("Date", |(series, _)| or_dash(series.date()))
            .text_column("Bowler", |&(series, seat)| series.bowler(seat))
            .figure_column("Game", |(_, seat)| seat.game.number())
            .figure_column("Score", |&(series, seat)| series.totals(seat).scratch)
            .build();
    }
}

impl PreviewColumn {
    /// Returns how wide it has to be on the screen to show its number and its cells.
    pub fn width(&self) -> usize {
        let texts = self.cells.iter().chain([&self.number]);
        texts.map(|text| display_width(text)).max().unwrap_or(0)
    }
}
