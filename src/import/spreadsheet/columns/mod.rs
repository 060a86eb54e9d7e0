//! The column map: which column of a table has which role.

pub mod frame_rows;
pub mod headers;
pub mod mapping;

use std::collections::BTreeMap;

use self::headers::Role;
use crate::rules::{Ball, FrameNumber, Place};

#[derive(Clone, Debug, Default)]
pub struct ColumnMap {
    /// One for each column.
    roles: Vec<Role>,
    /// The first column of each role.
    first: BTreeMap<Role, usize>,
    /// What a sheet's name, or a header, gives for every row.
    pub fixed: BTreeMap<Role, String>,
    /// The columns that are headed as one game, where `150/180` may be a score and its handicap score.
    pub single_games: Vec<usize>,
}

impl ColumnMap {
    pub fn new(roles: Vec<Role>) -> ColumnMap {
        let mut map = ColumnMap { roles, ..ColumnMap::default() };
        map.set([], Role::Unknown);
        map
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn set(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            self.roles.resize(self.roles.len().max(column + 1), Role::Unknown);
            self.roles[column] = role;
        }
        self.first = self.roles.iter().copied().zip(0..self.roles.len()).rev().collect();
    }

    pub fn replace(&mut self, from: Role, to: Role) {
        self.set(self.columns(|role| role == from), to);
    }

    pub fn get(&self, role: Role) -> Option<usize> {
        self.first.get(&role).copied()
    }

    pub fn has(&self, role: Role) -> bool {
        self.first.contains_key(&role) || self.fixed.contains_key(&role)
    }

    pub fn any(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.first.keys().copied().any(wanted)
    }

    pub fn columns(&self, wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| wanted(self.roles[column])).collect()
    }

    /// Each role with its first column, in the order of the roles.
    pub fn all(&self) -> impl Iterator<Item = (Role, usize)> {
        self.first.iter().map(|(&role, &column)| (role, column))
    }

    /// The scores that run across a row: each game's number, and its column.
    pub fn games(&self) -> impl Iterator<Item = (u8, usize)> {
        let games = self.first.range(Role::Score(Some(0))..=Role::Score(Some(u8::MAX)));
        games.filter_map(|(&role, &column)| match role {
            Role::Score(game) => Some((game?, column)),
            _ => None,
        })
    }

    pub fn has_throws(&self) -> bool {
        let has = |frame, ball| self.has(Role::Throw(Place { frame, ball }));
        FrameNumber::all().all(|frame| has(frame, Ball::First) && has(frame, Ball::Second))
    }

    pub fn has_frames(&self) -> bool {
        FrameNumber::all().all(|frame| self.has(Role::Frame(frame)))
    }

    /// Whether its games have throws, which show by themselves that they are games.
    pub fn is_detailed(&self) -> bool {
        self.has_throws() || self.has_frames() || self.has(Role::Line)
    }

    pub fn holds_games(&self) -> bool {
        self.is_detailed() || self.any(Role::is_a_score)
    }

    pub fn names_bowlers(&self) -> bool {
        self.has(Role::Bowler)
            || self.any(|role| matches!(role, Role::Thrower(_) | Role::OwnScores))
    }

    /// A map for each bowler of a row such as `Player 1, Pins 1, Player 2, Pins 2`, if it is one.
    pub fn side_by_side(&self) -> Option<Vec<ColumnMap>> {
        let bowlers = self.columns(|role| role == Role::Bowler);
        let scores = self.columns(|role| role.is_a_score() || role == Role::Line);
        let has_a_score_between =
            |two: &[usize]| scores.iter().any(|column| (two[0]..two[1]).contains(column));
        if bowlers.len() < 2
            || !scores.len().is_multiple_of(bowlers.len())
            || !bowlers.windows(2).all(has_a_score_between)
        {
            return None;
        }
        let mut parts = Vec::new();
        for (at, theirs) in scores.chunks(scores.len() / bowlers.len()).enumerate() {
            let mut part = self.clone();
            part.set(scores.iter().copied().filter(|own| !theirs.contains(own)), Role::Ignore);
            for (role, _) in self.all() {
                let mut columns = self.columns(|other| other == role);
                if columns.len() == bowlers.len() && !role.is_a_score() {
                    columns.remove(at);
                } else if !matches!(role, Role::Series | Role::Total | Role::Absent(Some(_))) {
                    continue;
                }
                part.set(columns, Role::Ignore);
            }
            part.number_games(part.columns(Role::is_a_score));
            parts.push(part);
        }
        Some(parts)
    }

    /// Has these columns be a row's games, in order.
    pub fn number_games(&mut self, columns: Vec<usize>) {
        let is_one = columns.len() == 1;
        for (game, column) in (1..=u8::MAX).zip(columns) {
            self.set([column], Role::Score(Some(game).filter(|_| !is_one)));
        }
    }
}
