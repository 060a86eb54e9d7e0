//! The tables that rank a season's teams and bowlers: standings, averages and high scores.

use crate::{
    present::{Align, Cell, Table, TitledTable},
    season::{BowlerLine, HighList, HighScore, Standings, TeamLine},
    series::Points,
    text::{Name, or_blank},
};

/// A list of highs that is longer than this, because of a tie, runs on in the row below.
const HIGHS_PER_ROW: usize = 3;

/// Ranks the teams by their points.
pub fn teams_table(standings: &Standings) -> Table {
    ranking_table(standings, &standings.teams, standings.is_second_half)
}

fn ranking_table(standings: &Standings, teams: &[TeamLine], shows_season_points: bool) -> Table {
    let has_unearned_points =
        teams.iter().any(|team| team.record.points.unearned > Points::default());
    Table::of(teams)
        .column("#", Align::Left, place_cell)
        .text_column("Team", |team| &team.name)
        .figure_column("Won", |team| team.record.points.won)
        .figure_column("Lost", |team| team.record.points.lost)
        .figure_column("Unearned", |team| team.record.points.unearned)
        .only_if(has_unearned_points)
        .figure_column("%", |team| team.record.points.share_won().map(percent_cell))
        .figure_column("Season", |team| team.season_points.won)
        .only_if(shows_season_points)
        .figure_column("With hcp", |team| team.record.pins_with_handicap)
        .only_if(standings.has_handicap)
        .figure_column("Pins", |team| team.record.pins)
        .figure_column("No.", |team| team.number)
        .text_column("", |team| if team.has_withdrawn { "withdrawn" } else { "" })
        .only_if(teams.iter().any(|team| team.has_withdrawn))
        .build()
}

/// Shows a team's place. Teams that ended level on points for first place all have `1=`.
fn place_cell(team: &TeamLine) -> Cell {
    if team.is_level_for_first { "1=".into() } else { team.place.into() }
}

/// Shows a share of 1 as a percentage, to one decimal place.
fn percent_cell(share: f64) -> Cell {
    Cell::Decimal { number: (1000.0 * share).round() / 10.0, places: 1 }
}

/// Ranks the teams as they stood at the end of the first half, if it has ended.
pub fn first_half_section(standings: &Standings) -> Option<TitledTable> {
    if standings.first_half.is_empty() {
        return None;
    }
    let table = ranking_table(standings, &standings.first_half, false);
    Some(TitledTable { title: "First half".into(), table })
}

/// Lists what the next league needs to know of each bowler who has bowled.
pub fn final_averages_table(standings: &Standings) -> Table {
    let bowlers: Vec<_> =
        standings.bowlers.iter().filter(|bowler| !bowler.tally.is_empty()).collect();
    Table::of(&bowlers)
        .text_column("Bowler", |bowler| &bowler.name)
        .text_column("Team", |bowler| or_blank(bowler.team.as_ref()))
        .text_column("Group", |bowler| or_blank(bowler.group.as_ref()))
        .figure_column("Average", |bowler| bowler.tally.average())
        .figure_column("Pins", |bowler| bowler.tally.pins)
        .figure_column("Games", |bowler| bowler.tally.games)
        .figure_column("High game", |bowler| bowler.high_game)
        .figure_column("High series", |bowler| bowler.high_series)
        .build()
}

/// Lists every bowler's average and highs in one table.
pub fn bowlers_table(standings: &Standings) -> Table {
    averages_table(standings, &standings.bowlers, TeamColumn::Shown)
}

/// Ranks the bowlers who have games by the average of those games, with the highest first.
pub fn bowlers_by_merit(standings: &Standings) -> Vec<(usize, &BowlerLine)> {
    let bowlers = standings.bowlers_by_merit();
    let mut rows = Vec::new();
    for level in bowlers.chunk_by(|left, right| left.compare_merit(right).is_eq()) {
        let place = rows.len() + 1;
        rows.extend(level.iter().map(|&bowler| (place, bowler)));
    }
    rows
}

/// Lists the bowlers' averages in order of merit.
pub fn averages_by_merit(standings: &Standings) -> TitledTable {
    let rows = bowlers_by_merit(standings);
    let table = Table::of(&rows)
        .column("#", Align::Left, |&(place, _)| place)
        .text_column("Bowler", |(_, bowler)| &bowler.name)
        .text_column("Team", |(_, bowler)| bowler.team.as_ref().map_or("substitute", Name::as_str))
        .figure_column("Avg", |(_, bowler)| bowler.tally.average())
        .figure_column("Games", |(_, bowler)| bowler.tally.games)
        .build();
    TitledTable { title: "Averages in order of merit".into(), table }
}

/// Whether a table of bowlers names each one's team.
#[derive(Clone, Copy, PartialEq)]
enum TeamColumn {
    Shown,
    Hidden,
}

fn averages_table(standings: &Standings, bowlers: &[BowlerLine], team_column: TeamColumn) -> Table {
    Table::of(bowlers)
        .text_column("Bowler", |bowler| &bowler.name)
        .text_column("Team", |bowler| bowler.team.as_ref().map_or("substitute", Name::as_str))
        .only_if(team_column == TeamColumn::Shown)
        .figure_column("Avg", |bowler| bowler.average)
        .figure_column("Hcp", |bowler| bowler.handicap)
        .only_if(standings.has_handicap)
        .figure_column("Pins", |bowler| bowler.tally.pins)
        .figure_column("Games", |bowler| bowler.tally.games)
        .figure_column("High", |bowler| bowler.high_game)
        .figure_column("Series", |bowler| bowler.high_series)
        .figure_column("Points", |bowler| bowler.points)
        .only_if(standings.has_bowler_points)
        .build()
}

/// Returns a section for each team's bowlers, and one for the substitutes.
pub fn roster_sections(standings: &Standings) -> Vec<TitledTable> {
    let teams = standings.bowlers.chunk_by(|a, b| a.team == b.team);
    teams.map(|bowlers| roster_section(standings, bowlers)).collect()
}

/// Makes the section for the bowlers of one team. There must be at least one.
fn roster_section(standings: &Standings, bowlers: &[BowlerLine]) -> TitledTable {
    TitledTable {
        title: bowlers[0].team.as_ref().map_or("Substitutes", Name::as_str).into(),
        table: roster_table(standings, bowlers),
    }
}

/// Lists the averages and highs of bowlers who are on one team.
pub fn roster_table(standings: &Standings, bowlers: &[BowlerLine]) -> Table {
    averages_table(standings, bowlers, TeamColumn::Hidden)
}

/// Returns the week's high scores, and then the season's.
pub fn high_score_sections(standings: &Standings) -> [TitledTable; 2] {
    let [week, season] = &standings.highs;
    [highs_section("The week's highs", week), highs_section("The season's highs", season)]
}

fn highs_section(title: &str, lists: &[HighList]) -> TitledTable {
    let mut rows = Vec::new();
    for list in lists {
        for (index, scores) in list.scores.chunks(HIGHS_PER_ROW).enumerate() {
            let label = if index == 0 { list.label.as_str() } else { "" };
            rows.push((label, scores));
        }
    }
    let mut table = Table::of(&rows).text_column("", |(label, _)| label);
    for column in 0..HIGHS_PER_ROW {
        table = table.text_column("", |(_, scores)| match scores.get(column) {
            Some(HighScore { pins, name }) => format!("{pins} {name}"),
            None => String::new(),
        });
    }
    TitledTable { title: title.into(), table: table.build() }
}
