//! A reading of a table: which column has which role.

use std::collections::BTreeMap;

use super::{TableRow, headers::Role};
use crate::rules::{Ball, FrameNumber, Place};

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// One for each column.
    roles: Vec<Role>,
    /// The columns whose roles the user has given. Those are never doubted.
    chosen: Vec<usize>,
    /// The first column of each role.
    index: BTreeMap<Role, usize>,
    /// What a sheet's name, or a header, gives for every row.
    fixed: BTreeMap<Role, String>,
}

impl Reading {
    pub fn new(roles: Vec<Role>, chosen: Vec<usize>) -> Reading {
        Reading { roles, chosen, ..Reading::default() }.indexed()
    }

    fn indexed(self) -> Reading {
        Reading {
            index: self.roles.iter().copied().zip(0..self.roles.len()).rev().collect(),
            ..self
        }
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn is_chosen(&self, column: usize) -> bool {
        self.chosen.contains(&column)
    }

    /// Gives another role to some columns, apart from any that were chosen.
    pub fn assign(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        let open: Vec<_> = columns.into_iter().filter(|&column| !self.is_chosen(column)).collect();
        self.impose(open, role);
    }

    pub fn impose(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            self.roles.resize(self.roles.len().max(column + 1), Role::Unknown);
            self.roles[column] = role;
        }
        *self = std::mem::take(self).indexed();
    }

    /// Takes a column for something other than its header suggested, unless another is that.
    pub fn reassign(&mut self, from: Role, to: Role) {
        let is_taken = self.get(to).is_some() && to != Role::Unknown;
        self.assign(self.columns(|role| role == from), if is_taken { Role::Ignore } else { to });
    }

    pub fn fix(&mut self, role: Role, text: &str) {
        self.fixed.insert(role, text.trim().into());
    }

    pub fn has_anything_fixed(&self) -> bool {
        !self.fixed.is_empty()
    }

    pub fn get(&self, role: Role) -> Option<usize> {
        self.index.get(&role).copied()
    }

    pub fn has(&self, role: Role) -> bool {
        self.index.contains_key(&role) || self.fixed.contains_key(&role)
    }

    pub fn any(&self, wanted: impl Fn(Role) -> bool) -> bool {
        self.index.keys().copied().any(wanted)
    }

    pub fn columns(&self, wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| wanted(self.roles[column])).collect()
    }

    /// Each role with its first column, in the order of the roles.
    pub fn all(&self) -> impl Iterator<Item = (Role, usize)> {
        self.index.iter().map(|(&role, &column)| (role, column))
    }

    pub fn cell<'a>(&'a self, row: &'a TableRow, role: Role) -> &'a str {
        self.fixed.get(&role).map_or_else(|| row.cell(self.get(role)), String::as_str)
    }

    /// The scores that run across a row, each with its game's number.
    pub fn games(&self) -> impl Iterator<Item = (usize, usize)> {
        self.all().filter_map(|(role, column)| {
            if let Role::Score(Some(game)) = role { Some((game.into(), column)) } else { None }
        })
    }

    pub fn has_throws(&self) -> bool {
        let both =
            |frame| [Ball::First, Ball::Second].map(|ball| Role::Throw(Place { frame, ball }));
        FrameNumber::all().flat_map(both).all(|role| self.has(role))
    }

    pub fn has_frames(&self) -> bool {
        FrameNumber::all().all(|frame| self.has(Role::Frame(frame)))
    }

    /// Whether its games have throws, which show by themselves that they are games.
    pub fn is_detailed(&self) -> bool {
        self.has_throws() || self.has_frames() || self.has(Role::Line)
    }

    pub fn holds_games(&self) -> bool {
        self.is_detailed() || self.any(|role| matches!(role, Role::Score(_) | Role::OwnScores))
    }

    pub fn names_bowlers(&self) -> bool {
        self.has(Role::Bowler) || self.any(|role| matches!(role, Role::Thrower(_)))
    }
}
