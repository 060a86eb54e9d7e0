//! The tables of a season's weekly sheet.

use super::{Align, Cell, Section, Table};
use crate::{
    season::{BowlerLine, HighList, Standings},
    series::{Lanes, Points, Side, Totals},
    text::Name,
};

pub fn teams_table(standings: &Standings) -> Table {
    let teams = &standings.teams;
    let percent = |share: f64| Cell::Decimal(100.0 * share, 1);
    Table::of(teams)
        .column("#", Align::Left, |team| team.place)
        .words("Team", |team| &team.name)
        .figures("Won", |team| team.record.points.won)
        .figures("Lost", |team| team.record.points.lost)
        .figures("Unearned", |team| team.record.points.unearned)
        .only_if(teams.iter().any(|team| team.record.points.unearned > Points::default()))
        .figures("%", |team| team.record.points.share_won().map(percent))
        .figures("Season", |team| team.in_all.won)
        .only_if(standings.is_second_half)
        .figures("With hcp", |team| team.record.handicap_pins)
        .only_if(standings.has_handicap)
        .figures("Pins", |team| team.record.pins)
        .build()
}

/// A row for each team of each match. What holds for the whole match is on its first row.
pub fn matches_table(standings: &Standings) -> Table {
    let sides = standings.matches.iter().flat_map(|own| {
        own.sides.iter().enumerate().map(move |(at, side)| ((at == 0).then_some(own), side))
    });
    let sides: Vec<_> = sides.collect();
    let mut table = Table::of(&sides)
        .column("Lanes", Align::Left, |(own, _)| {
            own.map_or(Cell::Empty, |own| own.lanes.map(lanes).into())
        })
        .words("Team", |(_, side)| &side.name);
    for game in 0..sides.iter().map(|(_, side)| side.games.len()).max().unwrap_or(0) {
        table = table.figures(&format!("Game {}", game + 1), |(_, side)| {
            side.games.get(game).map(|totals| totals.with_handicap())
        });
    }
    table
        .figures("Total", |(_, side)| side.games.iter().copied().sum::<Totals>().with_handicap())
        .figures("Points", |(_, side)| side.points.won)
        .figures("", |(own, _)| match own {
            Some(own) if own.ruling.is_some() => "by hand".into(),
            Some(own) if !own.is_over => "unfinished".into(),
            _ => Cell::Empty,
        })
        .build()
}

fn lanes(lanes: Lanes) -> Cell {
    if lanes.is_pair() { lanes.to_string().into() } else { lanes.on(Side::Left).get().into() }
}

pub fn bowlers_table(standings: &Standings) -> Table {
    averages(standings, &standings.bowlers, true)
}

fn averages(standings: &Standings, bowlers: &[BowlerLine], names_the_team: bool) -> Table {
    Table::of(bowlers)
        .words("Bowler", |bowler| &bowler.name)
        .words("Team", |bowler| bowler.team.as_ref().map_or("substitute", Name::as_str))
        .only_if(names_the_team)
        .figures("Avg", |bowler| bowler.average)
        .figures("Hcp", |bowler| bowler.handicap)
        .only_if(standings.has_handicap)
        .figures("Pins", |bowler| bowler.tally.pins)
        .figures("Games", |bowler| bowler.tally.games)
        .figures("High", |bowler| bowler.high_game)
        .figures("Series", |bowler| bowler.high_series)
        .figures("Points", |bowler| bowler.points)
        .only_if(standings.has_bowler_points)
        .build()
}

pub fn rosters(standings: &Standings) -> Vec<Section> {
    let section = |bowlers: &[BowlerLine]| Section {
        title: bowlers[0].team.as_ref().map_or("Substitutes", Name::as_str).into(),
        table: averages(standings, bowlers, false),
    };
    standings.bowlers.chunk_by(|a, b| a.team == b.team).map(section).collect()
}

/// The week's, and the season's.
pub fn highs(standings: &Standings) -> [Section; 2] {
    [("The week's highs", Some(standings.week)), ("The season's highs", None)].map(
        |(title, week)| {
            let lists = standings.highs(week);
            let mut table = Table::of(&lists).words("", |list| &list.label);
            for place in 0..HighList::PLACES {
                table = table.column("", Align::Left, |list| match list.best.get(place) {
                    Some((pins, by)) => format!("{pins} {by}").into(),
                    None => Cell::Empty,
                });
            }
            Section { title: title.into(), table: table.build() }
        },
    )
}

/// All of the sheet but the rosters.
pub fn results(standings: &Standings) -> Vec<Section> {
    let matches = if standings.has_handicap { "Matches, with handicap" } else { "Matches" };
    let tables = [("Standings", teams_table(standings)), (matches, matches_table(standings))];
    let sections = tables.map(|(title, table)| Section { title: title.into(), table });
    sections.into_iter().chain(highs(standings)).collect()
}
