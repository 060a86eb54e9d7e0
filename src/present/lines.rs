//! The tables of the line book and the spare book.

use super::Table;
use crate::{
    series::{Side, SpareBook, SpareKey},
    stats::LineNight,
    text::{join, or_blank, or_dash},
};

/// Makes a row for each night, with where it began and ended on each lane.
pub fn nights_table(nights: &[LineNight]) -> Table {
    let mut table = Table::of(nights)
        .text_column("Date", |night| or_dash(night.date))
        .text_column("Lanes", |night| or_blank(night.lanes))
        .only_if(nights.iter().any(|night| night.lanes.is_some()));
    for (heading, side) in
        [("Left lane", Some(Side::Left)), ("Right lane", Some(Side::Right)), ("Line", None)]
    {
        let is_used = nights.iter().flat_map(|night| &night.moves).any(|lane| lane.side == side);
        table = table.text_column(heading, |night| began_and_ended(night, side)).only_if(is_used);
    }
    table
        .text_column("Scores", |night| join(&night.scores, " "))
        .text_column("Ball", |night| join(&night.balls, ", "))
        .only_if(nights.iter().any(|night| !night.balls.is_empty()))
        .build()
}

/// Writes `20/10 → 22/11`, or only `20/10` for a lane on which the bowler never moved.
fn began_and_ended(night: &LineNight, side: Option<Side>) -> String {
    let Some(lane) = night.moves.iter().find(|lane| lane.side == side) else {
        return String::new();
    };
    match &lane.stays[..] {
        [first, .., last] => format!("{} → {}", first.boards, last.boards),
        _ => or_blank(lane.began()),
    }
}

/// Makes a row for each line of a spare book: the columns from left to right, and then the leaves.
pub fn spare_book_table(book: &SpareBook) -> Table {
    let lines: Vec<_> = book.lines.iter().collect();
    Table::of(&lines)
        .text_column("Spare", |(key, _)| match key {
            SpareKey::Column(column) => {
                format!("{} in front", join(column.pins().iter().map(|pin| pin.number()), " or "))
            }
            SpareKey::Leave(leave) => format!("The {leave}"),
        })
        .text_column("Line", |(_, line)| line.boards)
        .text_column("Ball", |(_, line)| or_blank(line.ball.as_ref()))
        .only_if(book.lines.values().any(|line| line.ball.is_some()))
        .build()
}
