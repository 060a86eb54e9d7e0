//! Something that holds from one throw until it is changed: a substitute, or the balls in use.

use crate::{rules::Place, series::Bag, text::Name};

/// The values that something takes during a game, each with the throw that it holds from. They
/// are in order of place, with at most one change at each place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InGameChanges<T>(Vec<(Place, T)>);

impl<T> Default for InGameChanges<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl InGameChanges<Bag> {
    /// Records that `ball`, if it is known, was used for every throw of the game.
    pub fn one_ball_throughout(ball: Option<Name>) -> Self {
        Self::throughout(ball.map(Bag::of))
    }
}

impl<T> InGameChanges<T> {
    /// Has `value`, if there is one, hold from the first throw to the last.
    pub fn throughout(value: Option<T>) -> Self {
        match value {
            Some(value) => Self(vec![(Place::START, value)]),
            None => Self::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns what holds for the throw at `place`.
    pub fn at(&self, place: Place) -> Option<&T> {
        self.iter().rfind(|&(from, _)| from <= place).map(|(_, value)| value)
    }

    /// Returns what holds at the end of the game.
    pub fn last(&self) -> Option<&T> {
        self.values().next_back()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Place, &T)> + Clone {
        self.0.iter().map(|(place, value)| (*place, value))
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.iter().map(|(_, value)| value)
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    /// Makes a change at `place`, and returns the one that was made there before.
    pub fn insert(&mut self, place: Place, value: T) -> Option<T> {
        let replaced = self.remove(place);
        let index = self.0.partition_point(|(from, _)| *from < place);
        self.0.insert(index, (place, value));
        replaced
    }

    /// Removes the change that was made exactly at `place`, and returns it.
    pub fn remove(&mut self, place: Place) -> Option<T> {
        let index = self.0.iter().position(|(from, _)| *from == place)?;
        let (_, value) = self.0.remove(index);
        Some(value)
    }
}

impl<T> FromIterator<(Place, T)> for InGameChanges<T> {
    fn from_iter<I: IntoIterator<Item = (Place, T)>>(unsorted: I) -> Self {
        let mut changes = Self::default();
        for (place, value) in unsorted {
            changes.insert(place, value);
        }
        changes
    }
}
