//! The tables of statistics.

use super::{Cell, Table};
use crate::{
    rules::LeaveKind,
    series::{Hand, Series},
    stats::{Aspect, Comparison, Counts, Figures, LeaveRow, Scored, college},
    text::listed,
};

/// A row for each leave, beside the college rate for a bowler of this hand.
pub fn leaves_table(leaves: &[LeaveRow], hand: Hand) -> Table {
    Table::of(leaves)
        .words("Leave", |leave| leave.pins)
        .figures("Left", |leave| leave.left)
        .figures("Made ", |leave| leave.rate.starred())
        .figures("Lost/game", |leave| Cell::Decimal(leave.lost_a_game, 2))
        .figures("College ", |leave| college(hand.as_right_hander(leave.pins)).1.starred())
        .figures("Likely", |leave| leave.rate.range_in_words())
        .figures("Kind", |leave| leave.kind.to_string())
        .build()
}

pub fn misses_table(counts: &Counts) -> Table {
    let a_game = |times: u32| Cell::Decimal(counts.per_game(times.into()).unwrap_or(0.0), 1);
    Table::of(&counts.misses())
        .words("Leave", |(kind, _)| kind)
        .figures("Made ", |(_, attempts)| attempts.rate.starred())
        .figures("Missed/game", |(_, attempts)| a_game(attempts.rate.chances - attempts.rate.made))
        .figures("Pins lost/game", |&(_, attempts)| Cell::Decimal(counts.lost_a_game(attempts), 1))
        .build()
}

/// Each score with its date, and with its bowler if they are not all one person's.
pub fn scores_table(scores: &[Scored], library: &[&Series], names_the_game: bool) -> Table {
    let bowler = |&Scored { series, seat, .. }: &Scored| library[series].bowler(seat);
    let is_mixed = scores.windows(2).any(|two| !bowler(&two[0]).is(bowler(&two[1])));
    let whereabouts = |scored: &Scored| {
        let details = &library[scored.series].details;
        let place = details.event.as_ref().or(details.centre.as_ref());
        listed(is_mixed.then(|| bowler(scored)).into_iter().chain(place), ", ")
    };
    Table::of(scores)
        .words("Pins", |scored| format!("{:>3}", scored.pins))
        .words("Date", |scored| library[scored.series].day())
        .words("Where", whereabouts)
        .figures("Game", |scored| format!("game {}", scored.seat.game))
        .only_if(names_the_game)
        .build()
}

/// A row for each group, in the order of these indices.
pub fn comparison_table(Comparison { grouping, groups }: &Comparison, order: &[usize]) -> Table {
    let mut table =
        Table::of(order).words(&format!("{grouping:?}"), |&at| grouping.label(&groups[at]));
    for &aspect in &Comparison::aspects(*grouping)[1..] {
        table = table.figures(&format!("{aspect:?}"), |&at| figure(aspect, &groups[at].figures));
    }
    table.build()
}

fn figure(aspect: Aspect, figures: &Figures) -> Cell {
    match aspect {
        Aspect::Margin => aspect.value(figures).map(|margin| format!("±{margin:.0}")).into(),
        Aspect::Strikes | Aspect::Spares | Aspect::Fill | Aspect::Doubles => {
            aspect.rate(figures).into()
        }
        Aspect::Tenth => aspect.value(figures).map(|mean| Cell::Decimal(mean, 1)).into(),
        Aspect::Costliest => {
            let costs = |row: &&LeaveRow| row.kind == LeaveKind::Makeable && row.lost_a_game > 0.0;
            figures.leaves().first().filter(costs).map(|row| row.pins.to_string()).into()
        }
        _ => aspect.value(figures).map(|value| Cell::Whole(value.floor() as i64)).into(),
    }
}
