//! The tables of statistics, which the Stats screen, the command line and the report all show.

use super::{Cell, Table};
use crate::{
    coach::{Candidate, Gains},
    series::{Hand, Series},
    stats::{
        Aspect, Counts, FEW_GAMES, Figures, GroupComparison, LeaveRow, Rate, RecordedScore, Sample,
        college_record,
    },
    text::{Name, join},
};

/// Makes a row for each leave of one kind, beside the college rate for a bowler of this hand.
pub fn leaves_table(leaves: &[LeaveRow], hand: Hand) -> Table {
    // A space after a heading stands over the star of a thin rate.
    Table::of(leaves)
        .text_column("Leave", |leave| leave.pins)
        .figure_column("Left", |leave| leave.times_left)
        .figure_column("Made ", |leave| leave.rate.starred())
        .figure_column("Lost/game", |leave| Cell::Decimal {
            number: leave.pins_lost_per_game,
            places: 2,
        })
        .figure_column("College ", |leave| college_rate(leave, hand).starred())
        .figure_column("Likely", |leave| leave.rate.likely_range())
        .build()
}

/// Returns how often college bowlers make a leave, which is mirrored for a left-hander.
pub(super) fn college_rate(leave: &LeaveRow, hand: Hand) -> Rate {
    let (_, rate) = college_record(hand.as_right_hander(leave.pins));
    rate
}

/// Makes a row for each kind of leave, with what its misses cost.
pub fn misses_table(counts: &Counts) -> Table {
    Table::of(&counts.by_kind())
        .text_column("Leave", |(kind, _)| kind)
        .figure_column("Made ", |(_, attempts)| attempts.rate.starred())
        .figure_column("Missed/game", |(_, attempts)| {
            one_decimal(counts.per_game(attempts.rate.missed().into()).unwrap_or(0.0))
        })
        .figure_column("Pins lost/game", |&(_, attempts)| {
            one_decimal(counts.pins_lost_per_game(attempts))
        })
        .build()
}

/// One figure of a bowler's, beside that of the usual bowler.
struct UsualRow {
    label: &'static str,
    bowler: Cell,
    usual: Cell,
}

impl UsualRow {
    fn of_rate(label: &'static str, rate: Rate, usual_share: f64) -> UsualRow {
        UsualRow {
            label,
            bowler: rate.into(),
            usual: Cell::Percent { share: usual_share, is_thin: false },
        }
    }
}

/// Sets a bowler's figures beside those of the usual bowler of their average.
pub fn usual_table(counts: &Counts, gains: &Gains) -> Table {
    let usual = &gains.usual;
    let [singles, multis, washouts, splits] = usual.0;
    let splits_and_washouts_left = Rate {
        made: counts.splits.rate.chances + counts.washouts.rate.chances,
        chances: counts.strikes.chances,
    };
    let rows = [
        UsualRow::of_rate("Strikes", counts.strikes, usual.strike_share()),
        UsualRow {
            label: "First-ball count",
            bowler: counts.first_balls.mean().map(one_decimal).into(),
            usual: one_decimal(usual.mean_first_ball()),
        },
        UsualRow::of_rate(
            "Splits, washouts left",
            splits_and_washouts_left,
            washouts.share + splits.share,
        ),
        UsualRow::of_rate("Single pins made", counts.singles.rate, singles.conversion_rate),
        UsualRow::of_rate("Other makeables made", counts.multis.rate, multis.conversion_rate),
    ];
    Table::of(&rows)
        .text_column("", |row| row.label)
        .figure_column("You", |row| row.bowler.clone())
        .figure_column("Usual", |row| row.usual.clone())
        .build()
}

/// Lists a team's bowlers, with what their places rest on.
pub fn team_table(team: &[Candidate]) -> Table {
    Table::of(&numbered(team))
        .text_column("Bowler", |(place, bowler)| format!("{place} {}", bowler.name))
        .figure_column("Average", |(_, bowler)| average_cell(bowler.average, bowler.games.games))
        .figure_column("Margin", |(_, bowler)| margin_cell(bowler.sample))
        .figure_column("Strikes", |(_, bowler)| bowler.strikes)
        .figure_column("Fill", |(_, bowler)| bowler.fill)
        .figure_column("Games", |(_, bowler)| bowler.games.games)
        .build()
}

