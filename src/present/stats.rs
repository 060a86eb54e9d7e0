//! The tables of statistics.

use super::{Cell, Table};
use crate::{
    coach::{Candidate, Gains},
    series::{Hand, Series},
    stats::{
        Aspect, Comparison, Counts, FEW_GAMES, Figures, LeaveRow, Rate, Sample, Scored, college,
    },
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
    Table::of(&counts.by_kind())
        .words("Leave", |(kind, _)| kind)
        .figures("Made ", |(_, attempts)| attempts.rate.starred())
        .figures("Missed/game", |(_, attempts)| a_game(attempts.rate.chances - attempts.rate.made))
        .figures("Pins lost/game", |&(_, attempts)| Cell::Decimal(counts.lost_a_game(attempts), 1))
        .build()
}

/// A bowler's figures beside those of the usual bowler of their average.
pub fn usual_table(counts: &Counts, Gains { usual, .. }: &Gains) -> Table {
    let share = |share| Cell::Percent { share, is_thin: false };
    let [singles, multis, washouts, splits] = usual.0;
    let gaps = Rate {
        made: counts.splits.rate.chances + counts.washouts.rate.chances,
        chances: counts.strikes.chances,
    };
    let rows: [(&str, Cell, Cell); 5] = [
        ("Strikes", counts.strikes.into(), share(usual.strikes())),
        (
            "First-ball count",
            counts.first_balls.mean().map(|mean| Cell::Decimal(mean, 1)).into(),
            Cell::Decimal(usual.first_ball(), 1),
        ),
        ("Splits, washouts left", gaps.into(), share(washouts.share + splits.share)),
        ("Single pins made", counts.singles.rate.into(), share(singles.made)),
        ("Other makeables made", counts.multis.rate.into(), share(multis.made)),
    ];
    Table::of(&rows)
        .words("", |row| row.0)
        .figures("You", |row| row.1.clone())
        .figures("Usual", |row| row.2.clone())
        .build()
}

/// Bowlers with what their place in a team rests on.
pub fn team_table(team: &[Candidate]) -> Table {
    Table::of(&Vec::from_iter((1_u32..).zip(team)))
        .words("Bowler", |(place, own)| format!("{place} {}", own.name))
        .figures("Average", |(_, own)| average(own.level, own.games.games))
        .figures("Margin", |(_, own)| margin(own.sample))
        .figures("Games", |(_, own)| own.games.games)
        .build()
}

/// A Baker order, with the rates that it rests on.
pub fn baker_order_table(order: &[Candidate]) -> Table {
    let rate = |own: &Candidate, share| Cell::Percent { share, is_thin: own.is_guessed };
    Table::of(&Vec::from_iter((1..).zip(order)))
        .words("Bowler", |(place, own)| format!("{place} {}", own.name))
        .figures("Frames", |&(place, _)| listed((place..=10).step_by(order.len()), " "))
        .figures("Strikes", |(_, own)| rate(own, own.racks.strikes()))
        .figures("Fill", |(_, own)| rate(own, own.racks.strikes() + own.racks.spares()))
        .build()
}

/// A row for each frame of a team's Baker games, or for each position.
pub fn baker_table(heading: &str, rows: &[Counts]) -> Table {
    Table::of(&Vec::from_iter((1..).zip(rows)))
        .words(heading, |(number, _)| number)
        .figures("Strikes", |(_, own)| own.strikes)
        .figures("Spares", |(_, own)| own.spares())
        .figures("Fill", |(_, own)| own.fill())
        .figures("First ball", |(_, own)| own.first_balls.mean().map(|mean| Cell::Decimal(mean, 1)))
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

fn margin(sample: Sample) -> Cell {
    sample.margin().map(|margin| format!("±{margin:.0}")).into()
}

/// Starred if it rests on too few games to mean much.
fn average(mean: f64, games: u32) -> Cell {
    if games < FEW_GAMES { format!("{}*", mean.floor()).into() } else { (mean as u32).into() }
}

fn figure(aspect: Aspect, figures: &Figures) -> Cell {
    match aspect {
        Aspect::Margin => margin(figures.sample()),
        Aspect::Strikes | Aspect::Spares | Aspect::Fill | Aspect::Doubles => {
            aspect.rate(figures).into()
        }
        Aspect::Average => {
            aspect.value(figures).map(|mean| average(mean, figures.counts.games.games)).into()
        }
        Aspect::Tenth => aspect.value(figures).map(|mean| Cell::Decimal(mean, 1)).into(),
        Aspect::Costliest => figures.costly_leaves().first().map(|row| row.pins.to_string()).into(),
        _ => aspect.value(figures).map(|value| Cell::Whole(value.floor() as i64)).into(),
    }
}
