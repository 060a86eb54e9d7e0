//! The weekly sheet, as tables for the screen, text, CSV and a web page alike.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    Standings, is_a_bye,
    standings::{BowlerLine, HighKind, HighScore, MatchLine, TeamLine},
};
use crate::{
    series::{Points, Totals},
    text::{TextTable, listed, or_dash},
};

/// How many places each list of highs has.
const HIGHS: usize = 3;

pub struct Section {
    pub title: String,
    pub table: TextTable,
}

/// A table from its columns: each a heading, whether it is wanted, and what it has for an item.
fn tabulate<T>(
    items: impl IntoIterator<Item = T>,
    word_columns: usize,
    columns: &[Column<T>],
) -> TextTable {
    let wanted = || columns.iter().filter(|(_, wanted, _)| *wanted);
    let rows =
        items.into_iter().map(|item| wanted().map(|(.., cell)| cell(&item)).collect()).collect();
    TextTable {
        headings: wanted().map(|(heading, ..)| heading.to_string()).collect(),
        word_columns,
        rows,
    }
}

type Column<'a, T> = (&'a str, bool, &'a dyn Fn(&T) -> String);

impl Standings {
    /// `Week 4 · 2026-09-29`.
    pub fn heading(&self) -> String {
        let parts = [
            Some(format!("Week {}", self.week)),
            self.date.map(|date| date.to_string()),
            self.is_second_half.then(|| "second half".into()),
        ];
        listed(parts.into_iter().flatten(), " · ")
    }

    pub fn teams_table(&self) -> TextTable {
        let any_unearned =
            self.teams.iter().any(|team| team.record.points.unearned > Points::default());
        tabulate::<&TeamLine>(
            &self.teams,
            2,
            &[
                ("#", true, &|team| team.place.to_string()),
                ("Team", true, &|team| team.name.to_string()),
                ("Won", true, &|team| team.record.points.won.to_string()),
                ("Lost", true, &|team| team.record.points.lost.to_string()),
                ("Unearned", any_unearned, &|team| team.record.points.unearned.to_string()),
                ("%", true, &|team| {
                    or_dash(
                        team.record.points.share_won().map(|share| format!("{:.1}", 100.0 * share)),
                    )
                }),
                ("Season", self.is_second_half, &|team| team.in_all.won.to_string()),
                ("With hcp", self.has_handicap, &|team| team.record.handicap_pins.to_string()),
                ("Pins", true, &|team| team.record.pins.to_string()),
            ],
        )
    }

    /// A row for each team of each match.
    pub fn matches_table(&self) -> TextTable {
        let games = self
            .matches
            .iter()
            .flat_map(|own| &own.sides)
            .map(|side| side.games.len())
            .max()
            .unwrap_or(0);
        let mut table = TextTable::new(&["Lanes", "Team"], &[]);
        table.headings.extend(
            (1..=games)
                .map(|game| format!("Game {game}"))
                .chain(["Total", "Points", ""].map(String::from)),
        );
        for MatchLine { lanes, sides, is_over, ruling, .. } in &self.matches {
            for (at, side) in sides.iter().enumerate() {
                let note = if ruling.is_some() {
                    "by hand"
                } else if *is_over {
                    ""
                } else {
                    "unfinished"
                };
                let [lanes, note] =
                    if at == 0 { [or_dash(*lanes), note.into()] } else { Default::default() };
                let pins = (0..games)
                    .map(|game| or_dash(side.games.get(game).map(|totals| totals.with_handicap())));
                let total = side.games.iter().copied().sum::<Totals>().with_handicap();
                let ends = [total.to_string(), side.points.won.to_string(), note];
                table.rows.push(
                    [lanes, side.name.to_string()].into_iter().chain(pins).chain(ends).collect(),
                );
            }
        }
        table
    }

