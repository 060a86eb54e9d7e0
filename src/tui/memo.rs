//! Keeping what takes a walk through the whole library, so that a key need not.

use std::cell::{RefCell, RefMut};

/// A value, and all the inputs that it was worked out from.
pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    /// Calls `work` unless `inputs` are as last time.
    pub fn get(&self, inputs: K, work: impl FnOnce(&K) -> V) -> RefMut<'_, V> {
        RefMut::map(self.0.borrow_mut(), |kept| {
            let value = match kept.take() {
                Some((old, value)) if old == inputs => value,
                _ => work(&inputs),
            };
            // The newer of two equal inputs is kept, so that an `Arc` next compares by its address.
            &mut kept.insert((inputs, value)).1
        })
    }
}