/// Makes a row for each frame of a team's Baker games, or for each position.
pub fn baker_table(heading: &str, rows: &[Counts]) -> Table {
    Table::of(&numbered(rows))
        .text_column(heading, |(number, _)| number)
        .figure_column("Strikes", |(_, counts)| counts.strikes)
        .figure_column("Spares", |(_, counts)| counts.spares())
        .figure_column("Fill", |(_, counts)| counts.fill())
        .figure_column("First ball", |(_, counts)| counts.first_balls.mean().map(one_decimal))
        .build()
}

/// Whether a table of scores says which game of its series each one was.
#[derive(Clone, Copy, PartialEq)]
pub enum GameColumn {
    Shown,
    Hidden,
}

/// Lists scores with their dates and places, and with their bowlers unless they are one person's.
pub fn scores_table(
    scores: &[RecordedScore],
    library: &[&Series],
    game_column: GameColumn,
) -> Table {
    let has_several_bowlers = scores
        .windows(2)
        .any(|pair| !bowler_of(&pair[0], library).is_same_as(bowler_of(&pair[1], library)));
    Table::of(scores)
        .text_column("Pins", |score| format!("{:>3}", score.pins))
        .text_column("Date", |score| library[score.series_index].date_label())
        .text_column("Where", |score| {
            let details = library[score.series_index].details();
            let mut names = Vec::new();
            if has_several_bowlers {
                names.push(bowler_of(score, library));
            }
            names.extend(details.event.as_ref().or(details.centre.as_ref()));
            join(names, ", ")
        })
        .figure_column("Game", |score| format!("game {}", score.seat.game))
        .only_if(game_column == GameColumn::Shown)
        .build()
}

fn bowler_of<'a>(score: &RecordedScore, library: &[&'a Series]) -> &'a Name {
    library[score.series_index].bowler(score.seat)
}

/// Makes a row for each group, and a column for each aspect. `order` has the groups' indices.
pub fn comparison_table(comparison: &GroupComparison, order: &[usize]) -> Table {
    let GroupComparison { grouping, groups, .. } = comparison;
    let mut table = Table::of(order);
    for &aspect in Aspect::all_for(*grouping) {
        let heading = aspect.heading(*grouping);
        table = if aspect == Aspect::Name {
            table.text_column(heading, |&index| grouping.label(&groups[index]))
        } else {
            table.figure_column(heading, |&index| aspect_cell(aspect, &groups[index].figures))
        };
    }
    table.build()
}

fn aspect_cell(aspect: Aspect, figures: &Figures) -> Cell {
    match aspect {
        Aspect::Margin => margin_cell(figures.sample()),
        Aspect::Strikes | Aspect::Spares | Aspect::Fill | Aspect::Doubles | Aspect::Splits => {
            aspect.rate(figures).into()
        }
        Aspect::Average => {
            let games = figures.counts.games.games;
            aspect.value(figures).map(|mean| average_cell(mean, games)).into()
        }
        Aspect::Tenth | Aspect::Count => aspect.value(figures).map(one_decimal).into(),
        Aspect::Costliest => {
            figures.missed_makeables().first().map(|leave| leave.pins.to_string()).into()
        }
        Aspect::Name | Aspect::Games | Aspect::High | Aspect::Frames | Aspect::Throws => {
            aspect.value(figures).map(|value| Cell::Whole(value.floor() as i64)).into()
        }
    }
}

/// Pairs each item with its place, from 1.
fn numbered<T>(items: &[T]) -> Vec<(usize, &T)> {
    (1..).zip(items).collect()
}

fn one_decimal(number: f64) -> Cell {
    Cell::Decimal { number, places: 1 }
}

fn margin_cell(sample: Sample) -> Cell {
    sample.margin().map(|margin| format!("±{margin:.0}")).into()
}

/// Drops an average's fraction, and stars it if it rests on too few games to mean much.
fn average_cell(mean: f64, games: u32) -> Cell {
    if games < FEW_GAMES {
        Cell::Text(format!("{}*", mean.floor()))
    } else {
        Cell::from(mean as u32)
    }
}