    /// What a reader should know of the week's matches.
    pub fn notes(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        let sides = self.matches.iter().flat_map(|own| &own.sides);
        let twice = sides
            .filter(|side| !seen.insert(side.name.key()) && !is_a_bye(&side.name))
            .map(|side| format!("{} has two matches this week, and both count.", side.name));
        let ruled = self.matches.iter().filter_map(|own| {
            Some(format!(
                "{}: the points were set by hand. {}",
                listed(own.sides.iter().map(|side| &side.name), " v "),
                own.ruling.as_ref()?
            ))
        });
        twice.chain(ruled).collect()
    }

    pub fn bowlers_table(&self) -> TextTable {
        self.bowlers_with_team(&self.bowlers, 2)
    }

    /// The team is the second of the word columns, if there are two.
    fn bowlers_with_team(&self, bowlers: &[BowlerLine], word_columns: usize) -> TextTable {
        tabulate::<&BowlerLine>(
            bowlers,
            word_columns,
            &[
                ("Bowler", true, &|bowler| bowler.name.to_string()),
                ("Team", word_columns > 1, &|bowler| {
                    bowler.team.as_ref().map_or("substitute".into(), ToString::to_string)
                }),
                ("Avg", true, &|bowler| or_dash(bowler.average)),
                ("Hcp", self.has_handicap, &|bowler| bowler.handicap.to_string()),
                ("Pins", true, &|bowler| bowler.tally.pins.to_string()),
                ("Games", true, &|bowler| bowler.tally.games.to_string()),
                ("High", true, &|bowler| or_dash(bowler.high_game)),
                ("Series", true, &|bowler| or_dash(bowler.high_series)),
                ("Points", self.has_bowler_points, &|bowler| bowler.points.to_string()),
            ],
        )
    }

    pub fn rosters(&self) -> Vec<Section> {
        let section = |bowlers: &[BowlerLine]| Section {
            title: bowlers[0].team.as_ref().map_or("Substitutes".into(), ToString::to_string),
            table: self.bowlers_with_team(bowlers, 1),
        };
        self.bowlers.chunk_by(|a, b| a.team == b.team).map(section).collect()
    }

    /// The week's, and the season's.
    pub fn highs(&self) -> [Section; 2] {
        [("The week's highs", Some(self.week)), ("The season's highs", None)].map(
            |(title, week)| {
                let mut table = TextTable::new(&[""; 1 + HIGHS], &[]);
                let kinds = [
                    (HighKind::Game, "Game"),
                    (HighKind::Series, "Series"),
                    (HighKind::TeamGame, "Team game"),
                    (HighKind::TeamSeries, "Team series"),
                ];
                for (kind, label) in kinds {
                    let high_scores = || {
                        self.high_scores.iter().filter(|high| {
                            high.kind == kind && week.is_none_or(|week| week == high.week)
                        })
                    };
                    table.rows.push(best(label, high_scores(), |totals| totals.scratch));
                    if self.has_handicap {
                        table.rows.push(best(
                            &format!("{label} with hcp"),
                            high_scores(),
                            Totals::with_handicap,
                        ));
                    }
                }
                Section { title: title.into(), table }
            },
        )
    }

    /// All of the sheet but the rosters.
    pub fn results(&self) -> Vec<Section> {
        let matches = if self.has_handicap { "Matches, with handicap" } else { "Matches" };
        let tables = [("Standings", self.teams_table()), (matches, self.matches_table())];
        tables
            .map(|(title, table)| Section { title: title.into(), table })
            .into_iter()
            .chain(self.highs())
            .collect()
    }
}

/// A row with the best of as many different bowlers, or teams, as there are places.
fn best<'a>(
    label: &str,
    high_scores: impl Iterator<Item = &'a HighScore>,
    pins: fn(Totals) -> i32,
) -> Vec<String> {
    let mut ranked = high_scores.collect::<Vec<_>>();
    let mut seen = HashSet::new();
    ranked.sort_by_key(|high| Reverse(pins(high.totals)));
    let once_each = ranked.into_iter().filter(|high| seen.insert(high.by.key()));
    let places = once_each
        .map(|high| format!("{} {}", pins(high.totals), high.by))
        .chain(std::iter::repeat(String::new()));
    [label.into()].into_iter().chain(places.take(HIGHS)).collect()
}
