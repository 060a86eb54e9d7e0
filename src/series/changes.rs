//! Something that holds from one throw until it is changed: a substitute, or the balls in use.

use crate::rules::Place;

/// In order of place, with at most one change at each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes<T>(Vec<(Place, T)>);

impl<T> Default for Changes<T> {
    fn default() -> Changes<T> {
        Changes(Vec::new())
    }
}

impl<T> Changes<T> {
    pub fn throughout(value: Option<T>) -> Changes<T> {
        Changes(value.map(|value| (Place::START, value)).into_iter().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What holds for the throw at `place`.
    pub fn at(&self, place: Place) -> Option<&T> {
        self.iter().rfind(|&(from, _)| from <= place).map(|(_, value)| value)
    }

    /// What holds at the end of the game.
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
        self.0.insert(self.0.partition_point(|(from, _)| *from < place), (place, value));
        replaced
    }

    pub fn remove(&mut self, place: Place) -> Option<T> {
        let at = self.0.iter().position(|(from, _)| *from == place)?;
        Some(self.0.remove(at).1)
    }
}

impl<T> FromIterator<(Place, T)> for Changes<T> {
    fn from_iter<I: IntoIterator<Item = (Place, T)>>(changes: I) -> Changes<T> {
        let mut all = Changes::default();
        for (place, value) in changes {
            all.insert(place, value);
        }
        all
    }
}
