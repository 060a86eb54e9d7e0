//! Games side by side, with totals, winners and points.

use crate::{
    series::{Away, Contest, GameNumber, Play, Seat, Series, TeamId, Totals},
    text::{pad, width},
};

/// A column for each game and, after more than one, for their total.
pub struct Results {
    pub headings: Vec<String>,
    pub rows: Vec<ResultRow>,
}

pub struct ResultRow {
    pub label: String,
    pub kind: RowKind,
    pub cells: Vec<ResultCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Bowler(Seat),
    Handicap,
    Team(TeamId),
}

#[derive(Clone, Default)]
pub struct ResultCell {
    pub text: String,
    pub wins: bool,
}

impl From<String> for ResultCell {
    fn from(text: String) -> ResultCell {
        ResultCell { text, wins: false }
    }
}

/// With a `+` while more can come.
fn pins(pins: i32, totals: Totals) -> String {
    format!("{pins}{}", if totals.is_final() { "" } else { "+" })
}

impl Results {
    fn headed(games: &[GameNumber]) -> Results {
        let total = (games.len() > 1).then(|| "Total".into());
        Results {
            headings: games.iter().map(|game| format!("Game {game}")).chain(total).collect(),
            rows: Vec::new(),
        }
    }

    /// Each team's pins with handicap and, in a match, its points.
    pub fn of_teams(series: &Series, games: &[GameNumber]) -> Results {
        let mut results = Results::headed(games);
        for team in series.team_ids() {
            results.add_team(series, team, games);
        }
        results.add_points(series, games);
        results
    }

    /// Each bowler's scores. In a league, each team's handicap and pins follow its bowlers.
    pub fn of_bowlers(series: &Series, games: &[GameNumber]) -> Results {
        let mut results = Results::headed(games);
        for team in series.team_ids() {
            let first =
                games.first().copied().unwrap_or_default().min(series.team(team).last_game());
            for seat in series.lineup(team, first) {
                results.add_slot(series, seat, games);
            }
            if series.league.handicap.is_some() {
                results.add_row(
                    "Handicap".into(),
                    RowKind::Handicap,
                    games,
                    |game| series.team_totals(team, game),
                    |totals| totals.handicap.to_string(),
                );
            }
            if series.is_league() {
                results.add_team(series, team, games);
            }
        }
        if !series.is_league() {
            results.crown_bowlers();
        }
        results.add_points(series, games);
        results
    }

    fn add_row(
        &mut self,
        label: String,
        kind: RowKind,
        games: &[GameNumber],
        of: impl Fn(GameNumber) -> Totals,
        text: impl Fn(Totals) -> String,
    ) {
        let mut each: Vec<_> = games.iter().map(|&game| of(game)).collect();
        if games.len() > 1 {
            each.push(each.iter().copied().sum());
        }
        self.rows.push(ResultRow {
            label,
            kind,
            cells: each.into_iter().map(|totals| text(totals).into()).collect(),
        });
    }

    /// A row for each bowler who had the slot.
    fn add_slot(&mut self, series: &Series, slot: Seat, games: &[GameNumber]) {
        let seat = |game| {
            Some(Seat { game, ..slot })
                .filter(|&seat| series.get(seat).is_some() && series.has_score(seat))
        };
        let mut bowlers = Vec::new();
        for name in games.iter().filter_map(|&game| seat(game)).map(|seat| series.bowler(seat)) {
            if !bowlers.contains(&name) {
                bowlers.push(name);
            }
        }
        for bowler in bowlers {
            let own = |game| seat(game).filter(|&seat| series.bowler(seat) == bowler);
            let totals = |game| own(game).map(|seat| series.totals(seat)).unwrap_or_default();
            self.add_row(bowler.to_string(), RowKind::Bowler(slot), games, totals, |totals| {
                pins(totals.scratch, totals)
            });
            let cells = self.rows.last_mut().into_iter().flat_map(|row| &mut row.cells);
            for (cell, &game) in cells.zip(games) {
                match own(game).map(|seat| series[seat].play) {
                    None => cell.text.clear(),
                    Some(Play::Away(Away::Absent)) => cell.text.insert(0, 'a'),
                    Some(Play::Away(Away::Vacant)) => cell.text.insert(0, 'v'),
                    Some(_) => {}
                }
            }
        }
    }

    fn add_team(&mut self, series: &Series, team: TeamId, games: &[GameNumber]) {
        let label = series.team_name(team).to_string();
        let totals = |game| series.team_totals(team, game);
        self.add_row(label, RowKind::Team(team), games, totals, |totals| {
            pins(totals.with_handicap(), totals)
        });
        let Some((result, row)) = series.result().zip(self.rows.last_mut()) else { return };
        let whole = (games.len() == result.games.len()).then_some(result.total);
        let contests = games.iter().map(|&game| series.contest(game)).chain(whole);
        let wins = |contest: Contest| contest.is_decided() && contest.leader() == Some(team);
        for (cell, contest) in row.cells.iter_mut().zip(contests) {
            cell.wins = wins(contest);
        }
    }

    fn add_points(&mut self, series: &Series, games: &[GameNumber]) {
        let Some(result) = series.result() else { return };
        self.headings.push("Points".into());
        for row in &mut self.rows {
            match row.kind {
                RowKind::Team(team) => row.cells.push(result.award(team).won.to_string().into()),
                RowKind::Bowler(slot) if !result.duels.is_empty() => {
                    let whole = (games.len() == result.games.len()).then_some(None);
                    for (cell, game) in
                        row.cells.iter_mut().zip(games.iter().copied().map(Some).chain(whole))
                    {
                        let mut won = result.duels_of(slot).filter(|duel| {
                            duel.contest.is_decided() && duel.contest.leader() == Some(slot.team)
                        });
                        cell.wins = !cell.text.is_empty() && won.any(|duel| duel.game == game);
                    }
                    row.cells.push(result.points_of(slot).to_string().into());
                }
                _ => {}
            }
        }
    }

    /// Among friends, the highest score wins a column in which everybody has finished.
    fn crown_bowlers(&mut self) {
        for column in 0..self.headings.len() {
            let bowled = self.rows.iter().map(|row| &row.cells[column].text);
            let bowled = bowled.filter(|text| !text.is_empty() && !text.starts_with(['a', 'v']));
            let scores: Option<Vec<u32>> = bowled.map(|text| text.parse().ok()).collect();
            if let Some(best) =
                scores.filter(|scores| scores.len() > 1).and_then(|scores| scores.into_iter().max())
            {
                for row in &mut self.rows {
                    row.cells[column].wins = row.cells[column].text == best.to_string();
                }
            }
        }
    }

    /// As plain text, with a star on each winner and a blank line after each team.
    pub fn lines(&self) -> Vec<String> {
        let labels = self.rows.iter().map(|row| width(&row.label)).max().unwrap_or(0).min(20);
        let heading: String =
            self.headings.iter().map(|heading| format!("{heading:>7} ")).collect();
        let mut lines = vec![pad("", labels) + &heading];
        for (at, row) in self.rows.iter().enumerate() {
            let cells = row
                .cells
                .iter()
                .map(|cell| format!("{:>7}{}", cell.text, if cell.wins { '*' } else { ' ' }));
            lines.push(pad(&row.label, labels) + &cells.collect::<String>());
            let bowlers_follow =
                self.rows.get(at + 1).is_some_and(|next| matches!(next.kind, RowKind::Bowler(_)));
            if matches!(row.kind, RowKind::Team(_)) && bowlers_follow {
                lines.push(String::new());
            }
        }
        lines.into_iter().map(|line| line.trim_end().into()).collect()
    }
}
