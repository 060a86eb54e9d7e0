//! The column map: which column of a table has which role.

use std::collections::BTreeMap;

use super::role::Role;
use crate::rules::{Ball, FrameNumber, Place};

/// The role of each column. Columns count from 0.
#[derive(Clone, Debug, Default)]
pub struct ColumnMap {
    roles: Vec<Role>,
    /// The first column of each role, which is looked up for every cell that is read.
    first_columns: BTreeMap<Role, usize>,
    /// What a sheet's name, a title or a header gives for every row.
    pub fixed_values: BTreeMap<Role, String>,
    /// The columns that are headed as one game, where `150/180` may be a score and its handicap score.
    pub single_game_columns: Vec<usize>,
}

impl ColumnMap {
    pub fn new(roles: Vec<Role>) -> ColumnMap {
        let mut map = ColumnMap { roles, ..ColumnMap::default() };
        map.index_first_columns();
        map
    }

    fn index_first_columns(&mut self) {
        self.first_columns.clear();
        for (column, &role) in self.roles.iter().enumerate() {
            self.first_columns.entry(role).or_insert(column);
        }
    }

    /// Returns the role of each column, from the left.
    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    /// Gives some columns a role. The map grows if they are beyond its end.
    pub fn assign(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            if column >= self.roles.len() {
                self.roles.resize(column + 1, Role::Unknown);
            }
            self.roles[column] = role;
        }
        self.index_first_columns();
    }

    /// Gives every column that has one role another.
    pub fn replace_role(&mut self, old: Role, new: Role) {
        self.assign(self.columns_of(old), new);
    }

    /// Returns the first column that has a role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.first_columns.get(&role).copied()
    }

    pub fn columns_of(&self, role: Role) -> Vec<usize> {
        self.columns_where(|other| other == role)
    }

    pub fn columns_where(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| is_wanted(self.roles[column])).collect()
    }

    /// Returns each role with its first column, in the order of the roles.
    pub fn first_columns(&self) -> impl Iterator<Item = (Role, usize)> {
        self.first_columns.iter().map(|(&role, &column)| (role, column))
    }

    /// Returns the scores that run across a row: each game's number, and its column.
    pub fn numbered_games(&self) -> impl Iterator<Item = (u8, usize)> {
        let games = self.first_columns.range(Role::Score(Some(0))..=Role::Score(Some(u8::MAX)));
        games.filter_map(|(&role, &column)| match role {
            Role::Score(Some(number)) => Some((number, column)),
            _ => None,
        })
    }

    /// Tells whether a column or a fixed value has a role.
    pub fn has(&self, role: Role) -> bool {
        self.first_columns.contains_key(&role) || self.fixed_values.contains_key(&role)
    }

    /// Tells whether any column has a role that is wanted.
    pub fn has_any(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.first_columns.keys().copied().any(is_wanted)
    }

    /// Tells whether there is a column for the first and the second throw of every frame.
    pub fn has_all_throws(&self) -> bool {
        FrameNumber::all().all(|frame| {
            self.has(Role::Throw(Place { frame, ball: Ball::First }))
                && self.has(Role::Throw(Place { frame, ball: Ball::Second }))
        })
    }

    pub fn has_all_frames(&self) -> bool {
        FrameNumber::all().all(|frame| self.has(Role::Frame(frame)))
    }

    /// Tells whether its games have throws, which show by themselves that they are games.
    pub fn has_whole_games_of_throws(&self) -> bool {
        self.has_all_throws() || self.has_all_frames() || self.has(Role::Line)
    }

    /// Tells whether it has games, as throws or as scores.
    pub fn holds_games(&self) -> bool {
        self.has_whole_games_of_throws() || self.has_any(Role::is_score)
    }

    pub fn names_bowlers(&self) -> bool {
        self.has(Role::Bowler)
            || self.has_any(|role| matches!(role, Role::Thrower(_) | Role::OwnScores))
    }

    /// Makes these columns a row's games, in order. A lone game gets no number.
    pub fn number_games(&mut self, columns: &[usize]) {
        if let [column] = *columns {
            self.assign([column], Role::Score(None));
            return;
        }
        for (number, &column) in (1..=u8::MAX).zip(columns) {
            self.assign([column], Role::Score(Some(number)));
        }
    }

    /// Returns a map for each bowler, if a row has several as in `Player 1, Pins 1, Player 2, Pins 2`.
    pub fn split_side_by_side(&self) -> Option<Vec<ColumnMap>> {
        let bowler_columns = self.columns_of(Role::Bowler);
        let bowler_count = bowler_columns.len();
        let game_columns = self.columns_where(|role| role.is_score() || role == Role::Line);
        let has_games_between_bowlers = bowler_columns
            .windows(2)
            .all(|pair| game_columns.iter().any(|column| (pair[0]..pair[1]).contains(column)));
        if bowler_count < 2
            || !game_columns.len().is_multiple_of(bowler_count)
            || !has_games_between_bowlers
        {
            return None;
        }
        let mut maps = Vec::new();
        let games_each = game_columns.len() / bowler_count;
        for (bowler_index, their_games) in game_columns.chunks(games_each).enumerate() {
            let mut map = self.clone();
            let others_games = game_columns.iter().filter(|column| !their_games.contains(column));
            map.assign(others_games.copied(), Role::Ignore);
            map.assign(self.details_of_other_bowlers(bowler_index, bowler_count), Role::Ignore);
            map.number_games(&map.columns_where(Role::is_score));
            maps.push(map);
        }
        Some(maps)
    }

    /// Returns the columns that say nothing of one of the bowlers who stand side by side.
    fn details_of_other_bowlers(&self, bowler_index: usize, bowler_count: usize) -> Vec<usize> {
        let mut unrelated = Vec::new();
        for (role, _) in self.first_columns() {
            let mut columns = self.columns_of(role);
            let is_one_for_each = columns.len() == bowler_count && !role.is_score();
            if is_one_for_each {
                columns.remove(bowler_index);
                unrelated.extend(columns);
            } else if matches!(role, Role::Series | Role::Total | Role::Absent(Some(_))) {
                // A total or an absence that the bowlers share cannot be given to one of them.
                unrelated.extend(columns);
            }
        }
        unrelated
    }
}
