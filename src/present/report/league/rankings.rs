//! The standings, the averages and the high scores, with each name a link.

use maud::{Markup, html};

use super::Links;
use crate::{
    present::{
        Align, Cell, Table,
        standings::{bowlers_by_merit, first_half_section, roster_table, teams_table},
    },
    season::{BowlerLine, HighList, Standings, TeamLine},
    text::or_dash,
};

/// A phone has room for this many columns after a name. The others go beneath the name.
const FIGURES_BESIDE_A_NAME: usize = 3;
/// In a table of teams, the name comes after the place.
const TEAM_NAME_COLUMN: usize = 1;

/// Renders the secretary's announcement and how the season ended, where there are such things.
pub fn news_block(standings: &Standings) -> Markup {
    html! {
        @if let Some(announcement) = &standings.announcement { p.notice { (announcement) } }
        @if let Some(ending) = &standings.ending {
            section.ending {
                h2 { "The end of the season" }
                @for sentence in ending.sentences() { p { (sentence) } }
            }
        }
    }
}

pub fn standings_block(title: &str, standings: &Standings, links: &Links) -> Markup {
    teams_block(title, &teams_table(standings), &standings.teams, links)
}

/// Renders the final table of the first half, once that has ended.
pub fn first_half_block(standings: &Standings, links: &Links) -> Markup {
    match first_half_section(standings) {
        Some(section) => teams_block(&section.title, &section.table, &standings.first_half, links),
        None => html! {},
    }
}

/// `table` has a row for each of `teams`, in their order.
fn teams_block(title: &str, table: &Table, teams: &[TeamLine], links: &Links) -> Markup {
    let link_row = |row: usize, label| links.to_team(&teams[row].name, label);
    html! { section { h2 { (title) } (folding_table(table, TEAM_NAME_COLUMN, link_row)) } }
}

/// Renders the averages and highs of some bowlers, such as a team's.
pub fn roster_block(standings: &Standings, bowlers: &[BowlerLine], links: &Links) -> Markup {
    let link_row = |row: usize, label| links.to_bowler(&bowlers[row].name, label);
    folding_table(&roster_table(standings, bowlers), 0, link_row)
}

/// Renders every team's roster, and then the substitutes.
pub fn averages_block(standings: &Standings, links: &Links) -> Markup {
    html! {
        .pairs.rosters {
            @for bowlers in standings.bowlers.chunk_by(|left, right| left.team == right.team) {
                div {
                    h3 {
                        @match &bowlers[0].team {
                            Some(team) => (links.team(team)),
                            None => span.label { "Substitutes" },
                        }
                    }
                    (roster_block(standings, bowlers, links))
                }
            }
        }
    }
}

/// Ranks the bowlers who have games by their averages.
pub fn merit_block(standings: &Standings, links: &Links) -> Markup {
    let ranked = bowlers_by_merit(standings);
    html! {
        @if !ranked.is_empty() {
            section {
                h2 { "In order of merit" }
                table.ranking {
                    thead { tr { th.place { "#" } th.name { "Bowler" } th.name.minor { "Team" } th { "Avg" } th { "Games" } } }
                    tbody {
                        @for (place, bowler) in ranked {
                            @let team = bowler.team.as_ref();
                            @let label = html! { (bowler.name) @if let Some(team) = team { small.folded { (team) } } };
                            tr {
                                td.place { (place) }
                                td.name { (links.to_bowler(&bowler.name, label)) }
                                td.name.minor { @if let Some(team) = team { (links.team(team)) } }
                                td { (or_dash(bowler.tally.average())) }
                                td { (bowler.tally.games) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Renders a table whose lesser columns fold beneath the name on a phone, so that no figure is out
/// of sight. `link_row` is given a row's index and its label.
fn folding_table(
    table: &Table,
    name_column: usize,
    link_row: impl Fn(usize, Markup) -> Markup,
) -> Markup {
    let first_minor = name_column + 1 + FIGURES_BESIDE_A_NAME;
    html! {
        table.ranking {
            thead { tr {
                @for (index, column) in table.columns.iter().enumerate() {
                    th.place[index < name_column].name[index == name_column].minor[index >= first_minor] {
                        (column.heading)
                    }
                }
            } }
            tbody {
                @for (row_index, row) in table.rows.iter().enumerate() {
                    tr {
                        @for (index, cell) in row.iter().enumerate() {
                            @if index == name_column {
                                td.name { (link_row(row_index, html! { (cell) (folded_cells(table, row, first_minor)) })) }
                            } @else {
                                @let is_text = table.columns[index].align == Align::Left;
                                td.place[index < name_column].words[is_text].minor[index >= first_minor] { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn folded_cells(table: &Table, row: &[Cell], first_minor: usize) -> Markup {
    html! {
        small.folded {
            @for (column, cell) in table.columns.iter().zip(row).skip(first_minor) {
                @if column.heading == "%" {
                    span { (cell) "%" } " "
                } @else if !cell.to_string().is_empty() {
                    span { (column.heading) " " (cell) } " "
                }
            }
        }
    }
}

/// Renders some lists of high scores, unless there are none.
pub fn highs_block(title: &str, lists: &[HighList], links: &Links) -> Markup {
    html! {
        @if !lists.is_empty() {
            h2 { (title) }
            .high-lists { @for list in lists { (high_list(list, links)) } }
        }
    }
}

fn high_list(list: &HighList, links: &Links) -> Markup {
    html! {
        div {
            h3 { (list.label) }
            @for score in &list.scores {
                .high {
                    @if list.is_of_teams { (links.team(&score.name)) } @else { (links.to_bowler(&score.name, score.name.as_str())) }
                    b { (score.pins) }
                }
            }
        }
    }
}
